package check

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/review/check/body"
)

// rival is a word of the code that contrasts with a word of the name which the
// code lacks: width, in the body of getHeight.
type rival struct {
	position int    // in the name
	named    string // the name's word
	word     string // the code's
	mention  *body.Mention
}

func (r rival) isOpposite() bool  { return meaning.Opposite(r.named, r.word) }
func (r rival) isInverse() bool   { return meaning.Inverse(r.named, r.word) }
func (r rival) isExclusive() bool { return meaning.Exclusive(r.named, r.word) }

// repaired returns the name's words with the rival in its place.
func (r rival) repaired(words []string) []string {
	words = slices.Clone(words)
	words[r.position] = r.word
	return words
}

// rivals is computed once, for opposite and mismatch to share.
func (s *Subject) rivals() []rival {
	if s.memo.rivals != nil {
		return s.memo.rivals
	}
	s.memo.rivals = []rival{}
	code := s.body()
	for position, word := range s.Words {
		if !meaning.HasContrasts(word) || code.Touches(word) && !s.onlyQualifies(code, position) {
			continue
		}
		for m := range code.Mentions {
			for _, other := range code.Mentions[m].Words {
				if meaning.Contrast(word, other) && !body.Says(s.Words, other) {
					s.memo.rivals = append(s.memo.rivals, rival{position, word, other, &code.Mentions[m]})
				}
			}
		}
	}
	return s.memo.rivals
}

// onlyQualifies reports whether the name's verb is only in the name of the
// object that the body calls, as in encoding.decode(text).
func (s *Subject) onlyQualifies(code *body.Body, position int) bool {
	if position > 0 || len(code.Deeds()) != 1 || len(code.Writes) > 0 {
		return false
	}
	verb, deed := s.Words[0], code.Deeds()[0]
	return meaning.Inverse(verb, deed.Verb) && isPlainForm(verb) && !code.Arguments(deed.At).Says(verb)
}

func oppositeRival(s *Subject, code *body.Body) *Evidence { return s.bestRival(code, true) }

func familyRival(s *Subject, code *body.Body) *Evidence { return s.bestRival(code, false) }

func (s *Subject) bestRival(code *body.Body, opposite bool) *Evidence {
	var best *Evidence
	for _, r := range s.rivals() {
		if r.isOpposite() != opposite || s.reverses() {
			continue
		}
		if strength := s.weighRival(code, r); strength > faint && (best == nil || strength > best.Strength) {
			detail := "the body " + code.Describe(r.mention.At) + " and never " + lack(code, r.named)
			best = s.swapped(strength, r.position, meaning.InflectLike(r.word, r.named), opposite, detail)
		}
	}
	return best
}

// weighRival accepts the cases that need no model: the rival word is in the one
// thing that the body does, or the code is all about it.
func (s *Subject) weighRival(code *body.Body, r rival) float64 {
	switch gist := code.Gist(); {
	case isFiller(r.named), isAny(r.named, "get", "set", "enter", "leave", "raise", "publish"), r.mention.Variable, r.mention.Roles&syntax.Thrown != 0:
	case r.isOpposite() && slices.ContainsFunc(s.Words[:r.position], func(word string) bool { return isNegation(word) || switchesOff(word) }):
		// Two negations agree: notEq calls ne.
	case len(r.named) == 1 && len(s.Words) > 3: // a letter in a long name is seldom an axis
	case s.Declaration.Kind == syntax.Class:
		if s.isTypeAbout(code, r) {
			return likely
		}
	case gist != nil && gist.At == r.mention.At:
		return s.weighGist(code, gist, r)
	case s.isAllAbout(code, r), s.returnsNamesake(code, r):
		return decisive(code)
	}
	return faint
}

// hasOtherRival reports whether the code has a second contrasting word. Two
// members of a family may add up to the third.
func (s *Subject) hasOtherRival(r rival) bool {
	return slices.ContainsFunc(s.rivals(), func(other rival) bool { return other.position == r.position && !meaning.Same(other.word, r.word) })
}

// isAllAbout reports whether a short function works on the rival word alone.
func (s *Subject) isAllAbout(code *body.Body, r rival) bool {
	const short = 70
	m, around := r.mention, slices.Concat(s.signatureWords(), s.containerWords())
	switch {
	case code.Len() > short, !r.isExclusive() && !s.returnsInverse(code, r):
		return false
	case m.Literal && (len(m.Words) > 2 || m.Words[0] != r.word): // prose, unlike "SHA-256"
		return false
	case s.callsSibling(code, m.At), code.Has(m.At, syntax.Condition):
		return false
	case code.Contains("!", "not", "!=", "!==", "-"), code.IsDivisor(m.At): // these make one of the other
		return false
	case code.Says(r.named), s.saysSynonym(code, r.named), body.Says(around, r.named), body.Says(around, r.word):
		return false
	}
	return !s.hasOtherRival(r)
}

// returnsInverse reports whether the code returns a call of the undoing of the
// name's verb, such as b64decode.
func (s *Subject) returnsInverse(code *body.Body, r rival) bool {
	words := r.mention.Words
	switch {
	case code.Has(r.mention.At, syntax.Argument): // it only prepares the input
		return false
	case !r.isInverse(), !code.Has(r.mention.At, syntax.Called), !code.Has(r.mention.At, syntax.Returned):
		return false
	case strings.HasSuffix(r.named, "ed"), strings.HasSuffix(r.word, "ed"), isAny(words[0], "is", "has", "unwrap"):
		return false
	}
	return (r.word == words[0] || r.word == words[len(words)-1]) && (r.position == 0 || len(s.Words) == 2)
}

// returnsNamesake reports whether a short function returns something made from
// a member that has its very name, but for the rival word.
func (s *Subject) returnsNamesake(code *body.Body, r rival) bool {
	const short = 50
	m, repaired := r.mention, withoutAccess(r.repaired(s.Words))
	switch {
	case code.Len() >= short, len(repaired) < 2, !slices.Equal(repaired, withoutAccess(m.Words)), len(code.Writes) > 0:
		return false
	case m.Literal, m.Roles&(syntax.Condition|syntax.TypeName|syntax.Argument) != 0, s.callsSibling(code, m.At):
		return false
	case typeWord(r.named) != "", r.named == "post", code.Says(r.named), body.Says(code.Words(m.At-2), r.word):
		return false
	case code.Contains("!", "not", "!=", "!==", "-", "+", "/", "*", "^", "false", "False", "true", "True", "switch"):
		return false
	}
	return code.PassesInputs(code.GistAt(m.At))
}

// isTypeAbout reports whether a type's members speak of the rival word, and of
// nothing else that contrasts with the name's.
func (s *Subject) isTypeAbout(code *body.Body, r rival) bool {
	const often, tokensPerUse = 3, 25
	switch m := r.mention; {
	case m.Roles&(syntax.Declared|syntax.DeclaresField) == 0, s.hasOtherRival(r):
		return false
	case code.Says(r.named), body.Says(s.signatureWords(), r.named), s.saysSynonym(code, r.named):
		return false
	case r.isInverse(): // an Encoder whose method is decode
		isAction := m.Roles&syntax.Declared != 0 && m.Words[0] == r.word && isPlainForm(r.word)
		return isAction && strings.HasSuffix(r.named, "er") && meaning.Unnegated(r.word) == ""
	case !r.isExclusive(), len(r.named) < 3, r.position == len(s.Words)-1:
		return false
	}
	uses := 0
	for _, other := range s.rivals() {
		uses += other.mention.Count * count(other.position == r.position)
	}
	return uses >= often && uses*tokensPerUse > code.Len()
}
