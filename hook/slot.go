package hook

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/misnomer-dev/misnomer/diffparse/git"
)

// slot is the place of a repository's pre-commit hook, and what is there now.
type slot struct {
	repository *git.Repository
	path       string
	shared     bool        // the folder serves all of the user's repositories
	info       fs.FileInfo // nil if there is no hook; it does not follow a link
	script     string
}

func findSlot(ctx context.Context, folder string) (*slot, error) {
	repository, err := git.Open(ctx, folder)
	if err != nil {
		return nil, err
	}
	if repository.Bare {
		return nil, errors.New("a pre-commit hook needs a work tree, and " + repository.Root + " is a git directory")
	}
	// git knows of linked work trees and core.hooksPath.
	hooks, err := repository.Line(ctx, "rev-parse", "--git-path", "hooks")
	if err == nil {
		hooks, err = locate(repository, hooks)
	}
	if err != nil {
		return nil, err
	}
	s := &slot{repository: repository, path: filepath.Join(hooks, "pre-commit")}
	if s.shared, err = isShared(ctx, repository, hooks); err != nil {
		return nil, err
	}
	s.info, _ = os.Lstat(s.path)
	script, err := os.ReadFile(s.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	s.script = string(script)
	return s, nil
}

// locate resolves a hooks folder as git does, from the root.
func locate(repository *git.Repository, hooks string) (string, error) {
	if !filepath.IsAbs(hooks) {
		hooks = filepath.Join(repository.Root, hooks)
	}
	return git.RealPath(hooks)
}

// isShared reports whether a global or system setting names the hooks folder.
// One that stays inside each repository, such as .githooks, shares nothing.
func isShared(ctx context.Context, repository *git.Repository, hooks string) (bool, error) {
	out, err := repository.Line(ctx, "config", "--show-scope", "--type=path", "--get-all", "core.hooksPath")
	if err != nil && !git.IsNoAnswer(err) {
		return false, err
	}
	for line := range strings.SplitSeq(out, "\n") {
		scope, value, _ := strings.Cut(line, "\t")
		if scope == "local" || scope == "worktree" || value == "" || filepath.IsLocal(value) {
			continue
		}
		if named, err := locate(repository, value); err != nil || named == hooks {
			return true, err
		}
	}
	return false, nil
}

func (s *slot) isExecutable() bool {
	info, err := os.Stat(s.path)
	return err == nil && (runtime.GOOS == "windows" || info.Mode()&0o100 != 0)
}

// servesOtherHooks reports whether another hook is a link to this one.
func (s *slot) servesOtherHooks() bool {
	folder := filepath.Dir(s.path)
	entries, _ := os.ReadDir(folder) // the hook was just read from it
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		info, _ := os.Stat(filepath.Join(folder, entry.Name()))
		// The review suits a merge commit too.
		return entry.Name() != "pre-commit" && entry.Name() != "pre-merge-commit" && os.SameFile(info, s.info)
	})
}

// write replaces the hook in one step, so that a full disk leaves the old one.
func (s *slot) write(script string) error {
	target, mode := s.path, fs.FileMode(0o755)
	if info, err := os.Stat(target); err == nil {
		mode = info.Mode().Perm() | 0o100
		if target, err = filepath.EvalSymlinks(target); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	if err := atomic.WriteFile(target, strings.NewReader(script)); err != nil {
		return err
	}
	return os.Chmod(target, mode)
}
