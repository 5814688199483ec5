package diffparse

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse/git"
)

// Staged is the change that `git commit` would record. During a merge it holds
// only what none of the parents has.
func Staged(ctx context.Context, repository *git.Repository) (*Change, error) {
	// The process that reads objects starts meanwhile. A later read meets any error.
	var reader sync.WaitGroup
	reader.Go(func() { _, _ = repository.Tree(ctx, "HEAD^{tree}") })
	head, edits, err := repository.StagedEditsSinceHead(ctx)
	reader.Wait()
	if err != nil {
		return nil, err
	}
	staged := &index{base: newCommit(repository, head), staged: blobs{repository: repository}, changed: map[string]string{}}
	for _, e := range edits {
		staged.changed[e.Before.Path] = ""
	}
	for _, e := range edits {
		staged.changed[e.After.Path] = e.After.ID
	}
	delete(staged.changed, "")
	staged.changedIn = byFolder(slices.Collect(maps.Keys(staged.changed)))
	parents := []parent{{snapshot: staged.base, edits: edits}}

	mergeHeads, err := repository.MergeHeads(ctx)
	if err != nil {
		return nil, err
	}
	for _, id := range mergeHeads {
		edits, err := repository.StagedEdits(ctx, id)
		if err != nil {
			return nil, err
		}
		parents = append(parents, parent{snapshot: newCommit(repository, id), edits: edits})
	}
	return newDifference(staged, parents...), nil
}

// Range is what head has changed since it left base, as in a pull request.
func Range(ctx context.Context, repository *git.Repository, base, head string) (*Change, error) {
	head, err := repository.Resolve(ctx, head)
	if err != nil {
		return nil, err
	}
	base, err = repository.MergeBase(ctx, base, head)
	if err != nil {
		return nil, err
	}
	return Between(ctx, repository, base, head)
}

// Pushed is what a push of head adds to the commits that any remote has. So a
// branch is not answerable for what it was rebased on, or has merged. The
// revision that the push replaces may be "".
func Pushed(ctx context.Context, repository *git.Repository, replaced, head string) (*Change, error) {
	head, err := repository.Resolve(ctx, head)
	if err != nil {
		return nil, err
	}
	var published []string
	if replaced != "" {
		if replaced, err = repository.Resolve(ctx, replaced); err != nil {
			return nil, err
		}
		published = append(published, replaced)
	}
	bases, err := repository.PublishedBases(ctx, head, published...)
	if err != nil {
		return nil, err
	}
	if len(bases) == 0 {
		empty, err := repository.EmptyTree(ctx)
		if err != nil {
			return nil, err
		}
		bases = append(bases, empty)
	}
	return since(ctx, repository, bases, head)
}

// Between is the difference between two commits or trees, given by id. It needs
// no history that joins them.
func Between(ctx context.Context, repository *git.Repository, base, head string) (*Change, error) {
	return since(ctx, repository, []string{base}, head)
}

// since is what head has that none of the bases has.
func since(ctx context.Context, repository *git.Repository, bases []string, head string) (*Change, error) {
	after := newCommit(repository, head)
	parents := make([]parent, len(bases))
	for i, base := range bases {
		edits, err := repository.Edits(ctx, base, head)
		if err != nil {
			return nil, err
		}
		parents[i] = parent{snapshot: newCommit(repository, base), edits: edits}
		repository.Prefetch(ctx, []string{base, head}, func() []string { return after.blobsAround(ctx, edits) })
	}
	return newDifference(after, parents...), nil
}

// index is the staged state. It is read as HEAD and what differs from it, so a
// large index is loaded only once, to find that difference.
type index struct {
	base      *commit
	staged    blobs
	changed   map[string]string   // blob ids by path; "" for a file that is gone
	changedIn map[string][]string // those paths by folder
}

func (x *index) Read(ctx context.Context, path string) ([]byte, error) {
	switch id, changed := x.changed[path]; {
	case !changed:
		return x.base.Read(ctx, path)
	case id == "":
		return nil, notExist(path)
	default:
		return x.staged.read(ctx, git.Version{Path: path, ID: id})
	}
}

func (x *index) List(ctx context.Context, folder string, recursive bool) ([]string, error) {
	paths, err := x.base.List(ctx, folder, recursive)
	changed := x.changedIn[folder]
	if recursive {
		changed = slices.Collect(maps.Keys(x.changed))
	}
	return amend(paths, changed, func(path string) bool { return x.changed[path] != "" && isWithin(path, folder) }), err
}

func (x *index) isOnDisk(path string) bool {
	_, changed := x.changed[path]
	return !changed && x.base.isOnDisk(path) || x.staged.isOnDisk(path)
}
