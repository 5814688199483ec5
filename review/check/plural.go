package check

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/english"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var (
	collectives     = meaning.Set("collective")
	oftenCollective = meaning.Set("often-collective")
	singularsInUse  = meaning.Set("singular-in-use")
	quantities      = meaning.Set("quantity")
	amounts         = meaning.Set("amount")
	elementMethods  = meaning.Set("element-method")
	queryVerbs      = meaning.Set("query-verb")
	wordAffixes     = meaning.Set("affix")
	storeVerbs      = meaning.Set("store-verb")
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

// isCountable reports whether a word is a noun whose plural code uses.
func (s *Subject) isCountable(word string) bool {
	entry := s.Dictionary.Entry(word)
	if collectives.Has(word) || entry.Commonness() > 2 && entry.Noun() == 0 && s.leading(word) > 0.3 || entry.Adjective() > 0.6 || prepositions.Has(word) || s.Dictionary.Singular(word) != "" || strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ing") && entry.Noun() < 0.9 {
		return false
	}
	return s.Lexicon.Usage(english.Plural(word)).InCode >= 2 || entry.Noun() > 0.5 && s.Dictionary.Entry(english.Plural(word)).Exists()
}

// collectionUse returns a use that only a collection allows.
func (s *Subject) collectionUse() syntax.Node {
	for _, use := range s.uses() {
		reference := use.Reference()
		parent := reference.Parent()
		if parent.Is(syntax.LoopNode) && reference.Slot() == syntax.ValueSlot {
			return reference
		}
		if call := parent.Last().Reference(); parent.Is(syntax.MemberNode) && parent.First() == reference && call.Is(syntax.CallNode) && elementMethods.Has(strings.ToLower(parent.Name())) {
			return call
		}
	}
	return syntax.Node{}
}

var oneForManyRule = &Rule{
	ID: "plural/one-for-many", Check: Plural, Kinds: Callables | Values,
	Doc: "A singular name for a collection: `String[] id`, a `getAllChild` that returns a list. Words such as `list`, `data` and `path` can name many.",
	Find: func(s *Subject) *Evidence {
		at, t := s.namedThing(), s.Type()
		if at < 0 || t.Shape == syntax.Boolean || t.Shape == syntax.Callable || !s.isCountable(s.Words[at]) {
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
		case oftenCollective.Has(word) && !slices.Contains(element, word) && !use.Exists() && !withAll:
			return nil
		case t.Shape == syntax.Many, t.Shape == syntax.Map && slices.Contains(element, word) && !slices.Contains(s.Words, "by"), t.Shape == syntax.One && strings.EqualFold(t.Name, plural):
			detail = s.describeType()
		case t.Name == "bytes" && word == "byte":
			detail = s.describeType()
		case t.Shape == syntax.Text:
			return nil
		case t.Shape == syntax.Numeric && at > 0 && at == len(s.Words)-1 && timeUnits.Has(plural) && timeSpans.HasAny(s.Words):
			detail = "it counts them"
		case t.Shape == syntax.Numeric && at == len(s.Words)-1 && at > 0 && (s.Words[0] == "total" || s.Words[0] == "num") && (quantities.Has(plural) || slices.ContainsFunc(subtoken.Split(s.value().Name()), sizes.Has)):
			detail = "it counts them"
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
				"container": Yes(oftenCollective.Has(word)), "no result": Yes(s.Kind.IsCallable() && !queryVerbs.Has(s.Words[0]) && s.leading(s.Words[0]) > 0.3),
				"of objects": Yes(t.ElementType().Shape == syntax.One), "of numbers": Yes(t.ElementType().Shape == syntax.Numeric), "with all": Yes(withAll),
				"looped over": Yes(use.Parent().Is(syntax.LoopNode)), "used as many": Yes(use.Exists()), "word usage": s.usage(word), "fix usage": s.usage(plural),
				"word pairing": s.pairing(at, word), "fix pairing": s.pairing(at, plural), "fix in code": Yes(s.mentionOf(plural) != ""),
				"fix in file": logCount(wordIn(plural, s.own()).count), "noun share": s.Dictionary.Entry(word).Noun(), "at end": Yes(at == len(s.Words)-1),
				"query": Yes(queryVerbs.Has(s.Words[0])), "variadic": Yes(s.IsVariadic()), "literal": Yes(s.value().Is(syntax.ListNode)),
				"elements": float64(min(4, len(slices.Collect(s.value().Children())))), "word length": float64(len(word)),
				"other plural": Yes(slices.ContainsFunc(s.Words, func(w string) bool { return s.Dictionary.Singular(w) != "" || containerWords.Value(w) == "many" })),
				"sequence":     Yes(t.Name != "" && !strings.Contains(t.Name, "List") && t.Name != "Vec" && t.Name != "list"), "indexed": Yes(s.isIndexedByLiteral()),
			},
		}
	},
}

