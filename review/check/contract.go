package check

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/model/summary"
)

var (
	containerWords   = meaning.Set("container-word")
	predicateEndings = meaning.Set("predicate-ending")
)

func (s *Subject) asksQuestion() bool {
	return len(s.Words) > 1 && predicateVerbs.Has(s.Words[s.verb()]) ||
		predicateEndings.Has(s.last()) && (s.Kind.IsValue() || len(s.Words) <= 2 && s.leading(s.Words[0]) < 0.3)
}

// memberUse returns a use that reads a member of the value.
func (s *Subject) memberUse() syntax.Node {
	for _, use := range s.uses() {
		reference := use.Reference()
		if parent := reference.Parent(); parent.Is(syntax.MemberNode) && parent.First() == reference && parent.Last().Token().Roles&syntax.Called == 0 &&
			parent.Name() != "value" && parent.Name() != "current" {
			return parent
		}
	}
	return syntax.Node{}
}

var notBooleanRule = &Rule{
	ID: "contract/not-boolean", Check: Contract, Kinds: Callables | Values,
	Doc: "The name asks a question, and the answer is not yes or no: `isReady` returns a string; `companyExists` holds the record.",
	Find: func(s *Subject) *Evidence {
		if !s.asksQuestion() || s.Form == syntax.EnumMemberForm || s.Form == syntax.ConstantForm || s.Form == "setter" || s.Words[s.verb()] == "must" {
			return nil
		}
		t := s.Type()
		var use syntax.Node
		if s.Kind.IsValue() {
			use = s.memberUse()
		}
		detail := s.describeType()
		switch {
		case t.Shape == syntax.Unknown && use.Exists():
			detail = "the code reads " + quote(use.Text())
		case t.Shape == syntax.Unknown, t.Shape == syntax.Boolean, t.Shape == syntax.Callable, strings.Contains(strings.ToLower(s.Result), "bool"),
			containerWords.Has(s.last()):
			return nil
		}
		typeWords := subtoken.Split(t.Name)
		return &Evidence{
			Claim: "reads as a yes or no, but is not one", Detail: detail,
			Features: Features{
				"with is": Yes(s.Words[s.verb()] == "is"), "with has": Yes(s.Words[s.verb()] == "has" || s.Words[s.verb()] == "can"),
				"at end":    Yes(predicateEndings.Has(s.last())),
				"no result": Yes(t.Shape == syntax.Nothing), "failure": Yes(t.Name == "error" || strings.Contains(s.Result, "Result")), "throws": Yes(s.throws()),
				"member read": Yes(use.Exists()), "wraps boolean": Yes(strings.Contains(strings.ToLower(s.Result+s.Initialiser.Text()), "bool")),
				"named for type": Yes(slices.Contains(typeWords, s.last()) || t.Name == s.Container), "parameters": float64(len(s.Parameters)),
				"literal": Yes(s.value().Is(syntax.LiteralNode)), "tuple": Yes(t.Shape == syntax.Tuple), "habit count": logCount(s.countLike(t.Shape)),
				"outright":     outright(s.Kind.IsCallable() && (t.Shape == syntax.Text || t.Shape == syntax.Many || t.Shape == syntax.Map || t.Name == "error" && s.Words[0] == "is") || s.Kind == syntax.Variable && use.Exists()),
				"head is noun": s.Dictionary.Entry(s.last()).Noun(), "container": Yes(containerWords.Has(s.last()) || collectives.Has(s.last())),
			},
		}
	},
}

func (s *Subject) throws() bool {
	if !s.Kind.IsCallable() || len(s.body().Calls)+len(s.body().Changes)+s.body().Branches == 0 {
		return false
	}
	return slices.ContainsFunc(s.File.Tokens[s.Body.Start:s.Body.End], func(token syntax.Token) bool { return token.Roles&syntax.Thrown != 0 })
}

// siblings returns the names of the same kind that are declared nearest to this one.
func (s *Subject) siblings() []*syntax.Declaration {
	const reach = 30
	all := s.File.Declarations
	if s.Kind.IsValue() {
		all = s.File.Values()
	}
	at, _ := slices.BinarySearchFunc(all, s.NameToken, func(d *syntax.Declaration, token int) int { return d.NameToken - token })
	return slices.DeleteFunc(slices.Clone(all[max(0, at-reach):min(len(all), at+reach)]), func(d *syntax.Declaration) bool {
		return d.Name == s.Name || d.Kind != s.Kind
	})
}

// countLike counts the siblings with the same first word and shape, which make it a habit.
func (s *Subject) countLike(shape syntax.Shape) (count int) {
	for _, d := range s.siblings() {
		if words := subtoken.Split(d.Name); len(words) > 0 && words[0] == s.Words[0] && d.Type().Shape == shape {
			count++
		}
	}
	return count
}

var noResultRule = &Rule{
	ID: "contract/result", Check: Contract, Kinds: Callables,
	Doc: "A `get` that returns nothing, or a `set` that changes nothing and returns what it has built.",
	Find: func(s *Subject) *Evidence {
		verb, t := s.Words[0], s.Type()
		if verb != "get" && verb != "set" || len(s.Words) < 2 || s.Stub {
			return nil
		}
		body, e := s.body(), &Evidence{Claim: "promises a result, but returns none", Detail: "nothing in it returns a value"}
		isData := t.Shape == syntax.Many || t.Shape == syntax.Map || t.Shape == syntax.Text
		if verb == "set" && isData && body.Furthest().Target <= summary.Local && !says(s.wordsOf(s.Extent), verb) {
			e = &Evidence{Claim: "reads as a setter, but only builds a result", Detail: s.describeType(), Repair: s.replace(0, "get")}
		} else if verb == "set" || t.Shape != syntax.Nothing {
			return nil
		}
		e.Features = Features{
			"with get": Yes(verb == "get"),
			"reach":    float64(body.Furthest().Target), "parameters": float64(len(s.Parameters)), "habit count": logCount(s.countLike(t.Shape)),
			"nested": Yes(s.Parent != nil && s.Parent.Kind.IsCallable()), "async": Yes(s.HasModifier("async")), "failure": Yes(t.Name == "error"),
			"calls": logCount(len(body.Calls)), "answers by argument": Yes(s.answersByArgument()), "throws": Yes(s.throws()),
			"assignments": logCount(len(body.Assignments)), "outright": outright(len(body.Assignments) > 0 && len(s.Parameters) == 0 && (s.Parent == nil || !s.Parent.Kind.IsCallable())),
		}
		return e
	},
}

// answersByArgument reports whether the function sets or calls a parameter, or calls a method on one.
func (s *Subject) answersByArgument() bool {
	return slices.ContainsFunc(s.Values(), func(p *syntax.Declaration) bool { return p.Kind == syntax.Parameter && p.IsReassigned() }) ||
		slices.ContainsFunc(s.body().Calls, func(call syntax.Node) bool {
			d := call.Origin().Declaration()
			return d != nil && d.Kind == syntax.Parameter && d.Parent == s.Declaration && !call.Parent().Is(syntax.DefinitionNode, syntax.AssignmentNode)
		})
}
