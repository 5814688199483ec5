package syntax

import (
	"slices"
	"strings"
)

func pythonRules() rules {
	return rules{
		tokens: map[TokenClass]string{
			Identifier: "identifier",
			Number:     "integer float",
			Constant:   "true false none",
			String:     "format_specifier type_conversion",
			Comment:    "comment",
		},
		templates: "string",
		holes:     "interpolation",
		functions: "function_definition lambda",
		branches: `if_statement elif_clause for_statement while_statement except_clause conditional_expression boolean_operator
			for_in_clause if_clause case_clause`,
		gives: map[Role]string{
			DeclaresParameter:        "parameters lambda_parameters",
			DeclaresLocal:            "for_statement.left for_in_clause.left as_pattern_target named_expression.name",
			DeclaresLocal | Assigned: "assignment.left",
			TypeName:                 ">type class_definition.superclasses",
			Key:                      "keyword_argument.name pair.key>string",
			returns:                  "return_statement yield",
			Argument:                 "call.arguments>generator_expression",
			Looped:                   "list_comprehension.body set_comprehension.body dictionary_comprehension.body generator_expression.body",
			Imported:                 ">import_statement >import_from_statement >future_import_statement",
		},
		passes: map[Role]string{
			target: "attribute.attribute subscript.value parenthesized_expression",
			declaresVariable | DeclaresField | Assigned: "pattern_list tuple_pattern list_pattern list_splat_pattern dictionary_splat_pattern tuple",
			DeclaresParameter: "typed_parameter default_parameter.name typed_default_parameter.name",
		},
		drops: map[Role]string{
			regions:  "function_definition.body class_definition.body",
			TypeName: "call.arguments keyword_argument.name",
		},
		nodes: map[NodeKind]string{
			LiteralNode:       "concatenated_string",
			ListNode:          "list set list_comprehension set_comprehension generator_expression",
			MapNode:           "dictionary dictionary_comprehension",
			PairNode:          "pair keyword_argument",
			CallNode:          "call",
			MemberNode:        "attribute",
			IndexNode:         "subscript",
			UnaryNode:         "unary_operator not_operator",
			BinaryNode:        "binary_operator boolean_operator comparison_operator",
			TernaryNode:       "conditional_expression",
			AssignmentNode:    "assignment augmented_assignment named_expression",
			DefinitionNode:    "typed_parameter default_parameter typed_default_parameter as_pattern",
			PatternNode:       "pattern_list tuple_pattern list_pattern",
			ReturnNode:        "return_statement",
			ThrowNode:         "raise_statement",
			BranchNode:        "if_statement elif_clause match_statement if_clause",
			LoopNode:          "for_statement while_statement for_in_clause",
			CatchNode:         "except_clause",
			FunctionNode:      "function_definition lambda",
			ClassNode:         "class_definition",
			BlockNode:         "block",
			AnnotationNode:    "decorator",
			ImportNode:        "import_statement import_from_statement future_import_statement",
			OuterVariableNode: "global_statement nonlocal_statement",
		},
		slots: map[Slot]string{
			TargetSlot:    "named_expression.name typed_parameter as_pattern.alias except_clause>as_pattern",
			TypeSlot:      "assignment.type function_definition.return_type",
			ValueSlot:     "named_expression.value as_pattern return_statement raise_statement",
			ArgumentSlot:  "call.arguments",
			ConditionSlot: "if_clause match_statement.subject",
			BodySlot:      "except_clause>block",
		},
		transparent: `parenthesized_expression argument_list expression_statement await as_pattern_target list_splat_pattern
dictionary_splat_pattern interpolation`,
		scopes: "list_comprehension set_comprehension dictionary_comprehension generator_expression",
		refine: map[string]func(node){
			"identifier":             refinePythonName,
			"expression_statement":   refinePythonStatement,
			"call":                   refinePythonCall,
			"conditional_expression": refinePythonConditional,
			"lambda":                 refinePythonLambda,
			"line_continuation":      func(n node) { n.flat().end = n.flat().start },
		},
		declare: map[string]func(node, *Declaration) *Declaration{
			"function_definition":  declarePythonFunction,
			"lambda":               declarePythonLambda,
			"class_definition":     declarePythonClass,
			"type_alias_statement": declarePythonAlias,
		},
		finish: collectPythonFields,
	}
}

