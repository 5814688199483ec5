package main

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/lsp"
)

func newLSPCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "lsp",
		Short: "Review names in an editor, as a language server",
		Long: `Speak the Language Server Protocol on standard input and output. It reviews the
names that are new since HEAD as they are typed, and offers to rename one, to
ignore it, or to allow its word.`,
		Args: cobra.NoArgs,
	}
	options := lsp.Options{Version: buildVersion()}
	command.Flags().BoolVar(&options.All, "all", false, "review every name of an open file, not only new ones")
	command.Flags().Bool("stdio", true, "does nothing; some editors pass it")
	settings := addReviewFlags(command)
	command.RunE = func(*cobra.Command, []string) error {
		if _, err := settings.override(config.Default()); err != nil {
			return err
		}
		options.Settings = settings.source("")
		return lsp.Serve(command.Context(), struct {
			io.ReadCloser
			io.Writer
		}{os.Stdin, command.OutOrStdout()}, options)
	}
	return command
}
