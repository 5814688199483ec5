package rename

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Locate finds the declaration that a user means by NAME, TYPE.NAME or
// PATH:LINE[:COLUMN]. The path is taken from the working directory, or else from the root.
func (t *Tree) Locate(ctx context.Context, typed string) (*syntax.Declaration, error) {
	parts := regexp.MustCompile(`(?s)^(.*?[^:]):(\d+)(?::(\d+))?:?$`).FindStringSubmatch(typed)
	if parts == nil {
		_, isSource := syntax.LanguageOf(typed)
		if _, _, err := t.work.Find(typed); isSource && err == nil {
			return nil, fmt.Errorf("%s: give a line, as in PATH:LINE", typed)
		}
		return t.locateName(ctx, strings.ReplaceAll(typed, "::", "."))
	}
	name, _, err := t.work.Find(parts[1])
	if err != nil {
		return nil, err
	}
	file, err := t.work.Relative(name)
	if err != nil {
		return nil, err
	} else if strings.HasPrefix(file, "../") {
		return nil, fmt.Errorf("%s is outside the project: run misnomer rename from inside it", file)
	}
	line, _ := strconv.Atoi(parts[2]) // a number too large names no line
	column, _ := strconv.Atoi(parts[3])
	return t.At(ctx, file, line, column)
}

// At returns the declaration whose name is on a line of a file, and starts in a
// column if that is not 0. A stale place must not rename whatever is around it.
func (t *Tree) At(ctx context.Context, file string, line, column int) (*syntax.Declaration, error) {
	f, err := t.Parse(ctx, file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	names := t.namesOf(f)
	from := func(line, column int) int {
		return sort.Search(len(names), func(i int) bool { return cmp.Or(names[i].Line-line, names[i].Column-column) >= 0 })
	}
	found := slices.Clone(names[from(line, column):max(from(line, column), from(line, cmp.Or(column, syntax.MaxSize)+1))])
	place := fmt.Sprintf("%s:%d", file, line)
	if column != 0 {
		place += ":" + strconv.Itoa(column)
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%s: no name is declared there", place)
	}
	return only(place, found, "is declared on this line, among others; add the column")
}

func (t *Tree) locateName(ctx context.Context, qualified string) (*syntax.Declaration, error) {
	container, name := "", qualified
	if dot := strings.LastIndexByte(qualified, '.'); dot >= 0 {
		container, name = qualified[:dot], qualified[dot+1:]
	}
	if !isIdentifier(link.Word(name)) {
		return nil, fmt.Errorf("%q is neither a name nor PATH:LINE", qualified)
	}
	paths, err := t.Search(ctx, syntax.MayBeSource, link.Word(name))
	if err != nil {
		return nil, err
	}
	var found, borrowed []*syntax.Declaration
	for _, file := range paths {
		f, err := t.Parse(ctx, file)
		if err != nil {
			continue // planning refuses what it needs and cannot read
		}
		for _, d := range f.Named(name) {
			switch {
			case container != "" && container != d.Container && container != f.Package, slices.ContainsFunc(found, d.IsPartOf):
			case f.Exempt == syntax.Vendored || f.Exempt == syntax.Minified || d.Exempt == syntax.Borrowed:
				borrowed = append(borrowed, d)
			default:
				found = append(found, d)
			}
		}
	}
	if len(found) == 0 {
		found = borrowed
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("nothing is called %s", qualified)
	}
	return only(qualified, found, "is declared here, among others; choose one with PATH:LINE")
}

// only prefers functions and types to values, and fields to locals.
func only(typed string, found []*syntax.Declaration, remark string) (*syntax.Declaration, error) {
	rank := func(d *syntax.Declaration) syntax.Kind { return min(max(d.Kind, syntax.Class), syntax.Parameter) }
	best := rank(slices.MinFunc(found, func(a, b *syntax.Declaration) int { return int(rank(a)) - int(rank(b)) }))
	if found = slices.DeleteFunc(found, func(d *syntax.Declaration) bool { return rank(d) != best }); len(found) == 1 {
		return found[0], nil
	}
	places := make([]Place, len(found))
	for i, d := range found {
		places[i] = placeOf(d, d.Name+" "+remark)
	}
	return nil, refuse(typed, places...)
}
