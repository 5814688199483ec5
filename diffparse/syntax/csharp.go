package syntax

import (
	"github.com/smacker/go-tree-sitter/csharp"
)

func describeCSharp() *Description {
	return &Description{
		Name: "csharp", Title: "C#", Family: CSharp,
		Styles: csharpStyles, ImplicitThis: true,
		Inheritance:      Inheritance{UsuallyMarked: true},
		spelling:         csharpSpelling(),
		StandardPackages: []string{"System"},
		dialects:         []dialect{{extensions: ".cs", parser: csharp.GetLanguage}},
		rules:            csharpRules, knowledge: csharpKnowledge, linking: csharpLinking(),
		lendsBy: "out ref", valueSeesName: true, topLevelIsLocal: true, writesResults: true,
		spansPackage: func(*Declaration) bool { return true },
		allowsName: func(d *Declaration, name string) bool {
			return !CSharp.IsReserved(name) && (d.Kind > Field || name != d.Container)
		},
		isConstant: func(d *Declaration) bool {
			return d.HasModifier("const") || d.HasModifier("static") && d.HasModifier("readonly")
		},
		isPublic: func(d *Declaration) bool {
			return d.HasModifier("public", "protected", "internal") || d.Form == EnumMemberForm || d.Parent.isClass("interface", "record")
		},
		isProperty: func(d *Declaration) bool { return d.isFollowedBy("{ =>") },
		isTestName: isTestClassName,
	}
}

func csharpStyles(d *Declaration) []Style {
	switch {
	case d.Form == ConstantForm && d.Kind == Variable:
		return []Style{CamelCase, PascalCase, UpperCase}
	case d.Form == ConstantForm, d.Form == EnumMemberForm:
		return []Style{PascalCase, UpperCase, CamelCase}
	case d.Kind == Parameter, d.Kind == Variable:
		return []Style{CamelCase}
	case d.Kind != Field, d.Form == PropertyForm:
		return []Style{PascalCase}
	case d.Public:
		return []Style{PascalCase, CamelCase}
	case d.HasModifier("static", "event"):
		return []Style{CamelCase, PascalCase}
	}
	return []Style{CamelCase}
}

func csharpSpelling() spelling {
	return spelling{
		lineComment: "//", quotings: []quoting{blockComment, tripleQuotes, {`@"`, `"`, false}}, hasDirectives: true,
		testsHaveOwnFiles: true,
		headers:           headerPatterns(typedFunctionHeader, `(?:class|struct|interface|enum|record(?: class| struct)?) +NAME`),
		modernisms: []modernism{
			rewrite(`(?:^|[{};\]])[ \t]*(?:[a-z]+ +)*?(?:class|struct|interface|enum) +\w[^{};]*(?:\{[^{};]*\}[^{};]*\)[^{};()]*)?(;\s)`, "{}"), // a type with no body
			rewrite(`[\w)\]](\?)(?:\.\w+|\[[^\]\n]*\])(?:(\?)?\.\w+|\([^()\n]*\)|\[[^\]\n]*\])* *(?:[-+*/|&]|\?\?)?=[^=>]`),                     // a?.b = c
			rewrite(`(\bextension\b\s*(?:<[^(]*>)?\([^{]*)\{`, "class _"),
			rewrite(`[?:]\s+(\[\])`, "__"),
			rewrite(`(, *allows ref struct)|: (allows ref struct)`, "", "class"),
			rewrite(`[(,]\s*(scoped) |\bref (readonly) |[(,]\s*(params) (?:scoped|[\w.]+<)`),
			rewrite(`[(,] *(ref|out|in) \w+(?:, *(?:\w+ )?\w+)*\) *=>`),
			rewrite(`[\[,] *(\.\.) *(?:var \w|\{)`),
			rewrite(`\boperator (?:checked )?[-+*/%&|^<>]+(=)\([^,)]*\)`),
			rewrite(`\b(async) *[),;.=?:]`, "_____"),
			rewrite(`(?:[=(,&|;{]|\breturn)\s*(\*)\(`),
			rewrite(`('\\x[[:xdigit:]]{1,3}')`, "'x'"),
			rewrite(`^(#:.*)`),
			rewrite(`\b(ref) partial struct `),
		},
	}
}

