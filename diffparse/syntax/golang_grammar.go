package syntax

import (
	"go/token"
	"strings"
)

func goRules() rules {
	return rules{
		tokens: map[TokenClass]string{
			Identifier: "identifier field_identifier package_identifier type_identifier label_name blank_identifier",
			Number:     "int_literal float_literal imaginary_literal",
			Constant:   "true false nil iota",
			String:     "interpreted_string_literal raw_string_literal rune_literal",
			Comment:    "comment",
		},
		functions: "function_declaration method_declaration func_literal",
		branches:  "if_statement for_statement expression_case type_case communication_case",
		gives: map[Role]string{
			DeclaresParameter: "parameter_declaration.name variadic_parameter_declaration.name",
			DeclaresLocal:     "short_var_declaration.left var_spec.name const_spec.name range_clause.left receive_statement.left type_switch_statement.alias",
			DeclaresField:     "field_declaration.name",
			TypeName:          ">type_identifier >qualified_type type_parameter_declaration.name",
			Assigned:          "inc_statement dec_statement",
			Constructed:       "composite_literal.type",
			returns:           "return_statement",
			Condition: `type_switch_statement.value for_statement>binary_expression for_statement>unary_expression for_statement>call_expression
				for_statement>identifier for_statement>selector_expression`,
			Argument: "argument_list type_conversion_expression.operand",
			Imported: ">import_declaration",
		},
		passes: map[Role]string{
			target: `selector_expression.field parenthesized_expression index_expression.operand unary_expression.operand
				qualified_type.name generic_type.type`,
			Assigned | DeclaresLocal: "expression_list",
			Key:                      "literal_element",
		},
		drops: map[Role]string{regions: "func_literal.body"},
		nodes: map[NodeKind]string{
			LabelNode:      "field_identifier label_name",
			PairNode:       "keyed_element",
			CallNode:       "call_expression type_conversion_expression",
			NewNode:        "composite_literal",
			MemberNode:     "selector_expression",
			IndexNode:      "index_expression",
			CastNode:       "type_assertion_expression",
			UnaryNode:      "unary_expression",
			BinaryNode:     "binary_expression",
			AssignmentNode: "assignment_statement inc_statement dec_statement",
			DefinitionNode: `short_var_declaration var_spec const_spec var_declaration const_declaration parameter_declaration
variadic_parameter_declaration field_declaration receive_statement`,
			ReturnNode:   "return_statement",
			BranchNode:   "if_statement expression_switch_statement type_switch_statement",
			LoopNode:     "for_statement",
			FunctionNode: "function_declaration method_declaration func_literal method_elem",
			ClassNode:    "type_spec type_alias",
			BlockNode:    "block",
			ImportNode:   "import_declaration",
		},
		slots: map[Slot]string{
			TargetSlot: `type_conversion_expression.type inc_statement dec_statement short_var_declaration.left range_clause.left receive_statement.left
				type_switch_statement.alias`,
			TypeSlot: "function_declaration.result method_declaration.result func_literal.result method_elem.result call_expression.type_arguments",
			ValueSlot: `short_var_declaration.right range_clause.right receive_statement.right return_statement type_assertion_expression.operand
				type_switch_statement.value`,
			ArgumentSlot:  "call_expression.arguments composite_literal.body type_conversion_expression.operand",
			ConditionSlot: "for_clause.condition expression_switch_statement.value",
		},
		transparent: `parenthesized_expression expression_list argument_list expression_statement range_clause for_clause literal_element
literal_value var_spec_list variadic_argument`,
		scopes: `block if_statement for_statement expression_switch_statement type_switch_statement expression_case type_case default_case
communication_case function_type struct_type`,
		relabel: map[string]func(node){"type_instantiation_expression": readAsGoExpression},
		refine: map[string]func(node){
			"keyed_element":              func(n node) { n.firstPart().give(Key) },
			"expression_list":            refineGoTargets,
			"call_expression":            refineGoCall,
			"type_conversion_expression": refineGoConversion,
			"package_clause":             func(n node) { n.file.Package = n.firstPart().text() },
		},
		declare: map[string]func(node, *Declaration) *Declaration{
			"function_declaration method_declaration": declareGoFunction,
			"method_elem":          declareGoInterfaceMethod,
			"func_literal":         declareGoFunctionVariable,
			"type_spec type_alias": declareGoType,
		},
		finish: linkGoTypes,
	}
}

