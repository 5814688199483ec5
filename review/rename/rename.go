// Package rename renames a declaration, its uses and its mentions in prose.
//
// It has no type checker. Each place that has the old name must be shown to mean
// the declaration, or to mean something else, by scopes, imports and written
// types; if any is left in doubt, the whole rename is refused.
package rename

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Rename is a set of edits that is ready to be printed or written.
type Rename struct {
	Old, New  string
	Changes   []Change // sorted by path
	Uses      int      // edits to code, the declaration included
	Mentions  int      // edits to prose
	LeftAlone []Place  // messages and other files that hold the old name, and cannot refer to it
}

// Change is the new content of one file.
type Change struct {
	Path, NewPath string // they differ where a file follows its class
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

func placeOf(d *syntax.Declaration, remark string) Place {
	return Place{d.File.Path, d.Line, d.Column, remark}
}

func placeAt(path, text string, offset int, remark string) Place {
	return Place{path, 1 + strings.Count(text[:offset], "\n"), 1 + len(lineBefore(text, offset)), remark}
}

func sortPlaces(places []Place) []Place {
	slices.SortStableFunc(places, func(a, b Place) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), a.Line-b.Line, a.Column-b.Column)
	})
	return slices.Compact(places)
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

// Plan works out the rename of a declaration of any kind. If it cannot be sure,
// the error is a [*RefusalError].
func Plan(ctx context.Context, project *link.Project, d *syntax.Declaration, name string) (*Rename, error) {
	plan, err := prove(ctx, project, d, name, math.MaxInt)
	if err != nil {
		return nil, err
	}
	result, err := plan.finish()
	if err == nil {
		result.Changes, err = changesOf(ctx, project, plan)
	}
	return result, err
}

// finish adds the edits to prose, and describes the rename but for its changes.
func (p *planner) finish() (*Rename, error) {
	result := &Rename{Old: p.target.Name, New: p.new, Uses: p.countEdits(), LeftAlone: sortPlaces(p.leftAlone)}
	for _, m := range p.mentions() {
		p.edit(m.path, m.offset, link.Word(p.new))
	}
	result.Mentions = p.countEdits() - result.Uses
	return result, p.err
}

// Verify fails where [Plan] would. It stops at the first doubt.
func Verify(ctx context.Context, project *link.Project, d *syntax.Declaration, name string) error {
	_, err := prove(ctx, project, d, name, 1)
	return err
}

func prove(ctx context.Context, project *link.Project, d *syntax.Declaration, name string, enoughDoubts int) (*planner, error) {
	name, err := validName(d, name)
	if err != nil {
		return nil, err
	}
	project.KeepAll()
	target, err := project.Adopt(ctx, d)
	if target == nil {
		return nil, cmp.Or(err, refuse(d.Name, placeOf(d, "the file has changed since it was read")))
	}
	language := d.File.Language
	plan := &planner{
		Resolver: link.NewResolver(ctx, project, language, mayMatter(target)), ctx: ctx, project: project, language: language, linking: language.Linking(),
		target: target, new: name, enoughDoubts: enoughDoubts, edits: map[string][]edit{}, uses: map[*syntax.File][]int{}, macros: map[string][]syntax.Macro{},
	}
	if plan.checkChosen(); len(plan.doubts) == 0 {
		plan.run()
	}
	if err := cmp.Or(plan.err, plan.Err()); err != nil {
		return nil, err
	} else if len(plan.doubts) > 0 {
		return nil, refuse(d.Name, plan.doubts...)
	}
	return plan, nil
}

// mayMatter returns a test for the files that a rename must search.
func mayMatter(d *syntax.Declaration) func(file string) bool {
	switch language := d.File.Language; {
	case d.IsReflected(), d.MayBeSetByLinker(), language.HasNamespaces(), d.IsLocal() && needsSearch(d):
		return link.AnyFile
	case language.Linking().Dynamic: // whatever another file can see is reflected
		return func(file string) bool { return file == d.File.Path }
	}
	return d.IsVisibleIn
}

// checkChosen refuses a name that its author was not free to choose.
func (p *planner) checkChosen() {
	d := p.target
	// Where callers go by position, an imposed signature leaves its parameters' names free.
	isFree := d.Exempt == "" || d.Exempt == syntax.Deprecated || d.Exempt == syntax.Ignored || d.Exempt == syntax.Borrowed && d.IsLocal() ||
		d.Kind == syntax.Parameter && !p.linking.NamedArguments && (d.Exempt == syntax.Override || d.Exempt == syntax.Protocol)
	if !isFree {
		p.doubtTarget(fmt.Sprintf("the name is not free to change (%s)", d.Exempt))
	} else if isInFunction := d.Kind == syntax.Variable && d.Parent != nil || d.Kind == syntax.Parameter && !p.linking.NamedArguments; d.File.Damaged && !isInFunction {
		p.doubts = append(p.doubts, Place{d.File.Path, d.File.Gaps[0].FirstLine, 1, "this code could not be parsed, so what follows may be misread"})
	} else if remark := d.ConventionAgainst(p.new); remark != "" {
		p.doubtTarget(remark)
	} else if p.Binding(d).Declaration != d {
		p.doubtTarget("the name is that of something in another module")
	}
}

func (p *planner) run() {
	d := p.target
	if d.IsMember() {
		p.checkOwner(d)
	}
	for _, step := range []func(){
		p.judgeAll, p.settleUnproven, p.followArguments, p.renameExampleFunctions, p.checkTraits, p.checkCollisions,
		p.checkReflection, p.checkLinker, p.checkMacros, p.checkEscape, p.checkTypeReaders,
	} {
		if p.hasEnoughDoubts() {
			return
		}
		step()
	}
	if moved := d.PathIfNamed(p.new); moved != d.File.Path && slices.Contains(p.Ending(moved), moved) {
		p.doubtText(moved, 0, "the class's file would have to replace this one")
	}
	if len(p.examples) > 0 {
		p.checkExamples(p.mentions())
	}
}

func isIdentifier(name string) bool {
	for i, r := range name {
		if r != '_' && r != '$' && !unicode.IsLetter(r) && (i == 0 || !unicode.IsDigit(r) && !unicode.IsMark(r)) {
			return false
		}
	}
	return name != ""
}

// validName returns the new name as the code will spell it.
func validName(d *syntax.Declaration, name string) (string, error) {
	language, bare := d.File.Language, name
	if d.Name != link.Word(d.Name) {
		bare, name = link.Word(name), "#"+link.Word(name)
	}
	var remark string
	switch {
	case !isIdentifier(bare), bare == "_", strings.Contains(bare, "$") && !language.Linking().DollarInNames:
		remark = fmt.Sprintf("%q is not a valid name in %s", name, language.Description().Title)
	case name == d.Name:
		remark = "it is already called " + name
	case !d.MayBeNamed(name) && language.IsReserved(name):
		remark = fmt.Sprintf("%s is a reserved word in %s", name, language.Description().Title)
	case !d.MayBeNamed(name), !d.MayBeNamed(bare):
		remark = fmt.Sprintf("this %s may not be called %s", d.Kind, name)
	default:
		return name, nil
	}
	return "", refuse(d.Name, placeOf(d, remark))
}
