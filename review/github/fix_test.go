package github

import (
	"strings"
	"testing"
)

func TestOneClickFix(t *testing.T) {
	h := newHarness(t, files{"far.go": "package a\n\n" + filler(9) + "var _ = badFar\n"}, files{
		"a.go":   "package a\n\nfunc badAlone() {} // ```\nfunc badShared() {}\nfunc badTaken() {}\nfunc goodTaken() {}\n",
		"far.go": "package a\n\nfunc badFar() {}\n" + filler(9) + "var _ = badFar\nvar _ = badShared\n",
	})
	h.run()
	for _, comment := range h.Comments {
		if strings.Contains(comment.Body, "badAlone") {
			wantText(t, comment.Body, "\n````suggestion\nfunc goodAlone() {} // ```\n````\n")
		} else {
			wantText(t, comment.Body, "!suggestion", "`misnomer rename bad")
		}
	}
	h.wantComments("a.go:3", "far.go:3", "a.go:4", "a.go:5")
	h.Commit(feature, files{"c.go": "package a\n\nvar _ = badAlone\n"})
	h.run()
	wantText(t, h.Comments[0].Body, "!suggestion", "`misnomer rename badAlone goodAlone`")
}

func TestOneClickFixOfALocal(t *testing.T) {
	const source = "package a\n\nfunc f(goodTaken int) int {\n\tbadSum := 1\n\tbadTaken := 2\n\treturn badSum + badTaken + goodTaken\n}\n\nfunc g(badSum int) {}\n"
	h := newHarness(t, nil, files{"a.go": source, "b.go": "package a\n\nfunc h(badSum int) {}\n"})
	h.run()
	h.wantComments("a.go:6", "a.go:5")
	sum := h.Comments[0]
	wantText(t, sum.Body, "```suggestion\n\tgoodSum := 1\n\tbadTaken := 2\n\treturn goodSum + badTaken + goodTaken\n```")
	if wantText(t, h.Comments[1].Body, "!suggestion", "!misnomer rename"); sum.StartLine != 4 {
		t.Errorf("the suggestion starts at line %d", sum.StartLine)
	}
	h.runQuietly()

	// The comment cannot grow to the new use, and the old suggestion would leave it behind.
	h.Commit(feature, files{"a.go": strings.Replace(source, "goodTaken\n}", "goodTaken\n\tprint(badSum)\n}", 1)})
	h.run()
	wantText(t, sum.Body, "badSum", "!suggestion")
	h.runQuietly()
}
