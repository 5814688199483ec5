// Misnomer reviews the names that a change declares.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
)

// Exit statuses.
const (
	exitPassed      = 0
	exitFailed      = 1 // a name fell below fail-under
	exitNotReviewed = 2
)

// errFailed is returned by a command that ran, has printed its findings, and
// must fail the commit or the build.
var errFailed = errors.New("a name fell below fail-under")

// version is set by the release build.
var version string

func main() { os.Exit(run()) }

func run() int {
	// Catching SIGPIPE turns a closed pipe into a write error, so that it
	// unwinds like any other failure and child processes are reaped.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once

	err := newRootCommand().ExecuteContext(ctx)
	switch {
	case err == nil:
		return exitPassed
	case errors.Is(err, errFailed):
		return exitFailed
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "misnomer: interrupted")
	case !errors.Is(err, syscall.EPIPE):
		fmt.Fprintln(os.Stderr, "misnomer:", err)
	}
	return exitNotReviewed
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "misnomer",
		Short: "Review the names that a change declares",
		Long: `misnomer reads a change, finds the types, functions, fields, parameters and
variables that it declares, and says so when a name does not fit its code.

Exit status: 0 passed; 1 a name fell below --fail-under; 2 could not review.`,
		Example: `  misnomer check                 # the staged change
  misnomer check --base main     # this branch
  misnomer suggest shape.go:41   # names for one declaration
  misnomer hook install          # review every commit`,
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("misnomer {{.Version}}\n")
	root.SetFlagErrorFunc(pointToHelp)
	addGroup(root, "Everyday commands:", newCheckCommand(), newSuggestCommand(), newExplainCommand(), newRenameCommand())
	addGroup(root, "Hooks, CI and editors:", newHookCommand(), newGitHubCommand(), newGitLabCommand(), newLSPCommand())
	addGroup(root, "Models and evaluation:", newTrainCommand(), newEvalCommand(), newEntitiesCommand())
	pointArgumentErrorsToHelp(root)
	return root
}

func pointToHelp(command *cobra.Command, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w (see '%s --help')", err, command.CommandPath())
}

func pointArgumentErrorsToHelp(command *cobra.Command) {
	if validate := command.Args; validate != nil {
		command.Args = func(_ *cobra.Command, args []string) error { return pointToHelp(command, validate(command, args)) }
	}
	for _, child := range command.Commands() {
		pointArgumentErrorsToHelp(child)
	}
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
