// Package train learns a naming network and a lexicon from projects.
package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/logbilinear"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/pointer"
)

// Options say what to train. The same projects and options give the same model.
type Options struct {
	Architecture model.Architecture
	// Kinds are those to learn. A family without any keeps the network of From,
	// or else the embedded one; the lexicon goes with functions and classes.
	Kinds    []syntax.Kind
	From     *model.Model // a model to adapt, or nil to start afresh
	Epochs   int          // 0 for the architecture's default
	Width    int          // of the vectors; 0 for the architecture's default
	Seed     uint64
	Progress Progress
	// Checkpoint, if set, gets the unfinished model after each epoch and each network.
	Checkpoint func(*model.Model) error
}

// Progress is told how much of each stage is done.
type Progress func(stage string, done, total int)

// A team's code is little, so adapting takes small steps to forget little.
const (
	adaptingEpochs = 3
	adaptingBatch  = 64
	adaptingRate   = 3e-4
)

const maxWidth = 1024

// Run trains a model. Its calibration is that of options.From, if any.
func Run(ctx context.Context, projects []corpus.Project, options Options) (*model.Model, error) {
	if err := options.validate(); err != nil {
		return nil, err
	}
	m, err := options.start()
	if err != nil {
		return nil, err
	}
	if options.From == nil {
		m.About.Projects, m.About.Examples = 0, 0
	}
	m.About.Projects, m.About.Seed = m.About.Projects+len(projects), options.Seed
	before := m.About.Examples
	for _, task := range []pointer.Task{pointer.Declarations, pointer.Values} {
		t := training{Options: options, model: &m, projects: projects, task: task}
		t.Kinds = slices.DeleteFunc(slices.Clone(options.Kinds), func(kind syntax.Kind) bool { return kind.IsValue() != (task == pointer.Values) })
		if len(t.Kinds) == 0 {
			continue
		}
		if options.Architecture == model.Pointer {
			err = t.trainPointer(ctx)
		} else {
			err = t.trainPaperModel(ctx)
		}
		// Code that has functions but no values keeps the network that it has for them.
		if err != nil && (!errors.Is(err, errNoExamples) || m.About.Examples == before) {
			return nil, err
		}
		if options.Checkpoint != nil {
			if err := options.Checkpoint(&m); err != nil {
				return nil, err
			}
		}
	}
	return &m, nil
}

// start returns the model whose parts stay unless they are trained.
func (o Options) start() (model.Model, error) {
	if o.From != nil {
		return *o.From, nil
	}
	// After a change of features the embedded model does not load, until this has rebuilt it.
	if len(o.Kinds) == int(syntax.KindCount) {
		return model.Model{}, nil
	}
	embedded, err := model.Embedded()
	if err != nil {
		return model.Model{}, err
	}
	return *embedded, nil
}

var errNoExamples = errors.New("found no declarations to learn from outside test, generated and vendored code")

func (o Options) validate() error {
	switch {
	case !slices.Contains([]model.Architecture{model.Pointer, model.Subtoken, model.Context}, o.Architecture):
		return fmt.Errorf("unknown network %q: choose pointer, subtoken or context", o.Architecture)
	case o.Epochs < 0 || o.Width < 0 || o.Width > maxWidth:
		return fmt.Errorf("the epochs must be positive, and the width from 1 to %d", maxWidth)
	case o.From != nil && (o.From.About.Architecture != model.Pointer || o.Architecture != model.Pointer):
		return errNotPointer
	case o.From != nil && o.Width != 0:
		return errors.New("an adapted network keeps its width")
	}
	return nil
}

var errNotPointer = errors.New("only a pointer network can be adapted")

// Lexicon learns only the lexicon.
func Lexicon(ctx context.Context, projects []corpus.Project, progress Progress) (*lexicon.Lexicon, error) {
	t := training{Options: Options{Progress: progress}, model: &model.Model{}, projects: projects}
	err := readAll(ctx, t, nil, func(int, found[struct{}], float64) {})
	return t.model.Lexicon, err
}

// training is the work on one of a model's networks.
type training struct {
	Options
	model    *model.Model
	projects []corpus.Project
	task     pointer.Task
}

func (t training) report(stage string, done, total int) {
	if t.task == pointer.Values {
		stage += " values"
	}
	t.Progress(stage, done, total)
}

func (t training) network() *naming.Network {
	if t.task == pointer.Values {
		return &t.model.Network.Values
	}
	return &t.model.Network.Declarations
}

func (t training) setNetwork(network naming.Network) {
	if *t.network() = network; t.task == pointer.Values {
		t.model.Network.OwnValues = true
	} else {
		t.model.About.Architecture = t.Architecture
	}
}

// readAll passes each example to add, project by project.
func readAll[E any](ctx context.Context, t training, describe func(*feature.Site) E, add func(project int, f found[E], weight float64)) error {
	r := reader[E]{describe, t.Kinds, lexicon.NewBuilder(), rand.New(rand.NewPCG(t.Seed, 0)), map[uint64]bool{}}
	if t.From != nil && t.task == pointer.Declarations {
		r.words.Include(t.From.Lexicon)
	}
	count := 0
	for i, project := range t.projects {
		examples, weight, err := r.read(ctx, project)
		if err != nil {
			return err
		}
		for _, f := range examples {
			add(i, f, min(weight*emphasis[f.kind], 1))
		}
		count += len(examples)
		t.report("reading", i+1, len(t.projects))
	}
	if count == 0 && describe != nil {
		return errNoExamples
	}
	if t.model.About.Examples += count; t.task == pointer.Declarations {
		t.model.Lexicon = r.words.Build()
	}
	return nil
}

func (t training) trainPointer(ctx context.Context) error {
	settings := pointer.DefaultOptions(t.task)
	if t.From != nil {
		from, isPointer := (*t.network()).(*pointer.Network)
		if !isPointer {
			return errNotPointer
		}
		settings.From, settings.Epochs, settings.Batch, settings.Rate = from, adaptingEpochs, adaptingBatch, adaptingRate
	}
	var data pointer.Dataset
	err := readAll(ctx, t, (*feature.Site).Describe, func(project int, f found[*feature.Example], weight float64) {
		data.Add(project, f.example, f.name, weight)
	})
	if err != nil {
		return err
	}
	// A small corpus needs smaller batches to get enough steps.
	settings.Batch = min(settings.Batch, 16+data.Len()/256)
	settings.Epochs, settings.Seed = cmp.Or(t.Epochs, settings.Epochs), t.Seed
	settings.Shape.Width = cmp.Or(t.Width, settings.Shape.Width)
	settings.Progress = func(done, total int, _ float64) { t.report("training", done, total) }
	if t.Checkpoint != nil {
		settings.Checkpoint = func(network *pointer.Network) error {
			t.setNetwork(network)
			return t.Checkpoint(t.model)
		}
	}
	network, err := pointer.Train(ctx, &data, settings)
	if err == nil {
		t.setNetwork(network)
	}
	return err
}

func (t training) trainPaperModel(ctx context.Context) error {
	var examples []logbilinear.Example
	err := readAll(ctx, t, logbilinear.NewExample, func(_ int, f found[logbilinear.Example], _ float64) {
		examples = append(examples, f.example)
	})
	if err != nil {
		return err
	}
	network, err := logbilinear.Train(ctx, examples, logbilinear.Options{
		WholeNames: t.Architecture == model.Context,
		Size:       t.Width,
		Epochs:     t.Epochs,
		Seed:       t.Seed,
		Progress:   func(done, total int, _ float64) { t.report("training", done, total) },
	})
	if err == nil {
		t.setNetwork(network)
	}
	return err
}
