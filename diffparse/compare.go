package diffparse

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// identity is what makes two declarations the same one. Overloads share it.
type identity struct {
	kind            syntax.Kind
	container, name string
}

func identityOf(d *syntax.Declaration) identity { return identity{d.Kind, d.Container, d.Name} }

// difference is what sets two versions of one file apart. Some of what it has
// as added or removed may have moved.
type difference struct {
	added, removed []sketch
	rewritten      []Rewrite
	removedValues  []*syntax.Declaration
}

// compare matches the declarations of two versions of a file.
func compare(before, after *syntax.File) difference {
	if before.Exempt != "" && (after.Exempt != "" || after.Source == "") {
		return difference{}
	}
	earlier, later := groupByIdentity(before, containersOf(after)), groupByIdentity(after, containersOf(before))
	hiddenBefore, hiddenAfter := hiddenWords(before), hiddenWords(after)
	result := difference{removedValues: unmatchedValues(before, after, nil)}
	namesBefore := map[string]bool{}
	for _, d := range before.Declarations {
		namesBefore[d.Name] = true
		if len(later.matching(earlier.key(d))) == 0 && !hiddenAfter[d.Name] {
			result.removed = append(result.removed, newSketch(d))
		}
	}
	for _, d := range after.Declarations {
		key := later.key(d)
		previous := earlier.matching(key)
		// In a gap, a declaration may seem to have another kind or container.
		if len(previous) == 0 && !hiddenBefore[d.Name] && (!hiddenAfter[d.Name] || !namesBefore[d.Name]) {
			result.added = append(result.added, newSketch(d))
		} else if old := rewrittenFrom(previous, d, len(later.matching(key))); old != nil {
			result.rewritten = append(result.rewritten, Rewrite{Before: old, After: d})
		}
	}
	return result
}

// hiddenWords returns the words that may name a declaration which a syntax error
// hides. It is neither removed when the error comes, nor new when it goes.
func hiddenWords(file *syntax.File) map[string]bool {
	if !file.Damaged {
		return nil
	}
	words := map[string]bool{}
	for _, word := range syntax.Words(file.Source) {
		words[word] = true
	}
	for _, d := range file.Names() {
		delete(words, d.Name)
	}
	for _, gap := range file.Gaps {
		for _, word := range syntax.Words(gap.Text) {
			words[word] = true
		}
	}
	return words
}

// grouping holds the declarations of one version by identity. A container that
// the other version lacks counts as nameless, so that the members of a renamed
// one still match.
type grouping struct {
	shared       map[string]bool // the other version's containers
	declarations map[identity][]*syntax.Declaration
}

const renamedContainer = "?"

func groupByIdentity(file *syntax.File, shared map[string]bool) grouping {
	g := grouping{shared: shared, declarations: make(map[identity][]*syntax.Declaration, len(file.Declarations))}
	for _, d := range file.Declarations {
		g.declarations[g.key(d)] = append(g.declarations[g.key(d)], d)
	}
	return g
}

func (g grouping) key(d *syntax.Declaration) identity {
	key := identityOf(d)
	if !g.shared[key.container] {
		key.container = renamedContainer
	}
	return key
}

func (g grouping) matching(key identity) []*syntax.Declaration { return g.declarations[key] }

// containersOf returns every name in a file that holds, or could hold, declarations.
func containersOf(file *syntax.File) map[string]bool {
	containers := map[string]bool{"": true}
	for _, d := range file.Declarations {
		containers[d.Container], containers[d.Name] = true, true
	}
	return containers
}

// maxOverloads bounds the search among declarations that share an identity.
const maxOverloads = 64

// rewrittenFrom returns the earlier form of d if its body has changed since.
func rewrittenFrom(previous []*syntax.Declaration, d *syntax.Declaration, overloads int) *syntax.Declaration {
	if len(previous) > maxOverloads || slices.ContainsFunc(previous, func(old *syntax.Declaration) bool { return haveSameBody(old, d) }) {
		return nil
	}
	if len(previous) == 1 && overloads == 1 {
		return previous[0]
	}
	if i := slices.IndexFunc(previous, func(old *syntax.Declaration) bool { return slices.Equal(old.Parameters, d.Parameters) }); i >= 0 {
		return previous[i]
	}
	return nil
}

// haveSameBody disregards layout, comments and the separators that formatters move.
func haveSameBody(a, b *syntax.Declaration) bool {
	if a.File.Excerpt(a.Body) == b.File.Excerpt(b.Body) {
		return true
	}
	for i, j := a.Body.Start, b.Body.Start; ; i, j = i+1, j+1 {
		i, j = skipLayout(a, i), skipLayout(b, j)
		if i >= a.Body.End || j >= b.Body.End {
			return i >= a.Body.End && j >= b.Body.End
		}
		if a.File.Text(i) != b.File.Text(j) {
			return false
		}
	}
}

func skipLayout(d *syntax.Declaration, i int) int {
	for i < d.Body.End && (d.File.Tokens[i].Class == syntax.Comment || d.File.Text(i) == "," || d.File.Text(i) == ";") {
		i++
	}
	return i
}
