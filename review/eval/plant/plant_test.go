package plant_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/review/eval/plant"
)

const box = `class Box:
    def width(self):
        """Returns the width."""
        return self.size.width

    def add_item(self, item):
        self.items.append(item)
        self.add_item(item.next)

    def get_a(self): return self.a
    def get_b(self): return self.b
    def get_c(self): return self.c
    def get_d(self): return self.d
    def get_e(self): return self.e

class Crate:
    def add_item(self, item): pass
`

const shelf = "def stack_boxes(box):\n    box.add_item(box.width())\n"

func siteOf(t *testing.T, name string) *feature.Site {
	t.Helper()
	var files []*syntax.File
	for _, file := range [][2]string{{"box.py", box}, {"shelf.py", shelf}} {
		parsed, err := syntax.Parse(file[0], []byte(file[1]))
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, parsed)
	}
	at := slices.IndexFunc(files[0].Declarations, func(d *syntax.Declaration) bool { return d.Name == name })
	return feature.NewIndex().Scope(files[0], feature.Beside(files[1:]...)).Site(files[0].Declarations[at])
}

// plantIn tries seeds until the fault takes.
func plantIn(t *testing.T, fault, name string) *plant.Planting {
	t.Helper()
	faults, err := plant.Named(fault)
	if err != nil {
		t.Fatal(err)
	}
	site := siteOf(t, name)
	for seed := range uint64(100) {
		if planting := faults[0].Plant(site, rand.New(rand.NewPCG(seed, 0))); planting != nil {
			return planting
		}
	}
	return nil
}

func TestEachFaultChangesTheSource(t *testing.T) {
	for _, c := range []struct{ fault, name, want string }{
		{"opposite", "add_item", `def remove_item\(`},
		{"verb", "add_item", `def [^ai][a-z]+_item\(`},
		{"noun", "width", `def (height|depth)\(self\):\n.*\n +return self\.size\.width`},
		{"other-name", "width", `def stack_boxes\(`},
		{"placeholder", "width", `Box:\n    def [^w]`},
		{"typo", "width", `Box:\n    def w[a-z]{2,4}h\(`},
		{"convention", "get_c", `def (fetch|retrieve|obtain)_c\(`},
		{"drift-word", "width", `def width\(self\):\n.*\n +return self\.size\.(height|depth)`},
		{"drift-body", "get_a", `def get_a\(self\): return self\.[^a]`},
	} {
		planting := plantIn(t, c.fault, c.name)
		if planting == nil || planting.Sources["box.py"] == box || !regexp.MustCompile(c.want).MatchString(planting.Sources["box.py"]) {
			t.Errorf("%s in %s gave %+v, want %s", c.fault, c.name, planting, c.want)
		}
	}
}

func TestRenamingLeavesNoUseOfTheOldName(t *testing.T) {
	planting := plantIn(t, "opposite", "add_item")
	for path, original := range map[string]string{"box.py": box, "shelf.py": shelf} {
		// The third is another class's method.
		if want := strings.Replace(original, "add_item", "remove_item", 2); planting.Sources[path] != want {
			t.Errorf("%s is\n%s", path, planting.Sources[path])
		}
	}
}

func TestConventionNeedsSiblingsThatAgree(t *testing.T) {
	if planting := plantIn(t, "convention", "add_item"); planting != nil {
		t.Errorf("planted %s", planting.Name)
	}
}
