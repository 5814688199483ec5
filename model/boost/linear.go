package boost

import "math"

// Sparse is a vector with few entries other than zero.
type Sparse struct {
	Indexes []int32
	Values  []float32
}

// Add sets one entry.
func (v *Sparse) Add(index int, value float32) {
	if value != 0 {
		v.Indexes, v.Values = append(v.Indexes, int32(index)), append(v.Values, value)
	}
}

// Dot returns the product of v and a dense vector.
func (v *Sparse) Dot(weights []float32) (sum float64) {
	for i, index := range v.Indexes {
		sum += float64(weights[index] * v.Values[i])
	}
	return sum
}

// Chance turns log odds into a probability.
func Chance(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// FitLinear fits a logistic regression by coordinate descent. Each weight has
// its own L2 penalty, and only the Target and Weight of an example are read.
func FitLinear(vectors []Sparse, examples []Example, penalties []float64) []float32 {
	const passes = 25
	type entry struct {
		row   int32
		value float32
	}
	columns := make([][]entry, len(penalties))
	for row, v := range vectors {
		for i, index := range v.Indexes {
			columns[index] = append(columns[index], entry{int32(row), v.Values[i]})
		}
	}
	weights, scores := make([]float32, len(penalties)), make([]float64, len(vectors))
	for range passes {
		for index, column := range columns {
			m := moments{-penalties[index] * float64(weights[index]), penalties[index]}
			for _, e := range column {
				slope, value := examples[e.row].slope(scores[e.row]), float64(e.value)
				m.add(moments{slope.gradient * value, slope.curvature * value * value})
			}
			step := min(1, max(-1, m.gradient/m.curvature))
			weights[index] += float32(step)
			for _, e := range column {
				scores[e.row] += step * float64(e.value)
			}
		}
	}
	return weights
}
