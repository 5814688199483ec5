package rename

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// checkWildcards refuses a new name that an import which does not spell it may bring too.
func (p *planner) checkWildcards() {
	d := p.target
	for f, tokens := range p.uses {
		p.checkSubmodule(f, tokens[0])
		rivals := p.rivals(f)
		for _, token := range tokens {
			if !isBare(f, token) {
				continue
			}
			for _, i := range rivals {
				if p.mayWin(f, i, token) {
					p.doubt(f, i.Token, "this import may bring something else called "+p.new)
				}
			}
			if d.Kind == syntax.Class && p.language.IsStandardType(p.new) && (p.binder(f, token) < 0 || p.mayInherit(f, token)) {
				p.doubt(f, token, "a standard type called "+p.new+" may be in scope here")
			}
		}
	}
	// Two things of one name clash in a folder's package, and elsewhere only if something asks for it.
	module := d.File.Module()
	isFolder := module.Kind == syntax.FolderModule
	if !d.IsExported() || !isFolder && (module.Kind != syntax.FileModule || len(p.Search(p.new)) == 0) {
		return
	}
	for f := range p.Sources(p.SearchSources(p.language.MayPassOnAll), "") {
		isImporter := slices.ContainsFunc(f.Imports, func(i syntax.Import) bool { return p.suppliesTarget(f, i) }) && f != d.File
		if isImporter || f.IsIn(module) && (isFolder || p.linking.Dynamic) {
			for _, i := range p.rivals(f) {
				p.doubt(f, i.Token, "this import may bring something else called "+p.new)
			}
		}
		if f != d.File && (isImporter || p.Export(f.Module(), d.Name, syntax.AllKinds).Is(d) && !isFolder) {
			if p.checkSubmodule(f, 0); p.Export(f.Module(), p.new, syntax.AllKinds).Origin == link.Declared {
				p.doubt(f, 0, "this file would get two things called "+p.new)
			}
		}
	}
}

func (p *planner) checkSubmodule(f *syntax.File, token int) {
	if p.target.IsExported() && p.language.Submodule(p, f.Module(), p.new).Kind == syntax.FileModule {
		p.doubt(f, token, "importing the submodule "+p.new+" would replace it")
	}
}

// isBare reports whether a use is found by its name alone.
func isBare(f *syntax.File, token int) bool {
	return f.Tokens[token].Roles&(syntax.Member|syntax.Imported) == 0 && !f.IsKey(token) || f.Language.Linking().Dynamic && f.Tokens[token].Roles&syntax.Imported != 0
}

func (p *planner) suppliesTarget(f *syntax.File, i syntax.Import) bool {
	if i.Name != syntax.AllNames {
		return false
	}
	s, _ := p.Supplied(f, i, p.target.Name, syntax.AllKinds)
	return s.Is(p.target)
}

// rivals returns the wildcard imports of f that may bring the new name.
func (p *planner) rivals(f *syntax.File) []syntax.Import {
	d := p.target
	if d.IsMember() && !p.language.Description().ImplicitThis || p.language.HasNamespaces() && (d.IsLocal() || d.Kind == syntax.Class) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(f.Imports), func(i syntax.Import) bool {
		if !f.MaySupply(i, p.new) || !d.IsLocal() && p.suppliesTarget(f, i) || d.IsLocal() && !d.Scope().Span().Contains(i.Token) {
			return true
		}
		// A library's type looks like an empty namespace.
		s, _ := p.Supplied(f, i, p.new, syntax.AllKinds)
		return s.Origin == link.Unbound && (!p.language.HasNamespaces() || p.Meaning(f, i.Token).Class() != nil)
	})
}

// mayWin reports whether what a wildcard brings would hide the target from a use, or tie with it.
func (p *planner) mayWin(f *syntax.File, i syntax.Import, token int) bool {
	scope, binder := f.NodeAt(i.Token).Parent().Span(), p.binder(f, token)
	if p.linking.Dynamic {
		return !i.Export && binder < i.Token // the later one wins
	}
	return scope.Contains(token) && !scope.Contains(binder)
}

// binder returns a token in the scope that gives a use the target, or -1 if only a wildcard does.
func (p *planner) binder(f *syntax.File, token int) int {
	d := p.target
	if own := f.Lookup(d.Name, token, f.KindsAt(token)); own != nil {
		return own.NameToken
	} else if i := slices.IndexFunc(f.Imports, func(i syntax.Import) bool { return i.Name == d.Name }); i >= 0 {
		return f.Imports[i].Token
	} else if !d.IsMember() && slices.ContainsFunc(f.OpenModules(), d.File.IsIn) || d.IsMember() && p.isInHeir(f, token) || f.Tokens[token].Roles&syntax.Imported != 0 {
		return token
	}
	return -1
}
