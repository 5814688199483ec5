package rename

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// checkTypeReaders refuses a type whose name a library may store or send: as that of
// the field that embeds it, or of an element, a service or a table.
func (p *planner) checkTypeReaders() {
	d := p.target
	if d.Kind != syntax.Class || len(p.linking.TypeReaders) == 0 || len(p.doubts) > 0 {
		return
	}
	if p.isEmbedded() && (d.Public || syntax.IsShouted(p.new[:1])) {
		e := &escape{planner: p, isData: true, least: handed}
		if p.maySerialise() {
			e.least = lost
		}
		for _, n := range p.embedders {
			e.track(n.File().DeclaredBy(n.Enclosing(syntax.ClassNode)), n)
		}
		e.report("this may lead to code that serialises the field which embeds " + d.Name)
	}
	if p.importsTypeReader() {
		e := &escape{planner: p, isData: true, followed: []*syntax.Declaration{d}, least: handed, ignores: p.callsOtherLibrary}
		e.report("this may lead to a library that goes by the name of " + d.Name)
	}
}

func (p *planner) importsTypeReader() bool {
	for f := range p.Sources(p.SearchSources(p.isTypeReader), "") {
		if slices.ContainsFunc(f.Imports, func(i syntax.Import) bool { return p.isTypeReader(i.Module) }) {
			return true
		}
	}
	return false
}

func (p *planner) isTypeReader(path string) bool {
	return slices.ContainsFunc(p.linking.TypeReaders, func(part string) bool { return strings.Contains(path, part) })
}

// callsOtherLibrary reports whether a call starts from a library that does not read the names of types.
func (p *planner) callsOtherLibrary(call syntax.Node) bool {
	origin := call.Origin().Label()
	if !origin.Exists() {
		return false
	}
	f := origin.File()
	s := p.Meaning(f, origin.Span().Start)
	return s.Origin == link.Module && s.Module.Kind == syntax.LibraryModule && !slices.ContainsFunc(f.Imports, func(i syntax.Import) bool {
		return p.isTypeReader(i.Module) && f.Locate(p, i) == s.Module
	})
}
