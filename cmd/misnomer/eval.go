package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/accuracy"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/logbilinear"
	"github.com/misnomer-dev/misnomer/review"
)

// evalCommands holds a constructor for each subcommand of eval.
var evalCommands = []func() *cobra.Command{
	newEvalNamesCommand, newEvalPaperCommand, newEvalEntitiesCommand, newEvalMentionsCommand,
	newEvalReviewCommand, newEvalAlarmsCommand, newEvalPlantedCommand, newEvalHistoryCommand, newEvalTyposCommand, newEvalRenamesCommand,
}

func newEvalCommand() *cobra.Command {
	command := newEvalNamesCommand()
	command.Use = "eval [REPOSITORY...]"
	command.Short = "Measure a model on repositories"
	command.Long = "Without a subcommand, eval is eval names.\n\n" + command.Long
	for _, newCommand := range evalCommands {
		command.AddCommand(newCommand())
	}
	return command
}

const figuresHelp = `Figures are percentages, averaged over names. top-1 is the F1 between the words
of the first suggestion and those of the author's name; top-5 takes the best of
five; "at 20%" is top-1 on the fifth of the names with the most confident
suggestions; unseen is top-1 on the names that occur nowhere in training.`

func newEvalNamesCommand() *cobra.Command {
	var (
		source               corpusFlags
		comparison           accuracy.Comparison
		modelPath, paperPath string
		kinds                *[]syntax.Kind
	)
	command := &cobra.Command{
		Use:   "names [REPOSITORY...]",
		Short: "Measure how well a model predicts the names that authors chose",
		Long: `Hides the name of each declaration outside tests and generated code, and
compares the model's suggestions with it. The tf-idf baseline copies the name
of the most similar declaration nearby.

` + figuresHelp + `
That last one needs --paper-model, whose file lists the names in training.`,
		Example: `  misnomer eval names ~/src/project --sample 500
  misnomer eval names --manifest model/corpus/corpus.tsv --clones ~/clones --paper-model paper.model`,
		Args: cobra.ArbitraryArgs,
		RunE: func(command *cobra.Command, paths []string) error {
			projects, err := source.projects(command, paths)
			if err != nil {
				return err
			}
			measured, err := model.Load(modelPath)
			if err != nil {
				return err
			}
			if comparison.Paper, err = loadPaperModel(paperPath, *kinds); err != nil {
				return err
			}
			comparison.Network, comparison.Kinds, comparison.Log = measured.Network, *kinds, command.ErrOrStderr()
			results, err := comparison.Run(command.Context(), projects)
			if err != nil {
				return err
			}
			return results.Write(command.OutOrStdout())
		},
	}
	source.register(command, corpus.Test)
	flags := command.Flags()
	flags.StringVar(&modelPath, "model", "", "measure the model in `FILE` instead of the built-in one")
	flags.StringVar(&paperPath, "paper-model", "", "compare with the model in `FILE`, from train --network subtoken or context")
	kinds = addKindFlag(command, review.DefaultKinds)
	flags.BoolVar(&comparison.Alone, "alone", false, "hide the neighbours, and from a function or class the rest of its file")
	flags.IntVar(&comparison.Sample, "sample", 0, "measure only `N` random declarations of each project")
	flags.Uint64Var(&comparison.Seed, "seed", 1, "chooses the sample")
	return command
}

// loadPaperModel returns nil for an empty path.
func loadPaperModel(path string, kinds []syntax.Kind) (paper *model.Networks, err error) {
	if path == "" {
		return paper, nil
	}
	loaded, err := model.Load(path)
	if err != nil {
		return nil, err
	}
	for _, kind := range kinds {
		if _, isPaper := loaded.Network.For(kind).(*logbilinear.Model); !isPaper {
			return nil, fmt.Errorf("%s holds a pointer network for the kind %s; --paper-model needs one from train --network subtoken or context", path, kind)
		}
	}
	return &loaded.Network, nil
}

func newEvalPaperCommand() *cobra.Command {
	var (
		source   corpusFlags
		protocol accuracy.Protocol
		kinds    *[]syntax.Kind
	)
	command := &cobra.Command{
		Use:   "paper [REPOSITORY...]",
		Short: "Repeat the experiment of the paper that the log-bilinear models come from",
		Long: `For each project, trains the context model and the subtoken model of Allamanis
et al. (FSE 2015) on 70% of its files and names the methods, classes and
variables in the rest, without constructors and overrides. Fields and parameters
count as variables. Of a manifest it takes the Java projects,
unless --language says otherwise.

` + figuresHelp,
		Example: `  misnomer eval paper ~/src/project
  misnomer eval paper --manifest model/corpus/corpus.tsv --clones ~/clones`,
		RunE: func(command *cobra.Command, paths []string) error {
			if len(source.Languages) == 0 {
				source.Languages = []string{"java"}
			}
			projects, err := source.projects(command, paths)
			if err != nil {
				return err
			}
			protocol.Kinds, protocol.Log = *kinds, command.ErrOrStderr()
			replication, err := protocol.Run(command.Context(), projects)
			if err != nil {
				return err
			}
			return replication.Write(command.OutOrStdout())
		},
	}
	source.register(command, corpus.Test)
	flags := command.Flags()
	kinds = addKindFlag(command, syntax.Kinds())
	flags.BoolVar(&protocol.Ablation, "ablation", true, "also measure each group of features alone")
	flags.BoolVar(&protocol.SkipTests, "skip-tests", false, "leave out test code")
	flags.IntVar(&protocol.Splits, "splits", 1, "average over `N` random splits of each project")
	flags.Uint64Var(&protocol.Seed, "seed", 1, "chooses the splits and the first weights")
	return command
}
