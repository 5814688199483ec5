package feature

import (
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// entry is a declaration with what it uses.
type entry struct {
	*syntax.Declaration
	file        *fileDigest
	name, owner term
	position    int // in file.entries

	// Set by Index.read.
	uses      []use
	signature term
	recursive bool
}

// fieldsAreApart reports whether e is a method whose name a field may share.
func (e *entry) fieldsAreApart() bool {
	return e.Kind == syntax.Method && e.File.Language.Description().MethodsApart
}

// sense separates the ways in which the same text is used, so that a call of
// the name under review never counts as a use of a field spelled like it.
type sense uint8

const (
	plain sense = iota
	called
	fragment // a word of an identifier, or a symbol; only serves to compare declarations
	senseCount
)

// use is all the occurrences of one term in one declaration.
type use struct {
	term  term
	roles uint32 // the low bits of Roles
	count uint16
	sense sense
}

func (u use) key() int { return int(u.term)*int(senseCount) + int(u.sense) }

func (u use) has(roles ...role) bool {
	for _, r := range roles {
		if u.roles&r.bit() != 0 {
			return true
		}
	}
	return false
}

// reader gathers the uses of one declaration.
type reader struct {
	*Index
	*entry
}

// read fills in what e uses, without its own name.
func (x *Index) read(e *entry) {
	if e.uses != nil {
		return
	}
	e.uses = make([]use, 0, min(16+(e.Body.End-e.Body.Start)/2, 128))
	r := reader{x, e}
	r.readSignature()
	r.readBody()
	r.splitVariables()
	for _, u := range e.uses {
		x.seen[u.key()] = 0
	}
}

func (r reader) add(t term, s sense, roles uint32) {
	u := use{term: t, sense: s}
	if r.seen[u.key()] == 0 {
		r.uses = append(r.uses, u)
		r.seen[u.key()] = int32(len(r.uses))
	}
	known := &r.uses[r.seen[u.key()]-1]
	known.roles |= roles
	known.count++
}

// addText adds the first identifiers of a type, string or comment.
func (r reader) addText(text string, roles uint32) {
	left := 10
	for identifier := range subtoken.Identifiers(text[:min(len(text), 400)]) {
		isType := roles&(inString.bit()|inComment.bit()) == 0
		if identifier != r.Name || isType && r.Kind != syntax.Class {
			r.add(r.intern(identifier), plain, roles)
		}
		if left--; left == 0 {
			return
		}
	}
}

func (r reader) readSignature() {
	const maxListed = 24
	var signature strings.Builder
	r.addText(r.Result, inResult.bit())
	for _, parameter := range r.Parameters[:min(len(r.Parameters), maxListed)] {
		r.add(r.intern(parameter.Name), plain, uint32(syntax.DeclaresParameter)|inSignature.bit())
		r.addText(parameter.Type, inSignature.bit()|uint32(syntax.TypeName))
		signature.WriteString(parameter.Type)
		if parameter.Type == "" {
			signature.WriteString(parameter.Name)
		}
		signature.WriteByte(',')
	}
	r.signature = r.intern(signature.String() + ")" + r.Result)
	r.add(r.signature, fragment, 0)
	for _, annotation := range r.Annotations[:min(len(r.Annotations), maxListed)] {
		if !strings.HasPrefix(annotation, r.Name+".") { // Python's @name.setter
			r.addText(annotation, uint32(syntax.Annotation))
		}
	}
	if r.Kind != syntax.Class {
		return
	}
	for _, supertype := range r.Supertypes[:min(len(r.Supertypes), maxListed)] {
		r.addText(supertype, inResult.bit())
	}
	for _, field := range r.Fields[:min(len(r.Fields), maxListed)] {
		r.addText(field.Name, inSignature.bit()|uint32(syntax.DeclaresField))
		r.addText(field.Type, inSignature.bit()|uint32(syntax.TypeName))
	}
	members := r.file.members[r.Name]
	for _, member := range members[:min(len(members), maxListed)] {
		if member.Exempt != syntax.Constructor {
			r.addText(member.Name, inSignature.bit()|uint32(syntax.Declared))
		}
	}
}

// readBody reads the start and the end of a long body, which say the most.
func (r reader) readBody() {
	body := r.Body
	if r.Kind == syntax.Class && body.Empty() {
		body = syntax.Span{Start: r.NameToken + 1, End: r.Extent.End}
	}
	if body.Empty() {
		return
	}
	tokens := r.File.Tokens
	var shape uint64
	firstCall, lastCall := -1, -1
	for i := body.Start; i < body.End; i++ {
		if i == body.Start+maxTokens*3/4 {
			i = max(i, body.End-maxTokens/4)
		}
		if r.Doc.Contains(i) {
			continue
		}
		token := tokens[i]
		roles := uint32(token.Roles) | inBody.bit()
		if token.Line == tokens[body.Start].Line {
			roles |= onFirstLine.bit()
		}
		if token.Line+1 >= tokens[body.End-1].Line {
			roles |= nearLastLine.bit()
		}
		if r.readToken(i, roles) && token.Roles&syntax.Called != 0 {
			if lastCall = i; firstCall < 0 {
				firstCall = i
			}
		}
		if token.Class <= syntax.Operator && token.Class != syntax.Identifier {
			shape = mix(shape, r.File.Source[token.Start:token.Start+1])
		}
	}
	r.add(r.intern("\x00"+strconv.FormatUint(shape, 36)), fragment, 0)
	if firstCall >= 0 {
		r.add(r.intern(r.File.Text(firstCall)), called, inFirstCall.bit())
		r.add(r.intern(r.File.Text(lastCall)), called, inLastCall.bit())
	}
}

// readToken reports whether token i was added as an identifier.
func (r reader) readToken(i int, roles uint32) bool {
	token, text := r.File.Tokens[i], r.File.Text(i)
	switch token.Class {
	case syntax.Identifier:
		if text == r.Receiver {
			return false
		}
		if text == r.Name && RefersToItself(r.Declaration, i) {
			r.recursive = r.recursive || r.Kind != syntax.Class
			return false
		}
		s := plain
		if token.Roles&(syntax.Called|syntax.Declared) != 0 || token.Roles&syntax.Member != 0 && r.File.KindsAt(i) == syntax.CallableKinds {
			s = called
		}
		r.add(r.intern(text), s, roles)
		return true
	case syntax.Constant, syntax.Number:
		r.add(r.intern(text), plain, roles|isLiteral.bit())
	case syntax.Keyword, syntax.Operator:
		r.add(r.intern(text), fragment, roles|isLiteral.bit())
	case syntax.String:
		r.addText(text, roles|inString.bit())
	case syntax.Comment:
		r.addText(text, inComment.bit())
	case syntax.Punctuation:
	}
	return false
}

// splitVariables lets maxWidth resemble minWidth. Identifiers that could name
// another declaration stay whole, or similarity would depend on its words.
func (r reader) splitVariables() {
	splittable := uint32(syntax.DeclaresParameter | syntax.DeclaresLocal | syntax.DeclaresField)
	if r.Kind != syntax.Class {
		splittable |= uint32(syntax.TypeName) | inResult.bit()
	}
	for _, u := range r.uses {
		isField := u.roles&uint32(syntax.Member) != 0 && r.fieldsAreApart()
		if u.sense == plain && (u.roles&splittable != 0 || isField) {
			for _, word := range r.wordsOf(u.term) {
				r.add(word, fragment, 0)
			}
		}
	}
}
