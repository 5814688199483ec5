package feature

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// RefersToItself reports whether token i, in or near d, is d's own name: the
// declaration, an overload or a recursive use. A field, a variable or another
// object's method that is spelled the same is not, since a rename leaves it.
func RefersToItself(d *syntax.Declaration, i int) bool {
	token := d.File.Tokens[i]
	if token.Class != syntax.Identifier || d.File.Text(i) != d.Name {
		return false
	}
	if d.Kind == syntax.Class || token.Roles&syntax.Declared != 0 {
		return true
	}
	if !mayNameFunction(d, d.File, i) {
		return false
	}
	if token.Roles&syntax.Member != 0 && d.Kind == syntax.Method && isRecursiveType(d) {
		return true // as in n.left.height()
	}
	return refersTo(d, d, d.File, i)
}

// refersTo reports whether token i of file, which is spelled like d and lies
// in user (nil at the top level), surely means d. Guessing would look up
// other people's code by the name under review.
func refersTo(d, user *syntax.Declaration, file *syntax.File, i int) bool {
	roles := file.Tokens[i].Roles
	if roles&(syntax.Declared|syntax.Imported) != 0 {
		return false
	}
	if d.Kind == syntax.Class {
		return roles&(syntax.DeclaresParameter|syntax.DeclaresLocal|syntax.DeclaresField|syntax.Key) == 0
	}
	if !mayNameFunction(d, file, i) {
		return false
	}
	inOwner := user != nil && (user.Container == d.Container || user.Parent != nil && user.Parent.Container == d.Container)
	switch {
	case roles&syntax.OwnMember != 0:
		return d.Kind == syntax.Method && inOwner
	case roles&syntax.Member != 0:
		return i >= 2 && isInstanceOf(d.Container, user, file.Text(i-2))
	case roles&syntax.Called == 0 && user != nil && hasVariable(user, d.Name):
		return false
	case file.Language.Description().ImplicitThis:
		return inOwner || d.Kind == syntax.Function
	}
	return d.Kind == syntax.Function
}

func mayNameFunction(d *syntax.Declaration, file *syntax.File, i int) bool {
	roles := file.Tokens[i].Roles
	if roles&(syntax.DeclaresParameter|syntax.DeclaresLocal|syntax.DeclaresField|syntax.Key) != 0 {
		return false
	}
	return roles&syntax.Called != 0 || !FieldsAreApart(d) || isPathEnd(file, i)
}

// isPathEnd reports whether token i is the f of Type::f, which is never a field.
func isPathEnd(file *syntax.File, i int) bool {
	return file.Tokens[i].Roles&(syntax.Member|syntax.TypeName) == syntax.Member && i > 0 && file.Text(i-1) == "::"
}

// FieldsAreApart reports whether a field may share its name with method d.
func FieldsAreApart(d *syntax.Declaration) bool {
	return d.Kind == syntax.Method && d.File.Language.Description().MethodsApart
}

// isInstanceOf reports whether qualifier, as written in user, is the type
// container or, by its declared type or its spelling, a value of it.
func isInstanceOf(container string, user *syntax.Declaration, qualifier string) bool {
	if container == "" {
		return false
	}
	if qualifier == container || qualifier != "" && subtoken.Title(qualifier) == container {
		return true
	}
	if user == nil {
		return false
	}
	if qualifier == "Self" || qualifier == "cls" || qualifier == user.Receiver {
		return user.Container == container
	}
	isInstance := func(v syntax.TypedName) bool { return v.Name == qualifier && lastIdentifier(v.Type) == container }
	return slices.ContainsFunc(user.Parameters, isInstance) || slices.ContainsFunc(ownerFields(user), isInstance)
}

func isRecursiveType(method *syntax.Declaration) bool {
	return slices.ContainsFunc(ownerFields(method), func(field syntax.TypedName) bool {
		for identifier := range subtoken.Identifiers(field.Type) {
			if identifier == method.Container {
				return true
			}
		}
		return false
	})
}

// ownerFields returns the fields of a method's type, if its file declares the
// type close enough to find quickly.
func ownerFields(method *syntax.Declaration) []syntax.TypedName {
	const reach = 200
	owner := method.Parent
	if owner == nil || owner.Kind != syntax.Class {
		nearby := method.File.Declarations[:min(len(method.File.Declarations), reach)]
		at := slices.IndexFunc(nearby, func(d *syntax.Declaration) bool { return d.Kind == syntax.Class && d.Name == method.Container })
		if at < 0 {
			return nil
		}
		owner = nearby[at]
	}
	return owner.Fields[:min(len(owner.Fields), reach)]
}

func hasVariable(d *syntax.Declaration, name string) bool {
	for i := d.Extent.Start; i < min(d.Extent.End, d.Extent.Start+maxTokens); i++ {
		if d.File.Tokens[i].Roles&(syntax.DeclaresParameter|syntax.DeclaresLocal) != 0 && d.File.Text(i) == name {
			return true
		}
	}
	return false
}

func lastIdentifier(text string) (last string) {
	for last = range subtoken.Identifiers(text) {
		continue
	}
	return last
}

// maxTokens bounds what is read of one declaration, so that nesting stays linear.
const maxTokens = 600
