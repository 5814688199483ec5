package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/model/mention"
	"github.com/misnomer-dev/misnomer/model/mention/harvest"
	"github.com/misnomer-dev/misnomer/model/mention/stackoverflow"
	"github.com/misnomer-dev/misnomer/model/train"
)

type trainEntitiesFlags struct {
	corpusFlags
	training        mention.Training
	data, from, out string
	without         []string
}

func newTrainEntitiesCommand() *cobra.Command {
	var f trainEntitiesFlags
	command := &cobra.Command{
		Use:   "entities [REPOSITORY...] --data FOLDER --out FILE",
		Short: "Train the entity tagger",
		Long: `Pretrain word embeddings and a code recognizer on the prose of repositories.
Then train the tagger on the train part of the StackOverflow NER corpus and, by
self-training, on that prose. --from takes the pretrained parts from another
tagger instead, and so has no prose to self-train on.
The same input and seed give the same file.`,
		Example: `  misnomer train entities --manifest model/corpus/corpus.tsv --clones ../clones --data ../ner --out mention.model
  misnomer train entities --from embedded --without attention --data ../ner --out ablated.model`,
		RunE: f.run,
	}
	f.register(command, "")
	addOutFlag(command, &f.out)
	addEntityDataFlag(command, &f.data)
	flags := command.Flags()
	flags.StringVar(&f.from, "from", "", "keep the pretrained parts of the tagger in `FILE`, or of the built-in one with 'embedded'")
	flags.StringSliceVar(&f.without, "without", nil, "leave out `PARTS`: features, recognizer, segmenter, attention")
	flags.IntVar(&f.training.Epochs, "epochs", mention.DefaultEpochs, "passes over the labelled data")
	flags.Uint64Var(&f.training.Seed, "seed", 1, "the seed of the tagger's random choices")
	return command
}

func (f *trainEntitiesFlags) run(command *cobra.Command, paths []string) (err error) {
	if f.training.Design, err = mention.DesignWithout(f.without); err != nil {
		return err
	}
	if f.training.Epochs < 1 {
		return errors.New("--epochs must be at least 1")
	}
	examples, err := stackoverflow.Read(f.data, stackoverflow.Train)
	if err != nil {
		return err
	}
	f.training.Progress = train.Log(command.ErrOrStderr())
	pretrained, err := f.pretrained(command, paths)
	if err != nil {
		return err
	}
	tagger, err := mention.Train(command.Context(), pretrained, examples, f.training)
	if err != nil {
		return err
	}
	if err := tagger.Save(f.out); err != nil {
		return err
	}
	fmt.Fprintf(command.ErrOrStderr(), "wrote %s: %d labelled sentences\n", f.out, len(examples))
	return nil
}

func (f *trainEntitiesFlags) pretrained(command *cobra.Command, paths []string) (none mention.Pretrained, err error) {
	if f.from != "" {
		return f.reused(paths)
	}
	projects, err := f.projects(command, paths)
	if err != nil {
		return none, fmt.Errorf("%w; or skip pretraining with --from embedded", err)
	}
	text, err := harvest.Read(command.Context(), projects, f.training.Progress)
	if err != nil {
		return none, err
	}
	fmt.Fprintf(command.ErrOrStderr(), "pretraining on %d tokens\n", text.Tokens())
	f.training.Unlabelled = text.Sample(mention.DefaultUnlabelled)
	return mention.Pretrain(text, f.training.Progress)
}

func (f *trainEntitiesFlags) reused(paths []string) (none mention.Pretrained, err error) {
	if len(paths) > 0 || len(f.manifests) > 0 {
		return none, errors.New("--from replaces pretraining on repositories; give one or the other")
	}
	tagger, err := mention.Open(modelPath(f.from))
	if err != nil {
		return none, err
	}
	return tagger.Pretrained, nil
}

func newEvalEntitiesCommand() *cobra.Command {
	var data, part, taggerPath string
	command := &cobra.Command{
		Use:   "entities --data FOLDER",
		Short: "Measure the entity tagger on the StackOverflow NER corpus",
		Long: `An entity is right when its start, end and type all match people's labels.
Identifier mentions are Class, Function and Variable taken as one type.
Figures are percentages.`,
		Example: "  misnomer eval entities --data ../ner --split github",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			examples, err := stackoverflow.Read(data, part)
			if err != nil {
				return err
			}
			tagger, err := mention.Open(taggerPath)
			if err != nil {
				return err
			}
			return tagger.Evaluate(examples).Write(command.OutOrStdout())
		},
	}
	addEntityDataFlag(command, &data)
	addTaggerFlag(command, &taggerPath)
	command.Flags().StringVar(&part, "split", stackoverflow.Test, "the part to measure on: train, dev, test or github")
	return command
}

func addEntityDataFlag(command *cobra.Command, folder *string) {
	command.Flags().StringVar(folder, "data", "", "the `FOLDER` with the corpus's train.txt, dev.txt, test.txt and GH_test_set.txt, gzipped or not")
	_ = command.MarkFlagRequired("data") // fails only for an unknown flag
}