func csharpKnowledge() knowledge {
	return knowledge{
		reserved: `abstract as base bool break byte case catch char checked class const continue decimal default delegate do double
			else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface internal is lock
			long namespace new null object operator out override params private protected public readonly ref return sbyte sealed
			short sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using
			virtual void volatile while`,
		methods: map[Exemption]string{
			Protocol: "Main Deconstruct GetAwaiter GetPinnableReference GetAsyncEnumerator",
			Override: "Dispose DisposeAsync/0 GetEnumerator/0 Equals/1 GetHashCode ToString/0 CompareTo/1 MoveNext/0 GetObjectData/2",
			Framework: `ConfigureServices/1 ShouldSerialize* OnGet OnGetAsync OnPost OnPostAsync Page_Load Application_*
				Awake/0 FixedUpdate/0 LateUpdate/0 OnGUI/0 OnTriggerEnter* OnTriggerExit* OnCollisionEnter* OnCollisionExit* OnDrawGizmos*`,
		},
		inherited: map[string]string{
			"MonoBehaviour ScriptableObject NetworkBehaviour": "Start/0 Update/0 Reset/0 On*",
			"IComparer":                            "Compare/2",
			"IEqualityComparer":                    "Equals/2",
			"ICloneable":                           "Clone/0",
			"IEnumerator":                          "Reset/0",
			"IFormattable":                         "ToString/2",
			"IObserver":                            "OnNext/1 OnError/1 OnCompleted/0",
			"IObservable":                          "Subscribe/1",
			"ICollection IList IDictionary ISet":   "Add Clear/0 Contains/1 CopyTo/2 Remove/1 IndexOf/1 Insert/2 RemoveAt/1",
			"IDictionary IReadOnlyDictionary":      "ContainsKey/1 TryGetValue/2",
			"ICommand":                             "CanExecute/1 Execute/1",
			"IValueConverter IMultiValueConverter": "Convert/4 ConvertBack/4",
			"IHostedService":                       "StartAsync/1 StopAsync/1",
			"IServiceProvider":                     "GetService/1",
			"ILogger":                              "Log/5 IsEnabled/1 BeginScope/1",
			"IXmlSerializable":                     "GetSchema/0 ReadXml/1 WriteXml/1",
		},
		annotations: map[Exemption]string{
			Deprecated: "Obsolete",
			Generated:  "GeneratedCode CompilerGenerated",
			Foreign:    "DllImport LibraryImport UnmanagedCallersOnly UnmanagedFunctionPointer ComImport JSImport JSExport",
		},
		tests: "Fact Theory Test TestCase TestCaseSource TestFixture TestMethod DataTestMethod TestClass Benchmark",
		serialisers: `JsonProperty JsonPropertyName DataMember DataContract XmlElement XmlAttribute Column Table SugarColumn SugarTable
Serializable SerializeField StructLayout FromQuery FromRoute FromForm`,
		plainBases: "Object Exception Attribute EventArgs IDisposable IAsyncDisposable IEquatable IComparable IEnumerable ICloneable",
		shapes: map[Shape]string{
			Unknown: "object Object dynamic",
			Nothing: "void Task ValueTask",
			Boolean: "bool Boolean",
			Numeric: "int uint long ulong short ushort byte sbyte float double decimal nint Int32 Int64",
			Text:    "string String StringBuilder",
			Many: `List IList IReadOnlyList ICollection IReadOnlyCollection Collection ObservableCollection IEnumerable IAsyncEnumerable
IQueryable HashSet ISet SortedSet Queue Stack LinkedList ImmutableArray ImmutableList ConcurrentBag ConcurrentQueue
Span ReadOnlySpan Array ArrayList JArray`,
			Map:      "Dictionary IDictionary IReadOnlyDictionary ConcurrentDictionary SortedDictionary ImmutableDictionary Hashtable",
			Callable: "Action Func Predicate Expression EventHandler",
		},
		wrappers: "Task ValueTask Nullable Lazy ActionResult",
		results: map[Shape]string{
			Boolean: "Any AnyAsync All Contains ContainsKey Equals StartsWith EndsWith IsNullOrEmpty IsNullOrWhiteSpace Exists TryParse TryGetValue IsMatch",
			Numeric: ".Count .Length Count CountAsync DeleteMany IndexOf ToInt32 ToInt64 SaveChanges SaveChangesAsync",
			Text:    "ToString Substring ToLower ToUpper Trim ToLowerInvariant",
			Many:    "Split ToList ToListAsync ToArray ToArrayAsync ToHashSet Where Select OrderBy Distinct GetFiles",
			Map:     "ToDictionary ToDictionaryAsync",
		},
		keepers:     "Where OrderBy OrderByDescending Distinct ToList ToArray Skip Take ConfigureAwait",
		pickers:     "First FirstOrDefault Last LastOrDefault Single SingleOrDefault",
		mutators:    "Add AddRange TryAdd Remove RemoveAt RemoveAll TryRemove Clear Insert Push Pop Enqueue Dequeue Sort",
		fileWriters: "WriteAllText WriteAllBytes WriteAllLines WriteAllTextAsync CreateDirectory",
	}
}
