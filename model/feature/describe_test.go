package feature_test

import (
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/feature/featuretest"
)

func phrases(example *feature.Example, channel feature.Channel) (texts []string) {
	for _, phrase := range example.Phrases {
		if phrase.Channel != channel {
			continue
		}
		var words []string
		for _, item := range phrase.Items[:phrase.Length] {
			words = append(words, example.Words[item])
		}
		texts = append(texts, strings.Join(words, " "))
	}
	return texts
}

func TestDescribeFindsPhrases(t *testing.T) {
	const source = `package geom
func (b Box) Open()           { b.lid.lift() }
func (b Box) Drain(to Sink)   { to.take(b) }
func (r Rect) GetWidth() int  { return r.maxWidth }
// Mystery returns the upper bound. It is cheap.
func (r Rect) Mystery() int   { return r.maxHeight }
func (r Rect) Open()          { rowCount := r.Mystery(); draw(rowCount) }
func (r Rect) Other(to Sink)  { flush(to) }`
	for _, c := range []struct {
		name    string
		channel feature.Channel
		want    string
	}{
		{"Mystery", feature.FromOutcome, "max height"},
		{"Mystery", feature.FromDoc, "return upper bound"},
		{"Mystery", feature.FromNearest, "get width"},
		{"Mystery", feature.FromAnalogy, "get height"},
		{"Mystery", feature.FromCallSite, "row count"},
		{"Mystery", feature.FromCaller, "open"},
		{"Mystery", feature.FromSibling, "get width"},
		{"Other", feature.FromPeer, "drain"},
		{"Other", feature.FromSuccessor, "drain"},
	} {
		example := featuretest.Site(t, "rect.go", source, c.name).Describe()
		if got := phrases(example, c.channel); !slices.Contains(got, c.want) {
			t.Errorf("%s, channel %d: got %q, want %q", c.name, c.channel, got, c.want)
		}
	}
}

func TestDescribeHidesOnlyTheNameItself(t *testing.T) {
	for _, c := range []struct {
		path, source, name string
		visible            bool
	}{
		{"a.go", "package a\nfunc (s S) Zap() { s.backend.Zap() }", "Zap", true},
		{"a.go", "package a\nfunc (s S) Zap() { Zap() }", "Zap", true},
		{"a.go", "package a\nfunc (s S) Zap() { s.Zap(); log(\"Zap failed\") }", "Zap", false},
		{"a.go", "package a\nfunc (s S) Zap(other S) { other.Zap() }", "Zap", false},
		{"zap.go", "package a\ntype Zap int\nfunc NewZap() Zap { return 0 }\nfunc (zap Zap) F() { use(zap) }", "Zap", false},
		{"A.java", "class A { int zap() { return zap; } int zap; }", "zap", true},
		{"A.java", "class A { int zap() { return zap(1); } int zap(int n) { return n; } }", "zap", false},
		{"Zap.java", "class Zap { Zap() {} static Zap of() { return new Zap(); } }", "Zap", false},
		{"a.py", "def zap(n):\n    return zap(n - 1)\ndef g():\n    zap(1)\n", "zap", false},
		{"a.php", "<?php class A { function zap() { self::zap(); static::zap(); } }", "zap", false},
		{"a.php", "<?php class A { function zap() { return $this->zap; } private $zap; }", "zap", true},
		{"a.rs", "impl A { fn zap(&self, other: &Self) { other.zap(); } }", "zap", false},
		{"A.kt", "fun A.zap() { this.zap() }", "zap", false},
	} {
		words := featuretest.Site(t, c.path, c.source, c.name).Describe().Words
		if slices.Contains(words, "zap") != c.visible {
			t.Errorf("%q has the items %q", c.source, words)
		}
	}
}

// describeBeside describes the first name of a file, given as its path and source, beside another.
func describeBeside(t *testing.T, name string, file, neighbour [2]string) *feature.Example {
	t.Helper()
	d := featuretest.Site(t, file[0], file[1], name).Declaration
	other, err := syntax.Parse(neighbour[0], []byte(neighbour[1]))
	if err != nil {
		t.Fatal(err)
	}
	return feature.NewIndex().Scope(d.File, feature.Beside(other)).Site(d).Describe()
}

func TestDescribeReadsOnlyTheNeighboursUsesThatLeadToTheName(t *testing.T) {
	pool := [2]string{"pool.py", "class ConnectionPool:\n  def zap(self): return 1\n"}
	field := [2]string{"Box.java", "class Box { int zap; int getZap() { return zap; } }"}
	for _, c := range []struct {
		file, neighbour [2]string
		word            string
		visible         bool
	}{
		{pool, [2]string{"b.py", "def f(pool):\n  total = pool.zap()\n"}, "total", true},
		{pool, [2]string{"b.py", "def f(gun):\n  total = gun.zap()\n"}, "total", false},
		{[2]string{"util.py", "def zap(): return 1\n"}, [2]string{"b.py", "import util\ndef f():\n  total = util.zap()\n"}, "total", true},
		{field, [2]string{"B.java", "class B { void f(Box b) { sum(b.getZap()); } }"}, "sum", true},
		{field, [2]string{"B.java", "class B extends Box { void f() { sum(zap); } }"}, "sum", true},
		{field, [2]string{"B.java", "class B { void f(Gun box) { sum(box.zap); } }"}, "sum", false},
		// A header, or another part of a module, declares the same name again.
		{[2]string{"a.c", "int zap(int n) { return n; }"}, [2]string{"a.h", "int zap(int n);"}, "zap", false},
		{[2]string{"a.cpp", "int Box::zap(int n) { return n; }"}, [2]string{"a.h", "class Box { int zap(int n); };"}, "zap", false},
	} {
		if words := describeBeside(t, "zap", c.file, c.neighbour).Words; slices.Contains(words, c.word) != c.visible {
			t.Errorf("beside %q the items are %q", c.neighbour[1], words)
		}
	}
	module := "module Zap\n  def f; 1; end\nend"
	if words := describeBeside(t, "Zap", [2]string{"a.rb", module}, [2]string{"b.rb", module}).Words; slices.Contains(words, "zap") {
		t.Errorf("a reopened module has the items %q", words)
	}
}

