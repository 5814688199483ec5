package review

import (
	"context"
	"os"
	"path"
	"path/filepath"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/review/finding"
)

// Project is the work tree that some typed paths belong to. That is the one
// around the working directory unless they lead to another, whose own config and
// layout then count: the folders above it, tests or vendor, say nothing of it.
type Project struct {
	*diffparse.WorkTree
	prefix string // the way to its root from the root around the working directory
}

// OpenProject finds the project of some paths, which may end in :LINE.
func OpenProject(ctx context.Context, typed []string) (*Project, error) {
	here, err := diffparse.OpenWorkTree(ctx, ".")
	if err != nil || len(typed) == 0 {
		return &Project{WorkTree: here}, err
	}
	folder, err := commonFolder(typed)
	if err != nil {
		return nil, err
	}
	inside := holds(here.Root, folder)
	if inside && (here.Repository != nil || folder == here.Root) {
		return &Project{WorkTree: here}, nil
	}
	there, err := diffparse.OpenWorkTree(ctx, folder)
	if err != nil || inside && there.Repository == nil {
		return &Project{WorkTree: here}, err
	}
	prefix, err := filepath.Rel(here.Root, there.Root)
	if err != nil {
		prefix = there.Root // on another drive
	}
	return &Project{WorkTree: there, prefix: filepath.ToSlash(prefix)}, nil
}

// commonFolder returns the nearest existing folder that holds all the paths.
func commonFolder(typed []string) (string, error) {
	var folder string
	for i, each := range typed {
		absolute, err := git.RealPath(each)
		if err != nil {
			return "", err
		}
		if i == 0 {
			folder = absolute
		}
		for folder != filepath.Dir(folder) && (!holds(folder, absolute) || !isFolder(folder)) {
			folder = filepath.Dir(folder)
		}
	}
	return folder, nil
}

func holds(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// RelocateResult rewrites the paths in a result for a reader in the working directory.
func (p *Project) RelocateResult(result *finding.Result) {
	for i := range result.Findings {
		p.relocate(&result.Findings[i].Path)
	}
	for i := range result.Unread {
		p.relocate(&result.Unread[i])
	}
	p.relocateSkipped(result.Skipped)
}

// RelocateAdvice is RelocateResult for suggested names.
func (p *Project) RelocateAdvice(advice *finding.Advice) {
	for i := range advice.Declarations {
		p.relocate(&advice.Declarations[i].Path)
	}
	p.relocateSkipped(advice.Skipped)
}

func (p *Project) relocateSkipped(skipped []diffparse.Skipped) {
	for i := range skipped {
		p.relocate(&skipped[i].Path)
	}
}

func (p *Project) relocate(file *string) { *file = path.Join(p.prefix, *file) }
