package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var (
	numbered      = meaning.Set("numbered")
	temporaries   = meaning.Set("temporary")
	leftoverWords = meaning.Set("leftover-word")
)

var numberRule = &Rule{
	ID: "leftover/number", Check: Leftover, Kinds: AnyKind,
	Doc: "A number is all that tells the name from another, or it has no twin at all: `sql2`, `filterProducts2`. Pairs such as `p1` and `p2` are left alone.",
	Find: func(s *Subject) *Evidence {
		at := len(s.Words) - 1
		number, err := strconv.Atoi(s.last())
		if err != nil || at == 0 || len(s.last()) > 1 || numbered.Has(s.Words[at-1]) || s.Form == syntax.EnumMemberForm {
			return nil
		}
		stem, own := strings.TrimRight(s.Name, "0123456789"), s.own()
		twins := 0
		for other := range 10 {
			twins += int(Yes(other != number && own.identifiers[stem+strconv.Itoa(other)]&declared != 0))
		}
		bare := strings.TrimSuffix(stem, "_")
		hasBare := own.identifiers[bare]&declared != 0
		e := &Evidence{Claim: "is told apart only by a number", Detail: "nothing says how it differs from " + quote(bare)}
		if !hasBare && twins == 0 {
			e.Claim, e.Detail, e.Repair = "ends in a number that means nothing", "no other name in the file shares its stem", bare
		} else if !hasBare {
			e.Detail = "nothing says how it differs from the other " + quote(stem+"…")
		}
		e.Features = Features{
			"outright": outright(!s.Kind.IsValue() && twins == 0 && hasBare),
			"number":   float64(number), "twins": float64(twins), "bare twin": Yes(hasBare), "word pairing": logCount(s.Lexicon.Pair(s.Words[at-1], s.last())),
			"number in code": Yes(slices.Contains(s.wordsOf(s.Extent), s.last()) || strings.Contains(s.Initialiser.Text(), s.last())),
			"word length":    float64(len(s.Words[at-1])),
			"word foreign":   logCount(s.pairNearby(s.Words[at-1], s.last()).foreign), "commonness": float64(s.Dictionary.Entry(s.Words[at-1]).Commonness()),
			"twin in code": Yes(s.mentionOf(s.Words[at-1]) != ""), "habit count": logCount(s.oddities().numbered),
			"filler": Yes(fillers.Has(s.Words[at-1])), "word nearby": logCount(s.pairNearby(s.Words[at-1], s.last()).count),
		}
		return e
	},
}

var leftoverWordRule = &Rule{
	ID: "leftover/word", Check: Leftover, Kinds: AnyKind,
	Doc: "The name has a word about its own history, or ends in an underscore that avoids no keyword: `sendEx`, `loadNew`, `imageUrlTmp`, `relay_`.",
	Find: func(s *Subject) *Evidence {
		at := len(s.Words) - 1
		if at > 1 && subtoken.IsNumber(s.last()) && s.Words[at-1] == "v" {
			at--
		}
		word, bare := s.Words[at], strings.TrimSuffix(s.Name, "_")
		switch {
		case bare != s.Name && s.Kind != syntax.Field && bare[0] != '_' && !s.File.Language.IsReserved(bare) && !s.File.Language.IsBuiltin(bare):
			word = "_"
		case at > 0 && leftoverWords.Has(word) && (word != "v" || at < len(s.Words)-1) && !predicateVerbs.Has(s.Words[0]) &&
			!prepositions.Has(s.Words[at-1]) && s.Form != syntax.EnumMemberForm:
			bare = s.splice(at, len(s.Words))
		case at > 0 && s.Kind.IsValue() && (s.Words[0] == "tmp" || s.Words[0] == "temp") && !temporaries.HasAny(s.Words) && !subtoken.IsNumber(word):
			at, word, bare = 0, s.Words[0], s.splice(0, 1)
		default:
			return nil
		}
		hasBare := s.own().identifiers[bare]&declared != 0
		e := &Evidence{Claim: fmt.Sprintf("has %q, which says nothing of what it is", word), Detail: "the name means the same without it", Repair: bare}
		if hasBare {
			e.Detail, e.Repair = "nothing else says how it differs from "+quote(bare), ""
		}
		e.Features = Features{
			"outright":  outright(s.Kind.IsCallable() && word != "_" && word != "v" && word != "copy" && word != "backup" && (hasBare || word == "ex")),
			"bare twin": Yes(hasBare), "marked": Yes(word == "_"), "version": Yes(word == "v"), "temporary": Yes(word == "tmp" || word == "temp"),
			"age":          Yes(word == "new" || word == "old"),
			"word pairing": s.pairing(at, word), "word in code": Yes(s.mentionOf(word) != ""), "word nearby": logCount(s.wordNearby(word).count),
			"first word": Yes(at == 0), "verb share": s.Dictionary.Entry(s.Words[max(0, at-1)]).Verb(),
		}
		return e
	},
}
