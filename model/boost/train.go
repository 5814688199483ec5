package boost

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	trees        = 200
	learningRate = 0.06
	bins         = 32
	shrinkage    = 5.0  // the L2 penalty on a leaf's value
	leastWeight  = 1.0  // of the examples on either side of a fork
	featureShare = 0.35 // of the features that each tree may test
)

// Example is one case to learn from.
type Example struct {
	Features []float32
	Target   float64 // the chance that the answer is yes
	Weight   float64
	Prior    float64 // log odds, which the forest adds to
}

func (e *Example) slope(logOdds float64) moments {
	p := Chance(logOdds)
	return moments{e.Weight * (e.Target - p), e.Weight * p * (1 - p)}
}

// Trend says which way a feature may move the odds as it grows. Fixing it
// keeps the forest sensible on cases unlike any that it learned from.
type Trend int8

// The trends.
const (
	Lowers Trend = iota - 1
	Free
	Raises
)

// Train fits a forest by Newton steps on the logistic loss. There is a trend
// for each feature. The same examples in the same order give the same forest.
func Train(examples []Example, trends []Trend) *Forest {
	t := newTrainer(examples, trends)
	f := t.forest
	scores := make([]float64, len(examples))
	rows := make([]int32, len(examples))
	random := rand.New(rand.NewPCG(1, 1))
	for t.tree = range trees {
		for i := range examples {
			t.slopes[i], rows[i] = examples[i].slope(examples[i].Prior+scores[i]), int32(i)
		}
		t.allowed = random.Perm(len(trends))[:int(math.Ceil(featureShare*float64(len(trends))))]
		t.grow(0, rows, bounds{math.Inf(-1), math.Inf(1)})
		for i, example := range examples {
			scores[i] += float64(f.leaf(t.tree, example.Features))
		}
	}
	return f
}

type moments struct{ gradient, curvature float64 }

func (m *moments) add(other moments) {
	m.gradient += other.gradient
	m.curvature += other.curvature
}

// bounds holds a subtree's values to the trends of the forks above it.
type bounds struct{ low, high float64 }

func (m moments) step(b bounds) float64 {
	return min(b.high, max(b.low, m.gradient/(m.curvature+shrinkage)))
}

// gain is how much the loss falls by taking the step.
func (m moments) gain(b bounds) float64 {
	step := m.step(b)
	return m.gradient*step - (m.curvature+shrinkage)*step*step/2
}

type trainer struct {
	forest  *Forest
	trends  []Trend
	cuts    [][]float32 // by feature
	binned  [][]uint8   // by feature, then example: how many cuts its value exceeds
	slopes  []moments
	tree    int
	allowed []int
}

func newTrainer(examples []Example, trends []Trend) *trainer {
	t := &trainer{trends: trends, slopes: make([]moments, len(examples)), forest: &Forest{
		width:    len(trends),
		features: make([]uint16, trees*forks),
		cuts:     make([]float32, trees*forks),
		values:   make([]float32, trees*leaves),
	}}
	for feature := range trends {
		values := make([]float32, len(examples))
		for i, example := range examples {
			values[i] = example.Features[feature]
		}
		cuts := quantiles(values)
		binned := make([]uint8, len(values))
		for i, value := range values {
			bin, _ := slices.BinarySearch(cuts, value)
			binned[i] = uint8(bin)
		}
		t.cuts, t.binned = append(t.cuts, cuts), append(t.binned, binned)
	}
	return t
}

// quantiles returns fewer than bins distinct values that divide values evenly.
func quantiles(values []float32) []float32 {
	sorted := slices.Sorted(slices.Values(values))
	if distinct := slices.Compact(slices.Clone(sorted)); len(distinct) < bins {
		return distinct
	}
	cuts := make([]float32, bins-1)
	for i := range cuts {
		cuts[i] = sorted[(i+1)*len(sorted)/bins]
	}
	return slices.Compact(cuts)
}

type split struct {
	feature, bin int
	gain, middle float64
}

func (t *trainer) grow(node int, rows []int32, b bounds) {
	var total moments
	for _, row := range rows {
		total.add(t.slopes[row])
	}
	if node >= forks {
		t.forest.values[t.tree*leaves+node-forks] = float32(learningRate * total.step(b))
		return
	}
	fork := t.tree*forks + node
	left, right, kept := b, b, len(rows)
	t.forest.cuts[fork] = math.MaxFloat32
	if best := t.bestSplit(rows, total, b); best.gain > 0 {
		t.forest.features[fork], t.forest.cuts[fork] = uint16(best.feature), t.cuts[best.feature][best.bin]
		kept = 0
		for i, row := range rows {
			if int(t.binned[best.feature][row]) <= best.bin {
				rows[i], rows[kept] = rows[kept], row
				kept++
			}
		}
		switch t.trends[best.feature] {
		case Raises:
			left.high, right.low = best.middle, best.middle
		case Lowers:
			left.low, right.high = best.middle, best.middle
		case Free:
		}
	}
	t.grow(2*node+1, rows[:kept], left)
	t.grow(2*node+2, rows[kept:], right)
}

func (t *trainer) bestSplit(rows []int32, total moments, b bounds) (best split) {
	for _, feature := range t.allowed {
		var histogram [bins]moments
		binned := t.binned[feature]
		for _, row := range rows {
			histogram[binned[row]].add(t.slopes[row])
		}
		var left moments
		for bin := range t.cuts[feature] {
			left.add(histogram[bin])
			right := moments{total.gradient - left.gradient, total.curvature - left.curvature}
			gain := left.gain(b) + right.gain(b) - total.gain(b)
			if gain > best.gain && min(left.curvature, right.curvature) >= leastWeight && float64(t.trends[feature])*(right.step(b)-left.step(b)) >= 0 {
				best = split{feature, bin, gain, (left.step(b) + right.step(b)) / 2}
			}
		}
	}
	return best
}