func refinePythonName(n node) {
	switch text := n.text(); {
	case (text == "self" || text == "super") && n.fieldName() != "attribute":
		n.classify(Keyword)
	case n.has(DeclaresLocal) && isInPythonClass(n.parent().parent()):
		n.take(DeclaresLocal | Assigned)
		n.give(DeclaresField)
	case n.parent().is("keyword_pattern"):
		n.give(Key)
	case isPythonCapture(n):
		n.give(DeclaresLocal)
	}
}

// isPythonCapture reports whether a name in the pattern of a case takes a value.
func isPythonCapture(n node) bool {
	if path := n.parent(); path.is("dotted_name") {
		return !n.previous().exists() && !n.next().exists() && path.parent().is("case_pattern", "keyword_pattern", "union_pattern")
	}
	return n.parent().is("splat_pattern") || n.parent().is("as_pattern") && n.previous().text() == "as"
}

func refinePythonConditional(n node) {
	if condition := n.keyword("if").next(); condition.exists() {
		condition.give(Condition)
		condition.note().slot = ConditionSlot
	}
}

func isInPythonClass(statement node) bool { return statement.parent().parent().is("class_definition") }

// refinePythonStatement makes a comment of a string that stands alone.
func refinePythonStatement(n node) {
	if only := n.firstPart(); only.is("string", "concatenated_string") && !only.next().exists() {
		only.classify(Comment)
	}
}

func refinePythonCall(n node) {
	for argument := range n.child("argument_list").parts() {
		argument.give(Argument)
	}
	// Only the spelling tells a class from a function.
	callee := n.field("function")
	if name := callee.field("attribute").or(callee); name.is("identifier") && isTypeSpelling(name.text()) {
		name.give(Constructed | TypeName)
	}
}

// isTypeSpelling reports whether name is written in CamelCase.
func isTypeSpelling(name string) bool {
	name = strings.TrimLeft(name, "_")
	return name != "" && 'A' <= name[0] && name[0] <= 'Z' && strings.ContainsFunc(name, func(r rune) bool { return 'a' <= r && r <= 'z' })
}

// pythonLambdaName returns the name that a module or class binds a lambda to.
func pythonLambdaName(n node) node {
	statement := n.parent().parent()
	if n.parent().is("assignment") && (statement.parent().is("module") || isInPythonClass(statement)) {
		return n.parent().child("identifier")
	}
	return n.absent()
}

func refinePythonLambda(n node) {
	if pythonLambdaName(n).exists() {
		n.field("body").give(returns)
	}
}

func declarePythonLambda(n node, parent *Declaration) *Declaration {
	name := pythonLambdaName(n)
	if !name.exists() {
		return nil
	}
	d := n.newDeclaration(Function, "lambda", name)
	d.Extent = n.parent().span()
	d.setBody(n.field("body"))
	completePythonFunction(d, n, parent)
	return d
}

func newPythonDefinition(n node, kind Kind, form string) *Declaration {
	d := n.newDeclaration(kind, form, n.field("name"))
	if outer := n.parent(); outer.is("decorated_definition") {
		d.Extent = outer.span()
		for decorator := range outer.parts() {
			if decorator.is("decorator") {
				d.Annotations = appendName(d.Annotations, decorator)
			}
		}
	}
	body := n.field("body")
	d.setBody(body)
	d.Body.Start = min(d.Body.Start, n.keyword(":").span().End)
	if docstring := body.firstPart().firstPart(); docstring.note().class == Comment {
		d.Doc = docstring.span()
		d.Body.Start = d.Doc.End
	}
	return d
}

func declarePythonFunction(n node, parent *Declaration) *Declaration {
	d := newPythonDefinition(n, Function, "")
	d.Result = n.field("return_type").text()
	if n.keyword("async").exists() {
		d.Modifiers = append(d.Modifiers, "async")
	}
	if d.HasAnnotation("staticmethod", "classmethod") {
		d.Modifiers = append(d.Modifiers, "static")
	}
	if d.HasAnnotation("abstractmethod", "abstractproperty") {
		d.Modifiers = append(d.Modifiers, "abstract")
	}
	if slices.ContainsFunc(d.Annotations, func(name string) bool { return strings.HasSuffix(name, "property") || name == "getter" }) {
		d.Form = "getter"
	} else if d.HasAnnotation("setter", "deleter") {
		d.Form = "setter"
	}
	completePythonFunction(d, n, parent)
	return d
}

