package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/judge"
	"github.com/misnomer-dev/misnomer/review/stale"
)

// JudgeGroup runs the checks on one group. It leaves [Judgement.AcquitImposed]
// to the caller.
func (r *Reviewer) JudgeGroup(ctx context.Context, group *diffparse.Group) (*Judgement, error) {
	judgement := &Judgement{Skipped: group.Skipped}
	if len(group.Files) == 0 {
		return judgement, ctx.Err()
	}
	local, err := r.For(group.Files[0].Path)
	if err != nil {
		return nil, err
	}
	g := groupReview{Reviewer: local, judgement: judgement, rules: local.Config.EnabledRules(), index: feature.NewIndex()}
	for _, file := range group.Files {
		if g.Config.IsOn(check.StaleMention.Name) {
			judgement.Removals = append(judgement.Removals, file.Removed...)
			err = g.addMentions(judgement, stale.CopiedComments(file))
		}
		if err := cmp.Or(err, g.reviewFile(ctx, file)); err != nil {
			return nil, err
		}
	}
	return judgement, ctx.Err()
}

// addMentions adds the findings about prose that the settings of their files ask for.
func (r *Reviewer) addMentions(j *Judgement, mentions []finding.Finding) error {
	for _, f := range mentions {
		c, err := r.Config.For(f.Path)
		if err != nil {
			return err
		}
		if c.IsOn(f.Check) && !c.Excludes(f.Path) && !c.AllowsName(&syntax.Declaration{Name: f.Name}) {
			f.Severity = cmp.Or(c.Levels[f.Check], f.Severity)
			j.Mentions = append(j.Mentions, f)
		}
	}
	return nil
}

// groupReview holds what the files of one group share.
type groupReview struct {
	*Reviewer
	judgement *Judgement
	rules     []*check.Rule
	index     *feature.Index
	folder    *check.Folder
}

func (r *Reviewer) passesOver(d *syntax.Declaration) bool {
	return d.Exempt != "" || d.File.Exempt != "" || !r.Config.Reviews(d.Kind) || r.Config.AllowsName(d)
}

func (g *groupReview) reviewFile(ctx context.Context, file *diffparse.File) error {
	added := slices.DeleteFunc(slices.Concat(file.New, file.NewValues()), g.passesOver)
	rewritten := slices.DeleteFunc(slices.Clone(file.Rewritten), func(w diffparse.Rewrite) bool { return g.passesOver(w.After) })
	if len(added)+len(rewritten) == 0 {
		return nil
	}
	if g.folder == nil {
		var err error
		if g.folder, err = g.NewFolder(); err != nil {
			return err
		}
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
		g.judgement.Suspects = append(g.judgement.Suspects, Suspect{Declaration: site.Declaration, Verdict: verdicts[0], config: &g.Config})
	}
	return err
}

// NewFolder returns what the rules know, with the config's words.
func (r *Reviewer) NewFolder() (*check.Folder, error) {
	models, err := r.Models()
	if err != nil {
		return nil, err
	}
	folder := models.Knowledge.NewFolder()
	folder.Allowed, folder.Banned = r.Config.Words, r.Config.Banned
	return folder, nil
}

// Weigh returns the verdicts on the evidence against a name: errors first, so that
// a warning hides none, and then the strongest.
func (r *Reviewer) Weigh(subject *check.Subject, evidence []*check.Evidence) ([]*judge.Verdict, error) {
	if len(evidence) == 0 {
		return nil, nil
	}
	models, err := r.Models()
	if err != nil {
		return nil, err
	}
	options := judge.Options{Threshold: r.Config.Limit(), Shifts: models.Naming.RuleShifts}
	var verdicts []*judge.Verdict
	for _, e := range evidence {
		if v, err := models.Judge.Weigh(subject, e, options); err != nil {
			return nil, err
		} else if v != nil {
			verdicts = append(verdicts, v)
		}
	}
	rank := func(v *judge.Verdict) float64 {
		return v.Confidence - check.Yes(v.Confidence < r.Config.Limit() && r.Config.Severity(v, false) == finding.Error)
	}
	slices.SortStableFunc(verdicts, func(a, b *judge.Verdict) int { return cmp.Compare(rank(a), rank(b)) })
	return verdicts, nil
}
