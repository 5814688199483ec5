package syntax

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Usage says how an identifier or a string differs from a plain reference.
type Usage uint8

// The usages.
const (
	PlainUsage         Usage = iota
	ShorthandUsage           // both a key and a value, as in { a }
	KeyUsage                 // a key in a pattern or an anonymous object
	MarkupUsage              // a label, package, macro, HTML element or its text, which no declaration has
	TypeUsage                // a type, where types and values have names of their own
	TypeParameterUsage       // declares one
	EmbeddedUsage            // a type that also names a field
	QuotedUsage              // its spelling may become a key or a string
	ExportedUsage            // a string that names what the file exports
	CodeUsage                // a string that holds code which was not parsed
	FormatUsage              // a string whose {names} are variables
)

// mark gives a usage to the first token of n.
func (n node) mark(usage Usage) {
	if n.exists() && !n.span().Empty() {
		n.file.Tokens[n.span().Start].Usage = usage
	}
}

// Longhand spells out a shorthand.
func (l Language) Longhand(key, value string) string { return key + l.Linking().shorthand + value }

// IsKey reports whether a token names a key or an argument, and is not a shorthand.
func (f *File) IsKey(token int) bool {
	t := f.Tokens[token]
	return t.Usage == KeyUsage || t.Roles&Key != 0 && t.Usage != ShorthandUsage
}

// KeyMayBeValue reports whether a key in a literal of some type is an expression.
func (l Language) KeyMayBeValue() bool { return descriptions[l].keysMayBeValues }

// KeyHolder returns the call, construction or pattern that a key belongs to, and
// how many literals without a written type lie between them.
func (f *File) KeyHolder(token int) (holder Node, depth int) {
	holder = f.NodeAt(token).Parent()
	for holder.Is(PairNode) || holder.Is(OtherNode) && holder.Parent().Is(NewNode) || holder.Is(PatternNode, DefinitionNode) && holder.Parent().Is(PatternNode) && holder.Token().Class != Punctuation && holder.First().Span().Start == token {
		holder = holder.Parent()
	}
	if holder.Is(NewNode) && f.Language.KeyMayBeValue() {
		for i := holder.Child(TypeSlot).Span().End + 1; i < token; i++ {
			if text := f.Text(i); text == "{" {
				depth++
			} else if text == "}" {
				depth--
			}
		}
	}
	return holder, depth
}

// IsArgumentName reports whether a key stands in round brackets, and so names a parameter.
func (f *File) IsArgumentName(token int) bool {
	n := f.NodeAt(token)
	if n.Parent().Is(PairNode) {
		n = n.Parent()
	}
	return f.Language.Linking().NamedArguments && n.Slot() == ArgumentSlot
}

// SpreadsKeys reports whether a call takes named arguments from a map.
func (n Node) SpreadsKeys() bool {
	return slices.ContainsFunc(n.Arguments(), func(argument Node) bool { return strings.HasPrefix(argument.Text(), "**") })
}

// IsSpread reports whether n follows the ... that copies out its elements or members.
func (n Node) IsSpread() bool {
	return n.Exists() && n.file.textAt(n.Span().Start-1) == "..." && n.Parent().Span().End == n.Span().End && n.Parent().Span().Start < n.Span().Start
}

// Qualifier returns the x of x.f or x::f, given the token of f.
func (f *File) Qualifier(token int) Node {
	n := f.NodeAt(token)
	if parent := n.Parent(); n.Exists() && parent.Label() == n && parent.Object().Exists() {
		return parent.Object()
	}
	// Types, method references and the arguments of macros have no member nodes.
	if left := f.CodeBefore(max(f.CodeBefore(token), 0)); left >= 0 && f.NodeAt(left).Is(NameNode, LabelNode) {
		return f.NodeAt(left)
	}
	return Node{}
}

// KindSet is a set of kinds of declaration.
type KindSet uint8

