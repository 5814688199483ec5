package syntax

import (
	"path"
	"slices"
	"strings"
)

// Linking says how a language's code reaches names in other files, and when it
// can do so without spelling them as identifiers.
type Linking struct {
	Dynamic         bool // modules are values, and nothing checks what a variable holds
	NamedArguments  bool // a caller may give a parameter's name
	OpenTypes       bool // a type's members may be declared in other files
	DollarInNames   bool
	ExplicitExports bool // a module gives only what it says it does
	HasMacros       bool // see [Macro]
	PicksOptions    bool // taking an element of a collection gives an option
	// ProjectWideImport is the text that marks an import as [Import.Global].
	ProjectWideImport string
	// LinkerFlag is the option by which a build sets a string variable, as package.name=value.
	LinkerFlag string
	// NameReceiver is the method by which a value in a type's body is told the name that it has there.
	NameReceiver string
	// Serialisers are parts of words that a project has if anything in it may read fields
	// by reflection. With none listed, anything may.
	Serialisers []string
	// TypeReaders are parts of the paths of libraries that go by the name of a value's type.
	TypeReaders []string

	indexesMembers bool // a[b] selects the member whose name b holds

	callers    string // the extensions of other languages that can call this one
	wildcard   string // the text by which a file takes in, and passes on, all of a module
	shorthand  string // what stands between a key and its value
	declarers  string // the words that come before a type's name, where packages are namespaces
	inert      string // annotations that read no name
	shallow    string // annotations that read no name of a method or a field
	emptyBases string // library types that add nothing but what knowledge.inherited lists
	rootNames  string // members that every type has
	globals    string // standard objects that need no import
	messengers string // functions that only show their arguments to people
	inspectors string // functions that keep an argument, or test it, without using its members
	reflectors string // functions and members that look a name up at run time
	evaluators string // functions that can see their caller's locals
	makers     string // standard functions whose results do not ask what they are called
	fieldless  string // library interfaces that have no constants
	standard   string // standard types that an import of a whole namespace is likely to bring
	delayers   string // the wrappers that have members of their own

	readers    map[string]func(node) // record imports and usages, by kind of node
	module     func(f *File) Module  // nil: each file is one
	locate     func(layout Layout, f *File, i Import) Module
	root       func(layout Layout, f *File, name string, token int) Module
	submodule  func(layout Layout, m Module, name string) Module
	sees       func(d *Declaration, file string) bool // nil: any file does
	exclusive  func(d *Declaration) bool
	reflects   func(d *Declaration) bool
	convention func(d *Declaration, name string) string
	spellings  func(d *Declaration) []string
	isCode     func(comment, before string) bool
	supplies   func(f *File, i Import, name string) bool // nil: a wildcard may give any name
	traits     func(text string) []Implementation
	// onlyLocals is set if names are not followed across files.
	onlyLocals bool
}

// Linking returns how code in l finds names.
func (l Language) Linking() *Linking { return descriptions[l].linking }

// Import gives a name to a module or to something in one.
type Import struct {
	Module string // as written; if empty, Path starts with a name of this file
	Path   []int  // the tokens of the names that are taken in turn
	Name   string // the name given: [AllNames], or "" for the one that the module declares
	Token  int    // of Name, or else the nearest

	Default bool // takes the module's [DefaultExport]
	Export  bool // the name is given to importers, and not to this file
	Global  bool // it holds in every file of the project
}

// Names in imports that are not identifiers.
const (
	AllNames      = "*"
	DefaultExport = "default"
)

// Layout shows the files of a project.
type Layout interface {
	// Ending returns the files and folders whose last elements are suffix.
	Ending(suffix string) []string
	// In returns the files in a folder.
	In(folder string) []string
	// Text returns a file's content, or "".
	Text(file string) string
}

