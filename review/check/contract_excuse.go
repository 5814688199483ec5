package check

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// answersOtherwise reports whether a function without a result could hand its
// answer over in another way, or has none to give.
func answersOtherwise(d *syntax.Declaration) bool {
	words := subtoken.Split(d.Name)
	doesMore := slices.ContainsFunc(words, func(word string) bool { return isAny(word, "and", "then", "into", "ready", "rid", "handler") })
	if len(d.Annotations) > 0 || doesMore || len(words) == 1 ||
		d.Name == "GetResult" { // of an awaiter
		return true
	}
	for i := d.Body.Start; i < bodyEnd(d) && len(d.Returns) == 0 && d.Complexity <= 1; i++ {
		if d.File.Tokens[i].Roles&syntax.Thrown != 0 {
			return true
		}
	}
	return slices.ContainsFunc(d.Parameters, func(parameter syntax.TypedName) bool { return mayReceive(d, parameter) })
}

// mayReceive reports whether a parameter could take a result: a callback, a
// buffer, a response or anything else that is not a plain value.
func mayReceive(d *syntax.Declaration, parameter syntax.TypedName) bool {
	if parameter.Type != "" {
		plainValue := isAny(strings.ToLower(strings.Trim(parameter.Type, "&?")), "string", "str", "int", "long", "int64", "uint64", "usize",
			"u32", "u64", "i32", "i64", "number", "float", "double", "float64", "bool", "boolean", "integer", "context.context", "uuid", "guid")
		return !plainValue || d.File.Language == syntax.CSharp && signatureHas(d, "out", "ref")
	}
	words := subtoken.Split(parameter.Name)
	if len(words) == 0 || isAny(words[len(words)-1], "cb", "callback", "done", "next", "fn", "res", "response", "out", "result", "results", "args") {
		return true
	}
	if isAny(words[len(words)-1], "id", "name", "key", "path", "url", "index", "value") {
		return false
	}
	for i := d.Body.Start; i < bodyEnd(d); i++ {
		if d.File.Text(i) == parameter.Name && d.File.Tokens[i].Roles&(syntax.Called|syntax.Qualifier|syntax.Assigned|syntax.Argument) != 0 {
			return true
		}
	}
	return false
}

// bodyEnd bounds a look through a body, which may hold thousands of nested functions.
func bodyEnd(d *syntax.Declaration) int { return min(d.Body.End, d.Body.Start+surveyReach) }

func signatureHas(d *syntax.Declaration, keywords ...string) bool {
	for i := d.NameToken; i < min(d.Extent.End, d.NameToken+surveyReach) && !d.Body.Contains(i); i++ {
		if isAny(d.File.Text(i), keywords...) {
			return true
		}
	}
	return false
}

func bodyHasWord(d *syntax.Declaration, words ...string) bool {
	for i := d.Body.Start; i < bodyEnd(d); i++ {
		if class := d.File.Tokens[i].Class; class == syntax.Identifier || class == syntax.Keyword {
			if slices.ContainsFunc(words, func(word string) bool { return holdsWord(d.File.Text(i), word) }) {
				return true
			}
		}
	}
	return false
}

// countLikeBreaches counts the other names nearby that start with the same word
// and give the same shape, which makes it the project's habit.
func countLikeBreaches(s *Subject, shape lexicon.Shape) int {
	const habitual = 3 // more would change nothing
	names := map[string]bool{}
	for other := range s.nearbyDeclarations() {
		if other.Name != s.Declaration.Name && firstWord(other.Name) == s.Words[0] && lexicon.ShapeOf(other) == shape &&
			(shape != lexicon.Nothing || !answersOtherwise(other)) {
			names[other.Name] = true
		}
		if len(names) == habitual {
			break
		}
	}
	return len(names)
}
