package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/english"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var (
	wrongForms   = meaning.Set("wrong-forms")
	auxiliaries  = meaning.Set("auxiliary")
	wantsOwnVerb = meaning.Set("wants-own-verb")
)

var wordFormRule = &Rule{
	ID: "grammar/word-form", Check: Grammar, Kinds: AnyKind,
	Doc: "A plural or a participle that English does not have: `datas`, `indexs`, `inited`, `splitted`.",
	Find: func(s *Subject) *Evidence {
		for at, word := range s.Words {
			if right := s.rightForm(word); right != nil {
				use, rating := s.wordNearby(word), s.Ratings.Of(lexicon.WrongForm, word)
				return &Evidence{
					Claim:  fmt.Sprintf("uses %q, a form that English lacks", word),
					Detail: "the usual form is `" + strings.Join(right, " ") + "`", Repair: s.replace(at, right...), Word: word,
					Features: Features{
						"outright": outright(!rating.Known && s.usage(word) < 2 || rating.Score > 6),
						"rating":   rated(rating), "word usage": s.usage(word), "commonness": float64(s.Dictionary.Entry(word).Commonness()),
						"listed": Yes(wrongForms.Has(word)), "participle": Yes(s.Dictionary.Overregularised(word) != nil),
						"word nearby": logCount(use.count), "word foreign": logCount(use.foreign), "word length": float64(len(word)),
					},
				}
			}
		}
		return nil
	},
}

func (s *Subject) rightForm(word string) []string {
	if wrongForms.Has(word) {
		return phrase(wrongForms.Value(word))
	}
	if rating := s.Ratings.Of(lexicon.WrongForm, word); rating.Known {
		return rating.Words()
	}
	if participle := s.Dictionary.Overregularised(word); participle != nil {
		return participle
	}
	if len(word) < 5 || word[len(word)-1] != 's' || s.Ratings.IsSpellingKnown(word) || s.Dictionary.Entry(word).Exists() {
		return nil
	}
	for _, noun := range []string{word[:len(word)-1], strings.TrimSuffix(word, "es")} {
		plural := english.Plural(noun)
		if plural != word && noun[len(noun)-1] != 's' && s.Dictionary.Entry(noun).Noun() > 0 && s.Dictionary.Entry(plural).Exists() &&
			s.Lexicon.Usage(plural).InCode > 4*s.Lexicon.Usage(word).InCode {
			return []string{plural}
		}
	}
	return nil
}

var existRule = &Rule{
	ID: "grammar/exist", Check: Grammar, Kinds: Callables | Values,
	Doc: "A question built on \"exist\" that English would not ask: `isUserExist`, `fileExist`, `isExists`.",
	Find: func(s *Subject) *Evidence {
		at := slices.IndexFunc(s.Words, func(word string) bool { return word == "exist" || word == "exists" })
		if at < 0 {
			return nil
		}
		is := slices.Index(s.Words[:at], "is")
		if slices.Contains(s.Words[:at], "by") { // the keywords of a query
			return nil
		}
		negated := at > 0 && negations.Has(s.Words[at-1])
		governed := auxiliaries.HasAny(s.Words[:at])
		plural := at > 0 && at-1 != is && s.Dictionary.Singular(s.Words[max(0, headOf(s.Words[:at]))]) != ""
		if is < 0 && (s.Words[at] == "exists" || negated || governed || plural) {
			return nil
		}
		words := slices.Clone(s.Words)
		words[at] = "exists"
		if head := s.head(); at < head && s.Type().Shape != syntax.Boolean && s.Kind.IsValue() {
			words[at] = "existing"
		} else if at < head && at <= is+1 {
			words = slices.Insert(slices.Delete(words, at, at+1), head, "exists")
		}
		if is >= 0 {
			words = slices.Delete(words, slices.Index(words, "is"), slices.Index(words, "is")+1)
		}
		repair := s.spell(subtoken.Prefix(s.Name), words)
		return &Evidence{
			Claim: "has the wrong form of \"exist\"", Detail: "a thing \"exists\" or is \"existing\"", Repair: repair,
			Features: Features{"with is": Yes(is >= 0), "negated": Yes(negated), "at end": Yes(at == len(s.Words)-1), "word in code": Yes(s.mentionOf(s.Words[at]) != "")},
		}
	},
}

