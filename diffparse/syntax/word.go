package syntax

import (
	"cmp"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsWordByte reports whether b can be part of an identifier in every language.
func IsWordByte(b byte) bool {
	return b == '_' || b >= 0x80 || '0' <= b && b <= '9' || isLetter(b)
}

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// Words yields each run of word bytes in a text, with its offset.
func Words(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for end := 0; end < len(text); end++ {
			start := end
			for end < len(text) && IsWordByte(text[end]) {
				end++
			}
			if end > start && !yield(start, text[start:end]) {
				return
			}
		}
	}
}

// Offsets yields where a text has some part. It looks for the part's rarest byte,
// which for a name in source code is several times quicker than to look for its first.
func Offsets(text, part string) iter.Seq[int] {
	const commonFirst = " \t\ne_trinasoc()l.dpu,mfg\"h/=b*;vy:kxw"
	anchor, rarest := 0, uint(0)
	for i := range len(part) {
		if rank := uint(strings.IndexByte(commonFirst, part[i])); rank >= rarest { // a byte that is not listed wraps round
			anchor, rarest = i, rank
		}
	}
	return func(yield func(int) bool) {
		for at := 0; part != "" && at+len(part) <= len(text); at++ {
			skipped := strings.IndexByte(text[at+anchor:], part[anchor])
			if at += skipped; skipped < 0 || strings.HasPrefix(text[at:], part) && !yield(at) {
				return
			}
		}
	}
}

// WordOffsets yields where a text has a name as a whole word.
func WordOffsets(text, name string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := range Offsets(text, name) {
			if !continuesWord(utf8.DecodeLastRuneInString(text[:at])) && !continuesWord(utf8.DecodeRuneInString(text[at+len(name):])) && !yield(at) {
				return
			}
		}
	}
}

// continuesWord takes a stray byte for a letter in another encoding. A no-break space,
// or a curly quote, ends a word.
func continuesWord(r rune, size int) bool {
	if r < utf8.RuneSelf {
		return IsWordByte(byte(r))
	}
	return r == utf8.RuneError && size == 1 || unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.Pc)
}

// HasWord reports whether a text has a name as a whole word.
func HasWord(text, name string) bool {
	for range WordOffsets(text, name) {
		return true
	}
	return false
}

// TypeNames yields the words on either side of each keyword that may declare a
// type. That spares parsing the files that only use one.
func (l Language) TypeNames(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for keyword := range strings.FieldsSeq(cmp.Or(l.Linking().declarers, "class interface struct trait type module")) {
			for at := range WordOffsets(text, keyword) {
				before, after := strings.TrimRight(text[:at], " "), strings.TrimLeft(text[at+len(keyword):], " \t\n")
				start, end := len(before), 0
				for start > 0 && IsWordByte(before[start-1]) {
					start--
				}
				for end < len(after) && (IsWordByte(after[end]) || after[end] == '$') {
					end++
				}
				// A forward declaration says nothing of a type.
				if l.Linking().declarers == "" && strings.HasPrefix(after[end:], ";") {
					continue
				}
				if !yield(before[start:]) || !yield(after[:end]) {
					return
				}
			}
		}
	}
}
