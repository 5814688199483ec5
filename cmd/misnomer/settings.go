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
	command              *cobra.Command
	config, model        string
	threshold, failUnder float64
}

// addModelFlags adds --config and --model.
func addModelFlags(command *cobra.Command) *settingsFlags {
	s := &settingsFlags{command: command}
	command.Flags().StringVar(&s.config, "config", "", "read settings from `FILE` (default .misnomer.yml at the root)")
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

// load reads the config of the project at root, and applies the flags.
func (s *settingsFlags) load(root string) (config.Config, error) {
	c, err := config.Load(config.ReadFile, root, s.config)
	if err != nil {
		return c, err
	}
	return s.override(c)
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
	c.Model = cmp.Or(s.model, c.Model)
	return c, cmp.Or(config.CheckConfidence("--threshold", c.Threshold), config.CheckConfidence("--fail-under", c.FailUnder))
}

// addFormatFlag adds --format, whose default is the first of the formats.
func addFormatFlag(command *cobra.Command, formats ...string) *string {
	format := command.Flags().String("format", formats[0], "print results as `FORMAT`: "+strings.Join(formats, ", "))
	_ = command.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp))
	return format
}
