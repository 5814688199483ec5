package check

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var contractCheck = Check{
	Name:    "contract",
	Summary: "The first word promises what the signature does not give",
	Doc: `Across the corpus a name that starts with this word nearly always gives one
kind of result, and this function gives another. Where no type is written, the
returned expressions decide. A class named as an exception must extend something.

    String isReady()          // a question without a yes or no
    def get_user(self, id):   # ... and it returns nothing

Matchers, fluent assertions, request handlers, functions that answer through a
parameter or a callback, and a habit that the siblings share are left alone.`,
	Drifts: true,
	Run:    findBrokenPromise,
}

// breach is a result that the first word rules out.
type breach struct {
	strength float64
	promised string  // "a boolean"
	rate     float64 // how often the word keeps that promise
}

func findBrokenPromise(s *Subject) *Evidence {
	d := s.Declaration
	if d.Kind == syntax.Class {
		return findFalseException(s)
	}
	shape := lexicon.ShapeOf(d)
	if shape == lexicon.Unknown || d.Form == "setter" || shape == lexicon.Nothing && (d.Form == "getter" || d.Stub && d.HasBody) ||
		s.Allowed[s.Words[0]] {
		return nil
	}
	found := breachOf(s, shape)
	if found.promised == "" {
		return nil
	}
	found.strength -= 2 * float64(countLikeBreaches(s, shape))
	if len(d.Annotations) > 0 && d.Stub {
		found.strength -= 3 // it describes someone else's interface
	}
	if found.strength < -2 {
		return nil
	}
	// The network knows idioms that the rates do not, such as builders of queries.
	if math.Exp(likelihood(s, s.Words).Steps[0]) > 0.5 && shape != lexicon.Nothing {
		found.strength -= 2
	}
	return &Evidence{
		Strength: min(found.strength, strongestGuess), // a result of another type is too often meant to block a commit
		Message:  fmt.Sprintf("%s promises %s but returns %s", d.Name, found.promised, shape),
		Detail: fmt.Sprintf("%s; %.0f%% of names that start with `%s` return %s",
			describeResult(d, shape), math.Floor(100*found.rate), s.Words[0], found.promised),
		Repairs: repairsKeepingPromise(s, shape),
	}
}

func breachOf(s *Subject, shape lexicon.Shape) breach {
	rates := promisedRates(s, s.Words[0])
	gives := 1 - rates[lexicon.Nothing] - rates[lexicon.Failure]
	switch {
	case rates == [lexicon.ShapeCount]float64{}, rates[shape] > 0.12:
	case rates[lexicon.Boolean] >= 0.7 && isQuestion(s.Words):
		if strength, ok := weighNonAnswer(s, shape); ok {
			return breach{strength, lexicon.Boolean.String(), rates[lexicon.Boolean]}
		}
	case rates[lexicon.Number] >= 0.6 && isAny(s.Words[0], "count", "size", "length", "len", "num") &&
		(shape == lexicon.Boolean && s.Words[0] == "count" || shape == lexicon.Text && len(s.Words) == 1 && len(s.Declaration.Parameters) == 0):
		return breach{1, lexicon.Number.String(), rates[lexicon.Number]}
	case shape == lexicon.Nothing && asksForValue(s.Words[0]) && !answersOtherwise(s.Declaration):
		if s.Words[0] == "find" {
			return breach{0.5, "a value", gives} // a search often keeps what it finds
		}
		return breach{1.5, "a value", gives}
	}
	return breach{}
}

// isQuestion leaves out the adjectives that mostly start a predicate but can
// start a noun too, as in equalPowerScale, and a bare Is, which filters.
func isQuestion(words []string) bool {
	if len(words) == 1 {
		return strings.HasSuffix(words[0], "s") && len(words[0]) > 3
	}
	if isAny(words[len(words)-1], "sql", "expr", "expression", "clause", "condition", "filter", "args", "index", "mask", "message") {
		return false // the last word is what it returns
	}
	return strings.HasSuffix(words[0], "s") || isAny(words[0], "can", "should", "are", "were", "will", "did", "may", "could", "would", "have", "need")
}

// asksForValue leaves out the many nouns and makers that mostly return
// something without promising to.
func asksForValue(verb string) bool {
	return isAny(verb, "get", "find", "retrieve", "obtain", "peek")
}

