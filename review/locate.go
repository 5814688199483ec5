package review

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
)

// Place is a file or a folder of a work tree, or one line of a file.
type Place struct {
	Path   string
	Line   int // 0 for all of it
	Column int // 0 for all of the line
}

// ParsePlace reads PATH, PATH:LINE, or PATH:LINE:COLUMN as a finding prints it.
// The path must be a folder or a source file.
func ParsePlace(tree *diffparse.WorkTree, typed string) (Place, error) {
	name, line, column := strings.TrimSuffix(typed, ":"), 0, 0
	for range 2 {
		colon := strings.LastIndexByte(name, ':')
		number, err := strconv.Atoi(name[colon+1:])
		if _, missing := os.Stat(name); missing == nil || colon < 0 || err != nil {
			break
		}
		if number < 1 {
			return Place{}, fmt.Errorf("%s: lines are counted from 1", typed)
		}
		name, line, column = name[:colon], number, line
	}
	onDisk, info, err := tree.Find(name)
	if err != nil {
		return Place{}, err
	}
	path, err := tree.Relative(onDisk)
	switch {
	case info.IsDir() && line > 0:
		return Place{}, fmt.Errorf("%s is a folder, which has no line %d", name, line)
	case !info.IsDir() && !isSource(onDisk):
		return Place{}, fmt.Errorf("%s: %w", name, syntax.ErrLanguage)
	}
	return Place{Path: path, Line: line, Column: column}, err
}

// isSource reads a file only if its name does not tell.
func isSource(name string) bool {
	var content []byte
	if filepath.Ext(name) == "" {
		content, _ = os.ReadFile(name) // what cannot be read is no script
	}
	return syntax.IsSource(filepath.ToSlash(name), string(content))
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.Path
	}
	return p.Path + ":" + strconv.Itoa(p.Line)
}

// DefaultKinds are the kinds that get suggestions unless others are asked for.
var DefaultKinds = []syntax.Kind{syntax.Function, syntax.Method, syntax.Class}

// VisitSites calls visit, from several goroutines, with every name of the kinds
// at the places, exempt ones too.
// A file that is named but cannot be read, or a line without such a name, is
// an error; the files skipped in folders are returned.
func VisitSites(ctx context.Context, snapshot diffparse.Snapshot, places []Place, kinds []syntax.Kind, visit func(*feature.Site) error) ([]diffparse.Skipped, error) {
	options := diffparse.Options{KeepExempt: true}
	chosen := selection{map[string][]Place{}, kinds}
	for _, place := range places {
		options.Paths = append(options.Paths, place.Path)
		chosen.places[place.Path] = append(chosen.places[place.Path], place)
	}

	var mutex sync.Mutex
	skipped := []diffparse.Skipped{}
	err := diffparse.All(snapshot).Groups(ctx, options, func(group *diffparse.Group) error {
		mutex.Lock()
		skipped = append(skipped, group.Skipped...)
		mutex.Unlock()
		// Visiting costs more than parsing, and one folder is the usual request.
		var workers errgroup.Group
		workers.SetLimit(runtime.GOMAXPROCS(0))
		for files := range slices.Chunk(group.Files, filesPerIndex) {
			workers.Go(func() error { return visitFiles(ctx, files, chosen, visit) })
		}
		return workers.Wait()
	})
	slices.SortFunc(skipped, diffparse.Skipped.Compare)
	if i := slices.IndexFunc(skipped, func(s diffparse.Skipped) bool { return s.Line == 0 && chosen.places[s.Path] != nil }); i >= 0 && err == nil {
		err = fmt.Errorf("%s: %s", skipped[i].Path, skipped[i].Reason)
	}
	return skipped, err
}

// filesPerIndex weighs sharing the work on neighbours against sharing the cores.
const filesPerIndex = 8

func visitFiles(ctx context.Context, files []*diffparse.File, chosen selection, visit func(*feature.Site) error) error {
	index := feature.NewIndex()
	for _, file := range files {
		declarations, err := chosen.in(file.File)
		if err != nil {
			return err
		}
		if len(declarations) == 0 {
			continue
		}
		scope := index.Scope(file.File, file.Neighbours)
		for _, d := range declarations {
			if err := cmp.Or(visit(scope.Site(d)), ctx.Err()); err != nil {
				return err
			}
		}
	}
	return nil
}

// selection is the names that were asked for.
type selection struct {
	places map[string][]Place // by path
	kinds  []syntax.Kind
}

func (s selection) in(file *syntax.File) ([]*syntax.Declaration, error) {
	names := slices.Clone(file.Declarations)
	if slices.ContainsFunc(s.kinds, syntax.Kind.IsValue) {
		names = file.Names()
	}
	names = slices.DeleteFunc(names, func(d *syntax.Declaration) bool { return !slices.Contains(s.kinds, d.Kind) })
	places := s.places[file.Path]
	if len(places) == 0 || slices.ContainsFunc(places, func(p Place) bool { return p.Line == 0 }) {
		return names, nil
	}
	var found []*syntax.Declaration
	for _, place := range places {
		there := namesAt(names, place)
		if len(there) == 0 {
			return nil, fmt.Errorf("%s: no %s is declared there", place, listKinds(s.kinds))
		}
		found = append(found, there...)
	}
	slices.SortFunc(found, func(a, b *syntax.Declaration) int { return a.NameToken - b.NameToken })
	return slices.Compact(found), nil
}

// namesAt returns the name at a place's column, or else those on its line, or
// else the innermost one around the line.
func namesAt(names []*syntax.Declaration, place Place) []*syntax.Declaration {
	var onLine, innermost []*syntax.Declaration
	for _, d := range names {
		switch tokens := d.File.Tokens; {
		case d.Line == place.Line && d.Column <= place.Column && place.Column < d.Column+len(d.Name):
			return []*syntax.Declaration{d}
		case d.Line == place.Line:
			onLine = append(onLine, d)
		case !d.Extent.Empty() && int(tokens[d.Extent.Start].Line) <= place.Line && place.Line <= int(tokens[d.Extent.End-1].Line):
			innermost = []*syntax.Declaration{d}
		}
	}
	if onLine == nil {
		return innermost
	}
	return onLine
}

// listKinds writes "function, method or class".
func listKinds(kinds []syntax.Kind) string {
	text := ""
	for i, kind := range kinds {
		if i > 0 && i == len(kinds)-1 {
			text += " or "
		} else if i > 0 {
			text += ", "
		}
		text += kind.String()
	}
	return text
}

// SiteAt returns the first name of the kinds at a place that has a line. A function
// or a type comes before any value, such as its own receiver.
func SiteAt(ctx context.Context, snapshot diffparse.Snapshot, place Place, kinds []syntax.Kind) (*feature.Site, error) {
	if place.Line == 0 {
		return nil, fmt.Errorf("%s: give a line, as in PATH:LINE", place)
	}
	var found *feature.Site
	_, err := VisitSites(ctx, snapshot, []Place{place}, kinds, func(site *feature.Site) error {
		if found == nil || found.Declaration.Kind.IsValue() && !site.Declaration.Kind.IsValue() {
			found = site
		}
		return nil
	})
	if err == nil && found == nil {
		err = fmt.Errorf("%s is not a regular file", place.Path)
	}
	return found, err
}
