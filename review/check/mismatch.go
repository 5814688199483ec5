package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/model/summary"
)

var standards = meaning.Set("standard")

var accessorRule = &Rule{
	ID: "mismatch/accessor", Check: Mismatch, Kinds: Callables | 1<<syntax.Field, Plain: true,
	Doc:  "A getter or setter passes over the field that it is named after, and takes that field's counterpart: `getHeight` returns `width`.",
	Find: func(s *Subject) *Evidence { return findWrongField(s, true) },
}

var otherFieldRule = &Rule{
	ID: "mismatch/other-field", Check: Mismatch, Kinds: Callables | 1<<syntax.Field, Plain: true,
	Doc:  "The same with any other field of that type: `getNickname` returns `employer`.",
	Find: func(s *Subject) *Evidence { return findWrongField(s, false) },
}

// takenField returns the field that a bare getter returns or a bare setter sets.
func (s *Subject) takenField(isSetter bool) *syntax.Declaration {
	body, taken := s.body(), s.value()
	switch {
	case body.Branches+len(body.Calls) > 0, !isSetter && len(s.Parameters)+len(body.Assignments) > 0:
		return nil
	case isSetter && (len(body.Assignments) != 1 || len(s.Parameters) != 1 || body.Assignments[0].Child(syntax.ValueSlot).Value().Text() != s.Parameters[0].Name):
		return nil
	case isSetter:
		taken = body.Assignments[0].Child(syntax.TargetSlot)
	}
	if d := taken.Declaration(); d != nil && d.Kind == syntax.Field && d.Form != syntax.ConstantForm && (taken.Is(syntax.NameNode) || taken.Object().IsInstance()) {
		return d
	}
	return nil
}

func findWrongField(s *Subject, ofCounterpart bool) *Evidence {
	const mostTokens = 30
	if s.Kind != syntax.Method && s.Form != syntax.PropertyForm || s.Body.End-s.Body.Start > mostTokens {
		return nil
	}
	isSetter := s.Words[0] == "set" || s.Form == "setter"
	other := s.takenField(isSetter)
	if other == nil || says(subtoken.Split(other.Name), s.last()) && len(subtoken.Split(other.Name)) == 1 {
		return nil
	}
	own := s.field()
	if own == nil || other == own || other.Container != own.Container || own.Form == syntax.ConstantForm || own.Name == s.Name && !s.language().MethodsApart ||
		own.Result != other.Result || own.Result == "" && !ofCounterpart && own.Form != syntax.AssignedForm || reversals.HasAny(subtoken.Split(s.Container)) {
		return nil
	}
	ownWords, words := bareWords(own.Name), bareWords(other.Name)
	at, differInOne := lexicon.Difference(ownWords, words)
	isCounterpart := differInOne && meaning.Contrast(ownWords[at], words[at])
	switch {
	case isCounterpart != ofCounterpart, len(words) == 0:
		return nil
	case isCounterpart && slices.ContainsFunc(s.siblings(), func(d *syntax.Declaration) bool { return s.isMirroredBy(d, ownWords[at], words[at]) }):
		return nil
	case !isCounterpart && slices.ContainsFunc(ownWords, func(a string) bool {
		return placeholders.Has(a) || slices.ContainsFunc(words, func(b string) bool { return meaning.Same(a, b) || meaning.Synonyms(a, b) })
	}):
		return nil
	}
	verb := "returns"
	if isSetter {
		verb = "sets"
	}
	return &Evidence{
		Claim: "takes the wrong field", Detail: fmt.Sprintf("it %s `%s` and never touches the field `%s`", verb, other.Name, own.Name),
		Repair: s.splice(max(0, len(s.Words)-len(ownWords)), len(s.Words), words...),
	}
}

// bareWords returns the words of a field's name without a prefix such as the m of mWidth.
func bareWords(name string) []string {
	words := subtoken.Split(name)
	if len(words) > 1 && (words[0] == "m" || words[0] == "s") {
		return words[1:]
	}
	return words
}

var plainFamilyRule = &Rule{
	ID: "mismatch/only-value", Check: Mismatch, Kinds: Callables, Plain: true,
	Doc:  "A short function has one of a family of words in its name, and only another in its code: `getRed` returns `color.getBlue()`.",
	Find: contrastFinder(func(a, b string) bool { return meaning.Exclusive(a, b) && areAlternatives(a, b) }, true),
}

var familyRule = &Rule{
	ID: "mismatch/family", Check: Mismatch, Kinds: Callables | Values,
	Doc:  "The same for a value, or where the rest of the code might explain it: `folderPath = getFilePath()`.",
	Find: contrastFinder(areAlternatives, false),
}

var standardRule = &Rule{
	ID: "mismatch/standard", Check: Mismatch, Kinds: Callables | Values, Plain: true,
	Doc: "The name gives one numbered standard, and the code uses only another: `file_md5` calls `hashlib.sha256`.",
	Find: func(s *Subject) *Evidence {
		at := firstStandard(s.Words, "")
		if at < 0 || firstStandard(s.Words[at+2:], "") >= 0 {
			return nil
		}
		claimed := s.Words[at] + s.Words[at+1]
		// A local's name is only another claim.
		var code []string
		for i := s.NameToken + 1; i < min(s.Extent.End, s.NameToken+500); i++ {
			if d, class := s.File.DeclarationOf(i), s.File.Tokens[i].Class; (d == nil || d.Kind != syntax.Variable) && (class == syntax.Identifier || class == syntax.String) && len(s.File.Text(i)) < 100 {
				code = append(code, subtoken.Split(s.File.Text(i))...)
			}
		}
		used := firstStandard(code, standards.Value(claimed))
		if used < 0 || slices.Contains(code, s.Words[at+1]) || standards.Value(claimed) == "text" && s.Kind.IsCallable() {
			return nil
		}
		return &Evidence{
			Claim: fmt.Sprintf("says %s, but its code uses %s", claimed, code[used]+code[used+1]), Detail: "nothing in it uses " + claimed,
			Repair: s.splice(at, at+2, code[used], code[used+1]),
		}
	},
}

