package lsp_test

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/lsp"
)

type files map[string]string

// editor is a client with a project on disk.
type editor struct {
	*testing.T
	root      string
	conn      jsonrpc2.Conn
	published chan *protocol.PublishDiagnosticsParams
	ended     chan error
	buffers   files
	version   int32
}

func (e *editor) must(err error) {
	e.Helper()
	if err != nil {
		e.Fatal(err)
	}
}

// newEditor commits the files, unless they are nil, and starts a server.
func newEditor(t *testing.T, committed files, all bool) *editor {
	e := &editor{T: t, root: filepath.Join(t.TempDir(), "é 100%"), published: make(chan *protocol.PublishDiagnosticsParams, 1000), ended: make(chan error, 1), buffers: files{}}
	e.must(os.Mkdir(e.root, 0o755))
	if committed != nil {
		e.write(committed)
		e.git("init", "-q")
		e.commit()
	}
	ours, theirs := net.Pipe()
	ctx, stop := context.WithCancel(context.Background())
	options := lsp.Options{All: all, Settings: config.Source{Read: config.ReadFile, Override: func(c config.Config) (config.Config, error) { return c, nil }}}
	go func() { e.ended <- lsp.Serve(ctx, theirs, options); close(e.ended) }()
	t.Cleanup(func() { stop(); _ = ours.Close(); <-e.ended })
	e.conn = jsonrpc2.NewConn(jsonrpc2.NewHeaderStream(ours), jsonrpc2.WithCodec(lsp.Codec{}))
	e.conn.Go(ctx, func(_ context.Context, request *jsonrpc2.Request) (any, error) {
		if request.Method() != protocol.MethodTextDocumentPublishDiagnostics {
			return nil, nil
		}
		params := &protocol.PublishDiagnosticsParams{}
		err := protocol.Unmarshal(slices.Clone(request.Params()), params)
		e.published <- params
		return nil, err
	})
	params := protocol.InitializeParams{}
	params.WorkspaceFolders = protocol.NewNullable([]protocol.WorkspaceFolder{{URI: uri.File(e.root)}})
	e.must(protocol.Call(ctx, e.conn, protocol.MethodInitialize, &params, nil))
	return e
}

func (e *editor) write(texts files) {
	for path, text := range texts {
		path = filepath.Join(e.root, path)
		e.must(os.MkdirAll(filepath.Dir(path), 0o755))
		e.must(os.WriteFile(path, []byte(text), 0o644))
	}
}

func (e *editor) git(args ...string) {
	command := exec.Command("git", append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
	command.Dir = e.root
	command.Env = append(slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "GIT_") }), "GIT_CONFIG_GLOBAL="+os.DevNull)
	if out, err := command.CombinedOutput(); err != nil {
		e.Fatalf("git %v: %v\n%s", args, err, out)
	}
}

func (e *editor) commit() {
	e.git("add", "-A")
	e.git("commit", "-qm", "Save", "--allow-empty")
}

func (e *editor) identify(path string) protocol.TextDocumentIdentifier {
	return protocol.TextDocumentIdentifier{URI: uri.File(filepath.Join(e.root, path))}
}

// set opens or changes a buffer, and saves nothing.
func (e *editor) set(path, text string) {
	_, isOpen := e.buffers[path]
	e.buffers[path] = text
	if e.version++; !isOpen {
		item := protocol.TextDocumentItem{URI: e.identify(path).URI, Version: e.version, Text: text}
		e.must(e.conn.Notify(e.Context(), protocol.MethodTextDocumentDidOpen, &protocol.DidOpenTextDocumentParams{TextDocument: item}))
		return
	}
	e.must(e.conn.Notify(e.Context(), protocol.MethodTextDocumentDidChange, &protocol.DidChangeTextDocumentParams{
		TextDocument:   protocol.VersionedTextDocumentIdentifier{TextDocumentIdentifier: e.identify(path), Version: e.version},
		ContentChanges: []protocol.TextDocumentContentChangeEvent{&protocol.TextDocumentContentChangeWholeDocument{Text: text}},
	}))
}

// next returns the next diagnostics of the last buffer that was set, a line for each.
func (e *editor) next() string {
	e.Helper()
	for timeout := time.After(time.Minute); ; {
		select {
		case params := <-e.published:
			if version, known := params.Version.Get(); known && version != e.version {
				continue
			}
			var text strings.Builder
			for _, d := range params.Diagnostics {
				fmt.Fprintf(&text, "%d:%d-%d level %d %s\n", d.Range.Start.Line, d.Range.Start.Character, d.Range.End.Character, d.Severity, d.Message)
			}
			return text.String()
		case <-timeout:
			e.Fatal("no diagnostics came")
		}
	}
}

// expect takes one diagnostic for each of the beginnings.
func (e *editor) expect(beginnings ...string) {
	e.Helper()
	if got := e.next(); !slices.EqualFunc(slices.Collect(strings.Lines(got)), beginnings, strings.HasPrefix) {
		e.Fatalf("got\n%swant %q", got, beginnings)
	}
}

func (e *editor) actions(ctx context.Context, path string, line, character uint32) (actions []protocol.CodeAction, err error) {
	at := protocol.Position{Line: line, Character: character}
	params := &protocol.CodeActionParams{TextDocument: e.identify(path), Range: protocol.Range{Start: at, End: at}}
	err = protocol.Call(ctx, e.conn, protocol.MethodTextDocumentCodeAction, params, &actions)
	return actions, err
}

// fix applies the action whose title begins so, and returns the texts that it edits.
func (e *editor) fix(path string, line, character uint32, title string) files {
	e.Helper()
	actions, err := e.actions(e.Context(), path, line, character)
	e.must(err)
	i := slices.IndexFunc(actions, func(a protocol.CodeAction) bool { return strings.HasPrefix(a.Title, title) })
	if i < 0 {
		return nil
	}
	edited := files{}
	if command := actions[i].Command; command.Command != "" {
		e.must(protocol.Call(e.Context(), e.conn, protocol.MethodWorkspaceExecuteCommand, &protocol.ExecuteCommandParams{Command: command.Command, Arguments: command.Arguments}, nil))
		return edited
	}
	relative := func(file uri.URI) string { return filepath.Base(file.FsPath()) }
	for _, change := range actions[i].Edit.DocumentChanges {
		switch change := change.(type) {
		case *protocol.RenameFile:
			edited[relative(change.NewURI)] = edited[relative(change.OldURI)]
			delete(edited, relative(change.OldURI))
		case *protocol.TextDocumentEdit:
			path := relative(change.TextDocument.URI)
			saved, _ := os.ReadFile(change.TextDocument.URI.FsPath())
			edited[path] = applyEdits(cmp.Or(e.buffers[path], string(saved)), change.Edits)
		}
	}
	return edited
}

func applyEdits(text string, edits []protocol.TextDocumentEditElement) string {
	lines := strings.SplitAfter(text, "\n")
	for _, element := range edits {
		edit := element.(*protocol.TextEdit)
		units := utf16.Encode([]rune(lines[edit.Range.Start.Line]))
		lines[edit.Range.Start.Line] = string(utf16.Decode(units[:edit.Range.Start.Character])) + edit.NewText + string(utf16.Decode(units[edit.Range.End.Character:]))
	}
	return strings.Join(lines, "")
}
