package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/imposed"
	"github.com/misnomer-dev/misnomer/review/judge"
)

// Judgement is what the checks made of a change, before it is worded as findings.
type Judgement struct {
	Checked      int // new names
	CheckedTests int // of those, in test code
	Suspects     []Suspect
	Removals     []diffparse.Removal // that prose may still mention
	Mentions     []finding.Finding   // of names, in prose that is no longer true
	Skipped      []diffparse.Skipped
}

// Suspect is a name whose confidence is below the threshold. At a threshold of
// 1, that is every name with evidence against it.
type Suspect struct {
	Declaration *syntax.Declaration
	*judge.Verdict
	MayBeImposed bool // by a type that cannot be seen, so its confidence never makes it an error

	config *config.Config   // of its folder
	worded *finding.Finding // if it has let go of its file
}

// Add takes in the judgement of another part of the change.
func (j *Judgement) Add(other *Judgement) {
	j.Checked += other.Checked
	j.CheckedTests += other.CheckedTests
	j.Suspects = append(j.Suspects, other.Suspects...)
	j.Removals = append(j.Removals, other.Removals...)
	j.Mentions = append(j.Mentions, other.Mentions...)
	j.Skipped = append(j.Skipped, other.Skipped...)
}

// releaseFiles words the suspects that need no search, and keeps of their
// declarations only what places them, so that their files can be freed.
func (j *Judgement) releaseFiles() {
	for i, suspect := range j.Suspects {
		if d := suspect.Declaration; !imposed.Applies(d) {
			j.Suspects[i].worded = new(newFinding(suspect))
			j.Suspects[i].Declaration = &syntax.Declaration{File: &syntax.File{Path: d.File.Path}, Kind: d.Kind, Container: d.Container, NameToken: d.NameToken}
		}
	}
}

// AcquitImposed drops the suspects whose names something else in the snapshot
// imposes, and sorts the rest by place. It searches once for all of them.
func (j *Judgement) AcquitImposed(ctx context.Context, change *diffparse.Change) error {
	return j.acquitImposed(ctx, change, link.ProjectOf(change.Snapshot))
}

func (j *Judgement) acquitImposed(ctx context.Context, change *diffparse.Change, project *link.Project) error {
	slices.SortFunc(j.Suspects, func(a, b Suspect) int { return comparePlaces(a.Declaration, b.Declaration) })
	var declarations []*syntax.Declaration
	for _, suspect := range j.Suspects {
		if suspect.worded == nil {
			declarations = append(declarations, suspect.Declaration)
		}
	}
	results, err := imposed.Find(ctx, change, project, declarations)
	j.Suspects = slices.DeleteFunc(j.Suspects, func(s Suspect) bool { return results[s.Declaration].IsCertain() })
	for i := range j.Suspects {
		j.Suspects[i].MayBeImposed = results[j.Suspects[i].Declaration].Possibly
	}
	return err
}

func comparePlaces(a, b *syntax.Declaration) int {
	return cmp.Or(cmp.Compare(a.File.Path, b.File.Path), cmp.Compare(a.NameToken, b.NameToken))
}
