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

// AccessorRule finds the plainest contradiction of all.
var AccessorRule = &Rule{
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
	contrasts := differInOne && meaning.Contrast(ownWords[at], words[at])
	// Opposites, such as next and previous, are swapped on purpose now and then.
	isCounterpart := contrasts && !meaning.Opposite(ownWords[at], words[at])
	switch {
	case isCounterpart != ofCounterpart, len(words) == 0:
		return nil
	case contrasts && slices.ContainsFunc(s.siblings(), func(d *syntax.Declaration) bool { return s.isMirroredBy(d, ownWords[at], words[at]) }):
		return nil
	case !contrasts && slices.ContainsFunc(ownWords, func(a string) bool {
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
	Find: contrastFinder(func(a, b string) bool { return meaning.Exclusive(a, b) && !meaning.Opposite(a, b) }),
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
	Doc: "A value's name is its type's but for one word, which belongs to another type, as happens when code is copied: `ABLResult zlmResult`; `groupManager` is a `GroupMapper`.",
	Find: func(s *Subject) *Evidence {
		t := s.Type()
		if t.Shape != syntax.One || len(s.Words) < 2 {
			return nil
		}
		words, typeWords := s.Words[s.verb():], subtoken.Split(t.Name)
		if len(typeWords) > 1 && typeWords[0] == "i" {
			typeWords = typeWords[1:]
		}
		at, differInOne := lexicon.Difference(words, typeWords)
		if !differInOne || len(words) < 2 || says(s.wordsOf(s.Extent), words[at]) || says(s.wordsOf(s.Source.Span()), words[at]) || says(typeWords, words[at]) || lightWords.Has(words[at]) {
			return nil
		}
		stray, other := words[at], typeWords[at]
		named := subtoken.Join(words, subtoken.Pascal, subtoken.Title)
		isType := slices.ContainsFunc(s.nearby(named), func(v *vocabulary) bool { return v.identifiers[named]|v.identifiers["I"+named] != 0 })
		entry, isLast := s.Dictionary.Entry(stray), at == len(words)-1
		if !isType && (entry.Adjective() > 0.2 || s.countSameType() > 0 || entry.Commonness() > 0 && (!isLast || !strings.HasSuffix(stray, "er"))) {
			return nil
		}
		return &Evidence{
			Claim: fmt.Sprintf("says %q, but its type says %q", stray, other), Detail: s.describeType(), Repair: s.replace(at+s.verb(), other),
			Features: Features{
				"outright": Yes(isType), "at end": Yes(isLast), "noun share": entry.Noun(), "word usage": s.usage(stray), "fix usage": s.usage(other),
				"word in code": Yes(s.mentionOf(stray) != ""), "twins": logCount(s.countSameType()), "contrast": s.Lexicon.Contrast(stray, other),
				"in container": Yes(says(subtoken.Split(s.Container+" "+s.File.Path), stray)), "fix in container": Yes(says(subtoken.Split(s.Container+" "+s.File.Path), other)),
				"synonym": Yes(meaning.Synonyms(stray, other)) + s.Lexicon.Synonymy(stray, other), "word length": float64(len(stray)), "shortening": Yes(isSubsequence(stray, other)),
			},
		}
	},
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
