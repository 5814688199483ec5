package syntax

import (
	"iter"
	"slices"
)

// NodeKind says what a node of the neutral tree is, in any language.
type NodeKind uint8

// The kinds of node. The comments name the slots that their children fill.
const (
	NoNode            NodeKind = iota
	OtherNode                  // anything that no rule needs to tell apart
	NameNode                   // an identifier, this, self or super
	LabelNode                  // a name that never refers to a variable: the b of a.b
	LiteralNode                // the children of a string are its interpolations
	ListNode                   // an array, list or set literal, or a comprehension
	MapNode                    // a dictionary literal or comprehension
	ObjectNode                 // an object literal
	PairNode                   // a key, or the name of an argument, then a value
	CallNode                   // target, arguments
	NewNode                    // type, arguments
	MemberNode                 // an object, then a label
	IndexNode                  // a collection, then an index
	CastNode                   // type, value
	UnaryNode                  // one operand
	BinaryNode                 // two operands; see also [Node.IsComparison]
	TernaryNode                // condition, then the two values in order
	AssignmentNode             // targets, type, values; also x++ and x += 1
	DefinitionNode             // targets, type, values; or a type and more definitions
	PatternNode                // takes a value apart
	ReturnNode                 // values
	ThrowNode                  // values
	BranchNode                 // condition; if, switch and match
	LoopNode                   // targets, the value iterated over, condition, body
	CatchNode                  // targets, type, body
	FunctionNode               // body; a function, method or lambda
	ClassNode                  // body
	BlockNode                  // statements
	AnnotationNode             // an annotation, attribute or decorator
	ImportNode                 // has no children
	OuterVariableNode          // Python's global and nonlocal
)

// Slot is the part that a node plays in its parent.
type Slot uint8

// The slots.
const (
	NoSlot Slot = iota
	TargetSlot
	TypeSlot
	ValueSlot
	ArgumentSlot
	ConditionSlot
	BodySlot
	slotCount
)

// treeNode is a node in a preorder array. Index 0 stands for no node.
type treeNode struct {
	parent, after int32 // after is the first index past its descendants
	start, end    int32 // tokens
	kind          NodeKind
	slot          Slot
	opensScope    bool
	isWide        bool // it has too many children to search
}

// Node is a place in a file's neutral tree, which has the same shape in every
// language. Brackets, await and the like leave no node. The zero Node has no
// kind, text or relatives, so look-ups can be chained without checks.
type Node struct {
	file  *File
	index int32
}

// Root returns the node of the whole file.
func (f *File) Root() Node {
	if len(f.nodes) < 2 {
		return Node{}
	}
	return Node{f, 1}
}

// NodeAt returns the innermost node that holds a token.
func (f *File) NodeAt(token int) Node {
	i, _ := slices.BinarySearchFunc(f.nodes, int32(token)+1, func(n treeNode, start int32) int { return int(n.start - start) })
	n := Node{file: f}.at(int32(max(i-1, 0)))
	for n.Exists() && !n.Span().Contains(token) {
		n = n.Parent()
	}
	return n
}

func (n Node) at(index int32) Node {
	if index == 0 {
		return Node{}
	}
	return Node{n.file, index}
}

func (n Node) data() treeNode {
	if n.index == 0 {
		return treeNode{}
	}
	return n.file.nodes[n.index]
}

// Exists reports whether n is not the zero Node.
func (n Node) Exists() bool { return n.index != 0 }

// File returns the file that n lies in, or nil for the zero Node.
func (n Node) File() *File { return n.file }

// Kind returns NoNode for the zero Node.
func (n Node) Kind() NodeKind { return n.data().kind }

// Is reports whether n is of one of the kinds.
func (n Node) Is(kinds ...NodeKind) bool { return slices.Contains(kinds, n.Kind()) }

// Slot returns the part that n plays in its parent.
func (n Node) Slot() Slot { return n.data().slot }

// Parent returns the node around n.
func (n Node) Parent() Node { return n.at(n.data().parent) }

// Span returns the tokens of n.
func (n Node) Span() Span { return Span{int(n.data().start), int(n.data().end)} }

// Text returns the source of n.
func (n Node) Text() string {
	if !n.Exists() {
		return ""
	}
	return n.file.Excerpt(n.Span())
}

// Token returns the first token of n.
func (n Node) Token() Token {
	if !n.Exists() {
		return Token{}
	}
	return n.file.Tokens[n.data().start]
}

// Holds reports whether other is n or lies below it.
func (n Node) Holds(other Node) bool { return n.index <= other.index && other.index < n.data().after }

