package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/eval"
	"github.com/misnomer-dev/misnomer/review/eval/plant"
	"github.com/misnomer-dev/misnomer/review/judge"
	"github.com/misnomer-dev/misnomer/review/report"
)

// studyCommand is an eval subcommand that measures findings.
type studyCommand struct {
	*cobra.Command
	study  eval.Study
	judge  string
	source *corpusFlags // nil if it reads no projects
}

// run gives the command its shared flags, and makes it print what measure returns.
func (c *studyCommand) run(listHelp string, measure func(ctx context.Context, arguments []string) (eval.Measurement, error)) *cobra.Command {
	settings, format := addSettingsFlags(c.Command), addFormatFlag(c.Command, "text", "json")
	c.Flag("config").Usage = "read settings from `FILE` instead of using the defaults"
	c.Flags().StringVar(&c.judge, "judge", "", "use the judge in `FILE`, from train judge, instead of the built-in one")
	list := c.Flags().Bool("list", false, listHelp)
	c.RunE = func(command *cobra.Command, arguments []string) error {
		if *format != "text" && *format != "json" {
			return fmt.Errorf("unknown format %q; use text or json", *format)
		}
		if err := c.prepare(settings, arguments); err != nil {
			return err
		}
		progress := report.NewProgress(command.ErrOrStderr())
		c.study.Progress = progress.Update
		measurement, err := measure(command.Context(), arguments)
		progress.Clear()
		if err != nil {
			return err
		}
		if *format == "json" {
			return eval.WriteJSON(command.OutOrStdout(), measurement)
		}
		return eval.WriteText(command.OutOrStdout(), measurement, *list)
	}
	return c.Command
}

func (c *studyCommand) prepare(settings *settingsFlags, arguments []string) (err error) {
	var chosen config.Config
	if settings.config != "" {
		chosen, err = settings.load("")
	} else {
		chosen, err = settings.override(config.Default())
	}
	if err != nil {
		return err
	}
	c.study.Reviewer = review.NewWith(chosen,
		func() (*model.Model, error) { return model.Load(chosen.Model) }, func() (*judge.Judge, error) { return judge.Load(c.judge) })
	if c.source == nil {
		return nil
	}
	if len(arguments) == 0 && len(c.source.manifests) == 0 {
		arguments = []string{"."}
	}
	c.study.Projects, err = c.source.projects(c.Command, arguments)
	return err
}

func (c *studyCommand) addProjectFlags() {
	c.source = &corpusFlags{}
	c.source.register(c.Command, corpus.Test)
}

func (c *studyCommand) addSampleFlags(files uint) {
	c.Flags().UintVar(&c.study.Files, "files", files, "read only `N` random files of each project; 0 reads all")
	c.Flags().Uint64Var(&c.study.Seed, "seed", 1, "chooses the sample")
}

func newEvalReviewCommand() *cobra.Command {
	c := &studyCommand{Command: &cobra.Command{
		Use:   "review [REPOSITORY...]",
		Short: "Compare the findings with a reviewer's remarks on the same files",
		Long: `Reviews the files that were read whole, and prints the share of the remarks that
are made and of the findings that match one: by reason, kind, language and rule,
and over a range of thresholds.`,
		Example: "  misnomer eval review --manifest model/corpus/applications.tsv --clones ../clones",
	}}
	c.addProjectFlags()
	folder := addLabelsFlag(c.Command)
	return c.run("also print each missed remark and each finding without one", func(ctx context.Context, _ []string) (eval.Measurement, error) {
		labels, err := eval.ReadLabels(*folder)
		if err != nil {
			return nil, err
		}
		return c.study.Compare(ctx, labels)
	})
}

func newEvalAlarmsCommand() *cobra.Command {
	c := &studyCommand{Command: &cobra.Command{
		Use:   "alarms [REPOSITORY...]",
		Short: "Count the findings per 1,000 names of accepted code",
		Long: `Reviews every name in each repository, by default the current one, and counts
the findings by project and by check.`,
		Example: `  misnomer eval alarms --list
  misnomer eval alarms --manifest model/corpus/corpus.tsv --clones ~/clones`,
	}}
	c.addProjectFlags()
	c.addSampleFlags(0)
	return c.run("also print each finding with its code", func(ctx context.Context, _ []string) (eval.Measurement, error) {
		return c.study.Alarms(ctx)
	})
}

