package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/gitlab"
	"github.com/misnomer-dev/misnomer/review/host"
)

func newGitLabCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "gitlab [PATH...]",
		Short: "Review the merge request of the current GitLab CI job and comment",
		Long: `Review the merge request of a merge request pipeline, as the runner's CI_*
variables describe it. Paths narrow the review.

It keeps the merge request's discussions current, using GITLAB_TOKEN: an access
token with the api scope. CI_JOB_TOKEN cannot comment. The findings always go to
the job's log.

Exit status: 0 passed; 1 a name fell below --fail-under; 2 could not review.`,
		Example: "  misnomer gitlab\n  misnomer gitlab --code-quality misnomer.json services/api",
	}
	var options gitlab.Options
	command.Flags().BoolVar(&options.Comment, "comment", true, "comment on the merge request")
	command.Flags().StringVar(&options.CodeQuality, "code-quality", "", "also write the findings to `FILE` as a Code Quality report")
	settings := addReviewFlags(command)

	command.RunE = func(_ *cobra.Command, paths []string) error {
		paceCollector()
		job, err := gitlab.ReadJob(os.Getenv)
		if err != nil {
			return err
		}
		options.Settings = host.Settings{Paths: paths, Config: settings.config, Override: settings.override}
		options.Log = command.OutOrStdout()
		result, err := job.Run(command.Context(), options)
		if err == nil && review.Failed(result) {
			return errFailed
		}
		return err
	}
	return command
}