// Module is what an import leads to. The zero value is one that cannot be told.
type Module struct {
	Kind ModuleKind
	Path string // of a FileModule, which may not exist, or of a FolderModule
	Name string // of a FolderModule or a Namespace
}

// ModuleKind says which files make up a module.
type ModuleKind uint8

// The kinds of module.
const (
	UnknownModule ModuleKind = iota
	LibraryModule            // none in the project
	FileModule
	FolderModule
	Namespace // any that declare it
)

// Module returns the module that f is part of.
func (f *File) Module() Module {
	if module := f.Language.Linking().module; module != nil {
		return module(f)
	}
	return Module{Kind: FileModule, Path: f.Path}
}

// Locate returns the module that an import of f names.
func (f *File) Locate(layout Layout, i Import) Module {
	return f.Language.Linking().locate(layout, f, i)
}

// RootModule returns the module that a name means at a token without any import.
func (f *File) RootModule(layout Layout, name string, token int) Module {
	l := f.Language.Linking()
	if listsField(l.globals, name) {
		return Module{Kind: LibraryModule}
	} else if l.root == nil {
		return Module{}
	}
	return l.root(layout, f, name, token)
}

// Submodule returns the module of a name below m.
func (l Language) Submodule(layout Layout, m Module, name string) Module {
	if m.Kind == Namespace {
		return Module{Kind: Namespace, Name: strings.TrimPrefix(m.Name+"."+name, ".")}
	} else if submodule := l.Linking().submodule; submodule != nil {
		return submodule(layout, m, name)
	}
	return Module{}
}

// OpenModules returns the modules whose names f has without an import, nearest first.
func (f *File) OpenModules() []Module {
	m := f.Module()
	if m.Kind == FileModule {
		return nil
	}
	modules := []Module{m}
	for f.Language.Linking().OpenTypes && m.Kind == Namespace && m.Name != "" {
		m.Name = m.Name[:max(strings.LastIndexByte(m.Name, '.'), 0)]
		modules = append(modules, m)
	}
	return modules
}

// IsIn reports whether f is part of a module. A namespace may be named from one above it.
func (f *File) IsIn(m Module) bool {
	own := f.Module()
	return own == m || m.Kind == Namespace && f.Language.Linking().OpenTypes && m.Name != "" && strings.HasSuffix(own.Name, "."+m.Name)
}

// HasNamespaces reports whether any file can add types to any module.
func (l Language) HasNamespaces() bool { return l.Linking().declarers != "" }

// MayBeCode reports whether a file is in a supported language, or one that can call it.
func MayBeCode(file string) bool {
	_, isSource := LanguageOf(file)
	return isSource || slices.ContainsFunc(descriptions[:], func(l *Description) bool { return l.Family.IsCalledFrom(file) })
}

// MayPassOnAll reports whether some text may take all the names of a module.
func (l Language) MayPassOnAll(text string) bool {
	return l.Linking().wildcard != "" && strings.Contains(text, l.Linking().wildcard)
}

// MaySupply reports whether an import takes all the names of something that could have one like name.
func (f *File) MaySupply(i Import, name string) bool {
	supplies := f.Language.Linking().supplies
	return i.Name == AllNames && (supplies == nil || supplies(f, i, name))
}

// IsStandardType reports whether an import of a standard namespace may bring a type of some name.
func (l Language) IsStandardType(name string) bool { return listsField(l.Linking().standard, name) }

// IsFieldless reports whether a library type gives its subtypes no fields.
func (l Language) IsFieldless(name string) bool { return listsField(l.Linking().fieldless, name) }

// Implementation gives a type the methods of a trait, away from its declaration.
type Implementation struct {
	Trait, Type string
	Offset      int
	Closed      bool // it gives no method that it does not spell
	Yields      bool // the type's own methods always come first
}

// Implementations returns those that some text has.
func (l Language) Implementations(text string) []Implementation {
	if traits := l.Linking().traits; traits != nil {
		return traits(text)
	}
	return nil
}

