package rename

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// In a project, ^ marks the declaration to rename, § each other place that must
// change, and ¿ each place that a refusal must list.
type project map[string]string

func (p project) check(t *testing.T, old, name string) {
	t.Helper()
	contents, unmark := map[string][]byte{}, strings.NewReplacer("^", "", "§", "", "¿", "")
	var target *syntax.Declaration
	var doubts []string
	for path, marked := range p {
		contents[path] = []byte(unmark.Replace(marked))
		for number, line := range strings.Split(marked, "\n") {
			if strings.Contains(line, "¿") {
				doubts = append(doubts, fmt.Sprint(path, ":", number+1))
			}
		}
		if before, _, found := strings.Cut(marked, "^"); found {
			f, err := syntax.Parse(path, contents[path])
			if err != nil {
				t.Fatal(err)
			}
			target = f.Names()[slices.IndexFunc(f.Names(), func(d *syntax.Declaration) bool {
				return int(f.Tokens[d.NameToken].Start) == len(unmark.Replace(before))
			})]
		}
	}
	plan, err := Plan(t.Context(), link.ProjectOf(diffparse.Overlay(nil, contents)), target, name)
	if refusal, refused := errors.AsType[*RefusalError](err); refused && len(doubts) > 0 {
		var got []string
		for _, place := range refusal.Places {
			got = append(got, fmt.Sprint(place.Path, ":", place.Line))
		}
		if slices.Sort(doubts); !slices.Equal(slices.Compact(got), doubts) {
			t.Errorf("want a refusal at %v, got: %v", doubts, err)
		}
		return
	}
	if err != nil || len(doubts) > 0 {
		t.Fatalf("got %v, want a refusal at %v", err, doubts)
	}
	for _, change := range plan.Changes {
		contents[change.Path] = change.After
	}
	renamed := strings.NewReplacer("^"+old, name, "^§"+old, old+": "+name, "§§"+old, old+": "+name, "new { §"+old+" }", "new { "+old+" = "+name+" }", "§"+old, name)
	for path, marked := range p {
		if got, want := string(contents[path]), renamed.Replace(marked); got != want {
			t.Errorf("%s:\n%s\nwant:\n%s", path, got, want)
		}
	}
}

func TestNewNameWouldChangeMeaning(t *testing.T) {
	checkAll(t, []renameTest{
		{"a tag", "Badge", "chip", project{"a.tsx": "function ¿^Badge() { return null; }\nconst app = <Badge />;\n"}},
		{"no tag", "Badge", "chip", project{"a.tsx": "function ^Badge() { return null; }\nconst app = §Badge();\n"}},
		{"a method of Object", "size", "hashCode", project{"A.java": "class A {\n  int ¿^size() { return 1; }\n}\n"}},
	})
}

type renameTest struct {
	about, old, name string
	project
}

func checkAll(t *testing.T, tests []renameTest) {
	t.Helper()
	for _, test := range tests {
		t.Run(test.about, func(t *testing.T) { test.check(t, test.old, test.name) })
	}
}

