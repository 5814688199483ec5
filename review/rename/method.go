package rename

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// findFamily returns the names of the types that have the target as a method.
func (p *planner) findFamily() map[string]bool {
	family := map[string]bool{p.target.Container: true}
	if open := p.target.NameToken + 1; p.language() == syntax.CSharp && p.home.is(open+1, "this") {
		family[p.home.text(p.home.skipTypeArguments(p.home.before(p.home.firstParameter(open))))] = true // an extension method
	}
	for grown := p.target.Kind == syntax.Method && p.language() != syntax.Rust; grown; {
		grown = false
		for _, s := range p.sources {
			for _, d := range s.Declarations {
				if d.Kind == syntax.Class && !family[d.Name] && slices.ContainsFunc(d.Supertypes, func(name string) bool { return family[name] }) {
					family[d.Name], grown = true, true
				}
			}
		}
	}
	return family
}

func (s *source) firstParameter(i int) int {
	for s.exists(i) && !s.has(i, syntax.DeclaresParameter) {
		i++
	}
	return i
}

// members returns the methods of the target's family, and its types themselves.
func (p *planner) members() []*syntax.Declaration {
	var members []*syntax.Declaration
	for _, s := range p.sources {
		for _, d := range s.Declarations {
			if d.Kind == syntax.Method && p.family[d.Container] || d.Kind == syntax.Class && p.family[d.Name] {
				members = append(members, d)
			}
		}
	}
	return members
}

// judgeMethodUse judges a token when the target is a method.
func (p *planner) judgeMethodUse(s *source, i int) verdict {
	switch {
	case s.Language == syntax.Go && !p.target.Public && !p.inPackage(s):
		return theirs
	case s.has(i, syntax.Declared):
		if s.declaredAt(i).Kind == syntax.Method {
			return twice
		}
		return theirs
	case s.has(i, syntax.Member):
		return p.judgeSelection(s, i)
	}
	switch s.Language {
	case syntax.Java, syntax.CSharp:
		return p.judgeBareMethod(s, i)
	case syntax.Go:
		if s.is(s.after(i), "(") && s.is(s.before(s.partner(i)), "interface") {
			return "an interface asks for a method of this name"
		}
	case syntax.Python:
		return p.judgeInClassBody(s, i)
	case syntax.JavaScript, syntax.TypeScript:
		if s.has(i, syntax.DeclaresField) {
			return twice
		}
		if opener := s.partner(i); s.has(i, syntax.Key) && (s.has(i, variable) || s.is(s.after(s.partner(opener)), "=")) || s.has(i, syntax.Imported) {
			return foreign // taken out of some object
		}
	case syntax.Rust:
		if s.is(s.before(i), "fn") {
			return twice // by a macro
		}
	default:
	}
	return theirs
}

// judgeSelection judges the f of x.f.
func (p *planner) judgeSelection(s *source, i int) verdict {
	q, isCalled := s.qualifier(i), s.has(i, syntax.Called)
	switch {
	case s.Language == syntax.Java && s.has(i, syntax.Imported):
		return oursIf(s.text(q) == p.target.Container)
	case s.Language == syntax.Java && !isCalled && s.is(s.before(i), "."):
		return theirs // fields and methods have names of their own
	case s.Language == syntax.Rust && !isCalled && (s.is(s.before(i), ".") || s.has(i, syntax.Imported)):
		return theirs
	case strings.HasPrefix(p.target.Name, "#"), p.denotes(s, q, value, 0):
		return ours
	case s.Language == syntax.Go && s.isPackage(q), s.has(i, syntax.TypeName) && !isCalled && s.Language != syntax.Python:
		return theirs
	case s.Language == syntax.Go && !p.target.Public && !p.isFieldName:
		return ours // nothing outside the package can have the name
	case s.Language == syntax.Python && strings.HasPrefix(p.target.Name, "_") && isCalled && !p.isFieldName:
		return ours // nobody calls a library's private methods
	}
	return foreign
}

// findField reports whether x.name may also select a field.
func (p *planner) findField() bool {
	return slices.ContainsFunc(p.sources, func(s *source) bool {
		return slices.ContainsFunc(s.names[p.target.Name], func(i int) bool {
			return s.has(i, syntax.DeclaresField|syntax.TypeName) || s.has(i, syntax.Member) && s.has(i, syntax.Assigned)
		})
	})
}

// judgeBareMethod judges a name without a qualifier in Java and C#, where it
// may be a method of any of the classes around it.
func (p *planner) judgeBareMethod(s *source, i int) verdict {
	isCalled := s.has(i, syntax.Called)
	switch {
	case s.Language == syntax.Java && !isCalled:
		return theirs
	case s.has(i, syntax.DeclaresField):
		return twice
	case s.has(i, syntax.TypeName|syntax.Key|variable), s.Language == syntax.CSharp && s.shadowing(i) == shadowed:
		return theirs
	case s.Language == syntax.CSharp && s.shadowing(i) == maybeShadowed:
		return obscured
	}
	for d := s.enclosing(i); d != nil; d = d.Parent {
		if d.Kind == syntax.Class && p.family[d.Name] && p.isOurType(s, d.NameToken) {
			return ours
		}
	}
	if container := p.target.Container; strings.Contains(s.Source, "."+container+"."+p.target.Name+";") || strings.Contains(s.Source, "."+container+".*;") ||
		strings.Contains(s.Source, "using static "+scopeName(p.target)+";") {
		return ours
	}
	return foreign
}

// judgeInClassBody judges a bare Python name, which means a method only in the
// body of its class, as in alias = method.
func (p *planner) judgeInClassBody(s *source, i int) verdict {
	d := s.enclosing(i)
	if d != nil && d.Kind == syntax.Method && i < d.Body.Start {
		d = d.Parent
	}
	switch {
	case d == nil || d.Kind != syntax.Class || !p.family[d.Name] || s.has(i, syntax.Key|syntax.DeclaresParameter):
		return theirs
	case s.has(i, syntax.DeclaresField):
		return twice
	}
	return oursIf(d == p.target.Parent && i > p.target.NameToken)
}
