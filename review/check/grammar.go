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

var (
	wrongForms    = meaning.Set("wrong-forms")
	wantsOwnVerb  = meaning.Set("wants-own-verb")
	verbsForNouns = meaning.Set("verb-for-noun")
)

var wordFormRule = &Rule{
	ID: "grammar/word-form", Check: Grammar, Kinds: AnyKind,
	Doc: "A plural or a participle that English does not have: `datas`, `indexs`, `inited`, `splitted`.",
	Find: func(s *Subject) *Evidence {
		for at, word := range s.Words {
			if right := s.rightForm(word); right != nil {
				use := s.wordNearby(word)
				return &Evidence{
					Claim:  fmt.Sprintf("uses %q, which is not the English for it", word),
					Detail: "the usual form is `" + strings.Join(right, " ") + "`", Repair: s.replace(at, right...), Word: word,
					Features: Features{
						"word usage": s.usage(word), "commonness": float64(s.Dictionary.Entry(word).Commonness()), "listed": Yes(wrongForms.Has(word)),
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
	if len(word) < 5 || word[len(word)-1] != 's' || s.Dictionary.Entry(word).Exists() {
		return nil
	}
	for _, noun := range []string{word[:len(word)-1], strings.TrimSuffix(word, "es")} {
		plural := english.Plural(noun)
		if plural != word && noun[len(noun)-1] != 's' && s.Dictionary.Entry(noun).Noun() > 0 && s.Dictionary.Entry(plural).Exists() && s.Lexicon.Usage(plural).InCode > 4*s.Lexicon.Usage(word).InCode {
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
		is := slices.Index(s.Words, "is")
		negated := at > 0 && negations.Has(s.Words[at-1])
		governed := slices.ContainsFunc(s.Words[:at], func(word string) bool {
			return word != "is" && (predicateVerbs.Has(word) || word == "do" || word == "doesnt" || word == "to" || word == "may")
		})
		plural := at > 0 && at-1 != is && s.Dictionary.Singular(s.Words[at-1]) != ""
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
			Claim: "is not English", Detail: "a thing \"exists\" or is \"existing\"", Repair: repair,
			Features: Features{"with is": Yes(is >= 0), "negated": Yes(negated), "at end": Yes(at == len(s.Words)-1), "word in code": Yes(s.mentionOf(s.Words[at]) != "")},
		}
	},
}

var isVerbRule = &Rule{
	ID: "grammar/is-verb", Check: Grammar, Kinds: Callables | Values,
	Doc: "\"Is\" before a bare verb: `isDelete` for `isDeleted`, `isNeedAdmin` for `needsAdmin`, `isCanEdit`.",
	Find: func(s *Subject) *Evidence {
		is := slices.Index(s.Words, "is")
		if is < 0 || is+1 == len(s.Words) || slices.ContainsFunc(s.Words, func(word string) bool { return strings.HasPrefix(word, "exist") }) {
			return nil
		}
		at := is + 1
		verb := s.Words[at]
		var repair string
		switch entry := s.Dictionary.Entry(verb); {
		case wantsOwnVerb.Has(verb):
			repair = s.splice(is, at+1, wantsOwnVerb.Value(verb))
		case at+1 < len(s.Words) && !prepositions.Has(s.Words[at+1]) && entry.Verb() > 0.8 && entry.Adjective() == 0 && !strings.HasSuffix(s.last(), "ed"):
			repair = s.replace(is, "should")
		default:
			at = max(at, s.head())
			verb, entry = s.Words[at], s.Dictionary.Entry(s.Words[at])
			participle := s.Dictionary.Participle(verb)
			if participle == nil || entry.Exists() && (entry.Verb() < 0.4 || entry.Adjective() > 0.2) || at > is+1 && entry.Noun() > 0.1 || s.Lexicon.Usage(participle[0]).InCode < 5 || entry.Noun() > 0.2 && s.Lexicon.Pair("is", verb) > 3*s.Lexicon.Pair("is", participle[0])+10 {
				return nil
			}
			repair = s.replace(at, participle...)
		}
		participle := append(s.Dictionary.Participle(verb), "")[0]
		return &Evidence{
			Claim: "is not English", Detail: fmt.Sprintf("\"is\" does not go with the bare verb %q", verb), Repair: repair,
			Features: Features{
				"outright": outright(wantsOwnVerb.Has(verb) && is == s.verb()),
				"own verb": Yes(wantsOwnVerb.Has(verb)), "at end": Yes(at == len(s.Words)-1), "adjacent": Yes(at == is+1),
				"verb share": s.Dictionary.Entry(verb).Verb(), "word pairing": logCount(s.Lexicon.Pair(s.Words[at-1], verb)),
				"fix pairing": logCount(s.Lexicon.Pair(s.Words[at-1], participle)), "word in code": Yes(s.mentionOf(verb) != ""),
				"fix in code": Yes(s.mentionOf(participle) != ""), "verb usage": s.leading(verb),
			},
		}
	},
}

// leading returns the share of the projects using a word that start a function's name with it.
func (s *Subject) leading(word string) float64 {
	usage := s.Lexicon.Usage(word)
	return float64(usage.Leading) / float64(usage.InCode+5)
}

func (s *Subject) isCalled() bool {
	return slices.ContainsFunc(s.uses(), func(use syntax.Node) bool { return use.Token().Roles&syntax.Called != 0 })
}

var nounForVerbRule = &Rule{
	ID: "grammar/noun-for-verb", Check: Grammar, Kinds: Callables,
	Doc: "A function starts with a noun or a participle where it needs the verb: `generatorCaptcha`, `MigrationOldData`, an `enabled` that enables.",
	Find: func(s *Subject) *Evidence {
		word, shape := s.Words[0], s.Type().Shape
		verb := verbsForNouns.Value(word)
		if base := meaning.Base(word); verb == "" && strings.HasSuffix(word, "ed") && shape == syntax.Nothing && base != word && !s.Stub {
			verb = base
		} else if len(s.Words) == 1 {
			return nil
		}
		if verb == "" || s.Form == "getter" || s.Form == "setter" {
			return nil
		}
		return &Evidence{
			Claim: "starts with a word that is not a verb", Detail: fmt.Sprintf("the verb for %q is %q", word, verb), Repair: s.replace(0, verb),
			Features: Features{
				"listed": Yes(verbsForNouns.Has(word)), "word pairing": s.pairing(0, word), "fix pairing": s.pairing(0, verb), "verb usage": s.leading(word),
				"word in code": Yes(s.mentionOf(word) != ""), "fix in code": Yes(s.mentionOf(verb) != ""), "no result": Yes(shape == syntax.Nothing),
				"word nearby": logCount(s.wordNearby(word).count), "reach": float64(s.body().Furthest().Target), "parameters": float64(len(s.Parameters)),
			},
		}
	},
}
