package main

import (
	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/english"
	"github.com/misnomer-dev/misnomer/review/eval"
	"github.com/misnomer-dev/misnomer/review/report"
)

func addLabelsFlag(command *cobra.Command) *string {
	return command.Flags().String("labels", "review/labels", "read the labels from `FOLDER`")
}

func newTrainJudgeCommand() *cobra.Command {
	var projects corpusFlags
	var fitter eval.Fitter
	var from, out string
	command := &cobra.Command{
		Use:   "judge [REPOSITORY...] --out FILE",
		Short: "Fit confidences and the typo weights to labelled findings",
		Long: `Runs every rule on the labelled files, fits the judge to the labels, and prints
how each rule does on projects that were held out in turn.`,
		Example: `  misnomer train judge --manifest model/corpus/corpus.tsv --manifest model/corpus/applications.tsv \
    --clones ../clones --out model/weights/judge.model`,
	}
	labels := addLabelsFlag(command)
	command.Flags().BoolVar(&fitter.WithoutNetwork, "without-network", false, "keep the naming model out of the confidences, to measure what it adds")
	command.RunE = func(_ *cobra.Command, paths []string) (err error) {
		if fitter.Labels, err = eval.ReadTrainingLabels(*labels); err != nil {
			return err
		}
		if fitter.Naming, err = model.Load(modelPath(from)); err != nil {
			return err
		}
		if fitter.Projects, err = projects.projects(command, paths); err != nil {
			return err
		}
		progress := report.NewProgress(command.ErrOrStderr())
		fitter.Progress = progress.Update
		judge, fitness, err := fitter.Run(command.Context())
		progress.Clear()
		if err != nil {
			return err
		}
		if err := judge.WriteFile(out); err != nil {
			return err
		}
		return eval.WriteText(command.OutOrStdout(), fitness, false)
	}
	projects.register(command, corpus.Train)
	addOutFlag(command, &out)
	command.Flags().StringVar(&from, "from", embeddedModel, "consult the naming model in `FILE`")
	return command
}

func newTrainDictionaryCommand() *cobra.Command {
	var scowl, wordnet, out string
	command := &cobra.Command{
		Use:     "dictionary --out FILE",
		Short:   "Build the English dictionary from SCOWL and WordNet",
		Example: "  misnomer train dictionary --out model/weights/dictionary.model",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			dictionary, err := english.Build(scowl, wordnet)
			if err != nil {
				return err
			}
			return dictionary.WriteFile(out)
		},
	}
	command.Flags().StringVar(&scowl, "scowl", "/usr/share/dict/scowl", "read SCOWL's word lists from `FOLDER`")
	command.Flags().StringVar(&wordnet, "wordnet", "/usr/share/wordnet", "read WordNet's database from `FOLDER`")
	addOutFlag(command, &out)
	return command
}
