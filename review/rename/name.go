package rename

import (
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// judgeNameUse judges a token when the target is a function or a type, which
// code finds through scopes and imports.
func (p *planner) judgeNameUse(s *source, i int) verdict {
	d := p.target
	switch {
	case d.Parent != nil && d.Parent.Kind != syntax.Class && !d.Parent.Extent.Contains(i):
		return theirs
	case s.has(i, syntax.Declared):
		return p.judgeNamesake(s, s.declaredAt(i))
	case s.has(i, syntax.Imported) || s.moduleOf(i) != "":
		return p.judgeImport(s, i)
	case s.has(i, syntax.Member):
		return p.judgeQualified(s, i)
	case s.isExportKey(i) && !s.isShorthand(i):
		return p.inHome(s)
	case s.has(i, syntax.DeclaresField), s.has(i, syntax.Key) && !s.isShorthand(i):
		return p.judgeFieldName(s, i)
	case p.isOtherKindOfName(s, i):
		return theirs
	}
	link := p.link(s)
	isType := d.Kind == syntax.Class && s.has(i, syntax.TypeName) && s.Language != syntax.Python && !isScript(s.Language)
	switch state := s.shadowing(i); {
	case link == theirs || isType:
		return link
	case state == shadowed:
		return theirs
	case s.has(i, variable), s.is(s.before(i), "as") && !s.has(i, syntax.TypeName):
		return twice
	case state == maybeShadowed:
		return obscured
	}
	return link
}

func (p *planner) inHome(s *source) verdict {
	if s == p.home {
		return ours
	}
	return foreign
}

func (p *planner) judgeNamesake(s *source, other *syntax.Declaration) verdict {
	if other.Kind == syntax.Method && other.Exempt != syntax.Constructor || p.link(s) == theirs {
		return theirs
	}
	return twice
}

// judgeFieldName judges the name of a field, an enum variant or a key.
func (p *planner) judgeFieldName(s *source, i int) verdict {
	switch {
	case s.Language == syntax.Go && s.has(i, syntax.Key) && p.isEmbedded:
		return "this may be the field that embeds it"
	case s.Language == syntax.CSharp && s.has(i, syntax.DeclaresField) && p.link(s) != theirs:
		return twice // Color Color leaves every later Color ambiguous
	}
	return theirs
}

// isOtherKindOfName recognises by its place a token that cannot be the target.
func (p *planner) isOtherKindOfName(s *source, i int) bool {
	before, after := s.before(i), s.after(i)
	switch s.Language {
	case syntax.Go:
		isLabel := s.is(before, "goto", "break", "continue") && s.line(before) == s.line(i) || s.is(after, ":") && s.line(before) != s.line(i) && !s.is(before, ",")
		isMethod := s.is(after, "(") && s.is(s.partner(i), "{") && s.is(s.before(s.partner(i)), "interface")
		return s.is(before, "package") || isLabel || isMethod
	case syntax.Rust:
		return s.is(after, "!") && s.has(i, syntax.Called) || s.is(before, "macro_rules!") || s.is(before, "mod") ||
			p.target.Kind == syntax.Function && s.has(i, syntax.Qualifier) && s.is(after, "::")
	case syntax.Java, syntax.CSharp:
		return p.target.Kind == syntax.Class && s.has(i, syntax.Called)
	case syntax.JavaScript, syntax.TypeScript:
		// A tag in lower case is an HTML element.
		name := p.target.Name
		return s.is(before, "<", "</") && s.isClass(before, syntax.Punctuation) && !s.has(i, syntax.TypeName) && name[:1] == strings.ToLower(name[:1])
	default:
		return false
	}
}

// link says what the bare name means in a file.
func (p *planner) link(s *source) verdict {
	if v, known := p.links[s]; known {
		return v
	}
	p.links[s] = p.linkTo(s, p.target)
	return p.links[s]
}

// linkTo says whether the bare name of a function or type means it in a file.
func (p *planner) linkTo(s *source, d *syntax.Declaration) verdict {
	switch {
	case s.File == d.File:
		return ours
	case s.Language == syntax.Go:
		return p.linkGo(s)
	case s.Language == syntax.Java:
		return linkJava(s, d)
	case s.Language == syntax.CSharp:
		return p.linkCSharp(s, d)
	}
	return p.linkByImport(s, d.Name)
}

// judgeQualified judges the f of x.f.
func (p *planner) judgeQualified(s *source, i int) verdict {
	d, q := p.target, s.qualifier(i)
	switch {
	case s.Language == syntax.Go:
		return p.judgeGoSelector(s, i)
	case d.Parent != nil && d.Parent.Kind == syntax.Class && (s.text(q) == d.Container || s.has(i, syntax.OwnMember) && s.ownType(i) == d.Container):
		return ours
	case s.has(i, syntax.OwnMember), s.Language == syntax.Rust && (s.is(s.before(i), ".") || p.isOtherKindOfName(s, i)):
		return theirs
	case s.Language == syntax.Java || s.Language == syntax.CSharp:
		return p.judgeQualifiedType(s, i)
	case s.is(q, "exports") && s == p.home:
		return ours
	case s.Language == syntax.Rust && (!s.isName(q) && !s.isClass(q, syntax.Keyword) || startsUpper(s.text(q))):
		return theirs // a variant, or a function of a type
	case p.isConfined && s.Language != syntax.Rust:
		return theirs
	}
	return p.judgeModuleMember(s, i)
}

func startsUpper(name string) bool { return name != "" && 'A' <= name[0] && name[0] <= 'Z' }
