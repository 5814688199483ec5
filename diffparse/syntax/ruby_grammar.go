package syntax

import "strings"

func rubyRules() rules {
	const conditions = `if.condition unless.condition elsif.condition while.condition until.condition if_modifier.condition unless_modifier.condition
		while_modifier.condition until_modifier.condition conditional.condition case.value case_match.value`
	return rules{
		tokens: map[TokenClass]string{
			Identifier: "identifier constant hash_key_symbol global_variable",
			Keyword:    "self super operator",
			Number:     "integer float rational complex",
			Constant:   "true false nil",
			String:     "simple_symbol character heredoc_beginning uninterpreted",
			Comment:    "comment",
		},
		templates: "string heredoc_body regex subshell delimited_symbol bare_string bare_symbol",
		holes:     "interpolation",
		brackets:  "block_parameters",
		functions: "method singleton_method lambda",
		branches:  "if unless elsif while until for if_modifier unless_modifier while_modifier until_modifier conditional when in_clause rescue rescue_modifier",
		gives: map[Role]string{
			DeclaresParameter:        "method_parameters block_parameters lambda_parameters",
			DeclaresLocal:            "for.pattern exception_variable as_pattern.name in_clause.pattern match_pattern.pattern test_pattern.pattern",
			DeclaresLocal | Assigned: "assignment.left operator_assignment.left",
			TypeName:                 ">superclass >exceptions",
			Called:                   "call.method",
			Condition:                conditions,
			Argument:                 "call.arguments",
		},
		passes: map[Role]string{
			Assigned:                    "call.method element_reference.object",
			declaresVariable | Assigned: "left_assignment_list destructured_left_assignment rest_assignment destructured_parameter splat_parameter.name hash_splat_parameter.name",
			DeclaresParameter:           "optional_parameter.name keyword_parameter.name block_parameter.name",
			DeclaresLocal:               "array_pattern find_pattern hash_pattern keyword_pattern alternative_pattern parenthesized_pattern as_pattern.value",
		},
		drops: map[Role]string{regions: "method.body singleton_method.body block.body do_block.body"},
		nodes: map[NodeKind]string{
			LiteralNode:    "chained_string",
			ListNode:       "array string_array symbol_array",
			MapNode:        "hash",
			PairNode:       "pair",
			CallNode:       "call",
			MemberNode:     "scope_resolution",
			IndexNode:      "element_reference",
			UnaryNode:      "unary",
			BinaryNode:     "binary",
			TernaryNode:    "conditional",
			AssignmentNode: "assignment operator_assignment",
			DefinitionNode: "optional_parameter keyword_parameter",
			PatternNode:    "left_assignment_list destructured_left_assignment destructured_parameter array_pattern find_pattern hash_pattern",
			ReturnNode:     "return",
			BranchNode:     "if unless elsif if_modifier unless_modifier case case_match",
			LoopNode:       "for while until while_modifier until_modifier",
			CatchNode:      "rescue",
			FunctionNode:   "method singleton_method lambda block do_block",
			ClassNode:      "class module",
			BlockNode:      "body_statement block_body then else do begin ensure",
		},
		slots: map[Slot]string{
			TargetSlot:    "call.receiver call.method for.pattern rescue.variable",
			ValueSlot:     "return",
			ArgumentSlot:  "call.arguments call.block",
			ConditionSlot: conditions,
			BodySlot:      "if_modifier.body unless_modifier.body",
		},
		transparent: `parenthesized_statements argument_list interpolation exception_variable in rest_assignment splat_parameter hash_splat_parameter
			block_parameter setter keyword_pattern`,
		refine: map[string]func(node){
			"method singleton_method":          func(n node) { markRubyResult(n.field("body"), 0) },
			"return":                           func(n node) { markRubyResult(n.firstPart().firstPart(), 0) },
			"call":                             refineRubyCall,
			"constant":                         refineRubyConstant,
			"hash_key_symbol":                  refineRubyKey,
			"global_variable":                  func(n node) { n.take(DeclaresLocal) },
			"instance_variable class_variable": refineRubyField,
		},
		declare: map[string]func(node, *Declaration) *Declaration{
			"method singleton_method": declareRubyMethod,
			"class module":            declareRubyClass,
			"call":                    declareRubyStruct,
		},
		finish: func(root node) {
			collectAssignedFields(root.file, "initialize")
			markRailsCallbacks(root.file)
		},
	}
}

