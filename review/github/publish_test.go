package github

import (
	"net/http"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/misnomer-dev/misnomer/review/github/githubtest"
	"github.com/misnomer-dev/misnomer/review/host"
	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

func TestFailuresThatPass(t *testing.T) {
	t.Parallel()
	past := strconv.FormatInt(time.Now().Unix()-1, 10)
	for name, fault := range map[string]hosttest.Fault{
		"429":              failure(http.StatusTooManyRequests, "slow down", "Retry-After", "0"),
		"429 with no time": failure(http.StatusTooManyRequests, "slow down"),
		"primary limit":    failure(http.StatusForbidden, "limit", "X-RateLimit-Remaining", "0", "X-RateLimit-Reset", past),
		"secondary limit":  failure(http.StatusForbidden, "You have exceeded a secondary rate limit."),
		"422 for abuse": func(w http.ResponseWriter, _ *http.Request, _ func()) {
			w.WriteHeader(http.StatusUnprocessableEntity)
			_, _ = w.Write([]byte(`{"message": "Validation Failed", "errors": [{"resource": "PullRequestReview", "code": "abuse", "field": "base"}]}`))
		},
		"422 for haste":     failure(http.StatusUnprocessableEntity, "was submitted too quickly"),
		"502 and no effect": failure(http.StatusBadGateway, "Server Error"),
		"502 after the effect": func(w http.ResponseWriter, _ *http.Request, serve func()) {
			serve()
			w.WriteHeader(http.StatusBadGateway)
		},
		"hang-up after the effect": func(_ http.ResponseWriter, _ *http.Request, serve func()) {
			serve()
			panic(http.ErrAbortHandler)
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHarness(t, nil, files{"a.go": "badOne()\n"})
			h.FailOnce(http.MethodGet, "/comments", fault)
			h.FailOnce(http.MethodPost, "/reviews", fault)
			got := h.run()
			h.wantComments("a.go:1")
			if wantText(t, got.log, "!::"); len(h.Reviews) != 1 {
				t.Errorf("got %d reviews", len(h.Reviews))
			}
		})
	}
}

func TestUnansweredReviewOfAnAppIsPostedOnce(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\n"})
	h.Viewer, h.Absent = "names-app[bot]", []string{"/graphql"}
	h.FailOnce(http.MethodPost, "/reviews", func(w http.ResponseWriter, _ *http.Request, serve func()) {
		serve()
		w.WriteHeader(http.StatusBadGateway)
	})
	h.run()
	h.runQuietly()
	if h.wantComments("a.go:1"); len(h.Reviews) != 1 {
		t.Errorf("got %d reviews", len(h.Reviews))
	}
}

func TestSkippedFileIsNoProblemForSetupGo(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\n", "big.go": "fine()\n"})
	h.skip = "big.go"
	log := h.run().log
	if wantText(t, log, "skipped big.go"); regexp.MustCompile(`(?m)^\s*(.+\.go):(?:(\d+):(\d+):)? (.*)`).MatchString(log) {
		t.Errorf("setup-go's problem matcher matches:\n%s", log)
	}
}

func TestSilentServerTimesOut(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\n"})
	h.patience.Request = time.Second
	h.FailOnce(http.MethodGet, "/reviews", func(_ http.ResponseWriter, r *http.Request, _ func()) { <-r.Context().Done() })
	h.run()
	h.wantComments("a.go:1")
}

func TestRefusedAnchorMovesToTheBody(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\n"})
	h.FailOnce(http.MethodPost, "/reviews", failure(http.StatusUnprocessableEntity, "Line could not be resolved"))
	h.run()
	h.runQuietly()
	h.wantComments()
	if wantText(t, h.Reviews[0].Body, "`a.go:1`", "badOne"); len(h.Reviews) != 1 {
		t.Errorf("got %d reviews", len(h.Reviews))
	}
}

func TestAnnotationsStandInForComments(t *testing.T) {
	t.Parallel()
	tomorrow := strconv.FormatInt(time.Now().Add(24*time.Hour).Unix(), 10)
	for name, test := range map[string]struct {
		arrange func(*harness, *githubtest.Job)
		want    string
	}{
		"read-only token": {func(_ *harness, job *githubtest.Job) { job.Env["GITHUB_TOKEN"] = githubtest.ReadOnlyToken }, "pull-requests: write"},
		"comments off":    {func(h *harness, _ *githubtest.Job) { h.comment = false }, "!not updated"},
		"head moved":      {func(h *harness, _ *githubtest.Job) { h.Commit(feature, nil) }, "newer commits"},
		"closed":          {func(h *harness, _ *githubtest.Job) { h.Closed = true }, "is closed"},
		"long rate limit": {func(h *harness, _ *githubtest.Job) {
			h.FailOnce(http.MethodPost, "/reviews", failure(http.StatusForbidden, "API rate limit exceeded", "X-RateLimit-Remaining", "0", "X-RateLimit-Reset", tomorrow))
		}, "rate limit exceeded"},
		"outage": {func(h *harness, _ *githubtest.Job) {
			for range host.MaxRetries + 1 {
				h.FailOnce(http.MethodPost, "/reviews", failure(http.StatusBadGateway, "no answer for "+githubtest.Token))
			}
		}, "no answer for ***"},
		"nobody says who we are": {func(h *harness, _ *githubtest.Job) {
			h.AddReview("ann", host.Hidden(h.scope, "any"))
			h.FailOnce(http.MethodPost, "/graphql", func(w http.ResponseWriter, _ *http.Request, _ func()) {
				_, _ = w.Write([]byte(`{"data": null, "errors": [{"message": "Timeout"}]}`))
			})
			for range host.MaxRetries + 1 {
				h.FailOnce(http.MethodGet, "/user", failure(http.StatusBadGateway, "Something went wrong"))
			}
		}, "Something went wrong"},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHarness(t, nil, files{"a.go": "badOne()\nawfulTwo()\n"})
			job := h.PullRequest()
			test.arrange(h, job)
			got := h.runJob(job)
			if len(got.writes) > 0 || len(got.result.Findings) != 2 {
				t.Errorf("wrote %v and found %v", got.writes, got.result.Findings)
			}
			wantText(t, got.log, "::error file=a.go,line=2,", "::warning file=a.go,line=1,", test.want, "!"+githubtest.Token)
			wantText(t, job.File("GITHUB_STEP_SUMMARY"), "2 findings", "awfulTwo")
		})
	}
}