// Some sets of kinds.
const (
	TypeKinds     KindSet = 1 << Class
	CallableKinds KindSet = 1<<Function | 1<<Method
	ValueKinds    KindSet = 1<<Field | 1<<Parameter | 1<<Variable
	AllKinds              = TypeKinds | CallableKinds | ValueKinds
)

// Has reports whether k is in the set.
func (s KindSet) Has(k Kind) bool { return s&(1<<k) != 0 }

// KindsAt returns the kinds of declaration that an identifier can refer to.
func (f *File) KindsAt(token int) KindSet {
	t, l := f.Tokens[token], f.Language.Description()
	before, after := f.textAt(f.CodeBefore(token)), f.textAt(f.CodeAfter(token))
	isCalled := t.Roles&Called != 0
	switch {
	case t.Usage == MarkupUsage:
		return 0
	case t.Usage == TypeUsage:
		return TypeKinds
	case l.kindsAt != nil && t.Roles&Member == 0:
		return l.kindsAt(f, token)
	case !l.MethodsApart:
		return AllKinds
	case t.Roles&TypeName != 0 && l.ImplicitThis:
		return TypeKinds
	case l.ImplicitThis && (isCalled || before == "::"):
		return CallableKinds
	case l.ImplicitThis && t.Roles&Imported == 0:
		return TypeKinds | ValueKinds
	case before == "." && t.Roles&(Member|Imported) == Member && isCalled:
		return CallableKinds
	case before == "." && t.Roles&(Member|Imported) == Member:
		return ValueKinds
	case after == "::" && f.textAt(token+2) != "<":
		return TypeKinds
	}
	return AllKinds
}

// MaySelectFromModule reports whether the x of x.f can be a module or a type,
// when nothing is known of x.
func (f *File) MaySelectFromModule(token int) bool {
	return f.Language.Linking().Dynamic || f.Language.Description().ImplicitThis && f.Tokens[token].Roles&Called == 0 || f.textAt(f.CodeBefore(token)) == "::"
}

func (f *File) textAt(token int) string {
	if token < 0 || token >= len(f.Tokens) {
		return ""
	}
	return f.Text(token)
}

// Lookup returns the declaration in f that a bare name would mean at a token.
func (f *File) Lookup(name string, token int, kinds KindSet) *Declaration {
	l, at := f.Language.Description(), f.NodeAt(token)
	isOpen := func(d *Declaration) bool {
		switch roles := f.Tokens[d.NameToken].Roles; {
		case !kinds.Has(d.Kind), d.Exempt == Constructor && d.Kind == Method, roles&Member != 0, !d.Reach().Contains(token), l.isHidden(d, at):
			return false
		case f.Module().Kind == FileModule && slices.ContainsFunc(f.innerModules, func(m Span) bool { return m.Contains(d.NameToken) && !m.Contains(token) }):
			return false
		case d.Form == EnumMemberForm && l.linking.ExplicitExports:
			return true
		case d.IsMember() && l.classBodyIsScope:
			return d.NameToken < token && (d.Kind != Field || !d.Node.Holds(at)) && at.Enclosing(BlockNode).Enclosing(FunctionNode, ClassNode) == d.scope
		}
		return (!d.IsMember() || l.ImplicitThis || f.Tokens[d.NameToken].Roles&DeclaresParameter != 0) && (d.Form != LoopForm || !d.Source.Holds(at))
	}
	var found *Declaration
	if bound := f.DeclarationOf(token); bound != nil && bound.Name == name && isOpen(bound) {
		if found = bound; bound.IsLocal() {
			return bound
		}
	}
	for _, d := range f.Named(name) {
		if isOpen(d) && (found == nil || cmp.Or(int(d.scope.index-found.scope.index), d.from-found.from) > 0) {
			found = d
		}
	}
	return found
}

