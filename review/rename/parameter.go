package rename

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// followArguments renames a parameter where callers name it, and refuses if a
// caller may do so out of sight.
func (p *planner) followArguments() {
	d := p.target
	function := d.Parent
	if d.Kind != syntax.Parameter || d.IsVariadic() && p.linking.Dynamic {
		return
	}
	// A framework that implements a method may bind its parameters by name.
	if function != nil && d.Form != syntax.LambdaForm && function.IsReflected() && (p.linking.NamedArguments || !function.HasBody && !p.isStructural()) {
		for _, file := range p.Search(callName(function)) {
			if !p.Speaks(file) {
				p.judgeOtherCaller(file)
			}
		}
	}
	if !p.linking.NamedArguments {
		return
	}
	if d.Form == syntax.LambdaForm || function == nil {
		if p.linking.Dynamic {
			p.checkLambdaCallers()
		}
		return
	}
	if function.Kind == syntax.Method {
		p.checkOwner(function)
	}
	paths := []string{d.File.Path}
	if !function.IsLocal() {
		paths = p.Search(d.Name)
	}
	for f := range p.Sources(paths, d.Name) {
		p.judgeArguments(f, function)
	}
	if p.linking.Dynamic {
		p.checkCallers(function)
		p.checkGathered(function)
	}
}

// checkLambdaCallers finds the named arguments that may reach a lambda. In another
// file, that takes a call of a variable.
func (p *planner) checkLambdaCallers() {
	d := p.target
	paths := p.SearchSources(func(text string) bool { return strings.Contains(text, d.Name+"=") || text == d.File.Source })
	for f := range p.Sources(paths, d.Name) {
		for token := range link.Identifiers(f, d.Name) {
			if !f.IsKey(token) || !f.IsArgumentName(token) || p.Key(f, token).Origin == link.Declared {
				continue
			}
			call, _ := f.KeyHolder(token)
			if callee := call.Declaration(); f == d.File || callee != nil && callee.Kind.IsValue() && callee.Form != syntax.ReceiverForm {
				p.doubt(f, token, "this may name the lambda's parameter")
			}
		}
	}
}

// needsSearch reports whether other files can bear on a rename.
func needsSearch(d *syntax.Declaration) bool {
	l := d.File.Language.Linking()
	return !d.IsLocal() || l.HasMacros || d.Form == syntax.LambdaForm && l.NamedArguments && l.Dynamic ||
		d.Kind == syntax.Parameter && d.Parent != nil && !d.Parent.IsLocal() && (l.NamedArguments || !d.Parent.HasBody)
}

// callName returns the name by which code calls a function.
func callName(function *syntax.Declaration) string {
	if function.Exempt == syntax.Constructor && function.Kind != syntax.Class {
		return function.Container
	}
	return function.Name
}

func (p *planner) judgeOtherCaller(file string) {
	for offset := range syntax.WordOffsets(p.Text(file), p.target.Name) {
		if !isProse(file) {
			p.doubtText(file, offset, "this file may name the parameter, and cannot be read as code")
			return
		} else if isDoctest(p.Text(file), offset) {
			p.doubtText(file, offset, "this example may name the parameter")
		}
	}
}

func (p *planner) judgeArguments(f *syntax.File, function *syntax.Declaration) {
	for offset := range syntax.WordOffsets(f.Source, p.target.Name) {
		token, ok := link.TokenAt(f, offset)
		switch {
		case !ok || f.Tokens[token].Class == syntax.Comment && isDoctest(f.Source, offset):
			if syntax.HasWord(f.Source, callName(function)) {
				p.doubtText(f.Path, offset, "this may name the parameter")
			}
		case f.Text(token) != p.target.Name || !f.IsKey(token) || !f.IsArgumentName(token):
		case p.Key(f, token).Is(p.target):
			p.rename(f, token, p.new)
		case p.Key(f, token).Origin != link.Declared:
			call, _ := f.KeyHolder(token)
			if p.mayCall(call, function) {
				p.doubt(f, token, "this call may be of "+callName(function))
			}
		}
	}
}

