package feature

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// firstAndLast bounds the uses that are read. Those at the ends say the most.
func firstAndLast(uses []syntax.Node) []syntax.Node {
	if len(uses) <= maxUses {
		return uses
	}
	return slices.Concat(uses[:maxUses-3], uses[len(uses)-3:])
}

func (r *valueReader) readUses(uses []syntax.Node) {
	for _, use := range firstAndLast(uses) {
		r.readUse(use)
		r.readContext(use, usedAs)
	}
}

// operand returns the node that stands for a used value: self.a for its a.
func operand(use syntax.Node) syntax.Node {
	if parent := use.Parent(); parent.Is(syntax.MemberNode) && parent.Last() == use {
		return parent
	}
	return use
}

// givenValue returns what a use assigns to its value, if anything.
func givenValue(use syntax.Node) syntax.Node {
	if pair := use.Parent(); pair.Is(syntax.PairNode) && pair.First() == use && pair.Last() != use {
		return pair.Last()
	}
	return operand(use).AssignedValue()
}

// readUse reads the part that the value plays in the expression around it.
func (r *valueReader) readUse(use syntax.Node) {
	n := operand(use)
	if value := givenValue(use); value.Exists() {
		r.note(isOperand, n.Parent().Operator()+" "+literalOr(value, ""), 0)
		r.note(fromValue, r.mention(headOf(value), inLaterValue), 0)
		r.mention(headOf(value).Object(), inChain)
		return
	}
	for n.Parent().Is(syntax.UnaryNode, syntax.CastNode) {
		n = n.Parent()
		r.note(isOperand, n.Operator(), 0)
	}
	switch parent := n.Parent(); {
	case parent.Is(syntax.IndexNode):
		r.readIndex(n, parent)
	case parent.Object() == n:
		r.readMember(parent)
	case n.Slot() == syntax.ArgumentSlot:
		r.readArgument(n, parent)
	case parent.Is(syntax.PairNode):
		r.note(isAssignedTo, r.readKey(parent.First()), 0)
		r.mention(parent.Enclosing(syntax.CallNode, syntax.NewNode), inCallee)
	case parent.Is(syntax.AssignmentNode, syntax.DefinitionNode):
		r.readAssignment(n, parent)
	case parent.Is(syntax.BinaryNode):
		other, side := parent.First(), 1
		if other == n {
			other, side = parent.Last(), 0
		}
		r.note(isOperand, parent.Operator()+" "+literalOr(other, r.mention(other, inOperand)), side)
	case parent.Is(syntax.LoopNode) && n.Slot() == syntax.ValueSlot:
		r.note(playsPart, "iterated", 0)
		for target := range parent.All(syntax.TargetSlot) {
			r.note(hasElement, r.mention(target, inElement), 0)
		}
	case parent.Is(syntax.ReturnNode):
		r.note(playsPart, "returned", 0)
		if function := enclosing(n.File(), n.Span().Start); function != nil && !r.isAlias(function) {
			r.addClue(function.Name, inReturningName)
		}
	case parent.Is(syntax.CallNode):
		r.note(playsPart, "called", len(arguments(parent)))
	case parent.Is(syntax.ThrowNode):
		r.note(playsPart, "thrown", 0)
	case n.Slot() == syntax.ConditionSlot:
		r.note(playsPart, "tested", 0)
	}
}

// literalOr returns the text of a number or a constant, and else fallback.
func literalOr(n syntax.Node, fallback string) string {
	switch {
	case !n.Is(syntax.LiteralNode):
		return fallback
	case n.Token().Class == syntax.String:
		return `""`
	}
	return n.Text()
}

// readKey reads a name or a short string under which the value is put.
// Other strings around a use are left out, since they often quote the name.
func (r *valueReader) readKey(key syntax.Node) string {
	if !key.Is(syntax.LiteralNode) {
		return r.mention(key, inTarget)
	}
	text := key.Text()
	if key.Token().Class != syntax.String || key.First().Exists() || len(text) > 40 || strings.ContainsAny(text, " %{") {
		return ""
	}
	r.addClue(stringWords(text), inKey)
	return text
}

func (r *valueReader) readIndex(n, index syntax.Node) {
	if index.First() != n {
		r.note(indexes, r.mention(index.First(), inCollection), 0)
		return
	}
	r.note(isIndexedBy, literalOr(index.Last(), r.mention(index.Last(), inOperand)), 0)
	r.mention(index.AssignedValue(), inElement)
}

func (r *valueReader) readMember(member syntax.Node) {
	r.note(hasMember, r.mention(member, inOwnMember), 0)
	if passed := arguments(member.Label().Reference()); len(passed) > 0 {
		r.mention(passed[len(passed)-1], inElement)
	}
}