// readAsGoExpression reads a.b[i][j], which the grammar takes for a generic
// type, as the indexing that it nearly always is.
func readAsGoExpression(n node) {
	switch n.kind() {
	case "type_instantiation_expression", "generic_type":
		n.become("index_expression", "operand", "index")
	case "qualified_type":
		n.become("selector_expression", "operand", "field")
		n.lastPart().become("field_identifier")
	case "pointer_type":
		n.become("unary_expression", "operand")
	case "type_arguments", "type_elem", "parenthesized_type":
		n.become("parenthesized_expression")
	case "type_identifier", "package_identifier":
		n.become("identifier")
	default:
		return
	}
	for part := range n.parts() {
		readAsGoExpression(part)
	}
}

// refineGoTargets reads the left of "= range" and "= <-c" as assigned, not declared.
func refineGoTargets(n node) {
	if n.has(DeclaresLocal) && n.next().text() == "=" {
		n.take(DeclaresLocal)
		n.give(Assigned)
	}
}

func refineGoCall(n node) {
	if n.field("function").text() == "panic" {
		n.give(Thrown)
	}
}

// refineGoConversion reads f[T](x), which the grammar takes for a conversion,
// as the call that it nearly always is.
func refineGoConversion(n node) {
	if generic := n.field("type"); generic.is("generic_type") {
		generic.give(Called)
	}
}

func newGoFunction(n node, kind Kind, name node) *Declaration {
	d := n.newDeclaration(kind, "", name)
	d.Public = token.IsExported(d.Name)
	d.Parameters = goVariables(n.field("parameters"))
	d.Result = n.field("result").text()
	d.setBlock(n.field("body"))
	for _, parameter := range d.Parameters {
		d.Test = d.Test || parameter.Type == "*testing.T" || parameter.Type == "*testing.B" || parameter.Type == "testing.TB"
	}
	return d
}

func declareGoFunction(n node, _ *Declaration) *Declaration {
	d := newGoFunction(n, Function, n.field("name"))
	if receiver := n.field("receiver").firstPart(); receiver.exists() {
		d.Kind, d.Receiver, d.Container = Method, receiver.field("name").text(), receiver.field("type").simpleName()
		if isStandardGoMethod(d.Name, n) {
			d.exempt(Override)
		}
	}
	directives := n.file.Excerpt(n.file.commentsAbove(d.Extent.Start))
	if containsAny(directives, "//export ", "//go:linkname ", "//go:wasmimport ", "//go:wasmexport ") || !d.HasBody {
		d.exempt(Foreign)
	}
	return d
}

// isStandardGoMethod reports whether the method at n has the name and the
// signature of one that a well-known interface asks for.
func isStandardGoMethod(name string, n node) bool {
	want := standardGoSignatures(name)
	if want == "" {
		return false
	}
	types := func(list node) string {
		if !list.is("parameter_list") {
			return list.text()
		}
		var spellings []string
		for _, variable := range goVariables(list) {
			spellings = append(spellings, variable.Type)
		}
		return strings.Join(spellings, ",")
	}
	signature := strings.ReplaceAll(types(n.field("parameters"))+":"+types(n.field("result")), "interface{}", "any")
	return strings.Contains(" "+want+" ", " "+signature+" ")
}

func declareGoInterfaceMethod(n node, _ *Declaration) *Declaration {
	// An unnamed interface only asks for a method that is declared elsewhere.
	if !n.parent().parent().is("type_spec", "type_alias") {
		return nil
	}
	d := newGoFunction(n, Method, n.field("name"))
	if isStandardGoMethod(d.Name, n) {
		d.exempt(Override)
	}
	return d
}

