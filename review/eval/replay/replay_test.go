package replay

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/model/corpus"
)

func commit(t *testing.T, folder, subject string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, args := range [][]string{{"init"}, {"add", "."}, {"commit", "--message", subject}} {
		command := exec.Command("git", append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
		command.Dir, command.Env = folder, []string{"GIT_CONFIG_NOSYSTEM=1", "PATH=" + os.Getenv("PATH")}
		if out, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
}

func TestRun(t *testing.T) {
	folder := t.TempDir()
	const body = "(path):\n    with open(path) as file:\n        return parse(file.read())\n"
	commit(t, folder, "Start", map[string]string{
		"config.py": "def load_config" + body, "README.md": "Use `load_config`.\n",
		"guide.md": "Call load_config first.\n", "NEWS.md": "Added `load_config`.\n",
	})
	commit(t, folder, "Rename the loader", map[string]string{"config.py": "def read_config" + body, "README.md": "Use `read_config`.\n"})
	commit(t, folder, "Something else", map[string]string{"other.txt": "x"})
	run := func(options Options) string {
		var out strings.Builder
		options.Projects, options.Commits, options.Subjects = []corpus.Project{{Name: "a/b", Dir: folder}}, 1, []string{"Rename"}
		if err := Run(t.Context(), &out, io.Discard, options); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}

	var labels strings.Builder
	for i, row := range strings.Split(strings.TrimSpace(run(Options{ListCases: true})), "\n") {
		label := map[bool]string{true: "no", false: "yes"}[strings.Contains(row, "NEWS.md")]
		if i == 0 {
			label = "stale"
		}
		labels.WriteString(row + "\t" + label + "\n")
	}
	path := filepath.Join(t.TempDir(), "labels.tsv")
	if err := os.WriteFile(path, []byte(labels.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	got := strings.Join(strings.Fields(run(Options{Labels: path})), " ")
	for _, want := range []string{"1 commits", "regex 2 50.0% (1/2) 100.0% (1/1) 100.0% (1/1)", "misnomer 1 100.0% (1/1) 100.0% (1/1) 100.0% (1/1)"} {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in %q", want, got)
		}
	}
}
