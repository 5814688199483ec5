package feature

import (
	"sort"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// addCallSites adds what surrounds the first few uses of the declaration.
func (b *builder) addCallSites() {
	left := 4
	for _, f := range b.scope.files {
		for _, place := range f.placesOf(b.self.Name) {
			user := enclosing(f.File, int(place))
			if b.isInside(f, user) || !refersTo(b.self.Declaration, user, f.File, int(place)) {
				continue
			}
			b.addCallSite(f.File, user, int(place))
			if left--; left == 0 {
				return
			}
		}
	}
}

// enclosing returns the innermost declaration around token i, or nil.
func enclosing(file *syntax.File, i int) *syntax.Declaration {
	after := sort.Search(len(file.Declarations), func(d int) bool { return file.Declarations[d].NameToken > i })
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

// isInside reports whether user is part of the declaration under review: an
// overload, a member, or a function that makes the class and is named for it.
func (b *builder) isInside(f *fileDigest, user *syntax.Declaration) bool {
	if user == nil {
		return false
	}
	if b.self.isOverload(f.entryOf[user]) || user.File == b.self.File && b.self.Extent.Contains(user.NameToken) {
		return true
	}
	if b.self.Kind != syntax.Class {
		return false
	}
	words := b.split(user.Name)
	return user.Container == b.self.Name || user.Kind != syntax.Class && len(words) > 0 && b.texts[words[0]] == "new"
}

func (b *builder) addCallSite(file *syntax.File, user *syntax.Declaration, place int) {
	const reach = 6
	isClass := b.self.Kind == syntax.Class
	for i := max(place-reach, 0); i < min(place+reach+1, len(file.Tokens)); i++ {
		token := file.Tokens[i]
		if token.Class != syntax.Identifier || token.Line != file.Tokens[place].Line || token.Roles&syntax.Declared != 0 ||
			file.Text(i) == b.self.Name || user != nil && file.Text(i) == user.Receiver {
			continue
		}
		words := b.split(file.Text(i))
		declares := token.Roles&(syntax.Assigned|syntax.DeclaresLocal|syntax.DeclaresField|syntax.DeclaresParameter|syntax.Key) != 0
		switch {
		case declares && (i < place && !isClass || isClass && max(i-place, place-i) <= 4):
			b.addPhrase(words, FromCallSite, 1, inCallTarget)
		case i > place && token.Roles&syntax.Argument != 0:
			b.addPhrase(words, FromCallSite, 0.3, inCallArgument)
		default:
			b.addPhrase(words, FromCode, 0.3, onCallLine)
		}
	}
	b.addTrait(usedTrait, callTrait(file.Tokens[place].Roles))
	if user != nil && user.Exempt != syntax.Constructor && (!isClass || !makes(user, b.self.Name, file.Tokens[place])) {
		b.allow(MaxPhrase/2).addPhrase(b.split(user.Name), FromCaller, 1, inCallerName)
	}
}

// makes reports whether user, which uses class at token, serves as its constructor.
func makes(user *syntax.Declaration, class string, token syntax.Token) bool {
	return user.Kind != syntax.Class && (token.Roles&syntax.Returned != 0 || lastIdentifier(user.Result) == class ||
		user.Body.Empty() || token.Start < user.File.Tokens[user.Body.Start].Start && !takes(user, class))
}

func takes(user *syntax.Declaration, class string) bool {
	for _, parameter := range user.Parameters {
		if lastIdentifier(parameter.Type) == class {
			return true
		}
	}
	return false
}

func callTrait(roles syntax.Role) string {
	switch {
	case roles&syntax.Condition != 0:
		return "in a condition"
	case roles&syntax.Thrown != 0:
		return "in a throw"
	case roles&syntax.Called == 0:
		return "as a value"
	case roles&syntax.Returned != 0:
		return "in a return"
	case roles&syntax.Argument != 0:
		return "as an argument"
	}
	return "in a statement"
}
