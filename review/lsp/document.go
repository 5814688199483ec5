package lsp

import (
	"context"
	"maps"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/misnomer-dev/misnomer/review/finding"
)

// document is one version of an open file, for one review.
type document struct {
	uri     uri.URI
	version int32
	text    []byte
	current context.Context // ends when another takes its place
	retire  context.CancelFunc

	reviewed chan struct{} // closed once outcome is set
	outcome
}

// outcome is what the review of a document leaves for its quick fixes.
type outcome struct {
	project    *project
	path       string // from the project's root
	configFile string // the nearest, which may not exist yet
	findings   []finding.Finding
}

func (d *document) isReviewed() bool {
	select {
	case <-d.reviewed:
		return true
	default:
		return false
	}
}

// setText puts a version of a file up for review, and cancels that of the last.
func (s *server) setText(file uri.URI, version int32, text string) {
	if file.IsFile() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.replace(file, version, append([]byte{}, text...))
	}
}

// replace needs the mutex.
func (s *server) replace(file uri.URI, version int32, text []byte) {
	if last := s.documents[file]; last != nil {
		last.retire()
	}
	d := &document{uri: file, version: version, text: text, reviewed: make(chan struct{})}
	d.current, d.retire = context.WithCancel(s.life)
	s.documents[file] = d
	s.wakeReviewer()
}

func (s *server) close(file uri.URI) error {
	s.mutex.Lock()
	if d := s.documents[file]; d != nil {
		d.retire()
	}
	delete(s.documents, file)
	s.mutex.Unlock()
	return s.clear(file)
}

func (s *server) clear(file uri.URI) error {
	return s.client.PublishDiagnostics(s.life, &protocol.PublishDiagnosticsParams{URI: file, Diagnostics: []protocol.Diagnostic{}})
}

func (s *server) markDiskChanged() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.diskChanged = true
	s.wakeReviewer()
}

func (s *server) wakeReviewer() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *server) openDocuments() []*document {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Collect(maps.Values(s.documents))
}

func (s *server) document(file uri.URI) *document {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.documents[file]
}

// awaitReview returns a document once its text has been reviewed.
func (s *server) awaitReview(ctx context.Context, d *document) (*document, error) {
	for version := d.version; d != nil && d.version == version; d = s.document(d.uri) {
		select {
		case <-d.reviewed:
			return d, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-d.current.Done(): // by an edit, or by new settings
		}
	}
	return nil, protocol.ErrContentModified
}
