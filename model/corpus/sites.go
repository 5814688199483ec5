package corpus

import (
	"cmp"
	"iter"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// IsPredictable reports whether d's name is one that models learn and are
// measured on: it is outside test code, a function has a body, and it is not a
// constructor, fixed by the language, or imported under the name it has elsewhere.
func IsPredictable(d *syntax.Declaration) bool {
	if d.Test || d.File.Test || d.File.Exempt != "" || !d.HasBody && d.Kind.IsCallable() {
		return false
	}
	return d.Exempt != syntax.Constructor && d.Exempt != syntax.Protocol && d.Exempt != syntax.Borrowed && subtoken.Prefix(d.Name) != d.Name
}

// Sites yields the predictable names of some kinds in a group, in their contexts.
//
// A review picks neighbours by file name, and a class's file is often named
// after it. So that the choice cannot give the name away, classes are read
// here beside the files of the nearest size instead.
func Sites(group *diffparse.Group, kinds []syntax.Kind) iter.Seq[*feature.Site] {
	return func(yield func(*feature.Site) bool) {
		index := feature.NewIndex()
		bySize := slices.SortedStableFunc(slices.Values(group.Files), func(a, b *diffparse.File) int {
			return cmp.Compare(len(a.Source), len(b.Source))
		})
		for _, file := range group.Files {
			scope := index.Scope(file.File, file.Neighbours)
			classScope := index.Scope(file.File, feature.Beside(nearestInSize(bySize, file)...))
			names := file.Declarations
			if slices.ContainsFunc(kinds, syntax.Kind.IsValue) {
				names = file.Names()
			}
			for _, d := range names {
				site := scope.Site(d)
				if d.Kind == syntax.Class {
					site = classScope.Site(d)
				}
				if slices.Contains(kinds, d.Kind) && IsPredictable(d) && !yield(site) {
					return
				}
			}
		}
	}
}

// nearestInSize returns as many files as file has neighbours.
func nearestInSize(bySize []*diffparse.File, file *diffparse.File) []*syntax.File {
	var nearest []*syntax.File
	at, count := slices.Index(bySize, file), len(file.Neighbours())
	for distance := 1; distance < len(bySize); distance++ {
		for _, i := range []int{at - distance, at + distance} {
			if len(nearest) == count {
				return nearest
			}
			if i >= 0 && i < len(bySize) && bySize[i].Language == file.Language && !bySize[i].Test {
				nearest = append(nearest, bySize[i].File)
			}
		}
	}
	return nearest
}
