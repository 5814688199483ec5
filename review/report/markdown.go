package report

import (
	"strings"
	"unicode"
)

// Code returns text as a Markdown code span, inside which nothing is a link,
// a mention or markup.
func Code(text string) string {
	text = strings.TrimSpace(Printable(text))
	if text == "" {
		return ""
	}
	if !strings.Contains(text, "`") {
		return "`" + text + "`"
	}
	fence := Fence(text, 1)
	return fence + " " + text + " " + fence
}

// Fence returns at least n backticks, and more than any run of them in text.
func Fence(text string, n int) string {
	run := 0
	for _, r := range text {
		if run++; r != '`' {
			run = 0
		}
		n = max(n, run+1)
	}
	return strings.Repeat("`", n)
}

// Markdown returns a message that quotes code in backticks as one line of inert
// Markdown. Backslashes do not stop a host from linking @names and #numbers, so
// every word that is more than a plain word goes into a code span as well.
func Markdown(message string) string {
	var words []string
	for message = strings.TrimSpace(Printable(message)); message != ""; message = strings.TrimLeft(message, " ") {
		end := endOfWord(message)
		words = append(words, inertWord(message[:end]))
		message = message[end:]
	}
	return strings.Join(words, " ")
}

// endOfWord finds the first space that is not between a pair of backticks.
func endOfWord(text string) int {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case ' ':
			return i
		case '`':
			i += strings.IndexByte(text[i+1:], '`') + 1
		}
	}
	return len(text)
}

func inertWord(word string) string {
	const opening, closing = `("`, `)".,;:!?`
	rest := strings.TrimLeft(word, opening)
	core := strings.TrimRight(rest, closing)
	before, after := word[:len(word)-len(rest)], rest[len(core):]
	switch {
	case isPlainWord(core):
		return word
	case len(core) > 2 && core[0] == '`' && core[len(core)-1] == '`' && strings.TrimSpace(core[1:len(core)-1]) != "":
		core = core[1 : len(core)-1]
	}
	return before + Code(core) + after
}

func isPlainWord(word string) bool {
	// On GitLab, %5 is a milestone.
	if strings.Trim(strings.TrimSuffix(word, "%"), "0123456789.,") == "" {
		return true
	}
	// A hyphen before a digit could be an issue reference such as GH-12.
	for i, r := range word {
		joins := (r == '\'' || r == '-') && i > 0 && i+1 < len(word) && unicode.IsLetter(rune(word[i+1]))
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && !joins {
			return false
		}
	}
	return true
}
