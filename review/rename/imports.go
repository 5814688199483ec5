package rename

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// moduleOf returns the module from which a Python, JavaScript or Rust import
// brings the name at token i, or "" if the token is in no import.
func (s *source) moduleOf(i int) string {
	switch {
	case isScript(s.Language):
		return s.scriptModuleOf(i)
	case !s.has(i, syntax.Imported):
	case s.Language == syntax.Python:
		start, keyword := s.pythonImport(i)
		if start != keyword {
			return s.Excerpt(syntax.Span{Start: start + 1, End: keyword})
		}
		return s.text(s.root(s.importedName(i)))
	case s.Language == syntax.Rust:
		for s.has(i-1, syntax.Imported) && !s.is(i-1, "use", "crate") || s.is(i-1, "crate") && !s.is(i-2, "extern") {
			i--
		}
		return s.text(i)
	}
	return ""
}

// importedName returns the a of "a as b", given either.
func (s *source) importedName(i int) int {
	if s.is(s.before(i), "as") {
		return s.before(s.before(i))
	}
	return i
}

// pythonImport returns the first token of the import around token i, and its
// import keyword.
func (s *source) pythonImport(i int) (start, keyword int) {
	for start = i; start > 0 && !s.is(start, "from") && (!s.is(start, "import") || s.line(start-1) == s.line(start)); {
		start--
	}
	for keyword = start; s.exists(keyword) && !s.is(keyword, "import"); {
		keyword++
	}
	return start, keyword
}

func (s *source) scriptModuleOf(i int) string {
	if s.has(i, syntax.DeclaresLocal) {
		// const a = require("b"), or const { a } = await import("b")
		if opener := s.partner(i); s.is(opener, "{") && s.is(s.before(opener), "const", "let", "var") {
			i = s.partner(opener)
		}
		if i = s.after(i); !s.is(i, "=") {
			return ""
		}
		if i = s.after(i); s.is(i, "await") {
			i++
		}
		if !s.is(i, "require", "import") || !s.isClass(i+2, syntax.String) {
			return ""
		}
		i += 2
	} else {
		for s.has(i, syntax.Imported) && !s.isClass(i, syntax.String) {
			i++
		}
		if !s.has(i, syntax.Imported) {
			return ""
		}
	}
	return strings.Trim(s.Text(i), "\"'`")
}

func (p *planner) judgeImport(s *source, i int) verdict {
	switch s.Language {
	case syntax.Go:
		return theirs
	case syntax.Java, syntax.CSharp:
		if !s.has(i, syntax.Member) && s.Language == syntax.CSharp {
			return foreign
		}
		return oursIf(s.prefix(i) == scopeName(p.target))
	default:
	}
	imported := s.moduleOf(i)
	switch isModule := p.namesModule(s, i); {
	case isModule == theirs:
		return theirs
	case isModule != ours:
		return "this may name the module, not what it declares"
	case s.is(s.before(i), "as"):
		return twice
	case !p.module.isInProject(s.Language, imported) && !s.declaresModule(imported):
		return "a library has this name too"
	case s.Language == syntax.Rust && s.has(i, syntax.Member) && startsUpper(s.text(s.qualifier(i))):
		return foreign
	}
	return ours
}

// namesModule tells a module's name from the function or class of that name:
// theirs for the module, ours for the other, and foreign where it may be either.
func (p *planner) namesModule(s *source, i int) verdict {
	isElement := slices.Contains(p.module.elements, p.target.Name)
	switch s.Language {
	case syntax.Python:
		start, keyword := s.pythonImport(i)
		if i < keyword {
			return theirs
		}
		if start == keyword || isElement && s.text(keyword-1) != p.target.Name {
			return foreign
		}
	case syntax.Rust:
		if s.is(s.after(i), "::") && p.target.Kind == syntax.Function {
			return theirs
		}
		if isElement && s.text(s.qualifier(i)) != p.target.Name {
			return foreign
		}
	default:
	}
	return ours
}

func (s *source) declaresModule(name string) bool {
	return slices.ContainsFunc(s.names[name], func(i int) bool { return s.is(s.before(i), "mod") })
}

