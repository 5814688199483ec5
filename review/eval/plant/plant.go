// Package plant writes naming faults into source text, to measure how many of
// them a review finds.
package plant

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// Fault is a way to make a name wrong. It sets one of its two functions, which
// return "" for a declaration that the fault does not suit.
type Fault struct {
	Name   string
	rename func(*feature.Site, *rand.Rand) (name string)
	redo   func(*feature.Site, *rand.Rand) (body string)
}

// Faults lists every kind of fault.
var Faults = []Fault{
	{Name: "opposite", rename: oppositeWord},
	{Name: "verb", rename: wrongVerb},
	{Name: "noun", rename: wrongNoun},
	{Name: "other-name", rename: otherName},
	{Name: "placeholder", rename: placeholder},
	{Name: "typo", rename: misspelling},
	{Name: "convention", rename: oddSynonym},
	{Name: "drift-word", redo: swappedWord},
	{Name: "drift-body", redo: otherBody},
}

// Planting is a fault written into the files that it touches.
type Planting struct {
	Name    string            // of the faulty declaration
	Drift   bool              // the name stayed and the body changed
	Sources map[string]string // by path
}

// Plant writes the fault into the declaration at site, or returns nil if it does not suit.
func (f Fault) Plant(site *feature.Site, random *rand.Rand) *Planting {
	d := site.Declaration
	if f.redo != nil {
		if d.Kind == syntax.Class || d.Body.Empty() {
			return nil
		}
		body := f.redo(site, random)
		if body == "" {
			return nil
		}
		start, end := d.File.Tokens[d.Body.Start].Start, d.File.Tokens[d.Body.End-1].End
		return &Planting{d.Name, true, map[string]string{d.File.Path: d.File.Source[:start] + body + d.File.Source[end:]}}
	}
	name := f.rename(site, random)
	if name == "" || name == d.Name || !naming.Usable(site, name) {
		return nil
	}
	planting := &Planting{Name: name, Sources: map[string]string{}}
	for _, file := range append([]*syntax.File{d.File}, site.Neighbours()...) {
		if source := renameIn(file, d, name); source != file.Source {
			planting.Sources[file.Path] = source
		}
	}
	return planting
}

// renameIn renames d with its uses and its doc comment, so that no trace of the
// right name gives the fault away. Fields of the same spelling stay.
func renameIn(file *syntax.File, d *syntax.Declaration, name string) string {
	if !strings.Contains(file.Source, d.Name) {
		return file.Source
	}
	return rewrite(file, syntax.Span{End: len(file.Tokens)}, 0, len(file.Source), func(i int, text string) string {
		own := file == d.File
		switch {
		case own && d.Doc.Contains(i):
			return renameInDoc(text, d.Name, name)
		case text != d.Name:
			return text
		case file.Tokens[i].Roles&syntax.Declared != 0 && d.Kind != syntax.Class && (!own || !declaresOverload(d, i)):
			return text
		case own && feature.RefersToItself(d, i):
			return name
		case own && d.Extent.Contains(i):
			return text
		case d.Kind == syntax.Class, file.Tokens[i].Roles&(syntax.Called|syntax.Imported) != 0:
			return name
		}
		return text
	})
}

// declaresOverload reports whether token i names d or an overload of it, and
// not another type's method.
func declaresOverload(d *syntax.Declaration, i int) bool {
	return slices.ContainsFunc(d.File.Declarations, func(other *syntax.Declaration) bool {
		return other.NameToken == i && other.Container == d.Container
	})
}

func renameInDoc(doc, old, name string) string {
	for identifier := range subtoken.Identifiers(doc) {
		if identifier == old {
			return strings.Replace(doc, old, name, 1)
		}
	}
	return doc
}

// rewrite returns the source from start to end, with each token of span replaced.
func rewrite(file *syntax.File, span syntax.Span, start, end int, replace func(i int, text string) string) string {
	var source strings.Builder
	for i := span.Start; i < span.End; i++ {
		if text := replace(i, file.Text(i)); text != file.Text(i) {
			source.WriteString(file.Source[start:file.Tokens[i].Start])
			source.WriteString(text)
			start = int(file.Tokens[i].End)
		}
	}
	source.WriteString(file.Source[start:end])
	return source.String()
}

func pick[T any](random *rand.Rand, choices []T) (choice T) {
	if len(choices) == 0 {
		return choice
	}
	return choices[random.IntN(len(choices))]
}

// replaceWord changes one word of the name, chosen among those that have a substitute.
func replaceWord(site *feature.Site, random *rand.Rand, substitutes func(at int, word string) []string) string {
	words := subtoken.Split(site.Declaration.Name)
	for _, at := range random.Perm(len(words)) {
		if word := pick(random, substitutes(at, words[at])); word != "" && !slices.Contains(words, word) {
			return naming.Repair(site, at, word)
		}
	}
	return ""
}

// Named returns the faults with the given names, or all of them for none.
func Named(names ...string) ([]Fault, error) {
	if len(names) == 0 {
		return Faults, nil
	}
	var chosen []Fault
	for _, name := range names {
		i := slices.IndexFunc(Faults, func(f Fault) bool { return f.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("unknown fault %q; the faults are %s", name, strings.Join(Names(), ", "))
		}
		chosen = append(chosen, Faults[i])
	}
	return chosen, nil
}

// Names lists the faults' names.
func Names() (names []string) {
	for _, fault := range Faults {
		names = append(names, fault.Name)
	}
	return names
}
