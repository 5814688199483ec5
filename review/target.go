package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
)

// maxDiffSize bounds a unified diff, which is read whole.
const maxDiffSize = 256 << 20

// Target says what to review, as a user does. The zero value is the staged change.
type Target struct {
	Base, Head string    // a range; Head defaults to HEAD
	Diff       io.Reader // a unified diff
	All        bool      // the work tree
	Paths      []string  // as typed; they narrow any of these
}

// IsStaged reports whether the target is the default one.
func (t *Target) IsStaged() bool { return t.Base == "" && t.Diff == nil && !t.All }

// Work is a target that has been found from the working directory. Close it after use.
type Work struct {
	*Project
	Change *diffparse.Change
	Paths  []string // relative to the root
}

// Close ends the processes that read the change.
func (w *Work) Close() {
	if w.Repository != nil {
		w.Repository.Close()
	}
}

// Open finds the change.
func (t *Target) Open(ctx context.Context) (*Work, error) {
	open := t.openInRepository
	if t.All {
		open = t.openAll
	} else if t.Diff != nil {
		open = t.openDiff
	}
	work, err := open(ctx)
	if err != nil {
		return nil, err
	}
	for _, typed := range t.Paths {
		path, err := work.resolve(ctx, typed)
		if err != nil {
			work.Close()
			return nil, err
		}
		work.Paths = append(work.Paths, path)
	}
	return work, nil
}

func (t *Target) openInRepository(ctx context.Context) (*Work, error) {
	repository, err := git.Open(ctx, ".")
	if errors.Is(err, git.ErrNoRepository) {
		return nil, fmt.Errorf("%w; `misnomer check --all` needs none", err)
	} else if err != nil {
		return nil, err
	}
	work := &Work{Project: &Project{WorkTree: &diffparse.WorkTree{Root: repository.Root, Repository: repository}}}
	// The pre-commit framework passes a range this way, for a push or --from-ref.
	from, to := os.Getenv("PRE_COMMIT_FROM_REF"), os.Getenv("PRE_COMMIT_TO_REF")
	switch {
	case t.Base != "":
		work.Change, err = diffparse.Range(ctx, repository, t.Base, cmp.Or(t.Head, "HEAD"))
	case from != "" && to != "":
		work.Change, err = diffparse.Range(ctx, repository, from, to)
	case repository.Bare:
		err = errors.New("nothing can be staged without a work tree: give --base")
	default:
		work.Change, err = diffparse.Staged(ctx, repository)
	}
	if err != nil {
		work.Close()
		return nil, err
	}
	return work, nil
}

func (t *Target) openAll(ctx context.Context) (*Work, error) {
	project, err := OpenProject(ctx, t.Paths)
	if err != nil {
		return nil, err
	}
	return &Work{Project: project, Change: diffparse.All(project.WorkTree)}, nil
}

func (t *Target) openDiff(ctx context.Context) (*Work, error) {
	project, err := OpenProject(ctx, nil)
	if err != nil {
		return nil, err
	}
	diff, err := diffparse.ReadInput(ctx, t.Diff, maxDiffSize, errors.New("the diff is larger than 256 MiB: use --base"))
	if err != nil {
		return nil, err
	}
	here, err := project.Relative(".")
	if err != nil {
		return nil, err
	}
	change, err := diffparse.Patch(ctx, project.WorkTree, here, diff)
	return &Work{Project: project, Change: change}, err
}

// resolve refuses a path that names nothing, which would pass as clean.
func (w *Work) resolve(ctx context.Context, typed string) (string, error) {
	if w.Repository != nil && w.Repository.Bare {
		typed = filepath.Join(w.Root, typed)
	}
	path, err := w.Relative(typed)
	if err != nil {
		return "", err
	}
	if !filepath.IsLocal(path) {
		return "", fmt.Errorf("%s is outside %s", typed, w.Root)
	}
	if _, err := os.Stat(typed); err != nil && !w.Change.Knows(ctx, path) {
		return "", fmt.Errorf("%s: %w", typed, errors.Unwrap(err))
	}
	return path, nil
}
