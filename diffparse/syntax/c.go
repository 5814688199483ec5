package syntax

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"github.com/smacker/go-tree-sitter/c"
	"github.com/smacker/go-tree-sitter/cpp"
)

func describeC() *Description {
	return &Description{
		Name: "c", Title: "C", Family: PlainC,
		Styles:   habitualStyles,
		spelling: cSpelling(),
		dialects: []dialect{{extensions: ".c .h", parser: c.GetLanguage, prepare: blankMarkerMacros}},
		rules:    cRules, knowledge: cKnowledge, linking: cLinking(),
		lendsBy: "&", valueSeesName: true, writesResults: true,
		fullType: declaratorType, readType: func(text string) Type { return readCType(PlainC, text) },
		isConstant: func(d *Declaration) bool {
			return d.HasModifier("constexpr", "#define") || d.HasModifier("const") && (d.HasModifier("static") || d.Form == GlobalForm)
		},
		isPublic: func(d *Declaration) bool {
			return d.File.Tokens[d.NameToken].Roles&restricted == 0 && (d.Parent != nil || !d.HasModifier("static"))
		},
		isTestName: func(stem string) bool {
			return hasAnyPrefix(stem, "test_", "test-", "tst_") || hasAnySuffix(stem, "_test", "_tests", "-test", ".test", "_unittest", "_perftest", "_fuzzer", "Test", "Tests") || stem == "test"
		},
	}
}

func describeCPlusPlus() *Description {
	l := describeC()
	l.Name, l.Title, l.ImplicitThis = "cpp", "C++", true
	l.Inheritance.DefinedApart = true
	l.StandardPackages, l.knowledge = []string{"std"}, cPlusPlusKnowledge
	l.readType = func(text string) Type { return readCType(CPlusPlus, text) }
	l.dialects = []dialect{
		{extensions: ".cc .cpp .cxx .c++ .hh .hpp .hxx .h++ .ipp .tpp .inl .cppm .ixx", parser: cpp.GetLanguage, prepare: blankMarkerMacros},
		{extensions: ".h", parser: cpp.GetLanguage, prepare: blankMarkerMacros, suits: isCPlusPlus},
	}
	return l
}

var cPlusPlusSigns = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:.*\(const \w+ ?&|virtual |namespace\b[ \w]*(?:\{|$)|class +\w|template *<|using +\w|(?:public|private|protected) *:|enum +class\b|constexpr |#include <[a-z_]+>)`)
})

// isCPlusPlus reports whether a header has something that C lacks.
func isCPlusPlus(source string) bool {
	for line := range strings.Lines(string(PlainC.Description().WithoutLiterals(source))) {
		if strings.Contains(line, "::") && !strings.Contains(line, "asm") || cPlusPlusSigns().MatchString(strings.TrimSpace(line)) {
			return true
		}
	}
	return false
}

func cSpelling() spelling {
	const (
		marker    = `(?:_*[A-Z][A-Z\d]*_[A-Z\d_]+|[A-Z]{3,}|__[a-z]\w+|_[A-Z]\w+_|\w+_inline)`
		arguments = `\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`
	)
	return spelling{
		lineComment: "//", quotings: []quoting{blockComment, {`R"(`, `)"`, false}}, hasDirectives: true, readsConditions: true, selectors: "->", toolOutput: cToolOutput,
		headers: headerPatterns(`(?:void|int|bool|char|auto) +\**NAME *\([^;\n]*$`, `(?:class|struct|union|enum) +NAME *[{:]`),
		modernisms: []modernism{
			rewrite(`\b(__attribute(?:__)? *` + arguments + `)`),
			rewrite(`^[ \t]*(?:(?:static|extern|inline|virtual|friend|explicit) +)*(` + marker + `)\s+(?:\w[\w:]*(?:<[^;()]*>)?[ \t\n*&]+)+[\w:~]+ *[(;=\[{]`), // API int f(
			rewrite(`^[ \t]*(?:\w+ +)*(?:void|int|char|bool|long|\w+_t)[ *]+(` + marker + `)\s+\w+ *\(`),                                                       // int WINAPI f(
			rewrite(`\)(?: const)?\s+((?:` + marker + `(?:` + arguments + `)?\s*)+)[;{:=]`),                                                                    // f() NOEXCEPT;
			rewrite(`[(,]\s*(?:const |struct )*\w+[ *]+[a-z]\w* +(` + marker + `)[,)]`),                                                                        // int a UNUSED
			rewrite(`[(,]\s*(` + marker + `) +(?:const |struct )*\w+[ *]+\w+ *[,)]`),
			rewrite(`^[ \t]*(` + marker + `) +(?:friend|static|virtual|explicit|inline|extern)\b`),
			rewrite(`\bnew +[\w:]+(\*+)\[`),
			rewrite(`\)(?: const)?\s*\{[^{}]*\}(;)|^\}(;) *// namespace`),
			rewrite(`\([\w ]*?((?:\w+::)+)\*\w+\) *\(`), // a pointer to a method
			rewrite(`\btypedef +(?:un)?(signed) +\w+ +u?int\d+_t;|\btypedef +\w+ *\(?\s*(WINAPI|CALLBACK)\s`),
			rewrite(`\b(_(?:In|Out|Inout)\w*_(?:\([^()]*\))?)\s`),
			rewrite(`\((` + marker + `) *\* *\w+\) *\(`),
			rewrite(`\} *(` + marker + `(?:` + arguments + `)?) +\w+;`),
			rewrite(`" +([A-Z][A-Z\d_]+|PRI\w+)[,)]`),
			rewrite(`^(# *(?:error|warning) .*)`),
			rewrite(`\b[A-Z_]*(?:ENTRY|HEAD)(\( *\w*,? *\w+\)) *\w*;`), // the lists of sys/queue.h
			rewrite(`\bva_arg\([^,()]+(,[^()]+)\)`),
			rewrite(`^((?:[ \t]*[A-Z][A-Z\d_]+` + arguments + `[ \t]*(?:/[*/].*)?\n)+)\s*(?:[^\s{]|\z)`), // a macro that is a whole declaration
			rewrite(`^[ \t]*(?:(?:public|protected|private) +(slots|Q_SLOTS)|(signals|Q_SIGNALS)) *:`, "", "public"),
			rewrite(`^[ \t]*(emit|Q_EMIT) +\w`),
			rewrite(`[\w&*] *(= *\{\}) *[,)]`),
		},
	}
}

