package host

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/judge"
)

// maxModelSize bounds a model that is read from a commit.
const maxModelSize = 256 << 20

// Span is the commits that a job asks to have reviewed.
type Span struct {
	Base, Head string // Base is the merge base, or the empty tree
	// Trusted is the commit to take the configs, the baseline and the model from, because the
	// work tree may be a stranger's. It is "" if the work tree will do.
	Trusted string
}

// Settings is what the command line says of a review.
type Settings struct {
	Paths    []string // as typed
	Config   string   // as typed; "" for the one at the root
	Override func(config.Config) (config.Config, error)
}

// Project reviews changes to a repository under the given settings.
type Project struct {
	Settings
	Repository *git.Repository
}

// Scope names the part of the repository and the config, wherever it is checked out.
func (p Project) Scope() (string, error) {
	parts, err := p.paths()
	if p.Config != "" {
		parts = append(parts, "", filepath.ToSlash(p.Config))
	}
	return Digest(parts...), err
}

// paths returns the typed paths from the root, or none if one of them is the root.
func (p Project) paths() ([]string, error) {
	var paths []string
	for _, typed := range p.Paths {
		path, inside := p.locate(typed)
		switch {
		case !inside:
			return nil, fmt.Errorf("%s is outside %s", typed, p.Repository.Root)
		case path == ".":
			return nil, nil
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// locate returns a typed path from the root. It follows no link inside the work
// tree, where a request could have put one.
func (p Project) locate(typed string) (path string, inside bool) {
	absolute, err := filepath.Abs(typed)
	if err != nil {
		return "", false
	}
	// The outermost folder that turns out to be in the repository decides.
	for folder := absolute; ; folder = filepath.Dir(folder) {
		resolved, _ := filepath.EvalSymlinks(folder) // what does not exist has a parent that does
		rest, _ := filepath.Rel(folder, absolute)
		if within, err := filepath.Rel(p.Repository.Root, resolved); err == nil && filepath.IsLocal(within) {
			path, inside = filepath.ToSlash(filepath.Join(within, rest)), true
		}
		if folder == filepath.Dir(folder) {
			return path, inside
		}
	}
}

// Review reads the code from git objects, whatever is checked out.
func (p Project) Review(ctx context.Context, span Span) (*finding.Result, error) {
	reviewer, err := p.newReviewer(ctx, span.Trusted)
	if err != nil {
		return nil, err
	}
	change, err := diffparse.Between(ctx, p.Repository, span.Base, span.Head)
	if err != nil {
		return nil, err
	}
	paths, err := p.paths()
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		if _, err := os.Stat(filepath.Join(p.Repository.Root, path)); err != nil && !change.Knows(ctx, path) {
			return nil, fmt.Errorf("%s: %w", path, fs.ErrNotExist)
		}
	}
	return reviewer.Review(ctx, change, diffparse.Options{Paths: paths})
}

func (p Project) newReviewer(ctx context.Context, trusted string) (*review.Reviewer, error) {
	read := func(path string, limit int) ([]byte, error) { return p.readFile(ctx, trusted, path, limit) }
	c, err := config.Source{Read: read, Root: p.Repository.Root, Path: p.Config, Override: p.Override}.Load()
	if err != nil {
		return nil, err
	}
	reviewer := review.New(c)
	if _, inside := p.locate(c.Model); inside && trusted != "" && c.Model != "" {
		reviewer = review.NewWith(c, func() (*model.Model, error) {
			data, err := read(c.Model, maxModelSize)
			if err != nil {
				return nil, fmt.Errorf("reading the model: %w", err)
			}
			return model.Decode(data)
		}, judge.Embedded)
	}
	return reviewer, nil
}

// readFile takes a file of the repository from the trusted commit, if there is one.
func (p Project) readFile(ctx context.Context, trusted, typed string, limit int) ([]byte, error) {
	path, inside := p.locate(typed)
	if trusted == "" || !inside {
		return config.ReadFile(typed, limit)
	}
	object, err := p.Repository.Object(ctx, trusted+":"+path, limit)
	if errors.Is(err, git.ErrMissing) || err == nil && object.Type != "blob" {
		return nil, fmt.Errorf("%s in the base commit: %w", path, fs.ErrNotExist)
	} else if err != nil {
		return nil, fmt.Errorf("%s in the base commit: %w", path, err)
	}
	return object.Data, nil
}