// HasTraits reports whether any file can give a type more methods.
func (l Language) HasTraits() bool { return l.Linking().traits != nil }

// MayReflect reports whether some text may look up a member of something by a
// computed name. It spares parsing the files that do not.
func (l Language) MayReflect(text, subject string) bool {
	for reflector := range strings.FieldsSeq(l.Linking().reflectors) {
		if strings.Contains(text, strings.TrimSuffix(reflector, "*")) {
			return true
		}
	}
	return l.Linking().indexesMembers && (strings.Contains(text, subject+"[") || strings.Contains(text, "import *") || strings.Contains(text, "require("))
}

// IsFrameworks reports whether a library calls d, or has been told about it.
func (d *Declaration) IsFrameworks() bool {
	return d.Exempt == Framework || d.Exempt == Protocol && d.Kind.IsCallable() ||
		slices.ContainsFunc(d.Annotations, func(name string) bool { return !listsField(d.File.Language.Linking().inert, name) })
}

// IsCalledFrom reports whether a file in a language that cannot be read may use names of l.
func (l Language) IsCalledFrom(file string) bool {
	return listsField(l.Linking().callers, strings.ToLower(path.Ext(file)))
}

// IsEmptyBase reports whether a library type gives its subtypes no members but
// those that make a declaration exempt.
func (l Language) IsEmptyBase(name string) bool { return listsField(l.Linking().emptyBases, name) }

// IsMessenger reports whether a standard function only shows its arguments to people.
func (l Language) IsMessenger(name string) bool { return listsField(l.Linking().messengers, name) }

// IsInspector reports whether a standard function uses no member of its arguments.
func (l Language) IsInspector(name string) bool { return listsField(l.Linking().inspectors, name) }

// MakesPlainValue reports whether the result of a standard function does not ask what it is called.
func (l Language) MakesPlainValue(name string) bool { return listsField(l.Linking().makers, name) }

// IsPicker reports whether a standard method gives an element of its object.
func (l Language) IsPicker(name string) bool {
	return descriptions[l].claims().pickers[name] || l.Linking().PicksOptions && (name == "unwrap" || name == "expect")
}

// IsVisibleIn reports whether the language lets code in a file refer to d.
func (d *Declaration) IsVisibleIn(file string) bool {
	sees := d.File.Language.Linking().sees
	return file == d.File.Path || !d.IsLocal() && (sees == nil || sees(d, file))
}

// IsExclusive reports whether a member's name is one that no library's object has.
func (d *Declaration) IsExclusive() bool {
	exclusive := d.File.Language.Linking().exclusive
	return exclusive != nil && d.IsMember() && exclusive(d)
}

// IsReflected reports whether running code can find d by a string.
func (d *Declaration) IsReflected() bool {
	reflects := d.File.Language.Linking().reflects
	return !d.IsLocal() && reflects != nil && reflects(d)
}

// MayBeSetByLinker reports whether d is a variable that [Linking.LinkerFlag] can set.
func (d *Declaration) MayBeSetByLinker() bool {
	return d.File.Language.Linking().LinkerFlag != "" && d.Form == GlobalForm && d.Type().Shape == Text
}

// OtherSpellings returns the names by which frameworks also know d, as size for getSize.
func (d *Declaration) OtherSpellings() []string {
	if spellings := d.File.Language.Linking().spellings; spellings != nil {
		return spellings(d)
	}
	return nil
}

