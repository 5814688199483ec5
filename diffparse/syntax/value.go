package syntax

import (
	"slices"
	"strings"
)

// maxNesting bounds a climb through patterns or functions, which no person nests so deeply.
const maxNesting = 64

// readDefinition reads the type, value and modifiers that go with a target.
func (d *Declaration) readDefinition(target Node) {
	d.Initialiser = target.AssignedValue()
	d.Node, d.Extent = target, target.Span()
	whole := true // the written type is that of this name, not of a pattern
	for site, depth := target, 0; site.Slot() != ValueSlot && site.Slot() != BodySlot && depth < maxNesting; depth++ {
		inner := site
		if site = site.Parent(); site.Is(PatternNode) {
			whole, d.Form = false, DestructuredForm
			continue
		}
		if site.Is(LoopNode, CatchNode) && inner.Slot() == TargetSlot {
			d.readHeader(site, whole)
			return
		}
		if !site.Is(DefinitionNode, AssignmentNode) {
			return
		}
		if !d.Node.Is(DefinitionNode, AssignmentNode) || !whole {
			d.Node = site
		}
		if !d.Initialiser.Exists() && inner.Slot() == TargetSlot {
			d.Source = d.Source.Or(site.Child(ValueSlot))
		}
		if whole && d.Result == "" {
			written := site.Child(TypeSlot)
			if d.Result = written.Text(); written.Exists() && written.Span().End <= d.NameToken && d.isFollowedBy("[") {
				d.Result += "[]" // int a[]
			}
		}
		// One of a group of definitions has its own comment.
		if inner == target || site.Child(TypeSlot).Exists() || site.First().Is(AnnotationNode, OtherNode) || site.Token().Line == inner.Token().Line {
			d.Extent = site.Span()
		}
		d.readModifiers(site)
	}
}

func (d *Declaration) isFollowedBy(texts string) bool {
	next := d.File.CodeAfter(d.NameToken)
	return next < len(d.File.Tokens) && listsWord(texts, d.File.Text(next))
}

// readHeader reads the variable of a loop or of a catch clause.
func (d *Declaration) readHeader(site Node, whole bool) {
	d.Node, d.Initialiser, d.Source = site, Node{}, site.Child(ValueSlot)
	if !whole {
		return
	}
	if d.Result == "" {
		d.Result = site.Child(TypeSlot).Text()
	}
	if d.Form = LoopForm; site.Is(CatchNode) {
		d.Form = CatchForm
	}
	if f, before := d.File, d.File.CodeBefore(d.NameToken); before >= 0 && f.Tokens[before].Class == Keyword && f.Text(before) == "var" {
		d.Modifiers = append(d.Modifiers, "var")
	}
}

// readModifiers reads the keywords and annotations that lead a definition.
func (d *Declaration) readModifiers(site Node) {
	f, start := d.File, site.Span().Start
	// Rust writes attributes beside a definition, not in it.
	for start > 0 && f.Tokens[start-1].Roles&Annotation != 0 && f.Tokens[site.Span().Start].Roles&Annotation == 0 {
		start--
	}
	if start < site.Span().Start {
		d.Extent.Start = start
	} else if before := start - 1; before >= 0 && f.Text(before) == "export" {
		start, d.Extent.Start = before, before
	}
	for i := start; i < d.NameToken; i++ {
		token := f.Tokens[i]
		switch {
		case token.Roles&Annotation != 0:
			if token.Class == Identifier && (f.Text(i-1) == "@" || f.Text(i-1) == "[") {
				d.Annotations = append(d.Annotations, f.Text(i))
			}
		case token.Class == Keyword:
			if !d.HasModifier(f.Text(i)) {
				d.Modifiers = append(d.Modifiers, f.Text(i))
			}
		case token.Class != Comment && f.Text(i) != "(" && f.Text(i) != ")":
			return
		}
	}
}

