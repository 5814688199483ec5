package imposed_test

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/changetest"
	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/imposed"
)

// In these projects, the marked names are new: + if imposed, ? if possibly so, and ! if not.
type files map[string]string

func TestFind(t *testing.T) {
	const copied = "package a\nfunc (r R) Area() int { return 1 }\nfunc (r R) ⟨!Height() int { return r.width }\n"
	for name, project := range map[string]files{
		"go interface in another package": {
			"api/store.go": "package api\ntype Store interface {\n\tFlush(ctx context.Context, k Key) (int, error)\n}\n",
			"mem/mem.go":   "package mem\nfunc (m *Mem) ⟨+Flush(c context.Context, k api.Key) (n int, err error) { return m.f(c, k) }\n",
		},
		"go interface with another signature": {
			"a.go": "package a\ntype Store interface {\n\tFlush() error\n}\n",
			"b.go": "package a\nfunc (m *Mem) ⟨!Flush() int { return 1 }\n",
		},
		"go interface that the type does not satisfy": {
			"a.go": "package a\ntype Shape interface {\n\tHeight() int\n\tDraw()\n}\n",
			"b.go": "package a\nfunc (r Rect) ⟨!Height() int { return r.w }\nfunc (b Box) ⟨+Height() int { return b.w }\n",
			"c.go": "package a\nfunc (b Box) Draw() {}\n",
		},
		"the interface originates the name": {
			"a.go": "package a\ntype Inbox interface {\n\t⟨!Recieve() int\n}\n",
			"b.go": "package a\nfunc (m Mem) ⟨+Recieve() int { return 1 }\nfunc (m Disk) ⟨+Recieve() int { return 1 }\n",
		},
		"an interface describes an older type": {
			"a/a.go": "package a\ntype Inbox interface {\n\t⟨+Recieve() int\n}\n",
			"b/b.go": "package b\nfunc (m Mem) Recieve() int { return 1 }\n",
		},
		"a test's interface imposes nothing": {
			"a_test.go": "package a\ntype sized interface {\n\tHeight() int\n}\n",
			"a.go":      "package a\nfunc (r Rect) ⟨!Height() int { return r.w }\n",
		},
		"go admissions": {
			"a.go": "package a\n// Sync implements zap.Sink.\nfunc (s S) ⟨+Sync() { s.f() }\nfunc (s S) ⟨+Emit(_ Level) { s.f() }\n" +
				"// Find implements the Boyer-Moore algorithm.\nfunc (s S) ⟨!Find() { s.f() }\n",
		},
		"go build constraints": {
			"a_linux.go":   "package a\nfunc lock() { flock() }\n",
			"a_windows.go": "package a\nfunc ⟨+lock() { open() }\n",
		},
		"python grandparent": {
			"base.py": "class Base:\n    def close(self):\n        self.x = 1\n",
			"mid.py":  "class Mid(Base):\n    x = 1\n",
			"leaf.py": "class Leaf(Mid):\n    def ⟨+close(self):\n        self.open()\nclass Other:\n    def ⟨!close(self):\n        self.open()\n",
		},
		"the base originates the name": {
			"a.py": "class Base:\n    def ⟨!recieve(self):\n        return 1\n" + "class A(Base):\n    def recieve(self):\n        return 2\n" +
				"class B(Base):\n    def recieve(self):\n        return 3\n",
		},
		"an import chooses among bases of one name": {
			"a/base.py": "class Base:\n    def close(self): pass\n",
			"b/base.py": "class Base:\n    def open(self): pass\n",
			"leaf.py":   "from b.base import Base\nclass Leaf(Base):\n    def ⟨!close(self):\n        self.f()\n    def ⟨+open(self):\n        self.g()\n",
		},
		"bases in languages whose imports are not followed": {
			"base.rb": "class Base\n  def close\n  end\nend\n",
			"leaf.rb": "class Leaf < Base\n  def ⟨+close\n    open\n  end\nend\n",
			"a.hpp":   "class Base { public: virtual int size(); };\nclass Leaf : public Base { public: int size(); };\n",
			"a.cpp":   "int Leaf::⟨+size() { return 1; }\n",
		},
		"python attribute of a base": {
			"base.py": "class Base:\n    label = None\n",
			"leaf.py": "class Leaf(Base):\n    @property\n    def ⟨+label(self):\n        return self.size\n",
		},
		"python library base": {
			"a.py": "class A(QWidget):\n    def ⟨+paintEvent(self, e):\n        self.draw(e)\n    def ⟨+data(self, index, role):\n        return index\n" +
				"    def ⟨?get_height(self):\n        return self.width\n",
			"b.py": "class B(QWidget):\n    def paintEvent(self, e):\n        self.x = e\n    def f(self): pass\n",
		},
		"java interface and overload": {
			"Shape.java": "interface Shape {\n  int size();\n}\n",
			"Box.java":   "class Box implements Shape {\n  public int ⟨+size() { return 1; }\n  public int ⟨!size(int a) { return a; }\n}\n",
			"Bag.java":   "class Bag {\n  public int ⟨!size() { return 1; }\n}\n",
		},
		"csharp interface of an interface": {
			"IA.cs": "interface IA {\n  Task<int> Count(int a);\n}\n",
			"IB.cs": "interface IB : IA { }\n",
			"C.cs":  "class C : IB {\n  public Task<int> ⟨+Count(int a) => F(a);\n}\n",
		},
		"typescript members": {
			"a.ts": "export interface Hooks {\n  onOpen?: () => void;\n}\nexport interface Sized {\n  size(): number;\n}\n",
			"b.ts": "export const hooks = { ⟨+onOpen: () => close() };\nclass Box { ⟨+size() { return 1; } }\n",
		},
		"type declarations follow the code": {
			"a.js":   "export function recieve() { return 1; }\n",
			"a.d.ts": "export function ⟨+recieve(): number;\n",
		},
		"another language": {
			"a.py": "class Base:\n    def close(self): pass\n",
			"b.js": "class Leaf extends Base { ⟨?close() { this.open(); } }\n",
		},
		"a family": {
			"a/a.go": "package a\nfunc (a A) IsReady(r *kit.Request) string { return r.a }\n",
			"b/b.go": "package b\nfunc (b B) IsReady(r *kit.Request) string { return r.b }\n",
			"c/c.go": "package c\nfunc (c C) ⟨+IsReady(r *kit.Request) string { return r.c }\n",
		},
		"two copies of a mistake": {
			"a.go": "package a\nfunc (a A) ⟨!Height() int { return a.w }\nfunc (b B) ⟨!Height() int { return b.w }\nfunc (c C) Height() int { return c.h }\n",
		},
		"sound accessors do not excuse a slip": {
			"a.py": "class A(Model):\n    def get_height(self): return self.height\nclass B(Model):\n    def get_height(self): return self._height\n",
			"c.py": "class C(Model):\n    height = 1\n    def ⟨?get_height(self): return self.width\n",
			"d.py": "class D(Model):\n    def ⟨+get_height(self): return self.rows\n",
		},
		"four new copies of a mistake": {
			"a/a.go": copied, "b/a.go": copied, "c/a.go": copied, "d/a.go": copied,
		},
		"parameters and locals": {
			"base.py": "class Base:\n    def send(self, adress, text): pass\n",
			"leaf.py": "class Leaf(Base):\n    def send(self, ⟨+adress, ⟨!mesage):\n        ⟨!text = lambda ⟨!adress: 1\n" +
				"class Far(lib.Far):\n    def send(self, ⟨?adress):\n        return adress\n    def __init__(self, ⟨!adress): pass\n",
		},
		"fields and properties": {
			"a.ts":    "export interface Named { lable: string }\n",
			"b.ts":    "class A implements Named { ⟨+lable = ''; ⟨!other = 1 }\nclass B { ⟨!lable = '' }\nclass C extends Lib { ⟨?lable = ''; private ⟨!own = 1 }\n",
			"IA.cs":   "interface IA { int Lenght { get; } }\n",
			"A.cs":    "class A : IA { public int ⟨+Lenght { get; set; } }\n",
			"base.py": "class Base:\n    def __init__(self):\n        self.lenght = 0\n",
			"leaf.py": "⟨!lenght = 1\nclass Leaf(Base):\n    def grow(self):\n        self.⟨+lenght = 1\n",
			"a.rs":    "pub struct A { pub ⟨!lenght: u8 }\nimpl Display for A {}\n",
		},
		"a service in another file": {
			"a.go": "package a\ntype mail struct {\n\tpb.UnimplementedMailServer\n}\n",
			"b.go": "package a\nfunc (m *mail) ⟨+Recieve(c context.Context, r *pb.Req) error { return m.f(c, r) }\n" +
				"func (m *mail) ⟨?Lenght() int { return 1 }\nfunc (m *mail) ⟨!recieve(r *pb.Req) { m.f(r) }\n",
		},
		"an asserted interface": {
			"a.go": "package a\ntype S struct{}\ntype L struct{ sync.Mutex }\n",
			"c.go": "package a\nvar _ lib.Sink = (*S)(nil)\nfunc (s *S) Sync() {}\n",
			"b.go": "package a\nfunc (s *S) ⟨?Lenght() int { return 1 }\nfunc (l *L) ⟨!Lenght() int { return 1 }\n",
		},
		"a foreign style under an unseen grandparent": {
			"a.py": "class Base(QWidget): pass\nclass Own: pass\n",
			"b.py": "class A(Base):\n    def ⟨+hideEvent(self, e):\n        self.show(e)\nclass B(Own):\n    def ⟨!hideEvent(self, e):\n        self.f(e)\n",
		},
		"no override marker": {
			"A.java": "class A extends Lib {\n  public void ⟨?hide(int a, int b) { f(); }\n  private void ⟨!f() { g(); }\n  public void ⟨+show() { f(); }\n}\n",
			"B.java": "class B extends Lib {\n  @Override public void show() { g(); }\n}\n",
			"A.cs":   "partial class A { public void ⟨?Hide(int a, int b) { F(); } public static void ⟨!Make() { F(); } }\n",
			"A.b.cs": "partial class A : Lib { }\n",
		},
		"an everyday name is no family": {
			"a.rs": "impl A { pub fn is_empty(&self) -> bool { self.n == 0 } fn a(&self) {} fn b(&self) {} }\n" +
				"impl B { pub fn is_empty(&self) -> bool { self.n == 0 } fn c(&self) {} fn d(&self) {} }\n",
			"b.rs": "impl C { pub fn ⟨!is_empty(&self) -> bool { self.n > 0 } }\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			change, want := load(t, project)
			together, err := imposed.Find(t.Context(), change, link.ProjectOf(change.Snapshot), slices.Collect(maps.Keys(want)))
			if err != nil {
				t.Fatal(err)
			}
			for d, mark := range want {
				alone, err := imposed.Find(t.Context(), change, link.ProjectOf(change.Snapshot), []*syntax.Declaration{d})
				if markOf(together[d]) != mark || markOf(alone[d]) != mark || err != nil {
					t.Errorf("%s:%d: %s: got %v, and alone %v, %v; want %c", d.File.Path, d.Line, d.Name, together[d], alone[d], err, mark)
				}
			}
		})
	}
}

