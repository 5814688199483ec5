package report

import (
	"io"
	"os"
	"runtime"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// Style is the parameter list of an ANSI "select graphic rendition" sequence.
type Style string

const (
	bold   Style = "1"
	red    Style = "1;31"
	green  Style = "32"
	yellow Style = "1;33"
	blue   Style = "34"
)

// Palette colours text, or leaves it plain. The zero value is plain.
type Palette struct{ colored bool }

// PaletteFor returns a palette that colours only if w is a terminal that
// understands it and NO_COLOR is unset.
func PaletteFor(w io.Writer) Palette {
	file, ok := w.(*os.File)
	if !ok || os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb" {
		return Palette{}
	}
	// The old Windows console prints escape sequences as they are.
	if runtime.GOOS == "windows" && os.Getenv("WT_SESSION") == "" && os.Getenv("TERM") == "" {
		return Palette{}
	}
	return Palette{colored: term.IsTerminal(int(file.Fd()))}
}

// Colored reports whether Paint changes text.
func (p Palette) Colored() bool { return p.colored }

// Paint returns text in the given style.
func (p Palette) Paint(style Style, text string) string {
	if !p.colored {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// Printable replaces whatever could move the cursor, start a line or reorder
// text with a visible stand-in, and breaks up a CI runner's commands.
func Printable(text string) string {
	const controlPictures = '\u2400'
	return strings.Map(func(r rune) rune {
		switch {
		case r < ' ':
			return controlPictures + r
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			return unicode.ReplacementChar
		}
		return r
	}, commandBreaker.Replace(text))
}

// GitHub Actions and Azure Pipelines obey these anywhere in a line of a job's log.
var commandOpenings = [...]string{"##[", "##vso["}

var commandBreaker = bracketReplacer(" [")

// bracketReplacer respells the bracket of each command opening.
func bracketReplacer(bracket string) *strings.Replacer {
	var pairs []string
	for _, opening := range commandOpenings {
		pairs = append(pairs, opening, strings.TrimSuffix(opening, "[")+bracket)
	}
	return strings.NewReplacer(pairs...)
}

// PrintablePath is Printable for a path that starts a line, where GitHub Actions
// takes "::" for a command, even after spaces.
func PrintablePath(path string) string {
	if strings.HasPrefix(strings.TrimSpace(path), "::") {
		path = "./" + path
	}
	return Printable(path)
}
