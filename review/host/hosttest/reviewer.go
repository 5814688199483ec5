package hosttest

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/host"
)

// LittlePatience makes retries quick.
var LittlePatience = host.Patience{
	Request: time.Minute, Pause: time.Millisecond, Limit: time.Millisecond, Longest: 10 * time.Second, Total: time.Minute,
}

var badName = regexp.MustCompile(`(bad|awful)(\w+)(?:\(| (:=))`)

// Step returns a step that has little patience, and whose reviewer cannot read the file skip.
func Step(repository *git.Repository, scope, skip string) host.Step {
	return host.Step{
		Repository: repository, Scope: scope, Patience: LittlePatience,
		Review: func(ctx context.Context, span host.Span) (*finding.Result, error) {
			return review(ctx, repository, span.Head, skip)
		},
	}
}

// review objects to every word of a commit that starts with "bad" or "awful" and
// comes before "(" or ":=", whether or not a diff shows it. Words that
// end alike after an underscore have one cause.
func review(ctx context.Context, repository *git.Repository, commit, skip string) (*finding.Result, error) {
	head, err := diffparse.Commit(ctx, repository, commit)
	if err != nil {
		return nil, err
	}
	paths, err := head.List(ctx, ".", true)
	result := &finding.Result{Checked: len(paths)}
	for _, path := range paths {
		if path == skip {
			result.Skipped = append(result.Skipped, diffparse.Skipped{Path: path, Reason: "too large"})
			continue
		}
		source, err := head.Read(ctx, path)
		if err != nil {
			return nil, err
		}
		lines := strings.Split(string(source), "\n")
		for i, line := range lines {
			if match := badName.FindStringSubmatch(line); match != nil {
				name := match[1] + match[2]
				_, group, _ := strings.Cut(name, "_")
				var uses []finding.Position
				for j := i + 1; match[3] == ":=" && j < len(lines) && lines[j] != "}"; j++ {
					if at := strings.Index(lines[j], name); at >= 0 {
						uses = append(uses, finding.Position{Line: j + 1, Column: at + 1})
					}
				}
				result.Findings = append(result.Findings, finding.Finding{
					Path: path, Line: i + 1, Column: strings.Index(line, name) + 1, SourceLine: line, Name: name, Check: "mismatch",
					Kind:       map[string]string{"": "function", ":=": "variable"}[match[3]],
					Severity:   map[string]finding.Severity{"bad": finding.Warning, "awful": finding.Error}[match[1]],
					Confidence: 0.1 + float64(i)*1e-6, Fingerprint: path + match[2], Group: group, Uses: uses,
					Message: name + " does not fit", Evidence: "the line is `" + line + "`",
					Suggestions: []finding.Suggestion{{Name: "good" + match[2]}},
				})
			}
		}
	}
	return result, err
}

// Filler returns numbered lines that hold no finding.
func Filler(lines int) string {
	var text strings.Builder
	for i := range lines {
		fmt.Fprintln(&text, "// line", i)
	}
	return text.String()
}

// WantText checks that text holds each part, or lacks it if it starts with "!".
func WantText(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if absent, ok := strings.CutPrefix(part, "!"); ok == strings.Contains(text, absent) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}
