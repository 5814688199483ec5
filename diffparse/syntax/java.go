package syntax

import (
	"github.com/smacker/go-tree-sitter/java"
)

func describeJava() *Description {
	return &Description{
		Name: "java", Title: "Java", Family: Java,
		Styles: javaStyles, ImplicitThis: true, MethodsApart: true,
		Inheritance:      Inheritance{UsuallyMarked: true},
		spelling:         javaSpelling(),
		StandardPackages: []string{"java", "javax"},
		dialects:         []dialect{{extensions: ".java", parser: java.GetLanguage}},
		rules:            javaRules, knowledge: javaKnowledge, linking: javaLinking(),
		valueSeesName: true, topLevelIsLocal: true, writesResults: true,
		spansPackage: func(d *Declaration) bool { return d.Container == "" },
		allowsName: func(d *Declaration, name string) bool {
			return !Java.IsReserved(name) && (d.Kind != Class || name != d.Container)
		},
		isConstant: func(d *Declaration) bool {
			return d.Kind == Field && (d.HasModifier("static") && d.HasModifier("final") || d.Parent.isClass("interface", "annotation"))
		},
		isPublic: func(d *Declaration) bool {
			return d.HasModifier("public", "protected") || d.Form == EnumMemberForm || d.Form == PropertyForm || d.Parent.isClass("interface")
		},
		isTestName: isTestClassName,
	}
}

// typedFunctionHeader matches the header of a function that starts with its result.
const typedFunctionHeader = `(?:void|(?:public|protected|private|internal|static|override) +(?:[a-z]+ +)*(?:<[^(\n]*> *)?[\w.]+(?:<[^(\n]*>)?[\[\]?]*) +NAME(?:<[^(\n]*>)? *\(`

func isTestClassName(stem string) bool {
	return hasAnySuffix(stem, "Test", "Tests", "TestCase", "TestBase")
}

func javaStyles(d *Declaration) []Style {
	switch {
	case d.Kind == Class:
		return []Style{PascalCase}
	case d.Form == EnumMemberForm:
		return []Style{UpperCase, PascalCase, CamelCase, SnakeCase}
	case d.Form == ConstantForm && (d.Type().Shape == Text || d.Type().Shape == Numeric || d.Type().Name == "Pattern"):
		return []Style{UpperCase}
	case d.Form == ConstantForm:
		return []Style{UpperCase, CamelCase}
	case d.Kind.IsValue() && d.Kind != Parameter && d.HasModifier("static", "final"):
		return []Style{CamelCase, UpperCase}
	}
	return []Style{CamelCase}
}

func javaSpelling() spelling {
	return spelling{
		lineComment: "//", quotings: []quoting{blockComment, tripleQuotes},
		testsHaveOwnFiles: true, mainFolder: "/src/main/",
		headers: headerPatterns(typedFunctionHeader, `(?:class|interface|enum|record) +NAME`),
		modernisms: []modernism{
			rewrite(`(?:\bcase|\binstanceof|[(,]) *((?:\w+\.)+)[A-Z]\w*(?:<[^()]*>)?\((?:\)|_|[\w.<>\[\]?]+ \w|[A-Z][\w.<>]*\()`), // a qualified record pattern
			rewrite(`\bcase ((?:[\w.<>]+(?: _|\([^()]*\)), *)+)`),
			rewrite(`\bcase (final) `),
			rewrite(`[;}]\s*(?:(super)|(this))\(`, "_____", "____"), // after other statements
			rewrite(`(@[\w.]+) *\.\.\.`),
			rewrite(`^import (module) `),
		},
	}
}

