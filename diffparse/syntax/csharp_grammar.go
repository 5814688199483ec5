package syntax

import "strings"

func csharpRules() rules {
	return rules{
		tokens: map[TokenClass]string{
			Identifier: "identifier predefined_type implicit_parameter",
			Keyword:    "modifier implicit_type",
			Number:     "integer_literal real_literal",
			Constant:   "boolean_literal null_literal",
			String:     "string_literal verbatim_string_literal raw_string_literal character_literal interpolation_format_clause",
			Comment: `comment shebang_directive preproc_region preproc_endregion preproc_line preproc_pragma preproc_nullable
				preproc_error preproc_define preproc_undef`,
		},
		templates: "interpolated_string_expression",
		holes:     "interpolation",
		brackets:  "type_argument_list type_parameter_list",
		functions: "method_declaration local_function_statement lambda_expression anonymous_method_expression accessor_declaration",
		branches: `if_statement for_statement foreach_statement while_statement do_statement catch_clause conditional_expression
			switch_section switch_expression_arm`,
		gives: map[Role]string{
			DeclaresParameter: "parameter.name parameter_list.name >implicit_parameter",
			DeclaresLocal: `local_declaration_statement for_statement>variable_declaration using_statement>variable_declaration
				fixed_statement>variable_declaration foreach_statement.left catch_declaration.name declaration_expression.name
				declaration_pattern.name var_pattern.name recursive_pattern.name from_clause.name`,
			DeclaresField: `field_declaration>variable_declaration event_field_declaration>variable_declaration property_declaration.name
				event_declaration.name enum_member_declaration.name`,
			TypeName: `>predefined_type >type_argument_list >type_parameter >base_list >explicit_interface_specifier
				>type_parameter_constraints_clause variable_declaration.type parameter.type parameter_list.type
				method_declaration.returns local_function_statement.type property_declaration.type indexer_declaration.type
				event_declaration.type delegate_declaration.type operator_declaration.type conversion_operator_declaration.type
				object_creation_expression.type array_creation_expression.type stackalloc_expression.type cast_expression.type
				foreach_statement.type catch_declaration.type declaration_expression.type declaration_pattern.type type_pattern
				recursive_pattern.type typeof_expression sizeof_expression default_expression as_expression.right is_expression.right`,
			Constructed: "object_creation_expression.type",
			Key:         "argument.name attribute_argument.name",
			returns:     "return_statement yield_statement",
			Condition:   "when_clause catch_filter_clause",
			Argument:    "argument_list",
			Imported:    ">using_directive",
		},
		passes: map[Role]string{
			target: `member_access_expression.name conditional_access_expression>member_binding_expression member_binding_expression.name
				generic_name>identifier qualified_name.name element_access_expression.expression parenthesized_expression
				tuple_expression argument`,
			DeclaresLocal | DeclaresField: "variable_declaration>variable_declarator variable_declarator.name variable_declarator>tuple_pattern tuple_pattern",
		},
		drops: map[Role]string{
			regions:  "lambda_expression.body>block anonymous_method_expression>block",
			TypeName: "array_rank_specifier argument_list tuple_element.name",
		},
		nodes: map[NodeKind]string{
			CallNode:       "invocation_expression",
			NewNode:        "object_creation_expression array_creation_expression implicit_object_creation_expression",
			ListNode:       "implicit_array_creation_expression",
			ObjectNode:     "anonymous_object_creation_expression",
			MemberNode:     "member_access_expression conditional_access_expression",
			IndexNode:      "element_access_expression",
			CastNode:       "cast_expression as_expression",
			UnaryNode:      "prefix_unary_expression postfix_unary_expression",
			BinaryNode:     "binary_expression is_expression is_pattern_expression",
			TernaryNode:    "conditional_expression",
			AssignmentNode: "assignment_expression",
			DefinitionNode: `local_declaration_statement field_declaration event_field_declaration variable_declaration variable_declarator
parameter property_declaration event_declaration enum_member_declaration catch_declaration declaration_expression
declaration_pattern`,
			PatternNode: "tuple_pattern",
			ReturnNode:  "return_statement",
			ThrowNode:   "throw_statement throw_expression",
			BranchNode:  "if_statement switch_statement switch_expression",
			LoopNode:    "for_statement foreach_statement while_statement do_statement",
			CatchNode:   "catch_clause",
			FunctionNode: `method_declaration local_function_statement constructor_declaration destructor_declaration operator_declaration
conversion_operator_declaration lambda_expression anonymous_method_expression accessor_declaration indexer_declaration`,
			ClassNode:      "class_declaration struct_declaration interface_declaration enum_declaration record_declaration delegate_declaration",
			BlockNode:      "block",
			AnnotationNode: "attribute_list global_attribute",
			ImportNode:     "using_directive",
		},
		slots: map[Slot]string{
			TargetSlot:    "variable_declarator>tuple_pattern catch_clause>catch_declaration",
			TypeSlot:      "as_expression.right generic_name>type_argument_list",
			ValueSlot:     "variable_declarator parameter return_statement throw_statement throw_expression as_expression.left",
			ArgumentSlot:  "argument_list",
			ConditionSlot: "switch_statement.value",
			BodySlot:      "anonymous_method_expression>block",
		},
		transparent: `parenthesized_expression argument_list bracketed_argument_list argument expression_statement await_expression
constant_pattern generic_name member_binding_expression arrow_expression_clause interpolation`,
		scopes: `block for_statement foreach_statement while_statement catch_clause using_statement switch_body switch_expression_arm
query_expression`,
		refine: map[string]func(node){
			"prefix_unary_expression postfix_unary_expression": refineCSharpIncrement,
			"identifier":              refineCSharpName,
			"arrow_expression_clause": refineCSharpArrow,
			"assignment_expression":   refineCSharpAssignment,
			"namespace_declaration file_scoped_namespace_declaration": refineCSharpNamespace,
		},
		declare: map[string]func(node, *Declaration) *Declaration{
			`method_declaration local_function_statement constructor_declaration destructor_declaration operator_declaration
				conversion_operator_declaration`: declareCSharpMethod,
			"class_declaration":     csharpType("class"),
			"struct_declaration":    csharpType("struct"),
			"interface_declaration": csharpType("interface"),
			"enum_declaration":      csharpType("enum"),
			"record_declaration":    csharpType("record"),
			"delegate_declaration":  csharpType("alias"),
		},
	}
}

