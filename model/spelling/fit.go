package spelling

import (
	"slices"

	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/boost"
)

// Weights turn the signs of a correction into its log odds.
type Weights struct{ forest *boost.Forest }

// Save adds the weights to a file, with the names of their signs.
func (w *Weights) Save(file *archive.Writer) {
	file.JSON("spelling/signs", signNames)
	w.forest.Save(file, "spelling")
}

// LoadWeights reads weights in place.
func LoadWeights(file *archive.Archive) *Weights {
	var names []string
	file.JSON("spelling/signs", &names)
	w := &Weights{boost.Load(file, "spelling")}
	if !slices.Equal(names, signNames[:]) || w.forest.Width() != signCount {
		file.Reject("spelling/signs", "the spelling weights were fitted to other signs")
	}
	return w
}

// Case is a word of a name, and what it should have been; Meant is "" if it is right.
type Case struct {
	Words []string
	At    int
	Meant string
}

// Fit returns the weights that best tell each case's correction from its other candidates.
func (sp *Speller) Fit(cases []Case) *Weights {
	var examples []boost.Example
	for _, c := range cases {
		sp.weigh(c.Words, c.At, func(meant string, s *signs) {
			example := boost.Example{Features: s.row(), Weight: 1}
			if meant == c.Meant {
				example.Target = 1
			}
			examples = append(examples, example)
		})
	}
	return &Weights{boost.Train(examples, signCount, 300)}
}
