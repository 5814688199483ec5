package check

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var counterVerbs = meaning.Set("counter-verb")

var plainOppositeRule = &Rule{
	ID: "opposite/only-action", Check: Opposite, Kinds: Callables, Plain: true,
	Doc:  "A short function has the opposite of one word of its name, and all the rest fits: `compress` calls `zlib.decompress`; `getLastItem` returns `items[0]`.",
	Find: contrastFinder(meaning.Opposite, true),
}

var oppositeWordRule = &Rule{
	ID: "opposite/word", Check: Opposite, Kinds: Callables | Values,
	Doc:  "The same for a value, or where the rest of the code might explain it: `insertedRows = deleteByOwner(id)`.",
	Find: contrastFinder(meaning.Opposite, false),
}
var oppositeFlagRule = &Rule{
	ID: "opposite/flag", Check: Opposite, Kinds: Callables, Plain: true,
	Doc: "An action sets its own flag or counter the wrong way: `enable` sets `enabled = false`; `unlock` sets `locked = true`; `increment` runs `n--`.",
	Find: func(s *Subject) *Evidence {
		verb, body := s.Words[0], s.body()
		opposites := meaning.Opposites(verb)
		if len(opposites) == 0 || len(body.Assignments) == 0 || len(body.Assignments) > 3 || body.Branches > 1 || len(body.Calls) > 2 || slices.Contains(s.Words, "to") {
			return nil
		}
		var wrong syntax.Node
		for _, assignment := range body.Assignments {
			switch agrees, bears := agreesWith(verb, assignment); {
			case bears && agrees:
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

// agreesWith reports whether an assignment bears on a verb, and if so whether it does what that says.
func agreesWith(verb string, assignment syntax.Node) (agrees, bears bool) {
	if operator := assignment.Operator(); counterVerbs.Has(verb) {
		rises := operator == "++" || operator == "+="
		return rises == (counterVerbs.Value(verb) == "up"), rises || operator == "--" || operator == "-="
	}
	value, words := assignment.Child(syntax.ValueSlot).Value(), subtoken.Split(assignment.Child(syntax.TargetSlot).Name())
	if !value.Is(syntax.LiteralNode) || value.Type().Shape != syntax.Boolean || len(words) == 0 || len(words) > 1 && words[0] != "is" && len(words[0]) > 1 {
		return false, false
	}
	on, state := strings.EqualFold(value.Text(), "true"), words[len(words)-1]
	switch {
	case strings.HasSuffix(state, "ing"):
		return false, false // closing = false may well end a close
	case meaning.Opposite(verb, state):
		return !on, true
	case meaning.Same(verb, state):
		return on, true
	}
	return false, false
}
