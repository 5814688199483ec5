package syntax

import (
	"bytes"
	"slices"
	"strings"

	"github.com/smacker/go-tree-sitter/kotlin"
)

func describeKotlin() *Description {
	return &Description{
		Name: "kotlin", Title: "Kotlin", Family: Kotlin,
		Styles: kotlinStyles, ImplicitThis: true,
		Inheritance:      Inheritance{UsuallyMarked: true, AlwaysMarked: true},
		spansPackage:     func(d *Declaration) bool { return d.Container == "" && !d.HasModifier("private") },
		spelling:         kotlinSpelling(),
		StandardPackages: []string{"kotlin", "java", "javax"},
		dialects:         []dialect{{extensions: ".kt .kts", interpreters: "kotlin", parser: kotlin.GetLanguage, prepare: prepareKotlin}},
		rules:            kotlinRules, knowledge: kotlinKnowledge, linking: kotlinLinking(),
		defaultsSeeParameters: true, methodsHideArguments: true,
		readType: readKotlinType,
		isConstant: func(d *Declaration) bool {
			return d.HasModifier("const") || d.Kind == Field && d.HasModifier("val") && IsShouted(d.Name)
		},
		isPublic: func(d *Declaration) bool { return !d.HasModifier("private") },
		isProperty: func(d *Declaration) bool {
			return d.Parent.isClass() && !d.Parent.Body.Contains(d.NameToken) || d.Node.Last().Is(FunctionNode) && d.Node.Last() != d.Initialiser
		},
		constructed: constructedBySpelling, imposes: kotlinConvention,
		isTestName: isTestClassName,
	}
}

func kotlinStyles(d *Declaration) []Style {
	switch {
	case d.Kind == Class:
		return []Style{PascalCase}
	case d.Form == EnumMemberForm:
		return []Style{UpperCase, PascalCase, CamelCase, SnakeCase}
	case d.Form == ConstantForm:
		return []Style{UpperCase, PascalCase, CamelCase}
	case d.Kind.IsCallable() && d.HasAnnotation("Composable") && d.Result == "":
		return []Style{PascalCase, CamelCase}
	case d.Kind.IsCallable() && (d.HasAnnotation("Composable") || isTypeSpelling(d.Name) && d.Type().Shape != Nothing):
		return []Style{CamelCase, PascalCase} // a factory is named as its type
	case d.Kind.IsValue() && d.Node.spells("Composable") != "" && !d.Node.Is(LoopNode, CatchNode):
		return []Style{CamelCase, PascalCase}
	case d.Kind == Field && d.HasModifier("val") && d.Form != PropertyForm, d.Kind == Field && d.File.Tokens[d.NameToken].Roles&Member != 0:
		return []Style{CamelCase, PascalCase, UpperCase} // it may hold a singleton
	}
	return []Style{CamelCase}
}

func kotlinConvention(d *Declaration) Exemption {
	exposed, isBacking := strings.CutPrefix(d.Name, "_")
	switch {
	case strings.HasPrefix(d.Name, "`"):
		return Framework // a sentence that names a test, or a keyword
	case !d.Kind.IsValue():
	case d.HasModifier("actual"):
		return Override
	case isBacking && d.Kind == Field && d.Parent != nil && slices.ContainsFunc(d.Parent.Fields, func(field TypedName) bool { return field.Name == exposed }):
		return Borrowed
	case strings.HasSuffix(d.File.Path, ".gradle.kts") && d.Node.Is(DefinitionNode) && !d.Initialiser.Exists() && d.Node.spells("by") != "":
		return Framework // the delegate finds a property or a task by it
	}
	return ""
}

func readKotlinType(text string) Type {
	if strings.Contains(strings.Split(text, "<")[0], "->") || strings.HasPrefix(text, "(") || strings.Contains(text, ".(") || strings.HasPrefix(text, "suspend") {
		return Type{Shape: Callable}
	}
	return Kotlin.Description().parseType(strings.NewReplacer("<out ", "<", "<in ", "<").Replace(text))
}

