package feature

import "slices"

// visibleUses returns the identifiers of another declaration, less its uses of
// the name under review.
func (b *builder) visibleUses(other *entry) []use {
	return slices.DeleteFunc(slices.Clone(other.uses), func(u use) bool {
		if u.sense == fragment || u.term != b.self.name {
			return u.sense == fragment
		}
		isField := u.sense == plain && b.self.fieldsAreApart() && !u.has(inString, inComment)
		return !isField && !slices.ContainsFunc(b.self.uses, func(mine use) bool { return mine.key() == u.key() })
	})
}

func (b *builder) isInMyCode(word term) bool { return uint32(b.Roles[b.itemOf[word]][0]) != 0 }

// markEchoes marks the words that a neighbour's name takes from its code. If
// this declaration's code lacks them, its name will too.
func (b *builder) markEchoes(other *entry) {
	name := b.wordsOf(other.name)
	for _, u := range b.visibleUses(other) {
		for _, word := range b.wordsOf(u.term) {
			if !slices.Contains(name, word) {
				continue
			}
			b.mark(word, echoesTheirCode)
			if !b.isInMyCode(word) {
				b.mark(word, onlyInTheirCode)
			}
		}
	}
}

// markMissingFrom marks the words that set this code apart from its neighbour's.
func (b *builder) markMissingFrom(nearest *entry) {
	var shared [MaxItems]bool
	for _, u := range b.visibleUses(nearest) {
		for _, word := range b.wordsOf(u.term) {
			shared[b.itemOf[word]] = true
		}
	}
	for item, word := range b.items {
		if item > 0 && !shared[item] && b.isInMyCode(word) {
			b.mark(word, missingFromNearest)
		}
	}
}

// addAnalogies completes "their code is to their name as this code is to what?"
func (b *builder) addAnalogies(similar []candidate, previous []*entry) {
	models := slices.Clone(similar[:min(len(similar), 3)])
	if len(previous) > 0 && !slices.ContainsFunc(models, func(c candidate) bool { return c.entry == previous[0] }) {
		models = append(models, candidate{previous[0], 0.1})
	}
	for _, c := range models {
		if words := b.analogy(c.entry); words != nil {
			b.addPhrase(words, FromAnalogy, 0.2+0.8*c.score, inAnalogy)
		}
	}
}

// analogy rewrites other's name as its code would have to be rewritten to give
// this code: if getWidth returns maxWidth, what returns maxHeight is getHeight.
func (b *builder) analogy(other *entry) []term {
	name := b.wordsOf(other.name)
	best, bestScore := substitute(name, b.split(other.Container), b.split(b.self.Container))
	theirs := b.visibleUses(other)
	mine := b.usesNotIn(b.self.uses, theirs)
	for _, old := range b.usesNotIn(theirs, b.self.uses) {
		oldWords := b.wordsOf(old.term)
		if !slices.ContainsFunc(oldWords, func(word term) bool { return slices.Contains(name, word) }) {
			continue
		}
		position := onFirstLine.bit() | nearLastLine.bit() | inFirstCall.bit() | inLastCall.bit()
		for _, replacement := range mine {
			if (old.roles^replacement.roles)&^position != 0 {
				continue
			}
			if words, score := substitute(name, oldWords, b.wordsOf(replacement.term)); score > bestScore {
				best, bestScore = words, score
			}
		}
	}
	return best
}

func (b *builder) usesNotIn(uses, others []use) []use {
	const limit = 48
	for _, u := range others {
		b.seen[u.key()] = 1
	}
	var rest []use
	for _, u := range uses {
		if u.sense != fragment && b.seen[u.key()] == 0 && len(rest) < limit {
			rest = append(rest, u)
		}
	}
	for _, u := range others {
		b.seen[u.key()] = 0
	}
	return rest
}

// substitute applies to name the edit that turns from into to. The score grows
// with the words that the edit explains, and is 0 if it does not apply.
func substitute(name, from, to []term) (words []term, score int) {
	for len(from) > 0 && len(to) > 0 && from[0] == to[0] {
		from, to, score = from[1:], to[1:], score+1
	}
	for len(from) > 0 && len(to) > 0 && from[len(from)-1] == to[len(to)-1] {
		from, to, score = from[:len(from)-1], to[:len(to)-1], score+1
	}
	if len(from) == 0 || len(name)-len(from)+len(to) > MaxPhrase {
		return nil, 0
	}
	for at := 0; at+len(from) <= len(name); at++ {
		if slices.Equal(name[at:at+len(from)], from) {
			return slices.Concat(name[:at], to, name[at+len(from):]), score + 2*len(from)
		}
	}
	return nil, 0
}
