package syntax

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// outline spells each declaration as kind[/form] [container.]name[ flags].
func outline(f *File) string {
	var lines []string
	for _, d := range f.Declarations {
		line := strings.TrimSuffix(d.Kind.String()+"/"+d.Form, "/") + " " + strings.TrimPrefix(d.Container+"."+d.Name, ".")
		if d.Stub {
			line += " stub"
		}
		if d.Test {
			line += " test"
		}
		lines = append(lines, strings.TrimSpace(line+" "+string(d.Exempt)))
	}
	return strings.Join(lines, "; ")
}

type outlineTest struct{ path, source, want string }

func checkOutlines(t *testing.T, tests []outlineTest) {
	t.Helper()
	for _, test := range tests {
		if got := outline(mustParse(t, test.path, test.source)); got != test.want {
			t.Errorf("%s:\n%s\n got %s\nwant %s", test.path, test.source, got, test.want)
		}
	}
}

func TestDeclarationForms(t *testing.T) {
	checkOutlines(t, []outlineTest{
		{"a.go", "type S[T any] struct{ a T }\nfunc (s *S[T]) M() { f := func() {}; f() }", "class/struct S; method S.M"},
		{"a.go", "type (\n I interface{ M() }\n N int\n A = N\n)\nvar f = func() int { return 1 }", "class/interface I; method I.M stub; class/alias N; class/alias A; function/lambda f"},
		{"a.go", "type Set[T any] = map[T]bool\nfunc f() *int { return new(1 + 2) }", "class/alias Set; function f"},
		{"A.java", "record R(int a) { R {} } enum E { A; <T> void m() { f(); } } @interface N { int v(); }",
			"class/record R; method R.R stub constructor; class/enum E; method E.m; class/annotation N; method N.v stub"},
		{"a.py", "class A:\n  @property\n  def p(self): return 1\n  @p.setter\n  def p(self, v):\n    async def g(): f()\nh = lambda: 1\ntype T = int",
			"class/class A; method/getter A.p; method/setter A.p; function p.g; function/lambda h; class/alias T"},
		{"a.js", "const a = () => 1, b = function* () { f() }; export default function c() { f() }\nconst D = class { e = () => 1; get #f() { return 1 } }",
			"function/lambda a; function/lambda b; function c; class/class D; method/lambda D.e; method/getter D.#f"},
		{"a.js", "const o = { a() { f() }, b: () => 1, [c]() {} }; P.prototype.d = function () { f() }; exports.e = () => 1; f(function g() { f() }, () => 1)",
			"method o.a; method/lambda o.b; method/lambda P.d; function/lambda e; function g"},
		{"a.jsx", "const Row = memo(() => <a>it's</a>); const ids = rows.map((r) => r.id)", "function/lambda Row"},
		{"a.ts", "interface I { m(): void } enum E { A } type T = 1 | 2; abstract class C<T> { abstract n(): T } namespace N { export const f = <T>(a: T) => a }",
			"class/interface I; method I.m stub; class/enum E; class/alias T; class/class C; method C.n stub; function/lambda f"},
		{"a.rs", "struct S(u8); trait T { fn m(&self); } impl<A> S<A> { fn n() { fn g() { f() } } } mod m { enum E { A } type N = u8; }",
			"class/struct S; class/trait T; method T.m stub; method S.n; function n.g; class/enum E; class/alias N"},
		{"a.rs", "fn f(g: impl 'static + Fn()) { h(async move |a| a) }", "function f"},
		{"A.cs", "namespace N; record R(int A); struct S { int P => 1; int[] M<T>() { int L() => 1; return []; } } delegate void D();",
			"class/record R; class/struct S; method S.M; function M.L; class/alias D stub"},
		{"A.cs", "#if A\npublic\n#else\ninternal\n#endif\nclass C { void M() { F(); } }", "class/class C; method C.M"},
		{"a.py", "def 计算(größe):\n  return größe", "function 计算"},
	})
}

func TestStubs(t *testing.T) {
	checkOutlines(t, []outlineTest{
		{"a.go", "func a() { /* later */ }\nfunc b() { panic(\"not implemented\") }\nfunc c() error { return ErrNotSupported }\nfunc d() { panic(err) }",
			"function a stub; function b stub; function c stub; function d"},
		{"a.py", "def a():\n  '''doc'''\ndef b(): ...\ndef c(): pass\ndef d(): raise NotImplementedError\ndef e():\n  if x: raise NotImplementedError",
			"function a stub; function b stub; function c stub; function d stub; function e"},
		{"a.rs", "fn a() -> u8 { todo!() } fn b(&self) -> bool { self.unsupported }", "function a stub; function b"},
		{"A.cs", "class A { int B() => throw new NotImplementedException(); }", "class/class A; method A.B stub"},
	})
}