// IsLocal reports whether d lies in a function or a block, out of other files' sight.
func (d *Declaration) IsLocal() bool {
	if d.Kind == Parameter || d.Kind == Variable {
		// What a loop or a branch binds at the top of a module is a global.
		return d.Scope() != d.File.Root() || !d.File.Language.Linking().Dynamic
	}
	return !d.IsMember() && !d.Parent.isClass() && d.File.Tokens[d.NameToken].Roles&Member == 0 && (d.Scope().Is(FunctionNode) || d.Scope().Enclosing(FunctionNode).Exists())
}

// IsPartOf reports whether two declarations of one name declare one thing: a
// class and its constructor, a getter and its setter, a function and its
// signatures, the parts of a partial class, or the alternatives of a pattern.
func (d *Declaration) IsPartOf(whole *Declaration) bool {
	isAccessor := func(d *Declaration) bool { return d.Form == "getter" || d.Form == "setter" }
	isSignature := func(d *Declaration) bool {
		return d.Kind.IsCallable() && (d.File.Language.Linking().Dynamic && !d.HasBody || d.HasAnnotation("overload"))
	}
	switch {
	case d.Name != whole.Name || d.File.Module() != whole.File.Module():
		return false
	case d.Exempt == Constructor && whole.Kind == Class:
		return d.Parent != nil && d.Parent.IsPartOf(whole)
	case d.Kind != whole.Kind || d.Container != whole.Container:
		return false
	case d.Kind == Class && d.HasModifier("partial") && whole.HasModifier("partial"):
		return true
	case d.File.Path != whole.File.Path || d.Scope().index != whole.Scope().index:
		return false
	}
	return d.NameToken == whole.NameToken || isAccessor(d) && isAccessor(whole) || isSignature(d) || isSignature(whole) ||
		d.pattern().Exists() && d.pattern().index == whole.pattern().index
}

// pattern returns the outermost pattern around d's name.
func (d *Declaration) pattern() Node {
	var outermost Node
	for n := d.File.NodeAt(d.NameToken).Parent(); n.Is(PatternNode); n = n.Parent() {
		outermost = n
	}
	return outermost
}

// Redeclares reports whether d is a new variable that may follow one of its
// name in the same scope.
func (d *Declaration) Redeclares() bool {
	return d.Kind == Variable && !d.File.Language.Description().hoists
}

// SurelyReaches reports whether a token in d's [Declaration.Reach] can refer to
// it. What a condition binds is in reach only where the condition holds.
func (d *Declaration) SurelyReaches(token int) bool {
	f := d.File
	if d.Kind != Variable || f.Tokens[d.NameToken].Roles&Condition == 0 || f.Language.Description().hoists {
		return true
	}
	branch := f.NodeAt(d.NameToken)
	for branch.Exists() && branch.Slot() != ConditionSlot {
		branch = branch.Parent()
	}
	isPositive := !strings.HasPrefix(branch.Text(), "!") && !strings.Contains(branch.Text(), "||")
	return isPositive && (branch.Span().Contains(token) || branch.Parent().Child(BodySlot).Span().Contains(token))
}

// HasTypeParameter reports whether anything in f has a type parameter of a name.
func (f *File) HasTypeParameter(name string) bool {
	return f.typeParameters != nil && f.typeParameters()[name]
}

func (f *File) findTypeParameters() map[string]bool {
	names := map[string]bool{}
	for i, t := range f.Tokens {
		if t.Usage == TypeParameterUsage {
			names[f.Text(i)] = true
		}
	}
	return names
}

// SupertypeToken returns the token that names one of a type's [Declaration.Supertypes].
func (d *Declaration) SupertypeToken(name string) (int, bool) {
	for i := range d.File.Tokens {
		if token := (d.NameToken + 1 + i) % len(d.File.Tokens); token != d.NameToken && d.File.Text(token) == name && d.File.Tokens[token].Roles&(Qualifier|Declared|DeclaresField) == 0 {
			return token, true
		}
	}
	return 0, false
}

