package check

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/english"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var (
	collectives    = meaning.Set("collective")
	amounts        = meaning.Set("amount")
	elementMethods = meaning.Set("element-method")
	queryVerbs     = meaning.Set("query-verb")
	wordAffixes    = meaning.Set("affix")
	storeVerbs     = meaning.Set("store-verb")
)

// namedThing returns the position of the word that names what a value holds or a
// function returns, or -1. A function's verb names nothing.
func (s *Subject) namedThing() int {
	head := s.head()
	if head < 0 || len(s.Words[head]) < 2 || predicateVerbs.Has(s.Words[s.verb()]) || s.Form == syntax.EnumMemberForm {
		return -1
	}
	if s.Kind.IsCallable() && head == 0 && s.Form != "getter" {
		return -1
	}
	return head
}

// isCountable reports whether a word is a noun that names one of several.
func (s *Subject) isCountable(word string) bool {
	if rating := s.Ratings.Of(lexicon.OneForMany, word); rating.Known {
		return rating.Score >= leastRating
	}
	return s.Dictionary.Entry(word).Noun() > 0.5 && s.Dictionary.Singular(word) == "" && s.Dictionary.Entry(english.Plural(word)).Exists()
}

// isCountedHere reports whether the code shows that a word names one element, whatever else it can mean: List<Order>, orders.filter(…).
func (s *Subject) isCountedHere(word string) bool {
	plural, t := english.Plural(word), s.Type()
	return s.Dictionary.Entry(word).Noun() > 0 && s.Dictionary.Entry(plural).Exists() && s.Dictionary.Singular(word) == "" && !collectives.Has(word) &&
		(t.Shape == syntax.Many && t.ElementType().Shape == syntax.One && headWordOf(t.ElementType().Name) == word || s.isFilteredFrom(plural))
}

func (s *Subject) isFilteredFrom(plural string) bool {
	return filterMethods.Has(s.value().Name()) && headWordOf(s.value().Object().Name()) == plural
}

// collectionUse returns a use that only a collection allows.
func (s *Subject) collectionUse() syntax.Node {
	for _, use := range s.uses() {
		reference := use.Reference()
		parent := reference.Parent()
		if parent.Is(syntax.LoopNode) && reference.Slot() == syntax.ValueSlot {
			return reference
		}
		if call := parent.Last().Reference(); parent.Is(syntax.MemberNode) && parent.First() == reference && call.Is(syntax.CallNode) &&
			elementMethods.Has(strings.ToLower(parent.Name())) {
			return call
		}
	}
	return syntax.Node{}
}