// cToolOutput recognises the generators whose headers have none of the usual words.
func cToolOutput(f *File) Exemption {
	if containsAny(f.Source[:min(len(f.Source), maxHeaderBytes)], "A Bison parser, made by", "#define FLEX_SCANNER", "Generated by re2c", "Meta object code from reading", "code produced by gperf") {
		return Generated
	}
	return ""
}

// Macros that stand for an attribute, or for nothing.
var (
	markedType = rewrite(`^[ \t]*(?:class|struct) +([A-Z][A-Z\d_]+(?:\([^()\n]*\))?) +\w+(?: +final)?\s*(?:\{|:[^:])`)
	loneMarker = rewrite(`^[ \t]*(Q_OBJECT|Q_GADGET|\w*_(?:BEGIN|END)_(?:C_)?(?:DECLS|NAMESPACE)\w*|\w*_(?:NAMESPACE|EXTERN_C)_(?:BEGIN|END))[ \t]*$`)
	cLinkage   = rewrite(`^(# *if.*__cplusplus.*\n\s*(?:extern "C"\s*\{|\};?).*\n\s*# *endif)`)
)

func blankMarkerMacros(text []byte) {
	if bytes.Contains(text, []byte("\n@interface ")) || bytes.Contains(text, []byte("\n@protocol ")) {
		blank(text) // a header of Objective-C
	}
	for _, m := range []struct {
		modernism
		signs []string
	}{{markedType, []string{"class ", "struct "}}, {loneMarker, []string{"Q_", "_BEGIN", "_END"}}, {cLinkage, []string{"__cplusplus"}}} {
		if containsAny(string(text), m.signs...) {
			m.apply(text)
		}
	}
}

// declaratorType adds to a value's type the stars and brackets around its name.
func declaratorType(d *Declaration) string {
	f, stars := d.File, ""
	if d.Result == "" || d.Result == "auto" {
		return ""
	}
	before := f.CodeBefore(d.NameToken)
	for ; listsWord("* & && const restrict", f.textAt(before)); before = f.CodeBefore(before) {
		if f.Text(before) == "*" {
			stars += "*"
		}
	}
	base := strings.TrimSuffix(d.Result, "[]")
	if head, _, hasBody := strings.Cut(base, "{"); hasBody {
		base = strings.TrimSpace(head)
	}
	switch {
	case f.textAt(before) == "(" && stars != "" && d.isFollowedBy(")"):
		return base + " (*)()"
	case d.isFollowedBy("["):
		return base + stars + "[]"
	}
	return base + stars
}

