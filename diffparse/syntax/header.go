package syntax

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A declaration that the parser cannot read still shows its name. It becomes a
// stub, which gets the checks that need only the name.

// header is the name of such a declaration.
type header struct {
	kind      Kind
	end       uint32
	overrides bool
}

// headerPatterns compiles what follows the modifiers in the header of a function
// and of a type. NAME stands for the name.
func headerPatterns(function, class string) func() []*regexp.Regexp {
	return sync.OnceValue(func() []*regexp.Regexp {
		compile := func(pattern string) *regexp.Regexp {
			return regexp.MustCompile(`(?m)(?:^|[{};])[ \t]*(?:[a-z]+(?:\([a-z]+\))? +)*(?:` + strings.ReplaceAll(pattern, "NAME", `([\pL_$][\pL\d_$]*)`) + `)`)
		}
		return []*regexp.Regexp{compile(class), compile(function)}
	})
}

// findHeaders notes the declarations in the unread lines that f lacks, and
// reports whether there are any.
func (d *draft) findHeaders(f *File, unread []byteRange) bool {
	if len(unread) == 0 {
		return false
	}
	d.headers = map[uint32]header{}
	known := map[int]bool{}
	for _, declared := range f.Declarations {
		known[int(f.Tokens[declared.NameToken].Start)] = true
	}
	for _, part := range unread {
		code := d.language.WithoutLiterals(f.Source[part.start:part.end])
		for i, pattern := range d.language.headers() {
			for _, match := range pattern.FindAllSubmatchIndex(code, -1) {
				bounds := slices.DeleteFunc(match[2:], func(offset int) bool { return offset < 0 })
				start, end := part.start+bounds[0], part.start+bounds[1]
				if known[start] || f.Language.IsReserved(f.Source[start:end]) {
					continue
				}
				const lookBack = 100
				before := strings.ToLower(f.Source[max(start-lookBack, 0):start])
				overrides := strings.Contains(before[strings.LastIndexAny(before, "{};")+1:], "override")
				known[start], d.headers[uint32(start)] = true, header{[]Kind{Class, Function}[i], uint32(end), overrides}
				d.restoreName(f.Source, start, end)
			}
		}
	}
	return len(d.headers) > 0
}

// restoreName writes a name that was taken out as a comment, which gives it a
// token and cannot upset the parser.
func (d *draft) restoreName(source string, start, end int) {
	opener, closer := "/*", "*/"
	if d.language.indentsBlocks {
		opener, closer = d.language.lineComment, ""
	}
	from, to := start-len(opener), end+len(closer)
	if from < 0 || to > len(d.text) || strings.Trim(string(d.text[from:to]), " ") != "" {
		return
	}
	copy(d.text[from:], opener+source[start:end]+closer)
	d.headers[uint32(from)] = header{end: uint32(start)} // leads to the name
}

// markHeader makes one identifier of a leaf that holds a header's name.
func (n node) markHeader() {
	flat := n.flat()
	h, found := n.headers[flat.start]
	if !found || flat.after != n.index+1 && !n.symbol().isToken {
		return
	}
	if n.isComment() {
		flat.start, flat.column, h = h.end, flat.column+h.end-flat.start, n.headers[h.end]
		flat.end = max(h.end, flat.start)
	}
	n.classify(Identifier)
	if n.note().kind = FunctionNode; h.kind == Class {
		n.note().kind = ClassNode
	}
	n.note().isHeader = flat.end == h.end
}

func declareHeader(n node, parent *Declaration) *Declaration {
	h := n.headers[n.flat().start]
	d := n.newDeclaration(h.kind, "", n)
	if h.kind == Class {
		d.Form = "class"
	} else if parent.isClass() {
		d.Kind = Method
	}
	if h.overrides || isDunder(d.Name) {
		d.exempt(Override)
	}
	d.inferred = &Type{} // its result is not absent, but unread
	d.Public = n.file.Language.Description().isPublic(d)
	return d
}
