package syntax

import (
	"bytes"
	"slices"

	"github.com/smacker/go-tree-sitter/javascript"
	"github.com/smacker/go-tree-sitter/typescript/tsx"
	"github.com/smacker/go-tree-sitter/typescript/typescript"
)

func describeJavaScript() *Description {
	return &Description{
		Name: "javascript", Title: "JavaScript", Family: JavaScript,
		Styles:      scriptStyles,
		Inheritance: Inheritance{ByName: true, Structural: true},
		spelling:    scriptSpelling(),
		dialects:    append([]dialect{{extensions: ".js .jsx .mjs .cjs", interpreters: "node nodejs", parser: javascript.GetLanguage}}, componentDialects(javascript.GetLanguage, "")...),
		rules:       scriptRules, knowledge: scriptKnowledge, linking: scriptLinking(),
		hoists: true, hoistedBy: "var", valueSeesName: true, redeclaringAssigns: true, fieldsByAssignment: true, typesAreValues: true,
		allowsName: func(d *Declaration, name string) bool {
			if d.IsMember() {
				return name != "constructor" // a member may be called delete or catch
			}
			return !JavaScript.IsReserved(name)
		},
		isConstant: func(d *Declaration) bool { return d.Kind == Field && IsShouted(d.Name) },
		isPublic: func(d *Declaration) bool {
			return d.HasModifier("export") || d.IsMember() && !d.HasModifier("private") && !hasAnyPrefix(d.Name, "#", "_")
		},
		loopsOverKeys: func(d *Declaration) bool { return d.isFollowedBy("in") },
		typesOnly:     ".d.ts",
		isTestName: func(stem string) bool {
			return hasAnySuffix(stem, ".test", ".tests", ".spec", "-test", "_test", "-spec", "_spec", ".test-d", ".cy", ".e2e", ".bench", ".stories") || stem == "test"
		},
	}
}

func describeTypeScript() *Description {
	l := describeJavaScript()
	l.Name, l.Title = "typescript", "TypeScript"
	l.widerDialect, l.toolOutput, l.isBundle = "", nil, nil
	l.dialects = slices.Concat(
		[]dialect{{extensions: ".ts .mts .cts", interpreters: "deno bun tsx ts-node", parser: typescript.GetLanguage, prepare: blankTranslations}, {extensions: ".tsx", parser: tsx.GetLanguage}},
		componentDialects(typescript.GetLanguage, "ts|typescript"), componentDialects(tsx.GetLanguage, "tsx"))
	return l
}

// blankTranslations passes over Qt's translations, which are XML in a .ts file.
func blankTranslations(text []byte) {
	if bytes.HasPrefix(text, []byte("<?xml")) {
		blank(text)
	}
}

// scriptStyles allow a capital wherever a name may be a component's or a constructor's.
func scriptStyles(d *Declaration) []Style {
	switch {
	case d.Kind == Class:
		return []Style{PascalCase}
	case d.Form == ConstantForm:
		return []Style{UpperCase}
	case d.Form == EnumMemberForm:
		return []Style{PascalCase, UpperCase, CamelCase, SnakeCase}
	case d.Kind == Method:
		return []Style{CamelCase}
	case d.Kind == Function && len(d.Uses()) > 0 && !slices.ContainsFunc(d.Uses(), func(use Node) bool { return use.Token().Roles&Called == 0 }):
		return []Style{CamelCase}
	case d.Kind == Function, d.Kind == Field && !d.IsMember():
		return []Style{CamelCase, PascalCase}
	case slices.ContainsFunc(d.Uses(), func(use Node) bool { return use.Token().Roles&(Constructed|TypeName) != 0 }):
		return []Style{PascalCase, CamelCase}
	case d.HasModifier("const", "readonly", "static"):
		return []Style{CamelCase, UpperCase}
	}
	return []Style{CamelCase}
}

