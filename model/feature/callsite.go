package feature

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// addCallSites reads the first few uses of a function or class as those of a value are read.
func (b *builder) addCallSites() {
	const mostSites = 6
	r := b.newReader()
	for _, use := range b.scope.usesOf(b.self.Declaration, mostSites, b.isOutside) {
		r.readCallSite(use)
		b.addTrait(usedTrait, callTrait(use.Token().Roles))
	}
	for _, source := range []struct {
		clues   []role
		channel Channel
		weight  float32
		role    role
	}{
		{[]role{inTarget, inKey, inParameter, inElement}, FromCallSite, 1, inCallTarget},
		{[]role{inUserName}, FromCaller, 1, inCallerName},
		{[]role{inCallerArgument}, FromCallSite, 0.3, inCallArgument},
		{[]role{inCallee, inOwnMember, inOperand, inCollection, inFellowArgument, nearUse}, FromCode, 0.3, onCallLine},
	} {
		for _, c := range r.clues {
			if slices.Contains(source.clues, c.role) {
				b.addPhrase(b.split(c.text), source.channel, source.weight, source.role, c.role)
			}
		}
	}
	b.addFacts(r.facts, playsPart, isOperand, usedAs, hasMember, isPassedTo)
}

// isOutside is false for a use in the declaration under review, in an overload
// or a member of it, or in a function that makes the class and is named for it.
func (b *builder) isOutside(use syntax.Node) bool {
	user := enclosing(use.File(), use.Span().Start)
	switch {
	case user == nil:
		return true
	case b.self.isOverload(b.digest(user.File).entryOf[user]), user.File == b.self.File && b.self.Extent.Contains(user.NameToken):
		return false
	}
	words := b.split(user.Name)
	isMaker := user.Kind != syntax.Class && len(words) > 0 && b.texts[words[0]] == "new"
	return b.self.Kind != syntax.Class || user.Container != b.self.Name && !isMaker
}

func (r *valueReader) readCallSite(use syntax.Node) {
	call, inUse := use.Reference(), use.Span().Start
	if made := use.Enclosing(syntax.NewNode); made.Child(syntax.TypeSlot).Holds(use) {
		call = made
	}
	if typed := use.Enclosing(syntax.DefinitionNode); typed.Child(syntax.TypeSlot).Holds(use) {
		r.mention(typed.Child(syntax.TargetSlot).Or(typed.Last().Child(syntax.TargetSlot)), inTarget)
	}
	r.readUse(call)
	for _, argument := range arguments(call) {
		r.mention(headOf(argument), inCallerArgument)
	}
	r.readContext(use, usedAs)
	user := enclosing(use.File(), inUse)
	if user == nil || user.Exempt == syntax.Constructor {
		return
	}
	// A function that gives the class is often named for it.
	makes := user.Kind.IsCallable() && (use.Token().Roles&syntax.Returned != 0 || user.Type().Name == r.self.Name || user.Type().ElementType().Name == r.self.Name)
	if r.self.Kind != syntax.Class || !makes {
		r.addClue(user.Name, inUserName)
	}
}

func callTrait(roles syntax.Role) string {
	switch {
	case roles&syntax.Condition != 0:
		return "in a condition"
	case roles&syntax.Thrown != 0:
		return "in a throw"
	case roles&syntax.Called == 0:
		return "as a value"
	case roles&syntax.Returned != 0:
		return "in a return"
	case roles&syntax.Argument != 0:
		return "as an argument"
	}
	return "in a statement"
}