func completePythonFunction(d *Declaration, n node, parent *Declaration) {
	for parameter := range n.field("parameters").parts() {
		if !parameter.is("positional_separator", "keyword_separator") {
			name := parameter.field("name").or(parameter.firstPart()).or(parameter)
			d.Parameters = append(d.Parameters, TypedName{strings.TrimLeft(name.text(), "*"), parameter.field("type").text()})
		}
	}
	if parent.isClass() {
		d.Kind = Method
		if first := n.field("parameters").firstPart(); len(d.Parameters) > 0 && !d.HasAnnotation("staticmethod") && !strings.HasPrefix(first.text(), "*") {
			d.Receiver, d.Parameters = d.Parameters[0].Name, d.Parameters[1:]
		}
	}
	d.Public = isPublicPython(d.Name, parent)
	if isDunder(d.Name) || d.Kind == Method && isSunder(d.Name) {
		d.exempt(Protocol)
	}
	if d.Kind == Method && isDispatchedOn(d, parent) {
		d.exempt(Framework)
	}
	if warnsOfDeprecation(n.field("body").firstPart(), d.Doc) {
		d.exempt(Deprecated)
	}
}

func isPublicPython(name string, parent *Declaration) bool {
	return (!strings.HasPrefix(name, "_") || isDunder(name)) && (parent == nil || parent.isClass())
}

// warnsOfDeprecation reports whether a body opens with a DeprecationWarning.
func warnsOfDeprecation(first node, doc Span) bool {
	if !doc.Empty() {
		first = first.next()
	}
	call := first.firstPart()
	return call.is("call") && strings.Contains(call.field("function").text(), "warn") && strings.Contains(call.text(), "DeprecationWarning")
}

func declarePythonClass(n node, parent *Declaration) *Declaration {
	d := newPythonDefinition(n, Class, "class")
	d.Public = isPublicPython(d.Name, parent)
	for supertype := range n.field("superclasses").parts() {
		if !supertype.is("keyword_argument") && supertype.text() != "object" {
			d.Supertypes = appendName(d.Supertypes, supertype)
		}
	}
	for _, supertype := range d.Supertypes {
		switch {
		case hasAnySuffix(supertype, "Enum", "IntFlag"):
			d.Form = "enum"
		case supertype == "Protocol":
			d.Form = "interface"
		case strings.HasSuffix(supertype, "TestCase"):
			d.Test = true
		}
	}
	if parent.isClass() && (d.Name == "Meta" || d.Name == "Config" || d.Name == "Media") || d.Name == "Migration" || d.Name == "Command" && slices.Contains(d.Supertypes, "BaseCommand") {
		d.exempt(Framework)
	}
	for statement := range n.field("body").parts() {
		if assignment := statement.child("assignment"); assignment.field("left").is("identifier") && !assignment.field("right").is("lambda") {
			d.Fields = append(d.Fields, TypedName{assignment.field("left").text(), assignment.field("type").text()})
		}
	}
	return d
}

func declarePythonAlias(n node, parent *Declaration) *Declaration {
	name := n.firstPart().firstPart()
	d := n.newDeclaration(Class, "alias", name.firstPart().or(name))
	d.Public = isPublicPython(d.Name, parent)
	d.setBody(n.lastPart())
	return d
}

func collectPythonFields(root node) { collectAssignedFields(root.file, "__init__") }

// collectAssignedFields adds to each class the fields that its constructor sets.
func collectAssignedFields(f *File, constructor string) {
	for _, d := range f.Declarations {
		if d.Name != constructor || !d.Parent.isClass() || d.Parent.Parent != nil && d.Parent.Parent.Parent != nil {
			continue
		}
		known := map[string]bool{}
		for _, field := range d.Parent.Fields {
			known[field.Name] = true
		}
		for i := d.Body.Start; i < d.Body.End; i++ {
			if roles := f.Tokens[i].Roles; roles&OwnMember != 0 && roles&Assigned != 0 && !known[f.Text(i)] {
				known[f.Text(i)] = true
				d.Parent.Fields = append(d.Parent.Fields, TypedName{Name: f.Text(i)})
			}
		}
	}
}
