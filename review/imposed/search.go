package imposed

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// The bounds of a search. A word as common as get costs no more than this.
const (
	baseReads      = 600 // files read, the nearest first
	readsPerName   = 50
	parsesPerName  = 12
	parsesPerType  = 40 // whose members are spread over files
	maxGenerations = 4  // of base types
)

// query asks for the files that declare a word, on behalf of a declaration.
type query struct {
	word       string
	from       *syntax.Declaration
	forMethods bool // of the declaration's own type
}

// search parses the files that declare the subjects' names, the rest of their
// types, and their ancestors.
func (x *index) search(ctx context.Context, subjects []*syntax.Declaration) error {
	// The subjects come in the order that groups finished in, which varies.
	slices.SortStableFunc(subjects, func(a, b *syntax.Declaration) int { return cmp.Compare(a.File.Path, b.File.Path) })
	var queries []query
	for _, d := range subjects {
		if !x.files[d.File.Path] {
			x.add(d.File)
		}
		if queries = append(queries, query{word: d.Name, from: d}); d.Container != "" && (isSpread(d) || inheritanceOf(d).DefinedApart) {
			queries = append(queries, query{word: d.Container, from: d})
		}
	}
	asked := map[query]bool{}
	for range maxGenerations {
		for _, d := range subjects {
			for _, q := range x.openQueries(d) {
				if !asked[q] {
					queries, asked[q] = append(queries, q), true
				}
			}
		}
		if len(queries) == 0 {
			break
		}
		if err := x.load(ctx, queries); err != nil {
			return err
		}
		queries = nil
	}
	return nil
}

// openQueries asks for d's unseen ancestors, and for its type's other methods if
// an interface turns on them.
func (x *index) openQueries(d *syntax.Declaration) (queries []query) {
	_, unseen := x.ancestry(d)
	for _, name := range unseen {
		queries = append(queries, query{word: name, from: d})
	}
	isOpen := func(other *syntax.Declaration) bool { return isInterfaceMember(other) && !x.satisfies(d, other) }
	if d.Kind == syntax.Method && inheritanceOf(d).FolderIsPackage && slices.ContainsFunc(x.namesakes(d), isOpen) {
		queries = append(queries, query{word: d.Container, from: d, forMethods: true})
	}
	return queries
}

// hit is a source file that holds one of the words.
type hit struct {
	path      string
	family    syntax.Language
	distance  int // from the nearest query
	sightings map[string]sighting
	file      *syntax.File
}

// load searches once for all the words, and parses for each the few files that
// are likeliest to declare it.
func (x *index) load(ctx context.Context, queries []query) error {
	words := map[string]bool{}
	for _, q := range queries {
		words[q.word] = true
	}
	paths, err := x.change.Snapshot.Search(ctx, slices.Sorted(maps.Keys(words)))
	if err != nil {
		return err
	}
	hits := x.nearestHits(paths, queries)
	if err := x.readEach(ctx, hits, func(h *hit, text string) { h.sightings = sightingsIn(text, words) }); err != nil {
		return err
	}
	hits = chooseHits(hits, queries)
	// What cannot be parsed imposes nothing.
	err = x.readEach(ctx, hits, func(h *hit, text string) { h.file, _ = syntax.Parse(h.path, []byte(text)) })
	for _, h := range hits {
		if x.files[h.path] = true; h.file != nil {
			x.add(h.file)
		}
	}
	return err
}

func (x *index) readEach(ctx context.Context, hits []*hit, visit func(h *hit, text string)) error {
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, h := range hits {
		workers.Go(func() error {
			text, err := diffparse.ReadText(ctx, x.change.Snapshot, h.path)
			if err == nil {
				visit(h, text)
			} else if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syntax.ErrTooLarge) || errors.Is(err, syntax.ErrBinary) {
				err = nil
			}
			return cmp.Or(err, ctx.Err())
		})
	}
	return workers.Wait()
}

func (x *index) nearestHits(paths []string, queries []query) []*hit {
	var families [syntax.LanguageCount]bool
	near, stems := map[string]bool{}, map[string]bool{}
	for _, q := range queries {
		families[q.from.File.Language.Family()], stems[strings.ToLower(q.word)] = true, true
		for folder := path.Dir(q.from.File.Path); !near[folder]; folder = path.Dir(folder) {
			near[folder] = true
		}
	}
	var hits []*hit
	for _, file := range paths {
		language, ok := syntax.LanguageOf(file)
		if x.files[file] || !ok || !families[language.Family()] || syntax.PathExemption(file) == syntax.Minified {
			continue
		}
		h := &hit{path: file, family: language.Family()}
		if !stems[strings.ToLower(strings.TrimSuffix(path.Base(file), path.Ext(file)))] {
			h.distance = 1
			for folder := path.Dir(file); !near[folder] && folder != path.Dir(folder); folder = path.Dir(folder) {
				h.distance++
			}
		}
		if syntax.IsTestPath(file) {
			h.distance += 100
		}
		hits = append(hits, h)
	}
	slices.SortStableFunc(hits, func(a, b *hit) int { return a.distance - b.distance })
	return hits[:min(len(hits), baseReads+readsPerName*len(queries))]
}

func chooseHits(hits []*hit, queries []query) []*hit {
	holding := map[string][]*hit{}
	for _, h := range hits {
		for word := range h.sightings {
			holding[word] = append(holding[word], h)
		}
	}
	chosen := map[*hit]bool{}
	for _, q := range queries {
		ranks := map[*hit]int{}
		best := slices.DeleteFunc(slices.Clone(holding[q.word]), func(h *hit) bool { ranks[h] = h.rankFor(q); return ranks[h] == 0 })
		slices.SortStableFunc(best, func(a, b *hit) int { return ranks[b] - ranks[a] })
		limit := parsesPerName
		if q.forMethods {
			limit = parsesPerType
		}
		for _, h := range best[:min(len(best), limit)] {
			chosen[h] = true
		}
	}
	return slices.DeleteFunc(hits, func(h *hit) bool { return !chosen[h] })
}

// rankFor puts a type's definition first, then an interface, then what is
// nearest. It is 0 for a file that is not worth parsing.
func (h *hit) rankFor(q query) int {
	const step = 1 << 16 // more than any path's length
	from, seen := q.from.File.Path, h.sightings[q.word]
	switch {
	case h.family != q.from.File.Language.Family(), !q.from.Test && syntax.IsTestPath(h.path):
		return 0
	case q.word == q.from.Container && path.Dir(h.path) != path.Dir(from) && inheritanceOf(q.from).FolderIsPackage:
		return 0
	case q.word != q.from.Name && !q.forMethods && seen != defined:
		return 0
	}
	rank := int(seen) * step
	for i := 0; rank > 0 && i < min(len(h.path), len(from)) && h.path[i] == from[i]; i++ {
		rank++
	}
	return rank
}
