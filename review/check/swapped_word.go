package check

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var likelierOppositeRule = &Rule{
	ID: "opposite/likelier", Check: Opposite, Kinds: Callables | Classes, Prior: plain,
	Doc:  "The code has the opposite of one word of the name, and the naming model is all but sure of the name with that opposite in its place.",
	Find: func(s *Subject) *Evidence { return findSwappedWord(s, meaning.Opposite) },
}

var likelierAlternativeRule = &Rule{
	ID: "mismatch/likelier", Check: Mismatch, Kinds: Callables, Prior: plain,
	Doc: "The same for another word of its family: `getTotalWidth` sums heights; `toJSON` calls `yaml.Marshal`.",
	Find: func(s *Subject) *Evidence {
		return findSwappedWord(s, func(a, b string) bool { return meaning.Exclusive(a, b) && !meaning.Opposite(a, b) })
	},
}

func findSwappedWord(s *Subject, differ func(a, b string) bool) *Evidence {
	const mostTokens, leastGain, leastSure = 400, 4.0, 0.03
	if s.Stub || s.Body.End-s.Body.Start > mostTokens || s.Form == "lambda" && s.Parent != nil && s.Parent.Kind.IsCallable() ||
		negations.HasAny(s.Words) || len(s.Words) == 1 && (meaning.EffectOf(s.Words[0]) == nil || syntax.IsShouted(s.Name)) {
		return nil
	}
	for at, word := range s.Words {
		if !meaning.HasContrasts(word) || prepositions.Has(word) || word == "set" && len(s.body().Changes)+len(s.body().Calls) > 2 ||
			word == "set" && len(s.body().Changes) > 0 || word == "get" && len(s.Returns) > 0 {
			continue
		}
		if at > 0 && s.Dictionary.Entry(word).Verb() > 0.8 && meaning.HasContrasts(s.Words[0]) && !queryVerbs.Has(s.Words[0]) {
			continue // it names what the first verb acts on
		}
		for _, m := range s.code() {
			if m.word == word || !differ(word, m.word) || says(s.Words, m.word) || strings.HasPrefix(word, m.word) ||
				at > 0 && meaning.Unnegated(m.word) != "" && strings.HasSuffix(m.word, "ed") != strings.HasSuffix(word, "ed") ||
				says(subtoken.Split(s.File.Excerpt(s.Body)), word) || says(s.wordsOf(s.Extent), word) || says(s.wordsOf(s.Doc), word) || s.hasKinOf(word, m.word) {
				continue
			}
			// Where there are several outcomes, the other word may be a fallback; and a first step may serve the last.
			if principals := s.principals(); !s.isAboutTheSame(m) || s.isMaterial(m) || len(s.body().Results) > 2 ||
				len(principals) > 0 && len(s.body().Calls) > 3 && !strings.Contains(principals[len(principals)-1].Text(), m.identifier) {
				continue
			}
			if meaning.Opposite(word, m.word) && s.turnsRound() {
				return nil
			}
			repair := s.replace(at, meaning.InflectLike(m.word, word))
			if !naming.Usable(s.Site, repair) || s.own().identifiers[repair]&declared != 0 {
				break
			}
			scores := naming.Score(s.Decoder(), s.Words, subtoken.Split(repair))
			if written, repaired := scores[0].LogProbability, scores[1].LogProbability; repaired-written >= leastGain && math.Exp(repaired) >= leastSure {
				return &Evidence{
					Claim: fmt.Sprintf("says %q, but its code says %q", word, m.word), Detail: "it has " + quote(m.identifier) + " and nothing about " + quote(word),
					Repair: repair,
				}
			}
			break
		}
	}
	return nil
}

var neighbourWords = meaning.Set("neighbour")

// turnsRound reports whether the code negates something, swaps its operands or looks
// from a neighbour's side, which makes an opposite word right.
func (s *Subject) turnsRound() bool {
	if slices.ContainsFunc(s.code(), func(m mention) bool { return neighbourWords.Has(m.word) }) && !neighbourWords.HasAny(s.Words) {
		return true
	}
	for n := range s.Node.Child(syntax.BodySlot).Walk(nil) {
		negates := n.Operator() == "!" && s.Type().Shape == syntax.Boolean || n.Is(syntax.ThrowNode) && checkVerbs.Has(s.Words[0]) ||
			n.Is(syntax.UnaryNode) && n.Operator() != "&" && n.Operator() != "*" && n.Token().Roles&syntax.Condition == 0 && s.Body.End-s.Body.Start < 60 ||
			n.Operator() == "!=" && n.Token().Roles&syntax.Returned != 0
		owner := n.Object().Declaration()
		if negates || n.Is(syntax.LiteralNode) && n.Slot() != syntax.NoSlot && n.Type().Shape == syntax.Boolean ||
			n.Is(syntax.CallNode) && s.Type().Shape == syntax.Boolean && owner != nil && owner.Kind == syntax.Parameter && owner.Form == "" &&
				len(n.Arguments()) == 1 {
			return true
		}
	}
	return false
}

// isAboutTheSame reports whether an identifier adds nothing to the name but its one
// word, and is more than something that the code tests first.
func (s *Subject) isAboutTheSame(m mention) bool {
	for _, word := range subtoken.Split(m.identifier) {
		if word != m.word && !lightWords.Has(word) && !says(s.Words, word) && !says(subtoken.Split(s.Container), word) {
			return false
		}
	}
	for i := s.Extent.Start; i < s.Extent.End; i++ {
		if s.File.Text(i) == m.identifier && s.File.Tokens[i].Roles&syntax.Condition == 0 {
			return true
		}
	}
	return false
}

// isMaterial reports whether a word only tells what the function works on: it is in
// a value that is not returned as it is, or in a call that prepares a parameter.
func (s *Subject) isMaterial(m mention) bool {
	isOwn := slices.ContainsFunc(s.Values(), func(v *syntax.Declaration) bool { return slices.Contains(subtoken.Split(v.Name), m.word) })
	return isOwn && !slices.ContainsFunc(s.Results(), func(n syntax.Node) bool { return n.Text() == m.identifier }) ||
		slices.ContainsFunc(s.body().Calls, func(call syntax.Node) bool {
			target := call.Parent().Child(syntax.TargetSlot).Declaration()
			return call.Name() == m.identifier && target != nil && target.Kind == syntax.Parameter
		})
}
