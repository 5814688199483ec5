// Package judge turns the evidence against a name into a confidence: the
// probability that the name is fine, as learned from labelled findings.
package judge

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/boost"
	"github.com/misnomer-dev/misnomer/review/check"
)

const (
	// LeastConfidence is as sure as a judge gets.
	LeastConfidence = 0.01
	// BlockingConfidence is the default for an error. Only a rule whose findings
	// below it were measured to be right goes below it.
	BlockingConfidence = 0.05
)

// Judge weighs evidence in two stages, so that only what has a chance of being
// reported pays for the neighbouring files and the naming model. Goroutines may share it.
type Judge struct {
	check.Learned
	record   record
	quick    stage // from the name's own file
	full     stage // and from its neighbours and the naming model
	column   map[string]int
	position map[string]int // of each rule in record.Rules
}

// record says what the weights were fitted to.
type record struct {
	Columns []string
	Rules   []RuleRecord
	Plain   map[string]Tally // by rule
}

// Tally counts the labelled findings of a rule about plain contradictions.
type Tally struct{ Useful, False int }

// Confidence starts from the rule's prior, which counts for a few labels. So a rule
// that readers find wrong half the time is silent, and one false alarm ends its errors.
func (t Tally) Confidence(rule *check.Rule) float64 {
	const priorLabels = 3
	confidence := math.Round(100*(float64(t.False)+priorLabels*rule.Prior)/float64(t.Useful+t.False+priorLabels)) / 100
	if t.False > 0 || rule.Prior >= BlockingConfidence {
		return max(BlockingConfidence, confidence)
	}
	return max(LeastConfidence, confidence)
}

// RuleRecord is what fitting learned of a rule.
type RuleRecord struct {
	ID       string
	Features int
	Labels   int
	MayBlock bool
}

// stage averages a forest and a linear model, which has shared weights and
// weights of each rule's own.
type stage struct {
	linear []float32
	forest *boost.Forest
}

// Verdict is evidence that has been weighed.
type Verdict struct {
	*check.Evidence
	Confidence  float64
	Suggestions []Suggestion
}

// Options say how thorough a judge is.
type Options struct {
	// Threshold lets it stop at the first stage for evidence that is far from being reported.
	Threshold float64
	Shifts    map[string]float64 // of each rule's log odds
}

// secondOpinion is the most that the second stage is expected to add to the log odds.
const secondOpinion = 1.0

// Weigh returns the verdict on a piece of evidence, or nil if the neighbouring files
// explain the name. It is an error if the judge was fitted to other features than the rule gives.
func (j *Judge) Weigh(s *check.Subject, e *check.Evidence, options Options) (*Verdict, error) {
	if e.Rule.Prior > 0 {
		if s, e = check.Confirm(s, e); e == nil {
			return nil, nil
		}
		return &Verdict{e, j.record.Plain[e.Rule.ID].Confidence(e.Rule), Consult(s, e, check.Features{})}, nil
	}
	rule, known := j.position[e.Rule.ID]
	if !known || j.record.Rules[rule].Features != len(e.Features) {
		return nil, fmt.Errorf("the judge was not fitted to the features of %s: run `misnomer train judge`", e.Rule.ID)
	}
	v, shift := &Verdict{Evidence: e}, options.Shifts[e.Rule.ID]
	odds, err := j.odds(&j.quick, rule, featuresOf(s, e), s.Terms(e))
	if err == nil && 1-boost.Chance(odds+shift+secondOpinion) < options.Threshold {
		if s, v.Evidence = check.Confirm(s, e); v.Evidence == nil {
			return nil, nil
		}
		features := featuresOf(s, v.Evidence)
		v.Suggestions = Consult(s, v.Evidence, features)
		odds, err = j.odds(&j.full, rule, features, s.Terms(v.Evidence))
	}
	least := BlockingConfidence
	if j.record.Rules[rule].MayBlock && !s.Test && !v.Warns {
		least = LeastConfidence
	}
	v.Confidence = max(least, math.Round(100*(1-boost.Chance(odds+shift)))/100)
	return v, err
}

func featuresOf(s *check.Subject, e *check.Evidence) check.Features {
	features := s.Context(e)
	maps.Copy(features, e.Features)
	return features
}

func (j *Judge) odds(by *stage, rule int, features check.Features, terms []string) (float64, error) {
	row, err := j.row(rule, features)
	if err != nil {
		return 0, err
	}
	return by.odds(j.sparse(rule, row, terms), row), nil
}

func (s *stage) odds(vector boost.Sparse, row []float32) float64 {
	return (vector.Dot(s.linear) + s.forest.Predict(row)) / 2
}

// row holds the features by column, and then a mark for the rule.
func (j *Judge) row(rule int, features check.Features) ([]float32, error) {
	row := make([]float32, len(j.record.Columns)+len(j.record.Rules))
	row[len(j.record.Columns)+rule] = 1
	for name, value := range features {
		column, known := j.column[name]
		if !known && strings.HasPrefix(name, check.LanguagePrefix) {
			continue // a language with no labels yet is weighed by the rest
		} else if !known {
			return nil, fmt.Errorf("the judge was not fitted to the feature %q: run `misnomer train judge`", name)
		}
		row[column] = float32(value)
	}
	return row, nil
}

// sparse holds a row twice: for the shared weights, and for the rule's own. So does
// each term.
func (j *Judge) sparse(rule int, row []float32, terms []string) (vector boost.Sparse) {
	own := len(row) + rule*len(j.record.Columns)
	for column, value := range row {
		if vector.Add(column, value); column < len(j.record.Columns) {
			vector.Add(own+column, value)
		}
	}
	firstTerm := j.linearWidth() - 2*termWeights
	for _, term := range terms {
		vector.Add(firstTerm+int(archive.Hash(term)%termWeights), 1)
		vector.Add(firstTerm+termWeights+int(archive.Hash(j.record.Rules[rule].ID+term)%termWeights), 1)
	}
	return vector
}

// termWeights is how many weights the terms share, by their hashes.
const termWeights = 1 << 16

func (j *Judge) linearWidth() int {
	return 2*termWeights + len(j.record.Rules) + len(j.record.Columns)*(1+len(j.record.Rules))
}

func (j *Judge) index() {
	j.column, j.position = make(map[string]int, len(j.record.Columns)), make(map[string]int, len(j.record.Rules))
	for i, name := range j.record.Columns {
		j.column[name] = i
	}
	for i, rule := range j.record.Rules {
		j.position[rule.ID] = i
	}
}

// Rules returns what fitting learned of each rule.
func (j *Judge) Rules() []RuleRecord { return slices.Clone(j.record.Rules) }