var oneForManyRule = &Rule{
	ID: "plural/one-for-many", Check: Plural, Kinds: Callables | Values,
	Doc: "A singular name for a collection: `String[] id`, a `getAllChild` that returns a list. Words such as `list` and `data` can name many.",
	Find: func(s *Subject) *Evidence {
		at, t := s.namedThing(), s.Type()
		if at < 0 || t.Shape == syntax.Boolean || t.Shape == syntax.Callable ||
			slices.ContainsFunc(s.Words, func(word string) bool { return containerWords.Value(word) == "many" }) && s.Words[0] != "list" ||
			!s.isCountable(s.Words[at]) && !s.isCountedHere(s.Words[at]) {
			return nil
		}
		word, plural, withAll := s.Words[at], english.Plural(s.Words[at]), slices.Contains(s.Words[:at], "all")
		var use syntax.Node
		if s.Kind.IsValue() && (t.Shape == syntax.Many || t.Shape == syntax.Unknown) {
			use = s.collectionUse()
		}
		element := subtoken.Split(t.ElementType().Name)
		var detail string
		switch {
		case s.Words[0] == "find" && withAll: // the keyword of a query says it
			return nil
		case s.Dictionary.Singular(s.last()) != "" && t.Shape != syntax.Numeric && s.Words[min(at+1, len(s.Words)-1)] != "by": // nameToPaths
			return nil
		case t.Shape == syntax.Many, t.Shape == syntax.Map && slices.Contains(element, word) && !prepositions.HasAny(s.Words),
			t.Shape == syntax.One && strings.EqualFold(t.Name, plural):
			detail = s.describeType()
		case t.Name == "bytes" && word == "byte":
			detail = s.describeType()
		case t.Shape == syntax.Text:
			return nil
		case t.Shape == syntax.Numeric && s.counts(at):
			detail = "it counts them"
		case t.Shape == syntax.Unknown && (s.value().Is(syntax.CallNode, syntax.MemberNode, syntax.NameNode) && headWordOf(s.value().Name()) == plural || s.isFilteredFrom(plural)):
			detail = "it is " + quote(s.value().Text())
		case use.Parent().Is(syntax.LoopNode):
			detail = "the code loops over it"
		case use.Exists():
			detail = "the code uses it as a collection, in " + quote(use.Text())
		case withAll:
			detail = "\"all\" takes a plural"
		default:
			return nil
		}
		return &Evidence{
			Claim: "is singular, but stands for many", Detail: detail, Repair: s.replace(at, plural),
			Features: Features{
				"named for type": Yes(slices.Contains(element, word)), "ends like type": Yes(len(element) > 0 && element[len(element)-1] == word),
				"rating": rated(s.Ratings.Of(lexicon.OneForMany, word)), "member read": Yes(s.Kind.IsValue() && s.memberUse().Exists()),
				"plural value": Yes(s.Dictionary.Singular(headWordOf(s.resultName())) != ""),
				"filled":       Yes(use.Is(syntax.CallNode) && s.File.Language.Mutates(use.Name())),
				"no result":    Yes(s.Kind.IsCallable() && !queryVerbs.Has(s.Words[0]) && s.leading(s.Words[0]) > 0.3),
				"of objects":   Yes(t.ElementType().Shape == syntax.One), "of numbers": Yes(t.ElementType().Shape == syntax.Numeric), "with all": Yes(withAll),
				"looped over": Yes(use.Parent().Is(syntax.LoopNode)), "used as many": Yes(use.Exists()), "word usage": s.usage(word), "fix usage": s.usage(plural),
				"word pairing": s.pairing(at, word), "fix pairing": s.pairing(at, plural), "fix in code": Yes(s.mentionOf(plural) != ""),
				"fix in file": logCount(wordIn(plural, s.own()).count), "noun share": s.Dictionary.Entry(word).Noun(), "at end": Yes(at == len(s.Words)-1),
				"query": Yes(queryVerbs.Has(s.Words[0])), "variadic": Yes(s.IsVariadic()), "literal": Yes(s.value().Is(syntax.ListNode)),
				"elements": float64(min(4, len(slices.Collect(s.value().Children())))), "word length": float64(len(word)),
				"other plural": Yes(slices.ContainsFunc(s.Words, func(w string) bool { return s.Dictionary.Singular(w) != "" })),
				"sequence":     Yes(t.Name != "" && !strings.Contains(t.Name, "List") && t.Name != "Vec" && t.Name != "list"),
				"indexed":      Yes(s.isIndexedByLiteral()),
			},
		}
	},
}

// counts reports whether the other words make a number of the thing at a position: totalRecord, tokenPerMessage, expireMinute.
func (s *Subject) counts(at int) bool {
	plural := english.Plural(s.Words[at])
	if at < len(s.Words)-1 {
		return s.Words[at+1] == "per" && !amounts.Has(s.Words[at]) && s.Ratings.Of(lexicon.OneForMany, s.Words[at]).IsLikely()
	}
	isTotal := s.Words[0] == "total" || s.Words[0] == "num"
	if at > 0 && (isTotal || s.Words[0] == "max") && s.Lexicon.Pair(s.Words[0], plural) > 2*s.Lexicon.Pair(s.Words[0], s.Words[at])+2 {
		return true
	}
	return at > 0 && (timeUnits.Has(plural) && (isTotal || timeSpans.HasAny(s.Words)) || isTotal && (plural == "bytes" || sizes.HasAny(subtoken.Split(s.value().Name()))))
}

// resultName returns the label of a value's initialiser, or of a function's last result as it is written.
func (s *Subject) resultName() string {
	results := append([]syntax.Node{s.Initialiser}, s.Results()...)
	return results[len(results)-1].Name()
}

func headWordOf(name string) string {
	words := subtoken.Split(name)
	if head := headOf(words); head >= 0 {
		return words[head]
	}
	return ""
}

func (s *Subject) isIndexedByLiteral() bool {
	return slices.ContainsFunc(s.uses(), func(use syntax.Node) bool {
		index := use.Reference().Parent()
		return index.Is(syntax.IndexNode) && index.Last().Is(syntax.LiteralNode)
	})
}
