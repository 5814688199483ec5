package feature

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// mask hides a name and, for a field, the names that repeat it: its
// aliases, which are its accessors and the parameters that fill it.
type mask struct {
	self  *syntax.Declaration
	scope *Scope // nil to read only the facts by which values are compared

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
	d := file.DeclarationOf(i)
	if !m.self.Kind.IsValue() {
		return m.hidesFunctionOrClass(file, i, d)
	} else if d != nil {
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
	case roles&syntax.Member != 0 && leadsTo(file.Qualifier(i), m.self, enclosing(file, i), m.scope):
		return true // an accessor too
	}
	return refersTo(m.self, file, i, m.scope) || file.NodeAt(i).Reference().Parent().IsComparison() // self.size == other.size
}

// hidesFunctionOrClass is hides for a name that is not a value's. known is what the token refers to, or nil.
func (m *mask) hidesFunctionOrClass(file *syntax.File, i int, known *syntax.Declaration) bool {
	switch {
	case file.Tokens[i].Roles&syntax.Declared != 0, known != nil && known.Form == syntax.ReceiverForm:
		return true
	case file == m.self.File && m.self.Extent.Contains(i):
		return RefersToItself(m.self, i)
	}
	return file.Text(i) == m.self.Name && (known == nil || !known.Kind.IsValue())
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
