package syntax

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// draft is what the parser is given in place of a file that it stumbles over.
// Every byte keeps its offset, so tokens still point into the real source.
type draft struct {
	language *Description
	grammar  *grammar
	text     []byte
	cuts     []byteRange       // where broken code was taken out
	dropped  []byteRange       // the later sides of conflicts and conditions
	isClosed bool              // it has closing brackets that the file lacks
	headers  map[uint32]header // of the declarations that the parser misses, by the offset of the name
}

type byteRange struct{ start, end int }

func (d draft) clone() draft {
	d.text, d.cuts, d.dropped = slices.Clone(d.text), slices.Clone(d.cuts), slices.Clone(d.dropped)
	return d
}

// blank turns text into spaces, keeping the line ends.
func blank(text []byte) {
	for i, b := range text {
		if b != '\n' {
			text[i] = ' '
		}
	}
}

// chooseBranches keeps the first side of each merge conflict and of each #if,
// since the sides need not make sense one after the other.
func (d *draft) chooseBranches(errors []byteRange) {
	isSound := d.soundDirectives(errors)
	depth, skipFrom := 0, 0 // skipFrom is the depth whose later side is being dropped, or 0
	start, continues := 0, false
	for line := range strings.Lines(string(d.text)) {
		directive := ""
		if !isSound[start] {
			directive = d.directiveOf(line)
		}
		drop := true
		switch {
		case continues:
		case strings.HasPrefix(line, "<<<<<<<"), strings.HasPrefix(directive, "if"):
			depth++
		case depth > 0 && (line == "=======\n" || strings.HasPrefix(line, "|||||||") || strings.HasPrefix(directive, "el")):
			if skipFrom == 0 {
				skipFrom = depth
			}
		case depth > 0 && (strings.HasPrefix(line, ">>>>>>>") || strings.HasPrefix(directive, "endif")):
			if skipFrom == depth {
				skipFrom = 0
			}
			depth--
		default:
			if drop = skipFrom != 0; drop && strings.TrimSpace(line) != "" {
				d.dropped = append(d.dropped, byteRange{start, start + len(line) - 1})
			}
		}
		if drop {
			blank(d.text[start : start+len(line)])
		}
		start, continues = start+len(line), (continues || hasAnyPrefix(directive, "if", "el")) && strings.HasSuffix(line, "\\\n")
	}
}

func (d *draft) directiveOf(line string) string {
	if trimmed, ok := strings.CutPrefix(strings.TrimSpace(line), "#"); ok && d.language.hasDirectives {
		return strings.TrimSpace(trimmed)
	}
	return ""
}

// soundDirectives returns the offsets of the lines of each #if that the grammar
// reads, going by its having no error in it or just after it.
func (d *draft) soundDirectives(errors []byteRange) map[int]bool {
	const bytesAround = 200
	if !d.language.readsConditions {
		return nil
	}
	isSound, start := map[int]bool{}, 0
	var open [][]int
	for line := range strings.Lines(string(d.text)) {
		directive, last := d.directiveOf(line), len(open)-1
		if strings.HasPrefix(directive, "if") {
			open = append(open, []int{start})
		} else if last >= 0 && hasAnyPrefix(directive, "el", "endif") {
			open[last] = append(open[last], start)
		}
		if last >= 0 && strings.HasPrefix(directive, "endif") {
			next, _ := slices.BinarySearchFunc(errors, open[last][0]-bytesAround, func(r byteRange, from int) int { return r.end - from })
			for _, offset := range open[last] {
				isSound[offset] = next == len(errors) || errors[next].start > start+bytesAround
			}
			open = open[:last]
		}
		start += len(line)
	}
	return isSound
}

// modernism is syntax that a grammar lacks. Writing over the groups of its
// pattern gives syntax of the same shape that the grammar has.
type modernism struct {
	pattern func() *regexp.Regexp
	with    []string // for each group, padded with spaces; a group that has none is blanked
}

func rewrite(pattern string, with ...string) modernism {
	return modernism{sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)` + pattern) }), with}
}

// backdate rewrites the modernisms near the errors, and spaces that only look like spaces.
func (d *draft) backdate(errors []byteRange) {
	const linesAround = 8
	var windows []byteRange
	for _, r := range errors {
		if last := len(windows) - 1; last >= 0 && r.end <= windows[last].end {
			continue
		}
		for range linesAround {
			r = byteRange{max(bytes.LastIndexByte(d.text[:r.start], '\n'), 0), lineEnd(d.text, min(r.end+1, len(d.text)))}
		}
		windows = addRange(windows, r)
	}
	for _, window := range windows {
		text := d.text[window.start:window.end]
		blankOddSpaces(text)
		for _, m := range d.language.modernisms {
			m.apply(text)
		}
	}
}

func (m modernism) apply(text []byte) {
	for _, match := range m.pattern().FindAllSubmatchIndex(text, -1) {
		for group := 1; 2*group < len(match); group++ {
			if match[2*group] < 0 {
				continue
			}
			place := text[match[2*group]:match[2*group+1]]
			if blank(place); group <= len(m.with) {
				copy(place, m.with[group-1])
			}
		}
	}
}

// applyFrom applies m only to some lines from each that has one of the signs. To run
// a pattern over a whole file would take as long as to parse it.
func (m modernism) applyFrom(text []byte, lines int, signs ...string) {
	source := string(text)
	for _, sign := range signs {
		done := -1
		for at := range Offsets(source, sign) {
			if at += len(sign) - 1; at > done {
				done = lineEnd(text, at)
				end := done
				for range lines - 1 {
					end = lineEnd(text, min(end+1, len(text)))
				}
				m.apply(text[strings.LastIndexByte(source[:at], '\n')+1 : min(end+1, len(text))])
			}
		}
	}
}

func blankOddSpaces(text []byte) {
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		if size > 1 && (unicode.IsSpace(r) || r == '\u200b' || r == '\u2060' || r == '\ufeff') {
			blank(text[i : i+size])
		}
		i += size
	}
}

// addRange appends r to sorted ranges, joining it with those that it meets.
func addRange(ranges []byteRange, r byteRange) []byteRange {
	for last := len(ranges) - 1; last >= 0 && ranges[last].end+1 >= r.start; last-- {
		r, ranges = byteRange{min(r.start, ranges[last].start), max(r.end, ranges[last].end)}, ranges[:last]
	}
	return append(ranges, r)
}

// joinContinuations joins the lines inside brackets that are indented less than
// their statement, since a grammar that reads indentation ends a block there.
func (d *draft) joinContinuations() {
	depth, statement, comment := 0, 0, -1 // statement is an indentation, and comment an offset on this line
	for at := 0; at < len(d.text) && d.language.indentsBlocks; at++ {
		if end, _ := d.language.skipLiteral(d.text, at); end > at {
			if bytes.HasPrefix(d.text[at:], []byte(d.language.lineComment)) {
				comment = at
			}
			at = end - 1
			continue
		}
		switch d.text[at] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth = max(depth-1, 0)
		case '\n':
			line := d.text[at+1 : lineEnd(d.text, at+1)]
			code := bytes.TrimLeft(line, " \t")
			word, _, _ := bytes.Cut(code, []byte(" "))
			// A bracket that was never closed must not swallow what follows.
			if listsWord("def class async return", string(word)) || bytes.HasPrefix(word, []byte("@")) {
				depth = 0
			}
			if indent := len(line) - len(code); depth == 0 {
				statement = indent
			} else if indent < statement && len(code) > 0 {
				if d.text[at] = ' '; comment >= 0 {
					blank(d.text[comment:at])
				}
			}
			comment = -1
		}
	}
}
