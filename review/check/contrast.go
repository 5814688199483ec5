package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/model/summary"
)

var (
	lightWords = meaning.Set("light")
	reversals  = meaning.Set("reversal")
	extremes   = meaning.Set("extreme")
)

func says(words []string, word string) bool {
	return slices.ContainsFunc(words, func(other string) bool { return meaning.Same(word, other) })
}

// contrast is a word of the name that the code lacks, while it has one that cannot be the same.
type contrast struct {
	at        int
	principal syntax.Node // that has the other word
	label     []string
	other     int // in label
}

// principals returns the expressions that say what a short function is about.
func (s *Subject) principals() []syntax.Node {
	const mostTokens = 60
	if s.Body.End-s.Body.Start > mostTokens {
		return nil
	}
	body := s.body()
	nodes := slices.DeleteFunc(slices.Clone(body.Results), func(n syntax.Node) bool { return n.Is(syntax.LiteralNode) })
	for _, assignment := range body.Assignments {
		nodes = append(nodes, assignment.Child(syntax.TargetSlot))
	}
	for _, call := range body.Calls {
		if call.Parent().Is(syntax.BlockNode, syntax.DefinitionNode, syntax.AssignmentNode, syntax.FunctionNode, syntax.BranchNode) &&
			call.Slot() != syntax.ConditionSlot && !slices.Contains(nodes, call) {
			nodes = append(nodes, call)
		}
	}
	return nodes
}

// labelOf returns the words of an expression's name. An element has those of its key or position.
func labelOf(n syntax.Node) []string {
	switch index := strings.Join(strings.Fields(n.Last().Text()), ""); {
	case !n.Is(syntax.IndexNode):
		return subtoken.Split(n.Name())
	case index == "0":
		return []string{"first"}
	case index == "^1" || strings.HasSuffix(index, "-1") && (len(index) == 2 || sizes.HasAny(subtoken.Split(index))):
		return []string{"last"}
	case n.Last().Token().Class == syntax.String:
		return subtoken.Split(index)
	}
	return nil
}

func (s *Subject) findContrast(differ func(a, b string) bool) *contrast {
	if !slices.ContainsFunc(s.Words, meaning.HasContrasts) || negations.HasAny(s.Words) {
		return nil
	}
	for _, principal := range s.principals() {
		// A last call with no argument, such as trim(), only dresses the value.
		if object := principal.Object(); principal.Is(syntax.CallNode) && len(principal.Arguments()) == 0 && object.Is(syntax.CallNode, syntax.MemberNode) &&
			len(labelOf(principal)) == 1 && len(labelOf(object)) > 1 && says(labelOf(object), s.last()) {
			principal = object
		}
		label := labelOf(principal)
		for at, word := range s.Words {
			i := slices.IndexFunc(label, func(other string) bool { return differ(word, other) && !says(s.Words, other) })
			if i >= 0 && !says(s.wordsOf(s.Extent), word) {
				return &contrast{at, principal, label, i}
			}
		}
	}
	return nil
}

