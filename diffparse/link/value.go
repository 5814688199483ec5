package link

import (
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

func (s Symbol) inner() Symbol {
	if s.Element == nil {
		return Symbol{}
	}
	return *s.Element
}

func wrap(inner Symbol, shape syntax.Shape) Symbol {
	return Symbol{Origin: Library, shape: shape, Element: &inner}
}

// Evaluate returns the type of an expression, or the module or function that it
// is. Unlike the model's inference it crosses files, and never goes by spelling.
func (r *Resolver) Evaluate(n syntax.Node) Symbol {
	if !n.Exists() {
		return Symbol{}
	}
	s := r.deeper(func() Symbol { return r.evaluateClosed(n) })
	if n.IsOpened() && s.shape == syntax.One && s.Element != nil {
		return s.inner()
	}
	return s
}

func (r *Resolver) evaluateClosed(n syntax.Node) Symbol {
	f := n.File()
	switch {
	case n.IsOwnType():
		return r.ownType(f, n.Span().Start)
	case n.Is(syntax.MemberNode) && n.Last().IsOwnType() && r.language.Description().ImplicitThis:
		return r.Evaluate(n.First()) // Outer.this
	case n.IsSuper():
		if class := r.ownType(f, n.Span().Start).Class(); class != nil && len(r.Bases(class)) == 1 {
			return DeclaredAs(r.Bases(class)[0].Class())
		}
	case n.Is(syntax.NameNode, syntax.LabelNode, syntax.MemberNode) && n.Label().Exists():
		return r.ValueOf(r.Meaning(f, n.Label().Span().Start))
	case n.Is(syntax.CallNode):
		return r.result(n)
	case n.Is(syntax.NewNode, syntax.CastNode):
		return r.typeAt(f, n.Span().Start, n.WrittenType())
	case n.Is(syntax.IndexNode) && !n.Last().Is(syntax.OtherNode) && !strings.Contains(n.Last().Text(), ".."):
		return r.underlying(r.Evaluate(n.First())).inner()
	case n.Is(syntax.UnaryNode) && (n.Operator() == "&" || n.Operator() == "*"):
		return r.Evaluate(n.First())
	case n.Is(syntax.ListNode, syntax.MapNode), n.Is(syntax.LiteralNode) && n.Type().Shape != syntax.Nothing:
		return Symbol{Origin: Library}
	}
	return Symbol{}
}

func (r *Resolver) ownType(f *syntax.File, token int) Symbol {
	holder := f.InstanceHolder(token)
	if holder != nil && holder.Kind == syntax.Method {
		holder = r.Owner(holder)
	}
	return DeclaredAs(holder)
}

// ValueOf turns what a name means into what it holds.
func (r *Resolver) ValueOf(s Symbol) Symbol {
	switch d := s.Declaration; {
	case s.Origin == Module, s.Origin == Library && !r.linking.Dynamic:
		return s
	case s.Origin != Declared:
		return Symbol{}
	case d.Form == "getter":
		return r.resultOf(d)
	case !d.Kind.IsValue(), d.Result == "" && d.Initialiser.Is(syntax.ObjectNode) && !d.IsReassigned():
		return s
	case d.Form == syntax.ReceiverForm:
		return DeclaredAs(r.Owner(d.Parent))
	case d.Form == syntax.EnumMemberForm:
		return DeclaredAs(d.Parent)
	case d.Result != "" && d.Result != "var" && (!d.IsVariadic() || strings.Contains(d.Result, "...")):
		return r.TypeNamed(d, d.Result)
	case d.Kind == syntax.Parameter:
		return Symbol{}
	case d.Form == syntax.LoopForm && (!r.linking.Dynamic || !d.IsReassigned()):
		if source := r.underlying(r.Evaluate(d.Source)); source.shape != syntax.One && d.TakesElements(source.shape) {
			return source.inner()
		}
		return Symbol{}
	case r.linking.Dynamic:
		return r.common(d.AssignedValues())
	}
	return r.Evaluate(s.Declaration.Initialiser)
}

// common returns the type of all the values that are not null.
func (r *Resolver) common(values []syntax.Node) Symbol {
	var types []Symbol
	for _, value := range values {
		if !value.Is(syntax.LiteralNode) || value.Type().Shape != syntax.Nothing {
			types = append(types, r.Evaluate(value))
		}
	}
	if s := agree(types); s.Origin != Unbound {
		return s
	}
	return Symbol{}
}

// result returns the type of a call.
func (r *Resolver) result(call syntax.Node) Symbol {
	f, label := call.File(), call.Label()
	if i, ok := call.Required(); ok {
		return moduleSymbol(f.Locate(r, i))
	} else if !label.Exists() || call.Child(syntax.TargetSlot).Is(syntax.CallNode, syntax.IndexNode) && call.Child(syntax.TargetSlot).Holds(label) {
		return Symbol{}
	}
	callee := r.Meaning(f, label.Span().Start)
	switch d := callee.Declaration; {
	case callee.Origin == LibraryMember && r.language.IsPicker(label.Text()):
		collection := r.Evaluate(call.Object())
		if r.linking.PicksOptions && collection.shape != syntax.One {
			return wrap(collection.inner(), syntax.One)
		}
		return collection.inner()
	case callee.Origin == Unbound:
		return r.typeAt(f, label.Span().Start, call.WrittenType())
	case d == nil:
		return Symbol{}
	case d.Kind.IsCallable():
		return r.resultOf(d)
	case d.Kind == syntax.Class, d.Form == syntax.ReceiverForm:
		return r.ValueOf(callee)
	}
	return Symbol{}
}

func (r *Resolver) resultOf(function *syntax.Declaration) Symbol {
	for _, other := range overloads(function) {
		if other.Result != function.Result && other.Form != "setter" {
			return Symbol{}
		}
	}
	if function.Result != "" {
		return r.TypeNamed(function, function.Result)
	} else if !r.linking.Dynamic || len(function.Annotations) > 0 && function.Form != "getter" && !function.HasModifier("static") || function.Yields() {
		return Symbol{}
	}
	if function.HasModifier("async") {
		return wrap(r.common(function.Results()), syntax.One)
	}
	return r.common(function.Results())
}

// underlying sees through a name that the project gives to a library's type.
func (r *Resolver) underlying(s Symbol) Symbol {
	if class := s.Class(); class != nil && class.Form == "alias" && len(class.Fields) == 0 {
		return r.Bases(class)[0].Symbol
	}
	return s
}

// TypeNamed resolves a type that is written in a declaration.
func (r *Resolver) TypeNamed(d *syntax.Declaration, written string) Symbol {
	return r.typeAt(d.File, d.NameToken, syntax.ParseType(d.File.Language, written))
}

// typeAt resolves a type that is written near a token.
func (r *Resolver) typeAt(f *syntax.File, token int, t syntax.Type) Symbol {
	s := r.deeper(func() Symbol { return r.bareType(f, token, t) })
	for range t.Wrappers {
		s = wrap(s, syntax.One)
	}
	return s
}

func (r *Resolver) bareType(f *syntax.File, token int, t syntax.Type) Symbol {
	s := Symbol{Origin: Library}
	if t.Name == "Self" || t.Name == "this" {
		return r.ownType(f, token)
	} else if t.Name != "" && t.Name != "map" {
		s = r.pathAt(f, token, strings.Split(strings.TrimPrefix(t.Qualifier+"."+t.Name, "."), "."))
	}
	switch {
	case s.Origin == Unknown, s.Class() != nil, s.Origin == Declared && s.Declaration.Kind == syntax.Function:
		return s
	case s.Origin == Declared:
		return r.constructed(r.ValueOf(s))
	case s.Module.Kind == syntax.FileModule:
		return r.constructed(s)
	case t.Element != nil:
		return wrap(r.typeAt(f, token, *t.Element), t.Shape)
	case t.Shape == syntax.Unknown, t.Shape == syntax.Tuple, t.Generic, t.Shape == syntax.One && (t.Name == "" || s.Origin == Unbound):
		return Symbol{} // a library's generic type may pass on the members of its argument
	}
	return Symbol{Origin: Library, shape: t.Shape}
}

// constructed returns the class that a variable or a module stands for after new.
func (r *Resolver) constructed(s Symbol) Symbol {
	if s.Module.Kind == syntax.FileModule {
		return DeclaredAs(r.Member(s, syntax.DefaultExport, syntax.AllKinds).Class())
	}
	return Symbol{}
}

func (r *Resolver) pathAt(f *syntax.File, token int, names []string) Symbol {
	kinds := syntax.TypeKinds
	if r.linking.Dynamic {
		kinds = syntax.AllKinds
	}
	s := r.Lookup(f, token, names[0], kinds)
	for _, name := range names[1:] {
		if s.Origin == Declared {
			s = r.ValueOf(s)
		}
		s = r.Member(s, name, kinds)
	}
	return s
}
