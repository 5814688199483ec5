package syntax

import (
	"encoding/json"
	"path"
	"slices"
	"strings"
)

func scriptLinking() *Linking {
	return &Linking{
		Dynamic: true, DollarInNames: true, ExplicitExports: true, indexesMembers: true,
		callers:    ".astro .coffee .mdx .html .htm",
		shorthand:  ": ",
		inert:      "deprecated override",
		shallow:    "Injectable",
		rootNames:  "constructor hasOwnProperty isPrototypeOf prototype toString valueOf __proto__ length name",
		globals:    "Array Boolean Buffer Date Intl JSON Map Math Number Object Promise Reflect RegExp Set String Symbol URL console process",
		messengers: "log debug info warn error describe it test suite context",
		inspectors: "push unshift add set has delete includes indexOf expect",
		reflectors: "eval keys entries getOwnPropertyNames ownKeys",
		evaluators: "eval",
		wildcard:   "export *",
		delayers:   "Promise PromiseLike Observable Ref RefObject ComputedRef",
		readers: map[string]func(node){
			"import_statement":      readScriptImport,
			"export_statement":      readScriptExport,
			"assignment_expression": readCommonExport,
			"shorthand_property_identifier shorthand_property_identifier_pattern": func(n node) { n.mark(ShorthandUsage) },
			"type_identifier": func(n node) {
				if !n.parent().is("type_parameter", "mapped_type_clause") || n.fieldName() != "name" {
					n.mark(TypeUsage)
				}
			},
			"with_statement":                                    func(n node) { markPathAs(n.field("body"), QuotedUsage) },
			"template_literal_type":                             func(n node) { n.mark(CodeUsage) },
			"statement_identifier jsx_text":                     func(n node) { n.mark(MarkupUsage) },
			"type_parameter mapped_type_clause index_signature": func(n node) { n.field("name").mark(TypeParameterUsage) },
			"jsx_opening_element jsx_closing_element jsx_self_closing_element": func(n node) {
				if name := n.field("name"); name.is("identifier") && isElementName(name.text()) {
					name.mark(MarkupUsage)
				}
			},
		},
		locate:     locateScript,
		sees:       isScriptShared,
		exclusive:  func(d *Declaration) bool { return strings.HasPrefix(d.Name, "#") },
		reflects:   func(d *Declaration) bool { return isScriptShared(d, "") },
		convention: scriptConvention,
		isCode: func(comment, before string) bool {
			tag := before[strings.LastIndexByte(before, '\n')+1:]
			return strings.HasPrefix(comment, "/**") && strings.Contains(tag, "@") && !strings.Contains(tag, "{@") && strings.Count(tag, "{") > strings.Count(tag, "}")
		},
	}
}

func isElementName(name string) bool { return name != "" && 'a' <= name[0] && name[0] <= 'z' }

// isScriptShared reports whether d is a member, an export, or a global of a file that is no module.
func isScriptShared(d *Declaration, _ string) bool {
	f := d.File
	if d.IsMember() {
		return !strings.HasPrefix(d.Name, "#")
	}
	return d.Public || d.HasModifier("export", "declare") || d.Scope() != f.Root() || f.SharesGlobals() ||
		slices.ContainsFunc(f.Imports, func(i Import) bool {
			return i.Export && i.Module == "" && len(i.Path) > 0 && f.Text(i.Path[0]) == d.Name
		})
}

// SharesGlobals reports whether other files have f's top-level names without an import.
func (f *File) SharesGlobals() bool {
	return f.Language.Linking().ExplicitExports && len(f.Imports) == 0 && !slices.ContainsFunc(f.Tokens, func(t Token) bool {
		return t.Roles&Imported != 0 || t.Class != String && t.Class != Comment && listsWord("export exports", f.Source[t.Start:t.End])
	})
}

// isGlobal reports whether d is declared at the top of a script that is no module.
func (d *Declaration) isGlobal() bool { return !d.IsMember() && !d.IsLocal() && d.File.SharesGlobals() }

// IsOnObject reports whether d is also a member of n, the object that holds all globals.
func (d *Declaration) IsOnObject(n Node) bool {
	return listsWord("window globalThis self top parent", n.Text()) && d.isGlobal()
}

// IsExported reports whether importers of d's file get d under its own name.
func (d *Declaration) IsExported() bool {
	f := d.File
	if d.IsMember() || d.IsLocal() || d.Parent.isClass() {
		return false
	} else if !f.Language.Linking().ExplicitExports {
		return true
	}
	return d.Scope() == f.Root() && !d.HasModifier("default") && (d.HasModifier("export") || f.textAt(d.Extent.Start-2) == "export") || f.Tokens[d.NameToken].Roles&Member != 0
}

