package syntax

import (
	"slices"
)

// Roles that only nodes have.
const (
	result     Role = 1 << (31 - iota) // is the whole of a returned expression
	inTests                            // lies in code that is compiled only for tests
	implements                         // declares a value that a trait or interface asks for; its token keeps this
	repeats                            // declares a value that is named elsewhere; its token keeps this
	restricted                         // is declared in a private section; its token keeps this
	enumerates                         // declares a member of an enum, which may have no name; its token keeps this
	captures                           // declares a value that its own initialiser cannot see; its token keeps this
	computed                           // is a variable that holds a member's name; its token keeps this
)

// Sets of roles.
const (
	regions = Returned | Condition | Argument | Thrown | Looped | Annotation | Imported
	// inherited roles reach every node below the one that has them.
	inherited = regions | TypeName | inTests
	// target roles belong to the last name of a path such as a.b.c.
	target = Called | Assigned | Constructed
	// declaresVariable roles belong to every variable of a pattern.
	declaresVariable = DeclaresParameter | DeclaresLocal
	returns          = Returned | result
)

// tokenize walks the nodes from the top down, working out the roles of each
// from those of its parent, and turns the leaves into the file's tokens.
func (t *tree) tokenize() {
	t.file.Tokens = make([]Token, 0, t.countLeaves())
	for i := int32(1); int(i) < len(t.nodes); {
		n := node{t, i}
		n.note().firstToken = int32(len(t.file.Tokens))
		i++
		if n.visit() {
			for ; i < n.flat().after; i++ {
				t.notes[i].firstToken = int32(len(t.file.Tokens))
			}
		}
	}
	t.notes[len(t.nodes)].firstToken = int32(len(t.file.Tokens))
	slices.Sort(t.damage)
	markPaths(t.file)
}

func (t *tree) countLeaves() int {
	count := 0
	for i := range t.nodes {
		if int(t.nodes[i].after) == i+1 {
			count++
		}
	}
	return count
}

// visit settles the roles of n and reports whether n became a token.
func (n node) visit() bool {
	if relabel := n.symbol().relabel; relabel != nil {
		relabel(n)
	}
	own, parent := n.symbol(), n.parent().symbol()
	if parent.isTemplate && !own.isHole {
		n.emitTemplateText()
		return true
	}
	note := n.note()
	note.roles |= n.rolesFromParent(own, parent) | own.roles
	if own.refine != nil {
		own.refine(n)
	}
	n.noteDamage()
	if n.headers != nil {
		n.markHeader()
	}
	switch {
	case note.isToken:
		n.emit(note.class, note.roles)
	case own.class == Operator && parent.isBracket:
		n.emit(Punctuation, note.roles)
	case own.isToken, n.flat().after == n.index+1 && n.index > 1:
		n.emit(own.class, note.roles)
	default:
		return false
	}
	return true
}

func (n node) rolesFromParent(own, parent *symbol) Role {
	passes, gives, drops := inherited, Role(0), Role(0)
	if own.kind != "" && own.class != Comment {
		field := n.flat().field
		for i := range parent.edges {
			if e := &parent.edges[i]; (e.field == 0 || e.field == field) && (e.kind == "" || e.kind == own.kind) {
				passes, gives, drops = passes|e.passes, gives|e.gives, drops|e.drops
				if e.slot != NoSlot && (e.field != 0 || e.kind != "" || n.note().slot == NoSlot) {
					n.note().slot = e.slot
				}
			}
		}
	}
	return n.parent().note().roles&passes&^drops | gives
}

// noteDamage records code that the parser skipped. A keyword or bracket that it
// made up spoils nothing by itself, but may mean that it misread the nesting.
func (n node) noteDamage() {
	flat := n.flat()
	if n.kind() == errorKind {
		n.damage = append(n.damage, flat.start)
	} else if flat.start != flat.end || n.kind() != "" || n.note().isAdded {
		return
	}
	n.errors = addRange(n.errors, byteRange{int(flat.start), int(flat.end)})
}

// emitTemplateText joins the text between the holes of a string into a token.
func (n node) emitTemplateText() {
	tokens := n.file.Tokens
	if before := n.previous(); before.exists() && !before.symbol().isHole && len(tokens) > 0 && tokens[len(tokens)-1].Class == String {
		tokens[len(tokens)-1].End = n.flat().end
		return
	}
	n.emit(String, n.parent().note().roles)
}

func (n node) emit(class TokenClass, roles Role) {
	flat := n.flat()
	token := Token{Start: flat.start, End: flat.end, Line: flat.line, Class: class, Roles: roles & regions}
	for source := n.file.Source; token.Start < token.End && isSpace(source[token.Start]); token.Start++ {
		if source[token.Start] == '\n' {
			token.Line++
		}
	}
	for token.Start < token.End && isSpace(n.file.Source[token.End-1]) {
		token.End--
	}
	if token.Start == token.End {
		return
	}
	switch class {
	case Identifier:
		token.Roles = roles &^ (result | inTests)
	case String:
		token.Roles |= roles & Key
	case Comment:
		if asksToIgnore(n.text()) {
			n.file.ignores = append(n.file.ignores, token.Line)
		}
	case Punctuation, Keyword, Operator, Number, Constant:
	}
	n.file.Tokens = append(n.file.Tokens, token)
}

func isSpace(b byte) bool { return b == ' ' || b == '\n' || b == '\t' || b == '\r' }

// markPaths gives the names on either side of a dot their roles. Going by
// tokens covers expressions, types, imports and macro arguments alike.
func markPaths(f *File) {
	selectors := f.Language.Description().selectors
	for i := range f.Tokens {
		if f.Tokens[i].Class != Punctuation || !isDot(f.Text(i)) && (selectors == "" || !listsWord(selectors, f.Text(i))) {
			continue
		}
		left, right := f.CodeBefore(i), f.CodeAfter(i)
		if left < 0 || right == len(f.Tokens) || f.Tokens[right].Class == Punctuation || f.Tokens[right].Class == Operator {
			continue
		}
		if text := f.Text(left); left > 0 && (text == "?" || text == "!") {
			left--
		}
		qualifier := f.Text(left)
		if f.Tokens[left].Class == Identifier || isInstance(qualifier) || isSuper(qualifier) {
			f.Tokens[left].Roles |= Qualifier
		}
		if f.Tokens[right].Class != Identifier || f.Tokens[right].Roles&computed != 0 {
			continue
		}
		f.Tokens[right].Roles |= Member
		if f.Tokens[left].Class == Keyword && (isInstance(qualifier) || qualifier == "static") || qualifier == "Self" {
			f.Tokens[right].Roles |= OwnMember
		}
	}
}

func isDot(text string) bool      { return text == "." || text == "::" || text == "?." }
func isInstance(text string) bool { return text == "this" || text == "self" }
func isSuper(text string) bool    { return text == "super" || text == "base" || text == "parent" }
