package spelling

import (
	"math"
	"strings"

	"github.com/misnomer-dev/misnomer/model/lexicon"
)

// A sign is one thing that speaks for or against a typo.
const (
	always = iota

	// Of the word as typed:
	typedUsers
	typedInCode
	typedRepeated
	threeLetters
	fourLetters
	length
	derived
	compound
	compoundPairs
	clipped
	noVowels
	strangeCompany
	typedInProse
	prefixLetter
	typedUnknown
	typedPaired
	oddestLetter
	oddLetters
	hasRelatives
	typedCommonness
	typedIsListed

	// Of the correction:
	meantRepeated
	meantInNames
	meantPairs
	meantShort
	shortAndPaired
	otherNumber
	meantRare
	meantOddLetters
	meantUsers
	meantPairedTwice
	meantCommonness

	// Of the slip between them:
	swapped
	doubling
	omitted
	inserted
	replaced
	likeLetter
	nearKey
	twoSlips
	sameConsonants
	sameLetters
	atStart
	atEnd
	echoed
	twoOmitted
	inLongWord
	inCompound
	inCluster
	secondLetter
	nextToLast

	signCount
)

type signs [signCount]float64

// signNames are stored with the weights that were fitted to them.
var signNames = [signCount]string{
	always: "always", typedUsers: "typed users", typedInCode: "typed in code", typedRepeated: "typed repeated",
	threeLetters: "three letters", fourLetters: "four letters", length: "length", derived: "derived",
	compound: "compound", compoundPairs: "compound pairs", clipped: "clipped", noVowels: "no vowels",
	strangeCompany: "strange company", typedInProse: "typed in prose", prefixLetter: "prefix letter", typedUnknown: "typed unknown",
	typedPaired: "typed paired", oddestLetter: "oddest letter", oddLetters: "odd letters", hasRelatives: "has relatives",
	typedCommonness: "typed commonness", typedIsListed: "typed is listed", meantRepeated: "meant repeated", meantInNames: "meant in names",
	meantPairs: "meant pairs", meantShort: "meant short", shortAndPaired: "short and paired", otherNumber: "other number",
	meantRare: "meant rare", meantOddLetters: "meant odd letters", meantUsers: "meant users", meantPairedTwice: "meant paired twice",
	meantCommonness: "meant commonness", swapped: "swapped", doubling: "doubling", omitted: "omitted",
	inserted: "inserted", replaced: "replaced", likeLetter: "like letter", nearKey: "near key",
	twoSlips: "two slips", sameConsonants: "same consonants", sameLetters: "same letters", atStart: "at start",
	atEnd: "at end", echoed: "echoed", twoOmitted: "two omitted", inLongWord: "in long word",
	inCompound: "in compound", inCluster: "in cluster", secondLetter: "second letter", nextToLast: "next to last",
}

func (s *signs) set(sign int, holds bool) {
	if holds {
		s[sign] = 1
	}
}

func (s *signs) row() []float32 {
	row := make([]float32, signCount)
	for sign, value := range s {
		row[sign] = float32(value)
	}
	return row
}

func (sp *Speller) describeTyped(words []string, at int) signs {
	lex, word := sp.Lexicon, words[at]
	usage := lex.Usage(word)
	s := signs{
		always:        1,
		typedUsers:    logCount(usage.Projects),
		typedInCode:   logCount(usage.InCode),
		typedRepeated: logCount(usage.Repeated),
		length:        math.Log(float64(min(len(word), 10))),
	}
	s[typedCommonness] = float64(sp.Dictionary.Entry(word).Commonness())
	s.set(typedIsListed, sp.Dictionary.Entry(word).Exists())
	s.set(threeLetters, len(word) <= 3)
	s.set(typedUnknown, usage.Projects == 0)
	s[oddestLetter], s[oddLetters] = lex.Strangeness(word)
	before, after := pairs(lex, words, at, word)
	s.set(typedPaired, before+after > 0)
	s.set(hasRelatives, isSuffixed(word, func(base string) bool { return lex.Usage(base).Projects > 1 }))
	s[typedInProse] = logCount(usage.Projects - usage.InCode)
	s.set(prefixLetter, isWord(lex, word[1:]) && len(word) > 3)
	s.set(fourLetters, len(word) == 4)
	s.set(derived, isDerived(lex, word))
	s.set(clipped, isClipped(lex, word))
	s.set(noVowels, !strings.ContainsAny(word[1:], "aeiouy"))
	if users := compoundUsers(lex, word); users >= 0 {
		s[compound], s[compoundPairs] = 1, logCount(users)
	}
	for i, other := range words {
		s.set(strangeCompany, i != at && other != word && other[0] >= 'a' && lex.Usage(other).Projects < fewestUsers)
	}
	return s
}

func (s *signs) describeMeant(sp *Speller, words []string, at int, meant string) {
	lex := sp.Lexicon
	s[meantCommonness] = float64(sp.Dictionary.Entry(meant).Commonness())
	usage := lex.Usage(meant)
	before, after := pairs(lex, words, at, meant)
	s[meantRepeated], s[meantInNames] = logCount(usage.Repeated), logCount(usage.InNames)
	s[meantPairs] = logCount(max(before, after))
	_, s[meantOddLetters] = lex.Strangeness(meant)
	s[meantUsers] = logCount(usage.Projects)
	s.set(meantPairedTwice, before > 0 && after > 0)
	if len(words[at]) <= 4 {
		s[shortAndPaired] = s[meantPairs]
	}
	s.set(otherNumber, strings.HasSuffix(meant, "s") != strings.HasSuffix(words[at], "s"))
	s.set(meantRare, usage.Repeated < 3)
	s.set(meantShort, len(meant) <= 3)
}

// pairs counts the projects that put word after words[at-1], and before words[at+1].
func pairs(lex *lexicon.Lexicon, words []string, at int, word string) (before, after int) {
	if at > 0 {
		before = lex.Pair(words[at-1], word)
	}
	if at+1 < len(words) {
		after = lex.Pair(word, words[at+1])
	}
	return before, after
}

func logCount(count int) float64 { return math.Log1p(float64(count)) }
