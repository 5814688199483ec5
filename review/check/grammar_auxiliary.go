package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
)

var modals = meaning.Set("modal")

var auxiliaryRule = &Rule{
	ID: "grammar/auxiliary", Check: Grammar, Kinds: Callables | Values, Prior: plain,
	Doc: "The verb after `can`, `should`, `does` or `has` is in the wrong form: `canDelivers`, `shouldUnlocked`, `hasReachLimit`.",
	Find: func(s *Subject) *Evidence {
		first := s.verb()
		helper, at := s.Words[first], first+1
		if at < len(s.Words) && s.Words[at] == "not" {
			at++
		}
		if has := slices.Index(s.Words, "has"); helper == "does" && has > at {
			at = has
		}
		if at >= len(s.Words) || !modals.Has(helper) && helper != "has" || s.Type().Shape != syntax.Boolean {
			return nil
		}
		right := s.formAfter(helper, at)
		if right == "" {
			return nil
		}
		return &Evidence{Claim: "has a verb in the wrong form", Detail: fmt.Sprintf("English says %q", helper+" "+right), Repair: s.replace(at, right)}
	},
}

// formAfter returns the form that a helping verb needs of the word at a position, or "" if the word may be right.
func (s *Subject) formAfter(helper string, at int) string {
	word := s.Words[at]
	if helper == "has" {
		if s.Dictionary.Singular(s.last()) != "" {
			return "" // the words may be one noun: hasSyncErrors
		}
		participle := s.Dictionary.Participle(word)
		if len(participle) != 1 || participle[0] == word || s.Dictionary.Entry(word).Verb() < 0.8 ||
			s.Lexicon.Pair(helper, participle[0]) <= 2*s.Lexicon.Pair(helper, word) || at == len(s.Words)-1 ||
			s.mentionOf(word) != "" || s.pairing(at, participle[0]) <= s.pairing(at, word) || strings.HasSuffix(s.last(), "ed") {
			return ""
		}
		return participle[0]
	}
	if at+1 < len(s.Words) && s.Lexicon.Pair(word, s.Words[at+1]) > 2*s.Lexicon.Pair(s.Dictionary.Singular(word), s.Words[at+1])+2 {
		return "" // the word is part of a compound: shouldBoundsCheck
	}
	if word == "has" {
		return "have"
	}
	// A later verb makes the word part of the subject: shouldUpdatesRun.
	if slices.ContainsFunc(s.Words[at+1:], func(later string) bool {
		return later == "be" || later == "have" || s.Dictionary.Entry(later).Verb() > 0.7
	}) {
		return ""
	}
	for _, base := range []string{meaning.Base(word), s.Dictionary.Singular(word)} {
		if base != word && !strings.HasSuffix(word, "ing") && s.Dictionary.Entry(word).Verb() == 0 && s.Dictionary.Entry(base).Verb() > 0.4 {
			return base
		}
	}
	return ""
}
