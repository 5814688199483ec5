package github

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/github/githubtest"
	"github.com/misnomer-dev/misnomer/review/host"
	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

const (
	main    = hosttest.Main
	feature = hosttest.Feature
)

type files = map[string]string

var (
	wantText = hosttest.WantText
	failure  = hosttest.Failure
	filler   = hosttest.Filler
)

// harness runs jobs with [hosttest.Step].
type harness struct {
	*githubtest.Server
	t        *testing.T
	comment  bool
	scope    string
	patience host.Patience
	skip     string // a file that the reviewer cannot read
}

type outcome struct {
	host.Span
	job    *githubtest.Job
	result *finding.Result
	log    string
	writes []string
	err    error
}

func newHarness(t *testing.T, base, change files) *harness {
	t.Helper()
	t.Parallel()
	h := &harness{Server: githubtest.NewServer(t, base), t: t, scope: "all", comment: true, patience: hosttest.LittlePatience}
	h.Commit(feature, change)
	return h
}

func (h *harness) try(job *githubtest.Job) outcome {
	h.t.Helper()
	j, err := ReadJob(func(name string) string { return job.Env[name] })
	hosttest.Must(h.t, err)
	repository, err := j.openCheckout(h.t.Context(), job.Workspace)
	hosttest.Must(h.t, err)
	defer repository.Close()
	var log strings.Builder
	got := outcome{job: job}
	h.Writes = nil
	shared := hosttest.Step(repository, h.scope, h.skip)
	review := shared.Review
	shared.Patience, shared.Review = h.patience, func(ctx context.Context, span host.Span) (*finding.Result, error) {
		got.Span = span
		return review(ctx, span)
	}
	got.result, got.err = j.run(h.t.Context(), step{Options{Comment: h.comment, Log: &log}, shared})
	got.log, got.writes = log.String(), h.Writes
	return got
}

func (h *harness) runJob(job *githubtest.Job) outcome {
	h.t.Helper()
	got := h.try(job)
	hosttest.Must(h.t, got.err)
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
