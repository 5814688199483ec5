package rename

import (
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// planner gathers the edits of one rename, and the doubts about it.
type planner struct {
	*link.Resolver
	ctx      context.Context //nolint:containedctx // it lives for one plan
	project  *link.Project
	language syntax.Language
	linking  *syntax.Linking
	err      error

	target       *syntax.Declaration
	new          string
	enoughDoubts int // after which it need not look for more

	family    []*syntax.Declaration // the type of a member, and those derived from it
	relatives []*syntax.Declaration // the family and all its bases

	macros map[string][]syntax.Macro // by file

	edits     map[string][]edit
	uses      map[*syntax.File][]int // the tokens that are renamed
	doubts    []Place
	leftAlone []Place
	examples  []mention // code in prose, which is in doubt unless the prose is renamed

	unproven     []syntax.Node // members that are the target if nothing else has its name
	namesakes    bool          // something else is declared under the name
	namesakeUsed bool          // another member is
	embedders    []syntax.Node // where the target is a type that also names a field
	hasOpenTrait bool          // the target's type gets methods that cannot be seen
}

// The reasons that several places give.
const (
	twice   = "the name is declared here too"
	foreign = "this use may belong to another type or library"
)

func (p *planner) doubt(f *syntax.File, token int, remark string) {
	p.doubts = append(p.doubts, placeAt(f.Path, f.Source, int(f.Tokens[token].Start), remark))
}

func (p *planner) hasEnoughDoubts() bool { return len(p.doubts) >= p.enoughDoubts }

func (p *planner) doubtTarget(remark string) { p.doubts = append(p.doubts, placeOf(p.target, remark)) }

// placesOf yields where a file has d's name. For a local in sound code, it looks no
// further than its scope and the comment of its function.
func placesOf(d *syntax.Declaration, f *syntax.File) iter.Seq[int] {
	start, end := 0, len(f.Source)
	if d.IsLocal() && f == d.File && !f.Damaged && d.Scope() != f.Root() {
		first, after := min(d.Scope().Span().Start, d.Extent.Start), max(d.Scope().Span().End, d.Extent.End)
		if d.Parent != nil && !d.Parent.Doc.Empty() {
			first, after = min(first, d.Parent.Doc.Start), max(after, d.Parent.Doc.End)
		}
		start, end = int(f.Tokens[first].Start), int(f.Tokens[after-1].End)
	}
	return func(yield func(int) bool) {
		for offset := range syntax.WordOffsets(f.Source[start:end], link.Word(d.Name)) {
			if !yield(start + offset) {
				return
			}
		}
	}
}

// judgeFile accounts for every place where a source file has the old name.
func (p *planner) judgeFile(f *syntax.File) {
	d := p.target
	for offset := range placesOf(d, f) {
		token, isCovered := link.TokenAt(f, offset)
		if d.IsLocal() && f == d.File && isCovered && !d.Scope().Span().Contains(token) && !d.Extent.Contains(token) {
			continue
		}
		switch {
		case !isCovered:
			p.doubtText(f.Path, offset, "this code could not be parsed")
		case f.Tokens[token].Class == syntax.String:
			p.judgeString(f, token, offset)
		case f.Tokens[token].Class == syntax.Comment:
			p.judgeComment(f, token, offset)
		case f.Tokens[token].Class != syntax.Identifier || !d.IsVisibleIn(f.Path):
		case f.Text(token) == d.Name:
			p.judgeIdentifier(f, token)
		case unescaped(f.Text(token)) == d.Name:
			p.doubt(f, token, "the name is escaped here")
		}
	}
}

func unescaped(name string) string { return strings.Trim(strings.TrimPrefix(name, "r#"), "@`") }

func (p *planner) judgeIdentifier(f *syntax.File, token int) {
	d, t := p.target, f.Tokens[token]
	if f.IsDamagedAt(token) {
		p.doubt(f, token, "the code around this could not be parsed")
		return
	}
	if other := f.DeclarationOf(token); other != nil && other.NameToken == token && !link.DeclaredAs(other).Is(d) {
		p.judgeNamesake(other)
		if t.Usage != syntax.ShorthandUsage {
			return
		}
	} else if (other == nil || other.NameToken != token) && !p.mayMean(f, token) {
		return
	}
	p.namesakeUsed = p.namesakeUsed || t.Usage == syntax.EmbeddedUsage
	s := p.Meaning(f, token)
	switch isOurs := s.Is(d); {
	case t.Usage == syntax.ShorthandUsage:
		p.judgeShorthand(f, token, s)
	case isOurs && t.Usage == syntax.QuotedUsage:
		p.doubt(f, token, "the name may become a key or a string here")
	case isOurs:
		if t.Usage == syntax.EmbeddedUsage {
			p.embedders = append(p.embedders, f.NodeAt(token))
		}
		p.rename(f, token, link.Word(p.new))
	case f.IsKey(token):
		p.judgeKey(f, token, s)
	case t.Roles&syntax.Member != 0:
		p.judgeMember(f, token, s)
	default:
		p.judgeBare(f, token, s)
	}
}

// mayMean rules out by its place a token that cannot be the target.
func (p *planner) mayMean(f *syntax.File, token int) bool {
	isSelected := f.Tokens[token].Roles&syntax.Member != 0 || f.IsKey(token) && !p.language.KeyMayBeValue()
	return f.KindsAt(token).Has(p.target.Kind) && (!p.target.IsLocal() || !isSelected)
}

func (p *planner) rename(f *syntax.File, token int, text string) {
	p.edit(f.Path, int(f.Tokens[token].End)-len(link.Word(p.target.Name)), text)
	p.uses[f] = append(p.uses[f], token)
}

// judgeShorthand spells out { a } if only its key or only its value is the target.
func (p *planner) judgeShorthand(f *syntax.File, token int, value link.Symbol) {
	d, key := p.target, link.Symbol{Origin: link.Unrelated}
	if slices.ContainsFunc(f.Imports, func(i syntax.Import) bool { return i.Token == token }) {
		key = value
	} else if !d.IsLocal() {
		key = p.Key(f, token)
	}
	switch {
	case key.Is(d) && value.Is(d):
		p.rename(f, token, p.new)
	case key.Is(d):
		p.rename(f, token, p.language.Longhand(p.new, d.Name))
	case value.Is(d):
		p.rename(f, token, p.language.Longhand(d.Name, p.new))
		p.namesakes = true
	default:
		p.judgeKey(f, token, key)
		p.judgeBare(f, token, value)
	}
}

func (p *planner) judgeKey(f *syntax.File, token int, s link.Symbol) {
	d := p.target
	holder, _ := f.KeyHolder(token)
	switch {
	case s.Origin == link.Declared, s.Origin == link.Unrelated, s.Origin == link.Library, s.Origin == link.Module:
	case p.language.KeyMayBeValue() && !d.IsMember():
		if d.Kind.IsValue() && (s.Origin == link.Unknown || !d.Public) && p.Lookup(f, token, d.Name, syntax.AllKinds).Is(d) {
			p.doubt(f, token, "this may be a field's name or a map's key")
		} else if s.Origin == link.Unknown && d.Kind == syntax.Class {
			p.unproven = append(p.unproven, f.NodeAt(token))
		}
	case d.IsMember() && s.Origin == link.LibraryMember && !p.linking.Dynamic, d.Kind == syntax.Method && !p.linking.Dynamic:
	case d.IsMember() && (d.Kind == syntax.Field || !f.IsArgumentName(token)):
		p.doubt(f, token, "this key may stand for the "+d.Kind.String())
	case p.linking.Dynamic && d.IsReflected() && !d.IsMember() && (holder.Is(syntax.PatternNode) || f.Test):
		p.doubt(f, token, "this key may stand for the module's "+d.Name)
	}
}

// judgeMember judges an x.f that did not resolve to the target.
func (p *planner) judgeMember(f *syntax.File, token int, s link.Symbol) {
	d := p.target
	isNested := d.IsMember() || d.Parent != nil
	switch {
	case d.Extended() != nil && s.Origin != link.Declared:
		if extended := p.ValueOf(link.DeclaredAs(d.Extended())).Class(); extended != nil && p.Evaluate(f.Qualifier(token)).Is(extended) {
			p.rename(f, token, p.new)
		} else {
			p.doubt(f, token, foreign)
		}
	case s.Module.Kind == syntax.Namespace:
		// What starts with a small letter may be a variable that the model missed.
		if isNested && f.Tokens[token].Roles&(syntax.Imported|syntax.TypeName) == 0 && !syntax.IsShouted(s.Module.Name[:1]) {
			p.doubt(f, token, foreign)
		}
	case s.Origin == link.LibraryMember:
		if d.IsMember() && (p.linking.Dynamic || p.isStructural() && d.Public && d.Kind == syntax.Method) {
			p.doubt(f, token, foreign)
		}
	case s.Origin != link.Unknown && s.Origin != link.Unbound, s.Origin == link.Unbound && d.IsMember() && !p.linking.Dynamic:
	case d.IsExclusive() && (!p.linking.Dynamic || f.Tokens[token].Roles&syntax.Called != 0 || d.Name != link.Word(d.Name)), d.Kind == syntax.Class && p.language.KeyMayBeValue() && s.Origin == link.Unknown && f.Tokens[token].Roles&syntax.TypeName == 0:
		p.unproven = append(p.unproven, f.NodeAt(token))
	case isNested, s.Origin == link.Unbound, f.MaySelectFromModule(token) && (!p.linking.Dynamic || d.IsReflected()):
		p.doubt(f, token, foreign)
	}
}

func (p *planner) isEmbedded() bool { return len(p.embedders) > 0 }

func (p *planner) isStructural() bool {
	return p.language.Description().Inheritance.Structural
}

// judgeBare judges a name without a qualifier that did not resolve to the target.
func (p *planner) judgeBare(f *syntax.File, token int, s link.Symbol) {
	d, t := p.target, f.Tokens[token]
	isLabel := f.NodeAt(token).Is(syntax.LabelNode) && t.Usage != syntax.ShorthandUsage
	switch {
	case s.Origin != link.Unknown && s.Origin != link.Unbound && (s.Module.Kind != syntax.Namespace || t.Roles&syntax.Imported != 0):
	case isLabel && d.IsMember():
		p.doubt(f, token, "a type without a name has a member of this name")
	case isLabel, d.IsLocal() && (s.Origin != link.Unknown || !d.Reach().Contains(token)), s.Origin == link.Unbound && p.language.IsBuiltin(d.Name) && !d.File.SharesGlobals():
	case d.IsMember() && !p.language.Description().ImplicitThis && t.Usage != syntax.QuotedUsage && (p.linking.Dynamic || t.Roles&syntax.Imported == 0):
	default:
		p.doubt(f, token, "what this name means here cannot be told")
	}
}

// settleUnproven decides the members of values whose type is not known, now that
// every declaration of the name has been seen.
func (p *planner) settleUnproven() {
	if p.isEmbedded() && p.target.Public {
		p.doubts = append(p.doubts, p.leftAlone...) // text can refer to the field
	}
	for _, use := range p.unproven {
		switch {
		case p.target.Kind == syntax.Class && p.isEmbedded():
			p.doubt(use.File(), use.Span().Start, "this may be the field that embeds it")
		case p.target.Kind == syntax.Class:
		case p.namesakeUsed:
			p.doubt(use.File(), use.Span().Start, foreign)
		default:
			p.rename(use.File(), use.Span().Start, link.Word(p.new))
		}
	}
}

// judgeNamesake refuses another declaration of the name that code could take for the target.
func (p *planner) judgeNamesake(other *syntax.Declaration) {
	d := p.target
	p.namesakes = true
	if p.language.Description().MethodsApart && other.Kind.IsCallable() != d.Kind.IsCallable() && (d.IsMember() || other.IsMember()) {
		return
	}
	var clashes bool
	switch {
	case d.IsMember() && other.IsMember():
		p.namesakeUsed, clashes = true, p.isRelated(other)
	case d.IsMember() || other.IsMember():
		clashes = d.Parent != nil && d.Parent == other.Parent && d.Scope() == other.Scope()
	case other.File == d.File && other.Scope() == d.Scope():
		clashes = !d.Redeclares() && !other.Redeclares() || !d.Kind.IsValue() && !d.IsLocal()
	case d.IsExported() && other.IsExported() && p.Binding(other).Declaration == other:
		clashes = other.File.Module() == d.File.Module() || other.File.OnlyDescribes() || d.File.OnlyDescribes() || other.File.SharesGlobals() && d.File.SharesGlobals()
	}
	if clashes {
		p.doubt(other.File, other.NameToken, twice)
	}
}
