package boost

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	totalRate    = 45.0 // the learning rate times the number of trees
	bins         = 32
	shrinkage    = 10.0 // the L2 penalty on a leaf's value
	leastWeight  = 0.5  // of the examples on either side of a fork
	featureShare = 0.2  // of the features that each tree may test
)

// Example is one case to learn from.
type Example struct {
	Features []float32
	Target   float64 // the chance that the answer is yes
	Weight   float64
}

func (e *Example) slope(logOdds float64) moments {
	p := Chance(logOdds)
	return moments{e.Weight * (e.Target - p), e.Weight * p * (1 - p)}
}

// Train fits a forest by Newton steps on the logistic loss. A fork tries one random
// cut of each feature, which keeps it from fitting the few projects that the
// examples come from. The same examples in the same order give the same forest.
func Train(examples []Example, width, trees int) *Forest {
	t := newTrainer(examples, width, trees)
	scores, rows := make([]float64, len(examples)), make([]int32, len(examples))
	for t.tree = range trees {
		for i := range examples {
			t.slopes[i], rows[i] = examples[i].slope(scores[i]), int32(i)
		}
		t.allowed = t.random.Perm(width)[:max(min(width, 8), int(featureShare*float64(width)))]
		t.grow(0, rows, scores)
	}
	return t.forest
}

type moments struct{ gradient, curvature float64 }

func (m *moments) add(other moments) {
	m.gradient += other.gradient
	m.curvature += other.curvature
}

func (m moments) step() float64 { return m.gradient / (m.curvature + shrinkage) }

// gain is twice what the loss falls by taking the step.
func (m moments) gain() float64 { return m.gradient * m.step() }

type trainer struct {
	forest  *Forest
	random  *rand.Rand
	rate    float64
	cuts    [][]float32 // by feature
	binned  [][]uint8   // by feature, then example: how many cuts its value exceeds
	slopes  []moments
	tree    int
	allowed []int
}

func newTrainer(examples []Example, width, trees int) *trainer {
	t := &trainer{random: rand.New(rand.NewPCG(1, 1)), rate: totalRate / float64(trees), slopes: make([]moments, len(examples)), forest: &Forest{
		width:    width,
		features: make([]uint16, trees*forks),
		cuts:     make([]float32, trees*forks),
		values:   make([]float32, trees*leaves),
	}}
	for feature := range width {
		values := make([]float32, len(examples))
		for i, example := range examples {
			values[i] = example.Features[feature]
		}
		cuts := cutsOf(values)
		binned := make([]uint8, len(values))
		for i, value := range values {
			bin, _ := slices.BinarySearch(cuts, value)
			binned[i] = uint8(bin)
		}
		t.cuts, t.binned = append(t.cuts, cuts), append(t.binned, binned)
	}
	return t
}

// cutsOf returns at most bins values that divide values evenly. Zero counts once,
// since most features are zero for most examples.
func cutsOf(values []float32) []float32 {
	sorted := slices.DeleteFunc(slices.Clone(values), func(value float32) bool { return value == 0 })
	slices.Sort(sorted)
	cuts := []float32{0}
	for i := 0; i < bins && len(sorted) > 0; i++ {
		cuts = append(cuts, sorted[i*(len(sorted)-1)/(bins-1)])
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	return cuts[:len(cuts)-1] // nothing exceeds the last
}

// grow fills the subtree of a node, and adds its values to the scores of its rows.
func (t *trainer) grow(node int, rows []int32, scores []float64) {
	var total moments
	for _, row := range rows {
		total.add(t.slopes[row])
	}
	if node >= forks {
		value := float32(t.rate * total.step())
		t.forest.values[t.tree*leaves+node-forks] = value
		for _, row := range rows {
			scores[row] += float64(value)
		}
		return
	}
	fork, kept := t.tree*forks+node, len(rows)
	t.forest.cuts[fork] = math.MaxFloat32
	if feature, bin, found := t.bestSplit(rows, total); found {
		t.forest.features[fork], t.forest.cuts[fork] = uint16(feature), t.cuts[feature][bin]
		kept = 0
		for i, row := range rows {
			if t.binned[feature][row] <= bin {
				rows[i], rows[kept] = rows[kept], row
				kept++
			}
		}
	}
	t.grow(2*node+1, rows[:kept], scores)
	t.grow(2*node+2, rows[kept:], scores)
}

func (t *trainer) bestSplit(rows []int32, total moments) (bestFeature int, bestBin uint8, found bool) {
	best := total.gain()
	for _, feature := range t.allowed {
		if len(t.cuts[feature]) == 0 {
			continue
		}
		var right moments
		bin, binned := uint8(t.random.IntN(len(t.cuts[feature]))), t.binned[feature]
		for _, row := range rows {
			if binned[row] > bin {
				right.add(t.slopes[row])
			}
		}
		left := moments{total.gradient - right.gradient, total.curvature - right.curvature}
		if gain := left.gain() + right.gain(); gain > best && min(left.curvature, right.curvature) >= leastWeight {
			best, bestFeature, bestBin, found = gain, feature, bin, true
		}
	}
	return bestFeature, bestBin, found
}
