package syntax

import (
	"go/token"
	"path"
	"slices"
	"strings"
)

func goLinking() *Linking {
	return &Linking{
		Serialisers: strings.Fields("json xml yaml toml gob reflect template sql gorm bson"),
		LinkerFlag:  "-X",
		TypeReaders: strings.Fields("encoding/xml encoding/gob net/rpc gorilla/rpc gorm xorm /orm uptrace/bun go-pg/pg gobuffalo/pop gorp"),
		callers:     ".s .c .h .cc .cpp .m .y .templ",
		wildcard:    `. "`,
		emptyBases:  "Mutex RWMutex",
		messengers:  "Print* Error* Fatal* Log Logf Debug* Info* Warn* Skip* panic",
		inspectors:  "append len cap copy delete make new Equal NotNil Nil Len",
		reflectors:  "FieldByName MethodByName IgnoreFields",
		readers: map[string]func(node){
			"import_spec":       readGoImport,
			"label_name":        func(n node) { n.mark(MarkupUsage) },
			"package_clause":    func(n node) { n.firstPart().mark(MarkupUsage) },
			"field_declaration": markGoEmbedded,
			"type_parameter_declaration": func(n node) {
				for name := range n.fields("name") {
					name.mark(TypeParameterUsage)
				}
			},
		},
		module:     func(f *File) Module { return Module{FolderModule, path.Dir(f.Path), f.Package} },
		locate:     locateGoPackage,
		sees:       func(d *Declaration, file string) bool { return d.Public || path.Dir(file) == path.Dir(d.File.Path) },
		exclusive:  func(d *Declaration) bool { return !d.Public },
		reflects:   func(d *Declaration) bool { return d.Public && d.IsMember() },
		convention: goConvention,
		supplies:   func(_ *File, _ Import, name string) bool { return token.IsExported(name) },
		isCode: func(comment, _ string) bool {
			return hasAnyPrefix(comment, "//go:", "//export ", "// Output:") || strings.Contains(comment, "#include")
		},
	}
}

func readGoImport(n node) {
	i, alias := Import{Module: unquoted(n.field("path"))}, n.field("name")
	if alias.is("dot") {
		i.Name, alias = AllNames, n.absent()
	}
	n.addImport(i, alias)
}

func markGoEmbedded(n node) {
	if names := n.field("type").names(); !n.field("name").exists() && len(names) > 0 {
		n.file.Tokens[names[min(1, len(names)-1)]].Usage, n.file.Tokens[names[0]].Usage = EmbeddedUsage, EmbeddedUsage
	}
}

func locateGoPackage(layout Layout, f *File, i Import) Module {
	manifests, folder, longest := layout.Ending("go.mod"), "", 0
	for _, manifest := range manifests {
		name := setting(layout.Text(manifest), "module")
		isBetter := len(name) > longest || len(name) == longest && isBelow(path.Dir(manifest), f.Path)
		if rest, ok := strings.CutPrefix(i.Module+"/", name+"/"); ok && isBetter {
			folder, longest = path.Join(path.Dir(manifest), rest), len(name)
		}
	}
	for rest, more := i.Module, len(manifests) == 0; more && folder == ""; {
		if _, rest, more = strings.Cut(rest, "/"); more && len(layout.In(rest)) > 0 {
			folder = rest
		}
	}
	if folder == "" {
		return Module{Kind: LibraryModule, Name: path.Base(i.Module)}
	}
	for _, file := range layout.In(folder) {
		if path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") {
			continue
		}
		if parsed := setting(withoutBlockComments(layout.Text(file)), "package"); parsed != "" && parsed != "main" {
			return Module{FolderModule, folder, parsed}
		}
	}
	return Module{Name: path.Base(i.Module)}
}

// withoutBlockComments drops a package's doc comment, whose lines may start with any word.
func withoutBlockComments(text string) string {
	for {
		before, rest, opened := strings.Cut(text, "/*")
		if !opened || strings.Contains("\n"+before, "\npackage ") {
			return text
		}
		_, text, _ = strings.Cut(rest, "*/")
	}
}

func goConvention(d *Declaration, name string) string {
	isTest := func(name string) bool { return hasAnyPrefix(name, "Test", "Benchmark", "Fuzz", "Example") }
	switch {
	case d.Kind.IsCallable() && d.File.Test && isTest(d.Name) != isTest(name):
		return "go test finds functions by the start of their names"
	case d.Kind == Field && d.Node.Last().Is(LiteralNode) && d.IsMember():
		return "the field has a tag, so it may be serialised"
	case d.IsMember() && token.IsExported(name) && !d.Public:
		return "libraries would see the member once it is exported"
	case d.Kind == Method && slices.Contains([]string{"IsZero", "Len", "Less", "Swap", "Unwrap", "Timeout"}, d.Name),
		d.Kind == Method && (name == "IsZero" || standardGoSignatures(name) != "" && len(d.Parameters) == 0):
		return "the standard library looks for a method of this name"
	}
	return ""
}

// Example returns the start of the names of the functions that show d in use,
// and that the language's tools tie to it, or "".
func (d *Declaration) Example() string {
	if !d.File.Language.Description().CapitalExports || !d.Public || d.Kind.IsValue() {
		return ""
	} else if d.Kind == Method {
		return "Example" + d.Container + "_" + d.Name
	}
	return "Example" + d.Name
}
