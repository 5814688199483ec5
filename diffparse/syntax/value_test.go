package syntax

import (
	"strings"
	"testing"
)

// checkValues compares what describe says of each value, but passes over those of which it says nothing.
func checkValues(t *testing.T, describe func(*Declaration) string, tests []outlineTest) {
	t.Helper()
	for _, test := range tests {
		var got []string
		for _, d := range mustParse(t, test.path, test.source).Values() {
			if text := strings.TrimSpace(describe(d)); text != "" {
				got = append(got, d.Name+" "+text)
			}
		}
		if strings.Join(got, "; ") != test.want {
			t.Errorf("%s: %s\n got %s\nwant %s", test.path, test.source, strings.Join(got, "; "), test.want)
		}
	}
}

func TestKindsAndForms(t *testing.T) {
	checkValues(t, func(d *Declaration) string { return d.Kind.String() + " " + d.Form }, []outlineTest{
		{"a.go", "const a = 1\nvar b int\ntype T struct{ c func(d int) }\nfunc (e T) f(g int) (h int) { i := func(j int) {}; for _, k := range g {}; const l = 1 }",
			"a field constant; b field global; c field; d parameter signature; e parameter receiver; g parameter; h variable result; i variable; j parameter lambda; k variable loop; l variable constant"},
		{"A.java", "record R(int a) { static final int B = 1; enum E { C } void f(int d) { int e; for (int g : h) try { i(j -> 1); } catch (E k) { } } }",
			"a field property; B field constant; C field enum member; d parameter; e variable; g variable loop; j parameter lambda; k variable catch"},
		{"a.py", "A = 1\nb = 2\nclass E(Enum):\n C = 1\nclass K:\n d: int\n def f(self, e):\n  self.g = h, i = lambda j: 1\n  for k in e:\n   try: pass\n   except E as l: pass\n",
			"A field constant; b field global; C field enum member; d field; e parameter; g field assigned; h variable destructured; i variable destructured; j parameter lambda; k variable loop; l variable catch"},
		{"a.ts", "const A = 1; let b; enum E { C } class K { d = 1; constructor(private e: (g: T) => void, h) { this.i = 1; const { j } = h; for (const k of h.map(l => 1)) try { } catch (m) { } } }",
			"A field constant; b field global; C field enum member; d field; e field property; g parameter signature; h parameter; i field assigned; j variable destructured; k variable loop; l parameter lambda; m variable catch"},
		{"a.js", "class K { a = 1; static B = 2; f(c, ...d) { var e; } }", "a field; B field constant; c parameter; d parameter; e variable"},
		{"a.rs", "const A: u8 = 1; enum E { B { c: u8 } } struct S { d: u8 } fn f(e: u8) { let g = |h| 1; let (i, _) = g; for j in e { } }",
			"A field constant; B field enum member; c field; d field; e parameter; g variable; h parameter lambda; i variable destructured; j variable loop"},
		{"A.cs", "record R(int A); enum E { B } class K(int c) { const int D = 1; int e; int G { get; } void F(int h) { var i = 1; foreach (var j in h) try { L(k => 1); } catch (E l) { } } }",
			"A field property; B field enum member; c parameter; D field constant; e field; G field property; h parameter; i variable; j variable loop; k parameter lambda; l variable catch"},
	})
}

func describeType(t Type) string {
	switch {
	case t.Shape == One:
		return t.Name
	case t.ElementType().Shape != Unknown:
		return t.Shape.String() + " of " + describeType(t.ElementType())
	}
	return t.Shape.String()
}

