package spelling

import (
	"slices"

	"github.com/misnomer-dev/misnomer/model/boost"
)

// Case is a word of a name, and what it should have been; Meant is "" if it is right.
type Case struct {
	Words []string
	At    int
	Meant string
}

// Fit returns the weights that best tell each case's correction from its other candidates.
func (sp *Speller) Fit(cases []Case) []float32 {
	var vectors []boost.Sparse
	var examples []boost.Example
	for _, c := range cases {
		sp.weigh(c.Words, c.At, func(meant string, s *signs) {
			var vector boost.Sparse
			for sign, value := range s {
				vector.Add(sign, float32(value))
			}
			example := boost.Example{Weight: 1}
			if meant == c.Meant {
				example.Target = 1
			}
			vectors, examples = append(vectors, vector), append(examples, example)
		})
	}
	return boost.FitLinear(vectors, examples, slices.Repeat([]float64{0.5}, signCount))
}