// readCType leaves unknown what the type does not say: a pointer may lead to one
// thing or many, an array is as often named for one element, and in C an int is often a truth or a status, and a typedef anything.
func readCType(language Language, text string) Type {
	l := language.Description()
	if strings.HasSuffix(text, ")") {
		return Type{Shape: Callable}
	}
	text, isArray := strings.CutSuffix(text, "[]")
	bare := strings.TrimRight(text, "*& ")
	stars := strings.Count(text[len(bare):], "*")
	for hasAnyPrefix(bare, "const ", "struct ", "union ", "enum ", "typename ", "unsigned ", "signed ", "long ", "short ") {
		_, bare, _ = strings.Cut(bare, " ")
	}
	t := l.parseType(bare)
	isCharacter := listsWord("char wchar_t gchar", t.Name)
	switch {
	case isCharacter && (stars == 1) != isArray && stars < 2:
		return Type{Shape: Text, Name: t.Name}
	case isArray, strings.Contains(bare[strings.LastIndexByte(bare, '>')+1:], "::") && strings.Contains(bare, ">"):
		return Type{}
	case stars == 0 && hasAnySuffix(strings.ToLower(t.Name), "bool", "boolean", "bool_t"):
		return Type{Shape: Boolean, Name: t.Name}
	case stars > 1, stars == 1 && (language == PlainC || t.Shape != One && t.Shape != Many && t.Shape != Map && t.Shape != Text),
		t.Shape == One && (language == PlainC && !strings.Contains(text, "struct ") || strings.HasSuffix(t.Name, "_t") || strings.HasSuffix(t.Name, "_type")):
		return Type{Name: t.Name}
	}
	return t
}

func cKnowledge() knowledge {
	return knowledge{
		reserved: `auto break case char const continue default do double else enum extern float for goto if inline int long register restrict
			return short signed sizeof static struct switch typedef union unsigned void volatile while bool true false NULL asm typeof`,
		functions: map[Exemption]string{
			Protocol: "main wmain WinMain wWinMain DllMain LLVMFuzzer* __*",
			Foreign:  "Java_* JNI_* PyInit_* luaopen_* Init_*",
		},
		builtins: "errno stdin stdout stderr",
		shapes: map[Shape]string{
			Unknown: "int char unsigned long short auto",
			Nothing: "void",
			Boolean: "bool _Bool",
			Numeric: "float double size_t ssize_t off_t ptrdiff_t int16_t int32_t int64_t uint16_t uint32_t uint64_t",
		},
		results:     map[Shape]string{Numeric: "strlen"},
		fileWriters: "fwrite mkdir unlink rmdir",
	}
}

func cPlusPlusKnowledge() knowledge {
	k := cKnowledge()
	k.reserved += ` alignas alignof and bitand bitor catch class co_await co_return co_yield compl concept const_cast consteval constexpr constinit
		decltype delete dynamic_cast explicit export friend mutable namespace new noexcept not nullptr operator or private protected public
		reinterpret_cast requires static_assert static_cast template this thread_local throw try typeid typename using virtual wchar_t xor`
	k.functions[Protocol] += " swap/2 begin/1 end/1 to_json from_json hash_value qHash PrintTo make_error_code"
	k.methods = map[Exemption]string{
		Protocol: `begin/0 end/0 cbegin/0 cend/0 rbegin/0 rend/0 crbegin/0 crend/0 size/0 empty/0 data/0 swap/1 c_str/0 push_back/1 emplace_back
			lock/0 unlock/0 try_lock/0 await_* get_return_object initial_suspend final_suspend return_void return_value yield_value unhandled_exception`,
		Override: "what/0",
	}
	k.types = map[Exemption]string{Protocol: `value_type size_type difference_type reference const_reference pointer const_pointer iterator const_iterator
		reverse_iterator const_reverse_iterator iterator_category key_type mapped_type element_type promise_type is_transparent type`}
	k.annotations = map[Exemption]string{Deprecated: "deprecated"}
	k.plainBases = "exception runtime_error logic_error enable_shared_from_this noncopyable"
	k.shapes[Unknown] = "char auto any variant pair tuple Value json iterator const_iterator"
	k.shapes[Numeric] += " int unsigned long short"
	k.shapes[Text] = "string wstring string_view QString ustring"
	k.shapes[Many] = "vector list deque set unordered_set multiset array span queue stack priority_queue initializer_list QList QVector QSet QStringList"
	k.shapes[Map] = "map unordered_map multimap QMap QHash"
	k.shapes[Callable] = "function"
	k.wrappers = "unique_ptr shared_ptr weak_ptr optional atomic future expected reference_wrapper"
	k.results = map[Shape]string{Boolean: "empty contains starts_with ends_with any_of all_of", Numeric: "size length strlen", Text: "substr c_str to_string"}
	k.pickers = "front back at"
	k.mutators = "push_back emplace_back push_front pop_back pop_front push pop insert emplace erase clear resize reset assign append"
	return k
}