// ConventionAgainst says what, other than code that spells it, keeps d from
// taking another name, or returns "".
func (d *Declaration) ConventionAgainst(name string) string {
	l, renamed := d.File.Language.Linking(), Declaration{Kind: d.Kind, Name: name, Parameters: d.Parameters, Supertypes: d.Supertypes}
	d.File.Language.Description().claims().apply(&renamed)
	switch annotation := d.readingAnnotation(); {
	case l.onlyLocals && (d.Kind != Variable && d.Kind != Parameter || d.Scope() == d.File.Root()):
		return "only local variables and parameters can be renamed in " + d.File.Language.Description().Title
	case d.File.hasTemplate && !d.IsLocal():
		return "the template may use it under another spelling"
	case path.Ext(d.File.Path) == "" && (d.Kind != Variable || !d.IsLocal()):
		return "only local variables can be renamed in a file with no extension"
	case annotation != "":
		return "the annotation " + annotation + " may depend on the name"
	case d.IsMember() && listsField(l.rootNames, name):
		return "every object may already have " + name
	case renamed.Exempt != "", d.Kind != Class && l.Dynamic && isDunder(name):
		return name + " has a special meaning"
	case l.convention != nil:
		return l.convention(d, name)
	}
	return ""
}

// readingAnnotation returns an annotation on or around d that may read its name.
func (d *Declaration) readingAnnotation() string {
	l := d.File.Language.Linking()
	find := func(holder *Declaration, orShallow bool) string {
		for _, name := range holder.Annotations {
			if !listsField(l.inert, name) && (!orShallow || !listsField(l.shallow, name)) {
				return name
			}
		}
		return ""
	}
	own, parent := find(d, d.Kind.IsCallable()), d.Parent
	switch {
	case own != "" || parent == nil || d.Kind == Variable || d.Form == LambdaForm:
		return own
	case d.Kind == Parameter && parent.Parent.isClass() && (parent.Exempt == Constructor || !parent.HasBody) && find(parent, false) == "":
		return find(parent.Parent, false)
	case d.Kind == Parameter:
		return find(parent, false)
	case parent.isClass() && (d.Kind == Field || d.Kind == Method && (l.Dynamic || d.Public)):
		return find(parent, true)
	}
	return ""
}

func listsField(list, word string) bool {
	for listed := range strings.FieldsSeq(list) {
		if listed == word || listed[len(listed)-1] == '*' && strings.HasPrefix(word, listed[:len(listed)-1]) {
			return true
		}
	}
	return false
}

func exists(layout Layout, file string) bool { return slices.Contains(layout.Ending(file), file) }

// firstFile returns the module of the first of the files that has any content.
func firstFile(layout Layout, files ...string) Module {
	if i := slices.IndexFunc(files, func(file string) bool { return exists(layout, file) && len(layout.In(file)) == 0 }); i >= 0 {
		return Module{Kind: FileModule, Path: files[i]}
	}
	return Module{}
}

func isBelow(folder, file string) bool { return folder == "." || strings.HasPrefix(file, folder+"/") }

// setting returns the value on the first line of a manifest that starts with key.
func setting(text, key string) string {
	for line := range strings.Lines(text) {
		if words := strings.Fields(strings.ReplaceAll(line, "=", " ")); len(words) > 1 && words[0] == key {
			return strings.Trim(words[1], `"';`)
		}
	}
	return ""
}

// addImport records an import under its alias, or else under its last name.
func (n node) addImport(i Import, alias node) {
	if i.Token = n.span().Start; len(i.Path) > 0 {
		i.Token = i.Path[len(i.Path)-1]
	}
	if !alias.span().Empty() && alias.exists() {
		i.Token, i.Name = alias.span().Start, unquoted(alias)
	} else if i.Name == "" && len(i.Path) > 0 {
		i.Name = n.file.Text(i.Token)
	}
	n.file.Imports = append(n.file.Imports, i)
}

func unquoted(n node) string { return strings.Trim(n.text(), "\"'`") }

// names returns the tokens of a path such as a.b.c, without type arguments.
func (n node) names() []int {
	var tokens []int
	for i, end := n.span().Start, n.span().End; n.exists() && i < end && n.file.Text(i) != "<"; i++ {
		if class := n.file.Tokens[i].Class; class == Identifier || class == Keyword {
			tokens = append(tokens, i)
		}
	}
	return tokens
}
