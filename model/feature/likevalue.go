package feature

import (
	"cmp"
	"math"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Bounds on the values that one is compared with.
const (
	valuesOfNeighbour = 400
	holdersInFile     = 12 // of one fact, on each side
	holdersInOther    = 8
)

// valueTable finds a file's values by their facts.
type valueTable struct {
	values  []*knownValue
	holders map[uint64][]*knownValue // by fact, in file order
}

type knownValue struct {
	*syntax.Declaration
	name  term
	facts int

	// Scratch space, zero between calls.
	shared int
	weight float32
}

// valuesOf indexes a file's first values, up to limit.
func (x *Index) valuesOf(f *fileDigest, limit int) *valueTable {
	if f.values == nil {
		f.values = &valueTable{holders: map[uint64][]*knownValue{}}
	}
	t, all := f.values, f.Values()
	var facts []fact
	for len(t.values) < min(len(all), limit) {
		v := &knownValue{Declaration: all[len(t.values)]}
		if t.values = append(t.values, v); v.Form == syntax.ReceiverForm {
			continue
		}
		r := valueReader{mask: mask{self: v.Declaration}, facts: facts[:0]}
		r.read()
		v.name, facts = x.intern(v.Name), r.facts
		for _, fact := range facts {
			if fact.kind.weight > 0 {
				key := fact.key()
				t.holders[key] = append(t.holders[key], v)
				v.facts++
			}
		}
	}
	return t
}

// holdersOf appends the nearest values that share a fact with the one under review.
func (b *valueBuilder) holdersOf(holders []*knownValue, f fact) []*knownValue {
	key := f.key()
	byToken := func(v *knownValue, token int) int { return v.NameToken - token }
	for i, file := range b.scope.files {
		var found []*knownValue
		if i == 0 {
			found = b.valuesOf(file, math.MaxInt).holders[key]
			at, _ := slices.BinarySearchFunc(found, b.self.NameToken, byToken)
			found = found[max(at-holdersInFile, 0):min(at+holdersInFile, len(found))]
		} else {
			// The table may have grown since, as that of a file under review.
			t := b.valuesOf(file, valuesOfNeighbour)
			found = t.holders[key][:min(len(t.holders[key]), holdersInOther)]
			for len(t.values) > valuesOfNeighbour && len(found) > 0 && found[len(found)-1].NameToken >= t.values[valuesOfNeighbour].NameToken {
				found = found[:len(found)-1]
			}
		}
		for _, v := range found {
			if v.Declaration != b.self.Declaration {
				holders = append(holders, v)
			}
		}
	}
	return slices.DeleteFunc(holders, func(v *knownValue) bool { return b.reader.isAlias(v.Declaration) })
}

// vote is the support for a name, from 0 to 1.
type vote struct {
	name  term
	score float32
}

// ballot adds up votes as independent chances, in the order of the first for each name.
type ballot []vote

func (votes *ballot) add(name term, score float32) {
	at := slices.IndexFunc(*votes, func(v vote) bool { return v.name == name })
	if at < 0 {
		at, *votes = len(*votes), append(*votes, vote{name: name})
	}
	(*votes)[at].score += score * (1 - (*votes)[at].score)
}

func (votes ballot) best(count int) ballot {
	slices.SortStableFunc(votes, func(a, b vote) int { return cmp.Compare(b.score, a.score) })
	return votes[:min(len(votes), count)]
}

// likeness is what the values with like facts are called.
type likeness struct {
	all     ballot
	groups  [byUse + 1]ballot
	similar []likeValue // best first
}

type likeValue struct {
	*knownValue
	score float32
}

// compare lets each fact vote for the names of its holders, and ranks the
// holders by the facts that they share, the rare ones counting most.
func (b *valueBuilder) compare() (l likeness) {
	var holders, touched []*knownValue
	var names ballot
	var total float32
	for _, f := range b.reader.facts {
		weight := f.kind.weight
		if weight == 0 {
			continue
		}
		holders, names = b.holdersOf(holders[:0], f), names[:0]
		rarity := weight * float32(math.Log(160/float64(len(holders)+2)))
		total += rarity
		for _, v := range holders {
			if v.shared == 0 {
				touched = append(touched, v)
			}
			v.shared, v.weight = v.shared+1, v.weight+rarity
			if weight >= 0.2 {
				names.add(v.name, b.nearness(v)/(float32(len(holders))+0.3))
			}
		}
		for _, name := range names.best(4) {
			l.all.add(name.name, weight*name.score)
			l.groups[f.kind.group].add(name.name, name.score)
		}
	}
	for _, v := range touched {
		score := v.weight / total * float32(math.Sqrt(min(float64(v.shared)/float64(v.facts), 1)))
		l.similar = append(l.similar, likeValue{v, score})
		v.shared, v.weight = 0, 0
	}
	slices.SortStableFunc(l.similar, func(a, c likeValue) int { return cmp.Compare(c.score, a.score) })
	return l
}

// nearness favours the value's own file, and names that are still free.
func (b *valueBuilder) nearness(v *knownValue) float32 {
	switch {
	case b.taken[v.name]:
		return 0.2
	case v.File != b.self.File:
		return 0.75
	}
	return 1
}
