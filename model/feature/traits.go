package feature

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// trait opens the text of a fact that is not a word to copy. A space follows,
// which no word has, so traits can share a vocabulary with the words.
type trait = string

const (
	parametersTrait trait = "parameters"
	lengthTrait     trait = "length"
	complexityTrait trait = "complexity"
	returnsTrait    trait = "returns"
	fieldsTrait     trait = "fields"
	methodsTrait    trait = "methods"
	isTrait         trait = "is"
	resultTrait     trait = "result"
	signatureTrait  trait = "signature"
	opensTrait      trait = "opens"
	bodyTrait       trait = "body"
	givesTrait      trait = "gives"
	usesTrait       trait = "uses"
	usedTrait       trait = "used"
	similarityTrait trait = "similarity"
	changesTrait    trait = "changes"
	callsTrait      trait = "calls"
	styleTrait      trait = "style"
	likenessTrait   trait = "likeness"
)

// Two more traits open with the language's name.
var declarationTraits = []trait{
	parametersTrait, lengthTrait, complexityTrait, returnsTrait, fieldsTrait, methodsTrait, isTrait, resultTrait,
	signatureTrait, opensTrait, bodyTrait, givesTrait, usesTrait, usedTrait, similarityTrait, changesTrait, callsTrait,
}

func (b *builder) addTrait(name trait, detail string) {
	if text := name + " " + detail; !slices.Contains(b.Traits, text) {
		b.Traits = append(b.Traits, text)
	}
}

func (b *builder) addCount(name trait, count, limit int) {
	b.addTrait(name, strconv.Itoa(min(count, limit)))
}

func (b *builder) addTraits() {
	d := b.self
	language := d.File.Language.String()
	b.addTrait(language, d.Kind.String()+" "+d.Form)
	b.addTrait(language, "public "+strconv.FormatBool(d.Public))
	b.addCount(parametersTrait, len(d.Parameters), 6)
	b.addCount(lengthTrait, bits.Len(uint(d.Body.End-d.Body.Start)), 11)
	b.addCount(complexityTrait, d.Complexity, 10)
	b.addCount(returnsTrait, len(d.Returns), 4)
	if d.Kind == syntax.Class {
		b.addCount(fieldsTrait, bits.Len(uint(len(d.Fields))), 6)
		b.addCount(methodsTrait, bits.Len(uint(len(d.file.members[d.Name]))), 6)
	} else {
		b.addSignatureTraits()
	}
	for _, modifier := range d.Modifiers {
		b.addTrait(isTrait, modifier)
	}
	if d.recursive {
		b.addTrait(isTrait, "recursive")
	}
	if d.Parent != nil && d.Parent.Kind != syntax.Class {
		b.addTrait(isTrait, "nested")
	}
	b.addSymbolTraits()
}

func (b *builder) addSignatureTraits() {
	d := b.self
	b.addTrait(resultTrait, d.Result)
	b.addTrait(signatureTrait, b.texts[d.signature])
	b.addTrait(opensTrait, outline(d.File, d.Body, 6))
	if d.Body.End-d.Body.Start <= 16 {
		b.addTrait(bodyTrait, outline(d.File, d.Body, 16))
	}
	if len(d.Returns) > 0 {
		b.addTrait(givesTrait, outline(d.File, d.Returns[len(d.Returns)-1], 4))
	}
	if d.Container != "" && d.Type().Name == d.Container {
		b.addTrait(givesTrait, "its own type")
	}
	// A suggestion keeps the sign that ends a name, as it keeps the visibility.
	if ending := d.Ending(); ending == "?" || ending == "!" {
		b.addTrait(isTrait, "marked "+ending)
	}
	// Only a capital's meaning is shown; it is not one of the name's words.
	if d.Kind == syntax.Function && len(d.File.Language.Description().Styles(d.Declaration)) > 1 && subtoken.IsCapitalized(d.Name) {
		b.addTrait(isTrait, "a component")
	}
}

func (b *builder) addSymbolTraits() {
	left := 24
	for _, u := range b.self.uses {
		if u.sense != fragment || !u.has(isLiteral) {
			continue
		}
		if u.roles&uint32(syntax.Returned) != 0 {
			b.addTrait(returnsTrait, "with "+b.texts[u.term])
		} else {
			b.addTrait(usesTrait, b.texts[u.term])
		}
		if left--; left == 0 {
			return
		}
	}
}

// outline spells the first tokens of a span with identifiers and literals blanked.
func outline(file *syntax.File, span syntax.Span, length int) string {
	var outline strings.Builder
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
