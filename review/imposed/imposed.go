// Package imposed finds the names that their authors did not choose: those
// that a base type, an interface or a family of like declarations fixes.
//
// It searches the whole snapshot, so it is for the few names that are about to
// be reported. The declaration that originates a name is not imposed by those
// that follow it, and copies that the change adds excuse nothing.
package imposed

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/link"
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

// cause is a result with the declaration behind it, if that can be seen.
type cause struct {
	Result
	model *syntax.Declaration
}

func because(relation string, model *syntax.Declaration) cause {
	name := model.Name
	if model.Container != "" {
		name = model.Container + "." + name
	}
	return cause{Result{Reason: fmt.Sprintf("%s %s (%s:%d)", relation, name, model.File.Path, model.Line)}, model}
}

func certain(reason string) cause { return cause{Result: Result{Reason: reason}} }

// Find returns a result for each of the suspects, of any kind, whose name is or
// may be imposed. The project is that of the change's snapshot.
func Find(ctx context.Context, change *diffparse.Change, project *link.Project, suspects []*syntax.Declaration) (map[*syntax.Declaration]Result, error) {
	var families [syntax.LanguageCount][]*syntax.Declaration
	causes := map[*syntax.Declaration]cause{}
	for _, d := range suspects {
		subject := subjectOf(d)
		if _, listed := causes[subject]; subject != nil && !listed {
			family := d.File.Language.Family()
			families[family], causes[subject] = append(families[family], subject), cause{}
		}
	}
	for _, subjects := range families {
		if len(subjects) == 0 {
			continue
		}
		x := newSearch(ctx, change, project, subjects)
		for i := 0; i < len(subjects) && x.Err() == nil; i++ {
			causes[subjects[i]] = x.causeOf(subjects[i])
		}
		if err := cmp.Or(x.err, x.Err()); err != nil {
			return nil, fmt.Errorf("searching for what imposes a name: %w", err)
		}
	}
	results := map[*syntax.Declaration]Result{}
	for _, d := range suspects {
		c := causes[subjectOf(d)]
		if d != subjectOf(d) {
			c = c.forParameter(d)
		}
		if c.Reason != "" {
			results[d] = c.Result
		}
	}
	return results, nil
}

// Applies reports whether anything could impose d's name.
func Applies(d *syntax.Declaration) bool { return subjectOf(d) != nil }

// subjectOf returns what to search for on behalf of d: itself, a parameter's
// function, or nil where nothing outside could see the name.
func subjectOf(d *syntax.Declaration) *syntax.Declaration {
	switch {
	case d.Kind == syntax.Parameter && d.Form == "":
		return subjectOf(d.Parent)
	case d.Kind == syntax.Parameter, d.Kind == syntax.Variable, d.Exempt == syntax.Constructor, isPrivate(d):
		return nil
	case d.IsMember(), d.HasModifier("partial"), d.File.IsConditional(), d.File.OnlyDescribes():
		return d
	case d.Public && d.Kind != syntax.Field && (d.Parent == nil || d.Parent.Kind == syntax.Class):
		return d
	}
	return nil
}

// isPrivate leaves out "private protected".
func isPrivate(d *syntax.Declaration) bool { return d.HasModifier("private") && !d.Public }

// forParameter derives a parameter's cause from that of its function.
func (c cause) forParameter(d *syntax.Declaration) cause {
	switch {
	case c.Reason == "":
		return c
	case c.model == nil:
		return cause{Result: Result{Reason: "belongs to a method that " + c.Reason, Possibly: true}}
	case slices.ContainsFunc(c.model.Parameters, func(p syntax.TypedName) bool { return p.Name == d.Name }):
		return because("is a parameter of", c.model)
	}
	return cause{}
}

func (x *search) causeOf(d *syntax.Declaration) cause {
	ancestors := x.ancestryOf(d, x.wholeOwnerOf(d))
	namesakes := x.namesakes(d, ancestors.types)
	for _, other := range namesakes {
		switch {
		case ancestors.has(other) && canOverride(d, other):
			return because("overrides", other)
		case inheritanceOf(d).DefinedApart && other.Container == d.Container && other.Exempt == syntax.Override:
			return because("is declared as an override by", other)
		case x.satisfies(d, other):
			return because("implements", other)
		case d.File.OnlyDescribes() && !other.File.OnlyDescribes() && d.Container == other.Container, isTwin(d, other) && x.vouches(other):
			return because("is also declared as", other)
		}
	}
	if c := cmp.Or(admittedCause(d), x.familyCause(d, namesakes)); c.Reason != "" {
		return c
	}
	return x.libraryCause(d, namesakes, ancestors.unseen)
}

// claimsInterface matches "implements io.Reader" and "satisfies the Store
// interface", but not "implements the Boyer-Moore algorithm".
var claimsInterface = lazyPattern(
	`\b(?i:implements?|satisfy|satisfies|overrides|fulfills)\s+((\S+\s+){0,3}interface\b|(\S+\s+)?\W?\w+\.[A-Z]|\W?[A-Z]\w*\W?(\.\s|\W*$))`)

// admittedCause reads the signs in d itself that it implements an interface.
func admittedCause(d *syntax.Declaration) cause {
	const mostDoc = 200
	isBlank := func(v syntax.TypedName) bool { return v.Name == "" || v.Name == "_" }
	switch doc := d.File.Excerpt(d.Doc); {
	case d.Kind != syntax.Method || !d.HasBody:
	case inheritanceOf(d).Structural && d.Public && slices.ContainsFunc(d.Parameters, isBlank):
		return certain("has a blank parameter, which only an interface would ask for")
	case claimsInterface().MatchString(doc[:min(len(doc), mostDoc)]):
		return certain("implements an interface, as its comment says")
	}
	return cause{}
}
