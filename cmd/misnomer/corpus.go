package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/model/corpus"
)

// corpusFlags choose the projects that train and eval read.
type corpusFlags struct {
	corpus.Source
	manifests []string
	split     string
}

// register adds the flags. With a default split it also adds --split.
func (f *corpusFlags) register(command *cobra.Command, split corpus.Split) {
	flags := command.Flags()
	flags.StringArrayVar(&f.manifests, "manifest", nil, "a tab-separated list of repositories, such as model/corpus/corpus.tsv (repeatable)")
	flags.StringVar(&f.Clones, "clones", "", "the folder that holds the manifest's repositories as owner/name")
	flags.BoolVar(&f.Clone, "clone", false, "clone the manifest's repositories that are missing")
	flags.StringVar(&f.Remote, "remote", "https://github.com", "where --clone fetches owner/name from")
	flags.StringSliceVar(&f.Languages, "language", nil, "use only the manifest's projects of these languages")
	if split != "" {
		flags.StringVar(&f.split, "split", string(split), "the manifest's projects to use: train, tune or test")
	}
}

// projects returns those of the chosen split and those given as arguments.
func (f *corpusFlags) projects(command *cobra.Command, paths []string) ([]corpus.Project, error) {
	split := corpus.Split(f.split)
	if split == "" {
		split = corpus.Train
	}
	if !slices.Contains([]corpus.Split{corpus.Train, corpus.Tune, corpus.Test}, split) {
		return nil, fmt.Errorf("--split %q is not train, tune or test", split)
	}
	projects, err := f.ofSplit(command, split, paths)
	if err == nil && len(projects) == 0 {
		err = errors.New("no projects to read: name repositories or folders, or give --manifest and --clones")
	}
	return projects, err
}

// ofSplit returns one split of every manifest, and then the projects at paths.
func (f *corpusFlags) ofSplit(command *cobra.Command, split corpus.Split, paths []string) (projects []corpus.Project, err error) {
	source := f.Source
	source.Log = command.ErrOrStderr()
	given, err := source.Projects(command.Context(), split, paths...)
	for i := 0; i < len(f.manifests) && err == nil; i++ {
		var listed []corpus.Project
		source.Manifest = f.manifests[i]
		listed, err = source.Projects(command.Context(), split)
		projects = append(projects, listed...)
	}
	return append(projects, given...), err
}
