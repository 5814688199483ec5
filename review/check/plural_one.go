package check

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var manyForOneRule = &Rule{
	ID: "plural/many-for-one", Check: Plural, Kinds: AnyKind,
	Doc: "A plural name for one thing, or for a count: `for (Element scripts : …)`, a type `SendTasks` with one id, a `getOverdueTasks` that returns a number.",
	Find: func(s *Subject) *Evidence {
		at, t := s.namedThing(), s.Type()
		if at < 0 || s.Kind.IsCallable() && !queryVerbs.Has(s.Words[0]) {
			return nil
		}
		word, singular := s.Words[at], s.Dictionary.Singular(s.Words[at])
		typeWords := subtoken.Split(t.Name)
		if s.Kind == syntax.Class {
			typeWords = nil
		}
		topic := lexicon.ManyForOne
		if t.Shape == syntax.Numeric {
			topic = lexicon.ManyForCount
		}
		rating := s.Ratings.Of(topic, word)
		if len(singular) < 2 || rating.Known && rating.Score < leastRating ||
			slices.ContainsFunc(typeWords, func(w string) bool { return w == word || collectives.Has(w) && w != singular }) {
			return nil
		}
		e := &Evidence{Claim: "is plural, but stands for one", Detail: s.describeType(), Repair: s.replace(at, singular)}
		label := subtoken.Split(s.value().Name())
		counts := slices.ContainsFunc(label, func(w string) bool { return sizes.Has(w) || w == "many" })
		switch {
		case s.Kind == syntax.Class:
			if !slices.ContainsFunc(s.Fields, func(field syntax.TypedName) bool { return strings.EqualFold(field.Name, "id") }) {
				return nil
			}
			e.Detail = "each of its values is one record, with one id"
		case t.Shape == syntax.Unknown && s.Kind.IsValue() && s.isElementOf(word):
			e.Detail = "it is one element of " + quote(s.elementSource().Text())
		case s.Form == syntax.LoopForm && s.Kind.IsValue() && t.Shape == syntax.One:
		case t.Shape == syntax.One && slices.Contains(typeWords, singular), t.Shape == syntax.Text && t.Name != "bytes" && s.Form == syntax.LoopForm,
			t.Shape == syntax.Map && containerWords.Value(singular) == "map":
		case t.Shape == syntax.Numeric && !timeUnits.Has(word) && !amounts.HasAny(s.Words) && at == len(s.Words)-1 && s.Form != syntax.ConstantForm:
			e.Claim, e.Repair = "reads as a collection, but is a number", s.replace(at, singular, "count")
		default:
			return nil
		}
		e.Features = Features{
			"rating": rated(rating), "outright": outright(counts && t.Shape == syntax.Numeric), "counts": Yes(counts),
			"ends like type": Yes(len(typeWords) > 0 && typeWords[len(typeWords)-1] == singular), "word usage": s.usage(word),
			"word pairing": s.pairing(at, word), "fix pairing": s.pairing(at, singular), "word in code": Yes(s.mentionOf(word) != ""),
			"used as many": Yes(s.collectionUse().Exists()), "literal": Yes(s.value().Is(syntax.LiteralNode)), "at end": Yes(at == len(s.Words)-1),
			"constructed": Yes(s.value().Is(syntax.NewNode)), "commonness": float64(s.Dictionary.Entry(word).Commonness()),
		}
		return e
	},
}

// elementSource returns the collection that a loop's variable, or a callback's parameter, is taken from.
func (s *Subject) elementSource() syntax.Node {
	call := s.Scope().Parent()
	if s.Form == syntax.LambdaForm && call.Is(syntax.CallNode) && elementMethods.Has(strings.ToLower(call.Name())) && s.Parent != nil {
		return call.Object()
	} else if s.Form == syntax.LoopForm {
		return s.Source
	}
	return syntax.Node{}
}

// isElementOf reports whether the value is taken from a collection that goes by the same plural.
func (s *Subject) isElementOf(plural string) bool {
	words := subtoken.Split(s.elementSource().Name())
	return len(words) > 0 && words[len(words)-1] == plural
}
