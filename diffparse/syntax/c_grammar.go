package syntax

import (
	"strings"
)

const (
	cSpecifiers  = "class_specifier struct_specifier union_specifier enum_specifier"
	cDeclarators = `pointer_declarator reference_declarator array_declarator parenthesized_declarator attributed_declarator variadic_declarator
		function_declarator abstract_function_declarator`
	cParameters = "parameter_declaration optional_parameter_declaration variadic_parameter_declaration"
)

// cRules serve C++ too, whose grammar extends that of C.
func cRules() rules {
	return rules{
		tokens: map[TokenClass]string{
			Identifier: "identifier field_identifier type_identifier namespace_identifier statement_identifier primitive_type auto",
			Keyword:    "this virtual virtual_specifier type_qualifier storage_class_specifier access_specifier preproc_directive",
			Number:     "number_literal user_defined_literal",
			Constant:   "true false null",
			String:     "string_literal raw_string_literal char_literal system_lib_string preproc_arg",
			Comment:    "comment",
		},
		brackets:  "template_argument_list template_parameter_list",
		functions: "function_definition lambda_expression",
		branches:  "if_statement for_statement for_range_loop while_statement do_statement case_statement catch_clause conditional_expression",
		gives: map[Role]string{
			TypeName:                      ">type_identifier >primitive_type >auto",
			Assigned:                      "update_expression.argument",
			Constructed:                   "new_expression.type compound_literal_expression.type",
			Member | OwnMember | Assigned: "field_initializer>field_identifier",
			DeclaresField | enumerates:    "enumerator.name",
			returns:                       "return_statement co_return_statement co_yield_statement",
			Argument:                      "argument_list",
			Imported:                      ">preproc_include >using_declaration",
		},
		passes: map[Role]string{
			target: "field_expression.field qualified_identifier.name template_function.name template_method.name subscript_expression.argument parenthesized_expression",
		},
		drops: map[Role]string{regions: "lambda_expression.body lambda_expression.declarator"},
		nodes: map[NodeKind]string{
			LabelNode:      "field_identifier statement_identifier",
			LiteralNode:    "concatenated_string",
			PairNode:       "initializer_pair",
			CallNode:       "call_expression",
			NewNode:        "new_expression compound_literal_expression",
			MemberNode:     "field_expression qualified_identifier",
			IndexNode:      "subscript_expression",
			CastNode:       "cast_expression",
			UnaryNode:      "unary_expression pointer_expression",
			BinaryNode:     "binary_expression",
			TernaryNode:    "conditional_expression",
			AssignmentNode: "assignment_expression update_expression field_initializer",
			DefinitionNode: "declaration field_declaration init_declarator enumerator preproc_def " + cParameters,
			PatternNode:    "structured_binding_declarator",
			ReturnNode:     "return_statement co_return_statement",
			ThrowNode:      "throw_statement",
			BranchNode:     "if_statement switch_statement",
			LoopNode:       "for_statement for_range_loop while_statement do_statement",
			CatchNode:      "catch_clause",
			FunctionNode:   "function_definition lambda_expression preproc_function_def",
			ClassNode:      "alias_declaration concept_definition",
			BlockNode:      "compound_statement",
			AnnotationNode: "attribute_declaration attribute_specifier ms_declspec_modifier",
			ImportNode:     "preproc_include using_declaration",
		},
		slots: map[Slot]string{
			TargetSlot: `update_expression.argument declaration.declarator field_declaration.declarator init_declarator.declarator
				parameter_declaration.declarator optional_parameter_declaration.declarator variadic_parameter_declaration.declarator
				for_range_loop.declarator catch_clause.parameters field_initializer>field_identifier`,
			TypeSlot: `parameter_declaration.type optional_parameter_declaration.type variadic_parameter_declaration.type function_definition.type
				template_function.arguments template_method.arguments`,
			ValueSlot: `field_declaration.default_value optional_parameter_declaration.default_value return_statement co_return_statement throw_statement
				field_initializer>argument_list`,
			ArgumentSlot: "call_expression.arguments new_expression.arguments array_declarator.size function_declarator.parameters",
			BodySlot:     "class_specifier.body struct_specifier.body union_specifier.body enum_specifier.body",
		},
		transparent: `parenthesized_expression argument_list subscript_argument_list expression_statement condition_clause else_clause co_await_expression
			template_function template_method parameter_list ` + cDeclarators,
		scopes: "compound_statement for_statement for_range_loop if_statement while_statement switch_statement catch_clause parameter_list",
		refine: map[string]func(node){
			"preproc_arg": func(n node) { n.place(NoSlot, 0) }, // it is unread text, not a string
			"declaration field_declaration for_range_loop " + cParameters: refineCDeclaration,
			cSpecifiers:                refineCSpecifier,
			"function_definition":      refineCFunction,
			"type_definition":          refineCTypedef,
			"parameter_list":           refineCParameters,
			"field_declaration_list":   refineCAccess,
			errorKind:                  refineCError,
			"expression_statement":     refineCMacroStatement,
			"preproc_def":              refineCDefine,
			"init_declarator":          refineCInitialiser,
			"lambda_capture_specifier": refineCCaptures,
		},
		declare: map[string]func(node, *Declaration) *Declaration{
			"function_definition declaration field_declaration":    declareCFunction,
			"preproc_function_def":                                 declareCMacro,
			cSpecifiers:                                            declareCType,
			"type_identifier alias_declaration concept_definition": declareCAlias,
		},
		finish: markCSetters,
	}
}

