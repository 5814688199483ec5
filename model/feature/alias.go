package feature

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// mask hides a value's name and, for a field, the names that repeat it: its
// aliases, which are its accessors and the parameters that fill it.
type mask struct {
	self *syntax.Declaration

	// Set by findAliases.
	aliases []*syntax.Declaration
	stem    string
}

var accessorVerbs = meaning.Set("accessor-verb")

// stemOf is equal for userName, _user_name, m_userName and getUserName.
func stemOf(name string) string {
	words := subtoken.Split(name)
	if len(words) > 1 && (len(words[0]) == 1 || accessorVerbs.Has(words[0])) {
		words = words[1:]
	}
	return strings.Join(words, "")
}

// findAliases goes by what the code does with a field. Those that only their
// spelling gives away are left to isAlias.
func (m *mask) findAliases(uses []syntax.Node) {
	const shortBody = 24
	m.stem = stemOf(m.self.Name)
	m.addFiller(m.self.Initialiser)
	for _, use := range uses {
		isSet := m.addFiller(givenValue(use))
		user := enclosing(use.File(), use.Span().Start)
		if user == nil || user.Kind != syntax.Method || user.Exempt == syntax.Constructor || user.Body.End-user.Body.Start > shortBody {
			continue
		}
		if isSet || slices.ContainsFunc(user.Results(), func(result syntax.Node) bool { return headOf(result) == operand(use) }) {
			m.aliases = append(m.aliases, user)
		}
	}
}

// addFiller hides the parameter that a value is made of, as in check(name), if there is just one.
func (m *mask) addFiller(value syntax.Node) bool {
	var filler *syntax.Declaration
	left := maxValueSpan
	for n := range value.Walk(func(n syntax.Node) bool { return n.Is(syntax.FunctionNode) }) {
		if left--; left == 0 {
			break
		}
		d := n.Declaration()
		if !n.Is(syntax.NameNode) || d == nil || d.Kind != syntax.Parameter || d.Form == syntax.ReceiverForm {
			continue
		}
		if n.Parent().Object() == n && stemOf(d.Name) != m.stem {
			continue // one of its members fills the field
		}
		if filler != nil && filler != d {
			return false
		}
		filler = d
	}
	if filler != nil && !slices.Contains(m.aliases, filler) {
		m.aliases = append(m.aliases, filler)
	}
	return filler != nil
}

// isAlias also holds for the value itself.
func (m *mask) isAlias(d *syntax.Declaration) bool {
	if d == m.self || slices.Contains(m.aliases, d) {
		return true
	}
	if m.stem == "" || d.Kind == syntax.Class || d.Kind == syntax.Variable || !m.self.IsMember() {
		return false
	}
	member := d
	if d.Kind == syntax.Parameter && d.Parent != nil {
		member = d.Parent
	}
	isInType := member.Container == m.self.Container || member.Kind == syntax.Function && member.Type().Name == m.self.Container
	return isInType && stemOf(d.Name) == m.stem
}

// hides reports whether an identifier would give the name away.
func (m *mask) hides(file *syntax.File, i int) bool {
	if d := file.DeclarationOf(i); d != nil {
		return m.isAlias(d)
	}
	// The file does not say what it refers to, so its spelling decides.
	roles, text := file.Tokens[i].Roles, file.Text(i)
	switch {
	case roles&(syntax.TypeName|syntax.Constructed) != 0:
		return false
	case m.self.Kind != syntax.Field && text == m.self.Name && roles&syntax.Key != 0:
		function := m.self.Parent
		return function != nil && file.NodeAt(i).Enclosing(syntax.CallNode, syntax.NewNode).Name() == calledAs(function)
	case m.self.Kind != syntax.Field:
		return text == m.self.Name && roles&(syntax.Member|syntax.Called) == 0
	case text != m.self.Name && (m.stem == "" || !m.self.IsMember() || stemOf(text) != m.stem):
		return false
	case roles&(syntax.Member|syntax.Key) == 0, roles&syntax.OwnMember != 0:
		return true
	}
	name := file.NodeAt(i)
	return reachesField(m.self, name) || name.Reference().Parent().IsComparison() // self.size == other.size
}

// isMention reports whether a word of a doc comment names the value or an alias.
func (m *mask) isMention(text string) bool {
	return text == m.self.Name || slices.ContainsFunc(m.aliases, func(d *syntax.Declaration) bool { return d.Name == text }) ||
		m.stem != "" && len(subtoken.Split(text)) > 1 && stemOf(text) == m.stem
}

// label returns what an expression is called, or "" if that is hidden.
func (m *mask) label(n syntax.Node) string {
	for n.Is(syntax.UnaryNode, syntax.CastNode, syntax.PairNode) {
		n = n.Last()
	}
	label := n.Label()
	if !label.Exists() || label.IsInstance() || m.hides(label.File(), label.Span().Start) {
		return ""
	}
	return label.Text()
}

// reachesField reports whether a name that its own file does not resolve
// surely lies in the field's type or package.
func reachesField(field *syntax.Declaration, name syntax.Node) bool {
	file, roles := name.File(), name.Token().Roles
	switch {
	case !field.IsMember():
		return roles&(syntax.Member|syntax.Key) == 0 && field.SpansPackage() && file.Package == field.File.Package
	case roles&syntax.Key != 0:
		made := name.Parent().Enclosing(syntax.CallNode, syntax.NewNode, syntax.ObjectNode, syntax.MapNode, syntax.FunctionNode)
		return made.Name() == field.Container || made.Is(syntax.NewNode) && made.Type().Name == field.Container
	case roles&syntax.OwnMember != 0:
		user := enclosing(file, name.Span().Start)
		return user != nil && (user.Container == field.Container || slices.Contains(user.Supertypes, field.Container))
	}
	object := name.Parent().Object()
	return object.Exists() && (object.Name() == field.Container || object.Type().Name == field.Container)
}

// otherUses returns the uses of a field that its own file does not resolve.
func (s *Scope) otherUses(field *syntax.Declaration) (uses []syntax.Node) {
	for _, f := range s.files {
		for _, place := range f.placesOf(field.Name) {
			isCall := f.Tokens[place].Roles&syntax.Called != 0 && field.File.Language.Description().MethodsApart
			if name := f.NodeAt(int(place)); !isCall && f.DeclarationOf(int(place)) == nil && reachesField(field, name) {
				if uses = append(uses, name); len(uses) == maxUses {
					return uses
				}
			}
		}
	}
	return uses
}
