package syntax

import "strings"

const kotlinTypes = "user_type nullable_type function_type parenthesized_type not_nullable_type"

// kotlinRules lean on refinements, since the grammar has no fields.
func kotlinRules() rules {
	return rules{
		tokens: map[TokenClass]string{
			Identifier: "simple_identifier type_identifier interpolated_identifier",
			Keyword: `this_expression super_expression label binding_pattern_kind class_modifier function_modifier inheritance_modifier member_modifier
				parameter_modifier platform_modifier property_modifier reification_modifier variance_modifier visibility_modifier`,
			Number:   "integer_literal real_literal hex_literal bin_literal long_literal unsigned_literal",
			Constant: "boolean_literal null",
			String:   "character_literal",
			Comment:  "line_comment multiline_comment shebang_line",
		},
		words:     "null",
		templates: "string_literal",
		holes:     "interpolated_identifier interpolated_expression",
		brackets:  "type_arguments type_parameters",
		functions: "function_declaration anonymous_function lambda_literal getter setter",
		branches:  "if_expression when_entry for_statement while_statement do_while_statement catch_block elvis_expression",
		gives: map[Role]string{
			DeclaresParameter: "parameter>simple_identifier parameter_with_optional_type>simple_identifier lambda_parameters",
			DeclaresLocal:     "catch_block>simple_identifier" + edgesTo("for_statement when_subject", "variable_declaration multi_variable_declaration"),
			DeclaresField:     "enum_entry>simple_identifier",
			TypeName:          ">user_type >type_identifier",
			Assigned:          "assignment>directly_assignable_expression",
			Argument:          "value_arguments",
			Looped:            edgesTo("for_statement while_statement do_while_statement", "control_structure_body"),
			Imported:          ">import_header",
		},
		passes: map[Role]string{
			target:                           "navigation_expression>navigation_suffix navigation_suffix>simple_identifier parenthesized_expression",
			declaresVariable | DeclaresField: "variable_declaration>simple_identifier multi_variable_declaration",
		},
		drops: map[Role]string{regions &^ Annotation: "lambda_literal anonymous_function>function_body object_literal>class_body"},
		nodes: map[NodeKind]string{
			ListNode:       "collection_literal",
			CallNode:       "call_expression",
			MemberNode:     "navigation_expression",
			IndexNode:      "indexing_expression",
			CastNode:       "as_expression",
			UnaryNode:      "prefix_expression postfix_expression",
			BinaryNode:     "additive_expression multiplicative_expression comparison_expression equality_expression conjunction_expression disjunction_expression elvis_expression check_expression",
			AssignmentNode: "assignment",
			DefinitionNode: "property_declaration parameter parameter_with_optional_type class_parameter enum_entry",
			PatternNode:    "multi_variable_declaration",
			BranchNode:     "if_expression when_expression",
			LoopNode:       "for_statement while_statement do_while_statement",
			CatchNode:      "catch_block",
			FunctionNode:   "function_declaration anonymous_function lambda_literal getter setter secondary_constructor anonymous_initializer",
			ClassNode:      "class_declaration object_declaration object_literal type_alias",
			BlockNode:      "statements",
			AnnotationNode: "annotation file_annotation",
			ImportNode:     "import_header package_header",
		},
		slots: map[Slot]string{
			TargetSlot: edgesTo("variable_declaration parameter parameter_with_optional_type class_parameter enum_entry catch_block", "simple_identifier") +
				edgesTo("property_declaration for_statement when_subject", "multi_variable_declaration") + "assignment>directly_assignable_expression",
			TypeSlot:      edgesTo("variable_declaration parameter parameter_with_optional_type class_parameter catch_block as_expression", kotlinTypes) + "call_suffix>type_arguments",
			ArgumentSlot:  "call_expression>call_suffix",
			ConditionSlot: "when_expression>when_subject",
			BodySlot: edgesTo("function_declaration anonymous_function getter setter", "function_body") +
				edgesTo("lambda_literal secondary_constructor anonymous_initializer catch_block", "statements") +
				edgesTo("class_declaration object_declaration object_literal", "class_body enum_class_body") +
				edgesTo("for_statement while_statement do_while_statement", "control_structure_body"),
		},
		transparent: `parenthesized_expression call_suffix value_arguments value_argument annotated_lambda navigation_suffix indexing_suffix function_body
			control_structure_body variable_declaration directly_assignable_expression interpolated_expression when_subject modifiers`,
		scopes: "statements for_statement when_expression catch_block function_type do_while_statement",
		refine: map[string]func(node){
			"string_literal":                       refineKotlinString,
			"call_expression":                      refineKotlinCall,
			"value_argument":                       refineKotlinArgument,
			"jump_expression":                      refineKotlinJump,
			"function_body":                        refineKotlinBody,
			"assignment":                           func(n node) { n.lastPart().place(ValueSlot, 0) },
			"as_expression":                        func(n node) { n.firstPart().place(ValueSlot, 0) },
			"for_statement":                        func(n node) { n.keyword("in").next().place(ValueSlot, 0) },
			"infix_expression":                     func(n node) { n.firstPart().next().note().kind = LabelNode },
			"package_header":                       func(n node) { n.file.Package = n.firstPart().text() },
			"prefix_expression postfix_expression": refineCSharpIncrement,
			"directly_assignable_expression":       refineKotlinTarget,
			"if_expression while_statement do_while_statement":  refineKotlinCondition,
			"property_declaration class_parameter when_subject": refineKotlinProperty,
			"variable_declaration": func(n node) {
				if n.parent().is("lambda_parameters", "multi_variable_declaration") {
					n.note().kind = DefinitionNode
				}
			},
		},
		declare: map[string]func(node, *Declaration) *Declaration{
			"function_declaration":                            declareKotlinFunction,
			"class_declaration object_declaration type_alias": declareKotlinType,
		},
	}
}

