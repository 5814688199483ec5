// Package git reads repositories. The git executable finds changes and objects,
// because only it understands every index and storage format; go-git decodes
// and walks history.
package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// ErrNoRepository means that a folder is not in a git repository.
var ErrNoRepository = errors.New("not in a git repository")

// Repository is a git repository. Goroutines may share it. Close it after use.
type Repository struct {
	Root   string // the top of the work tree, or GitDir if there is none
	GitDir string // private to this work tree, if it is a linked one
	Bare   bool   // there is no work tree

	env     []string
	objects objectReader
	partial partialClone
}

// Open finds the repository that holds folder. As git does, it honours GIT_DIR,
// GIT_INDEX_FILE and their like, which is how a hook sees `git commit -a`.
// Every git command gets the NAME=value pairs in env as well.
func Open(ctx context.Context, folder string, env ...string) (*Repository, error) {
	folder, err := RealPath(folder)
	if err != nil {
		return nil, err
	}
	// Messages are matched in English, pathspecs mean what they say here, and
	// reading never rewrites the index.
	r := &Repository{Root: folder, env: append([]string{
		"LC_ALL=C", "GIT_OPTIONAL_LOCKS=0", "GIT_LITERAL_PATHSPECS=0", "GIT_GLOB_PATHSPECS=0", "GIT_NOGLOB_PATHSPECS=0", "GIT_ICASE_PATHSPECS=0",
	}, env...)}
	out, err := r.Line(ctx, "rev-parse", "--is-inside-work-tree", "--show-cdup", "--absolute-git-dir")
	if err != nil {
		if strings.Contains(err.Error(), "not a git repository (or any") {
			return nil, fmt.Errorf("%s is %w", folder, ErrNoRepository)
		}
		return nil, err
	}
	r.locate(out)
	return r, nil
}

// RealPath makes a path absolute and follows its symbolic links, as git does
// for the root. The end of the path need not exist.
func RealPath(path string) (string, error) {
	if !filepath.IsAbs(path) {
		// Joining with the working directory as the shell spells it would let
		// ".." undo a symbolic link.
		here, err := os.Getwd()
		if err == nil {
			here, err = filepath.EvalSymlinks(here)
		}
		if err != nil {
			return "", err
		}
		path = filepath.Join(here, path)
	}
	resolved, err := filepath.EvalSymlinks(path)
	if parent := filepath.Dir(path); errors.Is(err, fs.ErrNotExist) && parent != path {
		resolved, err = RealPath(parent)
		resolved = filepath.Join(resolved, filepath.Base(path))
	}
	return resolved, err
}

// locate reads the answer to Open's question.
func (r *Repository) locate(answer string) {
	inside, answer, _ := strings.Cut(answer, "\n")
	top, gitDir, hasTop := strings.Cut(answer, "\n")
	if !hasTop {
		r.GitDir = filepath.Clean(answer)
		r.Root, r.Bare = r.GitDir, true
		return
	}
	if inside == "true" {
		top = filepath.Join(r.Root, top)
	}
	r.Root, r.GitDir = filepath.Clean(top), filepath.Clean(gitDir)
	if os.Getenv("GIT_DIR") != "" || os.Getenv("GIT_WORK_TREE") != "" {
		// These may be relative to a folder that later commands do not run in.
		r.env = append(r.env, "GIT_DIR="+r.GitDir, "GIT_WORK_TREE="+r.Root)
	}
}

// Close ends the process that reads objects.
func (r *Repository) Close() { r.objects.close() }

// Run runs git at the root and returns its standard output.
func (r *Repository) Run(ctx context.Context, args ...string) ([]byte, error) {
	return r.run(ctx, nil, args)
}

// Line is Run for a command that prints one value.
func (r *Repository) Line(ctx context.Context, args ...string) (string, error) {
	out, err := r.Run(ctx, args...)
	return strings.TrimSuffix(string(out), "\n"), err
}

func (r *Repository) run(ctx context.Context, stdin io.Reader, args []string) ([]byte, error) {
	var stdout, stderr bytes.Buffer
	command := r.command(ctx, args...)
	command.Stdin, command.Stdout, command.Stderr = stdin, &stdout, &stderr
	if err := command.Run(); err != nil {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return nil, &commandError{name: args[0], stderr: stderr.String(), cause: err}
	}
	return stdout.Bytes(), nil
}

func (r *Repository) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "git", args...)
	command.Dir = r.Root
	command.Env = slices.Concat(os.Environ(), r.env)
	// A signal that git can catch lets it remove its lock files.
	command.Cancel = func() error {
		if command.Process.Signal(syscall.SIGTERM) != nil {
			return command.Process.Kill()
		}
		return nil
	}
	command.WaitDelay = 2 * time.Second
	return command
}

type commandError struct {
	name, stderr string
	cause        error
}

func (e *commandError) Error() string {
	if message := strings.TrimSpace(e.stderr); message != "" {
		return fmt.Sprintf("git %s: %s", e.name, strings.TrimPrefix(message, "fatal: "))
	}
	return fmt.Sprintf("git %s: %v", e.name, e.cause)
}

func (e *commandError) Unwrap() error { return e.cause }

// IsNoAnswer reports whether git ran well and found nothing, which commands
// such as grep, config and merge-base signal with status 1.
func IsNoAnswer(err error) bool {
	exit, ok := errors.AsType[*exec.ExitError](err)
	return ok && exit.ExitCode() == 1
}

// fields splits output that -z ended with NULs.
func fields(out []byte) []string {
	if len(out) == 0 {
		return nil
	}
	return strings.Split(strings.TrimSuffix(string(out), "\x00"), "\x00")
}
