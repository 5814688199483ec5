package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// leading returns the share of the projects using a word that start a function's name with it.
func (s *Subject) leading(word string) float64 {
	usage := s.Lexicon.Usage(word)
	return float64(usage.Leading) / float64(usage.InCode+5)
}

func (s *Subject) isCalled() bool {
	return slices.ContainsFunc(s.uses(), func(use syntax.Node) bool { return use.Token().Roles&syntax.Called != 0 })
}

var nounForVerbRule = &Rule{
	ID: "grammar/noun-for-verb", Check: Grammar, Kinds: Callables,
	Doc: "A function starts with a noun or a participle where it needs the verb: `generatorCaptcha`, `MigrationOldData`, an `enabled` that enables.",
	Find: func(s *Subject) *Evidence {
		word, shape := s.Words[0], s.Type().Shape
		rating := s.Ratings.Of(lexicon.NounForVerb, word)
		verb := rating.Repair
		if base := meaning.Base(word); strings.HasSuffix(word, "ed") && shape == syntax.Nothing && base != word && !s.Stub {
			verb = base
		} else if len(s.Words) == 1 && shape != syntax.Nothing || rating.Score < leastRating {
			return nil
		}
		if s.Form == "getter" || s.Form == "setter" {
			return nil
		}
		return &Evidence{
			Claim: "starts with a word that is not a verb", Detail: fmt.Sprintf("the verb for %q is %q", word, verb), Repair: s.replace(0, verb),
			Features: Features{
				"rating": rated(rating), "word pairing": s.pairing(0, word), "fix pairing": s.pairing(0, verb), "verb usage": s.leading(word),
				"word in code": Yes(s.mentionOf(word) != ""), "fix in code": Yes(s.mentionOf(verb) != ""), "no result": Yes(shape == syntax.Nothing),
				"word nearby": logCount(s.wordNearby(word).count), "reach": float64(s.body().Furthest().Target), "parameters": float64(len(s.Parameters)),
				"habit count": logCount(s.countLike(shape)), "other verb": s.leading(s.last()) * Yes(len(s.Words) > 1), "calls": logCount(len(s.body().Calls)),
				"word in path":   Yes(strings.Contains(strings.ToLower(s.File.Path+s.Container), word)),
				"named for type": Yes(slices.Contains(subtoken.Split(s.Result), s.last())),
			},
		}
	},
}

var verbForValueRule = &Rule{
	ID: "grammar/verb-for-value", Check: Grammar, Kinds: 1 << syntax.Variable,
	Doc: "A result is named for the call that made it, as if it were the action: `execute = request.execute()`, `getUser`, `encodeText = encodeURI(text)`.",
	Find: func(s *Subject) *Evidence {
		verb, call := s.Words[0], s.value()
		if !call.Is(syntax.CallNode) || s.leading(verb) < 0.4 || predicateVerbs.Has(verb) || s.Type().Shape == syntax.Callable || s.isCalled() ||
			outcomes.Has(s.last()) {
			return nil
		}
		action, entry := subtoken.Split(call.Name()), s.Dictionary.Entry(verb)
		if entry.Verb() < 0.7 || verb != "get" && (len(action) == 0 || action[0] != verb) {
			return nil
		}
		e := &Evidence{Claim: "reads as an action, but is its result", Detail: "it holds " + quote(call.Text())}
		participle := s.Dictionary.Participle(verb)
		if queryVerbs.Has(verb) && len(s.Words) > 1 {
			e.Repair = s.splice(0, 1)
		} else if participle != nil && len(s.Words) > 1 {
			e.Repair = s.replace(0, participle...)
		}
		e.Features = Features{
			"with get": Yes(verb == "get"), "verb share": entry.Verb(), "verb usage": s.leading(verb), "same as call": Yes(slices.Equal(action, s.Words)),
			"word pairing": s.pairing(0, verb), "fix pairing": s.pairing(0, append(participle, "")[0]),
			"named for type": Yes(slices.Contains(subtoken.Split(s.Type().Name), verb)),
			"member read":    Yes(s.memberUse().Exists()), "rating": rated(s.Ratings.Of(lexicon.AfterIs, verb)),
		}
		return e
	},
}

var outcomes = meaning.Set("outcome")
