package syntax

import "strings"

// Type returns what an expression evaluates to, as far as its file shows.
func (n Node) Type() Type {
	if !n.Exists() {
		return Type{}
	}
	n.file.resolve()
	return n.infer(0)
}

func (d *Declaration) settledType() Type {
	if d.inferred == nil {
		return Type{}
	}
	return *d.inferred
}

// infer settles the type of d. One that depends on itself is Unknown.
func (d *Declaration) infer(depth int) Type {
	if d.inferred != nil || depth > maxInference {
		return d.settledType()
	}
	d.inferred = &Type{}
	t := d.writtenType()
	if t.Shape == Unknown && (d.Result == "" || d.Result == "var") {
		t = d.inferUnwritten(depth + 1)
		t.Inferred = true
	}
	*d.inferred = t
	return t
}

func (d *Declaration) writtenType() Type {
	if d.Kind == Class {
		return Type{Shape: One, Name: d.Name}
	}
	t := ParseType(d.File.Language, d.Result)
	switch {
	case d.Result == "var":
		return Type{}
	case t.Name == "Self" || t.Name == "this":
		if t.Name = d.Container; d.Kind > Field && d.Parent != nil {
			t.Name = d.Parent.Container
		}
	case t.Name == "error" && d.Kind.IsCallable():
		t.Shape = Nothing
	case d.IsVariadic() && t.Shape != Many:
		return Type{} // the written type may be that of each
	}
	// An alias has the shape of what it stands for.
	if alias := d.File.names.classes[t.Name]; t.Shape == One && alias.isClass("alias") {
		meant := ParseType(d.File.Language, d.File.Excerpt(alias.Body))
		if meant.Shape == Many || meant.Shape == Map || meant.Shape == Callable || meant.Shape == Boolean || meant.Shape == Unknown {
			t.Shape, t.Element = meant.Shape, meant.Element
		}
	}
	return t
}

func (d *Declaration) inferUnwritten(depth int) Type {
	switch {
	case d.Kind.IsCallable():
		return d.inferResult(depth)
	case d.Form == LoopForm:
		return d.inferElement(depth)
	case d.Form == EnumMemberForm:
		return Type{}
	}
	t := d.Initialiser.infer(depth)
	if t.Shape == Nothing {
		return Type{} // a placeholder for what comes later
	}
	return t
}

func (d *Declaration) inferElement(depth int) Type {
	source := d.Source.infer(depth)
	if !d.TakesElements(source.Shape) {
		return Type{}
	}
	return source.ElementType()
}

// TakesElements reports whether a loop's variable holds the elements of a
// collection of some shape, and not its indexes or keys.
func (d *Declaration) TakesElements(collection Shape) bool {
	isFirst := d.Node.Child(TargetSlot).Span().Start == d.NameToken
	overKeys := d.File.Language.Description().loopsOverKeys
	return !isFirst || collection != Map && (overKeys == nil || !overKeys(d))
}

func (d *Declaration) inferResult(depth int) Type {
	switch {
	case d.File.Language.Description().writesResults && d.Form != "lambda":
		return Type{Shape: Nothing}
	case d.Stub, d.HasModifier("generator"):
		return Type{}
	}
	result := Type{Shape: Nothing}
	for _, value := range d.Results() {
		if before := d.File.CodeBefore(value.Span().Start); d.File.Text(before) == "yield" || d.File.Text(before) == "from" {
			return Type{}
		}
		if result = join(result, value.infer(depth)); result.Shape == Unknown {
			break
		}
	}
	return result
}

// join returns the type of a value that is either a or b.
func join(a, b Type) Type {
	switch {
	case a.Shape == Nothing:
		return b
	case b.Shape == Nothing, a.Shape == b.Shape && (a.Shape != One || a.Name == b.Name):
		return a
	}
	return Type{}
}

func (n Node) infer(depth int) Type {
	if depth++; depth > 2*maxInference {
		return Type{}
	}
	switch n.Kind() {
	case LiteralNode:
		return n.literalType()
	case ListNode:
		element := n.First().infer(depth)
		return Type{Shape: Many, Element: &element}
	case MapNode:
		return Type{Shape: Map}
	case ObjectNode:
		if n.First().Exists() {
			return Type{Shape: One}
		}
	case FunctionNode:
		return Type{Shape: Callable}
	case NewNode, CastNode:
		return n.namedType()
	case UnaryNode:
		if n.Operator() == "!" && n.Span().Start < n.First().Span().Start {
			return Type{Shape: Boolean}
		} else if n.Operator() != "<-" && n.Operator() != "typeof" {
			return n.First().infer(depth)
		}
	case BinaryNode:
		return n.inferBinary(depth)
	case TernaryNode:
		return join(n.Child(NoSlot).infer(depth), n.Last().infer(depth))
	case IndexNode:
		return n.inferIndex(depth)
	case NameNode, MemberNode, CallNode:
		return n.inferReference(depth)
	default:
	}
	return Type{}
}

