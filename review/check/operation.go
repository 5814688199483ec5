package check

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var (
	operationWords = meaning.Set("operation")
	operatorVerbs  = meaning.Set("operator")
	containerVerbs = meaning.Set("container-verb")
)

var wrongOperationRule = &Rule{
	ID: "opposite/operator", Check: Opposite, Kinds: Callables, Plain: true,
	Doc: "A function named for one operation does nothing but another on its two parameters: `max` picks the smaller; `add` returns `a - b`.",
	Find: func(s *Subject) *Evidence {
		if len(s.Parameters) != 2 || len(s.Words) > 2 || len(s.Words) == 2 && !lightWords.Has(s.Words[0]) || !operationWords.Has(s.last()) ||
			reversals.HasAny(subtoken.Split(s.Container)) {
			return nil
		}
		done, by := s.onlyOperation()
		if done == "" || !meaning.Opposite(done, operationWords.Value(s.last())) {
			return nil
		}
		return &Evidence{Claim: "does the opposite of what it says", Detail: "its result comes from " + quote(by.Text()), Repair: s.replace(len(s.Words)-1, done)}
	},
}

// onlyOperation names what a function does to its two parameters, if it does nothing else.
func (s *Subject) onlyOperation() (word string, by syntax.Node) {
	body := s.body()
	if len(body.Assignments) > 0 || body.Branches > 1 {
		return "", by
	}
	var operations, results []syntax.Node
	for n := range s.Node.Child(syntax.BodySlot).Walk(nil) {
		if n.Is(syntax.BinaryNode, syntax.UnaryNode, syntax.CallNode) {
			operations = append(operations, n)
		}
	}
	for _, result := range body.Results {
		if !result.Is(syntax.TernaryNode) {
			results = append(results, result)
			continue
		}
		results = slices.AppendSeq(results, result.Children())
	}
	results = slices.DeleteFunc(results, func(n syntax.Node) bool { return n.Slot() == syntax.ConditionSlot })
	if len(operations) != 1 {
		return "", by
	}
	by = operations[0]
	switch operator := by.Operator(); {
	case by.Is(syntax.CallNode):
		if name := strings.ToLower(by.Name()); extremes.Has(name) && s.areParameters(by.Arguments()) && slices.Equal(results, operations) {
			word = operationWords.Value(name)
		}
	case !s.areParameters(slices.Collect(by.Children())):
	case slices.Equal(results, operations):
		word = operatorVerbs.Value(operator)
	case s.areParameters(results) && strings.ContainsAny(operator, "<>"):
		word = "max"
		if strings.HasPrefix(operator, "<") == (results[0].Text() == by.First().Text()) {
			word = "min"
		}
	}
	return word, by
}

// areParameters reports whether nodes are the function's two parameters, in either order.
func (s *Subject) areParameters(nodes []syntax.Node) bool {
	isParameter := func(n syntax.Node) bool { return n.Text() == s.Parameters[0].Name || n.Text() == s.Parameters[1].Name }
	return len(nodes) == 2 && isParameter(nodes[0]) && isParameter(nodes[1]) && nodes[0].Text() != nodes[1].Text()
}

var wrongChangeRule = &Rule{
	ID: "opposite/only-change", Check: Opposite, Kinds: Callables, Plain: true,
	Doc: "A function's one step changes the very collection that it names, the other way: `removeItem` appends to `items`; `addUser` deletes from `users`.",
	Find: func(s *Subject) *Evidence {
		promised := containerVerbs.Value(s.Words[0])
		if promised == "" || len(s.Words) != 2 || len(s.Parameters) == 0 {
			return nil
		}
		body := s.body()
		if len(body.Calls) != 1 || body.Branches > 0 || len(body.Assignments) > 1 {
			return nil
		}
		call := body.Calls[0]
		collection, done := call.Object(), containerVerbs.Value(strings.ToLower(call.Name()))
		if arguments := call.Arguments(); !collection.Exists() && len(arguments) > 1 {
			collection = arguments[0]
		}
		words := subtoken.Split(collection.Name())
		if done == "" || done == promised || len(words) != 1 || words[0] == s.Words[1] || !meaning.Same(words[0], s.Words[1]) {
			return nil
		}
		return &Evidence{Claim: "does the opposite of what it says", Detail: "all that it does is " + quote(call.Text()), Repair: s.replace(0, done)}
	},
}
