package syntax

import "strings"

func rustRules() rules {
	return rules{
		tokens: map[TokenClass]string{
			Identifier: "identifier type_identifier field_identifier shorthand_field_identifier primitive_type metavariable",
			Keyword:    "self super crate mutable_specifier fragment_specifier lifetime label",
			Number:     "integer_literal float_literal",
			Constant:   "boolean_literal",
			String:     "string_literal raw_string_literal char_literal",
			Comment:    "line_comment block_comment shebang",
		},
		brackets:  "type_arguments type_parameters closure_parameters bracketed_type macro_invocation",
		functions: "function_item closure_expression async_block",
		branches:  "if_expression while_expression for_expression loop_expression match_arm",
		gives: map[Role]string{
			DeclaresParameter: "parameter.pattern closure_parameters",
			DeclaresLocal:     "let_declaration.pattern let_condition.pattern for_expression.pattern match_arm.pattern const_item.name static_item.name",
			DeclaresField:     "field_declaration.name enum_variant.name",
			TypeName:          ">type_identifier >primitive_type >scoped_type_identifier",
			Called:            "macro_invocation.macro",
			Constructed:       "struct_expression.name",
			Key:               "field_initializer.field shorthand_field_initializer field_pattern.name",
			returns:           "return_expression yield_expression",
			Condition:         "match_pattern.condition",
			Argument:          "arguments macro_invocation>token_tree",
			Imported:          ">use_declaration >extern_crate_declaration",
		},
		passes: map[Role]string{
			target: `field_expression.field scoped_identifier.name scoped_type_identifier.name generic_function.function
				generic_type_with_turbofish.type parenthesized_expression unary_expression tuple_expression`,
			declaresVariable: `match_pattern tuple_pattern slice_pattern tuple_struct_pattern struct_pattern>field_pattern field_pattern.pattern
				field_pattern>shorthand_field_identifier mut_pattern ref_pattern captured_pattern reference_pattern or_pattern`,
		},
		drops: map[Role]string{
			regions:          "function_item.body closure_expression.body>block",
			declaresVariable: "match_pattern.condition tuple_struct_pattern.type",
		},
		nodes: map[NodeKind]string{
			LabelNode:      "field_identifier",
			ListNode:       "array_expression",
			PairNode:       "field_initializer",
			CallNode:       "call_expression macro_invocation",
			NewNode:        "struct_expression",
			MemberNode:     "field_expression scoped_identifier",
			IndexNode:      "index_expression",
			CastNode:       "type_cast_expression",
			UnaryNode:      "unary_expression",
			BinaryNode:     "binary_expression",
			AssignmentNode: "assignment_expression compound_assignment_expr",
			DefinitionNode: "let_declaration let_condition const_item static_item parameter field_declaration enum_variant",
			PatternNode:    "tuple_pattern slice_pattern tuple_struct_pattern struct_pattern field_pattern or_pattern captured_pattern",
			ReturnNode:     "return_expression",
			BranchNode:     "if_expression match_expression",
			LoopNode:       "for_expression while_expression loop_expression",
			FunctionNode:   "function_item function_signature_item closure_expression",
			ClassNode:      "struct_item union_item enum_item trait_item type_item",
			BlockNode:      "block",
			AnnotationNode: "attribute_item inner_attribute_item",
			ImportNode:     "use_declaration extern_crate_declaration",
		},
		slots: map[Slot]string{
			TargetSlot:    "macro_invocation.macro let_declaration.pattern let_condition.pattern parameter.pattern for_expression.pattern",
			TypeSlot:      "struct_expression.name generic_function.type_arguments",
			ValueSlot:     "return_expression",
			ArgumentSlot:  "arguments macro_invocation>token_tree field_initializer_list",
			ConditionSlot: "match_expression.value",
		},
		transparent: `parenthesized_expression arguments expression_statement await_expression try_expression reference_expression
generic_function field_initializer_list shorthand_field_initializer mut_pattern ref_pattern reference_pattern`,
		scopes: "block if_expression while_expression for_expression match_arm function_type",
		refine: map[string]func(node){
			"identifier":       refineRustName,
			"index_expression": func(n node) { n.firstPart().give(n.note().roles & Assigned) },
			"macro_invocation": refineRustMacro,
			"const_item": func(n node) {
				if owner := n.parent().parent(); owner.is("impl_item") && owner.field("trait").exists() {
					n.field("name").give(implements)
				}
			},
			"function_item": refineRustFunction,
			"mod_item impl_item struct_item enum_item trait_item": markRustTests,
			"inner_attribute_item": func(n node) {
				if isRustTestGate(n) {
					n.parent().give(inTests)
				}
			},
		},
		declare: map[string]func(node, *Declaration) *Declaration{
			"function_item function_signature_item": declareRustFunction,
			"struct_item union_item":                rustType("struct"),
			"enum_item":                             rustType("enum"),
			"trait_item":                            rustType("trait"),
			"type_item associated_type":             rustType("alias"),
		},
		finish: linkRustTypes,
	}
}

func refineRustFunction(n node) {
	markRustTests(n)
	if n.field("return_type").exists() {
		markRustTails(n.field("body"))
	}
}