func javaKnowledge() knowledge {
	return knowledge{
		reserved: `abstract assert boolean break byte case catch char class const continue default do double else enum extends false
			final finally float for goto if implements import instanceof int interface long native new null package private protected
			public return short static strictfp super switch synchronized this throw throws transient true try void volatile while _`,
		methods: map[Exemption]string{
			Protocol: "main premain agentmain readResolve/0 writeReplace/0 readObject/1 writeObject/1 readObjectNoData/0",
			Override: "toString/0 equals/1 hashCode/0 clone/0 finalize/0",
		},
		inherited: map[string]string{
			"Runnable Thread TimerTask":  "run/0",
			"Callable":                   "call/0",
			"Closeable AutoCloseable":    "close/0",
			"Comparable":                 "compareTo/1",
			"Comparator":                 "compare/2",
			"Iterable":                   "iterator/0",
			"Iterator ListIterator":      "hasNext/0 next/0 remove/0",
			"Function BiFunction":        "apply",
			"Consumer BiConsumer":        "accept",
			"Supplier":                   "get/0",
			"Predicate BiPredicate":      "test",
			"Externalizable":             "readExternal/1 writeExternal/1",
			"InvocationHandler":          "invoke/3",
			"ActionListener":             "actionPerformed/1",
			"InputStream Reader":         "read skip available close mark reset markSupported ready",
			"OutputStream Writer":        "write flush close",
			"HttpServlet":                "doGet doPost doPut doDelete doHead doOptions service init destroy",
			"Exception RuntimeException": "getMessage/0 getCause/0",
			"Activity AppCompatActivity": "onCreate onStart onResume onPause onStop onDestroy",
		},
		annotations: map[Exemption]string{
			Override:   "Override",
			Deprecated: "Deprecated",
			Generated:  "Generated",
		},
		tests: `Test ParameterizedTest RepeatedTest TestFactory TestTemplate BeforeEach AfterEach BeforeAll AfterAll BeforeClass
			AfterClass RunWith SpringBootTest Benchmark`,
		fields: map[Exemption]string{Protocol: "serialVersionUID serialPersistentFields CREATOR"},
		serialisers: `JsonProperty JsonAlias JSONField SerializedName XmlElement XmlAttribute XmlRootElement Column TableField Entity Table
TableName Document Data Getter RequestParam PathVariable Param ConfigurationProperties`,
		plainBases: "Object Serializable Cloneable Comparable Closeable AutoCloseable Runnable Exception RuntimeException",
		shapes: map[Shape]string{
			Unknown: "Object",
			Nothing: "void Void",
			Boolean: "boolean Boolean AtomicBoolean",
			Numeric: "int long short byte float double Integer Long Short Float Double BigDecimal BigInteger AtomicInteger AtomicLong",
			Text:    "String CharSequence StringBuilder StringBuffer",
			Many: `List ArrayList LinkedList CopyOnWriteArrayList ImmutableList Vector Collection Iterable Set HashSet LinkedHashSet TreeSet
SortedSet EnumSet ImmutableSet Queue Deque ArrayDeque Stack BlockingQueue Stream Flux JSONArray JsonArray`,
			Map:      "Map HashMap LinkedHashMap TreeMap SortedMap ConcurrentMap ConcurrentHashMap EnumMap WeakHashMap Hashtable ImmutableMap",
			Callable: "Runnable Callable Supplier Consumer BiConsumer Function BiFunction Predicate BiPredicate BooleanSupplier",
		},
		wrappers: "Optional Future CompletableFuture CompletionStage ListenableFuture Mono AtomicReference WeakReference ThreadLocal",
		results: map[Shape]string{
			Boolean: "equals equalsIgnoreCase contains containsKey isEmpty isBlank isPresent startsWith endsWith anyMatch allMatch exists",
			Numeric: "size length .length count indexOf parseInt parseLong parseDouble currentTimeMillis nanoTime",
			Text:    "toString substring toLowerCase toUpperCase trim",
			Many:    "split toList asList toArray keySet entrySet",
		},
		pickers: "get getFirst getLast poll pop",
		mutators: `add addAll put putAll putIfAbsent remove removeAll removeIf clear push pop poll offer set sort incrementAndGet getAndIncrement
			addFirst addLast pollFirst pollLast removeFirst removeLast decrementAndGet getAndDecrement`,
		fileWriters: "mkdir mkdirs createDirectories createNewFile deleteIfExists",
	}
}
