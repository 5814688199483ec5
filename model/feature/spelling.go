package feature

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// spelling counts the distinct identifiers of a file that write a word as Url
// and as URL.
type spelling struct {
	title, capitals int
	inCapitals      string // URL, IDs, IPv
}

// Capitalize spells a lower-case word as the nearby code does inside a name
// (URL or Url), and as the language does where the code gives no hint.
func (s *Site) Capitalize(word string) string {
	own := map[string]spelling{}
	countSpellings(own, s.Declaration.Name)
	var total spelling
	for _, f := range s.holding(word) {
		counts := f.spelled()[word]
		if f.declares(s.Declaration.Name) { // the name under review has no vote
			counts.title -= own[word].title
			counts.capitals -= own[word].capitals
		}
		total.title += counts.title
		total.capitals += counts.capitals
		if total.inCapitals == "" && counts.capitals > 0 {
			total.inCapitals = counts.inCapitals
		}
	}
	switch {
	case total.capitals > total.title:
		return total.inCapitals
	case total.title == total.capitals && s.File.Language.Description().Initialisms:
		return subtoken.GoTitle(word)
	}
	return subtoken.Title(word)
}

// spelled counts the names that the file declares: an imported API's spelling
// is not the project's.
func (f *fileDigest) spelled() map[string]spelling {
	if f.spellings == nil {
		f.spellings, f.declared = map[string]spelling{}, map[string]bool{}
		for i, token := range f.Tokens {
			if token.Roles&(syntax.Declared|syntax.DeclaresField|syntax.DeclaresParameter|syntax.DeclaresLocal) != 0 && !f.declared[f.Text(i)] {
				f.declared[f.Text(i)] = true
				countSpellings(f.spellings, f.Text(i))
			}
		}
	}
	return f.spellings
}

func (f *fileDigest) declares(name string) bool {
	f.spelled()
	return f.declared[name]
}

func countSpellings(spellings map[string]spelling, identifier string) {
	if identifier == strings.ToUpper(identifier) || strings.Contains(strings.TrimLeft(identifier, "_"), "_") {
		return // a constant shouts every word
	}
	for _, part := range subtoken.Parts(identifier) {
		if len(part) < 2 || !subtoken.IsCapitalized(part) {
			continue
		}
		word := strings.ToLower(part)
		counts := spellings[word]
		if part == subtoken.Title(word) {
			counts.title++
		} else {
			counts.capitals++
			counts.inCapitals = part
		}
		spellings[word] = counts
	}
}

// StyleOf returns the case style for d. It is the name's own where the language
// allows a choice, since the choice may mean something: a component, a constant.
func StyleOf(d *syntax.Declaration) syntax.Style {
	styles := d.File.Language.Description().Styles(d)
	bare := strings.Trim(strings.TrimPrefix(d.Name, subtoken.Prefix(d.Name)), "_")
	fits := func(style syntax.Style) bool {
		switch shouted := syntax.IsShouted(bare); style {
		case syntax.UpperCase:
			return shouted
		case syntax.PascalCase:
			return subtoken.IsCapitalized(bare) && (!shouted || !slices.Contains(styles, syntax.UpperCase))
		case syntax.CamelCase:
			return !subtoken.IsCapitalized(bare) && !strings.Contains(bare, "_")
		default:
			return !subtoken.IsCapitalized(bare)
		}
	}
	return styles[max(slices.IndexFunc(styles, fits), 0)]
}
