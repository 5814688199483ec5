package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/imposed"
	"github.com/misnomer-dev/misnomer/review/stale"
)

// Judgement is what the checks made of a change, before it is worded as findings.
type Judgement struct {
	Scored      [syntax.LanguageCount][syntax.KindCount]int // new names outside test code
	ScoredTests int                                         // and those inside it
	Suspects    []Suspect
	Removals    []diffparse.Removal // that prose may still mention
	Mentions    []finding.Finding   // of names, in prose that is no longer true
	Skipped     []diffparse.Skipped
}

// Suspect is a name whose confidence is below the threshold. At a threshold of
// 1, that is every name with evidence against it.
type Suspect struct {
	Declaration *syntax.Declaration
	*check.Verdict
	Drifted     bool // an old name over a rewritten body
	Suggestions []finding.Suggestion
}

// Add takes in the judgement of another part of the change.
func (j *Judgement) Add(other *Judgement) {
	for language, kinds := range other.Scored {
		for kind, count := range kinds {
			j.Scored[language][kind] += count
		}
	}
	j.ScoredTests += other.ScoredTests
	j.Suspects = append(j.Suspects, other.Suspects...)
	j.Removals = append(j.Removals, other.Removals...)
	j.Mentions = append(j.Mentions, other.Mentions...)
	j.Skipped = append(j.Skipped, other.Skipped...)
}

// Checked returns how many new names were scored.
func (j *Judgement) Checked() int {
	total := j.ScoredTests
	for _, kinds := range j.Scored {
		for _, count := range kinds {
			total += count
		}
	}
	return total
}

// AcquitImposed drops the suspects whose names something else in the snapshot
// imposes, and sorts the rest by place. It searches once for all of them.
func (j *Judgement) AcquitImposed(ctx context.Context, change *diffparse.Change) error {
	slices.SortFunc(j.Suspects, func(a, b Suspect) int { return comparePlaces(a.Declaration, b.Declaration) })
	declarations := make([]*syntax.Declaration, len(j.Suspects))
	for i, suspect := range j.Suspects {
		declarations[i] = suspect.Declaration
	}
	results, err := imposed.Find(ctx, change, declarations)
	j.Suspects = slices.DeleteFunc(j.Suspects, func(s Suspect) bool { return results[s.Declaration].IsCertain() })
	return err
}

func comparePlaces(a, b *syntax.Declaration) int {
	return cmp.Or(cmp.Compare(a.File.Path, b.File.Path), cmp.Compare(a.NameToken, b.NameToken))
}

// JudgeGroup runs the checks on one group. It leaves [Judgement.AcquitImposed]
// to the caller.
func (r *Reviewer) JudgeGroup(ctx context.Context, group *diffparse.Group) (*Judgement, error) {
	judgement := &Judgement{Skipped: group.Skipped}
	index, checks := feature.NewIndex(), r.Config.EnabledChecks()
	for _, file := range group.Files {
		if r.Config.IsOn(finding.StaleMention, true) {
			judgement.Removals = append(judgement.Removals, file.Removed...)
			judgement.Mentions = append(judgement.Mentions, stale.CopiedComments(file)...)
		}
		added := slices.DeleteFunc(slices.Clone(file.New), r.passesOver)
		rewritten := slices.DeleteFunc(slices.Clone(file.Rewritten), func(w diffparse.Rewrite) bool { return r.passesOver(w.After) })
		if len(added)+len(rewritten) == 0 {
			continue
		}
		m, err := r.Model()
		if err != nil {
			return nil, err
		}
		j := judge{Reviewer: r, Judgement: judgement, model: m, checks: checks}
		scope := index.Scope(file.File, file.Neighbours)
		for i := 0; i < len(added) && ctx.Err() == nil; i++ {
			j.judgeNew(scope.Site(added[i]))
		}
		if len(rewritten) > 0 {
			// A file has one earlier version, and an index may know a file by its path.
			earlier := feature.NewIndex().Scope(rewritten[0].Before.File, file.Neighbours)
			for i := 0; i < len(rewritten) && ctx.Err() == nil; i++ {
				j.judgeRewritten(earlier.Site(rewritten[i].Before), scope.Site(rewritten[i].After))
			}
		}
	}
	return judgement, ctx.Err()
}

func (r *Reviewer) passesOver(d *syntax.Declaration) bool {
	return d.Exempt != "" || d.File.Exempt != "" || r.Config.AllowsName(d)
}

type judge struct {
	*Reviewer
	*Judgement
	model  *model.Model
	checks []check.Check
}

func (j *judge) subject(site *feature.Site) *check.Subject {
	subject := check.NewSubject(site, j.model)
	subject.Allowed = j.Config.Words
	return subject
}

func (j *judge) judgeNew(site *feature.Site) {
	if d := site.Declaration; d.Test || d.File.Test {
		j.ScoredTests++
	} else {
		j.Scored[d.File.Language][d.Kind]++
	}
	subject := j.subject(site)
	defer subject.Close()
	j.weigh(subject, check.Judge(subject, j.checks))
}

func (j *judge) judgeRewritten(earlier, site *feature.Site) {
	before, after := j.subject(earlier), j.subject(site)
	defer before.Close()
	defer after.Close()
	j.weigh(after, check.Drift(before, after, j.checks))
}

// weigh makes a suspect of a name if the verdict is strong enough to report.
func (j *judge) weigh(subject *check.Subject, verdict *check.Verdict) {
	limit := max(j.Config.Threshold, j.Config.FailUnder)
	if verdict == nil || verdict.Confidence >= limit && limit < 1 {
		return
	}
	j.Suspects = append(j.Suspects, Suspect{
		Declaration: subject.Declaration, Verdict: verdict, Drifted: subject.Before != nil, Suggestions: scoreRepairs(subject, verdict.Repairs),
	})
}

func scoreRepairs(subject *check.Subject, repairs []string) []finding.Suggestion {
	suggestions := make([]finding.Suggestion, len(repairs))
	for i, repair := range repairs {
		score := naming.Score(subject.Decoder(), subtoken.Split(repair))[0]
		suggestions[i] = finding.Suggestion{Name: repair, Probability: roundShare(math.Exp(score.LogProbability))}
	}
	return suggestions
}