// refineKotlinString takes in the quotes, which the grammar gives no nodes.
func refineKotlinString(n node) {
	if !n.child("interpolated_identifier", "interpolated_expression").exists() {
		n.classify(String)
		return
	}
	first := n.at(n.index + 1).flat()
	first.start, first.line = n.flat().start, n.flat().line
	if last := n.lastChild(); !last.symbol().isHole {
		last.flat().end = n.flat().end
	}
}

func refineKotlinCall(n node) {
	callee := n.firstPart()
	callee.place(TargetSlot, Called)
	if callee.is("simple_identifier") && isTypeSpelling(callee.text()) {
		callee.give(Constructed)
	} else if listsWord("TODO error", callee.text()) {
		n.give(Thrown)
	}
}

func refineKotlinArgument(n node) {
	if key := n.keyword("=").previous(); key.exists() {
		key.give(Key)
		n.note().kind = PairNode
	}
}

func refineKotlinJump(n node) {
	value := n.lastPart()
	if value.is("label") {
		value = n.absent()
	}
	switch {
	case n.keyword("throw").exists():
		n.note().kind = ThrowNode
		n.give(Thrown)
		value.place(ValueSlot, 0)
	case n.keyword("return").exists():
		n.note().kind = ReturnNode
		value.place(ValueSlot, returns)
	}
}

func refineKotlinBody(n node) {
	if value := n.keyword("=").next(); !strings.HasPrefix(value.text(), "throw ") {
		value.give(returns)
	}
}

func refineKotlinTarget(n node) {
	switch last := n.lastPart(); last.kind() {
	case "navigation_suffix":
		n.note().kind = MemberNode
		last.give(Assigned)
	case "indexing_suffix":
		n.note().kind = IndexNode
		last.previous().give(Assigned)
	default:
		last.give(Assigned)
	}
}

func refineKotlinCondition(n node) {
	n.keyword("(").next().place(ConditionSlot, Condition)
	if n.is("if_expression") {
		n.child("control_structure_body").place(BodySlot, 0)
	} else if body := n.child("control_structure_body").firstPart(); n.is("do_while_statement") && body.is("statements") {
		body.become("control_structure_body") // the condition sees the body's variables
	}
}

