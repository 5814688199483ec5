package githubtest

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

// Job is what the runner and actions/checkout prepare for a workflow's steps.
type Job struct {
	Workspace string // a clone of depth 1 that keeps no credentials
	Env       map[string]string

	t      testing.TB
	server string
}

// PullRequest prepares a pull_request job, which checks out a test merge.
func (s *Server) PullRequest() *Job {
	s.t.Helper()
	return s.newJob("pull_request", s.TestMerge("refs/pull/1/merge"), s.pullPayload())
}

// PullRequestTarget prepares a pull_request_target job that checks out the given branch.
func (s *Server) PullRequestTarget(branch string) *Job {
	s.t.Helper()
	return s.newJob("pull_request_target", s.Tip(branch), s.pullPayload())
}

func (s *Server) pullPayload() object {
	return object{"number": 1, "pull_request": object{"number": 1, "base": commitRef(s.Tip(hosttest.Main)), "head": commitRef(s.Tip(hosttest.Feature))}}
}

// MergeGroup prepares a merge_group job for Feature, which must be ahead of Main.
func (s *Server) MergeGroup() *Job {
	s.t.Helper()
	head := s.Tip(hosttest.Feature)
	return s.newJob("merge_group", head, object{"merge_group": object{"base_sha": s.Tip(hosttest.Main), "head_sha": head}})
}

// Push prepares the job for a push that moved a branch from before to after.
func (s *Server) Push(branch, before, after string, forced bool) *Job {
	s.t.Helper()
	return s.newJob("push", s.Tip(branch), object{
		"ref": "refs/heads/" + branch, "before": before, "after": after, "forced": forced,
	})
}

func (s *Server) newJob(event, commit string, payload object) *Job {
	s.t.Helper()
	temp := s.t.TempDir()
	job := &Job{Workspace: s.t.TempDir(), t: s.t, server: s.URL}
	job.Env = map[string]string{
		"GITHUB_EVENT_NAME":   event,
		"GITHUB_EVENT_PATH":   filepath.Join(temp, "event.json"),
		"GITHUB_STEP_SUMMARY": filepath.Join(temp, "summary.md"),
		"GITHUB_OUTPUT":       filepath.Join(temp, "output"),
		"GITHUB_REPOSITORY":   repositoryName,
		"GITHUB_SHA":          commit,
		"GITHUB_SERVER_URL":   s.URL,
		"GITHUB_API_URL":      s.URL + "/api/v3",
		"GITHUB_WORKSPACE":    job.Workspace,
		"GITHUB_TOKEN":        Token,
		"RUNNER_TEMP":         temp,
	}
	payload["repository"] = repository
	data, err := json.Marshal(payload)
	hosttest.Must(s.t, err)
	hosttest.Must(s.t, os.WriteFile(job.Env["GITHUB_EVENT_PATH"], data, 0o644))
	job.Git("init", "--template=")
	job.Git("remote", "add", "origin", s.URL+"/"+repositoryName)
	if s.Sparse == "" {
		job.Git("fetch", "--no-tags", "--no-auto-gc", "--depth=1", s.Folder, commit)
		job.Git("checkout", "--detach", commit)
		return job
	}
	authorized := "http.extraheader=" + basicHeader(Token)
	job.Git("-c", authorized, "fetch", "--no-tags", "--no-auto-gc", "--depth=1", "--filter=blob:none", "origin", commit)
	job.Git("sparse-checkout", "set", s.Sparse)
	job.Git("-c", authorized, "checkout", "--detach", commit)
	return job
}

// PersistCredentials leaves the token in the clone, as actions/checkout does by default.
func (j *Job) PersistCredentials() {
	j.t.Helper()
	j.Git("config", "http."+j.server+"/.extraheader", basicHeader(Token))
}

// Git runs git in the workspace and returns its output.
func (j *Job) Git(args ...string) string {
	j.t.Helper()
	return hosttest.Git(j.t, j.Workspace, args...)
}

// Environ returns the environment of a step.
func (j *Job) Environ() []string { return hosttest.EnvironWith(j.Env) }

// File returns the content of the file that a variable names, or "" if nothing wrote it.
func (j *Job) File(variable string) string {
	j.t.Helper()
	data, err := os.ReadFile(j.Env[variable])
	if !errors.Is(err, fs.ErrNotExist) {
		hosttest.Must(j.t, err)
	}
	return string(data)
}
