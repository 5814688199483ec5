// Package feature describes a declaration in its context without revealing
// its name. Training, evaluation and review all read declarations through it.
package feature

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Scope is a file together with its neighbours. It does its work on first use.
type Scope struct {
	File       *syntax.File
	Neighbours []*syntax.File

	index     *Index
	files     []*fileDigest // File first
	siblings  map[term][]*entry
	named     map[[2]term]int // declarations by owner and name
	classes   map[string]*entry
	functions map[string][]*syntax.Declaration // by the name that calls them
	tables    [2]*table                        // by family
}

// Scope returns the context that the declarations of file are read in.
func (x *Index) Scope(file *syntax.File, neighbours []*syntax.File) *Scope {
	return &Scope{File: file, Neighbours: neighbours, index: x}
}

func (s *Scope) prepare() {
	if s.files != nil {
		return
	}
	s.siblings, s.named, s.classes = map[term][]*entry{}, map[[2]term]int{}, map[string]*entry{}
	s.functions = map[string][]*syntax.Declaration{}
	for _, file := range append([]*syntax.File{s.File}, s.Neighbours...) {
		f := s.index.digest(file)
		s.files = append(s.files, f)
		for _, entries := range f.entries {
			for _, e := range entries {
				s.siblings[e.owner] = append(s.siblings[e.owner], e)
				s.named[[2]term{e.owner, e.name}]++
				if e.Kind == syntax.Class && s.classes[e.Name] == nil {
					s.classes[e.Name] = e
				} else if e.Kind != syntax.Class {
					s.functions[calledAs(e.Declaration)] = append(s.functions[calledAs(e.Declaration)], e.Declaration)
				}
			}
		}
	}
}

// Site is a declaration in its scope.
type Site struct {
	*Scope
	Declaration *syntax.Declaration
}

// Site returns the site of a name of any kind that s.File declares.
func (s *Scope) Site(declaration *syntax.Declaration) *Site {
	return &Site{Scope: s, Declaration: declaration}
}

// Alone returns the site that d would have in a folder with nothing else in it.
// A value keeps its file.
func Alone(d *syntax.Declaration) *Site {
	if d.Kind.IsValue() {
		return NewIndex().Scope(d.File, nil).Site(d)
	}
	file := &syntax.File{Path: d.File.Path, Language: d.File.Language, Declarations: []*syntax.Declaration{d}}
	if d.Kind == syntax.Class {
		for _, member := range d.File.Declarations {
			if member.Container == d.Name && member.Kind != syntax.Class {
				file.Declarations = append(file.Declarations, member)
			}
		}
	}
	return NewIndex().Scope(file, nil).Site(d)
}

// WithoutNeighbours returns the site in a folder that has only its own file.
func (s *Site) WithoutNeighbours() *Site { return s.index.Scope(s.File, nil).Site(s.Declaration) }

func (s *Site) entry() *entry {
	s.prepare()
	return s.files[0].entryOf[s.Declaration]
}

// isOverload also holds for e itself.
func (e *entry) isOverload(other *entry) bool { return e.name == other.name && e.owner == other.owner }

// Match is a nearby declaration that resembles the one under review.
type Match struct {
	*syntax.Declaration
	Similarity float64 // the cosine of their tf-idf vectors
}

// Similar returns the nearby declarations whose code is most like this one's,
// best first, one for each name and without its overloads.
func (s *Site) Similar() []Match {
	var matches []Match
	if s.Declaration.Kind.IsValue() {
		for _, v := range s.readValue().compare().similar {
			isListed := slices.ContainsFunc(matches, func(m Match) bool { return m.Name == v.Name })
			if len(matches) < maxSimilar && !isListed && !s.Taken(v.Name) {
				matches = append(matches, Match{v.Declaration, float64(v.score)})
			}
		}
		return matches
	}
	e := s.entry()
	for _, c := range mostSimilar(s.table(e).compare(e)) {
		matches = append(matches, Match{c.Declaration, float64(c.score)})
	}
	return matches
}
