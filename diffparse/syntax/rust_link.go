package syntax

import (
	"path"
	"slices"
	"strings"
)

// Macros whose arguments are plain expressions, after a format string if they have one.
const rustPlainMacros = `print println eprint eprintln format format_args write writeln panic unreachable unimplemented todo assert*
	debug_assert* vec matches trace debug info warn error anyhow bail ensure`

func rustLinking() *Linking {
	return &Linking{
		OpenTypes: true, PicksOptions: true,
		shorthand: ": ",
		inert:     "derive allow warn deny expect cfg doc inline cold must_use non_exhaustive repr deprecated track_caller test ignore should_panic default",
		rootNames: `as_mut as_ref borrow borrow_mut clone clone_from clone_into cmp default drop eq fmt from hash into ne to_owned to_string
			try_from try_into type_id`,
		globals:  "std core alloc",
		wildcard: "::*",
		delayers: "Option Result Mutex RwLock RefCell Cell Poll OnceLock",
		readers: map[string]func(node){
			"use_declaration": func(n node) { readRustUse(n.field("argument"), nil) },
			"extern_crate_declaration": func(n node) {
				n.addImport(Import{Module: "::" + n.field("name").text()}, n.field("alias").or(n.field("name")))
			},
			"mod_item": readRustModule,
			"shorthand_field_initializer shorthand_field_identifier": markRustShorthand,
			"type_parameters":  markRustTypeParameters,
			"macro_definition": func(n node) { n.field("name").mark(MarkupUsage) },
			"macro_rule":       func(n node) { markRustArguments(n.field("right"), false) },
			"macro_invocation": markRustMacro,
		},
		locate:     locateRustModule,
		root:       rustRoot,
		sees:       seesRust,
		convention: rustConvention,
		traits:     rustImplementations,
		supplies: func(f *File, i Import, name string) bool {
			return len(i.Path) == 0 || !IsShouted(f.Text(i.Path[len(i.Path)-1])[:1]) || IsShouted(name[:1]) // an enum has only variants
		},
		isCode: func(_, before string) bool { return strings.Count(before, "```")%2 == 1 },
	}
}

func readRustUse(n node, prefix []int) {
	switch n.kind() {
	case "scoped_use_list":
		readRustUse(n.field("list"), slices.Concat(prefix, n.field("path").names()))
	case "use_list":
		for part := range n.parts() {
			readRustUse(part, prefix)
		}
	case "use_wildcard":
		n.addImport(Import{Path: slices.Concat(prefix, n.firstPart().names()), Name: AllNames}, n.absent())
	default:
		name := n
		if n.is("use_as_clause") {
			name = n.field("path")
		}
		if !name.is("self") || prefix == nil {
			prefix = slices.Concat(prefix, name.names())
		}
		if len(prefix) > 0 {
			n.addImport(Import{Path: prefix}, n.field("alias"))
		}
	}
}

// readRustModule takes an inline module for a part of its file.
func readRustModule(n node) {
	module := n.field("name").text()
	if n.field("body").exists() {
		module, n.file.innerModules = "self", append(n.file.innerModules, n.span())
	} else if strings.Contains(n.previous().text(), "#[path") {
		module = "?"
	}
	n.addImport(Import{Module: module}, n.field("name"))
}

func markRustShorthand(n node) {
	if n.mark(ShorthandUsage); n.previous().exists() && n.is("shorthand_field_identifier") {
		n.mark(QuotedUsage) // ref and mut would have to move behind the key
	}
}

func markRustTypeParameters(n node) {
	for parameter := range n.parts() {
		parameter.field("name").or(parameter).mark(TypeParameterUsage)
	}
}

// markRustMacro marks what a macro may take for more than an expression.
func markRustMacro(n node) {
	name := n.field("macro").field("name").or(n.field("macro"))
	name.mark(MarkupUsage)
	markRustArguments(n.child("token_tree"), listsField(rustPlainMacros, name.text()))
}

func markRustArguments(tree node, isPlain bool) {
	for part := range tree.parts() {
		before, after := part.previous(), part.next().text()
		switch {
		case part.is("token_tree") && before.text() == "!" && before.previous().is("identifier"):
			before.previous().mark(MarkupUsage)
			markRustArguments(part, isPlain && listsField(rustPlainMacros, before.previous().text()))
		case part.is("token_tree", "token_repetition"):
			markRustArguments(part, isPlain)
		case part.is("string_literal", "raw_string_literal"):
			part.mark(FormatUsage)
			if !isPlain || !before.is("") || tree.previous().text() != "!" || tree.keyword("=").exists() || !rustFormats(tree, part) {
				part.mark(QuotedUsage)
			}
		case !part.is("identifier"), part.has(Called), before.text() == ".", after == "::":
		case !isPlain, strings.HasPrefix(tree.text(), "{") && listsWord(", }", after) && listsWord("{ , ref mut", before.text()), listsWord("% ?", before.text()):
			part.mark(QuotedUsage)
		}
	}
}