func refineCSharpIncrement(n node) {
	if n.keyword("++").exists() || n.keyword("--").exists() {
		n.firstPart().give(Assigned)
		n.note().kind, n.firstPart().note().slot = AssignmentNode, TargetSlot
	}
}

func refineCSharpName(n node) {
	// The grammar may take the b of f(a * b) for a new pointer.
	if n.has(DeclaresLocal) && n.parent().is("declaration_expression") && n.previous().is("pointer_type") && n.parent().previous().text() != "out" {
		n.take(DeclaresLocal)
	}
	switch n.parent().kind() {
	case "let_clause", "join_clause", "join_into_clause", "query_expression":
		if listsWord("let into", n.previous().text()) || n.next().text() == "in" {
			n.give(DeclaresLocal)
		}
	case "property_declaration", "event_declaration":
		if n.previous().is("explicit_interface_specifier") {
			n.give(implements)
		}
	}
}

func refineCSharpArrow(n node) {
	owner := n.parent()
	if resultType := csharpResult(owner); resultType.exists() && resultType.text() != "void" && !n.firstPart().is("throw_expression") {
		n.firstPart().give(returns)
	}
}

// refineCSharpAssignment reads the K of new T { K = 1 } as a key.
func refineCSharpAssignment(n node) {
	if left := n.field("left"); n.parent().is("initializer_expression", "attribute_argument") && left.is("identifier") {
		left.give(Key)
		n.note().kind = PairNode
	}
}

