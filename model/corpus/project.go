package corpus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Project is one repository or folder of source code.
type Project struct {
	Name     string // owner/name, or the folder's name
	Language string // as the manifest gives it; a project may hold others too
	Split    Split
	Commit   string // "" for a checkout's files as they are, or a bare repository's HEAD
	Dir      string
	// Application marks code that is less carefully spelled than a library's, which the lexicon leaves out.
	Application bool
}

// Checkout is an open project. Close it after use.
type Checkout struct {
	diffparse.Snapshot
	Folder     string // the part of the snapshot that is the project; "." for all
	repository *git.Repository
}

// Open returns the project's files.
func (p Project) Open(ctx context.Context) (*Checkout, error) {
	if p.Commit == "" && !isBare(p.Dir) {
		tree, err := diffparse.OpenWorkTree(ctx, p.Dir)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", p.Name, err)
		}
		folder, err := tree.Relative(p.Dir)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", p.Name, err)
		}
		return &Checkout{Snapshot: tree, Folder: folder}, nil
	}
	repository, err := git.Open(ctx, p.Dir)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.Name, err)
	}
	snapshot, err := diffparse.Commit(ctx, repository, p.Revision())
	if err != nil {
		repository.Close()
		return nil, fmt.Errorf("%s: %w", p.Name, err)
	}
	return &Checkout{Snapshot: snapshot, Folder: ".", repository: repository}, nil
}

// Revision returns the commit that the project's history ends at.
func (p Project) Revision() string { return cmp.Or(p.Commit, "HEAD") }

func isBare(dir string) bool {
	head, headErr := os.Stat(filepath.Join(dir, "HEAD"))
	objects, objectsErr := os.Stat(filepath.Join(dir, "objects"))
	return headErr == nil && objectsErr == nil && !head.IsDir() && objects.IsDir()
}

// Read counts a file whose object is absent as too large: copies of
// repositories that leave out their largest files are fine to learn from.
func (c *Checkout) Read(ctx context.Context, path string) ([]byte, error) {
	content, err := c.Snapshot.Read(ctx, path)
	if errors.Is(err, git.ErrMissing) {
		return nil, syntax.ErrTooLarge
	}
	return content, err
}

// Close ends the git process behind the files.
func (c *Checkout) Close() {
	if c.repository != nil {
		c.repository.Close()
	}
}

// Groups calls visit, from several goroutines, with the project's parsed files.
func (p Project) Groups(ctx context.Context, options diffparse.Options, visit func(*diffparse.Group) error) error {
	checkout, err := p.Open(ctx)
	if err != nil {
		return err
	}
	defer checkout.Close()
	if checkout.Folder != "." {
		options.Paths = []string{checkout.Folder}
	}
	if err := diffparse.All(checkout).Groups(ctx, options, visit); err != nil {
		return fmt.Errorf("%s: %w", p.Name, err)
	}
	return nil
}

// SourceFiles returns the paths of the project's source files, outside tests.
func (p Project) SourceFiles(ctx context.Context) ([]string, error) {
	checkout, err := p.Open(ctx)
	if err != nil {
		return nil, err
	}
	defer checkout.Close()
	paths, err := checkout.List(ctx, checkout.Folder, true)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.Name, err)
	}
	return slices.DeleteFunc(paths, func(path string) bool {
		_, isSource := syntax.LanguageOf(path)
		return !isSource || syntax.IsTestPath(path)
	}), nil
}
