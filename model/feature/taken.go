package feature

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// namespace indexes a file's names, so that trying one does not scan the file.
type namespace struct {
	declared   map[scopedName][]*syntax.Declaration // in order
	tokens     map[string][]int                     // where each stands alone, or after this
	usedInType map[memberName]bool                  // what isUsedInReach found, which a type's members share
}

type scopedName struct {
	scope syntax.Node
	name  string
}

type memberName struct {
	scopedName
	kind syntax.Kind
}

func (f *fileDigest) names() *namespace {
	if f.namespace != nil {
		return f.namespace
	}
	f.namespace = &namespace{map[scopedName][]*syntax.Declaration{}, map[string][]int{}, map[memberName]bool{}}
	for _, d := range f.Names() {
		if key := (scopedName{d.Scope(), d.Name}); isLexical(d) {
			f.namespace.declared[key] = append(f.namespace.declared[key], d)
		}
	}
	for i, token := range f.Tokens {
		isKey := token.Roles&syntax.Key != 0 && f.DeclarationOf(i) == nil
		if token.Class == syntax.Identifier && !isKey && token.Roles&(syntax.Member|syntax.OwnMember) != syntax.Member {
			f.namespace.tokens[f.Text(i)] = append(f.namespace.tokens[f.Text(i)], i)
		}
	}
	return f.namespace
}

// isLexical reports whether a bare name can refer to d.
func isLexical(d *syntax.Declaration) bool {
	return !d.IsMember() || d.File.Language.Description().ImplicitThis
}

// Taken reports whether renaming the declaration to name would collide with
// another name, hide one or be hidden by one. A local may have a field's name,
// as a constructor's parameter does, if no use changes its meaning.
func (s *Site) Taken(name string) bool {
	d := s.Declaration
	if name == d.Name {
		return false
	}
	return s.hasSibling(name) || s.isUsedInReach(name) || isLexical(d) && (s.wouldHide(name) || s.wouldBeHidden(name))
}

// competes reports whether a function, or else a value or type, may not share d's name.
func competes(d *syntax.Declaration, isCallable bool) bool {
	language := d.File.Language.Description()
	return d.Kind.IsCallable() == isCallable || !language.MethodsApart || !d.IsMember() && !language.ImplicitThis
}

// hasSibling looks in the declaration's type or package, which may span files.
func (s *Site) hasSibling(name string) bool {
	d := s.Declaration
	if d.Kind > syntax.Field {
		return false
	}
	files := s.holding(name)
	t, known := s.index.terms[name]
	key := [2]term{s.index.intern(ownerKey(d)), t}
	if known && slices.ContainsFunc(files, func(f *fileDigest) bool { return f.named[key] }) && competes(d, d.Kind != syntax.Class) {
		return true
	}
	if !d.IsMember() {
		return s.isInPackage(name)
	}
	hasRival := func(f *fileDigest) bool { return competesWith(d, f.Member(d.Container, name)) }
	hasOwner := func(f *fileDigest) bool { return f.classes[d.Container] }
	if hasRival(files[0]) {
		return true
	} else if !d.SpansPackage() || hasOwner(files[0]) || !slices.ContainsFunc(files, hasRival) {
		return false
	}
	files = s.holding(d.Container)
	owner := slices.IndexFunc(files, hasOwner)
	return owner >= 0 && hasRival(files[owner])
}

func competesWith(d, other *syntax.Declaration) bool {
	return other != nil && competes(d, other.Kind.IsCallable())
}

// isInPackage reports whether a neighbour declares name at its top, for this file to see.
func (s *Site) isInPackage(name string) bool {
	return slices.ContainsFunc(s.holding(name)[1:], func(f *fileDigest) bool {
		// Most neighbours need not be resolved.
		if f.Package != s.File.Package || f.Language != s.File.Language || !f.declares(name) {
			return false
		}
		declared := f.names().declared[scopedName{f.Root(), name}]
		return len(declared) > 0 && declared[0].SpansPackage() && competesWith(s.Declaration, declared[0])
	})
}

// isUsedInReach reports whether name stands for something else where it would
// come to mean the declaration.
func (s *Site) isUsedInReach(name string) bool {
	d := s.Declaration
	if !d.IsMember() {
		return s.findUse(name, d.Reach())
	}
	if d.Parent == nil || d.Parent.Kind != syntax.Class {
		return false // it is declared apart from its type
	}
	known, key := s.own().names().usedInType, memberName{scopedName{d.Parent.Node, name}, d.Kind}
	if _, isKnown := known[key]; !isKnown {
		known[key] = s.findUse(name, d.Parent.Extent)
	}
	return known[key]
}

func (s *Site) findUse(name string, reach syntax.Span) bool {
	d, file := s.Declaration, s.File
	tokens := s.own().names().tokens[name]
	first, _ := slices.BinarySearch(tokens, reach.Start)
	for _, i := range tokens[first:] {
		if !reach.Contains(i) {
			break
		}
		roles, other := file.Tokens[i].Roles, file.DeclarationOf(i)
		switch {
		case !competes(d, roles&syntax.Called != 0 || roles&syntax.Declared != 0 && other != nil && other.Kind.IsCallable()):
		case !d.IsMember():
			if roles&syntax.Member == 0 && (other == nil || isLexical(other)) {
				return true
			}
		case roles&syntax.OwnMember != 0:
			if other == nil { // inherited
				return true
			}
		case isLexical(d) && roles&syntax.TypeName == 0 && (other == nil || !reach.Contains(other.NameToken)):
			return true
		}
	}
	return false
}

// wouldHide reports whether name is declared in the declaration's scope or around it.
func (s *Site) wouldHide(name string) bool {
	d := s.Declaration
	if d.IsMember() {
		return false
	}
	if d.File.Language.IsBuiltin(name) || s.isInPackage(name) {
		return true
	}
	names := s.own().names()
	if tokens := names.tokens[name]; len(tokens) > 0 && s.File.Tokens[tokens[0]].Roles&syntax.Imported != 0 {
		return true
	}
	return names.encloses(d.Scope(), name, func(other *syntax.Declaration) bool {
		return !other.IsMember() && competesWith(d, other) && (other.Scope() == d.Scope() || other.Reach().Contains(d.NameToken))
	})
}

// wouldBeHidden reports whether a bare use of a member lies in reach of a local called name.
func (s *Site) wouldBeHidden(name string) bool {
	d, names := s.Declaration, s.own().names()
	return d.IsMember() && names.tokens[name] != nil && slices.ContainsFunc(d.Uses(), func(use syntax.Node) bool {
		return use.Token().Roles&syntax.Member == 0 && names.encloses(use, name, func(other *syntax.Declaration) bool {
			return d.Reach().Contains(other.NameToken) && competesWith(d, other) && other.Reach().Contains(use.Span().Start)
		})
	})
}

// encloses reports whether a scope at or around n declares name, in a way that matches.
func (x *namespace) encloses(n syntax.Node, name string, matches func(*syntax.Declaration) bool) bool {
	for ; n.Exists(); n = n.Parent() {
		if slices.ContainsFunc(x.declared[scopedName{n, name}], matches) {
			return true
		}
	}
	return false
}
