package host

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

const (
	markerOpening = "<!-- misnomer "
	markerClosing = " -->"
	// settled is the state of a comment whose finding is gone, or of a summary
	// that has nothing left to say.
	settled = "settled"
)

// Marker is the hidden first line of everything that misnomer posts. Anyone can
// type one, so it counts only in a body that the job's own identity wrote. It
// must also come first, because other jobs share that identity and may
// quote a request's text.
type Marker struct {
	scope string   // keeps the jobs of a monorepo from removing each other's comments
	state string   // a digest of what the body says, without lines or confidences
	keys  []string // the findings that the body describes
}

func (m Marker) String() string {
	return Hidden(append([]string{m.scope, m.state}, m.keys...)...) + "\n"
}

// key returns the finding that an inline comment is about.
func (m Marker) key() string { return strings.Join(m.keys, " ") }

// Hidden returns words as Markdown that shows nothing.
func Hidden(words ...string) string { return markerOpening + strings.Join(words, " ") + markerClosing }

// ParseMarker returns the marker that opens body, if it is of the given scope.
func ParseMarker(body, scope string) (Marker, bool) {
	rest, opened := strings.CutPrefix(body, markerOpening)
	inside, _, closed := strings.Cut(rest, markerClosing)
	fields := strings.Fields(inside)
	if !opened || !closed || len(fields) < 2 || fields[0] != scope {
		return Marker{}, false
	}
	return Marker{scope, fields[1], fields[2:]}, true
}

// Digest is a short hash for a marker to hold.
func Digest(parts ...string) string {
	return fmt.Sprintf("%.6x", sha256.Sum256([]byte(strings.Join(parts, "\x00"))))
}
