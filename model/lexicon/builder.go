package lexicon

import (
	"sync"
)

// ownWeight is how many projects one of a team's own counts for, when it
// extends a lexicon, for the words that it uses again and again.
const ownWeight = 20

// Builder learns a lexicon. Goroutines may share it, and the order in which
// projects and files arrive does not change the result.
type Builder struct {
	mu        sync.Mutex
	extending bool
	projects  int
	words     map[string][usageColumns]int32
	pairs     map[wordPair]int32
}

// NewBuilder returns a builder that has seen nothing.
func NewBuilder() *Builder {
	return &Builder{
		words: map[string][usageColumns]int32{},
		pairs: map[wordPair]int32{},
	}
}

// Project starts a project. It counts once it is closed.
func (b *Builder) Project() *Project {
	return &Project{
		builder:     b,
		words:       map[string]*sighting{},
		identifiers: map[string][]*sighting{},
		pairs:       map[wordPair]bool{},
	}
}

// Close adds the project to its builder. Add no more files after it.
func (p *Project) Close() {
	b := p.builder
	b.mu.Lock()
	defer b.mu.Unlock()
	b.projects++
	for word, s := range p.words {
		row, weight := b.words[word], int32(1)
		if b.extending && s.files >= repeatedFiles {
			weight = ownWeight
		}
		addFlags(row[:], weight, true, s.inCode, s.inNames, s.leading, s.files >= repeatedFiles)
		b.words[word] = row
	}
	for pair := range p.pairs {
		b.pairs[pair]++
	}
}

func addFlags(row []int32, weight int32, flags ...bool) {
	for i, set := range flags {
		if set {
			row[i] += weight
		}
	}
}

// Include starts from what l knows, so that a team's own projects extend it.
// Call it once, before adding any.
func (b *Builder) Include(l *Lexicon) {
	if l.Projects() == 0 {
		return
	}
	b.extending, b.projects = true, l.projects
	for id := range l.words.Len() {
		var row [usageColumns]int32
		widen(row[:], l.usage[id*usageColumns:])
		b.words[l.words.Word(id)] = row
		for i, end := l.followersOf(id); i < end; i++ {
			b.pairs[wordPair{l.words.Word(id), l.words.Word(int(l.followers[i]))}] = int32(l.pairCounts[i])
		}
	}
}

func widen(row []int32, stored []uint8) {
	for i := range row {
		row[i] = int32(stored[i])
	}
}
