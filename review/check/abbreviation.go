package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var clippedRule = &Rule{
	ID: "abbreviation/clipped", Check: Abbreviation, Kinds: AnyKind,
	Doc: "A short form that neither English nor other projects know, of a word that its own code spells out: `avtId = avatar.id`; or a private field of a letter or two. " +
		"A name that lives for a few lines may be as short as it likes.",
	Find: func(s *Subject) *Evidence {
		const mostUsers, longest, briefLife = 12, 7, 12
		if len(s.Words) == 1 && len(s.Name) <= 3 && s.Kind != syntax.Field && s.Kind.IsValue() && s.lifetime() < briefLife {
			return nil
		}
		for at, word := range s.Words {
			entry := s.Dictionary.Entry(word)
			isLetters := len(s.Words) == 1 && len(word) <= 2 && (s.Kind == syntax.Field && !s.Public || s.lifetime() > 3*briefLife && len(s.Uses()) > 3) &&
				!slices.Contains([]string{"i", "j", "x", "y", "id", "db", "ok"}, word)
			rating := s.Ratings.Of(lexicon.Clipped, word)
			isOdd := rating.Score >= leastRating ||
				len(word) > 1 && len(word) <= longest && entry.Commonness() < 3 && s.Lexicon.Usage(word).InCode <= mostUsers && !s.Ratings.IsSpellingKnown(word)
			if !isLetters && !isOdd || subtoken.IsNumber(word) || s.Allowed[word] {
				continue
			}
			full, example := s.expansionOf(word)
			if full == nil && !rating.IsLikely() && (!isLetters || s.Kind != syntax.Field) {
				continue // it is most likely a term of the trade
			}
			use := s.wordNearby(word)
			if use.foreign > 1 || use.count > 12 && !isLetters {
				continue
			}
			e := &Evidence{Claim: fmt.Sprintf("has %q, which a reader has to guess at", word), Detail: "it is neither a word nor a usual short form", Word: word}
			if isLetters {
				e.Claim, e.Detail, e.Word = "is too short for how far it is used", fmt.Sprintf("it is used over %d lines", s.lifetime()+1), ""
			}
			if full != nil {
				e.Detail, e.Repair = "its own code spells it out, in "+quote(example), s.replace(at, full...)
			} else if rating.Repair != "" {
				e.Repair = s.replace(at, rating.Words()...)
			}
			worst, _ := s.Lexicon.Strangeness(word)
			e.Features = Features{
				"rating": rated(rating), "letters only": Yes(isLetters), "word length": float64(len(word)), "word usage": s.usage(word),
				"proper name": Yes(entry.Exists()), "word nearby": logCount(use.count),
				"word foreign": logCount(use.foreign), "word in prose": logCount(s.proseNearby(word)),
				"word in path": Yes(strings.Contains(strings.ToLower(s.File.Path), word)),
				"word in code": Yes(s.mentionOf(word) != ""), "expansion words": float64(len(full)),
				"shortening": Yes(full != nil && strings.HasPrefix(full[0], word)),
				"capitals":   Yes(syntax.IsShouted(s.parts[at]) && !syntax.IsShouted(s.Name)), "vowels": Yes(strings.ContainsAny(word[1:], "aeiouy")),
				"strangeness":     worst,
				"letter and word": Yes(len(word) > 3 && s.Lexicon.Usage(word[1:]).InCode > 100), "first word": Yes(at == 0), "word pairing": s.pairing(at, word),
				"in string literal": Yes(slices.Contains(s.wordsOf(s.Extent), word)), "before number": Yes(at+1 < len(s.Words) && subtoken.IsNumber(s.Words[at+1])),
			}
			return e
		}
		return nil
	},
}

// expansionOf returns the words in the name's own code that a short form stands for.
func (s *Subject) expansionOf(short string) (words []string, identifier string) {
	for _, m := range s.code() {
		all := subtoken.Split(m.identifier)
		if len(m.word) > len(short)+1 && m.word[0] == short[0] && (len(short) > 2 || len(s.Words) == 1) && isSubsequence(short, m.word) &&
			!slices.Contains(s.Words, m.word) {
			return []string{m.word}, m.identifier
		}
		if at := slices.Index(all, m.word); at+1 < len(all) && m.word[0] == short[0] && len(m.word) > 2 && (short[1:] == all[at+1] || short[1:] == all[at+1][:1]) {
			return all[at : at+2], m.identifier
		}
	}
	return nil, ""
}

func isSubsequence(short, long string) bool {
	for i := 0; i < len(long) && short != ""; i++ {
		if long[i] == short[0] {
			short = short[1:]
		}
	}
	return short == ""
}

var vowellessRule = &Rule{
	ID: "abbreviation/no-vowels", Check: Abbreviation, Kinds: AnyKind,
	Doc: "Most of the name has had its vowels taken out, in a way that other projects do not: `lstStsCd`, `dscAmtC`, `rlyswcnt`.",
	Find: func(s *Subject) *Evidence {
		const mostUsers = 40
		letters, squeezed, rarest, oddest := 0, 0, "", 0.0
		for at, word := range s.Words {
			vowels := 0
			for _, letter := range word[1:] {
				vowels += int(Yes(strings.ContainsRune("aeiou", letter)))
			}
			if letters += len(word); subtoken.IsNumber(word) || 7*vowels > len(word) || s.Ratings.Of(lexicon.Joined, word).Known ||
				s.Dictionary.Entry(word).Commonness() > 2 || len(word) > 1 && syntax.IsShouted(s.parts[at]) && !syntax.IsShouted(s.Name) {
				continue
			}
			if squeezed += len(word); len(word) > 1 && (rarest == "" || s.usage(word) < s.usage(rarest)) {
				rarest = word
				_, oddest = s.Lexicon.Strangeness(word)
			}
		}
		if squeezed < 5 || 4*squeezed < 3*letters || rarest == "" || s.Lexicon.Usage(rarest).InCode > mostUsers ||
			s.Ratings.Of(lexicon.Sound, rarest).Known && len(rarest) > 3 || s.bestCut(rarest) != nil {
			return nil
		}
		use := s.wordNearby(rarest)
		return &Evidence{
			Claim: "is too abbreviated to read", Detail: fmt.Sprintf("%q is neither a word nor a usual short form", rarest), Word: rarest,
			Features: Features{
				"word usage": s.usage(rarest), "word length": float64(len(rarest)), "strangeness": oddest / float64(len(rarest)),
				"rating":      rated(s.Ratings.Of(lexicon.Clipped, rarest)),
				"word nearby": logCount(use.count), "word foreign": logCount(use.foreign), "word in prose": logCount(s.proseNearby(rarest)),
				"word in code": Yes(s.mentionOf(rarest) != ""),
			},
		}
	},
}
