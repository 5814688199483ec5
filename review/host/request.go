// Package host holds what a CI job does alike on every code host: it reviews a
// range of commits, and keeps comments on a pull or merge request current.
package host

import "context"

// Request is a pull or merge request, as its host's API shows it. An answer
// that is an error is returned as a [*StatusError].
type Request interface {
	// History returns the posts that the job's own identity marked with a scope.
	History(ctx context.Context, scope string) (History, error)
	// IsCurrent reports whether the request is open, and ends at the reviewed commit.
	IsCurrent(ctx context.Context) (bool, error)
	// Post adds comments, and a summary unless it is "". If the host will not
	// have some of the comments at their places, it returns those and adds no summary.
	Post(ctx context.Context, summary string, comments []Comment) (refused []Comment, err error)
	EditSummary(ctx context.Context, id int64, body string) error
	EditComment(ctx context.Context, id int64, body string) error
	DeleteComment(ctx context.Context, id int64) error
}

// Dialect is how a host's wording and Markdown differ from another's.
type Dialect struct {
	Noun    string // "pull request" or "merge request"
	BlobURL string // under which the head commit's files are shown
	// NeedsSummary says that comments cannot be posted without one.
	NeedsSummary bool
	// SuggestionInfo returns the info string of the code block that replaces
	// some lines, of which those above come before the comment's own. It
	// returns "" if the host cannot offer them.
	SuggestionInfo func(lines []string, above int) string
}

// History is what earlier runs of a job posted, oldest first.
type History struct {
	Summaries []Post
	Threads   []Thread
}

// Post is a summary or an inline comment.
type Post struct {
	Marker
	ID   int64
	Body string
}

// Thread is an inline comment and what people did with it.
type Thread struct {
	Post
	Path              string
	Resolved, Replied bool
}

// Comment is a new inline comment.
type Comment struct {
	Position
	// Lines are those that its suggestion replaces, or else its own line.
	Lines Lines
	Body  string

	remark *remark
}

// Position is a line of the head commit that the diff shows.
type Position struct {
	Path, OldPath string // the same, unless the file was moved
	Line, OldLine int    // an added line has no OldLine
}

// Lines is a range of lines, both ends included.
type Lines struct{ First, Last int }

func (l Lines) contains(inner Lines) bool { return l.First <= inner.First && inner.Last <= l.Last }
