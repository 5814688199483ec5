// Package feature describes a declaration in its context without revealing
// its name. Training, evaluation and review all read declarations through it.
package feature

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Neighbours returns the files around one file. Given words, it may leave out
// those whose text lacks one of them in any case, which spares parsing them.
type Neighbours func(words ...string) []*syntax.File

// Beside returns neighbours that are already parsed.
func Beside(files ...*syntax.File) Neighbours {
	return func(...string) []*syntax.File { return files }
}

// Scope is a file together with its neighbours. It does its work on first use.
type Scope struct {
	File       *syntax.File
	Neighbours Neighbours

	index     *Index
	files     []*fileDigest // File first
	siblings  map[term][]*entry
	classes   map[string]*entry
	functions map[string][]*syntax.Declaration // by the name that calls them
	tables    [2]*table                        // by family
}

// Scope returns the context that the declarations of file are read in. It may have nil neighbours.
func (x *Index) Scope(file *syntax.File, neighbours Neighbours) *Scope {
	if neighbours == nil {
		neighbours = Beside()
	}
	return &Scope{File: file, Neighbours: neighbours, index: x}
}

// holding returns the file, and then at least those neighbours that have all the words.
func (s *Scope) holding(words ...string) []*fileDigest {
	if s.files != nil {
		return s.files
	}
	files := []*fileDigest{s.own()}
	for _, file := range s.Neighbours(words...) {
		files = append(files, s.index.digest(file))
	}
	return files
}

func (s *Scope) own() *fileDigest { return s.index.digest(s.File) }

func (s *Scope) prepare() {
	if s.files != nil {
		return
	}
	s.files, s.siblings, s.classes = s.holding(), map[term][]*entry{}, map[string]*entry{}
	s.functions = map[string][]*syntax.Declaration{}
	for _, f := range s.files {
		for _, entries := range f.entries {
			for _, e := range entries {
				s.siblings[e.owner] = append(s.siblings[e.owner], e)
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
func (e *entry) isOverload(other *entry) bool { return e.name == other.name && e.isSibling(other) }

// isSibling also holds for what a file keeps to itself and what it shares, whose owners differ.
func (e *entry) isSibling(other *entry) bool {
	return e.owner == other.owner || e.file == other.file && e.Container == other.Container
}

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
