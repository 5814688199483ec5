package rename

import (
	"path"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/stale"
)

// mention is a place in a file's decoded text.
type mention struct {
	path   string
	offset int
}

func (p *planner) doubtText(file string, offset int, remark string) {
	p.doubts = append(p.doubts, placeAt(file, p.Text(file), offset, remark))
}

func (p *planner) leaveAlone(file string, offset int, remark string) {
	p.leftAlone = append(p.leftAlone, placeAt(file, p.Text(file), offset, remark))
}

// judgeAll accounts for every file that has the old name.
func (p *planner) judgeAll() {
	d := p.target
	if d.IsLocal() {
		p.judgeFile(d.File)
		return
	}
	for _, file := range p.Search(link.Word(d.Name)) {
		if p.hasEnoughDoubts() {
			return
		}
		if !p.Speaks(file) {
			p.judgeOther(file, link.Word(d.Name))
			continue
		}
		if !d.IsVisibleIn(file) && !p.mayReflect(file) {
			continue
		}
		switch f, err := p.project.Parse(p.ctx, file); {
		case err != nil:
			p.doubtText(file, 0, "may use it, but cannot be read: "+err.Error())
		case f.Exempt == syntax.Minified && !d.File.SharesGlobals():
			p.leaveAlone(file, 0, "a minified file holds the name")
		default:
			p.judgeFile(f)
		}
	}
	for _, file := range p.project.Oversized() {
		if (p.Speaks(file) || p.language.IsCalledFrom(file)) && d.IsVisibleIn(file) {
			p.doubtText(file, 0, "may use it, but cannot be read: "+syntax.ErrTooLarge.Error())
		}
	}
	for _, spelling := range d.OtherSpellings() {
		p.judgeSpelling(spelling)
	}
}

// mayReflect reports whether a string in a file could lead to the target. To
// reach a private member, one must know its type.
func (p *planner) mayReflect(file string) bool {
	d := p.target
	return d.IsReflected() && (d.Public || !d.IsMember() || file == d.File.Path || p.linking.Dynamic && p.Speaks(file) || syntax.HasWord(p.Text(file), d.Container))
}

// judgeOther judges a file in another language, or in none.
func (p *planner) judgeOther(file, name string) {
	for offset := range syntax.WordOffsets(p.Text(file), name) {
		line := lineBefore(p.Text(file), offset)
		switch {
		case p.language.IsCalledFrom(file) && p.target.IsVisibleIn(file) && (!stale.IsDocument(file) || strings.HasPrefix(line, "import")):
			p.doubtText(file, offset, "this file may use it, and is in a language that cannot be read")
		case isProse(file):
			if isDoctest(p.Text(file), offset) && p.target.IsReflected() {
				p.examples = append(p.examples, mention{file, offset})
			}
			continue
		case p.mayReflect(file):
			p.doubtText(file, offset, "this file may refer to it, and cannot be read as code")
		default:
			p.leaveAlone(file, offset, "a file that is not source holds the name")
		}
		return
	}
}

// isProse reports whether nothing in a file is run or looked up.
func isProse(file string) bool {
	name := strings.ToUpper(path.Base(file))
	return stale.IsDocument(file) || slices.ContainsFunc([]string{"LICEN", "COPYING", "NOTICE", "CHANGE", "HISTORY", "NEWS", "AUTHORS", "README"}, func(start string) bool {
		return strings.HasPrefix(name, start) && (path.Ext(name) == "" || path.Ext(name) == ".TXT")
	}) || slices.Contains([]string{".CSS", ".SCSS", ".LESS", ".SVG", ".PO", ".POT", ".LOCK", ".SUM", ".MAP", ".GITIGNORE"}, path.Ext(name)) || strings.Contains(name, "-LOCK.")
}