// EnclosingTypes returns, from the inside out, the types around a token and the
// constructions of the anonymous ones.
func (f *File) EnclosingTypes(token int) []Node {
	var types []Node
	for n := f.NodeAt(token); n.Exists(); n = n.Parent() {
		if parent := n.Parent(); parent.Is(ClassNode) || parent.Is(NewNode) && n.Is(OtherNode) && n.data().opensScope {
			types = append(types, parent)
		}
	}
	return types
}

// InstanceHolder returns the method or type whose instance this, self or Self
// is at a token, or nil if that is an anonymous one or up to the caller.
func (f *File) InstanceHolder(token int) *Declaration {
	types := f.EnclosingTypes(token)
	if len(types) > 0 && types[0].Is(NewNode) {
		return nil
	}
	for n := f.NodeAt(token).Enclosing(FunctionNode, ClassNode); n.Exists(); n = n.Enclosing(FunctionNode, ClassNode) {
		if d := f.DeclaredBy(n); d != nil && (d.Kind == Method || d.Kind == Class) {
			return d
		} else if strings.HasPrefix(strings.TrimPrefix(n.Text(), "async "), "function") {
			return nil
		}
	}
	return nil
}

// IsOwnType reports whether n is this, self or Self.
func (n Node) IsOwnType() bool {
	return n.Is(NameNode) && n.Token().Roles&Member == 0 && (n.Text() == "Self" && !n.file.Language.Linking().Dynamic ||
		n.Token().Class == Keyword && isInstance(n.Text()) && n.file.textAt(n.Span().End) != "::")
}

// IsOpened reports whether n is awaited, or followed by the ? that returns its error.
func (n Node) IsOpened() bool {
	return n.Exists() && (n.file.textAt(n.Span().Start-1) == "await" || n.file.Language.Description().MethodsApart &&
		(n.file.textAt(n.Span().End) == "?" || n.file.textAt(n.Span().End+1) == "await"))
}

// Required returns the module that a call such as require("a") loads.
func (n Node) Required() (Import, bool) {
	argument := n.Child(ArgumentSlot)
	isLoad := n.Is(CallNode) && n.file.Language.Linking().Dynamic && listsField("require import", n.file.Text(n.Span().Start)) && n.file.textAt(n.Span().Start+1) == "("
	if !isLoad || argument.Token().Class != String || argument.Span().End != argument.Span().Start+1 || argument.Span().End+1 != n.Span().End {
		return Import{}, false
	}
	return Import{Module: strings.Trim(argument.Text(), "\"'`"), Token: argument.Span().Start}, true
}

// ReadsLocals reports whether n is a call that can see its caller's variables.
func (n Node) ReadsLocals() bool {
	if !n.Is(CallNode) {
		return false
	}
	callee := n.callee().Text()
	return listsField(n.file.Language.Linking().evaluators, callee) || !n.Child(ArgumentSlot).Exists() && listsField(n.file.Language.Linking().evaluators, callee+"()")
}

// Reflection reports whether n looks names up at run time, and returns the
// object in which it looks. That is absent for the file's own names.
func (n Node) Reflection() (subject Node, reflects bool) {
	if !n.Is(CallNode, MemberNode, IndexNode) || n.Parent().Is(CallNode) && n.Parent().callee() == n {
		return Node{}, false
	}
	l := n.file.Language.Linking()
	if n.Is(IndexNode) {
		key := n.Last()
		return n.First(), l.indexesMembers && (!key.Is(LiteralNode) || key.First().Exists())
	}
	if !listsField(l.reflectors, n.Name()) {
		return Node{}, false
	}
	if object := n.Object(); object.Exists() && !listsField(l.globals, object.Text()) && object.Text() != "inspect" {
		return object, !l.Dynamic || isDunder(n.Name())
	}
	return n.Child(ArgumentSlot), true
}

// IsCodeInComment reports whether a tool runs or compiles the text at an offset
// of the source, which lies in the comment at a token.
func (f *File) IsCodeInComment(token, offset int) bool {
	isCode, start := f.Language.Linking().isCode, token
	for start > 0 && f.Tokens[start-1].Class == Comment && f.Tokens[start-1].Line+1 == f.Tokens[start].Line {
		start--
	}
	return isCode != nil && isCode(f.Text(token), f.Source[f.Tokens[start].Start:offset])
}

