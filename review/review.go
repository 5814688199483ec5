// Package review turns a change into findings.
package review

import (
	"context"
	"slices"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/judge"
	"github.com/misnomer-dev/misnomer/review/stale"
)

// Reviewer reviews changes. Goroutines may share it.
type Reviewer struct {
	Config config.Config
	// Models is called only when there is a name to score, and then many times.
	Models func() (*Models, error)
}

// New returns a reviewer that loads the config's model when it first needs it.
func New(c config.Config) *Reviewer {
	return NewWith(c, func() (*model.Model, error) { return model.Load(c.Model) }, judge.Embedded)
}

// NewWith is New for a naming model or a judge that comes from elsewhere.
func NewWith(c config.Config, naming func() (*model.Model, error), weigher func() (*judge.Judge, error)) *Reviewer {
	return &Reviewer{Config: c, Models: sync.OnceValues(func() (*Models, error) { return loadModels(naming, weigher) })}
}

// For returns the reviewer of a file, which has the settings of its folder.
func (r *Reviewer) For(path string) (*Reviewer, error) {
	c, err := r.Config.For(path)
	if err != nil {
		return nil, err
	}
	local := *r
	local.Config = *c
	return &local, nil
}

// maxKeptSize is how much of the reviewed source stays parsed for the searches.
const maxKeptSize = 256 << 10

// Review is the whole pipeline: a change in, its findings out.
func (r *Reviewer) Review(ctx context.Context, change *diffparse.Change, options diffparse.Options) (*finding.Result, error) {
	var unread []string
	options.Unread = func(path string) { unread = append(unread, path) }
	project, keptSize := link.ProjectOf(change.Snapshot), 0
	judgement, err := r.judgeGroups(ctx, change, options, func(group *diffparse.Group, j *Judgement) {
		j.releaseFiles()
		for _, file := range group.Files {
			if keptSize += len(file.Source); keptSize <= maxKeptSize && file.Source != "" {
				project.Keep(file.File)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	if err := judgement.acquitImposed(ctx, change, project); err != nil {
		return nil, err
	}
	mentions, err := stale.Find(ctx, project, judgement.Removals)
	if err != nil {
		return nil, err
	}
	if err := r.addMentions(judgement, mentions); err != nil {
		return nil, err
	}
	result := r.Report(judgement)
	slices.Sort(unread)
	result.Unread = slices.Compact(unread)
	return result, nil
}

// Judge scores the names in a change and keeps those that are to be reported.
func (r *Reviewer) Judge(ctx context.Context, change *diffparse.Change, options diffparse.Options) (*Judgement, error) {
	judgement, err := r.judgeGroups(ctx, change, options, func(*diffparse.Group, *Judgement) {})
	if err != nil {
		return nil, err
	}
	return judgement, judgement.AcquitImposed(ctx, change)
}

func (r *Reviewer) judgeGroups(ctx context.Context, change *diffparse.Change, options diffparse.Options, afterGroup func(*diffparse.Group, *Judgement)) (*Judgement, error) {
	var mutex sync.Mutex
	total := &Judgement{}
	err := change.Groups(ctx, r.narrow(options), func(group *diffparse.Group) error {
		judgement, err := r.JudgeGroup(ctx, group)
		if err == nil {
			mutex.Lock()
			defer mutex.Unlock()
			afterGroup(group, judgement)
			total.Add(judgement)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(total.Removals, func(a, b diffparse.Removal) int { return comparePlaces(a.Before, b.Before) })
	return total, nil
}

// narrow adds the config's excludes to the options.
func (r *Reviewer) narrow(options diffparse.Options) diffparse.Options {
	keep := options.Keep
	options.Keep = func(path string) bool {
		if keep != nil && !keep(path) {
			return false
		}
		c, err := r.Config.For(path)
		return err != nil || !c.Excludes(path) // the review of the file meets the error again
	}
	return options
}

// Failed reports whether a result holds an error, which fails a commit or a build.
func Failed(result *finding.Result) bool {
	return slices.ContainsFunc(result.Findings, func(f finding.Finding) bool { return f.Severity == finding.Error })
}
