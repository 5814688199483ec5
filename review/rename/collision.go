package rename

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// checkCollisions refuses a new name that would capture a use, or be captured.
func (p *planner) checkCollisions() {
	d := p.target
	paths := []string{d.File.Path}
	if !d.IsLocal() {
		paths = slices.DeleteFunc(slices.Clone(p.Search(link.Word(p.new))), func(file string) bool { return !d.IsVisibleIn(file) && !d.IsMember() })
	}
	for f := range p.Sources(paths, link.Word(p.new)) {
		for offset := range syntax.WordOffsets(f.Source, link.Word(p.new)) {
			if token, ok := link.TokenAt(f, offset); ok && p.collides(f, token, offset) {
				p.doubtText(f.Path, offset, p.new+" already means something here")
				break
			}
		}
	}
	p.checkUnspelled()
	p.checkWildcards()
	p.checkUnseenBases()
	if !p.language.Description().CapitalExports || !d.Public || syntax.IsShouted(string([]rune(p.new)[0])) {
		return
	}
	for f, tokens := range p.uses {
		if f.Module() != d.File.Module() || f.Text(tokens[0]) != d.Name {
			p.doubt(f, tokens[0], p.new+" would not be exported, and this needs it to be")
		}
	}
}

// checkUnspelled finds a new name that a use would meet without its file having
// it: one that is inherited, or imported with all of a module.
func (p *planner) checkUnspelled() {
	d := p.target
	for f, tokens := range p.uses {
		if !d.IsLocal() && len(p.Search(link.Word(p.new))) == 0 {
			return
		}
		for _, token := range tokens {
			isNested := len(f.EnclosingTypes(token)) > len(d.File.EnclosingTypes(d.NameToken))
			if f.Tokens[token].Roles&syntax.Member != 0 || f.IsKey(token) || (d.IsLocal() || d.IsMember()) && !isNested {
				continue
			}
			if s := p.Lookup(f, token, p.new, f.KindsAt(token)); s.Origin == link.Declared && s.Declaration.File != f || s.Origin == link.Declared && isNested && s.Declaration.IsMember() {
				p.doubt(f, token, p.new+" already means something here")
			}
		}
	}
}

func (p *planner) collides(f *syntax.File, token, offset int) bool {
	d, t := p.target, f.Tokens[token]
	isFormatted := t.Class == syntax.String && (t.Usage == syntax.CodeUsage || t.Usage != syntax.PlainUsage && f.IsFormatArgument(token, offset))
	isImport := slices.ContainsFunc(f.Imports, func(i syntax.Import) bool { return i.Token == token })
	isName := (t.Class == syntax.Identifier || t.Class == syntax.Constant) && (t.Usage != syntax.MarkupUsage || isImport && p.linking.Dynamic)
	if !isFormatted && (!isName || unescaped(f.Text(token)) != p.new) {
		return t.Class == syntax.String && p.asksForNewName(f.NodeAt(token))
	}
	other := f.DeclarationOf(token)
	declares := other != nil && other.NameToken == token
	isApart := p.language.Description().MethodsApart && (d.IsMember() || p.language.Description().ImplicitThis)
	switch {
	case isApart && (declares && other.Kind.IsCallable() != d.Kind.IsCallable() || !declares && !f.KindsAt(token).Has(d.Kind)):
		return false
	case !declares && p.wouldHideUnseen(f, token):
		return true
	case declares && d.IsLocal() && other.Form == syntax.EnumMemberForm && p.linking.HasMacros:
		return d.Scope().Span().Contains(token) // an enum declares its members in the scope around it
	case declares && (other.IsMember() || other.IsDirectlyIn(other.Parent)):
		return p.collidesWithMember(other)
	case t.Roles&syntax.Member != 0 && t.Roles&syntax.Imported == 0 && !declares:
		return p.collidesAsMember(f, token)
	case f.IsKey(token) && !p.language.KeyMayBeValue():
		return isImport && len(p.uses[f]) > 0
	}
	return p.collidesAsName(f, token)
}

