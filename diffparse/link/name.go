package link

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Meaning returns what an identifier declares or refers to. For a shorthand,
// that is its value; see [Resolver.Key].
func (r *Resolver) Meaning(f *syntax.File, token int) Symbol {
	at := tokenOf{f, token}
	if s, known := r.meanings[at]; known {
		return s
	}
	r.meanings[at] = Symbol{} // what depends on itself is unknown
	s := r.deeper(func() Symbol { return r.resolve(f, token) })
	r.meanings[at] = s
	return s
}

func (r *Resolver) resolve(f *syntax.File, token int) Symbol {
	name, kinds := f.Text(token), f.KindsAt(token)
	if d := f.DeclarationOf(token); d != nil && d.NameToken == token {
		return r.Binding(d)
	} else if kinds == 0 {
		return Symbol{Origin: Unrelated}
	}
	for _, i := range f.Imports {
		if step := slices.Index(i.Path, token); step >= 0 {
			return r.follow(f, i, step+1, kinds)
		} else if i.Token == token {
			return r.follow(f, i, len(i.Path), kinds)
		}
	}
	switch {
	case f.IsKey(token):
		return r.Key(f, token)
	case f.Tokens[token].Roles&syntax.Member != 0 && !f.Qualifier(token).Exists() && f.Tokens[token-2].Class == syntax.Keyword:
		return r.Member(moduleSymbol(f.RootModule(r, f.Text(token-2), token)), name, kinds)
	case f.Tokens[token].Roles&syntax.Member != 0:
		return r.Member(r.Evaluate(f.Qualifier(token)), name, kinds)
	case f.NodeAt(token).Is(syntax.LabelNode) && f.Tokens[token].Usage != syntax.ShorthandUsage:
		return Symbol{} // a member of a type that has no name
	}
	return r.Lookup(f, token, name, kinds)
}

// Binding sees through the a of const { a } = require("b").
func (r *Resolver) Binding(d *syntax.Declaration) Symbol {
	if d.File.Tokens[d.NameToken].Usage == syntax.ShorthandUsage && r.linking.Dynamic && d.Source.Exists() {
		if holder, _ := d.File.KeyHolder(d.NameToken); holder.AssignedValue().Exists() && r.mayBeModule(holder.AssignedValue()) {
			return r.Key(d.File, d.NameToken)
		}
	}
	return DeclaredAs(d)
}

func (r *Resolver) mayBeModule(n syntax.Node) bool {
	_, isRequired := n.Value().Required()
	return isRequired || n.Is(syntax.NameNode) && (n.Declaration() == nil || n.Declaration().Kind == syntax.Field) && r.Evaluate(n).Origin == Module
}

// follow takes the first steps of an import.
func (r *Resolver) follow(f *syntax.File, i syntax.Import, steps int, kinds syntax.KindSet) Symbol {
	return r.deeper(func() Symbol {
		var s Symbol
		if i.Module != "" {
			s = moduleSymbol(f.Locate(r, i))
		}
		if i.Default && s.Module.Kind == syntax.FileModule {
			return r.Member(s, syntax.DefaultExport, kinds)
		}
		for step, token := range i.Path[:steps] {
			wanted := kinds
			if step < len(i.Path)-1 || i.Name == syntax.AllNames {
				wanted = syntax.TypeKinds
			}
			switch {
			case step > 0 || i.Module != "":
				s = r.Member(s, f.Text(token), wanted)
			case f.Tokens[token].Class == syntax.Keyword:
				s = moduleSymbol(f.RootModule(r, f.Text(token), token))
			default:
				s = r.Lookup(f, token, f.Text(token), wanted)
			}
		}
		return s
	})
}

