package hosttest

import (
	"fmt"
	"strings"
)

// DiffLine is a line of the new side of a diff.
type DiffLine struct {
	OldPath string
	OldLine int // 0 if it was added
	Hunk    int // from 1
}

// DiffLines returns the lines of a file that a request for a commit shows, by number.
func (p *Project) DiffLines(commit, path string) map[int]DiffLine {
	patch, _ := p.TryGit("-c", "core.quotePath=false", "diff", "-M", Main+"..."+commit)
	header, patch, _ := strings.Cut(strings.ReplaceAll(patch, "\t\n", "\n"), "\n+++ b/"+path+"\n")
	patch, _, _ = strings.Cut(patch, "\ndiff --git ")
	oldPath, existed := strings.CutPrefix(header[strings.LastIndex(header, "\n")+1:], "--- a/")
	if !existed {
		oldPath = path
	}
	lines := map[int]DiffLine{}
	var hunk, before, after int
	for text := range strings.Lines(patch) {
		switch text[0] {
		case '@':
			hunk++
			ranges := strings.Fields(text)
			_, _ = fmt.Sscanf(ranges[1], "-%d", &before)
			_, _ = fmt.Sscanf(ranges[2], "+%d", &after)
		case '-':
			before++
		case '+':
			lines[after] = DiffLine{oldPath, 0, hunk}
			after++
		case ' ':
			lines[after] = DiffLine{oldPath, before, hunk}
			before, after = before+1, after+1
		}
	}
	return lines
}

// Replace commits a suggestion: new text for some lines of a file on Feature.
func (p *Project) Replace(path string, first, last int, text string) {
	p.t.Helper()
	lines := strings.Split(p.Git("show", Feature+":"+path), "\n")
	edited := append(append(lines[:first-1:first-1], text), lines[last:]...)
	p.Commit(Feature, map[string]string{path: strings.Join(edited, "\n") + "\n"})
}