// judgeSpelling looks for another name by which frameworks know the target.
func (p *planner) judgeSpelling(spelling string) {
	for _, file := range p.Search(spelling) {
		if !p.Speaks(file) {
			p.judgeOther(file, spelling)
		}
	}
	for f := range p.Sources(p.Search(spelling), spelling) {
		for offset := range syntax.WordOffsets(f.Source, spelling) {
			token, ok := link.TokenAt(f, offset)
			if ok && (f.Tokens[token].Class == syntax.String && !isMessage(f, token, offset) || f.Tokens[token].Class == syntax.Identifier && p.linking.Dynamic) {
				p.doubtText(f.Path, offset, "this may refer to it as "+spelling)
			}
		}
	}
}

func (p *planner) judgeString(f *syntax.File, token, offset int) {
	d, t := p.target, f.Tokens[token]
	isInReach := func() bool { return d.IsVisibleIn(f.Path) && p.Lookup(f, token, d.Name, syntax.AllKinds).Is(d) }
	switch {
	case t.Roles&syntax.Imported != 0:
	case t.Usage == syntax.ExportedUsage && len(f.Text(token)) == len(d.Name)+2:
		if s := p.Export(f.Module(), d.Name, syntax.AllKinds); s.Is(d) {
			p.edit(f.Path, offset, p.new)
		} else if s.Origin == link.Unknown && !d.IsMember() {
			p.doubtText(f.Path, offset, "this may export it")
		}
	case t.Usage == syntax.FormatUsage && f.IsFormatArgument(token, offset):
		if s := p.Lookup(f, token, d.Name, syntax.AllKinds); s.Is(d) {
			p.edit(f.Path, offset, p.new)
			p.uses[f] = append(p.uses[f], token)
		} else {
			p.judgeBare(f, token, s)
		}
	case t.Usage == syntax.CodeUsage, t.Usage == syntax.QuotedUsage && f.IsFormatArgument(token, offset) && isInReach(),
		t.Roles&syntax.Annotation != 0 && p.annotationMayUse(f, token),
		p.linking.NamedArguments && f.Source[offset-1] == '@' && p.linking.Dynamic && isInReach():
		p.doubtText(f.Path, offset, "code in this string may use it")
	case d.IsLocal():
	case isReflection(f.NodeAt(token).Parent()) && !f.NodeAt(token).Parent().Is(syntax.IndexNode), p.mayReflect(f.Path) && !isMessage(f, token, offset):
		p.doubtText(f.Path, offset, "this string may refer to it")
	default:
		p.leaveAlone(f.Path, offset, "a string holds the name")
	}
}

// annotationMayUse reports whether a string in an annotation may be a name or an expression that means the target.
func (p *planner) annotationMayUse(f *syntax.File, token int) bool {
	d, text := p.target, f.Text(token)
	if d.IsLocal() {
		return d.Kind == syntax.Parameter && p.linking.NamedArguments && len(text) == len(d.Name)+len(`""`)
	}
	return d.IsVisibleIn(f.Path) && (!strings.Contains(text, " ") || strings.Contains(text, d.Name+"(") || strings.Contains(text, d.Name+"::") || strings.Contains(text, "{"+d.Name))
}

func isReflection(n syntax.Node) bool {
	_, reflects := n.Reflection()
	return reflects
}

// isMessage reports whether a word in a string is only shown to people: it is
// thrown or logged, or is text in markup, and is not a field of a template.
func isMessage(f *syntax.File, token, offset int) bool {
	before := f.Source[f.Tokens[token].Start:offset]
	if strings.Count(before, "{") > strings.Count(before, "}") || strings.HasSuffix(before, "%(") {
		return false
	}
	n := f.NodeAt(token)
	for n.Parent().Is(syntax.BinaryNode, syntax.LiteralNode) {
		n = n.Parent()
	}
	call := n.Parent()
	return f.Tokens[token].Usage == syntax.MarkupUsage || f.Tokens[token].Roles&syntax.Thrown != 0 && strings.Contains(f.Text(token), " ") ||
		call.Is(syntax.CallNode) && n.Slot() == syntax.ArgumentSlot && f.Language.IsMessenger(call.Name())
}

func (p *planner) judgeComment(f *syntax.File, token, offset int) {
	if d := p.target; !d.IsLocal() && d.IsVisibleIn(f.Path) && f.IsCodeInComment(token, offset) {
		p.examples = append(p.examples, mention{f.Path, offset})
	}
}
