package diffparse

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// WorkTree is the snapshot of the files on disk. In a repository it leaves out
// what git ignores; elsewhere, hidden and vendored folders.
type WorkTree struct {
	Root       string          // absolute
	Repository *git.Repository // nil outside one
}

// OpenWorkTree returns the work tree of the repository that holds folder, or the
// folder itself if there is none. It needs no closing.
func OpenWorkTree(ctx context.Context, folder string) (*WorkTree, error) {
	repository, err := git.Open(ctx, folder)
	switch {
	case err == nil && !repository.Bare:
		return &WorkTree{Root: repository.Root, Repository: repository}, nil
	case err == nil:
		return nil, errors.New(repository.Root + " is a git directory, which has no work tree")
	case !errors.Is(err, git.ErrNoRepository) && !errors.Is(err, exec.ErrNotFound):
		return nil, err
	}
	root, err := git.RealPath(folder)
	return &WorkTree{Root: root}, err
}

// Relative turns a path as a user typed it, relative to the working directory,
// into a path of the snapshot. One outside the root starts with "..".
func (w *WorkTree) Relative(typed string) (string, error) {
	absolute, err := git.RealPath(typed)
	if err != nil {
		return "", err
	}
	relative, err := filepath.Rel(w.Root, absolute)
	return filepath.ToSlash(relative), err
}

// Find returns the place on disk of a typed path. It is taken from the working
// directory, or else from the root, as a finding prints it.
func (w *WorkTree) Find(typed string) (string, fs.FileInfo, error) {
	info, err := os.Stat(typed)
	if err == nil {
		return typed, info, nil
	}
	if info, absent := os.Stat(w.Absolute(typed)); absent == nil && !filepath.IsAbs(typed) {
		return w.Absolute(typed), info, nil
	}
	return "", nil, fmt.Errorf("%s: %w", typed, errors.Unwrap(err))
}

// Absolute returns the place on disk of a path of the snapshot.
func (w *WorkTree) Absolute(file string) string {
	return filepath.Join(w.Root, filepath.FromSlash(file))
}

// Read implements [Snapshot]. It follows no symbolic link to a file.
func (w *WorkTree) Read(_ context.Context, file string) ([]byte, error) {
	info, err := os.Lstat(w.Absolute(file))
	switch {
	case errors.Is(err, syscall.ENOTDIR), err == nil && !info.Mode().IsRegular():
		return nil, notExist(file)
	case err != nil:
		return nil, err
	case info.Size() > syntax.MaxSize:
		return nil, syntax.ErrTooLarge
	}
	// With that flag Go leaves the file's mode alone, which saves half of the system calls.
	opened, err := os.OpenFile(w.Absolute(file), os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	content := make([]byte, info.Size())
	size, err := io.ReadFull(opened, content)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		err = nil // it has just been cut short
	}
	return content[:size], err
}

func (w *WorkTree) isOnDisk(string) bool { return true }

// List implements [Snapshot]. A folder that the repository knows nothing of,
// such as an ignored one or another repository, is listed on its own terms:
// it was asked for by name.
func (w *WorkTree) List(ctx context.Context, folder string, recursive bool) ([]string, error) {
	if info, err := os.Stat(w.Absolute(folder)); err != nil || !info.IsDir() {
		return nil, nil //nolint:nilerr // what is not a folder holds no files
	}
	if w.Repository != nil && filepath.IsLocal(folder) {
		paths, err := w.Repository.Files(ctx, folder, recursive)
		if paths = w.keepRegular(paths); len(paths) > 0 || err != nil || folder == "." {
			return paths, err
		}
	}
	paths, err := w.walk(ctx, folder, recursive)
	slices.Sort(paths)
	return paths, err
}

// keepRegular drops the symbolic links, submodules and deleted files that git lists.
func (w *WorkTree) keepRegular(paths []string) []string {
	return slices.DeleteFunc(paths, func(file string) bool {
		info, err := os.Lstat(w.Absolute(file))
		return errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular()
	})
}

func (w *WorkTree) walk(ctx context.Context, folder string, recursive bool) ([]string, error) {
	entries, err := os.ReadDir(w.Absolute(folder))
	if err != nil {
		return nil, err
	}
	if folder != "." && slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == ".git" }) {
		if inner, err := git.Open(ctx, w.Absolute(folder)); err == nil && inner.Root == w.Absolute(folder) {
			paths, err := inner.Files(ctx, ".", recursive)
			for i := range paths {
				paths[i] = path.Join(folder, paths[i])
			}
			return w.keepRegular(paths), err
		}
	}
	var paths []string
	for _, entry := range entries {
		child := path.Join(folder, entry.Name())
		switch {
		case entry.Type().IsRegular():
			paths = append(paths, child)
		case entry.IsDir() && recursive && !isSideFolder(entry.Name()):
			below, err := w.walk(ctx, child, true)
			if err != nil {
				return nil, err
			}
			paths = append(paths, below...)
		}
	}
	return paths, ctx.Err()
}

// isSideFolder reports whether a folder holds tools' files or others' code.
func isSideFolder(name string) bool {
	return strings.HasPrefix(name, ".") || syntax.PathExemption(name+"/file.js") == syntax.Vendored
}
