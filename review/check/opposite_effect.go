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
	directions = meaning.Set("direction")
	reverses   = meaning.Set("reverse")
)

// step is one thing that a function does, in the terms of the set of directions.
type step struct {
	verb string
	node syntax.Node
}

// steps returns the calls, statements of SQL and stores into a collection that have a direction.
func (s *Subject) steps() (steps []step) {
	body := s.body()
	for _, call := range body.Calls {
		words := subtoken.Split(call.Name())
		if at := slices.IndexFunc(words, directions.Has); at == 0 || at > 0 && subtoken.IsNumber(words[at-1]) {
			steps = append(steps, step{words[at], call})
		}
	}
	for _, change := range body.Changes {
		if change.Node.Is(syntax.LiteralNode) && directions.Has(change.Verb) {
			steps = append(steps, step{change.Verb, change.Node})
		} else if value := change.Node.Child(syntax.ValueSlot).Value().Declaration(); change.Target >= summary.Argument &&
			change.Node.Child(syntax.TargetSlot).Is(syntax.IndexNode) && value != nil && value.Kind == syntax.Parameter {
			steps = append(steps, step{"add", change.Node})
		}
	}
	return steps
}

var reversedEffectRule = &Rule{
	ID: "opposite/effect", Check: Opposite, Kinds: Callables, Prior: plain,
	Doc: "A short function never does what its verb says, and does the reverse to the same thing: `saveSettings` only reads; `addItem` deletes from `items`.",
	Find: func(s *Subject) *Evidence {
		const mostTokens, mostCalls = 70, 4
		verb := s.Words[0]
		promised := directions.Value(verb)
		if promised == "" || s.Stub || s.Body.End-s.Body.Start > mostTokens || len(s.Words) > 3 || prepositions.HasAny(s.Words) || len(s.body().Calls) > mostCalls {
			return nil
		}
		steps := s.steps()
		at := slices.IndexFunc(steps, func(each step) bool {
			return slices.Contains(phrase(reverses.Value(promised)), directions.Value(each.verb))
		})
		if at < 0 || !s.isMainStep(steps[at]) {
			return nil
		}
		done, code := steps[at], slices.Concat(subtoken.Split(s.File.Excerpt(s.Body)), s.wordsOf(s.Doc))
		keepsPromise := slices.ContainsFunc(code, func(word string) bool { return directions.Value(meaning.Base(word)) == promised }) ||
			slices.ContainsFunc(steps, func(each step) bool { return directions.Value(each.verb) == promised })
		if promised == "read" {
			// Whatever it reads on the way, it hands nothing on. A bare get may answer a request.
			keepsPromise = s.Type().Shape != syntax.Nothing || len(s.body().Assignments) > 0 || verb == "get" && s.body().Furthest().Target < summary.Store ||
				verb != "get" && says(code, verb)
		}
		if keepsPromise {
			return nil
		}
		return &Evidence{
			Claim: fmt.Sprintf("says %q, but its code says %q", verb, done.verb), Detail: "it runs " + quote(done.node.Text()),
			Repair: s.replace(0, strings.Replace(done.verb, "append", "add", 1)),
		}
	},
}

// isMainStep reports whether a step is what the function is for, and is done to the thing that it names.
func (s *Subject) isMainStep(done step) bool {
	n, callee := done.node, done.node.Declaration()
	switch {
	case n.Enclosing(syntax.FunctionNode, syntax.CatchNode) != s.Node, callee != nil && callee.Kind.IsCallable():
		return false
	case done.verb == "close" && !n.Object().Exists(), done.verb == "splice": // a closed channel is often the signal to start; splice adds too
		return false
	case slices.ContainsFunc(n.Arguments(), func(argument syntax.Node) bool { return argument.Type().Shape == syntax.Boolean }),
		len(n.Arguments()) > 1 && n.Last().Is(syntax.MemberNode), len(n.Arguments()) > 0 && n.Last().Is(syntax.CallNode): // the argument may turn it round
		return false
	}
	return !s.onlyPrepares(n) && !s.servesThePromise(done) && s.actsOnItsObject(n)
}

