package syntax

import (
	"regexp"
	"strings"
	"sync"
)

func phpRules() rules {
	const (
		conditions = `if_statement.condition else_if_clause.condition while_statement.condition do_statement.condition for_statement.condition
			conditional_expression.condition switch_statement.condition match_expression.condition`
		functions = "function_definition method_declaration anonymous_function_creation_expression arrow_function"
		calls     = "member_call_expression.name nullsafe_member_call_expression.name scoped_call_expression.name function_call_expression.function"
		variables = "simple_parameter.name variadic_parameter.name property_promotion_parameter.name"
		assigned  = "assignment_expression.left reference_assignment_expression.left"
		types     = "class_declaration interface_declaration trait_declaration enum_declaration"
	)
	return rules{
		tokens: map[TokenClass]string{
			Identifier:  "name variable_name primitive_type cast_type bottom_type",
			Keyword:     "visibility_modifier static_modifier final_modifier abstract_modifier readonly_modifier var_modifier relative_scope",
			Punctuation: "php_tag",
			Number:      "integer float",
			Constant:    "boolean null",
			String:      "string nowdoc text heredoc_start heredoc_end",
			Comment:     "comment",
		},
		templates: "encapsed_string heredoc_body shell_command_expression",
		holes: `variable_name dynamic_variable_name member_access_expression nullsafe_member_access_expression member_call_expression
			nullsafe_member_call_expression subscript_expression function_call_expression scoped_call_expression scoped_property_access_expression`,
		functions: functions,
		branches: `if_statement else_if_clause for_statement foreach_statement while_statement do_statement case_statement catch_clause conditional_expression
			match_conditional_expression`,
		gives: map[Role]string{
			DeclaresParameter:        variables,
			DeclaresLocal:            "catch_clause.name static_variable_declaration.name",
			DeclaresLocal | Assigned: assigned,
			DeclaresField:            "property_element>variable_name enum_case.name",
			Assigned:                 "update_expression.argument",
			TypeName:                 ">named_type >primitive_type >cast_type >base_clause >class_interface_clause >use_declaration",
			TypeName | Constructed:   "object_creation_expression>name object_creation_expression>qualified_name",
			Called:                   calls,
			Key:                      "argument.name",
			returns:                  "return_statement yield_expression arrow_function.body",
			Condition:                conditions,
			Argument:                 "arguments",
			Looped:                   "for_statement>compound_statement",
			Imported:                 ">namespace_use_declaration",
		},
		passes: map[Role]string{
			target:                      "member_access_expression.name scoped_property_access_expression.name qualified_name>name parenthesized_expression",
			declaresVariable | Assigned: "list_literal pair by_ref",
		},
		drops: map[Role]string{regions: "anonymous_function_creation_expression.body method_declaration.body"},
		nodes: map[NodeKind]string{
			LiteralNode:    "heredoc",
			CallNode:       "function_call_expression member_call_expression nullsafe_member_call_expression scoped_call_expression",
			NewNode:        "object_creation_expression",
			MemberNode:     "member_access_expression nullsafe_member_access_expression scoped_property_access_expression class_constant_access_expression qualified_name",
			IndexNode:      "subscript_expression",
			CastNode:       "cast_expression",
			UnaryNode:      "unary_op_expression",
			BinaryNode:     "binary_expression",
			TernaryNode:    "conditional_expression",
			AssignmentNode: "assignment_expression reference_assignment_expression augmented_assignment_expression update_expression",
			DefinitionNode: `simple_parameter variadic_parameter property_promotion_parameter property_declaration property_element const_declaration const_element
				enum_case static_variable_declaration`,
			PatternNode:       "list_literal",
			ReturnNode:        "return_statement",
			ThrowNode:         "throw_expression",
			BranchNode:        "if_statement else_if_clause switch_statement match_expression",
			LoopNode:          "for_statement foreach_statement while_statement do_statement",
			CatchNode:         "catch_clause",
			FunctionNode:      functions,
			ClassNode:         types,
			BlockNode:         "compound_statement colon_block",
			AnnotationNode:    "attribute_list",
			ImportNode:        "namespace_use_declaration",
			OuterVariableNode: "global_declaration",
		},
		slots: map[Slot]string{
			TargetSlot: calls + " " + variables + " " + assigned + ` member_call_expression.object nullsafe_member_call_expression.object scoped_call_expression.scope
				augmented_assignment_expression.left update_expression.argument property_element>variable_name enum_case.name catch_clause.name
				static_variable_declaration.name`,
			TypeSlot: "catch_clause.type object_creation_expression>name object_creation_expression>qualified_name",
			ValueSlot: `simple_parameter.default_value property_promotion_parameter.default_value property_element>property_initializer return_statement
				throw_expression`,
			ArgumentSlot:  "arguments",
			ConditionSlot: conditions,
			BodySlot: `function_definition.body method_declaration.body anonymous_function_creation_expression.body arrow_function.body class_declaration.body
				interface_declaration.body trait_declaration.body enum_declaration.body if_statement.body else_if_clause.body`,
		},
		transparent: "parenthesized_expression arguments argument expression_statement property_initializer array_element_initializer by_ref pair else_clause",
		refine: map[string]func(node){
			"variable_name":                      refinePHPVariable,
			"foreach_statement":                  refinePHPLoop,
			"array_creation_expression":          refinePHPArray,
			"argument array_element_initializer": refinePHPPair,
			"subscript_expression":               refinePHPIndex,
			"function_call_expression":           refinePHPDefine,
			"namespace_definition":               func(n node) { n.file.Package = n.field("name").text() },
			"const_element": func(n node) {
				n.lastPart().place(ValueSlot, 0)
				n.firstPart().place(TargetSlot, DeclaresField)
			},
		},
		declare: map[string]func(node, *Declaration) *Declaration{
			"function_definition method_declaration": declarePHPFunction,
			types:                                    declarePHPType,
		},
		finish: func(root node) {
			for _, d := range root.file.Declarations {
				d.readPHPDoc()
			}
			markWordPressHooks(root.file)
		},
	}
}

