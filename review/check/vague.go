package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var (
	fillers      = meaning.Set("filler")
	placeholders = meaning.Set("placeholder")
)

var fillerRule = &Rule{
	ID: "vague/filler", Check: Vague, Kinds: AnyKind,
	Doc: "Every word could name anything: `doStuff`, `MyClass`, a `flag` or `temp` that lives for forty lines.",
	Find: func(s *Subject) *Evidence {
		const briefLife = 4
		if slices.ContainsFunc(s.Words, func(word string) bool {
			return !fillers.Has(word) && !placeholders.Has(word) && !subtoken.IsNumber(word)
		}) || s.Form == syntax.EnumMemberForm {
			return nil
		}
		isPlaceholder := placeholders.HasAny(s.Words) || s.Words[0] == "my" && len(s.Words) > 1
		isFlag, isTemporary := s.last() == "flag", s.Words[0] == "tmp" || s.Words[0] == "temp"
		isTypeWord := containerWords.Has(s.Words[0]) || s.Words[0] == "obj"
		if s.Kind.IsValue() && !isPlaceholder && !isFlag && (!isTemporary && !isTypeWord || s.Kind != syntax.Field && s.lifetime() < briefLife) || len(s.Words) == 1 && s.Kind == syntax.Method && !isPlaceholder && !isTemporary {
			return nil
		}
		detail := "it would fit almost any " + s.Kind.String()
		if lines := s.lifetime(); s.Kind.IsValue() && lines >= 10 {
			detail += fmt.Sprintf(", and it is used over %d lines", lines+1)
		}
		return &Evidence{
			Claim: "says nothing of what it is for", Detail: detail,
			Features: Features{
				"placeholder": Yes(isPlaceholder), "flag": Yes(isFlag), "temporary": Yes(isTemporary), "container": Yes(isTypeWord), "word in code": Yes(s.mentionOf(s.last()) != ""),
				"word in path": Yes(strings.Contains(strings.ToLower(s.File.Path), s.last())), "with number": Yes(subtoken.IsNumber(s.last())), "word pairing": s.pairing(0, s.Words[0]),
				"nested": Yes(s.Parent != nil && s.Parent.Kind.IsCallable()), "word nearby": logCount(wordIn(s.last(), s.nearby()...).count),
				"example": Yes(slices.ContainsFunc(subtoken.Split(s.File.Path), exampleFolders.Has)),
			},
		}
	},
}

var exampleFolders = meaning.Set("example-folder")
