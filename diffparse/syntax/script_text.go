package syntax

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
)

// skipRegularExpression tells the slash that opens one from a division by what stands before it.
func skipRegularExpression(text []byte, at int) (end int, closed bool) {
	if text[at] != '/' {
		return at, true
	}
	before := bytes.TrimRight(text[:at], " \t")
	if len(before) == 0 || strings.IndexByte("(,=:[!&|?\n", before[len(before)-1]) >= 0 || bytes.HasSuffix(before, []byte("return")) {
		return skipIfClosed(text, at), true
	}
	return at, true
}

// isScriptBundle spares the parser a file that it would spend a second and
// hundreds of megabytes on. No person opens ten blocks a line.
func isScriptBundle(text string) bool {
	const minSize, blocksPerLine = 64 << 10, 10
	return len(text) >= minSize && strings.Count(text, "){")+strings.Count(text, "=>") > blocksPerLine*(1+strings.Count(text, "\n"))
}

// scriptToolOutput recognises what minifiers, bundlers and transpilers leave behind.
func scriptToolOutput(f *File) Exemption {
	// Minified code averages hundreds of tokens a line, and written code under ten.
	const minTokens, tokensPerLine = 500, 100
	lines := 0
	for i, token := range f.Tokens {
		if i == 0 || token.Line != f.Tokens[i-1].Line {
			lines++
		}
	}
	if len(f.Tokens) >= minTokens && len(f.Tokens) > tokensPerLine*lines && len(f.Declarations) > 0 {
		return Minified
	}
	if isCopiedLibrary(f) {
		return Vendored
	}
	if last := len(f.Tokens) - 1; last >= 0 && strings.HasPrefix(f.Text(last), "//# sourceMappingURL=") {
		return Generated
	}
	for _, d := range f.Declarations {
		switch d.Name {
		case "__webpack_require__", "__nccwpck_require__", "_interopRequireDefault", "_classCallCheck", "__commonJS", "__toESM", "__toCommonJS":
			return Generated
		}
	}
	return ""
}

var (
	servedFolder  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)(^|/)(static|public|assets|wwwroot|webapp)/`) })
	releaseBanner = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?is)^/\*!|\d\.\d+\.\d.*(licen[sc]e|copyright)|(licen[sc]e|copyright).*\bv\d+\.\d+\.\d`)
	})
)

// isCopiedLibrary reports whether a script that is served as it is opens with another project's release banner.
func isCopiedLibrary(f *File) bool {
	return len(f.Tokens) > 0 && f.Tokens[0].Class == Comment && servedFolder().MatchString(f.Path) && releaseBanner().MatchString(f.Text(0)[:min(len(f.Text(0)), maxHeaderBytes)])
}