var formatArgument = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\{|\{\s*(\w*)\s*(?::([^{}]*))?\}`) })

// IsFormatArgument reports whether the word at an offset of the source, in the
// string at a token, is one that a formatting macro takes from its scope.
func (f *File) IsFormatArgument(token, offset int) bool {
	text, at := f.Text(token), offset-int(f.Tokens[token].Start)
	for _, match := range formatArgument().FindAllStringSubmatchIndex(text, -1) {
		afterWord := strings.TrimLeftFunc(text[at:], func(r rune) bool { return r > 0x7f || IsWordByte(byte(r)) })
		if match[2] == at || match[4] <= at && at < match[5] && strings.HasPrefix(afterWord, "$") {
			return true
		}
	}
	return false
}

// IsSuper reports whether n stands for the instance as its base type has it.
func (n Node) IsSuper() bool {
	if n.Is(CallNode) && !n.Object().Exists() {
		n = n.Label()
	}
	return n.Is(NameNode) && n.Token().Class == Keyword && isSuper(n.Text()) && n.file.textAt(n.Span().End) != "::"
}

// IsDirectlyIn reports whether d is declared in the body of a type, which may be
// nil, and not in a function or an anonymous type inside it.
func (d *Declaration) IsDirectlyIn(class *Declaration) bool {
	if !class.isClass() || d.Kind == Parameter || d.Kind == Variable || d.Container != class.Name {
		return false
	}
	scope := d.Scope()
	return scope == class.Node && !d.Node.Enclosing(ObjectNode, ClassNode).Is(ObjectNode) || scope.Parent() == class.Node || d.Form == PropertyForm && scope.Is(FunctionNode)
}

// WrittenType returns the type that a construction, a cast or a call such as new(T) names.
func (n Node) WrittenType() Type {
	if !n.Is(CallNode) {
		return n.namedType()
	} else if n.file.Language.Description().claims().makers[n.Name()] {
		return ParseType(n.file.Language, n.Child(ArgumentSlot).Text())
	}
	return Type{}
}

// TypeOfPattern returns the T of the pattern T { a }.
func (n Node) TypeOfPattern() Node {
	if n.First().Is(NameNode) {
		return n.First()
	}
	return n.First().Last()
}

// AssignedValues returns all that the file gives to a variable or a field. A
// value that is only a part of an expression is the zero Node.
func (d *Declaration) AssignedValues() []Node {
	var values []Node
	if d.Initialiser.Exists() || d.Source.Exists() || d.Form != "" && d.Form != GlobalForm {
		values = append(values, d.Initialiser)
	}
	for _, use := range d.Uses() {
		if target := use.Reference(); target.Parent().Is(PatternNode) || target.Slot() == TargetSlot && !target.Parent().Is(CallNode) {
			values = append(values, target.AssignedValue())
		}
	}
	return values
}

// Yields reports whether a function is a generator.
func (d *Declaration) Yields() bool {
	return slices.ContainsFunc(d.File.Tokens[d.Body.Start:max(d.Body.Start, d.Body.End)], func(t Token) bool {
		return t.Class == Keyword && d.File.Source[t.Start:t.End] == "yield"
	})
}

// IsDamagedAt reports whether a syntax error may have spoilt what is known of a token.
func (f *File) IsDamagedAt(token int) bool {
	at := f.NodeAt(token)
	for at.Enclosing(FunctionNode).Exists() {
		at = at.Enclosing(FunctionNode)
	}
	first, last := int(f.Tokens[token].Line), int(f.Tokens[token].Line)
	if at.Is(FunctionNode) {
		first, last = int(at.Token().Line), int(f.Tokens[at.Span().End-1].Line)
	}
	return slices.ContainsFunc(f.Gaps, func(gap Gap) bool { return gap.FirstLine <= last && first <= gap.LastLine })
}
