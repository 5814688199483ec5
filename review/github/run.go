// Package github reviews the change behind a GitHub Actions event, and keeps
// one review of it current on the pull request.
package github

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/host"
	"github.com/misnomer-dev/misnomer/review/report"
)

// Options says how to run a job.
type Options struct {
	host.Settings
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
	shared, err := host.NewStep(options.Settings, repository)
	if err != nil {
		return nil, err
	}
	result, err := j.run(ctx, step{options, shared})
	if err != nil {
		return nil, errors.New(j.logText(err.Error()))
	}
	return result, nil
}

// step is one run of a job.
type step struct {
	Options
	host.Step
}

func (j *Job) run(ctx context.Context, s step) (*finding.Result, error) {
	api, err := newClient(j, s.Patience)
	if err == nil {
		err = api.completeEvent(ctx)
	}
	if err != nil {
		return nil, err
	}
	if j.head == "" { // a branch was deleted
		result := &finding.Result{}
		return result, errors.Join(j.writeOutputs(result), host.WriteReport(s.SARIF, "sarif", result, s.Rules...))
	}
	clone := checkout{s.Repository, api, j}
	change, err := clone.fetchChange(ctx)
	if err != nil {
		return nil, err
	}
	result, err := s.Review(ctx, change)
	if err != nil {
		return nil, err
	}
	d := host.NewDraft(j.dialect(), s.Scope, s.Repository, change, result)
	if err := errors.Join(j.writeOutputs(result), j.writeSummary(d, result), j.writeLog(s.Log, result), host.WriteReport(s.SARIF, "sarif", result, s.Rules...)); err != nil {
		return nil, err
	}
	if s.Comment && j.number != 0 {
		err := api.publish(ctx, d, s.Patience)
		if err == nil || ctx.Err() != nil {
			return result, ctx.Err()
		}
		j.explainSilence(s.Log, result, err)
	}
	return result, writeAnnotations(s.Log, result)
}

// explainSilence says why there is no review. What is routine gets a notice,
// and only if there was something to say.
func (j *Job) explainSilence(log io.Writer, result *finding.Result, cause error) {
	level := "warning"
	if host.IsRoutine(cause) {
		if level = "notice"; len(result.Findings) == 0 {
			return
		}
	}
	fmt.Fprintln(log, report.WorkflowCommand(level, j.logText("The pull request's comments were not updated: "+cause.Error())))
}
