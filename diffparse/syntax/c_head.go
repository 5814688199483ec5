package syntax

import (
	"bytes"
	"slices"
	"strings"
	"sync"
)

// The head of a declaration has at most two words that are not keywords: a type
// and a name. Any others are macros that stand for attributes, as in API int WINAPI f(…).

// headWord is one such word, with its qualifiers and arguments.
type headWord struct {
	byteRange
	macroLook int  // how much it is spelt as such a macro; 0 if it cannot be one
	joins     bool // nothing but keywords parts it from the word before
}

const (
	mostHeadWords = 8
	cBuiltinTypes = "void bool char short int long float double signed unsigned auto explicit __int8 __int16 __int32 __int64 __int128"
	// cAttributeWords are in the names of most macros that stand for attributes.
	cAttributeWords = "API CALL EXPORT EXTERN UNUSED INLINE DECL ATTR CONST PURE RETURN PRINTF DEPRECATED"
)

var cKeywords = sync.OnceValue(func() map[string]bool {
	return wordSet(cPlusPlusKnowledge().reserved + " override final __restrict __restrict__ __volatile__ __asm__ _Atomic _Complex")
})

// blankAttributeMacros blanks them in text, going by code, which has no comments, strings or directives.
func blankAttributeMacros(text, code []byte) {
	var head []headWord
	joins, opener := false, byte(';') // opener is the sign before the head
	for at := 0; at < len(code); {
		end := wordEnd(code, at)
		switch word := string(code[at:end]); {
		case end == at && code[at] <= ' ':
			end++
		case bytes.HasPrefix(code[at:], []byte("[[")):
			end = max(closerOf(code, at, '[', ']'), at+1)
		case code[at] == '*' || code[at] == '&':
			end, joins = end+1, false
		case end == at || code[at] <= '9' || word == "operator":
			if word == "operator" || len(head) > 0 && head[len(head)-1].start < 0 {
				head = append(head, headWord{}) // its name is yet to come, or left out
			}
			blankSurplus(text, head)
			head, opener, end = head[:0], code[at], max(end, at+1)
		case listsWord(cBuiltinTypes, word):
			if len(head) <= mostHeadWords && !slices.ContainsFunc(head, func(w headWord) bool { return w.start < 0 }) {
				head = append(head, headWord{byteRange{-1, -1}, 0, joins})
			}
			joins = true
		case !cKeywords()[word]:
			w := readHeadWord(code, at, end)
			w.joins, joins, end = joins, true, w.end
			if head = append(head, w); standsApart(text, code, head, opener) {
				for _, macro := range head {
					blank(text[macro.start:macro.end])
				}
				head = head[:0]
			}
		case listsWord("return new delete else do case throw goto sizeof and or not xor co_await co_return co_yield requires", word):
			head, opener = head[:0], 0
		}
		at = end
	}
}

func wordEnd(code []byte, at int) int {
	for at < len(code) && IsWordByte(code[at]) {
		at++
	}
	return at
}

// closerOf returns the end of the brackets that open at an offset, or that offset if they do not close soon.
func closerOf(code []byte, at int, opener, closer byte) int {
	const mostBytes = 200
	for i, depth := at, 0; i < min(len(code), at+mostBytes) && code[at] == opener && code[i] != ';' && code[i] != '{'; i++ {
		switch code[i] {
		case opener:
			depth++
		case closer:
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return at
}

func readHeadWord(code []byte, start, end int) headWord {
	word := string(code[start:end])
	w := headWord{byteRange: byteRange{start, end}}
	switch hasParts := strings.Contains(word, "_"); {
	case IsShouted(word) && containsAny(word, strings.Fields(cAttributeWords)...), word[0] == '_' && len(word) > 2:
		w.macroLook = 6
	case IsShouted(word) && hasParts:
		w.macroLook = 4
	case IsShouted(word) && len(word) > 1:
		w.macroLook = 3
	case hasParts && !strings.HasSuffix(word, "_t"):
		w.macroLook = 1
	}
	// Its arguments, if another word follows them on their line.
	if closed := closerOf(code, end, '(', ')'); closed > end && w.macroLook > 1 && closed+1 < len(code) && code[closed] == ' ' && isLetter(code[closed+1]) {
		if next := string(code[closed+1 : wordEnd(code, closed+1)]); !listsWord("const noexcept override final", next) && !IsShouted(next) {
			w.end = closed
			return w
		}
	}
	for {
		next := closerOf(code, w.end, '<', '>')
		if bytes.HasPrefix(code[next:], []byte("::")) {
			next = wordEnd(code, next+2)
		}
		if next == w.end {
			return w
		}
		w.end, w.macroLook = next, 0
	}
}

// standsApart reports whether a head is macros that are whole declarations, as one that opens a namespace is.
func standsApart(text, code []byte, head []headWord, opener byte) bool {
	isOther := func(w headWord) bool { return w.macroLook < 4 || !IsShouted(string(code[w.start:w.end])) }
	if len(head) > mostHeadWords || slices.ContainsFunc(head, isOther) || strings.IndexByte(";{}:)#", opener) < 0 {
		return false
	}
	w := head[len(head)-1]
	rest := bytes.TrimLeft(code[w.end:], " \t\n")
	next := len(code) - len(rest)
	if len(rest) == 0 || rest[0] == '}' {
		return opener != '{' // where it may be an enum's only member
	}
	between := text[w.end:next]
	return IsWordByte(rest[0]) && (bytes.Contains(between, []byte("\n\n")) || bytes.Contains(between, []byte("\n#")))
}

// blankSurplus blanks the words of a head that look most like macros, until two are left.
func blankSurplus(text []byte, head []headWord) {
	if len(head) <= 2 {
		return
	}
	// The last is most often the name, even in capitals or with underscores.
	if last := &head[len(head)-1]; last.macroLook > 1 && !IsShouted(string(text[last.start:last.end])) {
		last.macroLook = 1
	} else {
		last.macroLook -= 2
	}
	for len(head) > 2 && len(head) <= mostHeadWords {
		best := -1
		for i, w := range head {
			isBesideWord := i > 0 && w.joins || i+1 < len(head) && head[i+1].joins
			if isBesideWord && w.macroLook > 0 && (best < 0 || w.macroLook > head[best].macroLook) {
				best = i
			}
		}
		if best < 0 {
			return
		}
		if blank(text[head[best].start:head[best].end]); best+1 < len(head) {
			head[best+1].joins = head[best+1].joins && head[best].joins
		}
		head = slices.Delete(head, best, best+1)
	}
}
