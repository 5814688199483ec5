package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/explain"
)

func newExplainCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "explain [CHECK | PATH:LINE]",
		Short: "Explain a check, or the verdict on one name",
		Long: `Print a check's documentation, or everything that a review knows about the name
at a line of the work tree: the evidence, each word's score and the neighbours
used. With no argument, list the checks.`,
		Example: `  misnomer explain mismatch
  misnomer explain geom/rect.go:41`,
		Args: cobra.MaximumNArgs(1),
	}
	settings := addReviewFlags(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) == 0:
			return explain.WriteChecks(command.OutOrStdout(), checkRules())
		case !strings.Contains(args[0], ":"):
			return explain.WriteCheck(command.OutOrStdout(), checkRules(), args[0])
		}
		tree, err := diffparse.OpenWorkTree(command.Context(), ".")
		if err != nil {
			return err
		}
		config, err := settings.load(tree.Root)
		if err != nil {
			return err
		}
		place, err := review.ParsePlace(tree, args[0])
		if err != nil {
			return err
		}
		if tree.Repository != nil {
			defer tree.Repository.Close()
		}
		change, err := tree.Uncommitted(command.Context())
		if err != nil {
			return err
		}
		explanation, err := explain.Name(command.Context(), review.New(config), change, place)
		if err != nil {
			return err
		}
		return explanation.Write(command.OutOrStdout())
	}
	return command
}
