package judge

import (
	"hash/crc32"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/misnomer-dev/misnomer/model/boost"
	"github.com/misnomer-dev/misnomer/model/spelling"
	"github.com/misnomer-dev/misnomer/review/check"
)

// Example is a piece of evidence with its label.
type Example struct {
	Project  string
	Rule     string
	Own      int // how many of the features are the rule's
	Features check.Features
	Terms    []string
	Useful   float64 // the chance that an author acts on it
	Weight   float64
	Judged   bool // a reader judged this very finding
}

// NewExample returns all that a judge would weigh of some evidence, with no label.
func NewExample(s *check.Subject, e *check.Evidence) Example {
	example := Example{Rule: e.Rule.ID, Own: len(e.Features), Features: featuresOf(s, e), Terms: s.Terms(e)}
	Consult(s, e, example.Features)
	return example
}

// Alone returns the example as it would be in a new file with nothing else in it.
// Labelled files are large, and would teach that a word which the code around
// lacks is seldom the one meant.
func (e Example) Alone() Example {
	e.Features, e.Weight, e.Judged = maps.Clone(e.Features), e.Weight/2, false
	for name := range e.Features {
		if slices.ContainsFunc(check.Surroundings, func(ending string) bool { return strings.HasSuffix(name, ending) }) {
			e.Features[name] = 0
		}
	}
	return e
}

// Fit learns a judge. It also returns, for each example, the confidence that a
// judge which never saw its project gives it.
func Fit(examples []Example, plain map[string]Tally, knowledge *check.Knowledge) (j *Judge, heldOut []float64) {
	j = newJudge(examples)
	j.Spelling, j.Shapes, j.record.Plain = knowledge.Speller.Weights, knowledge.Shapes, plain
	const folds = 4
	foldOf := func(e Example) int { return int(crc32.ChecksumIEEE([]byte(e.Project)) % folds) }
	heldOut = make([]float64, len(examples))
	var fits errgroup.Group
	fits.SetLimit(runtime.GOMAXPROCS(0))
	all := func(Example) bool { return true }
	rows, vectors := j.encode(examples, true)
	fits.Go(func() error { j.full = j.fitStage(examples, rows, vectors, all); return nil })
	fits.Go(func() error {
		rows, vectors := j.encode(examples, false)
		j.quick = j.fitStage(examples, rows, vectors, all)
		return nil
	})
	for fold := range folds {
		fits.Go(func() error {
			other := j.fitStage(examples, rows, vectors, func(e Example) bool { return foldOf(e) != fold })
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
	j := &Judge{record: record{Columns: slices.Sorted(maps.Keys(names)), Signs: spelling.SignNames[:]}}
	for _, id := range slices.Sorted(maps.Keys(rules)) {
		j.record.Rules = append(j.record.Rules, rules[id])
	}
	j.index()
	return j
}

func (j *Judge) encode(examples []Example, withNetwork bool) (rows [][]float32, vectors []boost.Sparse) {
	for _, e := range examples {
		row, _ := j.row(j.position[e.Rule], e.Features) // the columns came from these examples
		for _, name := range networkFeatures {
			if !withNetwork {
				row[j.column[name]] = 0
			}
		}
		rows, vectors = append(rows, row), append(vectors, j.sparse(j.position[e.Rule], row, e.Terms))
	}
	return rows, vectors
}

// The L2 penalties of the linear model.
const (
	sharedPenalty = 12.0
	ownPenalty    = 20.0
	termPenalty   = 3.0
	rulePenalty   = 0.3
)

func (j *Judge) fitStage(all []Example, rows [][]float32, allVectors []boost.Sparse, keep func(Example) bool) stage {
	var examples []boost.Example
	var vectors []boost.Sparse
	for i, e := range all {
		if keep(e) {
			examples, vectors = append(examples, boost.Example{Features: rows[i], Target: e.Useful, Weight: e.Weight}), append(vectors, allVectors[i])
		}
	}
	columns, rules := len(j.record.Columns), len(j.record.Rules)
	penalties := slices.Concat(slices.Repeat([]float64{sharedPenalty}, columns), slices.Repeat([]float64{rulePenalty}, rules), slices.Repeat([]float64{ownPenalty}, columns*rules), slices.Repeat([]float64{termPenalty}, termWeights))
	s := stage{linear: boost.FitLinear(vectors, examples, penalties)}
	for i := range examples {
		examples[i].Prior = linearShare * vectors[i].Dot(s.linear)
	}
	s.forest = boost.Train(examples, make([]boost.Trend, columns+rules))
	return s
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
