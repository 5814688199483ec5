package feature

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// Bounds on what is read of one name, so that the cost of each is constant.
const (
	maxUses      = 10
	maxArguments = 8
	maxSiblings  = 24 // on each side
	maxValueSpan = 24 // tokens of an initialiser
	maxFields    = 200
	maxTokens    = 600 // of a function or class, so that nesting stays linear
)

// clue is an identifier or a string whose words may be in a value's name.
type clue struct {
	text string
	role role
}

// valueReader gathers the clues and facts of a field, parameter or variable.
type valueReader struct {
	mask
	clues []clue
	facts []fact
}

func (r *valueReader) note(kind *factKind, text string, number int) {
	if f := (fact{kind, text, number}); !slices.Contains(r.facts, f) {
		r.facts = append(r.facts, f)
	}
}

func (r *valueReader) addClue(text string, role role) {
	if c := (clue{text, role}); r.scope != nil && text != "" && !slices.Contains(r.clues, c) {
		r.clues = append(r.clues, c)
	}
}

// mention makes a clue of what an expression is called, and returns that.
func (r *valueReader) mention(n syntax.Node, role role) string {
	text := r.label(n)
	r.addClue(text, role)
	return text
}

func (r *valueReader) read() {
	d := r.self
	r.note(ofKind, d.File.Language.String()+" "+d.Kind.String()+" "+d.Form, 0)
	r.readType(d)
	r.readOrigin(d.Initialiser, fromValue, inHead)
	r.readOrigin(d.Source, fromSource, inSource)
	r.readPlace()
	r.readContext(d.File.NodeAt(d.NameToken), declaredAs)
	r.readUses(d.Uses())
	for _, word := range slices.Concat(d.Modifiers, d.Annotations) {
		r.note(hasModifier, word, 0)
	}
}

func (r *valueReader) readType(d *syntax.Declaration) {
	t := d.Type()
	r.note(hasShape, t.Shape.String()+" "+t.ElementType().Shape.String(), 0)
	if written := d.Result[:min(len(d.Result), 120)]; written != "" && written != "var" {
		r.note(hasWrittenType, written, 0)
		for identifier := range subtoken.Identifiers(written) {
			r.addClue(identifier, inWrittenType)
		}
	}
	if t.Name != "" {
		r.note(hasType, t.Name, 0)
		r.addClue(t.Name, inType)
	}
	if element := t.ElementType().Name; element != "" {
		r.note(hasElements, element, 0)
		r.addClue(element, inElementType)
	}
}

// readOrigin reads an expression that the value is, or is taken from.
func (r *valueReader) readOrigin(origin syntax.Node, kind *factKind, role role) {
	if !origin.Exists() {
		return
	}
	position, head := r.targetPosition(), headOf(origin)
	name := r.mention(head, role)
	if name != "" {
		r.note(kind, name, position)
	}
	if object := r.label(head.Object()); object != "" && name != "" {
		r.note(fromObject, object+"."+name, position)
	}
	if callee := r.callee(head); callee != nil && name != "" {
		r.readResults(callee)
	}
	for link, left := head, 4; link.Exists() && left > 0; link, left = link.Object(), left-1 {
		if link != head {
			r.mention(link, inChain)
		}
		for _, argument := range arguments(link) {
			r.mention(argument, inHeadArgument)
		}
	}
	file, span := origin.File(), origin.Span()
	span.End = min(span.End, span.Start+maxValueSpan)
	r.note(fromCode, "", r.hashCode(file, span)+position)
	r.note(fromOutline, outline(file, span, 4), 0)
	for i := span.Start; i < span.End && r.scope != nil; i++ {
		if token := file.Tokens[i]; token.Class == syntax.String {
			r.addClue(stringWords(file.Text(i)), inHeadString)
		} else if token.Class == syntax.Identifier && !r.hides(file, i) {
			r.addClue(file.Text(i), inInitialiser)
		}
	}
}

// headOf returns the part of an expression that says most about its result.
func headOf(n syntax.Node) syntax.Node {
	for range 4 {
		switch {
		case n.Is(syntax.BinaryNode), n.Is(syntax.UnaryNode):
			n = n.First()
		case n.Is(syntax.CastNode):
			n = n.Child(syntax.ValueSlot)
		case n.Is(syntax.TernaryNode):
			n = n.Child(syntax.NoSlot)
		}
	}
	return n
}

// stringWords returns the start of a string literal, without a prefix such as f or r.
func stringWords(literal string) string {
	return literal[max(strings.IndexAny(literal[:min(len(literal), 3)], "\"'"), 0):min(len(literal), 80)]
}

// targetPosition tells apart the names that share one origin: 0 for the only
// one, else from 1, and from 11 for the last.
func (r *valueReader) targetPosition() int {
	d := r.self
	name := d.File.NodeAt(d.NameToken)
	position, count := 0, 0
	for sibling := range name.Parent().Children() {
		if sibling == name {
			position = count + 1
		}
		if sibling.Slot() == name.Slot() {
			count++
		}
		if count == maxArguments {
			break
		}
	}
	switch {
	case count < 2 || d.Kind == syntax.Field:
		return 0
	case position == count:
		return 10 + position
	}
	return position
}

