package github

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/finding"
)

// maxSettingsSize bounds a config or a model that is read from a commit.
const maxSettingsSize = 256 << 20

// Settings is what the command line says of a review.
type Settings struct {
	Paths    []string // as typed
	Config   string   // as typed; "" for the one at the root
	Override func(config.Config) (config.Config, error)
}

// project reviews changes to a repository under the given settings.
type project struct {
	Settings
	repository *git.Repository
}

// scope names the part of the repository and the config, wherever it is checked out.
func (p project) scope() ([]string, error) {
	paths, err := p.paths()
	if err != nil || p.Config == "" {
		return paths, err
	}
	return append(paths, "", filepath.ToSlash(p.Config)), nil
}

// paths returns the typed paths from the root, or none if one of them is the root.
func (p project) paths() ([]string, error) {
	var paths []string
	for _, typed := range p.Paths {
		path, inside := p.locate(typed)
		switch {
		case !inside:
			return nil, fmt.Errorf("%s is outside %s", typed, p.repository.Root)
		case path == ".":
			return nil, nil
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// locate returns a typed path from the root. It follows no link inside the work
// tree, where a pull request could have put one.
func (p project) locate(typed string) (path string, inside bool) {
	absolute, err := filepath.Abs(typed)
	if err != nil {
		return "", false
	}
	// The outermost folder that turns out to be in the repository decides.
	for folder := absolute; ; folder = filepath.Dir(folder) {
		resolved, _ := filepath.EvalSymlinks(folder) // what does not exist has a parent that does
		rest, _ := filepath.Rel(folder, absolute)
		if within, err := filepath.Rel(p.repository.Root, resolved); err == nil && filepath.IsLocal(within) {
			path, inside = filepath.ToSlash(filepath.Join(within, rest)), true
		}
		if folder == filepath.Dir(folder) {
			return path, inside
		}
	}
}

func (p project) review(ctx context.Context, span span) (*finding.Result, error) {
	reviewer, err := p.newReviewer(ctx, span.trusted)
	if err != nil {
		return nil, err
	}
	change, err := diffparse.Between(ctx, p.repository, span.base, span.head)
	if err != nil {
		return nil, err
	}
	paths, err := p.paths()
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		if _, err := os.Stat(filepath.Join(p.repository.Root, path)); err != nil && !change.Knows(ctx, path) {
			return nil, fmt.Errorf("%s: %w", path, fs.ErrNotExist)
		}
	}
	return reviewer.Review(ctx, change, diffparse.Options{Paths: paths})
}

func (p project) newReviewer(ctx context.Context, trusted string) (*review.Reviewer, error) {
	read := func(path string) ([]byte, error) { return p.readFile(ctx, trusted, path) }
	c, err := config.Load(read, p.repository.Root, p.Config)
	if err == nil {
		c, err = p.Override(c)
	}
	if err != nil {
		return nil, err
	}
	reviewer := review.New(c)
	if _, inside := p.locate(c.Model); inside && trusted != "" && c.Model != "" {
		reviewer.Model = sync.OnceValues(func() (*model.Model, error) {
			data, err := read(c.Model)
			if err != nil {
				return nil, fmt.Errorf("reading the model: %w", err)
			}
			return model.Decode(data)
		})
	}
	return reviewer, nil
}

// readFile takes a file of the repository from the trusted commit, if there is one.
func (p project) readFile(ctx context.Context, trusted, typed string) ([]byte, error) {
	path, inside := p.locate(typed)
	if trusted == "" || !inside {
		return config.ReadFile(typed)
	}
	object, err := p.repository.Object(ctx, trusted+":"+path, maxSettingsSize)
	if errors.Is(err, git.ErrMissing) || err == nil && object.Type != "blob" {
		return nil, fmt.Errorf("%s in the base commit: %w", path, fs.ErrNotExist)
	}
	return object.Data, err
}