func markOf(r imposed.Result) byte {
	if r.IsCertain() {
		return '+'
	} else if r.Possibly {
		return '?'
	}
	return '!'
}

func load(t *testing.T, project files) (*diffparse.Change, map[*syntax.Declaration]byte) {
	t.Helper()
	before, after, want := files{}, files{}, map[*syntax.Declaration]byte{}
	for path, marked := range project {
		parts := strings.Split(marked, "⟨")
		before[path], after[path] = parts[0], parts[0]
		marks := map[uint32]byte{}
		for _, part := range parts[1:] {
			marks[uint32(len(after[path]))] = part[0]
			before[path] += "old" + part[1:]
			after[path] += part[1:]
		}
		f, err := syntax.Parse(path, []byte(after[path]))
		if err != nil {
			t.Fatal(err)
		}
		known := len(want)
		for _, d := range f.Names() {
			if mark, marked := marks[f.Tokens[d.NameToken].Start]; marked {
				want[d] = mark
			}
		}
		if len(want)-known != len(marks) {
			t.Fatalf("%s: a mark is not at a declaration", path)
		}
	}
	return changetest.Between(t, before, after), want
}

type countingSnapshot struct {
	diffparse.Snapshot
	reads atomic.Int64
}

func (c *countingSnapshot) Read(ctx context.Context, path string) ([]byte, error) {
	c.reads.Add(1)
	return c.Snapshot.Read(ctx, path)
}

