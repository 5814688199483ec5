package rename

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// staged is a change whose new and old content both wait beside its file, so
// that making it and undoing it need no more room on the disk.
type staged struct {
	path, newPath string
	fresh, backup string
}

// Write applies a rename to all of its files or to none. Hold [Tree.Lock].
func (t *Tree) Write(ctx context.Context, r *Rename) error {
	var files []staged
	defer func() {
		for _, file := range files {
			_, _ = os.Remove(file.fresh), os.Remove(file.backup) // whichever is left
		}
	}()
	for _, change := range r.Changes {
		t.Forget(change.Path)
		t.Forget(change.NewPath)
		file, err := stage(t.work.Root, change)
		files = append(files, file)
		if err != nil {
			return fmt.Errorf("nothing was changed: %s: %w", change.Path, err)
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	for i, file := range files {
		if err := file.commit(); err != nil {
			for _, done := range files[:i+1] {
				err = errors.Join(err, done.undo())
			}
			return fmt.Errorf("the rename was undone: %w", err)
		}
	}
	return nil
}

func stage(root string, change Change) (staged, error) {
	file := staged{path: filepath.Join(root, change.Path), newPath: filepath.Join(root, change.NewPath)}
	info, err := os.Stat(file.path)
	if err != nil {
		return file, err
	}
	current, err := os.ReadFile(file.path)
	if err != nil {
		return file, err
	}
	if !bytes.Equal(current, change.Before) {
		return file, errChanged
	}
	if file.fresh, err = writeBeside(file.path, change.After, info.Mode()); err != nil {
		return file, err
	}
	file.backup, err = writeBeside(file.path, change.Before, info.Mode())
	return file, err
}

func writeBeside(path string, content []byte, mode fs.FileMode) (string, error) {
	temporary, err := os.CreateTemp(filepath.Dir(path), ".misnomer-*")
	if err != nil {
		return "", err
	}
	_, err = temporary.Write(content)
	return temporary.Name(), errors.Join(err, temporary.Chmod(mode), temporary.Close())
}

func (s staged) commit() error {
	if err := os.Rename(s.fresh, s.path); err != nil || s.newPath == s.path {
		return err
	}
	return os.Rename(s.path, s.newPath)
}

func (s staged) undo() error {
	if _, err := os.Lstat(s.path); errors.Is(err, fs.ErrNotExist) {
		if err := os.Rename(s.newPath, s.path); err != nil {
			return err
		}
	}
	return os.Rename(s.backup, s.path)
}
