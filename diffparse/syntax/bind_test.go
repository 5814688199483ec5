package syntax

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/misnomer-dev/misnomer/diffparse/property"
)

// In these sources, names with the same mark are one value. A name with no mark
// is bound to no value.
const marks = "¹²³⁴⁵⁶"

var bindings = [][2]string{
	{"a.go", "func f(a¹ int) (b¹ int) { a¹, c¹ := g(a¹); { a² := a¹ + c¹; b¹ = a² }; return a¹ }"},
	{"a.go", "func f(url¹ *url.URL, node¹ node) { var time¹ time.Time; g(url¹, node¹, time¹) }"},
	{"a.go", "func f(a¹ any) { switch a² := a¹.(type) { case int: g(a²) }; for i¹, a³ := range a¹ { g(i¹, a³) }; g(i) }"},
	{"a.go", "func f(a¹ [][]int, i¹, j¹ int) { a¹[i¹][j¹] += 1; g(a¹.b[c[i¹]]); a¹.d[i¹](j¹) }"},
	{"a.go", "func f(k¹ int) { g(T{k: k¹}, map[int]T{k¹: {k: 1}}); k: for { break k } }"},
	{"a.go", "type Top struct{ n¹ int }\nvar top¹ = Top{}\nfunc (t¹ *Top) f(g¹ func(n² int) int) int { return t¹.n¹ + top¹.n¹ + g¹(n) }"},
	{"a.go", "func f() { if a¹, ok¹ := g(); ok¹ { h(a¹) } else { h(a¹) }; select { case a² := <-c: h(a²); default: h(a) } }"},
	{"A.java", "class A { int a¹; A(int a²) { this.a¹ = a²; } int a() { return a¹ + a(); } }"},
	{"A.java", "class A { void f(int[] a¹) { for (int b¹ : a¹) g(b¹); for (int b² = 0; b² < 1; b²++) g(c¹ -> b² + c¹); g(b, c); } }"},
	{"A.java", "class A { void f(Object a¹) { try (var b¹ = g()) { h(b¹); } catch (E | F e¹) { h(e¹); } if (a¹ instanceof String s¹) h(s¹); h(b, e); } }"},
	{"A.java", "class A { void f(Object a¹) { switch (a¹) { case P(int x¹, var y¹) -> g(x¹, y¹); case String x² -> g(x²); } h((x³, y²) -> x³ + y²); } }"},
	{"A.java", "record A(int a¹) { enum B { C¹; int f(int... d¹) { return C¹.g(d¹); } } int h() { return a¹; } }"},
	{"a.py", "a¹ = 1\ndef f(b¹=a¹, *c¹, **d¹):\n    a² = b¹\n    a² += g(c¹, a=d¹)\n    return a²\ndef h():\n    global a¹\n    a¹ = 2\n"},
	{"a.py", "class A:\n    a¹ = 1\n    b¹ = a¹\n    def f(self):\n        self.c¹ = a\n        return self.a¹ + self.c¹\n"},
	{"a.py", "def f(a¹):\n    for b¹, (c¹, *d¹) in a¹:\n        g([a² for a² in a¹ if a²], lambda b²: b² + c¹)\n    return b¹, d¹\n"},
	{"a.py", "def f():\n    with g() as a¹, h() as (b¹, c¹):\n        if (d¹ := a¹): return d¹\n    try: g(b¹)\n    except E as e¹: return f'{e¹} {c¹}'\n"},
	{"a.py", "def f():\n    a¹ = 1\n    def g():\n        nonlocal a¹\n        a¹ = 2\n    return [b¹ for c¹ in a¹ if (b¹ := c¹)], b¹\n"},
	{"a.py", "def f(a¹):\n    match a¹:\n        case P(x=b¹, y=[c¹, *d¹]) as e¹: g(b¹, c¹, d¹, e¹)\n        case Color.RED | {'k': h¹}: g(h¹)\n"},
	{"a.js", "function f(a¹, b¹ = a¹) { g(c¹); { var c¹ = 1; let d¹ = c¹; g(d¹); } return { a¹, b: b¹, d }; }"},
	{"a.js", "function f({ a¹, b: c¹, d¹ = 1, ...e¹ }, [g¹]) { for (const h¹ of a¹) i(h¹, c¹, d¹, e¹, g¹, b); try { j(); } catch (h²) { i(h²); } }"},
	{"a.js", "class A { #a¹ = 1; constructor(b¹) { this.b² = b¹; } f() { return () => this.#a¹ + this.b² + b; } }"},
	{"a.js", "function f(a¹) { let b¹; for (b¹ of a¹) g(b¹); for (b¹ in a¹) g(`${b¹}`); ({ b¹ } = a¹); [b¹] = a¹; }"},
	{"a.tsx", "const f = (a¹: A, B¹: C) => <div a={a¹}><B¹ /><a /></div>;"},
	{"a.ts", "class A { constructor(private a¹: B, b¹: B) { g(a¹, b¹); } f(c¹: (a²: B) => void): typeof c¹ { return this.a¹; } }"},
	{"a.rs", "fn f(a¹: u8) -> u8 { let a² = a¹ + 1; let (b¹, mut c¹) = g(a²); c¹ += b¹; h(|a³| a³ + c¹); a² }"},
	{"a.rs", "fn f(a¹: T) { match a¹ { Some(a²) if a² > 1 => g(a²), P { b¹, c: d¹ } => g(b¹, d¹), None => g(a¹) } }"},
	{"a.rs", "fn f(a¹: T) { if let Some(a²) = a¹ { g(a²); } else { g(a¹); } for a³ in a¹ { g(P { a³, a: 1 }); println!(\"{}\", a³); } }"},
	{"a.rs", "struct S { a¹: u8 }\nconst B¹: u8 = 1;\nimpl S { fn a(&self, c¹: T) -> u8 { let Some(c²) = c¹ else { return c¹ }; self.a¹ + self.a() + B¹ + c² } }"},
	{"A.cs", "class A { int a¹; int B¹ { get => a¹; set => a¹ = value; } int F(int a²) => this.a¹ + a² + B¹; }"},
	{"A.cs", "class A(int a¹) { void F() { foreach (var (b¹, c¹) in G(a¹)) H(b¹, c¹); if (G(out var d¹) is string e¹) H(d¹, e¹, d: b); } }"},
	{"A.cs", "class A { void F(params int[] a¹) { var (b¹, c¹) = G(a¹); H(d¹ => d¹ + b¹, new T { c = c¹ }); try { } catch (E d²) { H(d²); } } }"},
	{"A.cs", "class A { object F(int[] a¹) { using var b¹ = G(); return from c¹ in a¹ let d¹ = c¹ join e¹ in b¹ on c¹ equals e¹ select d¹; } }"},
}

