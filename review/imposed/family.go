package imposed

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// minWitnesses like declarations point to a convention, or to an interface in a library.
const minWitnesses = 2

// isTwin matches a declaration for another platform, and another part of a partial one.
func isTwin(d, other *syntax.Declaration) bool {
	return d.Container == other.Container && d.File.Package == other.File.Package &&
		(inOneFolder(d, other) && d.File.IsConditional() || d.HasModifier("partial") && other.HasModifier("partial"))
}

func (x *search) familyCause(d *syntax.Declaration, namesakes []*syntax.Declaration) cause {
	witnesses := map[placedWord]bool{}
	for _, other := range namesakes {
		switch {
		case other.Kind != d.Kind || d.Kind == syntax.Field:
		case isInterfaceMember(d):
			// Code often describes a type that it depends on with an interface.
			if inheritanceOf(d).Structural && !other.Stub && other.Exempt == "" && !derivesFrom(other, d) && haveSameTypes(d, other) && x.vouches(other) {
				return because("describes", other)
			}
		case !derivesFrom(other, d) && x.isLike(d, other) && !x.isSlipInCopy(d, other) && x.vouches(other):
			if witnesses[placedWord{other.File.Path, other.Container}] = true; len(witnesses) == minWitnesses {
				return because("is one of several like", other)
			}
		}
	}
	return cause{}
}

// isSlipInCopy reports whether other uses the field that the two are named
// after, where d has that field too and passes it over.
func (x *search) isSlipInCopy(d, other *syntax.Declaration) bool {
	name := folded(d.Name)
	return slices.ContainsFunc([]string{name, strings.TrimPrefix(name, "get"), strings.TrimPrefix(name, "set")}, func(field string) bool {
		return x.wholeOwnerOf(d).fields[field] && !usesName(d, field) && usesName(other, field)
	})
}

func folded(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.TrimPrefix(name, "#"), "_", ""))
}

func usesName(d *syntax.Declaration, name string) bool {
	for n := range d.Node.Child(syntax.BodySlot).Walk(nil) {
		if n.Is(syntax.NameNode, syntax.LabelNode) && folded(n.Text()) == name {
			return true
		}
	}
	return false
}

// isLike asks for more than a shared name and signature where those are as
// ordinary as isEmpty(): any two types may have that, and one may have it wrong.
func (x *search) isLike(d, other *syntax.Declaration) bool {
	if d.Kind == syntax.Class {
		return len(d.Supertypes) > 0 && slices.Equal(d.Supertypes, other.Supertypes)
	}
	if !haveSameTypes(d, other) || d.Kind == syntax.Function && (!d.Public || !other.Public) {
		return false
	}
	isSharedBase := func(name string) bool {
		return !d.File.Language.IsPlainBase(name) && slices.Contains(other.Supertypes, name)
	}
	isTelling := func(p syntax.TypedName) bool { return syntax.ParseType(d.File.Language, p.Type).Shape == syntax.One }
	return slices.ContainsFunc(d.Supertypes, isSharedBase) || slices.ContainsFunc(d.Parameters, isTelling) ||
		len(d.Parameters) > 1 && slices.Equal(d.Parameters, other.Parameters) || areAlike(x.wholeOwnerOf(d).methods, x.ownerOf(other).methods)
}

// areAlike reports whether two types share half of their methods, or a quarter
// if that is at least three.
func areAlike(ours, theirs map[string]bool) bool {
	if len(theirs) < len(ours) {
		ours, theirs = theirs, ours
	}
	shared := 0
	for name := range ours {
		if theirs[name] {
			shared++
		}
	}
	all := len(ours) + len(theirs) - shared
	return 2*shared >= all || shared >= 3 && 4*shared >= all
}
