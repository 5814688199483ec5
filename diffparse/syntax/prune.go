package syntax

import (
	"bytes"
	"slices"
	"strings"
)

// A parser that meets an unclosed bracket or quote misreads the rest of the
// file. Indentation shows where the author meant each statement to end, so
// the statement that is out of balance can be cut out and the rest kept.

// statement is a line together with the lines that are indented under it.
type statement struct {
	start, indent int
	depth         int // the number of brackets open before it
	broken        bool
	annotates     bool // its latest line is an annotation of what follows
}

type pruner struct {
	*draft
	open     []statement
	brackets []byte    // the closers that are due
	closed   statement // the latest to end
}

// prune cuts out the statements whose brackets or quotes do not balance,
// and the one at the offset stumble, unless that is -1.
func (d *draft) prune(stumble int) {
	p := pruner{draft: d}
	var cuts []byteRange
	for at := 0; at < len(d.text); {
		code := at + len(d.text[at:]) - len(bytes.TrimLeft(d.text[at:], " \t"))
		if line := string(bytes.TrimSpace(d.text[code:lineEnd(d.text, code)])); !p.isNeutral(line) {
			cuts = p.closeStatements(cuts, at, code-at, line)
			if !hasAnyPrefix(line, ")", "]", "}") {
				p.openStatement(code, code-at)
			}
		}
		end := p.scanLine(code)
		if code <= stumble && stumble < end {
			p.fail()
		}
		at = end + 1
	}
	// A truncated file loses its last statement, and gets the closers it lacks.
	if last := len(p.open) - 1; last >= 0 && (len(p.brackets) > 0 || p.open[last].broken) {
		cuts = addCut(cuts, p.open[last].start, len(d.text))
		p.brackets = p.brackets[:p.open[last].depth]
	}
	for _, cut := range cuts {
		blank(d.text[cut.start:cut.end])
		d.cuts = append(d.cuts, cut)
		if d.language.indentsBlocks {
			d.text[cut.start] = '0' // holds the place, as no bracket does
		}
	}
	if len(p.brackets) > 0 {
		slices.Reverse(p.brackets)
		d.text, d.isClosed = append(append(d.text, p.brackets...), '\n'), true
	}
}

func addCut(cuts []byteRange, start, end int) []byteRange {
	for len(cuts) > 0 && cuts[len(cuts)-1].start >= start {
		cuts = cuts[:len(cuts)-1]
	}
	return append(cuts, byteRange{start, end})
}

func lineEnd(text []byte, at int) int {
	if i := bytes.IndexByte(text[at:], '\n'); i >= 0 {
		return at + i
	}
	return len(text)
}

// isNeutral reports whether a line's indentation says nothing of its nesting.
func (p *pruner) isNeutral(line string) bool {
	return line == "" || hasAnyPrefix(line, p.language.lineComment, "/*") || line[0] == '#' && p.language.hasDirectives
}

// closeStatements ends the statements that a line is not part of. Brackets and
// labels may stand level with the statement that they belong to.
func (p *pruner) closeStatements(cuts []byteRange, at, indent int, line string) []byteRange {
	isLabel := !p.language.indentsBlocks && (hasAnyPrefix(line, "case ", "default:") || strings.HasSuffix(line, ":"))
	for len(p.open) > 0 {
		last := p.open[len(p.open)-1]
		if last.indent < indent || last.indent == indent && (hasAnyPrefix(line, ")", "]", "}", "{", ">") || isLabel && len(p.brackets) > last.depth) {
			break
		}
		if last.broken || len(p.brackets) != last.depth {
			cuts = addCut(cuts, last.start, at)
		}
		p.open, p.brackets, p.closed = p.open[:len(p.open)-1], p.brackets[:last.depth], last
	}
	return cuts
}

// openStatement starts a statement unless the line continues one.
func (p *pruner) openStatement(start, indent int) {
	if len(p.open) > 0 {
		outer := p.open[len(p.open)-1]
		inBlock := len(p.brackets) > outer.depth && p.brackets[len(p.brackets)-1] == '}'
		if p.language.indentsBlocks {
			inBlock = len(p.brackets) == outer.depth
		}
		if !inBlock || indent == outer.indent {
			return
		}
	}
	next := statement{start: start, indent: indent, depth: len(p.brackets), annotates: strings.IndexByte("@#[", p.text[start]) >= 0}
	if p.closed.annotates && p.closed.indent == indent {
		next.start = p.closed.start
	}
	p.open, p.closed = append(p.open, next), statement{}
}

// scanLine follows the brackets up to the next line end that is not inside a
// comment or string, and returns where that is.
func (p *pruner) scanLine(at int) int {
	for start := at; at < len(p.text) && p.text[at] != '\n'; {
		end, closed := p.language.skipLiteral(p.text, at)
		if !closed {
			p.fail()
		}
		if end > at {
			at = end
			continue
		}
		if i := strings.IndexByte("([{", p.text[at]); i >= 0 {
			p.brackets = append(p.brackets, ")]}"[i])
		} else if strings.IndexByte(")]}", p.text[at]) >= 0 {
			p.closeBracket(p.text[at], at == start)
		}
		at++
	}
	return at
}

func (p *pruner) closeBracket(closer byte, startsLine bool) {
	last := len(p.brackets) - 1
	if last < 0 || p.brackets[last] != closer {
		p.fail()
		return
	}
	if inner := len(p.open) - 1; inner >= 0 && last < p.open[inner].depth {
		if startsLine || p.open[inner].broken {
			p.fail()
			return
		}
		p.open = p.open[:inner] // the block ends on its last statement's line
	}
	p.brackets = p.brackets[:last]
}

func (p *pruner) fail() {
	if len(p.open) > 0 {
		p.open[len(p.open)-1].broken = true
	}
}
