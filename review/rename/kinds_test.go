package rename

import "testing"

func TestLocals(t *testing.T) {
	checkAll(t, []renameTest{
		{"Go scopes and keys", "n", "count", project{"a.go": "package a\ntype T struct{ n int }\nfunc f() {\n\t^n := 1\n\t{\n\t\tn := §n\n\t\tg(n)\n\t}\n" +
			"\tg(T{n: §n}, map[int]int{§n: 1}, []T{{n: §n}}, map[string]T{\"a\": {n: §n}}, []map[int]int{{§n: 1}}, t.n)\nn:\n\tgoto n\n}\n"}},
		{"a type switch", "v", "w", project{"a.go": "package a\nfunc f(^v any) {\n\tswitch v := §v.(type) {\n\tcase int:\n\t\tg(v)\n\t}\n}\n"}},
		{"a type of the name", "v", "w", project{"a.ts": "import type { v } from './v'\nfunction f() { const ^v: v = g(); let u: typeof §v }\n"}},
		{"a key of a library's type", "key", "name", project{"a.go": "package a\nimport \"net/http\"\nfunc f(^key string) {\n\tg(http.Header{¿key: nil})\n}\n"}},
		{"capturing a package", "u", "url", project{"a.go": "package a\nimport \"net/url\"\nfunc f(^u string) {\n\t¿url.Parse(u)\n}\n"}},
		{"hiding an outer local", "b", "a", project{"A.java": "class A { void f(int ¿a) {\n{ int ^b = 1; } } }\n"}},
		{"a Java field of the name", "size", "count", project{"A.java": "class A { int size; A(int ^size) { this.size = §size; size(); count(); size: for (;;) break size; } }\n"}},
		{"a Java pattern", "a", "b", project{"A.java": "class A { A a; void f(Object o) { if (o instanceof A ^a) { a.f(); }\n¿a.f(); } }\n"}},
		{"a bound parameter", "id", "key", project{"A.java": "class A { @GetMapping(\"/{id}\") A f(long ¿^id) { return g(id); } }\n"}},
		{"a mapper's parameter", "id", "key", project{"A.java": "interface A { A find(long ^id); }\n", "A.xml": "<select n='find'>\n#{¿id}"}},
		{"a documented parameter", "id", "key", project{"A.java": "class A {\n/** Finds the id.\n * @param §id which */\nA f(long ^id) { return g(§id); } }\n"}},
		{"shorthand keys", "a", "b", project{"a.js": "function f(^a) { let x; ({ §§a } = g()); return { §§a, k: `${§a}`, m() { return this.a } } }\n"}},
		{"a destructured name", "a", "b", project{"a.ts": "function f(o) { const { ^§a = 1 } = o; return §a }\n"}},
		{"a loop without a declaration", "a", "b", project{"a.js": "function f() { let ^a; for (§a of g()) h(§a); return §a }\n"}},
		{"var again", "a", "b", project{"a.js": "function f(^a) { var §a = 1; return §a }\n"}},
		{"eval", "a", "b", project{"a.js": "function f(^a) {\n¿eval('a') }\n"}},
		{"locals()", "a", "b", project{"a.py": "def f():\n    ^a = 1\n    return '{a}'.format(**¿locals())\n"}},
		{"an f-string", "a", "b", project{"a.py": "def f():\n    ^a = 1\n    def g():\n        nonlocal §a\n        §a = 2\n    return f'{§a} a', [a for a in §a]\n"}},
		{"an f-string that shows the name", "a", "b", project{"a.py": "def f():\n    ^a = 1\n    return f'{¿a=}'\n"}},
		{"a nested width", "w", "width", project{"a.py": "def f():\n    ^w = 1\n    return f'{1:{¿w}}'\n"}},
		{"an import of the name", "a", "b", project{"a.py": "def f():\n    ^a = 1\n    import a\n    return ¿a\n"}},
		{"format arguments", "w", "width", project{"a.rs": "fn f(^w: usize) { println!(\"{§w} {{w}} w {0:§w$} {§w:?}\", §w); g(\"{w}\"); P { §§w }; }\n"}},
		{"a named format argument", "w", "width", project{"a.rs": "fn f(^w: usize) {\nprintln!(\"{¿w}\", w = 1); }\n"}},
		{"capturing a format argument", "w", "N", project{"a.rs": "fn f(¿^w: usize) { println!(\"{N}\"); }\n"}},
		{"an or-pattern", "x", "y", project{"a.rs": "fn f(e: E) { match e { A(^x) | B(§x) => g(§x), C(x) => g(x) } }\n"}},
		{"the else of an if let", "x", "y", project{"a.rs": "fn f(^x: E) { if let Some(x) = §x { g(x) }\nelse { h(§x) } }\n"}},
		{"shadowing", "x", "y", project{"a.rs": "fn f(^x: u8) { let x = §x + 1; g(x) }\n"}},
		{"a struct in a macro", "x", "y", project{"a.rs": "fn f(^x: u8) {\nvec![P { ¿x }]; }\n"}},
		{"an anonymous member", "a", "b", project{"A.cs": "class A { void F() { var ^a = 1; G(new { §a }, new { a = §a }, new T { a = §a }, t with { a = §a }, a: §a); } }\n"}},
		{"nameof", "a", "b", project{"A.cs": "class A { void F(int ^a) { throw new E(nameof(a));\nG(nameof(¿a)); } }\n"}},
		{"a tuple's element", "a", "b", project{"A.cs": "class A { void F(int ^a) {\nvar t = (¿a, 1); G(t.a); } }\n"}},
	})
}

