package check

import (
	"slices"
	"strings"
)

// BannedWords holds what a team does not want in names, each with the words to use
// instead, if any. A key has no breaks, so blacklist is also found in blackList.
type BannedWords map[string][]string

// Add bans a word or a run of words.
func (b BannedWords) Add(words, preferred []string) { b[strings.Join(words, "")] = preferred }

var policyRule = &Rule{
	ID: "policy/word", Check: Policy, Kinds: AnyKind, Prior: decided,
	Doc: "A name has a word that the config lists under `words`: `loadBlacklist`, with `prefer: {blacklist: denylist}`. " +
		"Only whole words count, in any case. Test code is checked too.",
	Find: func(s *Subject) *Evidence {
		start, end, word := s.bannedRun(0)
		if word == "" {
			return nil
		}
		e := &Evidence{Claim: "has a word that this project avoids", Detail: "the config bans " + quote(word), Word: word}
		if preferred := s.Banned[word]; preferred != nil {
			e.Detail, e.Repair = "the config prefers "+quote(strings.Join(preferred, " "))+" to "+quote(word), s.withPreferredWords(start, end, preferred)
		}
		return e
	},
}

// bannedRun returns the first and longest run of words, from a position on, that is banned.
func (s *Subject) bannedRun(from int) (start, end int, word string) {
	for start = from; start < len(s.Words) && len(s.Banned) > 0; start++ {
		for end = len(s.Words); end > start; end-- {
			word = strings.Join(s.Words[start:end], "")
			if preferred, banned := s.Banned[word]; banned && !s.Allowed[word] && !s.isInside(start, end, preferred) {
				return start, end, word
			}
		}
	}
	return 0, 0, ""
}

// isInside reports whether a run lies inside the preferred words, as id does in user_id.
func (s *Subject) isInside(start, end int, preferred []string) bool {
	for from := max(0, end-len(preferred)); from <= start && from+len(preferred) <= len(s.Words); from++ {
		if slices.Equal(s.Words[from:from+len(preferred)], preferred) {
			return true
		}
	}
	return false
}

// withPreferredWords replaces a run, and each later one that has a replacement.
func (s *Subject) withPreferredWords(start, end int, preferred []string) string {
	words := slices.Clone(preferred)
	for {
		next, nextEnd, word := s.bannedRun(end)
		if word == "" || s.Banned[word] == nil {
			return s.splice(start, end, words...)
		}
		words, end = slices.Concat(words, s.Words[end:next], s.Banned[word]), nextEnd
	}
}