// markRubyResult marks the last expression of each path through n.
func markRubyResult(n node, depth int) {
	if depth++; depth > maxNesting {
		return
	}
	switch n.kind() {
	case "body_statement", "then", "else", "begin", "parenthesized_statements":
		last := n.absent()
		for part := range n.parts() {
			if part.is("rescue", "else") {
				markRubyResult(part.field("body").or(part.child("else")), depth)
			} else if !part.is("ensure", "heredoc_body", "empty_statement") {
				last = part
			}
		}
		markRubyResult(last, depth)
	case "if", "unless", "elsif":
		markRubyResult(n.field("consequence"), depth)
		markRubyResult(n.field("alternative"), depth)
	case "if_modifier", "unless_modifier", "when", "in_clause":
		markRubyResult(n.field("body"), depth)
	case "case", "case_match":
		for part := range n.parts() {
			if part.is("when", "in_clause", "else") {
				markRubyResult(part, depth)
			}
		}
	case "return":
	default:
		if !isRubyRaise(n) {
			n.give(returns)
		}
	}
}

func isRubyRaise(n node) bool {
	return n.is("call") && !n.field("receiver").exists() && listsWord("raise fail", n.field("method").text())
}

func refineRubyCall(n node) {
	for _, symbol := range rubyAttributes(n) {
		symbol.dropSigil()
		symbol.give(DeclaresField)
	}
	switch name := n.field("method").text(); {
	case n.has(Assigned) && n.fieldName() != "object":
		n.note().kind = MemberNode
	case isRubyRaise(n):
		n.give(Thrown)
	case name == "new":
		n.field("receiver").field("name").or(n.field("receiver")).give(Constructed)
	case n.field("receiver").exists():
	case listsWord("require require_relative", name):
		n.give(Imported)
	}
}

// rubyAttributes returns the symbols that a call makes fields of.
func rubyAttributes(call node) (symbols []node) {
	const makers = "attr_reader attr_writer attr_accessor class_attribute cattr_* mattr_*"
	if isRubyStruct(call) || !call.field("receiver").exists() && listsField(makers, call.field("method").text()) {
		for argument := range call.field("arguments").parts() {
			if argument.is("simple_symbol") {
				symbols = append(symbols, argument)
			}
		}
	}
	return symbols
}

func appendRubyFields(fields []TypedName, call node) []TypedName {
	for _, symbol := range rubyAttributes(call) {
		fields = append(fields, TypedName{Name: symbol.text()})
	}
	return fields
}

// isRubyStruct leaves out a struct that has no name, which mostly mimics another type.
func isRubyStruct(call node) bool {
	maker, method := strings.TrimPrefix(call.field("receiver").text(), "::"), call.field("method").text()
	return (maker == "Struct" && method == "new" || maker == "Data" && method == "define") &&
		(call.parent().is("superclass") || call.parent().is("assignment") && call.parent().field("left").is("constant"))
}

// declareRubyStruct makes a class of A = Struct.new(:b), so that b is no member of the class around it.
func declareRubyStruct(n node, _ *Declaration) *Declaration {
	if !n.parent().is("assignment") || !isRubyStruct(n) {
		return nil
	}
	d := n.newDeclaration(Class, "class", n.parent().field("left"))
	d.Extent, d.Public, d.Fields = n.parent().span(), true, appendRubyFields(nil, n)
	d.setBody(n.field("block").field("body"))
	return d
}

func refineRubyConstant(n node) {
	if n.has(DeclaresLocal) && n.has(Assigned) {
		n.give(DeclaresField)
		n.take(Assigned)
	}
	n.take(DeclaresLocal)
}

// refineRubyKey leaves a key without a value to stand for the variable of its name.
func refineRubyKey(n node) {
	if n.parent().field("value").exists() {
		n.take(DeclaresLocal)
		n.give(Key)
	} else if n.has(DeclaresLocal) {
		n.give(repeats)
	}
}

