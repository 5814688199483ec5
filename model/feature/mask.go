package feature

import (
	"path"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// RefersToItself reports whether token i, in or near a function or class, is
// its own name: the declaration, an overload or a recursive use. A field, a variable
// or another object's method that is spelled the same is not, since a rename leaves it.
func RefersToItself(d *syntax.Declaration, i int) bool {
	token := d.File.Tokens[i]
	if token.Class != syntax.Identifier || d.File.Text(i) != d.Name {
		return false
	}
	isOnRelative := token.Roles&syntax.Member != 0 && d.File.KindsAt(i).Has(d.Kind) && isRecursive(d.Owner()) // children[0].height()
	return d.Kind == syntax.Class || token.Roles&syntax.Declared != 0 || isOnRelative || refersTo(d, d.File, i, nil)
}

// isRecursive reports whether a type, which may be nil, holds others of its own.
func isRecursive(class *syntax.Declaration) bool {
	return class != nil && slices.ContainsFunc(class.Values()[:min(len(class.Values()), maxFields)], func(field *syntax.Declaration) bool {
		return field.Type().Name == class.Name || field.Type().ElementType().Name == class.Name
	})
}

// refersTo reports whether token i of a file, which is spelled like a function, class
// or field, means it. Where the file does not resolve it, what it is selected from must
// lead to d: its spelling alone would look up other people's code by the name under review.
// The scope may be nil.
func refersTo(d *syntax.Declaration, file *syntax.File, i int, scope *Scope) bool {
	roles := file.Tokens[i].Roles
	if known := file.DeclarationOf(i); known != nil && known.Exempt != syntax.Borrowed {
		return known.NameToken != i && known.Kind == d.Kind && ownerKey(known) == ownerKey(d)
	}
	switch user := enclosing(file, i); {
	case roles&syntax.Imported != 0:
		return false
	case roles&syntax.Key != 0 && d.Kind == syntax.Field && d.IsMember():
		made := file.NodeAt(i).Parent().Enclosing(syntax.CallNode, syntax.NewNode, syntax.ObjectNode, syntax.MapNode, syntax.FunctionNode)
		return made.Name() == d.Container || made.Is(syntax.NewNode) && made.Type().Name == d.Container
	case file.IsKey(i), !file.KindsAt(i).Has(d.Kind):
		return false
	case d.Kind == syntax.Class:
		return true
	case roles&syntax.OwnMember != 0:
		return user == d || d.IsMember() && inherits(user, d.Container)
	case roles&syntax.Member != 0:
		return leadsTo(file.Qualifier(i), d, user, scope)
	case d.IsMember():
		return file.Language.Description().ImplicitThis && inherits(user, d.Container)
	}
	return d.Kind == syntax.Function || d.SpansPackage() && file.Package == d.File.Package ||
		slices.ContainsFunc(file.Imports[:min(len(file.Imports), maxFields)], func(i syntax.Import) bool { return i.Name == d.Name })
}

// inherits reports whether user, which may be nil, lies in a type or in a subtype of it.
func inherits(user *syntax.Declaration, class string) bool {
	for depth := 0; user != nil && depth < 3; user, depth = user.Parent, depth+1 {
		if user.Container == class || slices.Contains(user.Supertypes, class) {
			return true
		}
	}
	return false
}

// leadsTo reports whether the x of x.f is d's type or module, or a value of that type.
func leadsTo(object syntax.Node, d, user *syntax.Declaration, scope *Scope) bool {
	name := object.Name()
	switch {
	case !d.IsMember():
		return name != "" && name == fileStem(d.File) && object.Declaration() == nil
	case object.IsInstance():
		return inherits(user, d.Container)
	case name == d.Container || object.Type().Name == d.Container:
		return true
	case name == "" || object.Type().Shape != syntax.Unknown:
		return false
	}
	// Without types, a pool is taken for a ConnectionPool.
	return lastWord(name) == lastWord(d.Container) ||
		scope != nil && slices.ContainsFunc(scope.files, func(f *fileDigest) bool { return f.gives(name, d.Container) })
}

func lastWord(name string) string {
	words := append([]string{""}, subtoken.Split(name)...)
	return words[len(words)-1]
}

func fileStem(file *syntax.File) string {
	stem, _, _ := strings.Cut(path.Base(file.Path), ".")
	return stem
}

// usesOf returns the first uses of a function, class or field in the scope that keep accepts.
func (s *Scope) usesOf(d *syntax.Declaration, limit int, keep func(syntax.Node) bool) (uses []syntax.Node) {
	for _, f := range s.files {
		for _, place := range f.placesOf(d.Name) {
			if use := f.NodeAt(int(place)); refersTo(d, f.File, int(place), s) && keep(use) {
				if uses = append(uses, use); len(uses) == limit {
					return uses
				}
			}
		}
	}
	return uses
}

// enclosing returns the innermost function or type around token i, or nil.
func enclosing(file *syntax.File, i int) *syntax.Declaration {
	after, _ := slices.BinarySearchFunc(file.Declarations, i+1, byNameToken)
	if after < len(file.Declarations) && file.Declarations[after].Extent.Contains(i) {
		return file.Declarations[after] // a receiver or a result type stands before the name
	}
	if after == 0 {
		return nil
	}
	d := file.Declarations[after-1]
	for d != nil && !d.Extent.Contains(i) {
		d = d.Parent
	}
	return d
}

func byNameToken(d *syntax.Declaration, token int) int { return d.NameToken - token }