// unmark returns a source without its marks, and the marks by the offset at which their names end.
func unmark(marked string) (string, map[uint32]rune) {
	var source strings.Builder
	found := map[uint32]rune{}
	for _, r := range marked {
		if strings.ContainsRune(marks, r) {
			found[uint32(source.Len())] = r
		} else {
			source.WriteRune(r)
		}
	}
	return source.String(), found
}

// mark is the inverse of unmark. Values of one name are numbered in the order of their declarations.
func mark(f *File) string {
	numbers, counts := map[*Declaration]rune{}, map[string]int{}
	for _, d := range f.Values() {
		numbers[d] = []rune(marks)[counts[d.Name]%utf8.RuneCountInString(marks)]
		counts[d.Name]++
	}
	var marked strings.Builder
	var offset uint32
	for i, token := range f.Tokens {
		marked.WriteString(f.Source[offset:token.End])
		if offset = token.End; numbers[f.DeclarationOf(i)] != 0 {
			marked.WriteRune(numbers[f.DeclarationOf(i)])
		}
	}
	return marked.String() + f.Source[offset:]
}

func TestBindings(t *testing.T) {
	for _, test := range bindings {
		source, _ := unmark(test[1])
		if f := mustParse(t, test[0], source); mark(f) != test[1] || f.Damaged {
			t.Errorf("%s, damaged: %v\n got %s\nwant %s", test[0], f.Damaged, mark(f), test[1])
		}
	}
}

