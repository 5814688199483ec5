package report

import (
	"crypto/sha256"
	"fmt"

	"github.com/misnomer-dev/misnomer/review/finding"
)

// gitLabIssue is an entry of a GitLab Code Quality report.
type gitLabIssue struct {
	Description string `json:"description"`
	Check       string `json:"check_name"`
	Fingerprint string `json:"fingerprint"`
	Severity    string `json:"severity"`
	Location    struct {
		Path  string `json:"path"`
		Lines struct {
			Begin int `json:"begin"`
		} `json:"lines"`
	} `json:"location"`
}

func writeGitLab(out *output, result *finding.Result) error {
	issues := []gitLabIssue{}
	add := func(issue gitLabIssue, path string, line int) {
		issue.Location.Path, issue.Location.Lines.Begin = path, line
		issues = append(issues, issue)
	}
	for i := range result.Findings {
		f := &result.Findings[i]
		severity := "minor"
		if f.Severity == finding.Error {
			severity = "major"
		}
		add(gitLabIssue{Description: Describe(f), Check: f.Check, Fingerprint: f.Fingerprint, Severity: severity}, f.Path, f.Line)
	}
	for _, file := range result.Skipped {
		fingerprint := fmt.Sprintf("%.8x", sha256.Sum256([]byte(skippedRule+"\x00"+file.Path+"\x00"+file.Reason)))
		add(gitLabIssue{Description: describeSkipped(file), Check: skippedRule, Fingerprint: fingerprint, Severity: "info"}, file.Path, max(file.Line, 1))
	}
	return NewJSONEncoder(out).Encode(issues)
}
