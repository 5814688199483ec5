package syntax

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
	"unicode"
)

const maxHeaderBytes = 8 << 10

// originOf returns the reason, if any, that no person wrote f for this project.
func originOf(f *File, byPlace Exemption) Exemption {
	switch toolOutput := f.Language.Description().toolOutput; {
	case byPlace != "":
		return byPlace
	case saysGenerated(headerOf(f)):
		return Generated
	case toolOutput != nil:
		return toolOutput(f)
	}
	return ""
}

// IsBundle reports, without parsing it, whether a file's text is minified.
func IsBundle(path, text string) bool {
	language, _ := LanguageOf(path)
	isBundle := language.Description().isBundle
	return isBundle != nil && isBundle(text)
}

// headerOf returns the comments around a file's package and imports. Later
// ones, and doc comments, may well speak of things that are generated.
func headerOf(f *File) string {
	end := len(f.Tokens)
	if len(f.Declarations) > 0 {
		first := f.Declarations[0]
		if end = first.Extent.Start; !first.Doc.Empty() && first.Doc.Start > 0 {
			end = min(end, first.Doc.Start)
		}
	}
	var header strings.Builder
	var firstCodeLine uint32
	for _, token := range f.Tokens[:end] {
		if token.Class != Comment && token.Roles&(Imported|Annotation) == 0 {
			firstCodeLine = cmp.Or(firstCodeLine, token.Line)
			if token.Line != firstCodeLine {
				break
			}
		}
		if token.Class == Comment && token.Start < maxHeaderBytes {
			header.WriteString(f.Source[token.Start:min(token.End, maxHeaderBytes)])
			header.WriteByte('\n')
		}
	}
	return header.String()
}

// The markers that generators write. A weak one counts only beside a warning.
var markers = sync.OnceValues(func() (strong, weak *regexp.Regexp) {
	const (
		sentence  = `(?im)(^|[.!:,] +|- )`
		subject   = `(this|the following)( \w+)? (file|code|class|module|source)( \w+)? (is|was|has been) (an? )?`
		automatic = `(auto(matically|magically)?|machine)[- ]?generated`
		tools     = `django|antlr|javacc|jjtree|jflex|bison|coffeescript|peggy|peg\.js|jison|lezer|nearley|cython|swig|haxe|rescript|melange|` +
			`protoc|protocol buffer|grpc|thrift|flatbuffers|bindgen|jooq|openapi|swagger|orval|nswag|sqlc|mockgen|mockery|pyuic|reading ui file|dts-bundle|\w+\.(py|sh|[cm]?js|ts|go|rb|pl)\b`
	)
	return regexp.MustCompile(`(?im)^(@generated\b|<auto-?generated)|` + sentence + `(` +
			subject + `(` + automatic + `|generated( (automatically|by|from|with|using|via|file|code)\b|[.,;!]|$))|` +
			`((this|the) )?((file|code) )?(` + automatic + `|generated automatically)( (by|from|with|using|on|at)\b|( file| code)?([.,;!]|$))|` +
			`generated (file|code)([.,;!]|$)|` +
			`(code |form implementation )?generated (by|from|with|using)\b.{0,200}\b(` + tools + `))`),
		regexp.MustCompile(sentence + `(` + subject + `|(file|code) )?(` + automatic + `|generated)\b|(?i)\bthis (auto-?)?generated (file|code)\b`)
})

func saysGenerated(header string) bool {
	if !containsAny(header, "enerated", "ENERATED") {
		return false
	}
	// A line that goes on with a sentence is joined to it.
	var sentences strings.Builder
	open := false
	for line := range strings.Lines(header) {
		line = strings.Trim(line, " \t\n/*#\"'-=[]~|")
		line = strings.TrimLeft(line, "! ")
		if open && line != "" && unicode.IsLower(rune(line[0])) {
			sentences.WriteString(" " + line)
		} else {
			sentences.WriteString("\n" + line)
		}
		open = line != "" && unicode.IsLetter(rune(line[len(line)-1])) && strings.Count(line, " ") > 1 && !strings.Contains(line, "coding:")
	}
	strong, weak := markers()
	text := strings.ToLower(sentences.String())
	return strong.MatchString(text) || weak.MatchString(text) && containsAny(text, "do not edit", "don't edit", "do not modify", "don't modify",
		"do not change", "not be edited", "not be modified", "will be lost", "will be overwritten", "do not manually", "do not hand")
}
