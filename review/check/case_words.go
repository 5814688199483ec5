package check

import (
	"fmt"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var runTogetherRule = &Rule{
	ID: "case/run-together", Check: Case, Kinds: AnyKind,
	Doc: "Two words have nothing between them, where most code or this file keeps them apart: `userlist`, `startindex`.",
	Find: func(s *Subject) *Evidence {
		for at, word := range s.Words {
			if len(word) < 5 || s.Dictionary.Entry(word).Commonness() > 0 {
				continue
			}
			first, second := s.bestCut(word)
			if first == "" {
				continue
			}
			apart, joined := s.pairNearby(first, second), s.wordNearby(word)
			detail := fmt.Sprintf("%q and %q are two words", first, second)
			if apart.count > 0 {
				detail = "the code around it writes " + quote(apart.example)
			}
			return &Evidence{
				Claim: fmt.Sprintf("runs %q and %q together", first, second), Detail: detail, Repair: s.replace(at, first, second), Word: word,
				Features: Features{
					"word usage": s.usage(word), "fix pairing": logCount(s.Lexicon.Pair(first, second)), "fix nearby": logCount(apart.count),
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

// bestCut splits a word into the two that other code likes best, if it writes them apart.
func (s *Subject) bestCut(word string) (first, second string) {
	isKnown := func(half string) bool {
		return s.Lexicon.Usage(half).InCode >= 10 || len(half) > 3 && s.Dictionary.Entry(half).Commonness() >= 5
	}
	joined, best := s.Lexicon.Usage(word).InCode, 0.0
	for cut := 2; cut <= len(word)-2; cut++ {
		head, tail := word[:cut], word[cut:]
		if !isKnown(head) || !isKnown(tail) || wordAffixes.Has(head) || wordAffixes.Has("-"+tail) {
			continue
		}
		pairs, local := s.Lexicon.Pair(head, tail), pairIn(head, tail, s.own()).count
		areWords := min(len(head), len(tail)) > 2 && joined < 3 && min(s.Dictionary.Entry(head).Commonness(), s.Dictionary.Entry(tail).Commonness()) >= 5
		if score := logCount(pairs) + 2*logCount(local) + 0.1*min(s.usage(head), s.usage(tail)); (pairs > joined/2 || local > 0 || areWords) && score > best {
			first, second, best = head, tail, score
		}
	}
	return first, second
}

var splitWordRule = &Rule{
	ID: "case/split-word", Check: Case, Kinds: AnyKind,
	Doc: "One word is written as two: `timeOut`, `UnRegister`, `userSnapShot`, `dBContext`.",
	Find: func(s *Subject) *Evidence {
		for at := 0; at+1 < len(s.Words); at++ {
			first, second := s.Words[at], s.Words[at+1]
			word := first + second
			joined, apart := s.Lexicon.Usage(word).InCode, s.Lexicon.Pair(first, second)
			isBrokenCapitals := at == 0 && len(first) == 1 && syntax.IsShouted(s.parts[1]) && !syntax.IsShouted(s.Name) && !strings.Contains(s.Name[1:], "_")
			isWord := s.Dictionary.Entry(word).Commonness() > 0 && len(first) > 1 && len(second) > 1
			if subtoken.IsNumber(first) || subtoken.IsNumber(second) || !(isBrokenCapitals && joined > apart || isWord && (joined > 2*apart && joined >= 5 || wordAffixes.Has(first))) {
				continue
			}
			split := s.pairNearby(first, second)
			return &Evidence{
				Claim: fmt.Sprintf("splits the word %q", word), Detail: "it is one word, and most code writes it so", Repair: s.splice(at, at+2, word), Word: word,
				Features: Features{
					"fix usage": logCount(joined), "word pairing": logCount(apart), "capitals": Yes(isBrokenCapitals), "affix": Yes(wordAffixes.Has(first)),
					"word nearby": logCount(split.count), "word foreign": logCount(split.foreign), "fix nearby": logCount(s.wordNearby(word).count),
					"shorter half": float64(min(len(first), len(second))), "verb usage": s.leading(first), "first word": Yes(at == 0),
					"preposition": Yes(prepositions.Has(first) || prepositions.Has(second)), "fix pairing": logCount(s.pairedAround(at, word)),
					"commonness": float64(s.Dictionary.Entry(word).Commonness()), "separated": Yes(s.style() >= syntax.SnakeCase), "fix in prose": logCount(s.proseNearby(word)),
				},
			}
		}
		return nil
	},
}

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
			if ownOther == 0 && (inCapitals || ownSame > 0) {
				continue
			}
			same, different := votes(s.wordNearby(word))
			isStandard := s.language().Initialisms && other == standard
			if different == 0 || !isStandard && (ownOther <= ownSame && different <= same || ownOther < ownSame) {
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
					"fix nearby": logCount(different), "word nearby": logCount(max(0, same)), "word length": float64(len(word)), "word foreign": logCount(wordIn(word, s.own()).foreign),
					"word in code": Yes(strings.Contains(s.mentionOf(word), part)),
				},
			}
		}
		return nil
	},
}
