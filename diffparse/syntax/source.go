package syntax

import (
	"path"
	"strings"
)

// MayBeSource reports whether a file's name leaves it possible that [Parse] reads it.
// One with no extension may be a script.
func MayBeSource(file string) bool {
	_, isSource := LanguageOf(file)
	return isSource || file != "" && path.Ext(file) == ""
}

// IsSource reports whether a file's name, or else its #! line, gives a supported language.
func IsSource(file, text string) bool {
	_, dialect := dialectOf(file, text)
	return dialect != nil
}

// interpreterOf returns the program that a #! line runs, without its folder and version.
func interpreterOf(source string) string {
	line, _, _ := strings.Cut(source, "\n")
	command, isScript := strings.CutPrefix(line, "#!")
	for word := range strings.FieldsSeq(command) {
		if program := path.Base(word); isScript && program != "env" && word[0] != '-' && !strings.Contains(word, "=") {
			if listsWord("uv pipx", program) && listsField(command, "run") {
				return "python"
			}
			return strings.TrimRight(program, "0123456789.")
		}
	}
	return ""
}

// IsUnread reports whether a file is source in a language that is not supported.
func IsUnread(file string) bool {
	return listsField(`.swift .m .mm .scala .groovy .clj .cljs .dart .lua .zig .fs .vb .pyx .pl .pm .r .jl .ex .exs .erl .hs .ml .elm .nim .cr .sol .cu
		.f90 .pas .coffee .astro .razor .sh .bash .ps1`, strings.ToLower(path.Ext(file)))
}
