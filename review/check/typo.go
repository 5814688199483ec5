package check

import (
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/spelling"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var typoCheck = Check{
	Name:    "typo",
	Summary: "An unknown word is one slip away from a known word that fits",
	Doc: `A word of the name is one that hardly any project uses, and a small slip
turns it into a common word that goes with the rest of the name.

    func wrapMutiError(errs []error) error    // wrapMultiError

Abbreviations, regular coinages (unmark, hashable), British spellings, names in
other languages, the spelling of an imported API and words that the code around
the name uses freely are left alone. This is the only check that reads tests.
List your own jargon under the allowed words in .misnomer.yml.`,
	InTests: true,
	Run:     findTypo,
}

const (
	// faintestTypo is the odds below which nothing in the code could make a case.
	faintestTypo = -4
	// A typo misleads nobody, so it ranks below a contradiction. It is worth
	// blocking a commit only outside tests, where other code has the right word.
	strongestTypo = 3.5
)

func findTypo(s *Subject) *Evidence {
	if len(s.Words) > mostWords {
		return nil
	}
	var best *Evidence
	for at, word := range s.Words {
		corrections := slices.DeleteFunc(spelling.Corrections(s.Model.Lexicon, s.Words, at), func(c spelling.Correction) bool {
			return c.Odds < faintestTypo
		})
		corrections = append(corrections, jargonCorrections(s, word)...)
		if len(corrections) == 0 || s.Allowed[word] {
			continue
		}
		doubt := jargonOdds(s, at)
		for _, correction := range corrections {
			correction.Odds -= doubt
			if evidence := weighTypo(s, at, correction); evidence != nil && (best == nil || evidence.Strength > best.Strength) {
				best = evidence
			}
		}
	}
	return best
}

// jargonCorrections returns the words of the code around the name that word is
// a slip for, however rare they are elsewhere.
func jargonCorrections(s *Subject, word string) (corrections []spelling.Correction) {
	const reach = 1500 // tokens
	if !spelling.MayMisspellJargon(s.Model.Lexicon, word) {
		return nil
	}
	for i := max(0, s.Declaration.NameToken-reach); i < min(len(s.File.Tokens), s.Declaration.NameToken+reach); i++ {
		if s.File.Tokens[i].Class != syntax.Identifier {
			continue
		}
		for _, part := range subtoken.Parts(s.File.Text(i)) {
			if part[0]|' ' != word[0] {
				continue
			}
			meant := strings.ToLower(part)
			if !strings.HasSuffix(word, "s") && !strings.HasSuffix(meant, "ss") && s.Model.Lexicon.Usage(strings.TrimSuffix(meant, "s")).Projects > 0 {
				meant = strings.TrimSuffix(meant, "s")
			}
			if correction := (spelling.Correction{Word: meant}); spelling.IsPlainSlip(word, meant) && !slices.Contains(corrections, correction) {
				corrections = append(corrections, correction)
			}
		}
	}
	return corrections
}

// jargonOdds says how strongly the project means a word as it is written.
func jargonOdds(s *Subject, at int) float64 {
	word := s.Words[at]
	survey := surveyWord(s, word)
	odds := min(5, 1.2*float64(len(survey.identifiers))) + min(3, 1.5*float64(survey.prose))
	if survey.imported || holdsWord(path.Dir(s.File.Path), word) {
		odds += 5
	}
	// The name wraps or tests something that is spelled so.
	if survey.inside {
		odds += 2
	}
	if part := spellingAt(s.Declaration.Name, at); len(part) <= 5 && isInitialism(part) && !isInitialism(s.Declaration.Name) {
		odds += 3
	}
	// Letters before a number are often a code: html h4, signl4.
	if at+1 < len(s.Words) && subtoken.IsNumber(s.Words[at+1]) {
		odds += 2
	}
	if soundsForeign(s, word) {
		odds += 4
	}
	return odds
}

func spellingAt(name string, at int) string {
	for _, part := range subtoken.Parts(name) {
		if at--; at < 0 {
			return part
		}
	}
	return ""
}

// soundsForeign reports whether so many of the other words around the name are
// unknown that the code is not written in English.
func soundsForeign(s *Subject, word string) bool {
	const reach, fewestUnknown = 300, 3
	seen, unknown := map[string]bool{word: true}, 0
	for i := max(0, s.Declaration.NameToken-reach); i < min(len(s.File.Tokens), s.Declaration.NameToken+reach); i++ {
		if s.File.Tokens[i].Roles&(syntax.Declared|syntax.DeclaresParameter|syntax.DeclaresLocal|syntax.DeclaresField) == 0 {
			continue
		}
		for _, other := range subtoken.Split(s.File.Text(i)) {
			if len(other) > 3 && !seen[other] {
				seen[other] = true
				if s.Model.Lexicon.Usage(other).InCode < 3 {
					unknown++
				}
			}
		}
	}
	return unknown >= fewestUnknown && 3*unknown >= len(seen)
}

func weighTypo(s *Subject, at int, correction spelling.Correction) *Evidence {
	if correction.Odds < faintestTypo {
		return nil
	}
	// Code about a thing nearly always mentions it, if there is code enough.
	const enoughTokens = 400
	survey, strength := surveyWord(s, correction.Word), correction.Odds+1.8
	switch {
	case correction.Tagged && survey.inFile:
		strength -= 1.5 // the letter tells it from the plain word
	case survey.inside:
		strength += 0.7
	case survey.inFile:
		strength -= 0.8
	default:
		strength -= 2.2 * min(1, float64(len(s.File.Tokens))/enoughTokens)
	}
	if correction.Word+"f" == s.Words[at] && s.File.Language == syntax.Go {
		strength -= 2 // it formats, as Errorf does
	}
	if (correction.Foreign || correction.Compound) && survey.example == "" {
		strength -= 5
	}
	if len(s.Words) == 1 && s.File.Language.IsReserved(correction.Word) {
		return nil // lamda, since lambda cannot be had
	}
	if strength < -2 {
		return nil
	}
	limit := strongestTypo
	if s.Declaration.Test || s.File.Test || survey.example == "" {
		limit = strongestGuess
	}
	evidence := &Evidence{
		Strength: limit * math.Tanh(strength/limit),
		Message:  fmt.Sprintf("%s has a typo: %q should be %q", s.Declaration.Name, s.Words[at], correction.Word),
		Detail:   describeTypo(s.Words[at], correction.Word, survey),
	}
	if repair := s.replaced(at, correction.Word); naming.Usable(s.Site, repair) {
		evidence.Repairs = []string{repair}
	} else if s.Taken(repair) {
		evidence.Strength -= 2 // the author needed a second name
	}
	return evidence
}

func describeTypo(typed, meant string, nearby wordSurvey) string {
	switch {
	case nearby.inside:
		return fmt.Sprintf("its own code writes `%s`", nearby.example)
	case nearby.example != "":
		return fmt.Sprintf("the code around it writes `%s`", nearby.example)
	}
	return fmt.Sprintf("`%s` is hardly used anywhere, and `%s` is a known word", typed, meant)
}
