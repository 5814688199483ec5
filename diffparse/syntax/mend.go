package syntax

import (
	"bytes"
	"slices"
	"strings"
)

// reading is a file as one draft lets the parser see it.
type reading struct {
	file    *File
	draft   draft
	errors  []byteRange // sorted and apart
	stumble int         // where an error began that spread to other lines, or -1
}

// readMending reads a file, and if the parser stumbles, tries again on drafts
// that first respell and then leave out what it may have stumbled over.
func readMending(blank File, dialect *dialect) (*File, error) {
	// Some grammars need the last line to end.
	text := []byte(strings.TrimSuffix(blank.Source, "\n") + "\n")
	if dialect.prepare != nil {
		dialect.prepare(text)
	}
	latest, err := read(blank, draft{language: blank.Language.Description(), grammar: dialect.grammar(), text: text})
	if err != nil {
		return nil, err
	}
	best := latest
	backdate := func(d *draft) { d.backdate(latest.errors) }
	for _, mend := range []func(*draft){
		func(d *draft) {
			if wider := d.language.widerDialect; wider != "" {
				_, dialect := dialectOf(wider, "")
				d.grammar = dialect.grammar()
			}
		},
		backdate, (*draft).joinContinuations, func(d *draft) { d.chooseBranches(latest.errors) }, backdate,
		func(d *draft) { d.prune(-1) },
		func(d *draft) { d.prune(latest.stumble) },
	} {
		if len(best.errors) == 0 {
			break
		}
		d := latest.draft.clone()
		if mend(&d); d.grammar == latest.draft.grammar && bytes.Equal(d.text, latest.draft.text) {
			continue
		}
		next, err := read(blank, d)
		if err != nil {
			break // the later drafts would take as long
		}
		if latest = next; latest.improves(best) {
			best = latest
		}
	}
	unread := best.unread()
	if d := best.draft; d.findHeaders(best.file, unread) {
		if again, err := read(blank, d); err == nil {
			best.file = again.file
		}
	}
	best.file.Gaps, best.file.Damaged = gapsOf(blank.Source, unread), len(unread) > 0
	return best.file, nil
}

// improves reports whether r is the better reading. A clean one may have fewer
// declarations, since a confused parser makes some up, but not far fewer.
func (r reading) improves(earlier reading) bool {
	ours, theirs := countSound(r.file), countSound(earlier.file)
	return ours >= theirs || len(r.errors) == 0 && 2*ours >= theirs
}

func countSound(f *File) int {
	count := len(f.Declarations)
	for _, d := range f.Declarations {
		if !d.Stub {
			count++
		}
	}
	return count
}

// unread returns the whole lines that have errors or were taken out.
func (r reading) unread() []byteRange {
	source := r.file.Source
	all := slices.Concat(r.errors, r.draft.cuts, r.draft.dropped)
	if r.draft.isClosed {
		all = append(all, byteRange{len(source), len(source)})
	}
	slices.SortFunc(all, func(a, b byteRange) int { return a.start - b.start })
	last := len(strings.TrimRight(source, " \t\n"))
	var lines []byteRange
	for _, part := range all {
		start := min(part.start, last)
		end := start + len(strings.TrimRight(source[start:max(start, min(part.end, last))], " \t\n"))
		if len(lines) == 0 || end > lines[len(lines)-1].end {
			rest, _, _ := strings.Cut(source[end:], "\n")
			lines = addRange(lines, byteRange{strings.LastIndexByte(source[:start], '\n') + 1, end + len(rest)})
		}
	}
	return lines
}

func gapsOf(source string, unread []byteRange) []Gap {
	var gaps []Gap
	line, offset := 1, 0
	for _, part := range unread {
		line, offset = line+strings.Count(source[offset:part.start], "\n"), part.start
		text := source[part.start:part.end]
		gaps = append(gaps, Gap{FirstLine: line, LastLine: line + strings.Count(text, "\n"), Text: text})
	}
	return gaps
}

func (t *tree) findStumble() int {
	first, spread := flatNode{end: MaxSize * 4}, false
	for i := 0; i < len(t.nodes) && len(t.errors) > 0; i++ {
		if flat := t.nodes[i]; (node{t, int32(i)}).kind() == errorKind {
			spread = spread || t.nodes[flat.after-1].line > flat.line
			if flat.end <= first.end {
				first = flat
			}
		}
	}
	if !spread {
		return -1
	}
	return int(first.start)
}
