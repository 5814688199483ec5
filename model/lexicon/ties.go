package lexicon

import (
	"hash/fnv"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

const (
	siblingReach = 3  // how many earlier names count as adjacent
	shortBody    = 60 // tokens; a longer body does more than one identifier says
)

// body is one word of a name, and a digest of the rest of it and of its code.
type body struct {
	digest uint64
	word   string
}

// addTies notes the pairs of words that file shows to contrast or to agree.
func (p *Project) addTies(file *syntax.File) {
	names := make([][]string, len(file.Declarations))
	for i, d := range file.Declarations {
		if d.Test {
			continue
		}
		names[i] = subtoken.Split(d.Name)
		for j := max(0, i-siblingReach); j < i; j++ {
			p.addSiblings(file.Declarations[j], d, names[j], names[i])
		}
		p.addAdjacent(d.Parameters)
		p.addAdjacent(d.Fields)
		if d.Kind == syntax.Class || len(names[i]) == 0 {
			continue
		}
		p.addDescription(d, names[i])
		if !d.Stub && d.Body.End-d.Body.Start <= shortBody {
			p.addShortBody(d, names[i])
		}
	}
}

func (p *Project) tie(a, b string, column int) {
	if a == b {
		return
	}
	first, second := p.sighting(min(a, b)), p.sighting(max(a, b))
	if first == nil || second == nil {
		return
	}
	key := wordPair{first.word, second.word}
	row := p.ties[key]
	row[column] = true
	p.ties[key] = row
}

// Difference returns the place of the only word in which two names differ.
func Difference(a, b []string) (at int, ok bool) {
	if len(a) != len(b) {
		return 0, false
	}
	for i := range a {
		if a[i] != b[i] {
			return i, slices.Equal(a[i+1:], b[i+1:])
		}
	}
	return 0, false
}

func (p *Project) addSiblings(a, b *syntax.Declaration, aWords, bWords []string) {
	at, ok := Difference(aWords, bWords)
	if !ok || a.Container != b.Container || a.Kind != b.Kind {
		return
	}
	p.tie(aWords[at], bWords[at], siblings)
	if areTwins(a, b) {
		p.tie(aWords[at], bWords[at], twins)
	}
}

// areTwins reports whether two bodies differ only in a few tokens.
func areTwins(a, b *syntax.Declaration) bool {
	length := a.Body.End - a.Body.Start
	if a.Stub || length <= 0 || length != b.Body.End-b.Body.Start {
		return false
	}
	differing := 0
	for i := range length {
		if a.File.Text(a.Body.Start+i) != b.File.Text(b.Body.Start+i) {
			differing++
		}
	}
	return differing > 0 && differing <= 1+length/4
}

func (p *Project) addAdjacent(variables []syntax.TypedName) {
	var previous []string
	for i, variable := range variables {
		words := subtoken.Split(variable.Name)
		if at, ok := Difference(previous, words); ok && variables[i-1].Type == variable.Type {
			p.tie(previous[at], words[at], siblings)
		}
		previous = words
	}
}

// addDescription ties deleteKey to a doc comment that starts with "Removes".
func (p *Project) addDescription(d *syntax.Declaration, name []string) {
	doc := d.File.Excerpt(d.Doc)
	doc = strings.TrimLeft(doc, "/*#!\"' \t\n")
	doc = strings.TrimLeft(strings.TrimPrefix(doc, "<summary>"), "/ \t\n")
	doc = strings.TrimPrefix(doc, d.Name+" ")
	verb, _, _ := strings.Cut(doc, " ")
	parts := subtoken.Split(verb)
	if len(parts) != 1 || len(parts[0]) != len(verb) {
		return
	}
	if verb = baseOfVerb(parts[0]); !slices.Contains(name, verb) && !opensAnyDoc(verb) {
		p.tie(name[0], verb, described)
	}
}

// opensAnyDoc lists the first words that say nothing of what a function does.
func opensAnyDoc(word string) bool {
	const words = " return implement is are a an the this if when for given use used called call try attempt" +
		" see like same note todo helper internal default test allow provide will should only we it "
	return strings.Contains(words, " "+word+" ")
}

// baseOfVerb undoes the third person: copies, pushes, removes.
func baseOfVerb(verb string) string {
	if stem, ok := strings.CutSuffix(verb, "ies"); ok {
		return stem + "y"
	}
	for _, ending := range []string{"sses", "shes", "tches", "rches", "aches", "xes"} {
		if strings.HasSuffix(verb, ending) && verb != "caches" {
			return verb[:len(verb)-2]
		}
	}
	if len(verb) > 3 && !strings.HasSuffix(verb, "ss") && verb != "this" {
		return strings.TrimSuffix(verb, "s")
	}
	return verb
}

func (p *Project) addShortBody(d *syntax.Declaration, name []string) {
	var members []string
	for i := d.Body.Start; i < d.Body.End; i++ {
		if token := d.File.Tokens[i]; token.Roles&(syntax.Called|syntax.Member) != 0 {
			for _, s := range p.identifier(d.File.Text(i)) {
				members = append(members, s.word)
			}
		}
	}
	slices.Sort(members)
	members = slices.Compact(members)
	p.addStandIn(d, name, members)
	if len(members) >= 2 {
		p.addBody(name, members)
	}
}

// addStandIn ties deleteKey to the removeKey that is its only call, and
// getSize to the length that it returns.
func (p *Project) addStandIn(d *syntax.Declaration, name, members []string) {
	other := subtoken.Split(soleSubject(d))
	if len(name) == len(other)+1 && name[0] == "get" {
		name = name[1:]
	}
	at, ok := Difference(name, other)
	if ok && !slices.Contains(members, name[at]) {
		p.tie(name[at], other[at], standsFor)
	}
}

// soleSubject returns the only function that d calls, or if it calls none,
// the member or variable that it just returns.
func soleSubject(d *syntax.Declaration) string {
	subject := ""
	for i := d.Body.Start; i < d.Body.End; i++ {
		if d.File.Tokens[i].Roles&syntax.Called != 0 {
			if subject != "" {
				return ""
			}
			subject = d.File.Text(i)
		}
	}
	if subject != "" || len(d.Returns) != 1 {
		return subject
	}
	if r := d.Returns[0]; !r.Empty() && d.File.Tokens[r.End-1].Class == syntax.Identifier &&
		(r.End-r.Start == 1 || r.End-r.Start == 3 && d.File.Tokens[r.End-1].Roles&syntax.Member != 0) {
		return d.File.Text(r.End - 1)
	}
	return ""
}

func (p *Project) addBody(name, members []string) {
	code := strings.Join(members, " ")
	for at, word := range name {
		if s := p.sighting(word); s != nil {
			digest := fnv.New64a()
			digest.Write([]byte(strings.Join(name[:at], " ") + "?" + strings.Join(name[at+1:], " ") + "=" + code))
			p.bodies[body{digest.Sum64(), s.word}] = true
		}
	}
}
