// Package lsp is a language server that reviews names as they are typed.
//
// Messages are handled in the order of their arrival, and only record the open
// documents. One goroutine reviews them, and owns all that is read from disk.
package lsp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/report"
)

const serverName = "misnomer"

// Options says what a server reviews.
type Options struct {
	Settings config.Source // its Root is set for each project
	All      bool          // every name, and not only those that are new since HEAD
	Version  string
}

type server struct {
	Options
	conn   jsonrpc2.Conn
	client protocol.Client
	life   context.Context // ends with the session
	end    context.CancelCauseFunc
	wake   chan struct{}

	// These belong to the goroutine that reads messages.
	isInitialized, isShutDown bool

	showsDisabled bool // the editor can say why an action is not on offer; set once

	configMutex sync.Mutex // held while a config is rewritten

	mutex       sync.Mutex
	documents   map[uri.URI]*document
	workspace   string // the folder that the editor has open, or ""
	diskChanged bool
	running     map[jsonrpc2.ID]context.CancelFunc

	// These belong to the goroutine that reviews.
	projects map[string]*project // by the folder of an open document
	parsed   diffparse.ParseCache
}

var errShutDown = errors.New("the editor ended the session")

// Serve speaks to one editor, until that ends the session or hangs up.
func Serve(ctx context.Context, stream io.ReadWriteCloser, options Options) error {
	s := &server{Options: options, wake: make(chan struct{}, 1), documents: map[uri.URI]*document{}, projects: map[string]*project{}}
	s.running = map[jsonrpc2.ID]context.CancelFunc{}
	s.life, s.end = context.WithCancelCause(ctx)
	s.conn = jsonrpc2.NewConn(jsonrpc2.NewHeaderStream(stream), jsonrpc2.WithCodec(codec{}))
	s.client = protocol.ClientDispatcher(s.conn)
	// protocol.NewServer would handle edits concurrently, and so out of order.
	s.conn.Go(s.life, s.handle)
	go func() {
		<-s.conn.Done()
		s.end(cmp.Or(s.conn.Err(), errShutDown))
	}()
	s.reviewUntilEnd(s.life)
	if err := context.Cause(s.life); !errors.Is(err, errShutDown) {
		return err
	}
	return nil
}

// codec reads the protocol's unions.
type codec struct{}

func (codec) Marshal(value any) ([]byte, error)      { return protocol.Marshal(value) }
func (codec) Unmarshal(data []byte, value any) error { return protocol.Unmarshal(data, value) }

func (s *server) handle(ctx context.Context, request *jsonrpc2.Request) (any, error) {
	if request.IsCall() {
		return s.answer(ctx, request)
	}
	// An error here would end the session.
	if err := s.notice(request); err != nil {
		s.show(protocol.MessageTypeError, request.Method()+": "+err.Error())
	}
	return nil, nil
}

func (s *server) answer(ctx context.Context, request *jsonrpc2.Request) (any, error) {
	switch method := request.Method(); {
	case method == protocol.MethodInitialize && !s.isInitialized:
		return call(s.life, request, s.initialize)
	case !s.isInitialized:
		return nil, jsonrpc2.NewError(jsonrpc2.Code(protocol.ErrorCodesServerNotInitialized), "initialize must come first")
	case s.isShutDown:
		return nil, jsonrpc2.ErrInvalidRequest
	case method == protocol.MethodShutdown:
		s.isShutDown = true
		return nil, nil
	case method == protocol.MethodTextDocumentCodeAction:
		work, done := s.detach(ctx, request.ID())
		defer done()
		return call(work, request, s.codeActions)
	case method == protocol.MethodWorkspaceExecuteCommand:
		work, done := s.detach(ctx, request.ID())
		defer done()
		return call(work, request, s.executeCommand)
	}
	return nil, jsonrpc2.ErrMethodNotFound
}

