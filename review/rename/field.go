package rename

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

func (p *planner) nameDenotes(s *source, i int, want shape, hops int) bool {
	if !s.has(i, syntax.Member) {
		if variables := s.variables(i); len(variables) > 0 {
			return p.allDenote(s, s.withAssignments(variables, i), want, hops)
		}
	}
	if p.isOurType(s, i) && (startsUpper(s.Text(i)) || s.Language == syntax.Go || !s.has(i, syntax.Member)) {
		return want == value
	}
	found := false
	for _, other := range p.sources {
		fields := p.fieldsLike(other, s, i)
		if len(fields) > 0 && !p.allDenote(other, fields, want, hops) {
			return false
		}
		found = found || len(fields) > 0
	}
	return found
}

// withAssignments adds, where variables have no fixed type, the later
// assignments to the variable at token i.
func (s *source) withAssignments(variables []int, i int) []int {
	if s.Language != syntax.JavaScript {
		return variables
	}
	for _, k := range s.names[s.Text(i)] {
		if s.has(k, syntax.Assigned) && !s.has(k, syntax.Member) && s.is(s.after(k), "=") && s.region(variables[0]).Contains(k) {
			variables = append(variables, k)
		}
	}
	return variables
}

// fieldsLike returns the tokens in s that declare a field, property or global
// which the name at token i of user may mean.
func (p *planner) fieldsLike(s, user *source, i int) []int {
	name, isMember := user.Text(i), user.has(i, syntax.Member)
	isImplicit := user.Language == syntax.Java || user.Language == syntax.CSharp
	// A file that declares the name means its own, unless it picks it from another object.
	if own := user.has(i, syntax.OwnMember) || !isMember; own && s != user && slices.ContainsFunc(user.holders(name), user.declaresField) {
		return nil
	}
	var fields []int
	for _, k := range s.holders(name) {
		isGlobal := s.declaresGlobal(k)
		switch {
		case isGlobal && (!isMember || s.Language == syntax.Go && user.isPackage(user.qualifier(i))):
			fields = append(fields, k)
		case !isGlobal && (isMember || isImplicit):
			if !user.has(i, syntax.OwnMember) || s.ownType(k) == user.ownType(i) {
				fields = append(fields, k)
			}
		}
	}
	return fields
}

// holders returns the tokens that declare a field or a global of a name.
func (s *source) holders(name string) []int {
	if _, known := s.fields[name]; !known {
		s.fields[name] = slices.DeleteFunc(slices.Clone(s.names[name]), func(i int) bool { return !s.declaresField(i) && !s.declaresGlobal(i) })
	}
	return s.fields[name]
}

func (s *source) declaresGlobal(i int) bool {
	return s.has(i, syntax.DeclaresLocal) && s.enclosing(i) == nil && s.moduleOf(i) == "" && s.region(i).Empty()
}

func (s *source) declaresField(i int) bool {
	switch {
	case s.has(i, syntax.DeclaresField):
		return true
	case s.has(i, syntax.Declared):
		return s.declaredAt(i).Form == "getter"
	case s.has(i, syntax.DeclaresParameter):
		d := s.enclosing(i)
		return d != nil && d.Kind == syntax.Class || s.is(s.before(i), "private", "public", "protected", "readonly")
	}
	return (s.Language == syntax.Python || s.Language == syntax.JavaScript) && s.has(i, syntax.OwnMember) && s.is(s.after(i), "=", ":") && s.has(i, syntax.Assigned)
}