func TestGo(t *testing.T) {
	checkAll(t, []renameTest{
		{"an exported function", "Open", "Load", project{
			"go.mod":          "module example.com/m\n",
			"store/a.go":      "package store\n\n// §Open reads.\nfunc ^Open() { os.Open(); f(§Open); _ = T{Open: 1} }\n",
			"store/a_test.go": "package store_test\n\nfunc Example§Open_second() {}\nfunc ExampleOpener() {}\n",
			"main.go":         "package main\n\nimport s \"example.com/m/store\"\n\nfunc main() { s.§Open(); Open(); f(\"Open\") }\nfunc Open() {}\n",
		}},
		{"variables of the same name", "size", "length", project{
			"a.go":   "package a\n\nfunc ^size() int { return 1 }\n\nfunc f() int {\n\tsize := §size()\n\treturn size\n}\n\nfunc g(size int) int { return size + r.size }\n",
			"b/b.go": "package b\n\nfunc size() {}\n",
		}},
		{"an unexported method", "flush", "clear", project{
			"a.go": "package a\ntype Cache struct{}\nfunc (c *Cache) ^flush() { c.n = 0 }\n\nfunc f() { get().§flush(); flush() }\n",
		}},
		{"an exported method through written types", "Height", "Width", project{
			"go.mod": "module m\n",
			"geom/a.go": "package geom\n\ntype Rect struct{ w int }\ntype Box struct{ inner *Rect; all []Rect }\n\nfunc New() (*Rect, error) { return nil, nil }\nfunc (r Rect) ^Height() int { return r.w }\n" +
				"func (b Box) f(x Rect) {\n\tb.inner.§Height()\n\tb.all[0].§Height()\n\tfor _, e := range b.all {\n\t\te.§Height()\n\t}\n\tx.§Height()\n\t(&Rect{}).§Height()\n}\n",
			"main.go": "package main\n\nimport \"m/geom\"\n\nfunc main() {\n\tr, err := geom.New()\n\tr.§Height()\n\tq := geom.Rect{}\n\tq.§Height()\n}\n",
		}},
		{"a library's method", "Reset", "Clear", project{
			"a.go": "package a\ntype Cache struct{}\nfunc (c *Cache) ^Reset() {\n\tc.buffer.¿Reset()\n}\nfunc f(c *Cache, b *bytes.Buffer) {\n\tc.Reset()\n\tb.¿Reset()\n}\n",
		}},
		{"a method of two types", "area", "size", project{"a.go": "package a\ntype A int\ntype B int\nfunc (a A) ^area() int { return a.§area() }\nfunc (b B) area() int { return b.area() }\n"}},
		{"a standard interface", "String", "Text", project{"a.go": "package a\nfunc (a A) ¿^String() string { return a.s }\n"}},
		{"a library's interface", "Update", "Step", project{"a.go": "package a\nimport tea \"x.org/bubbletea\"\ntype A struct{}\nfunc (a A) ^Update(m tea.Msg) { f(m) }\nvar p = tea.New(¿A{})\n"}},
		{"an unnamed interface", "sync", "save", project{"a.go": "package a\ntype A int\nfunc (a A) ^sync() { f() }\nvar x interface{ ¿sync() }\n"}},
		{"an embedded type", "base", "core", project{"a.go": "package a\ntype ^base struct{}\ntype T struct{ *base }\nvar b = t.¿base\n"}},
		{"a collision in the package", "a", "b", project{"a.go": "package p\nfunc ¿^a() {}\n", "b.go": "package p\nvar ¿b = 1\n"}},
		{"a collision in a group", "a", "b", project{"a.go": "package p\nfunc ^a() {}\nconst (\n\t¿b = 1\n)\n"}},
		{"a variable named after the package", "Run", "Start", project{
			"go.mod": "module m\n", "vm/a.go": "package vm\nfunc ^Run() {}\n", "a.go": "package a\nimport \"m/vm\"\nfunc f() {\n\tvm := vm.§Run()\n\tvm.Run()\n}\n",
		}},
		{"a collision with a built-in", "size", "len", project{"a.go": "package p\nfunc ^size() {}\n", "b.go": "package p\nvar n = ¿len(x)\n"}},
		{"capture by a variable", "a", "b", project{"a.go": "package p\nfunc ^a() {}\nfunc f(b int) { g(b) }\nfunc h(¿b int) { a() }\n"}},
		{"a collision with a field", "size", "count", project{"a.go": "package p\ntype T struct{ ¿count int }\nfunc (t T) ^size() int { return 1 }\n"}},
		{"losing the export", "Open", "open", project{"go.mod": "module m\n", "a/a.go": "package a\nfunc ^Open() {}\n", "b.go": "package b\nimport \"m/a\"\nvar f = a.¿Open\n"}},
		{"a use in broken code", "a", "b", project{"a.go": "package p\nfunc ^a() {}\n", "b.go": "package p\nfunc f() {\n\tg(¿a(),\n\th()\n}\n"}},
	})
}

