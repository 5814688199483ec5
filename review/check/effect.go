package check

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/model/summary"
)

var (
	checkVerbs   = meaning.Set("check-verb")
	takeVerbs    = meaning.Set("take-verb")
	admitsChange = meaning.Set("admits-change")
)

var queryWritesRule = &Rule{
	ID: "effect/query-writes", Check: Effect, Kinds: Callables,
	Doc: "A `get`, `is` or `check` writes to a store or a file, changes its object, or takes something away: `getWallet` inserts a row; `checkBans` lifts them. " +
		"Filling a cache does not count.",
	Find: func(s *Subject) *Evidence {
		verb := s.Words[0]
		asks := len(s.Words) > 1 && predicateVerbs.Has(verb) || len(s.Words) > 2 && s.Words[1] == "is" || s.Ending() == "?"
		if !asks && !queryVerbs.Has(verb) && !checkVerbs.Has(verb) || admitsChange.HasAny(s.Words) && verb != "peek" || s.Form == "setter" {
			return nil
		}
		change, t := s.body().Furthest(), s.Type()
		if at := slices.IndexFunc(s.body().Changes, func(c summary.Change) bool { return c.Target == change.Target && !c.Indirect && movesOn(c.Node) }); at >= 0 {
			change = s.body().Changes[at]
		}
		if change.Target < summary.Argument || change.Target == summary.Argument && !(movesOn(change.Node) && change.Node.Is(syntax.CallNode)) ||
			change.Target == summary.Receiver && (change.Indirect || !asks && !checkVerbs.Has(verb) && !movesOn(change.Node)) {
			return nil
		}
		if s.remembersResult(change.Node) {
			return nil
		}
		e := &Evidence{Claim: "hides a change", Detail: "it runs " + quote(change.Node.Text())}
		creates := change.Verb == "create" || change.Verb == "insert" || change.Verb == "upsert" ||
			change.Target == summary.File && meaning.EffectOf(change.Verb) == nil
		if verb == "get" && creates {
			e.Repair = s.splice(1, 1, "or", "create")
		}
		changed := subtoken.Split(change.Node.Or(change.Node.Child(syntax.TargetSlot)).Text())
		e.Features = Features{
			"outright": outright(change.Target == summary.Store && !change.Indirect && (creates || t.Shape == syntax.Nothing)),
			"reach":    float64(change.Target), "query": Yes(queryVerbs.Has(verb)), "with is": Yes(asks), "with get": Yes(verb == "get"), "creates": Yes(creates),
			"deletes": Yes(meaning.EffectOf(change.Verb) == meaning.EffectOf("remove")), "indirect": Yes(change.Indirect),
			"no result": Yes(t.Shape == syntax.Nothing),
			"cache":     Yes(slices.ContainsFunc(changed, func(word string) bool { return meaning.Stem(word) == "cach" || word == "log" || word == "redis" })),
			"changes":   logCount(len(s.body().Changes)), "branches": logCount(s.body().Branches),
			"in lambda": Yes(change.Node.Enclosing(syntax.FunctionNode) != s.Node),
			"moves on":  Yes(movesOn(change.Node)), "conditional": Yes(change.Node.Enclosing(syntax.BranchNode, syntax.FunctionNode) != s.Node),
			"reads it": Yes(slices.Contains(s.body().Reads, change.Node.Child(syntax.TargetSlot).Declaration())), "with peek": Yes(verb == "peek"),
			"word in code": Yes(slices.Contains(changed, s.last())),
			"result used":  Yes(change.Node.Token().Roles&syntax.Returned != 0 || change.Node.Slot() == syntax.ValueSlot),
		}
		return e
	},
}

// remembersResult reports whether a change only keeps what the function returns.
func (s *Subject) remembersResult(change syntax.Node) bool {
	target, value := change.Child(syntax.TargetSlot), change.Child(syntax.ValueSlot).Value()
	return change.Operator() == "=" && !value.Is(syntax.LiteralNode) && slices.ContainsFunc(s.Results(), func(result syntax.Node) bool {
		return result.Text() == target.Text() || result.Value() == value
	})
}

// movesOn reports whether a change moves a counter on or takes an element, so that asking twice gives two answers.
func movesOn(change syntax.Node) bool {
	operator, value := change.Operator(), change.Child(syntax.ValueSlot)
	return operator == "++" || operator == "+=" || operator == "--" || operator == "-=" ||
		value.Is(syntax.IndexNode, syntax.OtherNode) && value.First().Exists() && value.First().Text() == change.Child(syntax.TargetSlot).Text() || // it keeps a slice of itself
		slices.ContainsFunc(subtoken.Split(change.Name()), func(word string) bool {
			return counterVerbs.Has(word) || directions.Value(word) == "remove" || takeVerbs.Has(word)
		})
}