// Or returns n if it exists, and otherwise fallback.
func (n Node) Or(fallback Node) Node {
	if n.Exists() {
		return n
	}
	return fallback
}

// Children yields the nodes directly below n.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for i, end := n.index+1, n.data().after; i < end && yield(n.at(i)); {
			i = n.file.nodes[i].after
		}
	}
}

// All yields the children that fill a slot.
func (n Node) All(slot Slot) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for child := range n.Children() {
			if child.Slot() == slot && !yield(child) {
				return
			}
		}
	}
}

// Child returns the first child that fills a slot.
func (n Node) Child(slot Slot) Node {
	if n.data().isWide {
		return n.at(n.file.firstChildren[n.index][slot])
	}
	for child := range n.All(slot) {
		return child
	}
	return Node{}
}

// First returns the first child.
func (n Node) First() Node {
	if n.data().after <= n.index+1 {
		return Node{}
	}
	return n.at(n.index + 1)
}

// Next returns the sibling after n.
func (n Node) Next() Node {
	if after := n.data().after; after < n.Parent().data().after {
		return n.at(after)
	}
	return Node{}
}

// Last returns the last child that is not a type.
func (n Node) Last() Node {
	var last Node
	for child := range n.Children() {
		if child.Slot() != TypeSlot {
			last = child
		}
	}
	return last
}

// Walk yields n and all below it, in source order. It leaves out what lies
// inside a node that skip, which may be nil, accepts.
func (n Node) Walk(skip func(Node) bool) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for i, end := n.index, n.data().after; i < end && yield(n.at(i)); {
			if skip != nil && skip(n.at(i)) {
				i = n.file.nodes[i].after
			} else {
				i++
			}
		}
	}
}

// Enclosing returns the nearest node above n that is of one of the kinds.
func (n Node) Enclosing(kinds ...NodeKind) Node {
	for n = n.Parent(); n.Exists() && !n.Is(kinds...); {
		n = n.Parent()
	}
	return n
}

// growTree derives the neutral tree from the parser's, once that is tokenized.
func (t *tree) growTree() {
	nodes := make([]treeNode, 1, len(t.file.Tokens)+2)
	for i := int32(1); int(i) < len(t.nodes); {
		n := node{t, i}
		own, note, above := n.symbol(), n.note(), n.parent().note()
		if note.slot == NoSlot && above.transparent {
			note.slot = above.slot
		}
		kind := n.neutralKind()
		note.neutral, note.transparent = above.neutral, own.isTransparent && note.slot != TypeSlot && note.kind == NoNode
		if kind != NoNode && !note.transparent {
			span := n.span()
			if kind == AnnotationNode {
				note.slot = NoSlot
			}
			nodes = append(nodes, treeNode{above.neutral, int32(len(nodes) + 1), int32(span.Start), int32(span.End), kind, note.slot, own.opensScope, false})
			note.neutral = int32(len(nodes) - 1)
		}
		if i++; kind == NoNode || kind == ImportNode || note.isToken || own.isToken {
			i = n.flat().after
		}
	}
	for i := len(nodes) - 1; i > 1; i-- {
		parent := &nodes[nodes[i].parent]
		parent.after = max(parent.after, nodes[i].after)
	}
	t.file.nodes = nodes
	t.file.indexWideNodes()
}

func (f *File) indexWideNodes() {
	const mostChildren = 32
	f.firstChildren = map[int32][slotCount]int32{}
	for n := range f.Root().Walk(func(n Node) bool { return n.data().after-n.index <= mostChildren }) {
		var first [slotCount]int32
		count := 0
		for child := range n.Children() {
			if count++; first[child.Slot()] == 0 {
				first[child.Slot()] = child.index
			}
		}
		if count > mostChildren {
			f.nodes[n.index].isWide, f.firstChildren[n.index] = true, first
		}
	}
}

func (n node) neutralKind() NodeKind {
	own, span := n.symbol(), n.span()
	if span.Empty() || n.parent().symbol().isTemplate && !own.isHole {
		return NoNode
	}
	isLeaf := n.note().isToken || own.isToken || n.flat().after == n.index+1
	switch class := n.file.Tokens[span.Start].Class; {
	case isLeaf && class == Comment, !isLeaf && own.kind == "": // the latter is an operator of two words
		return NoNode
	case n.note().kind != NoNode:
		return n.note().kind
	case own.node != NoNode:
		return own.node
	case own.isTemplate:
		return LiteralNode
	case !isLeaf:
		return OtherNode
	case class == Identifier, class == Keyword && (isInstance(n.text()) || isSuper(n.text())):
		return NameNode
	case class == Number, class == Constant, class == String:
		return LiteralNode
	}
	return NoNode
}
