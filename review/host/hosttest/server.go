// Package hosttest holds what the stand-ins for code hosts share: a git
// repository served on loopback, faults on demand, and a reviewer.
package hosttest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// Server serves one request at a time. Tests may use its fields between requests.
type Server struct {
	*httptest.Server
	*Project
	sync.Mutex
	Writes  []string // the requests that changed something
	Fetches int      // how often git asked for objects

	handler http.HandlerFunc
	faults  []fault
}

// Fault answers a request in place of the server. It may call serve to have the
// request take effect all the same.
type Fault func(w http.ResponseWriter, r *http.Request, serve func())

type fault struct {
	method, suffix string
	answer         Fault
}

// NewServer starts a server whose default branch holds the given files.
func NewServer(t testing.TB, files map[string]string, handler http.HandlerFunc) *Server {
	t.Helper()
	s := &Server{Project: NewProject(t, files), handler: handler}
	s.Server = httptest.NewServer(s)
	t.Cleanup(s.Close)
	return s
}

// FailOnce has answer handle the next request with the given method and end of path.
func (s *Server) FailOnce(method, suffix string, answer Fault) {
	s.Lock()
	defer s.Unlock()
	s.faults = append(s.faults, fault{method, suffix, answer})
}

// Failure is a fault that answers with a message, and headers given as names and values.
func Failure(status int, message string, headers ...string) Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ func()) {
		for pair := range slices.Chunk(headers, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		Respond(w, status, Problem(message))
	}
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	serve := func(w http.ResponseWriter) {
		s.Lock()
		defer s.Unlock()
		s.handler(w, r)
	}
	if answer := s.takeFault(r); answer != nil {
		answer(w, r, func() { serve(httptest.NewRecorder()) })
	} else {
		serve(w)
	}
}

func (s *Server) takeFault(r *http.Request) Fault {
	s.Lock()
	defer s.Unlock()
	for i, f := range s.faults {
		if f.method == r.Method && strings.HasSuffix(r.URL.Path, f.suffix) {
			s.faults = slices.Delete(s.faults, i, i+1)
			return f.answer
		}
	}
	return nil
}

// ServeGit answers git, for which the project lies at the given path.
func (s *Server) ServeGit(w http.ResponseWriter, r *http.Request, path string) {
	git, err := exec.LookPath("git")
	if err != nil {
		Respond(w, http.StatusInternalServerError, Problem(err.Error()))
		return
	}
	if r.Method == http.MethodGet {
		s.Fetches++
	}
	backend := cgi.Handler{
		Path: git, Args: []string{"http-backend"}, Root: path,
		Env: []string{"GIT_PROJECT_ROOT=" + filepath.Join(s.Folder, ".git"), "GIT_HTTP_EXPORT_ALL=1"},
	}
	backend.ServeHTTP(w, r)
}

// TokenOf returns the password or the bearer token of a request.
func TokenOf(r *http.Request) string {
	if _, password, ok := r.BasicAuth(); ok {
		return password
	}
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

// Problem is the body of an error.
func Problem(message string) map[string]string { return map[string]string{"message": message} }

// Respond answers in JSON.
func Respond[Body any](w http.ResponseWriter, status int, body Body) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // a client that left is no concern
}

// RespondWithPage answers with the page asked for, and names the next in both hosts' headers.
func RespondWithPage[T any](w http.ResponseWriter, r *http.Request, items []T) {
	number := func(name string, fallback int) int {
		if n, err := strconv.Atoi(r.URL.Query().Get(name)); err == nil {
			return n
		}
		return fallback
	}
	page, size := number("page", 1), min(number("per_page", 20), 100)
	if page*size < len(items) {
		w.Header().Set("Link", fmt.Sprintf(`<http://%s%s?per_page=%d&page=%d>; rel="next"`, r.Host, r.URL.Path, size, page+1))
		w.Header().Set("X-Next-Page", strconv.Itoa(page+1))
	}
	Respond(w, http.StatusOK, append([]T{}, items[min((page-1)*size, len(items)):min(page*size, len(items))]...))
}