func (s *Subject) isIndexedByLiteral() bool {
	return slices.ContainsFunc(s.uses(), func(use syntax.Node) bool {
		index := use.Reference().Parent()
		return index.Is(syntax.IndexNode) && index.Last().Is(syntax.LiteralNode)
	})
}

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
		if len(singular) < 2 || singularsInUse.Has(word) || slices.ContainsFunc(typeWords, func(w string) bool { return w == word || collectives.Has(w) && w != singular }) {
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
		case t.Shape == syntax.One && slices.Contains(typeWords, singular), t.Shape == syntax.Text && s.Form == syntax.LoopForm, t.Shape == syntax.Map && containerWords.Value(singular) == "map":
		case t.Shape == syntax.Numeric && !quantities.Has(word) && !timeUnits.Has(word) && !amounts.HasAny(s.Words) && at == len(s.Words)-1 && s.Form != syntax.ConstantForm:
			e.Claim, e.Repair = "reads as a collection, but is a number", s.replace(at, singular, "count")
		default:
			return nil
		}
		e.Features = Features{
			"outright": outright(counts && t.Shape == syntax.Numeric), "counts": Yes(counts), "ends like type": Yes(len(typeWords) > 0 && typeWords[len(typeWords)-1] == singular), "word usage": s.usage(word),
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

var takesManyRule = &Rule{
	ID: "plural/takes-many", Check: Plural, Kinds: Callables,
	Doc: "An action on one thing takes a collection of them: `saveRecord(List<Record> records)`.",
	Find: func(s *Subject) *Evidence {
		at := s.namedThing()
		if at < 1 || at < len(s.Words)-1 && s.last() != "async" || len(s.Parameters) == 0 || len(s.Parameters) > 2 || slices.Contains(s.Words, "batch") {
			return nil
		}
		word, plural := s.Words[at], english.Plural(s.Words[at])
		for _, p := range s.Values() {
			if p.Kind != syntax.Parameter || p.Form != "" || p.Type().Shape != syntax.Many || !s.isCountable(word) {
				continue
			}
			own, element := subtoken.Split(p.Name), subtoken.Split(p.Type().ElementType().Name)
			if result := s.Type(); !slices.Contains(own, plural) && !slices.Contains(own, word) && !slices.Contains(element, word) || slices.Contains(subtoken.Split(result.Name), word) {
				continue
			}
			return &Evidence{
				Claim: "is singular, but acts on many", Detail: "it takes " + quote(s.File.Excerpt(p.Extent)), Repair: s.replace(at, plural),
				Features: Features{
					"named for type": Yes(slices.Contains(element, word)), "fix in code": Yes(slices.Contains(own, plural)), "query": Yes(queryVerbs.Has(s.Words[0])),
					"parameters": float64(len(s.Parameters)), "variadic": Yes(p.IsVariadic()), "no result": Yes(s.Type().Shape == syntax.Nothing),
					"writes": Yes(storeVerbs.Has(s.Words[0])), "word pairing": s.pairing(at, word), "fix pairing": s.pairing(at, plural),
				},
			}
		}
		return nil
	},
}