// onlyPrepares reports whether a step depends on a test, and others follow that do not.
func (s *Subject) onlyPrepares(n syntax.Node) bool {
	branch := n.Enclosing(syntax.BranchNode, syntax.FunctionNode)
	return branch != s.Node && n.Token().Roles&syntax.Condition == 0 && n.Span().End > branch.Child(syntax.ConditionSlot).Span().End &&
		slices.ContainsFunc(slices.Concat(s.body().Calls, s.body().Assignments), func(other syntax.Node) bool {
			return other.Span().Start > n.Span().End && !branch.Holds(other)
		})
}

// servesThePromise reports whether a step may be a usual means to its own reverse.
func (s *Subject) servesThePromise(done step) bool {
	body, n, shape := s.body(), done.node, s.Type().Shape
	calls, isLooped, takesParameter := len(body.Calls), n.Enclosing(syntax.LoopNode).Exists(),
		slices.ContainsFunc(append(n.Arguments(), n.Child(syntax.ValueSlot)), isParameter)
	later := len(slices.DeleteFunc(slices.Clone(body.Calls), func(call syntax.Node) bool { return call.Span().Start < n.Span().End }))
	switch direction := directions.Value(done.verb); direction {
	case "read": // nearly any code gets something
		return done.verb == "get" || shape == syntax.Nothing || shape == syntax.Boolean || body.Furthest().Target > summary.Local ||
			calls > 2+int(Yes(done.verb == "read"))
	case "add": // what stays is added to a new list, or what goes to a list of the dead
		return isLooped || later > 0 || body.Branches > 1 || len(s.Parameters) == 0 || s.altersValues() ||
			calls > 1 && (!takesParameter || body.Furthest().Target <= summary.Local) || len(s.Words) > 1 && len(subtoken.Split(n.Object().Name())) >= len(s.Words)
	case "write": // the rest is saved after a removal
		return later > 0 || directions.Value(s.Words[0]) == "remove" && (calls > 1 || len(body.Assignments) > 0 || !takesParameter)
	default: // it makes room for what comes next, or tidies up before a result
		isNamed := len(s.Words) > 1 && says(subtoken.Split(n.Object().Text()+" "+n.Child(syntax.ArgumentSlot).Text()), s.Words[1])
		return isLooped || later > 1 || calls > 1 && directions.Value(s.Words[0]) == "write" || later == 1 && !isNamed ||
			calls > 1 && len(body.Results) > 0 && shape != syntax.Nothing && direction != "decode"
	}
}

// actsOnItsObject reports whether a step has the rest of the name, or the function does little else than pass its one parameter on.
func (s *Subject) actsOnItsObject(n syntax.Node) bool {
	body := s.body()
	around := slices.Concat(subtoken.Split(n.Text()), s.wordsOf(syntax.Span{Start: s.Extent.Start, End: s.Body.Start}))
	if len(body.Calls) == 1 {
		around = append(around, subtoken.Split(s.Container)...)
	}
	if thing := headWordOf(n.Name()); len(body.Calls) > 2 && !directions.Has(thing) && !lightWords.Has(thing) && !says(s.Words, thing) && n.Is(syntax.CallNode) {
		return false
	}
	passesOn := slices.ContainsFunc(body.Calls, func(call syntax.Node) bool { return slices.ContainsFunc(call.Arguments(), isParameter) })
	return !slices.ContainsFunc(s.Words[1:], func(word string) bool { return !lightWords.Has(word) && !says(around, word) }) ||
		len(s.Words) == 2 && len(s.Parameters) == 1 && len(body.Calls) <= 2 && len(body.Assignments) == 0 && passesOn
}

func isParameter(n syntax.Node) bool {
	d := n.Value().Declaration()
	return n.Value().Is(syntax.NameNode) && d != nil && d.Kind == syntax.Parameter
}