// classify settles the kind and form of a value whose definition has been read.
func (d *Declaration) classify(name Node, at frame) {
	roles, language := name.Token().Roles, d.File.Language.Description()
	atTop := d.scope == d.File.Root() || d.scope.Is(ClassNode) || d.scope.Parent().Is(ClassNode) && !d.scope.Is(FunctionNode, BlockNode)
	switch {
	case roles&DeclaresParameter != 0:
		d.classifyParameter(at)
	case roles&DeclaresField != 0:
		d.Kind = Field
		if d.Parent.isClass("enum") && d.Result == "" && (d.scope == d.Parent.Node || d.scope.Parent() == d.Parent.Node) || roles&enumerates != 0 {
			d.Form = EnumMemberForm
		}
	case atTop && d.Node.Is(DefinitionNode, AssignmentNode) && !language.topLevelIsLocal:
		if d.Kind = Field; d.Form == "" {
			d.Form = GlobalForm
		}
	default:
		d.Kind = Variable
	}
	if (d.Form == "" || d.Form == GlobalForm) && d.Kind != Parameter && language.isConstant(d) {
		d.Form = ConstantForm
	}
	if d.Kind == Field && d.Form == "" && language.isProperty != nil && language.isProperty(d) {
		d.Form = PropertyForm
	}
	d.Public = d.Kind == Field && language.isPublic(d)
}

func (d *Declaration) classifyParameter(at frame) {
	d.Kind = Parameter
	if d.Initialiser.Span().Start < d.NameToken {
		d.Initialiser = Node{} // the this of an extension method
	}
	function := d.Parent
	switch {
	case d.Node.Parent().Slot() == TypeSlot && d.Node.Parent().Parent().Is(FunctionNode):
		d.Kind, d.Form = Variable, ResultForm
	case at.node != at.function:
		d.Form = SignatureForm
	case function == nil || function.Node != at.function:
		if d.Form == "" {
			d.Form = LambdaForm
		}
	case function.isClass("record"):
		d.Kind, d.Form = Field, PropertyForm
	case function.Exempt == Constructor && d.HasModifier("public", "protected", "private", "readonly"):
		d.Kind, d.Form, d.Parent, d.Container = Field, PropertyForm, function.Parent, function.Container
	case function.Kind == Method && function.Receiver == d.Name:
		d.Form = ReceiverForm
	default:
		// A signature spells out what the grammar keeps apart: int a[], String... rest.
		const mostParameters = 64
		listed := function.Parameters[:min(len(function.Parameters), mostParameters)]
		if i := slices.IndexFunc(listed, func(p TypedName) bool { return p.Name == d.Name }); i >= 0 {
			d.Result = listed[i].Type
		}
	}
}

// IsVariadic reports whether a parameter gathers the remaining arguments.
func (d *Declaration) IsVariadic() bool {
	before := d.File.CodeBefore(d.NameToken)
	return d.Kind == Parameter && (strings.Contains(d.Result, "...") || before >= 0 && listsWord("... * **", d.File.Text(before)))
}

// exemptValue settles whether something other than its author chose a value's name.
func (f *File) exemptValue(d, previous *Declaration) {
	language := f.Language.Description()
	if parent := d.Parent; parent != nil {
		switch inherits := d.Kind == Parameter && d.Form != LambdaForm; parent.Exempt {
		case Deprecated, Generated:
			d.exempt(parent.Exempt)
		case Override, Protocol, Framework:
			if inherits {
				d.exempt(parent.Exempt)
			}
		case Borrowed:
			if d.Kind == Parameter && !parent.HasBody {
				d.exempt(Borrowed)
			}
		case Foreign:
			if inherits || d.Kind == Field {
				d.exempt(Foreign)
			}
		default:
		}
	}
	if f.Tokens[d.NameToken].Roles&(Key|Imported) != 0 || d.Initialiser.Or(d.Source).Origin().Token().Roles&Imported != 0 {
		d.exempt(Borrowed)
	}
	if f.Tokens[d.NameToken].Roles&repeats != 0 {
		d.exempt(Borrowed)
	}
	if d.HasModifier("override") || f.Tokens[d.NameToken].Roles&implements != 0 {
		d.exempt(Override)
	}
	if d.Form == ReceiverForm || isDunder(d.Name) {
		d.exempt(Protocol)
	}
	language.claim(d)
	if previous != nil && previous.Extent.Start == d.Extent.Start {
		f.shareComments(d, previous)
	} else {
		f.readComments(d)
	}
	if f.Exempt != "" {
		d.Exempt = f.Exempt
	}
}

// IsShouted reports whether a name is written in capitals, as constants are.
func IsShouted(name string) bool {
	return name == strings.ToUpper(name) && name != strings.ToLower(name)
}
