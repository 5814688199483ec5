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
)

var wrongOperationRule = &Rule{
	ID: "opposite/operator", Check: Opposite, Kinds: Callables, Prior: plain,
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
		if name := strings.ToLower(by.Name()); extremes.Has(name) && areParameters(by.Arguments()) && slices.Equal(results, operations) {
			word = operationWords.Value(name)
		}
	case !areParameters(slices.Collect(by.Children())):
	case slices.Equal(results, operations):
		word = operatorVerbs.Value(operator)
	case areParameters(results) && strings.ContainsAny(operator, "<>"):
		word = "max"
		if strings.HasPrefix(operator, "<") == (results[0].Text() == by.First().Text()) {
			word = "min"
		}
	}
	return word, by
}

// areParameters reports whether nodes are two parameters.
func areParameters(nodes []syntax.Node) bool {
	return len(nodes) == 2 && isParameter(nodes[0]) && isParameter(nodes[1]) && nodes[0].Text() != nodes[1].Text()
}

var (
	superlatives   = meaning.Set("superlative")
	reversedScales = meaning.Set("reversed-scale")
)

var wrongExtremeRule = &Rule{
	ID: "opposite/extreme", Check: Opposite, Kinds: Callables | 1<<syntax.Variable, Prior: plain,
	Doc: "The name picks one end of a collection, and the code the other: `earliestDueDate` returns `dates.max()`. A limit such as `min(a, b)` is left alone.",
	Find: func(s *Subject) *Evidence {
		at := slices.IndexFunc(s.Words, superlatives.Has)
		if at < 0 || len(s.Words) > at+3 || len(s.Words) == 1 && s.Kind.IsValue() || at > int(Yes(queryVerbs.Has(s.Words[0]))) || s.IsReassigned() {
			return nil
		}
		wanted := superlatives.Value(s.Words[at])
		for call := s.value(); call.Is(syntax.CallNode); call = call.Object() {
			words, arguments := subtoken.Split(call.Name()), call.Arguments()
			if len(words) == 0 || !extremes.Has(words[0]) || len(words) > 1 && !prepositions.Has(words[1]) {
				continue
			}
			// What is no function, key or default is one of the values compared.
			values := slices.DeleteFunc(arguments, func(n syntax.Node) bool {
				return n.Is(syntax.FunctionNode, syntax.PairNode) || !n.Is(syntax.CallNode) && strings.Contains(n.Text(), "::")
			})
			code := s.wordsOf(s.Extent)
			if superlatives.Value(words[0]) == wanted || len(values)+int(Yes(call.Object().Exists())) != 1 || reversals.HasAny(code) ||
				strings.Contains(call.Text(), "-") || !extremes.Has(s.Words[at]) && reversedScales.HasAny(append(code, s.last())) ||
				slices.ContainsFunc(code, func(word string) bool { return superlatives.Value(word) == wanted }) {
				return nil
			}
			return &Evidence{Claim: "says the opposite of its code", Detail: "it is " + quote(call.Text()), Repair: s.replace(at, append(meaning.Opposites(s.Words[at]), words[0])[0])}
		}
		return nil
	},
}
