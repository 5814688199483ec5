// Package rename renames a declaration, its uses and its mentions in prose.
//
// It has no type checker. Each use must be shown to mean the declaration, or
// to mean something else, by scopes, imports and written types; if any is left
// in doubt, the whole rename is refused.
package rename

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/imposed"
	"github.com/misnomer-dev/misnomer/review/stale"
)

// Rename is a set of edits that is ready to be printed or written.
type Rename struct {
	Old, New  string
	Changes   []Change // sorted by path
	Uses      int      // edits to code, the declaration included
	Mentions  int      // edits to prose
	LeftAlone []Place  // strings and other files that hold the old name
}

// Change is the new content of one file.
type Change struct {
	Path, NewPath string // they differ where a Java file follows its class
	Before, After []byte
}

// Place is a spot that the user should look at, and why.
type Place struct {
	Path         string
	Line, Column int
	Remark       string
}

func (p Place) String() string {
	return fmt.Sprintf("%s:%d:%d: %s", p.Path, p.Line, p.Column, p.Remark)
}

// RefusalError lists the places that make a rename unsafe.
type RefusalError struct {
	Name   string
	Places []Place
}

func (e *RefusalError) Error() string {
	var text strings.Builder
	fmt.Fprintf(&text, "cannot be sure of renaming %s, so nothing was changed:", e.Name)
	for _, place := range e.Places {
		text.WriteString("\n  " + place.String())
	}
	return text.String()
}

func refuse(name string, places ...Place) error { return &RefusalError{name, sortPlaces(places)} }

func sortPlaces(places []Place) []Place {
	slices.SortStableFunc(places, func(a, b Place) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), a.Line-b.Line, a.Column-b.Column)
	})
	return slices.Compact(places)
}

// Plan works out the rename of a declaration in a snapshot. If it cannot be
// sure, the error is a [*RefusalError].
func Plan(ctx context.Context, snapshot diffparse.Snapshot, d *syntax.Declaration, name string) (*Rename, error) {
	name, err := validName(d, name)
	if err != nil {
		return nil, err
	}
	if err := checkChosen(ctx, snapshot, d); err != nil {
		return nil, err
	}
	p, err := newPlanner(ctx, snapshot, d, name)
	if err != nil {
		return nil, err
	}
	for _, s := range p.sources {
		p.judgeUses(s)
		p.surveyText(s)
	}
	p.checkCollisions()
	p.checkHiddenInterfaces()
	if err := p.renameExamples(ctx); err != nil {
		return nil, err
	}
	if len(p.doubts) > 0 {
		return nil, refuse(d.Name, p.doubts...)
	}
	result := &Rename{Old: d.Name, New: name, Uses: p.countEdits(), LeftAlone: sortPlaces(p.leftAlone)}
	if err := p.addMentions(ctx); err != nil {
		return nil, err
	}
	result.Mentions = p.countEdits() - result.Uses
	result.Changes, err = p.changes(ctx)
	return result, err
}

// checkChosen refuses a name that its author was not free to choose.
func checkChosen(ctx context.Context, snapshot diffparse.Snapshot, d *syntax.Declaration) error {
	if d.Exempt != "" && d.Exempt != syntax.Deprecated && d.Exempt != syntax.Ignored {
		return refuse(d.Name, placeOf(d, fmt.Sprintf("the name is not free to change (%s)", d.Exempt)))
	}
	if d.Kind != syntax.Method {
		return nil
	}
	results, err := imposed.Find(ctx, diffparse.None(snapshot), []*syntax.Declaration{d})
	if results[d].IsCertain() {
		return refuse(d.Name, placeOf(d, "it "+results[d].Reason))
	}
	return err
}

func placeOf(d *syntax.Declaration, remark string) Place {
	return Place{d.File.Path, d.Line, d.Column, remark}
}

func (p *planner) addMentions(ctx context.Context) error {
	mentions, err := stale.Mentions(ctx, p.snapshot, p.target)
	for _, m := range mentions {
		// Where the name lives on elsewhere, only prose beside our uses is surely ours.
		if syntax.PathExemption(m.Path) != syntax.Vendored && (!p.hasNamesake || len(p.edits[m.Path]) > 0) {
			p.edits[m.Path] = append(p.edits[m.Path], edit{m.Start, word(p.new)})
		}
	}
	return err
}