func TestDeclarationFields(t *testing.T) {
	type spans struct {
		Extent, Body, Doc string
		Returns           []string
	}
	for _, test := range []struct {
		path, source string
		want         Declaration
		spans        spans
	}{
		{
			"a.go", "package a\ntype T struct{ Base }\nvar _ io.Closer = (*T)(nil)\nvar x = 1 // no\n// M sums.\nfunc (r *T) M(a, b int, c ...string) (int, error) { if a > 0 && b > 0 { f(func() int { return 9 }) }; return a, nil }",
			Declaration{
				Kind: Method, Line: 6, Column: 13, Container: "T", Receiver: "r", Parameters: []TypedName{{"a", "int"}, {"b", "int"}, {"c", "...string"}},
				Result: "(int, error)", Supertypes: []string{"Base", "Closer"}, Ancestors: []string{"source_file"}, Complexity: 3, HasBody: true, Public: true,
			},
			spans{"func", "if a", "// M sums.", []string{"a, nil"}},
		},
		{
			"A.java", "class A extends b.B<C> implements I {\n/** Sums. */\n\n@x.Cached public static void M(int a[]) throws E { return; }\n}",
			Declaration{
				Kind: Method, Line: 4, Column: 30, Container: "A", Parameters: []TypedName{{"a", "int[]"}}, Result: "void", Modifiers: []string{"public", "static"},
				Annotations: []string{"Cached"}, Throws: []string{"E"}, Supertypes: []string{"B", "I"},
				Ancestors: []string{"class_body", "class_declaration", "program"}, Complexity: 1, HasBody: true, Stub: true, Public: true,
			},
			spans{"@x.C", "retu", "/** Sums. */", nil},
		},
		{
			"a.py", "@a.b(1)\nclass M(Base):\n  '''Doc.'''\n  n: int\n  def __init__(self):\n    self.k = self.n = 1",
			Declaration{
				Kind: Class, Form: "class", Line: 2, Column: 7, Annotations: []string{"b"}, Supertypes: []string{"Base"}, Fields: []TypedName{{"n", "int"}, {"k", ""}},
				Ancestors: []string{"decorated_definition", "module"}, Complexity: 1, HasBody: true, Public: true,
			},
			spans{"@a.b", "n: i", "'''Doc.'''", nil},
		},
		{
			"a.ts", "/** Doc. */\nexport const M = async (é: A, b = 1): Promise<B> => é ?? b;",
			Declaration{
				Form: "lambda", Line: 2, Column: 14, Parameters: []TypedName{{"é", "A"}, {"b", ""}}, Result: "Promise<B>", Modifiers: []string{"export", "async"},
				Ancestors: []string{"variable_declarator", "lexical_declaration", "export_statement", "program"}, Complexity: 2, HasBody: true, Public: true,
			},
			spans{"expo", "é ?", "/** Doc. */", []string{"é ?? b"}},
		},
		{
			"a.rs", "impl S {\n#[inline]\n/// Doc.\npub fn M(&mut self, a: u8) -> u8 { if a > 1 { return 0; } a }\n}",
			Declaration{
				Kind: Method, Line: 4, Column: 8, Container: "S", Receiver: "self", Parameters: []TypedName{{"a", "u8"}}, Result: "u8", Modifiers: []string{"pub", "mut"},
				Annotations: []string{"inline"}, Ancestors: []string{"declaration_list", "impl_item", "source_file"}, Complexity: 2, HasBody: true, Public: true,
			},
			spans{"#[in", "if a", "/// Doc.", []string{"0", "a"}},
		},
	} {
		f := mustParse(t, test.path, test.source)
		d := find(t, f, "M")
		if diff := cmp.Diff(test.want, *d, cmpopts.IgnoreFields(Declaration{}, "binding", "Node", "Initialiser", "Source", "File", "Name", "NameToken", "Parent", "Extent", "Body", "Doc", "Returns")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.path, diff)
		}
		got := spans{Extent: f.Excerpt(d.Extent)[:4], Body: f.Excerpt(d.Body)[:4], Doc: f.Excerpt(d.Doc)}
		for _, span := range d.Returns {
			got.Returns = append(got.Returns, f.Excerpt(span))
		}
		if diff := cmp.Diff(test.spans, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.path, diff)
		}
	}
}

func TestAModifierIsNoDefaultValue(t *testing.T) {
	file, err := Parse("A.cs", []byte("static class A { static void F(this string text, int limit = 3) {} }"))
	if err != nil {
		t.Fatal(err)
	}
	if values := file.Values(); values[0].Initialiser.Exists() || values[1].Initialiser.Text() != "3" {
		t.Errorf("the defaults are %q and %q", values[0].Initialiser.Text(), values[1].Initialiser.Text())
	}
}
