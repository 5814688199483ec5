// Package meaning holds curated facts about the English of names: which words
// are opposites, alternatives or synonyms, and what verbs do. Every function
// takes lower-case words in any inflection.
package meaning

import (
	"slices"
	"strings"
)

// Opposite reports whether a and b are opposites, such as open and closed.
func Opposite(a, b string) bool {
	if negates(a, b) || negates(b, a) {
		return true
	}
	x, y := lookup(a), lookup(b)
	return x != nil && y != nil && slices.Contains(x.opposites, y)
}

// Opposites returns the opposites of word in its own inflection, the most
// usual first.
func Opposites(word string) []string {
	var words []string
	if entry := lookup(word); entry != nil {
		for _, opposite := range entry.opposites {
			words = append(words, Inflect(opposite.word, word))
		}
	}
	if plain := Unnegated(word); plain != "" && !slices.Contains(words, plain) {
		words = append(words, plain)
	}
	return words
}

// Unnegated returns word without its un- or non-, or "" if it has neither.
func Unnegated(word string) string {
	if plain, ok := strings.CutPrefix(word, "non"); ok && len(plain) > 2 {
		return plain
	}
	plain, ok := strings.CutPrefix(word, "un")
	if !ok || len(plain) < 3 || plain == "til" || plain == "less" || plain == "ary" || strings.HasPrefix(plain, "der") ||
		plain[0] == 'i' && plain[1] != 'n' && plain[1] != 'm' {
		return ""
	}
	return plain
}

func negates(negative, word string) bool {
	plain := Unnegated(negative)
	return plain != "" && Stem(plain) == Stem(word)
}

// Inverse reports whether a and b are one action and its undoing, by their
// very spelling, as encode and decode or pack and unpack are.
func Inverse(a, b string) bool {
	const shortest = 3
	x, y := root(Stem(a)), root(Stem(b))
	return len(x) > shortest && len(y) > shortest && x[len(x)-shortest:] == y[len(y)-shortest:] && Opposite(a, b)
}

// Family reports whether a and b are alternatives of one kind, such as width
// and height.
func Family(a, b string) bool { return inFamily(a, b, true) }

// Exclusive is Family for alternatives that seldom serve one another.
func Exclusive(a, b string) bool { return inFamily(a, b, false) }

func inFamily(a, b string, orOverlapping bool) bool {
	x, y := lookup(a), lookup(b)
	if x == nil || y == nil {
		return false
	}
	for _, one := range x.families {
		for _, other := range y.families {
			if one.family == other.family && one.alternative != other.alternative && (orOverlapping || !one.overlapping) {
				return true
			}
		}
	}
	return false
}

// Contrast reports whether a and b are opposites or alternatives.
func Contrast(a, b string) bool { return Opposite(a, b) || Family(a, b) }

// HasContrasts reports whether any word can contrast with this one, other than
// by negating it.
func HasContrasts(word string) bool {
	entry := lookup(word)
	return entry != nil && (len(entry.opposites)+len(entry.families) > 0 || entry.effect != nil) || Unnegated(word) != ""
}

// Synonyms reports whether names use a and b for the same thing.
func Synonyms(a, b string) bool {
	x, y := lookup(a), lookup(b)
	return x != nil && y != nil && slices.ContainsFunc(x.senses, func(sense int) bool { return slices.Contains(y.senses, sense) })
}

// Effect is what a group of verbs does.
type Effect struct {
	Name  string // the most usual verb
	kin   []string
	verbs []string
}

// EffectOf returns the effect of a verb, or nil if it has no known one.
func EffectOf(verb string) *Effect {
	if entry := tables().entries[Stem(verb)]; entry != nil {
		return entry.effect
	}
	return nil
}

// Verbs returns every verb that has a known effect.
func Verbs() []string { return tables().verbs }

// Conflicts reports whether a function with effect e would not be named for
// the other: adding and removing conflict, adding and creating do not.
func (e *Effect) Conflicts(other *Effect) bool {
	return e != nil && other != nil && e != other && !slices.Contains(e.kin, other.Name) && !slices.Contains(other.kin, e.Name)
}
