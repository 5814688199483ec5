package review_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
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
	expectSeverities(t, mustReview(t, "checks: {stale-mention: error}", before, after), "stale-mention error")
	for _, settings := range []string{"checks: {stale-mention: false}", "exclude: ['*.md']", "allow: {names: [load_config]}"} {
		expectFindings(t, mustReview(t, settings, before, after))
	}
}

func expectSeverities(t *testing.T, result *finding.Result, want string) {
	t.Helper()
	var got []string
	for _, f := range result.Findings {
		got = append(got, f.Check+" "+string(f.Severity))
	}
	if strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestLevels(t *testing.T) {
	wrong := files{"Rect.java": rect + "}"}
	expectSeverities(t, mustReview(t, "checks: {mismatch: warning}", nil, wrong), "mismatch warning")
	expectSeverities(t, mustReview(t, "{fail-under: 0, checks: {mismatch: error}}", nil, wrong), "mismatch error")
	// The stronger evidence is only a warning.
	expectSeverities(t, mustReview(t, "{checks: {policy: warning}, words: {ban: get}}", nil, wrong), "mismatch error")

	unseen := files{"rect.py": "from shapes import Shape\n\nclass Rect(Shape):\n    def load_blacklist(self):\n        return open(self.path).read()\n"}
	expectSeverities(t, mustReview(t, "words: {ban: blacklist}", nil, unseen), "policy warning")
	expectSeverities(t, mustReview(t, "{checks: {policy: error}, words: {ban: blacklist}}", nil, unseen), "policy error")
}

func TestPolicy(t *testing.T) {
	const settings = "{threshold: 0, words: {ban: [util, nats], prefer: {blacklist: denylist, fetch: get, id: user id}}, allow: {words: nats}}"
	for name, want := range map[string]string{
		"fetchBlackList": "getDenylist", "loadBlacklistFile": "loadDenylistFile", "findId": "findUserId", "makeUtil": "reported",
		"findUserId": "", "prefetchPage": "", "openUtility": "", "openNats": "",
	} {
		got := ""
		for _, f := range mustReview(t, settings, nil, files{"a.js": "function " + name + "() { return run(); }"}).Findings {
			if got = "reported"; want != got && len(f.Suggestions) > 0 {
				got = f.Suggestions[0].Name
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestKindsAreTurnedOff(t *testing.T) {
	const settings = "threshold: 0\nwords: {ban: util}\n"
	source := files{"a_test.go": "package a\n\nfunc runUtil(utilName string) {\n\tutilPath := find(utilName)\n\trun(utilPath)\n}\n"}
	expectFindings(t, mustReview(t, settings, nil, source), "a_test.go:3 policy runUtil", "a_test.go:3 policy utilName", "a_test.go:4 policy utilPath")
	result := mustReview(t, settings+"kinds: {variable: false, function: false}", nil, source)
	if expectFindings(t, result, "a_test.go:3 policy utilName"); result.Checked != 1 {
		t.Errorf("checked %d names", result.Checked)
	}
}

func TestValuesOfOneNameAreEachListed(t *testing.T) {
	source := files{"a.js": "function run() {\n  { const util = 1; use(util); }\n  { const util = 2; use(util); }\n}"}
	expectFindings(t, mustReview(t, "{threshold: 0, words: {ban: util}}", nil, source), "a.js:2 policy util", "a.js:3 policy util")
}

func TestAHouseStyleIsLeftAlone(t *testing.T) {
	after := files{"Brush.cs": "class Brush {\n  int Area(int strokeWidth, int line_height) { return strokeWidth * line_height; }\n}\n"}
	const settings = "{threshold: 1}"
	isReported := func(result *finding.Result) bool {
		return slices.ContainsFunc(result.Findings, func(f finding.Finding) bool { return f.Name == "line_height" && f.Check == "case" })
	}
	if !isReported(mustReview(t, settings, nil, after)) {
		t.Error("line_height passes among names in camelCase")
	}
	before := files{"Pen.cs": "class Pen {\n  int Sum(int tip_size, int ink_level, int line_count) { return tip_size + ink_level + line_count; }\n}\n"}
	after["Pen.cs"] = before["Pen.cs"]
	if isReported(mustReview(t, settings, before, after)) {
		t.Error("line_height is reported beside a file that writes all its names so")
	}
}
