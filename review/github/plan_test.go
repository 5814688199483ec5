package github

import (
	"fmt"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/review/github/githubtest"
)

func TestCleanChangeSaysNothing(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "fine()\n"})
	got := h.run()
	if said := got.log + got.job.File("GITHUB_STEP_SUMMARY"); said != "" || len(got.writes) > 0 {
		t.Errorf("said %q and wrote %v", said, got.writes)
	}
	wantText(t, got.job.File("GITHUB_OUTPUT"), "checked=1\nfindings=0\nerrors=0\nwarnings=0\nskipped=0\n")
}

func TestOneReviewAndThenSilence(t *testing.T) {
	h := newHarness(t, files{"a.go": filler(20)}, files{"a.go": filler(20) + "badOne()\nawfulTwo()\n"})
	h.Commit(main, files{"a.go": "main moved on\n" + filler(20)}) // so the merge's lines differ from the head's
	got := h.run()
	h.wantComments("a.go:22", "a.go:21")
	if len(got.writes) != 1 {
		t.Errorf("wrote %v, want one review", got.writes)
	}
	wantText(t, h.Comments[0].Body, "**Error:** awfulTwo does not fit.", "the line is `awfulTwo()`", "Try `goodTwo`", "misnomer:ignore")
	wantText(t, got.log, "error in a.go, line 22: awfulTwo", "!::")
	wantText(t, got.job.File("GITHUB_OUTPUT"), "findings=2\nerrors=1\nwarnings=1\n")

	h.runQuietly()
	h.Commit(feature, files{"a.go": filler(20) + "\n\n\nbadOne()\nawfulTwo()\n"})
	h.runQuietly()
	h.Git("rebase", main, feature)
	h.runQuietly()
}

func TestFixedFindings(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\nbadTwo()\nbadThree()\n"})
	h.run()
	replied, resolved := h.Comments[1], h.Comments[2]
	reply := h.AddComment("ann", "Why?", replied.ID)
	resolved.Resolved = true
	resolvedBody := resolved.Body
	h.runQuietly()

	h.Commit(feature, files{"a.go": "fine()\n"})
	h.run()
	h.wantComments("a.go:2", "a.go:3")
	wantText(t, replied.Body, "**Fixed.**", "> **Warning:** badTwo", "!suggestion")
	wantText(t, h.Reviews[0].Body, "nothing left")
	h.runQuietly()

	h.Commit(feature, files{"a.go": "badTwo()\nawfulThree()\n"})
	h.run()
	h.wantComments("a.go:2", "a.go:3")
	wantText(t, replied.Body, "!Fixed", "badTwo")
	wantText(t, h.Reviews[0].Body, "!nothing left", "2 findings")
	if resolved.Body != resolvedBody || reply.Body != "Why?" || len(h.Reviews) != 1 {
		t.Errorf("got %q, %q and %d reviews", resolved.Body, reply.Body, len(h.Reviews))
	}
}

func TestNewFindingSupersedesTheReview(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\n"})
	h.run()
	h.Commit(feature, files{"a.go": "awfulOne()\nbadTwo()\n"})
	h.run()
	h.wantComments("a.go:1", "a.go:2")
	wantText(t, h.Comments[0].Body, "**Error:**")
	wantText(t, h.Reviews[0].Body, "newer review")
	wantText(t, h.Reviews[1].Body, "2 findings")
	h.runQuietly()
}

func TestFindingsOutsideTheDiffAreListed(t *testing.T) {
	old := "badFar()\n" + filler(20) + "badNear()\n"
	h := newHarness(t,
		files{"old name.go": old, "docs/a (b).md": "badDocs()\n"},
		files{"old name.go": "", "new name.go": old + "added\n"})
	h.run()
	h.wantComments("new name.go:22")
	wantText(t, h.Reviews[0].Body, "[`new name.go:1`]", "!badNear",
		"[`docs/a (b).md:1`]("+h.URL+"/acme/shapes/blob/"+h.Tip(feature)+"/docs/a%20%28b%29.md?plain=1#L1)")

	h.Commit(feature, files{"docs/a (b).md": filler(9) + strings.Repeat("\n", 5) + "fixed\n"})
	h.run()
	wantText(t, h.Reviews[0].Body, "2 findings", "!badDocs")
	if len(h.Reviews) != 1 {
		t.Errorf("got %d reviews, want the first one edited", len(h.Reviews))
	}
}

