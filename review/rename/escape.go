package rename

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// maxFollowed bounds the variables and functions that one rename follows.
const maxFollowed = 300

// escape follows the instances of a member's type through the project, to learn
// whether a library gets hold of one.
type escape struct {
	*planner
	isData   bool // a serialiser would read the member, also through the types that hold its own
	followed []*syntax.Declaration
	ignores  func(call syntax.Node) bool // the library calls that do no harm, if any
	least    exposure                    // what counts against the rename
	found    syntax.Node                 // the first place that does
}

// exposure says how surely a library gets an instance.
type exposure uint8

const (
	lost     exposure = iota // it cannot be followed
	handed                   // to code that is not known to be the project's
	received                 // by a library's function
)

func (e *escape) expose(how exposure, n syntax.Node) {
	if how >= e.least {
		e.found = e.found.Or(n)
	}
}

// checkEscape refuses a field that may be serialised, and a method that a library may call.
func (p *planner) checkEscape() {
	d := p.target
	isData := d.Kind == syntax.Field && d.IsReflected() && d.IsMember() && !d.HasModifier("static", "const", "transient") && (d.Public || !p.linking.OpenTypes) ||
		len(d.OtherSpellings()) > 0 && d.Public
	// Libraries ask for short names, and something else must call what the project does not.
	words, isUncalled := len(subtoken.Split(d.Name)), !p.isUsed()
	isDuck := d.Kind == syntax.Method && d.Public && p.isStructural() && (words <= 2 || isUncalled || p.linking.Dynamic) && !p.namesOwnType()
	if !isData && !isDuck || len(p.doubts) > 0 {
		return
	}
	e := &escape{planner: p, isData: isData, followed: slices.Clone(p.family), least: received}
	if isData && p.maySerialise() || isDuck && (words == 1 || isUncalled) {
		e.least = lost
	} else if isData || words == 2 {
		e.least = handed
	}
	if isData {
		e.report("this may lead to code that serialises " + d.Container + " or reads it by name")
	} else {
		e.report("this may hand " + d.Container + " to a library that calls " + d.Name)
	}
}

// report follows the instances, and doubts the first place that exposes one.
func (e *escape) report(remark string) {
	if e.run(); e.found.Exists() {
		e.doubt(e.found.File(), e.found.Span().Start, remark)
	}
}

func (p *planner) maySerialise() bool {
	return len(p.linking.Serialisers) == 0 || len(p.SearchSources(func(text string) bool {
		return slices.ContainsFunc(p.linking.Serialisers, func(sign string) bool { return strings.Contains(text, sign) })
	})) > 0
}

func (p *planner) isUsed() bool {
	count := 0
	for f, tokens := range p.uses {
		if !f.Test || p.target.Test {
			count += len(tokens)
		}
	}
	return count > 1
}

// namesOwnType reports whether no library's interface can spell the target's signature.
func (p *planner) namesOwnType() bool {
	d := p.target
	return !p.linking.Dynamic && slices.ContainsFunc(d.Parameters, func(v syntax.TypedName) bool {
		class := p.TypeNamed(d, v.Type).Class()
		return class != nil && class.Form != "alias" && class.Name != d.Container
	})
}

func (e *escape) run() {
	for i := 0; i < len(e.followed) && !e.found.Exists(); i++ {
		d := e.followed[i]
		if i == maxFollowed {
			e.expose(lost, d.File.NodeAt(d.NameToken))
			return
		}
		paths := []string{d.File.Path}
		if !d.IsLocal() {
			paths = slices.DeleteFunc(slices.Clone(e.Search(link.Word(d.Name))), func(file string) bool {
				return !d.IsVisibleIn(file) || syntax.IsTestPath(file) && !e.target.Test
			})
		}
		for f := range e.Sources(paths, link.Word(d.Name)) {
			e.followIn(f, d)
			if e.found.Exists() {
				return
			}
		}
	}
}

