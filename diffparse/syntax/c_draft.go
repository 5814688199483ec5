package syntax

import "bytes"

// The grammar knows nothing of macros, so they are made out by their spelling and place.
const (
	cMarker    = `(?:_*[A-Z][A-Z\d]*_[A-Z\d_]+|_?[A-Z]{3,}|__[a-zA-Z]\w+|_[A-Z]\w+_|\w+_inline)`
	cArguments = `\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`
	cDirective = `^[ \t]*#(?:.*\\\n)*.*`
	cString    = `"(?:[^"\\\n]|\\.)*"`
)

// rewriteCode is a rewrite that leaves directives and comments alone.
func rewriteCode(pattern string, with ...string) modernism {
	return rewrite(cDirective+`|//.*|/\*(?s:.*?)\*/|`+pattern, with...)
}

func cModernisms() []modernism {
	const (
		macro    = cMarker + `(?:` + cArguments + `)?`
		tagged   = `(?:((?:const +)?(?:struct|union|enum|unsigned) +)\w+( *\*+)?|(const +)?[\w:]+( *\*+))\s*`
		operator = `([-+*/%&|^<>!=]{1,2})`
		piece    = `(?:[A-Z]\w+|PRI\w+)(?:` + cArguments + `)?`
	)
	return []modernism{
		// Macros that stand for attributes.
		rewriteCode(`\b(__attribute(?:__)? *` + cArguments + `)`),
		rewriteCode(`\b(?:void|int)\s+(\w+\(\d+, *\d+\))\s+\w+ *\(`),                                                                                              // int printflike(1, 2) f(
		rewriteCode(`^[ \t]*(` + cMarker + `)\s+(?:~\w+\(|[\w:]+` + cArguments + `(?: noexcept)?\s*:[^:])`),                                                       // before a constructor
		rewriteCode(`\b(?:if|for|while|switch|return) *` + cArguments + `|[\w)=>\]] *` + cArguments + `(?: const)?\s+((?:` + macro + `\s*)+)(?:/\*.*\*/)?[;{:=]`), // f() NOEXCEPT;
		rewriteCode(`\btypedef +\w+ *\(?\s*(WINAPI|CALLBACK|NTAPI)\s`),
		rewriteCode(`\b(_(?:In|Out|Inout|Field|Ret)\w*_(?:` + cArguments + `)?)\s`),
		rewriteCode(`\((` + cMarker + `) *\* *\w+\) *\(`),
		rewriteCode(`\} *(` + macro + `) +\w+;`),

		// Macros that stand for text, or take what is no expression.
		rewriteCode(`'\\?"'|` + cString + `((?:\s+` + piece + `)+)|\b(` + piece + `)[ \t]+` + cString + `|` + cString),
		rewriteCode(`\b[A-Z_]*(?:ENTRY|HEAD)(\( *\w*,? *\w+\))(?:\s*\w+ *[;=]|;)`), // the lists of sys/queue.h
		rewriteCode(`, *(u)int\d+_t *,|\b(o)ffsetof\(\w+, \w+[.\[]`, "_", "_"),
		rewriteCode(`\bva_arg *\([^,()]+(,[^()]+)\)`),
		rewriteCode(`\w\(` + tagged + `,|,\s*` + tagged + `[,)]`),
		rewriteCode(`\w\( *`+operator+`\);|, *`+operator+` *[,)]`, "0", "0"),

		// Macros that stand for whole declarations, or for the items of a list.
		rewriteCode(`^((?:[ \t]*[A-Z][A-Z\d_]+` + cArguments + `[ \t]*(?:/[*/].*)?\n)+)\s*(?:[\w#}/~\[]|\z)`),
		rewrite(`^[ \t]*(# *define .*\n(?:[ \t]*[A-Z][A-Z\d_]+\n|# *include .*\n)+ *# *undef .*)`),
		rewriteCode(`^((?:[ \t]*[A-Z][A-Z\d_]+[ \t]*\n)+)\s*# *undef`),
		rewrite(`\b(?:struct|class) \w+ \{ (` + cMarker + cArguments + `) \}`),
		rewriteCode(`^([A-Z][A-Z\d]*_\w+` + cArguments + `;)|^[ \t]+([A-Z][A-Z\d_]+\([A-Z\d_]+\),)$`),
		rewrite(`^([A-Z][A-Z\d_]+) = \{`, "T t"),
		rewrite(`^(# *(?:error|warning) .*)`),

		// Qt.
		rewrite(`^[ \t]*(?:(?:public|protected|private) +(slots|Q_SLOTS)|(signals|Q_SIGNALS)) *:`, "", "public"),
		rewrite(`^[ \t]*(emit|Q_EMIT) +\w`),

		// What the grammar lacks.
		rewrite(`\bnew +[\w:]+(\*+)\[|\benum(?: \w+)? *(: [\w: ]+)\s*\{|\bdelete *(\[\])`),
		rewrite(`[\w)]->(\*)\w`),
		rewrite(`^# *define \w+\([\w, ]*\w(\.\.\.)\)`),
		rewrite(`,[ \t]*(?:/[*/].*)?\n(?:\s*/[*/].*\n)*\s*((?:# *(?:define|undef|include) .*\n\s*)+)`), // in an enum or a list
		rewrite(`\b(__P *\()` + cArguments + `(\))`),
		rewrite(`\((\^)\w*\)\(`, "*"), // a block of Apple's
		rewrite(`[(,=<] *(unsigned)\(|(?:[(,=]|return) *(typename) [\w:]|\bnew +(const) |= (decltype)\(\w+\)\(`, "_", "", "", "_"),
		rewrite(`\bconst [\w:]+ *(&) *\w+\([^;{}]*\);`),
		rewrite(`\w(\*)\.\.\. |[\w>](\*) *= *(?:0|nullptr)\b`),
		rewrite(`"(_\w+)\b`),
		rewrite(`^(extern )?(template) [^<;]*\(`),
		rewrite(`^((?:export )?(?:module|import)\b.*;)|^(export) `),
		rewrite(`(?:\w` + cArguments + `|\) (?:const|override|noexcept)|\w\{[^{}]*\})\s*\{[^{}]*\}(;)`),
		rewrite(`\([\w ]*?((?:\w+::)+)\*\w*\) *` + cArguments + `( const)?`), // a pointer to a method
		rewrite(`\btypedef +(?:(?:un)?signed( +\w+)) +u?int\d+_t;`),
		rewrite(`[\w&*] *(= *\{\}) *[,)]`),
		rewrite(`(?:\.|->|^ +|return )operator( *(?:\[\]|\(\)|[-+*<>=!]+|bool)) *\(`, "_"),
		rewrite(`\btypeid\(([\w :*&<>]+)\)`, "a"),
	}
}

