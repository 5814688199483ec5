package syntax

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
)

var rustConditionalMacro = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^(?:\w*::)*cfg_(\w+)! *\{`) })

// unwrapRustConditions leaves the items that cfg_if! and macros like it only make
// conditional, since the grammar reads no macro's body.
func unwrapRustConditions(text []byte) {
	if !bytes.Contains(text, []byte("cfg_")) {
		return
	}
	code, at := Rust.Description().WithoutLiterals(string(text)), 0
	for _, macro := range rustConditionalMacro().FindAllSubmatchIndex(code, -1) {
		wrappers := 1
		if listsWord("if select", string(code[macro[2]:macro[3]])) {
			wrappers = 2 // each side has braces of its own
		}
		at = max(at, macro[0])
		for depth := 0; at < len(code) && (at < macro[1] || depth > 0); at++ {
			if code[at] == '}' {
				depth--
			}
			if depth < wrappers {
				blank(text[at : at+1])
			}
			if code[at] == '{' {
				depth++
			}
		}
	}
}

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