func TestNamedArguments(t *testing.T) {
	checkAll(t, []renameTest{
		{"callers", "n", "count", project{
			"a.py": "def f(^n=1):\n    \"\"\":param §n: a n\"\"\"\n    return §n\ndef g(n): return f(§n=n)\n",
			"b.py": "import a\na.f(§n=2)\na.g(n=2)\ndict(n=1)\n",
		}},
		{"a constructor", "n", "count", project{"a.py": "class A:\n    def __init__(self, ^n):\n        self.n = §n\n    @classmethod\n    def one(cls): return cls(§n=1)\n" +
			"class B(A): pass\nclass C(A):\n    def __init__(self, n): super().__init__(§n=n)\nA(§n=1), B(§n=1), C(n=1)\n"}},
		{"a map of arguments", "n", "count", project{"a.py": "def f(^n): return n\n¿f(**options)\n"}},
		{"a map for the class", "n", "count", project{"a.py": "class A:\n    def __init__(self, ^n): pass\n    @classmethod\n    def load(cls, d): return ¿cls(**d)\n"}},
		{"a callback", "n", "count", project{"a.py": "def f(^n): return n\npartial(¿f, n=1)\n"}},
		{"an unknown object", "n", "count", project{"a.py": "class A:\n    def f(self, ^n): return n\ndef g(x): x.f(¿n=1)\n"}},
		{"an override", "n", "count", project{"a.py": "class A:\n    def f(self, ^n): return n\nclass B(A):\n    def ¿f(self, n): return n\n"}},
		{"a route", "n", "count", project{"a.py": "@app.route('/<n>')\ndef f(¿^n): return n\n"}},
		{"a fixture", "db", "store", project{"test_a.py": "def test_f(¿^db): assert db\n"}},
		{"a doctest", "n", "count", project{"a.py": "def f(^n):\n    '''\n    >>> f(¿n=1)\n    '''\n"}},
		{"C#", "n", "count", project{"A.cs": "class A { public void F(int ^n) { G(§n); } }\n", "B.cs": "class B { void H(A a) { a.F(§n: 1); I(n: 1); } }\n"}},
		{"a C# base constructor", "n", "count", project{"A.cs": "class A { public A(int ^n) { G(n); } }\n", "B.cs": "class B : A { B() : base(¿n: 1) {} }\n"}},
	})
}

