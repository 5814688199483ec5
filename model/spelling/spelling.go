// Package spelling tells a misspelled word of a name from a rare one, by what
// a lexicon knows of the word, of its likely corrections and of their company.
package spelling

import (
	"slices"
	"strings"
	"sync"

	"github.com/misnomer-dev/misnomer/model/english"
	"github.com/misnomer-dev/misnomer/model/lexicon"
)

const (
	longestWord = 24
	established = 25 // a word that this many projects repeat is right
)

// Correction is a word that a name's author may have meant.
type Correction struct {
	Word string
	// Odds is the log odds that the author meant it, going by the name alone.
	Odds float64
	// Tagged is set if the typed word is this one with a letter before or after
	// it, which programmers often mean: ustring, woffset, printf.
	Tagged bool
	// Foreign is set if the name may be right in another language.
	Foreign bool
	// Compound is set if the typed word is two common ones run together: archinit.
	Compound bool
}

// Speller proposes corrections and weighs them. Goroutines may share it.
type Speller struct {
	Lexicon    *lexicon.Lexicon
	Dictionary *english.Dictionary
	Weights    *Weights // from [Speller.Fit]

	mutex      sync.Mutex
	candidates map[string][]string
}

// IsEstablished reports whether so many projects repeat a word that it is right.
func IsEstablished(lex *lexicon.Lexicon, word string) bool {
	return lex.Usage(word).Repeated >= established
}

// Corrections returns what words[at] may be a misspelling of.
func (sp *Speller) Corrections(words []string, at int) []Correction {
	var corrections []Correction
	cognate := false
	sp.weigh(words, at, func(meant string, s *signs) {
		cognate = cognate || isCognate(words[at], meant)
		corrections = append(corrections, sp.newCorrection(words, at, meant, s))
	})
	for i := range corrections {
		corrections[i].Foreign = corrections[i].Foreign || cognate
	}
	return corrections
}

// Weigh returns the case for one correction, which the lexicon need not know.
func (sp *Speller) Weigh(words []string, at int, meant string) Correction {
	s := sp.describe(words, at, meant)
	return sp.newCorrection(words, at, meant, &s)
}

func (sp *Speller) describe(words []string, at int, meant string) signs {
	s := sp.describeTyped(words, at)
	s.describeMeant(sp, words, at, meant)
	s.describeSlip(words[at], meant)
	return s
}

func (sp *Speller) newCorrection(words []string, at int, meant string, s *signs) Correction {
	typed := words[at]
	return Correction{
		Word: meant, Odds: sp.Weights.forest.Predict(s.row()), Tagged: typed[1:] == meant || typed[:len(typed)-1] == meant,
		Foreign:  s[doubling] == 0 && (s[swapped] == 0 || len(typed) < 6) && hasForeignCompany(sp.Lexicon, words, at),
		Compound: isPlainCompound(sp.Lexicon, typed, meant),
	}
}

// IsPlainSlip reports whether typed is meant with an inner letter dropped or
// doubled, or two swapped. Other differences between jargon words are meant.
func IsPlainSlip(typed, meant string) bool {
	if len(meant) < 6 || typed[0] != meant[0] || typed == meant || !within(typed, meant, 1) {
		return false
	}
	var s signs
	s.describeSlip(typed, meant)
	return s[swapped]+s[doubling]+s[omitted] > 0 && s[atStart]+s[atEnd] == 0
}

// IsSwap reports whether typed is meant with two letters in the wrong order.
func IsSwap(typed, meant string) bool {
	got, _, _, _ := trimShared(typed, meant)
	return len(got) == 2 && within(typed, meant, 1)
}

// weigh passes each candidate for words[at] to visit, with its signs.
func (sp *Speller) weigh(words []string, at int, visit func(meant string, s *signs)) {
	lex, candidates := sp.Lexicon, sp.candidatesFor(words[at])
	if len(candidates) == 0 {
		sp.weighCompound(words, at, visit)
		return
	}
	typed := sp.describeTyped(words, at)
	mayBeReal := typed[derived] > 0 || lex.Usage(words[at]).Projects >= 3
	for _, meant := range candidates {
		s := typed
		s.describeMeant(sp, words, at, meant)
		s.describeSlip(words[at], meant)
		if !mayBeReal || s.isHabitual(words[at]) {
			visit(meant, &s)
		}
	}
}

// weighCompound looks for a slip in one half of two words run together: getlenght.
func (sp *Speller) weighCompound(words []string, at int, visit func(meant string, s *signs)) {
	const shortest = 2
	lex, word := sp.Lexicon, words[at]
	if len(word) > longestWord || lex.Usage(word).Projects > 1 || compoundUsers(lex, word) >= 0 || isDerived(lex, word) || sp.Dictionary.Entry(word).Exists() {
		return
	}
	for cut := shortest; cut <= len(word)-shortest; cut++ {
		halves := []string{word[:cut], word[cut:]}
		for wrong := range halves {
			if len(halves[wrong]) < 4 || lex.Usage(halves[1-wrong]).Repeated < established {
				continue
			}
			for _, meant := range sp.candidatesFor(halves[wrong]) {
				s := sp.describe(halves, wrong, meant)
				s[inCompound] = 1
				whole := slices.Clone(halves)
				whole[wrong] = meant
				visit(whole[0]+whole[1], &s)
			}
		}
	}
}

// candidatesFor returns the much commoner words that are a slip or two from word.
func (sp *Speller) candidatesFor(word string) []string {
	const mostRemembered = 1 << 15
	sp.mutex.Lock()
	candidates, known := sp.candidates[word]
	sp.mutex.Unlock()
	if known {
		return candidates
	}
	candidates = sp.findCandidates(word)
	sp.mutex.Lock()
	defer sp.mutex.Unlock()
	if sp.candidates == nil || len(sp.candidates) == mostRemembered {
		sp.candidates = map[string][]string{}
	}
	sp.candidates[strings.Clone(word)] = candidates
	return candidates
}

func (sp *Speller) findCandidates(word string) []string {
	lex := sp.Lexicon
	usage := lex.Usage(word)
	if len(word) < 2 || len(word) > longestWord || word[0] < 'a' || usage.Repeated >= established {
		return nil
	}
	candidates := oneSlipAway(lex, word)
	if slices.ContainsFunc(candidates, func(other string) bool {
		return isBritish(word, other) || usage.Projects > 2 && isBritish(other, word)
	}) {
		return nil
	}
	if usage.Repeated < 2 && !sp.Dictionary.Entry(word).Exists() {
		candidates = append(candidates, twoSlipsAway(lex, word)...)
	}
	return slices.DeleteFunc(candidates, func(meant string) bool {
		other := lex.Usage(meant)
		return len(meant) < 2 || differInEnding(word, meant) ||
			other.Projects < max(fewestUsers, 2*usage.Projects) || other.Repeated < 3*usage.Repeated
	})
}
