package stale

import "strings"

// isCommentedOut reports whether the line is disabled code, which nobody reads as a description.
func (o *occurrence) isCommentedOut() bool {
	if o.document.kind != sourceFile {
		return false
	}
	if o.inDisabledBlock {
		return true
	}
	text := strings.TrimSpace(o.line.text)
	code := strings.TrimLeft(text, "/#")
	marker, passage := text[:len(text)-len(code)], o.document.text[o.origin:]
	isPlainBlock := strings.HasPrefix(passage, "/*") && !strings.HasPrefix(passage, "/**") && !o.document.language().PlainDocs
	if !isPlainBlock && (marker != "//" && marker != "#" || strings.HasPrefix(code, "\t")) {
		return false // documentation, or an example in it
	}
	return isStatement(strings.TrimSpace(code))
}

// isDisabledBlock reports whether a run of comments is code from end to end. A
// description opens with prose, even if an example follows.
func isDisabledBlock(passage string) bool {
	if isOneOf(passage[:min(len(passage), 3)], `/** /// //! """ '''`) {
		return false
	}
	first, final := "", ""
	for line := range strings.Lines(strings.TrimSuffix(strings.TrimPrefix(passage, "/*"), "*/")) {
		code := strings.TrimSpace(strings.TrimPrefix(strings.TrimPrefix(strings.TrimSpace(line), "//"), "#"))
		if code == "" || strings.HasPrefix(code, "//") {
			continue
		}
		if final = code; first == "" {
			first = code
		}
	}
	opens := isStatement(first) || isOneOf(leadingWord(first), "package namespace using import") && len(strings.Fields(first)) <= 3
	return opens && (isStatement(final) || strings.Trim(final, "});") == "" || strings.HasSuffix(final, ")"))
}

func isStatement(code string) bool {
	opensWithCall := strings.HasPrefix(strings.TrimLeftFunc(code, func(r rune) bool { return r == '.' || isWordRune(r) }), "(")
	return strings.HasSuffix(code, "{") || strings.HasSuffix(code, ";") && strings.ContainsAny(code, "(=") ||
		opensWithCall && strings.HasSuffix(code, ")") && strings.Contains(code, ",") ||
		strings.HasPrefix(code, "func ") && strings.HasSuffix(code, "}") ||
		strings.Contains(code, " := ") || strings.HasPrefix(code, "def ") && strings.HasSuffix(code, ":")
}
