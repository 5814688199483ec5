package diffparse

import (
	"context"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse/git"
)

// Commit returns the snapshot of a revision. It is valid until the repository
// is closed. An unknown revision gives git.ErrUnknownRevision.
func Commit(ctx context.Context, repository *git.Repository, revision string) (Snapshot, error) {
	id, err := repository.Resolve(ctx, revision)
	if err != nil {
		return nil, err
	}
	return &commit{repository: repository, revision: id}, nil
}

// commit reads only the trees on the way to what is asked for.
type commit struct {
	repository *git.Repository
	revision   string // of a commit or a tree
	folders    memo[[]git.Entry]
	prefetched sync.Once
}

// entries returns a folder's entries sorted by name, or none if it is absent.
func (c *commit) entries(ctx context.Context, folder string) ([]git.Entry, error) {
	return c.folders.get(folder, func() ([]git.Entry, error) {
		tree := c.revision + "^{tree}"
		if folder != "." {
			entry, found, err := c.find(ctx, folder)
			if !found || !entry.Folder {
				return nil, err
			}
			tree = entry.ID()
		}
		entries, err := c.repository.Tree(ctx, tree)
		slices.SortFunc(entries, func(a, b git.Entry) int { return strings.Compare(a.Name, b.Name) })
		return entries, err
	})
}

func (c *commit) find(ctx context.Context, file string) (entry git.Entry, found bool, err error) {
	if path.IsAbs(file) {
		return entry, false, nil
	}
	entries, err := c.entries(ctx, path.Dir(file))
	i, found := slices.BinarySearchFunc(entries, path.Base(file), func(e git.Entry, name string) int {
		return strings.Compare(e.Name, name)
	})
	if found {
		entry = entries[i]
	}
	return entry, found, err
}

func (c *commit) Read(ctx context.Context, file string) ([]byte, error) {
	entry, found, err := c.find(ctx, file)
	if err != nil {
		return nil, err
	}
	if !found || entry.Folder {
		return nil, notExist(file)
	}
	return readBlob(ctx, c.repository, git.Version{Path: file, ID: entry.ID()})
}

func (c *commit) Search(ctx context.Context, words []string) ([]string, error) {
	c.prefetchForSearch(ctx, words)
	if !suitsGrep(words) {
		return scan(ctx, c, words)
	}
	return c.repository.SearchCommit(ctx, c.revision, words)
}

func (c *commit) List(ctx context.Context, folder string, recursive bool) ([]string, error) {
	paths, err := c.appendFiles(ctx, nil, folder, recursive)
	slices.Sort(paths)
	return paths, err
}

func (c *commit) appendFiles(ctx context.Context, paths []string, folder string, recursive bool) ([]string, error) {
	entries, err := c.entries(ctx, folder)
	prefix := strings.TrimPrefix(folder+"/", "./")
	for i := 0; i < len(entries) && err == nil; i++ {
		switch entry := entries[i]; {
		case entry.Name == "." || entry.Name == ".." || strings.Contains(entry.Name, "/"):
			// git refuses to check these out, and they would lead outside the folder.
		case !entry.Folder:
			paths = append(paths, prefix+entry.Name)
		case recursive:
			paths, err = c.appendFiles(ctx, paths, prefix+entry.Name, true)
		}
	}
	return paths, err
}
