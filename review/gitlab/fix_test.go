package gitlab

import (
	"strings"
	"testing"
)

func TestSuggestionChangesEveryUse(t *testing.T) {
	source := "package a\n\nfunc f() int {\n\tbadSum := 1\n\tbadSum++\n\treturn badSum\n}\n\nvar _ = badLate\n\nfunc badLate() {}"
	h := newHarness(t, nil, files{"a.go": source + "\n"})
	h.run()
	for _, note := range h.wantNotes("a.go:4", "a.go:11") {
		h.Apply(note)
	}
	if got := h.Git("show", feature+":a.go"); got != strings.ReplaceAll(source, "bad", "good") {
		t.Errorf("got:\n%s", got)
	}
}

func TestUseOutsideTheHunkGetsNoSuggestion(t *testing.T) {
	source := "package a\n\nfunc f() int {\n\tbadSum := 1\n" + filler(9) + "\treturn badSum\n}\n"
	h := newHarness(t, files{"a.go": source}, files{"a.go": strings.Replace(source, ":= 1", ":= 2", 1)})
	h.run()
	wantText(t, h.wantNotes("a.go:4")[0].Body, "!suggestion")
}
