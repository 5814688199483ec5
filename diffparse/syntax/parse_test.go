package syntax

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	sitter "github.com/smacker/go-tree-sitter"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/misnomer-dev/misnomer/diffparse/property"
)

// Each sample has the functions first, second and third, with a line that says HERE in the second.
var samples = map[string]string{
	"a.go":   "package a\n\nfunc first() {\n\tf()\n}\n\nfunc second() {\n\tHERE\n\tf()\n}\n\n// third is last.\nfunc third() {\n\tf(\"é\")\n}\n",
	"A.java": "class A {\n  void first() {\n    f();\n  }\n  @B\n  void second() {\n    HERE\n    f();\n  }\n  void third() {\n    f(\"é\");\n  }\n}\n",
	"a.py":   "class A:\n    def first(self):\n        f()\n    def second(self):\n        f()\n        HERE\n    def third(self):\n        f('é')\n",
	"a.js":   "class A {\n  first() {\n    f(/[(]/);\n  }\n  second() {\n    HERE\n    f();\n  }\n  third() {\n    f(`é${1}`);\n  }\n}\n",
	"a.tsx":  "const first = () => {\n  f();\n};\nfunction second(): void {\n  HERE\n  f();\n}\nfunction third() {\n  return <a>it's</a>;\n}\n",
	"a.rs":   "impl<'a> A<'a> {\n    fn first() {\n        f('(');\n    }\n    fn second() {\n        HERE\n        f();\n    }\n    fn third() {\n        f!(1);\n    }\n}\n",
	"A.cs":   "namespace N\n{\n  class A\n  {\n    void first()\n    {\n      f();\n    }\n    void second()\n    {\n      HERE\n      f();\n    }\n    void third()\n    {\n      f(\"é\");\n    }\n  }\n}\n",
}

func TestSyntaxErrorsStayLocal(t *testing.T) {
	for path, sample := range samples {
		sound := mustParse(t, path, strings.Replace(sample, "HERE", "", 1))
		if sound.Damaged {
			t.Errorf("%s counts as damaged", path)
		}
		for _, fault := range []string{"g(1,", "if (x) {", "g())}", "x = = ? 1 +;", "\n<<<<<<< HEAD\n=======\n{\n>>>>>>> other"} {
			f := mustParse(t, path, strings.Replace(sample, "HERE", fault, 1))
			for _, name := range []string{"first", "third"} {
				got, want := find(t, f, name), find(t, sound, name)
				if got.Stub || got.Container != want.Container || f.Excerpt(got.Extent) != sound.Excerpt(want.Extent) {
					t.Errorf("%s: %q spoils %s", path, fault, name)
				}
			}
			if !strings.Contains(fault, "<<<") && (!f.Damaged || !find(t, f, "second").Stub) {
				t.Errorf("%s: a body with %q is open to judgement", path, fault)
			}
		}
		truncated, _, _ := strings.Cut(sample, "HERE")
		if d := find(t, mustParse(t, path, truncated+"g(1"), "first"); d.Stub || d.Container != find(t, sound, "first").Container {
			t.Errorf("%s: truncation spoils the first function", path)
		}
	}
}

func TestUnclosedRustString(t *testing.T) {
	for _, last := range []string{"f!(1)", `f("a")`} {
		f := mustParse(t, "a.rs", strings.NewReplacer("HERE", `g("a);`, "f!(1)", last).Replace(samples["a.rs"]))
		if d := find(t, f, "third"); d.Stub || d.Container != "A" {
			t.Errorf("%s: got %s", last, outline(f))
		}
	}
}

func TestSavedForms(t *testing.T) {
	for path, sample := range samples {
		sample = strings.Replace(sample, "HERE", "", 1)
		want, windows := mustParse(t, path, sample), strings.ReplaceAll(sample, "\n", "\r\n")
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
		if err != nil {
			t.Fatal(err)
		}
		for _, saved := range []string{windows, strings.ReplaceAll(sample, "\n", "\r"), "\ufeff" + sample, wide} {
			if got := mustParse(t, path, saved); got.Source != want.Source || !slices.Equal(got.Tokens, want.Tokens) {
				t.Errorf("%s differs when saved as %.12q", path, saved)
			}
		}
		if got := mustParse(t, path, strings.ReplaceAll(sample, "é", "\xe9")); outline(got) != outline(want) {
			t.Errorf("%s in Latin-1: got %s", path, outline(got))
		}
	}
}

func TestSkipReasons(t *testing.T) {
	for _, test := range []struct {
		path, source string
		want         error
	}{
		{"a.txt", "", ErrLanguage},
		{"a.go", strings.Repeat("\n", MaxSize+1), ErrTooLarge},
		{"a.go", "\x7fELF\x00\x00", ErrBinary},
		{"a.go", "", nil},
	} {
		if _, err := Parse(test.path, []byte(test.source)); !errors.Is(err, test.want) {
			t.Errorf("got %v, want %v", err, test.want)
		}
	}
}