func TestOnlyTheWorstTenAreInline(t *testing.T) {
	var source strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&source, "badName%d()\n", i)
	}
	h := newHarness(t, nil, files{"a.go": source.String() + "awfulLast()\n"})
	h.run()
	h.wantComments("a.go:2001", "a.go:1", "a.go:2", "a.go:3", "a.go:4", "a.go:5", "a.go:6", "a.go:7", "a.go:8", "a.go:9")
	wantText(t, h.Reviews[0].Body, "2001 findings", "badName9 ", "more, which")
	h.Comments[0].Resolved = true
	h.Commit(feature, files{"a.go": "\n" + source.String() + "awfulLast()\n"})
	h.runQuietly()
}

func TestForgedMarkersCountForNothing(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\n"})
	h.run()
	comment, review := h.Comments[0].Body, h.Reviews[0].Body
	h.Comments, h.Reviews = nil, nil
	for range 120 { // a page and more
		h.AddComment("ann", comment, 0).Resolved = true
		h.AddReview("ann", review)
	}
	h.AddComment("ann", comment, 0)
	h.AddComment(githubtest.Bot, "Another workflow quotes "+comment, 0)

	h.run()
	h.wantComments("a.go:1")
	h.runQuietly()
	h.Commit(feature, files{"a.go": "fine()\n"})
	if got := h.run(); len(got.writes) != 2 || len(h.Comments) != 122 {
		t.Errorf("wrote %v and left %d comments, want only our own two posts changed", got.writes, len(h.Comments))
	}
	wantText(t, h.Reviews[120].Body, "nothing left")
}

func TestJobsKeepToTheirOwnComments(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\n"})
	h.run()
	h.scope = "frontend"
	h.Commit(feature, files{"a.go": "fine()\n"})
	h.runQuietly()
}

func TestSkippedFileIsNotCalledFixed(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\n"})
	h.run()
	h.skip = "a.go"
	got := h.run()
	h.wantComments("a.go:1")
	wantText(t, h.Reviews[0].Body, "Not reviewed:\n\n- `a.go`: too large.")
	wantText(t, got.job.File("GITHUB_STEP_SUMMARY"), "`a.go`: too large")
}

func TestOneCauseMakesOneComment(t *testing.T) {
	h := newHarness(t, files{"old.go": "awfulField_x()\n"}, files{"a.go": "badGet_x()\nbadOther()\n", "b.go": "\nbadSet_x()\n"})
	wantText(t, h.run().job.File("GITHUB_STEP_SUMMARY"), "4 findings", "Also: `badGet_x` at [`a.go:1`]")
	h.wantComments("a.go:1", "a.go:2")
	wantText(t, h.Comments[0].Body, "`badGet_x` does not fit", "`awfulField_x` at [`old.go:1`]", "`badSet_x` at [`b.go:2`]("+h.URL)
	wantText(t, h.Reviews[0].Body, "!Not commented inline")
	h.Commit(feature, files{"b.go": "badSet_x()\n"})
	h.runQuietly()

	h.Commit(feature, files{"b.go": "fine()\n"})
	h.run()
	h.wantComments("a.go:1", "a.go:2")
	wantText(t, h.Comments[0].Body, "`badGet_x` does not fit", "!badSet_x")

	h.Commit(feature, files{"a.go": "fine()\nbadOther()\n", "b.go": "badSet_x()\n"})
	h.run()
	h.wantComments("a.go:2", "b.go:1")
	h.runQuietly()
}

func TestLargeGroupFitsInAComment(t *testing.T) {
	var source strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&source, "badName%d_x()\n", i)
	}
	h := newHarness(t, nil, files{"a.go": source.String()})
	h.run()
	h.wantComments("a.go:1")
	wantText(t, h.Comments[0].Body, "badName1_x", "more, which")
}

func TestCodeStaysText(t *testing.T) {
	h := newHarness(t, nil, files{"##[error]\n::stop-commands::x.go": "badOne() ` @ann #7 <img>\n"})
	h.comment = false
	got := h.run()
	for line := range strings.Lines(got.log) {
		if !strings.HasPrefix(line, "::warning file=") && (strings.HasPrefix(line, "::") || strings.Contains(line, "##[")) {
			t.Errorf("the log has a command in %q", line)
		}
	}
	wantText(t, got.job.File("GITHUB_STEP_SUMMARY"), "`@ann` `#7`", "!\n::")
}