// asksForNewName reports whether a string looks the new name up in what may be an instance of the target's type.
func (p *planner) asksForNewName(n syntax.Node) bool {
	subject, reflects := n.Parent().Reflection()
	if !reflects || !p.target.IsMember() || !p.linking.Dynamic || n.Slot() != syntax.ArgumentSlot || len(n.Text()) != len(p.new)+len(`""`) {
		return false
	}
	x := p.Evaluate(subject)
	return x.Origin == link.Unknown || holds(p.relatives, x)
}

func (p *planner) collidesWithMember(other *syntax.Declaration) bool {
	d := p.target
	owner := p.Owner(other)
	wouldSatisfy := d.Kind == syntax.Method && other.Kind == syntax.Method && p.isStructural() && owner != nil && owner.Form == "interface" && len(other.Parameters) == len(d.Parameters)
	if p.isEmbedded() || wouldSatisfy || d.IsMember() && holds(p.relatives, link.DeclaredAs(owner)) || !d.IsLocal() && d.Parent != nil && d.Parent == other.Parent {
		return true
	}
	// Inside its own type, a bare name would mean it.
	isOpen := p.language.Description().ImplicitThis || other.Kind == syntax.Field && p.linking.Dynamic && other.Form != syntax.AssignedForm && !p.linking.ExplicitExports
	return d.IsMember() && other.Exempt == syntax.Override && other.Kind == syntax.Method && owner == nil ||
		isOpen && (!d.IsLocal() || p.linking.Dynamic && d.Scope().Holds(other.Scope())) && p.hasBareUse(other.File, other.Scope())
}

// collidesAsMember reports whether an x.f with the new name would come to mean the target.
func (p *planner) collidesAsMember(f *syntax.File, token int) bool {
	if p.target.IsLocal() {
		return false
	}
	x := p.Evaluate(f.Qualifier(token))
	if p.target.IsMember() {
		return holds(p.family, x) || x.Origin == link.Unknown && (p.target.Extended() != nil || p.hasOpenTrait || p.linking.Dynamic && f.Tokens[token].Roles&syntax.Assigned != 0)
	}
	return p.target.IsOnObject(f.Qualifier(token)) || x.Module.Kind == syntax.FileModule && p.Member(x, p.target.Name, syntax.AllKinds).Is(p.target)
}

func (p *planner) collidesAsName(f *syntax.File, token int) bool {
	d := p.target
	other := f.Lookup(p.new, token, syntax.AllKinds)
	if declared := f.DeclarationOf(token); declared != nil && declared.NameToken == token {
		other = declared
	}
	switch {
	case d.IsLocal():
		// Some languages let no local hide another.
		return d.Scope().Span().Contains(token) || other != nil && other.IsLocal() && other.Scope().Holds(d.Scope())
	case other != nil && other.IsLocal():
		return p.hasBareUse(f, other.Scope())
	case f.Tokens[token].Roles&syntax.Imported != 0 && !slices.ContainsFunc(f.Imports, func(i syntax.Import) bool { return i.Name == p.new }):
		return false
	}
	// Wherever the old name would mean the target but for a local, the new one will.
	for hider := f.Lookup(d.Name, token, syntax.AllKinds); hider != nil && hider.IsLocal() && token > 0; hider = f.Lookup(d.Name, token, syntax.AllKinds) {
		token = max(hider.Scope().Span().Start-1, 0)
	}
	return p.Lookup(f, token, d.Name, syntax.AllKinds).Is(d) || !d.IsMember() && p.hasBareUse(f, f.Root()) || d.File.SharesGlobals() && !d.IsMember()
}

// hasBareUse reports whether a scope has a use of the target that is found by its name alone.
func (p *planner) hasBareUse(f *syntax.File, scope syntax.Node) bool {
	return slices.ContainsFunc(p.uses[f], func(token int) bool {
		roles := f.Tokens[token].Roles
		isOwnName := f == p.target.File && token == p.target.NameToken && p.target.IsMember()
		return scope.Span().Contains(token) && !isOwnName && (roles&syntax.Member == 0 || roles&syntax.Imported != 0) && (!p.target.IsMember() || !f.IsKey(token))
	})
}