// declaredName returns the name inside a declarator, and the declarator that
// makes it a function's, if one does.
func declaredName(declarator node) (name, function node) {
	name, function = declarator, declarator.absent()
	for name.is("init_declarator", "operator_cast") || name.exists() && listsField(cDeclarators, name.kind()) {
		switch name.kind() {
		case "operator_cast":
			return name, name.field("declarator")
		case "function_declarator":
			function = name
		case "pointer_declarator", "reference_declarator", "array_declarator":
			function = name.absent()
		}
		if name.is("attributed_declarator") {
			name = name.firstPart()
		} else {
			name = name.field("declarator").or(name.lastPart())
		}
	}
	return name, function
}

// unqualified returns the f of A::B::f<T>, and the B.
func unqualified(name node) (last, scope node) {
	scope = name.absent()
	for name.is("qualified_identifier", "template_function", "template_type", "template_method") {
		name, scope = name.field("name"), name.field("scope").or(scope)
	}
	return name, scope
}

func (n node) isInCFunction() bool {
	for depth := 0; n.exists() && !n.is("field_declaration_list", "declaration_list") && depth < maxNesting; n, depth = n.parent(), depth+1 {
		if n.is("compound_statement") {
			return true
		}
	}
	return false
}

// isCPrototype tells T f(A); from the variable T t(a), which is what it is inside a C++ function.
func isCPrototype(n node) bool {
	_, function := declaredName(n.field("declarator"))
	return function.exists() && n.is("declaration", "field_declaration") && (n.file.Language == PlainC || !n.isInCFunction())
}

func refineCDeclaration(n node) {
	role := DeclaresLocal
	switch owner := n.parent().parent(); {
	case isCPrototype(n):
		n.note().kind = FunctionNode
		return
	case n.parent().is("template_parameter_list"), n.has(Argument) && strings.HasSuffix(n.kind(), "parameter_declaration"):
		return
	case n.is("field_declaration"):
		role = DeclaresField
	case n.parent().is("parameter_list") && !owner.is("catch_clause"):
		role = DeclaresParameter
	}
	isRepeated := n.child("storage_class_specifier").text() == "extern" || n.parent().is("function_definition")
	for declarator := range n.fields("declarator") {
		name, function := declaredName(declarator)
		if function.exists() && role == DeclaresLocal {
			function.field("parameters").give(Argument)
		}
		if name.is("identifier", "field_identifier") {
			name.give(role)
		}
		if isRepeated {
			name.give(repeats)
		}
		name.give(n.note().roles & restricted)
		if name.is("structured_binding_declarator") {
			for part := range name.parts() {
				part.give(role)
			}
		}
	}
}

// refineCParameters keeps the parameters of a function type to themselves, and
// reads those of the variable T t(a) as arguments.
func refineCParameters(n node) {
	owner := n.parent()
	for owner.exists() && listsField(cDeclarators+" operator_cast qualified_identifier", owner.kind()) {
		owner = owner.parent()
	}
	if n.has(Argument) && owner.is("declaration") {
		for i := n.index; i < n.flat().after; i++ {
			if word := n.at(i); word.is("type_identifier") {
				word.become("identifier")
			}
		}
	} else if !owner.is("lambda_expression", "catch_clause") && (cFunctionOf(owner) != n.parent() || !owner.is("function_definition") && !isCPrototype(owner)) {
		n.note().kind = OtherNode
	}
}

func cFunctionOf(n node) node {
	name, function := declaredName(n.field("declarator"))
	if last, _ := unqualified(name); last.is("operator_cast") {
		return last.field("declarator")
	}
	return function
}

// refineCInitialiser keeps the arguments of T t(a, b) from passing for its value.
func refineCInitialiser(n node) {
	if value := n.field("value"); value.is("argument_list") {
		value.note().kind = OtherNode
	}
}

// refineCCaptures declares the a of [a = b].
func refineCCaptures(n node) {
	for capture := range n.parts() {
		if capture.is("assignment_expression") {
			capture.field("left").give(DeclaresLocal | captures)
		}
	}
}

