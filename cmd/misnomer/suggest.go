package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/report"
)

func newSuggestCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "suggest PATH[:LINE]...",
		Short: "Suggest names for declarations",
		Long: `Rank up to five names for every function, method and class in files or folders,
or for those at a line. --kind chooses other kinds of name.
The model never sees the current name, so that may be among them.`,
		Example: `  misnomer suggest geom/rect.go:41
  misnomer suggest src --format json
  misnomer suggest geom/rect.go --kind variable,field`,
		Args: cobra.MinimumNArgs(1),
	}
	format, settings := addFormatFlag(command, "text", "json"), addModelFlags(command)
	kinds := addKindFlag(command, review.DefaultKinds)
	command.RunE = func(_ *cobra.Command, args []string) error {
		write := report.WriteAdviceText
		if *format == "json" {
			write = report.WriteAdviceJSON
		} else if *format != "text" {
			return fmt.Errorf("unknown format %q: use text or json", *format)
		}
		project, err := review.OpenProject(command.Context(), args)
		if err != nil {
			return err
		}
		config, err := settings.load(project.Root)
		if err != nil {
			return err
		}
		places := make([]review.Place, len(args))
		for i, typed := range args {
			if places[i], err = review.ParsePlace(project.WorkTree, typed); err != nil {
				return err
			}
		}
		advice, err := review.New(config).Suggest(command.Context(), project.WorkTree, places, *kinds)
		if err != nil {
			return err
		}
		project.RelocateAdvice(advice)
		return write(command.OutOrStdout(), advice)
	}
	return command
}
