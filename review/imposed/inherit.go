package imposed

import (
	"context"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

const maxAncestors = 100

// ancestry returns the names of the types that d's type derives from, and
// those among them of which no declaration has been seen.
func (x *index) ancestry(d *syntax.Declaration) (names, unseen []string) {
	if !d.IsMember() || inheritanceOf(d).AlwaysMarked {
		return nil, nil
	}
	names = slices.Sorted(maps.Keys(x.ownerOf(d).supertypes))
	for i := 0; i < len(names); i++ {
		seen := false
		for _, class := range x.byName[names[i]] {
			if class.Kind != syntax.Class || !isVisibleTo(class, d) || class.Name == d.Container && class.File.Path == d.File.Path {
				continue
			}
			seen = true
			for _, name := range class.Supertypes {
				if len(names) < maxAncestors && !slices.Contains(names, name) {
					names = append(names, name)
				}
			}
		}
		if !seen && !d.File.Language.IsPlainBase(names[i]) {
			unseen = append(unseen, names[i])
		}
	}
	return names, unseen
}

// canOverride tells an override from an overload, where there are both.
func canOverride(d, other *syntax.Declaration) bool {
	if inheritanceOf(d).ByName || inheritanceOf(d).Structural {
		return true
	}
	hides := d.HasModifier("static") && other.HasBody
	return d.Kind == other.Kind && len(d.Parameters) == len(other.Parameters) && !hides
}

func isInterfaceMember(d *syntax.Declaration) bool {
	return d.IsMember() && d.Parent != nil && (d.Parent.Form == "interface" || d.Parent.Form == "trait" || d.Parent.Form == "alias")
}

// satisfies reports whether d implements an interface's member without saying
// so. Its type must have the other methods too.
func (x *index) satisfies(d, member *syntax.Declaration) bool {
	rules := inheritanceOf(d)
	if d.Kind != syntax.Method || !rules.Structural || !isInterfaceMember(member) || isInterfaceMember(d) {
		return false
	}
	// An object may leave optional members out.
	isInObject := d.Node.Enclosing(syntax.ObjectNode, syntax.ClassNode, syntax.FunctionNode).Is(syntax.ObjectNode)
	switch shape := member.Type().Shape; {
	case member.Kind == syntax.Field:
		return isInObject && (shape == syntax.Callable || shape == syntax.One)
	case len(d.Parameters) > len(member.Parameters), !rules.ByName && !haveSameTypes(d, member):
		return false
	}
	ours, asked, missing := x.ownerOf(d), x.ownerOf(member).methods, 0
	for name := range asked {
		if !ours.methods[name] {
			missing++
		}
	}
	// A supertype may bring some of them.
	return isInObject || missing == 0 || len(ours.supertypes) > 0 && (rules.FolderIsPackage || 2*missing <= len(asked))
}

// haveSameTypes compares signatures as they would read from one package.
func haveSameTypes(a, b *syntax.Declaration) bool {
	same := func(p, q string) bool {
		return isSameType(syntax.ParseType(a.File.Language, p), syntax.ParseType(b.File.Language, q))
	}
	return slices.EqualFunc(a.Parameters, b.Parameters, func(p, q syntax.TypedName) bool { return same(p.Type, q.Type) }) &&
		(a.Result == "") == (b.Result == "") && same(a.Result, b.Result)
}

// isSameType lets an unknown type, such as a type parameter, stand for any.
func isSameType(a, b syntax.Type) bool {
	return a.Shape == syntax.Unknown || b.Shape == syntax.Unknown || a.Shape == b.Shape && a.Name == b.Name && isSameType(a.ElementType(), b.ElementType())
}

// libraryCause weighs the signs that a base which is not in the repository has d too.
func (x *index) libraryCause(ctx context.Context, d *syntax.Declaration, unseen []string) cause {
	rules := inheritanceOf(d)
	if len(unseen) == 0 || !rules.ByName && (!d.Public || d.HasModifier("static", "const")) {
		return cause{}
	}
	possible := cause{Result: Result{Reason: "may be a member of " + unseen[0] + ", which is not in the repository", Possibly: true}}
	if d.Kind != syntax.Method {
		return possible
	}
	for _, other := range x.namesakes(d) {
		if other.Kind != d.Kind || len(other.Parameters) != len(d.Parameters) || derivesFrom(other, d) || x.isSlipInCopy(d, other) {
			continue
		}
		theirs, _ := x.ancestry(other)
		i := slices.IndexFunc(unseen, func(name string) bool { return slices.Contains(theirs, name) })
		if i >= 0 && (other.Exempt == syntax.Override || !rules.UsuallyMarked && x.vouches(ctx, other)) {
			return certain(because("is a method of "+unseen[i]+", like", other).Reason)
		}
	}
	switch stub := slices.IndexFunc(unseen, d.File.Language.IsServiceBase); {
	case rules.UsuallyMarked:
	case stub >= 0 && d.Public && len(d.Parameters) > 0:
		return certain("is a method of the service that " + unseen[stub] + " stands for")
	case hasForeignStyle(d):
		return certain("is written in another language's style, so " + unseen[0] + " must ask for it")
	case ignoresParameter(d):
		return certain("has parameters that it does not use, so " + unseen[0] + " must ask for them")
	}
	return possible
}

func derivesFrom(other, d *syntax.Declaration) bool {
	return slices.Contains(other.Supertypes, d.Container)
}

// hasForeignStyle matches the names that bindings take over from other languages.
func hasForeignStyle(d *syntax.Declaration) bool {
	return d.File.Language.Description().Styles(d)[0] == syntax.SnakeCase && strings.ContainsFunc(d.Name, unicode.IsUpper) &&
		!strings.Contains(strings.Trim(d.Name, "_"), "_")
}

// ignoresParameter reports whether a real body leaves a parameter unused. A
// lone parameter does not count, since that may be the very mistake.
func ignoresParameter(d *syntax.Declaration) bool {
	return !d.Stub && len(d.Parameters) > 1 && slices.ContainsFunc(d.Values(), func(v *syntax.Declaration) bool {
		return v.Kind == syntax.Parameter && v.Form == "" && len(v.Uses()) == 0
	})
}
