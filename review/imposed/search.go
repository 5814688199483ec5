package imposed

import (
	"cmp"
	"context"
	"path"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// The bounds of a search. A word as common as get costs no more than this.
const (
	looksPerName  = 600 // at files that hold it, the nearest first
	parsesPerName = 12
	maxNamesakes  = 200
)

// search finds the declarations that bear on some names of one language.
type search struct {
	*link.Resolver
	ctx    context.Context //nolint:containedctx // it lives for one search, and every step may read a file
	change *diffparse.Change
	err    error // the first from asking what is new

	holders   map[string][]string // by word
	sightings map[placedWord]sighting
	contents  map[*syntax.File]contents
	owners    map[placedWord]*owner
	hasEnough map[[2]*owner]bool // of an interface's methods, by type and interface
	bases     map[namedBase][]*syntax.Declaration
}

type placedWord struct{ path, word string }

func newSearch(ctx context.Context, change *diffparse.Change, project *link.Project, subjects []*syntax.Declaration) *search {
	x := &search{
		Resolver: link.NewResolver(ctx, project, subjects[0].File.Language, link.AnyFile), ctx: ctx, change: change,
		sightings: map[placedWord]sighting{}, contents: map[*syntax.File]contents{}, owners: map[placedWord]*owner{},
		hasEnough: map[[2]*owner]bool{}, bases: map[namedBase][]*syntax.Declaration{},
	}
	var words, paths []string
	for _, d := range subjects {
		project.Keep(d.File)
		if words = append(words, d.Name); isSpread(d) && !inheritanceOf(d).FolderIsPackage {
			words = append(words, d.Container)
		}
	}
	x.holders = x.Holders(slices.Compact(slices.Sorted(slices.Values(words))))
	for _, d := range subjects {
		paths = append(paths, x.likeliest(d, d.Name, x.holders[d.Name], declared)...)
	}
	project.ParseAhead(ctx, slices.Compact(slices.Sorted(slices.Values(paths))))
	return x
}

// likeliest returns the few other files that are likeliest to declare a word on
// behalf of d: a type's definition first, then an interface, then what is nearest.
func (x *search) likeliest(d *syntax.Declaration, word string, holders []string, least sighting) []string {
	seen := func(file string) sighting {
		key := placedWord{file, word}
		if _, known := x.sightings[key]; !known {
			x.sightings[key] = sightingIn(x.Text(file), word)
		}
		return x.sightings[key]
	}
	var paths []string
	looks := 0
	for file := range link.NearestFirst(holders, d.File.Path) {
		if !d.Test && syntax.IsTestPath(file) || syntax.PathExemption(file) == syntax.Minified {
			continue
		}
		if seen(file) >= least {
			paths = append(paths, file)
		}
		if looks++; looks == looksPerName {
			break
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return cmp.Compare(seen(b), seen(a)) })
	return paths[:min(len(paths), parsesPerName)]
}

// namesakes returns the declarations of d's name in other types or files that
// d could have heard of.
func (x *search) namesakes(d *syntax.Declaration, bases []*syntax.Declaration) []*syntax.Declaration {
	files := []*syntax.File{d.File}
	for _, base := range bases {
		files = append(files, base.File)
	}
	files = slices.AppendSeq(files, x.Sources(x.likeliest(d, d.Name, x.holders[d.Name], declared), ""))
	var found []*syntax.Declaration
	for i, f := range files {
		for _, other := range f.Named(d.Name) {
			if len(found) == maxNamesakes || slices.Index(files, f) < i {
				break
			}
			isOfKind := other.Kind == d.Kind || other.IsMember() && d.IsMember()
			if isOfKind && other.Exempt != syntax.Constructor && isVisibleTo(other, d) && (f.Path != d.File.Path || other.Container != d.Container) {
				found = append(found, other)
			}
		}
	}
	return found
}

func isVisibleTo(other, d *syntax.Declaration) bool {
	if inheritanceOf(d).FolderIsPackage && !other.Public && other.IsMember() && !inOneFolder(d, other) {
		return false
	}
	return (d.Test || !other.Test) && !isPrivate(other)
}

func inOneFolder(a, b *syntax.Declaration) bool {
	return path.Dir(a.File.Path) == path.Dir(b.File.Path)
}

// vouches reports whether other is a sign that its name was accepted before.
func (x *search) vouches(other *syntax.Declaration) bool {
	isNew, err := x.change.Adds(x.ctx, other)
	x.err = cmp.Or(x.err, err)
	return !isNew && other.File.Exempt == ""
}
