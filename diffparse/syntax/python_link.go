package syntax

import (
	"path"
	"slices"
	"strings"
)

func pythonLinking() *Linking {
	return &Linking{
		Dynamic: true, NamedArguments: true, NameReceiver: "__set_name__",
		callers: ".pyx .pxd .ipynb",
		inert: `staticmethod classmethod property cached_property setter getter deleter abstractmethod overload final wraps
			contextmanager asynccontextmanager lru_cache cache total_ordering dataclass`,
		emptyBases: "object ABC Generic",
		globals:    "str bytes int float list dict set tuple",
		messengers: "print debug info warn warning error exception critical fail skip",
		inspectors: "isinstance issubclass len id repr append add insert remove discard super cast assert*",
		reflectors: "getattr setattr hasattr delattr vars dir globals locals eval exec __dict__ __getattribute__ getmembers __subclasses__",
		evaluators: "locals vars() dir() eval exec currentframe inspect.currentframe sys._getframe",
		makers: `bool bytes dict float frozenset int len list max min object property range set sorted staticmethod str tuple
			compile count defaultdict deque format getLogger join split timedelta Counter Decimal Lock OrderedDict Path RLock`,
		wildcard: "import *",
		delayers: "Awaitable",
		readers: map[string]func(node){
			"import_statement":                readPythonImport,
			"import_from_statement":           readPythonFromImport,
			"assignment augmented_assignment": markPythonExports,
			"keyword_pattern":                 func(n node) { n.firstPart().mark(KeyUsage) },
			"interpolation": func(n node) {
				if n.keyword("=").exists() {
					markPathAs(n.firstPart(), QuotedUsage)
				}
			},
			"format_specifier": func(n node) {
				if n.firstPart().exists() {
					n.mark(CodeUsage)
				}
			},
		},
		locate: locatePythonModule,
		submodule: func(layout Layout, m Module, name string) Module {
			if path.Base(m.Path) != "__init__.py" {
				return Module{}
			}
			return pythonModuleAt(layout, path.Join(path.Dir(m.Path), name))
		},
		exclusive:  func(d *Declaration) bool { return !d.Public && d.Kind == Method && d.Form == "" },
		reflects:   func(*Declaration) bool { return true },
		convention: pythonConvention,
		supplies:   func(_ *File, _ Import, name string) bool { return name[0] != '_' },
		spellings: func(d *Declaration) []string {
			if d.IsMember() && strings.HasPrefix(d.Name, "__") {
				return []string{"_" + strings.TrimLeft(d.Container, "_") + d.Name}
			}
			return nil
		},
		isCode: func(comment, _ string) bool {
			return strings.Contains(comment, ">>>") || strings.HasPrefix(comment, "# type:")
		},
	}
}

func readPythonImport(n node) {
	for part := range n.parts() {
		name, alias := part.field("name").or(part), part.field("alias")
		markPath(name)
		if !alias.exists() {
			name, alias = name.firstPart(), name.firstPart()
		}
		n.addImport(Import{Module: name.text()}, alias)
	}
}

func readPythonFromImport(n node) {
	module := n.field("module_name")
	markPath(module)
	if n.child("wildcard_import").exists() {
		n.addImport(Import{Module: module.text(), Name: AllNames}, n.absent())
	}
	for part := range n.fields("name") {
		n.addImport(Import{Module: module.text(), Path: part.field("name").or(part).names()}, part.field("alias"))
	}
}

func markPythonExports(n node) {
	if n.field("left").text() == "__all__" && n.field("right").is("list", "tuple", "expression_list") {
		for entry := range n.field("right").parts() {
			if entry.is("string") {
				entry.mark(ExportedUsage)
			}
		}
	}
}

func pythonModuleAt(layout Layout, stem string) Module {
	m := firstFile(layout, path.Join(stem, "__init__.py"), stem+".py", stem+".pyi")
	if m.Kind == UnknownModule && exists(layout, stem) {
		return Module{Kind: FileModule, Path: path.Join(stem, "__init__.py")}
	}
	return m
}

// locatePythonModule takes any folder that is not a package for a root of the search path.
func locatePythonModule(layout Layout, f *File, i Import) Module {
	dotted := strings.TrimLeft(i.Module, ".")
	stem := strings.ReplaceAll(dotted, ".", "/")
	if dots := len(i.Module) - len(dotted); dots > 0 {
		folder := path.Join(f.Path, strings.Repeat("../", dots))
		if stem == "" {
			return Module{Kind: FileModule, Path: path.Join(folder, "__init__.py")}
		}
		return pythonModuleAt(layout, path.Join(folder, stem))
	}
	var near, far []string
	isDoubtful := false
	for _, found := range slices.Concat(layout.Ending(stem+".py"), layout.Ending(stem)) {
		found = strings.TrimSuffix(found, ".py")
		root := path.Clean(strings.TrimSuffix(found, stem))
		first, _, _ := strings.Cut(stem, "/")
		switch isPackage := exists(layout, path.Join(root, first, "__init__.py")); {
		case !exists(layout, found+".py") && !slices.ContainsFunc(layout.In(found), func(file string) bool { return path.Ext(file) == ".py" }):
		case exists(layout, path.Join(root, "__init__.py")) && root != "." && path.Base(root) != "src":
			isDoubtful = true
		case isBelow(root, f.Path):
			near = append(near, found)
		case isPackage || path.Base(root) == "src":
			far = append(far, found)
		default:
			isDoubtful = true
		}
	}
	switch found := slices.Compact(slices.Concat(near, far)); {
	case len(found) == 1, len(near) == 1:
		return pythonModuleAt(layout, found[0])
	case len(found) == 0 && !isDoubtful:
		return Module{Kind: LibraryModule}
	}
	return Module{}
}

func pythonConvention(d *Declaration, name string) string {
	isTest := func(name string) bool { return hasAnyPrefix(name, "test", "Test") }
	isHidden := func(name string) bool { return strings.HasPrefix(name, "_") }
	stem := strings.TrimSuffix(path.Base(d.File.Path), ".py")
	switch {
	case d.Test && !d.Kind.IsValue() && isTest(d.Name) != isTest(name):
		return "test runners go by the start of the name"
	case d.Kind == Parameter && d.Parent != nil && d.Test && isTest(d.Parent.Name):
		return "a test's parameters name its fixtures"
	case d.IsLocal() && !strings.HasPrefix(name, "__"):
		return ""
	case strings.HasPrefix(d.Name, "__") != strings.HasPrefix(name, "__"), !d.IsMember() && isHidden(d.Name) != isHidden(name):
		return "leading underscores decide who sees a name"
	case d.Kind == Field && !d.IsMember() && d.Public && (containsAny(d.File.Path, "settings", "config") || listsField("conf conftest wsgi asgi urls", stem)):
		return "a framework may read the variables of this module"
	case d.Kind == Field && d.Parent != nil && (d.Parent.Exempt == Framework || d.Parent.HasAnnotation("dataclass")):
		return "a library reads the fields of " + d.Container
	}
	return ""
}

// HasMetaclass reports whether a class is made by code that may read the names in its body.
func (d *Declaration) HasMetaclass() bool {
	for i := d.NameToken; i < d.Body.Start; i++ {
		if d.File.Text(i) == "metaclass" && d.File.IsKey(i) {
			return d.File.NodeAt(i).Next().Name() != "ABCMeta"
		}
	}
	return false
}