// readPHPDoc takes from a doc comment the types that a signature leaves open, as far as they are plain.
func (d *Declaration) readPHPDoc() {
	const mostParameters = 64
	for line := range strings.Lines(d.File.Excerpt(d.Doc)) {
		words := append(strings.Fields(strings.TrimLeft(line, " \t/*")), "", "", "")
		plain := strings.TrimSuffix(strings.TrimPrefix(words[1], "?"), "|null")
		if plain == "mixed[]" || !listsWord("bool boolean int float string", plain) && !strings.HasSuffix(plain, "[]") && !(strings.HasPrefix(plain, "list<") && strings.HasSuffix(plain, ">")) {
			continue
		}
		fill := func(written *string) {
			if *written == "" || strings.TrimPrefix(*written, "?") == "array" {
				*written = words[1]
			}
		}
		if words[0] == "@return" {
			fill(&d.Result)
		}
		for i := range d.Parameters[:min(len(d.Parameters), mostParameters)] {
			if words[0] == "@param" && words[2] == "$"+d.Parameters[i].Name {
				fill(&d.Parameters[i].Type)
			}
		}
	}
}

// markWordPressHooks exempts a callback that is named after its hook.
func markWordPressHooks(f *File) {
	named := map[string]bool{}
	for call := range f.Root().Walk(nil) {
		if hook := call.Child(ArgumentSlot); call.Is(CallNode) && listsWord("add_action add_filter", call.Name()) {
			event, callback := strings.Trim(hook.Text(), `'"`), strings.Trim(hook.Next().Last().Or(hook.Next()).Text(), `'"`)
			named[callback] = named[callback] || strings.Contains(callback, event) || strings.HasSuffix(event, "_"+callback)
		}
	}
	for _, d := range f.Declarations {
		if d.Kind.IsCallable() && named[d.Name] {
			d.exempt(Framework)
		}
	}
}

func refinePHPVariable(n node) {
	n.dropSigil()
	switch {
	case n.text() == "this":
		n.classify(Keyword)
	case n.next().text() == "=>" && n.parent().is("list_literal"), PHP.IsBuiltin(n.text()):
		n.take(DeclaresLocal)
	case n.fieldName() == "name" && strings.Contains(n.parent().kind(), "member_"):
		n.take(target)
		n.give(computed)
	default:
		n.take(Called) // it holds a function, and names none
	}
}

