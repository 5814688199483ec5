// Package finding holds the result of a review, for every format to print.
package finding

import "github.com/misnomer-dev/misnomer/diffparse"

// Severity says whether a finding fails the review.
type Severity string

// The severities.
const (
	Warning Severity = "warning"
	Error   Severity = "error"
)

// Suggestion is a better name.
type Suggestion struct {
	Name        string  `json:"name"`
	Probability float64 `json:"probability"`
}

// Finding is one name, or one mention of a name, worth a comment.
type Finding struct {
	Path        string       `json:"path"`
	Line        int          `json:"line"`
	Column      int          `json:"column"`     // in bytes, from 1
	EndColumn   int          `json:"end_column"` // just past the name
	Kind        string       `json:"kind"`
	Name        string       `json:"name"`
	Check       string       `json:"check"`
	Rule        string       `json:"rule"`
	Severity    Severity     `json:"severity"`
	Confidence  float64      `json:"confidence"`
	Message     string       `json:"message"`  // the claim: "Height does not fit its code; Width does"
	Evidence    string       `json:"evidence"` // why, quoting code in backticks
	Fixable     bool         `json:"-"`        // the first suggestion is proven to be a safe rename
	Suggestions []Suggestion `json:"suggestions"`
	Fingerprint string       `json:"fingerprint"` // holds no line number
	Group       string       `json:"group"`       // shared by findings with one cause
	Uses        []Position   `json:"-"`           // of a local or parameter
	Word        string       `json:"-"`           // the word at fault, if allowing it would end the finding
	SourceLine  string       `json:"-"`           // the text of Line, without its line end
}

// Position is a place in a finding's file.
type Position struct{ Line, Column int }

// Result is the outcome of a review that ran.
type Result struct {
	Checked  int                 `json:"checked"`
	Findings []Finding           `json:"findings"`
	Skipped  []diffparse.Skipped `json:"skipped"`
	Unread   []string            `json:"unread,omitempty"` // source files in languages that are not supported
}