// What the grammar would misread without an error, and the signs that a file may have it.
var cMisreadings = []struct {
	modernism
	lines int // that a match may span
	signs []string
}{
	{rewrite(`^[ \t]*(?:class|struct|enum) +(?:\[\[\w+\]\] +)?((?:[A-Z][A-Z\d_]+|alignas)(?:\([^()\n]*\))?) +\w+(?: +final)?\s*(?:\{|:[^:])`), 2, []string{"class ", "struct ", "enum "}},
	{rewrite(`^[ \t]*(Q_OBJECT|Q_GADGET|\w*_(?:BEGIN|END)_(?:C_)?(?:DECL|NAMESPACE)\w*|\w*_(?:NAMESPACE|EXTERN_C)_(?:BEGIN|END)|END_TEST|TEST_END)[ \t]*$`), 1, []string{"Q_", "_BEGIN", "_END", "END_"}},
	{rewrite(`^(# *if.*__cplusplus.*\n\s*(?:extern "C"\s*\{|\};?).*\n\s*# *endif)`), 8, []string{"__cplusplus"}},
	{rewrite(`\} *(\w*PACK(?:ED)?_*);`), 1, []string{"PACK"}},
}

func prepareC(text []byte) {
	if bytes.Contains(text, []byte("\n@interface ")) || bytes.Contains(text, []byte("\n@protocol ")) {
		blank(text) // a header of Objective-C
	}
	code := PlainC.Description().WithoutLiterals(string(text))
	for start := 0; start < len(text); {
		end := lineEnd(text, start)
		if bytes.HasPrefix(bytes.TrimSpace(code[start:end]), []byte("#")) {
			for end < len(text) && text[end-1] == '\\' {
				end = lineEnd(text, end+1)
			}
			flattenDirective(text[start:end])
			if blank(code[start:end]); bytes.HasPrefix(bytes.TrimLeft(text[start:end], "# \t"), []byte("el")) {
				code[start] = '#' // its sides are not one head
			}
		}
		start = end + 1
	}
	blankAttributeMacros(text, code)
	for _, m := range cMisreadings {
		m.applyFrom(text, m.lines, m.signs...)
	}
}

// flattenDirective hides the comments in the middle of a macro, at which the grammar would end it.
func flattenDirective(text []byte) {
	for isMacro := bytes.Contains(text, []byte("define")); isMacro; {
		before, after, _ := bytes.Cut(text, []byte("/*"))
		_, rest, _ := bytes.Cut(after, []byte("*/"))
		if len(bytes.TrimSpace(rest)) == 0 {
			return
		}
		for i := len(before); i < len(text)-len(rest); i++ {
			if text[i] != '\\' && text[i] != '\n' {
				text[i] = ' '
			}
		}
		text = rest
	}
}
