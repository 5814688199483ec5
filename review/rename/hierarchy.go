package rename

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// checkOwner finds the types that have a member, and refuses one whose name
// something out of sight may share.
func (p *planner) checkOwner(member *syntax.Declaration) {
	owner := p.Owner(member)
	switch {
	case owner == nil:
		p.doubtTarget("its type or object has no name, so its users cannot be found")
		return
	case p.isStructural() && owner.Form == "interface", p.linking.Dynamic && owner.Form == "alias":
		p.doubtTarget("any type or object, also a library's, may have this member of " + owner.Name)
	}
	// The type's own bases come first, since to find its heirs takes a search.
	if p.addRelatives(owner, member); p.hasEnoughDoubts() {
		return
	}
	if p.family = []*syntax.Declaration{owner}; member.Public || !member.HasModifier("private") || p.linking.Dynamic {
		p.family = p.Descendants(owner)
	}
	for _, class := range p.family[1:] {
		p.addRelatives(class, member)
	}
}

// addRelatives adds a type and its bases.
func (p *planner) addRelatives(heir, member *syntax.Declaration) {
	for _, class := range p.Ancestors(heir) {
		p.relatives = append(p.relatives, class)
		if class.HasMetaclass() && member.Exempt != syntax.Constructor && member.Form != syntax.AssignedForm && member == p.target {
			p.doubt(class.File, class.NameToken, "the metaclass is given the names of the members")
		}
		for _, b := range p.Bases(class) {
			if b.Class() == nil && class.Form != "alias" && p.mayMeetUnseen(member) {
				p.doubt(class.File, class.NameToken, b.Name+" cannot be seen, and may have a member of either name")
			}
		}
	}
}

// mayMeetUnseen reports whether a member could override one of a library's base
// type, or be read by it.
func (p *planner) mayMeetUnseen(member *syntax.Declaration) bool {
	switch {
	case member.Exempt == syntax.Constructor, p.language.Description().Inheritance.AlwaysMarked, member.IsExclusive() && (!p.linking.Dynamic || member.Name != link.Word(member.Name)):
		return false
	case p.linking.Dynamic, member.Public:
		return true
	}
	// A private method may not take an inherited one's name where overriding needs no keyword.
	return member.Kind == syntax.Method && !p.linking.OpenTypes
}

func holds(classes []*syntax.Declaration, s link.Symbol) bool {
	return slices.ContainsFunc(classes, s.Is)
}

// isRelated reports whether another member of the target's name may override it,
// stand in for it, or have to match it.
func (p *planner) isRelated(other *syntax.Declaration) bool {
	d, owner := p.target, p.Owner(other)
	switch {
	case p.linking.Dynamic && d.Public, holds(p.relatives, link.DeclaredAs(owner)), other.Form == syntax.EnumMemberForm && p.language.Description().ImplicitThis:
		return true
	case owner == nil:
		return other.Kind == syntax.Method || p.isStructural()
	case !p.isStructural():
		return false
	}
	// Structs with the same fields convert to each other.
	return owner.Form == "interface" && (d.Kind == syntax.Method || p.linking.Dynamic) || d.Kind == syntax.Field && d.Parent != nil && slices.Equal(owner.Fields, d.Parent.Fields) && !p.linking.Dynamic
}
