package gitlabtest

import (
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

const maxBodyLength = 1_000_000

// Discussion is a thread, or a note that stands alone.
type Discussion struct {
	Notes []*Note `json:"notes"`
}

// Note is a comment.
type Note struct {
	ID       int64     `json:"id"`
	Body     string    `json:"body"`
	Author   User      `json:"author"`
	System   bool      `json:"system"`
	Resolved bool      `json:"resolved,omitempty"`
	Position *Position `json:"position,omitempty"`
}

// User is an account.
type User struct {
	ID int64 `json:"id"`
}

// DiffRefs names a version of the merge request's diff.
type DiffRefs struct {
	Base  string `json:"base_sha"`
	Start string `json:"start_sha"`
	Head  string `json:"head_sha"`
}

// Position is a line of the diff.
type Position struct {
	DiffRefs
	Type    string `json:"position_type"`
	OldPath string `json:"old_path"`
	NewPath string `json:"new_path"`
	OldLine *int   `json:"old_line"`
	NewLine int    `json:"new_line"`
}

// Start begins a discussion in someone's name.
func (s *Server) Start(author int64, body string, at *Position) *Discussion {
	d := &Discussion{}
	s.Reply(d, author, body).Position = at
	s.Discussions = append(s.Discussions, d)
	return d
}

// Reply adds a note in someone's name.
func (s *Server) Reply(d *Discussion, author int64, body string) *Note {
	s.lastID++
	d.Notes = append(d.Notes, &Note{ID: s.lastID, Body: body, Author: User{author}})
	return d.Notes[len(d.Notes)-1]
}

var suggestion = regexp.MustCompile("(?s)\n`{3,}suggestion:-(\\d+)\\+(\\d+)\n(.*)\n`{3,}\n")

// Apply commits the suggestion in a note.
func (s *Server) Apply(note *Note) {
	s.t.Helper()
	match := suggestion.FindStringSubmatch(note.Body)
	if match == nil {
		s.t.Fatalf("there is no suggestion in:\n%s", note.Body)
	}
	above, _ := strconv.Atoi(match[1])
	below, _ := strconv.Atoi(match[2])
	s.Replace(note.Position.NewPath, note.Position.NewLine-above, note.Position.NewLine+below, match[3])
}

func (s *Server) diffRefs() DiffRefs {
	return DiffRefs{s.Git("merge-base", hosttest.Main, hosttest.Feature), s.Tip(hosttest.Main), s.Tip(hosttest.Feature)}
}

func (s *Server) getRequest(w http.ResponseWriter, _ *http.Request) {
	hosttest.Respond(w, http.StatusOK, struct {
		State string   `json:"state"`
		SHA   string   `json:"sha"`
		Refs  DiffRefs `json:"diff_refs"`
	}{s.State, s.Tip(hosttest.Feature), s.diffRefs()})
}

// read refuses a note that is malformed, and fails the test on one that GitLab
// would take for a quick action.
func (s *Server) read(w http.ResponseWriter, r *http.Request) (note Note, ok bool) {
	err := json.NewDecoder(r.Body).Decode(&note)
	if err != nil || r.Header.Get("Content-Type") != "application/json" || note.Body == "" || len(note.Body) > maxBodyLength {
		refuse(w, http.StatusBadRequest, "body is invalid")
		return note, false
	}
	if regexp.MustCompile(`(?m)^/\w`).MatchString(note.Body) {
		s.t.Errorf("there is a quick action in:\n%s", note.Body)
	}
	note.Body = strings.TrimSpace(strings.ReplaceAll(note.Body, "\r", ""))
	return note, true
}

func (s *Server) create(w http.ResponseWriter, r *http.Request) {
	note, ok := s.read(w, r)
	if !ok {
		return
	}
	if note.Position != nil && (!strings.HasSuffix(r.URL.Path, "/discussions") || !s.shows(note.Position)) {
		refuse(w, http.StatusBadRequest, `400 Bad request - Note {:line_code=>["can't be blank", "must be a valid line code"]}`)
		return
	}
	s.Writes = append(s.Writes, r.Method+" "+r.URL.Path)
	hosttest.Respond(w, http.StatusCreated, s.Start(Bot, note.Body, note.Position))
}

func (s *Server) shows(p *Position) bool {
	line, shown := s.DiffLines(hosttest.Feature, p.NewPath)[p.NewLine]
	oldLineFits := p.OldLine == nil && line.OldLine == 0 || p.OldLine != nil && *p.OldLine == line.OldLine && line.OldLine != 0
	return shown && oldLineFits && p.OldPath == line.OldPath && p.Type == "text" && p.DiffRefs == s.diffRefs()
}

// change edits or deletes a note. Like a maintainer, the token may change anyone's.
func (s *Server) change(w http.ResponseWriter, r *http.Request) {
	for _, d := range s.Discussions {
		i := slices.IndexFunc(d.Notes, func(n *Note) bool { return strconv.FormatInt(n.ID, 10) == r.PathValue("id") })
		if i < 0 {
			continue
		}
		s.Writes = append(s.Writes, r.Method+" "+r.URL.Path)
		if r.Method == http.MethodDelete {
			d.Notes = slices.Delete(d.Notes, i, i+1)
			s.Discussions = slices.DeleteFunc(s.Discussions, func(d *Discussion) bool { return len(d.Notes) == 0 })
			w.WriteHeader(http.StatusNoContent)
		} else if edited, ok := s.read(w, r); ok {
			d.Notes[i].Body = edited.Body
			hosttest.Respond(w, http.StatusOK, d.Notes[i])
		}
		return
	}
	refuse(w, http.StatusNotFound, "404 Not found")
}
