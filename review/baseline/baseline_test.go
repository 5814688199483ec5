package baseline_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/review/baseline"
	"github.com/misnomer-dev/misnomer/review/finding"
)

func everyFile(string) bool { return true }

func TestAFileIsReadBackInAnySavedForm(t *testing.T) {
	path := filepath.Join(t.TempDir(), "known")
	if err := baseline.Write(path, []finding.Finding{{Fingerprint: "aa", Path: "odd\nbb path.go", Name: "doIt"}}, everyFile); err != nil {
		t.Fatal(err)
	}
	content, _ := os.ReadFile(path)
	written := string(content)
	for _, text := range []string{written, "\ufeff" + strings.ReplaceAll(written, "\n", "\r\n"), written + "\n# Why.\n"} {
		recorded, err := baseline.Parse("known", []byte(text))
		if left := recorded.Omit([]finding.Finding{{Fingerprint: "aa"}, {Fingerprint: "bb"}}); err != nil || len(left) != 1 || left[0].Fingerprint != "bb" {
			t.Errorf("%q: left %v, %v", text, left, err)
		}
	}

	conflict := []byte(written + "<<<<<<< HEAD\n")
	if _, err := baseline.Parse("known", conflict); err == nil || !strings.HasPrefix(err.Error(), "known: line 3: ") {
		t.Errorf("got %v", err)
	}
	if err := errors.Join(os.WriteFile(path, conflict, 0o644), baseline.Write(path, nil, everyFile)); err != nil {
		t.Errorf("a conflict cannot be written over: %v", err)
	}
}
