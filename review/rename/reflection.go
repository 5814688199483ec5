package rename

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// checkReflection refuses a name that code may look up without spelling it.
func (p *planner) checkReflection() {
	d := p.target
	if d.IsLocal() || p.linking.Dynamic && !d.IsMember() {
		for n := range d.Scope().Walk(nil) {
			if n.ReadsLocals() && (d.IsLocal() || !d.IsReflected()) {
				p.doubt(d.File, n.Span().Start, "this can read variables by their names")
			}
		}
	}
	if !d.IsReflected() {
		return
	}
	if p.isToldItsName() {
		p.doubtTarget("its value may be told the name, as a descriptor or a column is")
	}
	var handles []string
	if !d.IsMember() {
		handles = append(handles, strings.TrimSuffix(path.Base(d.File.Path), path.Ext(d.File.Path)))
		if folder := path.Dir(d.File.Path); folder != "." && p.linking.Dynamic {
			handles = append(handles, path.Base(folder)) // its index may pass the name on
		}
	}
	for _, class := range p.family {
		handles = append(handles, class.Name)
	}
	p.checkLookups(d.File)
	for _, handle := range handles {
		for f := range p.Sources(slices.DeleteFunc(slices.Clone(p.Search(handle)), func(file string) bool { return !p.language.MayReflect(p.Text(file), handle) }), handle) {
			p.checkLookups(f)
		}
	}
	p.checkFragments()
}

// isToldItsName reports whether the target is set in a type's body to a value that may ask what it is called.
func (p *planner) isToldItsName() bool {
	d, receiver := p.target, p.linking.NameReceiver
	if receiver == "" || !d.IsMember() || d.Kind != syntax.Field || d.Form == syntax.AssignedForm {
		return false
	}
	if class := p.Evaluate(d.Initialiser).Class(); class != nil {
		return p.MemberOf(class, receiver, syntax.AllKinds).Origin != link.Unbound
	}
	return d.Initialiser.Is(syntax.CallNode) && !p.language.MakesPlainValue(d.Initialiser.Name())
}

// checkLookups finds the places that take computed names from the target's type or module.
func (p *planner) checkLookups(f *syntax.File) {
	d := p.target
	for n := range f.Root().Walk(nil) {
		if p.linking.ExplicitExports && !d.IsMember() && p.handsOverModule(n) {
			p.doubt(f, n.Span().Start, "this hands over the whole module, whose names are its keys")
		}
		subject, reflects := n.Reflection()
		if !reflects || isPlainString(n.Child(syntax.ArgumentSlot)) || isPlainString(subject.Next()) {
			continue
		}
		isOurs := f == d.File && !d.IsMember() && p.linking.Dynamic && (!subject.Exists() || strings.Contains(subject.Text(), "__name__") || strings.HasSuffix(subject.Text(), "exports"))
		if subject.Exists() && d.IsMember() {
			isOurs = holds(p.relatives, p.Evaluate(subject)) || !p.linking.Dynamic && (f == d.File || holds(p.family, p.Evaluate(subject.Origin())))
		} else if subject.Exists() && !isOurs {
			x := p.Evaluate(subject)
			isOurs = x.Module.Kind == syntax.FileModule && p.Member(x, d.Name, syntax.AllKinds).Is(d)
		}
		if isOurs {
			p.doubt(f, n.Span().Start, "this may look the name up at run time")
		}
	}
}

// handsOverModule reports whether n is a module that has the target, and is passed, spread or looped over.
func (p *planner) handsOverModule(n syntax.Node) bool {
	isWhole := n.Slot() == syntax.ArgumentSlot && !isPlainString(n.Next()) && !isReflection(n.Parent()) ||
		n.Slot() == syntax.ValueSlot && n.Parent().Is(syntax.LoopNode) || n.IsSpread()
	if !isWhole || !n.Is(syntax.NameNode, syntax.CallNode) {
		return false
	}
	x := p.Evaluate(n)
	return x.Module.Kind == syntax.FileModule && p.Member(x, p.target.Name, syntax.AllKinds).Is(p.target)
}

// checkLinker refuses a variable that a build may set by its name.
func (p *planner) checkLinker() {
	d := p.target
	if !d.MayBeSetByLinker() {
		return
	}
	for _, file := range p.Search(d.Name) {
		if offset := strings.Index(p.Text(file), "."+d.Name+"="); offset >= 0 && strings.Contains(p.Text(file), p.linking.LinkerFlag) && !isProse(file) {
			p.doubtText(file, offset+1, "the linker may be told to set it here")
		}
	}
}

func isPlainString(n syntax.Node) bool {
	return n.Is(syntax.LiteralNode) && n.Token().Class == syntax.String && !n.First().Exists()
}

// checkFragments finds strings such as "on_" + event, which may put the name together.
func (p *planner) checkFragments() {
	name := p.target.Name
	for end := 2; end < len(name); end++ {
		if name[end-1] != '_' && !syntax.IsShouted(name[end:end+1]) || syntax.IsShouted(name[end-1:end]) {
			continue
		}
		start := name[:end]
		fragment := regexp.MustCompile(`^(?:["'\x60]\s*\+|\$?\{|%s|_?["']\))`)
		for _, file := range p.SearchSources(func(text string) bool { return findFragment(text, start, fragment) >= 0 }) {
			f, err := p.project.Parse(p.ctx, file)
			if err == nil && slices.ContainsFunc(slices.Collect(f.Root().Walk(nil)), isReflection) {
				p.doubtText(file, findFragment(f.Source, start, fragment), "this may put the name together at run time")
			}
		}
	}
}

func findFragment(content, start string, after *regexp.Regexp) int {
	for at := 1; ; at++ {
		skipped := strings.Index(content[min(at, len(content)):], start)
		if skipped < 0 {
			return -1
		}
		at += skipped
		rest := content[at+len(start):]
		if strings.IndexByte("\"'`", content[at-1]) >= 0 && after.MatchString(rest[:min(len(rest), 8)]) && (strings.HasSuffix(start, "_") || !strings.HasPrefix(rest[1:], ")")) {
			return at
		}
	}
}