func refineKotlinProperty(n node) {
	n.keyword("=").next().place(ValueSlot, 0)
	name := n.child("variable_declaration", "multi_variable_declaration")
	switch {
	case n.is("class_parameter") && n.child("binding_pattern_kind").exists():
		n.child("simple_identifier").give(DeclaresField)
	case n.is("class_parameter"):
		n.child("simple_identifier").give(DeclaresParameter)
	case n.is("when_subject") && name.exists():
		n.note().kind, n.note().slot = DefinitionNode, NoSlot
	case n.parent().is("class_body", "enum_class_body"):
		name.give(DeclaresField)
	default:
		name.give(DeclaresLocal)
	}
}

func newKotlinDeclaration(n node, kind Kind, name node) *Declaration {
	d := n.newDeclaration(kind, "", name)
	for modifier := range n.child("modifiers").parts() {
		if modifier.is("annotation") {
			d.Annotations = appendName(d.Annotations, modifier.lastPart())
		} else {
			d.Modifiers = append(d.Modifiers, modifier.text())
		}
	}
	d.Public = !d.HasModifier("private")
	if d.HasModifier("override", "actual") {
		d.exempt(Override)
	}
	return d
}

func kotlinTypedName(n node) TypedName {
	return TypedName{n.child("simple_identifier").text(), n.child(strings.Fields(kotlinTypes)...).text()}
}

func declareKotlinFunction(n node, parent *Declaration) *Declaration {
	parameters := n.child("function_value_parameters")
	d := newKotlinDeclaration(n, Function, parameters.previous())
	if n.parent().is("class_body", "enum_class_body") {
		d.Kind, d.Receiver = Method, "this"
	} else if parent != nil {
		d.Public = false
	}
	for parameter := range parameters.parts() {
		if typed := kotlinTypedName(parameter); parameter.is("parameter") {
			if strings.Contains(parameter.previous().text(), "vararg") {
				typed.Type += "..."
			}
			d.Parameters = append(d.Parameters, typed)
		}
	}
	body := n.child("function_body")
	value := body.keyword("=").next()
	if colon := parameters.next(); colon.text() == ":" {
		d.Result = n.child("type_modifiers").next().or(colon.next()).text()
	} else if d.HasAnnotation("Composable") {
		d.inferred = &Type{} // it is named for what it shows
	} else if !value.exists() {
		d.inferred = &Type{Shape: Nothing}
	}
	if value.exists() {
		d.setBody(value)
	} else {
		d.setBlock(body)
	}
	switch {
	case d.HasModifier("operator"):
		d.exempt(Protocol)
	case d.HasModifier("external"):
		d.exempt(Foreign)
	}
	return d
}

func declareKotlinType(n node, _ *Declaration) *Declaration {
	d := newKotlinDeclaration(n, Class, n.child("type_identifier"))
	body := n.child("class_body", "enum_class_body")
	d.setBlock(body)
	switch {
	case n.is("type_alias"):
		d.Form = "alias"
		d.setBody(n.lastPart())
	case n.keyword("interface").exists():
		d.Form = "interface"
	case n.keyword("enum").exists():
		d.Form = "enum"
	case d.HasModifier("annotation"):
		d.Form = "annotation"
	case d.HasModifier("data") && n.is("class_declaration"):
		d.Form = "record"
	default:
		d.Form = "class"
	}
	for part := range n.parts() {
		if part.is("delegation_specifier") {
			d.Supertypes = appendName(d.Supertypes, part.firstPart().child("user_type").or(part))
		}
	}
	for parameter := range n.child("primary_constructor").parts() {
		if parameter.child("binding_pattern_kind").exists() {
			d.Fields = append(d.Fields, kotlinTypedName(parameter))
		}
	}
	for member := range body.parts() {
		if variable := member.child("variable_declaration"); variable.exists() || member.is("enum_entry") {
			d.Fields = append(d.Fields, kotlinTypedName(variable.or(member)))
		}
	}
	return d
}