func TestOneSearchFindsAnInterfaceAmongManyUses(t *testing.T) {
	project := files{
		"z/z.go": "package z\ntype Source interface {\n\tGet() Item\n}\n",
		"a/a.go": "package a\nfunc (a A) ⟨+Get() z.Item { return a.i }\nfunc (a A) ⟨!Put() { a.f() }\n",
	}
	for i := range 100 {
		project[fmt.Sprintf("a/b%d.go", i)] = fmt.Sprintf("package a\nfunc (b B%d) Get() int { return b.c.Get() }\n", i)
	}
	change, want := load(t, project)
	counter := &countingSnapshot{Snapshot: change.Snapshot}
	reasons, err := imposed.Find(t.Context(), diffparse.None(change.Snapshot), link.ProjectOf(counter), slices.Collect(maps.Keys(want)))
	if got := slices.Collect(maps.Values(reasons)); err != nil || !slices.Equal(got, []imposed.Result{{Reason: "implements Source.Get (z/z.go:3)"}}) || counter.reads.Load() > int64(len(project)) {
		t.Errorf("got %v, %v after %d reads", got, err, counter.reads.Load())
	}
}

func TestLocalsNeedNoSearch(t *testing.T) {
	_, want := load(t, files{"a.py": "def f():\n    ⟨!total = 1\n"})
	if results, err := imposed.Find(t.Context(), diffparse.None(nil), nil, slices.Collect(maps.Keys(want))); len(results) != 0 || err != nil {
		t.Errorf("got %v, %v", results, err)
	}
}
