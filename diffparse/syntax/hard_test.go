package syntax

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// A hard input has parts between ⟦ and ⟧ that are repeated, with # counting up.
var hardInputs = map[string]string{
	"locals.go":      "package a\nfunc f() {\n⟦a# := g(a#)\n⟧}",
	"group.go":       "package a\nconst (\n⟦a# = 1\n⟧)",
	"list.go":        "package a\nfunc f() { var ⟦a#, ⟧b int; ⟦a#, ⟧c := ⟦1, ⟧2 }",
	"parameters.go":  "package a\nfunc f(⟦a# int, ⟧) { g(⟦a#, ⟧) }",
	"keys.go":        "package a\nvar m = map[int]int{⟦a#: 1, ⟧}",
	"blocks.go":      "package a\nfunc f() { ⟦{ a := a; ⟧⟦}⟧ }",
	"chain.go":       "package a\nfunc f() { x := a⟦.b()⟧ }",
	"sum.go":         "package a\nfunc f(a int) int { return a⟦ + a⟧ }",
	"line.java":      "class A { int ⟦a#, ⟧b; void f() { int ⟦c# = a#, ⟧d; } }",
	"enum.java":      "enum A { ⟦A#, ⟧ }",
	"chain.java":     "class A { A b; A f() { return this⟦.b⟧⟦.f()⟧; } }",
	"branches.java":  "class A { int f(int a) { ⟦if (a == #) return a; else ⟧return 0; } }",
	"locals.py":      "def f():\n⟦    a# = a#\n⟧",
	"fields.py":      "class A:\n    def __init__(self):\n⟦        self.a# = #\n⟧",
	"tuple.py":       "⟦a#, ⟧b = ⟦1, ⟧2\n",
	"targets.py":     "def f():\n    ⟦a# = ⟧1\n",
	"lambdas.py":     "f = ⟦lambda a#: ⟧a1\n",
	"class.py":       "class A:\n    a = 1\n    b = a⟦ + a⟧\n",
	"loop.py":        "def f():\n    for a in b:\n        c = a⟦ + a⟧\n",
	"functions.js":   "⟦function f#(a) { var b = a;\n⟧⟦}⟧",
	"arrows.js":      "const f = ⟦a => ⟧this.a",
	"pattern.ts":     "const ⟦[a#, ⟧b⟦]⟧ = c",
	"wide.ts":        "const {⟦a#, ⟧} = c, ⟦d# = 1, ⟧e",
	"methods.ts":     "const a = {⟦b#() { return this.b#() },\n⟧}",
	"ternary.ts":     "function f(a) { return ⟦a ? 1 : ⟧2 }",
	"shadows.rs":     "fn f(a: u8) -> u8 { ⟦let a = a + 1;\n⟧a }",
	"macro.rs":       "fn f(a: u8) { m!(⟦a, ⟧) }",
	"attributes.rs":  "struct A { ⟦#[a]\n⟧b: u8, ⟦#[c] d#: u8,\n⟧}",
	"members.cs":     "class A { ⟦/// b\npublic int B# { get; set; }\n⟧}",
	"comments.cs":    "class A { ⟦// a\n⟧int ⟦b#, ⟧c; }",
	"errors.go":      "package a\n⟦func f#() { a = = 1 }\n⟧",
	"errorline.java": "class A { ⟦void f#() { a = = 1; } ⟧}",
}

func expand(input string, count int) []byte {
	var source []byte
	for i, part := range strings.Split(strings.ReplaceAll(input, "⟧", "⟦"), "⟦") {
		for n := 0; n == 0 || i%2 == 1 && n < count; n++ {
			source = append(source, strings.NewReplacer("#[", "#[", "#", fmt.Sprint(n)).Replace(part)...)
		}
	}
	return source
}

// Eight times the input may take some more than eight times as long, but not sixty-four.
func TestHardInputsStayLinear(t *testing.T) {
	const count = 1000
	for path, input := range hardInputs {
		fastest := func(source []byte) time.Duration {
			start := time.Now()
			f, err := Parse(path, source)
			if err != nil {
				t.Fatalf("%s: %v", path, err)
			}
			askEverything(f)
			return time.Since(start)
		}
		isLinear := false
		var small, large time.Duration
		for attempt := 0; attempt < 5 && !isLinear && large < 5*time.Second; attempt++ { // a busy machine slows some runs
			small, large = fastest(expand(input, count)), fastest(expand(input, 8*count))
			isLinear = large < 24*small
		}
		if !isLinear {
			t.Errorf("%s: %v, and %v for eight times as much", path, small, large)
		}
	}
}

func TestFiftyThousandLocals(t *testing.T) {
	for _, path := range []string{"locals.go", "group.go", "locals.py"} {
		if f := mustParse(t, path, string(expand(hardInputs[path], 50_000))); len(f.Values()) != 50_000 {
			t.Errorf("%s: got %d values", path, len(f.Values()))
		}
	}
}