// facts lists all that is known of a file's names, apart from their places.
func facts(f *File) []string {
	names := f.Names()
	var lines []string
	for i, token := range f.Tokens {
		if d := f.DeclarationOf(i); d != nil && token.Class != Comment {
			lines = append(lines, fmt.Sprintln(d.Name, slices.Index(names, d), d.Kind, d.Form, d.Type().Shape, d.Exempt, d.IsReassigned()))
		}
	}
	return lines
}

func TestBindingsSurviveReformatting(t *testing.T) {
	property.Check(t, func(r *rapid.T) {
		test := rapid.SampledFrom(bindings).Draw(r, "test")
		source, _ := unmark(test[1])
		f := mustParse(t, test[0], source)
		fillers := []string{"", " ", "\t ", " /* a */ ", "\n", " // a\n"}
		if f.Language == Python {
			fillers = fillers[:3]
		}
		var text strings.Builder
		var offset uint32
		for i, token := range f.Tokens {
			text.WriteString(f.Source[offset:token.End])
			if offset = token.End; listsWord("( , = := +", f.Text(i)) {
				text.WriteString(rapid.SampledFrom(fillers).Draw(r, "filler"))
			}
		}
		if got, want := facts(mustParse(t, test[0], text.String()+"\n")), facts(f); !slices.Equal(got, want) {
			r.Fatalf("%s\n got %q\nwant %q", &text, got, want)
		}
	})
}

// The program is made together with the answer: each use names the innermost
// declaration that is open at that point.
func TestEveryUseFindsItsDeclaration(t *testing.T) {
	type form struct{ path, frame, declare, use, block, lambda string }
	forms := []form{
		{"a.go", "func f() {\n%s}", "var %s int\n", "g(%s)\n", "if true {\n%s}\n", "g(func(%s int) {\n%s})\n"},
		{"A.java", "class A { void f() {\n%s} }", "int %s = 1;\n", "g(%s);\n", "while (true) {\n%s}\n", "g(%s -> {\n%s});\n"},
		{"A.cs", "class A { void F() {\n%s} }", "var %s = 1;\n", "G(%s);\n", "if (true) {\n%s}\n", "G(%s => {\n%s});\n"},
		{"a.rs", "fn f() {\n%s}", "let %s = 1;\n", "g(%s);\n", "loop {\n%s}\n", "g(|%s| {\n%s});\n"},
		{"a.ts", "function f() {\n%s}", "let %s = 1;\n", "g(%s);\n", "if (true) {\n%s}\n", "g((%s) => {\n%s});\n"},
	}
	property.Check(t, func(r *rapid.T) {
		language, counts := rapid.SampledFrom(forms).Draw(r, "language"), map[string]int{}
		names := rapid.SampledFrom([]string{"a", "b", "c"})
		declare := func(name string) string {
			counts[name]++
			return name + string([]rune(marks)[(counts[name]-1)%utf8.RuneCountInString(marks)])
		}
		var block func(open []string, own string, depth int) string
		block = func(open []string, own string, depth int) (text string) {
			// Declarations come first, so that hoisting makes no difference.
			if name := names.Draw(r, "name"); name != own && rapid.Bool().Draw(r, "declares") {
				open = append(slices.Clip(open), declare(name))
				text = fmt.Sprintf(language.declare, open[len(open)-1])
			}
			for range rapid.IntRange(0, 4-depth).Draw(r, "statements") {
				switch name := names.Draw(r, "name"); rapid.IntRange(0, 2).Draw(r, "statement") {
				case 0:
					marked := name
					for _, declared := range open {
						if strings.HasPrefix(declared, name) {
							marked = declared
						}
					}
					text += fmt.Sprintf(language.use, marked)
				case 1:
					text += fmt.Sprintf(language.block, block(open, "", depth+1))
				default:
					parameter := declare(name)
					text += fmt.Sprintf(language.lambda, parameter, block(append(slices.Clip(open), parameter), name, depth+1))
				}
			}
			return text
		}
		want := fmt.Sprintf(language.frame, block(nil, "", 0))
		source, _ := unmark(want)
		if got := mark(mustParse(t, language.path, source)); got != want {
			r.Fatalf("got\n%s\nwant\n%s", got, want)
		}
	})
}