// firstStandard returns where words name a standard of a family, or of any for "".
func firstStandard(words []string, family string) int {
	for i := 0; i+1 < len(words); i++ {
		if subtoken.IsNumber(words[i+1]) && standards.Has(words[i]+words[i+1]) && (family == "" || standards.Value(words[i]+words[i+1]) == family) {
			return i
		}
	}
	return -1
}

var otherTypeRule = &Rule{
	ID: "mismatch/other-type", Check: Mismatch, Kinds: Values,
	Doc: "A value is named after another type than its own, as happens when code is copied: `ABLResult zlmResult`; `groupManager` is a `GroupMapper`.",
	Find: func(s *Subject) *Evidence {
		t := s.Type()
		if t.Shape != syntax.One && t.ElementType().Shape != syntax.One || len(s.Words) == 1 && len(s.Name) < 4 {
			return nil
		}
		typeName := t.Name
		if t.Shape != syntax.One {
			typeName = t.Element.Name
		}
		typeWords := subtoken.Split(typeName)
		if len(typeWords) > 1 && typeWords[0] == "i" {
			typeWords = typeWords[1:]
		}
		definition := slices.Concat(s.wordsOf(s.Extent), s.wordsOf(s.Source.Span()), typeWords)
		var strays []int
		for at, word := range s.Words[s.verb():] {
			if !says(definition, word) && !containerWords.Has(word) && !subtoken.IsNumber(word) {
				strays = append(strays, at+s.verb())
			}
		}
		missing := slices.DeleteFunc(slices.Clone(typeWords), func(word string) bool { return says(s.Words, word) })
		if len(strays) != 1 || len(missing) == 0 {
			return nil
		}
		at, stray := strays[0], s.Words[strays[0]]
		named := s.typeNamedLike(typeName)
		if named == "" && (len(missing) > 1 || len(s.Words) < 2 || len(typeWords) != len(s.Words)-s.verb()) {
			return nil
		}
		e := &Evidence{Claim: fmt.Sprintf("says %q, which its type does not", stray), Detail: s.describeType(), Repair: s.replace(at, missing...)}
		if named != "" {
			e.Claim = "is named after " + named + ", but is not one"
		}
		if t.Shape != syntax.One && at == len(s.Words)-1 {
			e.Repair = ""
		}
		entry := s.Dictionary.Entry(stray)
		e.Features = Features{
			"names other type": Yes(named != ""), "shared words": float64(len(typeWords) - len(missing)), "other words": float64(len(missing)), "at end": Yes(at == len(s.Words)-1),
			"noun share": entry.Noun(), "adjective": entry.Adjective(), "word usage": s.usage(stray), "fix usage": s.usage(missing[0]), "word in code": Yes(s.mentionOf(stray) != ""),
			"word in file": logCount(wordIn(stray, s.own()).count), "fix in file": logCount(wordIn(missing[0], s.own()).count), "twins": logCount(s.countSameType()),
			"in container": Yes(says(subtoken.Split(s.Container+" "+s.File.Path), stray)), "contrast": s.Lexicon.Contrast(stray, missing[0]),
			"synonym": Yes(meaning.Synonyms(stray, missing[0])) + s.Lexicon.Synonymy(stray, missing[0]), "word pairing": s.pairing(at, stray), "word length": float64(len(stray)),
			"constructed": Yes(s.value().Is(syntax.NewNode)), "word nearby": logCount(wordIn(stray, s.nearby()...).count),
		}
		return e
	},
}

// typeNamedLike returns another type in the file that the name spells out, or "".
func (s *Subject) typeNamedLike(own string) string {
	title := subtoken.Join(s.Words[s.verb():], subtoken.Pascal, subtoken.Title)
	for _, name := range []string{title, "I" + title} {
		if s.own().identifiers[name]&asType != 0 && !strings.Contains(own, title) {
			return name
		}
	}
	return ""
}

// countSameType counts the values beside this one that have its type, and so need other words.
func (s *Subject) countSameType() (count int) {
	for _, d := range s.siblings() {
		count += int(Yes(d.Parent == s.Parent && d.Type().Name == s.Type().Name))
	}
	return count
}

var wrongVerbRule = &Rule{
	ID: "mismatch/verb", Check: Mismatch, Kinds: Callables, Plain: true,
	Doc: "The verb promises one effect on a store, and the only one in the code is another: `saveUser` only calls `db.delete`.",
	Find: func(s *Subject) *Evidence {
		effect := meaning.EffectOf(s.Words[0])
		if effect == nil || !storeVerbs.Has(s.Words[0]) && s.Words[0] != "add" {
			return nil
		}
		change := s.body().Furthest()
		actual := meaning.EffectOf(change.Verb)
		if change.Target != summary.Store || change.Indirect || !effect.Conflicts(actual) || (effect.Name == "remove") == (actual.Name == "remove") ||
			actual.Name == "update" || change.Verb == "save" && len(s.body().Changes)+len(s.body().Calls) > 2 || len(s.body().Calls) > 3 || s.body().Branches > 1 ||
			s.hasKinOf(s.Words[0], change.Verb) {
			return nil
		}
		return &Evidence{
			Claim: fmt.Sprintf("says %q, but its code says %q", s.Words[0], change.Verb), Detail: "it runs " + quote(change.Node.Text()), Repair: s.replace(0, change.Verb),
		}
	},
}
