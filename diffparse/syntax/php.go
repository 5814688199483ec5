package syntax

import (
	"bytes"
	"strings"

	"github.com/smacker/go-tree-sitter/php"
)

func describePHP() *Description {
	return &Description{
		Name: "php", Title: "PHP", Family: PHP,
		Styles: phpStyles,
		spelling: spelling{
			lineComment: "//", quotings: []quoting{blockComment, {"# ", "\n", false}}, selectors: "-> ?->", sigils: "$", testsHaveOwnFiles: true,
			headers: headerPatterns(`function +&?NAME`, `(?:class|interface|trait|enum) +NAME`),
			modernisms: []modernism{
				rewrite(`\bconst +(\??[\w|\\]+) +\w+ *=`),
				rewrite(`\b(?:private|protected|public)(\(set\))`),
				rewrite(`\$\w+ (\{(?: *[gs]et;)+ *\})`, ";"),
				rewrite(`\bcase \w+ (= [A-Z][^;\n]*);`),
				rewrite(`\bconst +(?:\w+ +)?(N)AMESPACE\b`, "_"),
				rewrite(`\bnew +(readonly) +class\b`),
				rewrite(`\b(new) +[\w\\]+\((?:[^()]|\([^()]*\))*\)\s*->`),
			},
		},
		dialects: []dialect{{extensions: ".php .phtml", interpreters: "php", parser: php.GetLanguage, prepare: blankEnumConstants}},
		rules:    phpRules, knowledge: phpKnowledge, linking: phpLinking(),
		hoists: true, lendsBy: "&",
		hides: hidesInPHP,
		kindsAt: func(f *File, token int) KindSet {
			if f.sigil(token) == '$' {
				return ValueKinds
			}
			return TypeKinds | CallableKinds | 1<<Field
		},
		readType: func(text string) Type {
			return PHP.Description().parseType(strings.ReplaceAll(strings.TrimPrefix(text, "?"), `\`, "."))
		},
		allowsName: func(d *Declaration, name string) bool {
			return d.Kind == Method || d.Kind.IsValue() && name != "this" || !PHP.IsReserved(name) && name != "this"
		},
		isConstant: func(d *Declaration) bool { return d.File.sigil(d.NameToken) != '$' },
		isPublic:   func(d *Declaration) bool { return !d.HasModifier("private") },
		isTestName: isTestClassName, imposes: phpFrameworkConvention,
		qualifies: func(d *Declaration) bool { return d.Kind == Class && d.File.Package == "" },
	}
}

var phpConstant = rewrite(`^[ \t]*((?:(?:final|public|private|protected) +)*const [^;]*;)`)

// blankEnumConstants spares the grammar, which lacks them.
func blankEnumConstants(text []byte) {
	if _, enum, found := bytes.Cut(text, []byte("\nenum ")); found {
		enum, _, _ = bytes.Cut(enum, []byte("\n}"))
		phpConstant.apply(enum)
	}
}

// hidesInPHP lets a variable into arrow functions, and into closures that ask for it.
func hidesInPHP(scope Node, name string) bool {
	f, asks := scope.file, false
	for i := scope.Span().Start; i < scope.Child(BodySlot).Span().Start; i++ {
		isKeyword := f.Tokens[i].Class == Keyword
		if asks = asks || isKeyword && f.Text(i) == "use"; isKeyword && f.Text(i) == "fn" || asks && f.Text(i) == name {
			return false
		}
	}
	// The arguments of an anonymous class stand outside it, and its methods hide for themselves.
	return !scope.Is(ClassNode)
}

// phpStyles allow snake_case where the standards leave the choice open.
func phpStyles(d *Declaration) []Style {
	switch {
	case d.Kind == Class:
		return []Style{PascalCase}
	case d.Form == ConstantForm:
		return []Style{UpperCase, PascalCase}
	case d.Form == EnumMemberForm:
		return []Style{PascalCase, UpperCase, CamelCase, SnakeCase}
	case d.Kind == Function:
		return []Style{SnakeCase, CamelCase}
	case d.Kind == Method && d.habit() != nil && d.habit()[SnakeCase] > d.habit()[CamelCase]+1:
		return []Style{SnakeCase, CamelCase} // as in WordPress
	case d.Kind == Method:
		return []Style{CamelCase}
	}
	return []Style{CamelCase, SnakeCase}
}

func phpFrameworkConvention(d *Declaration) Exemption {
	switch {
	case d.Kind == Parameter && listsWord("_locale _format _route", d.Name): // Symfony's router fills it
	case d.Kind != Method || !d.Parent.isClass():
		return ""
	case d.Public && hasAnySuffix(d.Parent.Name, "Observer", "Policy"):
	case d.Result == "Attribute", hasAnyPrefix(d.Name, "get", "set") && strings.HasSuffix(d.Name, "Attribute") && len(d.Name) > len("getAttribute"):
		// Eloquent finds it by a column's name.
	case d.Parent.Form == "trait" && (d.Name == "initialize"+d.Parent.Name || strings.HasPrefix(d.Name, "scope") && len(d.Parameters) > 0):
	default:
		return ""
	}
	return Framework
}

func phpLinking() *Linking {
	l := localLinking(phpConvention)
	l.inert = "Override Deprecated ReturnTypeWillChange SensitiveParameter"
	return l
}

func phpConvention(d *Declaration, name string) string {
	f, function := d.File, d.Scope()
	for function.Enclosing(FunctionNode).Exists() {
		function = function.Enclosing(FunctionNode)
	}
	switch reader := function.spells("compact extract get_defined_vars eval include include_once require require_once parse_str"); {
	case d.Kind == Parameter && d.Form != LambdaForm:
		return namedByCallers
	case d.Kind == Parameter && !isCalledByPosition(d.Scope()):
		return "what calls the closure may go by the names of its parameters"
	case reader != "":
		return reader + " can read variables by their names"
	case containsAny(function.Text(), "$$", "${"):
		return "a variable's name is worked out at run time"
	case PHP.IsBuiltin(name):
		return name + " has a special meaning"
	}
	for i := function.Span().Start; i < function.Span().End; i++ {
		if f.Text(i) != d.Name || f.sigil(i) != '$' || f.Tokens[i].Roles&Member != 0 {
			continue
		}
		if other := f.DeclarationOf(i); other == nil || other != d && other.Kind == Variable && d.Kind == Variable && !(hidesInPHP(other.Scope(), d.Name) && hidesInPHP(d.Scope(), d.Name)) {
			return "a closure may share the variable"
		}
	}
	return ""
}

func phpKnowledge() knowledge {
	return knowledge{
		reserved: `abstract and array as break callable case catch class clone const continue declare default do echo else elseif empty eval exit
			extends final finally fn for foreach function global goto if implements include instanceof interface isset list match namespace new or
			print private protected public readonly require return static switch throw trait try unset use var while xor yield`,
		methods: map[Exemption]string{
			Constructor: "__construct __destruct",
			Protocol:    "__*",
			Override:    "jsonSerialize getIterator offsetExists offsetGet offsetSet offsetUnset",
			Framework:   "setUp tearDown setUpBeforeClass tearDownAfterClass getSubscribedEvents stream_* boot* newFactory routeNotificationFor* toSearchableArray",
		},
		inherited: map[string]string{
			"Countable":                   "count/0",
			"Iterator":                    "current key next rewind valid",
			"Migration AbstractMigration": "up down getDescription",
			"Model Authenticatable Pivot": "scope* casts getRouteKeyName",
			"FormRequest":                 "authorize rules messages attributes prepareForValidation",
			"ServiceProvider":             "register provides",
			"Command ShouldQueue":         "handle configure execute interact initialize failed",
			"Mailable Notification":       "build envelope content attachments via to*",
			"Seeder Factory":              "run definition configure",
			"JsonResource":                "toArray with",
			"Controller":                  "index create store show edit update destroy",
			"AbstractType":                "buildForm buildView configureOptions getParent getBlockPrefix",
			"Component":                   "mount render hydrate* dehydrate* updating* updated*",
			"WP_Widget":                   "widget form update",
			"WP_List_Table":               "column_* get_columns get_sortable_columns get_bulk_actions prepare_items no_items",
			"WP_REST_Controller":          "register_routes get_item* create_item* update_item* delete_item* prepare_item_*",
			"Voter":                       "supports voteOnAttribute",
			"AbstractExtension":           "getFilters getFunctions getTests",
			"ConstraintValidator":         "validate",
			"DataTransformerInterface":    "transform reverseTransform",
			"UserInterface":               "getRoles eraseCredentials getUserIdentifier",
		},
		annotations: map[Exemption]string{Override: "Override ReturnTypeWillChange", Deprecated: "Deprecated", Framework: "Scope"},
		tests:       "Test DataProvider",
		fields: map[Exemption]string{Framework: `fillable guarded hidden casts dates appends with touches table primaryKey incrementing timestamps signature
			middleware middlewareGroups routeMiddleware middlewareAliases middlewarePriority listen policies except dontReport dontFlash proxies tries defaultName`},
		serialisers: "Column Entity Groups SerializedName ApiProperty ApiResource",
		builtins:    "GLOBALS _SERVER _GET _POST _FILES _COOKIE _SESSION _REQUEST _ENV http_response_header",
		plainBases:  "Exception RuntimeException InvalidArgumentException LogicException Stringable JsonSerializable Countable IteratorAggregate ArrayAccess",
		shapes: map[Shape]string{
			Unknown:  "mixed object array never stdClass Collection Response JsonResponse Builder LengthAwarePaginator", // an array is as often a record as a list
			Nothing:  "void null",
			Boolean:  "bool boolean true false",
			Numeric:  "int integer float double",
			Text:     "string",
			Many:     "iterable list HasMany HasManyThrough BelongsToMany MorphMany MorphToMany ArrayCollection Generator Traversable",
			Callable: "callable Closure",
		},
		results: map[Shape]string{
			Boolean: "isset empty in_array array_key_exists is_array is_string is_int is_null is_file is_dir file_exists str_contains str_starts_with str_ends_with",
			Numeric: "count strlen intval time",
			Text:    "sprintf implode trim strtolower strtoupper substr json_encode",
			Many:    "explode array_keys array_values",
		},
		mutators:    "add push remove removeElement clear save persist flush delete update",
		fileWriters: "file_put_contents fwrite mkdir unlink rmdir",
	}
}
