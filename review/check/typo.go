package check

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/spelling"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var unknownWordRule = &Rule{
	ID: "typo/unknown-word", Check: Typo, Kinds: AnyKind,
	Doc: "A word that is in no dictionary and in few projects is a slip or two from one that fits: `wrapMutiError`, `getlenght`. " +
		"The right word may also be one that only its own code uses. Common slips are known outright, and so are many terms that only look like one.",
	Find: func(s *Subject) *Evidence { return findTypo(s, false) },
}

var realWordRule = &Rule{
	ID: "typo/real-word", Check: Typo, Kinds: AnyKind,
	Doc:  "An English word stands for another that is a slip away: `SessionManger`; `heathStatus` beside `checkHealth`; a `catchKey` that holds `cache.Key()`.",
	Find: func(s *Subject) *Evidence { return findTypo(s, true) },
}

// faintestTypo is the odds below which nothing in the code could make a case.
const faintestTypo = -5

func findTypo(s *Subject, ofRealWord bool) *Evidence {
	var best *Evidence
	bestScore := float64(faintestTypo)
	for at, word := range s.Words {
		isRated := s.Ratings.Of(lexicon.Misspelt, word).Known || s.isConfused(at)
		if len(word) < 2 || subtoken.IsNumber(word) || s.Allowed[word] || !isRated && spelling.IsEstablished(s.Lexicon, word) ||
			(s.Dictionary.Entry(word).Commonness() > 0) != ofRealWord || s.rightForm(word) != nil {
			continue
		}
		for _, correction := range s.correctionsOf(at) {
			if len(s.Words) == 1 && s.File.Language.IsReserved(correction.Word) && correction.Odds > faintestTypo+1 && !spelling.IsSwap(word, correction.Word) {
				return nil // it steps round a keyword, as lamda and interfaze do
			}
			if ofRealWord && !isRated && word[1:] == correction.Word[1:] {
				continue // words that rhyme, as leader and reader do, are seldom mixed up
			}
			score := correction.Odds + 2*Yes(s.mentionOf(correction.Word) != "") - 3*faintestTypo*Yes(isRated)
			isLocal := s.own().words[correction.Word] != nil || s.own().prose[correction.Word] > 0
			if score += 2 * Yes(isLocal); score > bestScore && (isLocal || isRated || !ofRealWord || s.pairing(at, correction.Word) > 1 || s.usage(word) < 1.5) {
				best, bestScore = s.describeTypo(at, correction), score
			}
		}
	}
	return best
}

var confusables = meaning.Set("confusable")

// isConfused reports whether a common word stands where one that people mix it up with fits better.
func (s *Subject) isConfused(at int) bool {
	word := s.Words[at]
	other := confusables.Value(word)
	if other == "" || s.mentionOf(word) != "" {
		return false
	}
	gain := s.pairing(at, other) - s.pairing(at, word)
	return gain > 1 || gain >= 0 && (s.mentionOf(other) != "" || at == 0 && s.Kind.IsCallable() && s.leading(other) > s.leading(word)+0.4)
}

// correctionsOf returns a reader's correction, or else the speller's and the words
// of the name's own code, however rare they are elsewhere.
func (s *Subject) correctionsOf(at int) (corrections []spelling.Correction) {
	word := s.Words[at]
	if rating := s.Ratings.Of(lexicon.Misspelt, word); rating.Known {
		return []spelling.Correction{s.Speller.Weigh(s.Words, at, strings.Join(rating.Words(), ""))}
	}
	if s.isConfused(at) {
		return []spelling.Correction{s.Speller.Weigh(s.Words, at, confusables.Value(word))}
	}
	if !s.Ratings.IsSpellingKnown(word) {
		corrections = s.Speller.Corrections(s.Words, at)
	}
	for _, m := range s.code() {
		if spelling.IsPlainSlip(word, m.word) && !slices.ContainsFunc(corrections, func(c spelling.Correction) bool { return c.Word == m.word }) {
			corrections = append(corrections, s.Speller.Weigh(s.Words, at, m.word))
		}
	}
	return corrections
}

