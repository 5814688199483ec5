package pointer

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/nn"
)

// roleGroup holds the roles' vectors, which learn faster than other weights.
const roleGroup = nn.FirstCustomGroup

// Options say how to train.
type Options struct {
	Task       Task
	Shape      Shape
	Vocabulary int
	Epochs     int
	Batch      int
	Rate       float64
	Decay      float64
	Noise      Noise
	Seed       uint64
	// From is a loaded network to go on from, with its shape and vocabulary; or nil.
	From *Network
	// Progress, if set, is told of each step and its mean loss.
	Progress func(done, total int, loss float64)
	// Checkpoint, if set, gets the network after each epoch but the last.
	Checkpoint func(*Network) error
}

// DefaultOptions returns the settings of the embedded networks.
func DefaultOptions(task Task) Options {
	if task == Values {
		return Options{
			Task:       Values,
			Shape:      Shape{Width: 128, Hidden: 384, Layers: 2, Outputs: 3008},
			Vocabulary: 30000,
			Epochs:     6,
			Batch:      256,
			Rate:       3e-3,
			Decay:      0.05,
			Noise:      Noise{Dropout: 0.03, Words: 0.1},
		}
	}
	return Options{
		Shape:      Shape{Width: 160, Hidden: 512, Layers: 2, Outputs: 3520},
		Vocabulary: 18000,
		Epochs:     5,
		Batch:      256,
		Rate:       3e-3,
		Decay:      0.05,
		Noise:      Noise{Dropout: 0.05, Words: 0.1, Docs: 0.2},
	}
}

// Train learns a network. The same data and options give the same weights.
func Train(ctx context.Context, data *Dataset, options Options) (*Network, error) {
	if data.Len() == 0 {
		return nil, errors.New("no declarations to learn from")
	}
	random := rand.New(rand.NewPCG(options.Seed, 0))
	epochs, total := make([][]*sample, options.Epochs), 0
	for i := range epochs {
		epochs[i] = data.draw(random)
		total += (len(epochs[i]) + options.Batch - 1) / options.Batch
	}
	trainer := newTrainer(data, options, total)
	network := trainer.Workers[0].Network
	if options.From != nil {
		network.clearUntrainedRoles(options.From.source)
	}
	for epoch, samples := range epochs {
		for len(samples) > 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			batch := samples[:min(options.Batch, len(samples))]
			loss := trainer.Step(len(batch), func(l *learner, _, from, to int) float64 { return l.learn(batch[from:to]) })
			if samples = samples[len(batch):]; options.Progress != nil {
				options.Progress(trainer.Steps, total, loss/float64(len(batch)))
			}
		}
		if options.Checkpoint != nil && epoch+1 < len(epochs) {
			if err := options.Checkpoint(network); err != nil {
				return nil, err
			}
		}
	}
	network.params.Round()
	return network, nil
}

// draw returns one epoch's samples in random order.
func (d *Dataset) draw(random *rand.Rand) []*sample {
	var drawn []*sample
	for i := range d.samples {
		if random.Float32() < d.samples[i].weight {
			drawn = append(drawn, &d.samples[i])
		}
	}
	random.Shuffle(len(drawn), func(i, j int) { drawn[i], drawn[j] = drawn[j], drawn[i] })
	return drawn
}

func newTrainer(data *Dataset, options Options, steps int) *nn.Trainer[*learner] {
	params, shape := nn.NewParams(options.Seed), options.Shape
	var vocabulary archive.Table
	if options.From == nil {
		vocabulary, shape.Outputs = chooseVocabulary(data.usages, options.Vocabulary, shape.Outputs)
	} else {
		params, shape, vocabulary = nn.ResumeParams(options.From.source, options.Task.prefix()), options.From.Shape, options.From.vocabulary
	}
	optimiser := nn.AdamW{
		Rules: map[nn.Group]nn.Rule{
			nn.Weights:    {Rate: options.Rate, Decay: options.Decay},
			nn.Biases:     {Rate: options.Rate},
			roleGroup:     {Rate: 2 * options.Rate, Decay: options.Decay / 5},
			nn.Embeddings: {Rate: 5 * options.Rate, Decay: options.Decay / 5},
		},
		Clip:     5,
		Schedule: nn.Schedule{Warmup: min(steps/10+1, 300), Steps: steps},
	}
	seed := options.Seed
	return nn.NewTrainer(params, optimiser, func(p *nn.Params) *learner {
		seed++
		l := &learner{noise: options.Noise, random: rand.New(rand.NewPCG(seed, 1))}
		l.Network, l.dropout = build(p, options.Task, shape, vocabulary), nn.NewDropout(options.Noise.Dropout, seed)
		l.ids = data.ids(l.Network)
		return l
	})
}