// linkByImport says what a bare name means in a Python, JavaScript or Rust file.
func (p *planner) linkByImport(s *source, name string) verdict {
	for _, i := range s.names[name] {
		if imported := s.moduleOf(i); imported != "" && !s.is(s.after(i), "as", "::") {
			if p.module.isInProject(s.Language, imported) || s.declaresModule(imported) {
				return ours
			}
			return foreign
		}
	}
	for _, d := range s.Declarations {
		if d.Name == name && d.Kind != syntax.Method {
			if d.Public || isScript(s.Language) && (!s.isModule() || s.exportsByHand(name)) || s.Language == syntax.Python && d.Parent == nil {
				return twice
			}
			return theirs
		}
	}
	for i := range s.Tokens {
		if s.is(i, "*") && s.has(i, syntax.Imported) && !isScript(s.Language) && p.module.isInProject(s.Language, s.moduleOf(i)) {
			return ours
		}
	}
	if isScript(s.Language) && !p.home.isModule() {
		return foreign // scripts share their globals
	}
	return p.withoutImport(s, name)
}

// withoutImport judges a file that neither declares nor imports a name: it has
// a variable of that name, or means a built-in.
func (p *planner) withoutImport(s *source, name string) verdict {
	if slices.ContainsFunc(s.names[name], func(i int) bool { return s.has(i, variable) }) {
		return theirs
	}
	return foreign
}

// judgeModuleMember judges the f of m.f or m::f, where m may be a module.
func (p *planner) judgeModuleMember(s *source, i int) verdict {
	q, root := s.qualifier(i), s.root(i)
	imported, leads := "", p.module.leadsToTarget(s.text(q))
	if s.is(root, ")") && s.is(s.partner(root)-1, "require") && root == q {
		imported = strings.Trim(s.text(root-1), "\"'`")
		leads = p.module.leadsToTarget(imported)
	}
	for _, k := range s.names[s.text(root)] {
		if m := s.moduleOf(k); m != "" && imported == "" {
			imported = m
			if root == q && isScript(s.Language) {
				leads = p.module.leadsToTarget(m) && !s.is(s.partner(k), "{")
			} else if root == q {
				leads = p.module.leadsToTarget(s.text(s.importedName(k)))
			}
		}
	}
	if imported == "" && s.Language == syntax.Rust {
		imported = s.text(root)
	}
	switch {
	case imported == "" && root == q && s.isBuiltIn(root):
		return theirs
	case imported == "" || len(s.variables(root)) > 0 && s.Language != syntax.Rust:
		return foreign
	case !p.module.isInProject(s.Language, imported):
		return theirs
	case leads && (s != p.home || s.isClass(root, syntax.Keyword)):
		return ours
	}
	return foreign
}

// isBuiltIn reports whether a name is one that the file never binds, like JSON.
func (s *source) isBuiltIn(i int) bool {
	binds := func(k int) bool { return s.has(k, variable|syntax.Declared|syntax.Assigned|syntax.Imported) }
	return s.isName(i) && !s.is(i, "window", "global", "globalThis", "exports") && !slices.ContainsFunc(s.names[s.Text(i)], binds) &&
		(s.Language == syntax.Python && !strings.Contains(s.Source, "import *") || isScript(s.Language) && startsUpper(s.Text(i)))
}

// isModule reports whether a script keeps its top-level names to itself.
func (s *source) isModule() bool {
	for i, token := range s.Tokens {
		if token.Roles&syntax.Imported != 0 || s.is(i, "export", "exports") {
			return true
		}
	}
	return false
}

// exportsByHand reports whether a name shares a statement with an export, in a
// form that the parser does not count as making it public.
func (s *source) exportsByHand(name string) bool {
	return slices.ContainsFunc(s.names[name], func(i int) bool {
		start := i
		if region := s.region(i); !region.Empty() && s.enclosing(i) == nil {
			start = region.Start
		}
		for k := start; s.line(k) == s.line(start); k-- {
			if s.is(k, "exports") || s.is(k, "export") && s.enclosing(i) == nil {
				return true
			}
		}
		return false
	})
}

// isShorthand reports whether token i is both key and value, as in { a }.
func (s *source) isShorthand(i int) bool {
	return s.has(i, syntax.Key) && !s.has(i, variable) && s.Language != syntax.Go && s.is(s.partner(i), "{") && s.is(s.after(i), ",", "}")
}

// isExportKey reports whether token i is a key of module.exports = { }.
func (s *source) isExportKey(i int) bool {
	equals := s.before(s.partner(i))
	return s.has(i, syntax.Key) && s.is(equals, "=") && s.is(s.before(equals), "exports")
}
