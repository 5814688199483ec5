// Package gitlabtest is a stateful stand-in for GitLab on loopback. It serves a
// real git repository, and holds merge request 1 of it to the rules that GitLab
// documents.
package gitlabtest

import (
	"net/http"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

// The tokens that the server accepts.
const (
	Token         = "fake-token-with-api"
	ReadOnlyToken = "fake-token-with-read-api"
	JobToken      = "fake-job-token"
)

// Bot is whom the access tokens stand for.
const Bot int64 = 77

const (
	projectPath = "/acme/shapes"
	requestPath = "/api/v4/projects/42/merge_requests/1"
)

// Server is the stand-in. Tests may use its fields between requests.
type Server struct {
	*hosttest.Server
	Discussions []*Discussion
	State       string // of the merge request

	t      testing.TB
	routes *http.ServeMux
	lastID int64
}

// NewServer starts a server whose default branch holds the given files.
func NewServer(t testing.TB, files map[string]string) *Server {
	t.Helper()
	s := &Server{State: "opened", t: t, routes: http.NewServeMux(), lastID: 1 << 32}
	for pattern, handler := range map[string]http.HandlerFunc{
		"GET /api/v4/user":                      func(w http.ResponseWriter, _ *http.Request) { hosttest.Respond(w, http.StatusOK, User{Bot}) },
		"GET " + requestPath:                    s.getRequest,
		"GET " + requestPath + "/discussions":   func(w http.ResponseWriter, r *http.Request) { hosttest.RespondWithPage(w, r, s.Discussions) },
		"POST " + requestPath + "/discussions":  s.create,
		"POST " + requestPath + "/notes":        s.create,
		"PUT " + requestPath + "/notes/{id}":    s.change,
		"DELETE " + requestPath + "/notes/{id}": s.change,
	} {
		s.routes.HandleFunc(pattern, handler)
	}
	s.Server = hosttest.NewServer(t, files, s.serve)
	return s
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	switch token, isGit := hosttest.TokenOf(r), strings.HasPrefix(r.URL.Path, projectPath+".git/"); {
	case isGit && token == JobToken:
		s.ServeGit(w, r, projectPath+".git")
	case isGit, token != Token && token != ReadOnlyToken:
		w.Header().Set("WWW-Authenticate", `Basic realm="GitLab"`)
		refuse(w, http.StatusUnauthorized, "401 Unauthorized")
	case token == ReadOnlyToken && r.Method != http.MethodGet:
		refuse(w, http.StatusForbidden, "insufficient_scope")
	default:
		s.routes.ServeHTTP(w, r)
	}
}

func refuse(w http.ResponseWriter, status int, message string) {
	hosttest.Respond(w, status, hosttest.Problem(message))
}

// Job is what the runner prepares for a job's script.
type Job struct {
	Folder string // a clone of depth 1, whose origin holds the job's token
	Env    map[string]string
}

// Pipeline prepares a job of a merge request pipeline. As in a fork, its project is
// not the merge request's.
func (s *Server) Pipeline() *Job {
	s.t.Helper()
	return s.newJob(s.Tip(hosttest.Feature), "")
}

// MergedResultsPipeline prepares a job that checks out a test merge.
func (s *Server) MergedResultsPipeline() *Job {
	s.t.Helper()
	return s.newJob(s.TestMerge("refs/merge-requests/1/merge"), s.Tip(hosttest.Feature))
}

func (s *Server) newJob(commit, source string) *Job {
	s.t.Helper()
	folder := s.t.TempDir()
	origin := strings.Replace(s.URL, "://", "://gitlab-ci-token:"+JobToken+"@", 1) + projectPath + ".git"
	hosttest.Git(s.t, folder, "init", "--template=")
	hosttest.Git(s.t, folder, "remote", "add", "origin", origin)
	hosttest.Git(s.t, folder, "fetch", "--no-tags", "--no-auto-gc", "--depth=1", s.Folder, commit)
	hosttest.Git(s.t, folder, "checkout", "--detach", commit)
	return &Job{folder, map[string]string{
		"CI_API_V4_URL":                      s.URL + "/api/v4",
		"CI_COMMIT_SHA":                      commit,
		"CI_JOB_TOKEN":                       JobToken,
		"CI_MERGE_REQUEST_DIFF_BASE_SHA":     s.diffRefs().Base,
		"CI_MERGE_REQUEST_IID":               "1",
		"CI_MERGE_REQUEST_PROJECT_ID":        "42",
		"CI_MERGE_REQUEST_PROJECT_URL":       s.URL + projectPath,
		"CI_MERGE_REQUEST_SOURCE_BRANCH_SHA": source,
		"CI_PROJECT_DIR":                     folder,
		"CI_PROJECT_ID":                      "43",
		"GITLAB_TOKEN":                       Token,
	}}
}

// Environ returns the environment of the job's script.
func (j *Job) Environ() []string { return hosttest.EnvironWith(j.Env) }
