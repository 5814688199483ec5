package check

import (
	"fmt"

	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var siblingVerbs = meaning.Set("sibling-verbs")

var siblingVerbRule = &Rule{
	ID: "convention/sibling-word", Check: Convention, Kinds: Callables,
	Doc: "The functions beside it agree on a verb or an ending, and this one alone differs: `FetchUser` among nine `Get…`; the one `async` method without `Async`.",
	Find: func(s *Subject) *Evidence {
		const fewest = 3
		verb, isAsync := s.Words[0], s.HasModifier("async") && s.last() != "async"
		if !siblingVerbs.Has(verb) && !isAsync || len(s.Words) < 2 {
			return nil
		}
		verbs, usual, suffixed, bare := map[string]int{}, "", 0, 0
		for _, d := range s.siblings() {
			words := subtoken.Split(d.Name)
			if d.Container != s.Container || len(words) < 2 || d.Exempt != "" {
				continue
			}
			if siblingVerbs.Has(verb) && siblingVerbs.Value(words[0]) == siblingVerbs.Value(verb) {
				if verbs[words[0]]++; verbs[words[0]] > verbs[usual] {
					usual = words[0]
				}
			}
			if d.HasModifier("async") {
				suffixed, bare = suffixed+int(Yes(words[len(words)-1] == "async")), bare+int(Yes(words[len(words)-1] != "async"))
			}
		}
		e, agreeing := &Evidence{Claim: "breaks with the names beside it"}, 0
		switch {
		case verbs[verb] == 0 && verbs[usual] >= fewest-1 && s.mentionOf(verb) == "":
			agreeing = verbs[usual]
			e.Detail, e.Repair = fmt.Sprintf("%d of them start with %q, and none with %q", agreeing, usual, verb), s.replace(0, usual)
		case isAsync && bare == 0 && suffixed >= fewest:
			agreeing = suffixed
			e.Detail, e.Repair = fmt.Sprintf("the other %d asynchronous ones end in \"Async\"", agreeing), s.splice(len(s.Words), len(s.Words), "async")
		default:
			return nil
		}
		e.Features = Features{
			"habit count": logCount(agreeing), "outright": outright(agreeing != verbs[usual]), "query": Yes(queryVerbs.Has(verb)),
			"fix in code": Yes(s.mentionOf(usual) != ""),
			"word nearby": logCount(s.wordNearby(verb).count), "shortening": Yes(usual != "" && meaning.Same(verb, usual)),
		}
		return e
	},
}
