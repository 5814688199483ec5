package diffparse

import (
	"context"
	"errors"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// None is the change that leaves a snapshot as it is.
func None(snapshot Snapshot) *Change { return newDifference(snapshot, parent{snapshot: snapshot}) }

// Uncommitted is the work tree set against its latest commit, for use with
// [Change.Adds]. Outside a repository it is the whole tree. The caller closes
// the repository.
func (w *WorkTree) Uncommitted(ctx context.Context) (*Change, error) {
	if w.Repository == nil {
		return All(w), nil
	}
	staged, err := Staged(ctx, w.Repository)
	if err != nil {
		return nil, err
	}
	return newDifference(w, *staged.base), nil
}

// earlierPath follows a file that the change renames.
func (p *parent) earlierPath(path string) string {
	if i := slices.IndexFunc(p.edits, func(e git.Edit) bool { return e.After.Path == path }); i >= 0 && p.edits[i].Before.Path != "" {
		return p.edits[i].Before.Path
	}
	return path
}

// Adds reports whether the earlier version of a declaration's file lacks it.
// The declaration may come from any parse of any file in the snapshot.
func (c *Change) Adds(ctx context.Context, d *syntax.Declaration) (bool, error) {
	if c.base == nil {
		return true, nil
	}
	known, err := c.earlierNames.get(d.File.Path, func() (map[identity]bool, error) {
		path := c.base.earlierPath(d.File.Path)
		content, err := c.base.snapshot.Read(ctx, path)
		if isNotExist(err) || errors.Is(err, syntax.ErrTooLarge) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
		earlier := d.File
		if string(content) != earlier.Source {
			if earlier, _ = syntax.Parse(path, content); earlier == nil {
				return nil, nil // what cannot be read declares nothing
			}
		}
		known := map[identity]bool{}
		for _, old := range earlier.Names() {
			known[identityOf(old)] = true
		}
		return known, nil
	})
	return !known[identityOf(d)], err
}
