package github

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/github/githubtest"
	"github.com/misnomer-dev/misnomer/review/host"
)

const emptyTree = "4b825dc642cb6eb9a060e54bf8d69288fbee4904"

func (o outcome) wantRange(t *testing.T, base, head string) {
	t.Helper()
	if o.Base != base || o.Head != head {
		t.Errorf("reviewed %s..%s, want %s..%s", o.Base, o.Head, base, head)
	}
}

func TestShallowCheckoutIsFetchedOnce(t *testing.T) {
	h := newHarness(t, files{"a.go": "one\n"}, files{"b.go": "two\n"})
	fork := h.Tip(main)
	h.Commit(main, files{"c.go": "three\n"})
	job := h.PullRequest()
	job.PersistCredentials()
	for range 2 {
		h.runJob(job).wantRange(t, fork, h.Tip(feature))
	}
	if h.Fetches != 1 || job.Git("rev-parse", "HEAD") != job.Env["GITHUB_SHA"] || job.Git("status", "--porcelain") != "" {
		t.Errorf("fetched %d times, or disturbed the checkout", h.Fetches)
	}
}

func TestFullCloneStaysFull(t *testing.T) {
	h := newHarness(t, files{"a.go": "one\n"}, nil)
	job := h.PullRequestTarget(main)
	job.PersistCredentials()
	job.Git("fetch", "--unshallow", "origin", main)
	h.runJob(job).wantRange(t, h.Tip(main), h.Tip(feature))
	if job.Git("rev-parse", "--is-shallow-repository") != "false" {
		t.Error("the clone became shallow")
	}
}

func TestLaggingBaseInTheEvent(t *testing.T) {
	h := newHarness(t, files{"a.go": "one\n"}, files{"b.go": "two\n"})
	old, current := h.Tip(main), h.Commit(main, files{"c.go": "three\n"})
	h.Git("rebase", main, feature)
	job := h.PullRequest()
	payload := strings.Replace(job.File("GITHUB_EVENT_PATH"), current, old, 1)
	if err := os.WriteFile(job.Env["GITHUB_EVENT_PATH"], []byte(payload), 0o644); err != nil {
		t.Fatal(err)
	}
	h.runJob(job).wantRange(t, current, h.Tip(feature))
}

func TestTargetTakesSettingsFromTheBase(t *testing.T) {
	h := newHarness(t,
		files{".misnomer.yml": "threshold: 0.25\nmodel: names.model\n", "names.model": "not a model"},
		files{".misnomer.yml": "threshold: 0\n", "names.model": "", "added.yml": "threshold: 0\n", "a.py": "def add(a, b):\n    return a + b\n"})
	job := h.PullRequestTarget(feature)
	got := h.runJob(job)
	got.wantRange(t, h.Tip(main), h.Tip(feature))
	if clone, _ := os.ReadFile(filepath.Join(job.Workspace, ".git", "config")); strings.Contains(string(clone), "extraheader") {
		t.Error("the token was left in the clone")
	}

	repository, err := git.Open(t.Context(), job.Workspace)
	if err != nil {
		t.Fatal(err)
	}
	defer repository.Close()
	var threshold float64
	p := host.Project{Repository: repository}
	p.Override = func(c config.Config) (config.Config, error) {
		threshold = c.Threshold
		return c, nil
	}
	if _, err := p.Review(t.Context(), got.Span); threshold != 0.25 || err == nil || errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got the threshold %v and %v, want the base's, and its model refused for its content", threshold, err)
	}
	p.Config = filepath.Join(job.Workspace, "added.yml")
	if _, err := p.Review(t.Context(), got.Span); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want the head's config not to count", err)
	}
}

func TestEventsWithoutAPullRequest(t *testing.T) {
	h := newHarness(t, files{"a.go": "one\n"}, files{"b.go": "two\n"})
	zero, root, first := strings.Repeat("0", 40), h.Tip(main), h.Tip(feature)
	second := h.Commit(feature, files{"b.go": "badOne()\n"})
	for _, got := range []outcome{h.runJob(h.MergeGroup()), h.runJob(h.Push(feature, zero, second, false))} {
		got.wantRange(t, root, second)
		if wantText(t, got.log, "::warning file=b.go"); len(got.writes) > 0 {
			t.Errorf("wrote %v", got.writes)
		}
	}
	h.runJob(h.Push(feature, first, second, false)).wantRange(t, first, second)
	h.runJob(h.Push(main, zero, root, false)).wantRange(t, emptyTree, root)
	h.runJob(h.Push(main, second, zero, false)).wantRange(t, "", "")

	newer := h.Commit(main, files{"c.go": "three\n"})
	h.Git("rebase", main, feature)
	h.runJob(h.Push(feature, second, h.Tip(feature), true)).wantRange(t, newer, h.Tip(feature))
}

