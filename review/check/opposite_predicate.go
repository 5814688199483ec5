package check

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var (
	negations    = meaning.Set("negation")
	presence     = meaning.Set("presence")
	sizes        = meaning.Set("size")
	elementWords = meaning.Set("element-word")
	orders       = meaning.Set("order")
)

// condition is a test in plain terms: whether its subject has a quality.
type condition struct {
	subject []string // words
	quality string   // a word, such as empty or null; "" if the test is of no known kind
	holds   bool
}

// conditionOf reads a test of a flag, a size, a sign or presence.
func conditionOf(n syntax.Node) condition {
	holds := true
	for n = n.Value(); n.Is(syntax.UnaryNode) && n.Operator() == "!"; n = n.First().Value() {
		holds = !holds
	}
	var c condition
	if words := subtoken.Split(n.Name()); n.IsComparison() {
		c = comparisonOf(n)
	} else if len(words) > 0 && !n.Is(syntax.IndexNode) && (len(n.Arguments()) == 0 || len(n.Arguments()) == 1 && isParameter(n.Last())) {
		c = qualityOf(words)
		c.subject = append(subtoken.Split(n.Object().Name()), c.subject...)
	}
	c.holds = c.holds == holds
	return c
}

func qualityOf(words []string) condition {
	rest := words[:len(words)-1]
	c := condition{rest, words[len(words)-1], !negations.HasAny(rest)}
	switch c.quality {
	case "none", "nil":
		c.quality = "null"
	case "any":
		c.quality, c.holds = "empty", false
	}
	return c
}

func comparisonOf(n syntax.Node) condition {
	left, right, operator := n.First().Value(), n.Last(), n.Operator()
	c := condition{subject: subtoken.Split(left.Text()), holds: operator == "=="}
	switch test := operator + right.Text(); {
	case left.Operator() == "%" && left.Last().Text() == "2" && (operator == "==" || operator == "!="):
		c.quality, c.holds = "even", test == "==0" || test == "!=1"
	case operator == "in" || operator == "not in":
		c.quality, c.holds = "contains", operator == "in"
	case strings.EqualFold(left.Name(), "indexOf") && (test == "<0" || test == "==-1"):
		c.quality, c.holds = "contains", false
	case left.Is(syntax.BinaryNode, syntax.LiteralNode):
	case slices.Contains([]string{">0", ">=1", "!=0", "==0", "<1", "<=0"}, test):
		c.quality, c.holds = "zero", test == "==0" || operator[0] == '<'
		if words := subtoken.Split(left.Name()); len(words) > 0 && sizes.Has(words[len(words)-1]) &&
			!slices.ContainsFunc(left.Arguments(), func(n syntax.Node) bool { return n.Value().Is(syntax.CallNode) }) {
			c.quality = "empty"
		}
	case operator != "==" && operator != "!=":
	case isParameter(left) && isParameter(right):
		c.quality = "equal"
	case right.Is(syntax.LiteralNode) && right.Type().Shape == syntax.Nothing:
		if !left.Is(syntax.CallNode) { // which may return an error
			c.quality = "null"
		}
	case right.Is(syntax.MemberNode), right.Token().Class == syntax.String, right.Is(syntax.NameNode) && subtoken.IsCapitalized(right.Text()):
		if words := subtoken.Split(right.Label().Or(right).Text()); len(words) > 0 {
			if len(words) > 1 && says(c.subject, words[len(words)-1]) {
				words = words[:len(words)-1] // the Mode of mode != SloppyMode
			}
			state := qualityOf(words)
			c.quality, c.holds = state.quality, state.holds == c.holds
		}
	}
	return c
}

