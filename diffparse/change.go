// Package diffparse finds the declarations that a change adds, rewrites or
// removes, together with the files around them.
package diffparse

import (
	"context"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Change is something to review: a difference between two states of a project,
// or a whole tree.
type Change struct {
	Snapshot Snapshot // the state after the change

	base         *parent                 // nil for a whole tree
	earlierNames memo[map[identity]bool] // by path
	// plan returns the sorted paths to review, and the function that reads them.
	plan func(ctx context.Context, s *session) ([]string, loadFunc, error)
}

// loadFunc fills a group with the files at paths, all in one folder.
type loadFunc func(ctx context.Context, b *batch, paths []string) error

// Options narrows a change. The zero value reads all of it.
type Options struct {
	Paths      []string               // only these files and folders, relative to the root
	Keep       func(path string) bool // only the files that it accepts; the rest may still be neighbours
	SkipTests  bool                   // test files are not even read
	KeepExempt bool                   // also generated, vendored and minified files
	Workers    int                    // how many groups are read and visited at once; 0 means one per core
	Progress   func(done, total int)  // in files, after each group; calls do not overlap
	Unread     func(path string)      // for each source file in a language that is not supported; calls do not overlap
	Parsed     *ParseCache            // for a caller that reads the same files again and again, or nil
}

// Group is a batch of files from one folder. Its files share their parsed
// neighbours, so what is derived from a file can be kept for the whole group.
type Group struct {
	// Sequence numbers the groups of a change from 0, without gaps, in an order
	// that depends on nothing but their paths.
	Sequence int
	Files    []*File
	Skipped  []Skipped
}

// File is a source file under review. A deleted file has a path and a language,
// but no source.
type File struct {
	*syntax.File
	// Neighbours returns the nearest files in its folder, if it has anything new or
	// rewritten. They are parsed on demand: given words, it may leave out the files
	// in which one of them, in any case, is neither a name nor a word of one.
	Neighbours func(words ...string) []*syntax.File
	New        []*syntax.Declaration // functions and types; all of them, when a whole tree is read
	Rewritten  []Rewrite
	Removed    []Removal

	gaps      []syntax.Gap // those that the change touches
	newValues func() []*syntax.Declaration
}

// Rewrite is a declaration that kept its name while its body changed.
type Rewrite struct{ Before, After *syntax.Declaration }

// Removal is a declaration that the change took away and did not move.
type Removal struct {
	Before    *syntax.Declaration
	RenamedTo *syntax.Declaration // nil if it was deleted
}

// Skipped is a source file, or a part of one, that could not be reviewed.
type Skipped struct {
	Path   string `json:"path"`
	Line   int    `json:"line,omitempty"` // where the part begins, or 0 for the whole file
	Reason string `json:"reason"`
}

// Knows reports whether a file or a folder exists before or after the change.
func (c *Change) Knows(ctx context.Context, path string) bool {
	if c.base != nil && slices.ContainsFunc(c.base.edits, func(e git.Edit) bool { return isWithin(e.Before.Path, path) }) {
		return true
	}
	_, err := c.Snapshot.Read(ctx, path)
	listing, _ := c.Snapshot.List(ctx, path, true)
	return !isNotExist(err) || len(listing) > 0
}

// groupSize bounds the memory that one worker holds.
const groupSize = 256

// Groups parses the change and hands it to visit, which several goroutines call
// at once. It stops at the first error. A group may be empty.
func (c *Change) Groups(ctx context.Context, options Options, visit func(*Group) error) error {
	if options.Workers <= 0 {
		options.Workers = runtime.GOMAXPROCS(0)
	}
	options.Parsed.startReading()
	s := &session{Options: options, snapshot: c.Snapshot}
	paths, load, err := c.plan(ctx, s)
	if err != nil {
		return err
	}
	advance := s.progress(len(paths))
	workers, workersCtx := errgroup.WithContext(ctx)
	workers.SetLimit(options.Workers)
	for sequence, paths := range cutIntoGroups(paths) {
		workers.Go(func() error {
			if err := workersCtx.Err(); err != nil {
				return err
			}
			defer advance(len(paths))
			b := newBatch(s, path.Dir(paths[0]))
			if err := load(workersCtx, b, paths); err != nil {
				return err
			}
			if err := b.attachNeighbours(workersCtx); err != nil {
				return err
			}
			b.listGaps()
			return visit(&Group{Sequence: sequence, Files: b.files, Skipped: b.skipped})
		})
	}
	return workers.Wait()
}

// cutIntoGroups keeps the files of a folder together and in order.
func cutIntoGroups(paths []string) [][]string {
	folders := byFolder(paths)
	var groups [][]string
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		groups = slices.AppendSeq(groups, slices.Chunk(folders[folder], groupSize))
	}
	return groups
}

func byFolder(paths []string) map[string][]string {
	folders := map[string][]string{}
	for _, file := range paths {
		folder := path.Dir(file)
		folders[folder] = append(folders[folder], file)
	}
	return folders
}

// session is one reading of a change.
type session struct {
	Options
	snapshot   Snapshot
	attributes memo[[]attributeRule] // by folder
	listings   memo[[]string]        // by folder
}

// selects reports whether a file may be source that the options ask for.
func (s *session) selects(file string) bool {
	return syntax.MayBeSource(file) && s.AsksFor(file)
}

// AsksFor reports whether the options leave a file in.
func (o Options) AsksFor(file string) bool {
	if o.SkipTests && syntax.IsTestPath(file) {
		return false
	}
	if len(o.Paths) > 0 && !slices.ContainsFunc(o.Paths, func(root string) bool { return isWithin(file, root) }) {
		return false
	}
	return o.Keep == nil || o.Keep(file)
}

// isWithin reports whether file is root or lies below it.
func isWithin(file, root string) bool {
	rest, ok := strings.CutPrefix(file, root)
	return root == "." || ok && (rest == "" || rest[0] == '/')
}

func (s *session) progress(total int) (advance func(files int)) {
	var mutex sync.Mutex
	done := 0
	return func(files int) {
		if s.Progress != nil {
			mutex.Lock()
			defer mutex.Unlock()
			done += files
			s.Progress(done, total)
		}
	}
}
