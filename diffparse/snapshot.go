package diffparse

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Snapshot is the state of a project under review: the index, a commit or the
// work tree. Paths are relative to its root and use slashes. It holds regular
// files only. Goroutines may share it.
type Snapshot interface {
	// Read returns a file's bytes, which nobody may change; or an error that wraps
	// fs.ErrNotExist, or syntax.ErrTooLarge for a file over syntax.MaxSize.
	Read(ctx context.Context, path string) ([]byte, error)
	// List returns the sorted paths of the files in a folder. The root is ".".
	List(ctx context.Context, folder string, recursive bool) ([]string, error)
}

// IsOnDisk reports whether a file that has been read from a snapshot had the same text in the work tree.
func IsOnDisk(snapshot Snapshot, path string) bool {
	checkedOut, ok := snapshot.(interface{ isOnDisk(path string) bool })
	return ok && checkedOut.isOnDisk(path)
}

// ReadText returns a file as UTF-8 with LF line ends.
func ReadText(ctx context.Context, snapshot Snapshot, path string) (string, error) {
	content, err := snapshot.Read(ctx, path)
	if err != nil {
		return "", err
	}
	return syntax.Decode(content)
}

func notExist(file string) error { return fmt.Errorf("%s: %w", file, fs.ErrNotExist) }

func isNotExist(err error) bool { return errors.Is(err, fs.ErrNotExist) }

// Overlay returns base with some files replaced or added, and those with nil
// content deleted. With a nil base, the files are the whole snapshot.
func Overlay(base Snapshot, files map[string][]byte) Snapshot {
	return &overlay{base: base, files: files}
}

type overlay struct {
	base  Snapshot
	files map[string][]byte
}

func (o *overlay) Read(ctx context.Context, file string) ([]byte, error) {
	content, replaced := o.files[file]
	switch {
	case len(content) > syntax.MaxSize:
		return nil, syntax.ErrTooLarge
	case content != nil:
		return content, nil
	case replaced || o.base == nil:
		return nil, notExist(file)
	}
	return o.base.Read(ctx, file)
}

func (o *overlay) List(ctx context.Context, folder string, recursive bool) (paths []string, err error) {
	if o.base != nil {
		paths, err = o.base.List(ctx, folder, recursive)
	}
	return amend(paths, slices.Collect(maps.Keys(o.files)), func(file string) bool {
		return o.files[file] != nil && (path.Dir(file) == folder || recursive && isWithin(file, folder))
	}), err
}

// amend returns sorted paths in which, of the changed files, exactly those that
// belong are present.
func amend(paths, changed []string, belongs func(file string) bool) []string {
	changed = slices.Sorted(slices.Values(changed))
	paths = slices.DeleteFunc(slices.Clone(paths), func(file string) bool { _, found := slices.BinarySearch(changed, file); return found })
	paths = append(paths, slices.DeleteFunc(changed, func(file string) bool { return !belongs(file) })...)
	slices.Sort(paths)
	return paths
}
