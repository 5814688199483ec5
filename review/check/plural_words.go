package check

import (
	"fmt"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/english"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var takesManyRule = &Rule{
	ID: "plural/takes-many", Check: Plural, Kinds: Callables,
	Doc: "An action on one thing takes a collection of them: `saveRecord(List<Record> records)`.",
	Find: func(s *Subject) *Evidence {
		at := s.namedThing()
		if at < 1 || at < len(s.Words)-1 && s.last() != "async" || len(s.Parameters) == 0 || len(s.Parameters) > 2 || slices.Contains(s.Words, "batch") {
			return nil
		}
		word, plural := s.Words[at], english.Plural(s.Words[at])
		for _, p := range s.Values() {
			if p.Kind != syntax.Parameter || p.Form != "" || p.Type().Shape != syntax.Many || !s.isCountable(word) {
				continue
			}
			own, element := subtoken.Split(p.Name), subtoken.Split(p.Type().ElementType().Name)
			if result := s.Type(); !slices.Contains(own, plural) && !slices.Contains(own, word) && !slices.Contains(element, word) ||
				slices.Contains(subtoken.Split(result.Name), word) {
				continue
			}
			return &Evidence{
				Claim: "is singular, but acts on many", Detail: "it takes " + quote(s.File.Excerpt(p.Extent)), Repair: s.replace(at, plural),
				Features: Features{
					"rating": rated(s.Ratings.Of(lexicon.OneForMany, word)), "loops": Yes(s.body().Branches > 0),
					"named for type": Yes(slices.Contains(element, word)), "fix in code": Yes(slices.Contains(own, plural)),
					"query":      Yes(queryVerbs.Has(s.Words[0])),
					"parameters": float64(len(s.Parameters)), "variadic": Yes(p.IsVariadic()), "no result": Yes(s.Type().Shape == syntax.Nothing),
					"writes": Yes(storeVerbs.Has(s.Words[0])), "word pairing": s.pairing(at, word), "fix pairing": s.pairing(at, plural),
				},
			}
		}
		return nil
	},
}

var doublePluralRule = &Rule{
	ID: "plural/modifier", Check: Plural, Kinds: Callables | Values,
	Doc: "A plural stands before another that it qualifies: `tagsIDs`, `parametersNames`.",
	Find: func(s *Subject) *Evidence {
		at := s.namedThing() - 1
		if at < 0 || at == 0 && s.Kind.IsCallable() || s.Dictionary.Singular(s.Words[at+1]) == "" {
			return nil
		}
		word, singular := s.Words[at], s.Dictionary.Singular(s.Words[at])
		rating := s.Ratings.Of(lexicon.ManyForOne, word)
		if singular == "" || rating.Score < leastRating || s.Lexicon.Pair(singular, s.Words[at+1]) <= s.Lexicon.Pair(word, s.Words[at+1]) {
			return nil
		}
		return &Evidence{
			Claim: "has a plural too many", Detail: fmt.Sprintf("English says %q", singular+" "+s.Words[at+1]), Repair: s.replace(at, singular),
			Features: Features{
				"rating": rated(rating), "word pairing": logCount(s.Lexicon.Pair(word, s.Words[at+1])),
				"fix pairing":  logCount(s.Lexicon.Pair(singular, s.Words[at+1])),
				"word in code": Yes(s.mentionOf(word) != ""), "fix in code": Yes(s.mentionOf(singular) != ""),
				"word nearby": logCount(s.pairNearby(word, s.Words[at+1]).count),
			},
		}
	},
}
