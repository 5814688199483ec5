package naming

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/misnomer-dev/misnomer/diffparse/property"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/feature/featuretest"
)

// bigrams is a decoder with a random distribution after each word.
type bigrams struct {
	texts []string
	after [][]float32 // by the last word; End stands for the start
}

func newBigrams(seed uint64, words ...string) *bigrams {
	b := &bigrams{texts: append([]string{"", "?"}, words...)}
	random := rand.New(rand.NewPCG(seed, 0))
	for range b.texts {
		row, sum := make([]float32, len(b.texts)), float32(0)
		for i := range row {
			row[i] = random.Float32() + 0.01
			sum += row[i]
		}
		for i := range row {
			row[i] /= sum
		}
		b.after = append(b.after, row)
	}
	return b
}

func (b *bigrams) Word(text string) Word { return max(Word(slices.Index(b.texts, text)), Unknown) }
func (b *bigrams) Text(word Word) string { return b.texts[word] }
func (*bigrams) Close()                  {}

func (b *bigrams) Next(prefixes [][]Word) (rows [][]float32) {
	for _, prefix := range prefixes {
		last := End
		if len(prefix) > 0 {
			last = prefix[len(prefix)-1]
		}
		rows = append(rows, b.after[last])
	}
	return rows
}

func arrangements(start, rest []string) (names [][]string) {
	for i, word := range rest {
		name := append(slices.Clone(start), word)
		names = append(append(names, name), arrangements(name, slices.Delete(slices.Clone(rest), i, i+1))...)
	}
	return names
}

func TestAWideSearchFindsWhatScoringEveryNameDoes(t *testing.T) {
	words := []string{"get", "user", "name"}
	property.Check(t, func(t *rapid.T) {
		decoder := newBigrams(rapid.Uint64().Draw(t, "seed"), words...)
		want := Score(decoder, arrangements(nil, words)...)
		slices.SortFunc(want, func(a, b Name) int { return cmp.Compare(b.LogProbability, a.LogProbability) })
		got := Search(decoder, 6, nil)
		if len(got) != 6 {
			t.Fatalf("found %d names", len(got))
		}
		for i, name := range got {
			if math.Abs(name.LogProbability-want[i].LogProbability) > 1e-6 || len(name.Steps) != len(name.Words)+1 {
				t.Fatalf("name %d is %v, want %v", i, name, want[i])
			}
		}
	})
}

func TestSpellFollowsLanguageVisibilityAndProject(t *testing.T) {
	for _, c := range []struct{ path, source, name, want string }{
		{"a.go", "package a\nfunc F() {}", "F", "ParseURL"},
		{"a.go", "package a\nfunc f(baseUrl string) {}", "f", "parseUrl"},
		{"a.go", "package a\nfunc getUrl() {}", "getUrl", "parseURL"},
		{"a.go", "package a\ntype t int", "t", "parseURL"},
		{"A.java", "class A { void f() {} }", "f", "parseUrl"},
		{"A.java", "class A { String baseURL; void f() {} }", "f", "parseURL"},
		{"a.py", "def __f(): pass", "__f", "__parse_url"},
		{"a.py", "def __f__(): pass", "__f__", "parse_url"},
		{"a.py", "class _a: pass", "_a", "_ParseUrl"},
		{"a.js", "class A { #f() {} }", "#f", "#parseUrl"},
		{"a.jsx", "const F = () => <a/>", "F", "ParseUrl"},
		{"a.rs", "fn f() {}", "f", "parse_url"},
		{"A.cs", "class A { void F() {} }", "F", "ParseUrl"},
		{"a.go", "package a\nfunc f() { V := 1 }", "V", "parseURL"},
		{"a.go", "package a\ntype t struct{ V int }", "V", "ParseURL"},
		{"A.java", "class A { static final int v = 1; }", "v", "PARSE_URL"},
		{"A.java", "class A { void f(int V) {} }", "V", "parseUrl"},
		{"a.py", "MAX = 1", "MAX", "PARSE_URL"},
		{"a.py", "class A:\n  def f(self): self._v = 1", "_v", "_parse_url"},
		{"a.ts", "enum E { RED }", "RED", "PARSE_URL"},
		{"a.ts", "enum E { Red }", "Red", "ParseUrl"},
		{"a.rs", "const V: u8 = 1;", "V", "PARSE_URL"},
		{"A.cs", "class A { int _v; }", "_v", "_parseUrl"},
		{"A.cs", "class A { int V { get; } }", "V", "ParseUrl"},
	} {
		if got := Spell(featuretest.Site(t, c.path, c.source, c.name), []string{"parse", "url"}); got != c.want {
			t.Errorf("%q: got %s, want %s", c.source, got, c.want)
		}
	}
}