func TestJavaAndCSharp(t *testing.T) {
	checkAll(t, []renameTest{
		{"a Java class", "Cache", "Store", project{
			"a/Cache.java": "package a;\npublic class ^Cache { §Cache() {} static §Cache of() { return new §Cache(); } }\n",
			"b/B.java":     "package b;\nimport a.§Cache;\nclass B { §Cache c = §Cache.of(); a.§Cache d; }\n",
			"c/C.java":     "package c;\nimport lib.Cache;\nclass C { Cache c; }\n",
		}},
		{"a Java method", "size", "count", project{
			"A.java": "class A { int size; int ^size() { return this.size; } int f() { return §size() + size; } }\n",
			"B.java": "class B { List<A> all; A a; void f(A p) { a.§size(); p.§size(); var v = new A(); v.§size(); for (A e : all) e.§size(); g(A::§size); all.get(0).§size(); } }\n",
		}},
		{"a Java list", "size", "count", project{"A.java": "class A { List<A> all;\nint ^size() {\nreturn all.size(); } }\n"}},
		{"a Java overload", "f", "g", project{"A.java": "class A { void ^f() { h(); }\nvoid ¿f(int a) { h(); } }\n"}},
		{"a private Java method", "f", "g", project{"A.java": "class A { private void ^f() { §f(); } }\n", "B.java": "class B { void f() { x.f(); } }\n"}},
		{"a Kotlin caller", "A", "B", project{"A.java": "class ^A {}\n", "b.kt": "val a = ¿A()\n"}},
		{"a C# class", "Cache", "Store", project{
			"A.cs": "namespace N;\npublic partial class ^Cache { §Cache() {} }\n",
			"B.cs": "namespace N;\npublic partial class §Cache { }\n",
			"C.cs": "using N;\nclass C { List<§Cache> all = new(); N.§Cache c; }\n",
		}},
		{"a C# class out of sight", "Timer", "Clock", project{"A.cs": "namespace N;\nclass ^Timer {}\n", "B.cs": "namespace M;\nclass B { ¿Timer t; }\n"}},
		{"a C# extension", "Dump", "Print", project{"A.cs": "static class A { public static void ^Dump(this Node n) { n.§Dump(); A.§Dump(n); } }\nclass Node {}\n"}},
		{"private protected", "F", "G", project{"A.cs": "class A { private protected void ^F() { H(); } }\n", "B.cs": "class B : A { void I() { §F(); } }\n"}},
		{"a C# method", "Flush", "Clear", project{
			"A.cs": "class A { public void ^Flush() { Run(§Flush); } }\n",
			"B.cs": "class B { A Inner { get; } void F() { Inner?.§Flush(); var a = new A(); a.§Flush(); } }\n",
		}},
	})
}

func TestPython(t *testing.T) {
	checkAll(t, []renameTest{
		{"a function", "load", "read", project{
			"pkg/__init__.py": "from .load import §load\n",
			"pkg/load.py":     "import json\ndef ^load(f):\n    return json.load(f, load=1)\n",
			"a.py":            "from pkg.load import §load\ndef f(): return §load(1)\ndef g(load): return load\n",
		}},
		{"through its module", "load_all", "read_all", project{
			"pkg/io.py": "def ^load_all(): return 1\n",
			"a.py":      "from pkg import io\nimport pkg.io as p\nio.§load_all()\np.§load_all()\n",
			"README.md": "Call `§load_all()` first.\n",
		}},
		{"a library's function", "load", "read", project{"a.py": "def ^load(): return 1\n", "b.py": "from json import load\n"}},
		{"a method", "flush", "clear", project{
			"a.py": "class Cache:\n    def ^flush(self):\n        self.n = 0\n    def f(self):\n        self.§flush()\n    reset = §flush\n",
			"b.py": "from a import Cache\nclass App:\n    def __init__(self):\n        self.cache = Cache()\n    def f(self, other: Cache):\n        self.cache.§flush()\n        other.§flush()\n" +
				"c = Cache()\nc.§flush()\nprint(flush=True)\n",
		}},
		{"a stream", "flush", "clear", project{"a.py": "class Cache:\n    def ^flush(self):\n        sys.stdout.¿flush()\ndef f(x):\n    x.¿flush()\n"}},
		{"a property", "size", "count", project{"a.py": "class A:\n    @property\n    def ^size(self): return 1\n    @§size.setter\n    def §size(self, v): self.n = v\n"}},
		{"an attribute of the new name", "size", "count", project{"a.py": "class A:\n    def ^size(self):\n        return self.¿count\n"}},
		{"a nested function", "step", "advance", project{"a.py": "def f():\n    def ^step(): return 1\n    return §step()\ndef g():\n    def step(): return 2\n"}},
	})
}

