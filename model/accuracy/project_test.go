package accuracy

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/logbilinear"
)

var declarations = []syntax.Kind{syntax.Function, syntax.Method, syntax.Class}

func writeProject(t *testing.T, files map[string]string) corpus.Project {
	t.Helper()
	project := corpus.Project{Name: "shapes", Dir: t.TempDir()}
	for path, source := range files {
		path = filepath.Join(project.Dir, path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return project
}

// shapes has twenty classes in four folders, each with the same two methods.
func shapes(t *testing.T) corpus.Project {
	files := map[string]string{}
	for i := range 20 {
		files[fmt.Sprintf("p%d/Shape%d.java", i%4, i)] = fmt.Sprintf(
			"class Shape%d { int getWidth() { return width; } void setHeight(long value) { height = value; } }", i)
	}
	return writeProject(t, files)
}

func mustRead(t *testing.T, project corpus.Project, skipTests bool) dataset {
	t.Helper()
	files, err := readDataset(t.Context(), project, skipTests)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func expectRows(t *testing.T, write func(io.Writer) error, patterns ...string) {
	t.Helper()
	var output strings.Builder
	if err := write(&output); err != nil {
		t.Fatal(err)
	}
	for _, pattern := range patterns {
		if !regexp.MustCompile("(?m)^" + strings.ReplaceAll(pattern, " ", " +")).MatchString(output.String()) {
			t.Errorf("no row starts with %q in:\n%s", pattern, &output)
		}
	}
}

func TestDatasetLeavesOutImposedNames(t *testing.T) {
	project := writeProject(t, map[string]string{
		"a/Shape.java": "interface Shape { int area(); }",
		"a/Base.java":  "abstract class Base extends Box implements Shape { private void grow() {} }",
		"b/Box.java": `class Box extends Base { Box() {} public int area() { return 1; } int area(int scale) { return 2; }
			void grow() {} @Override void paint() {} public String toString() { return ""; } }`,
		"src/test/java/BoxTest.java": "class BoxTest { @Test void hasArea() {} }",
		"tool.py":                    "def build(): pass",
	})
	project.Language = "java"
	names := func(files dataset) (all []string) {
		for _, file := range files {
			for _, d := range file.declarations {
				all = append(all, fmt.Sprint(d.member.owner, ".", d.member.name, d.member.arity))
			}
		}
		return all
	}
	// Base and Box extend each other, which must not loop.
	want := []string{".Base0", ".Shape0", "Shape.area0", ".Box0", "Box.area1", "area.scale0", "Box.grow0"}
	if got := names(mustRead(t, project, true)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := names(mustRead(t, project, false)), append(want, ".BoxTest0", "BoxTest.hasArea0"); !slices.Equal(got, want) {
		t.Errorf("with tests: got %q, want %q", got, want)
	}
}

func TestSplitPartsTheFiles(t *testing.T) {
	files := mustRead(t, shapes(t), false)
	names := func(seed uint64) (all []string) {
		training, test := files.split(classes, seed)
		if len(training) != 14 || len(test) != 6 {
			t.Errorf("20 files are split %d to %d", len(training), len(test))
		}
		for _, example := range slices.Concat(training, test) {
			all = append(all, strings.Join(example.Words(), ""))
		}
		return all
	}
	if first := names(1); len(slices.Compact(slices.Sorted(slices.Values(first)))) != 20 || slices.Equal(first, names(2)) || !slices.Equal(first, names(1)) {
		t.Errorf("a split repeats a class, or does not follow its seed: %q", first)
	}
}

func TestProtocol(t *testing.T) {
	replication, err := Protocol{Kinds: syntax.Kinds(), Splits: 2, Ablation: true, Log: io.Discard}.Run(t.Context(), []corpus.Project{shapes(t)})
	if err != nil {
		t.Fatal(err)
	}
	expectRows(t, replication.Write,
		"methods subtoken shapes 24 100.0 100.0 100.0", "methods context mean 24 100.0", "classes subtoken mean 12 [0-9.]+ [0-9.]+ 0.0",
		"methods subtoken the paper - - - - 85 73 61 47", "methods subtoken token window 100.0", "classes subtoken fields [-+]",
		"variables subtoken mean 12 100.0", "variables subtoken the paper - - - - 97 93 87 67", "variables context method name [-+]")

	single := writeProject(t, map[string]string{"A.java": "class A { void run() {} }"})
	if _, err := (Protocol{Kinds: syntax.Kinds(), Splits: 1, Log: io.Discard}).Run(t.Context(), []corpus.Project{single}); err == nil {
		t.Error("measured a project of one file")
	}
}

func TestComparison(t *testing.T) {
	training, _ := mustRead(t, shapes(t), false).split(methods, 1)
	paper, err := logbilinear.Train(t.Context(), training, logbilinear.Options{})
	if err != nil {
		t.Fatal(err)
	}
	other := writeProject(t, map[string]string{
		"Box.java":  "class Box { Box() {} int getWidth() { return width; } }",
		"Tile.java": "class Tile { int readWidth() { return width; } }",
		"a_test.go": "package a\nfunc helper() { run() }",
	})
	results, err := Comparison{Network: paper, Paper: &model.Networks{Declarations: paper}, Kinds: declarations, Log: io.Discard}.Run(t.Context(), []corpus.Project{other})
	if err != nil {
		t.Fatal(err)
	}
	if sets := results.languageSets(); len(sets) != 1 || sets[0][0] != syntax.Java {
		t.Errorf("the languages are %v", sets)
	}
	expectRows(t, results.Write, "java method model 2 75.0 [0-9.]+ 50.0 .* 50.0$", "java method paper 2 75.0", "java class tf-idf 2 0.0")

	empty := writeProject(t, map[string]string{"README.md": "Nothing here."})
	if _, err := (Comparison{Network: paper, Kinds: declarations, Log: io.Discard}).Run(t.Context(), []corpus.Project{empty}); err == nil {
		t.Error("measured a project without code")
	}
}

func TestSampleFollowsItsSeed(t *testing.T) {
	project := shapes(t)
	choose := func(size int, seed uint64) (chosen []string) {
		var mutex sync.Mutex
		err := Comparison{Kinds: declarations, Sample: size, Seed: seed}.visitSites(t.Context(), project, func(site *feature.Site) {
			mutex.Lock()
			defer mutex.Unlock()
			chosen = append(chosen, site.File.Path+" "+site.Declaration.Name)
		})
		if err != nil {
			t.Fatal(err)
		}
		slices.Sort(chosen)
		return chosen
	}
	if first := choose(7, 1); len(first) != 7 || !slices.Equal(first, choose(7, 1)) || slices.Equal(first, choose(7, 2)) {
		t.Errorf("a sample of 7 is %q", first)
	}
	if all := choose(0, 1); len(all) != 60 || !slices.Equal(all, choose(1000, 1)) {
		t.Errorf("everything is %d sites, or differs from a sample that is large enough", len(all))
	}
}
