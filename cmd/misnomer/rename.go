package main

import (
	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/review/rename"
)

func newRenameCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "rename OLD NEW",
		Short: "Rename a declaration, its uses and its mentions in prose",
		Long: `Print a patch that renames a declaration of any kind, its uses, and its mentions
in comments and Markdown. OLD is NAME, TYPE.NAME or PATH:LINE[:COLUMN].

misnomer has no type checker. Every place that has the old name must be shown to
mean the declaration or something else. Otherwise it lists the places, changes
nothing and exits with 2.`,
		Example: `  misnomer rename loadConfg loadConfig | git apply
  misnomer rename geom/rect.go:41 Width --write`,
		Args: cobra.ExactArgs(2),
	}
	write := command.Flags().Bool("write", false, "edit the files, all of them or none, instead of printing a patch")
	command.RunE = func(_ *cobra.Command, args []string) error {
		ctx := command.Context()
		work, err := diffparse.OpenWorkTree(ctx, ".")
		if err != nil {
			return err
		}
		tree := rename.NewTree(work)
		if *write {
			unlock, err := tree.Lock()
			if err != nil {
				return err
			}
			defer unlock()
		}
		declaration, err := tree.Locate(ctx, args[0])
		if err != nil {
			return err
		}
		plan, err := rename.Plan(ctx, tree.Project, declaration, args[1])
		if err != nil {
			return err
		}
		if *write {
			err = tree.Write(ctx, plan)
		} else {
			err = plan.WritePatch(command.OutOrStdout())
		}
		if err != nil {
			return err
		}
		return plan.WriteSummary(command.ErrOrStderr(), *write)
	}
	return command
}
