package syntax

import (
	"strings"

	"github.com/smacker/go-tree-sitter/python"
)

func describePython() *Description {
	return &Description{
		Name: "python", Title: "Python", Family: Python,
		Styles:      pythonStyles,
		Inheritance: Inheritance{ByName: true, Structural: true},
		spelling:    pythonSpelling(),
		dialects:    []dialect{{extensions: ".py .pyi .pyw", interpreters: "python pypy", parser: python.GetLanguage}},
		rules:       pythonRules, knowledge: pythonKnowledge, linking: pythonLinking(),
		hoists: true, redeclaringAssigns: true, classBodyIsScope: true, fieldsByAssignment: true, typesAreValues: true,
		isConstant:  func(d *Declaration) bool { return d.Kind == Field && IsShouted(d.Name) },
		isPublic:    func(d *Declaration) bool { return isPublicPython(d.Name, d.Parent) },
		constructed: constructedBySpelling,
		typesOnly:   ".pyi",
		isTestName: func(stem string) bool {
			return strings.HasPrefix(stem, "test_") || hasAnySuffix(stem, "_test", "_tests") || stem == "tests" || stem == "conftest"
		},
	}
}

func constructedBySpelling(call Node) string {
	if call.Label().Token().Roles&Constructed != 0 {
		return call.Name()
	}
	return ""
}

func pythonStyles(d *Declaration) []Style {
	switch {
	case d.Kind == Class:
		return []Style{PascalCase}
	case d.Form == ConstantForm:
		return []Style{UpperCase}
	case d.Form == EnumMemberForm:
		return []Style{UpperCase, SnakeCase, PascalCase}
	case d.Kind == Field && d.Form != AssignedForm:
		return []Style{SnakeCase, PascalCase} // it may name a type
	case d.Kind == Field, d.Kind == Variable:
		return []Style{SnakeCase, UpperCase}
	}
	return []Style{SnakeCase}
}

func pythonSpelling() spelling {
	return spelling{
		lineComment: "#", quotings: []quoting{tripleQuotes, {"'''", "'''", true}}, indentsBlocks: true, hasDunders: true,
		headers: headerPatterns(`def +NAME`, `(?:class|type) +NAME`),
		modernisms: []modernism{
			rewrite(`\b(?:def|class|type) +\w+(\[(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\])*=(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\])*\])`), // a type parameter's default
			rewrite(`(?:^|[\s=(\[,+])[rR]?([tT])[rR]?["']`, "f"),                                                                            // a template string
			rewrite(`^\s*except\*? [\w.]+((?:, *[\w.]+)+):`),
			rewrite(`^[ \t]*(lazy import) `, "import"),
			rewrite(`^[ \t]*(lazy from) `, "from"),
			rewrite(`\{(\*\*)[\w.]+ for `),
			rewrite(`(?:[=,]|\breturn|\bin) (\*)[\[("']`),
		},
	}
}

