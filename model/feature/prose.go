package feature

import (
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/english"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// addDoc adds the opening words of the doc comment, without the name.
func (b *builder) addDoc(text string, isName func(string) bool) {
	const maxWords = 24
	text = text[:min(len(text), 600)]
	first, rest := text, ""
	if end := endOfSentence(text); end >= 0 {
		first, rest = text[:end], text[end:]
	}
	words := b.proseWords(first, isName)
	inSentence := len(words)
	words = append(words, b.proseWords(rest, isName)...)
	if len(words) == 0 {
		return
	}
	// "Returns the width" opens with the verb that a name would use.
	words[0] = b.intern(singular(b.texts[words[0]]))
	for i, word := range words[:min(len(words), maxWords)] {
		if item := b.item(word); b.Roles[item].has(inDoc) {
			b.mark(word, twiceInDoc)
		}
		b.mark(word, inDoc)
		if i < inSentence {
			b.mark(word, inFirstSentence)
		}
		if i < 4 {
			b.mark(word, earlyInDoc)
		}
	}
	b.mark(words[0], opensDoc)
	b.addPhrase(words[:min(inSentence, MaxPhrase)], FromDoc, 1)
	// The rest is cut into runs that overlap, so that each word follows the one before it.
	for at := max(min(inSentence, MaxPhrase)-1, 0); at+1 < min(len(words), maxWords); at += MaxPhrase - 1 {
		b.addPhrase(words[at:min(at+MaxPhrase, len(words), maxWords)], FromDoc, 0.15)
	}
}

func endOfSentence(text string) int {
	for i := 1; i < len(text); i++ {
		if text[i-1] == '.' && (text[i] == ' ' || text[i] == '\n') || text[i] == '@' && text[i-1] != '{' {
			return i
		}
	}
	return -1
}

func (b *builder) proseWords(text string, isName func(string) bool) []term {
	var words []term
	for identifier := range subtoken.Identifiers(text) {
		if isName(identifier) {
			continue
		}
		for _, word := range b.split(identifier) {
			if !fillers.Has(b.texts[word]) {
				words = append(words, word)
			}
		}
	}
	return words
}

var fillers = meaning.Set("doc-filler") // articles and the markup of doc comments

// addInflections offers users beside []User and entry beside entries.
func (b *builder) addInflections() {
	telling := uint64(inResult.bit()|inSignature.bit()|uint32(syntax.Returned|syntax.Assigned)) | 1<<earlyInDoc
	b.allow(4)
	for item, word := range b.items {
		roles := b.Roles[item]
		if item == 0 || roles[0]&telling == 0 || !roles.has(closesIdentifier) && !roles.has(inDoc) {
			continue
		}
		text := b.texts[word]
		other := singular(text)
		if other == text && len(text) > 1 && roles.has(inResult) && b.self.Type().Element != nil {
			other = english.Plural(text)
		}
		if inflected := b.intern(other); b.itemOf[inflected] == 0 && b.item(inflected) != 0 {
			roles.add(isInflected)
			b.Roles[b.itemOf[inflected]] = roles
		}
	}
}

// singular also turns a verb's third person into its stem.
func singular(word string) string {
	hasSuffix := func(suffix string) bool { return strings.HasSuffix(word, suffix) }
	switch {
	case len(word) < 4, !hasSuffix("s"), hasSuffix("ss"), hasSuffix("us"), hasSuffix("is"):
		return word
	case hasSuffix("ies"):
		return word[:len(word)-3] + "y"
	case hasSuffix("sses"), hasSuffix("xes"), hasSuffix("shes"), hasSuffix("tches"), hasSuffix("rches"):
		return word[:len(word)-2]
	}
	return word[:len(word)-1]
}