func (n Node) literalType() Type {
	switch text := n.Text(); n.Token().Class {
	case Number:
		return Type{Shape: Numeric}
	case Constant:
		if strings.EqualFold(text, "true") || strings.EqualFold(text, "false") {
			return Type{Shape: Boolean}
		} else if text == "iota" {
			return Type{Shape: Numeric}
		}
		return Type{Shape: Nothing}
	default:
		if text[0] == '/' {
			return Type{Shape: One, Name: "RegExp"}
		}
		return Type{Shape: Text}
	}
}

func (n Node) namedType() Type {
	written := n.Child(TypeSlot)
	t := ParseType(n.file.Language, written.Text())
	if next := written.Span().End; written.Exists() && next < n.Span().End && n.file.Text(next) == "[" {
		return ParseType(n.file.Language, written.Text()+"[]") // new int[3]
	} else if arguments := written.Next(); n.Is(NewNode) && arguments.Slot() == NoSlot && strings.HasPrefix(arguments.Text(), "<") {
		return ParseType(n.file.Language, written.Text()+arguments.Text())
	}
	return t
}

func (n Node) inferBinary(depth int) Type {
	if n.IsComparison() {
		return Type{Shape: Boolean}
	}
	left, right := n.First().infer(depth), n.Last().infer(depth)
	switch n.Operator() {
	case "&&", "||":
		if n.file.Language.Description().writesResults {
			return Type{Shape: Boolean}
		}
		if n.Operator() == "&&" && left.Shape != Boolean {
			return Type{} // it is used for its truth
		}
		if left.Shape == Unknown && right.Shape == Many {
			return right // the fallback of items || []
		}
		return join(left, right)
	case "??":
		return join(left, right)
	case "+":
		if left.Shape == Text || right.Shape == Text {
			return Type{Shape: Text}
		}
		return join(left, right)
	case "-", "*", "/", "//", "%", "<<", ">>":
		if left.Shape == Numeric && right.Shape != Many && right.Shape != Text && right.Shape != One {
			return Type{Shape: Numeric}
		}
	}
	return Type{}
}

func (n Node) inferIndex(depth int) Type {
	collection := n.First().infer(depth)
	if index := n.Last(); strings.Contains(index.Text(), "..") || index.Is(OtherNode) {
		return Type{} // perhaps a slice
	}
	if collection.Name == "map" && collection.Shape == Many {
		return Type{}
	}
	return collection.ElementType()
}

func (n Node) inferReference(depth int) Type {
	if d := n.bound(); d != nil {
		switch called := n.Is(CallNode) || d.Kind.IsCallable() && n.file.Language.Description().callsNeedNoBrackets; {
		case called == d.Kind.IsCallable(), d.Form == "getter", called && d.Kind == Class:
			if d.Kind == Class && !called {
				return Type{}
			}
			return d.infer(depth)
		case !called:
			return Type{Shape: Callable}
		}
		return Type{}
	}
	language, name := n.file.Language.Description(), n.Name()
	c := language.claims()
	if n.Is(NameNode) {
		return Type{}
	}
	if !n.Is(CallNode) {
		return Type{Shape: c.results["."+name]}
	}
	subject := n.Object().Or(n.Child(ArgumentSlot))
	switch {
	case c.makers[name] && !n.Object().Exists():
		return ParseType(n.file.Language, n.Child(ArgumentSlot).Text())
	case c.keepers[name]:
		if t := subject.infer(depth); t.Shape != Unknown && t.Shape != One || !c.isCollector(name) {
			return t
		}
	case c.pickers[name]:
		return subject.infer(depth).ElementType()
	}
	if shape, known := c.results[name]; known {
		return Type{Shape: shape}
	}
	if constructor := language.constructed; constructor != nil {
		return ParseType(n.file.Language, constructor(n))
	}
	return Type{}
}

func (c *claims) isCollector(name string) bool { return c.results[name] != Unknown }
