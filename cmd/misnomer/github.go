package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/github"
	"github.com/misnomer-dev/misnomer/review/host"
)

func newGitHubCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "github [PATH...]",
		Short: "Review the current GitHub Actions event and comment",
		Long: `Review the change behind a pull_request, pull_request_target, merge_group or push
event, as the runner's GITHUB_* variables describe it. Paths narrow the review.

On a pull request it keeps one review current, using GITHUB_TOKEN or GH_TOKEN.
Elsewhere, or if the token cannot write, the findings become annotations.

Exit status: 0 passed; 1 a name fell below --fail-under; 2 could not review.`,
		Example: "  misnomer github\n  misnomer github --comment=false --sarif misnomer.sarif services/api",
	}
	var options github.Options
	command.Flags().BoolVar(&options.Comment, "comment", true, "post a review on the pull request")
	command.Flags().StringVar(&options.SARIF, "sarif", "", "also write the findings to `FILE` as SARIF")
	settings := addReviewFlags(command)

	command.RunE = func(_ *cobra.Command, paths []string) error {
		paceCollector()
		job, err := github.ReadJob(os.Getenv)
		if err != nil {
			return err
		}
		options.Settings = host.Settings{Paths: paths, Config: settings.config, Override: settings.override}
		options.Rules, options.Log = checkRules(), command.OutOrStdout()
		result, err := job.Run(command.Context(), options)
		if err == nil && review.Failed(result) {
			return errFailed
		}
		return err
	}
	return command
}
