package lsp

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"time"

	"go.lsp.dev/protocol"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/report"
)

// pollInterval is how soon a commit or a changed config shows without an edit.
// Asking the disk works in every editor, and for files outside the workspace.
const pollInterval = time.Second

func (s *server) reviewUntilEnd(ctx context.Context) {
	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	defer s.closeProjects(nil)
	for {
		select {
		case <-ctx.Done():
			return
		case <-poll.C:
			s.closeProjects(s.openDocuments())
		case <-s.wake:
		}
		s.refresh(ctx)
		for _, d := range s.openDocuments() {
			if !d.isReviewed() {
				s.publish(d)
			}
		}
	}
}

// refresh puts every document up for review again if a commit was made or the settings have changed.
func (s *server) refresh(ctx context.Context) {
	s.mutex.Lock()
	diskChanged := s.diskChanged
	s.diskChanged = false
	s.mutex.Unlock()

	outdated, seen := false, map[*project]bool{}
	for _, p := range s.projects {
		if !seen[p] {
			outdated = p.refresh(ctx, diskChanged) || outdated
		}
		seen[p] = true
	}
	if outdated {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		for _, d := range s.documents {
			s.replace(d.uri, d.version, d.text)
		}
	}
}

// closeProjects lets go of those that hold none of the documents.
func (s *server) closeProjects(open []*document) {
	folders, needed := map[string]bool{}, map[*project]bool{}
	for _, d := range open {
		folder := filepath.Dir(d.uri.FsPath())
		folders[folder], needed[s.projects[folder]] = true, true
	}
	maps.DeleteFunc(s.projects, func(folder string, p *project) bool {
		if !needed[p] && p.Repository != nil {
			p.Repository.Close()
		}
		return !folders[folder]
	})
}

// publish reviews a document. A failure is a diagnostic too, so that it never looks clean.
func (s *server) publish(d *document) {
	diagnostics := []protocol.Diagnostic{}
	skipped, err := s.review(d.current, d)
	if err != nil {
		diagnostics = append(diagnostics, notReviewed(protocol.DiagnosticSeverityError, err.Error()))
	}
	for _, part := range skipped {
		// Code that is being typed has syntax errors, which are another tool's to show.
		if part.Line == 0 {
			diagnostics = append(diagnostics, notReviewed(protocol.DiagnosticSeverityInformation, part.Reason))
		}
	}
	for i := range d.findings {
		diagnostics = append(diagnostics, diagnosticOf(&d.findings[i]))
	}
	if d.current.Err() != nil {
		return
	}
	close(d.reviewed)
	// A failed write ends the session by itself.
	_ = s.client.PublishDiagnostics(s.life, &protocol.PublishDiagnosticsParams{URI: d.uri, Version: protocol.NewOptional(d.version), Diagnostics: diagnostics})
	if s.document(d.uri) == nil { // it was closed meanwhile
		_ = s.clear(d.uri)
	}
}

// review sets a document's outcome. It does not search for prose about a name that
// has gone, since a name that is half retyped has gone too.
func (s *server) review(ctx context.Context, d *document) (skipped []diffparse.Skipped, err error) {
	if !syntax.MayBeSource(filepath.ToSlash(d.uri.FsPath())) {
		return nil, nil
	}
	p, err := s.projectOf(ctx, filepath.Dir(d.uri.FsPath()))
	if err != nil {
		return nil, err
	}
	path, err := p.Relative(d.uri.FsPath())
	if err != nil {
		return nil, err
	}
	reviewer, err := p.reviewer()
	if err != nil {
		return nil, err
	}
	buffers, _ := s.buffers(p.WorkTree)
	buffers[path] = d.text
	change, err := p.change(ctx, buffers, path, s.All)
	if err != nil {
		return nil, err
	}
	judgement, err := reviewer.Judge(ctx, change, diffparse.Options{Paths: []string{path}, Parsed: &s.parsed})
	if err != nil {
		return nil, err
	}
	settings, err := reviewer.Config.For(path)
	if err != nil {
		return nil, err
	}
	result := reviewer.Report(judgement)
	d.outcome = outcome{p, path, cmp.Or(settings.File, p.Absolute(config.FileNames[0])), result.Findings}
	return result.Skipped, nil
}

// buffers returns the open documents of a work tree and their texts, by path.
func (s *server) buffers(tree *diffparse.WorkTree) (map[string][]byte, map[string]*document) {
	texts, documents := map[string][]byte{}, map[string]*document{}
	for _, d := range s.openDocuments() {
		if path, err := tree.Relative(d.uri.FsPath()); err == nil && filepath.IsLocal(path) {
			texts[path], documents[path] = d.text, d
		}
	}
	return texts, documents
}

func diagnosticOf(f *finding.Finding) protocol.Diagnostic {
	severity := protocol.DiagnosticSeverityWarning
	if f.Severity == finding.Error {
		severity = protocol.DiagnosticSeverityError
	}
	return protocol.Diagnostic{
		Range: rangeOf(f), Severity: severity, Code: protocol.String(f.Check), Source: protocol.NewOptional(serverName), Message: protocol.String(report.Describe(f)),
	}
}

func notReviewed(severity protocol.DiagnosticSeverity, reason string) protocol.Diagnostic {
	return protocol.Diagnostic{Severity: severity, Source: protocol.NewOptional(serverName), Message: protocol.String(report.Printable("not reviewed: " + reason))}
}