func refineCSpecifier(n node) {
	if n.field("body").exists() && (!n.is("enum_specifier") || cTypeName(n).exists()) {
		n.note().kind = ClassNode
	}
}

// refineCTypedef makes a type of each name, unless it is the only name of a type that is defined here.
func refineCTypedef(n node) {
	for declarator := range n.fields("declarator") {
		if name, _ := declaredName(declarator); name.is("type_identifier") && (!n.field("type").field("body").exists() || name != cTypeName(n.field("type"))) {
			name.note().kind = ClassNode
		}
	}
}

// refineCFunction finds the tests that a macro such as TEST(A, B) { } defines.
func refineCFunction(n node) {
	if name, _ := declaredName(n.field("declarator")); !n.field("type").exists() && IsShouted(name.text()) && strings.Contains(name.text(), "TEST") {
		n.give(inTests)
	}
}

func refineCAccess(n node) {
	isOpen := !n.parent().is("class_specifier")
	for member := range n.parts() {
		if member.is("access_specifier") {
			isOpen = member.text() != "private"
		} else if !isOpen {
			member.give(restricted)
			member.child("function_definition", "declaration").give(restricted)
		}
	}
}

// refineCMacroStatement excuses the semicolon that FOR_EACH(a, b) { } seems to lack.
func refineCMacroStatement(n node) {
	if end := n.lastChild(); n.firstPart().is("call_expression") && end.text() == "" {
		end.note().isAdded = true
	}
}

// refineCError excuses a spare semicolon, and the SECTION(a) that stands before a block.
func refineCError(n node) {
	if call := n.firstPart(); n.text() == ";" || call.is("call_expression") && call.text() == n.text() && n.next().is("compound_statement") {
		n.become("expression_statement")
	}
}

// refineCDefine leaves out a macro without a value, which is a guard or a switch.
func refineCDefine(n node) {
	if name := n.field("name"); n.field("value").exists() {
		if name.give(DeclaresLocal); name.text()[:min(1, len(name.text()))] == "_" || n.parent().is("preproc_ifdef") && n.parent().field("name").text() == name.text() {
			name.give(repeats) // the platform or the build knows it
		}
	}
}

func (d *Declaration) readCModifiers(n node) {
	for part := range n.parts() {
		switch part.kind() {
		case "storage_class_specifier", "virtual", "virtual_specifier":
			d.Modifiers = append(d.Modifiers, part.text())
		case "attribute_declaration":
			d.Annotations = append(d.Annotations, part.firstPart().field("name").text())
		}
	}
	if n.parent().is("template_declaration") {
		d.Extent.Start = n.parent().span().Start
	}
}

func declareCFunction(n node, parent *Declaration) *Declaration {
	function := cFunctionOf(n)
	if !function.exists() || !n.is("function_definition") && !isCPrototype(n) {
		return nil
	}
	whole, _ := declaredName(n.field("declarator"))
	name, scope := unqualified(whole)
	word := name
	if name.is("destructor_name") {
		word = name.lastPart()
	} else if name.is("operator_name", "operator_cast") {
		word = name.keyword("operator")
	}
	d := n.newDeclaration(Function, "", word)
	if scope.exists() {
		d.Kind, d.Container = Method, scope.simpleName()
	} else if parent.isClass() && !n.parent().is("friend_declaration") {
		d.Kind = Method
	}
	isSpecial := word != name || d.Name == d.Container || parent.isClass() && d.Name == parent.Name
	if !n.field("type").exists() && !isSpecial || n.isInCFunction() && n.is("function_definition") && parent != nil && !parent.isClass() {
		return nil // a macro
	}
	d.readCModifiers(n)
	d.readCModifiers(function)
	d.readCSignature(n, function, whole)
	if body := n.field("body"); body.is("compound_statement") {
		d.setBlock(body)
	} else {
		d.setBody(n.child("try_statement"))
	}
	if d.Kind == Method && !d.HasModifier("static") {
		d.Receiver = "this"
	}
	d.Public = !n.has(restricted) && (d.Kind == Method || !d.HasModifier("static"))
	isPure := n.child("pure_virtual_clause").exists() || n.field("default_value").exists()
	switch {
	case name.is("operator_name", "operator_cast"):
		d.exempt(Protocol)
	case isSpecial:
		d.exempt(Constructor)
	case d.HasModifier("override", "final"), name.parent().is("template_function"):
		d.exempt(Override)
	case n.parent().is("linkage_specification"), n.parent().parent().is("linkage_specification") && d.HasBody:
		d.exempt(Foreign)
	case !d.HasBody && !isPure && !isQtSignal(n):
		d.exempt(Borrowed) // the name is reviewed where it is defined
	}
	return d
}

