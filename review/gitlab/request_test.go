package gitlab

import (
	"fmt"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/review/gitlab/gitlabtest"
)

func TestCleanChangeSaysNothing(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "fine()\n"})
	job := h.Pipeline()
	for _, token := range []string{gitlabtest.Token, ""} {
		job.Env["GITLAB_TOKEN"] = token
		if log := h.runJob(job); log != "" || len(h.Writes) > 0 {
			t.Errorf("said %q and wrote %v", log, h.Writes)
		}
	}
}

func TestThreadsAndThenSilence(t *testing.T) {
	h := newHarness(t, files{"a.go": filler(20)}, files{"a.go": filler(20) + "badOne()\nawfulTwo()\n"})
	h.Commit(main, files{"a.go": "main moved on\n" + filler(20)}) // so the merge's lines differ from the head's
	wantText(t, h.runJob(h.MergedResultsPipeline()), "a.go:22:1: error: awfulTwo", "!not updated")
	notes := h.wantNotes("a.go:22", "a.go:21")
	wantText(t, notes[0].Body, "**Error:** awfulTwo does not fit.", "the line is `awfulTwo()`", "Try `goodTwo`", "misnomer:ignore")

	h.runQuietly()
	h.Commit(feature, files{"a.go": filler(20) + "\n\n\nbadOne()\nawfulTwo()\n"})
	h.runQuietly()
	h.Git("rebase", main, feature)
	h.runQuietly()
}

func TestPositions(t *testing.T) {
	old := "badFar()\n" + filler(20) + "gone\nbadAbove()\nchanged\nbadBelow()\n"
	h := newHarness(t,
		files{"old name.go": old, "docs/a (b).md": "badDocs()\n"},
		files{"old name.go": "", "new name.go": strings.NewReplacer("gone\n", "", "changed\n", "badAdded()\n\n\n").Replace(old)})
	h.run()
	notes := h.wantNotes("new name.go:22", "new name.go:23", "new name.go:26", "summary")
	wantText(t, notes[3].Body, "5 findings on this merge request", "[`new name.go:1`]", "!badAbove",
		"[`docs/a (b).md:1`]("+h.URL+"/acme/shapes/-/blob/"+h.Tip(feature)+"/docs/a%20%28b%29.md?plain=1#L1)")
	h.runQuietly()

	h.Commit(feature, files{"docs/a (b).md": "", "new name.go": ""})
	h.run()
	wantText(t, h.wantNotes("summary")[0].Body, "nothing left to report on this merge request")
	h.runQuietly()
}

func TestFixedFindings(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\nbadTwo()\nbadThree()\n"})
	h.run()
	notes := h.wantNotes("a.go:1", "a.go:2", "a.go:3")
	h.Reply(h.Discussions[0], ann, "changed this line in version 2 of the diff").System = true
	h.Reply(h.Discussions[1], ann, "Why?")
	notes[2].Resolved = true
	resolvedBody := notes[2].Body
	h.runQuietly()

	h.Commit(feature, files{"a.go": "fine()\n"})
	h.run()
	h.wantNotes("a.go:2", "a.go:3")
	wantText(t, notes[1].Body, "**Fixed.**", "> **Warning:** badTwo")
	h.runQuietly()

	h.Commit(feature, files{"a.go": "badTwo()\nawfulThree()\n"})
	h.run()
	h.wantNotes("a.go:2", "a.go:3")
	if wantText(t, notes[1].Body, "!Fixed", "badTwo"); notes[2].Body != resolvedBody {
		t.Errorf("the resolved thread became %q", notes[2].Body)
	}
}

func TestTenThreadsAtMost(t *testing.T) {
	var source strings.Builder
	var places []string
	for i := range 12 {
		fmt.Fprintf(&source, "badName%d()\n", i)
		places = append(places, fmt.Sprint("a.go:", i+1))
	}
	h := newHarness(t, nil, files{"a.go": source.String()})
	h.run()
	h.wantNotes(append(places[:10:10], "summary")...)

	h.Commit(feature, files{"b.go": "awfulLate()\n"})
	h.run()
	notes := h.wantNotes(append(places[:10:10], "summary", "summary")...)
	wantText(t, notes[10].Body, "newer review")
	wantText(t, notes[11].Body, "13 findings", "awfulLate", "badName11")
	h.runQuietly()

	h.Commit(feature, files{"a.go": strings.Replace(source.String(), "badName0", "fine", 1)})
	h.run()
	h.wantNotes(append(places[1:10:10], "summary", "summary", "b.go:1")...)
	wantText(t, notes[11].Body, "12 findings", "!awfulLate")
	h.runQuietly()
}

func TestOnlyOurOwnNotesCount(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\n"})
	h.run()
	ours := h.Discussions[0].Notes[0]
	h.Discussions = nil
	for range 120 { // a page and more
		h.Start(ann, ours.Body, ours.Position)
	}
	h.run()
	h.wantNotes("a.go:1")
	h.runQuietly()

	h.Commit(feature, files{"a.go": "fine()\n"})
	h.scope = "frontend"
	h.runQuietly()
	h.scope = "all"
	if h.run(); len(h.Writes) != 1 || len(h.Discussions) != 120 {
		t.Errorf("wrote %v and left %d discussions, want only ours deleted", h.Writes, len(h.Discussions))
	}
}

func TestSkippedFileIsNotCalledFixed(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\n"})
	h.run()
	h.skip = "a.go"
	wantText(t, h.run(), "skipped a.go")
	h.wantNotes("a.go:1")

	h.Commit(feature, files{"b.go": "badTwo()\n"})
	h.run()
	wantText(t, h.wantNotes("a.go:1", "b.go:1", "summary")[2].Body, "Not reviewed:\n\n- `a.go`: too large.")
	h.runQuietly()
}

func TestCodeStaysText(t *testing.T) {
	const source = "package a\n\nfunc badOne() string { // ` @all !7 %5 ~bug\n\treturn `\n/merge\n` + badOne ()\n}\n"
	h := newHarness(t, files{"x\n/close\n.md": "badTwo()\n"}, files{"a.go": source})
	wantText(t, h.run(), "!\n/close")
	wantText(t, h.wantNotes("a.go:3", "summary")[0].Body, "`@all` `!7` `%5`", "!suggestion")
}