// refinePHPIndex lets $a[] = … declare $a, since it makes the array if there is none.
func refinePHPIndex(n node) {
	array := n.firstPart()
	if array.give(n.note().roles & Assigned); array.is("variable_name") && array == n.lastPart() {
		array.give(n.note().roles & DeclaresLocal)
	}
}

// refinePHPDefine reads the arguments of define('A', 1) as const A = 1.
func refinePHPDefine(n node) {
	if strings.TrimPrefix(n.field("function").text(), `\`) != "define" {
		return
	}
	first := n.field("arguments").firstPart()
	if name := first.firstPart(); name.is("string", "encapsed_string") && phpQuotedName().MatchString(name.text()) {
		flat := name.flat()
		flat.start, flat.column, flat.end = flat.start+1, flat.column+1, flat.end-1
		name.classify(Identifier)
		name.note().kind = NameNode
		name.give(DeclaresField)
		first.parent().note().kind = DefinitionNode
		first.place(TargetSlot, 0)
		first.next().next().place(ValueSlot, 0)
	}
}

var phpQuotedName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^['"][A-Za-z_]\w*['"]$`) })

func refinePHPLoop(n node) {
	as := n.keyword("as")
	as.previous().place(ValueSlot, 0)
	as.next().place(TargetSlot, DeclaresLocal)
}

// refinePHPArray leaves an empty array unknown, since it may become either kind.
func refinePHPArray(n node) {
	if first := n.firstPart(); first.keyword("=>").exists() {
		n.note().kind = MapNode
	} else if first.exists() {
		n.note().kind = ListNode
	}
}

func refinePHPPair(n node) {
	if n.field("name").exists() || n.keyword("=>").exists() {
		n.note().kind = PairNode
	}
	if key := n.keyword("=>").previous(); key.is("string") {
		key.give(Key)
	}
}

func newPHPDeclaration(n node, kind Kind, form string) *Declaration {
	d := n.newDeclaration(kind, form, n.field("name"))
	for part := range n.parts() {
		if strings.HasSuffix(part.kind(), "_modifier") {
			d.Modifiers = append(d.Modifiers, part.text())
		}
	}
	for group := range n.field("attributes").parts() {
		for attribute := range group.parts() {
			d.Annotations = appendName(d.Annotations, attribute.firstPart())
		}
	}
	d.Public = !d.HasModifier("private")
	d.setBlock(n.field("body"))
	return d
}

func declarePHPFunction(n node, parent *Declaration) *Declaration {
	d := newPHPDeclaration(n, Function, "")
	d.Result = n.field("return_type").text()
	for parameter := range n.field("parameters").parts() {
		typed := TypedName{parameter.field("name").text(), parameter.field("type").text()}
		if d.Parameters = append(d.Parameters, typed); parameter.is("property_promotion_parameter") && parent.isClass() {
			parent.Fields = append(parent.Fields, typed)
		}
	}
	if n.is("function_definition") {
		return d
	}
	if d.Kind = Method; !d.HasModifier("static") {
		d.Receiver = "this"
	}
	switch isAnonymous := n.parent().parent().is("object_creation_expression"); {
	case isAnonymous && d.Public:
		d.exempt(Override)
	case d.HasModifier("static") && parent.isClass() && listsWord("self static", d.Result):
		d.inferred = &Type{} // a constructor, which is named for the case that it makes
	}
	return d
}

func declarePHPType(n node, _ *Declaration) *Declaration {
	d := newPHPDeclaration(n, Class, strings.TrimSuffix(n.kind(), "_declaration"))
	d.Supertypes = append(n.child("base_clause").simpleNames(), n.child("class_interface_clause").simpleNames()...)
	for member := range n.field("body").parts() {
		if member.is("enum_case") {
			d.Fields = append(d.Fields, TypedName{Name: member.field("name").text()})
		}
		for part := range member.parts() {
			if part.is("property_element", "const_element") {
				d.Fields = append(d.Fields, TypedName{part.firstPart().text(), member.field("type").text()})
			}
		}
	}
	if overlaps(d.Supertypes, []string{"Migration", "AbstractMigration"}) {
		d.exempt(Framework)
	}
	d.Test = overlaps(d.Supertypes, []string{"TestCase", "WebTestCase", "KernelTestCase"})
	return d
}
