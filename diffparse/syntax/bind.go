package syntax

import (
	"slices"
	"strings"
)

// binder finds the values that a file declares, and gives every declaration its
// scope. It reads only the neutral tree and the language's description.
type binder struct {
	*names
	file      *File
	language  *Description
	frames    []frame
	declaring map[int32]*Declaration // functions and types, by node
	inScope   map[scopedName]*Declaration
	outer     map[scopedName]bool // by global or nonlocal
	bodies    []Node              // of the functions and types that the walk is inside
	line      struct{ number, start uint32 }
}

// frame is a scope that the walk is inside.
type frame struct {
	node     Node
	function Node         // the nearest function, type or file
	parent   *Declaration // the nearest that has a name
}

type scopedName struct {
	scope int32
	name  string
}

func (b *binder) bind() {
	for _, d := range b.file.Declarations {
		b.declaring[d.Node.index] = d
	}
	root := b.file.Root()
	b.frames = []frame{{node: root, function: root}}
	var assigned []Node
	for n := range root.Walk(nil) {
		for len(b.frames) > 1 && !b.frames[len(b.frames)-1].node.Holds(n) {
			b.frames = b.frames[:len(b.frames)-1]
		}
		switch roles := n.Token().Roles; {
		case !n.Is(NameNode, LabelNode):
			b.enter(n)
		case roles&(DeclaresParameter|DeclaresLocal|DeclaresField) != 0:
			b.declareValue(n)
		case b.language.fieldsByAssignment && roles&(OwnMember|Assigned|Declared) == OwnMember|Assigned:
			assigned = append(assigned, n)
			b.parents[n.index] = b.top().parent
		case roles&Member != 0:
			b.parents[n.index] = b.top().parent
		}
	}
	for _, n := range assigned {
		b.declareAssignedField(n)
	}
	slices.SortStableFunc(b.values, func(x, y *Declaration) int { return x.NameToken - y.NameToken })
}

func (b *binder) top() frame { return b.frames[len(b.frames)-1] }

func (b *binder) enter(n Node) {
	inner := b.top()
	if n.Is(OuterVariableNode) {
		for name := range n.Children() {
			b.outer[scopedName{inner.function.index, name.Text()}] = true
		}
	}
	d := b.declaring[n.index]
	if d != nil {
		b.placeDeclaration(d)
		inner.parent = d
	}
	if n.Is(FunctionNode, ClassNode) || d != nil {
		inner.function = n
	} else if !n.data().opensScope || n.isBody() {
		return // parameters share their scope with the body
	}
	inner.node = n
	b.frames = append(b.frames, inner)
}

func (n Node) isBody() bool { return n.Slot() == BodySlot && n.Parent().Is(FunctionNode, ClassNode) }

func (b *binder) placeDeclaration(d *Declaration) {
	b.byToken[d.NameToken] = d
	d.scope = b.top().node
	d.from = d.scope.Span().Start
	if d.Kind == Class && b.classes[d.Name] == nil {
		b.classes[d.Name] = d
	}
	if d.Kind == Method {
		b.addMember(d)
	}
	if d.Kind != Method || b.language.ImplicitThis {
		b.lexical = append(b.lexical, d)
		b.inScope[scopedName{d.scope.index, d.Name}] = d
	}
}

func (b *binder) addMember(d *Declaration) {
	if key := (memberName{d.Container, d.Name, d.Kind == Method}); b.members[key] == nil {
		b.members[key] = d
	}
}

func (b *binder) newValue(name Node, parent *Declaration) *Declaration {
	token := name.Token()
	if token.Line != b.line.number {
		b.line.number, b.line.start = token.Line, uint32(strings.LastIndexByte(b.file.Source[:token.Start], '\n')+1)
	}
	d := &Declaration{
		File: b.file, Name: name.Text(), NameToken: name.Span().Start, Line: int(token.Line), Column: int(token.Start-b.line.start) + 1,
		Parent: parent, Test: b.file.Test,
	}
	if parent != nil {
		d.Container, d.Test = parent.Name, parent.Test
	}
	return d
}

