// Package lexicon holds what a corpus teaches about words: which exist, which
// go together, what types go with them, and what readers
// make of them. It counts projects, so that no large project sets the norm.
package lexicon

import (
	"iter"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/misnomer-dev/misnomer/model/archive"
)

// Lexicon is a set of sorted tables that are read in place. Its words are in
// lower case. Goroutines may share it, and nil is a lexicon that knows nothing.
type Lexicon struct {
	projects int
	words    archive.Table // in order
	usage    []uint8       // usageColumns for each word

	pairStarts []uint32 // where each word's followers start, and where the last end
	followers  []uint16
	pairCounts []uint8

	countRuns sync.Once
	runs      *letterRuns
}

// Usage says how widely a word is used. Counts stop at 255.
type Usage struct {
	Projects int // that use it in an identifier or a comment
	InCode   int // that use it in an identifier
	InNames  int // that use it in the name of a declaration
	Leading  int // that start a function's name with it
	// Repeated counts the projects that use it in several files. A popular
	// misspelling is in many projects too, but seldom more than once.
	Repeated int
}

// The columns of the usage table.
const (
	users = iota
	inCode
	inNames
	leading
	repeated
	usageColumns
)

// Projects returns how many projects the lexicon was learned from.
func (l *Lexicon) Projects() int {
	if l == nil {
		return 0
	}
	return l.projects
}

// Usage returns zero for an unknown word.
func (l *Lexicon) Usage(word string) Usage {
	id, ok := l.find(word)
	if !ok {
		return Usage{}
	}
	return l.usageAt(id)
}

func (l *Lexicon) usageAt(id int) Usage {
	row := l.usage[id*usageColumns:]
	return Usage{int(row[users]), int(row[inCode]), int(row[inNames]), int(row[leading]), int(row[repeated])}
}

// Pair returns how many projects have an identifier in which second directly
// follows first. It is zero for the rarest pairs.
func (l *Lexicon) Pair(first, second string) int {
	a, b, ok := l.findBoth(first, second)
	if !ok {
		return 0
	}
	start, end := l.followersOf(a)
	i, ok := slices.BinarySearch(l.followers[start:end], uint16(b))
	if !ok {
		return 0
	}
	return int(l.pairCounts[start+i])
}

// Starting yields, in order, the words that start with prefix.
func (l *Lexicon) Starting(prefix string) iter.Seq2[string, Usage] {
	return func(yield func(string, Usage) bool) {
		if l == nil {
			return
		}
		id := sort.Search(l.words.Len(), func(i int) bool { return l.words.Word(i) >= prefix })
		for ; id < l.words.Len(); id++ {
			if word := l.words.Word(id); !strings.HasPrefix(word, prefix) || !yield(word, l.usageAt(id)) {
				return
			}
		}
	}
}

func (l *Lexicon) find(word string) (id int, ok bool) {
	if l == nil {
		return 0, false
	}
	return l.words.Find(word)
}

func (l *Lexicon) findBoth(first, second string) (a, b int, ok bool) {
	if a, ok = l.find(first); ok {
		b, ok = l.find(second)
	}
	return a, b, ok
}

// followersOf returns a range of the pair tables, which is empty in a bad file.
func (l *Lexicon) followersOf(id int) (start, end int) {
	end = min(int(l.pairStarts[id+1]), len(l.followers))
	return min(int(l.pairStarts[id]), end), end
}

func joinKey(high, low int) uint32 { return uint32(high)<<16 | uint32(low) }

func splitKey(key uint32) (high, low int) { return int(key >> 16), int(key & 0xffff) }
