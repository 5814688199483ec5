package check

import (
	"fmt"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var runTogetherRule = &Rule{
	ID: "case/run-together", Check: Case, Kinds: AnyKind,
	Doc: "Two words have nothing between them, where most code or this file keeps them apart: `userlist`, `startindex`.",
	Find: func(s *Subject) *Evidence {
		for at, word := range s.Words {
			rating := s.Ratings.Of(lexicon.Joined, word)
			words := rating.Words()
			if !rating.Known && len(word) >= 5 && s.Dictionary.Entry(word).Commonness() == 0 {
				words = s.bestCut(word)
			}
			if len(words) < 2 {
				continue
			}
			first, second := words[0], words[1]
			apart, joined := s.pairNearby(first, second), s.wordNearby(word)
			detail := "they are separate words"
			if apart.count > 0 {
				detail = "the code around it writes " + quote(apart.example)
			}
			return &Evidence{
				Claim: `runs "` + strings.Join(words, `" and "`) + `" together`, Detail: detail, Repair: s.replace(at, words...), Word: word,
				Features: Features{
					"rating": rated(rating), "rated otherwise": Yes(!rating.Known && s.Ratings.IsSpellingKnown(word)), "expansion words": float64(len(words)),
					"habit count": logCount(s.oddities().joined),
					"word usage":  s.usage(word), "fix pairing": logCount(s.Lexicon.Pair(first, second)), "fix nearby": logCount(apart.count),
					"fix in file": logCount(pairIn(first, second, s.own()).count), "word nearby": logCount(joined.count), "word foreign": logCount(joined.foreign),
					"word in prose": logCount(s.proseNearby(word)), "shorter half": float64(min(len(first), len(second))), "word length": float64(len(word)),
					"fix usage": min(s.usage(first), s.usage(second)), "proper name": Yes(s.Dictionary.Entry(word).Exists()),
					"fix is word": Yes(s.Dictionary.Entry(first).Commonness() > 0) + Yes(s.Dictionary.Entry(second).Commonness() > 0),
					"separated":   Yes(s.style() >= syntax.SnakeCase), "word in path": Yes(strings.Contains(strings.ToLower(s.File.Path), word)),
					"shouted": Yes(syntax.IsShouted(s.parts[at])), "verb usage": s.leading(first), "first word": Yes(at == 0),
				},
			}
		}
		return nil
	},
}

// bestCut splits a word into the two or three that other code likes best, if it
// writes them apart. One that readers know otherwise needs this file's example.
func (s *Subject) bestCut(word string) (best []string) {
	isKnown := func(part string) bool {
		return (s.Lexicon.Usage(part).InCode >= 10 || len(part) > 3 && s.Dictionary.Entry(part).Commonness() >= 5) && !wordAffixes.Has("-"+part)
	}
	isPlain := func(part string) bool {
		return s.usage(part) > 3 || len(part) > 3 && s.Dictionary.Entry(part).Commonness() >= 5
	}
	joined, isRated, bestScore := s.Lexicon.Usage(word).InCode, s.Ratings.IsSpellingKnown(word), 0.0
	for cut := 2; cut <= len(word)-2; cut++ {
		head, tail := word[:cut], word[cut:]
		if !isKnown(head) || wordAffixes.Has(head) {
			continue
		}
		if isKnown(tail) {
			pairs, local := s.Lexicon.Pair(head, tail), pairIn(head, tail, s.own()).count
			arePlain := min(len(head), len(tail)) > 2 && joined < 3 && isPlain(head) && isPlain(tail)
			if score := 1 + logCount(pairs) + 2*logCount(local) + 0.1*min(s.usage(head), s.usage(tail)); (local > 0 || !isRated && (pairs > joined/2 || arePlain)) && score > bestScore {
				best, bestScore = []string{head, tail}, score
			}
			continue
		}
		for cut := 2; cut <= len(tail)-2 && !isRated && joined < 2; cut++ {
			middle, last := tail[:cut], tail[cut:]
			if score := 0.1 * logCount(min(s.Lexicon.Pair(head, middle), s.Lexicon.Pair(middle, last))); score > bestScore && isKnown(middle) && isKnown(last) &&
				len(word) > 8 {
				best, bestScore = []string{head, middle, last}, score
			}
		}
	}
	return best
}

var splitWordRule = &Rule{
	ID: "case/split-word", Check: Case, Kinds: AnyKind,
	Doc: "One word is written as two: `timeOut`, `UnRegister`, `userSnapShot`, `dBContext`.",
	Find: func(s *Subject) *Evidence {
		for at := 0; at+1 < len(s.Words); at++ {
			first, second := s.Words[at], s.Words[at+1]
			word := first + second
			joined, apart := s.Lexicon.Usage(word).InCode, s.Lexicon.Pair(first, second)
			isBrokenCapitals := (len(first) == 1 || len(second) == 1) && !syntax.IsShouted(s.Name) && !strings.Contains(s.Name[1:], "_") &&
				(at == 0 && syntax.IsShouted(s.parts[1]) && len(first) == 1 || subtoken.GoTitle(word) == strings.ToUpper(word) ||
					len(first) == 1 && s.Dictionary.Entry(word).Commonness() > 4 && !s.Dictionary.Entry(second).Exists() && s.usage(second) < 2)
			rating := s.Ratings.Of(lexicon.Split, first+" "+second)
			isWord := !rating.Known && s.Dictionary.Entry(word).Commonness() > 0 && len(first) > 1 && len(second) > 1 &&
				(joined > 2*apart && joined >= 5 || wordAffixes.Has(first))
			// A function may well start with the verb: logIn, shutDown.
			isVerb := at == 0 && s.Kind.IsCallable() && (particles.Has(second) || prepositions.Has(second)) && s.Dictionary.Entry(first).Verb() > 0.3 &&
				s.leading(first) > 0.3
			if subtoken.IsNumber(first) || subtoken.IsNumber(second) || isVerb || !(isBrokenCapitals && joined > apart || isWord || rating.Score >= leastRating) {
				continue
			}
			split, claim := s.pairNearby(first, second), fmt.Sprintf("splits the word %q", word)
			if isBrokenCapitals {
				claim = fmt.Sprintf("has a stray capital in %q", word)
			}
			return &Evidence{
				Claim: claim, Detail: "it is one word, and most code writes it so", Repair: s.splice(at, at+2, word), Word: word,
				Features: Features{
					"rating": rated(rating), "phrasal": Yes(prepositions.Has(second) || particles.Has(second)),
					"fix usage": logCount(joined), "word pairing": logCount(apart), "capitals": Yes(isBrokenCapitals), "affix": Yes(wordAffixes.Has(first)),
					"word nearby": logCount(split.count), "word foreign": logCount(split.foreign), "fix nearby": logCount(s.wordNearby(word).count),
					"shorter half": float64(min(len(first), len(second))), "verb usage": s.leading(first), "first word": Yes(at == 0),
					"preposition": Yes(prepositions.Has(first) || prepositions.Has(second)), "fix pairing": logCount(s.pairedAround(at, word)),
					"commonness": float64(s.Dictionary.Entry(word).Commonness()), "separated": Yes(s.style() >= syntax.SnakeCase),
					"fix in prose": logCount(s.proseNearby(word)),
				},
			}
		}
		return nil
	},
}

var particles = meaning.Set("particle")

// pairedAround counts the projects that put a word where the two from position at stand.
func (s *Subject) pairedAround(at int, word string) (count int) {
	if at > 0 {
		count += s.Lexicon.Pair(s.Words[at-1], word)
	}
	if at+2 < len(s.Words) {
		count += s.Lexicon.Pair(word, s.Words[at+2])
	}
	return count
}

var initialismRule = &Rule{
	ID: "case/initialism", Check: Case, Kinds: AnyKind,
	Doc: "An initialism is written one way here and another in the names around it: `CorpId` among `UserID` and `StaffID`.",
	Find: func(s *Subject) *Evidence {
		if syntax.IsShouted(s.Name) || s.style() >= syntax.SnakeCase {
			return nil
		}
		for at, part := range s.parts {
			word, inCapitals := s.Words[at], len(part) > 1 && subtoken.IsCapitalized(part[1:])
			standard := subtoken.GoTitle(word)
			if !subtoken.IsCapitalized(part) || len(part) < 2 || !inCapitals && standard == part {
				continue
			}
			other := subtoken.Title(word)
			if !inCapitals {
				other = standard
			}
			votes := func(use wordUse) (same, different int) {
				if inCapitals {
					return use.capitals - 1, use.titles
				}
				return use.titles - 1, use.capitals
			}
			ownSame, ownOther := votes(wordIn(word, s.own()))
			isStandard := s.language().Initialisms && other == standard
			if ownOther == 0 && !isStandard {
				continue
			}
			same, different := votes(s.wordNearby(word))
			if !isStandard && (ownOther <= ownSame && different <= same || ownOther < ownSame) {
				continue
			}
			detail := fmt.Sprintf("of the names around it, %d have %q and %d %q", different, other, max(same, 0), part)
			if isStandard && different <= same {
				detail = s.language().Title + " writes initialisms in capitals"
			}
			return &Evidence{
				Claim: fmt.Sprintf("should write %q as %q", part, other), Detail: detail,
				Repair: s.replace(at, other), Word: part,
				Features: Features{
					"capitals": Yes(inCapitals), "standard": Yes(isStandard), "fix in file": logCount(ownOther), "habit count": logCount(max(0, ownSame)),
					"fix nearby": logCount(different), "word nearby": logCount(max(0, same)), "word length": float64(len(word)),
					"word foreign": logCount(wordIn(word, s.own()).foreign),
					"word in code": Yes(strings.Contains(s.mentionOf(word), part)),
				},
			}
		}
		return nil
	},
}