// isPlain reports whether nothing in a short function could explain a contrast:
// all the rest of the name fits, and the code turns nothing round.
func (s *Subject) isPlain(c *contrast) bool {
	word, other, code, principals := s.Words[c.at], c.label[c.other], s.wordsOf(s.Extent), s.principals()
	around := slices.Concat(subtoken.Split(s.Container), s.wordsOf(s.Doc))
	switch callee := c.principal.Declaration(); {
	case s.body().Branches > 1, len(principals) > 1, checkVerbs.Has(s.Words[0]), prepositions.HasAny(c.label[c.other+1:]):
		return false
	case !meaning.Opposite(word, other) && !meaning.Exclusive(word, other) && !s.onlyReads(c.principal), // one such thing is often made of another
		s.File.Language.IsBuiltin(c.principal.Name()) && !extremes.Has(other):
		return false
	case lightWords.Has(word), prepositions.Has(word), lightWords.Has(other), meaning.InflectLike(other, word) != other,
		c.at == 0 && (len(s.Words) > 1 || meaning.Inverse(word, other)) && c.other != 0,
		other == "append" && !c.principal.Object().Exists(),                                                          // a function that joins in any order
		extremes.Has(other) && len(c.principal.Arguments())+int(Yes(c.principal.Object().Is(syntax.MemberNode))) > 1: // a limit is not a choice
		return false
	case callee != nil && callee.Kind.IsCallable(), c.principal.Is(syntax.CallNode) && c.principal.Object().IsInstance(): // one of a pair often builds on the other
		return false
	case c.principal.Is(syntax.IndexNode) && c.principal.Object().Is(syntax.CallNode),
		!c.principal.Is(syntax.CallNode) && (s.body().Furthest().Target > summary.Local || s.body().Branches > 0),
		slices.ContainsFunc(c.principal.Arguments(), func(n syntax.Node) bool {
			return n.Is(syntax.MemberNode, syntax.NewNode, syntax.FunctionNode) || n.IsInstance()
		}):
		return false
	case s.altersValues(), s.swapsOperands(c.principal), s.hasKinOf(word, other), says(around, word), says(around, other), reversals.HasAny(around),
		reversals.HasAny(code),
		slices.ContainsFunc(s.siblings(), func(d *syntax.Declaration) bool { return s.isMirroredBy(d, word, other) }):
		return false
	}
	fits := func(words, evidence []string, except int) bool {
		return !slices.ContainsFunc(slices.Delete(slices.Clone(words), except, except+1), func(w string) bool { return !lightWords.Has(w) && !says(evidence, w) })
	}
	return fits(s.Words, slices.Concat(code, around), c.at) &&
		fits(c.label, slices.Concat(s.Words, s.wordsOf(syntax.Span{Start: s.Extent.Start, End: s.Body.Start})), c.other)
}

// onlyReads reports whether a function returns a member, or asks an object with its own parameters.
func (s *Subject) onlyReads(n syntax.Node) bool {
	arguments := len(n.Arguments())
	return s.Type().Shape != syntax.Nothing && (n.Is(syntax.NameNode, syntax.MemberNode, syntax.IndexNode) || n.Object().Exists() && (arguments == 0 || arguments == len(s.Parameters)))
}

// swapsOperands reports whether a call takes the function's first two parameters the other way round.
func (s *Subject) swapsOperands(call syntax.Node) bool {
	arguments := call.Arguments()
	return len(arguments) > 1 && len(s.Parameters) > 1 && arguments[0].Text() == s.Parameters[1].Name && arguments[1].Text() == s.Parameters[0].Name
}

// isMirroredBy reports whether a sibling has the reverse fault, as in a type that swaps two things on purpose.
func (s *Subject) isMirroredBy(d *syntax.Declaration, word, other string) bool {
	return d.Container == s.Container && slices.Contains(subtoken.Split(d.Name), other) && says(s.wordsOf(d.Body), word)
}

// hasKinOf reports whether the code has a word, besides other, that could stand for word.
func (s *Subject) hasKinOf(word, other string) bool {
	effect := meaning.EffectOf(word)
	return slices.ContainsFunc(s.wordsOf(s.Body), func(each string) bool {
		return each != other && (meaning.Synonyms(word, each) || effect != nil && effect == meaning.EffectOf(each))
	})
}

// altersValues reports whether the code negates or computes, which may turn one thing into its relative.
func (s *Subject) altersValues() bool {
	const mostTokens = 200
	for n := range s.Node.Walk(func(n syntax.Node) bool { return n.Is(syntax.IndexNode) || n.Span().Start > s.Extent.Start+mostTokens }) {
		computes := n.Is(syntax.UnaryNode) && n.Operator() != "&" && n.Operator() != "*" || n.Is(syntax.BinaryNode)
		if computes && n.Token().Roles&syntax.Condition == 0 || n.Is(syntax.LiteralNode) && n.Type().Shape == syntax.Boolean {
			return true
		}
	}
	return false
}

// contrastFinder returns the function of a rule about plain contrasts between two kinds of word.
func contrastFinder(differ func(a, b string) bool) func(*Subject) *Evidence {
	return func(s *Subject) *Evidence {
		c := s.findContrast(differ)
		if c == nil || !s.isPlain(c) {
			return nil
		}
		word, other := s.Words[c.at], c.label[c.other]
		repair := s.replace(c.at, meaning.InflectLike(other, word))
		// A second name for one field is meant, as a square's height is its width.
		if c.principal.Declaration() != nil && s.Site.Taken(repair) {
			return nil
		}
		return &Evidence{
			Claim: fmt.Sprintf("says %q, but its code says %q", word, other), Detail: "it has " + quote(c.principal.Text()) + " and nothing about " + quote(word),
			Repair: repair,
		}
	}
}