func readScriptImport(n node) {
	module := unquoted(n.field("source"))
	if clause := n.child("import_require_clause"); clause.exists() {
		n.addImport(Import{Module: unquoted(clause.field("source"))}, clause.firstPart())
	}
	for part := range n.child("import_clause").parts() {
		switch part.kind() {
		case "identifier":
			n.addImport(Import{Module: module, Default: true}, part)
		case "namespace_import":
			n.addImport(Import{Module: module}, part.firstPart())
		default:
			readSpecifiers(part, Import{Module: module})
		}
	}
}

func readSpecifiers(list node, i Import) {
	for specifier := range list.parts() {
		i.Path = specifier.field("name").names()
		list.addImport(i, specifier.field("alias"))
	}
}

func readScriptExport(n node) {
	i := Import{Module: unquoted(n.field("source")), Export: true}
	value := n.field("value").or(n.field("declaration").field("name")).or(n.child("identifier"))
	switch {
	case n.child("export_clause").exists():
		readSpecifiers(n.child("export_clause"), i)
	case n.child("namespace_export").exists():
		n.addImport(i, n.child("namespace_export").firstPart())
	case i.Module != "":
		i.Name = AllNames
		n.addImport(i, n.absent())
	case value.is("identifier", "type_identifier") && (n.keyword("default").exists() || n.keyword("=").exists()):
		addDefaultExport(value)
	}
}

func addDefaultExport(value node) {
	value.file.Imports = append(value.file.Imports, Import{Path: value.names(), Name: DefaultExport, Token: -1, Export: true})
}

// readCommonExport reads module.exports = a, module.exports = { a } and exports.a = a.
func readCommonExport(n node) {
	left, right := n.field("left"), n.field("right")
	switch owner := left.field("object").text(); {
	case (owner == "exports" || owner == "module.exports") && left.is("member_expression") && right.is("identifier"):
		n.addImport(Import{Path: right.names(), Export: true}, left.field("property"))
	case left.text() != "module.exports":
	case right.is("identifier"):
		addDefaultExport(right)
	case right.is("object"):
		for entry := range right.parts() {
			if value := entry.field("value").or(entry); value.is("identifier", "shorthand_property_identifier") {
				n.addImport(Import{Path: value.names(), Export: true}, entry.field("key"))
			}
		}
	}
}

func scriptAt(layout Layout, stem string) Module {
	var files []string
	bare := stem
	if listsWord(".js .jsx .mjs .cjs", path.Ext(stem)) {
		bare = strings.TrimSuffix(stem, path.Ext(stem))
	}
	for _, start := range []string{bare, path.Join(stem, "index")} {
		for extension := range strings.FieldsSeq(".ts .tsx .js .jsx .mts .cts .mjs .cjs .d.ts") {
			files = append(files, start+extension)
		}
	}
	return firstFile(layout, append([]string{stem}, files...)...)
}

const nodeModules = `assert buffer child_process crypto dns events fs http http2 https module net os path process querystring readline
	stream timers tls tty url util vm worker_threads zlib node:*`

func locateScript(layout Layout, f *File, i Import) Module {
	if strings.HasPrefix(i.Module, ".") {
		return scriptAt(layout, path.Join(path.Dir(f.Path), i.Module))
	}
	elements := strings.SplitN(i.Module, "/", 3)
	name, isDependency := elements[0], listsField(nodeModules, elements[0])
	if len(name) > 1 && name[0] == '@' && len(elements) > 1 {
		name += "/" + elements[1]
	}
	rest := strings.TrimPrefix(i.Module, name)
	for _, file := range layout.Ending("package.json") {
		var manifest struct {
			Name                                            string
			Dependencies, DevDependencies, PeerDependencies map[string]string
		}
		_ = json.Unmarshal([]byte(layout.Text(file)), &manifest) // what cannot be read proves nothing
		isRoot := isBelow(path.Dir(file), f.Path) && (name == "@" || name == "~")
		if manifest.Name == name || isRoot && scriptIn(layout, path.Dir(file), rest).Kind != UnknownModule {
			return scriptIn(layout, path.Dir(file), rest)
		}
		version := manifest.Dependencies[name] + manifest.DevDependencies[name] + manifest.PeerDependencies[name]
		isDependency = isDependency || version != "" && !strings.ContainsAny(version, ":/")
	}
	if isDependency {
		return Module{Kind: LibraryModule}
	}
	return Module{}
}

// scriptIn finds a path below a package's sources.
func scriptIn(layout Layout, folder, rest string) Module {
	if m := scriptAt(layout, path.Join(folder, "src", rest)); m.Kind != UnknownModule {
		return m
	}
	return scriptAt(layout, path.Join(folder, rest))
}