// Lookup returns what a bare name means at a token.
func (r *Resolver) Lookup(f *syntax.File, token int, name string, kinds syntax.KindSet) Symbol {
	d := f.Lookup(name, token, kinds)
	if isType := f.Tokens[token].Roles&syntax.TypeName != 0; isType && d != nil && d.IsMember() && r.language.Description().ImplicitThis {
		kinds = syntax.TypeKinds // as in Color Color
		d = f.Lookup(name, token, kinds)
	}
	inherited, isHidden := r.inherited(f, token, name, kinds, d)
	switch {
	case inherited.Origin != Unbound:
		return inherited
	case d != nil && (isHidden && d.IsMember() || isContested(d, token)), (d == nil || d.Kind == syntax.Class) && f.HasTypeParameter(name):
		return Symbol{}
	}
	candidates := r.imported(f, name, kinds, func(i syntax.Import) bool {
		return !i.Export && !slices.Contains(i.Path, token) && (d == nil || d.Scope().Span().Contains(i.Token) && !d.IsMember())
	})
	if d != nil {
		if candidates = append(candidates, r.Binding(d)); r.linking.Dynamic {
			return agree(candidates)
		}
	}
	if s := choose(candidates, kinds); s.Origin != Unbound {
		return s
	}
	if s := r.opened(f, token, name, kinds); s.Origin != Unbound {
		return s
	}
	if isHidden && kinds != syntax.TypeKinds || len(r.typesNamed(name)) > 0 {
		return Symbol{}
	}
	if m := f.RootModule(r, name, token); m.Kind != syntax.UnknownModule {
		return moduleSymbol(m)
	}
	return Symbol{Origin: Unbound}
}

// isContested reports whether a token may mean another variable than d, which a condition binds.
func isContested(d *syntax.Declaration, token int) bool {
	if d.SurelyReaches(token) {
		return false
	}
	for _, other := range d.File.Named(d.Name) {
		if other != d && other.Kind.IsValue() && other.Reach().Contains(token) {
			return true
		}
	}
	return false
}

// inherited looks in the types around a token, as far out as the declaration
// that its file offers. It also says whether one of them has unseen members.
func (r *Resolver) inherited(f *syntax.File, token int, name string, kinds syntax.KindSet, d *syntax.Declaration) (found Symbol, isHidden bool) {
	if !r.language.Description().ImplicitThis {
		return Symbol{Origin: Unbound}, false
	}
	for _, n := range f.EnclosingTypes(token) {
		if d != nil && n.Holds(d.Scope()) {
			break
		}
		around := r.Evaluate(n)
		class := f.DeclaredBy(n)
		if class != nil {
			if around = DeclaredAs(class); token < class.Body.Start {
				continue // its bases cannot be its members
			}
		}
		if class = around.Class(); class == nil {
			isHidden = isHidden || !r.language.IsEmptyBase(n.Name())
			continue
		}
		s := r.MemberOf(class, name, kinds)
		if s.Origin == Declared && (s.Declaration.Public || !s.Declaration.HasModifier("private") || s.Declaration.Container == class.Name) {
			return s, false
		}
		isHidden = isHidden || s.Origin == Unknown || class.HasModifier("partial")
	}
	return Symbol{Origin: Unbound}, isHidden
}

// imported returns what the chosen imports of f give a name to.
func (r *Resolver) imported(f *syntax.File, name string, kinds syntax.KindSet, applies func(syntax.Import) bool) []Symbol {
	var found []Symbol
	for _, i := range f.Imports {
		if i.Name != name && (i.Name != "" || f.Locate(r, i).Name != name) || !applies(i) {
			continue
		}
		s := r.follow(f, i, len(i.Path), kinds)
		switch {
		case s.Module.Kind == syntax.Namespace && !r.linking.OpenTypes:
			s = Symbol{Origin: Library}
		case s.Origin == Unbound && kinds == syntax.AllKinds:
			s = Symbol{}
		}
		found = append(found, s)
	}
	return found
}

// choose settles between a module and something else of its name.
func choose(candidates []Symbol, kinds syntax.KindSet) Symbol {
	isModule := func(s Symbol) bool { return s.Module.Kind == syntax.FileModule }
	if slices.ContainsFunc(candidates, isModule) && slices.ContainsFunc(candidates, func(s Symbol) bool { return s.Origin == Declared }) {
		candidates = slices.DeleteFunc(candidates, func(s Symbol) bool { return isModule(s) != (kinds == syntax.TypeKinds) })
	}
	return agree(candidates)
}

