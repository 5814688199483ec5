package gitlab

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"slices"

	"github.com/misnomer-dev/misnomer/review/host"
)

// These types hold only the fields that misnomer uses.
type (
	user struct{ ID int64 }

	note struct {
		ID       int64
		Body     string
		Author   user
		System   bool // GitLab's own, such as "changed this line in version 2"
		Resolved bool
		Position *position
	}

	discussion struct{ Notes []note }

	diffRefs struct {
		Base  string `json:"base_sha"`
		Start string `json:"start_sha"`
		Head  string `json:"head_sha"`
	}

	// position needs both lines for an unchanged line, and no old one for an added line.
	position struct {
		diffRefs
		Type    string `json:"position_type"`
		OldPath string `json:"old_path"`
		NewPath string `json:"new_path"`
		OldLine int    `json:"old_line,omitempty"`
		NewLine int    `json:"new_line"`
	}

	noteRequest struct {
		Body     string    `json:"body"`
		Position *position `json:"position,omitempty"`
	}
)

// mergeRequest is the job's, as a [host.Request]. A summary is a plain note, which
// unlike a thread never has to be resolved before merging.
type mergeRequest struct {
	client client
	job    *Job
	refs   diffRefs // as IsCurrent last saw them
}

// quickAction matches a line that GitLab could obey. Some versions miss a long fence around one.
var quickAction = regexp.MustCompile(`^/\pL`)

func (j *Job) dialect() host.Dialect {
	return host.Dialect{
		Noun:    "merge request",
		BlobURL: j.projectURL + "/-/blob/" + j.span.Head,
		SuggestionInfo: func(lines []string, above int) string {
			if slices.ContainsFunc(lines, quickAction.MatchString) {
				return ""
			}
			return fmt.Sprintf("suggestion:-%d+%d", above, len(lines)-1-above)
		},
	}
}

func (m *mergeRequest) History(ctx context.Context, scope string) (past host.History, err error) {
	self, _, err := call[user](ctx, m.client, http.MethodGet, m.job.apiURL+"/user", nil)
	for page := 1; page != 0 && err == nil; {
		var discussions []discussion
		discussions, page, err = call[[]discussion](ctx, m.client, http.MethodGet, fmt.Sprintf("%s/discussions?per_page=100&page=%d", m.job.requestURL, page), nil)
		for _, d := range discussions {
			if len(d.Notes) > 0 && d.Notes[0].Author == self {
				d.addTo(&past, scope)
			}
		}
	}
	return past, err
}

func (d discussion) addTo(past *host.History, scope string) {
	first := d.Notes[0]
	marker, marked := host.ParseMarker(first.Body, scope)
	switch post := (host.Post{Marker: marker, ID: first.ID, Body: first.Body}); {
	case !marked:
	case first.Position == nil:
		past.Summaries = append(past.Summaries, post)
	default:
		replied := slices.ContainsFunc(d.Notes[1:], func(n note) bool { return !n.System })
		past.Threads = append(past.Threads, host.Thread{Post: post, Path: first.Position.NewPath, Resolved: first.Resolved, Replied: replied})
	}
}

func (m *mergeRequest) IsCurrent(ctx context.Context) (bool, error) {
	type state struct {
		State string
		SHA   string
		Refs  diffRefs `json:"diff_refs"`
	}
	now, _, err := call[state](ctx, m.client, http.MethodGet, m.job.requestURL, nil)
	m.refs = now.Refs
	return now.State == "opened" && now.SHA == m.job.span.Head, err
}

func (m *mergeRequest) Post(ctx context.Context, summary string, comments []host.Comment) (refused []host.Comment, err error) {
	ctx = host.Unrepeatable(ctx)
	for _, c := range comments {
		at := &position{m.refs, "text", c.OldPath, c.Path, c.OldLine, c.Line}
		_, _, err := call[struct{}](ctx, m.client, http.MethodPost, m.job.requestURL+"/discussions", &noteRequest{c.Body, at})
		if host.HasStatus(err, http.StatusBadRequest) {
			refused = append(refused, c)
		} else if err != nil {
			return refused, err
		}
	}
	if summary != "" && len(refused) == 0 {
		_, _, err = call[struct{}](ctx, m.client, http.MethodPost, m.job.requestURL+"/notes", &noteRequest{Body: summary})
	}
	return refused, err
}

func (m *mergeRequest) EditSummary(ctx context.Context, id int64, body string) error {
	return m.EditComment(ctx, id, body)
}

func (m *mergeRequest) EditComment(ctx context.Context, id int64, body string) error {
	_, _, err := call[struct{}](ctx, m.client, http.MethodPut, m.noteURL(id), &noteRequest{Body: body})
	return err
}

func (m *mergeRequest) DeleteComment(ctx context.Context, id int64) error {
	_, _, err := call[struct{}](ctx, m.client, http.MethodDelete, m.noteURL(id), nil)
	return err
}

func (m *mergeRequest) noteURL(id int64) string {
	return fmt.Sprintf("%s/notes/%d", m.job.requestURL, id)
}
