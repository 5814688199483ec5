package feature

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// addTraits adds the facts that are not words to copy. Each has a space in
// it, which no word has, so they can share a vocabulary with the words.
func (b *builder) addTraits() {
	d := b.self
	language := d.File.Language.String()
	b.Traits = append(b.Traits,
		language+" "+d.Kind.String()+" "+d.Form,
		language+" public "+strconv.FormatBool(d.Public),
		bucket("parameters", len(d.Parameters), 6),
		bucket("length", bits.Len(uint(d.Body.End-d.Body.Start)), 11),
		bucket("complexity", d.Complexity, 10),
		bucket("returns", len(d.Returns), 4),
	)
	if d.Kind == syntax.Class {
		b.Traits = append(b.Traits, bucket("fields", bits.Len(uint(len(d.Fields))), 6),
			bucket("methods", bits.Len(uint(len(d.file.members[d.Name]))), 6))
	} else {
		b.addSignatureTraits()
	}
	for _, modifier := range d.Modifiers {
		b.Traits = appendNew(b.Traits, "is "+modifier)
	}
	if d.recursive {
		b.Traits = append(b.Traits, "is recursive")
	}
	if d.Parent != nil && d.Parent.Kind != syntax.Class {
		b.Traits = append(b.Traits, "is nested")
	}
	b.addSymbolTraits()
}

func (b *builder) addSignatureTraits() {
	d := b.self
	b.Traits = append(b.Traits, "result "+d.Result, "signature "+b.texts[d.signature], "opens "+b.outline(d.Body, 6))
	if d.Body.End-d.Body.Start <= 16 {
		b.Traits = append(b.Traits, "body "+b.outline(d.Body, 16))
	}
	if len(d.Returns) > 0 {
		b.Traits = append(b.Traits, "gives "+b.outline(d.Returns[len(d.Returns)-1], 4))
	}
	if d.Container != "" && lastIdentifier(d.Result) == d.Container {
		b.Traits = append(b.Traits, "gives its own type")
	}
	if isCollection(d.Result) {
		b.Traits = append(b.Traits, "result shape "+strings.Map(dropLetters, d.Result))
	}
	// Only a capital's meaning is shown; it is not one of the name's words.
	if d.Kind == syntax.Function && len(d.File.Language.Description().Styles(d.Declaration)) > 1 && subtoken.IsCapitalized(d.Name) {
		b.Traits = append(b.Traits, "is a component")
	}
}

func dropLetters(r rune) rune {
	if strings.ContainsRune("[]<>(),*&", r) {
		return r
	}
	return -1
}

func (b *builder) addSymbolTraits() {
	left := 24
	for _, u := range b.self.uses {
		if u.sense != fragment || !u.has(isLiteral) {
			continue
		}
		if u.roles&uint32(syntax.Returned) != 0 {
			b.Traits = append(b.Traits, "returns with "+b.texts[u.term])
		} else {
			b.Traits = append(b.Traits, "uses "+b.texts[u.term])
		}
		if left--; left == 0 {
			return
		}
	}
}

// outline spells the first tokens of a span with identifiers and literals blanked.
func (b *builder) outline(span syntax.Span, length int) string {
	var outline strings.Builder
	file := b.self.File
	for i := span.Start; i < min(span.End, span.Start+maxTokens) && length > 0; i++ {
		switch file.Tokens[i].Class {
		case syntax.Comment:
			continue
		case syntax.Identifier:
			outline.WriteByte('x')
		case syntax.String:
			outline.WriteByte('"')
		case syntax.Number:
			outline.WriteByte('0')
		case syntax.Punctuation, syntax.Keyword, syntax.Operator, syntax.Constant:
			outline.WriteString(file.Text(i))
		}
		length--
	}
	return outline.String()
}

func bucket(name string, value, limit int) string {
	return name + " " + strconv.Itoa(min(value, limit))
}

func appendNew(list []string, text string) []string {
	if slices.Contains(list, text) {
		return list
	}
	return append(list, text)
}