func (r *valueReader) readArgument(n, call syntax.Node) {
	passed := arguments(call)
	position := slices.Index(passed, n)
	name := r.mention(call, inCallee)
	r.note(isPassedTo, name, position)
	if object := r.mention(call.Object(), inCollection); object != "" {
		r.note(isPassedToObject, object+"."+name, position)
	}
	for i, other := range passed {
		if i == position-1 && other.Is(syntax.LiteralNode) {
			r.readKey(other)
		} else if i == position-1 || i == position+1 {
			r.note(isPassedBeside, r.mention(other, inFellowArgument), i-position)
		}
	}
	if callee := r.callee(call); callee != nil && position >= 0 && position < len(callee.Parameters) {
		wanted := callee.Parameters[position].Name
		values := callee.Values()[:min(len(callee.Values()), maxSiblings)]
		if i := slices.IndexFunc(values, func(d *syntax.Declaration) bool { return d.Name == wanted }); i >= 0 && !r.isAlias(values[i]) {
			r.addClue(wanted, inParameter)
			r.addClue(values[i].Type().Name, inWrittenType)
		}
	}
}

func (r *valueReader) readAssignment(n, assignment syntax.Node) {
	r.note(isOperand, assignment.Operator(), 1)
	left := maxArguments
	for target := range assignment.All(syntax.TargetSlot) {
		if target.AssignedValue() == n {
			if target.Is(syntax.IndexNode) {
				r.mention(target, inCollection)
				target = target.Last()
			}
			r.note(isAssignedTo, r.readKey(target), 0)
		}
		if left--; left == 0 {
			return
		}
	}
}

// readContext reads the tokens around a name, on its line.
func (r *valueReader) readContext(name syntax.Node, kind *factKind) {
	const reach = 8
	if !name.Exists() {
		return
	}
	file, at := name.File(), name.Span().Start
	line := lineAround(file, at, reach)
	r.note(onLine, "", r.hashCode(file, line))
	r.note(kind, outline(file, syntax.Span{Start: max(line.Start, at-2), End: at}, 2)+"@"+outline(file, syntax.Span{Start: at + 1, End: line.End}, 2), 0)
	for i := line.Start; i < line.End && kind == usedAs && r.scope != nil; i++ {
		if file.Tokens[i].Class == syntax.Identifier && !r.hides(file, i) {
			r.addClue(file.Text(i), nearUse)
		}
	}
}

// lineAround returns the code on a token's line, up to reach tokens on each side.
func lineAround(file *syntax.File, at, reach int) syntax.Span {
	line := syntax.Span{Start: at, End: at + 1}
	isOnLine := func(i int) bool {
		return 0 <= i && i < len(file.Tokens) && file.Tokens[i].Line == file.Tokens[at].Line && file.Tokens[i].Class != syntax.Comment
	}
	for line.Start > at-reach && isOnLine(line.Start-1) {
		line.Start--
	}
	for line.End <= at+reach && isOnLine(line.End) {
		line.End++
	}
	return line
}

// hashCode is equal for code that differs only in the value's name.
func (r *valueReader) hashCode(file *syntax.File, span syntax.Span) int {
	hash := uint64(0)
	for i := span.Start; i < span.End; i++ {
		switch class := file.Tokens[i].Class; {
		case class == syntax.Comment:
		case class == syntax.Identifier && r.hides(file, i):
			hash = mix(hash, "@")
		case class == syntax.String && !r.self.Initialiser.Span().Contains(i):
			hash = mix(hash, `"`)
		default:
			text := file.Text(i)
			hash = mix(hash, text[:min(len(text), 80)])
		}
	}
	return int(hash >> 33)
}

// callee returns the function that a call probably means, if it is nearby.
func (r *valueReader) callee(call syntax.Node) *syntax.Declaration {
	if r.scope == nil || !call.Is(syntax.CallNode, syntax.NewNode) || r.label(call) == "" {
		return nil
	}
	if d := call.Declaration(); d != nil && d.Kind.IsCallable() && len(d.Parameters) == len(arguments(call)) {
		return d
	}
	named := r.scope.functions[call.Name()]
	named = named[:min(len(named), maxArguments)]
	if len(named) == 0 {
		return nil
	}
	return named[max(slices.IndexFunc(named, func(d *syntax.Declaration) bool { return len(d.Parameters) == len(arguments(call)) }), 0)]
}

// calledAs returns the name by which a function is called.
func calledAs(function *syntax.Declaration) string {
	if function.Exempt == syntax.Constructor && function.Container != "" {
		return function.Container
	}
	return function.Name
}

// readCallers reads what the first few calls nearby pass for a parameter.
func (r *valueReader) readCallers(parameter *syntax.Declaration) {
	position, left := positionOf(parameter), 4
	if position < 0 {
		return
	}
	for _, f := range r.scope.files {
		for _, place := range f.placesOf(calledAs(parameter.Parent)) {
			name := f.NodeAt(int(place))
			call := name.Reference()
			if !call.Is(syntax.CallNode) {
				call = name.Enclosing(syntax.NewNode)
			}
			argument := argumentFor(arguments(call), parameter, position)
			if call.Label() != name || !argument.Exists() {
				continue
			}
			r.note(isGiven, literalOr(argument, r.mention(headOf(argument), inCallerArgument)), 0)
			if left--; left == 0 {
				return
			}
		}
	}
}

func argumentFor(passed []syntax.Node, parameter *syntax.Declaration, position int) syntax.Node {
	for i, argument := range passed {
		if !argument.Is(syntax.PairNode) && i == position && len(passed) <= len(parameter.Parent.Parameters) {
			return argument
		} else if argument.Is(syntax.PairNode) && argument.First().Text() == parameter.Name {
			return argument.Last()
		}
	}
	return syntax.Node{}
}