// promisedRates pools the languages that write their types, because in the
// others only the odd results can be told.
func promisedRates(s *Subject, word string) (rates [lexicon.ShapeCount]float64) {
	const fewestProjects = 25
	projects := 0
	for _, language := range [...]syntax.Language{syntax.Go, syntax.Java, syntax.TypeScript, syntax.Rust, syntax.CSharp} {
		promise := s.Model.Lexicon.Promise(language, word)
		projects += promise.Projects
		for shape, rate := range promise.Rates {
			rates[shape] += rate * float64(promise.Projects)
		}
	}
	if projects < fewestProjects {
		return [lexicon.ShapeCount]float64{}
	}
	for shape := range rates {
		rates[shape] /= float64(projects)
	}
	return rates
}

// weighNonAnswer rates a question whose answer is not a yes or no.
func weighNonAnswer(s *Subject, shape lexicon.Shape) (strength float64, ok bool) {
	d := s.Declaration
	result := subtoken.Split(d.Result)
	if slices.ContainsFunc(result, func(word string) bool { return isAny(word, "bool", "boolean") }) {
		return 0, false
	}
	switch shape {
	case lexicon.Text:
		strength = 2.8
	case lexicon.Collection:
		strength = 2.2
	case lexicon.Number:
		strength = 1.5
	case lexicon.Nothing:
		// A check that throws, or a setter named after its flag.
		setsFlag := slices.ContainsFunc(d.Parameters, func(p syntax.TypedName) bool { return strings.Contains(strings.ToLower(p.Type), "bool") })
		if setsFlag || d.Stub || answersOtherwise(s.Declaration) || bodyHasWord(d, "throw", "raise", "panic", "assert", "fail", "expect", "require", "fatal", "should") {
			return 0, false
		}
		return 1.2, true
	default:
		return 0, false
	}
	// "Yes, and here it is" is an idiom where the other answer is nothing.
	if strings.Contains(d.Result, "?") || slices.ContainsFunc(result, func(word string) bool {
		return isAny(word, "option", "optional", "none", "null", "undefined")
	}) {
		strength -= 2
	}
	return strength, true
}

func describeResult(d *syntax.Declaration, shape lexicon.Shape) string {
	if d.Result != "" {
		return fmt.Sprintf("its result is `%s`", oneLine(d.Result))
	}
	if shape == lexicon.Nothing {
		return "it never returns a value"
	}
	longest := slices.MaxFunc(d.Returns, func(a, b syntax.Span) int {
		return len(d.File.Excerpt(a)) - len(d.File.Excerpt(b))
	})
	return fmt.Sprintf("it returns `%s`", oneLine(d.File.Excerpt(longest)))
}

func oneLine(code string) string {
	const longest = 50
	line := []rune(strings.Join(strings.Fields(code), " "))
	if len(line) > longest {
		return string(line[:longest]) + "…"
	}
	return string(line)
}

// repairsKeepingPromise returns the name with a first word that suits the
// shape, and the network's own names if they are made of the code's words.
func repairsKeepingPromise(s *Subject, shape lexicon.Shape) (repairs []string) {
	for _, suggestion := range naming.Suggest(s.Decoder(), s.Site, 5) {
		words := subtoken.Split(suggestion.Name)
		rates := promisedRates(s, words[0])
		if words[0] == s.Words[0] || suggestion.Probability < 0.03 || rates[shape] < 0.1 && rates != [lexicon.ShapeCount]float64{} {
			continue
		}
		repair := suggestion.Name
		if shape == lexicon.Nothing {
			if rates[shape] < 0.3 {
				continue
			}
			repair = s.replaced(0, words[0])
		} else if last := words[len(words)-1]; !slices.Contains(s.Words, last) && !bodyHasWord(s.Declaration, last) {
			continue
		}
		if len(repairs) < 3 && !slices.Contains(repairs, repair) && naming.Usable(s.Site, repair) {
			repairs = append(repairs, repair)
		}
	}
	return repairs
}

// findFalseException finds a class that is named as an exception and cannot be thrown.
func findFalseException(s *Subject) *Evidence {
	d, language := s.Declaration, s.File.Language
	mustInherit := language == syntax.Java || language == syntax.CSharp || language == syntax.Python
	if !mustInherit || d.Form != "class" || len(s.Words) < 2 || s.Words[len(s.Words)-1] != "exception" ||
		len(d.Supertypes) > 0 || len(d.Annotations) > 0 || d.HasModifier("partial") || d.HasModifier("static") ||
		isAny(s.Words[0], "throw", "on", "raise") || signatureHas(d, "(") {
		return nil
	}
	return &Evidence{
		Strength: 1,
		Message:  d.Name + " promises an exception but cannot be thrown",
		Detail:   "it extends no other class",
	}
}