func refineRubyField(n node) {
	n.dropSigil()
	n.take(declaresVariable)
	n.give(Member | OwnMember)
}

func declareRubyMethod(n node, parent *Declaration) *Declaration {
	name, form := n.field("name"), ""
	if name.is("setter") {
		name, form = name.firstPart(), "setter"
	}
	d := n.newDeclaration(Function, form, name)
	if parent.isClass() || n.is("singleton_method") || n.parent().parent().is("do_block", "block", "singleton_class") { // as of Class.new
		d.Kind, d.Receiver = Method, "self"
	}
	if n.is("singleton_method") || n.parent().parent().is("singleton_class") {
		d.Modifiers = append(d.Modifiers, "static")
	}
	if d.Public = !isPrivateRuby(n); !d.Public {
		d.Modifiers = append(d.Modifiers, "private")
	}
	for parameter := range n.field("parameters").parts() {
		d.Parameters = append(d.Parameters, TypedName{Name: parameter.field("name").or(parameter).text()})
	}
	d.setBody(n.field("body"))
	if d.HasBody = true; strings.HasSuffix(d.Name, "?") {
		d.inferred = &Type{Shape: Boolean, Inferred: true} // any value will do for a truth
	}
	switch {
	case name.is("operator"):
		d.exempt(Protocol)
	case n.file.spellsKeyword(d.Body, "super"):
		d.exempt(Override)
	case parent.isClass() && isRailsAction(d, parent), form == "setter" && strings.HasSuffix(d.Name, "_attributes"):
		d.exempt(Framework)
	}
	return d
}

func (f *File) spellsKeyword(span Span, keyword string) bool {
	for i := span.Start; i < span.End; i++ {
		if f.Tokens[i].Class == Keyword && f.Text(i) == keyword {
			return true
		}
	}
	return false
}

func isPrivateRuby(n node) bool {
	if label := n.latestBefore(func(before node) bool {
		return before.is("identifier") && listsWord("private protected public", before.text())
	}); label.exists() {
		return label.text() == "private" && n.is("method")
	}
	return n.parent().parent().field("method").text() == "private"
}

// isRailsAction reports whether routes, views or policies go by a method's name.
func isRailsAction(d, class *Declaration) bool {
	return d.Public && !d.HasModifier("static") && (hasAnySuffix(class.Name, "Controller", "Mailer", "Preview") || strings.HasSuffix(class.Name, "Policy") && strings.HasSuffix(d.Name, "?"))
}

// markRailsCallbacks leaves unknown the result of a method that before_save :name and the like call, since nothing uses it.
func markRailsCallbacks(f *File) {
	called := map[string]bool{}
	for call := range f.Root().Walk(func(n Node) bool { return n.Is(FunctionNode) && n.Slot() != ArgumentSlot }) {
		if call.Is(CallNode) && (hasAnyPrefix(call.Name(), "before_", "after_", "around_", "prepend_before_") || call.Name() == "validate") {
			for argument := range call.All(ArgumentSlot) {
				called[argument.Text()] = true
			}
		}
	}
	for _, d := range f.Declarations {
		if d.Kind == Method && d.inferred == nil && called[":"+d.Name] {
			d.inferred = &Type{}
		}
	}
}

func declareRubyClass(n node, _ *Declaration) *Declaration {
	name := n.field("name")
	d := n.newDeclaration(Class, "class", name.field("name").or(name))
	if n.is("module") {
		d.Form = "trait"
	}
	d.Public = true
	d.setBody(n.field("body"))
	d.Supertypes = appendName(nil, n.field("superclass").firstPart())
	d.Fields = appendRubyFields(nil, n.field("superclass").firstPart())
	for statement := range n.field("body").parts() {
		d.Fields = appendRubyFields(d.Fields, statement)
		for argument := range statement.field("arguments").parts() {
			if listsWord("include prepend", statement.field("method").text()) {
				d.Supertypes = appendName(d.Supertypes, argument)
			}
		}
	}
	if overlaps(d.Supertypes, []string{"Migration"}) {
		d.exempt(Framework)
	}
	d.Test = overlaps(d.Supertypes, []string{"Test", "TestCase", "IntegrationTest"})
	return d
}