func pythonKnowledge() knowledge {
	return knowledge{
		reserved: `False None True and as assert async await break class continue def del elif else except finally for from global
			if import in is lambda nonlocal not or pass raise return try while with yield`,
		functions: map[Exemption]string{
			Protocol:  "main _",
			Framework: "pytest_* setUpModule tearDownModule load_tests lambda_handler upgrade/0 downgrade/0 load_ipython_extension",
		},
		methods: map[Exemption]string{
			Constructor: "__init__ __new__",
			Protocol:    "_",
			Framework: `visit_* depart_* generic_visit pytest_* setUp tearDown setUpClass tearDownClass asyncSetUp asyncTearDown
				setup_method teardown_method setup_class teardown_class model_post_init get_absolute_url get_queryset get_context_data`,
		},
		inherited: map[string]string{
			"Thread Process":                         "run/0",
			"JSONEncoder":                            "default/1 encode/1",
			"Handler StreamHandler Formatter Filter": "emit/1 format/1 filter/1 flush/0 close/0",
			"IOBase RawIOBase BufferedIOBase TextIOBase TextIOWrapper BytesIO StringIO": "read* write* writable seek* tell truncate flush close closed fileno isatty detach",
			"dispatcher dispatcher_with_send async_chat":                                "readable writable handle_* collect_incoming_data found_terminator",
			"TCPServer UDPServer HTTPServer ThreadingMixIn":                             "server_* verify_request process_request finish_request handle_* get_request",
			"ArgumentParser": "error exit format_* print_* parse_*",
			"HTMLParser":     "handle_*",
			"BaseHTTPRequestHandler BaseRequestHandler":  "handle/0 log_message",
			"Protocol DatagramProtocol BufferedProtocol": "connection_made connection_lost data_received datagram_received eof_received",
			"Cmd":                        "help_* complete_* default/1 emptyline precmd postcmd",
			"Module":                     "forward",
			"BaseCommand":                "handle add_arguments",
			"Form ModelForm":             "clean*",
			"Serializer ModelSerializer": "validate* create/1 update/2 to_representation to_internal_value",
			"View APIView MethodView Resource RequestHandler":  "get post put patch delete head options",
			"dict Mapping MutableMapping UserDict OrderedDict": "get keys values items pop popitem clear update setdefault copy",
			"list MutableSequence UserList":                    "append extend insert remove pop clear index count reverse sort",
		},
		annotations: map[Exemption]string{
			Override:   "override overrides",
			Deprecated: "deprecated deprecate",
			Foreign:    "def_extern",
			Framework:  "hookimpl",
		},
		tests:  "fixture parametrize",
		fields: map[Exemption]string{Framework: "urlpatterns model_config queryset serializer_class permission_classes list_display"},
		builtins: `all any bin bool bytes dict dir filter float format hash id input int iter len list map max min next object open range
set slice str sum tuple type vars zip`,
		plainBases: "ABC Generic Protocol Enum IntEnum StrEnum NamedTuple TypedDict BaseModel Exception ValueError RuntimeError", serviceBase: "*Servicer",
		shapes: map[Shape]string{
			Unknown:  "Any object Literal NoReturn Never type Type tuple Tuple",
			Nothing:  "None",
			Boolean:  "bool TypeGuard TypeIs",
			Numeric:  "int float Decimal",
			Text:     "str bytes bytearray",
			Many:     "list set frozenset deque List Set FrozenSet Sequence Iterable Iterator Collection Generator QuerySet",
			Map:      "dict defaultdict Dict Mapping MutableMapping OrderedDict DefaultDict Counter",
			Callable: "Callable",
		},
		wrappers: "Optional Awaitable Annotated Final ClassVar Mapped",
		results: map[Shape]string{
			Boolean: "bool isinstance issubclass hasattr callable startswith endswith exists isfile isdir is_file is_dir isdigit any",
			Numeric: "len int float round count",
			Text:    "str repr lower upper strip lstrip rstrip strftime hexdigest dumps",
			Many:    "list set sorted split rsplit splitlines readlines findall listdir fetchall values_list glob",
			Map:     "dict defaultdict",
		},
		keepers:     "copy deepcopy sorted",
		pickers:     "pop",
		mutators:    "append extend insert remove pop popleft popitem clear update add discard setdefault sort reverse",
		fileWriters: "makedirs mkdir rmtree unlink write_text write_bytes",
	}
}

func isDunder(name string) bool {
	return len(name) > 4 && strings.HasPrefix(name, "__") && strings.HasSuffix(name, "__")
}

// isSunder matches the hooks of enum and IPython, such as _missing_.
func isSunder(name string) bool { return len(name) > 2 && name[0] == '_' && name[len(name)-1] == '_' }

// isDispatchedOn reports whether a method's name is put together at run time
// from a prefix and a class or command, as do_GET and on_Assign are. A shell
// hands each of its do_ commands the rest of the line.
func isDispatchedOn(d, class *Declaration) bool {
	switch prefix, subject, _ := strings.Cut(strings.TrimLeft(d.Name, "_"), "_"); prefix {
	case "do", "on", "visit", "leave", "enter", "exit", "walk", "handle", "print", "eval", "emit":
		return subject != "" && ('A' <= subject[0] && subject[0] <= 'Z' || prefix == "do" && len(class.Supertypes) > 0 && len(d.Parameters) > 0)
	}
	return false
}
