package rename

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bluekeyes/go-gitdiff/gitdiff"
	"golang.org/x/sync/errgroup"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/property"
	"github.com/misnomer-dev/misnomer/review/finding"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func planIn(t *testing.T, files map[string]string, old, name string) (*Rename, *Tree) {
	t.Helper()
	root := t.TempDir()
	t.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(root))
	for path, content := range files {
		if err := os.WriteFile(filepath.Join(root, path), []byte(content), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	tree := NewTree(must(diffparse.OpenWorkTree(t.Context(), root))(t))
	d := must(tree.Locate(t.Context(), old))(t)
	return must(Plan(t.Context(), tree.Project, d, name))(t), tree
}

func TestFilesKeepTheirForm(t *testing.T) {
	const source = "# é download\ndef load():\n    return 1\n\nx = load()"
	wide := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			return must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text))(t)
		}
	}
	for form, save := range map[string]func(string) string{
		"CRLF":      func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"mixed":     func(text string) string { return strings.Replace(text, "\n", "\r\n", 2) },
		"BOM":       func(text string) string { return "\ufeff" + text },
		"Latin-1":   func(text string) string { return strings.ReplaceAll(text, "é", "\xe9") },
		"no-break":  func(text string) string { return strings.ReplaceAll(text, "= ", "=\u00a0") },
		"UTF-16 LE": wide(unicode.LittleEndian),
		"UTF-16 BE": wide(unicode.BigEndian),
	} {
		const name = "größe 1.py"
		want := save(strings.ReplaceAll(source, " load(", " read_all("))
		for _, write := range []bool{true, false} {
			plan, tree := planIn(t, map[string]string{name: save(source)}, "load", "read_all")
			path := tree.work.Absolute(name)
			mode := must(os.Stat(path))(t).Mode()
			if err := apply(t, plan, tree, write); err != nil {
				t.Fatalf("%s: %v", form, err)
			}
			if got := string(must(os.ReadFile(path))(t)); got != want || write && must(os.Stat(path))(t).Mode() != mode {
				t.Errorf("%s, write %v: got %q, want %q and the same mode", form, write, got, want)
			}
		}
	}
}

func apply(t *testing.T, plan *Rename, tree *Tree, write bool) error {
	t.Helper()
	if write {
		return tree.Write(t.Context(), plan)
	}
	var patch bytes.Buffer
	if err := plan.WritePatch(&patch); err != nil {
		return err
	}
	git := exec.CommandContext(t.Context(), "git", "-c", "core.autocrlf=false", "apply", "--whitespace=nowarn")
	git.Dir, git.Stdin = tree.work.Root, &patch
	return git.Run()
}

func TestWriteIsAllOrNone(t *testing.T) {
	files := map[string]string{"A.java": "class A { Old o; }\n", "Old.java": "class Old {}\n"}
	for about, obstruct := range map[string]func(root string) error{
		"a file was edited meanwhile": func(root string) error { return os.WriteFile(filepath.Join(root, "Old.java"), nil, 0o755) },
		"the last step fails":         func(root string) error { return os.Mkdir(filepath.Join(root, "New.java"), 0o755) },
	} {
		plan, tree := planIn(t, files, "Old", "New")
		root := tree.work.Root
		if err := obstruct(root); err != nil {
			t.Fatal(err)
		}
		before := readFolder(t, root)
		if err := tree.Write(t.Context(), plan); err == nil || readFolder(t, root) != before {
			t.Errorf("%s: got %v and\n%s", about, err, readFolder(t, root))
		}
	}
}

func readFolder(t *testing.T, root string) string {
	t.Helper()
	var all string
	for _, entry := range must(os.ReadDir(root))(t) {
		if all += entry.Name() + "\n"; !entry.IsDir() {
			all += string(must(os.ReadFile(filepath.Join(root, entry.Name())))(t))
		}
	}
	return all
}

