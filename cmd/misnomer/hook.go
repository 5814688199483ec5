package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/hook"
	"github.com/misnomer-dev/misnomer/review"
)

func newHookCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "hook",
		Short:   "Install or remove the git pre-commit hook",
		Example: "  misnomer hook install\n  misnomer hook uninstall",
		Args:    cobra.NoArgs, // with RunE, this makes a mistyped subcommand an error
		RunE:    func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(
		newHookChangeCommand("install", "Review every commit in this repository; an existing hook keeps running", hook.Install),
		newHookChangeCommand("uninstall", "Remove misnomer from the hook", hook.Uninstall),
		newHookRunCommand(),
	)
	return command
}

func newHookChangeCommand(name, summary string, change func(ctx context.Context, folder string) (string, error)) *cobra.Command {
	return &cobra.Command{
		Use:   name,
		Short: summary,
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			outcome, err := change(command.Context(), ".")
			if err == nil {
				_, err = fmt.Fprintln(command.OutOrStdout(), outcome)
			}
			return err
		},
	}
}

func newHookRunCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "run [FILE...]",
		Short: "Review the staged change as the hook does",
		Long: `Review the staged change. Unlike check, this says how to go on from a blocked
commit, and exits with 0 after a warning if the review cannot run. The
files are the pre-commit framework's choice, as for check --pre-commit.`,
	}
	settings := addReviewFlags(command)
	command.RunE = func(_ *cobra.Command, chosen []string) error {
		err := runCheck(command, &review.Target{}, chosen, settings, "text")
		if errors.Is(err, errFailed) {
			command.PrintErrln("\n" + hook.Blocked)
		} else if err != nil && command.Context().Err() == nil {
			command.PrintErrf("misnomer: %v\n%s\n", err, hook.NotReviewed)
			return nil
		}
		return err
	}
	return command
}
