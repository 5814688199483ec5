package diffparse

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bluekeyes/go-gitdiff/gitdiff"

	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Patch is the change in a unified diff, or a series of them, that is already
// applied to a snapshot. Its paths start at the root or at the folder here.
func Patch(ctx context.Context, applied Snapshot, here string, diff []byte) (*Change, error) {
	files, err := parseDiff(diff)
	if err != nil {
		return nil, err
	}
	u := &undoer{applied: applied, here: here, latest: map[string]*undone{}}
	for _, file := range slices.Backward(files) {
		if err := u.undo(ctx, file); err != nil {
			return nil, err
		}
	}
	earlier := map[string][]byte{}
	edits := u.unread
	for _, file := range u.files {
		edits = append(edits, git.Edit{Before: git.Version{Path: file.before}, After: git.Version{Path: file.after}})
		earlier[file.before] = append([]byte{}, strings.Join(file.lines, "\n")...)
	}
	return newDifference(applied, parent{snapshot: Overlay(nil, earlier), edits: edits}), nil
}

// undoer rebuilds the files as they were before a diff.
type undoer struct {
	applied Snapshot
	here    string
	files   []*undone
	unread  []git.Edit         // of files that are not in a supported language
	latest  map[string]*undone // by the name in the diff, for the earlier patches of a series
}

// undone is a file part of the way back. A path is "" where it does not exist.
type undone struct {
	before, after string
	lines         []string
	unreadable    bool
}

func (u *undoer) undo(ctx context.Context, patch *gitdiff.File) error {
	_, wasSource := syntax.LanguageOf(patch.OldName)
	if _, isSource := syntax.LanguageOf(patch.NewName); !isSource && (!wasSource || !patch.IsDelete) {
		if !syntax.MayBeSource(patch.NewName) && !syntax.IsUnread(patch.NewName) || patch.IsDelete {
			return nil
		}
		// Only a script must be in step with the diff.
		file, err := u.locate(ctx, patch)
		if err != nil {
			return ctx.Err()
		} else if !syntax.IsSource(file.after, strings.Join(file.lines, "\n")) {
			u.unread = append(u.unread, git.Edit{After: git.Version{Path: file.after}})
			return nil
		}
	}
	file := u.latest[patch.NewName]
	delete(u.latest, patch.NewName)
	if file == nil || patch.IsDelete {
		var err error
		if file, err = u.locate(ctx, patch); err != nil {
			return err
		}
		u.files = append(u.files, file)
	}
	if !file.unreadable {
		var ok bool
		if file.lines, ok = undoFragments(file.lines, patch.TextFragments); !ok {
			return fmt.Errorf("%s does not hold the diff's new lines: apply the diff first", file.after)
		}
	}
	switch {
	case patch.IsNew, patch.IsCopy:
		file.before = ""
		return nil
	case patch.IsRename, patch.IsDelete:
		file.before = path.Clean(patch.OldName)
	}
	u.latest[patch.OldName] = file
	return nil
}

// locate finds a patched file. Outside git, a diff's paths may start with
// folders of their own, as `patch -p` knows.
func (u *undoer) locate(ctx context.Context, patch *gitdiff.File) (*undone, error) {
	if patch.IsDelete {
		return &undone{}, nil
	}
	var found *undone
	for name := patch.NewName; name != ""; _, name, _ = strings.Cut(name, "/") {
		for _, candidate := range []string{path.Clean(name), path.Join(u.here, name)} {
			if !fs.ValidPath(candidate) {
				continue
			}
			text, err := ReadText(ctx, u.applied, candidate)
			if isNotExist(err) {
				continue
			}
			// An unreadable file gives its reason when it is reviewed.
			file := &undone{before: candidate, after: candidate, lines: strings.Split(text, "\n"), unreadable: err != nil}
			if _, ok := undoFragments(file.lines, patch.TextFragments); ok || file.unreadable {
				return file, nil
			}
			found = cmp.Or(found, file)
		}
	}
	switch {
	case found != nil:
		return found, nil
	case patch.NewMode&fileTypeBits > regularFile || patch.OldMode&fileTypeBits > regularFile:
		return &undone{unreadable: true}, nil // a symbolic link or a submodule
	}
	return nil, fmt.Errorf("the diff changes %s, which is not in the work tree: apply the diff first", patch.NewName)
}

// Parts of a git file mode.
const (
	fileTypeBits = 0o170000
	regularFile  = 0o100000
)

// undoFragments puts each fragment's old lines in the place of its new ones.
func undoFragments(lines []string, fragments []*gitdiff.TextFragment) (earlier []string, ok bool) {
	done, drift := 0, 0
	for _, fragment := range fragments {
		var oldLines, newLines []string
		for _, line := range fragment.Lines {
			text := strings.TrimSuffix(line.Line, "\n")
			if line.Old() {
				oldLines = append(oldLines, text)
			}
			if line.New() {
				newLines = append(newLines, text)
			}
		}
		stated := int(fragment.NewPosition) - min(1, len(newLines))
		start, found := findLines(lines[done:], newLines, stated+drift-done)
		if !found {
			return nil, false
		}
		earlier = append(append(earlier, lines[done:done+start]...), oldLines...)
		drift = done + start - stated
		done += start + len(newLines)
	}
	return append(earlier, lines[done:]...), true
}

// findLines looks for a run of lines, nearest to its expected place first, since
// a patch may have applied with an offset.
func findLines(lines, run []string, expected int) (start int, found bool) {
	last := len(lines) - len(run)
	expected = max(0, min(expected, last))
	sameLine := func(a, b string) bool { return strings.Trim(a, " \t\r\ufeff") == strings.Trim(b, " \t\r\ufeff") }
	for distance := 0; distance <= last; distance++ {
		for _, start := range [2]int{expected - distance, expected + distance} {
			if start >= 0 && start <= last && slices.EqualFunc(lines[start:start+len(run)], run, sameLine) {
				return start, true
			}
		}
	}
	return 0, false
}