func scriptSpelling() spelling {
	return spelling{
		lineComment: "//", quotings: []quoting{blockComment, {"`", "`", true}}, skipOwnLiteral: skipRegularExpression,
		widerDialect: ".tsx", // which reads most of Flow's types too
		outputFolder: "dist", toolOutput: scriptToolOutput, isBundle: isScriptBundle,
		headers: headerPatterns(
			`(?:function\*?|component|hook) +NAME|const +NAME *= *(?:async *)?(?:function\b|[(<].*=>)|NAME(?:<.*>)?\([^()\n]*\)(?::[^=\n]*)? *\{`,
			`(?:class|interface|enum|type) +NAME *[<={eiw:]`),
		modernisms: []modernism{
			rewrite(`[:<|&,=(] *(?:typeof )?(import\([^()]*\))\.[A-Z]\w*[\[<.]|typeof (import\([^()]*\))`, "_", "_"),
			rewrite(`[<,]\s*(in out|out|in) [A-Z]\w*[ ,>]`),
			rewrite(`\bexport (type) \*|\bimport (defer) \*|\bimport (source) \w+ from|\bexport (opaque) type |^(opaque) type |\bdeclare (export) `),
			rewrite(`\bfrom ["'][^"'\n]*["'] ((?:with|assert) *\{[^}]*\})`),
			rewrite(`\bexport (\w+) from `, "*"),
			rewrite(`\b(await using|using) \w+ (?:=|of) `, "const"),
			rewrite(`\b(accessor) [#\w]`),
			rewrite(`[\w>\])](\n)[ \t]*<[A-Z][^\n]*>\(`, ";"), // overloaded call signatures
			rewrite(`^\s+(?:(in)|(instanceof)|(abstract))\??: `, "__", "__________", "________"),
			rewrite(`[(,\[] *(?:(any)|(symbol|string|number|object|unique)|(readonly))\??: `, "___", "______", "________"),
			rewrite(`\bexport (default function) *[(<][^{\n]*;`, "function _"),
			rewrite(`[^&](&)[^&=]`, "|"), // in JSX
			rewrite(`\b(using)[,:.)]`, "_____"),
			// Flow:
			rewrite(`(%checks)|[<{,|]\s*([+-])(?:\w+\??:|[A-Z]\w*[,>]|\[)|\bstatic ([+-])\w|^\s*([+-])\w+\??: `),
			rewrite(`[{,]\s*(\.\.\.[\w.$<>]*,?)\s*\|?\}`),
			rewrite(`\b(component) [A-Z]\w*[(<]|\)( renders[?*]? [\w.]+) \{`, "function"),
			rewrite(`\w(: (?:any|[A-Z][\w.<>\[\]]*))\)+[;.]`),
		},
	}
}

func scriptKnowledge() knowledge {
	return knowledge{
		reserved: `await break case catch class const continue debugger default delete do else enum export extends false finally for
			function if implements import in instanceof interface let new null package private protected public return static super
			switch this throw true try typeof var void while with yield`,
		functions: map[Exemption]string{
			Protocol: "main",
			Framework: `getServerSideProps getStaticProps getStaticPaths generateMetadata generateStaticParams GET POST PUT PATCH DELETE
				HEAD OPTIONS mapStateToProps mapDispatchToProps`,
		},
		methods: map[Exemption]string{
			Constructor: "constructor",
			Protocol:    "toJSON valueOf/0 toLocaleString then",
			Override:    "toString",
			Framework: `componentDid* componentWill* UNSAFE_* shouldComponentUpdate getDerivedStateFrom* getSnapshotBeforeUpdate
				getInitialProps getInitialState getDefaultProps getChildContext
				ngOn* ngAfter* ngDoCheck onModuleInit onModuleDestroy onApplicationBootstrap onApplicationShutdown
				beforeCreate created/0 beforeMount mounted/0 beforeUpdate updated/0 beforeUnmount unmounted/0 beforeDestroy destroyed/0
				activated/0 deactivated/0 errorCaptured beforeRoute*
				connectedCallback disconnectedCallback adoptedCallback attributeChangedCallback observedAttributes handleEvent/1`,
		},
		inherited: map[string]string{
			"Component PureComponent LitElement":             "render",
			"Readable Writable Duplex Transform PassThrough": "_read _write _writev _final _flush _transform _destroy _construct",
			"Iterator IterableIterator AsyncIterator":        "next return throw",
			"Map Set WeakMap":                                "get set has add delete clear forEach keys values entries",
			"PipeTransform":                                  "transform",
			"CanActivate":                                    "canActivate",
			"ControlValueAccessor":                           "writeValue registerOnChange registerOnTouched setDisabledState",
			"MigrationInterface":                             "up down",
		},
		annotations: map[Exemption]string{Override: "override", Deprecated: "deprecated"},
		fields:      map[Exemption]string{Framework: "propTypes defaultProps displayName"},
		serialisers: "Column Prop Field ApiProperty Expose Input Output Entity Table",
		builtins:    "window document event name location history console process module exports require arguments eval",
		plainBases:  "Object Error EventEmitter",
		shapes: map[Shape]string{
			Unknown:  "any unknown object Object never typeof keyof ReturnType Parameters Omit Pick Exclude Extract",
			Nothing:  "void undefined null",
			Boolean:  "boolean Boolean true false",
			Numeric:  "number Number bigint",
			Text:     "string String",
			Many:     "Array ReadonlyArray Set ReadonlySet WeakSet Iterable IterableIterator NodeListOf",
			Map:      "Map ReadonlyMap WeakMap Record",
			Callable: "Function",
		},
		wrappers: "Promise PromiseLike Awaited Readonly Partial Required NonNullable Observable Ref RefObject ComputedRef",
		results: map[Shape]string{
			Boolean: "Boolean includes startsWith endsWith some every test isArray isNaN existsSync hasOwnProperty",
			Numeric: ".length Number parseInt parseFloat indexOf findIndex floor ceil round getTime count countDocuments",
			Text:    "String stringify toString toLowerCase toUpperCase trim toFixed substring toISOString",
			Many:    "split map filter flatMap keys entries querySelectorAll findAll findMany readdirSync",
		},
		keepers:     "filter slice concat sort reverse",
		pickers:     "find pop shift at",
		mutators:    "push pop shift unshift splice sort reverse set add delete clear",
		fileWriters: "writeFile writeFileSync appendFileSync mkdir mkdirSync unlink unlinkSync rmSync",
	}
}
