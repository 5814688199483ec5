// Package github reviews the change behind a GitHub Actions event, and keeps
// one review of it current on the pull request.
package github

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/report"
)

// span is what an event asks to have reviewed.
type span struct {
	base, head string // base is the merge base, or the empty tree
	// trusted is the commit to take the config and the model from, because the
	// work tree may be a stranger's. It is "" if the work tree will do.
	trusted string
}

// Options says how to run a job.
type Options struct {
	Settings
	Comment bool   // on a pull request, rather than annotating
	SARIF   string // a file to write the findings to as well, or ""
	Rules   []report.Rule
	Log     io.Writer // the step's standard output
}

// Run reviews the job's event in the repository of the working directory, and
// reports on it. An error means that there was no review: if only commenting
// fails, the findings become annotations.
func (j *Job) Run(ctx context.Context, options Options) (*finding.Result, error) {
	repository, err := j.openCheckout(ctx, ".")
	if err != nil {
		return nil, err
	}
	defer repository.Close()
	p := project{options.Settings, repository}
	scope, err := p.scope()
	if err != nil {
		return nil, err
	}
	result, err := j.run(ctx, step{options, repository, digest(scope...), p.review, defaultPatience})
	if err != nil {
		return nil, errors.New(j.logText(err.Error()))
	}
	return result, nil
}

// step is one run of a job.
type step struct {
	Options
	repository *git.Repository
	scope      string
	review     func(context.Context, span) (*finding.Result, error)
	patience   patience
}

func (j *Job) run(ctx context.Context, s step) (*finding.Result, error) {
	api, err := newClient(j, s.patience)
	if err == nil {
		err = api.completeEvent(ctx)
	}
	if err != nil {
		return nil, err
	}
	if j.head == "" { // a branch was deleted
		result := &finding.Result{}
		return result, errors.Join(j.writeOutputs(result), s.writeSARIF(result))
	}
	clone := checkout{s.repository, api, j}
	change, err := clone.fetchChange(ctx)
	if err != nil {
		return nil, err
	}
	result, err := s.review(ctx, change)
	if err != nil {
		return nil, err
	}
	d := j.newDraft(s.scope, result)
	if err := errors.Join(j.writeOutputs(result), j.writeSummary(d), j.writeLog(s.Log, result), s.writeSARIF(result)); err != nil {
		return nil, err
	}
	if s.Comment && j.number != 0 {
		err := clone.comment(ctx, change, d)
		if err == nil || ctx.Err() != nil {
			return result, ctx.Err()
		}
		j.explainSilence(s.Log, d, err)
	}
	return result, writeAnnotations(s.Log, result)
}

func (c checkout) comment(ctx context.Context, change span, d *draft) error {
	if err := d.anchor(ctx, c.Repository, change); err != nil {
		return err
	}
	return c.api.publish(ctx, d)
}

// explainSilence says why there is no review. What is routine gets a notice,
// and only if there was something to say.
func (j *Job) explainSilence(log io.Writer, d *draft, cause error) {
	level := "warning"
	if errors.Is(cause, errReadOnly) || errors.Is(cause, errOvertaken) || errors.Is(cause, errNoToken) {
		if level = "notice"; len(d.remarks) == 0 {
			return
		}
	}
	fmt.Fprintln(log, report.WorkflowCommand(level, j.logText("The pull request's comments were not updated: "+cause.Error())))
}