func TestDeepAndLongInput(t *testing.T) {
	const n = 5000
	for _, test := range []struct {
		path, source string
		want         int
	}{
		{"a.go", "func f() { g" + strings.Repeat("(", 4*n) + strings.Repeat(")", 4*n) + " }\nfunc h() {}", 2},
		{"a.ts", strings.Repeat("function f() {\n", n) + strings.Repeat("}\n", n), n},
		{"a.rs", strings.Repeat("fn f() -> u8 { return {", n) + strings.Repeat("}}", n), n},
		{"A.java", "class A {" + strings.Repeat("void f() { g(); } ", n) + "}", n + 1},
		{"a.py", "def " + strings.Repeat("a", 400<<10) + "(): pass", 1},
	} {
		if got := len(mustParse(t, test.path, test.source).Declarations); got != test.want {
			t.Errorf("%s: got %d declarations, want %d", test.path, got, test.want)
		}
	}
}

func TestLineText(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		lines := rapid.SliceOf(rapid.SampledFrom([]string{"", "  ", "a = 1", "/* b", "c */", "`"})).Draw(t, "lines")
		f, err := Parse("a.js", []byte(strings.Join(lines, "\n")))
		if err != nil {
			t.Fatal(err)
		}
		for i, want := range append(append([]string{""}, lines...), "") {
			if got := f.LineText(i); got != want {
				t.Fatalf("line %d: got %q, want %q", i, got, want)
			}
		}
	})
}

// The C walk leans on the binding's private layout, so it is checked against
// the binding's own cursor.
func TestFlattenMatchesCursor(t *testing.T) {
	for path, sample := range samples {
		language, _ := LanguageOf(path)
		g := descriptions[language].dialects[0].grammar()
		root, err := sitter.ParseCtx(context.Background(), []byte(sample), g.language)
		if err != nil {
			t.Fatal(err)
		}
		want, cursor := []flatNode{{after: 1}}, sitter.NewTreeCursor(root)
		var walk func(parent int32)
		walk = func(parent int32) {
			for previous, more := int32(0), true; more; more = cursor.GoToNextSibling() {
				n, index := cursor.CurrentNode(), int32(len(want))
				want = append(want, flatNode{
					start: n.StartByte(), end: n.EndByte(), line: n.StartPoint().Row + 1, column: n.StartPoint().Column + 1, parent: parent,
					previous: previous, symbol: uint16(n.Symbol()), field: uint16(slices.Index(g.fields, cursor.CurrentFieldName())),
				})
				if cursor.GoToFirstChild() {
					walk(index)
					cursor.GoToParent()
				}
				want[index].after, previous = int32(len(want)), index
			}
		}
		walk(0)
		got, err := parseFlat(g.language, []byte(sample), nil)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(flatNode{})); diff != "" {
			t.Errorf("%s (-cursor +flatten):\n%s", path, diff)
		}
	}
}

// A misspelt kind or field would silently match nothing.
func TestRulesNameRealKindsAndFields(t *testing.T) {
	for _, test := range []struct {
		rules    rules
		grammars []*grammar
	}{
		{goRules(), []*grammar{descriptions[Go].dialects[0].grammar()}},
		{javaRules(), []*grammar{descriptions[Java].dialects[0].grammar()}},
		{pythonRules(), []*grammar{descriptions[Python].dialects[0].grammar()}},
		{scriptRules(), []*grammar{descriptions[JavaScript].dialects[0].grammar(), descriptions[TypeScript].dialects[1].grammar()}},
		{rustRules(), []*grammar{descriptions[Rust].dialects[0].grammar()}},
		{csharpRules(), []*grammar{descriptions[CSharp].dialects[0].grammar()}},
	} {
		known := map[string]bool{"": true}
		for _, g := range test.grammars {
			for _, s := range g.symbols {
				known[s.kind] = true
			}
			for _, field := range g.fields {
				known["."+field] = true
			}
		}
		r := test.rules
		lists := []string{r.templates, r.holes, r.brackets, r.functions, r.branches, r.transparent, r.scopes}
		lists = slices.AppendSeq(slices.AppendSeq(lists, maps.Values(r.nodes)), maps.Values(r.slots))
		lists = slices.AppendSeq(slices.AppendSeq(lists, maps.Keys(r.refine)), maps.Keys(r.declare))
		lists = slices.AppendSeq(slices.AppendSeq(lists, maps.Values(r.tokens)), maps.Keys(r.relabel))
		for _, edges := range []map[Role]string{r.gives, r.passes, r.drops} {
			lists = slices.AppendSeq(lists, maps.Values(edges))
		}
		for spelling := range strings.FieldsSeq(strings.Join(lists, " ")) {
			if parent, field, kind := splitEdge(spelling); !known[parent] || !known["."+field] || !known[kind] {
				t.Errorf("no grammar has %s", spelling)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	paths := slices.Sorted(maps.Keys(samples))
	for i, path := range paths {
		f.Add(uint8(i), samples[path])
		for _, modern := range modernSources(f) {
			if strings.EqualFold(modern[0], path) {
				f.Add(uint8(i), modern[1])
			}
		}
		for _, test := range bindings {
			if source, _ := unmark(test[1]); test[0] == path {
				f.Add(uint8(i), source)
			}
		}
	}
	f.Fuzz(func(t *testing.T, language uint8, source string) {
		if file, err := Parse(paths[int(language)%len(paths)], []byte(source)); err == nil {
			checkInvariants(t, file)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for _, path := range slices.Sorted(maps.Keys(samples)) {
		content := []byte(strings.Repeat(strings.Replace(samples[path], "HERE", "", 1), 100))
		b.Run(path, func(b *testing.B) {
			b.SetBytes(int64(len(content)))
			for b.Loop() {
				if _, err := Parse(path, content); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
