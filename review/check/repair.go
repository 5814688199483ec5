package check

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// isWrittenIn reports whether a name, past its prefix, keeps to a style.
func isWrittenIn(name string, style syntax.Style) bool {
	name = strings.TrimRight(strings.TrimPrefix(name, subtoken.Prefix(name)), "_$")
	switch style {
	case syntax.SnakeCase:
		return name == strings.ToLower(name)
	case syntax.UpperCase:
		return name == strings.ToUpper(name)
	default:
	}
	for i := 1; i+1 < len(name); i++ {
		// An underscore may keep two numbers apart.
		if name[i] == '_' && !(subtoken.IsNumber(name[i-1:]) && subtoken.IsNumber(name[i+1:])) {
			return false
		}
	}
	return subtoken.IsCapitalized(name) == (style == syntax.PascalCase)
}

// style returns the style that the name has if that is allowed, or else the usual one.
func (s *Subject) style() syntax.Style {
	styles := s.language().Styles(s.Declaration)
	if len(s.Name) > 3 && syntax.IsShouted(s.Name) && slices.Contains(styles, syntax.UpperCase) {
		return syntax.UpperCase
	}
	for _, style := range styles {
		if isWrittenIn(s.Name, style) {
			return style
		}
	}
	return styles[0]
}

// splice returns the name with its words from start to end replaced by others.
func (s *Subject) splice(start, end int, words ...string) string {
	parts := slices.Clone(s.parts)
	for i, part := range parts {
		if !subtoken.IsCapitalized(part) || syntax.IsShouted(s.Name) {
			parts[i] = s.Words[i]
		}
	}
	return s.spell(subtoken.Prefix(s.Name), slices.Replace(parts, start, end, words...))
}

func (s *Subject) replace(at int, words ...string) string {
	if len(words) == 1 && words[0] == s.Words[at]+"s" && !syntax.IsShouted(s.Name) {
		words = []string{s.parts[at] + "s"} // DTOs keeps its capitals
	}
	return s.splice(at, at+1, words...)
}

// spell joins words in the name's style. One that has capitals already keeps them if it can.
func (s *Subject) spell(prefix string, parts []string) string {
	if len(parts) == 0 {
		return ""
	}
	style := s.style()
	var name strings.Builder
	name.WriteString(prefix)
	for i, part := range parts {
		separated := style == syntax.SnakeCase || style == syntax.UpperCase
		if i > 0 && (separated && !subtoken.IsNumber(part) || subtoken.IsNumber(part) && subtoken.IsNumber(parts[i-1])) {
			name.WriteByte('_')
		}
		switch {
		case style == syntax.UpperCase:
			part = strings.ToUpper(part)
		case style == syntax.SnakeCase, style == syntax.CamelCase && i == 0:
			part = strings.ToLower(part)
		case subtoken.IsCapitalized(part):
		case s.seesNeighbours:
			part = s.Site.Capitalize(part)
		default:
			part = subtoken.Title(part)
		}
		name.WriteString(part)
	}
	return name.String() + s.Ending()
}

// phrase returns the words of a set's value.
func phrase(value string) []string { return strings.Split(value, "+") }
