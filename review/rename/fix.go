package rename

import (
	"context"
	"fmt"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/finding"
)

// A report proves only so many renames that need a search, and only in a project
// of so many files, since a commit waits for it. Any proof reads its whole file, so
// only so many in each keep the time linear.
const (
	maxSearchedFindings = 10
	maxSearchedFiles    = 2000
	maxProvenInFile     = 100
)

// maxFixedInFile is maxProvenInFile for [Tree.Fix].
const maxFixedInFile = 1000

// MarkFixable marks the findings whose first suggestion is proven to be a safe rename.
// They come in the order of their paths.
func (t *Tree) MarkFixable(ctx context.Context, findings []finding.Finding) {
	searches, firstInFile := 0, 0
	for i := range findings {
		f := &findings[i]
		if done := findings[firstInFile].Path; done != f.Path {
			t.Forget(done) // or a whole tree's report would keep every file parsed
			firstInFile = i
		}
		if len(f.Suggestions) == 0 || i-firstInFile >= maxProvenInFile {
			continue
		}
		d := t.subject(ctx, f)
		if d == nil {
			continue
		}
		if needsSearch(d) {
			if searches++; searches > maxSearchedFindings || t.Size(ctx) > maxSearchedFiles {
				continue
			}
		}
		f.Fixable = Verify(ctx, t.Project, d, f.Suggestions[0].Name) == nil
	}
}

// subject returns the declaration on disk that a finding is about, or nil.
func (t *Tree) subject(ctx context.Context, f *finding.Finding) *syntax.Declaration {
	if d, err := t.At(ctx, f.Path, f.Line, f.Column); err == nil && d.Name == f.Name && f.Check != finding.StaleMention {
		return d
	}
	return nil
}

// Outcome is what became of a finding that [Tree.Fix] was given.
type Outcome struct {
	Finding finding.Finding // at its place after all the renames
	Rename  *Rename         // nil unless it was written; its changes include those written with it
	Reason  string          // why not; "" if an earlier rename covered it
}

// IsFixed reports whether the name is gone.
func (o *Outcome) IsFixed() bool { return o.Reason == "" }

// Fix applies the first suggestion of each finding where that is proven safe.
// After an error, the outcomes say what was written. Hold [Tree.Lock].
func (t *Tree) Fix(ctx context.Context, findings []finding.Finding) ([]Outcome, error) {
	// A rename moves columns, but keeps the order of a file's names.
	outcomes, ordinals := make([]Outcome, len(findings)), make([]int, len(findings))
	tried, isTried := map[string]int{}, make([]bool, len(findings))
	for i, f := range findings {
		outcomes[i], ordinals[i] = Outcome{Finding: f, Reason: "the file on disk has no such declaration there"}, -1
		if d := t.subject(ctx, &f); d != nil {
			ordinals[i], _ = slices.BinarySearchFunc(t.namesOf(d.File), d, func(a, b *syntax.Declaration) int { return a.NameToken - b.NameToken })
		}
		if len(f.Suggestions) == 0 || f.Check == finding.StaleMention {
			outcomes[i].Reason = "no rename is suggested"
		} else if tried[f.Path]++; tried[f.Path] > maxFixedInFile {
			outcomes[i].Reason = fmt.Sprintf("one run tries only %d findings in a file", maxFixedInFile)
		} else {
			isTried[i] = true
		}
	}
	current := func(i int) *syntax.Declaration {
		if ordinals[i] < 0 {
			return nil
		}
		f, err := t.Parse(ctx, outcomes[i].Finding.Path)
		if err != nil || ordinals[i] >= len(t.namesOf(f)) {
			return nil
		}
		return t.namesOf(f)[ordinals[i]]
	}
	for written := 0; written < len(outcomes); {
		b, next := batch{claims: map[string]syntax.Span{}}, written
		for ; next < len(outcomes); next++ {
			d, f := current(next), &findings[next]
			if !isTried[next] || d == nil || d.Name != f.Name {
				continue
			} else if !b.admits(d, f.Suggestions[0].Name) {
				break
			}
			if err := b.add(ctx, t.Project, d, &outcomes[next]); err != nil {
				return outcomes[:written], err
			}
		}
		changes, err := changesOf(ctx, t.Project, b.plans...)
		if err == nil {
			err = t.Write(ctx, &Rename{Changes: changes})
		}
		if err != nil {
			return outcomes[:written], err
		}
		for followMoves(outcomes, changes); written < next; written++ {
			if r := outcomes[written].Rename; r != nil {
				r.Changes = changes
			}
		}
	}
	for i := range outcomes {
		if f, d := &outcomes[i].Finding, current(i); d != nil && d.Name == f.Name {
			f.Column, f.SourceLine = d.Column, d.File.LineText(d.Line)
		} else if d != nil {
			outcomes[i].Reason = ""
		}
	}
	return outcomes, nil
}

func followMoves(outcomes []Outcome, changes []Change) {
	for _, change := range changes {
		for i := 0; change.NewPath != change.Path && i < len(outcomes); i++ {
			if outcomes[i].Finding.Path == change.Path {
				outcomes[i].Finding.Path = change.NewPath
			}
		}
	}
}
