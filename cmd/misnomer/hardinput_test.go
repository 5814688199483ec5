package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/misnomer-dev/misnomer/review/finding"
)

const wrongHeight = "package geom\n\ntype Rect struct{ width, height int }\n\nfunc (r Rect) GetHeight() int { return r.width }\n"

// commandIn runs a program in a folder, away from the user's git settings.
func commandIn(t *testing.T, folder, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir = folder
	command.Env = slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "GIT_") })
	command.Env = append(command.Env, "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	return command
}

// stageProject returns a new repository with the files staged.
func stageProject(t *testing.T, files map[string]string) string {
	t.Helper()
	root := t.TempDir()
	for name, content := range files {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, args := range [][]string{{"init", "-q"}, {"add", "-A"}} {
		if out, err := commandIn(t, root, "git", args...).CombinedOutput(); err != nil {
			t.Fatalf("git %v: %v\n%s", args, err, out)
		}
	}
	return root
}

// failedReview runs a check that must find an error, and returns its JSON.
func failedReview(t *testing.T, root string, env ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	command := commandIn(t, root, "misnomer", "check", "--format", "json")
	command.Env, command.Stderr = append(command.Env, env...), &stderr
	out, err := command.Output()
	if command.ProcessState.ExitCode() != exitFailed {
		t.Fatalf("got %v, want a failed review\n%s", err, &stderr)
	}
	return out
}

func repeatNumbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestHardInputLeavesTheFileBesideItReviewed(t *testing.T) {
	const reviewed, either = "", "reviewed or skipped"
	for name, test := range map[string]struct{ path, content, reason string }{
		"30 MB":            {"hard.go", "package geom\n" + strings.Repeat("// filler\n", 3<<20), "larger than 2 MiB"},
		"binary":           {"hard.go", "\x7fELF\x00\x00\x01", "binary file"},
		"nested brackets":  {"hard.js", "function build() { return " + strings.Repeat("[\n", 200_000) + strings.Repeat("]\n", 200_000) + "}\n", either},
		"nested functions": {"hard.js", repeatNumbered("function level%d() {\n", 20_000) + strings.Repeat("}\n", 20_000), either},
		"many functions":   {"hard.go", "package geom\n" + repeatNumbered("func limit%d() int { return %[1]d }\n", 20_000), reviewed},
		"long identifier":  {"hard.go", "package geom\nfunc " + strings.Repeat("getValue", 50_000) + "() int { return 1 }\n", either},
		"long word":        {"hard.go", "package geom\nfunc " + strings.Repeat("a", 400_000) + "() int { return 1 }\n", either},
		"nested getters":   {"hard.rs", repeatNumbered("fn get_level%d() {\n", 20_000) + strings.Repeat("}\n", 20_000), either},
		"Latin-1":          {"hard.py", "# caf\xe9\ndef greet():\n    print('ol\xe1')\n", reviewed},
		"non-Latin names":  {"hard.py", "def 计算面积(宽, 高):\n    return 宽 * 高\n\nclass Прямоугольник:\n    ширина = 1\n", reviewed},
		"conflict markers": {"hard.go", "package geom\n<<<<<<< HEAD\nfunc one() int { return 1 }\n=======\nfunc two() int { return 2 }\n>>>>>>> topic\n", "syntax that cannot be read on line 5"},
		"truncated":        {"hard.java", "class Parser {\n  int count() {\n    return \"ab", "syntax that cannot be read on line 3"},
		"empty":            {"hard.rs", "", reviewed},
	} {
		t.Run(name, func(t *testing.T) {
			if testing.Short() && len(test.content) > 1000 {
				t.Skip("a large input")
			}
			t.Parallel()
			var result finding.Result
			out := failedReview(t, stageProject(t, map[string]string{"rect.go": wrongHeight, test.path: test.content}))
			if err := json.Unmarshal(out, &result); err != nil {
				t.Fatal(err)
			}
			if !slices.ContainsFunc(result.Findings, func(f finding.Finding) bool { return f.Name == "GetHeight" }) {
				t.Error("the ordinary file has no finding")
			}
			if len(test.content) < 1000 && len(result.Findings) > 1 {
				t.Errorf("findings beside the ordinary one: %+v", result.Findings)
			}
			reason := reviewed
			if len(result.Skipped) > 0 {
				reason = result.Skipped[0].Reason
			}
			if reason != test.reason && test.reason != either {
				t.Errorf("skipped for %q, want %q", reason, test.reason)
			}
		})
	}
}

func TestSavedFormsGiveTheSameReport(t *testing.T) {
	t.Parallel()
	want := failedReview(t, stageProject(t, map[string]string{"rect.go": wrongHeight}))
	crlf := strings.ReplaceAll(wrongHeight, "\n", "\r\n")
	littleEndian, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	bigEndian, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(wrongHeight)
	for _, saved := range []string{crlf, "\ufeff" + wrongHeight, littleEndian, bigEndian, strings.TrimSpace(wrongHeight)} {
		if got := failedReview(t, stageProject(t, map[string]string{"rect.go": saved})); !bytes.Equal(got, want) {
			t.Errorf("%q gives\n%s\nwant\n%s", saved, got, want)
		}
	}
}

func TestOutputIsTheSameOnAnyNumberOfCores(t *testing.T) {
	t.Parallel()
	files := map[string]string{}
	for i := range 12 {
		files[fmt.Sprintf("p%d/rect.go", i)] = strings.ReplaceAll(wrongHeight, "GetHeight", fmt.Sprintf("Get%sHeight", strings.Repeat("Max", i%2)))
		files[fmt.Sprintf("p%d/blob.go", i)] = "\x00"
	}
	files["rect.py"] = "class Cache:\n    def enable(self):\n        self.enabled = False\n"
	root := stageProject(t, files)
	if one, many := failedReview(t, root, "GOMAXPROCS=1"), failedReview(t, root, "GOMAXPROCS=8"); !bytes.Equal(one, many) {
		t.Errorf("one core gives\n%s\neight give\n%s", one, many)
	}
}
