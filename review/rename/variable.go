package rename

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// allDenote reports whether each of the tokens declares or assigns a variable
// of the target's type. One that sets it to null, or to nothing, has no say.
func (p *planner) allDenote(s *source, tokens []int, want shape, hops int) bool {
	found := false
	for _, i := range tokens {
		written := s.writtenType(i)
		switch next := s.after(i); {
		case s.has(i, syntax.Declared):
			if !p.resultIs(s, s.declaredAt(i), want, hops) {
				return false
			}
		case !written.Empty():
			if !p.spells(s, written, want) {
				return false
			}
		case s.has(i, syntax.DeclaresParameter):
			if d := s.enclosing(i); d == nil || d.Receiver != s.Text(i) || !p.isOwnInstance(s, i) {
				return false
			}
		case s.is(next, ";"), s.is(next, "=") && s.isClass(s.after(next), syntax.Constant):
			continue
		case !p.startsAs(s, i, want, hops):
			return false
		}
		found = true
	}
	return found
}

// startsAs judges a variable by its initial value, or by what it loops over.
func (p *planner) startsAs(s *source, i int, want shape, hops int) bool {
	next, position := s.after(i), 0
	for k := i; s.is(s.before(k), ",") && s.Language == syntax.Go; k = s.before(s.before(k)) {
		position++
	}
	for s.Language == syntax.Go && s.is(next, ",") {
		next = s.after(s.after(next))
	}
	start := s.after(next)
	switch {
	case s.is(start, "range"):
		start, want = s.after(start), want+1
		position--
	case s.is(next, "of", ":"), s.is(next, "in") && !isScript(s.Language):
		want++
	case !s.is(next, "=", ":="):
		return false
	}
	if position != 0 || want > collection || s.Language != syntax.Go && s.is(s.before(i), ",") && !isScript(s.Language) {
		return false
	}
	end := s.chainEnd(start)
	if next = s.after(end); s.is(next, "as") {
		return p.spells(s, s.typeFrom(s.after(next)), want)
	}
	goesOn := s.isClass(next, syntax.Operator) && s.line(next) == s.line(end) || s.is(next, "if") && s.line(next) == s.line(end)
	return !goesOn && p.denotes(s, end, want, hops)
}

// chainEnd returns the last token of the names, calls and indexes that start at i.
func (s *source) chainEnd(i int) int {
	for s.is(i, "&", "*", "mut", "new", "await") {
		i = s.after(i)
	}
	if s.is(i, "(", "[") {
		i = s.partner(i)
	}
	for {
		next := s.after(i)
		sameLine := s.line(next) == s.line(i)
		switch {
		case s.is(next, ".", "?.", "::"):
			if i = s.after(next); s.is(i, "(", "<") {
				i = next
			}
		case s.is(next, "(", "[") && sameLine, s.is(next, "{") && s.opensLiteral(i):
			i = s.partner(next)
		case s.is(next, "<") && s.isClass(next, syntax.Punctuation):
			i = s.closingAngle(next)
		case s.is(next, "?") && s.Language == syntax.Rust, s.is(next, "!") && sameLine:
			i = next
		case s.is(i, "]", "*") && s.Language == syntax.Go && sameLine && (s.has(next, syntax.TypeName) || s.is(next, "*") && s.has(next+1, syntax.TypeName)):
			i = next
		default:
			return i
		}
	}
}

func (s *source) opensLiteral(i int) bool {
	return s.has(i, syntax.Constructed) || s.Language == syntax.Go && s.has(i, syntax.TypeName) ||
		s.is(i, "]", ">") && s.has(s.skipTypeArguments(i), syntax.Constructed)
}

func (s *source) closingAngle(i int) int {
	for depth := 1; depth > 0 && s.exists(i); {
		if i = s.after(i); s.is(i, "<") {
			depth++
		} else if s.is(i, ">") {
			depth--
		}
	}
	return i
}

