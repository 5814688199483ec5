package main

import (
	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/review/eval"
)

func newTrainCalibrationCommand() *cobra.Command {
	var projects corpusFlags
	var from, out string
	command := &cobra.Command{
		Use:     "calibration [REPOSITORY...] --out FILE",
		Short:   "Make a model say less of what a team's accepted code does often",
		Example: "  misnomer train calibration --out team.model ../api ../web",
		RunE: func(command *cobra.Command, paths []string) error {
			m, err := model.Load(modelPath(from))
			if err != nil {
				return err
			}
			tune, err := projects.projects(command, paths)
			if err != nil {
				return err
			}
			if err := eval.Calibrate(command.Context(), m, tune, command.ErrOrStderr()); err != nil {
				return err
			}
			return m.WriteFile(out)
		},
	}
	projects.register(command, corpus.Tune)
	addOutFlag(command, &out)
	command.Flags().StringVar(&from, "from", embeddedModel, "the model in `FILE` to start from")
	return command
}
