package stale

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// sectionSize is how many bytes before a name may say whose it is.
const sectionSize = 4000

// isNamedAsCode recognizes "the flush method" and "call `flush`".
func (o *occurrence) isNamedAsCode(before, after []string) bool {
	nouns := functionNouns
	if o.Before.Kind == syntax.Class {
		nouns = typeNouns
	}
	previous := ""
	if len(before) > 0 {
		previous = before[len(before)-1]
	}
	quoted := o.isCode() || strings.HasSuffix(o.before(), "'") || strings.HasSuffix(o.before(), `"`)
	if len(after) > 0 && nouns.Has(after[0]) {
		// "A flush method" is any such method, and "the User interface" may be a screen.
		return quoted || o.compound || definiteWords.Has(previous) && !isOneOf(after[0], "interface type")
	}
	if o.Before.Kind == syntax.Class && o.isQualifying() || o.isEntryHeading() || o.Before.Kind != syntax.Class && isSaidToBeCalled(before, after) {
		return true
	}
	calls := o.Before.Kind != syntax.Class && callingVerbs.Has(previous)
	return calls && (quoted || o.compound || isCapitalized(o.word) || len(after) == 0 || wordsAfterCalls.Has(after[0])) ||
		nouns.Has(previous) && (quoted || o.compound)
}

// isSaidToBeCalled recognizes "until flush is called", but not "such a flush is called eager".
func isSaidToBeCalled(before, after []string) bool {
	return hasPhrase(last(before, 1), conditions) &&
		hasPhrase(after[:min(len(after), 3)], beingCalled)
}

// isEntryHeading recognizes the heading of an entry in a reference to the declaration's type.
func (o *occurrence) isEntryHeading() bool {
	title, isHeading := strings.CutPrefix(o.line.text, "##")
	couldBeEnglish := !o.compound && isCapitalized(o.word) && o.isDeleted()
	return isHeading && o.document.kind == proseFile && strings.Trim(title, "# ") == o.word && !couldBeEnglish &&
		o.Before.Container != "" && strings.Contains(o.document.text[max(0, o.start-sectionSize):o.start], o.Before.Container)
}

// isTagged recognizes "@see Name" and "@param {Name}".
func (o *occurrence) isTagged() bool {
	at := strings.LastIndexByte(o.before(), '@')
	tag := leadingWord(o.before()[at+1:])
	rest := strings.TrimSpace(o.before()[at+1+len(tag):])
	return at >= 0 && (rest == "" && namingTags.Has(tag) || strings.HasPrefix(rest, "{") && !strings.Contains(rest, "}"))
}

// belongsToOther recognizes "the stream's `flush` method".
func (o *occurrence) belongsToOther() bool {
	head := strings.TrimRight(o.before(), " `*")
	owner, possessive := strings.CutSuffix(strings.ReplaceAll(head, "’", "'"), "'s")
	owner = trailingWord(strings.TrimRight(owner, "`"))
	return possessive && !o.isOwner(owner) && !o.isOwner(strings.ToLower(owner)) && !o.isAtHome() && (!o.compound || o.isDeleted())
}

// isOnInstance reports whether the method is called on something that the text
// shows to be of its type: c after c = Cache(), or Cache() itself.
func (o *occurrence) isOnInstance(qualifier string) bool {
	hasOwner := func(code string) bool {
		made, _, called := strings.Cut(code, "(")
		for _, word := range words(made) {
			if called && slices.Contains(o.owners, strings.TrimPrefix(word, "New")) {
				return true
			}
		}
		return false
	}
	if qualifier == ")" {
		return strings.Count(o.before(), "(") == 1 && hasOwner(o.before())
	}
	for _, line := range slices.Backward(strings.Split(o.document.text[max(o.origin, o.start-sectionSize):o.start], "\n")) {
		if target, value, assigns := strings.Cut(line, "="); assigns && slices.Contains(strings.FieldsFunc(target, isBoundary), qualifier) {
			return hasOwner(value)
		}
	}
	return false
}

// isNamedAsOther recognizes "the `build` folder".
func isNamedAsOther(after []string) bool {
	return len(after) > 0 && otherNouns.Has(after[0])
}
