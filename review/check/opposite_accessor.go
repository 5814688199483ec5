package check

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/model/summary"
)

var oppositeAccessorRule = &Rule{
	ID: "opposite/accessor-verb", Check: Opposite, Kinds: Callables, Prior: plain,
	Doc: "A `set` only works out a value and returns it, or a `get` only stores its argument.",
	Find: func(s *Subject) *Evidence {
		if len(s.Words) < 2 && s.Kind != syntax.Method || s.Stub || s.Form == "setter" || s.Form == "getter" {
			return nil
		}
		if s.Words[0] == "get" {
			if store := s.onlyStore(); store.Exists() {
				return &Evidence{Claim: "gets nothing", Detail: "it returns nothing, and runs " + quote(store.Text()), Repair: s.replace(0, "set")}
			}
		} else if s.Words[0] == "set" && s.onlyAnswers() {
			return &Evidence{Claim: "sets nothing", Detail: "it changes nothing, and returns " + quote(s.Results()[0].Text()), Repair: s.replace(0, "get")}
		}
		return nil
	},
}

// onlyStore returns the step by which a function with no result keeps the parameter that it is named after.
func (s *Subject) onlyStore() syntax.Node {
	if s.Type().Shape != syntax.Nothing || len(s.Parameters) == 0 || s.body().Branches > 1 {
		return syntax.Node{}
	}
	body := s.body()
	isAboutIt := func(n syntax.Node) bool {
		words := subtoken.Split(n.Name())
		return len(body.Calls)+len(body.Assignments) == 1 ||
			len(s.Words) > 1 && !slices.ContainsFunc(s.Words[1:], func(word string) bool { return !says(words, word) })
	}
	for _, assignment := range body.Assignments {
		if target := assignment.Child(syntax.TargetSlot); target.Is(syntax.MemberNode, syntax.NameNode) && assignment.Enclosing(syntax.FunctionNode) == s.Node &&
			isParameter(assignment.Child(syntax.ValueSlot)) && isAboutIt(target) {
			return assignment
		}
	}
	for _, call := range body.Calls {
		if words := subtoken.Split(call.Name()); len(body.Calls) == 1 && len(words) > 0 && words[0] == "set" && slices.Equal(words[1:], s.Words[1:]) &&
			isParameter(call.Last()) {
			return call
		}
	}
	return syntax.Node{}
}

// onlyAnswers reports whether a function changes nothing and returns something that is no sign of success.
func (s *Subject) onlyAnswers() bool {
	body, t := s.body(), s.Type()
	if len(body.Results) == 0 || body.Furthest().Target > summary.Local || t.Shape == syntax.Nothing || t.Shape == syntax.Boolean || t.Shape == syntax.Callable ||
		t.Name == s.Container && t.Name != "" || says(s.wordsOf(s.Extent), "set") {
		return false
	}
	// Any other call may be how the change is made, and so may a new value that is made from a parameter.
	asks := func(call syntax.Node) bool { return strings.HasPrefix(strings.ToLower(call.Name()), "get") }
	if slices.ContainsFunc(body.Calls, func(call syntax.Node) bool { return !asks(call) }) || len(s.Parameters) > 0 && len(body.Changes) > 0 {
		return false
	}
	return !slices.ContainsFunc(body.Results, func(result syntax.Node) bool {
		isText := result.Type().Shape == syntax.Text && result.First().Exists() && !strings.Contains(result.Text(), "=")
		isRead := result.Is(syntax.CallNode) || len(s.Parameters) == 0 &&
			result.Is(syntax.NameNode, syntax.MemberNode, syntax.NewNode, syntax.IndexNode, syntax.BinaryNode) && !result.IsInstance()
		return !isText && !isRead
	})
}
