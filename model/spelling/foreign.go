package spelling

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/model/lexicon"
)

// isCognate reports whether typed looks like meant in another European
// language: documento, cliente, descripcion, Objekt, exportar.
func isCognate(typed, meant string) bool {
	for foreign, endings := range foreignEndings.Entries() {
		stem, ok := strings.CutSuffix(typed, foreign)
		if english, isForm := strings.CutPrefix(meant, stem); ok && isForm && len(stem) >= 4 && slices.Contains(strings.Split(endings, "+"), english) {
			return true
		}
	}
	return strings.Contains(meant, "c") && strings.ReplaceAll(typed, "k", "c") == meant
}

// hasForeignCompany reports whether the other words of a name can all be
// pronounced and none is English, as in iniciarSesion.
func hasForeignCompany(lex *lexicon.Lexicon, words []string, at int) bool {
	foreign := false
	for i, word := range words {
		if i == at || len(word) < 3 {
			continue
		}
		if usage := lex.Usage(word); usage.Repeated >= 8 || len(word) < 4 || len(word)-len(consonants(word)) < 2 ||
			compoundUsers(lex, word) >= 0 || isDerived(lex, word) {
			return false
		}
		foreign = true
	}
	return foreign
}
