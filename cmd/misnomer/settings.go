package main

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/report"
)

// settingsFlags are the flags that choose and override a project's config.
type settingsFlags struct {
	command                 *cobra.Command
	config, model, baseline string
	threshold, failUnder    float64
}

// addModelFlags adds --config and --model.
func addModelFlags(command *cobra.Command) *settingsFlags {
	s := &settingsFlags{command: command}
	command.Flags().StringVar(&s.config, "config", "", "read settings from `FILE` alone (default: .misnomer.yml at the root and in subfolders)")
	command.Flags().StringVar(&s.model, "model", "", "use the model in `FILE` instead of the built-in one")
	return s
}

// addSettingsFlags adds --threshold and --fail-under as well.
func addSettingsFlags(command *cobra.Command) *settingsFlags {
	s, defaults := addModelFlags(command), config.Default()
	command.Flags().Float64Var(&s.threshold, "threshold", defaults.Threshold, "warn of a name below `CONFIDENCE`")
	command.Flags().Float64Var(&s.failUnder, "fail-under", defaults.FailUnder, "fail on a name below `CONFIDENCE`; 0 never fails")
	return s
}

// addReviewFlags adds --baseline too.
func addReviewFlags(command *cobra.Command) *settingsFlags {
	s := addSettingsFlags(command)
	command.Flags().StringVar(&s.baseline, "baseline", "", "leave out the findings that are recorded in `FILE`")
	return s
}

// load reads the config of the project at root, and applies the flags.
func (s *settingsFlags) load(root string) (config.Config, error) {
	return s.source(root).Load()
}

func (s *settingsFlags) source(root string) config.Source {
	return config.Source{Read: config.ReadFile, Root: root, Path: s.config, Override: s.override}
}

// override prints a config's notices, and applies the flags that were given.
func (s *settingsFlags) override(c config.Config) (config.Config, error) {
	for _, notice := range c.Notices {
		s.command.PrintErrln(report.PrintablePath("misnomer: " + notice))
	}
	if s.command.Flags().Changed("threshold") {
		c.Threshold = s.threshold
	}
	if s.command.Flags().Changed("fail-under") {
		c.FailUnder = s.failUnder
	}
	if s.setsBaseline() {
		c.Baseline = s.baseline
	}
	c.Model = cmp.Or(s.model, c.Model)
	return c, cmp.Or(config.CheckConfidence("--threshold", c.Threshold), config.CheckConfidence("--fail-under", c.FailUnder))
}

// setsBaseline reports whether a flag replaces the config's baseline. One that is
// being written is not read.
func (s *settingsFlags) setsBaseline() bool {
	return s.command.Flags().Changed("baseline") || s.command.Flags().Changed(writeBaselineFlag)
}

// addFormatFlag adds --format, whose default is the first of the formats.
func addFormatFlag(command *cobra.Command, formats ...string) *string {
	format := command.Flags().String("format", formats[0], "print results as `FORMAT`: "+strings.Join(formats, ", "))
	_ = command.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp))
	return format
}
