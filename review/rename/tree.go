package rename

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Tree is a project on disk.
type Tree struct {
	*link.Project
	work  *diffparse.WorkTree
	names []*syntax.Declaration // of the file that was last asked about
}

// NewTree reads nothing yet.
func NewTree(work *diffparse.WorkTree) *Tree {
	return &Tree{Project: link.ProjectOf(wholeTree{work}), work: work}
}

func (t *Tree) namesOf(f *syntax.File) []*syntax.Declaration {
	if len(t.names) == 0 || t.names[0].File != f {
		t.names = f.Names()
	}
	return t.names
}

// Lock waits until no other run is renaming in the tree. Take it before anything
// is read, since two renames that are each safe may not be so together.
func (t *Tree) Lock() (unlock func(), err error) {
	if repository := t.work.Repository; repository != nil {
		return lockedfile.MutexAt(filepath.Join(repository.GitDir, "misnomer-rename")).Lock()
	}
	name := fmt.Sprintf("misnomer-%d-%.8x.lock", os.Getuid(), sha256.Sum256([]byte(t.work.Root)))
	return lockedfile.MutexAt(filepath.Join(os.TempDir(), name)).Lock()
}

// wholeTree is a work tree that passes over nothing which could be code.
type wholeTree struct{ *diffparse.WorkTree }

// Read takes a file of any size, unless it is plainly data.
func (w wholeTree) Read(ctx context.Context, file string) ([]byte, error) {
	content, err := w.WorkTree.Read(ctx, file)
	if errors.Is(err, syntax.ErrTooLarge) && syntax.MayBeCode(file) {
		return os.ReadFile(w.Absolute(file))
	}
	return content, err
}

// List includes, outside a repository, the folders that only look hidden or vendored.
func (w wholeTree) List(ctx context.Context, folder string, recursive bool) ([]string, error) {
	if w.Repository != nil || !recursive {
		return w.WorkTree.List(ctx, folder, recursive)
	}
	var paths []string
	err := fs.WalkDir(os.DirFS(w.Root), folder, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", ".hg", ".svn", "node_modules", "site-packages"}, entry.Name()):
			return fs.SkipDir
		case entry.Type().IsRegular():
			paths = append(paths, file)
		}
		return ctx.Err()
	})
	slices.Sort(paths)
	return paths, err
}
