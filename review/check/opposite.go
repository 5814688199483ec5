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
	ID: "opposite/only-action", Check: Opposite, Kinds: Callables, Plain: true,
	Doc:  "A short function has the opposite of one word of its name, and all the rest fits: `compress` calls `zlib.decompress`; `getLastItem` returns `items[0]`.",
	Find: contrastFinder(meaning.Opposite),
}

var oppositeAccessorRule = &Rule{
	ID: "opposite/accessor-verb", Check: Opposite, Kinds: Callables, Plain: true,
	Doc: "A `set` only works out a value and returns it, or a `get` only stores its argument.",
	Find: func(s *Subject) *Evidence {
		verb, t := s.Words[0], s.Type()
		if verb != "get" && verb != "set" || len(s.Words) < 2 && s.Kind != syntax.Method || s.Stub || s.Form == "setter" {
			return nil
		}
		body := s.body()
		if verb == "get" {
			if t.Shape != syntax.Nothing || len(body.Assignments) != 1 || len(body.Calls) > 0 || len(s.Parameters) != 1 || body.Assignments[0].Child(syntax.ValueSlot).Value().Text() != s.Parameters[0].Name {
				return nil
			}
			return &Evidence{Claim: "gets nothing", Detail: "all that it does is " + quote(body.Assignments[0].Text()), Repair: s.replace(0, "set")}
		}
		// A call, or a new object, may be how the change is made.
		acts := slices.ContainsFunc(body.Calls, func(call syntax.Node) bool {
			return len(s.Parameters) > 0 || !queryVerbs.HasAny(subtoken.Split(call.Name()))
		})
		if acts || len(body.Changes) > 0 || len(body.Results) != 1 || t.Name == s.Container && t.Name != "" || t.Shape == syntax.Boolean || s.Form == "getter" {
			return nil
		}
		result := body.Results[0]
		if says(subtoken.Split(result.Text()), "set") {
			return nil // the noun
		}
		if isField := result.Declaration() != nil && result.Declaration().Kind == syntax.Field; !(isField && len(s.Parameters) == 0) &&
			!(result.Is(syntax.BinaryNode, syntax.LiteralNode) && t.Shape == syntax.Text && result.First().Exists()) && !(result.Is(syntax.CallNode) && len(s.Parameters) == 0) {
			return nil
		}
		return &Evidence{Claim: "sets nothing", Detail: "it changes nothing, and returns " + quote(result.Text()), Repair: s.replace(0, "get")}
	},
}

var oppositeFlagRule = &Rule{
	ID: "opposite/flag", Check: Opposite, Kinds: Callables, Plain: true,
	Doc: "An action sets its own flag or counter the wrong way: `enable` sets `enabled = false`; `unlock` sets `locked = true`; `increment` runs `n--`.",
	Find: func(s *Subject) *Evidence {
		verb, body := s.Words[0], s.body()
		opposites := meaning.Opposites(verb)
		if len(opposites) == 0 || prepositions.Has(verb) || len(body.Assignments) == 0 || len(body.Assignments) > 3 || body.Branches > 1 || len(body.Calls) > 2 || slices.Contains(s.Words, "to") {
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
	if stateWords.Has(state) {
		state = stateWords.Value(state)
	}
	switch {
	case strings.HasSuffix(state, "ing"), negations.HasAny(words):
		return false, false // closing = false may well end a close
	case meaning.Opposite(verb, state):
		return !on, true
	case meaning.Same(verb, state):
		return on, true
	}
	return false, false
}