func (e *escape) followIn(f *syntax.File, d *syntax.Declaration) {
	for token := range link.Identifiers(f, d.Name) {
		n, roles := f.NodeAt(token), f.Tokens[token].Roles
		if f == d.File && token == d.NameToken || roles&(syntax.Imported|syntax.Declared) != 0 || f.IsKey(token) || d.IsLocal() && f.DeclarationOf(token) != d || !e.Meaning(f, token).Is(d) {
			continue
		}
		if construction := n.Enclosing(syntax.NewNode); construction.Child(syntax.TypeSlot).Holds(n) {
			e.follow(construction)
		} else if d.Kind == syntax.Class && roles&syntax.TypeName != 0 && roles&(syntax.Called|syntax.Constructed) == 0 {
			e.followType(n)
		} else {
			e.follow(n.Reference())
		}
	}
	if f == d.File && (d.Kind == syntax.Class || slices.Contains(e.family, d)) {
		for n := range d.Node.Walk(nil) {
			if n.IsOwnType() {
				e.follow(n)
			}
		}
	}
}

// followType follows what is declared with the type that n names.
func (e *escape) followType(n syntax.Node) {
	f, site := n.File(), n
	for site.Parent().Is(syntax.OtherNode, syntax.IndexNode, syntax.MemberNode, syntax.BinaryNode) && site.Slot() != syntax.TypeSlot {
		site = site.Parent()
	}
	switch site = site.Parent(); {
	case site.Is(syntax.CastNode):
		e.follow(site)
	case site.Is(syntax.FunctionNode):
		e.track(f.DeclaredBy(site), n)
	case site.Is(syntax.ClassNode):
		if class := f.DeclaredBy(site); class == nil || !slices.Contains(class.Supertypes, n.Text()) {
			e.expose(lost, n) // an argument of a base type, or part of an alias
		}
	case site.Is(syntax.CallNode), site.Is(syntax.AnnotationNode):
		if !e.language.IsInspector(site.Name()) {
			e.expose(handed, n)
		} else if e.givesInstance(site) {
			e.follow(site)
		}
	default:
		for inner := range site.Walk(func(inner syntax.Node) bool {
			return inner.Slot() == syntax.ValueSlot || inner.Slot() == syntax.BodySlot
		}) {
			if d := f.DeclarationOf(inner.Span().Start); d != nil && d.NameToken == inner.Span().Start && d.Kind.IsValue() {
				e.track(d, n)
			}
		}
	}
}

// track follows a variable, a field, or the results of a function.
func (e *escape) track(d *syntax.Declaration, from syntax.Node) {
	switch {
	case d == nil:
		e.expose(lost, from)
		return
	case slices.Contains(e.followed, d):
		return
	case d.IsFrameworks() || d.Kind == syntax.Parameter && d.Parent != nil && d.Parent.IsFrameworks():
		e.expose(handed, from)
	case d.Exempt == syntax.Override && d.Kind.IsCallable():
		e.expose(lost, from)
	case d.Kind == syntax.Field && d.IsMember() && e.isData:
		e.track(e.Owner(d), from)
	}
	e.followed = append(e.followed, d)
}

func (e *escape) trackTarget(target, from syntax.Node) {
	if label := target.Label(); label.Exists() && label.Text() != "_" {
		e.track(e.Meaning(label.File(), label.Span().Start).Declaration, from)
	} else if !label.Exists() {
		e.expose(lost, from)
	}
}

// follow takes an expression that is, or holds, an instance to where its value goes.
func (e *escape) follow(n syntax.Node) {
	parent := n.Parent()
	switch {
	case parent.Is(syntax.MemberNode, syntax.CallNode) && parent.Object() == n:
		e.followSelection(n, parent.Label().Reference())
	case n.Slot() == syntax.ArgumentSlot:
		e.followArgument(n, parent)
	case n.Slot() == syntax.ValueSlot && parent.Is(syntax.AssignmentNode, syntax.DefinitionNode, syntax.LoopNode):
		for target := range parent.All(syntax.TargetSlot) {
			if !target.AssignedValue().Exists() && !e.language.Description().SecondResultIsStatus || target.AssignedValue() == n || parent.Is(syntax.LoopNode) {
				e.trackTarget(target, n)
			}
		}
	case parent.Is(syntax.ReturnNode), n.Slot() == syntax.BodySlot && parent.Is(syntax.FunctionNode):
		e.track(n.File().DeclaredBy(n.Enclosing(syntax.FunctionNode)), n)
	case n.Slot() == syntax.TargetSlot, n.Slot() == syntax.ConditionSlot, parent.IsComparison(), parent.Is(syntax.BlockNode, syntax.BranchNode, syntax.LoopNode, syntax.CatchNode, syntax.ThrowNode), !parent.Parent().Exists():
	default:
		e.follow(parent)
	}
}