// declareGoFunctionVariable declares var f = func() {} outside any function.
func declareGoFunctionVariable(n node, parent *Declaration) *Declaration {
	spec := n.parent().parent()
	if parent != nil || !spec.is("var_spec") || n.previous().exists() || n.next().exists() {
		return nil
	}
	d := newGoFunction(n, Function, spec.field("name"))
	d.Form, d.Extent = "lambda", goExtent(spec)
	return d
}

// goExtent includes the keyword before a specification that is not in a group.
func goExtent(spec node) Span {
	if keyword := spec.previous().text(); keyword == "type" || keyword == "var" {
		return spec.parent().span()
	}
	return spec.span()
}

func declareGoType(n node, _ *Declaration) *Declaration {
	d := n.newDeclaration(Class, "alias", n.field("name"))
	d.Public, d.Extent = token.IsExported(d.Name), goExtent(n)
	switch definition := n.field("type"); definition.kind() {
	case "struct_type":
		list := definition.firstPart()
		d.Form, d.Fields = "struct", goVariables(list)
		d.setBlock(list)
		for field := range list.parts() {
			if !field.field("name").exists() {
				d.Supertypes = appendName(d.Supertypes, field.field("type"))
			}
		}
	case "interface_type":
		d.Form = "interface"
		d.setBlock(definition)
		d.Body.Start = min(d.Body.Start+1, d.Body.End) // the keyword comes before the brace
		for element := range definition.parts() {
			if element.is("type_elem") && element.firstPart() == element.lastPart() {
				d.Supertypes = appendName(d.Supertypes, element)
			}
		}
	default:
		d.setBody(definition)
	}
	return d
}

// goVariables reads a list of parameters or of fields.
func goVariables(list node) []TypedName {
	var variables []TypedName
	for group := range list.parts() {
		typeName := group.field("type").text()
		if group.is("variadic_parameter_declaration") {
			typeName = "..." + typeName
		}
		for name := range group.fields("name") {
			variables = append(variables, TypedName{name.text(), typeName})
		}
		if !group.field("name").exists() && list.is("parameter_list") {
			variables = append(variables, TypedName{Type: typeName})
		}
	}
	return variables
}

// linkGoTypes tells methods what their type embeds, and which interfaces the
// file asserts for it with var _ I = (*T)(nil).
func linkGoTypes(root node) {
	supertypes := map[string][]string{}
	for statement := range root.parts() {
		if !statement.is("var_declaration") {
			continue
		}
		for spec := range statement.child("var_spec_list").or(statement).parts() {
			if spec.field("name").text() == "_" {
				implementer := assertedGoType(spec.field("value"))
				supertypes[implementer] = appendName(supertypes[implementer], spec.field("type"))
			}
		}
	}
	shareSupertypes(root.file, supertypes)
	for _, d := range root.file.Declarations {
		if d.Kind == Method && d.Parent == nil {
			d.Supertypes = supertypes[d.Container]
		}
	}
}

// assertedGoType returns the T of (*T)(nil), &T{}, T(0) or new(T).
func assertedGoType(value node) string {
	for i := value.span().Start; i < value.span().End; i++ {
		if text := value.file.Text(i); value.file.Tokens[i].Class == Identifier && text != "new" {
			return text
		}
	}
	return ""
}

// shareSupertypes adds to the file's outermost types the supertypes that were
// found apart from them, and leaves the whole of each list in supertypes.
func shareSupertypes(f *File, supertypes map[string][]string) {
	seen := map[string]bool{}
	for _, d := range f.Declarations {
		if d.Kind == Class && d.Parent == nil && !seen[d.Name] {
			d.Supertypes = append(d.Supertypes, supertypes[d.Name]...)
			supertypes[d.Name], seen[d.Name] = d.Supertypes, true
		}
	}
}
