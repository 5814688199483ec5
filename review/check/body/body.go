// Package body reads what a declaration's code says and does from its tokens,
// in the same way for every language.
package body

import (
	"slices"
	"strings"
	"unicode"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// Longer code does too many things for one word to be plainly false of it.
// The limits also keep the cost of nested declarations linear.
const (
	longestFunction = 600
	longestClass    = 2500
	longestString   = 200
)

// Body is the code of one declaration.
type Body struct {
	Expr     // all of it
	Mentions []Mention
	Returns  []Expr // bare, without constants and the receiver
	Calls    []int  // without housekeeping such as locks, checks and logs
	Writes   []int  // the assigned names, without local variables

	declaration *syntax.Declaration
	deeds       []Deed
	variables   []string // its parameters and locals
}

// Mention is one identifier or literal, with every part that it plays.
type Mention struct {
	Text     string
	Words    []string
	At       int // its most telling use
	Count    int
	Roles    syntax.Role
	Literal  bool // a string
	Variable bool // a parameter or local
}

// Read returns nil if the code is too long to judge.
func Read(d *syntax.Declaration) *Body {
	longest := longestFunction
	if d.Kind == syntax.Class {
		longest = longestClass
	}
	if d.Body.End-d.Body.Start > longest {
		return nil
	}
	b := &Body{Expr: newExpr(d.File, d.Body), declaration: d}
	for _, parameter := range d.Parameters {
		b.variables = append(b.variables, parameter.Name)
	}
	for i := range b.tokens {
		if b.Has(i, syntax.DeclaresLocal|syntax.DeclaresParameter) {
			b.variables = append(b.variables, b.Text(i))
		}
	}
	b.readMentions()
	b.readActions()
	for _, span := range d.Returns {
		if value := newExpr(d.File, span).Bare(); value.Len() > 0 && !b.isFallback(value) {
			b.Returns = append(b.Returns, value)
		}
	}
	return b
}

// isFallback reports whether a returned value says nothing about the function.
func (b *Body) isFallback(value Expr) bool {
	return value.Is("nil", "null", "None", "undefined", "0", `""`, "''", "this", "self", "()", "err", "nil,err", b.declaration.Receiver) ||
		value.Token(0).Class == syntax.Constant && value.Len() == 1
}

// IsVariable reports whether the token at i of e is a parameter or a local.
func (b *Body) IsVariable(e Expr, i int) bool {
	return !e.Has(i, syntax.Member|syntax.OwnMember|syntax.Key) && slices.Contains(b.variables, e.Text(i))
}

func (b *Body) readMentions() {
	seen := make(map[string]int, min(b.Len()/3, 64))
	for i, token := range b.tokens {
		text, class := b.Text(i), b.Token(i).Class
		switch {
		case class == syntax.Punctuation, class == syntax.Operator, class == syntax.Keyword && !b.At(i, "new", "delete", "del"),
			class == syntax.String && len(text) > longestString, text == b.declaration.Receiver,
			feature.RefersToItself(b.declaration, token):
			continue
		}
		variable := b.IsVariable(b.Expr, i)
		at, ok := seen[text]
		if !ok || b.Mentions[at].Variable != variable {
			if other, known := seen[text+" "]; ok && known {
				at = other
			} else {
				at = len(b.Mentions)
				seen[text+strings.Repeat(" ", btoi(ok))] = at
				b.Mentions = append(b.Mentions, b.newMention(i, variable))
			}
		}
		mention := &b.Mentions[at]
		if rank(b.Token(i).Roles) > rank(b.Token(mention.At).Roles) {
			mention.At = i
		}
		mention.Count++
		mention.Roles |= b.Token(i).Roles
	}
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (b *Body) newMention(i int, variable bool) Mention {
	text := b.Text(i)
	mention := Mention{Text: text, At: i, Variable: variable, Literal: b.Token(i).Class == syntax.String}
	if !mention.Literal {
		if end := strings.IndexFunc(text, unicode.IsLetter); end > 0 && b.Token(i).Class == syntax.Number {
			text = text[:end] // the x of 0x0F is no word
		}
		mention.Words = split(text)
		return mention
	}
	for identifier := range subtoken.Identifiers(text) {
		// A message that quotes the name is no evidence for it.
		if identifier != b.declaration.Name || len(text) <= len(identifier)+2 {
			mention.Words = append(mention.Words, subtoken.Split(identifier)...)
		}
	}
	return mention
}

// rank orders the uses of a name by how much they say about the whole body.
func rank(roles syntax.Role) int {
	switch {
	case roles&(syntax.Thrown|syntax.Annotation) != 0:
		return 0
	case roles&syntax.Returned != 0 && roles&syntax.Argument == 0:
		return 3
	case roles&(syntax.Assigned|syntax.Called|syntax.Constructed) != 0:
		return 2
	}
	return 1
}

func (b *Body) readActions() {
	for i := range b.tokens {
		switch {
		case b.Has(i, syntax.Thrown|syntax.Annotation):
		case b.Has(i, syntax.Assigned):
			if !b.IsVariable(b.Expr, i) || b.At(i+1, "[") {
				b.Writes = append(b.Writes, i)
			}
		case b.Has(i, syntax.Called), b.At(i, "delete", "del") && b.Token(i).Class != syntax.Identifier:
			if !b.isHousekeeping(i) {
				b.Calls = append(b.Calls, i)
			}
		}
	}
}

// isHousekeeping reports whether the call at i only locks, checks, logs or
// unwraps, unless that is what the function is named for.
func (b *Body) isHousekeeping(i int) bool {
	if isConversion(b.Text(i)) || b.passesOn(i) {
		return true
	}
	words := subtoken.Split(b.Text(i))
	if len(words) == 0 {
		return true
	}
	switch words[0] {
	case "lock", "unlock", "r", "check", "ensure", "assert", "require", "throw", "log", "debug", "debugf", "trace", "errorf":
		return !slices.ContainsFunc(subtoken.Split(b.declaration.Name), func(word string) bool {
			return word == words[0] || meaning.Contrast(word, words[0])
		})
	}
	return false
}

// Says reports whether the mention has some form of word.
func (m *Mention) Says(word string) bool { return Says(m.Words, word) }

// Says reports whether words has some form of word, whole or in two pieces.
func Says(words []string, word string) bool {
	for i, other := range words {
		if meaning.Same(other, word) {
			return true
		}
		if rest, ok := strings.CutPrefix(word, other); ok && i+1 < len(words) && rest == words[i+1] {
			return true
		}
	}
	return false
}

// Says reports whether the code has some form of word.
func (b *Body) Says(word string) bool {
	return slices.ContainsFunc(b.Mentions, func(m Mention) bool { return m.Says(word) })
}

// Touches is Says for the state and functions that the code reaches: it leaves
// out variables and strings, which only repeat what the author meant.
func (b *Body) Touches(word string) bool {
	return slices.ContainsFunc(b.Mentions, func(m Mention) bool { return !m.Variable && !m.Literal && m.Says(word) })
}

// Describe says what the code does with the token at i: "calls `close`".
func (b *Body) Describe(i int) string {
	quoted := b.Slice(i, i+1).Quote()
	switch {
	case b.Has(i, syntax.Declared|syntax.DeclaresField):
		return "declares " + quoted
	case b.Has(i, syntax.Constructed):
		return "builds " + quoted
	case b.Has(i, syntax.Called):
		return "calls " + b.Slice(max(b.pathStart(i), i-2*btoi(b.Token(i-2).Class == syntax.Identifier)), i+1).Quote()
	case b.Has(i, syntax.Assigned):
		return "sets " + quoted
	case len(b.Returns) == 1 && b.Returns[0].Head() >= 0 && b.Returns[0].tokens[b.Returns[0].Head()] == b.tokens[i]:
		return "returns " + quoted
	}
	return "uses " + quoted
}

// Same reports whether two functions have one body, whatever they call their
// receivers and parameters.
func Same(a, b *syntax.Declaration) bool {
	// Only comments can make the numbers of tokens differ.
	const mostComments = 4
	if spare := (a.Body.End - a.Body.Start) - (b.Body.End - b.Body.Start); max(spare, -spare) > mostComments || len(a.Parameters) != len(b.Parameters) {
		return false
	}
	x, y := newExpr(a.File, a.Body), newExpr(b.File, b.Body)
	if x.Len() != y.Len() {
		return false
	}
	for i := range x.tokens {
		if p, q := input(a, x, i), input(b, y, i); p != q || p < 0 && x.Text(i) != y.Text(i) {
			return false
		}
	}
	return true
}

// input numbers the receiver and the parameters from 0, and other tokens -1.
func input(d *syntax.Declaration, e Expr, i int) int {
	if e.Has(i, syntax.Member|syntax.OwnMember|syntax.Key) || e.Text(i) == "" {
		return -1
	}
	if e.At(i, d.Receiver, "this", "self") {
		return 0
	}
	if at := slices.IndexFunc(d.Parameters, func(p syntax.TypedName) bool { return p.Name == e.Text(i) }); at >= 0 {
		return at + 1
	}
	return -1
}

// FirstInput returns the first that e uses of the receiver, which is 0, and
// the parameters, from 1. It returns -1 if it uses none.
func (b *Body) FirstInput(e Expr) int {
	for i := range e.tokens {
		if number := input(b.declaration, e, i); number >= 0 {
			return number
		}
	}
	return -1
}
