package feature

import (
	"slices"
	"strconv"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/english"
	"github.com/misnomer-dev/misnomer/model/summary"
)

// addOutcome marks the words of what a function gives, reads and changes.
func (b *builder) addOutcome() {
	const mostListed = 4
	d, r := b.self.Declaration, b.newReader()
	does := summary.Of(d)
	r.readType(d)
	for _, result := range does.Results[max(len(does.Results)-2, 0):] {
		head := headOf(result)
		r.note(fromValue, r.mention(head, inHead), 0)
		r.mention(head.Object(), inChain)
		for _, argument := range arguments(head) {
			r.mention(argument, inHeadArgument)
		}
	}
	for _, field := range does.Reads[:min(len(does.Reads), mostListed)] {
		r.addClue(field.Name, inSource)
	}
	for _, assignment := range does.Assignments[:min(len(does.Assignments), mostListed)] {
		r.mention(assignment.First(), inLaterValue)
	}
	for _, c := range r.clues {
		words := b.split(c.text)
		if c.role == inElementType && len(words) > 0 {
			b.addInflected(words, english.Plural, FromSignature, c.role)
		}
		for _, word := range words {
			b.mark(word, c.role)
		}
	}
	// What a recursive call changes is guessed from its name.
	does.Changes = slices.DeleteFunc(does.Changes, func(c summary.Change) bool { return c.Node.Is(syntax.CallNode) && r.label(c.Node) == "" })
	change := does.Furthest()
	b.addTrait(changesTrait, strconv.Itoa(int(change.Target))+" "+change.Verb)
	b.addCount(callsTrait, len(does.Calls), 6)
	b.addFacts(r.facts, hasShape, hasType, fromValue)
}