func (s *Subject) describeTypo(at int, correction spelling.Correction) *Evidence {
	word, meant := s.Words[at], correction.Word
	typed, inFile, around := s.wordNearby(word), wordIn(meant, s.own()), s.wordNearby(meant)
	detail := fmt.Sprintf("code writes `%s` far more often", meant)
	if example := s.mentionOf(meant); example != "" {
		detail = "its own code writes " + quote(example)
	} else if around.count > 0 {
		detail = "the code around it writes " + quote(around.example)
	}
	entry, rating := s.Dictionary.Entry(word), s.Ratings.Of(lexicon.Misspelt, word)
	repair := s.respell(at, meant)
	if words := rating.Words(); len(words) > 1 {
		meant, repair = strings.Join(words, " "), s.replace(at, words...)
	}
	return &Evidence{
		Claim: fmt.Sprintf("has a typo: %q should be %q", word, meant), Detail: detail, Word: word,
		Warns:  at > 0 && prepositions.Has(s.Words[at-1]), // where a product's name often stands
		Repair: repair,
		Features: Features{
			"rating": rated(rating), "confusable": Yes(confusables.Has(word)), "rated otherwise": Yes(!rating.Known && s.Ratings.IsSpellingKnown(word)),
			"spelling odds": correction.Odds, "tagged": Yes(correction.Tagged), "foreign language": Yes(correction.Foreign),
			"compound": Yes(correction.Compound), "word length": float64(len(word)), "word usage": s.usage(word),
			"commonness": float64(entry.Commonness()), "proper name": Yes(entry.Exists()), "word pairing": s.pairing(at, word),
			"fix usage": s.usage(meant), "fix pairing": s.pairing(at, meant), "fix is word": Yes(s.Dictionary.Entry(meant).Commonness() > 0),
			"fix in code": Yes(s.mentionOf(meant) != ""), "fix in file": logCount(inFile.count), "fix nearby": logCount(around.count),
			"fix in prose": logCount(s.proseNearby(meant)), "fix paired nearby": logCount(s.pairsNearby(at, meant)),
			"word nearby": logCount(typed.count - 1), "word foreign": logCount(typed.foreign), "word in prose": logCount(s.proseNearby(word)),
			"word in path": Yes(slices.Contains(subtoken.Split(path.Dir(s.File.Path)), word)), "word in code": Yes(s.mentionOf(word) != ""),
			"capitals":      Yes(len(word) > 1 && syntax.IsShouted(s.parts[at]) && !syntax.IsShouted(s.Name)),
			"before number": Yes(at+1 < len(s.Words) && subtoken.IsNumber(s.Words[at+1])),
			"fix reserved":  Yes(s.File.Language.IsReserved(meant) || s.File.Language.IsBuiltin(meant)),
			"shortening":    Yes(strings.HasPrefix(meant, word)), "consonants only": Yes(isSkeleton(word, meant)),
		},
	}
}

// respell corrects the word at a position, and any other that is a known slip, so that one rename is enough.
func (s *Subject) respell(at int, meant string) string {
	name := s.Name
	for i, word := range slices.Backward(s.Words) {
		if rating := s.Ratings.Of(lexicon.Misspelt, word); i == at {
			word = meant
		} else if rating.IsLikely() && len(rating.Words()) == 1 && !s.Allowed[word] {
			word = rating.Repair
		} else {
			continue
		}
		name = subtoken.Replace(name, i, word, func(word string) string { return capitalizeLike(word, s.parts[i]) })
	}
	return name
}

func capitalizeLike(word, part string) string {
	if len(part) > 1 && syntax.IsShouted(part) {
		return strings.ToUpper(word)
	}
	return subtoken.Title(word)
}

// pairsNearby counts the identifiers nearby that put a word beside those around position at.
func (s *Subject) pairsNearby(at int, word string) (count int) {
	if at > 0 {
		count += s.pairNearby(s.Words[at-1], word).count
	}
	if at+1 < len(s.Words) {
		count += s.pairNearby(word, s.Words[at+1]).count
	}
	return count
}

// isSkeleton reports whether short is long with only vowels left out.
func isSkeleton(short, long string) bool {
	for i := range len(long) {
		if short != "" && long[i] == short[0] {
			short = short[1:]
		} else if !strings.ContainsAny(long[i:i+1], "aeiou") {
			return false
		}
	}
	return short == ""
}
