package rename

import (
	"path"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// This file decides whether the x of x.f has the target's type. It goes by the
// last name in x: every declaration of that name within reach must say so.

// shape is how an expression must hold the type.
type shape uint8

const (
	value      shape = iota
	collection       // its elements have the type
)

// maxHops bounds the chain of variables and calls that is followed.
const maxHops = 6

// denotes reports whether the expression that ends at token i surely has the
// target's type.
func (p *planner) denotes(s *source, i int, want shape, hops int) bool {
	switch opener := s.partner(i); {
	case hops > maxHops:
		return false
	case s.is(i, "this", "self", "Self", "super", "base", "cls"):
		return want == value && p.isOwnInstance(s, i)
	case s.is(i, "?", "!"):
		return p.denotes(s, s.before(i), want, hops)
	case s.is(i, "await", "prototype"):
		return p.denotes(s, s.qualifier(i), want, hops)
	case s.is(i, "]"):
		return want == value && p.denotes(s, s.before(opener), collection, hops+1)
	case s.is(i, "}"):
		return p.isLiteral(s, opener, want)
	case s.is(i, ")"):
		return p.callDenotes(s, i, want, hops+1)
	case s.is(i, ">") && s.Language == syntax.Rust:
		return p.denotes(s, s.skipTypeArguments(i), want, hops+1)
	case !s.isName(i):
		return false
	}
	return p.nameDenotes(s, i, want, hops+1)
}

func (p *planner) isOwnInstance(s *source, i int) bool {
	if d := s.enclosing(i); d != nil && d.Kind == syntax.Method && s == p.home && d.Container == p.target.Container {
		return true
	}
	return p.family[s.ownType(i)] && s.ownType(i) != "" && (s.ownType(i) != p.target.Container || p.meansOurType(s))
}

// isOurType reports whether the name at token i means a type of the family.
func (p *planner) isOurType(s *source, i int) bool {
	switch name := s.text(i); {
	case name == "Self":
		return p.isOwnInstance(s, i)
	case !p.family[name]:
		return false
	case name != p.target.Container:
		return true
	case s.has(i, syntax.Member) && s.Language == syntax.Go:
		return s.text(s.qualifier(i)) == p.packageAlias(s)
	case s.has(i, syntax.Member):
		q := s.text(s.qualifier(i))
		return p.module.leadsToTarget(q) || strings.HasSuffix("."+scopeName(p.owner()), "."+q)
	}
	return p.meansOurType(s)
}

// owner returns the declaration of the target's type, or a stand-in for it.
func (p *planner) owner() *syntax.Declaration {
	if parent := p.target.Parent; parent != nil && parent.Name == p.target.Container {
		return parent
	}
	return &syntax.Declaration{File: p.target.File, Kind: syntax.Class, Name: p.target.Container}
}

func (p *planner) meansOurType(s *source) bool {
	if _, known := p.links[s]; !known {
		p.links[s] = p.linkTo(s, p.owner())
	}
	// A Rust type may have its methods in a file other than its own.
	return p.links[s] == ours || s.Language == syntax.Rust && p.links[s] != foreign && !p.home.declares(p.target.Container)
}

func (s *source) declares(name string) bool {
	return slices.ContainsFunc(s.names[name], func(i int) bool { return s.has(i, syntax.Declared) })
}

// skipTypeArguments returns the T of T<A> or T::<A>, given the closing bracket.
func (s *source) skipTypeArguments(i int) int {
	if !s.is(i, ">") && (!s.is(i, "]") || s.Language != syntax.Go) {
		return i
	}
	if s.is(i, "]") {
		return s.before(s.partner(i))
	}
	for depth := 1; depth > 0 && s.exists(i); {
		if i = s.before(i); s.is(i, ">") {
			depth++
		} else if s.is(i, "<") {
			depth--
		}
	}
	if i = s.before(i); s.is(i, "::") {
		return s.before(i)
	}
	return i
}

// isLiteral judges T{...}, []T{...} and new T(...) {...}.
func (p *planner) isLiteral(s *source, opener int, want shape) bool {
	name := s.before(opener)
	if s.is(name, ")") {
		name = s.before(s.partner(name))
	}
	name = s.skipTypeArguments(name)
	start := s.before(s.root(name))
	if s.is(start, "*") {
		start = s.before(start)
	}
	return p.isOurType(s, name) && s.is(start, "]") == (want == collection)
}

func (p *planner) callDenotes(s *source, closer int, want shape, hops int) bool {
	opener := s.partner(closer)
	callee := s.skipTypeArguments(s.before(opener))
	inner := syntax.Span{Start: opener + 1, End: closer}
	switch {
	case s.Language == syntax.Go && s.is(callee, ".", "new"):
		return p.spells(s, inner, want)
	case s.Language == syntax.Go && s.is(callee, "make"):
		return p.spells(s, s.typeFrom(opener+1), want)
	case s.is(callee, "super"):
		return p.denotes(s, callee, want, hops)
	case !s.isName(callee):
		if cast := opener + 1; s.is(cast, "(") && s.has(cast+1, syntax.TypeName) {
			return p.spells(s, syntax.Span{Start: cast + 1, End: s.partner(cast)}, want)
		}
		end := s.chainEnd(opener + 1)
		if s.is(s.after(end), "as") {
			return p.spells(s, syntax.Span{Start: s.after(end) + 1, End: closer}, want)
		}
		return s.after(end) == closer && p.denotes(s, end, want, hops)
	case p.isOurType(s, callee):
		return want == value
	case s.has(callee, syntax.Member) && s.Language == syntax.Rust && p.isOurType(s, s.qualifier(callee)) && s.is(callee, "default", "from"):
		return want == value
	case s.has(callee, syntax.Member) && s.Language == syntax.Rust && keepsRustType(s.Text(callee)):
		return p.denotes(s, s.qualifier(callee), want, hops)
	case s.has(callee, syntax.Member) && want == value && s.is(callee, "get") && p.denotes(s, s.qualifier(callee), collection, hops):
		return true
	}
	return p.returns(s, callee, want, hops)
}

func keepsRustType(method string) bool {
	return slices.Contains([]string{"unwrap", "expect", "clone", "as_ref", "as_mut", "borrow", "borrow_mut", "lock", "iter", "iter_mut", "into_iter"}, method)
}

// returns reports whether all the functions that a name may call return the type.
func (p *planner) returns(s *source, callee int, want shape, hops int) bool {
	found := false
	for _, other := range p.sources {
		for _, i := range other.names[s.Text(callee)] {
			if !other.has(i, syntax.Declared) || !p.mayCall(s, callee, other.declaredAt(i)) {
				continue
			}
			if !p.resultIs(other, other.declaredAt(i), want, hops) {
				return false
			}
			found = true
		}
	}
	return found && (s.has(callee, syntax.Member) || len(s.variables(callee)) == 0)
}

// mayCall rules out the functions that a call's qualifier cannot lead to.
func (p *planner) mayCall(s *source, callee int, d *syntax.Declaration) bool {
	q := s.qualifier(callee)
	switch isQualified := s.has(callee, syntax.Member); {
	case s.Language == syntax.Go && !isQualified:
		return d.Kind != syntax.Method && path.Dir(d.File.Path) == path.Dir(s.Path)
	case s.Language == syntax.Go && s.isPackage(q):
		return d.Kind != syntax.Method && (d.File.Package == s.Text(q) || s.Text(q) == p.packageAlias(s) && d.File.Package == p.home.Package)
	case s.Language == syntax.Go:
		return d.Kind == syntax.Method
	case isQualified && s.is(q, "Self"):
		return d.Container == s.ownType(q)
	case isQualified && startsUpper(s.text(q)) && (s.Language != syntax.CSharp || p.family[s.text(q)]):
		return d.Container == s.text(q)
	}
	return true
}

func (p *planner) resultIs(s *source, d *syntax.Declaration, want shape, hops int) bool {
	if d.Result == "" {
		for _, returned := range d.Returns {
			if end := returned.End - 1; s.chainEnd(returned.Start) != end || !p.denotes(s, end, want, hops) {
				return false
			}
		}
		return len(d.Returns) > 0
	}
	if s.Language == syntax.Java || s.Language == syntax.CSharp {
		return p.spells(s, s.typeBefore(d.NameToken), want)
	}
	i := d.NameToken
	for s.exists(i) && !s.is(i, "(") {
		i++
	}
	if i = s.after(s.partner(i)); s.is(i, "->", ":", "(") {
		i = s.after(i)
	}
	if s.has(i, syntax.DeclaresParameter) {
		i = s.after(i) // a named result
	}
	return p.spells(s, s.typeFrom(i), want)
}