func newEvalHistoryCommand() *cobra.Command {
	c := &studyCommand{Command: &cobra.Command{
		Use:     "history [REPOSITORY...]",
		Short:   "Show what the last commits would have been told",
		Long:    "Reviews each of the last commits against its parent, as the hook would have.\nMerges are left out.",
		Example: "  misnomer eval history --commits 500",
	}}
	c.addProjectFlags()
	commits := c.Flags().Uint("commits", 100, "replay the last `N` commits of each project")
	command := c.run("print each finding with its code", func(ctx context.Context, _ []string) (eval.Measurement, error) {
		return c.study.History(ctx, *commits)
	})
	list := c.Flag("list")
	list.DefValue = "true"
	_ = list.Value.Set(list.DefValue)
	return command
}

func newEvalPlantedCommand() *cobra.Command {
	c := &studyCommand{Command: &cobra.Command{
		Use:   "planted [REPOSITORY...]",
		Short: "Measure how many planted naming faults are caught",
		Long: `Writes faults into the source text, in memory and one at a time, and reviews
each. "name restored" is the share for which the author's name is suggested.
With --curve it also measures a threshold on the name's raw probability.`,
		Example: `  misnomer eval planted --count 100
  misnomer eval planted --fault opposite,verb --curve recall.svg`,
	}}
	c.addProjectFlags()
	c.addSampleFlags(150)
	var plan eval.Plan
	c.Flags().UintVar(&plan.Count, "count", 20, "plant each fault `N` times in each project")
	faults := c.Flags().StringSlice("fault", nil, "plant only these: "+strings.Join(plant.Names(), ", "))
	curve := c.Flags().String("curve", "", "plot recall against the alarm rate in the SVG `FILE`")
	baseline := c.Flags().String("baseline", "", "with --curve, take the raw probabilities from the model in `FILE`")
	return c.run("also print each missed fault with its code", func(ctx context.Context, _ []string) (_ eval.Measurement, err error) {
		if plan.Faults, err = plant.Named(*faults...); err != nil {
			return nil, err
		}
		if *curve == "" {
			if *baseline != "" {
				return nil, errors.New("--baseline needs --curve")
			}
			return c.study.Planted(ctx, plan)
		}
		m, err := model.Load(cmp.Or(*baseline, c.study.Reviewer.Config.Model))
		if err != nil {
			return nil, err
		}
		plan.Baseline = m.Network
		recall, err := c.study.Planted(ctx, plan)
		if err != nil {
			return nil, err
		}
		return recall, os.WriteFile(*curve, recall.Curve(), 0o644)
	})
}

func newEvalTyposCommand() *cobra.Command {
	c := &studyCommand{Command: &cobra.Command{
		Use:   "typos FILE",
		Short: "Measure how many misspelled identifiers are caught",
		Long: `FILE is tab-separated, with the columns wrong and correct. Each name is reviewed
as an empty Go function in a folder of its own.`,
		Args: cobra.ExactArgs(1),
	}}
	return c.run("also print each pair", func(ctx context.Context, arguments []string) (eval.Measurement, error) {
		return eval.Typos(ctx, c.study.Reviewer, arguments[0])
	})
}

func newEvalRenamesCommand() *cobra.Command {
	c := &studyCommand{Command: &cobra.Command{
		Use:   "renames --renames FILE [REPOSITORY...]",
		Short: "Compare the findings on names before and after people renamed them",
		Long: `FILE is tab-separated, with the columns repository, commit, path, old and new.
The old name is reviewed in the commit's parent and the new one in the commit.`,
	}}
	c.addProjectFlags()
	renames := c.Flags().String("renames", "", "read the renames from `FILE`")
	_ = c.MarkFlagRequired("renames")
	return c.run("also print each pair", func(ctx context.Context, _ []string) (eval.Measurement, error) {
		return c.study.Renames(ctx, *renames)
	})
}
