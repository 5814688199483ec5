package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/train"
	"github.com/misnomer-dev/misnomer/review/eval"
)

// trainCommands holds a constructor for each subcommand of train.
var trainCommands = []func() *cobra.Command{newTrainLexiconCommand, newTrainCalibrationCommand, newTrainJudgeCommand, newTrainDictionaryCommand, newTrainEntitiesCommand}

// trainingGCPercent trades a little time for memory: the examples fill gigabytes.
const trainingGCPercent = 80

type trainFlags struct {
	corpusFlags
	options                       train.Options
	out, valuesOut, network, from string
	kinds                         *[]syntax.Kind
	tune                          []string
}

func newTrainCommand() *cobra.Command {
	var f trainFlags
	command := &cobra.Command{
		Use:   "train [REPOSITORY...] --out FILE",
		Short: "Train a naming model on repositories",
		Long: `Train a naming model on checkouts, bare repositories, or the train split of a
manifest, and calibrate it on the manifest's tune split and on --tune.
The same input and seed give the same file. Use the result with --model.`,
		Example: `  misnomer train --from embedded --out team.model ../api ../web
  misnomer train --manifest model/corpus/corpus.tsv --clones ../clones --clone --out naming.model`,
		Args: cobra.ArbitraryArgs,
		RunE: f.run,
	}
	f.register(command, "")
	addOutFlag(command, &f.out)
	flags := command.Flags()
	flags.StringVar(&f.from, "from", "", "adapt the model in `FILE`, or the built-in one with 'embedded', instead of starting afresh")
	f.kinds = addKindFlag(command, syntax.Kinds())
	flags.StringVar(&f.valuesOut, "values-out", "", "write the network for fields, parameters and variables to its own `FILE`, to be built into the program")
	flags.StringVar(&f.network, "network", string(model.Pointer), "pointer, or one of the paper's: subtoken, context")
	flags.StringArrayVar(&f.tune, "tune", nil, "calibrate on `REPOSITORY`, which is not trained on (repeatable)")
	flags.IntVar(&f.options.Epochs, "epochs", 0, "passes over the data (default: by network)")
	flags.IntVar(&f.options.Width, "width", 0, "the length of the vectors (default: by network)")
	flags.Uint64Var(&f.options.Seed, "seed", 1, "the seed of every random choice")
	for _, newCommand := range trainCommands {
		command.AddCommand(newCommand())
	}
	return command
}

func (f *trainFlags) run(command *cobra.Command, paths []string) error {
	if err := f.checkValuesOut(); err != nil {
		return err
	}
	projects, err := f.projects(command, paths)
	if err != nil {
		return err
	}
	var tune []corpus.Project
	// The judge is fitted to the model that is built in, which so needs no calibration.
	if f.valuesOut == "" || len(f.tune) > 0 {
		if tune, err = f.ofSplit(command, corpus.Tune, f.tune); err != nil {
			return err
		}
	}
	if f.from != "" {
		if f.options.From, err = model.Load(modelPath(f.from)); err != nil {
			return err
		}
	}
	debug.SetGCPercent(trainingGCPercent)
	checkpoint := f.out + ".checkpoint"
	f.options.Architecture, f.options.Progress = model.Architecture(f.network), train.Log(command.ErrOrStderr())
	f.options.Kinds = *f.kinds
	f.options.Checkpoint = func(m *model.Model) error { return m.WriteFile(checkpoint) }
	m, err := train.Run(command.Context(), projects, f.options)
	if err != nil {
		return err
	}
	if err := eval.Calibrate(command.Context(), m, tune, command.ErrOrStderr()); err != nil {
		return fmt.Errorf("calibrating: %w; the trained network is in %s", err, checkpoint)
	}
	if f.valuesOut != "" {
		if err := m.Network.MoveValues(f.valuesOut); err != nil {
			return fmt.Errorf("%w; the trained network is in %s", err, checkpoint)
		}
	}
	if err := m.WriteFile(f.out); err != nil {
		return err
	}
	fmt.Fprintf(command.ErrOrStderr(), "wrote %s: %d names from %d projects\n", f.out, m.About.Examples, m.About.Projects)
	return os.Remove(checkpoint)
}

func (f *trainFlags) checkValuesOut() error {
	switch {
	case f.valuesOut == "":
		return nil
	case f.network != string(model.Pointer):
		return errors.New("--values-out needs the pointer network, the only one that can be built in")
	case filepath.Clean(f.valuesOut) == filepath.Clean(f.out):
		return errors.New("--values-out and --out name the same file")
	}
	return checkWritable("--values-out", f.valuesOut)
}

func newTrainLexiconCommand() *cobra.Command {
	var projects corpusFlags
	var from, out string
	command := &cobra.Command{
		Use:     "lexicon [REPOSITORY...] --out FILE",
		Short:   "Relearn a model's vocabulary and word relations, keeping its network",
		Example: "  misnomer train lexicon --manifest model/corpus/corpus.tsv --clones ../clones --out naming.model",
		RunE: func(command *cobra.Command, paths []string) error {
			m, err := model.Load(modelPath(from))
			if err != nil {
				return err
			}
			chosen, err := projects.projects(command, paths)
			if err != nil {
				return err
			}
			if m.Lexicon, err = train.Lexicon(command.Context(), chosen, train.Log(command.ErrOrStderr())); err != nil {
				return err
			}
			return m.WriteFile(out)
		},
	}
	projects.register(command, "")
	addOutFlag(command, &out)
	command.Flags().StringVar(&from, "from", embeddedModel, "the model in `FILE` to start from")
	return command
}

const embeddedModel = "embedded"

// modelPath turns the value of --from into the path that the loaders take.
func modelPath(from string) string {
	if from == embeddedModel {
		return ""
	}
	return from
}

// addOutFlag adds --out, and finds out before the work whether it can be written.
func addOutFlag(command *cobra.Command, out *string) {
	command.Flags().StringVar(out, "out", "", "write the model to `FILE`")
	command.PreRunE = func(*cobra.Command, []string) error {
		if *out == "" {
			return errors.New("--out FILE is required")
		}
		return checkWritable("--out", *out)
	}
}

func checkWritable(flag, path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("%s %s is a folder", flag, path)
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".misnomer-")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}
