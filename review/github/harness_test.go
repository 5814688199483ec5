package github

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/github/githubtest"
)

const (
	main    = githubtest.Main
	feature = githubtest.Feature
)

type files = map[string]string

var littlePatience = patience{
	request: time.Minute, pause: time.Millisecond, limit: time.Millisecond, longest: 10 * time.Second, total: time.Minute,
}

// harness runs jobs with a reviewer that objects to every word starting with
// "bad" or "awful" in the head commit, whether or not the diff shows it.
type harness struct {
	*githubtest.Server
	t        *testing.T
	comment  bool
	scope    string
	patience patience
	skip     string // a file that the reviewer cannot read
}

type outcome struct {
	span
	job    *githubtest.Job
	result *finding.Result
	log    string
	writes []string
	err    error
}

func newHarness(t *testing.T, base, change files) *harness {
	t.Helper()
	t.Parallel()
	h := &harness{Server: githubtest.NewServer(t, base), t: t, scope: "all", comment: true, patience: littlePatience}
	h.Commit(feature, change)
	return h
}

func (h *harness) try(job *githubtest.Job) outcome {
	h.t.Helper()
	j, err := ReadJob(func(name string) string { return job.Env[name] })
	if err != nil {
		h.t.Fatal(err)
	}
	repository, err := j.openCheckout(h.t.Context(), job.Workspace)
	if err != nil {
		h.t.Fatal(err)
	}
	defer repository.Close()
	var log strings.Builder
	got := outcome{job: job}
	h.Writes = nil
	got.result, got.err = j.run(h.t.Context(), step{
		Options: Options{Comment: h.comment, Log: &log}, repository: repository, scope: h.scope, patience: h.patience,
		review: func(ctx context.Context, change span) (*finding.Result, error) {
			got.span = change
			return h.review(ctx, repository, change)
		},
	})
	got.log, got.writes = log.String(), h.Writes
	return got
}

func (h *harness) runJob(job *githubtest.Job) outcome {
	h.t.Helper()
	got := h.try(job)
	if got.err != nil {
		h.t.Fatal(got.err)
	}
	return got
}

func (h *harness) run() outcome {
	h.t.Helper()
	return h.runJob(h.PullRequest())
}

func (h *harness) runQuietly() {
	h.t.Helper()
	if got := h.run(); len(got.writes) > 0 || strings.Contains(got.log, "::") {
		h.t.Errorf("wrote %v and logged %q, want neither", got.writes, got.log)
	}
}

var badName = regexp.MustCompile(`(bad|awful)(\w+)\(`)

func (h *harness) review(ctx context.Context, repository *git.Repository, change span) (*finding.Result, error) {
	head, err := diffparse.Commit(ctx, repository, change.head)
	if err != nil {
		return nil, err
	}
	paths, err := head.List(ctx, ".", true)
	result := &finding.Result{Checked: len(paths)}
	for _, path := range paths {
		if path == h.skip {
			result.Skipped = append(result.Skipped, diffparse.Skipped{Path: path, Reason: "too large"})
			continue
		}
		source, err := head.Read(ctx, path)
		if err != nil {
			return nil, err
		}
		for i, line := range strings.Split(string(source), "\n") {
			if match := badName.FindStringSubmatch(line); match != nil {
				name := match[1] + match[2]
				result.Findings = append(result.Findings, finding.Finding{
					Path: path, Line: i + 1, Column: strings.Index(line, name) + 1, SourceLine: line, Name: name, Check: "mismatch",
					Severity:   map[string]finding.Severity{"bad": finding.Warning, "awful": finding.Error}[match[1]],
					Confidence: 0.001 + float64(i)*1e-6, Fingerprint: path + match[2],
					Message: name + " does not fit", Evidence: "the line is `" + line + "`",
					Suggestions: []finding.Suggestion{{Name: "good" + match[2]}},
				})
			}
		}
	}
	return result, err
}

// wantComments checks where the bot's comments are.
func (h *harness) wantComments(want ...string) {
	h.t.Helper()
	var got []string
	for _, comment := range h.Comments {
		if comment.User.Login == h.Viewer && comment.Path != "" {
			got = append(got, fmt.Sprintf("%s:%d", comment.Path, comment.Line))
		}
	}
	if !slices.Equal(got, want) {
		h.t.Fatalf("comments are at %v, want %v", got, want)
	}
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if absent, ok := strings.CutPrefix(part, "!"); ok == strings.Contains(text, absent) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

func failure(status int, message string, headers ...string) githubtest.Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ func()) {
		for pair := range slices.Chunk(headers, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		fmt.Fprintf(w, `{"message": %q}`, message)
	}
}

func filler(lines int) string {
	var text strings.Builder
	for i := range lines {
		fmt.Fprintln(&text, "line", i)
	}
	return text.String()
}