func TestDescribeSaysWhatAFunctionGivesAndChanges(t *testing.T) {
	const source = "class A:\n  def f(self, n):\n    self.count += 1\n    found = n > 0\n    return found\n"
	traits := featuretest.Site(t, "a.py", source, "f").Describe().Traits
	for _, want := range []string{"shape yes/no unknown", "changes 3 "} {
		if !slices.Contains(traits, want) {
			t.Errorf("got %q, want %q", traits, want)
		}
	}
}

func TestDescribeFindsAValuesPhrases(t *testing.T) {
	const source = `package shop
type Cart struct{ owner string; goods []Item }
func pay(amount int) {}
func other(first *Order) { minWidth := first.Width(); use(minWidth) }
func (c *Cart) Fill(stock *Order, label string) {
	sum := stock.TotalPrice()
	pay(sum)
	c.owner = label
	for _, each := range stock.entries { use(each) }
	low := stock.Height() // the lowest shelf
}
func run(c *Cart) { c.Fill(nil, userName) }`
	for _, c := range []struct {
		name    string
		channel feature.Channel
		want    string
	}{
		{"sum", feature.FromCall, "total price"},
		{"sum", feature.FromOutcome, "amount"},
		{"label", feature.FromOutcome, "owner"},
		{"label", feature.FromCallSite, "user name"},
		{"each", feature.FromCall, "entry"},
		{"goods", feature.FromSignature, "items"},
		{"goods", feature.FromAdjacent, "owner"},
		{"owner", feature.FromCallSite, "user name"},
		{"stock", feature.FromPeer, "first"},
		{"stock", feature.FromPlace, "fill"},
		{"low", feature.FromDoc, "lowest shelf"},
		{"low", feature.FromAnalogy, "min height"},
	} {
		example := featuretest.Site(t, "cart.go", source, c.name).Describe()
		if got := phrases(example, c.channel); !slices.Contains(got, c.want) {
			t.Errorf("%s, channel %d: got %q, want %q", c.name, c.channel, got, c.want)
		}
	}
}

func TestDescribeHidesAValueAndItsAliases(t *testing.T) {
	for _, c := range []struct {
		path, source, name string
		visible            bool
	}{
		{"a.go", "package a\nfunc f() { zap := user.zap }", "zap", true},
		{"a.go", "package a\nfunc f() { zap := g(); log(\"zap is %v\", zap) }", "zap", false},
		{"a.go", "package a\ntype T struct{ Zap int `json:\"zap\"` }", "Zap", false},
		{"A.java", "class A { A(int zap) { this.zap = zap; } int zap; }", "zap", true},
		{"A.java", "class A { int zap; A(int zap) { this.zap = zap; } int getZap() { return zap; } }", "zap", false},
		// The aliases are found by what they do, even when the field is misnamed.
		{"A.java", "class A { int zip; A(int zap) { zip = zap; } int getZap() { return zip; } }", "zip", false},
		{"a.py", "class A:\n  def f(self, config):\n    self.zap = config.zap\n", "zap", true},
		{"a.rs", "fn f(zap: u8) { println!(\"{zap} {}\", zap); }", "zap", false},
	} {
		example := featuretest.Site(t, c.path, c.source, c.name).Describe()
		if all := strings.Join(slices.Concat(example.Words, example.Traits), "|"); strings.Contains(strings.ToLower(all), "zap") != c.visible {
			t.Errorf("%q gives %s", c.source, all)
		}
	}
}

func TestSchemasNameEveryRoleAndTrait(t *testing.T) {
	const source = `/** Sums. */ class A { int[] sizes; static int sum(int[] all) { int n = 0; for (int a : all) n += sum(all); return n; } }`
	for _, name := range strings.Fields("A sum sizes all n a") {
		site, schema := featuretest.Site(t, "A.java", source, name), feature.DeclarationSchema()
		if site.Declaration.Kind.IsValue() {
			schema = feature.ValueSchema()
		}
		example := site.Describe()
		for _, trait := range example.Traits {
			if !slices.ContainsFunc(append(schema.Traits, "java"), func(name string) bool { return strings.HasPrefix(trait, name+" ") }) {
				t.Errorf("%s has the unlisted trait %q", name, trait)
			}
		}
		// The bits after those of syntax.Role are spare.
		if named := slices.Concat(schema.Roles[:bits.Len(uint(syntax.Imported))], schema.Roles[22:], schema.Channels); slices.Contains(named, "") {
			t.Errorf("a role or channel has no name: %q", named)
		}
	}
}
