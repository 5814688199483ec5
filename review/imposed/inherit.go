package imposed

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

const maxAncestors = 100

// ancestry is the types that one derives from.
type ancestry struct {
	names  []string // of them all
	types  []*syntax.Declaration
	unseen []string // the names of those that the repository does not declare
}

func (x *search) ancestryOf(d *syntax.Declaration, o *owner) (a ancestry) {
	if !d.IsMember() || inheritanceOf(d).AlwaysMarked {
		return a
	}
	add := func(heir *syntax.Declaration, name string) {
		if len(a.names) == maxAncestors || slices.Contains(a.names, name) {
			return
		}
		types := slices.DeleteFunc(slices.Clone(x.basesOf(heir, name)), func(class *syntax.Declaration) bool { return !isVisibleTo(class, d) })
		if a.names, a.types = append(a.names, name), append(a.types, types...); len(types) == 0 && !d.File.Language.IsPlainBase(name) {
			a.unseen = append(a.unseen, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(o.supertypes)) {
		add(o.supertypes[name], name)
	}
	for i := 0; i < len(a.types); i++ {
		for _, name := range a.types[i].Supertypes {
			add(a.types[i], name)
		}
	}
	return a
}

type namedBase struct {
	heir *syntax.Declaration
	name string
}

func (x *search) basesOf(heir *syntax.Declaration, name string) []*syntax.Declaration {
	key := namedBase{heir, name}
	if _, known := x.bases[key]; !known {
		x.bases[key] = x.LikelyBases(heir, name)
	}
	return x.bases[key]
}

// has reports whether one of the types declares a member.
func (a *ancestry) has(member *syntax.Declaration) bool {
	return slices.Contains(a.unseen, member.Container) || slices.ContainsFunc(a.types, func(class *syntax.Declaration) bool {
		return class.Name == member.Container && (class.File == member.File || isSpread(member))
	})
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
func (x *search) satisfies(d, member *syntax.Declaration) bool {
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
	// A supertype may bring some of them.
	asked, mayLack := x.ownerOf(member).methods, 0
	if inherits := len(x.wholeOwnerOf(d).supertypes) > 0; isInObject || inherits && rules.FolderIsPackage {
		return true
	} else if inherits {
		mayLack = len(asked) / 2
	}
	key := [2]*owner{x.wholeOwnerOf(d), x.ownerOf(member)}
	if _, known := x.hasEnough[key]; !known {
		for name := range asked {
			if mayLack >= 0 && !x.hasMethod(d, name) {
				mayLack--
			}
		}
		x.hasEnough[key] = mayLack >= 0
	}
	return x.hasEnough[key]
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
func (x *search) libraryCause(d *syntax.Declaration, namesakes []*syntax.Declaration, unseen []string) cause {
	rules := inheritanceOf(d)
	if len(unseen) == 0 || !rules.ByName && (!d.Public || d.HasModifier("static", "const")) {
		return cause{}
	}
	possible := cause{Result: Result{Reason: "may be a member of " + unseen[0] + ", which is not in the repository", Possibly: true}}
	if d.Kind != syntax.Method {
		return possible
	}
	for _, other := range namesakes {
		if other.Kind != d.Kind || len(other.Parameters) != len(d.Parameters) || derivesFrom(other, d) || x.isSlipInCopy(d, other) {
			continue
		}
		theirs := x.ancestryOf(other, x.ownerOf(other)).names
		i := slices.IndexFunc(unseen, func(name string) bool { return slices.Contains(theirs, name) })
		if i >= 0 && (other.Exempt == syntax.Override || !rules.UsuallyMarked && x.vouches(other)) {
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
