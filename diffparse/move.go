package diffparse

import (
	"cmp"
	"hash/fnv"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

const (
	sketchSize = 256 // tokens
	// The least resemblance at which a declaration has moved under its name, or
	// has stayed under another.
	moveResemblance   = 0.5
	renameResemblance = 0.6
	// These keep the searches linear in a change of any size.
	maxMoveCandidates   = 256
	maxRenameCandidates = 64
)

// sketch is a declaration with enough of its code to recognise it elsewhere.
type sketch struct {
	*syntax.Declaration
	tokens tokenBag
}

// tokenBag holds the sorted hashes of identifiers, literals and operators.
type tokenBag []uint32

func newSketch(d *syntax.Declaration) sketch {
	var tokens tokenBag
	hash := fnv.New32a()
	for i := d.Extent.Start; i < d.Extent.End && len(tokens) < sketchSize; i++ {
		class, text := d.File.Tokens[i].Class, d.File.Text(i)
		if class != syntax.Punctuation && class != syntax.Keyword && class != syntax.Comment && text != d.Name && text != d.Container {
			hash.Reset()
			_, _ = io.WriteString(hash, text)
			tokens = append(tokens, hash.Sum32())
		}
	}
	slices.Sort(tokens)
	return sketch{Declaration: d, tokens: tokens}
}

// resemblance is Dice's coefficient: 1 for the same tokens, 0 for none in common.
func resemblance(a, b tokenBag) float64 {
	if len(a)+len(b) == 0 {
		return 1
	}
	shared := 0
	for i, j := 0, 0; i < len(a) && j < len(b); {
		order := cmp.Compare(a[i], b[j])
		if order == 0 {
			shared++
		}
		if order <= 0 {
			i++
		}
		if order >= 0 {
			j++
		}
	}
	return 2 * float64(shared) / float64(len(a)+len(b))
}

// moves holds what a whole change takes from files and puts into them.
type moves struct {
	gone, arrived pool
	goneValues    map[placedName]bool
}

// pool remembers declarations without keeping their files in memory.
type pool struct {
	byContainer map[placedName]bool
	byName      map[placedName][]tokenBag // with no container
}

type placedName struct {
	language        syntax.Language
	isType          bool
	container, name string
}

func placedNameOf(d *syntax.Declaration, container string) placedName {
	// The clones let go of the file's source.
	return placedName{d.File.Language.Family(), d.Kind == syntax.Class, strings.Clone(container), strings.Clone(d.Name)}
}

func (m *moves) record(d difference) {
	m.gone.add(d.removed)
	m.arrived.add(d.added)
	for _, value := range d.removedValues {
		m.goneValues[placedValueOf(value)] = true
	}
}

func (p *pool) add(sketches []sketch) {
	if p.byName == nil {
		p.byContainer, p.byName = map[placedName]bool{}, map[placedName][]tokenBag{}
	}
	for _, s := range sketches {
		name := placedNameOf(s.Declaration, "")
		p.byContainer[placedNameOf(s.Declaration, s.Container)] = true
		p.byName[name] = append(p.byName[name], s.tokens)
	}
}

// holds reports whether the pool has s: the same name, in the same container or
// over much the same code. A name that moves by the hundred needs no proof.
func (p *pool) holds(s sketch) bool {
	namesakes := p.byName[placedNameOf(s.Declaration, "")]
	return len(namesakes) > maxMoveCandidates || p.byContainer[placedNameOf(s.Declaration, s.Container)] ||
		slices.ContainsFunc(namesakes, func(tokens tokenBag) bool { return resemblance(tokens, s.tokens) >= moveResemblance })
}

// settle decides what is new in a file and what is removed from it.
func (m *moves) settle(p *pair) *File {
	added := slices.DeleteFunc(slices.Clone(p.added), m.gone.holds)
	removed := slices.DeleteFunc(slices.Clone(p.removed), m.arrived.holds)
	file := &File{File: p.after.file, Rewritten: p.rewritten, Removed: findRenames(removed, added), gaps: touchedGaps(p)}
	for _, s := range added {
		file.New = append(file.New, s.Declaration)
	}
	removals := slices.Clone(file.Removed)
	file.newValues = sync.OnceValue(func() []*syntax.Declaration { return m.addedValues(p, added, removals) })
	return file
}

// findRenames pairs removed declarations with added ones, the most alike first.
func findRenames(removed, added []sketch) []Removal {
	type candidate struct {
		from, to, distance int
		resemblance        float64
	}
	var candidates []candidate
	var removals []Removal
	for from, old := range removed {
		removals = append(removals, Removal{Before: old.Declaration})
		expected := from * len(added) / len(removed)
		first := max(0, min(expected-maxRenameCandidates/2, len(added)-maxRenameCandidates))
		for to := first; to < min(len(added), first+maxRenameCandidates); to++ {
			if r := resemblance(old.tokens, added[to].tokens); r >= renameResemblance && old.Kind == added[to].Kind {
				candidates = append(candidates, candidate{from, to, max(to-expected, expected-to), r})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.resemblance, a.resemblance), cmp.Compare(a.distance, b.distance))
	})
	taken := make([]bool, len(added))
	for _, c := range candidates {
		if removals[c.from].RenamedTo == nil && !taken[c.to] {
			removals[c.from].RenamedTo, taken[c.to] = added[c.to].Declaration, true
		}
	}
	return removals
}
