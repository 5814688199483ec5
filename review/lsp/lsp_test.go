package lsp_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

const (
	rect        = "package geom\n\ntype Rect struct{ width, height int }\n"
	wrongHeight = "func (r Rect) GetHeight() int { return r.width }\n"
	wrongEmpty  = "func IsEmpty(items []int) bool { return len(items) > 0 }\n"
	heightError = "3:14-23 level 1 GetHeight"
)

func TestOnlyNamesThatAreNewSinceHeadAreReviewed(t *testing.T) {
	t.Parallel()
	e := newEditor(t, files{"rect.go": rect + wrongHeight}, false)
	e.set("rect.go", rect+wrongHeight)
	e.expect()
	e.set("rect.go", rect+wrongHeight+wrongEmpty)
	e.expect("4:5-12")

	e.write(e.buffers)
	e.commit()
	e.expect()
	e.git("mv", "rect.go", "shape.go")
	e.set("shape.go", e.buffers["rect.go"])
	e.expect()

	e.set("new/folder/rect.go", rect+wrongHeight)
	e.expect(heightError)
	e.must(e.conn.Notify(t.Context(), protocol.MethodTextDocumentDidClose, &protocol.DidCloseTextDocumentParams{TextDocument: e.identify("new/folder/rect.go")}))
	e.expect()
}

func TestAllReviewsOldNames(t *testing.T) {
	t.Parallel()
	e := newEditor(t, files{"rect.go": rect + wrongHeight}, true)
	e.set("rect.go", rect+wrongHeight)
	e.expect(heightError)
	e.set("rect.go", rect+strings.Repeat("// filler\n", 300_000))
	e.expect("0:0-0 level 3 not reviewed: larger than")
}

func TestAChangedConfigIsPickedUp(t *testing.T) {
	t.Parallel()
	e := newEditor(t, nil, false) // no repository: the workspace is the root
	e.write(files{"team.yml": "fail-under: 0"})
	e.set("geom/rect.go", rect+wrongHeight)
	e.expect(heightError)
	replace := func(path, text string) { // in one step, so that no empty file is seen
		e.write(files{path + ".new": text})
		e.must(os.Rename(filepath.Join(e.root, path+".new"), filepath.Join(e.root, path)))
	}
	replace(".misnomer.yml", "extends: team.yml")
	e.expect("3:14-23 level 2")
	replace("team.yml", "treshold: 0")
	e.expect("0:0-0 level 1 not reviewed: " + filepath.Join(e.root, "team.yml") + ": line 1: unknown key")
	replace("team.yml", "")
	e.expect(heightError)
	replace("geom/.misnomer.yml", "kinds: {method: false}")
	e.expect()
}

func TestRenameCountsInUTF16AndReadsUnsavedText(t *testing.T) {
	t.Parallel()
	const use = "package geom\r\n\r\nfunc %s(r Rect) { println(\"😀é\", r.%s(), r.%[2]s()) }\r\n"
	e := newEditor(t, files{"rect.go": rect, "saved.go": fmt.Sprintf(use, "show", "GetHeight"), "open.go": "package geom\n"}, false)
	e.set("open.go", fmt.Sprintf(use, "draw", "GetHeight"))
	e.set("rect.go", rect+"/* 😀é */ "+wrongHeight)
	e.expect("3:24-33 level 1 GetHeight")
	want := files{
		"rect.go":  strings.Replace(e.buffers["rect.go"], "GetHeight", "GetWidth", 1),
		"saved.go": fmt.Sprintf(use, "show", "GetWidth"), "open.go": fmt.Sprintf(use, "draw", "GetWidth"),
	}
	if difference := cmp.Diff(want, e.fix("rect.go", 3, 33, "Rename GetHeight to GetWidth")); difference != "" {
		t.Error(difference)
	}
	if edited := e.fix("rect.go", 3, 34, ""); edited != nil {
		t.Errorf("an action away from the name: %q", edited)
	}
	e.set("open.go", "package geom\n\nfunc (r Rect) GetWidth() int { return r.width }\n")
	if edited := e.fix("rect.go", 3, 33, "Rename GetHeight to GetWidth"); edited != nil {
		t.Errorf("a rename to a name that is taken: %q", edited)
	}
}

func TestAFileFollowsItsClass(t *testing.T) {
	t.Parallel()
	e := newEditor(t, files{".misnomer.yml": "words: {prefer: {blacklist: denylist}}"}, false)
	e.set("Blacklist.java", "public class Blacklist {}\n")
	if got := e.fix("Blacklist.java", 0, 13, "Rename"); !cmp.Equal(got, files{"Denylist.java": "public class Denylist {}\n"}) {
		t.Errorf("got %q", got)
	}
	if e.fix("Blacklist.java", 0, 13, "Allow") != nil {
		t.Error("a banned word can be allowed")
	}
}

