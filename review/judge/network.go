package judge

import (
	"math"
	"slices"

	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/review/check"
)

// Suggestion is a better name, with the probability that the naming model gives it.
type Suggestion = naming.Suggestion

// networkFeatures are those that [Consult] adds.
var networkFeatures = []string{"name surprise", "worst word", "repair surprise", "repair gain", "first choice", "prefers name", "prefers repair", "choice overlap"}

// leastOwnChoice is the probability from which the model's own name is worth offering.
const leastOwnChoice = 0.3

// Consult has the naming model weigh the repair against the name as written. It
// adds its view to the features, and returns the names to offer.
func Consult(s *check.Subject, e *check.Evidence, features check.Features) []Suggestion {
	const floor = -30
	var choice Suggestion
	// The search costs most, and says nothing of how a word is written.
	if e.Repair == "" || e.Rule.Check != check.Typo && e.Rule.Check != check.Case {
		choice = append(s.Choices(), choice)[0]
	}
	chosen := subtoken.Split(choice.Name)
	shared := len(slices.DeleteFunc(slices.Clone(chosen), func(word string) bool { return !slices.Contains(s.Words, word) }))
	// A name that says something keeps some of it.
	keepsSense := shared > 0 || len(s.Words) == 1 || e.Rule.Check == check.Vague || e.Rule.Check == check.Abbreviation || e.Rule.Check == check.Unrelated
	repair := e.Repair
	if repair == "" && keepsSense && choice.Name != s.Name && choice.Probability >= leastOwnChoice && s.Improves(choice.Name, e) {
		repair = choice.Name
	}
	names := [][]string{s.Words}
	if words := subtoken.Split(repair); len(words) > 0 {
		names = append(names, words)
	}
	scores := naming.Score(s.Decoder(), names...)
	written, repaired := max(floor, scores[0].LogProbability), max(floor, scores[len(scores)-1].LogProbability)
	// The scale keeps these near the other features, for one penalty to suit all.
	const scale = 5
	for i, value := range []float64{
		-written / scale, -max(floor, slices.Min(scores[0].Steps)) / scale, -repaired / scale, (repaired - written) / scale, choice.Probability,
		check.Yes(slices.Equal(chosen, s.Words)), check.Yes(slices.Equal(chosen, subtoken.Split(e.Repair))), 2 * float64(shared) / float64(len(chosen)+len(s.Words)),
	} {
		features[networkFeatures[i]] = value
	}
	if repair == "" || !naming.Usable(s.Site, repair) {
		return nil
	}
	return []Suggestion{{Name: repair, Probability: math.Exp(scores[len(scores)-1].LogProbability)}}
}
