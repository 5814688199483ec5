package diffparse

import (
	"context"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// All is the change that adds every file of a snapshot.
func All(snapshot Snapshot) *Change {
	return &Change{Snapshot: snapshot, plan: planTree}
}

func planTree(ctx context.Context, s *session) ([]string, loadFunc, error) {
	roots := s.Paths
	if len(roots) == 0 {
		roots = []string{"."}
	}
	var paths []string
	for _, root := range roots {
		if syntax.MayBeSource(root) {
			// A file that is asked for by name is read even if git ignores it.
			if _, err := s.snapshot.Read(ctx, root); !isNotExist(err) {
				paths = append(paths, root)
				continue
			}
		}
		listing, err := s.snapshot.List(ctx, root, true)
		if err != nil {
			return nil, nil, err
		}
		paths = append(paths, listing...)
		// Listing a work tree takes a process, so the neighbours reuse this listing.
		for folder, files := range byFolder(listing) {
			_, _ = s.listings.get(folder, func() ([]string, error) { return files, nil })
		}
	}
	s.Paths = nil // the listing has applied them
	slices.Sort(paths)
	paths = slices.Compact(paths)
	for _, path := range paths {
		if err := s.noteUnread(ctx, path); err != nil {
			return nil, nil, err
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return !s.selects(path) }), loadWholeFiles, nil
}

// loadWholeFiles loads files in which every declaration is new.
func loadWholeFiles(ctx context.Context, b *batch, paths []string) error {
	rules, err := b.attributeRules(ctx, b.folder)
	if err != nil {
		return err
	}
	defer b.finishParsing()
	var sources []*source
	for _, path := range paths {
		if exemption(path, rules) != "" && !b.KeepExempt {
			continue
		}
		s, err := b.read(ctx, path)
		if err != nil {
			return err
		}
		b.startParsing(s)
		sources = append(sources, s)
	}
	b.finishParsing()
	for _, s := range sources {
		if b.accepts(s) {
			b.files = append(b.files, &File{File: s.file, New: s.file.Declarations, gaps: s.file.Gaps, newValues: s.file.Values})
		}
	}
	return nil
}
