package check_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/config"
)

var reviewer = review.New(config.Default())

// subjectsIn returns every name of a file that has no neighbours.
func subjectsIn(t rapid.TB, path, source string) []*check.Subject {
	t.Helper()
	models, err := reviewer.Models()
	if err != nil {
		t.Fatal(err)
	}
	file, err := syntax.Parse(path, []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	var subjects []*check.Subject
	scope, folder := feature.NewIndex().Scope(file, nil), models.Knowledge.NewFolder()
	for _, d := range file.Names() {
		subjects = append(subjects, folder.Subject(scope.Site(d)))
	}
	return subjects
}

var wantComment = regexp.MustCompile(`(?m)(?://|#) (want|missed) "(.*)"[ \r]*$`)

// TestFixtures runs each check's rules on the files in testdata/CHECK. A comment
//
//	want "regexp"
//
// expects evidence on its line, written as "rule: name claim: detail; try Repair".
// No other line may have any, and every rule must find something. A comment with
// missed for want marks a real fault that no rule finds yet.
func TestFixtures(t *testing.T) {
	for _, c := range check.Checks {
		rules := slices.DeleteFunc(slices.Clone(check.Rules), func(rule *check.Rule) bool { return rule.Check != c || rule.Find == nil })
		paths, _ := filepath.Glob(filepath.Join("testdata", c.Name, "*"))
		used := map[*check.Rule]bool{}
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			found := map[int]string{}
			// Rules read comments, so they must not see the answers.
			for _, s := range subjectsIn(t, filepath.Base(path), wantComment.ReplaceAllString(string(source), "")) {
				for _, first := range check.Find(s, rules) {
					_, e := check.Confirm(s, first)
					found[s.Line] += fmt.Sprintf("%s: %s %s: %s; try %s\n", e.Rule.ID, s.Name, e.Claim, e.Detail, e.Repair)
					used[e.Rule] = true
					if _, err := reviewer.Weigh(s, []*check.Evidence{first}); err != nil {
						t.Error(err)
					}
				}
			}
			compareWithWants(t, path, string(source), found)
		}
		for _, rule := range rules {
			if !used[rule] && c != check.Policy { // which needs a config
				t.Errorf("%s has no fixture", rule.ID)
			}
		}
	}
}

func compareWithWants(t *testing.T, path, source string, found map[int]string) {
	t.Helper()
	for i, line := range slices.Collect(strings.Lines(source)) {
		switch got, want := found[i+1], wantComment.FindStringSubmatch(line); {
		case want == nil && got != "":
			t.Errorf("%s:%d: unexpected %s", path, i+1, got)
		case want != nil && (want[1] == "want") != (got != "" && regexp.MustCompile(want[2]).MatchString(got)):
			t.Errorf("%s:%d: got %q for %s", path, i+1, got, strings.TrimSpace(line))
		}
	}
}
