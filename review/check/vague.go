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
	scratchWords = meaning.Set("scratch")
	placeholders = meaning.Set("placeholder")
)

var placeholderRule = &Rule{
	ID: "vague/placeholder", Check: Vague, Kinds: Callables | Classes, Prior: plain,
	Doc: "A function or type that does real work has a name that was never meant to stay: `doStuff`, `foo`, `helper2`, `MyClass`. Examples are left alone.",
	Find: func(s *Subject) *Evidence {
		if !s.isPlaceholder() || s.Stub || s.isExample() || s.Parent != nil && s.Parent.Kind.IsCallable() || s.own().strings[s.Name] {
			return nil
		}
		// Where one name is a placeholder among others, the file is a demonstration.
		if slices.ContainsFunc(s.File.Declarations[:min(len(s.File.Declarations), 200)], func(d *syntax.Declaration) bool { return d.Name != s.Name && placeholders.Has(strings.ToLower(d.Name)) }) ||
			len(s.Words) == 1 && (s.wordNearby(s.Words[0]).count > 2 || s.own().strings[strings.ToUpper(s.Name)] || s.explainsItself()) ||
			s.own().prose[s.last()] > 0 && placeholders.Has(s.last()) && s.Doc.Empty() {
			return nil
		}
		return &Evidence{Claim: "is a placeholder", Detail: "it would fit almost any " + s.Kind.String()}
	},
}

// explainsItself reports whether the doc comment uses another form of the name's one word, which is then a term: byte stuffing.
func (s *Subject) explainsItself() bool {
	return slices.ContainsFunc(s.wordsOf(s.Doc), func(word string) bool { return word != s.Words[0] && meaning.Same(word, s.Words[0]) })
}

func (s *Subject) isAllFiller() bool {
	return !slices.ContainsFunc(s.Words, func(word string) bool {
		return !fillers.Has(word) && !placeholders.Has(word) && !subtoken.IsNumber(word)
	})
}

func (s *Subject) isPlaceholder() bool {
	first, last := s.Words[0], s.last()
	isOwn := s.Kind.IsCallable() && len(s.Supertypes) == 0 // no base type asks for it
	switch {
	case !s.isAllFiller():
		return false
	case placeholders.HasAny(s.Words):
		return !slices.Contains(s.Words, "bar") || first == "foo" // a bar is also a thing
	case len(s.Words) == 1:
		return isOwn && (first == "util" || first == "misc" || first == "helper") || !s.Kind.IsValue() && (first == "tmp" || first == "temp")
	case first == "my", first == "some", last == "it" && (first == "do" || first == "handle"):
		return true
	case len(s.Words) > 2 || s.Kind.IsValue():
		return false
	case subtoken.IsNumber(last):
		return scratchWords.Has(first) && (len(last) == 1 || last == "123") && (first != "func" || s.Kind != syntax.Class)
	}
	return first == "tmp" || s.Kind == syntax.Function && last == "data" && (first == "process" || first == "handle")
}

// isExample reports whether the name is in a folder of examples, or in the part of a script that shows it off.
func (s *Subject) isExample() bool {
	for n := s.Node.Enclosing(syntax.BranchNode); n.Exists(); n = n.Enclosing(syntax.BranchNode) {
		if strings.HasPrefix(n.Child(syntax.ConditionSlot).Text(), "__name__") {
			return true
		}
	}
	return exampleFolders.HasAny(subtoken.Split(s.File.Path))
}

var fillerRule = &Rule{
	ID: "vague/filler", Check: Vague, Kinds: AnyKind,
	Doc: "Every word could name anything: `processData`, a `flag` or `temp` that lives for forty lines.",
	Find: func(s *Subject) *Evidence {
		const briefLife = 4
		if !s.isAllFiller() || s.Form == syntax.EnumMemberForm || s.isExample() {
			return nil
		}
		isPlaceholder := s.isPlaceholder()
		isFlag, isTemporary := slices.Contains(s.Words, "flag"), s.Words[0] == "tmp" || s.Words[0] == "temp"
		isTypeWord := containerWords.Has(s.Words[0]) || s.Words[0] == "obj"
		if s.Kind.IsValue() && !isPlaceholder && !isFlag && (!isTemporary && !isTypeWord || s.Kind != syntax.Field && s.lifetime() < briefLife && len(s.Words) == 1) || len(s.Words) == 1 && s.Kind == syntax.Method && !isPlaceholder && !isTemporary {
			return nil
		}
		detail := "it would fit almost any " + s.Kind.String()
		if lines := s.lifetime(); s.Kind.IsValue() && lines >= 10 {
			detail += fmt.Sprintf(", and it is used over %d lines", lines+1)
		}
		return &Evidence{
			Claim: "says nothing of what it is for", Detail: detail,
			Features: Features{
				"outright":    outright(s.Kind == syntax.Variable && (subtoken.IsNumber(s.last()) && !isTemporary || isFlag && s.Type().Shape == syntax.Boolean)),
				"placeholder": Yes(isPlaceholder), "flag": Yes(isFlag), "temporary": Yes(isTemporary), "container": Yes(isTypeWord),
				"word in code": Yes(s.mentionOf(s.last()) != ""),
				"word in path": Yes(strings.Contains(strings.ToLower(s.File.Path), s.last())), "with number": Yes(subtoken.IsNumber(s.last())),
				"word pairing": s.pairing(0, s.Words[0]),
				"nested":       Yes(s.Parent != nil && s.Parent.Kind.IsCallable()), "word nearby": logCount(s.wordNearby(s.last()).count),
			},
		}
	},
}

var exampleFolders = meaning.Set("example-folder")