func TestPatchTurnsBeforeIntoAfter(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		lines := rapid.SliceOf(rapid.SampledFrom([]string{"old\n", "a\n", "b\n", "c\r\n", "\n", "d\n", "e\n"})).Draw(t, "lines")
		before := "old\n" + strings.Join(lines, "") + rapid.SampledFrom([]string{"", "old", "z"}).Draw(t, "end")
		after := strings.ReplaceAll(before, "old", "new")
		var patch, got bytes.Buffer
		plan := Rename{Changes: []Change{{"a", "a", []byte(before), []byte(after)}}}
		if err := plan.WritePatch(&patch); err != nil {
			t.Fatal(err)
		}
		files, _, err := gitdiff.Parse(&patch)
		if err != nil {
			t.Fatal(err)
		}
		if err := gitdiff.Apply(&got, strings.NewReader(before), files[0]); err != nil || got.String() != after {
			t.Fatalf("got %q, %v", got.String(), err)
		}
	})
}

func TestRunsAtOnceLoseNoEdit(t *testing.T) {
	const runs = 8
	var source, want string
	for i := range runs {
		source, want = source+fmt.Sprintf("def old%d(): pass\n", i), want+fmt.Sprintf("def new%d(): pass\n", i)
	}
	_, first := planIn(t, map[string]string{"a.py": source}, "old0", "new0")
	var group errgroup.Group
	for i := range runs {
		group.Go(func() error {
			tree := NewTree(first.work)
			unlock, err := tree.Lock()
			if err != nil {
				return err
			}
			defer unlock()
			outcomes, err := tree.Fix(t.Context(), []finding.Finding{{
				Path: "a.py", Line: i + 1, Column: 5, Name: fmt.Sprint("old", i), Suggestions: []finding.Suggestion{{Name: fmt.Sprint("new", i)}},
			}})
			if err == nil && !outcomes[0].IsFixed() {
				return errors.New(outcomes[0].Reason)
			}
			return err
		})
	}
	if err, got := group.Wait(), string(must(os.ReadFile(first.work.Absolute("a.py")))(t)); err != nil || got != want {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestFixFollowsWhatEarlierRenamesMove(t *testing.T) {
	_, tree := planIn(t, map[string]string{"Old.java": "class Old { int f(int a, int b, int c) { return a + b + c; } }\n"}, "Old", "New")
	at := func(column int, name, suggestion string) finding.Finding {
		return finding.Finding{Path: "Old.java", Line: 1, Column: column, Name: name, Suggestions: []finding.Suggestion{{Name: suggestion}}}
	}
	outcomes := must(tree.Fix(t.Context(), []finding.Finding{at(7, "Old", "Newer"), at(23, "a", "first"), at(30, "b", "first"), at(37, "c", "third")}))(t)
	const want = "class Newer { int f(int first, int b, int third) { return first + b + third; } }\n"
	if got := string(must(os.ReadFile(tree.work.Absolute("Newer.java")))(t)); got != want {
		t.Errorf("got %s", got)
	}
	if left := outcomes[2]; left.IsFixed() || left.Finding.Path != "Newer.java" || left.Finding.Column != 36 {
		t.Errorf("got %+v", left)
	}
}

func TestFixWritesIndependentRenamesAtOnce(t *testing.T) {
	const count, function = 50, "func f%d(%s int) int {\r\n\t%s := %[2]s + 1\r\n\treturn %[3]s\r\n}\r\n"
	before, after := "package a\r\n", "package a\r\n"
	var findings []finding.Finding
	for i := range count {
		before, after = before+fmt.Sprintf(function, i+10, "widht", "lenght"), after+fmt.Sprintf(function, i+10, "width", "size")
		findings = append(findings,
			finding.Finding{Path: "a.go", Line: 2 + 4*i, Column: 10, Name: "widht", Suggestions: []finding.Suggestion{{Name: "width"}}},
			finding.Finding{Path: "a.go", Line: 3 + 4*i, Column: 2, Name: "lenght", Suggestions: []finding.Suggestion{{Name: "size"}}})
	}
	_, tree := planIn(t, map[string]string{"a.go": before}, "f10", "g")
	outcomes := must(tree.Fix(t.Context(), findings))(t)
	for _, outcome := range outcomes {
		if !outcome.IsFixed() || string(outcome.Rename.Changes[0].Before) != before {
			t.Fatalf("line %d was not fixed with the first: %q", outcome.Finding.Line, outcome.Reason)
		}
	}
	if got := string(must(tree.Read(t.Context(), "a.go"))(t)); got != after || len(outcomes) != 2*count {
		t.Errorf("%d outcomes gave\n%s", len(outcomes), got)
	}
}
