package syntax

import (
	"bytes"
	"strings"

	"github.com/smacker/go-tree-sitter/rust"
)

func describeRust() *Description {
	return &Description{
		Name: "rust", Title: "Rust", Family: Rust,
		Styles: rustStyles, MethodsApart: true,
		Inheritance: Inheritance{AlwaysMarked: true},
		spelling:    rustSpelling(),
		dialects:    []dialect{{extensions: ".rs", parser: rust.GetLanguage, prepare: unwrapRustConditions}},
		rules:       rustRules, knowledge: rustKnowledge, linking: rustLinking(),
		lendsBy: "mut", writesResults: true,
		spansPackage: func(d *Declaration) bool { return d.Container != "" },
		isConstant:   func(d *Declaration) bool { return d.HasModifier("const", "static") },
		isPublic:     func(d *Declaration) bool { return d.HasModifier("pub") || d.Form == EnumMemberForm },
		constructed: func(call Node) string {
			if name, owner := call.Name(), call.Object().Name(); isTypeSpelling(owner) && (name == "new" || name == "default" || name == "with_capacity") {
				return owner
			}
			return ""
		},
		isTestName: func(stem string) bool {
			return hasAnySuffix(stem, "_test", "_tests") || stem == "tests" || stem == "test" || hasAnyPrefix(stem, "test_util", "testutil", "test_helper")
		},
	}
}

func rustStyles(d *Declaration) []Style {
	switch {
	case d.Kind == Class, d.Form == EnumMemberForm:
		return []Style{PascalCase}
	case d.Form == ConstantForm:
		return []Style{UpperCase}
	}
	return []Style{SnakeCase}
}

func rustSpelling() spelling {
	return spelling{
		lineComment: "//", quotings: []quoting{blockComment, {`r#"`, `"#`, false}}, skipOwnLiteral: skipRustLiteral,
		headers: headerPatterns(`fn +NAME`, `(?:struct|enum|trait|type) +NAME`),
		modernisms: []modernism{
			rewrite(`\b(async) (?:move )?\||(for<[' \w,]+>) (?:move )?\||\b(gen) (?:move )?\{`),
			rewrite(`\b(unsafe) (?:extern (?:"\w+" )?\{|static )|\b(safe) (?:fn|static) `),
			rewrite(`&(raw const|raw) [\w*(]`),
			rewrite(`(?:dyn|impl) ('\w+ \+)|(\+ use<[^<>]*>)`),
			rewrite(`(\[const\]|~const) |\b(const) trait |\bimpl(?:<[^>]*>)? (const) `),
			rewrite(`[{(,|\n]\s*(\.\.)[\w:]+ *(?:=>|\|)`),                                        // a range pattern with no start
			rewrite(`[{(,]\s*(#\[(?:cfg|allow|expect)\b[^\]\n]*\])\s*(?:\w+[,:)]|\w+ *\}|\.\.)`), // on a field of a pattern
			rewrite(`\bstruct \w+(?:<[^>]*>)?\s+(where\b[^;{}]*);`),
			rewrite(`\b(?:(try)|(str)|(u8))!`, "___", "___", "__"),
			rewrite(`\$\w+:(?:expr(_2021)|pat(_param))|(~)|(\$)[\s{]`),
		},
	}
}

func rustKnowledge() knowledge {
	return knowledge{
		reserved: `as async await break const continue crate dyn else enum extern false fn for if impl in let loop match mod move mut
			pub ref return self Self static struct super trait true type unsafe use where while abstract become box do final gen
			macro override priv try typeof unsized virtual yield _`,
		functions: map[Exemption]string{Protocol: "main _start"},
		methods:   map[Exemption]string{Protocol: "__*"},
		annotations: map[Exemption]string{
			Deprecated: "deprecated",
			Protocol:   "panic_handler",
			Foreign:    "no_mangle export_name link_name wasm_bindgen",
		},
		tests:       "test bench rstest test_case quickcheck proptest wasm_bindgen_test",
		serialisers: "serde",
		shapes: map[Shape]string{
			Boolean: "bool AtomicBool",
			Numeric: "i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64 AtomicU32 AtomicU64 AtomicUsize",
			Text:    "String str Bytes BytesMut",
			Many:    "Vec VecDeque HashSet BTreeSet IndexSet SmallVec Iterator IntoIterator",
			Map:     "HashMap BTreeMap IndexMap DashMap",
		},
		wrappers: "Option Result Box Rc Arc Cow Mutex RwLock RefCell Cell Pin Poll OnceLock LazyLock Lazy",
		results: map[Shape]string{
			Boolean: "is_empty is_some is_none is_ok is_err contains contains_key starts_with ends_with any all exists",
			Numeric: "len count as_secs as_millis",
			Text:    "format to_string to_lowercase to_uppercase trim as_str",
			Many:    "vec",
		},
		keepers:     "clone to_owned unwrap expect iter iter_mut into_iter as_ref Some Ok",
		pickers:     "first last pop get",
		mutators:    "push push_back push_str pop pop_front pop_back insert remove clear extend retain sort store fetch_add take",
		fileWriters: "create_dir create_dir_all remove_file remove_dir_all",
	}
}

// skipRustLiteral passes over the tick of a lifetime. It lets a string span
// lines, unless its first line ends as code does and it would swallow a
// function. Then its closing quote is missing.
func skipRustLiteral(text []byte, at int) (end int, closed bool) {
	if text[at] == '\'' && at+2 < len(text) && text[at+1] != '\\' && text[at+2] != '\'' {
		return at + 1, true
	} else if text[at] != '"' {
		return at, true
	}
	end, closed = skipPast(text, at+1, `"`, true)
	line, rest, spans := bytes.Cut(text[at:end], []byte("\n"))
	if spans && strings.IndexByte(";,){", line[len(line)-1]) >= 0 && bytes.Contains(rest, []byte("fn ")) {
		return at + len(line), false
	}
	return end, closed
}
