// Package githubtest is a stateful stand-in for GitHub Enterprise Server on
// loopback. It serves a real git repository, and holds pull request 1 of it to
// the rules that GitHub documents.
package githubtest

import (
	"encoding/base64"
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

// The tokens that the server accepts, and who they stand for.
const (
	Token         = "fake-token-that-writes"
	ReadOnlyToken = "fake-token-that-reads"
	Bot           = "github-actions[bot]"
)

const (
	repositoryName = "acme/shapes"
	repositoryPath = "/api/v3/repos/" + repositoryName
	pullPath       = repositoryPath + "/pulls/1"
)

// Server is the stand-in. Tests may use its fields between requests.
type Server struct {
	*httptest.Server
	*Project
	Reviews  []*Review
	Comments []*Comment
	Closed   bool
	Viewer   string   // whom the tokens stand for
	Absent   []string // parts of paths that answer 404, as behind a proxy
	Sparse   string   // the one folder that jobs check out, from a clone without files; "" for all
	Writes   []string // the requests that changed something
	Fetches  int      // how often git asked for objects

	files  map[string][]byte
	mutex  sync.Mutex
	routes *http.ServeMux
	faults []fault
	lastID int64
}

// Fault answers a request in place of the server. It may call serve to have the
// request take effect all the same.
type Fault func(w http.ResponseWriter, r *http.Request, serve func())

type fault struct {
	method, suffix string
	answer         Fault
}

// NewServer starts a server whose default branch holds the given files.
func NewServer(t testing.TB, files map[string]string) *Server {
	t.Helper()
	s := &Server{Project: NewProject(t, files), Viewer: Bot, files: map[string][]byte{}, routes: http.NewServeMux(), lastID: 1 << 32}
	for pattern, handler := range map[string]func(*http.Request) (int, any){
		"GET " + repositoryPath + "/compare/{range}": s.compare,
		"GET " + pullPath:                                   s.getPull,
		"POST " + pullPath + "/reviews":                     s.createReview,
		"PUT " + pullPath + "/reviews/{id}":                 s.updateReview,
		"PATCH " + repositoryPath + "/pulls/comments/{id}":  s.editComment,
		"DELETE " + repositoryPath + "/pulls/comments/{id}": s.deleteComment,
		"GET /api/v3/user":                                  s.getViewer,
		"POST /api/graphql":                                 s.query,
	} {
		s.routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			status, body := handler(r)
			if r.Method != http.MethodGet && r.URL.Path != "/api/graphql" && status < http.StatusBadRequest {
				s.Writes = append(s.Writes, r.Method+" "+r.URL.Path)
			}
			respond(w, status, body)
		})
	}
	s.routes.HandleFunc("GET "+pullPath+"/reviews", func(w http.ResponseWriter, r *http.Request) { respondWithPage(w, r, s.Reviews) })
	s.routes.HandleFunc("GET "+pullPath+"/comments", func(w http.ResponseWriter, r *http.Request) { respondWithPage(w, r, s.Comments) })
	s.Server = httptest.NewServer(s)
	t.Cleanup(s.Close)
	return s
}

// FailOnce has answer handle the next request with the given method and end of path.
func (s *Server) FailOnce(method, suffix string, answer Fault) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.faults = append(s.faults, fault{method, suffix, answer})
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	serve := func(w http.ResponseWriter) {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.serve(w, r)
	}
	if answer := s.takeFault(r); answer != nil {
		answer(w, r, func() { serve(httptest.NewRecorder()) })
	} else {
		serve(w)
	}
}

func (s *Server) takeFault(r *http.Request) Fault {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for i, f := range s.faults {
		if f.method == r.Method && strings.HasSuffix(r.URL.Path, f.suffix) {
			s.faults = slices.Delete(s.faults, i, i+1)
			return f.answer
		}
	}
	return nil
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	token := tokenOf(r)
	switch file, isFile := s.files[r.URL.Path]; {
	case isFile:
		_, _ = w.Write(file)
	case strings.Contains(r.URL.Path, "/releases/download/"),
		slices.ContainsFunc(s.Absent, func(part string) bool { return strings.Contains(r.URL.Path, part) }):
		http.NotFound(w, r)
	case len(r.Header.Values("Authorization")) > 1:
		respond(w, http.StatusBadRequest, problem(`Duplicate header: "Authorization"`))
	case token != Token && token != ReadOnlyToken:
		respond(w, http.StatusUnauthorized, problem("Bad credentials"))
	case !strings.HasPrefix(r.URL.Path, "/api/"):
		s.serveGit(w, r)
	case token == ReadOnlyToken && r.Method != http.MethodGet && r.URL.Path != "/api/graphql":
		respond(w, http.StatusForbidden, problem("Resource not accessible by integration"))
	default:
		s.routes.ServeHTTP(w, r)
	}
}

func tokenOf(r *http.Request) string {
	if _, password, ok := r.BasicAuth(); ok {
		return password
	}
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

func basicHeader(token string) string {
	return "AUTHORIZATION: basic " + base64.StdEncoding.EncodeToString([]byte("x-access-token:"+token))
}

func (s *Server) serveGit(w http.ResponseWriter, r *http.Request) {
	git, err := exec.LookPath("git")
	if err != nil {
		respond(w, http.StatusInternalServerError, problem(err.Error()))
		return
	}
	if r.Method == http.MethodGet {
		s.Fetches++
	}
	backend := cgi.Handler{
		Path: git, Args: []string{"http-backend"}, Root: "/" + repositoryName,
		Env: []string{"GIT_PROJECT_ROOT=" + filepath.Join(s.Folder, ".git"), "GIT_HTTP_EXPORT_ALL=1"},
	}
	backend.ServeHTTP(w, r)
}

func problem(message string) map[string]string { return map[string]string{"message": message} }

func respond(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // a client that left is no concern
}

func respondWithPage[T any](w http.ResponseWriter, r *http.Request, items []T) {
	number := func(name string, fallback int) int {
		if n, err := strconv.Atoi(r.URL.Query().Get(name)); err == nil {
			return n
		}
		return fallback
	}
	page, size := number("page", 1), min(number("per_page", 30), 100)
	if page*size < len(items) {
		w.Header().Set("Link", fmt.Sprintf(`<http://%s%s?per_page=%d&page=%d>; rel="next"`, r.Host, r.URL.Path, size, page+1))
	}
	respond(w, http.StatusOK, append([]T{}, items[min((page-1)*size, len(items)):min(page*size, len(items))]...))
}

// AddFile serves a further path, such as a release asset.
func (s *Server) AddFile(path string, content []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.files[path] = content
}