func TestScript(t *testing.T) {
	checkAll(t, []renameTest{
		{"an export", "parse", "read", project{
			"src/a.ts": "export function ^parse(s: string) { return JSON.parse(s) }\n",
			"src/b.ts": "import { §parse } from './a';\nimport * as a from './a.js';\nexport { §parse as p } from './a';\nconst o = { §§parse, k: a.§parse(§parse) };\n",
			"src/c.ts": "import x from 'y';\nfunction parse() { return parse() }\n",
		}},
		{"CommonJS", "sum", "total", project{
			"a.js": "const ^sum = (a) => a;\nmodule.exports = { §sum };\n",
			"b.js": "const { §sum } = require('./a');\nconst a = require('./a');\n§sum(a.§sum(require('./a').§sum));\n",
		}},
		{"a library's export", "join", "merge", project{"a.js": "export function ^join() { f() }\n", "b.js": "import { join } from 'path';\n"}},
		{"a component", "Row", "Line", project{"a.tsx": "const ^Row = () => <b/>;\nexport const T = () => <§Row>x</§Row>;\n"}},
		{"a method", "flush", "clear", project{
			"a.ts": "export class Cache { ^flush() { this.n = 0 } f() { this.§flush() } }\n",
			"b.ts": "import { Cache } from './a';\nclass B { constructor(private c: Cache) {} f(all: Cache[]) { this.c.§flush(); for (const e of all) e.§flush(); new Cache().§flush() } }\n",
		}},
		{"a private method", "#f", "#g", project{"a.js": "class A { ^#f() { other.§#f() } }\n"}},
		{"an unknown object", "flush", "clear", project{"a.js": "class A { ^flush() { f() } }\nfunction f(a) { a.¿flush() }\nconst { ¿flush } = b;\n"}},
	})
}

func TestRust(t *testing.T) {
	checkAll(t, []renameTest{
		{"a function", "read", "load", project{
			"Cargo.toml": "[package]\nname = \"my-app\"\n",
			"src/io.rs":  "use std::fs;\npub fn ^read() { fs::read(); x.read(); }\nmod tests { use super::*; fn t() { assert!(§read()); } }\n",
			"src/lib.rs": "pub mod io;\nuse io::{Reader, §read};\nfn main() { §read(); crate::io::§read(); std::fs::read(); }\n",
			"tests/t.rs": "fn t() { my_app::io::§read(); }\n",
		}},
		{"a struct and a variant", "Call", "Invocation", project{"a.rs": "struct ^Call { n: u8 }\nenum E { Call(§Call) }\nimpl §Call { fn f() -> E { E::Call(§Call { n: 1 }) } }\n"}},
		{"a method", "len", "size", project{
			"a.rs": "struct S { len: u8 }\nimpl S { fn new() -> Self { todo!() } fn ^len(&self) -> u8 { self.len } }\nfn f(p: &mut S) { let s = S::new(); s.§len(); p.§len(); S::§len(&s); println!(\"{}\", s.§len()); }\n",
		}},
		{"a vector", "len", "size", project{"a.rs": "struct S { v: Vec<S> }\nimpl S { fn ^len(&self) -> u8 {\nself.v.len() } }\n"}},
		{"a trait's method", "fmt", "show", project{"a.rs": "impl Display for S { fn ¿^fmt(&self) { f() } }\n"}},
	})
}
