package feature

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// addNearbyNames adds the names that this one is likely to resemble, the most
// promising first.
func (b *builder) addNearbyNames() {
	candidates := b.table.compare(b.self)
	similar := mostSimilar(candidates)
	siblings := b.siblings()
	for _, sibling := range siblings {
		b.taken[sibling.name] = true
	}
	previous, next := b.adjacent(-1), b.adjacent(1)

	b.addSimilar(similar[:min(len(similar), 3)], 0)
	b.addAnalogies(similar, previous)
	b.addSuccessors(candidates, previous, next)
	b.addPeers(candidates)
	b.addAdjacent(previous, inPreviousName)
	b.addAdjacent(next, inNextName)
	b.addSimilar(similar[min(len(similar), 3):], 3)

	for _, sibling := range siblings {
		b.addTakenName(sibling.name)
	}
}

// addTakenName tells the network, once, of a taken name that its items could spell.
func (b *builder) addTakenName(name term) {
	words := b.wordsOf(name)
	if b.taken[name] && !slices.ContainsFunc(words, func(word term) bool { return b.itemOf[word] == 0 }) {
		b.addPhrase(words, FromSibling, 1)
	}
	b.taken[name] = false
}

// siblings returns a bounded number of the others that share the owner.
func (b *builder) siblings() []*entry {
	all := b.self.file.entries[family(b.self.Kind)]
	all = slices.Clone(all[max(b.self.position-reachInFile, 0):min(b.self.position+reachInFile, len(all))])
	if shared := b.scope.siblings[b.self.owner]; len(shared) <= 2*reachInFile {
		all = append(all, shared...)
	}
	return slices.DeleteFunc(all, func(e *entry) bool { return !b.self.isSibling(e) || e.name == b.self.name })
}

// adjacent returns the two declarations before or after this one, nearest first.
func (b *builder) adjacent(direction int) []*entry {
	var found []*entry
	entries := b.self.file.entries[family(b.self.Kind)]
	for distance := 1; distance <= reachInFile && len(found) < 2; distance++ {
		at := b.self.position + direction*distance
		if at < 0 || at >= len(entries) {
			break
		}
		if e := entries[at]; !b.self.isOverload(e) && e.lendsName() && !b.self.Extent.Contains(e.NameToken) {
			found = append(found, e)
		}
	}
	return found
}

func (b *builder) addAdjacent(entries []*entry, nearest role) {
	for rank, e := range entries {
		if b.addAdjacentName(b.wordsOf(e.name), rank, nearest); rank == 0 {
			b.markEchoes(e)
		}
	}
}

func (b *builder) addAdjacentName(words []term, rank int, nearest role) {
	b.addPhrase(words, FromAdjacent, 1/float32(1+rank), inAdjacentName)
	b.markEnds(words, opensAdjacentName, closesAdjacentName)
	for _, word := range words {
		if rank == 0 {
			b.mark(word, nearest)
		}
	}
}

func (b *builder) addSimilar(similar []candidate, firstRank int) {
	for i, c := range similar {
		if b.addRankedName(b.wordsOf(c.name), firstRank+i, c.score); firstRank+i == 0 {
			b.markMissingFrom(c.entry)
		}
		if firstRank == 0 {
			b.markEchoes(c.entry)
		}
	}
}

// addRankedName adds one of the names that this one is likeliest to resemble.
func (b *builder) addRankedName(words []term, rank int, score float32) {
	for _, word := range words {
		if b.Roles[b.itemOf[word]].has(inSimilarName) {
			b.mark(word, twiceInSimilarNames)
		}
	}
	switch {
	case rank == 0:
		b.addPhrase(words, FromNearest, score, inSimilarName, inNearestName)
		b.markEnds(words, opensNearestName, closesNearestName)
		b.addCount(similarityTrait, int(score*8), 8)
	case rank < 3:
		b.addPhrase(words, FromClose, score, inSimilarName, inCloseName)
	default:
		b.addPhrase(words, FromSimilar, score, inSimilarName)
	}
	b.markEnds(words, opensSimilarName, closesSimilarName)
	for _, word := range words {
		if item := b.itemOf[word]; item != 0 {
			b.Roles[item].addUpTo(int(score*4), [3]int{1, 2, 3}, similarityAboveQuarter)
		}
	}
}

// addSuccessors finds another type that declares the same methods in the same
// order, and offers the name that it has in this one's place.
func (b *builder) addSuccessors(candidates []candidate, previous, next []*entry) {
	var best []candidate
	follows := func(beside *entry, mine []*entry, owner term) bool {
		return len(mine) > 0 && beside.owner == owner && beside.name == mine[0].name
	}
	for i, c := range candidates {
		if c.owner == b.self.owner || b.taken[c.name] {
			continue
		}
		var score float32
		if i > 0 && follows(candidates[i-1].entry, previous, c.owner) {
			score += 0.3 + c.score/5
		}
		if i+1 < len(candidates) && follows(candidates[i+1].entry, next, c.owner) {
			score += 0.3 + c.score/5
		}
		best = keepBest(best, candidate{c.entry, score}, 2)
	}
	for _, c := range best {
		b.addPhrase(b.wordsOf(c.name), FromSuccessor, c.score, inSuccessorName)
	}
}

// addPeers offers the names that like types have and this one's type lacks.
func (b *builder) addPeers(candidates []candidate) {
	shared := map[term]float32{}
	for _, c := range candidates {
		if c.owner != b.self.owner && b.taken[c.name] {
			shared[c.owner]++
		}
	}
	var best []candidate
	for _, c := range candidates {
		if c.owner == b.self.owner || b.taken[c.name] || c.Kind == syntax.Class || len(c.Parameters) != len(b.self.Parameters) {
			continue
		}
		kinship := min(shared[c.owner], 3) / 10
		if slices.Contains(b.self.Supertypes, c.Container) {
			kinship = 0.35
		}
		if c.signature == b.self.signature {
			kinship += 0.1 + 0.1*float32(min(len(c.Parameters), 2))
		} else {
			kinship /= 2
		}
		if kinship > 0 {
			best = keepBest(best, candidate{c.entry, kinship + 0.4*c.score}, 3)
		}
	}
	for _, c := range best {
		b.addPhrase(b.wordsOf(c.name), FromPeer, c.score, inPeerName)
	}
}

// markCommonWords says how many other names nearby hold each item.
func (b *builder) markCommonWords() {
	overloads := b.table.overloads[[2]term{b.self.owner, b.self.name}]
	b.table.countName(b.self.name, -overloads)
	defer b.table.countName(b.self.name, overloads)
	thresholds := [3]int{1, 3, max(6, len(b.table.vectors)/6)}
	for item := 1; item < len(b.items); item++ {
		b.Roles[item].addCounts(b.table.names[b.items[item]], thresholds)
	}
}

func (set *Roles) addCounts(counts nameCounts, thresholds [3]int) {
	set.addUpTo(counts.anywhere, thresholds, inNearbyName)
	set.addUpTo(counts.first, thresholds, opensNearbyName)
	set.addUpTo(counts.last, thresholds, closesNearbyName)
}
