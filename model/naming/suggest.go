package naming

import (
	"math"
	"slices"

	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// Suggestion is a name that is ready to use.
type Suggestion struct {
	Name        string  `json:"name"`
	Probability float64 `json:"probability"`
}

// spareHypotheses keep names that are taken from crowding usable ones out of the beam.
const spareHypotheses = 3

// Suggest returns up to count names that the declaration could take, best first.
func Suggest(decoder Decoder, site *feature.Site, count int) []Suggestion {
	var spelled []string
	names := Search(decoder, count+spareHypotheses, func(words []string) bool {
		name := Spell(site, words)
		// A word copied from a string may be in a script that the code does not use.
		foreign := !subtoken.IsASCII(name) && subtoken.IsASCII(site.Declaration.Name)
		if foreign || stutters(words) || !Usable(site, name) || slices.Contains(spelled, name) {
			return false
		}
		spelled = append(spelled, name)
		return true
	})
	names = names[:min(len(names), count)]
	suggestions := make([]Suggestion, len(names))
	for i, name := range names {
		suggestions[i] = Suggestion{Spell(site, name.Words), math.Exp(name.LogProbability)}
	}
	return suggestions
}

// stutters finds a word beside its own plural, as in userUsers.
func stutters(words []string) bool {
	for i := 1; i < len(words); i++ {
		if words[i] == words[i-1]+"s" || words[i]+"s" == words[i-1] {
			return true
		}
	}
	return false
}