func TestFields(t *testing.T) {
	checkAll(t, []renameTest{
		{"an unexported field", "n", "count", project{"a.go": "package a\ntype T struct{ ^n int }\nfunc f(t *T) { g(T{§n: t.§n}, get().§n); n := 1; g(n) }\n"}},
		{"fields of two structs", "n", "count", project{"a.go": "package a\ntype T struct{ ^n int }\ntype U struct{ n, m int }\nfunc f(t T, u U) { g(t.n, u.n)\ng(get().¿n) }\n"}},
		{"a marshalled field", "Size", "Count", project{"a.go": "package a\nimport \"encoding/json\"\ntype T struct{ ^Size int }\ntype U struct{ All []T }\nfunc f(u U) {\n\tjson.Marshal(¿u)\n}\n"}},
		{"an exported field that stays at home", "Size", "Count", project{"a.go": "package a\ntype T struct{ ^Size int }\nfunc f() int { t := T{§Size: 1}; return t.§Size }\n"}},
		{"a constant as an index", "first", "head", project{"a.go": "package a\nconst ^first = 0\nvar names = [...]string{§first: \"a\"}\n"}},
		{"a private field", "size", "count", project{"A.java": "class A { private int ^size; A(int size) { this.§size = size; } int size() { return §size; } }\n"}},
		{"Gson", "size", "count", project{"A.java": "class A { private int ^size; }\n", "B.java": "class B { void f() { A a = new A();\ngson.toJson(¿a); } }\n"}},
		{"Lombok", "size", "count", project{"A.java": "@Data class A { private int ¿^size; }\n"}},
		{"a getter in a template", "getSize", "getCount", project{"A.java": "class A { public int ^getSize() { return 1; } }\n", "a.html": "${a.¿size}\n"}},
		{"an attribute", "_n", "_count", project{"a.py": "class A:\n    def __init__(self):\n        self.^_n = 1\n    def f(self): return self.§_n\n"}},
		{"__dict__", "n", "count", project{"a.py": "class A:\n    def __init__(self):\n        self.^n = 1\n    def f(self): return ¿self.__dict__\n"}},
		{"a dataclass", "n", "count", project{"a.py": "@dataclass\nclass A:\n    ¿^n: int\n"}},
		{"stringify", "n", "count", project{"a.js": "class A { ^n = 1 }\nJSON.stringify(¿new A())\n"}},
		{"an interface's field", "n", "count", project{"a.ts": "export interface A { ¿^n: number }\n"}},
		{"a Rust field", "n", "count", project{"a.rs": "#[derive(Clone)]\nstruct P { ^n: u8 }\nfn f(p: P) -> u8 { let P { §n: m } = p; let q = P { §n: m }; q.§n }\n"}},
		{"serde", "n", "count", project{"a.rs": "#[derive(Serialize)]\nstruct P { ¿^n: u8 }\n"}},
	})
}

func TestNewNameMeetsWhatTheFileDoesNotSpell(t *testing.T) {
	checkAll(t, []renameTest{
		{"a wildcard", "a", "b", project{"a.py": "def ¿^a(): pass\nfrom m import ¿*\n", "m.py": "def b(): pass\n"}},
		{"a barrel", "a", "b", project{"a.js": "export function ^a() {}\n", "i.js": "¿export * from './a'; export * from './m'\n", "m.js": "export function b() {}\n"}},
		{"an inherited field", "a", "b", project{"A.java": "class A { void f(int ^a) {\nnew B() { int g() { return ¿a; } }; } }\n", "B.java": "class B { int b; }\n"}},
		{"where a local hides the old one", "a", "b", project{"A.java": "class A extends B { private int ^a; void f() {\nint a = ¿b; } }\n"}},
		{"gathered arguments", "a", "b", project{"a.py": "def f(^a, **more): pass\nf(1, ¿b=2)\n"}},
		{"an interface", "a", "b", project{"a.go": "package a\ntype T int\nfunc (T) ^a() {}\ntype I interface{ ¿b() }\n"}},
		{"the field that embeds it", "a", "b", project{"a.go": "package a\ntype ^a struct{}\ntype T struct {\n\ta\n\t¿b int\n}\n"}},
	})
}

func TestScopesThatHideOrShowAName(t *testing.T) {
	checkAll(t, []renameTest{
		{"a class's body", "a", "b", project{"a.py": "^a = 1\nclass C:\n    a = §a\n    def m(self): return §a, self.a\n"}},
		{"an enum's body", "A", "B", project{"a.ts": "export enum E { ^A = 'x', C = §A }\nE.§A\n"}},
		{"an inherited field", "a", "b", project{"A.java": "class A { void f(int ^a) { new B() { int g() { return a; } }; } }\nclass B { int a; }\n"}},
		{"an inline module", "drop", "b", project{"src/main.rs": "mod m { pub fn ^drop() {} }\nfn main() { ¿drop(1); m::drop(); }\n"}},
		{"a struct without a name", "a", "b", project{"a.go": "package a\nvar v struct{ ¿^a int }\n"}},
		{"beside a struct without a name", "a", "b", project{"a.go": "package a\ntype T struct{ ^a int }\nvar v struct{ ¿a int }\n"}},
		{"a primary constructor", "a", "b", project{"A.cs": "class A(int ^a) { int F() => a; }\nclass B { A x = new(¿a: 1); }\n"}},
	})
}

