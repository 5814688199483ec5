package syntax

import (
	"slices"
	"strings"
)

// Label returns the node that names n: the b of b, a.b, a.b() and a.b[i], and
// the T of new T().
func (n Node) Label() Node {
	for {
		switch n.Kind() {
		case NameNode, LabelNode:
			return n
		case MemberNode:
			n = n.Last()
		case IndexNode:
			n = n.First()
		case CallNode:
			n = n.callee()
		case NewNode:
			return n.Child(TypeSlot).typeLabel()
		default:
			return Node{}
		}
	}
}

// Name returns the text of [Node.Label].
func (n Node) Name() string { return n.Label().Text() }

// typeLabel returns the Map of java.util.Map<K, V>.
func (n Node) typeLabel() Node {
	var label Node
	for inner := range n.Walk(nil) {
		if !inner.Is(NameNode, LabelNode) {
			continue
		}
		if label.Exists() && inner.Token().Roles&Member == 0 {
			break
		}
		label = inner
	}
	return label
}

// callee is the last target, since Java's grammar puts the object beside the name.
func (n Node) callee() Node {
	var callee Node
	for child := n.First(); child.Exists() && child.Slot() != ArgumentSlot; child = child.Next() {
		if child.Slot() == TargetSlot {
			callee = child
		}
	}
	return callee
}

// Object returns the a of a.b, a.b() and a[i].
func (n Node) Object() Node {
	switch n.Kind() {
	case MemberNode, IndexNode:
		if first := n.First(); first != n.Last() {
			return first
		}
	case CallNode:
		first := n.Child(TargetSlot)
		if first != n.callee() {
			return first
		} else if first.Is(MemberNode) {
			return first.Object()
		}
	default:
	}
	return Node{}
}

// Origin returns the start of a chain: the a of a.b().c[i].
func (n Node) Origin() Node {
	for n.Object().Exists() {
		n = n.Object()
	}
	return n
}

// Reference returns the widest node that a name stands for: self.a for its a,
// and the call for the f of f().
func (n Node) Reference() Node {
	if parent := n.Parent(); parent.Is(MemberNode) && parent.Last() == n {
		n = parent
	}
	if parent := n.Parent(); parent.Is(CallNode) && parent.callee() == n {
		return parent
	}
	return n
}

// Arguments returns those of a call or a construction.
func (n Node) Arguments() []Node { return slices.Collect(n.All(ArgumentSlot)) }

// Operator returns that of an operation or assignment, spelled as in C: not is
// !, and is &&, and === and is are ==.
func (n Node) Operator() string {
	if !n.Is(UnaryNode, BinaryNode, AssignmentNode, DefinitionNode) {
		return ""
	}
	var words []string
	at := n.Span().Start
	collect := func(end int) {
		for ; at < end && len(words) < 2; at++ {
			if class := n.file.Tokens[at].Class; (class == Operator || class == Keyword) && n.file.Text(at) != "await" {
				words = append(words, n.file.Text(at))
			}
		}
	}
	for child := range n.Children() {
		if collect(child.Span().Start); n.Is(DefinitionNode) && child.Slot() != ValueSlot {
			words = words[:0] // var, let and modifiers
		} else if len(words) > 0 {
			break
		}
		at = child.Span().End
	}
	if len(words) == 0 {
		collect(n.Span().End)
	}
	switch operator := strings.Join(words, " "); operator {
	case "not":
		return "!"
	case "and":
		return "&&"
	case "or":
		return "||"
	case "===", "is":
		return "=="
	case "!==", "is not":
		return "!="
	default:
		return operator
	}
}

// IsComparison reports whether n compares two values or tests one's type or membership.
func (n Node) IsComparison() bool {
	switch n.Operator() {
	case "==", "!=", "<", "<=", ">", ">=", "in", "not in", "instanceof":
		return n.Is(BinaryNode)
	}
	return false
}

// IsInstance reports whether n stands for the object whose method it is in.
func (n Node) IsInstance() bool {
	if !n.Is(NameNode) {
		return false
	}
	d := n.Declaration()
	return n.Token().Class == Keyword && isInstance(n.Text()) || d != nil && d.Form == ReceiverForm
}

// Declaration returns what a name, or the label of a member or call, refers to
// or declares, if that is in the same file.
func (n Node) Declaration() *Declaration {
	if n.Is(IndexNode) {
		return nil
	}
	if n = n.Label(); !n.Exists() {
		return nil
	}
	return n.file.DeclarationOf(n.Span().Start)
}

// maxInference bounds how many names are followed to learn a value or a type.
const maxInference = 12

// Value looks through casts, and through locals that are set once, to the
// expression that n stands for.
func (n Node) Value() Node {
	for range maxInference {
		if n.Is(CastNode) {
			n = n.Child(ValueSlot)
			continue
		}
		if !n.Is(NameNode) {
			break
		}
		d := n.Declaration()
		if d == nil || d.Kind != Variable || !d.Initialiser.Exists() || d.IsReassigned() {
			break
		}
		n = d.Initialiser
	}
	return n
}

// AssignedValue returns what an assignment or definition gives to its target n,
// or nothing if several targets share one value.
func (n Node) AssignedValue() Node {
	site := n.Parent()
	if n.Slot() != TargetSlot || !site.Is(AssignmentNode, DefinitionNode) {
		return Node{}
	}
	const mostTargets = 16
	position, targets := 0, 0
	var values []Node
	for child := range site.Children() {
		switch child.Slot() {
		case TargetSlot:
			if child == n {
				position = targets
			}
			if targets++; targets > mostTargets {
				return Node{}
			}
		case ValueSlot:
			values = append(values, child)
		default:
		}
	}
	// A second result only says whether the first is valid.
	if len(values) == targets || len(values) == 1 && targets == 2 && position == 0 && n.file.Language.Description().SecondResultIsStatus {
		return values[position]
	}
	return Node{}
}

// Returned returns the values that a function or lambda returns, without those
// of the functions inside it.
func (n Node) Returned() []Node {
	var values []Node
	body := n.Child(BodySlot)
	if body.Exists() && !body.Is(BlockNode) {
		return []Node{body}
	}
	for inner := range body.Walk(func(inner Node) bool { return inner.Is(FunctionNode, ClassNode) }) {
		if value := inner.Child(ValueSlot); inner.Is(ReturnNode) && value.Exists() {
			values = append(values, value)
		}
	}
	return values
}
