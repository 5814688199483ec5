package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/english"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var containerWordRule = &Rule{
	ID: "contract/container-word", Check: Contract, Kinds: Callables | Values,
	Doc: "The last word names a type that it does not have: `tagList` is a map, `userStr` a number, and `countFailed` returns a list.",
	Find: func(s *Subject) *Evidence {
		at, t := s.namedThing(), s.Type()
		if s.Kind.IsCallable() && s.Words[0] == "count" {
			at = 0
		}
		if at < 0 || !containerWords.Has(s.Words[at]) || s.Kind.IsCallable() && !queryVerbs.Has(s.Words[0]) && s.Words[0] != "to" && s.leading(s.Words[0]) > 0.3 {
			return nil
		}
		word := s.Words[at]
		claimed := map[string]syntax.Shape{"many": syntax.Many, "map": syntax.Map, "text": syntax.Text, "number": syntax.Numeric, "boolean": syntax.Boolean}[containerWords.Value(word)]
		isPlainType := slices.Contains([]syntax.Shape{syntax.Many, syntax.Map, syntax.Text, syntax.Numeric}, t.Shape) ||
			t.Shape == syntax.Boolean && s.Kind.IsCallable() && at == 0
		if t.Shape == claimed || !isPlainType || t.Name == "bytes" ||
			strings.Contains(strings.ToLower(t.Name), word) || t.Name == "map" && claimed == syntax.Map {
			return nil
		}
		e := &Evidence{Claim: fmt.Sprintf("says %q, but is not one", word), Detail: s.describeType()}
		switch {
		case claimed == syntax.Numeric:
		case t.Shape == syntax.Map && claimed == syntax.Many:
			e.Repair = s.replace(at, "map")
		case t.Shape == syntax.Many && (claimed == syntax.Map || at == 0):
			e.Repair = s.replace(at, "list")
		case t.Shape == syntax.Many:
			e.Repair = s.replace(at, english.Plural(word))
		}
		e.Features = Features{
			"outright":  outright(at > 0 && s.Form != syntax.ConstantForm && (claimed == syntax.Many && t.Shape == syntax.Map || claimed == syntax.Map && t.Shape == syntax.Many || claimed == syntax.Text && t.Shape == syntax.Numeric)),
			"says many": Yes(claimed == syntax.Many), "says map": Yes(claimed == syntax.Map), "says text": Yes(claimed == syntax.Text),
			"says number":  Yes(claimed == syntax.Numeric),
			"word in code": Yes(s.mentionOf(word) != ""), "literal": Yes(s.value().Is(syntax.LiteralNode)), "word pairing": s.pairing(at, word),
		}
		return e
	},
}

var holderRule = &Rule{
	ID: "contract/holder", Check: Contract, Kinds: Callables | Values,
	Doc: "The name is that of a part, and it holds the whole: `userIds` is a list of `User`; the code reads `accessToken.accessToken`.",
	Find: func(s *Subject) *Evidence {
		at, t := s.namedThing(), s.Type()
		if at < 0 || s.Kind.IsCallable() && !queryVerbs.Has(s.Words[0]) {
			return nil
		}
		isID, whole := s.Words[at] == "id" || s.Words[at] == "ids", t
		if s.Words[at] == "ids" {
			whole = t.ElementType()
		}
		e, typeWords, read := &Evidence{Claim: "names a part, but holds the whole"}, subtoken.Split(whole.Name), s.readOfItself()
		switch {
		case read.Exists():
			e.Detail = "the code reads " + quote(read.Text())
		case isID && at > 0 && whole.Shape == syntax.One && len(typeWords) > 0 && !identifierTypes.HasAny(typeWords) && typeWords[len(typeWords)-1] == s.Words[at-1]:
			e.Claim, e.Detail, e.Repair = "says id, but holds the thing itself", s.describeType(), s.splice(at, at+1)
			if s.Words[at] == "ids" {
				e.Repair = s.splice(at-1, at+1, english.Plural(s.Words[at-1]))
			}
		default:
			return nil
		}
		e.Features = Features{"member read": Yes(read.Exists()), "outright": outright(isID), "named for type": Yes(slices.Contains(typeWords, s.Words[at]))}
		return e
	},
}

var identifierTypes = meaning.Set("identifier-type")

// readOfItself returns a use that reads a member by the value's own name.
func (s *Subject) readOfItself() syntax.Node {
	for _, use := range s.uses() {
		reference := use.Reference()
		if member := reference.Parent(); s.Kind.IsValue() && member.Is(syntax.MemberNode) && member.First() == reference {
			if words := subtoken.Split(member.Name()); len(s.Words) > 1 &&
				(slices.Equal(words, s.Words) || s.last() == "id" && slices.Equal(words, s.Words[len(s.Words)-1:])) {
				return member
			}
		}
	}
	return syntax.Node{}
}