func (e *escape) followSelection(n, selection syntax.Node) {
	switch name := selection.Name(); {
	case name == "class" || name == "__class__" || name == "__dict__":
		e.follow(selection)
	case e.Evaluate(n).Origin == link.Declared, e.language.IsInspector(name):
	case e.language.IsPicker(name):
		e.follow(selection)
	case !selection.Is(syntax.CallNode), e.Meaning(n.File(), selection.Label().Span().Start).Origin == link.Declared:
	case !slices.ContainsFunc(e.family, func(class *syntax.Declaration) bool {
		return e.MemberOf(class, name, syntax.AllKinds).Origin == link.Declared
	}):
		e.expose(lost, n) // a collection may hand its elements to anything
	}
}

func (e *escape) followArgument(n, call syntax.Node) {
	callees, isNamed := e.Callees(call), n.Is(syntax.PairNode)
	switch class := e.Evaluate(call).Class(); {
	case call.Is(syntax.NewNode) && len(callees) == 0 && (class != nil || e.Evaluate(call).Element != nil), call.Is(syntax.NewNode) && e.language.KeyMayBeValue() && class == nil && e.Evaluate(call).Origin == link.Unknown:
		// A literal puts the value in a field, which is followed by its type.
		if e.isData || class == nil {
			e.follow(call)
		}
		if isNamed && class != nil {
			e.trackTarget(n.First(), n)
		}
	case len(callees) > 0:
		for _, function := range callees {
			e.track(parameterFor(function, n), n)
		}
	case e.language.IsInspector(call.Name()) && !isNamed:
		if call.Object().Exists() && e.language.Mutates(call.Name()) {
			e.trackTarget(call.Object(), n)
		} else if e.givesInstance(call) || call.Slot() == syntax.ValueSlot && call.Type().Shape != syntax.Numeric && call.Type().Shape != syntax.Boolean {
			e.follow(call)
		}
	case e.language.IsMessenger(call.Name()) && !isNamed && !e.isData:
	case e.ignores != nil && e.ignores(call):
	case e.isLibraryCall(call):
		e.expose(received, n)
	default:
		e.expose(handed, n)
	}
}

// givesInstance reports whether a standard function makes an instance or a collection, or adds to one.
func (e *escape) givesInstance(call syntax.Node) bool {
	made := e.Evaluate(call)
	return made.Class() != nil || made.Element != nil || !call.Object().Exists() && call.Type().Shape == syntax.Many
}

func (e *escape) isLibraryCall(call syntax.Node) bool {
	origin := call.Origin().Label()
	if !origin.Exists() || origin.IsOwnType() {
		return false
	}
	s := e.Meaning(origin.File(), origin.Span().Start)
	return s.Origin == link.Library || s.Origin == link.Unbound || s.Module.Kind == syntax.LibraryModule
}

// parameterFor returns the parameter that takes an argument, or nil.
func parameterFor(function *syntax.Declaration, argument syntax.Node) *syntax.Declaration {
	name := argument.First().Text()
	if position := slices.Index(argument.Parent().Arguments(), argument); !argument.Is(syntax.PairNode) && len(function.Parameters) > 0 {
		name = function.Parameters[min(position, len(function.Parameters)-1)].Name
	}
	for _, d := range function.File.Named(name) {
		if d.Scope() == function.Node && function.HasBody {
			return d
		}
	}
	return nil
}