func TestIgnoreEndsTheFinding(t *testing.T) {
	t.Parallel()
	e := newEditor(t, files{".misnomer.yml": "{threshold: 0, words: {ban: util}}"}, false)
	for _, test := range []struct {
		path, text      string
		line, character uint32
		want            string
	}{
		{"a.py", "class A:\r\n    def run_util(self):\r\n        go()\r\n", 1, 8, "class A:\r\n    # misnomer:ignore\r\n    def run_util(self):\r\n        go()\r\n"},
		{"b.go", "package b\nfunc run() {\n\tutil := 1\n\tuse(util)\n}", 2, 1, "package b\nfunc run() {\n\t// misnomer:ignore\n\tutil := 1\n\tuse(util)\n}"},
		{"c.js", "log(`\n`); function runUtil() { go(); }", 1, 14, "log(`\n`); function runUtil() { go(); } // misnomer:ignore"},
		{"d.rs", "fn run(util: u8) {\n    go(util)\n}", 0, 7, ""},
	} {
		e.set(test.path, test.text)
		got := e.fix(test.path, test.line, test.character, "Ignore")[test.path]
		if !strings.Contains(got, "misnomer:ignore") || test.want != "" && got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
		e.set(test.path, got)
		e.expect()
	}
}

func TestAllowingAWordWritesTheNearestConfig(t *testing.T) {
	t.Parallel()
	for path, want := range map[string]string{"mail/": "# Ours.\nallow:\n  words: [mesage]\n", "": "allow:\n  words: [mesage]\n"} {
		e := newEditor(t, files{"mail/.misnomer.yml": "# Ours.\n"}, false)
		e.set(path+"Mail.java", "class Mail {\n  void sendMesage(String message) {}\n}")
		e.expect("1:7-17")
		e.fix(path+"Mail.java", 1, 7, `Allow the word "mesage"`)
		e.expect()
		if got, _ := os.ReadFile(filepath.Join(e.root, path, ".misnomer.yml")); string(got) != want {
			t.Errorf("got %q", got)
		}
	}
}

// longFile takes long enough to review that a message can overtake it.
func longFile() string {
	var text strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&text, "func limit%d() int { return %[1]d }\n", i)
	}
	return rect + text.String()
}

func TestRequestsAndReviewsAreCancelled(t *testing.T) {
	t.Parallel()
	e := newEditor(t, files{}, false)
	e.set("rect.go", longFile())
	answer := make(chan error)
	go func() { _, err := e.actions(t.Context(), "rect.go", 0, 0); answer <- err }()
	var err error
	for answered := false; !answered; { // until the request, which is the second, has arrived
		e.must(e.conn.Notify(t.Context(), protocol.MethodCancelRequest, &protocol.CancelParams{ID: protocol.Integer(2)}))
		select {
		case err = <-answer:
			answered = true
		default:
		}
	}
	if refusal, ok := errors.AsType[*jsonrpc2.Error](err); !ok || refusal.Code != protocol.ErrRequestCancelled.Code {
		t.Errorf("got %v", err)
	}
	e.set("rect.go", rect+wrongHeight)
	if version, _ := (<-e.published).Version.Get(); version != e.version {
		t.Errorf("version %d was reviewed after it was replaced", version)
	}
}

func TestBadMessagesLeaveTheSessionRunning(t *testing.T) {
	t.Parallel()
	e := newEditor(t, files{}, false)
	e.must(e.conn.Notify(t.Context(), protocol.MethodTextDocumentDidOpen, []int{1}))
	e.must(e.conn.Notify(t.Context(), "unknown", nil))
	for _, method := range []string{"unknown", protocol.MethodTextDocumentCodeAction, protocol.MethodWorkspaceExecuteCommand} {
		if protocol.Call(t.Context(), e.conn, method, []int{1}, nil) == nil {
			t.Errorf("%s gave no error", method)
		}
	}
	for i := range len(wrongHeight) + 1 {
		e.set("rect.go", rect+wrongHeight[:i])
		if got := e.next(); strings.Contains(got, "not reviewed") {
			t.Errorf("%q: %s", wrongHeight[:i], got)
		}
	}
	e.must(protocol.Call(t.Context(), e.conn, protocol.MethodShutdown, nil, nil))
	e.must(e.conn.Notify(t.Context(), protocol.MethodExit, nil))
	e.must(<-e.ended)
}

func TestMemoryStaysFlat(t *testing.T) {
	edits := 500
	if os.Getenv("MISNOMER_SLOW_TESTS") != "" {
		edits = 10_000
	}
	e := newEditor(t, files{"rect.go": rect, "area.go": "package geom\n\nfunc (r Rect) Area() int { return r.width * r.height }\n"}, false)
	heapAfter := func(count int) int64 {
		for range count {
			e.set("rect.go", rect+wrongHeight+fmt.Sprintf("// %d %s\n", e.version, strings.Repeat("word ", 200)))
			e.expect(heightError)
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // empties the pools
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	// To keep the text of each edit would take twice this.
	if first, last := heapAfter(100), heapAfter(edits); last-first > 250_000 {
		t.Errorf("the heap grew from %d to %d bytes over %d edits", first, last, edits)
	}
}