// markRustTails finds the expressions that give a block its value.
func markRustTails(block node) {
	for pending := []node{block}; len(pending) > 0; {
		n := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch n.kind() {
		case "block", "unsafe_block", "else_clause":
			pending = append(pending, n.lastPart())
		case "expression_statement":
			if !n.keyword(";").exists() {
				pending = append(pending, n.firstPart())
			}
		case "if_expression":
			pending = append(pending, n.field("consequence"), n.field("alternative"))
		case "match_expression":
			for arm := range n.field("body").parts() {
				pending = append(pending, arm.field("value"))
			}
		case "return_expression", "loop_expression", "while_expression", "for_expression", "let_declaration", "empty_statement":
		default:
			if !strings.HasSuffix(n.kind(), "_item") && !isRustPanic(n) {
				n.give(returns)
			}
		}
	}
}

func markRustTests(n node) {
	for attribute := n.previous(); attribute.is("attribute_item"); attribute = attribute.previous() {
		if isRustTestGate(attribute) {
			n.give(inTests)
		}
	}
}

// isRustTestGate reports whether an attribute compiles its item only for tests.
func isRustTestGate(item node) bool {
	attribute := item.firstPart()
	if attribute.firstPart().text() != "cfg" {
		return false
	}
	condition := attribute.field("arguments")
	if condition.firstPart().text() == "all" {
		condition = condition.child("token_tree")
	}
	for part := range condition.parts() {
		if part.text() == "test" {
			return true
		}
	}
	return false
}

func newRustDeclaration(n node, kind Kind, form string) *Declaration {
	d := n.newDeclaration(kind, form, n.field("name"))
	first := n
	for first.previous().is("attribute_item") {
		first = first.previous()
	}
	d.Extent.Start = first.span().Start
	for item := first; item != n; item = item.next() {
		name := item.firstPart().firstPart()
		if name.text() == "unsafe" {
			name = item.firstPart().field("arguments").firstPart()
		}
		d.Annotations = appendName(d.Annotations, name)
	}
	if n.child("visibility_modifier").exists() {
		d.Public, d.Modifiers = true, []string{"pub"}
	}
	switch owner := n.parent().parent(); owner.kind() {
	case "impl_item":
		d.Container = rustImplementer(owner)
		if trait := owner.field("trait"); trait.exists() {
			d.Public, d.Supertypes = true, appendName(nil, trait)
			d.exempt(Override)
		}
	case "trait_item":
		d.Public = owner.child("visibility_modifier").exists()
	case "foreign_mod_item":
		d.exempt(Foreign)
	}
	return d
}

func rustImplementer(impl node) string {
	implementer := impl.field("type")
	if name := implementer.simpleName(); name != "" {
		return name
	}
	return implementer.text()
}

func declareRustFunction(n node, _ *Declaration) *Declaration {
	d := newRustDeclaration(n, Function, "")
	if n.parent().parent().is("impl_item", "trait_item") {
		d.Kind = Method
	}
	for modifier := range n.child("function_modifiers").children() {
		d.Modifiers = append(d.Modifiers, n.file.Text(min(modifier.span().Start, d.NameToken)))
	}
	if d.HasModifier("extern") {
		d.exempt(Foreign)
	}
	for parameter := range n.field("parameters").parts() {
		switch pattern, typeName := parameter.field("pattern"), parameter.field("type").text(); {
		case parameter.is("self_parameter"), pattern.is("self"):
			d.Receiver = "self"
			if text := parameter.text(); strings.Contains(text, "&") && strings.Contains(text, "mut ") {
				d.Modifiers = append(d.Modifiers, "mut")
			}
		case parameter.is("parameter"):
			d.Parameters = append(d.Parameters, TypedName{pattern.text(), typeName})
		}
	}
	if d.Kind == Method && d.Receiver == "" {
		d.Modifiers = append(d.Modifiers, "static")
	}
	d.Result = n.field("return_type").text()
	d.setBlock(n.field("body"))
	return d
}

func rustType(form string) func(node, *Declaration) *Declaration {
	return func(n node, _ *Declaration) *Declaration {
		d := newRustDeclaration(n, Class, form)
		d.Supertypes = append(d.Supertypes, n.field("bounds").simpleNames()...)
		body := n.field("body")
		d.setBlock(body)
		d.setBody(n.field("type"))
		for member := range body.parts() {
			switch {
			case member.is("field_declaration", "enum_variant"):
				d.Fields = append(d.Fields, TypedName{member.field("name").text(), member.field("type").text()})
			case member.fieldName() == "type":
				d.Fields = append(d.Fields, TypedName{Type: member.text()})
			}
		}
		return d
	}
}

// linkRustTypes tells each type which traits the file implements for it.
func linkRustTypes(root node) {
	traits := map[string][]string{}
	for item := range root.parts() {
		if item.is("impl_item") {
			implementer := rustImplementer(item)
			traits[implementer] = appendName(traits[implementer], item.field("trait"))
		}
	}
	shareSupertypes(root.file, traits)
	root.file.Test = root.file.Test || root.has(inTests)
}
