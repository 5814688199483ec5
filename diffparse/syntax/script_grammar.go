package syntax

import (
	"slices"
	"strings"
)

// scriptRules cover JavaScript and TypeScript, with or without JSX.
func scriptRules() rules {
	return rules{
		tokens: map[TokenClass]string{
			Identifier: `identifier property_identifier private_property_identifier shorthand_property_identifier
				shorthand_property_identifier_pattern statement_identifier type_identifier predefined_type`,
			Keyword:  "this super this_type import",
			Number:   "number",
			Constant: "true false null undefined",
			String:   "string regex jsx_text html_character_reference template_literal_type",
			Comment:  "comment html_comment hash_bang_line",
		},
		templates: "template_string",
		holes:     "template_substitution",
		brackets:  "type_arguments type_parameters jsx_opening_element jsx_closing_element jsx_self_closing_element",
		functions: "function_declaration generator_function_declaration function_expression generator_function arrow_function method_definition",
		branches:  "if_statement for_statement for_in_statement while_statement do_statement catch_clause ternary_expression switch_case",
		gives: map[Role]string{
			DeclaresParameter: "formal_parameters arrow_function.parameter",
			DeclaresLocal: `variable_declarator.name for_in_statement.left catch_clause.parameter function_expression.name
				generator_function.name`,
			DeclaresField: `field_definition.property public_field_definition.name property_signature.name enum_body.name
				enum_assignment.name`,
			TypeName:    ">type_identifier >predefined_type >nested_type_identifier extends_clause.value class_heritage",
			Assigned:    "update_expression",
			Constructed: "new_expression.constructor jsx_opening_element.name jsx_self_closing_element.name",
			Key: `pair.key pair_pattern.key jsx_attribute>property_identifier >shorthand_property_identifier
				>shorthand_property_identifier_pattern`,
			returns:  "return_statement yield_expression",
			Argument: "arguments",
			Imported: ">import_statement",
		},
		passes: map[Role]string{
			target: "member_expression.property subscript_expression.object parenthesized_expression non_null_expression",
			declaresVariable | Assigned: `object_pattern array_pattern rest_pattern pair_pattern.value assignment_pattern.left
				object_assignment_pattern.left required_parameter.pattern optional_parameter.pattern`,
		},
		drops: map[Role]string{
			regions: `function_declaration.body generator_function_declaration.body function_expression.body generator_function.body
				arrow_function.body>statement_block method_definition.body class.body`,
			TypeName: "arguments",
		},
		nodes: map[NodeKind]string{
			LabelNode:      "property_identifier private_property_identifier statement_identifier",
			ListNode:       "array",
			ObjectNode:     "object",
			PairNode:       "pair jsx_attribute",
			CallNode:       "call_expression",
			NewNode:        "new_expression",
			MemberNode:     "member_expression",
			IndexNode:      "subscript_expression",
			CastNode:       "as_expression",
			UnaryNode:      "unary_expression",
			BinaryNode:     "binary_expression",
			TernaryNode:    "ternary_expression",
			AssignmentNode: "assignment_expression augmented_assignment_expression update_expression",
			DefinitionNode: `lexical_declaration variable_declaration variable_declarator required_parameter optional_parameter assignment_pattern
object_assignment_pattern field_definition public_field_definition property_signature enum_assignment`,
			PatternNode: "object_pattern array_pattern pair_pattern",
			ReturnNode:  "return_statement",
			ThrowNode:   "throw_statement",
			BranchNode:  "if_statement switch_statement",
			LoopNode:    "for_statement for_in_statement while_statement do_statement",
			CatchNode:   "catch_clause",
			FunctionNode: `function_declaration generator_function_declaration function_expression generator_function arrow_function
method_definition function_signature method_signature abstract_method_signature`,
			ClassNode:      "class_declaration abstract_class_declaration class interface_declaration enum_declaration type_alias_declaration",
			BlockNode:      "statement_block",
			AnnotationNode: "decorator",
			ImportNode:     "import_statement",
		},
		slots: map[Slot]string{
			TargetSlot: `update_expression required_parameter.pattern optional_parameter.pattern assignment_pattern.left object_assignment_pattern.left
				field_definition.property catch_clause.parameter`,
			TypeSlot:      "type_annotation new_expression.constructor call_expression.type_arguments",
			ValueSlot:     "assignment_pattern.right object_assignment_pattern.right return_statement throw_statement",
			ArgumentSlot:  "arguments",
			ConditionSlot: "switch_statement.value",
		},
		transparent: `parenthesized_expression arguments expression_statement await_expression non_null_expression type_annotation
rest_pattern template_substitution jsx_expression export_statement`,
		scopes: `statement_block for_statement for_in_statement catch_clause switch_body function_type constructor_type call_signature
construct_signature object_type`,
		refine: map[string]func(node){
			"type_annotation":                         func(n node) { n.place(NoSlot, 0) }, // the type is what follows its colon
			"identifier object_pattern array_pattern": refineScriptTarget,
			"arrow_function":                          refineArrow,
			"shorthand_property_identifier_pattern":   refineSvelteProp,
			"new_expression":                          func(n node) { lastName(n.field("constructor")).give(TypeName) },
			"as_expression":                           refineScriptCast,
			"call_expression":                         refineRequire,
			"export_statement":                        refineReexport,
		},
		declare: map[string]func(node, *Declaration) *Declaration{
			"function_declaration generator_function_declaration function_signature": declareScriptFunction,
			"function_expression generator_function arrow_function":                  declareScriptFunctionValue,
			"method_definition method_signature abstract_method_signature":           declareScriptMethod,
			"class_declaration abstract_class_declaration class":                     scriptType("class"),
			"interface_declaration":  scriptType("interface"),
			"enum_declaration":       scriptType("enum"),
			"type_alias_declaration": scriptType("alias"),
		},
		finish: finishScript,
	}
}