func TestUsable(t *testing.T) {
	for _, c := range []struct{ path, source, name, usable, unusable string }{
		{
			"a.go", "package a\ntype T struct{ size int }\ntype U int\nfunc (T) f() {}\nfunc (T) g() {}\nfunc (U) h() {}",
			"f", "f h init", "g size func Size 2x a-b",
		},
		{"a.go", "package a\ntype t int\nfunc f() {}", "f", "g", "t init main"},
		{"A.java", "class A { int size; void f() {} void f(int n) {} void g() {} }", "f", "f size", "g new"},
		{"a.js", "class A { f() {} }", "f", "delete", "constructor"},
		{"a.js", "function f() {}", "f", "remove", "delete"},
		{"A.cs", "class A { void F() {} }", "F", "G", "A"},
		{"a.js", "import {parse} from 'x'\nconst size = 1\nfunction f() { load() }", "f", "read", "parse size load"},
		{
			"a.go", "package a\nvar top int\nfunc f(p int) { { done := 1 }; v := p; { inner := 1 }; fmt.Print(v, p.size); later := 2 }\nfunc g() { other := 1 }",
			"v", "done other size V", "top p f inner later fmt len range",
		},
		{"a.go", "package a\ntype T struct{ v, size int }\nfunc (T) run() {}\nvar top int", "v", "top len", "size run V"},
		{"A.java", "class A { int size, count; A(int v) { this.size = v + count + max(base); } }", "v", "size max", "count base"},
		{"A.java", "class A { int v, size; int get() { int n = 1; return v + n + base; } A(int k) { this.v = k; } }", "v", "get k", "size n base"},
		{"a.py", "class A:\n  def f(self, size):\n    self.v = size\n    self.close()\n    self.n = 1", "v", "size id", "f close n"},
		{"a.py", "import os\ndef f(v, w):\n  g(key=v)\n  for i in w: pass", "v", "key", "os w g i f list"},
		{"a.rs", "struct S { v: u8, n: u8 }\nimpl S { fn len(&self) {} }", "v", "len", "n type"},
		{"a.ts", "class A { v = 1; run() {} }", "v", "default", "run constructor"},
	} {
		site := featuretest.Site(t, c.path, c.source, c.name)
		for _, name := range strings.Fields(c.usable + " " + c.unusable) {
			if want := slices.Contains(strings.Fields(c.usable), name); Usable(site, name) != want {
				t.Errorf("%q: Usable(%s) = %v", c.source, name, !want)
			}
		}
	}
}

// bindings lists, for each token, where what it refers to is declared.
func bindings(file *syntax.File) (declared []int) {
	for i := range file.Tokens {
		if declared = append(declared, -1); file.DeclarationOf(i) != nil {
			declared[i] = file.DeclarationOf(i).NameToken
		}
	}
	return declared
}

func TestAUsableNameChangesNoBinding(t *testing.T) {
	for path, source := range map[string]string{
		"a.go":   "package p\nvar a int\ntype T struct{ b, c int }\nfunc (t T) f(d int) int { e := a + d; { g := e; use(g, t.b) }; for h := range x { use(h, t.c) }; return e }",
		"A.java": "class T { int a, b; T(int c) { this.a = c; } int f(int d) { int e = a + x; { int g = e; use(g); } for (int h : d) { b += h; } return b; } }",
		"a.py":   "a = 1\nclass T:\n  def f(self, d):\n    self.b = d\n    e = [g + a for g in x]\n    self.c = lambda h: h + e\n    return self.x",
		"a.js":   "const a = 1; function f(d) { use(x); { let b = d; var c = b } const e = (g) => g + a + c; for (const h of e) use(h) }",
		"a.rs":   "fn f(a: u8) -> u8 { let b = a + x; let c = |d| d + b; { let e = c(1); g(e); } let h = a; h }",
		"A.cs":   "class T { int a; int b { get; } int f(int c) { var d = a + x; use(e => e + d + this.b); return c; } }",
	} {
		file, err := syntax.Parse(path, []byte(source))
		if err != nil {
			t.Fatal(err)
		}
		scope, renames := feature.NewIndex().Scope(file, nil), 0
		for _, d := range file.Names() {
			for _, name := range strings.Fields("a b c d e f g h x use free") {
				if d.Kind == syntax.Class || d.Exempt != "" || !Usable(scope.Site(d), name) {
					continue
				}
				renamed := source
				for i, token := range slices.Backward(file.Tokens) {
					if file.DeclarationOf(i) == d {
						renamed = renamed[:token.Start] + name + renamed[token.End:]
					}
				}
				after, err := syntax.Parse(path, []byte(renamed))
				if renames++; err != nil || !slices.Equal(bindings(after), bindings(file)) {
					t.Errorf("%s may not become %s (%v):\n%s", d.Name, name, err, renamed)
				}
			}
		}
		if renames < 2*len(file.Values()) {
			t.Errorf("%s: only %d names were usable", path, renames)
		}
	}
}

func TestATakenNameLeavesRoomForTheNextBest(t *testing.T) {
	decoder := &bigrams{texts: []string{"", "?", "user", "owner"}, after: [][]float32{{0, 0, 0.9, 0.1}, nil, {0.99, 0, 0, 0.01}, {1, 0, 0, 0}}}
	site := featuretest.Site(t, "a.py", "def f(user, v): pass", "v")
	if got := Suggest(decoder, site, 1); len(got) != 1 || got[0].Name != "owner" {
		t.Errorf("got %v, want owner", got)
	}
}

func TestSuggestionsAreDistinctAndUsable(t *testing.T) {
	site := featuretest.Site(t, "a.go", "package a\nfunc f() {}\nfunc user() {}", "f")
	property.Check(t, func(t *rapid.T) {
		decoder := newBigrams(rapid.Uint64().Draw(t, "seed"), "user", "users", "func", "2", "get", "привет")
		seen := map[string]bool{"user": true, "func": true, "userUsers": true, "usersUser": true}
		for _, suggestion := range Suggest(decoder, site, 5) {
			if seen[suggestion.Name] || strings.ContainsAny(suggestion.Name, "?т") || suggestion.Name[0] == '2' {
				t.Fatalf("suggested %s", suggestion.Name)
			}
			seen[suggestion.Name] = true
		}
	})
}
