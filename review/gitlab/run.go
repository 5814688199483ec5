// Package gitlab reviews the merge request of a GitLab CI job, and keeps its
// discussions current.
package gitlab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/host"
	"github.com/misnomer-dev/misnomer/review/report"
)

// Options says how to run a job.
type Options struct {
	host.Settings
	Comment     bool
	CodeQuality string    // a file to write the findings to as well, or ""
	Log         io.Writer // the job's standard output
}

// Run reviews the merge request in the repository of the working directory, and
// reports on it. An error means that there was no review: if only commenting
// fails, the log says why.
func (j *Job) Run(ctx context.Context, options Options) (*finding.Result, error) {
	repository, err := host.OpenClone(ctx, ".", j.workspace)
	if err != nil {
		return nil, err
	}
	defer repository.Close()
	shared, err := host.NewStep(options.Settings, repository)
	if err != nil {
		return nil, err
	}
	return j.run(ctx, step{options, shared})
}

// step is one run of a job.
type step struct {
	Options
	host.Step
}

func (j *Job) run(ctx context.Context, s step) (*finding.Result, error) {
	result, err := j.review(ctx, s)
	if err != nil {
		return nil, errors.New(j.secrets.LogLine(err.Error()))
	}
	if !s.Comment {
		return result, nil
	}
	err = j.comment(ctx, s, result)
	if err != nil && ctx.Err() == nil && (len(result.Findings) > 0 || !host.IsRoutine(err)) {
		fmt.Fprintln(s.Log, j.secrets.LogLine("misnomer: the merge request's comments were not updated: "+err.Error()))
	}
	return result, ctx.Err()
}

// review writes the findings to the log and the report file.
func (j *Job) review(ctx context.Context, s step) (*finding.Result, error) {
	if err := host.FetchMissing(ctx, s.Repository, j.span.Base, j.span.Head); err != nil {
		return nil, err
	}
	result, err := s.Review(ctx, j.span)
	if err != nil {
		return nil, err
	}
	format, err := report.Lookup("text")
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	if err := format.Write(&text, result); err != nil {
		return nil, err
	}
	_, err = io.WriteString(s.Log, j.secrets.Hide(text.String()))
	return result, errors.Join(err, host.WriteReport(s.CodeQuality, "gitlab", result))
}

func (j *Job) comment(ctx context.Context, s step, result *finding.Result) error {
	const need = "GITLAB_TOKEN must hold an access token with the api scope and the Reporter role, as CI_JOB_TOKEN cannot comment"
	if j.token == "" {
		return fmt.Errorf("%w; %s", host.ErrNoToken, need)
	}
	request := &mergeRequest{client: client{s.Patience.Client(nil), j.token}, job: j}
	err := host.NewDraft(j.dialect(), s.Scope, s.Repository, j.span, result).Publish(ctx, request, s.Patience)
	if errors.Is(err, host.ErrReadOnly) || host.HasStatus(err, http.StatusUnauthorized) {
		return fmt.Errorf("%w; %s", err, need)
	}
	return err
}
