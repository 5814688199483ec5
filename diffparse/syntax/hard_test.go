package syntax

import (
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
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
	"fields.c":       "struct a { ⟦int *b#;\n⟧};\nenum { ⟦C#,\n⟧};",
	"macros.c":       "⟦#define A# (B# + 1)\n⟧int f(int a) { ⟦M(a, #)\n⟧return a; }",
	"conditions.c":   "void f(void) {\n⟦#ifdef A\nif (a#) {\n#else\nif (b) {\n#endif\n}\n⟧}",
	"pointers.c":     "int ⟦*⟧a; void f(⟦int b#, ⟧int c) { int ⟦d# = c, ⟧e; }",
	"line.cpp":       "⟦class API A# : B { int c; }; ⟧",
	"methods.cpp":    "class A { ⟦public: int b#() const;\n⟧};\n⟦int A::b#() const { return c; }\n⟧",
	"spaces.cpp":     "⟦namespace a# { int b;\n⟧⟦}⟧",
	"stream.cpp":     "void f(int a) { out⟦ << a⟧; }",
	"locals.kt":      "fun f(a: Int) {\n⟦val b# = a eq c\n⟧}",
	"classes.kt":     "⟦@A\nclass B#(val c: Int)\n\n⟧",
	"chain.kt":       "fun f() = a⟦.b { it.c }⟧",
	"parameters.kt":  "class A(⟦val b#: Int,\n⟧)",
	"locals.rb":      "def f\n⟦  a# = b { |c| c + a# }\n⟧end\n",
	"fields.rb":      "class A\n⟦  attr_reader :b#\n⟧  def initialize\n⟦    @b# = 1\n⟧  end\nend\n",
	"blocks.rb":      "⟦a do |b#|\n c = b#\n⟧⟦end\n⟧",
	"text.rb":        "def f(a)\n⟦  b# = <<~E\n    #{a}\n  E\n⟧end\n",
	"locals.php":     "<?php function f($a) {\n⟦$b# = \"$a\";\n⟧}",
	"fields.php":     "<?php class A {\n⟦/** @var int */\nprivate $b#;\n⟧function f() { ⟦$this->b# = 1;\n⟧} }",
	"page.php":       "⟦<p><?php $a# = 1; ?></p>\n⟧",
	"errors.go":      "package a\n⟦func f#() { a = = 1 }\n⟧",
	"errorline.java": "class A { ⟦void f#() { a = = 1; } ⟧}",
}

func expand(input string, count int) []byte {
	var source []byte
	for i, part := range strings.Split(strings.ReplaceAll(input, "⟧", "⟦"), "⟦") {
		for n := 0; n == 0 || i%2 == 1 && n < count; n++ {
			source = append(source, strings.NewReplacer("#[", "#[", "#{", "#{", "#d", "#d", "#i", "#i", "#e", "#e", "#", fmt.Sprint(n)).Replace(part)...)
		}
	}
	return source
}

// growth returns how much more some measure is for eight times a hard input.
func growth(tb testing.TB, path string, count int, measure func() int64) float64 {
	tb.Helper()
	cost := func(source []byte) float64 {
		start := measure()
		f, err := Parse(path, source)
		if err != nil {
			tb.Fatalf("%s: %v", path, err)
		}
		askEverything(f)
		return float64(measure() - start)
	}
	small, large := expand(hardInputs[path], count), expand(hardInputs[path], 8*count)
	cost(small) // builds the language's tables
	return cost(large) / cost(small)
}

// Eight times the input may cost some more than eight times as much, but not sixty-four.
const mostGrowth = 24

func TestHardInputsAllocateLinearly(t *testing.T) {
	allocations := func() int64 {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int64(stats.TotalAlloc)
	}
	for path := range hardInputs {
		if times := growth(t, path, 200, allocations); times > mostGrowth {
			t.Errorf("%s: %.0f times the bytes for eight times as much", path, times)
		}
	}
}

// BenchmarkHardInputs also sees the work that allocates nothing, and the parser's.
func BenchmarkHardInputs(b *testing.B) {
	for _, path := range slices.Sorted(maps.Keys(hardInputs)) {
		b.Run(path, func(b *testing.B) {
			least := math.Inf(1)
			for b.Loop() {
				least = min(least, growth(b, path, 1000, func() int64 { return time.Now().UnixNano() }))
			}
			if b.ReportMetric(least, "x-time"); least > mostGrowth {
				b.Errorf("%.0f times as long for eight times as much", least)
			}
		})
	}
}

func TestFiftyThousandLocals(t *testing.T) {
	for _, path := range []string{"locals.go", "group.go", "locals.py"} {
		if f := mustParse(t, path, string(expand(hardInputs[path], 50_000))); len(f.Values()) != 50_000 {
			t.Errorf("%s: got %d values", path, len(f.Values()))
		}
	}
}