// writtenType returns the type that is written for the variable at token i.
func (s *source) writtenType(i int) syntax.Span {
	next := s.after(i)
	switch s.Language {
	case syntax.Java, syntax.CSharp:
		return s.typeBefore(i)
	case syntax.Go:
		for s.is(next, ",") && s.has(s.after(next), variable|syntax.DeclaresField) {
			next = s.after(s.after(next))
		}
		if s.is(next, "=", ":=") {
			return syntax.Span{}
		}
		return s.typeFrom(next)
	default:
		if s.is(next, "?", "!") {
			next = s.after(next)
		}
		if !s.is(next, ":") {
			return syntax.Span{}
		}
		return s.typeFrom(s.after(next))
	}
}

// typeFrom returns the tokens of the type that starts at i.
func (s *source) typeFrom(i int) syntax.Span {
	span := syntax.Span{Start: i, End: i}
	for s.line(span.End) == s.line(i) && s.exists(span.End) && !s.is(span.End, ",", ")", "=", ";", "{", "}", "=>", ":", "where") && !s.isClass(span.End, syntax.Comment) {
		if s.is(span.End, "[", "(") {
			span.End = s.partner(span.End)
		} else if s.is(span.End, "<") {
			span.End = s.closingAngle(span.End)
		}
		span.End = min(span.End+1, len(s.Tokens))
	}
	return span
}

// typeBefore returns the tokens of the type that comes before a Java or C# name.
func (s *source) typeBefore(name int) syntax.Span {
	i := s.before(name)
	for s.is(i, "]", "[", "?", "...") {
		i = s.before(i)
	}
	if i = s.skipTypeArguments(i); !s.has(i, syntax.TypeName) {
		return syntax.Span{}
	}
	return syntax.Span{Start: s.root(i), End: name}
}

// spells reports whether a written type is the target's, or a collection of it.
func (p *planner) spells(s *source, written syntax.Span, want shape) bool {
	layers := value
	for i := written.Start; i < written.End; i++ {
		switch text := s.Text(i); {
		case s.is(i, "[") && s.Language == syntax.Go:
			i, layers = s.partner(i), layers+1
		case s.is(i, "[") && s.Language == syntax.Rust, s.is(i, "...") && s.Language == syntax.Go:
			layers++
		case s.is(i, "chan", "func", "fn", "("):
			return false
		case s.isClass(i, syntax.String):
			return len(text) > 2 && text[1:len(text)-1] == p.target.Container && layers == want && p.meansOurType(s)
		case s.is(i, "this"):
			return layers == want && p.isOwnInstance(s, i)
		case !s.isName(i), s.is(s.after(i), ".", "::"):
		case p.isOurType(s, i):
			return p.endsPlainly(s, syntax.Span{Start: i + 1, End: written.End}, layers, want)
		case isCollection(text):
			layers++
		case !isWrapper(text):
			return false
		}
	}
	return false
}

// endsPlainly checks what follows the name of the type: brackets make an array
// of it, and a union may only add null.
func (p *planner) endsPlainly(s *source, rest syntax.Span, layers, want shape) bool {
	for i := rest.Start; i < rest.End; i++ {
		if s.is(i, "[") && s.is(i+1, "]") || s.is(i, "...") && s.Language == syntax.Java {
			layers++
		}
		if s.is(i, "|") && !s.isClass(s.after(i), syntax.Constant) {
			return false
		}
	}
	return layers == want
}

func isWrapper(name string) bool {
	return slices.Contains([]string{"Optional", "Option", "Result", "Box", "Rc", "Arc", "RefCell", "Mutex", "Promise", "Task", "ValueTask", "Readonly", "Final", "type", "Type"}, name)
}

func isCollection(name string) bool {
	return slices.Contains([]string{
		"List", "list", "ArrayList", "Set", "set", "HashSet", "Collection", "Iterable", "Sequence", "Vec", "VecDeque", "Array", "ReadonlyArray",
		"IList", "IEnumerable", "ICollection", "IReadOnlyList", "IReadOnlyCollection",
	}, name)
}
