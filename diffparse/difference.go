package diffparse

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

var errUnmerged = errors.New("its merge conflict is unresolved")

// retainedSize bounds the source that stays parsed between the survey of a
// change and its review. The rest of a larger change is parsed twice.
const retainedSize = 8 << 20

// parent is a state before a change, with the files that differ since.
type parent struct {
	snapshot Snapshot
	edits    []git.Edit
}

// pathOf returns the path that an edit is reported under.
func pathOf(e git.Edit) string { return cmp.Or(e.After.Path, e.Before.Path) }

func newDifference(after Snapshot, parents ...parent) *Change {
	plan := func(ctx context.Context, s *session) ([]string, loadFunc, error) {
		surveys := make([]*survey, len(parents))
		for i, p := range parents {
			var err error
			if surveys[i], err = newSurvey(ctx, s, p); err != nil {
				return nil, nil, err
			}
		}
		for _, e := range parents[0].edits {
			differs := func(p parent) bool {
				return slices.ContainsFunc(p.edits, func(other git.Edit) bool { return other.After.Path == e.After.Path })
			}
			if !syntax.IsUnread(e.After.Path) || e.After.ID != "" && e.After.ID == e.Before.ID || len(parents) > 1 && !differs(parents[1]) {
				continue
			}
			if err := s.noteUnread(ctx, e.After.Path); err != nil {
				return nil, nil, err
			}
		}
		paths := selectEdited(s, surveys)
		for i := 0; i < len(surveys) && len(paths) > 0; i++ {
			if err := surveys[i].findMoves(ctx); err != nil {
				return nil, nil, err
			}
		}
		return paths, func(ctx context.Context, b *batch, paths []string) error { return loadEdits(ctx, b, paths, surveys) }, nil
	}
	return &Change{Snapshot: after, plan: plan, base: &parents[0]}
}