// detach lets later messages be read while a request is answered, and one of them
// cancel it. The library's CancelHandler derives from a request's context, and
// panics if that is recycled first.
func (s *server) detach(request context.Context, id jsonrpc2.ID) (work context.Context, done func()) {
	work, cancel := context.WithCancel(s.life)
	s.mutex.Lock()
	s.running[id] = cancel
	s.mutex.Unlock()
	jsonrpc2.Async(request)
	return work, func() { s.cancel(id) }
}

func (s *server) cancel(id jsonrpc2.ID) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if cancel := s.running[id]; cancel != nil {
		cancel()
	}
	delete(s.running, id)
}

func call[P, R any](ctx context.Context, request *jsonrpc2.Request, answer func(context.Context, *P) (R, error)) (any, error) {
	var params P
	if err := protocol.Unmarshal(request.Params(), &params); err != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
	}
	result, err := answer(ctx, &params)
	if ctx.Err() != nil {
		return nil, protocol.ErrRequestCancelled
	}
	return result, err
}

func (s *server) notice(request *jsonrpc2.Request) error {
	switch request.Method() {
	case protocol.MethodExit:
		if !s.isShutDown {
			s.end(errors.New("the editor sent exit before shutdown"))
		}
		s.end(errShutDown)
	case protocol.MethodCancelRequest:
		return apply(request, func(p *protocol.CancelParams) error {
			switch id := p.ID.(type) {
			case protocol.Integer:
				s.cancel(jsonrpc2.NewNumberID(int64(id)))
			case protocol.String:
				s.cancel(jsonrpc2.NewStringID(string(id)))
			}
			return nil
		})
	case protocol.MethodTextDocumentDidOpen:
		return apply(request, func(p *protocol.DidOpenTextDocumentParams) error {
			s.markDiskChanged()
			s.setText(p.TextDocument.URI, p.TextDocument.Version, p.TextDocument.Text)
			return nil
		})
	case protocol.MethodTextDocumentDidChange:
		return apply(request, s.change)
	case protocol.MethodTextDocumentDidSave:
		s.markDiskChanged()
	case protocol.MethodTextDocumentDidClose:
		return apply(request, func(p *protocol.DidCloseTextDocumentParams) error { return s.close(p.TextDocument.URI) })
	}
	return nil
}

func apply[P any](request *jsonrpc2.Request, use func(*P) error) error {
	var params P
	if err := protocol.Unmarshal(request.Params(), &params); err != nil {
		return err
	}
	return use(&params)
}

func (s *server) initialize(_ context.Context, params *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.isInitialized = true
	if folders, _ := params.WorkspaceFolders.Get(); len(folders) > 0 {
		s.workspace = folders[0].URI.FsPath()
	}
	if text := params.Capabilities.TextDocument; text != nil && text.CodeAction != nil && text.CodeAction.DisabledSupport != nil {
		s.showsDisabled = *text.CodeAction.DisabledSupport
	}
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: serverName, Version: protocol.NewOptional(s.Version)},
		Capabilities: protocol.ServerCapabilities{
			PositionEncoding:       protocol.PositionEncodingKindUTF16,
			TextDocumentSync:       &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: protocol.Boolean(true)},
			CodeActionProvider:     &protocol.CodeActionOptions{CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix}},
			ExecuteCommandProvider: protocol.ExecuteCommandOptions{Commands: []string{allowWordCommand}},
		},
	}, nil
}

func (s *server) change(params *protocol.DidChangeTextDocumentParams) error {
	for _, change := range params.ContentChanges {
		whole, ok := change.(*protocol.TextDocumentContentChangeWholeDocument)
		if !ok {
			return fmt.Errorf("the editor sent a part of %s, and not its whole text", params.TextDocument.URI)
		}
		s.setText(params.TextDocument.URI, params.TextDocument.Version, whole.Text)
	}
	return nil
}

func (s *server) show(level protocol.MessageType, message string) {
	// A failed write ends the session by itself.
	_ = s.client.ShowMessage(s.life, &protocol.ShowMessageParams{Type: level, Message: report.Printable(serverName + ": " + message)})
}
