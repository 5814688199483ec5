//go:build unix

package benchmark

import (
	"context"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

// BenchmarkEditor times `misnomer lsp` from a file's text to its diagnostics: when
// the file is opened, and after each edit.
func BenchmarkEditor(b *testing.B) {
	forEachProject(b, func(b *testing.B, p *project) {
		server, published := p.startServer(b)
		await := func(method, params string) sample {
			start := time.Now()
			hosttest.Must(b, server.Notify(b.Context(), method, jsonrpc2.RawMessage(params)))
			select {
			case <-published:
			case <-server.Done():
				b.Fatal("the server ended: ", server.Err())
			}
			return sample{wall: time.Since(start)}
		}
		file := p.files[1]
		document := quote(b, string(uri.File(filepath.Join(p.root, file.Path))))
		opening := await(protocol.MethodTextDocumentDidOpen, fmt.Sprintf(`{"textDocument":{"uri":%s,"languageId":"","version":0,"text":%s}}`, document, quote(b, file.Source)))
		var edits []sample
		for text := file.Source; b.Loop(); {
			text += "\n"
			params := fmt.Sprintf(`{"textDocument":{"uri":%s,"version":%d},"contentChanges":[{"text":%s}]}`, document, len(edits)+1, quote(b, text))
			edits = append(edits, await(protocol.MethodTextDocumentDidChange, params))
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(milliseconds(opening.wall), "open-ms")
		b.ReportMetric(milliseconds(median(edits).wall), "edit-ms")
	})
}

// startServer returns an initialised server, and a signal for each set of diagnostics.
func (p *project) startServer(b *testing.B) (jsonrpc2.Conn, <-chan struct{}) {
	command := exec.Command("misnomer", "lsp")
	command.Dir, command.Env = p.root, hosttest.Environ()
	input, err := command.StdinPipe()
	hosttest.Must(b, err)
	output, err := command.StdoutPipe()
	hosttest.Must(b, err)
	hosttest.Must(b, command.Start())
	b.Cleanup(func() { _, _ = input.Close(), command.Wait() })

	server := jsonrpc2.NewConn(jsonrpc2.NewHeaderStream(struct {
		io.Reader
		io.WriteCloser
	}{output, input}))
	published := make(chan struct{}, 1)
	server.Go(b.Context(), func(_ context.Context, request *jsonrpc2.Request) (any, error) {
		if request.Method() == protocol.MethodTextDocumentPublishDiagnostics {
			published <- struct{}{}
		}
		return nil, nil
	})
	_, err = server.Call(b.Context(), protocol.MethodInitialize, jsonrpc2.RawMessage(`{"capabilities":{}}`), nil)
	hosttest.Must(b, err)
	return server, published
}

func quote(b *testing.B, text string) []byte {
	quoted, err := protocol.Marshal(text)
	hosttest.Must(b, err)
	return quoted
}