// selectEdited returns the selected files that differ from every parent.
func selectEdited(s *session, surveys []*survey) []string {
	var paths []string
	for path := range surveys[0].edits {
		unedited := func(v *survey) bool { _, edited := v.edits[path]; return !edited }
		if s.selects(path) && !slices.ContainsFunc(surveys, unedited) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

func loadEdits(ctx context.Context, b *batch, paths []string, surveys []*survey) error {
	pairs := make([][]*pair, len(surveys))
	for i, v := range surveys {
		var err error
		if pairs[i], err = v.take(ctx, paths); err != nil {
			return err
		}
	}
	for i, p := range pairs[0] {
		b.sources[paths[i]] = p.after
		if p.problem != nil {
			b.skipped = append(b.skipped, Skipped{Path: paths[i], Reason: p.problem.Error()})
			continue
		}
		if !b.accepts(p.after) {
			continue
		}
		file := surveys[0].moves.settle(p)
		for other := 1; other < len(surveys); other++ {
			if p := pairs[other][i]; p.isComparable() {
				intersect(file, surveys[other].moves.settle(p))
			}
		}
		b.files = append(b.files, file)
	}
	return nil
}

// intersect keeps in file what also differs from another parent.
func intersect(file, other *File) {
	isNew, isChanged, isRemoved := map[int]bool{}, map[int]bool{}, map[identity]bool{}
	for _, d := range other.New {
		isNew[d.NameToken], isChanged[d.NameToken] = true, true
	}
	for _, r := range other.Rewritten {
		isChanged[r.After.NameToken] = true
	}
	for _, r := range other.Removed {
		isRemoved[identityOf(r.Before)] = true
	}
	file.gaps = slices.DeleteFunc(file.gaps, func(gap syntax.Gap) bool {
		_, found := slices.BinarySearchFunc(other.gaps, gap.FirstLine, func(g syntax.Gap, line int) int { return g.FirstLine - line })
		return !found
	})
	ourValues := file.newValues
	file.newValues = sync.OnceValue(func() []*syntax.Declaration {
		isNewValue := map[int]bool{}
		for _, d := range other.NewValues() {
			isNewValue[d.NameToken] = true
		}
		return slices.DeleteFunc(ourValues(), func(d *syntax.Declaration) bool { return !isNewValue[d.NameToken] })
	})
	file.New = slices.DeleteFunc(file.New, func(d *syntax.Declaration) bool { return !isNew[d.NameToken] })
	file.Rewritten = slices.DeleteFunc(file.Rewritten, func(r Rewrite) bool { return !isChanged[r.After.NameToken] })
	file.Removed = slices.DeleteFunc(file.Removed, func(r Removal) bool { return !isRemoved[identityOf(r.Before)] })
}

// pair is a file before and after a change. Where it does not exist, it is empty.
type pair struct {
	before, after *source
	problem       error // why they cannot be compared, other than the problem of after
	difference
}

func (p *pair) isComparable() bool { return p.problem == nil && p.after.problem == nil }

// survey looks at all of a change against one parent, including the files that
// are not under review, to learn what moved between files.
type survey struct {
	*session
	before Snapshot
	edits  map[string]git.Edit // of hand-written source files, by pathOf

	mutex        sync.Mutex
	moves        moves
	retained     map[string]*pair
	retainedSize int
}

func newSurvey(ctx context.Context, s *session, p parent) (*survey, error) {
	v := &survey{session: s, before: p.snapshot, edits: map[string]git.Edit{}, retained: map[string]*pair{}}
	v.moves.goneValues = map[placedName]bool{}
	for _, e := range p.edits {
		for _, version := range []*git.Version{&e.Before, &e.After} {
			if !syntax.MayBeSource(version.Path) {
				*version = git.Version{}
			}
		}
		if pathOf(e) == "" || e.After.ID != "" && e.After.ID == e.Before.ID {
			continue
		}
		reason, err := s.exemptionOf(ctx, pathOf(e))
		if err != nil {
			return nil, err
		}
		if reason == "" {
			v.edits[pathOf(e)] = e
		}
	}
	return v, nil
}

// findMoves reads added files only if something has gone that they might hold.
func (v *survey) findMoves(ctx context.Context) error {
	var existing, added []string
	for path, e := range v.edits {
		if e.Before.Path != "" {
			existing = append(existing, path)
		} else {
			added = append(added, path)
		}
	}
	if err := v.readPairs(ctx, existing, v.record); err != nil || len(v.moves.gone.byName) == 0 {
		return err
	}
	return v.readPairs(ctx, added, v.record)
}

func (v *survey) record(_ int, p *pair) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.moves.record(p.difference)
	if size := p.before.size + p.after.size; v.retainedSize+size <= retainedSize {
		v.retained[p.after.path] = p
		v.retainedSize += size
	}
}

// take returns the pairs at paths, from the survey where it kept them.
func (v *survey) take(ctx context.Context, paths []string) ([]*pair, error) {
	pairs := make([]*pair, len(paths))
	var missing []string
	var places []int
	for i, path := range paths {
		if pairs[i] = v.retained[path]; pairs[i] == nil {
			missing, places = append(missing, path), append(places, i)
		}
	}
	return pairs, v.readPairs(ctx, missing, func(i int, p *pair) { pairs[places[i]] = p })
}

func (v *survey) readPairs(ctx context.Context, paths []string, use func(i int, p *pair)) error {
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(v.Workers)
	for i, path := range paths {
		workers.Go(func() error {
			p, err := v.readPair(ctx, v.edits[path])
			if err == nil {
				use(i, p)
			}
			return err
		})
	}
	return workers.Wait()
}

func (v *survey) readPair(ctx context.Context, e git.Edit) (*pair, error) {
	p := &pair{before: emptySource(pathOf(e)), after: emptySource(pathOf(e))}
	if e.Unmerged && !syntax.IsSource(pathOf(e), "") {
		p.after.problem = syntax.ErrLanguage
		return p, nil
	} else if e.Unmerged {
		p.problem = errUnmerged
		return p, nil
	}
	var sides errgroup.Group
	parse := func(side **source, snapshot Snapshot, path string) {
		sides.Go(func() (err error) {
			if path == "" {
				return nil
			}
			if *side, err = v.readSource(ctx, snapshot, path); err == nil {
				(*side).parse()
			}
			if err == nil && (*side).file != nil {
				(*side).file.Values() // while the other side is parsed
			}
			return err
		})
	}
	parse(&p.before, v.before, e.Before.Path)
	parse(&p.after, v.snapshot, e.After.Path)
	if err := cmp.Or(sides.Wait(), ctx.Err()); err != nil {
		return nil, err
	}
	if errors.Is(p.before.problem, syntax.ErrLanguage) {
		p.before = emptySource(pathOf(e)) // it has only now become a script
	}
	switch {
	case p.after.file == nil:
	case p.before.file != nil:
		p.difference = compare(p.before.file, p.after.file)
	case e.After.Path != "":
		p.problem = fmt.Errorf("its earlier version cannot be read: %w", p.before.problem)
	}
	return p, nil
}

func emptySource(file string) *source {
	language, _ := syntax.LanguageOf(file)
	return &source{path: file, file: &syntax.File{Path: file, Language: language, Test: syntax.IsTestPath(file)}}
}
