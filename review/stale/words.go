package stale

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

func isBoundary(r rune) bool {
	return r != '_' && r != '$' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// words yields each run of the characters that make up names, with its offset.
func words(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		start := -1
		for i, r := range text {
			switch boundary := isBoundary(r); {
			case !boundary && start < 0:
				start = i
			case boundary && start >= 0:
				if !yield(start, text[start:i]) {
					return
				}
				start = -1
			}
		}
		if start >= 0 {
			yield(start, text[start:])
		}
	}
}

func isWordRune(r rune) bool { return !isBoundary(r) }

// leadingWord returns the word that text starts with, or "".
func leadingWord(text string) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, isWordRune))]
}

// trailingWord returns the word that text ends in, or "".
func trailingWord(text string) string {
	return text[len(strings.TrimRightFunc(text, isWordRune)):]
}

func isCapitalized(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}

// isOneOf reports whether word is in a list that spaces separate.
func isOneOf(word, list string) bool {
	for candidate := range strings.FieldsSeq(list) {
		if candidate == word {
			return true
		}
	}
	return false
}

// followsDeclarator guesses, without parsing, whether the word at start is being declared.
func followsDeclarator(text string, start int) bool {
	before, spaced := strings.CutSuffix(text[:start], " ")
	return spaced && (declarators.Has(trailingWord(before)) ||
		strings.HasSuffix(before, ")") && strings.HasPrefix(text[start+len(leadingWord(text[start:])):], "("))
}
