package syntax

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// modernSources returns the paths and sources that modern.txt lists.
func modernSources(t testing.TB) (sources [][2]string) {
	text, err := os.ReadFile("testdata/modern.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range strings.Split(strings.TrimSpace(string(text)), "\n-- ")[1:] {
		lines := strings.Split(section, "\n")
		path, frame, _ := strings.Cut(lines[0], " ")
		for _, line := range lines[1:] {
			sources = append(sources, [2]string{path, strings.ReplaceAll(strings.Replace(frame, "§", line, 1), "¶", "\n")})
		}
	}
	return sources
}

func TestModernSyntaxIsRead(t *testing.T) {
	for _, source := range modernSources(t) {
		f := mustParse(t, source[0], source[1])
		if f.Damaged {
			t.Errorf("%s: not read: %s", f.Path, f.Source)
		} else if last := f.Declarations[len(f.Declarations)-1]; !strings.EqualFold(last.Name, "last") || !strings.Contains(f.LineText(last.Line), last.Name) {
			t.Errorf("%s: %s is on line %d of %s", f.Path, last.Name, last.Line, f.Source)
		}
	}
}

func TestAReadableNameIsDeclared(t *testing.T) {
	for _, test := range []struct{ path, source, want, gaps string }{
		{"a.go", "package a\n\nfunc recieve(a int, {\n\tg()\n}\n\nfunc b() { g() }\n", "function recieve stub; function b", "3-5"},
		{"a.go", "package a\n\nfunc (r R) recieve(a ? int) {\n\tg()\n}\n", "method R.recieve stub", "3-3"},
		{"a.py", "class A:\n    def recieve(self, a:\n        g()\n\n    def b(self):\n        g()\n", "class/class A; method A.recieve stub; method A.b", "2-3"},
		{"a.py", "class Exeption(B, [:\n    def recieve(self):\n        '''\n        def no(): pass\n        '''\nb = 1\n", "class/class Exeption; method Exeption.recieve stub", "1-1"},
		{"a.rs", "trait Sendr = B + C;\nfn b() { g() }\n", "class/class Sendr stub; function b", "1-1"},
		{"a.js", "hook useThing(a) {\n  return a;\n}\nfunction b() { g() }\n", "function useThing stub; function b", "1-1"},
		{"a.ts", "class A {\n  recieve(a: % B): void {\n    g();\n  }\n  b() { g() }\n}\n", "class/class A; method A.recieve stub; method A.b", "2-2"},
		{"A.java", "class A {\n  @Override\n  public List<B> recieve(int a {\n    g();\n  }\n  void b() { g(); }\n}\n", "class/class A; method A.recieve stub override; method A.b", "2-5"},
		{"A.cs", "public class Exeption(string m) : Exception(m);", "class/class Exeption", ""},
		{"a.go", "package a\nconst (\na = 1\n)", "", ""},
		{"A.cs", "class A {\n#if B\n  void C(int a) {\n#else\n  void Recieve() {\n#endif\n    G();\n  }\n}\n", "class/class A; method A.C; function C.Recieve stub", "5-5"},
		{"A.cs", "class A {\n  Map a = [\"b\": 1];\n  void C() { G(); }\n}\n", "class/class A; method A.C", "2-2"},
	} {
		f := mustParse(t, test.path, test.source)
		for _, d := range f.Declarations {
			if d.Name == "recieve" && d.Type().Shape != Unknown && f.Language != Python {
				t.Errorf("%q: an unread result is taken for %v", test.source, d.Type().Shape)
			}
		}
		var gaps []string
		for _, gap := range f.Gaps {
			gaps = append(gaps, fmt.Sprintf("%d-%d", gap.FirstLine, gap.LastLine))
		}
		if got := outline(f); got != test.want || strings.Join(gaps, " ") != test.gaps {
			t.Errorf("%q\n got %s, gaps %s\nwant %s, gaps %s", test.source, got, gaps, test.want, test.gaps)
		}
	}
}