// rustFormats reports whether a string is the one that a plain macro formats.
func rustFormats(tree, literal node) bool {
	macro, position := tree.previous().previous().text(), 0
	for child := range tree.children() {
		if child == literal {
			break
		} else if child.text() == "," {
			position++
		}
	}
	switch {
	case hasAnySuffix(macro, "_eq", "_ne"):
		return position == 2
	case containsAny(macro, "assert", "write", "ensure"):
		return position == 1
	}
	return position == 0 && macro != "vec" && macro != "matches"
}

func locateRustModule(layout Layout, f *File, i Import) Module {
	if crate, ok := strings.CutPrefix(i.Module, "::"); ok || i.Module == "self" {
		return rustRoot(layout, f, crate, i.Token)
	}
	below, beside := path.Join(strings.TrimSuffix(f.Path, ".rs"), i.Module), path.Join(path.Dir(f.Path), i.Module)
	return firstFile(layout, below+".rs", below+"/mod.rs", beside+".rs", beside+"/mod.rs")
}

func rustRoot(layout Layout, f *File, name string, token int) Module {
	isInline := slices.ContainsFunc(f.innerModules, func(s Span) bool { return s.Contains(token) })
	switch {
	case name == "self", name == "super" && isInline:
		return f.Module()
	case name == "super":
		return firstFile(layout, rustParent(layout, f.Path))
	case name == "crate":
		top := f.Path
		for depth := 0; rustParent(layout, top) != "" && depth < maxInference; depth++ {
			top = rustParent(layout, top)
		}
		if listsWord("lib.rs main.rs", path.Base(top)) || path.Base(path.Dir(top)) != "src" && top == f.Path {
			return firstFile(layout, top)
		}
		return Module{}
	}
	var found Module
	for _, manifest := range layout.Ending("Cargo.toml") {
		text := strings.ReplaceAll(layout.Text(manifest), "-", "_")
		if setting(text, "name") == name {
			return firstFile(layout, path.Join(path.Dir(manifest), "src/lib.rs"))
		}
		if _, rest, listed := strings.Cut(text, "\n"+name+" ="); listed {
			if line, _, _ := strings.Cut(rest, "\n"); !containsAny(line, "path", "package", "workspace") {
				found.Kind = LibraryModule
			}
		}
	}
	return found
}

// rustParent returns the one file that declares a file as its module, or "".
func rustParent(layout Layout, file string) string {
	stem := strings.TrimSuffix(strings.TrimSuffix(file, ".rs"), "/mod")
	folder := path.Dir(stem)
	parents := slices.DeleteFunc([]string{folder + ".rs", path.Join(folder, "mod.rs"), path.Join(folder, "lib.rs"), path.Join(folder, "main.rs")},
		func(parent string) bool {
			return parent == file || !strings.Contains(layout.Text(parent), "mod "+path.Base(stem)+";")
		})
	if len(parents) != 1 {
		return ""
	}
	return parents[0]
}

// seesRust lets the modules below a private item's own use it.
func seesRust(d *Declaration, file string) bool {
	stem := strings.TrimSuffix(d.File.Path, ".rs")
	if listsWord("mod lib main", path.Base(stem)) || listsWord("tests examples bin benches", path.Base(path.Dir(stem))) {
		stem = path.Dir(stem)
	}
	return d.Public || d.HasModifier("pub") || d.Parent.isClass("enum") || isBelow(stem, file)
}

func rustConvention(d *Declaration, name string) string {
	holder := d
	if d.IsMember() && d.Kind == Field && d.Parent != nil {
		holder = d.Parent
	}
	switch {
	case d.Kind.IsValue() && !d.IsMember() && d.Form != ConstantForm && IsShouted(name[:1]):
		return "a capital would turn a pattern's variable into a constant"
	case (d.Kind == Class || d.Form == ConstantForm || d.Form == EnumMemberForm) && !IsShouted(name[:1]) && IsShouted(d.Name[:1]):
		return "without a capital, patterns could not use the name for a variable"
	case d.Form == ConstantForm && !d.IsMember() && !IsShouted(d.Name[:1]) && (!IsShouted(name[:1]) || slices.ContainsFunc(d.File.Named(d.Name), (*Declaration).IsLocal)):
		return "without a capital, a constant cannot be told from a pattern's variable"
	case d.IsLocal() && strings.Contains(d.Scope().Text(), "include!"), !d.IsLocal() && strings.Contains(d.File.Source, "include!"):
		return "a file that is included in its scope may use either name"
	case d.Kind == Method && d.Parent.isClass("trait"):
		return "any type may get the method from its trait"
	case d.Kind == Method && listsWord("clamp ge gt le lt max min partial_cmp", name) && (d.Owner() == nil || containsAny(d.File.Source, "Ord")):
		return "an ordered type already has " + name
	}
	for i := holder.Extent.Start; i < holder.NameToken && (holder != d || d.Kind == Class); i++ {
		const standard = "derive Clone Copy Debug Default Eq Hash Ord PartialEq PartialOrd"
		if token := d.File.Tokens[i]; holder.HasAnnotation("derive") && token.Roles&Annotation != 0 && token.Class == Identifier && isTypeSpelling(d.File.Text(i)) && !listsWord(standard, d.File.Text(i)) {
			return "the derived " + d.File.Text(i) + " may depend on the name"
		}
	}
	return ""
}
