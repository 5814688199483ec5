package syntax

import (
	"slices"
	"strings"
)

// localLinking is for a language whose names are not followed across files, so
// that only its locals can be renamed. against gives the language's own objections.
func localLinking(against func(d *Declaration, name string) string) *Linking {
	return &Linking{onlyLocals: true, convention: against, locate: func(Layout, *File, Import) Module { return Module{} }}
}

const namedByCallers = "a caller may give the parameter's name"

// spells returns the first of some words that n has outside strings and comments, or "".
func (n Node) spells(words string) string {
	if !containsAny(n.Text(), strings.Fields(words)...) {
		return ""
	}
	for i := n.Span().Start; i < n.Span().End; i++ {
		if class := n.file.Tokens[i].Class; class != String && class != Comment && listsWord(words, n.file.Text(i)) {
			return n.file.Text(i)
		}
	}
	return ""
}

// hasNamesake reports whether d's file has another value of its name that counts.
func (d *Declaration) hasNamesake(counts func(other *Declaration) bool) bool {
	return slices.ContainsFunc(d.File.Values(), func(other *Declaration) bool { return other != d && other.Name == d.Name && counts(other) })
}

// sigil returns the byte before a token, where a sign such as $ stands.
func (f *File) sigil(token int) byte {
	if start := f.Tokens[token].Start; start > 0 {
		return f.Source[start-1]
	}
	return 0
}
