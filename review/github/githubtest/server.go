// Package githubtest is a stateful stand-in for GitHub Enterprise Server on
// loopback. It serves a real git repository, and holds pull request 1 of it to
// the rules that GitHub documents.
package githubtest

import (
	"encoding/base64"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/review/host/hosttest"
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
	*hosttest.Server
	Reviews  []*Review
	Comments []*Comment
	Closed   bool
	Viewer   string   // whom the tokens stand for
	Absent   []string // parts of paths that answer 404, as behind a proxy
	Sparse   string   // the one folder that jobs check out, from a clone without files; "" for all

	t      testing.TB
	files  map[string][]byte
	routes *http.ServeMux
	lastID int64
}

// NewServer starts a server whose default branch holds the given files.
func NewServer(t testing.TB, files map[string]string) *Server {
	t.Helper()
	s := &Server{t: t, Viewer: Bot, files: map[string][]byte{}, routes: http.NewServeMux(), lastID: 1 << 32}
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
			hosttest.Respond(w, status, body)
		})
	}
	s.routes.HandleFunc("GET "+pullPath+"/reviews", func(w http.ResponseWriter, r *http.Request) { hosttest.RespondWithPage(w, r, s.Reviews) })
	s.routes.HandleFunc("GET "+pullPath+"/comments", func(w http.ResponseWriter, r *http.Request) { hosttest.RespondWithPage(w, r, s.Comments) })
	s.Server = hosttest.NewServer(t, files, s.serve)
	return s
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	token := hosttest.TokenOf(r)
	switch file, isFile := s.files[r.URL.Path]; {
	case isFile:
		_, _ = w.Write(file)
	case strings.Contains(r.URL.Path, "/releases/download/"),
		slices.ContainsFunc(s.Absent, func(part string) bool { return strings.Contains(r.URL.Path, part) }):
		http.NotFound(w, r)
	case len(r.Header.Values("Authorization")) > 1:
		hosttest.Respond(w, http.StatusBadRequest, hosttest.Problem(`Duplicate header: "Authorization"`))
	case token != Token && token != ReadOnlyToken:
		hosttest.Respond(w, http.StatusUnauthorized, hosttest.Problem("Bad credentials"))
	case !strings.HasPrefix(r.URL.Path, "/api/"):
		s.ServeGit(w, r, "/"+repositoryName)
	case token == ReadOnlyToken && r.Method != http.MethodGet && r.URL.Path != "/api/graphql":
		hosttest.Respond(w, http.StatusForbidden, hosttest.Problem("Resource not accessible by integration"))
	default:
		s.routes.ServeHTTP(w, r)
	}
}

func basicHeader(token string) string {
	return "AUTHORIZATION: basic " + base64.StdEncoding.EncodeToString([]byte("x-access-token:"+token))
}

// AddFile serves a further path, such as a release asset.
func (s *Server) AddFile(path string, content []byte) {
	s.Lock()
	defer s.Unlock()
	s.files[path] = content
}
