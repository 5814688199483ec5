package plant

import (
	"math/rand/v2"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// swappedWord turns a word of the name into its opposite or a fellow noun
// throughout the body, so that Width now works on height.
func swappedWord(site *feature.Site, random *rand.Rand) string {
	d, file := site.Declaration, site.File
	words := subtoken.Split(d.Name)
	word := pick(random, words)
	substitute := pick(random, append(opposites.fellows(word), nouns.fellows(word)...))
	if substitute == "" || slices.Contains(words, substitute) {
		return ""
	}
	start, end := int(file.Tokens[d.Body.Start].Start), int(file.Tokens[d.Body.End-1].End)
	meaningful := false
	body := rewrite(file, d.Body, start, end, func(i int, text string) string {
		at := slices.Index(subtoken.Split(text), word)
		isParameter := func(parameter syntax.TypedName) bool { return parameter.Name == text }
		if at < 0 || file.Tokens[i].Class != syntax.Identifier || slices.ContainsFunc(d.Parameters, isParameter) {
			return text
		}
		// Renaming a local variable alone would change nothing.
		meaningful = meaningful || file.Tokens[i].Roles&(syntax.Member|syntax.Called) != 0 || d.Body.End-d.Body.Start <= 3
		return subtoken.Replace(text, at, substitute, subtoken.Title)
	})
	if !meaningful {
		return ""
	}
	return body
}

// otherBody takes the body of a sibling that has the same signature.
func otherBody(site *feature.Site, random *rand.Rand) string {
	d := site.Declaration
	other := pick(random, d.File.Declarations)
	if other.Name == d.Name || other.Kind != d.Kind || other.Form != d.Form || other.Container != d.Container || other.Stub ||
		other.Result != d.Result || !slices.Equal(other.Parameters, d.Parameters) || d.File.Excerpt(other.Body) == d.File.Excerpt(d.Body) {
		return ""
	}
	return d.File.Excerpt(other.Body)
}
