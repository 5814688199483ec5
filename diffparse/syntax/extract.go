package syntax

import (
	"cmp"
	"slices"
)

const maxAncestors = 4

// scope is a declaration or an anonymous function that the walk is inside.
type scope struct {
	after       int32 // the first node past it
	declaration *Declaration
	anonymous   bool // a function inside declaration that has returns of its own
	receiver    string
}

// extract finds the declarations and credits each with the nodes inside it.
func (t *tree) extract() {
	scopes := []scope{{after: int32(len(t.nodes))}}
	for i := int32(1); int(i) < len(t.nodes); i++ {
		for i >= scopes[len(scopes)-1].after {
			scopes = scopes[:len(scopes)-1]
		}
		n, inner := node{t, i}, scopes[len(scopes)-1]
		if inner.declaration != nil {
			inner.observe(n)
		}
		if link := n.symbol().link; link != nil {
			link(n)
		}
		inner.after = n.flat().after
		if d := n.declared(inner.declaration); d != nil {
			t.file.Declarations = append(t.file.Declarations, d)
			inner.declaration, inner.anonymous, inner.receiver = d, false, cmp.Or(d.Receiver, inner.receiver)
			scopes = append(scopes, inner)
		} else if n.symbol().isFunction {
			inner.anonymous = true
			scopes = append(scopes, inner)
		}
	}
	slices.SortStableFunc(t.file.Declarations, func(a, b *Declaration) int { return a.NameToken - b.NameToken })
}

func (s *scope) observe(n node) {
	d := s.declaration
	if n.symbol().isBranch {
		d.Complexity++
	}
	if n.has(result) && !s.anonymous && d.Kind != Class && !n.span().Empty() {
		d.Returns = append(d.Returns, n.span())
	}
	if n.symbol().class == Identifier && !n.span().Empty() {
		s.observeName(n)
	}
}

func (s *scope) observeName(n node) {
	f, i := n.file, n.span().Start
	if f.Tokens[i].Roles&Member == 0 {
		return
	}
	if left := f.CodeBefore(f.CodeBefore(i)); left >= 0 && f.Text(left) == s.receiver && f.Tokens[left].Roles&Member == 0 {
		f.Tokens[i].Roles |= OwnMember
	}
	if d := s.declaration; d.Kind == Method && f.Text(i) == d.Name && n.followsSuper() {
		d.exempt(Override)
	}
}

// followsSuper reports whether n is the f of super.f, base.f or super().f.
func (n node) followsSuper() bool {
	if n.parent().is("generic_name") {
		n = n.parent()
	}
	object := n.previous().previous()
	if object.is("call") {
		object = object.field("function")
	}
	return !n.file.Language.Description().Inheritance.AlwaysMarked && isSuper(object.text()) && n.file.Tokens[object.span().Start].Class == Keyword
}

// declared returns what n declares, with everything filled in that is worked
// out the same way in all languages.
func (n node) declared(parent *Declaration) *Declaration {
	declare := n.symbol().declare
	if n.note().isHeader && n.note().neutral != 0 { // an import has no nodes inside it
		declare = declareHeader
	} else if declare == nil {
		return nil
	}
	d := declare(n, parent)
	if d == nil || d.Name == "" || n.file.Tokens[d.NameToken].Roles&Declared != 0 || !n.admitDamage(d) {
		return nil
	}
	name := &n.file.Tokens[d.NameToken]
	name.Roles = name.Roles&(regions|Member|OwnMember) | Declared
	d.Test = d.Test || n.has(inTests)
	d.Stub = d.Stub || !d.HasBody && len(d.Fields) == 0 || d.HasBody && isEmptyBody(d)
	d.Node, d.Ancestors = Node{n.file, n.note().neutral}, n.ancestors()
	d.adopt(parent)
	n.file.readComments(d)
	return d
}

// admitDamage reports whether d is free of syntax errors as far as its name. A
// function with a later one counts as a stub, since it cannot be judged.
func (t *tree) admitDamage(d *Declaration) bool {
	tokens := t.file.Tokens
	i, _ := slices.BinarySearch(t.damage, tokens[d.Extent.Start].Start+1)
	if i == len(t.damage) || t.damage[i] >= tokens[d.Extent.End-1].End {
		return true
	}
	if d.Stub = d.Kind != Class; d.Stub && (!d.HasBody || t.damage[i] < tokens[max(d.Body.Start-1, 0)].Start) {
		d.inferred = &Type{} // the error may hide its result
	}
	return t.damage[i] >= tokens[d.NameToken].End && !t.file.Language.IsReserved(d.Name)
}

func (n node) ancestors() []string {
	kinds := make([]string, 0, maxAncestors)
	for n = n.parent(); n.exists() && len(kinds) < maxAncestors; n = n.parent() {
		kinds = append(kinds, n.kind())
	}
	return kinds
}

// newDeclaration starts the declaration that n makes. Its Name is empty unless
// name is a single word.
func (n node) newDeclaration(kind Kind, form string, name node) *Declaration {
	d := &Declaration{File: n.file, Kind: kind, Form: form, Extent: n.span(), Complexity: 1}
	span := name.span()
	// A draft may have put a name in the middle of a keyword.
	if start := name.flat().start; span.End-span.Start != 1 || start > 0 && isLetter(n.file.Source[start-1]) {
		return d
	}
	if class := n.file.Tokens[span.Start].Class; class == Identifier || class == Keyword {
		d.Name, d.NameToken = n.file.Text(span.Start), span.Start
		d.Line, d.Column = int(name.flat().line), int(name.flat().column)
	}
	return d
}

// setBlock records a body that stands between brackets.
func (d *Declaration) setBlock(block node) {
	d.setBody(block)
	if d.Body.Empty() {
		return
	}
	d.Body.Start++
	if closer := block.lastChild(); closer.kind() == "" && !closer.span().Empty() {
		d.Body.End = max(d.Body.End-1, d.Body.Start)
	} else {
		d.Stub = d.Kind != Class // the file ends inside it
	}
}

// setBody records a body that has no brackets around it.
func (d *Declaration) setBody(body node) {
	if body.exists() {
		d.HasBody, d.Body = true, body.span()
		d.Stub = d.Kind != Class && isUnimplemented(body)
	}
}

func (d *Declaration) adopt(parent *Declaration) {
	if parent == nil {
		return
	}
	d.Parent = parent
	if d.Container != "" {
		return
	}
	d.Container = parent.Name
	if d.Kind == Method && parent.Kind == Class && d.Supertypes == nil {
		d.Supertypes = parent.Supertypes
	}
}
