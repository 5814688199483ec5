package lsp

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"go.lsp.dev/protocol"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/config"
)

// project is what the reviews in one work tree share.
type project struct {
	*diffparse.WorkTree
	settings config.Source
	reviewer func() (*review.Reviewer, error)

	mutex  sync.Mutex       // a review reads the configs of folders from several goroutines
	stamps map[string]stamp // of the files that the settings were looked for in

	head        string
	buffers     map[string][]byte // the unsaved texts in files
	files       *link.Project     // remembers the searches until the disk changes
	uncommitted *diffparse.Change // nil until it is needed
}

// projectOf finds the repository around a folder. Outside one, the root is the
// editor's workspace if that holds the folder.
func (s *server) projectOf(ctx context.Context, folder string) (*project, error) {
	if p := s.projects[folder]; p != nil {
		return p, nil
	}
	s.mutex.Lock()
	workspace := s.workspace
	s.mutex.Unlock()
	existing := folder
	for stampOf(existing) == (stamp{}) && existing != filepath.Dir(existing) {
		existing = filepath.Dir(existing)
	}
	tree, err := diffparse.OpenWorkTree(ctx, existing)
	if within, _ := filepath.Rel(workspace, folder); err == nil && tree.Repository == nil && filepath.IsLocal(within) {
		tree.Root, err = git.RealPath(workspace)
	}
	if err != nil {
		return nil, err
	}
	for _, p := range s.projects {
		if p.Root == tree.Root {
			s.projects[folder] = p
			return p, nil
		}
	}
	p := &project{WorkTree: tree, settings: s.Settings}
	p.settings.Root = tree.Root
	p.settings.Read = func(path string, limit int) ([]byte, error) {
		p.watch(path)
		return s.Settings.Read(path, limit)
	}
	p.settings.Override = func(c config.Config) (config.Config, error) {
		for _, notice := range c.Notices {
			s.show(protocol.MessageTypeWarning, notice)
		}
		return s.Settings.Override(c)
	}
	p.resetSettings()
	p.refresh(s.life, true)
	s.projects[folder] = p
	return p, nil
}

func (p *project) resetSettings() {
	p.stamps = map[string]stamp{}
	p.reviewer = sync.OnceValues(func() (*review.Reviewer, error) {
		c, err := p.settings.Load()
		p.watch(c.Model)
		return review.New(c), err
	})
}

// stamp tells the versions of a file apart. It is zero for a file that does not exist.
type stamp struct {
	modified, size int64
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.ModTime().UnixNano(), info.Size()}
}

func (p *project) watch(path string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.stamps[path] = stampOf(path)
}

// refresh forgets what may be out of date, and reports whether the settings or HEAD have changed.
func (p *project) refresh(ctx context.Context, diskChanged bool) (changed bool) {
	for path, earlier := range p.stamps {
		changed = changed || earlier != stampOf(path)
	}
	if changed {
		p.resetSettings()
	}
	if p.Repository != nil {
		const maxCommitSize = 1 << 20
		head, _ := p.Repository.Object(ctx, "HEAD", maxCommitSize) // there is none before the first commit
		changed, p.head = changed || head.ID != p.head, head.ID
	}
	if changed || diskChanged {
		p.buffers, p.uncommitted = map[string][]byte{}, nil
		p.files = link.ProjectOf(diffparse.Overlay(&remembered{Snapshot: p.WorkTree, listings: map[string][]string{}}, p.buffers))
	}
	return changed
}

// change returns the edit to one file, among the editor's other unsaved texts.
func (p *project) change(ctx context.Context, buffers map[string][]byte, path string, all bool) (_ *diffparse.Change, err error) {
	for _, file := range slices.Concat(slices.Collect(maps.Keys(p.buffers)), slices.Collect(maps.Keys(buffers))) {
		if text, isOpen := buffers[file]; !isOpen || !bytes.Equal(text, p.buffers[file]) {
			p.files.Forget(file)
		}
	}
	clear(p.buffers)
	maps.Copy(p.buffers, buffers)
	if all {
		return diffparse.All(p.files), nil
	}
	if p.uncommitted == nil {
		if p.uncommitted, err = p.Uncommitted(ctx); err != nil {
			return nil, err
		}
	}
	return p.uncommitted.Editing(ctx, p.files, path), nil
}

// remembered keeps a snapshot's listings, each of which takes a process.
type remembered struct {
	diffparse.Snapshot
	mutex    sync.Mutex
	listings map[string][]string
}

func (r *remembered) List(ctx context.Context, folder string, recursive bool) ([]string, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	question := fmt.Sprint(recursive, folder)
	if paths, known := r.listings[question]; known {
		return paths, nil
	}
	paths, err := r.Snapshot.List(ctx, folder, recursive)
	if err == nil {
		r.listings[question] = paths
	}
	return paths, err
}
