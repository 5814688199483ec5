package diffparse

import (
	"context"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/misnomer-dev/misnomer/diffparse/git"
)

// Commit returns the snapshot of a revision. It is valid until the repository
// is closed. An unknown revision gives git.ErrUnknownRevision.
func Commit(ctx context.Context, repository *git.Repository, revision string) (Snapshot, error) {
	id, err := repository.Resolve(ctx, revision)
	if err != nil {
		return nil, err
	}
	return newCommit(repository, id), nil
}

// commit reads only the trees on the way to what is asked for.
type commit struct {
	blobs
	revision string // of a commit or a tree
	folders  memo[[]git.Entry]
	ids      atomic.Pointer[map[string]string] // by path, once all files have been listed
}

func newCommit(repository *git.Repository, revision string) *commit {
	return &commit{blobs: blobs{repository: repository}, revision: revision}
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
	if ids := c.ids.Load(); ids != nil && (*ids)[file] != "" {
		return c.read(ctx, git.Version{Path: file, ID: (*ids)[file]})
	}
	entry, found, err := c.find(ctx, file)
	if err != nil {
		return nil, err
	}
	if !found || entry.Folder {
		return nil, notExist(file)
	}
	return c.read(ctx, git.Version{Path: file, ID: entry.ID()})
}

func (c *commit) List(ctx context.Context, folder string, recursive bool) ([]string, error) {
	if recursive {
		return c.listBelow(ctx, folder)
	}
	entries, err := c.entries(ctx, folder)
	var paths []string
	for _, entry := range entries {
		// git refuses to check out a name that would lead outside the folder.
		if !entry.Folder && entry.Name != "." && entry.Name != ".." && !strings.Contains(entry.Name, "/") {
			paths = append(paths, strings.TrimPrefix(folder+"/", "./")+entry.Name)
		}
	}
	return paths, err
}

func (c *commit) listBelow(ctx context.Context, folder string) ([]string, error) {
	var fetch sync.WaitGroup
	defer fetch.Wait()
	if folder == "." { // whoever lists all files is about to read them
		fetch.Go(func() { c.repository.PrefetchAll(ctx, c.revision) })
	}
	files, err := c.repository.Versions(ctx, c.revision)
	ids := make(map[string]string, len(files))
	var paths []string
	for _, file := range files {
		if ids[file.Path] = file.ID; file.Path != folder && isWithin(file.Path, folder) {
			paths = append(paths, file.Path)
		}
	}
	c.ids.Store(&ids)
	slices.Sort(paths)
	return paths, err
}
