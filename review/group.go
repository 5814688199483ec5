package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/judge"
	"github.com/misnomer-dev/misnomer/review/stale"
)

// JudgeGroup runs the checks on one group. It leaves [Judgement.AcquitImposed]
// to the caller.
func (r *Reviewer) JudgeGroup(ctx context.Context, group *diffparse.Group) (*Judgement, error) {
	g := groupReview{Reviewer: r, judgement: &Judgement{Skipped: group.Skipped}, index: feature.NewIndex()}
	for _, file := range group.Files {
		if r.Config.IsOn(check.StaleMention.Name) {
			g.judgement.Removals = append(g.judgement.Removals, file.Removed...)
			g.judgement.Mentions = append(g.judgement.Mentions, stale.CopiedComments(file)...)
		}
		if err := g.reviewFile(ctx, file); err != nil {
			return nil, err
		}
	}
	return g.judgement, ctx.Err()
}

// groupReview holds what the files of one group share.
type groupReview struct {
	*Reviewer
	judgement *Judgement
	index     *feature.Index
	folder    *check.Folder
}

func (r *Reviewer) passesOver(d *syntax.Declaration) bool {
	return d.Exempt != "" || d.File.Exempt != "" || r.Config.AllowsName(d)
}

func (g *groupReview) reviewFile(ctx context.Context, file *diffparse.File) error {
	added := slices.DeleteFunc(slices.Concat(file.New, file.NewValues()), g.passesOver)
	rewritten := slices.DeleteFunc(slices.Clone(file.Rewritten), func(w diffparse.Rewrite) bool { return g.passesOver(w.After) })
	if len(added)+len(rewritten) == 0 {
		return nil
	}
	if g.folder == nil {
		models, err := g.Models()
		if err != nil {
			return err
		}
		g.folder = models.Knowledge.NewFolder()
	}
	scope := g.index.Scope(file.File, file.Neighbours)
	for _, d := range added {
		g.judgement.Checked++
		if d.Test {
			g.judgement.CheckedTests++
		}
		if err := cmp.Or(g.review(scope.Site(d), nil), ctx.Err()); err != nil {
			return err
		}
	}
	if len(rewritten) == 0 {
		return nil
	}
	// A file has one earlier version, and an index may know a file by its path.
	earlier := feature.NewIndex().Scope(rewritten[0].Before.File, file.Neighbours)
	for _, w := range rewritten {
		if err := cmp.Or(g.review(scope.Site(w.After), earlier.Site(w.Before)), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// review makes a suspect of a name if its strongest evidence is to be reported.
func (g *groupReview) review(site, earlier *feature.Site) error {
	subject := g.folder.Subject(site)
	defer subject.Close()
	evidence := check.Find(subject, g.rules)
	if earlier != nil && len(evidence) > 0 {
		before := g.folder.Subject(earlier)
		defer before.Close()
		evidence = check.Drift(before, evidence)
	}
	verdicts, err := g.Weigh(subject, evidence)
	if limit := g.Config.Limit(); len(verdicts) > 0 && (verdicts[0].Confidence < limit || limit == 1) {
		g.judgement.Suspects = append(g.judgement.Suspects, Suspect{Declaration: site.Declaration, Verdict: verdicts[0]})
	}
	return err
}

// Weigh returns the verdicts on the evidence against a name, the strongest first.
func (r *Reviewer) Weigh(subject *check.Subject, evidence []*check.Evidence) ([]*judge.Verdict, error) {
	if len(evidence) == 0 {
		return nil, nil
	}
	models, err := r.Models()
	if err != nil {
		return nil, err
	}
	options := judge.Options{Threshold: r.Config.Limit(), Shifts: models.Naming.RuleShifts, WithoutNetwork: r.WithoutNetwork}
	verdicts := make([]*judge.Verdict, len(evidence))
	for i, e := range evidence {
		if verdicts[i], err = models.Judge.Weigh(subject, e, options); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(verdicts, func(a, b *judge.Verdict) int { return cmp.Compare(a.Confidence, b.Confidence) })
	return verdicts, nil
}
