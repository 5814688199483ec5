package spelling

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/meaning"
)

var (
	prefixes         = meaning.Set("prefix")
	suffixes         = meaning.Set("suffix")
	britishSpellings = meaning.Set("british")
	foreignEndings   = meaning.Set("foreign-ending")
)

// isWord reports whether enough projects use a word for it to be taken as right.
func isWord(lex *lexicon.Lexicon, word string) bool {
	usage := lex.Usage(word)
	return usage.Repeated >= 8 || len(word) > 4 && usage.Projects >= 40
}

// isDerived reports whether word is a regular coinage from a known word, as
// unmark, hashable and resolvers are.
func isDerived(lex *lexicon.Lexicon, word string) bool {
	known := func(base string) bool { return isWord(lex, base) }
	for prefix := range prefixes.Entries() {
		if base, ok := strings.CutPrefix(word, prefix); ok && len(base) >= 4 && (known(base) || isSuffixed(base, known)) {
			return true
		}
	}
	return isSuffixed(word, known)
}

func isSuffixed(word string, known func(base string) bool) bool {
	for suffix := range suffixes.Entries() {
		stem, ok := strings.CutSuffix(word, suffix)
		if ok && len(stem) >= 3 && slices.ContainsFunc(basesOf(stem, suffix), known) {
			return true
		}
	}
	return false
}

// differInEnding reports whether typed is a regular form of the same word as
// meant: overrider and override, parse and parsed, coordinated and coordinates.
func differInEnding(typed, meant string) bool {
	base := typed[:len(typed)-1]
	return isInflection(typed, meant) || strings.HasSuffix(typed, "e") && isInflection(meant, typed) ||
		isInflection(typed, base) && isInflection(meant, base)
}

// isInflection reports whether word is base with a regular ending of one letter.
func isInflection(word, base string) bool {
	ending, ok := strings.CutPrefix(word, base)
	if !ok || len(base) < 3 {
		return false
	}
	if ending == "s" {
		return !strings.HasSuffix(base, "ed") && slices.Contains(basesOf(base, ending), base)
	}
	return (ending == "d" || ending == "r") && strings.HasSuffix(base, "e")
}

// basesOf returns the words that English spells as stem before suffix.
func basesOf(stem, suffix string) []string {
	n := len(stem)
	last := stem[n-1:]
	hisses := strings.ContainsAny(last, "sxz") || strings.HasSuffix(stem, "sh") || strings.HasSuffix(stem, "ch")
	hardY := last == "y" && !isVowel(stem[n-2:n-1])
	switch {
	case last == "i" && suffix != "s" && suffix[0] != 'i':
		return []string{stem[:n-1] + "y"}
	case hardY && (suffix == "s" || suffix[0] == 'e'), suffix == "s" && hisses, suffix == "es" && !hisses:
		return nil
	case !isVowel(suffix[:1]) || suffix == "es":
		return []string{stem}
	case last == "e" && suffix[0] != 'a':
		return nil
	case doublesLast(stem):
		return []string{stem + "e"}
	case stem[n-1] == stem[n-2] && doublesLast(stem[:n-1]):
		return []string{stem, stem[:n-1]}
	}
	return []string{stem, stem + "e"}
}

// doublesLast reports whether a word is like map and commit, which become
// mapped and committed.
func doublesLast(word string) bool {
	n := len(word)
	if n < 3 || !isVowel(word[n-2:n-1]) || strings.ContainsAny(word[n-1:], "aeiouwxy") {
		return false
	}
	return !strings.ContainsAny(word[:n-2], "aeiou") || strings.HasSuffix(word, "mit") || strings.HasSuffix(word, "cur")
}

// compoundUsers returns how many projects write word as two: file name for
// filename. It is -1 if word does not split into two known words.
func compoundUsers(lex *lexicon.Lexicon, word string) int {
	users := -1
	for at := 1; at < len(word); at++ {
		head, tail := word[:at], word[at:]
		pairs := lex.Pair(head, tail)
		if shortest := min(len(head), len(tail)); (shortest >= 3 || pairs > 2) && isWord(lex, head) && isWord(lex, tail) {
			users = max(users, pairs)
		}
	}
	return users
}

// isPlainCompound reports whether word is two words that are each commoner than
// meant, and long enough that a slip would seldom make them by chance.
func isPlainCompound(lex *lexicon.Lexicon, word, meant string) bool {
	const shortest = 4
	users := max(established, lex.Usage(meant).Projects)
	for at := shortest; at <= len(word)-shortest; at++ {
		if min(lex.Usage(word[:at]).Projects, lex.Usage(word[at:]).Projects) > users {
			return true
		}
	}
	return false
}

// isClipped reports whether word is a known word cut well short: calib, descr.
func isClipped(lex *lexicon.Lexicon, word string) bool {
	for other, usage := range lex.Starting(word) {
		if len(other) > len(word)+1 && usage.Repeated >= 8 {
			return true
		}
	}
	return false
}

// isBritish reports whether a is b in British spelling, or in another that
// dictionaries accept.
func isBritish(a, b string) bool {
	for british, american := range britishSpellings.Entries() {
		if at := strings.LastIndex(a, british); at >= 0 && a[:at]+american+a[at+len(british):] == b {
			return true
		}
	}
	return false
}
