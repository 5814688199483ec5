package syntax

import "strings"

func csharpLinking() *Linking {
	return &Linking{
		NamedArguments: true, OpenTypes: true, ProjectWideImport: "global using",
		callers:   ".razor .cshtml .xaml .axaml .aspx .ascx .vb .fs .csx .tt",
		shorthand: " = ",
		declarers: "class struct interface enum record",
		inert: `Obsolete MethodImpl Pure NotNull* MaybeNull* CanBeNull SuppressMessage Debugger* Conditional Flags Fact Theory InlineData
			Test TestCase TestFixture TestMethod TestClass SetUp TearDown`,
		emptyBases: "object Object IDisposable IAsyncDisposable ICloneable IComparable IEquatable",
		standard: `Action Activity Array Attribute Buffer Color Comparer Console Convert DateTime Delegate Dictionary Directory Encoding Enum
			Environment EventArgs EventHandler Exception File FileInfo Func Group Guid HashSet HttpClient Index Lazy List Lock Lookup Match Math Memory
			Monitor Object Path Point Process Queue Random Range Regex Span Stack Stream String Task Thread TimeSpan Timeout Timer Tuple Type Uri Version`,
		rootNames:  "Equals Finalize GetHashCode GetType MemberwiseClone ToString",
		messengers: "WriteLine Log* Debug Info Information Warn Warning Error Fail",
		inspectors: "Add Remove Contains IndexOf Equals ReferenceEquals Equal AreEqual NotNull IsNotNull",
		reflectors: "GetMethod* GetProperty GetProperties GetField GetFields GetMember* InvokeMember",
		delayers:   "Task ValueTask Nullable Lazy ActionResult",
		readers: map[string]func(node){
			"using_directive": readCSharpUsing,
			"namespace_declaration file_scoped_namespace_declaration": func(n node) {
				markPath(n.field("name"))
				n.file.innerModules = append(n.file.innerModules, n.span())
			},
			"type_parameter":                       func(n node) { n.field("name").mark(TypeParameterUsage) },
			"labeled_statement":                    markLabel,
			"goto_statement":                       markCSharpGoto,
			"with_initializer subpattern":          markCSharpKey,
			"anonymous_object_creation_expression": markCSharpAnonymous,
			"tuple_expression":                     markCSharpTuple,
			"invocation_expression":                markCSharpNameof,
		},
		module: namespaceOf,
		locate: rootNamespace,
		root:   namespaceCalled,
		sees: func(d *Declaration, _ string) bool {
			return d.Public || !d.Parent.isClass() || d.Parent.HasModifier("partial")
		},
		reflects:   func(*Declaration) bool { return true },
		convention: csharpConvention,
		supplies:   isStaticImport,
	}
}

func readCSharpUsing(n node) {
	i := Import{Path: n.lastPart().names(), Module: ".", Global: n.keyword("global").exists()}
	if !n.field("name").exists() {
		i.Name = AllNames
	}
	n.addImport(i, n.field("name"))
}

func markCSharpGoto(n node) {
	if !n.keyword("case").exists() {
		markLabel(n)
	}
}

func markCSharpKey(n node) {
	if key := n.firstPart(); key.next().text() == ":" || key.next().text() == "=" {
		key.mark(KeyUsage)
	}
}

func markCSharpAnonymous(n node) {
	for part := range n.parts() {
		switch {
		case part.next().text() == "=":
			part.mark(KeyUsage)
		case part.previous().text() == "=":
		case part.is("identifier"):
			part.mark(ShorthandUsage)
		default:
			markLastName(part)
		}
	}
}

// markCSharpTuple marks the names that a tuple's elements take over.
func markCSharpTuple(n node) {
	for element := range n.parts() {
		value := element.lastPart()
		if name := value.field("name").or(value); !element.field("name").exists() && name.is("identifier") && !n.has(Assigned) && !value.is("declaration_expression") {
			name.mark(QuotedUsage)
		}
	}
}

// markCSharpNameof spares an exception's message, which should follow the name.
func markCSharpNameof(n node) {
	if n.field("function").text() == "nameof" && !n.has(Thrown) {
		markLastName(n.field("arguments").firstPart())
	}
}

func markLastName(n node) {
	if names := n.names(); len(names) > 0 {
		n.file.Tokens[names[len(names)-1]].Usage = QuotedUsage
	}
}

func csharpConvention(d *Declaration, name string) string {
	owner, above := d.Owner(), d.File.Source[:d.File.Tokens[d.NameToken].Start]
	isAction := func(method *Declaration) bool {
		return owner != nil && method.Public && hasAnySuffix(owner.Name, "Controller", "Hub", "Model", "Middleware")
	}
	switch {
	case !d.IsLocal() && len(d.File.innerModules) > 1:
		return "the file has several namespaces"
	case d.Kind == Method && d.Public && listsWord("Add Configure Invoke InvokeAsync Select SelectMany Slice Where", d.Name):
		return "the compiler or a framework may call a method of this name"
	case (name == "value" || name == "field") && !d.Kind.IsCallable() && (d.Parent.isClass() || d.Parent == nil):
		return "an accessor already has " + name
	case !d.IsLocal() && strings.Count(above, "#if") > strings.Count(above, "#endif"):
		return "it is compiled only sometimes, and a library may declare it otherwise"
	case d.Kind == Class && listsWord("dynamic extension file record required scoped var", name):
		return "no type may be called " + name
	case d.Form == EnumMemberForm:
		return "the names of an enum's members are its stored form"
	case d.Kind == Class && hasAnySuffix(d.Name, "Attribute", "Controller"):
		return "the class is used without the end of its name"
	case d.Kind == Method && isAction(d), d.Kind == Parameter && d.Parent != nil && isAction(d.Parent):
		return "a web framework may go by the name"
	case d.Kind == Parameter && d.Parent != nil && d.Parent.Exempt == Constructor && owner != nil && hasPropertyLike(owner, d.Name):
		return "serialisers match a constructor's parameters to properties by name"
	case d.Form == LambdaForm && strings.HasPrefix(d.Scope().Enclosing(CallNode).Name(), "Map"):
		return "a route binds its handler's parameters by name"
	case d.Kind == Field && d.Parent.isClass("record") && d.Form == PropertyForm:
		return "the name is also that of a parameter of " + d.Container
	}
	return ""
}

func hasPropertyLike(class *Declaration, name string) bool {
	for _, field := range class.Values() {
		if field.Public && strings.EqualFold(field.Name, name) {
			return true
		}
	}
	return false
}

// Extended returns the parameter whose type gains d as a method, or nil.
func (d *Declaration) Extended() *Declaration {
	if values := d.Values(); d.Kind == Method && d.HasModifier("static") && len(values) > 0 && values[0].Kind == Parameter && values[0].HasModifier("this") {
		return values[0]
	}
	return nil
}