// lastName returns the c of a.b.c, or n if it has no dots.
func lastName(n node) node {
	if n.is("member_expression") {
		return n.field("property")
	}
	return n
}

// refineScriptTarget reads for (x of y) as assigning x, and <div> as no variable.
func refineScriptTarget(n node) {
	switch n.parent().kind() {
	case "for_in_statement":
		if n.has(DeclaresLocal) && n.previous().text() == "(" {
			n.take(DeclaresLocal)
			n.give(Assigned)
		}
	case "jsx_opening_element", "jsx_closing_element", "jsx_self_closing_element":
		if n.text() != "" && 'a' <= n.text()[0] && n.text()[0] <= 'z' {
			n.note().kind = LabelNode
		}
	}
}

func refineArrow(n node) {
	if body := n.field("body"); !body.is("statement_block") && bindingOf(n).name.exists() {
		body.give(returns)
	}
}

func refineScriptCast(n node) {
	if value := n.firstPart(); value.exists() {
		n.lastPart().note().slot, value.note().slot = TypeSlot, ValueSlot
	}
}

func refineRequire(n node) {
	if n.field("function").text() == "require" {
		n.give(Imported)
	}
}

func refineReexport(n node) {
	if n.field("source").exists() {
		n.give(Imported)
	}
}

func declareScriptFunction(n node, _ *Declaration) *Declaration {
	d := n.newDeclaration(Function, "", n.field("name"))
	readScriptPrefix(d, n)
	readScriptSignature(d, n)
	return d
}

func declareScriptMethod(n node, _ *Declaration) *Declaration {
	d := n.newDeclaration(Method, "", n.field("name"))
	readScriptPrefix(d, n)
	readScriptSignature(d, n)
	placeScriptMember(d, n.parent())
	return d
}

// readScriptPrefix reads the decorators and modifiers in and around n.
func readScriptPrefix(d *Declaration, n node) {
	d.Extent = n.span()
	for before := n.previous(); before.is("decorator") && n.parent().is("class_body"); before = before.previous() {
		d.Extent.Start = before.span().Start
		d.Annotations = appendName(d.Annotations, before)
	}
	slices.Reverse(d.Annotations)
	outer := n
	for outer.parent().is("export_statement", "ambient_declaration") {
		outer = outer.parent()
		d.Extent = outer.span()
		readScriptModifiers(d, outer)
	}
	readScriptModifiers(d, n)
	d.Public = d.HasModifier("export")
}