var oppositeTestRule = &Rule{
	ID: "opposite/test", Check: Opposite, Kinds: Callables | Values, Prior: plain,
	Doc: "A yes or no answers the opposite question: `isEmpty` returns `n > 0`, `hasParent` returns `parent == null`, `isEnabled` returns `!enabled`.",
	Find: func(s *Subject) *Evidence {
		verb := s.Words[s.verb()]
		if !s.asksQuestion() && !predicateVerbs.Has(verb) && !slices.Contains(s.Words, "empty") && !orders.Has(verb) || s.IsReassigned() ||
			len(s.body().Results) > 1 || reversals.HasAny(subtoken.Split(s.Container)) {
			return nil
		}
		repair, contradicts := s.contradictsOrder()
		if !contradicts {
			repair, contradicts = s.contradicts(conditionOf(s.value()))
		}
		if !contradicts {
			return nil
		}
		if negation := slices.IndexFunc(s.Words, negations.Has); negation >= 0 {
			repair = s.splice(negation, negation+1)
		}
		return &Evidence{Claim: "says the opposite of its code", Detail: "it is " + quote(s.value().Text()), Repair: repair}
	},
}

// contradicts also returns the name that the condition would fit.
func (s *Subject) contradicts(c condition) (repair string, contradicts bool) {
	at, verb := len(s.Words)-1, s.Words[s.verb()]
	word, affirms := s.Words[at], !negations.HasAny(s.Words[:at])
	// The name may be about something other than what is tested.
	for _, other := range s.Words[min(s.verb()+1, at):at] {
		if !negations.Has(other) && !says(c.subject, other) && !says(subtoken.Split(s.Container), other) || negations.Has(other) && says(c.subject, other) {
			return "", false
		}
	}
	switch lacks := c.quality == "empty" || c.quality == "null"; {
	case word == "contains" && c.quality == word && at == 0:
		return "", !c.holds
	case word == "empty" && (c.quality == "empty" || c.quality == "zero"):
		return s.splice(at, at, "not"), c.holds != affirms
	case presence.Has(verb) && lacks && at > s.verb() && (says(c.subject, word) || c.quality == "empty" && elementWords.Has(word)):
		return s.splice(s.verb()+1, s.verb()+1, "no"), c.holds == affirms && !negations.HasAny(c.subject)
	case predicateEndings.Has(word) && word == c.quality && s.Kind.IsCallable():
		return "", c.holds != affirms
	case verb != "is" && verb != "are", s.Kind.IsValue() && s.Form != syntax.PropertyForm: // a local may be the state to come
		return "", false
	case word == c.quality:
		return s.replace(at, phrase(append(meaning.Opposites(word), "not+"+word)[0])...), c.holds != affirms
	case meaning.Opposite(word, c.quality) && !prepositions.Has(word) && !says(c.subject, word) && s.Dictionary.Entry(word).Noun() < 0.9 &&
		meaning.InflectLike(c.quality, word) == c.quality:
		return s.replace(at, c.quality), c.holds == affirms
	}
	return "", false
}

// contradictsOrder reads a comparison of the function's own operands, in the order that it takes them.
func (s *Subject) contradictsOrder() (repair string, contradicts bool) {
	at, test := slices.IndexFunc(s.Words, orders.Has), s.value()
	if at < 0 || at > 1 || len(s.Words) > at+1 && s.last() != "than" || !s.Kind.IsCallable() || !test.IsComparison() || len(meaning.Opposites(s.Words[at])) == 0 {
		return "", false
	}
	left, right := test.First().Origin(), test.Last().Origin()
	rank := func(n syntax.Node) int {
		return slices.IndexFunc(s.Parameters, func(p syntax.TypedName) bool { return p.Name == n.Text() })
	}
	operands := right.Text() == "0" && rank(left) == 0 && test.First() == left ||
		rank(right) == rank(left)+1 && (rank(left) == 0 || left.IsInstance()) && test.First().Name() == test.Last().Name() ||
		rank(left) == 0 && rank(right) == 1 && test.First() == left
	operator := strings.TrimSuffix(test.Operator(), "=")
	return s.replace(at, meaning.Opposites(s.Words[at])[0]), operands && (operator == "<" || operator == ">") && operator != orders.Value(s.Words[at])
}
