package judge

import (
	"hash/crc32"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/misnomer-dev/misnomer/model/boost"
	"github.com/misnomer-dev/misnomer/review/check"
)

// Example is a piece of evidence with its label.
type Example struct {
	Project  string
	Rule     string
	Own      int            // how many of the features are the rule's
	Quick    check.Features // as the first stage sees it
	Features check.Features
	Terms    []string
	Useful   float64 // the chance that an author acts on it
	Weight   float64
	Judged   bool // a reader judged this very finding
}

// NewExample returns all that a judge would weigh of some evidence, with no label.
// It is false if the neighbouring files explain the name.
func NewExample(s *check.Subject, first *check.Evidence) (Example, bool) {
	wider, e := check.Confirm(s, first)
	if e == nil {
		return Example{}, false
	}
	example := Example{Rule: e.Rule.ID, Own: len(e.Features), Quick: featuresOf(s, first), Features: featuresOf(wider, e), Terms: wider.Terms(e)}
	Consult(wider, e, example.Features)
	return example, true
}

// WithoutNetwork returns the example without the naming model's view, to measure what that adds.
func (e Example) WithoutNetwork() Example {
	e.Features = maps.Clone(e.Features)
	for _, name := range networkFeatures {
		e.Features[name] = 0
	}
	return e
}

// Alone returns the example as it would be in a new file with nothing else in it.
// Labelled files are large, and would teach that a word which the code around
// lacks is seldom the one meant.
func (e Example) Alone() Example {
	alone := func(features check.Features) check.Features {
		features = maps.Clone(features)
		for name := range features {
			if slices.ContainsFunc(check.Surroundings, func(ending string) bool { return strings.HasSuffix(name, ending) }) {
				features[name] = 0
			}
		}
		return features
	}
	e.Quick, e.Features, e.Weight, e.Judged = alone(e.Quick), alone(e.Features), e.Weight/2, false
	return e
}

// Fit learns a judge. It also returns, for each example, the confidence that a
// judge which never saw its project gives it.
func Fit(examples []Example, plain map[string]Tally, learned check.Learned) (j *Judge, heldOut []float64) {
	j = newJudge(examples)
	j.Learned, j.record.Plain = learned, plain
	const folds = 4
	foldOf := func(e Example) int { return int(crc32.ChecksumIEEE([]byte(e.Project)) % folds) }
	heldOut = make([]float64, len(examples))
	var fits errgroup.Group
	fits.SetLimit(runtime.GOMAXPROCS(0))
	all := func(Example) bool { return true }
	rows, vectors := j.encode(examples, func(e Example) check.Features { return e.Features })
	fits.Go(func() error { j.full = j.fitStage(examples, rows, vectors, fullTrees, all); return nil })
	fits.Go(func() error {
		rows, vectors := j.encode(examples, func(e Example) check.Features { return e.Quick })
		j.quick = j.fitStage(examples, rows, vectors, quickTrees, all)
		return nil
	})
	for fold := range folds {
		fits.Go(func() error {
			other := j.fitStage(examples, rows, vectors, fullTrees, func(e Example) bool { return foldOf(e) != fold })
			for at, e := range examples {
				if foldOf(e) == fold {
					heldOut[at] = 1 - boost.Chance(other.odds(vectors[at], rows[at]))
				}
			}
			return nil
		})
	}
	_ = fits.Wait() // nothing fails
	j.chooseBlockingRules(examples, heldOut)
	return j, heldOut
}

func newJudge(examples []Example) *Judge {
	names, rules := map[string]bool{}, map[string]RuleRecord{}
	for _, e := range examples {
		for name := range e.Features {
			names[name] = true
		}
		rules[e.Rule] = RuleRecord{ID: e.Rule, Features: e.Own, Labels: rules[e.Rule].Labels + int(check.Yes(e.Judged))}
	}
	j := &Judge{record: record{Columns: slices.Sorted(maps.Keys(names))}}
	for _, id := range slices.Sorted(maps.Keys(rules)) {
		j.record.Rules = append(j.record.Rules, rules[id])
	}
	j.index()
	return j
}

func (j *Judge) encode(examples []Example, view func(Example) check.Features) (rows [][]float32, vectors []boost.Sparse) {
	for _, e := range examples {
		row, _ := j.row(j.position[e.Rule], view(e)) // the columns came from these examples
		rows, vectors = append(rows, row), append(vectors, j.sparse(j.position[e.Rule], row, e.Terms))
	}
	return rows, vectors
}

// The L2 penalties of the linear model.
const (
	sharedPenalty     = 12.0
	rulePenalty       = 0.3
	ownPenalty        = 30.0
	sharedTermPenalty = 30.0
	ownTermPenalty    = 4.0
)

// The first stage runs for far more evidence, and need only be roughly right.
const quickTrees, fullTrees = 150, 700

func (j *Judge) fitStage(all []Example, rows [][]float32, allVectors []boost.Sparse, trees int, keep func(Example) bool) stage {
	var examples []boost.Example
	var vectors []boost.Sparse
	for i, e := range all {
		if keep(e) {
			examples, vectors = append(examples, boost.Example{Features: rows[i], Target: e.Useful, Weight: e.Weight}), append(vectors, allVectors[i])
		}
	}
	columns, rules := len(j.record.Columns), len(j.record.Rules)
	repeat := func(penalty float64, count int) []float64 { return slices.Repeat([]float64{penalty}, count) }
	penalties := slices.Concat(
		repeat(sharedPenalty, columns), repeat(rulePenalty, rules), repeat(ownPenalty, columns*rules),
		repeat(sharedTermPenalty, termWeights), repeat(ownTermPenalty, termWeights),
	)
	return stage{boost.FitLinear(vectors, examples, penalties), boost.Train(examples, columns+rules, trees)}
}

// chooseBlockingRules lets a rule make errors only if readers found nearly all of
// them right, in projects that the judge had not seen.
func (j *Judge) chooseBlockingRules(examples []Example, heldOut []float64) {
	const fewestErrors, leastRight = 60, 0.95
	errors, right := make([]float64, len(j.record.Rules)), make([]float64, len(j.record.Rules))
	for i, e := range examples {
		if rule := j.position[e.Rule]; e.Judged && heldOut[i] < BlockingConfidence {
			errors[rule], right[rule] = errors[rule]+1, right[rule]+e.Useful
		}
	}
	for rule := range j.record.Rules {
		j.record.Rules[rule].MayBlock = errors[rule] >= fewestErrors && right[rule] >= leastRight*errors[rule]
	}
}
