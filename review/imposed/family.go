package imposed

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// A family of like declarations points to a convention or to an interface in a
// library. Members that are under suspicion themselves are weaker witnesses.
const (
	minWitnesses = 2
	minRelatives = 3
)

// vouches reports whether other is a sign that its name was accepted before.
func (x *index) vouches(other *syntax.Declaration) bool {
	return !x.suspects[other] && other.File.Exempt == ""
}

// isTwin matches a Go declaration under another build constraint, and another
// part of a C# partial type.
func isTwin(d, other *syntax.Declaration) bool {
	if d.Container != other.Container || d.File.Package != other.File.Package {
		return false
	}
	return d.File.Language == syntax.Go && inOneFolder(d, other) && isConstrained(d.File) || d.HasModifier("partial") && other.HasModifier("partial")
}

func isConstrained(f *syntax.File) bool {
	return strings.Contains(f.Source, "//go:build ") || strings.Contains(path.Base(f.Path), "_") && !f.Test
}

// isDescribedBy reports whether d only gives the types of other, as a
// declaration in a .d.ts or .pyi file does.
func isDescribedBy(other, d *syntax.Declaration) bool {
	isTypeFile := func(f *syntax.File) bool {
		return strings.HasSuffix(f.Path, ".d.ts") || strings.HasSuffix(f.Path, ".pyi")
	}
	return isTypeFile(d.File) && !isTypeFile(other.File) && d.Container == other.Container
}

func (x *index) familyReason(d *syntax.Declaration) string {
	if isObjectMember(d) {
		for _, holder := range x.holders[d.Name] {
			if (holder.Form == "interface" || holder.Form == "alias") && isVisibleTo(holder, d) && holdsFunction(holder, d.Name) {
				return "is a member of " + describe(holder)
			}
		}
	}
	relatives, witnesses := map[owner]bool{}, map[owner]bool{}
	var first *syntax.Declaration
	for _, other := range x.namesakes(d) {
		if isInterfaceMember(d) {
			// Go code often describes a type that it depends on with an interface.
			if d.File.Language == syntax.Go && !other.Stub && x.vouches(other) && other.Exempt == "" && sameTypes(d, other) {
				return "describes " + describe(other)
			}
			continue
		}
		if derivesFrom(other, d) || !x.isLike(d, other) || x.belies(other, d) {
			continue
		}
		relatives[owner{other.File, other.Container}] = true
		if x.vouches(other) {
			witnesses[owner{other.File, other.Container}] = true
		}
		if first == nil {
			first = other
		}
	}
	if len(witnesses) >= minWitnesses || len(relatives) >= minRelatives {
		return "is one of several like " + describe(first)
	}
	return ""
}

// belies reports whether other uses the field that the two are named after,
// where d has that field too and passes it over. Then d is a slip in a copy.
func (x *index) belies(other, d *syntax.Declaration) bool {
	for _, class := range x.byName[d.Container] {
		if !inOneFolder(class, d) {
			continue
		}
		for _, field := range class.Fields {
			switch word := folded(field.Name); folded(d.Name) {
			case word, "get" + word, "set" + word:
				return !usesWord(d, word) && usesWord(other, word)
			}
		}
	}
	return false
}

func folded(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.TrimPrefix(name, "#"), "_", ""))
}

func usesWord(d *syntax.Declaration, word string) bool {
	for i := d.Body.Start; i < d.Body.End; i++ {
		if folded(d.File.Text(i)) == word {
			return true
		}
	}
	return false
}

// holdsFunction reports whether a field's type may be that of a function.
func holdsFunction(class *syntax.Declaration, field string) bool {
	return slices.ContainsFunc(class.Fields, func(v syntax.TypedName) bool {
		return v.Name == field && (strings.Contains(v.Type, "=>") || strings.ContainsFunc(v.Type, unicode.IsUpper) && !strings.Contains(v.Type, "[]"))
	})
}

// isLike asks for more than a shared name and signature where those are as
// ordinary as isEmpty(): any two types may have that, and one may have it wrong.
func (x *index) isLike(d, other *syntax.Declaration) bool {
	if d.Kind == syntax.Class {
		return len(d.Supertypes) > 0 && slices.Equal(d.Supertypes, other.Supertypes)
	}
	if !sameTypes(d, other) || d.Kind == syntax.Function && (!d.Public || !other.Public) {
		return false
	}
	return slices.ContainsFunc(d.Supertypes, func(name string) bool { return !isMarker(name) && slices.Contains(other.Supertypes, name) }) ||
		hasTellingParameters(d, other) || x.haveLikeMembers(d, other)
}

func hasTellingParameters(d, other *syntax.Declaration) bool {
	if len(d.Parameters) > 1 && slices.Equal(d.Parameters, other.Parameters) {
		return true
	}
	return slices.ContainsFunc(d.Parameters, func(p syntax.TypedName) bool {
		return strings.ContainsFunc(p.Type, unicode.IsUpper) && p.Type != "String" && p.Type != "Object" && len(bareType(p.Type)) > 2
	})
}

// haveLikeMembers reports whether the owners of two declarations share half of
// their members, or a quarter if that is at least three.
func (x *index) haveLikeMembers(d, other *syntax.Declaration) bool {
	ours, theirs := x.members[owner{d.File, d.Container}], x.members[owner{other.File, other.Container}]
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
