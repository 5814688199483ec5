package naming

import (
	"strings"
	"unicode"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// Spell joins lower-case words as the language and the project would, keeping
// the declaration's visibility.
func Spell(site *feature.Site, words []string) string {
	return spellWords(site, words) + site.Declaration.Ending()
}

func spellWords(site *feature.Site, words []string) string {
	d := site.Declaration
	prefix, style := subtoken.Prefix(d.Name), feature.StyleOf(d)
	if prefix == "__" && strings.HasSuffix(d.Name, "__") {
		prefix = "" // __len__ is public, and __size would not be
	}
	// The m_ of m_userName is a mark, and no break between words.
	if d.Kind == syntax.Field && style == syntax.CamelCase && len(words) > 1 && len(words[0]) == 1 && strings.HasPrefix(d.Name, words[0]+"_") {
		if prefix, words = words[0]+"_", words[1:]; subtoken.IsCapitalized(d.Name[len(prefix):]) {
			style = syntax.PascalCase
		}
	}
	switch style {
	case syntax.CamelCase:
		return prefix + subtoken.Join(words, subtoken.Camel, site.Capitalize)
	case syntax.PascalCase:
		return prefix + subtoken.Join(words, subtoken.Pascal, site.Capitalize)
	case syntax.UpperCase:
		return prefix + strings.ToUpper(subtoken.Join(words, subtoken.Snake, nil))
	default:
		return prefix + subtoken.Join(words, subtoken.Snake, nil)
	}
}

// Repair returns the declaration's name with only the word at index changed.
func Repair(site *feature.Site, index int, word string) string {
	return subtoken.Replace(site.Declaration.Name, index, word, site.Capitalize)
}

// Usable reports whether the declaration could be renamed to name: it is an
// identifier, is not reserved, keeps the visibility and is not taken.
func Usable(site *feature.Site, name string) bool {
	d := site.Declaration
	bare, keepsEnding := strings.CutSuffix(strings.TrimPrefix(name, subtoken.Prefix(name)), d.Ending())
	if bare == "" || !keepsEnding || subtoken.IsNumber(bare) || strings.ContainsFunc(bare, isNotInIdentifier) {
		return false
	}
	isLocal := d.Kind == syntax.Parameter || d.Kind == syntax.Variable
	if d.File.Language.Description().CapitalExports && !isLocal && subtoken.IsCapitalized(name) != subtoken.IsCapitalized(d.Name) {
		return false
	}
	return d.MayBeNamed(name) && !site.Taken(name)
}

func isNotInIdentifier(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
