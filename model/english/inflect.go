package english

import (
	"strings"
	"sync"

	"github.com/misnomer-dev/misnomer/model/meaning"
)

var (
	irregularPlurals     = meaning.Set("irregular-plurals")
	irregularParticiples = meaning.Set("irregular-participles")
	notPlural            = meaning.Set("not-plural")

	irregularSingulars = sync.OnceValue(func() map[string]string {
		singulars := map[string]string{}
		for singular, plural := range irregularPlurals.Entries() {
			singulars[plural] = singular
		}
		return singulars
	})
)

// Plural returns the plural of a noun.
func Plural(noun string) string {
	switch n := len(noun); {
	case irregularPlurals.Has(noun):
		return irregularPlurals.Value(noun)
	case n > 2 && noun[n-1] == 'y' && !isVowel(noun[n-2]):
		return noun[:n-1] + "ies"
	case hisses(noun):
		return noun + "es"
	}
	return noun + "s"
}

func isVowel(letter byte) bool { return strings.IndexByte("aeiou", letter) >= 0 }

func hisses(word string) bool {
	return strings.HasSuffix(word, "s") || strings.HasSuffix(word, "x") || strings.HasSuffix(word, "sh") || strings.HasSuffix(word, "ch")
}

// Singular returns the singular of a plural, or "" if the word is not one. It
// also reads plurals that no dictionary has, such as msgs.
func (d *Dictionary) Singular(word string) string {
	if singular := irregularSingulars()[word]; singular != "" {
		return singular
	}
	stem, ok := strings.CutSuffix(word, "s")
	if n := len(stem); !ok || n < 2 || stem[n-1] == 's' || notPlural.Has(word) || (stem[n-1] == 'u' || stem[n-1] == 'i') && d.Entry(word).Commonness() > d.Entry(stem).Commonness() {
		return ""
	}
	if base, ok := strings.CutSuffix(stem, "ie"); ok && d.Entry(stem).Commonness() < max(1, d.Entry(base+"y").Commonness()) {
		return base + "y"
	}
	if base, ok := strings.CutSuffix(stem, "e"); ok && hisses(base) && d.Entry(stem).Commonness() < d.Entry(base).Commonness() {
		return base
	}
	return stem
}

// Participle returns the words that say a verb has been done, or nil if English has none.
func (d *Dictionary) Participle(verb string) []string {
	if irregularParticiples.Has(verb) {
		return strings.Split(irregularParticiples.Value(verb), "+")
	}
	n := len(verb)
	if n < 3 {
		return nil
	}
	for _, form := range []string{strings.TrimSuffix(verb, "e") + "ed", verb[:n-1] + "ied", verb + verb[n-1:] + "ed"} {
		if d.Entry(form).Commonness() > 0 && meaning.Stem(form) == meaning.Stem(verb) {
			return []string{form}
		}
	}
	return nil
}

// Overregularised returns the participle that a word such as lended or stucked stands for, or nil.
func (d *Dictionary) Overregularised(word string) []string {
	stem, ok := strings.CutSuffix(word, "ed")
	if !ok || len(stem) < 3 || d.Entry(word).Commonness() > 2 {
		return nil
	}
	for verb, participle := range irregularParticiples.Entries() {
		if (stem == participle || stem == verb || stem+"e" == verb || stem == verb+verb[len(verb)-1:]) && participle != word {
			return strings.Split(participle, "+")
		}
	}
	return nil
}
