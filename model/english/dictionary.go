// Package english knows which words exist, what parts of speech they are, and
// how they inflect. Every function takes lower-case words.
package english

import (
	"fmt"
	"slices"
	"sync"

	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/weights"
)

// Kind marks a dictionary's file.
var Kind = archive.Kind{Name: "dictionary", Version: 1}

// Dictionary holds a hash of each word, in order, and its entry. Goroutines may share it.
type Dictionary struct {
	hashes  []uint32
	entries []Entry
}

// Entry is what is known of a word. It is zero for a word that English lacks.
type Entry uint16

// Each part of an entry has four bits.
const (
	commonnessShift = 4 * iota
	nounShift
	verbShift
	adjectiveShift

	fullShare = 15
	nameBit   = 8
)

// Exists reports whether the dictionary lists the word, if only as a name.
func (e Entry) Exists() bool { return e != 0 }

// Commonness runs from 1 for the rarest words to 7, and is 0 for a mere name or abbreviation.
func (e Entry) Commonness() int { return int(e >> commonnessShift & (nameBit - 1)) }

// Noun returns the share of the word's uses in which it is a noun. Only a plain
// form has any: user, but not users.
func (e Entry) Noun() float64 { return e.share(nounShift) }

// Verb is Noun for verbs.
func (e Entry) Verb() float64 { return e.share(verbShift) }

// Adjective is Noun for adjectives and adverbs.
func (e Entry) Adjective() float64 { return e.share(adjectiveShift) }

func (e Entry) share(shift int) float64 { return float64(e>>shift&fullShare) / fullShare }

// Embedded returns the dictionary that is built into the program.
var Embedded = sync.OnceValues(func() (*Dictionary, error) {
	file, err := archive.OpenTrusted(weights.Dictionary, Kind)
	if err != nil {
		return nil, fmt.Errorf("the embedded dictionary: %w", err)
	}
	d := &Dictionary{hashes: archive.View[uint32](file, "hashes")}
	d.entries = archive.ViewN[Entry](file, "entries", len(d.hashes))
	return d, file.Err()
})

// WriteFile replaces the file at path in one step.
func (d *Dictionary) WriteFile(path string) error {
	w := archive.NewWriter(Kind)
	archive.Put(w, "hashes", d.hashes)
	archive.Put(w, "entries", d.entries)
	return w.WriteFile(path)
}

// Entry looks a word up.
func (d *Dictionary) Entry(word string) Entry {
	if i, found := slices.BinarySearch(d.hashes, archive.Hash(word)); found {
		return d.entries[i]
	}
	return 0
}
