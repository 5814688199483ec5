package syntax

import (
	"slices"
	"strings"
	"sync"
)

// names is what every name in a file refers to. It is worked out on first use,
// since neighbours and earlier versions seldom need it.
type names struct {
	once    sync.Once
	values  []*Declaration
	byToken []*Declaration
	classes map[string]*Declaration
	members map[memberName]*Declaration

	indexOnce sync.Once
	byNode    map[Node]*Declaration
	byName    map[string][]*Declaration

	// Needed only while resolving:
	lexical []*Declaration         // those that a bare name can refer to
	parents map[int32]*Declaration // the function around each member's node
}

type memberName struct {
	container, name string
	isMethod        bool
}

// Values returns the fields, parameters and variables of a file, in order.
func (f *File) Values() []*Declaration { return f.resolve().values }

// Names returns all that a file declares, of every kind, in order.
func (f *File) Names() []*Declaration {
	all := slices.Concat(f.Declarations, f.Values())
	slices.SortStableFunc(all, func(a, b *Declaration) int { return a.NameToken - b.NameToken })
	return all
}

// Named returns what a file declares under a name: its functions and types, and then its values.
func (f *File) Named(name string) []*Declaration { return slices.Clip(f.indexed().byName[name]) }

// DeclaredBy returns the function or type that a node declares, or nil.
func (f *File) DeclaredBy(n Node) *Declaration { return f.indexed().byNode[n] }

func (f *File) indexed() *names {
	x := f.resolve()
	x.indexOnce.Do(func() {
		x.byName, x.byNode = map[string][]*Declaration{}, map[Node]*Declaration{}
		for _, d := range slices.Concat(f.Declarations, x.values) {
			x.byName[d.Name] = append(x.byName[d.Name], d)
		}
		for _, d := range slices.Backward(f.Declarations) {
			x.byNode[d.Node] = d
		}
	})
	return x
}

// DeclarationOf returns what a token declares or refers to, or nil if that is
// not in the file or cannot be known.
func (f *File) DeclarationOf(token int) *Declaration {
	if byToken := f.resolve().byToken; token < len(byToken) {
		return byToken[token]
	}
	return nil
}

// Member returns the field, or else the method, that the file declares in a type.
func (f *File) Member(container, name string) *Declaration {
	return f.resolve().member(container, name, false)
}

// Class returns the first type of that name in the file, or nil.
func (f *File) Class(name string) *Declaration { return f.resolve().classes[name] }

func (x *names) member(container, name string, called bool) *Declaration {
	if d := x.members[memberName{container, name, called}]; d != nil {
		return d
	}
	return x.members[memberName{container, name, !called}]
}

func (f *File) resolve() *names {
	x := f.names
	if x == nil {
		return &names{}
	}
	x.once.Do(func() {
		x.byToken, x.parents = make([]*Declaration, len(f.Tokens)), map[int32]*Declaration{}
		x.classes, x.members = map[string]*Declaration{}, map[memberName]*Declaration{}
		b := binder{
			names: x, file: f, language: f.Language.Description(),
			declaring: map[int32]*Declaration{}, inScope: map[scopedName]*Declaration{}, outer: map[scopedName]bool{},
		}
		b.bind()
		b.resolveBareNames()
		b.resolveMembers()
		for _, d := range slices.Concat(x.values, f.Declarations) {
			d.infer(0)
			slices.SortFunc(d.uses, func(a, b Node) int { return int(a.index - b.index) })
		}
		x.lexical, x.parents = nil, nil
	})
	return x
}

// resolveBareNames keeps a stack for each name, of the declarations in reach.
func (b *binder) resolveBareNames() {
	pending := b.lexical
	slices.SortStableFunc(pending, func(x, y *Declaration) int { return x.from - y.from })
	stacks := make(map[string][]*Declaration, len(pending))
	for n := range b.file.Root().Walk(nil) {
		for len(b.bodies) > 1 && !b.bodies[len(b.bodies)-1].Holds(n) {
			b.bodies = b.bodies[:len(b.bodies)-1]
		}
		if len(b.bodies) == 0 || n.isBody() {
			b.bodies = append(b.bodies, n)
		}
		token := n.Span().Start
		if !n.Is(NameNode) || b.byToken[token] != nil || !b.file.isBare(token) {
			continue
		}
		for ; len(pending) > 0 && pending[0].from <= token; pending = pending[1:] {
			stacks[pending[0].Name] = append(stacks[pending[0].Name], pending[0])
		}
		stack := stacks[n.Text()]
		for len(stack) > 0 && !stack[len(stack)-1].scope.Holds(n) {
			stack = stack[:len(stack)-1]
			stacks[n.Text()] = stack
		}
		const mostHidden = 64
		for _, d := range slices.Backward(stack[max(0, len(stack)-mostHidden):]) {
			if b.canRefer(n, d) {
				b.use(n, d)
				break
			}
		}
	}
}