// opened looks in a file's own package, and in all that it imports whole.
func (r *Resolver) opened(f *syntax.File, token int, name string, kinds syntax.KindSet) Symbol {
	for _, m := range f.OpenModules() {
		if s := r.Export(m, name, kinds); s.Origin != Unbound {
			return s
		}
	}
	candidates := r.wildcards(f, name, kinds, func(i syntax.Import) bool { return !i.Export && !slices.Contains(i.Path, token) })
	if marker := r.linking.ProjectWideImport; marker != "" {
		for other := range r.Sources(r.Search(marker), marker) {
			isGlobal := func(i syntax.Import) bool { return i.Global }
			candidates = slices.Concat(candidates, r.wildcards(other, name, kinds, isGlobal), r.imported(other, name, kinds, isGlobal))
		}
	}
	return agree(candidates)
}

func (r *Resolver) wildcards(f *syntax.File, name string, kinds syntax.KindSet, applies func(syntax.Import) bool) []Symbol {
	var found []Symbol
	for _, i := range f.Imports {
		if i.Name != syntax.AllNames || !applies(i) {
			continue
		}
		if s, isLibrary := r.Supplied(f, i, name, kinds); !isLibrary || r.linking.Dynamic && !i.Export {
			found = append(found, s) // a library's counts where the later import wins
		}
	}
	return found
}

// Supplied returns what an import of all names gives under one of them. What a library gives is unknown.
func (r *Resolver) Supplied(f *syntax.File, i syntax.Import, name string, kinds syntax.KindSet) (s Symbol, isLibrary bool) {
	whole := moduleSymbol(f.Locate(r, i))
	if len(i.Path) > 0 {
		whole = r.Meaning(f, i.Path[len(i.Path)-1])
	}
	switch {
	case whole.Origin == Library, whole.Module.Kind == syntax.LibraryModule:
		return Symbol{}, true
	case whole.Origin == Module:
		return r.Export(whole.Module, name, kinds), false
	case whole.Class() != nil:
		return r.MemberOf(whole.Class(), name, kinds), false
	}
	return Symbol{}, false
}

// Export returns what a module of the project has under a name.
func (r *Resolver) Export(m syntax.Module, name string, kinds syntax.KindSet) Symbol {
	key := exportOf{m, name, kinds}
	if s, known := r.exports[key]; known {
		return s
	}
	r.exports[key] = Symbol{Origin: Unbound} // a cycle of imports adds nothing
	s := r.deeper(func() Symbol { return r.findExport(m, name, kinds) })
	if r.exports[key] = s; s.Origin == Unbound {
		delete(r.exports, key) // a cycle may have hidden it
	}
	return s
}

func (r *Resolver) findExport(m syntax.Module, name string, kinds syntax.KindSet) Symbol {
	var found []Symbol
	add := func(d *syntax.Declaration) {
		if d.IsExported() && kinds.Has(d.Kind) {
			found = append(found, r.Binding(d))
		}
	}
	switch m.Kind {
	case syntax.Namespace:
		for _, d := range r.typesNamed(name) {
			if d.File.IsIn(m) {
				add(d)
			}
		}
		return agree(found)
	case syntax.FolderModule:
		for f := range r.Sources(r.In(m.Path), name) {
			for _, d := range f.Named(name) {
				if f.IsIn(m) {
					add(d)
				}
			}
		}
		return agree(found)
	default:
	}
	f, err := r.project.Parse(r.ctx, m.Path)
	if err != nil {
		return Symbol{}
	}
	for _, d := range f.Named(name) {
		add(d)
	}
	isPassedOn := func(i syntax.Import) bool { return i.Export || !r.linking.ExplicitExports }
	if s := choose(append(found, r.imported(f, name, kinds, isPassedOn)...), kinds); s.Origin != Unbound {
		return s
	}
	return agree(r.wildcards(f, name, kinds, isPassedOn))
}

// typesNamed returns the project's types of a name, where a file need not import them.
func (r *Resolver) typesNamed(name string) []*syntax.Declaration {
	if types, known := r.types[name]; known || !r.language.HasNamespaces() {
		return types
	}
	var types []*syntax.Declaration
	for f := range r.Sources(r.TypeFiles(name), name) {
		for _, d := range f.Declarations {
			if d.Name == name && d.Kind == syntax.Class {
				types = append(types, d)
			}
		}
	}
	r.types[name] = types
	return types
}