func kotlinSpelling() spelling {
	return spelling{
		lineComment: "//", quotings: []quoting{blockComment, {`"""`, `"""`, false}, {"`", "`", false}},
		testsHaveOwnFiles: true, mainFolder: "/src/main/",
		headers: headerPatterns(`fun +(?:<[^(\n]*> *)?(?:[\w.<>?]+\.)?NAME *\(`, `(?:class|interface|object) +NAME`),
		modernisms: []modernism{
			rewrite(`\b(fun) interface\b|\b(data) object\b|\b(value) class\b`),
			rewrite(`\.\.(<)`),
			rewrite(`(\$\$+)"(?:[^"$\n]*(\$)\{)?`),
			rewrite(`\b0(b)[01]|\w(\?)\.\(|>(\.)\(\) ->`, "0"),
			rewrite(`[\w)] *(\n)\s*(?:as\?? |where )`, " "),
			rewrite(`(?:^|: |suspend)[ \t]*(context\([^()]*\))`),
			rewrite(`[^{\s]\n *( )(?:\(.*\)|else|!?i[ns] .*|!.*) ->`, ";"),
			rewrite(`^[^/\n]*(\n) +by \w`, " "),
			rewrite(`^[ ;]+(?:is [\w.]+(?:<[^\n>]*>)?|else) (if [^\n]*) ->`),
			rewrite(`\w(<[\w?*, <>]+>)::`),
			rewrite(`\bcatch *\((?:[^()]|\([^()]*\))*(,)\s*\)`),
			rewrite(`(\()\w+(\))\.\(`),
			rewrite(`[\w)>] +(by +[\w.]+(?:\([^()\n]*\))?) *\{[ \t]*\n\s*(?:override|private|fun|val|var|init|companion|constructor|/)`),
			rewrite(`(,)\s*(?:->|\]|>)`),
			rewrite(`\bclass +\w+(?:<[^\n]*>)?(\n)\s*(?:@\w+(\n)\s*)?(?:@|(?:internal |private |public )?constructor)`, " ", " "),
			rewrite(`\w( & Any)\b`),
			rewrite(`\b((?:\w+\.)+)\w+\.\(`),
			rewrite(`\)(?:(?:\s*\??\.\w+)+|\[[^\n]*\]) (=)\s|\) \+(=) `, "+"),
			rewrite(`\b(inline|public|internal|sealed|vararg|enum|annotation|external|override|open|inner|operator|dynamic)(?: = | is | ->|[.(),]|\n\s*\.)|\b(suspend) \{`, "_", "_"),
		},
	}
}

var (
	// With no semicolon after it, the grammar takes @A @B class C { } for an expression.
	kotlinDeclarationEnd = rewrite(`^\}(\n)(?:[\n@/]|(?:private|internal|public|fun|class) )|^(?:[@\w][^/\n]* )?(?:class|interface|object) [^/\n]*[\w)](\n)\n`, ";", ";")
	// It ends the statement at an infix call that starts as else does.
	kotlinInfixCall = rewrite(`[\w)"\]>] (?:else|enum|expect|external)\b|[\w)"\]>] (e)\w+ [\w("]`, "_")
)

func prepareKotlin(text []byte) {
	if bytes.Contains(text, []byte("\n@")) {
		kotlinDeclarationEnd.applyFrom(text, 2, "\n}", "class ", "interface ", "object ")
	}
	kotlinInfixCall.applyFrom(text, 1, " e")
}

func kotlinLinking() *Linking {
	l := localLinking(func(d *Declaration, name string) string {
		switch {
		case d.Kind == Parameter && d.Form != LambdaForm:
			return namedByCallers
		case name == "it", name == "field":
			return name + " has a special meaning"
		case d.Node.spells("by") != "" && !d.Initialiser.Exists():
			return "a delegate is told the name"
		case d.Type().Shape != Callable && slices.ContainsFunc(d.Uses(), func(use Node) bool { return use.Token().Roles&Called != 0 }):
			return "a call may mean a function of this name"
		}
		return ""
	})
	l.inert = "Suppress Composable JvmStatic JvmOverloads OptIn Deprecated Test Preview"
	l.readers = map[string]func(node){"type_parameter": func(n node) { n.child("type_identifier").mark(TypeParameterUsage) }}
	return l
}

func kotlinKnowledge() knowledge {
	k := javaKnowledge()
	k.reserved = `as break class continue do else false for fun if in interface is null object package return super this throw true try typealias
		typeof val var when while`
	k.functions, k.methods, k.inherited = map[Exemption]string{Protocol: "main"}, map[Exemption]string{Protocol: "main readResolve/0 writeReplace/0"}, nil
	k.annotations[Foreign] = "JavascriptInterface"
	k.serialisers += " Serializable SerialName Json JsonClass ColumnInfo Parcelize Query Path"
	k.shapes[Unknown] += " Any Nothing Either PagingSource PagingData Pair Triple Flow StateFlow MutableStateFlow SharedFlow MutableSharedFlow"
	k.shapes[Nothing] += " Unit"
	k.shapes[Numeric] += " Int UInt ULong Byte Number Dp"
	k.shapes[Text] += " ByteArray CharArray"
	k.shapes[Many] += " MutableList MutableSet MutableCollection Array IntArray LongArray FloatArray DoubleArray Sequence ImmutableList PersistentList ImmutableSet SnapshotStateList"
	k.shapes[Map] += " MutableMap"
	k.wrappers += " Single Maybe Call Deferred Lazy Result LiveData MutableLiveData State MutableState Flow StateFlow MutableStateFlow"
	k.results = map[Shape]string{
		Boolean: "equals contains containsKey isEmpty isNotEmpty isBlank isNotBlank isNullOrEmpty isNullOrBlank startsWith endsWith any none exists",
		Numeric: ".size .length count indexOf toInt toLong toDouble toFloat currentTimeMillis",
		Text:    "toString substring lowercase uppercase trim trimIndent joinToString buildString",
		Many:    "listOf mutableListOf arrayListOf emptyList listOfNotNull setOf mutableSetOf emptySet arrayOf split toList toSet toMutableList buildList",
		Map:     "mapOf mutableMapOf hashMapOf emptyMap toMap associate associateBy groupBy buildMap",
	}
	k.keepers, k.pickers = "filter filterNot sorted sortedBy distinct reversed", "first firstOrNull last lastOrNull single find"
	return k
}
