package link

import (
	"iter"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// LikelyBases returns the types that one of d's [syntax.Declaration.Supertypes]
// may mean. Unlike [Resolver.Bases] it goes by the name alone where only one file
// declares that, and where the imports do not tell.
func (r *Resolver) LikelyBases(d *syntax.Declaration, name string) []*syntax.Declaration {
	const mostFiles = 12
	paths := r.TypeFiles(name)
	if token, ok := d.SupertypeToken(name); ok && len(paths) != 1 {
		if class := r.Meaning(d.File, token).Class(); class != nil && !class.HasModifier("partial") {
			return []*syntax.Declaration{class}
		}
	}
	nearest := []string{d.File.Path}
	for file := range NearestFirst(paths, d.File.Path) {
		if nearest = append(nearest, file); len(nearest) > mostFiles {
			break
		}
	}
	own := d
	if d.Kind != syntax.Class {
		own = d.Parent
	}
	var types []*syntax.Declaration
	for f := range r.Sources(nearest, name) {
		for _, class := range f.Declarations {
			if class.Kind == syntax.Class && class.Name == name && class != own {
				types = append(types, class)
			}
		}
	}
	return types
}

// NearestFirst yields sorted paths by how much of their start they share with another, which it leaves out.
func NearestFirst(paths []string, from string) iter.Seq[string] {
	shared := func(i int) (length int) {
		if i < 0 || i == len(paths) {
			return -1
		}
		for length < min(len(paths[i]), len(from)) && paths[i][length] == from[length] {
			length++
		}
		return length
	}
	return func(yield func(string) bool) {
		after, _ := slices.BinarySearch(paths, from)
		for before := after - 1; before >= 0 || after < len(paths); {
			next := before
			if shared(after) > shared(before) {
				next, after = after, after+1
			} else {
				before--
			}
			if paths[next] != from && !yield(paths[next]) {
				return
			}
		}
	}
}
