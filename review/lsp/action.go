package lsp

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/rename"
)

// allowWordCommand has the server write the config. An edit would lie unsaved in a
// buffer that the server is not told of.
const allowWordCommand = "misnomer.allowWord"

type allowance struct {
	URI  uri.URI `json:"uri"` // of the document
	Word string  `json:"word"`
}

func (s *server) codeActions(ctx context.Context, params *protocol.CodeActionParams) ([]protocol.CodeAction, error) {
	actions, d := []protocol.CodeAction{}, s.document(params.TextDocument.URI)
	if only := params.Context.Only; d == nil || len(only) > 0 && !slices.Contains(only, protocol.CodeActionKindQuickFix) {
		return actions, nil
	}
	d, err := s.awaitReview(ctx, d)
	if err != nil {
		return nil, err
	}
	for i := range d.findings {
		f := &d.findings[i]
		if !touches(rangeOf(f), params.Range) || f.Check == check.StaleMention.Name {
			continue
		}
		offer := func(action protocol.CodeAction, refusal error) {
			if refusal != nil {
				action.Disabled.Reason = strings.ToValidUTF8(refusal.Error(), "?")
			}
			if refusal == nil || s.showsDisabled {
				action.Kind, action.Diagnostics = new(protocol.CodeActionKindQuickFix), []protocol.Diagnostic{diagnosticOf(f)}
				actions = append(actions, action)
			}
		}
		for _, suggestion := range f.Suggestions {
			edit, err := s.renameEdit(ctx, d, f, suggestion.Name)
			offer(protocol.CodeAction{Title: fmt.Sprintf("Rename %s to %s", f.Name, suggestion.Name), Edit: edit, IsPreferred: new(err == nil)}, err)
		}
		edit, err := ignoreEdit(d, f)
		offer(protocol.CodeAction{Title: "Ignore the name " + f.Name, Edit: edit}, err)
		// A word that the team has banned is not for one keystroke to allow.
		if f.Word != "" && f.Check != check.Policy.Name {
			title := fmt.Sprintf("Allow the word %q", f.Word)
			argument, err := protocol.Marshal(allowance{d.uri, f.Word})
			offer(protocol.CodeAction{Title: title, Command: protocol.Command{Title: title, Command: allowWordCommand, Arguments: []protocol.LSPAny{argument}}}, err)
		}
	}
	return actions, nil
}

// renameEdit proves a rename on the work tree as the editor has it.
func (s *server) renameEdit(ctx context.Context, d *document, f *finding.Finding, name string) (*protocol.WorkspaceEdit, error) {
	work := d.project.WorkTree
	buffers, open := s.buffers(work)
	buffers[d.path], open[d.path] = d.text, d
	tree := rename.NewTree(work)
	tree.Project = link.ProjectOf(diffparse.Overlay(tree.Snapshot, buffers))
	declaration, err := tree.At(ctx, d.path, f.Line, f.Column)
	if err != nil {
		return nil, err
	}
	plan, err := rename.Plan(ctx, tree.Project, declaration, name)
	if err != nil {
		return nil, err
	}
	edit := &protocol.WorkspaceEdit{}
	for _, change := range plan.Changes {
		before, beforeErr := syntax.Decode(change.Before)
		after, afterErr := syntax.Decode(change.After)
		if err := cmp.Or(beforeErr, afterErr); err != nil {
			return nil, fmt.Errorf("%s: %w", change.Path, err)
		}
		file := protocol.OptionalVersionedTextDocumentIdentifier{TextDocumentIdentifier: protocol.TextDocumentIdentifier{URI: uri.File(work.Absolute(change.Path))}}
		if buffer := open[change.Path]; buffer != nil {
			file = buffer.identifier()
		}
		if before != after {
			edit.DocumentChanges = append(edit.DocumentChanges, &protocol.TextDocumentEdit{TextDocument: file, Edits: lineEdits(before, after)})
		}
		if change.NewPath != change.Path {
			edit.DocumentChanges = append(edit.DocumentChanges, &protocol.RenameFile{Kind: "rename", OldURI: file.URI, NewURI: uri.File(work.Absolute(change.NewPath))})
		}
	}
	return edit, nil
}

func (d *document) identifier() protocol.OptionalVersionedTextDocumentIdentifier {
	return protocol.OptionalVersionedTextDocumentIdentifier{TextDocumentIdentifier: protocol.TextDocumentIdentifier{URI: d.uri}, Version: &d.version}
}

// ignoreEdit puts a comment above the name's line or else at its end, whichever
// the parser then takes to be about the name.
func ignoreEdit(d *document, f *finding.Finding) (*protocol.WorkspaceEdit, error) {
	file, err := syntax.Parse(d.path, d.text)
	if err != nil {
		return nil, err
	}
	line, lineEnd := f.SourceLine, "\n"
	if bytes.Contains(d.text, []byte("\r\n")) {
		lineEnd = "\r\n"
	}
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	for _, insertion := range []struct {
		at, newLines int
		text         string
	}{{0, 1, indent + file.IgnoreComment() + lineEnd}, {len(line), 0, " " + file.IgnoreComment()}} {
		lines := strings.Split(file.Source, "\n")
		lines[f.Line-1] = line[:insertion.at] + insertion.text + line[insertion.at:]
		edited, err := syntax.Parse(d.path, []byte(strings.Join(lines, "\n")))
		if err == nil && len(edited.Gaps) <= len(file.Gaps) && slices.ContainsFunc(edited.Names(), func(name *syntax.Declaration) bool {
			return name.Line == f.Line+insertion.newLines && name.Column == f.Column && name.Exempt == syntax.Ignored
		}) {
			at := positionAfter(f.Line, line[:insertion.at])
			edits := []protocol.TextDocumentEditElement{&protocol.TextEdit{Range: protocol.Range{Start: at, End: at}, NewText: insertion.text}}
			return &protocol.WorkspaceEdit{DocumentChanges: []protocol.DocumentChange{&protocol.TextDocumentEdit{TextDocument: d.identifier(), Edits: edits}}}, nil
		}
	}
	return nil, errors.New("a comment fits neither above its line nor at the end of it")
}

// executeCommand has no result, which a nil pointer stands for.
func (s *server) executeCommand(ctx context.Context, params *protocol.ExecuteCommandParams) (*struct{}, error) {
	var asked allowance
	if params.Command != allowWordCommand || len(params.Arguments) != 1 || protocol.Unmarshal(params.Arguments[0], &asked) != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, "the only command is "+allowWordCommand+", with a uri and a word")
	}
	d := s.document(asked.URI)
	if d == nil {
		return nil, protocol.ErrContentModified
	}
	d, err := s.awaitReview(ctx, d)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(d.findings, func(f finding.Finding) bool { return f.Word != "" && f.Word == asked.Word }) {
		return nil, protocol.ErrContentModified
	}
	s.configMutex.Lock()
	defer s.configMutex.Unlock()
	defer s.markDiskChanged()
	return nil, allowWord(d.configFile, asked.Word)
}

func allowWord(path, word string) error {
	// A new file is made here, since the temporary one that replaces it copies its mode.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o666); err == nil {
		_ = file.Close() // nothing was written
	} else if !errors.Is(err, fs.ErrExist) {
		return err
	}
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	edited, err := config.WithAllowedWord(path, string(content), word)
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, strings.NewReader(edited))
}
