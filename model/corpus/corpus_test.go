package corpus

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

func write(t *testing.T, path, content string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestManifestAsASpreadsheetSavesIt(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "m.tsv"), "\ufeffsplit\trepository\r\n\t\r\n\"tune\"\ta/b \r\n")
	got, err := ReadManifest(path, "clones")
	if want := []Project{{Name: "a/b", Split: Tune, Dir: filepath.Join("clones", "a", "b")}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestManifestErrorsNameTheLine(t *testing.T) {
	for content, want := range map[string]string{
		"repository,split\n":                          ":1: the header needs",
		"repository\tsplit\n../b\ttrain\n":            `:2: repository "../b"`,
		"repository\tsplit\n\na/b\tdev\n":             `:3: split "dev"`,
		"repository\tsplit\tcommit\na/b\ttest\t--x\n": `:2: commit "--x"`,
	} {
		_, err := ReadManifest(write(t, filepath.Join(t.TempDir(), "m.tsv"), content), "clones")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func TestClonesWhatIsMissingAndReadsOnlyPredictableNames(t *testing.T) {
	root := t.TempDir()
	origin := filepath.Join(root, "remote", "a", "b")
	write(t, filepath.Join(origin, "a.py"), "class Box:\n  def __init__(self):\n    f()\n  def open(self):\n    f()\n")
	write(t, filepath.Join(origin, "test_a.py"), "def test_open():\n  f()\n")
	write(t, filepath.Join(origin, "vendor", "b.py"), "def theirs():\n  f()\n")
	for _, args := range []string{"init -q", "add .", "-c user.name=a -c user.email=a@example.com -c commit.gpgsign=false commit -qm a"} {
		if output, err := exec.CommandContext(t.Context(), "git", append([]string{"-C", origin}, strings.Fields(args)...)...).CombinedOutput(); err != nil {
			t.Fatalf("git %s: %s", args, output)
		}
	}
	var log strings.Builder
	source := Source{
		Manifest: write(t, filepath.Join(root, "m.tsv"), "repository\tsplit\na/b\ttrain\na/gone\ttrain\na/c\ttest\n"),
		Clones:   filepath.Join(root, "clones"), Remote: filepath.Join(root, "remote"), Log: &log,
	}
	if _, err := source.Projects(t.Context(), Train); err == nil || !strings.Contains(err.Error(), "--clone") {
		t.Errorf("without clones: %v", err)
	}
	source.Clone = true
	projects, err := source.Projects(t.Context(), Train)
	if err != nil || len(projects) != 1 || !strings.Contains(log.String(), "leaving out 1 projects") {
		t.Fatalf("got %v, %v, and the log %q", projects, err, &log)
	}
	var names []string
	err = projects[0].Groups(t.Context(), diffparse.Options{Workers: 1}, func(group *diffparse.Group) error {
		for site := range Sites(group, []syntax.Kind{syntax.Function, syntax.Method, syntax.Class}) {
			names = append(names, site.Declaration.Name)
		}
		return nil
	})
	if err != nil || !slices.Equal(names, []string{"Box", "open"}) {
		t.Errorf("got %q, %v", names, err)
	}
}

func TestAFolderInsideARepositoryIsReadAlone(t *testing.T) {
	root := t.TempDir()
	write(t, filepath.Join(root, "api", "a.py"), "def inside():\n  f()\n")
	write(t, filepath.Join(root, "web", "b.py"), "def outside():\n  f()\n")
	if output, err := exec.CommandContext(t.Context(), "git", "init", "-q", root).CombinedOutput(); err != nil {
		t.Fatalf("git init: %s", output)
	}
	project := Project{Name: "api", Dir: filepath.Join(root, "api")}
	var read []string
	err := project.Groups(t.Context(), diffparse.Options{Workers: 1}, func(group *diffparse.Group) error {
		for _, file := range group.Files {
			read = append(read, file.Path)
		}
		return nil
	})
	listed, listErr := project.SourceFiles(t.Context())
	if want := []string{"api/a.py"}; err != nil || listErr != nil || !slices.Equal(read, want) || !slices.Equal(listed, want) {
		t.Errorf("read %q (%v) and listed %q (%v)", read, err, listed, listErr)
	}
}
