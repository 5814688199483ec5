package syntax

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Macro is a definition whose text takes the place of its name, and so can reach its caller's locals.
type Macro struct {
	Name    string
	Offset  int
	Words   []string // those of its body, other than its parameters and members
	Callees []string // the names to which it may hand an argument as it is
	Pastes  bool     // it makes other names or strings of its arguments
}

var macroPatterns = sync.OnceValues(func() (definition, word *regexp.Regexp) {
	return regexp.MustCompile(`(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)(\([^)]*\))?((?:.*\\\n)*.*)`), regexp.MustCompile(`"(?:[^"\\]|\\.)*"|(?:\.|->)?\w+`)
})

// Macros returns those that some text defines.
func (l Language) Macros(text string) []Macro {
	if !l.Linking().HasMacros || !strings.Contains(text, "define") {
		return nil
	}
	var macros []Macro
	definition, word := macroPatterns()
	for _, at := range definition.FindAllStringSubmatchIndex(text, -1) {
		parameters, body := word.FindAllString(text[at[3]:at[6]], -1), text[at[6]:at[7]]
		words := word.FindAllString(body, -1)
		selects := slices.ContainsFunc(words, func(w string) bool {
			return !IsWordByte(w[0]) && slices.Contains(parameters, strings.TrimLeft(w, ".->"))
		})
		selects = selects || slices.ContainsFunc(words, func(w string) bool { return listsField(cMemberMacros, w) })
		words = slices.DeleteFunc(words, func(w string) bool { return !IsWordByte(w[0]) || slices.Contains(parameters, w) })
		macros = append(macros, Macro{text[at[2]:at[3]], at[2], words, calleesOf(body, parameters), selects || strings.Contains(body, "#")})
	}
	return macros
}

var macroCall = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\w+)\s*\(([^()]*)`) })

func calleesOf(body string, parameters []string) []string {
	var callees []string
	for _, call := range macroCall().FindAllStringSubmatch(body, -1) {
		if slices.ContainsFunc(strings.Split(call[2], ","), func(argument string) bool { return slices.Contains(parameters, strings.Trim(argument, " \t\\\n")) }) {
			callees = append(callees, call[1])
		}
	}
	return callees
}