// readResults reads what a function calls the values that it returns.
func (r *valueReader) readResults(callee *syntax.Declaration) {
	r.addClue(callee.Type().Name, inWrittenType)
	if len(callee.Returns) > maxUses {
		return
	}
	for _, result := range callee.Results() {
		if result.Is(syntax.NameNode, syntax.MemberNode) {
			r.mention(result, inReturnedName)
		}
	}
}

// readPlace reads where the value stands among its siblings.
func (r *valueReader) readPlace() {
	d := r.self
	before, after := siblingsOf(d)
	if previous := r.nearest(before); previous != nil {
		r.note(comesAfter, previous.Name, 0)
	}
	if next := r.nearest(after); next != nil {
		r.note(comesBefore, next.Name, 0)
	}
	if d.Kind == syntax.Parameter && (d.Form == syntax.LambdaForm || d.Form == syntax.DestructuredForm) {
		r.readLambda()
	} else if position := positionOf(d); position >= 0 {
		r.note(isParameterOf, d.Parent.Name, position)
		r.note(isParameterAt, bucket("of", len(d.Parent.Parameters), 6), min(position, 6))
	} else if d.Parent != nil {
		r.note(liesIn, d.Parent.Name, 0)
	}
	if d.Kind == syntax.Field && d.Parent != nil {
		r.readRelatives(before, after)
	}
	if uses := d.Uses(); len(uses) > 0 {
		r.note(isUsed, "times", bits.Len(uint(len(uses))))
		r.note(isUsed, "lines", bits.Len(uint(max(int(uses[len(uses)-1].Token().Line)-d.Line, 0))))
	}
}

// readRelatives lets a field resemble those of types that are related to its own, or have some of the same fields.
func (r *valueReader) readRelatives(before, after []*syntax.Declaration) {
	class, written := r.self.Parent, " "+r.self.Type().Name
	r.note(isSharedWith, class.Name+written, 0)
	for _, supertype := range class.Supertypes[:min(len(class.Supertypes), 2)] {
		r.note(isSharedWith, supertype+written, 0)
		r.note(extends, supertype, 0)
	}
	for _, sibling := range slices.Concat(before[:min(len(before), 3)], after[:min(len(after), 3)]) {
		if !r.isAlias(sibling) {
			r.note(isNear, sibling.Name+written, 0)
		}
	}
	r.note(isInKindOf, lastWord(class.Name), 0)
}

// readLambda reads the call that a parameter's function is handed to: what it is
// called on is to the parameter as a collection is to a loop's variable.
func (r *valueReader) readLambda() {
	lambda := r.self.Scope()
	before, _ := siblingsOf(r.self)
	position := len(slices.DeleteFunc(before, func(d *syntax.Declaration) bool { return d.Scope() != lambda }))
	if call := lambda.Parent(); lambda.Slot() == syntax.ArgumentSlot {
		r.note(isLambdaOf, r.mention(call, inCallee), position)
		r.readOrigin(call.Object().Or(call.Child(syntax.ArgumentSlot)), fromSource, inSource)
	} else if call.Is(syntax.PairNode, syntax.AssignmentNode, syntax.DefinitionNode) {
		r.note(isLambdaOf, r.mention(call.First(), inCallee), position)
	}
}

// nearest returns the first sibling that is of the value's kind and not hidden.
func (r *valueReader) nearest(siblings []*syntax.Declaration) *syntax.Declaration {
	for _, d := range siblings {
		if d.Kind == r.self.Kind && d.Form != syntax.ReceiverForm && !r.isAlias(d) {
			return d
		}
	}
	return nil
}

// siblingsOf returns the values that share d's function or type, nearest first.
func siblingsOf(d *syntax.Declaration) (before, after []*syntax.Declaration) {
	all := d.File.Values()
	if d.Parent != nil {
		all = d.Parent.Values()
	}
	at, found := slices.BinarySearchFunc(all, d.NameToken, byNameToken)
	if !found { // fields that are declared by assignment come last
		if at = slices.Index(all, d); at < 0 {
			return nil, nil
		}
	}
	hasOtherParent := func(other *syntax.Declaration) bool { return other.Parent != d.Parent }
	before = slices.DeleteFunc(slices.Clone(all[max(at-maxSiblings, 0):at]), hasOtherParent)
	slices.Reverse(before)
	return before, slices.DeleteFunc(slices.Clone(all[at+1:min(at+1+maxSiblings, len(all))]), hasOtherParent)
}

// positionOf returns a parameter's place in its function's signature, or -1.
func positionOf(d *syntax.Declaration) int {
	if d.Kind != syntax.Parameter || d.Form != "" || d.Parent == nil {
		return -1
	}
	listed := d.Parent.Parameters[:min(len(d.Parent.Parameters), maxSiblings)]
	return slices.IndexFunc(listed, func(p syntax.TypedName) bool { return p.Name == d.Name })
}

func arguments(call syntax.Node) (found []syntax.Node) {
	for argument := range call.All(syntax.ArgumentSlot) {
		if found = append(found, argument); len(found) == maxArguments {
			break
		}
	}
	return found
}
