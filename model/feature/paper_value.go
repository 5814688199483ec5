package feature

import (
	"strconv"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// valueWindows returns the window of a value's declaration and of each use.
func valueWindows(d *syntax.Declaration) []PaperWindowTokens {
	m := mask{self: d}
	if d.Kind == syntax.Field {
		m.findAliases(firstAndLast(d.Uses()))
	}
	isSelf := func(i int) bool { return d.File.Tokens[i].Class == syntax.Identifier && m.hides(d.File, i) }
	windows := []PaperWindowTokens{paperWindow(d, d.NameToken, isSelf)}
	for _, use := range firstAndLast(d.Uses()) {
		windows = append(windows, paperWindow(d, use.Span().Start, isSelf))
	}
	return windows
}

func (r paperReader) value() {
	const mostAncestors = 4
	for n, depth := r.Node, 0; n.Exists() && depth < mostAncestors; n, depth = n.Parent(), depth+1 {
		r.add(PaperAncestors, strconv.Itoa(depth)+" "+strconv.Itoa(int(n.Kind())))
	}
	r.modifiers()
	t := r.Type()
	r.add(PaperResult, r.Result)
	r.add(PaperResult, "erased "+t.Name)
	r.add(PaperResult, "shape "+t.Shape.String()+" "+t.ElementType().Name)
	if r.Kind != syntax.Field && r.Parent != nil {
		r.words(PaperMethod, r.Parent.Name)
	}
	if owner := r.Owner(); owner != nil {
		r.words(PaperClass, owner.Name)
		r.class(&syntax.Declaration{Supertypes: owner.Supertypes})
	}
}
