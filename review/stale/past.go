package stale

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/model/meaning"
)

// speaksOfThePast reports whether the words around a name say that it is an old one.
func speaksOfThePast(before, after []string) bool {
	return isCalledOld(before) || isSaidToBeGone(before, after) || isSetInThePast(slices.Concat(before, []string{"_"}, after))
}

// isCalledOld tells "the old flush method" from "to drop old entries, call flush".
func isCalledOld(before []string) bool {
	for _, word := range slices.Backward(before) {
		if word != ":" && !fillersBeforeNames.Has(word) {
			return oldnessWords.Has(word)
		}
	}
	return false
}

func isSaidToBeGone(before, after []string) bool {
	next := after[:min(len(after), 6)]
	return hasPhrase(last(before, 4), renamingWords) ||
		hasPhrase(last(before, 5), replacingPhrases) ||
		strings.Join(last(before, 2), " ") == "was called" ||
		hasPhrase(next, gonePhrases) ||
		len(after) > 0 && isOneOf(after[0], "deprecated removed") || strings.Join(next[:min(len(next), 2)], " ") == "used to"
}

// isSetInThePast recognizes a sentence about an earlier version. In it, the name is "_".
func isSetInThePast(sentence []string) bool {
	for i, word := range sentence {
		next := ""
		if i+1 < len(sentence) {
			next = sentence[i+1]
		}
		switch {
		case pastAdverbs.Has(word),
			isOneOf(word, "previously originally") && !isAttribute(sentence[:i], next),
			earlierWords.Has(word) && versionNouns.Has(next):
			return true
		}
	}
	return false
}

// isAttribute recognizes the "previously" of "the previously stored entries" and "entries previously stored".
func isAttribute(before []string, next string) bool {
	return strings.HasSuffix(next, "ed") && !namingParticiples.Has(next) &&
		len(before) > 0 && !pastSubjects.Has(before[len(before)-1])
}

func last(words []string, n int) []string { return words[max(0, len(words)-n):] }

// hasPhrase reports whether words hold one of the phrases of a set, in which + joins words.
func hasPhrase(words []string, phrases meaning.WordSet) bool {
	const mostWords = 3
	for start := range words {
		for end := start + 1; end <= min(len(words), start+mostWords); end++ {
			if phrases.Has(strings.Join(words[start:end], "+")) {
				return true
			}
		}
	}
	return false
}
