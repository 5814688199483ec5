package host

import (
	"bytes"
	"context"
	"math"

	"github.com/bluekeyes/go-gitdiff/gitdiff"

	"github.com/misnomer-dev/misnomer/diffparse/git"
)

// diff knows which lines of the head commit a request shows, as a host refuses
// a comment on any other. It reads a file when it is first asked about it.
type diff struct {
	repository *git.Repository
	span       Span
	edits      map[string]git.Edit
	hunks      map[string][]*gitdiff.TextFragment
}

// locate returns where a line lies, and the lines of its hunk. They are zero if
// the diff does not show it.
func (d *diff) locate(ctx context.Context, path string, line int) (Position, Lines, error) {
	edit, err := d.edit(ctx, path)
	if err != nil || edit.After.ID == "" {
		return Position{}, Lines{}, err
	}
	if edit.Before.ID == "" {
		return Position{Path: path, OldPath: path, Line: line}, Lines{1, math.MaxInt}, nil
	}
	hunks, err := d.hunksOf(ctx, edit)
	for _, hunk := range hunks {
		if shown := (Lines{int(hunk.NewPosition), int(hunk.NewPosition+hunk.NewLines) - 1}); shown.contains(Lines{line, line}) {
			return Position{path, edit.Before.Path, line, oldLine(hunk, line)}, shown, nil
		}
	}
	return Position{}, Lines{}, err
}

// oldLine returns the number that a line of a hunk had before, or 0 if it was added.
func oldLine(hunk *gitdiff.TextFragment, wanted int) int {
	before, after := int(hunk.OldPosition), int(hunk.NewPosition)
	for _, line := range hunk.Lines {
		if line.Op == gitdiff.OpContext && after == wanted {
			return before
		}
		if line.Old() {
			before++
		}
		if line.New() {
			after++
		}
	}
	return 0
}

func (d *diff) edit(ctx context.Context, path string) (git.Edit, error) {
	if d.edits == nil {
		edits, err := d.repository.Edits(ctx, d.span.Base, d.span.Head)
		if err != nil {
			return git.Edit{}, err
		}
		d.edits, d.hunks = map[string]git.Edit{}, map[string][]*gitdiff.TextFragment{}
		for _, edit := range edits {
			d.edits[edit.After.Path] = edit
		}
	}
	return d.edits[path], nil
}

func (d *diff) hunksOf(ctx context.Context, edit git.Edit) ([]*gitdiff.TextFragment, error) {
	hunks, known := d.hunks[edit.After.Path]
	if known {
		return hunks, nil
	}
	// The options override settings that would make the hunks differ from the host's.
	patch, err := d.repository.Run(ctx, "diff", "--no-ext-diff", "--no-textconv", "--no-color", "--unified=3",
		"--inter-hunk-context=0", "--diff-algorithm=myers", "--src-prefix=a/", "--dst-prefix=b/", edit.Before.ID, edit.After.ID)
	if err != nil {
		return nil, err
	}
	files, _, err := gitdiff.Parse(bytes.NewReader(patch))
	for _, file := range files {
		hunks = file.TextFragments
	}
	d.hunks[edit.After.Path] = hunks
	return hunks, err
}
