package syntax

func javaRules() rules {
	return rules{
		tokens: map[TokenClass]string{
			Identifier: "identifier type_identifier integral_type floating_point_type boolean_type void_type",
			Keyword:    "this super",
			Number: `decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal
				decimal_floating_point_literal hex_floating_point_literal`,
			Constant: "true false null_literal",
			String:   "string_literal character_literal",
			Comment:  "line_comment block_comment",
		},
		brackets:  "type_arguments type_parameters wildcard",
		functions: "method_declaration constructor_declaration lambda_expression",
		branches:  "if_statement for_statement enhanced_for_statement while_statement do_statement catch_clause ternary_expression switch_label",
		gives: map[Role]string{
			DeclaresParameter: "formal_parameter.name spread_parameter>variable_declarator inferred_parameters lambda_expression.parameters",
			DeclaresLocal: `local_variable_declaration.declarator enhanced_for_statement.name catch_formal_parameter.name resource.name
				instanceof_expression.name type_pattern>identifier record_pattern_component>identifier`,
			DeclaresField: "field_declaration.declarator constant_declaration.declarator enum_constant.name",
			TypeName:      ">integral_type >floating_point_type >boolean_type >void_type",
			Called:        "method_invocation.name",
			Assigned:      "update_expression",
			Constructed:   "object_creation_expression.type array_creation_expression.type",
			Key:           "element_value_pair.key",
			returns:       "return_statement",
			Condition:     "guard",
			Argument:      "argument_list",
			Imported:      ">import_declaration",
		},
		passes: map[Role]string{
			target:                           "field_access.field array_access.array parenthesized_expression generic_type",
			declaresVariable | DeclaresField: "variable_declarator.name",
		},
		drops: map[Role]string{regions: "lambda_expression.body>block object_creation_expression>class_body"},
		nodes: map[NodeKind]string{
			ListNode:       "array_initializer",
			PairNode:       "element_value_pair",
			CallNode:       "method_invocation explicit_constructor_invocation",
			NewNode:        "object_creation_expression array_creation_expression",
			MemberNode:     "field_access",
			IndexNode:      "array_access",
			CastNode:       "cast_expression",
			UnaryNode:      "unary_expression",
			BinaryNode:     "binary_expression instanceof_expression",
			TernaryNode:    "ternary_expression",
			AssignmentNode: "assignment_expression update_expression",
			DefinitionNode: `local_variable_declaration field_declaration constant_declaration variable_declarator formal_parameter
spread_parameter catch_formal_parameter resource enum_constant type_pattern record_pattern_component`,
			ReturnNode:     "return_statement",
			ThrowNode:      "throw_statement",
			BranchNode:     "if_statement switch_expression",
			LoopNode:       "for_statement enhanced_for_statement while_statement do_statement",
			CatchNode:      "catch_clause",
			FunctionNode:   "method_declaration constructor_declaration compact_constructor_declaration lambda_expression",
			ClassNode:      "class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration",
			BlockNode:      "block constructor_body",
			AnnotationNode: "annotation marker_annotation",
			ImportNode:     "import_declaration package_declaration",
		},
		slots: map[Slot]string{
			TargetSlot: `method_invocation.object method_invocation.name explicit_constructor_invocation.constructor update_expression
				enhanced_for_statement.name catch_clause>catch_formal_parameter type_pattern>identifier record_pattern_component>identifier`,
			TypeSlot:     "catch_formal_parameter>catch_type method_invocation.type_arguments type_pattern record_pattern_component",
			ValueSlot:    "return_statement throw_statement",
			ArgumentSlot: "argument_list",
		},
		transparent: "parenthesized_expression argument_list expression_statement modifiers enum_body_declarations",
		scopes:      "block class_body for_statement enhanced_for_statement catch_clause try_with_resources_statement switch_block switch_rule",
		refine: map[string]func(node){
			"type_identifier":        refineJavaType,
			"scoped_type_identifier": func(n node) { n.lastPart().give(n.note().roles & target) },
			"package_declaration":    func(n node) { n.file.Package = n.lastPart().text() },
		},
		declare: map[string]func(node, *Declaration) *Declaration{
			"method_declaration annotation_type_element_declaration constructor_declaration compact_constructor_declaration": declareJavaMethod,
			"class_declaration":           javaType("class"),
			"interface_declaration":       javaType("interface"),
			"enum_declaration":            javaType("enum"),
			"record_declaration":          javaType("record"),
			"annotation_type_declaration": javaType("annotation"),
		},
	}
}

func refineJavaType(n node) {
	if n.give(TypeName); n.text() == "var" {
		n.classify(Keyword)
	}
}

func newJavaDeclaration(n node, kind Kind, form string, parent *Declaration) *Declaration {
	d := n.newDeclaration(kind, form, n.field("name"))
	for modifier := range n.child("modifiers").children() {
		if modifier.is("annotation", "marker_annotation") {
			d.Annotations = appendName(d.Annotations, modifier.field("name"))
		} else {
			d.Modifiers = append(d.Modifiers, modifier.text())
		}
	}
	d.Public = d.HasModifier("public", "protected") || parent.isClass("interface", "annotation") && !d.HasModifier("private")
	d.setBlock(n.field("body"))
	return d
}

func declareJavaMethod(n node, parent *Declaration) *Declaration {
	d := newJavaDeclaration(n, Method, "", parent)
	d.Parameters = javaParameters(n.field("parameters"))
	d.Result = n.field("type").text()
	d.Throws = n.child("throws").simpleNames()
	if !d.HasModifier("static") {
		d.Receiver = "this"
	}
	if d.HasModifier("native") {
		d.exempt(Foreign)
	}
	if n.is("constructor_declaration", "compact_constructor_declaration") {
		d.exempt(Constructor)
	}
	// Nothing can call a method of an anonymous class unless it overrides one.
	owner := n.parent().parent()
	if owner.is("object_creation_expression") {
		d.Supertypes = appendName(nil, owner.field("type"))
	}
	if owner.is("object_creation_expression", "enum_constant") && !d.HasModifier("private", "static") {
		d.exempt(Override)
	}
	return d
}

func javaParameters(list node) []TypedName {
	var variables []TypedName
	for parameter := range list.parts() {
		switch parameter.kind() {
		case "formal_parameter":
			variables = append(variables, TypedName{parameter.field("name").text(), parameter.field("type").text() + parameter.field("dimensions").text()})
		case "spread_parameter":
			variables = append(variables, TypedName{parameter.lastPart().text(), parameter.keyword("...").previous().text() + "..."})
		}
	}
	return variables
}

func javaType(form string) func(node, *Declaration) *Declaration {
	return func(n node, parent *Declaration) *Declaration {
		d := newJavaDeclaration(n, Class, form, parent)
		d.Supertypes = append(n.field("superclass").simpleNames(), n.child("super_interfaces", "extends_interfaces").firstPart().simpleNames()...)
		body := n.field("body")
		d.Fields = appendJavaFields(javaParameters(n.field("parameters")), body)
		d.Fields = appendJavaFields(d.Fields, body.child("enum_body_declarations"))
		return d
	}
}

func appendJavaFields(fields []TypedName, body node) []TypedName {
	for member := range body.parts() {
		switch member.kind() {
		case "enum_constant":
			fields = append(fields, TypedName{Name: member.field("name").text()})
		case "field_declaration", "constant_declaration":
			typeName := member.field("type").text()
			for declarator := range member.fields("declarator") {
				fields = append(fields, TypedName{declarator.field("name").text(), typeName})
			}
		}
	}
	return fields
}
