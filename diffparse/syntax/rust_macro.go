package syntax

import "strings"

func refineRustMacro(n node) {
	if isRustPanic(n) {
		n.give(Thrown)
	}
}

func isRustPanic(n node) bool {
	if !n.is("macro_invocation") {
		return false
	}
	macro := n.field("macro")
	switch macro.field("name").or(macro).text() {
	case "panic", "unreachable", "unimplemented", "todo", "bail":
		return true
	}
	return false
}

// refineRustName goes by spelling where the grammar cannot tell a type or a
// constant from a variable.
func refineRustName(n node) {
	name := n.text()
	if n.parent().is("token_tree", "token_repetition") {
		refineRustMacroName(n, name)
	}
	if name == "" || name[0] < 'A' || name[0] > 'Z' || n.fieldName() == "name" {
		return
	}
	n.take(declaresVariable)
	switch {
	case name == "None" && n.previous().text() != "::":
		n.classify(Constant)
	case n.next().text() == "::":
		n.give(TypeName)
	}
}

// refineRustMacroName reads a name in the arguments of a macro, which the
// grammar leaves unparsed, by the tokens on either side of it.
func refineRustMacroName(n node, name string) {
	before, next := n.previous().text(), n.next()
	after := next.text()
	switch {
	case name == "in", name == "else", name == "move", name == "ref", name == "dyn":
		n.classify(Keyword)
	case before == "let", before == "mut" && n.previous().previous().text() == "let":
		n.give(DeclaresLocal)
	case before == "fn", n.has(Annotation):
	case strings.HasPrefix(after, "("), after == "!" && next.next().is("token_tree"):
		n.give(Called)
	case after == "::" && next.next().text() == "<" && !isTypeSpelling(name):
		n.give(Called)
	case strings.HasPrefix(after, "{") && isTypeSpelling(name):
		n.give(Constructed | TypeName)
	case after == ":", after == "=" && (before == "," || before == "("):
		n.give(Key)
	case after == "=", after == "+=", after == "-=", after == "*=", after == "/=", after == "|=", after == "&=":
		n.give(Assigned)
	}
}
