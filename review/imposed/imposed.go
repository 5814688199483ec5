// Package imposed finds the names that their authors did not choose: those
// that a base type, an interface or a family of like declarations fixes.
//
// It searches the whole snapshot, so it is for the few names that are about to
// be reported. The declaration that originates a name is not imposed by those
// that follow it, and two copies of a mistake do not excuse each other.
package imposed

import (
	"context"
	"fmt"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Result says what imposes a name.
type Result struct {
	Reason string // such as "implements Store.Flush (store.go:12)"
	// Possibly is set when only a base that cannot be seen might impose the name.
	// Such a name may be reported, but never as an error.
	Possibly bool
}

// IsCertain reports whether the name is imposed outright.
func (r Result) IsCertain() bool { return r.Reason != "" && !r.Possibly }

// Find returns a result for each of the suspects, of any kind, whose name is or
// may be imposed. What the change adds is no evidence of a convention.
func Find(ctx context.Context, change *diffparse.Change, suspects []*syntax.Declaration) (map[*syntax.Declaration]Result, error) {
	reasons, err := find(ctx, change.Snapshot, suspects)
	results := map[*syntax.Declaration]Result{}
	for d, reason := range reasons {
		results[d] = Result{Reason: reason}
	}
	return results, err
}

func find(ctx context.Context, snapshot diffparse.Snapshot, suspects []*syntax.Declaration) (map[*syntax.Declaration]string, error) {
	reasons := map[*syntax.Declaration]string{}
	var open []*syntax.Declaration
	for _, d := range suspects {
		if reason := admittedReason(d); reason != "" {
			reasons[d] = reason
		} else if canBeImposed(d) {
			open = append(open, d)
		}
	}
	if len(open) == 0 {
		return reasons, nil
	}
	x := newIndex(snapshot, suspects)
	if err := x.findNamesakes(ctx, open); err != nil {
		return nil, fmt.Errorf("searching for what imposes a name: %w", err)
	}
	var unsettled []*syntax.Declaration
	for _, d := range open {
		if reason := x.reasonFor(ctx, d); reason != "" {
			reasons[d] = reason
		} else if x.dependsOnAncestry(d) {
			unsettled = append(unsettled, d)
		}
	}
	if err := x.findAncestors(ctx, unsettled); err != nil {
		return nil, fmt.Errorf("searching for base types: %w", err)
	}
	for _, d := range unsettled {
		if reason := x.inheritedReason(d); reason != "" {
			reasons[d] = reason
		} else if reason := x.libraryReason(d); reason != "" {
			reasons[d] = reason
		}
	}
	return reasons, ctx.Err()
}

// canBeImposed spares the search where nothing outside could see the name.
func canBeImposed(d *syntax.Declaration) bool {
	if d.Kind.IsValue() || d.Kind != syntax.Method && d.Parent != nil && d.Parent.Kind != syntax.Class {
		return false
	}
	return !isPrivate(d) && (d.Public || d.Kind == syntax.Method || d.File.Language == syntax.Go || d.HasModifier("partial"))
}

// isPrivate leaves out C#'s private protected.
func isPrivate(d *syntax.Declaration) bool { return d.HasModifier("private") && !d.Public }

func (x *index) reasonFor(ctx context.Context, d *syntax.Declaration) string {
	if reason := x.inheritedReason(d); reason != "" {
		return reason
	}
	for _, other := range x.namesakes(d) {
		switch {
		case x.satisfies(ctx, d, other):
			return "implements " + describe(other)
		case isTwin(d, other) && x.vouches(other), isDescribedBy(other, d):
			return "is also declared as " + describe(other)
		}
	}
	return x.familyReason(d)
}

func describe(d *syntax.Declaration) string {
	name := d.Name
	if d.Container != "" {
		name = d.Container + "." + name
	}
	return fmt.Sprintf("%s (%s:%d)", name, d.File.Path, d.Line)
}
