package syntax

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	sitter "github.com/smacker/go-tree-sitter"
)

// A component's file is read as its scripts, with the rest blanked. Each name that
// the template uses stays as a statement, so it is a use like any other.

var markup = sync.OnceValue(func() (patterns struct{ block, vue, svelte, word *regexp.Regexp }) {
	const component = `<([A-Z][\w$]*)`
	patterns.block = regexp.MustCompile(`(?is)<!--.*?-->|<style\b.*?</style\s*>|<script\b((?:"[^"]*"|'[^']*'|[^>"'])*)>(.*?)(?:</script\s*>|\z)`)
	patterns.vue = regexp.MustCompile(`(?s)\{\{(.*?)\}\}|(?:\bv-|\B[:@#]|\bref\b)[^\s=>]*=(?:"([^"]*)"|'([^']*)')|\B:(\w+)[\s/>]|` + component)
	patterns.svelte = regexp.MustCompile(`\{[#:/@]?((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}|\b(?:use|transition|in|out|animate):(\w+)|\b(?:bind|class|style):(\w+)[\s/>]|` + component)
	patterns.word = regexp.MustCompile(`'[^'\n]*'|"[^"\n]*"|\.\.\.|[.\d][\w$]*|\$?([\pL_][\pL\d_$]*)`)
	return patterns
})

// componentDialects returns those for scripts whose lang attribute is one of some words, or for all.
func componentDialects(parser func() *sitter.Language, langs string) []dialect {
	var suits func(string) bool
	if langs != "" {
		attribute := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<script\b[^>]*\blang=["']?(?:` + langs + `)\b`) })
		suits = func(source string) bool { return attribute().MatchString(source) }
	}
	return []dialect{
		{extensions: ".vue", parser: parser, suits: suits, prepare: func(text []byte) { keepScripts(text, markup().vue) }, finish: markTemplateUses},
		{extensions: ".svelte", parser: parser, suits: suits, prepare: func(text []byte) { keepScripts(text, markup().svelte) }, finish: markTemplateUses},
	}
}

// splitComponent returns where a component's scripts are, and its template with the rest blanked.
func splitComponent(text []byte) (scripts []byteRange, template []byte) {
	template = slices.Clone(text)
	for _, block := range markup().block.FindAllSubmatchIndex(text, -1) {
		if blank(template[block[0]:block[1]]); block[4] >= 0 && !bytes.Contains(text[block[2]:block[3]], []byte("json")) {
			scripts = append(scripts, byteRange{block[4], block[5]})
		}
	}
	return scripts, template
}

func keepScripts(text []byte, expressions *regexp.Regexp) {
	source := slices.Clone(text)
	scripts, template := splitComponent(source)
	blank(text)
	for _, script := range scripts {
		if copy(text[script.start:], source[script.start:script.end]); script.end < len(text) {
			text[script.end] = '\n'
		}
	}
	for _, match := range expressions.FindAllSubmatchIndex(template, -1) {
		code := slices.DeleteFunc(match[2:], func(offset int) bool { return offset < 0 })
		for _, word := range markup().word.FindAllSubmatchIndex(template[code[0]:code[1]], -1) {
			if word[2] < 0 {
				continue
			}
			start, end := code[0]+word[2], code[0]+word[3]
			if name := string(template[start:end]); !JavaScript.IsReserved(name) && !listsField(statementOpeners, name) && end < len(text) {
				copy(text[start:], name+"\n")
			}
		}
	}
}

// refineSvelteProp makes a name in let { a } = $props() the component's own. It stays
// borrowed if Svelte chooses it, or if a written type declares it.
func refineSvelteProp(n node) {
	pattern := n.parent()
	if pattern.is("object_assignment_pattern") {
		pattern = pattern.parent()
	}
	site := pattern.parent()
	if !strings.HasSuffix(n.file.Path, ".svelte") || site.field("value").text() != "$props()" || site.field("type").exists() {
		return
	}
	isRoute := strings.HasPrefix(path.Base(n.file.Path), "+")
	if n.text() != "children" && (!isRoute || !listsWord("data form params", n.text())) {
		n.take(Key)
	}
}

// statementOpeners are not reserved, but would join the next name.
const statementOpeners = "as satisfies of async type namespace module declare abstract global using"

// markTemplateUses keeps renames from the names that a template can see, since
// it has scopes, keys and spellings of its own.
func markTemplateUses(f *File) {
	scripts, _ := splitComponent([]byte(f.Source))
	for i := range f.Tokens {
		token := &f.Tokens[i]
		for len(scripts) > 0 && scripts[0].end <= int(token.Start) {
			scripts = scripts[1:]
		}
		if isInTemplate := len(scripts) == 0 || int(token.Start) < scripts[0].start; token.Class == Identifier && (isInTemplate || token.Roles&Imported != 0) {
			token.Usage = QuotedUsage
		}
	}
	f.hasTemplate = true
}
