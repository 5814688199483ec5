package syntax

import "bytes"

// quoting is a kind of comment or string that may span lines.
type quoting struct {
	opener, closer string
	escapes        bool
}

var (
	blockComment = quoting{"/*", "*/", false}
	tripleQuotes = quoting{`"""`, `"""`, true}
)

// skipLiteral returns the end of the comment or string that starts at an
// offset, or that offset if none does, and whether the literal is closed.
func (l *Description) skipLiteral(text []byte, at int) (end int, closed bool) {
	opens := func(prefix string) bool { return text[at] == prefix[0] && bytes.HasPrefix(text[at:], []byte(prefix)) }
	if opens(l.lineComment) {
		return lineEnd(text, at), true
	}
	for _, q := range l.quotings {
		if opens(q.opener) {
			return skipPast(text, at+len(q.opener), q.closer, q.escapes)
		}
	}
	if l.skipOwnLiteral != nil {
		if end, closed := l.skipOwnLiteral(text, at); end > at {
			return end, closed
		}
	}
	switch text[at] {
	case '"':
		return skipQuoted(text, at, len(text))
	case '\'':
		return skipIfClosed(text, at), true
	case '\\':
		return min(at+2, len(text)), true
	}
	return at, true
}

// skipIfClosed passes over a short literal. An apostrophe in JSX opens none.
func skipIfClosed(text []byte, at int) int {
	if end, closed := skipQuoted(text, at, min(len(text), at+1000)); closed {
		return end
	}
	return at
}

func skipQuoted(text []byte, at, limit int) (end int, closed bool) {
	for end = at + 1; end < limit && text[end] != '\n'; end++ {
		switch text[end] {
		case text[at]:
			return end + 1, true
		case '\\':
			end++
		}
	}
	return min(end, limit), false
}

func skipPast(text []byte, at int, closer string, escapes bool) (end int, closed bool) {
	for ; at < len(text); at++ {
		if bytes.HasPrefix(text[at:], []byte(closer)) {
			return at + len(closer), true
		}
		if escapes && text[at] == '\\' {
			at++
		}
	}
	return len(text), false
}

// WithoutLiterals returns code with its comments and strings blanked, at a small
// part of the cost of parsing it.
func (l *Description) WithoutLiterals(code string) []byte {
	text := []byte(code)
	blankOddSpaces(text)
	for at := 0; at < len(text); {
		end, _ := l.skipLiteral(text, at)
		blank(text[at:end])
		at = max(end, at+1)
	}
	return text
}
