package pointer

import (
	"math/rand/v2"
	"testing"

	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/nn/nntest"
)

// getter is the example of a function that returns the field noun.
func getter(noun string) *feature.Example {
	return &feature.Example{
		Words: []string{"", "shape", noun, "int"},
		Roles: []feature.Roles{{1}, {2, 1}, {4 | 8, 2}, {16}},
		Phrases: []feature.Phrase{
			{Items: [feature.MaxPhrase]uint8{2}, Length: 1, Channel: feature.FromOutcome, Weight: 255},
			{Items: [feature.MaxPhrase]uint8{1, 2}, Length: 2, Channel: feature.FromNearest, Weight: 100},
		},
		Traits: []string{"go method"},
	}
}

func tinyOptions() Options {
	options := DefaultOptions(Declarations)
	options.Shape = Shape{Width: 8, Hidden: 12, Layers: 2, Outputs: 6}
	return options
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	var data Dataset
	data.Add(0, getter("width"), []string{"get", "width"}, 1)
	data.Add(0, getter("depth"), []string{"get", "shape", "depth", "rare"}, 1)
	data.Add(1, getter("width"), []string{"width"}, 1)
	options := tinyOptions()
	options.Noise = Noise{}
	trainer := newTrainer(&data, options, 1)
	l, samples := trainer.Workers[0], data.draw(rand.New(rand.NewPCG(1, 1)))
	nntest.CheckGradients(t, l.params, func() float64 { return l.learn(samples) })
}
