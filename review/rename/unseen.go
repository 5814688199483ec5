package rename

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// checkUnseenBases refuses a name that a base type which cannot be seen may take over.
func (p *planner) checkUnseenBases() {
	d := p.target
	if extended := d.Extended(); extended != nil {
		if class := p.ValueOf(link.DeclaredAs(extended)).Class(); class != nil && p.MemberOf(class, p.new, syntax.AllKinds).Origin != link.Unbound {
			p.doubtTarget(class.Name + " may have a member called " + p.new + ", which would come first")
		}
	}
	if !d.IsLocal() || d.Kind == syntax.Class || !p.language.HasNamespaces() {
		return
	}
	for _, token := range p.uses[d.File] {
		if p.mayInherit(d.File, token) {
			p.doubt(d.File, token, "a base of the class around this cannot be seen, and may have a field of either name")
		}
	}
}

// mayInherit reports whether a type between a use and the target may inherit the new name.
func (p *planner) mayInherit(f *syntax.File, token int) bool {
	d := p.target
	return slices.ContainsFunc(f.EnclosingTypes(token), func(n syntax.Node) bool {
		class := f.DeclaredBy(n)
		if f == d.File && n.Holds(d.Scope()) || class != nil && token < class.Body.Start {
			return false
		}
		isUnseen := func(name string) bool { return !p.language.IsEmptyBase(name) && !p.language.IsFieldless(name) }
		if class == nil {
			if class = p.Evaluate(n).Class(); class == nil {
				return isUnseen(n.Name())
			}
		}
		return slices.ContainsFunc(p.Ancestors(class), func(ancestor *syntax.Declaration) bool {
			return slices.ContainsFunc(p.Bases(ancestor), func(b link.Base) bool { return b.Class() == nil && isUnseen(b.Name) })
		})
	})
}

// wouldHideUnseen reports whether a token with the new name may mean a member of an
// unseen base, which even a private target would hide from the heirs of its type.
func (p *planner) wouldHideUnseen(f *syntax.File, token int) bool {
	d := p.target
	if !d.IsMember() || !p.language.HasNamespaces() || p.linking.OpenTypes || len(p.family) == 0 ||
		p.MemberOf(p.family[0], p.new, f.KindsAt(token)).Origin != link.Unknown || p.Meaning(f, token).Origin != link.Unknown {
		return false
	} else if f.Tokens[token].Roles&syntax.Member == 0 {
		return p.isInHeir(f, token)
	}
	x := p.Evaluate(f.Qualifier(token))
	return x.Origin == link.Unknown || p.isHeir(x.Class())
}

// isHeir reports whether a type, which may be nil, is the target's or derives from it.
func (p *planner) isHeir(class *syntax.Declaration) bool {
	return class != nil && holds(p.Ancestors(class), link.DeclaredAs(p.Owner(p.target)))
}

func (p *planner) isInHeir(f *syntax.File, token int) bool {
	return slices.ContainsFunc(f.EnclosingTypes(token), func(n syntax.Node) bool { return p.isHeir(f.DeclaredBy(n)) || p.isHeir(p.Evaluate(n).Class()) })
}

// checkTraits refuses a method's new name that its type may get from a trait. A
// trait's method comes first where it takes its receiver in a more direct way.
func (p *planner) checkTraits() {
	d := p.target
	if d.Kind != syntax.Method || !p.language.HasTraits() {
		return
	}
	var offering []string // the project's traits that have the new name
	for f := range p.Sources(p.Search(p.new), p.new) {
		for _, other := range f.Named(p.new) {
			if other.Kind == syntax.Method && other.Parent != nil && other.Parent.Form == "trait" {
				offering = append(offering, other.Container)
			}
		}
	}
	for _, word := range append([]string{d.Container}, offering...) {
		for f := range p.Sources(p.Search(word), word) {
			for _, i := range p.language.Implementations(f.Source) {
				p.checkImplementation(f, i, slices.Contains(offering, i.Trait))
			}
		}
	}
}

func (p *planner) checkImplementation(f *syntax.File, i syntax.Implementation, offersName bool) {
	token, _ := link.TokenAt(f, i.Offset)
	isOurs := i.Type == p.target.Container
	switch {
	case token == len(f.Tokens) || f.Tokens[token].Class != syntax.Identifier:
	case offersName && (isOurs || f.HasTypeParameter(i.Type) || i.Type[0] == '$'):
		p.doubt(f, token, "this may give the type another method called "+p.new)
	case !isOurs, i.Closed, p.Meaning(f, token).Class() != nil:
	case i.Yields:
		p.hasOpenTrait = true
	default:
		p.doubt(f, token, i.Trait+" cannot be seen, and may have a method called "+p.new)
	}
}