// isBare reports whether a name stands alone, as neither a member nor a key.
func (f *File) isBare(token int) bool {
	roles := f.Tokens[token].Roles
	if roles&Key == 0 || token+1 == len(f.Tokens) {
		return roles&Member == 0
	}
	if next := f.Text(f.CodeAfter(token)); next != ":" && next != "=" {
		return true // shorthand
	}
	literal := f.NodeAt(token).Parent().Parent()
	return f.Language.Description().keysMayBeValues && literal.Is(NewNode) && strings.HasPrefix(literal.Child(TypeSlot).Text(), "map[")
}

func (b *binder) canRefer(name Node, d *Declaration) bool {
	roles := name.Token().Roles
	switch {
	case !d.scope.Holds(name), !d.reach().Contains(name.Span().Start), d.Kind == Variable && d.Source.Holds(name) && d.Node.Is(LoopNode) && !d.scope.Is(FunctionNode) && d.scope != b.file.Root():
		return false
	case b.language.kindsAt != nil && !b.language.kindsAt(b.file, name.Span().Start).Has(d.Kind), b.language.isHidden(d, name):
		return false
	case d.IsMember() && b.language.classBodyIsScope:
		return b.bodies[len(b.bodies)-1].Parent() == d.scope
	case roles&TypeName != 0 && !b.language.typesAreValues:
		return d.Kind == Class
	case d.Exempt == Constructor:
		return false
	case b.language.MethodsApart:
		return d.Kind.IsCallable() == (roles&Called != 0) || d.Kind != Method && !b.language.ImplicitThis
	}
	return true
}

// isHidden reports whether a function or type between a variable and a name keeps the variable out.
func (l *Description) isHidden(d *Declaration, name Node) bool {
	isArgument := l.methodsHideArguments && d.Kind == Parameter && d.scope.Is(ClassNode)
	if !isArgument && (l.hides == nil || !d.Kind.IsValue() || d.IsMember() || d.Form == ConstantForm) {
		return false
	}
	for n, depth := name.Enclosing(FunctionNode, ClassNode), 0; n.index > d.scope.index && depth < maxNesting; n, depth = n.Enclosing(FunctionNode, ClassNode), depth+1 {
		if isArgument && n.Parent().Parent() == d.scope || !isArgument && l.hides(n, d.Name) {
			return true
		}
	}
	return false
}

func (b *binder) use(n Node, d *Declaration) {
	b.byToken[n.Span().Start] = d
	d.uses = append(d.uses, n)
	target := n.Reference()
	for depth := 0; target.Parent().Is(PatternNode) && depth < maxNesting; depth++ {
		target = target.Parent()
	}
	if target.Slot() == TargetSlot && target.Parent().Is(AssignmentNode, DefinitionNode, LoopNode) {
		d.reassigned = true
	}
	if before := b.file.CodeBefore(target.Span().Start); before >= 0 && listsWord(b.language.lendsBy, b.file.Text(before)) {
		d.reassigned = d.reassigned || b.file.Tokens[before].Class == Keyword || target.Parent().Is(UnaryNode)
	}
}

// resolveMembers follows this, and values whose type the file declares.
func (b *binder) resolveMembers() {
	for n := range b.file.Root().Walk(nil) {
		roles := n.Token().Roles
		if !n.Is(NameNode, LabelNode) || roles&Member == 0 || b.byToken[n.Span().Start] != nil {
			continue
		}
		if d := b.member(b.containerOf(n), n.Text(), roles&Called != 0); d != nil && d.Container != "" {
			b.use(n, d)
		}
	}
}

func (b *binder) containerOf(member Node) string {
	if member.Token().Roles&OwnMember != 0 {
		for d, depth := b.parents[member.index], 0; d != nil && depth < maxNesting; d, depth = d.Parent, depth+1 {
			if d.Kind == Method {
				return d.Container
			}
			if d.Kind == Class {
				return d.Name
			}
		}
		return ""
	}
	object := member.Parent().Object()
	if d := object.bound(); d != nil && d.Kind == Class {
		return d.Name
	}
	if t := object.infer(0); t.Shape == One || t.Shape == Unknown && len(t.Name) > 1 {
		return t.Name
	}
	return ""
}

// bound is [Node.Declaration] for use while the file is being resolved.
func (n Node) bound() *Declaration {
	if label := n.Label(); label.Exists() && !n.Is(IndexNode) {
		return n.file.names.byToken[label.Span().Start]
	}
	return nil
}