var isVerbRule = &Rule{
	ID: "grammar/is-verb", Check: Grammar, Kinds: Callables | Values,
	Doc: "A yes or no has a bare verb where it needs a state: `isDelete` for `isDeleted`, `isNeedAdmin` for `needsAdmin`, `scriptEnable`.",
	Find: func(s *Subject) *Evidence {
		is, at := slices.IndexFunc(s.Words, func(word string) bool { return word == "is" || word == "was" }), s.head()
		if at <= max(is, 0) || slices.ContainsFunc(s.Words, func(word string) bool { return strings.HasPrefix(word, "exist") }) ||
			is < 0 && (s.Kind.IsCallable() || s.Type().Shape != syntax.Boolean || at < len(s.Words)-1 || predicateVerbs.HasAny(s.Words) || s.leading(s.Words[0]) > 0.3) {
			return nil
		}
		var repair string
		next := s.Words[is+1]
		switch entry := s.Dictionary.Entry(next); {
		case is >= 0 && wantsOwnVerb.Has(next):
			at, repair = is+1, s.splice(is, is+2, wantsOwnVerb.Value(next))
		case is >= 0 && at > is+1 && wantsOwnVerb.Has(s.Words[at]) && s.Dictionary.Singular(s.Words[at-1]) != "":
			repair = s.splice(is, is+1) // passwordsMatch
		case is >= 0 && s.Words[is] == "is" && at > is+1 && (entry.Verb() > 0.8 || s.Ratings.Of(lexicon.AfterIs, next).IsLikely()) && entry.Adjective() == 0 &&
			!strings.HasSuffix(s.last(), "ed"):
			at, repair = is+1, s.replace(is, "should")
		case s.Ratings.Of(lexicon.AfterIs, s.Words[at]).Score >= leastRating:
			repair = s.replace(at, s.Ratings.Of(lexicon.AfterIs, s.Words[at]).Words()...)
		case is >= 0 && s.Dictionary.Entry(s.Words[at]).Verb() == 1 && !s.Ratings.Of(lexicon.AfterIs, s.Words[at]).Known && s.Dictionary.Participle(s.Words[at]) != nil:
			repair = s.replace(at, s.Dictionary.Participle(s.Words[at])...)
		default:
			return nil
		}
		verb, rating := s.Words[at], s.Ratings.Of(lexicon.AfterIs, s.Words[at])
		state := append(rating.Words(), "")[0]
		detail := fmt.Sprintf("%q does not go with the bare verb %q", s.Words[max(is, 0)], verb)
		if is < 0 {
			detail = fmt.Sprintf("it holds a state, and %q names an action", verb)
		}
		return &Evidence{
			Claim: "has a verb in the wrong form", Detail: detail, Repair: repair,
			Features: Features{
				"outright": outright(wantsOwnVerb.Has(verb) && is == s.verb()), "rating": rated(rating), "with is": Yes(is >= 0),
				"own verb": Yes(wantsOwnVerb.Has(verb)), "at end": Yes(at == len(s.Words)-1), "adjacent": Yes(at == is+1),
				"verb share": s.Dictionary.Entry(verb).Verb(), "word pairing": logCount(s.Lexicon.Pair(s.Words[at-1], verb)),
				"fix pairing": logCount(s.Lexicon.Pair(s.Words[at-1], state)), "word in code": Yes(s.mentionOf(verb) != ""),
				"fix in code": Yes(s.mentionOf(state) != ""), "verb usage": s.leading(verb), "compares": Yes(s.value().IsComparison()),
				"word in string": Yes(s.own().strings[verb] || s.own().strings[strings.ToUpper(verb)]),
			},
		}
	},
}

var wrongPairRule = &Rule{
	ID: "grammar/wrong-pair", Check: Grammar, Kinds: AnyKind,
	Doc: "One of two words side by side has the wrong form: `NOT_SUPPORT`, `castIfNeed`, `createAt`, `loginOut`.",
	Find: func(s *Subject) *Evidence {
		for at := range len(s.Words) - 1 {
			first, second := s.Words[at], s.Words[at+1]
			rating := s.Ratings.Of(lexicon.WrongPair, first+" "+second)
			if state := s.Ratings.Of(lexicon.AfterIs, second); !rating.Known && state.Known && (first == "not" || first == "if") &&
				(at+2 == len(s.Words) || first == "not" && s.Kind != syntax.Class) {
				rating, rating.Repair = state, first+"+"+state.Repair
			}
			if strings.HasPrefix(second, "exist") || auxiliaries.HasAny(s.Words[:at]) {
				continue
			}
			// Where a name starts with an action, a bare verb is right.
			if shape := s.Type().Shape; rating.Score < leastRating ||
				at == 0 && s.leading(first) > 0.2 && (s.Kind.IsCallable() || shape == syntax.Boolean || shape == syntax.Callable || s.isCalled()) {
				continue
			}
			right, use := rating.Words(), s.pairNearby(first, second)
			return &Evidence{
				Claim: "has a word in the wrong form", Detail: fmt.Sprintf("English says %q, not %q", strings.Join(right, " "), first+" "+second),
				Repair: s.splice(at, at+2, right...), Word: first + second,
				Features: Features{
					"rating": rated(rating), "word pairing": logCount(s.Lexicon.Pair(first, second)),
					"fix pairing": logCount(s.Lexicon.Pair(right[0], right[len(right)-1])),
					"word nearby": logCount(use.count), "word foreign": logCount(use.foreign),
					"fix nearby": logCount(s.pairNearby(right[0], right[len(right)-1]).count),
					"negated":    Yes(first == "not" || first == "if"), "first word": Yes(at == 0), "at end": Yes(at+2 == len(s.Words)),
					"word in code": Yes(s.mentionOf(first) != "") + Yes(s.mentionOf(second) != ""),
				},
			}
		}
		return nil
	},
}