func (b *binder) declareValue(name Node) {
	if name.Text() == "_" {
		return
	}
	at := b.top()
	d := b.newValue(name, at.parent)
	d.readDefinition(name)
	if b.language.fullType != nil {
		d.Result = b.language.fullType(d)
	}
	d.scope = at.node
	// An assignment inside a comprehension binds outside it.
	if d.HasModifier(b.language.hoistedBy) || d.Node.Is(AssignmentNode) && d.scope.Is(ListNode, MapNode) {
		d.scope = at.function
	}
	d.classify(name, at)
	key := scopedName{d.scope.index, d.Name}
	if b.outer[key] || d.Kind != Parameter && b.language.redeclaringAssigns && b.inScope[key] != nil && name.Token().Roles&DeclaresField == 0 {
		return
	}
	hasVariable := d.Kind != Parameter && b.setsOuterVariable(d.Name)
	if hasVariable && name.Token().Roles&DeclaresField == 0 {
		return
	}
	b.inScope[key] = d
	d.from = b.visibleFrom(d)
	if d.scope.Is(BranchNode) && d.scope.Child(ConditionSlot).Holds(name) {
		d.until = d.scope.Child(BodySlot).Span().End // not in the else
	}
	b.add(d)
	if d.IsMember() {
		b.addMember(d)
	}
	// A member that a block declares does not hide a variable around the block.
	if !d.IsMember() || b.language.ImplicitThis && !hasVariable || b.language.classBodyIsScope || name.Token().Roles&DeclaresParameter != 0 {
		b.lexical = append(b.lexical, d)
	}
}

// setsOuterVariable reports whether an assignment to a name finds a variable in reach.
func (b *binder) setsOuterVariable(name string) bool {
	if b.language.hides == nil {
		return false
	}
	for _, at := range slices.Backward(b.frames[max(0, len(b.frames)-maxNesting):]) {
		if d := b.inScope[scopedName{at.node.index, name}]; d != nil && d.Kind.IsValue() && (!d.IsMember() || d.scope.Is(FunctionNode)) {
			return true
		} else if at.node.Is(FunctionNode, ClassNode) && b.language.hides(at.node, name) {
			break
		}
	}
	return false
}

func (b *binder) add(d *Declaration) {
	var previous *Declaration
	if len(b.values) > 0 {
		previous = b.values[len(b.values)-1]
	}
	b.byToken[d.NameToken] = d
	b.values = append(b.values, d)
	if d.Parent != nil {
		d.Parent.values = append(d.Parent.values, d)
	}
	b.file.exemptValue(d, previous)
}

func (b *binder) visibleFrom(d *Declaration) int {
	switch body := d.scope.Child(BodySlot); {
	case d.Kind == Field, b.language.hoists && (d.Kind == Variable && !body.Exists() || d.scope.Is(ListNode, MapNode)):
		return d.scope.Span().Start
	case b.file.Tokens[d.NameToken].Roles&captures != 0:
		return d.Node.Span().End
	case b.language.valueSeesName && (!b.language.hoists || d.Kind == Parameter || !d.scope.Is(FunctionNode)):
		return d.NameToken
	case d.Kind == Parameter && b.language.defaultsSeeParameters:
		return d.Node.Span().End
	case body.Exists() && (d.Kind == Parameter || d.Form == ResultForm || b.language.hoists):
		return body.Span().Start
	case d.Kind == Parameter:
		return d.scope.Span().End
	case d.Node.Is(DefinitionNode, AssignmentNode):
		return d.Node.Span().End
	}
	return max(d.NameToken, d.Source.Or(d.Node.Parent().Child(ValueSlot)).Span().End)
}

// declareAssignedField makes a field of the first self.x = … that names no member.
func (b *binder) declareAssignedField(name Node) {
	class, member := b.parents[name.index], name.Reference()
	// In a class's body @x = … is a field of its own, but self.x = … calls an inherited setter.
	if !class.isClass() {
		class = class.owner(b.classes)
	} else if member != name {
		return
	}
	target := member
	if target.Parent().Is(PatternNode) {
		target = target.Parent()
	}
	if class == nil || !target.Parent().Is(AssignmentNode, DefinitionNode) || b.member(class.Name, name.Text(), false) != nil {
		return
	}
	d := b.newValue(name, class)
	d.readDefinition(member)
	d.Kind, d.Form, d.scope, d.from = Field, AssignedForm, class.Node, d.NameToken
	d.Modifiers, d.Public = nil, !hasAnyPrefix(d.Name, "_", "#")
	b.add(d)
	b.addMember(d)
}
