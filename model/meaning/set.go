package meaning

import (
	_ "embed"
	"strings"
	"sync"
)

//go:embed sets.txt
var setsText string

// WordSet is a named list of words from sets.txt.
type WordSet struct {
	values func() map[string]string
}

// Set returns the list of that name. It is read on first use, and a name that
// sets.txt lacks is a fault in the program.
func Set(name string) WordSet {
	return WordSet{sync.OnceValue(func() map[string]string {
		_, text, found := strings.Cut(setsText, "\n["+name+"]\n")
		if !found {
			panic("meaning: sets.txt has no set " + name)
		}
		text, _, _ = strings.Cut(text, "\n[")
		values := map[string]string{}
		for line := range lines(text) {
			for entry := range strings.FieldsSeq(line) {
				word, value, _ := strings.Cut(entry, ":")
				values[word] = value
			}
		}
		return values
	})}
}

// Has reports whether the set lists a word.
func (s WordSet) Has(word string) bool {
	_, listed := s.values()[word]
	return listed
}

// HasAny reports whether the set lists one of the words.
func (s WordSet) HasAny(words []string) bool {
	for _, word := range words {
		if s.Has(word) {
			return true
		}
	}
	return false
}

// Value returns what the set writes after a word and a colon, or "".
func (s WordSet) Value(word string) string { return s.values()[word] }

// Entries returns every word with its value. The map is read-only.
func (s WordSet) Entries() map[string]string { return s.values() }
