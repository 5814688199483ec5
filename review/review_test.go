package review_test

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/changetest"
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/judge"
)

type files map[string]string

func tryReview(t *testing.T, reviewer *review.Reviewer, before, after files) (*finding.Result, error) {
	t.Helper()
	return reviewer.Review(t.Context(), changetest.Between(t, before, after), diffparse.Options{})
}

func mustReview(t *testing.T, settings string, before, after files) *finding.Result {
	t.Helper()
	c, err := config.Parse("test.yml", []byte(settings))
	if err != nil {
		t.Fatal(err)
	}
	result, err := tryReview(t, review.New(c), before, after)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func expectFindings(t *testing.T, result *finding.Result, want ...string) {
	t.Helper()
	var got []string
	for _, f := range result.Findings {
		got = append(got, fmt.Sprintf("%s:%d %s %s", f.Path, f.Line, f.Check, f.Name))
	}
	if difference := cmp.Diff(want, got); difference != "" {
		t.Errorf("(-want +got)\n%s", difference)
	}
}

const rect = "class Rect {\n  int width, height;\n  int getHeight() { return width; }\n"

func TestOnlyANameToScoreLoadsTheModel(t *testing.T) {
	damaged := errors.New("damaged")
	reviewer := review.NewWith(config.Default(), func() (*model.Model, error) { return nil, damaged }, judge.Embedded)
	before := files{"Rect.java": rect + "}"}
	if _, err := tryReview(t, reviewer, before, files{"Rect.java": "// Licence.\n" + rect + "}", "notes.md": "Notes."}); err != nil {
		t.Error(err)
	}
	if _, err := tryReview(t, reviewer, nil, before); !errors.Is(err, damaged) {
		t.Errorf("got %v, want the model's error", err)
	}
}

func TestCheckedLeavesOutExemptAndAllowedNames(t *testing.T) {
	source := "class Rect:\n    def __len__(self):\n        return 4\n    def area(self):\n        return self.w * self.h\n    def grow(self):\n        self.w = 1\n"
	if result := mustReview(t, "allow: {names: [grow]}", nil, files{"rect.py": source}); result.Checked != 3 {
		t.Errorf("checked %d names, want Rect, area and w", result.Checked)
	}
}

func TestFingerprintOutlivesAShiftAndTellsFilesApart(t *testing.T) {
	first := mustReview(t, "", nil, files{"a/Rect.java": rect + "}"})
	later := mustReview(t, "", nil, files{"a/Rect.java": "// Licence.\n" + rect + "}", "b/Rect.java": rect + "}"})
	expectFindings(t, later, "a/Rect.java:4 mismatch getHeight", "b/Rect.java:3 mismatch getHeight")
	if t.Failed() || len(first.Findings) != 1 {
		t.FailNow()
	}
	if want := first.Findings[0].Fingerprint; later.Findings[0].Fingerprint != want || later.Findings[1].Fingerprint == want {
		t.Errorf("%s, then %+v", want, later.Findings)
	}
}

func TestAnImposedNameIsNotReported(t *testing.T) {
	shape := files{"api/Shape.java": "interface Shape { int getHeight(); }"}
	after := files{"Rect.java": strings.Replace(rect, "Rect {", "Rect implements Shape {", 1) + "}"}
	maps.Copy(after, shape)
	expectFindings(t, mustReview(t, "", shape, after))
}

func TestOverloadsShareAFinding(t *testing.T) {
	after := files{"Mail.java": "class Mail {\n  void sendMesage(String message) {}\n  void sendMesage(byte[] message) {}\n}"}
	expectFindings(t, mustReview(t, "", nil, after), "Mail.java:2 typo sendMesage")
	expectFindings(t, mustReview(t, "allow: {words: [mesage]}", nil, after))
	expectFindings(t, mustReview(t, "checks: {typo: false}", nil, after))
}

func TestStaleMentionsFollowTheConfig(t *testing.T) {
	const readme, body = "Call `load_config()` first.\n", "(path):\n    return json.load(open(path))\n"
	before := files{"a.py": "def load_config" + body, "README.md": readme}
	after := files{"a.py": "def load_settings" + body, "README.md": readme}
	result := mustReview(t, "", before, after)
	expectFindings(t, result, "README.md:1 stale-mention load_config")
	if review.Failed(result) {
		t.Error("a stale mention fails the review")
	}
	for _, settings := range []string{"checks: {stale-mention: false}", "exclude: ['*.md']", "allow: {names: [load_config]}"} {
		expectFindings(t, mustReview(t, settings, before, after))
	}
}
