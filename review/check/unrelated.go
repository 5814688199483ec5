package check

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var readingVerbs = meaning.Set("reading-verb")

var unrelatedRule = &Rule{
	ID: "unrelated/only-removes", Check: Unrelated, Kinds: Callables, Prior: plain,
	Doc: "The verb promises to read or work something out, and all that the function does is remove something else: `parseHeader` only calls `os.remove`.",
	Find: func(s *Subject) *Evidence {
		if len(s.Words) < 2 || !readingVerbs.Has(s.Words[0]) {
			return nil
		}
		principals := s.principals()
		if len(principals) != 1 || !principals[0].Is(syntax.CallNode) || len(s.body().Calls) > 1 {
			return nil
		}
		call, code := subtoken.Split(principals[0].Name()), slices.Concat(s.wordsOf(s.Extent), subtoken.Split(s.Container))
		if len(call) == 0 || !removalVerbs.Has(call[0]) || slices.ContainsFunc(s.Words, func(word string) bool { return says(code, word) || removalVerbs.Has(word) }) {
			return nil
		}
		return &Evidence{Claim: "has nothing to do with its code", Detail: "all that it does is " + quote(principals[0].Text())}
	},
}

var removalVerbs = meaning.Set("removal-verb")
