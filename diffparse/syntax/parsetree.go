package syntax

import (
	"iter"
	"slices"
	"strings"
)

// tree is the parser's tree of a file, while the program model is read from it.
type tree struct {
	file    *File
	grammar *grammar
	nodes   []flatNode
	notes   []note      // one for each node, and one past the last
	damage  []uint32    // the sorted offsets at which syntax errors begin
	errors  []byteRange // also where the parser made up a token
	headers map[uint32]header
}

// note is what the walk has learned about a node.
type note struct {
	roles      Role
	firstToken int32
	class      TokenClass
	isToken    bool // the node is one token of that class, whatever its children
	isAdded    bool // it is in the draft alone
	isHeader   bool // the name of a declaration that the parser missed

	kind        NodeKind // if not that of its symbol
	slot        Slot
	transparent bool
	neutral     int32 // its own node of the neutral tree, or else the nearest above
}

// node is a place in a tree. Index 0 is the absent node, which has no kind,
// text or relatives, so look-ups can be chained without checks.
type node struct {
	*tree
	index int32
}

func (n node) at(index int32) node { return node{n.tree, index} }
func (n node) absent() node        { return n.at(0) }
func (n node) exists() bool        { return n.index != 0 }
func (n node) flat() *flatNode     { return &n.nodes[n.index] }
func (n node) note() *note         { return &n.notes[n.index] }
func (n node) symbol() *symbol     { return n.grammar.symbol(n.flat().symbol) }
func (n node) parent() node        { return n.at(n.flat().parent) }
func (n node) text() string        { return n.file.Source[n.flat().start:n.flat().end] }
func (n node) fieldName() string   { return n.grammar.fields[n.flat().field] }
func (n node) isComment() bool     { return n.symbol().class == Comment }

// kind returns the grammar's name for n, or "" for a keyword or punctuation.
func (n node) kind() string { return n.symbol().kind }

func (n node) is(kinds ...string) bool { return slices.Contains(kinds, n.kind()) }

// has reports whether n has any of the roles.
func (n node) has(roles Role) bool { return n.note().roles&roles != 0 }

// give adds roles to a node that the walk has not yet left.
func (n node) give(roles Role) {
	if n.exists() {
		n.note().roles |= roles
	}
}

// place gives a slot and roles to a node that the walk has not yet left.
func (n node) place(slot Slot, roles Role) {
	if n.give(roles); n.exists() {
		n.note().slot = slot
	}
}

// dropSigil makes an identifier of n, without the signs that lead it.
func (n node) dropSigil() {
	flat := n.flat()
	width := uint32(len(n.text()) - len(strings.TrimLeft(n.text(), "$@:")))
	flat.start, flat.column = flat.start+width, flat.column+width
	n.classify(Identifier)
}

func (n node) take(roles Role) { n.note().roles &^= roles }

// classify makes n one token of the given class.
func (n node) classify(class TokenClass) { n.note().class, n.note().isToken = class, true }

// become gives n another kind, and its first parts the fields that go with that.
func (n node) become(kind string, fields ...string) {
	n.flat().symbol = n.grammar.ids[kind]
	for part := range n.parts() {
		if part.flat().field = 0; len(fields) > 0 {
			part.flat().field, fields = uint16(slices.Index(n.grammar.fields, fields[0])), fields[1:]
		}
	}
}

// span returns the tokens of n, once the tree has been tokenized.
func (n node) span() Span {
	return Span{int(n.note().firstToken), int(n.notes[n.flat().after].firstToken)}
}

// previous returns the sibling before n, passing over comments.
func (n node) previous() node {
	n = n.at(n.flat().previous)
	for n.isComment() {
		n = n.at(n.flat().previous)
	}
	return n
}

// latestBefore returns the nearest sibling before n that passes a test.
func (n node) latestBefore(passes func(node) bool) node {
	const mostSiblings = 512
	for before, count := n.previous(), 0; before.exists() && count < mostSiblings; before, count = before.previous(), count+1 {
		if passes(before) {
			return before
		}
	}
	return n.absent()
}

// next returns the sibling after n, passing over comments.
func (n node) next() node {
	end := n.parent().flat().after
	for i := n.flat().after; i < end; i = n.nodes[i].after {
		if !n.at(i).isComment() {
			return n.at(i)
		}
	}
	return n.absent()
}

// children yields the children of n other than comments.
func (n node) children() iter.Seq[node] {
	return func(yield func(node) bool) {
		for i, end := n.index+1, n.flat().after; i < end; i = n.nodes[i].after {
			if child := n.at(i); !child.isComment() && !yield(child) {
				return
			}
		}
	}
}

// parts yields the children of n other than comments, keywords and punctuation.
func (n node) parts() iter.Seq[node] {
	return func(yield func(node) bool) {
		for child := range n.children() {
			if child.kind() != "" && !yield(child) {
				return
			}
		}
	}
}

// fields yields the parts of n that fill the named field.
func (n node) fields(name string) iter.Seq[node] {
	return func(yield func(node) bool) {
		for part := range n.parts() {
			if part.fieldName() == name && !yield(part) {
				return
			}
		}
	}
}

func (n node) field(name string) node {
	for part := range n.fields(name) {
		return part
	}
	return n.absent()
}

// child returns the first part of n that is of one of the kinds.
func (n node) child(kinds ...string) node {
	for part := range n.parts() {
		if part.is(kinds...) {
			return part
		}
	}
	return n.absent()
}

// keyword returns the child of n that is the given keyword or punctuation.
func (n node) keyword(text string) node {
	for child := range n.children() {
		if child.kind() == "" && child.text() == text {
			return child
		}
	}
	return n.absent()
}

func (n node) firstPart() node {
	for part := range n.parts() {
		return part
	}
	return n.absent()
}

func (n node) lastPart() node {
	last := n.absent()
	for part := range n.parts() {
		last = part
	}
	return last
}

func (n node) lastChild() node {
	last := n.absent()
	for child := range n.children() {
		last = child
	}
	return last
}

// or returns n if it exists, and otherwise fallback.
func (n node) or(fallback node) node {
	if n.exists() {
		return n
	}
	return fallback
}

// simpleName returns the name of a type or annotation without its qualifiers
// and arguments: Map for java.util.Map<K, V>.
func (n node) simpleName() string {
	name := ""
	span := n.span()
	for i := span.Start; i < span.End; i++ {
		switch text := n.file.Text(i); {
		case n.file.Tokens[i].Class == Identifier:
			name = text
		case name != "" && (text == "<" || text == "[" || text == "(" || text == "=" || text == "{"):
			return name
		}
	}
	return name
}

// simpleNames returns the simple names of the parts of n.
func (n node) simpleNames() []string {
	var names []string
	for part := range n.parts() {
		names = appendName(names, part)
	}
	return names
}

func appendName(names []string, n node) []string {
	if name := n.simpleName(); name != "" {
		return append(names, name)
	}
	return names
}
