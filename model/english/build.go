package english

import (
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/model/archive"
)

// scowlSizes are SCOWL's lists, from the rarest words that are read to the commonest.
var scowlSizes = []int{70, 60, 55, 50, 40, 35, 20, 10}

// Build reads SCOWL's word lists and WordNet's parts of speech from their folders.
func Build(scowl, wordnet string) (*Dictionary, error) {
	entries := map[uint32]Entry{}
	if err := readWords(scowl, entries); err != nil {
		return nil, err
	}
	if err := readPartsOfSpeech(wordnet, entries); err != nil {
		return nil, err
	}
	d := &Dictionary{hashes: slices.Sorted(maps.Keys(entries))}
	for _, hash := range d.hashes {
		d.entries = append(d.entries, entries[hash])
	}
	return d, nil
}

func readWords(folder string, entries map[uint32]Entry) error {
	for rank, size := range scowlSizes {
		lists, _ := filepath.Glob(filepath.Join(folder, "*."+strconv.Itoa(size)))
		if len(lists) == 0 {
			return fmt.Errorf("%s has no SCOWL list of size %d", folder, size)
		}
		for _, list := range lists {
			// These variants are spellings that most readers take for mistakes.
			if name := filepath.Base(list); strings.Contains(name, "variant_2") || strings.Contains(name, "variant_3") {
				continue
			}
			text, err := os.ReadFile(list)
			if err != nil {
				return err
			}
			for word := range strings.FieldsSeq(strings.ToLower(string(text))) {
				if hash := archive.Hash(word); !isPlain(word) {
					continue
				} else if strings.Contains(filepath.Base(list), "-words") {
					entries[hash] = entries[hash]&nameBit | Entry(max(1, rank))
				} else {
					entries[hash] |= nameBit
				}
			}
		}
	}
	return nil
}

func isPlain(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' })
}

// readPartsOfSpeech weighs each by its senses, and by their uses in WordNet's tagged text.
func readPartsOfSpeech(folder string, entries map[uint32]Entry) error {
	uses := map[string][3]float64{}
	count := func(file string, read func(columns []string) (word string, part int, count string)) error {
		text, err := os.ReadFile(filepath.Join(folder, file))
		for line := range strings.Lines(string(text)) {
			if columns := strings.Fields(line); len(columns) >= 3 && line[0] != ' ' {
				word, part, count := read(columns)
				number, _ := strconv.ParseFloat(count, 64)
				weights := uses[word]
				weights[min(part, 2)] += number
				uses[word] = weights
			}
		}
		return err
	}
	for part, file := range []string{"index.noun", "index.verb", "index.adj", "index.adv"} {
		if err := count(file, func(columns []string) (string, int, string) { return columns[0], part, columns[2] }); err != nil {
			return err
		}
	}
	err := count("cntlist.rev", func(columns []string) (string, int, string) {
		word, sense, _ := strings.Cut(columns[0], "%")
		return word, max(0, strings.IndexAny("12345", sense[:min(1, len(sense))])), columns[2]
	})
	for word, weights := range uses {
		if hash := archive.Hash(word); isPlain(word) && entries[hash].Commonness() > 0 {
			for part, shift := range []int{nounShift, verbShift, adjectiveShift} {
				entries[hash] |= Entry(math.Ceil(fullShare*weights[part]/(weights[0]+weights[1]+weights[2]))) << shift
			}
		}
	}
	return err
}
