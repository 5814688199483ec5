package check

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var (
	counterVerbs = meaning.Set("counter-verb")
	stateWords   = meaning.Set("state")
)

var plainOppositeRule = &Rule{
	ID: "opposite/only-action", Check: Opposite, Kinds: Callables, Prior: plain,
	Doc:  "A short function has the opposite of one word of its name, and all the rest fits: `compress` calls `zlib.decompress`; `getLastItem` returns `items[0]`.",
	Find: contrastFinder(meaning.Opposite),
}

var oppositeFlagRule = &Rule{
	ID: "opposite/flag", Check: Opposite, Kinds: Callables, Prior: plain,
	Doc: "An action sets its own flag or counter the wrong way: `enable` sets `enabled = false`; `unlock` sets `locked = true`; `increment` runs `n--`.",
	Find: func(s *Subject) *Evidence {
		verb, body := s.Words[0], s.body()
		opposites := meaning.Opposites(verb)
		if len(opposites) == 0 || meaning.Base(verb) != verb || prepositions.Has(verb) || len(body.Assignments) == 0 || len(body.Assignments) > 3 ||
			counterVerbs.Has(verb) && len(body.Assignments) > 1 || body.Branches > 1 || len(body.Calls) > 2 || slices.Contains(s.Words, "to") {
			return nil
		}
		var wrong syntax.Node
		for _, assignment := range body.Assignments {
			switch agrees, bears := s.agreesWith(assignment); {
			case bears && agrees, !bears && assignment.Child(syntax.ValueSlot).Text() == "0": // the second is a reset
				return nil
			case bears && assignment.Enclosing(syntax.FunctionNode, syntax.CatchNode) == s.Node:
				wrong = assignment
			}
		}
		if !wrong.Exists() || slices.ContainsFunc(body.Calls, func(call syntax.Node) bool { return says(subtoken.Split(call.Name()), verb) }) {
			return nil
		}
		about := subtoken.Split(wrong.Child(syntax.TargetSlot).Text() + " " + s.Container)
		if slices.ContainsFunc(s.Words[1:], func(word string) bool { return !says(about, word) }) {
			return nil
		}
		return &Evidence{
			Claim: "does the opposite of what it says", Detail: "it runs " + quote(wrong.Text()), Repair: s.replace(0, opposites[0]),
		}
	},
}

// agreesWith reports whether an assignment bears on the name's verb, and if so whether it does what that says.
func (s *Subject) agreesWith(assignment syntax.Node) (agrees, bears bool) {
	verb := s.Words[0]
	if operator := assignment.Operator(); counterVerbs.Has(verb) {
		rises := operator == "++" || operator == "+="
		return rises == (counterVerbs.Value(verb) == "up"), rises || operator == "--" || operator == "-="
	}
	value, words := assignment.Child(syntax.ValueSlot).Value(), subtoken.Split(assignment.Child(syntax.TargetSlot).Name())
	if !value.Is(syntax.LiteralNode) || value.Type().Shape != syntax.Boolean || len(words) == 0 || len(words) > 2 ||
		len(words) > 1 && words[0] != "is" && len(words[0]) > 1 {
		return false, false
	}
	on, state := strings.EqualFold(value.Text(), "true"), words[len(words)-1]
	if stateWords.Has(state) {
		state = stateWords.Value(state)
	}
	switch {
	case strings.HasSuffix(state, "ing") && state != s.last(), negations.HasAny(words):
		return false, false // closing = false may well end a close
	case (verb == "enable" || verb == "disable") && len(s.Words) == 2 && state == s.last() && len(s.body().Assignments) == 1:
		return on == (verb == "enable"), true
	case meaning.Opposite(verb, state):
		return !on, true
	case meaning.Same(verb, state):
		return on, true
	}
	return false, false
}