func TestUnreachableChangeIsAnError(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\n"})
	job := h.PullRequest()
	job.Git("remote", "set-url", "origin", filepath.Join(t.TempDir(), "gone"))
	if got := h.try(job); got.err == nil || !strings.Contains(got.err.Error(), "fetching") {
		t.Errorf("got %v", got.err)
	}
	job.Env["GITHUB_TOKEN"] = "expired"
	if got := h.try(job); got.err == nil || !strings.Contains(got.err.Error(), "Bad credentials") {
		t.Errorf("got %v", got.err)
	}
}

func TestServerThatCannotCompare(t *testing.T) {
	h := newHarness(t, files{"old.go": "fine()\n"}, files{"a.go": "badOne()\n"})
	h.Absent = []string{"/compare/"}
	fork, first := h.Tip(main), h.Tip(feature)
	h.Commit(main, files{"b.go": "fine()\n"})
	head := h.Commit(feature, files{"c.go": "fine()\n"})
	h.run().wantRange(t, fork, head)
	h.runJob(h.Push(feature, first, head, false)).wantRange(t, first, head)
	h.runJob(h.Push(feature, strings.Repeat("0", 40), head, false)).wantRange(t, fork, head)
}

func TestSparseEnvironmentAndPayload(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\n"})
	job := h.PullRequest()
	job.Env["GH_TOKEN"] = job.Env["GITHUB_TOKEN"]
	for _, name := range []string{"GITHUB_TOKEN", "GITHUB_SERVER_URL", "GITHUB_SHA", "GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY"} {
		delete(job.Env, name)
	}
	if err := os.WriteFile(job.Env["GITHUB_EVENT_PATH"], []byte(`{"number": 1}`), 0o644); err != nil {
		t.Fatal(err)
	}
	h.runJob(job).wantRange(t, h.Tip(main), h.Tip(feature))
	h.wantComments("a.go:1")
}

func TestServerOf(t *testing.T) {
	for api, want := range map[string]string{
		"https://api.example.com":        "https://example.com",
		"https://api.example.com/api/v3": "https://api.example.com",
		"http://127.0.0.1:1":             "http://127.0.0.1:1",
	} {
		if got := serverOf(api); got != want {
			t.Errorf("%s: got %s", api, got)
		}
	}
}

func TestReadJob(t *testing.T) {
	pull := `{"pull_request": {"number": 1, "base": {"sha": "` + emptyTree + `"}, "head": {"sha": "` + emptyTree + `"}}}`
	for _, test := range []struct{ variable, value, payload, want string }{
		{"GITHUB_API_URL", "http://127.0.0.1:1/api/v3/", pull, "http://127.0.0.1:1/api/graphql"},
		{"GITHUB_API_URL", "http://127.0.0.1:1", pull, "http://127.0.0.1:1/graphql"},
		{"GITHUB_GRAPHQL_URL", "http://127.0.0.1:1/elsewhere", pull, "http://127.0.0.1:1/elsewhere"},
		{"GITHUB_API_URL", "", pull, "GITHUB_API_URL is not set"},
		{"GITHUB_REPOSITORY", "shapes", pull, "not OWNER/NAME"},
		{"GITHUB_EVENT_NAME", "schedule", "{}", "describes no change"},
		{"GITHUB_TOKEN", githubtest.Token, "{}", "names no pull request"},
		{"GITHUB_TOKEN", githubtest.Token, "{", "unexpected end"},
		{"GITHUB_TOKEN", githubtest.Token, strings.Replace(pull, emptyTree, "--help", 1), "not a commit id"},
	} {
		path := filepath.Join(t.TempDir(), "event.json")
		if err := os.WriteFile(path, []byte(test.payload), 0o644); err != nil {
			t.Fatal(err)
		}
		env := map[string]string{
			"GITHUB_EVENT_NAME": "pull_request", "GITHUB_EVENT_PATH": path, "GITHUB_REPOSITORY": "acme/shapes",
			"GITHUB_SERVER_URL": "http://127.0.0.1:1", "GITHUB_API_URL": "http://127.0.0.1:1",
		}
		env[test.variable] = test.value
		if job, err := ReadJob(func(name string) string { return env[name] }); err != nil {
			wantText(t, err.Error(), test.want)
		} else {
			wantText(t, job.graphQLURL, test.want)
		}
	}
}
