package summary

import (
	"testing"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

func summarise(t *testing.T, path, source string) *Summary {
	t.Helper()
	file, err := syntax.Parse(path, []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range file.Declarations {
		if d.Name == "f" {
			return Of(d)
		}
	}
	t.Fatalf("no f in %s", source)
	return nil
}

func TestWhatAFunctionChanges(t *testing.T) {
	for _, test := range []struct {
		path, source string
		want         Target
	}{
		{"a.py", "def f(a):\n    return a + 1", Nothing},
		{"a.py", "def f(a):\n    b = []\n    b.append(a)\n    a = 2", Local},
		{"a.py", "def f(a):\n    b = a.items\n    b.append(1)", Argument},
		{"a.py", "def f(a):\n    os.makedirs(a)", File},
		{"A.java", "class A { int n; void f() { n++; } }", Receiver},
		{"A.java", "class A { void f() { g(); } void g() { userDao.deleteAll(); } }", Store},
		{"a.go", "package p\nfunc (s *S) f() { s.items[0] = 1 }", Receiver},
		{"a.go", "package p\nfunc f() { exec(`UPDATE users SET age = 1`) }", Store},
		{"a.go", "package p\nfunc f() { log(`update the users`) }", Nothing},
		{"a.ts", "function f(u) { u.name = 'a' }", Argument},
		{"a.rs", "impl S { fn f(&mut self) { self.items.push(1); } }", Receiver},
		{"a.cs", "class A { void f() { var a = new B { C = 1 }; } }", Nothing},
	} {
		if got := summarise(t, test.path, test.source).Furthest().Target; got != test.want {
			t.Errorf("%s: got %d, want %d", test.source, got, test.want)
		}
	}
}

func TestLooksThroughLocals(t *testing.T) {
	s := summarise(t, "A.java", "class A { int size; boolean f() { int n = size; boolean some = n > 0; return some; } }")
	if len(s.Results) != 1 || s.Results[0].Text() != "n > 0" || len(s.Reads) != 1 || s.Reads[0].Name != "size" {
		t.Errorf("got %+v", s)
	}
}