// isQtSignal reports whether a tool writes a method's definition. The label stands where its draft has "public".
func isQtSignal(n node) bool {
	return n.is("field_declaration") && hasAnyPrefix(n.latestBefore(func(before node) bool { return before.is("access_specifier") }).text(), "signal", "Q_SIGN")
}

// markCSetters finds the void size(int) that goes with an int size().
func markCSetters(root node) {
	getters := map[[2]string]bool{}
	for _, d := range root.file.Declarations {
		if d.Kind == Method && len(d.Parameters) == 0 && d.Result != "void" {
			getters[[2]string{d.Container, d.Name}] = true
		}
	}
	for _, d := range root.file.Declarations {
		if len(d.Parameters) == 1 && (d.Result == "void" || d.Result == d.Container) && getters[[2]string{d.Container, d.Name}] {
			d.Form = "setter"
		}
	}
}

func (d *Declaration) readCSignature(n, function, name node) {
	d.Result = cTypeOf(n, name)
	if trailing := function.child("trailing_return_type"); trailing.exists() {
		d.Result = trailing.firstPart().text()
	}
	for parameter := range function.field("parameters").parts() {
		if name, _ := declaredName(parameter.field("declarator")); parameter.text() != "void" {
			typed := TypedName{Type: cTypeOf(parameter, name)}
			if name.is("identifier") {
				typed.Name = name.text()
			}
			d.Parameters = append(d.Parameters, typed)
			if text := parameter.text(); d.Result == "void" && strings.ContainsAny(text, "*&[") && !strings.HasPrefix(text, "const ") {
				d.inferred = &Type{} // it may give its result through this
			}
		}
	}
}

// cTypeOf returns the type that a declaration gives to one of its names.
func cTypeOf(n, name node) string {
	text, _, _ := strings.Cut(n.field("type").text(), "{")
	text = strings.TrimSpace(text)
	for at := name.parent(); at.index > n.index; at = at.parent() {
		switch {
		case at.is("pointer_declarator"):
			text = strings.TrimSuffix(text, "[]") + "*" + text[len(strings.TrimSuffix(text, "[]")):]
		case at.is("array_declarator") && !strings.HasSuffix(text, "[]"):
			text += "[]"
		case at.is("function_declarator") && at.field("declarator").is("parenthesized_declarator") && strings.Contains(text, "*"):
			return n.field("type").text() + " (*)()"
		}
	}
	return text
}

func declareCMacro(n node, _ *Declaration) *Declaration {
	d := n.newDeclaration(Function, "macro", n.field("name"))
	for parameter := range n.field("parameters").parts() {
		d.Parameters = append(d.Parameters, TypedName{Name: parameter.text()})
	}
	d.Public, d.inferred = true, &Type{}
	return d
}

// cTypeName returns a type's tag, or else the name that a typedef gives it.
func cTypeName(n node) node {
	if name, _ := unqualified(n.field("name")); name.exists() || !n.parent().is("type_definition") {
		return name
	}
	name, _ := declaredName(n.parent().field("declarator"))
	return name
}

func declareCType(n node, _ *Declaration) *Declaration {
	body := n.field("body")
	if !body.exists() {
		return nil
	}
	d := n.newDeclaration(Class, strings.Replace(strings.TrimSuffix(n.kind(), "_specifier"), "union", "struct", 1), cTypeName(n))
	if n.parent().is("type_definition") {
		d.Extent = n.parent().span()
	}
	d.readCModifiers(n)
	d.setBlock(body)
	d.Public = !n.parent().has(restricted)
	for base := range n.child("base_class_clause").parts() {
		d.Supertypes = appendName(d.Supertypes, base)
	}
	for member := range body.parts() {
		if member.is("enumerator") {
			d.Fields = append(d.Fields, TypedName{Name: member.field("name").text()})
		}
		for declarator := range member.fields("declarator") {
			if name, function := declaredName(declarator); !function.exists() {
				d.Fields = append(d.Fields, TypedName{name.text(), cTypeOf(member, name)})
			}
		}
	}
	if n.field("name").is("template_type") || n.field("name").field("name").is("template_type") {
		d.exempt(Override) // a specialisation
	}
	return d
}

func declareCAlias(n node, _ *Declaration) *Declaration {
	whole := n
	if n.is("type_identifier") {
		if n.note().kind != ClassNode {
			return nil
		}
		for whole.exists() && !whole.is("type_definition") {
			whole = whole.parent()
		}
	}
	d, meant := whole.newDeclaration(Class, "alias", n.field("name").or(n)), whole.field("type")
	d.Public = !whole.has(restricted)
	d.setBody(meant)
	tag := strings.TrimSuffix(strings.Trim(cTypeName(meant).text(), "_"), "_s")
	if listsField(cSpecifiers, meant.kind()) && strings.Contains(strings.ToLower(d.Name), strings.ToLower(tag)) {
		d.exempt(Borrowed) // from the tag
	}
	return d
}
