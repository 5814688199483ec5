package check

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var standards = meaning.Set("standard")

var accessorRule = &Rule{
	ID: "mismatch/accessor", Check: Mismatch, Kinds: Callables | 1<<syntax.Field, Prior: plainest,
	Doc:  "A getter or setter passes over the field that it is named after, and takes that field's counterpart: `getHeight` returns `width`.",
	Find: func(s *Subject) *Evidence { return findWrongField(s, true) },
}

var otherFieldRule = &Rule{
	ID: "mismatch/other-field", Check: Mismatch, Kinds: Callables | 1<<syntax.Field, Prior: plain,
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
	at, differInOne := difference(ownWords, words)
	contrasts := differInOne && meaning.Contrast(ownWords[at], words[at])
	// Opposites such as next and previous, and both of a pair, are swapped on purpose now and then.
	isMirrored := contrasts && slices.ContainsFunc(s.siblings(), func(d *syntax.Declaration) bool { return s.isMirroredBy(d, ownWords[at], words[at]) })
	switch isOpposite := contrasts && meaning.Opposite(ownWords[at], words[at]); {
	case ofCounterpart != (contrasts && !isOpposite && !isMirrored), len(words) == 0, isOpposite && (isMirrored || !s.Doc.Empty()):
		return nil
	case !contrasts && slices.ContainsFunc(ownWords, func(a string) bool {
		return placeholders.Has(a) || a == "value" || slices.ContainsFunc(words, func(b string) bool { return meaning.Same(a, b) || meaning.Synonyms(a, b) })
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

// difference returns the place of the only word in which two names differ.
func difference(a, b []string) (at int, ok bool) {
	for i := 0; i < len(a) && len(a) == len(b); i++ {
		if a[i] != b[i] {
			return i, slices.Equal(a[i+1:], b[i+1:])
		}
	}
	return 0, false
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
	ID: "mismatch/only-value", Check: Mismatch, Kinds: Callables, Prior: plain,
	Doc:  "A short function has one of a family of words in its name, and only another in its code: `getRed` returns `color.getBlue()`; `getYear` returns `date.month`.",
	Find: contrastFinder(func(a, b string) bool { return meaning.Family(a, b) && !meaning.Opposite(a, b) }),
}

var standardRule = &Rule{
	ID: "mismatch/standard", Check: Mismatch, Kinds: Callables | Values, Prior: plain,
	Doc: "The name gives one numbered standard, and the code uses only another: `file_md5` calls `hashlib.sha256`.",
	Find: func(s *Subject) *Evidence {
		at := firstStandard(s.Words, "")
		if at < 0 || firstStandard(s.Words[at+2:], "") >= 0 || sizes.Has(s.last()) {
			return nil
		}
		claimed := s.Words[at] + s.Words[at+1]
		// A local's name is only another claim.
		var code []string
		for i := s.NameToken + 1; i < min(s.Extent.End, s.NameToken+500); i++ {
			if d, class := s.File.DeclarationOf(i), s.File.Tokens[i].Class; (d == nil || d.Kind != syntax.Variable) &&
				(class == syntax.Identifier || class == syntax.String) && len(s.File.Text(i)) < 100 {
				code = append(code, subtoken.Split(s.File.Text(i))...)
			}
		}
		used := firstStandard(code, standards.Value(claimed))
		converts := standards.Value(claimed) == "text" && (s.Kind.IsCallable() || slices.Contains(code, "decode"))
		if used < 0 || slices.Contains(code, s.Words[at+1]) || converts {
			return nil
		}
		return &Evidence{
			Claim: fmt.Sprintf("says %s, but its code uses %s", claimed, code[used]+code[used+1]), Detail: "nothing in it uses " + claimed,
			Repair: s.splice(at, at+2, code[used], code[used+1]),
		}
	},
}

var (
	hashes  = meaning.Set("hash")
	ciphers = meaning.Set("cipher")
)

var hashRule = &Rule{
	ID: "mismatch/hash", Check: Mismatch, Kinds: Callables, Prior: plain,
	Doc: "The name says that it encrypts, and the code only hashes, which cannot be undone: `encryptPassword` calls bcrypt.",
	Find: func(s *Subject) *Evidence {
		const mostTokens = 100
		if s.Words[0] != "encrypt" || s.Body.End-s.Body.Start > mostTokens {
			return nil
		}
		code := s.wordsOf(s.Body)
		at := slices.IndexFunc(code, hashes.Has)
		if at < 0 || ciphers.HasAny(code) || ciphers.HasAny(subtoken.Split(s.Container)) ||
			slices.ContainsFunc(s.body().Calls, func(call syntax.Node) bool { return call.Declaration() != nil }) {
			return nil
		}
		return &Evidence{Claim: "says that it encrypts, but it hashes", Detail: "it uses " + quote(cmp.Or(s.mentionOf(code[at]), code[at])) + " and no cipher", Repair: s.replace(0, "hash")}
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