func refineCSharpNamespace(n node) {
	if n.file.Package == "" {
		n.file.Package = n.field("name").text()
	}
}

func csharpResult(n node) node { return n.field("returns").or(n.field("type")) }

func newCSharpDeclaration(n node, kind Kind, form string, parent *Declaration) *Declaration {
	d := n.newDeclaration(kind, form, n.field("name").or(n.keyword("operator")))
	for part := range n.parts() {
		switch part.kind() {
		case "modifier":
			d.Modifiers = append(d.Modifiers, part.text())
		case "attribute_list":
			for attribute := range part.parts() {
				if attribute.is("attribute") {
					d.Annotations = append(d.Annotations, strings.TrimSuffix(attribute.field("name").simpleName(), "Attribute"))
				}
			}
		}
	}
	d.Public = d.HasModifier("public", "protected", "internal") || parent.isClass("interface") && !d.HasModifier("private")
	d.Parameters = csharpParameters(n.child("parameter_list"))
	d.Result = csharpResult(n).text()
	if body := n.field("body"); body.is("arrow_expression_clause") {
		d.setBody(body.firstPart())
	} else {
		d.setBlock(body)
	}
	return d
}

func declareCSharpMethod(n node, parent *Declaration) *Declaration {
	d := newCSharpDeclaration(n, Method, "", parent)
	switch n.kind() {
	case "local_function_statement":
		d.Kind = Function
	case "constructor_declaration", "destructor_declaration":
		d.exempt(Constructor)
	case "operator_declaration", "conversion_operator_declaration":
		d.exempt(Protocol)
	}
	if d.Kind == Method && !d.HasModifier("static") {
		d.Receiver = "this"
	}
	if d.HasModifier("override") || n.child("explicit_interface_specifier").exists() || d.HasModifier("partial") && d.HasBody {
		d.exempt(Override)
	}
	if d.HasModifier("extern") || parent.isClass() && parent.HasAnnotation("ComImport", "InterfaceType", "GeneratedComInterface") {
		d.exempt(Foreign)
	}
	if isCSharpEventHandler(d) {
		d.exempt(Framework)
	}
	return d
}

// isCSharpEventHandler matches the control_Event names that designers write.
func isCSharpEventHandler(d *Declaration) bool {
	return len(d.Parameters) == 2 && strings.HasSuffix(d.Parameters[1].Type, "EventArgs") && strings.Contains(d.Name, "_")
}

func csharpParameters(list node) []TypedName {
	var variables []TypedName
	for part := range list.parts() {
		switch {
		case part.is("parameter"):
			variables = append(variables, TypedName{part.field("name").text(), part.field("type").text()})
		case part.fieldName() == "name": // the grammar gives a params array no node of its own
			variables = append(variables, TypedName{part.text(), part.previous().text()})
		}
	}
	return variables
}

func csharpType(form string) func(node, *Declaration) *Declaration {
	return func(n node, parent *Declaration) *Declaration {
		d := newCSharpDeclaration(n, Class, form, parent)
		if form != "alias" {
			d.Fields, d.Parameters = d.Parameters, nil
		}
		for supertype := range n.child("base_list").parts() {
			if !supertype.is("argument_list", "predefined_type") {
				d.Supertypes = appendName(d.Supertypes, supertype)
			}
		}
		for member := range n.field("body").parts() {
			d.Fields = appendCSharpFields(d.Fields, member)
		}
		return d
	}
}

func appendCSharpFields(fields []TypedName, member node) []TypedName {
	switch member.kind() {
	case "property_declaration", "event_declaration", "enum_member_declaration":
		return append(fields, TypedName{member.field("name").text(), member.field("type").text()})
	case "field_declaration", "event_field_declaration":
		variables := member.child("variable_declaration")
		typeName := variables.field("type").text()
		for declarator := range variables.parts() {
			if declarator.is("variable_declarator") {
				fields = append(fields, TypedName{declarator.field("name").text(), typeName})
			}
		}
	}
	return fields
}