func readScriptModifiers(d *Declaration, n node) {
	for child := range n.children() {
		if child.is("decorator") {
			d.Annotations = appendName(d.Annotations, child)
		} else if child.is("", "accessibility_modifier", "override_modifier") {
			switch text := child.text(); text {
			case "export", "default", "declare", "abstract", "async", "static", "public", "protected", "private", "override", "readonly":
				d.Modifiers = append(d.Modifiers, text)
			case "*":
				d.Modifiers = append(d.Modifiers, "generator")
			case "get", "set":
				d.Form = text + "ter"
			}
		}
	}
}

func readScriptSignature(d *Declaration, n node) {
	if only := n.field("parameter"); only.exists() {
		d.Parameters = []TypedName{{Name: only.text()}}
	}
	for parameter := range n.field("parameters").parts() {
		name := parameter.field("pattern").or(parameter.field("left")).or(parameter)
		if !name.is("this") {
			d.Parameters = append(d.Parameters, TypedName{strings.TrimPrefix(name.text(), "..."), annotatedType(parameter)})
		}
	}
	d.Result = n.field("return_type").firstPart().text()
	if body := n.field("body"); body.is("statement_block") {
		d.setBlock(body)
	} else {
		d.setBody(body)
	}
}

func annotatedType(n node) string { return n.field("type").firstPart().text() }

func scriptType(form string) func(node, *Declaration) *Declaration {
	return func(n node, _ *Declaration) *Declaration {
		name, statement := n.field("name"), n
		if b := bindingOf(n); n.is("class") && b.name.exists() {
			name, statement = b.name, b.statement
		}
		d := n.newDeclaration(Class, form, name)
		readScriptPrefix(d, statement)
		d.Supertypes = scriptSupertypes(n)
		body := n.field("body").or(n.child("object_type"))
		d.setBody(n.field("value"))
		d.setBlock(body)
		for member := range body.parts() {
			d.Fields = appendScriptFields(d.Fields, member)
		}
		return d
	}
}

func scriptSupertypes(n node) []string {
	names := n.child("extends_type_clause").simpleNames()
	for clause := range n.child("class_heritage").parts() {
		if clause.is("implements_clause") {
			names = append(names, clause.simpleNames()...)
		} else {
			names = appendName(names, clause)
		}
	}
	return names
}

func appendScriptFields(fields []TypedName, member node) []TypedName {
	switch member.kind() {
	case "property_identifier":
		fields = append(fields, TypedName{Name: member.text()})
	case "field_definition", "public_field_definition", "property_signature", "enum_assignment":
		if !member.field("value").symbol().isFunction {
			fields = append(fields, TypedName{member.field("name").or(member.field("property")).text(), annotatedType(member)})
		}
	case "method_definition":
		for parameter := range member.field("parameters").parts() {
			if parameter.child("accessibility_modifier").exists() || parameter.keyword("readonly").exists() {
				fields = append(fields, TypedName{parameter.field("pattern").text(), annotatedType(parameter)})
			}
		}
	}
	return fields
}

func finishScript(root node) {
	collectAssignedFields(root.file, "constructor")
	exported := exportedNames(root)
	for _, d := range root.file.Declarations {
		if d.Parent == nil && d.Kind != Method && exported[d.Name] {
			d.Public = true
		}
	}
}

// exportedNames returns the names that a module exports after declaring them.
func exportedNames(root node) map[string]bool {
	names := map[string]bool{}
	for statement := range root.parts() {
		value := statement.absent()
		if assignment := statement.firstPart(); statement.is("export_statement") {
			value = statement.child("export_clause", "identifier", "object")
		} else if assignment.is("assignment_expression") && hasAnyPrefix(assignment.text(), "module.exports", "exports.") {
			value = assignment.field("right")
		}
		if value.is("identifier") {
			names[value.text()] = true
		} else if value.is("export_clause", "object") {
			for entry := range value.parts() {
				names[entry.field("name").or(entry.field("value")).or(entry).text()] = true
			}
		}
	}
	return names
}
