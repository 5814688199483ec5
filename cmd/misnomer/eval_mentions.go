package main

import (
	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/review/eval/replay"
)

func newEvalMentionsCommand() *cobra.Command {
	var options replay.Options
	var source corpusFlags
	command := &cobra.Command{
		Use:   "mentions [REPOSITORY...]",
		Short: "Measure the stale-mention check on the history of repositories",
		Long: `Replays commits, and compares the stale-mention check with a whole-word search
and a regular expression. To learn how many findings are right, print the cases
with --list, add a column "stale" that says yes or no, and pass that as --labels.`,
		RunE: func(command *cobra.Command, args []string) (err error) {
			if options.Projects, err = source.projects(command, args); err != nil {
				return err
			}
			return replay.Run(command.Context(), command.OutOrStdout(), command.ErrOrStderr(), options)
		},
	}
	source.register(command, corpus.Test)
	flags := command.Flags()
	flags.IntVar(&options.Commits, "commits", 100, "how many of each repository's newest commits to replay")
	flags.IntVar(&options.Skip, "skip", 0, "how many of the newest to pass over first")
	flags.StringArrayVar(&options.Subjects, "subject", []string{"^"}, "count only the commits whose subject matches this `regexp`; repeat it to add more")
	flags.StringVar(&options.Renames, "renames", "", "also replay the commits in this tab-separated `file` (columns repository and commit)")
	flags.StringVar(&options.Labels, "labels", "", "the tab-separated `file` that says which cases are stale (columns id and stale)")
	flags.BoolVar(&options.ListCases, "list", false, "print the cases rather than the figures")
	return command
}