func TestNamesThatAreNotSpelledAsCode(t *testing.T) {
	checkAll(t, []renameTest{
		{"__all__", "load", "read", project{"a.py": "__all__ = ['§load']\ndef ^load(): raise E('cannot load it')\n", "b.py": "from a import *\n§load()\n"}},
		{"a settings path", "Auth", "Login", project{"a.py": "class ^Auth: pass\n", "settings.py": "CHAIN = ['a.¿Auth']\n", "setup.cfg": "x = a:¿Auth\n"}},
		{"a script", "load", "read", project{"a.py": "def ^load(): pass\n", "tool": "#!/usr/bin/env python3\nfrom a import ¿load\n"}},
		{"a doctest", "calc", "compute", project{"a.py": "def ^calc(x):\n    '''\n    >>> list(map(¿calc, [1]))\n    '''\n"}},
		{"a computed name", "run_fast", "go_fast", project{"a.py": "class A:\n    def ^run_fast(self): pass\n", "b.py": "def f(a, how): getattr(a, ¿'run_' + how)()\n"}},
		{"globals()", "load", "read", project{"a.py": "def ^load(): pass\n¿globals()[command]()\n"}},
		{"a folder that looks vendored", "f", "g", project{"s/A.java": "package s;\npublic class A { public static void ^f() {} }\n", "s/vendor/B.java": "package s.vendor;\nimport s.A;\nclass B { { A.§f(); } }\n"}},
		{"an unseen base", "count", "isEmpty", project{"A.java": "class ¿A extends ArrayList<String> {\nint ^count() { return 1; } }\n"}},
		{"a private name of an unseen base", "_get", "_pop", project{"a.py": "import queue\nclass ¿A(queue.Queue):\n    def ^_get(self): pass\n"}},
		{"duck typing", "write", "put", project{"a.py": "class A:\n    def ^write(self, s): pass\na = A()\na.write('')\nprint(1, file=¿a)\n"}},
		{"a long name that a library gets", "get_feature_names", "features", project{"a.py": "import lib\nclass A:\n    def ^get_feature_names(self): pass\na = A()\na.get_feature_names()\nlib.fit(¿a)\n"}},
		{"a polyfill", "Index", "Place", project{"A.cs": "#if !NET\nnamespace System { class ¿^Index {} }\n#endif\n"}},
		{"a class that was misread", "F", "G", project{"A.cs": "¿struct A ) (\n{\n  public void ^F() { H(); }\n}\n"}},
		{"IsZero", "IsZero", "IsSmall", project{"a.go": "package a\ntype D int\nfunc (d D) ¿^IsZero() bool { return d < 5 }\n"}},
		{"a destructured module", "load", "read", project{"a.js": "function ^load() {}\nmodule.exports = { §load }\n", "b.js": "const a = require('./a')\nconst { §load } = a\n§load()\n"}},
		{"a global's interface", "Window", "Frame", project{"a.ts": "export {}\ndeclare global { interface ¿^Window { a: 1 } }\n"}},
		{"a mocked module", "load", "read", project{"a.ts": "export function ^load() {}\n", "a.test.ts": "jest.mock('./a', () => ({ ¿load: jest.fn() }))\n"}},
		{"a workspace's package", "load", "read", project{
			"a/package.json": `{"name": "@w/a"}`, "a/src/index.ts": "export * from './b'\n", "a/src/b.ts": "export function ^load() {}\n",
			"c/package.json": `{"dependencies": {"@w/a": "1"}}`, "c/c.ts": "import { §load } from '@w/a'\n§load()\n",
		}},
		{"a facade crate", "load", "read", project{
			"a/Cargo.toml": "name = \"a\"\n", "a/src/lib.rs": "pub fn ^load() {}\n", "b/Cargo.toml": "name = \"b\"\n", "b/src/lib.rs": "pub use a as cli;\n",
			"c/src/main.rs": "use b::cli;\nfn main() { cli::§load(); }\n",
		}},
		{"a type parameter", "size", "count", project{"A.java": "class A { int ^size() { return 1; } }\nclass B<Item extends A> { int f(Item i) { return i.¿size(); } }\n"}},
		{"an option", "get", "fetch", project{"A.java": "class A { int ^get() { return 1; } int f(Optional<A> a) { return a.get().§get(); } }\n"}},
	})
}