// mayCall reports whether a call that does not surely run a function still might.
func (p *planner) mayCall(call syntax.Node, function *syntax.Declaration) bool {
	label := call.Label()
	if !label.Exists() {
		return function.Exempt == syntax.Constructor || function.Kind == syntax.Class
	}
	s := p.Meaning(label.File(), label.Span().Start)
	if s.Origin == link.Library || s.Origin == link.Declared && !s.Declaration.Kind.IsValue() && s.Class() == nil && !s.Is(function) {
		return false
	}
	if function.Exempt == syntax.Constructor {
		return call.Name() == function.Name || holds(p.family, s) || s.Origin != link.Declared && syntax.HasWord(label.File().Source, function.Container) && call.Child(syntax.TargetSlot).Is(syntax.CallNode) ||
			call.Name() == "__class__" || s.Origin != link.Declared && call.Name() == function.Container
	}
	return call.Name() == function.Name
}

// checkGathered refuses a new name that callers already give to a function which gathers any.
func (p *planner) checkGathered(function *syntax.Declaration) {
	if !slices.ContainsFunc(function.Values(), (*syntax.Declaration).IsVariadic) {
		return
	}
	for f := range p.Sources(p.Search(p.new), p.new) {
		for token := range link.Identifiers(f, p.new) {
			if call, _ := f.KeyHolder(token); f.IsKey(token) && f.IsArgumentName(token) && p.mayCall(call, function) {
				p.doubt(f, token, p.new+" already means something here")
			}
		}
	}
}

// checkCallers makes sure that a function is only called, and never with a map of arguments.
func (p *planner) checkCallers(function *syntax.Declaration) {
	subjects := []*syntax.Declaration{function}
	if function.Exempt == syntax.Constructor {
		subjects = append(subjects, p.family...)
	}
	for i := 0; i < len(subjects); i++ {
		subject, paths := subjects[i], []string{subjects[i].File.Path}
		if subject.Exempt == syntax.Constructor {
			paths = nil // only its family calls it by this name
			for _, class := range p.family {
				paths = append(paths, class.File.Path)
			}
		} else if !subject.IsLocal() {
			paths = p.Search(subject.Name)
		}
		for f := range p.Sources(paths, subject.Name) {
			for token := range link.Identifiers(f, subject.Name) {
				p.checkCaller(f, token, subject, function)
			}
			p.checkAliases(f, subject, function)
		}
	}
}

func (p *planner) checkCaller(f *syntax.File, token int, subject, function *syntax.Declaration) {
	s, roles := p.Meaning(f, token), f.Tokens[token].Roles
	reference := f.NodeAt(token).Reference()
	switch other := f.DeclarationOf(token); {
	case other != nil && other.NameToken == token:
		isTwin := other.IsPartOf(subject) || other.File.OnlyDescribes() || subject.Kind == syntax.Method && other.Kind == syntax.Method && subject.Exempt != syntax.Constructor && holds(p.relatives, link.DeclaredAs(p.Owner(other)))
		if other != subject && isTwin && other.Form != "getter" {
			p.doubt(f, token, "callers may name the parameters of this and of "+subject.Name+" alike")
		}
	case !s.Is(subject) && (s.Origin != link.Unknown || roles&syntax.Member == 0), roles&syntax.Imported != 0, f.IsKey(token), subject.Form == "setter":
	case reference.Is(syntax.CallNode):
		if reference.SpreadsKeys() && (!s.Is(subject) || slices.Contains(p.Callees(reference), function)) {
			p.doubt(f, token, "this call takes the names of its arguments from a map")
		}
	case subject.Kind == syntax.Class && (roles&(syntax.TypeName|syntax.Qualifier) != 0 || reference.Parent().Is(syntax.CatchNode, syntax.ThrowNode) || reference.Parent().Parent().Is(syntax.CatchNode) || p.language.IsInspector(reference.Enclosing(syntax.CallNode).Name())):
	default:
		p.doubt(f, token, subject.Name+" may be handed to code that names its parameters")
	}
}

// checkAliases finds the spread calls that do not spell a function's name: through
// an import's alias, or through the class that a method receives.
func (p *planner) checkAliases(f *syntax.File, subject, function *syntax.Declaration) {
	for _, i := range f.Imports {
		if last := len(i.Path) - 1; last >= 0 && i.Name != subject.Name && f.Text(i.Path[last]) == subject.Name && p.Meaning(f, i.Path[last]).Is(subject) {
			p.doubt(f, i.Token, subject.Name+" has another name here")
		}
	}
	for n := range subject.Node.Walk(nil) {
		if f == subject.File && subject.Kind == syntax.Class && n.Is(syntax.CallNode) && n.SpreadsKeys() && (slices.Contains(p.Callees(n), function) || p.mayCall(n, function)) {
			p.doubt(f, n.Span().Start, "this call takes the names of its arguments from a map")
		}
	}
}
