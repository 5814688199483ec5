package model_test

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/feature/featuretest"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/weights"
)

// The program skips the checksum of its own weights, so this test stands in.
func TestEmbeddedModelIsWhole(t *testing.T) {
	m, err := model.Decode(weights.Naming)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := archive.Open(weights.Values, model.ValuesKind); err != nil {
		t.Fatal(err)
	}
	if size := len(weights.Naming) + len(weights.Values); size > 20_000_000 {
		t.Errorf("the embedded weights have %d bytes, over the limit of 20 MB", size)
	}
	if m.Lexicon == nil {
		t.Error("the embedded model lacks its lexicon or its calibration")
	}
}

func save(t *testing.T, m *model.Model) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "copy.model")
	if err := m.WriteFile(path); err != nil {
		t.Fatal(err)
	}
	saved, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

func suggest(m *model.Model, site *feature.Site) []naming.Suggestion {
	decoder := m.Network.Decoder(site)
	defer decoder.Close()
	return naming.Suggest(decoder, site, 5)
}

const shape = `package shape
type Shape struct{ width, height, depth, area int }
func (s Shape) FetchWidth() int  { return s.width }
func (s Shape) FetchHeight() int { return s.height }
func (s Shape) FetchDepth() int  { return s.depth }
func (s Shape) FetchArea() int   { return s.area }`

// The first release trained the file on shape, with --width 4 --epochs 150.
func TestAReleasedModelFileStillSuggests(t *testing.T) {
	released, err := model.Load(filepath.Join("testdata", "released.model"))
	if err != nil {
		t.Fatal(err)
	}
	got := suggest(released, featuretest.Site(t, "shape.go", shape, "FetchWidth"))
	if got[0].Name != "FetchWidth" || math.Abs(got[0].Probability-0.77) > 0.001 {
		t.Errorf("got %v, but the release gave FetchWidth 77.0%%", got)
	}
	embedded, err := model.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	field := featuretest.Site(t, "shape.go", shape, "height")
	if got, want := suggest(released, field), suggest(embedded, field); len(got) == 0 || !slices.Equal(got, want) {
		t.Errorf("for a field got %v, want the embedded network's %v", got, want)
	}
}

func TestSavingKeepsEveryWeight(t *testing.T) {
	embedded, err := model.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	m := *embedded
	m.Network.OwnValues = true
	saved := save(t, &m)
	loaded, err := model.Decode(saved)
	if err != nil || !slices.Equal(save(t, loaded), saved) {
		t.Fatalf("a copy of the copy differs (%v)", err)
	}
	for _, name := range []string{"FetchWidth", "height"} {
		site := featuretest.Site(t, "shape.go", shape, name)
		if got, want := suggest(loaded, site), suggest(embedded, site); !slices.Equal(got, want) {
			t.Errorf("%s: the copy suggests %v, want %v", name, got, want)
		}
	}
	saved[len(saved)/2]++
	if _, err := model.Decode(saved); !errors.Is(err, archive.ErrDamaged) {
		t.Errorf("a changed byte gave %v", err)
	}
}

func TestEmbeddedModelCopiesWordsThatItNeverSaw(t *testing.T) {
	m, err := model.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ path, source, name, want string }{
		{"A.java", "class A { int zorbleQuux; int f() { return zorbleQuux; } }", "f", "getZorbleQuux"},
		{"a.go", "package a\nfunc (a *A) F(zorbleID int) { a.zorbleID = zorbleID }", "F", "SetZorbleID"},
		{"a.py", "def load_blip(path):\n    return Blip(read(path))\ndef _f(path):\n    return Zorble(read(path))\n", "_f", "_load_zorble"},
		{"A.java", "class A { void f(Shop shop) { var v = shop.getZorble(); use(v); } }", "v", "zorble"},
		{"a.py", "def f(shop):\n    for v in shop.zorbles:\n        v.sell()\n", "v", "zorble"},
		{"a.go", "package a\ntype Shop struct {\n name string\n v []*Zorble\n}", "v", "zorbles"},
	} {
		if got := suggest(m, featuretest.Site(t, c.path, c.source, c.name)); got[0].Name != c.want {
			t.Errorf("%s: got %v, want %s first", c.path, got, c.want)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := model.Decode(weights.Naming); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSuggest(b *testing.B) {
	m, err := model.Embedded()
	if err != nil {
		b.Fatal(err)
	}
	source, err := os.ReadFile("model.go")
	if err != nil {
		b.Fatal(err)
	}
	for _, name := range []string{"WriteFile", "path"} {
		site := featuretest.Site(b, "model.go", string(source), name)
		b.Run(site.Declaration.Kind.String(), func(b *testing.B) {
			for b.Loop() {
				suggest(m, site)
			}
		})
	}
}
