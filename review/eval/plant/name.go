package plant

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

func oppositeWord(site *feature.Site, random *rand.Rand) string {
	return replaceWord(site, random, func(_ int, word string) []string { return opposites.fellows(word) })
}

func wrongVerb(site *feature.Site, random *rand.Rand) string {
	return replaceWord(site, random, func(at int, word string) []string {
		if at > 0 || site.Declaration.Kind == syntax.Class || !effects.has(word) {
			return nil
		}
		_, others := effects.groups(word)
		return others
	})
}

// wrongNoun changes the last word: to a fellow of the same kind or, as after a
// copy and paste, to the last word of another name in the file.
func wrongNoun(site *feature.Site, random *rand.Rand) string {
	d := site.Declaration
	words := subtoken.Split(d.Name)
	return replaceWord(site, random, func(at int, word string) []string {
		if at < len(words)-1 {
			return nil
		}
		if fellows := nouns.fellows(word); len(fellows) > 0 || at == 0 || len(word) < 3 {
			return fellows
		}
		other := subtoken.Split(pick(random, d.File.Declarations).Name)
		if len(other) < 2 || len(other[len(other)-1]) < 3 || strings.HasPrefix(other[len(other)-1], word[:3]) {
			return nil
		}
		return other[len(other)-1:]
	})
}

// otherName takes the name of a function in a neighbouring file that shares no word with it.
func otherName(site *feature.Site, random *rand.Rand) string {
	d, file := site.Declaration, pick(random, site.Neighbours())
	if d.Kind == syntax.Class || file == nil {
		return ""
	}
	other := pick(random, file.Declarations)
	if other == nil || other.Kind == syntax.Class || other.Exempt != "" || other.Test {
		return ""
	}
	own, words := subtoken.Split(d.Name), subtoken.Split(other.Name)
	if len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return slices.Contains(own, word) }) {
		return ""
	}
	return naming.Spell(site, words)
}

func placeholder(site *feature.Site, random *rand.Rand) string {
	names := functionPlaceholders
	if site.Declaration.Kind == syntax.Class {
		names = classPlaceholders
	}
	return naming.Spell(site, subtoken.Split(pick(random, strings.Fields(names))))
}

// misspelling drops, doubles, swaps or replaces a letter inside a word.
func misspelling(site *feature.Site, random *rand.Rand) string {
	return replaceWord(site, random, func(_ int, word string) []string {
		if len(word) < 4 || word[0] < 'a' || strings.ContainsFunc(word, func(r rune) bool { return r > 'z' }) {
			return nil
		}
		at := 1 + random.IntN(len(word)-2)
		head, letter, tail := word[:at], word[at:at+1], word[at+1:]
		return []string{
			head + tail,
			head + letter + letter + tail,
			head + tail[:1] + letter + tail[1:],
			head + string(rune('a'+random.IntN(26))) + tail,
		}
	})
}

// oddSynonym changes a verb that at least four siblings share.
func oddSynonym(site *feature.Site, random *rand.Rand) string {
	const fewestSiblings = 4
	d := site.Declaration
	return replaceWord(site, random, func(at int, verb string) []string {
		fellows := synonyms.fellows(verb)
		if at > 0 || d.Kind == syntax.Class || len(fellows) == 0 {
			return nil
		}
		sharing := map[string]bool{}
		for _, other := range d.File.Declarations {
			if words := subtoken.Split(other.Name); other.Container == d.Container && len(words) > 0 && words[0] == verb {
				sharing[other.Name] = true
			}
		}
		if len(sharing) <= fewestSiblings {
			return nil
		}
		return fellows
	})
}
