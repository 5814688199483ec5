package feature_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
)

const paperSource = `class CLASS extends BaseShape implements Closeable {
	private int lineWidth;
	CLASS() {}
	void METHOD() {}
	/** Scales it. */
	@Beta public static int /* fast */ METHOD(int zoomLevel) throws IOException {
		if (zoomLevel > 1) { Point unit = new Vector(); return METHOD(toPixels(unit)); }
		return lineWidth;
	}
	void drawAll() {}
}`

// paperReading returns the sorted features of one declaration, by group.
func paperReading(t *testing.T, class, method string, index int) map[string]string {
	t.Helper()
	file, err := syntax.Parse("Any.java", []byte(strings.NewReplacer("CLASS", class, "METHOD", method).Replace(paperSource)))
	if err != nil {
		t.Fatal(err)
	}
	site := feature.NewIndex().Scope(file, nil).Site(file.Declarations[index])
	groups := map[feature.PaperGroup][]string{}
	feature.PaperFeatures(site, func(group feature.PaperGroup, text string) { groups[group] = append(groups[group], text) })
	window := feature.PaperTokens(site)
	reading := map[string]string{feature.PaperWindow.String(): strings.Join(window[0][:], " ")}
	for group, texts := range groups {
		slices.Sort(texts)
		reading[group.String()] = strings.Join(slices.Compact(texts), " ")
	}
	return reading
}

func TestPaperFeaturesOfAMethodLeaveOutItsName(t *testing.T) {
	want := map[string]string{
		"token window":          "} @ Beta public static int ( int zoomLevel ) throws IOException",
		"kind":                  "java method",
		"AST ancestors":         "class_body class_declaration program",
		"cyclomatic complexity": "2",
		"modifiers":             "Beta public static",
		"return type":           "int",
		"number of arguments":   "1",
		"thrown exceptions":     "IOException",
		"methods of the class":  "all draw",
		"class name":            "box round",
		"supertypes":            "base closeable shape",
		"fields":                "line width",
		"variables and calls":   "level line pixels to unit vector width zoom",
	}
	for _, name := range []string{"scale", "lineWidth"} {
		if diff := cmp.Diff(want, paperReading(t, "RoundBox", name, 3)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestPaperFeaturesOfAClassLeaveOutItsName(t *testing.T) {
	want := map[string]string{
		"token window":         "     class extends BaseShape implements Closeable { private",
		"kind":                 "java class",
		"methods of the class": "all draw scale",
		"supertypes":           "base closeable shape",
		"fields":               "line width",
	}
	for _, name := range []string{"RoundBox", "Shape"} {
		if diff := cmp.Diff(want, paperReading(t, name, "scale", 0)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestPaperWindowHidesTheName(t *testing.T) {
	for path, test := range map[string]struct{ source, want string }{
		"a.py": {"def walk(n):\n  walk('walk')", "     def ( n ) : <self> ("},
		"b.py": {"def walk(): f('walk')", "     def ( ) : f ( <string>"},
		"c.go": {"package p\ntype ID int\nfunc NewID() ID { return 1 }", "   package p type int func <constructor> ( ) <self>"},
	} {
		file, err := syntax.Parse(path, []byte(test.source))
		if err != nil {
			t.Fatal(err)
		}
		window := feature.PaperTokens(feature.NewIndex().Scope(file, nil).Site(file.Declarations[0]))
		if got := strings.Join(window[0][:], " "); got != test.want {
			t.Errorf("%s: got %q, want %q", path, got, test.want)
		}
	}
}
