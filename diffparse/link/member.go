package link

import (
	"path"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Member returns the f of x.f, given what x is.
func (r *Resolver) Member(x Symbol, name string, kinds syntax.KindSet) Symbol {
	switch {
	case x.Origin == Library:
		return Symbol{Origin: LibraryMember}
	case x.Module.Kind == syntax.LibraryModule:
		return Symbol{Origin: Library}
	case x.Origin == Module:
		s := r.Export(x.Module, name, kinds)
		if below := r.language.Submodule(r, x.Module, name); s.Origin == Unbound && below.Kind != syntax.UnknownModule {
			return moduleSymbol(below)
		}
		return s
	case x.Origin == Declared:
		if s := r.MemberOf(x.Declaration, name, kinds); s.Origin != Unbound {
			return s
		}
	}
	return Symbol{}
}

// MemberOf looks in a type and then in its bases. The result is unknown if one
// that cannot be seen may have the name.
func (r *Resolver) MemberOf(class *syntax.Declaration, name string, kinds syntax.KindSet) Symbol {
	return r.deeper(func() Symbol {
		if own := r.ownMembers(class, name, kinds); len(own) > 0 {
			return DeclaredAs(own[0])
		}
		found := Symbol{Origin: Unbound}
		for _, base := range r.Bases(class) {
			if base.isEmbedded && base.Name == name {
				return base.Symbol
			}
			s := Symbol{}
			if base.Class() != nil && base.Class() != class {
				s = r.MemberOf(base.Class(), name, kinds)
			}
			if s.Origin == Declared {
				return s
			}
			if s.Origin == Unknown {
				found = s
			}
		}
		return found
	})
}

func (r *Resolver) ownMembers(class *syntax.Declaration, name string, kinds syntax.KindSet) []*syntax.Declaration {
	var members []*syntax.Declaration
	for f := range r.Sources(r.filesOf(class), Word(name)) {
		for _, d := range f.Named(name) {
			if d.Container == class.Name && kinds.Has(d.Kind) && d.Name != class.Name && DeclaredAs(r.Owner(d)).Is(class) {
				members = append(members, d)
			}
		}
	}
	return members
}

// filesOf returns the files that may declare members of a type.
func (r *Resolver) filesOf(class *syntax.Declaration) []string {
	switch description := r.language.Description(); {
	case description.Inheritance.FolderIsPackage:
		return r.In(path.Dir(class.File.Path))
	case r.linking.OpenTypes && (class.HasModifier("partial") || !description.ImplicitThis):
		return r.Search(class.Name)
	}
	return []string{class.File.Path}
}

// Owner returns the type, constructor function or object that d is a member of,
// or nil if that has no name.
func (r *Resolver) Owner(d *syntax.Declaration) *syntax.Declaration {
	switch {
	case d.IsDirectlyIn(d.Parent):
		return d.Parent
	case !d.IsMember(), d.Parent != nil && d.Container == d.Parent.Name, d.Kind == syntax.Field:
		return nil
	}
	return r.Lookup(d.File, d.NameToken, d.Container, syntax.AllKinds).Declaration
}

// Base is a supertype.
type Base struct {
	Symbol
	Name       string
	isEmbedded bool
}

// Bases returns the supertypes of a type that may give it members.
func (r *Resolver) Bases(class *syntax.Declaration) []Base {
	var bases []Base
	if class.Form == "alias" && len(class.Fields) == 0 {
		return []Base{{Symbol: r.TypeNamed(class, class.File.Excerpt(class.Body)), Name: class.File.Excerpt(class.Body)}}
	}
	parts := []*syntax.Declaration{class}
	if class.HasModifier("partial") {
		parts = slices.DeleteFunc(slices.Clone(r.typesNamed(class.Name)), func(part *syntax.Declaration) bool { return !part.IsPartOf(class) })
	}
	for _, part := range parts {
		for _, name := range part.Supertypes {
			b := Base{Name: name}
			if token, ok := part.SupertypeToken(name); ok {
				b.Symbol, b.isEmbedded = r.Meaning(part.File, token), part.File.Tokens[token].Usage == syntax.EmbeddedUsage
			}
			if b.Class() != nil || !r.language.IsEmptyBase(name) {
				bases = append(bases, b)
			}
		}
	}
	return bases
}

// Key returns what the key of a literal or a pattern, or the name of an argument, stands for.
func (r *Resolver) Key(f *syntax.File, token int) Symbol {
	name := f.Text(token)
	holder, depth := f.KeyHolder(token)
	if f.IsArgumentName(token) {
		return r.parameter(holder, name)
	}
	var whole Symbol
	switch {
	case holder.Is(syntax.NewNode):
		whole = r.Evaluate(holder)
	case holder.Is(syntax.PatternNode) && r.linking.Dynamic:
		whole = r.Evaluate(holder.AssignedValue())
	case holder.Is(syntax.PatternNode):
		whole = r.Evaluate(holder.TypeOfPattern())
	}
	for ; depth > 0; depth-- {
		whole = r.underlying(whole).inner()
	}
	if shape := r.underlying(whole).shape; r.language.KeyMayBeValue() && (shape == syntax.Map || shape == syntax.Many) {
		return r.Lookup(f, token, name, syntax.AllKinds)
	}
	if r.linking.Dynamic {
		return r.Member(whole, name, syntax.AllKinds)
	}
	return r.Member(whole, name, syntax.ValueKinds)
}

// parameter returns the one that a call names.
func (r *Resolver) parameter(call syntax.Node, name string) Symbol {
	var found []Symbol
	for _, function := range r.Callees(call) {
		if i := slices.IndexFunc(function.Values(), func(d *syntax.Declaration) bool {
			return d.Name == name && d.Kind == syntax.Parameter && d.Form != syntax.LambdaForm && !d.IsVariadic()
		}); i >= 0 {
			found = append(found, DeclaredAs(function.Values()[i]))
		}
	}
	if s := agree(found); s.Origin != Unbound {
		return s
	}
	return Symbol{}
}

// Callees returns the project's functions that a call or a construction may run.
func (r *Resolver) Callees(call syntax.Node) []*syntax.Declaration {
	s := r.Evaluate(call)
	if label := call.Label(); call.Is(syntax.CallNode) && label.Exists() {
		if s = r.Evaluate(label); label.Token().Class == syntax.Identifier && r.Meaning(label.File(), label.Span().Start).Origin == Declared && s.Class() == nil {
			s = r.Meaning(label.File(), label.Span().Start)
		}
	}
	switch d := s.Declaration; {
	case d == nil || d.Kind.IsValue():
		return nil
	case d.Kind == syntax.Class:
		return r.constructors(d)
	default:
		return overloads(d)
	}
}

func overloads(function *syntax.Declaration) []*syntax.Declaration {
	return slices.DeleteFunc(slices.Clone(function.File.Named(function.Name)), func(d *syntax.Declaration) bool {
		return d.Kind != function.Kind || d.Container != function.Container || d.Parent != function.Parent
	})
}

func (r *Resolver) constructors(class *syntax.Declaration) []*syntax.Declaration {
	for _, ancestor := range r.Ancestors(class) {
		own := slices.DeleteFunc(slices.Clone(ancestor.File.Declarations), func(d *syntax.Declaration) bool {
			return d.Parent != ancestor || d.Exempt != syntax.Constructor
		})
		if len(own) > 0 || !r.linking.Dynamic {
			return own
		}
	}
	return nil
}

// Ancestors returns a type and all its bases in the project, nearest first.
func (r *Resolver) Ancestors(class *syntax.Declaration) []*syntax.Declaration {
	all := []*syntax.Declaration{class}
	for i := 0; i < len(all); i++ {
		for _, b := range r.Bases(all[i]) {
			if b.Class() != nil && !slices.Contains(all, b.Class()) {
				all = append(all, b.Class())
			}
		}
	}
	return all
}

// Descendants returns a type and all that the project derives from it.
func (r *Resolver) Descendants(class *syntax.Declaration) []*syntax.Declaration {
	all := []*syntax.Declaration{class}
	for i := 0; i < len(all); i++ {
		for f := range r.Sources(r.Search(all[i].Name), all[i].Name) {
			for _, d := range f.Declarations {
				if d.Kind == syntax.Class && !slices.Contains(all, d) && slices.ContainsFunc(r.Bases(d), func(b Base) bool { return b.Is(all[i]) }) {
					all = append(all, d)
				}
			}
		}
	}
	return all
}
