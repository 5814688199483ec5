package githubtest

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

const maxBodyLength = 65536

// Review is a submitted review of the pull request.
type Review struct {
	ID     int64  `json:"id"`
	NodeID string `json:"node_id"`
	Body   string `json:"body"`
	User   User   `json:"user"`
}

// User is an account. Apps have the type Bot, and a login that ends in "[bot]".
type User struct {
	Login string `json:"login"`
	Type  string `json:"type"`
}

func newUser(login string) User {
	if strings.HasSuffix(login, "[bot]") {
		return User{login, "Bot"}
	}
	return User{login, "User"}
}

func (s *Server) getViewer(*http.Request) (int, any) {
	if viewer := newUser(s.Viewer); viewer.Type == "User" {
		return http.StatusOK, viewer
	}
	return http.StatusForbidden, hosttest.Problem("Resource not accessible by integration")
}

// Comment is an inline comment, or a reply to one.
type Comment struct {
	Review
	Path      string `json:"path"`
	Line      int    `json:"line"`
	Side      string `json:"side"`
	StartLine int    `json:"start_line,omitempty"`
	StartSide string `json:"start_side,omitempty"`
	InReplyTo int64  `json:"in_reply_to_id,omitempty"`
	Resolved  bool   `json:"-"`
}

// AddReview submits a review in someone's name.
func (s *Server) AddReview(author, body string) *Review {
	s.Reviews = append(s.Reviews, new(s.newPost(author, body)))
	return s.Reviews[len(s.Reviews)-1]
}

// AddComment adds a comment in someone's name. It starts a thread if inReplyTo is 0.
func (s *Server) AddComment(author, body string, inReplyTo int64) *Comment {
	s.Comments = append(s.Comments, &Comment{Review: s.newPost(author, body), InReplyTo: inReplyTo})
	return s.Comments[len(s.Comments)-1]
}

func (s *Server) newPost(author, body string) Review {
	s.lastID++
	return Review{ID: s.lastID, NodeID: "node" + strconv.FormatInt(s.lastID, 36), Body: body, User: newUser(author)}
}

// repository has a multi-select custom property, which is a list where others are strings.
var repository = object{"default_branch": hosttest.Main, "pushed_at": 1700000000, "custom_properties": object{"teams": []string{"a"}}}

func commitRef(id string) object { return object{"sha": id, "repo": repository} }

func (s *Server) getPull(*http.Request) (int, any) {
	state := "open"
	if s.Closed {
		state = "closed"
	}
	return http.StatusOK, map[string]any{"number": 1, "state": state, "base": commitRef(s.Tip(hosttest.Main)), "head": commitRef(s.Tip(hosttest.Feature))}
}

func (s *Server) compare(r *http.Request) (int, any) {
	base, head, _ := strings.Cut(r.PathValue("range"), "...")
	id, err := s.TryGit("merge-base", base, head)
	if err != nil {
		return http.StatusNotFound, hosttest.Problem("Not Found")
	}
	return http.StatusOK, object{"merge_base_commit": commitRef(id)}
}

func (s *Server) createReview(r *http.Request) (int, any) {
	var request struct {
		CommitID    string `json:"commit_id"`
		Body, Event string
		Comments    []Comment
	}
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields() // such as position
	if err := decoder.Decode(&request); err != nil || request.Event != "COMMENT" || !isValidBody(request.Body) {
		return http.StatusUnprocessableEntity, hosttest.Problem("Validation Failed")
	}
	if _, err := s.TryGit("merge-base", "--is-ancestor", request.CommitID, hosttest.Feature); err != nil {
		return http.StatusUnprocessableEntity, hosttest.Problem("The commitOID is not part of the pull request")
	}
	for _, comment := range request.Comments {
		if !isValidBody(comment.Body) || !s.canHold(request.CommitID, comment) {
			return http.StatusUnprocessableEntity, hosttest.Problem("Line could not be resolved")
		}
	}
	for _, comment := range request.Comments {
		added := s.AddComment(s.Viewer, comment.Body, 0)
		added.Path, added.StartLine, added.Line = comment.Path, comment.StartLine, comment.Line
	}
	return http.StatusOK, s.AddReview(s.Viewer, request.Body)
}

func isValidBody(body string) bool {
	return body != "" && utf8.RuneCountInString(body) <= maxBodyLength
}

// canHold reports whether a comment's lines lie in one hunk, in order.
func (s *Server) canHold(commit string, c Comment) bool {
	lines := s.DiffLines(commit, c.Path)
	hunk := lines[c.Line].Hunk
	return hunk != 0 && c.Side == "RIGHT" && (c.StartLine == 0 || c.StartLine < c.Line && c.StartSide == "RIGHT" && lines[c.StartLine].Hunk == hunk)
}

func (s *Server) updateReview(r *http.Request) (int, any) {
	for _, review := range s.Reviews {
		if review.isNamedBy(r) {
			return review.rewrite(r)
		}
	}
	return http.StatusNotFound, hosttest.Problem("Not Found")
}

// editComment, like GitHub, lets a token with write access change anyone's comment.
func (s *Server) editComment(r *http.Request) (int, any) {
	for _, comment := range s.Comments {
		if comment.isNamedBy(r) {
			return comment.rewrite(r)
		}
	}
	return http.StatusNotFound, hosttest.Problem("Not Found")
}

func (s *Server) deleteComment(r *http.Request) (int, any) {
	i := slices.IndexFunc(s.Comments, func(comment *Comment) bool { return comment.isNamedBy(r) })
	if i < 0 {
		return http.StatusNotFound, hosttest.Problem("Not Found")
	}
	s.Comments = slices.Delete(s.Comments, i, i+1)
	return http.StatusNoContent, nil
}

func (v *Review) isNamedBy(r *http.Request) bool {
	return r.PathValue("id") == strconv.FormatInt(v.ID, 10)
}

func (v *Review) rewrite(r *http.Request) (int, any) {
	var request struct{ Body string }
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil || !isValidBody(request.Body) {
		return http.StatusUnprocessableEntity, hosttest.Problem("Validation Failed")
	}
	v.Body = request.Body
	return http.StatusOK, v
}

type object = map[string]any

// query answers for the two connections that it knows, a hundred nodes at a time.
func (s *Server) query(r *http.Request) (int, any) {
	var request struct {
		Query     string
		Variables struct{ After string }
	}
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		return http.StatusBadRequest, hosttest.Problem("Problems parsing JSON")
	}
	connection, nodes := "reviews", []object{}
	if strings.Contains(request.Query, "reviewThreads(first: 100") {
		connection = "reviewThreads"
		for _, comment := range s.Comments {
			if comment.InReplyTo == 0 {
				nodes = append(nodes, object{"isResolved": comment.Resolved, "comments": object{"nodes": []object{comment.node(s.Viewer)}}})
			}
		}
	} else {
		for _, review := range s.Reviews {
			nodes = append(nodes, review.node(s.Viewer))
		}
	}
	start, _ := strconv.Atoi(request.Variables.After)
	end := min(start+100, len(nodes))
	page := object{"nodes": nodes[start:end], "pageInfo": object{"hasNextPage": end < len(nodes), "endCursor": strconv.Itoa(end)}}
	return http.StatusOK, object{"data": object{"repository": object{"pullRequest": object{connection: page}}}}
}

func (v *Review) node(viewer string) object {
	return object{"id": v.NodeID, "viewerDidAuthor": v.User.Login == viewer}
}
