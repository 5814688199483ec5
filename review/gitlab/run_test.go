package gitlab

import (
	"net/http"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/review/gitlab/gitlabtest"
	"github.com/misnomer-dev/misnomer/review/host"
	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

func TestFailuresThatPass(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]hosttest.Fault{
		"429":               failure(http.StatusTooManyRequests, "Retry later", "Retry-After", "0"),
		"429 with no time":  failure(http.StatusTooManyRequests, "This endpoint has been requested too many times."),
		"502 and no effect": failure(http.StatusBadGateway, "GitLab is not responding"),
		"500 after the effect": func(w http.ResponseWriter, _ *http.Request, serve func()) {
			serve()
			w.WriteHeader(http.StatusInternalServerError)
		},
		"hang-up after the effect": func(_ http.ResponseWriter, _ *http.Request, serve func()) {
			serve()
			panic(http.ErrAbortHandler)
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHarness(t, files{"old.go": "badOld()\n"}, files{"a.go": "badOne()\nbadTwo()\n"})
			h.FailOnce(http.MethodGet, "/discussions", fault)
			h.FailOnce(http.MethodPost, "/discussions", fault)
			h.FailOnce(http.MethodPost, "/notes", fault)
			h.run()
			h.wantNotes("a.go:1", "a.go:2", "summary")
		})
	}
}

func TestRefusedPositionMovesToTheSummary(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\nbadTwo()\n"})
	h.FailOnce(http.MethodPost, "/discussions", failure(http.StatusBadRequest, "must be a valid line code"))
	h.run()
	h.runQuietly()
	wantText(t, h.wantNotes("a.go:2", "summary")[1].Body, "`a.go:1`", "badOne", "!badTwo")
}

func TestTheLogStandsInForComments(t *testing.T) {
	t.Parallel()
	withToken := func(token string) func(*harness, *gitlabtest.Job) {
		return func(_ *harness, job *gitlabtest.Job) { job.Env["GITLAB_TOKEN"] = token }
	}
	for name, test := range map[string]struct {
		arrange func(*harness, *gitlabtest.Job)
		want    string
	}{
		"no token, as in a fork": {withToken(""), "there is no token; GITLAB_TOKEN"},
		"the job's token":        {withToken(gitlabtest.JobToken), "CI_JOB_TOKEN cannot comment"},
		"read-only token":        {withToken(gitlabtest.ReadOnlyToken), "api scope"},
		"head moved":             {func(h *harness, _ *gitlabtest.Job) { h.Commit(feature, nil) }, "newer commits"},
		"merged":                 {func(h *harness, _ *gitlabtest.Job) { h.State = "merged" }, "is closed"},
		"long rate limit": {func(h *harness, _ *gitlabtest.Job) {
			h.FailOnce(http.MethodPost, "/discussions", failure(http.StatusTooManyRequests, "Retry later", "Retry-After", "3600"))
		}, "Retry later"},
		"outage": {func(h *harness, _ *gitlabtest.Job) {
			for range host.MaxRetries + 1 {
				h.FailOnce(http.MethodPost, "/discussions", failure(http.StatusBadGateway, strings.Repeat(gitlabtest.Token, 100)))
			}
		}, "502"},
		"a page for people": {func(h *harness, _ *gitlabtest.Job) {
			h.FailOnce(http.MethodGet, "/user", func(w http.ResponseWriter, _ *http.Request, _ func()) { _, _ = w.Write([]byte("<html>")) })
		}, "the answer to GET"},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHarness(t, nil, files{"a.go": "badOne()\n"})
			job := h.Pipeline()
			test.arrange(h, job)
			wantText(t, h.runJob(job), "a.go:1:1: warning: badOne", "not updated", test.want, "!fake-")
			h.wantNotes()
		})
	}
}

func TestUnreachableBaseIsAnError(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\n"})
	job := h.Pipeline()
	hosttest.Git(t, job.Folder, "remote", "set-url", "origin", h.URL+"/"+gitlabtest.JobToken)
	_, err := h.try(job)
	if err == nil {
		t.Fatal("it passed")
	}
	wantText(t, err.Error(), "fetching", "!"+gitlabtest.JobToken)
}

func TestBadVariables(t *testing.T) {
	h := newHarness(t, nil, nil)
	job := h.Pipeline()
	for _, test := range []struct{ name, value, want string }{
		{"CI_MERGE_REQUEST_IID", "", "merge_request_event"},
		{"CI_API_V4_URL", "", "CI_API_V4_URL is not set"},
		{"CI_MERGE_REQUEST_DIFF_BASE_SHA", "--help", "not a commit id"},
	} {
		_, err := ReadJob(func(name string) string {
			if name == test.name {
				return test.value
			}
			return job.Env[name]
		})
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v", test.name, err)
		}
	}
}
