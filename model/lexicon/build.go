package lexicon

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/misnomer-dev/misnomer/model/archive"
)

// Room in the tables, which keeps a lexicon under 2.5 MB.
const (
	mostWords = 55_000
	mostPairs = 180_000
)

// Build packs the most widely shared counts into a lexicon.
func (b *Builder) Build() *Lexicon {
	b.mu.Lock()
	defer b.mu.Unlock()
	l := &Lexicon{projects: b.projects}
	ids := b.packWords(l)
	b.packPairs(l, ids)
	return l
}

// strongest returns at most n of the keys with the highest scores, sorted.
func strongest[K cmp.Ordered](scores map[K]int32, n int) []K {
	keys := slices.SortedFunc(maps.Keys(scores), func(x, y K) int {
		return cmp.Or(cmp.Compare(scores[y], scores[x]), cmp.Compare(x, y))
	})
	keys = keys[:min(n, len(keys))]
	slices.Sort(keys)
	return keys
}

func sum(row []int32) (total int32) {
	for _, count := range row {
		total += count
	}
	return total
}

func appendClipped(stored []uint8, counts ...int32) []uint8 {
	for _, count := range counts {
		stored = append(stored, uint8(min(count, math.MaxUint8)))
	}
	return stored
}

func (b *Builder) packWords(l *Lexicon) (ids map[string]int) {
	scores := map[string]int32{}
	for word, row := range b.words {
		// Hashes and encoded data make every short run of letters turn up once.
		if row[users]+row[repeated] > 1 {
			scores[word] = sum(row[:]) + 2*row[users]
		}
	}
	words := strongest(scores, mostWords)
	ids = map[string]int{}
	for id, word := range words {
		ids[word] = id
		row := b.words[word]
		l.usage = appendClipped(l.usage, row[:]...)
	}
	l.words = archive.NewTable(words)
	return ids
}

func (p wordPair) key(ids map[string]int) (key uint32, ok bool) {
	first, hasFirst := ids[p[0]]
	second, hasSecond := ids[p[1]]
	return joinKey(first, second), hasFirst && hasSecond
}

func (b *Builder) packPairs(l *Lexicon, ids map[string]int) {
	counts := map[uint32]int32{}
	for pair, count := range b.pairs {
		if key, ok := pair.key(ids); ok && count > 1 {
			counts[key] = count
		}
	}
	l.pairStarts = make([]uint32, len(ids)+1)
	for _, key := range strongest(counts, mostPairs) {
		first, second := splitKey(key)
		l.pairStarts[first+1]++
		l.followers = append(l.followers, uint16(second))
		l.pairCounts = appendClipped(l.pairCounts, counts[key])
	}
	for id := range len(ids) {
		l.pairStarts[id+1] += l.pairStarts[id]
	}
}
