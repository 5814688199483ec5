package check

import (
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
)

var oppositeFilterRule = &Rule{
	ID: "opposite/filter", Check: Opposite, Kinds: Callables | 1<<syntax.Variable, Prior: plain,
	Doc: "The name gives a quality, and the code keeps what lacks it: `activeUsers` filters on `!user.active`.",
	Find: func(s *Subject) *Evidence {
		const mostTokens = 80
		head := s.namedThing()
		if head < 1 || s.Extent.End-s.Extent.Start > mostTokens || s.Dictionary.Singular(s.Words[head]) == "" || negations.HasAny(s.Words) ||
			head > 1+int(Yes(queryVerbs.Has(s.Words[0]))) || s.IsReassigned() {
			return nil
		}
		test := keptBy(s.value())
		quality, c := s.Words[head-1], conditionOf(test)
		if !test.Exists() || c.holds || c.quality != quality {
			return nil
		}
		return &Evidence{
			Claim: "says the opposite of its code", Detail: "it keeps those with " + quote(test.Text()),
			Repair: s.replace(head-1, phrase(append(meaning.Opposites(quality), "not+"+quality)[0])...),
		}
	},
}

var filterMethods = meaning.Set("filter-method")

// keptBy returns the one test by which a comprehension or a chain of calls picks its elements.
func keptBy(value syntax.Node) syntax.Node {
	if value.Is(syntax.ListNode) {
		for n := range value.Walk(nil) {
			if n.Slot() == syntax.ConditionSlot {
				return n
			}
		}
	}
	for ; value.Is(syntax.CallNode); value = value.Object() {
		if results := value.Child(syntax.ArgumentSlot).Returned(); filterMethods.Has(value.Name()) && len(results) == 1 {
			return results[0]
		}
	}
	return syntax.Node{}
}