func TestTypes(t *testing.T) {
	checkValues(t, func(d *Declaration) string { return describeType(d.Type()) }, []outlineTest{
		{"a.go", "func g() ([]*p.User, error)\nfunc f(a map[string]bool, b map[int]T2, c []byte, d ...int) { e, h := g(); i := len(e) > 0; j := &Box{}; k := make([]string, 1); for l, m := range e {}; n := e[0]; o := e[1:]; var q [][]int; r := q[l][l] }",
			"a many of text; b map of T2; c text; d many of number; e many of User; h unknown; i yes/no; j Box; k many of text; l unknown; m User; n User; o unknown; q many of many of number; r number"},
		{"A.java", `class A { LinkedList<User> a; Optional<Boolean> b; Map<String, int[]> c; void f(String... d) { var e = a.size(); var g = new Box<>(); for (var h : a) { } var i = "a" + e; Runnable j; var k = (Long) b; int l[]; } }`,
			"a many of User; b yes/no; c map of many of number; d many of text; e number; g Box; h User; i text; j function; k number; l many of number"},
		{"a.py", "def g(): return [1]\ndef f(a: list[User] | None, b: 'Box', c=True, *d: int):\n e = g()\n h = not a\n i = Box()\n j = {}\n k = None\n l = a[0] if c else None\n m = f'{a}'\n",
			"a many of User; b Box; c yes/no; d unknown; e many of number; h yes/no; i Box; j map; k unknown; l User; m text"},
		{"a.ts", "async function f(a: Promise<User[]>, b?: boolean, c: Record<string, number>, d: () => void, e: [A, B]) { const g = await a, h = g.length, i = g.find(x), j = new Set<Box>(), k = !b, l = b as string, m = y || []; }",
			"a many of User; b yes/no; c map of number; d function; e tuple; g many of User; h number; i User; j many of Box; k yes/no; l text; m many"},
		{"a.js", "function f(a = 1) { const b = `x`, c = [b], d = /x/, e = a > 1, g = unknown(); }", "a number; b text; c many of text; d RegExp; e yes/no; g unknown"},
		{"a.rs", "fn f<'x>(a: &'x mut Vec<User>, b: Option<Box<dyn Store>>, c: &[u8], d: HashMap<u8, bool>) { let e = a.len(); let g = Job::new(); let h = vec![1]; let i = a.clone(); let j = e as f64; for k in a.iter() { } }",
			"a many of User; b Store; c text; d map of yes/no; e number; g Job; h many; i many of User; j number; k User"},
		{"A.cs", "class A { Task<List<User>> a; bool? B { get; } int[,] c; void F() { var d = await a; var e = d.First(); var g = d.Count; var h = new Dictionary<int, Box>(); var i = e is null; } }",
			"a many of User; B yes/no; c many of number; d many of User; e User; g number; h map of Box; i yes/no"},
	})
}

func TestValueExemptions(t *testing.T) {
	checkValues(t, func(d *Declaration) string { return string(d.Exempt) }, []outlineTest{
		{"a.go", "func (a A) Write(b []byte) (int, error) { c := b }\n// Deprecated: no.\nvar d, e int\nvar g int // misnomer:ignore\nvar h int", "a protocol; b override; d deprecated; e deprecated; g ignored"},
		{"A.java", "class A { static final long serialVersionUID = 1; @Deprecated int a; int b; @Override void f(int c) { g(d -> 1); } native void h(int e); }",
			"serialVersionUID protocol; a deprecated; c override; e ffi"},
		{"a.py", "__all__ = []\nurlpatterns = []\nclass A:\n def __eq__(self, a): b = 1\n def __init__(self, c): pass\n", "__all__ protocol; urlpatterns framework; a protocol"},
		{"a.ts", "const { a, b: c, d = 1 } = e; const g = require('g'); class A { override h = 1; static propTypes = {}; i = 1 }", "a borrowed; d borrowed; g borrowed; h override; propTypes framework"},
		{"a.rs", "impl T for S { const A: u8 = 1; fn f(b: u8) { let P { c, d: e } = b; } } struct U { #[deprecated] g: u8, h: u8 }", "A override; b override; c borrowed; g deprecated"},
		{"A.cs", "class A { public override int B { get; } [Obsolete] int c; int I.D { get; } int e; public override void F(int g) { } }", "B override; c deprecated; D override; g override"},
		{"vendor/a.js", "let a", "a vendored"},
	})
}

func TestReassignment(t *testing.T) {
	checkValues(t, func(d *Declaration) string { return map[bool]string{true: "is"}[d.IsReassigned()] }, []outlineTest{
		{"a.go", "func f() { a, b, c, d := 1, 2, 3, 4; a++; g(&b); c.x = 1; d, e := g() }", "a is; b is; d is"},
		{"a.py", "def f(a, b, c):\n a, d = b\n b[0] = 1\n for c in d: pass\n", "a is; c is"},
		{"a.js", "function f(a, b, c) { [a] = b; b.x = 1; c ??= 1; }", "a is; c is"},
		{"A.cs", "class A { void F(int a, int b, int c, int d) { G(out a, ref b, c); --d; } }", "a is; b is; d is"},
	})
}

func TestOperators(t *testing.T) {
	for _, test := range []outlineTest{
		{"a.py", "a = not b and c is not d or e not in f", "= || && ! != not in"},
		{"a.ts", "let a: A<B> = b === c ? -d : (e += await f ?? g)", "= == - += ??"},
		{"a.go", "func f() { a := !b && *c < 1; a++ }", ":= && ! < * ++"},
	} {
		var got []string
		for n := range mustParse(t, test.path, test.source).Root().Walk(nil) {
			if operator := n.Operator(); operator != "" {
				got = append(got, operator)
			}
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %q, want %s", test.source, got, test.want)
		}
	}
}
