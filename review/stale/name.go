package stale

import (
	"path"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// name is a word to look for, and what else the snapshot means by it.
type name struct {
	diffparse.Removal
	word      string
	owners    []string // the types that declared it
	compound  bool     // of several words, and so unlike English
	present   bool     // the declaration is still there, and the uses in code are its own
	sources   int      // how many source files have the word
	ambiguous bool     // declarations of this name got different new names

	alive    bool // something still declares it, or a library does
	member   bool // code still says x.word
	bare     bool // code still calls it, or names it as a type
	variable bool // it is also a variable, a field, a key or a setting
}

func newName(removal diffparse.Removal) *name {
	word := wordOf(removal.Before)
	return &name{
		Removal: removal, word: word, owners: []string{removal.Before.Container},
		// Names in capitals are mostly borrowed, from a standard or a C library.
		compound: word != strings.ToUpper(word) && (len(subtoken.Split(word)) > 1 || strings.Contains(word, "_")),
	}
}

// wordOf leaves out what marks a name as private or raw, as prose may.
func wordOf(declaration *syntax.Declaration) string {
	return declaration.Name[strings.LastIndexAny(declaration.Name, "#@")+1:]
}

func removedNames(removals []diffparse.Removal) map[string]*name {
	names := map[string]*name{}
	for _, removal := range removals {
		word := wordOf(removal.Before)
		if !isOwnName(removal.Before) || removal.RenamedTo == nil && standsIn(removal.Before) || len(word) < 2 || strings.ContainsFunc(word, isBoundary) {
			continue
		}
		known := names[word]
		if known == nil {
			names[word] = newName(removal)
			continue
		}
		// Overloads and implementations go together. If they went different ways, no new name is sure.
		known.owners = append(known.owners, removal.Before.Container)
		switch {
		case removal.RenamedTo == nil:
		case known.RenamedTo == nil && !known.ambiguous:
			known.Removal = removal
		case known.RenamedTo != nil && known.RenamedTo.Name != removal.RenamedTo.Name:
			known.RenamedTo, known.ambiguous = nil, true
		}
	}
	return names
}

// isOwnName is false for a name that lives on in whatever imposed it.
func isOwnName(declaration *syntax.Declaration) bool {
	switch declaration.Exempt {
	case "", syntax.Deprecated, syntax.Ignored:
		return true
	}
	return false
}

// standsIn reports whether a declaration only fills in for a platform's or a
// library's own, which is still there when the stand-in goes.
func standsIn(declaration *syntax.Declaration) bool {
	file := declaration.File
	return file.OnlyDescribes() || slices.Contains(file.Language.Description().StandardPackages, leadingWord(file.Package)) ||
		standInFolders.HasAny(subtoken.Split(file.Path))
}

// noteToken records what a token of code that spells the name makes of it.
func (n *name) noteToken(file *syntax.File, i int) {
	const variables = syntax.DeclaresParameter | syntax.DeclaresLocal | syntax.DeclaresField | syntax.Key | syntax.Assigned
	roles := file.Tokens[i].Roles
	switch {
	case n.present:
		n.variable = n.variable || roles&(variables&^syntax.Assigned) != 0
	case roles&(syntax.Declared|syntax.Imported) != 0, roles&variables != 0 && isTopLevel(file, i):
		n.alive = true // perhaps as an alias
	case roles&variables != 0:
		n.variable = true
		// A method that became a field, or a property, is still there for its readers.
		n.alive = n.alive || roles&(syntax.DeclaresField|syntax.OwnMember) != 0 && (n.compound || file.Path == n.Before.File.Path)
	case roles&(syntax.Member|syntax.OwnMember) != 0:
		n.member = true
	case roles&(syntax.Called|syntax.TypeName|syntax.Constructed|syntax.Annotation) != 0:
		n.bare = true
	default:
		n.variable = true
	}
}

func isTopLevel(file *syntax.File, token int) bool {
	return file.Tokens[token].Roles&(syntax.Key|syntax.DeclaresParameter) == 0 &&
		!file.NodeAt(token).Enclosing(syntax.FunctionNode, syntax.ClassNode).Exists()
}

func (n *name) language() *syntax.Description { return n.Before.File.Language.Description() }

// isDeleted reports whether the declaration went without a successor. Then the
// name may have passed to a library, a setting or a concept, so it takes more
// evidence that a word means the declaration.
func (n *name) isDeleted() bool { return n.RenamedTo == nil && !n.present }

// isBorrowed reports whether the declaration took its name from another project's:
// it hands its work to a namesake, or it is a method of a test's fake.
func (n *name) isBorrowed() bool {
	declaration := n.Before
	if declaration.Test && declaration.Kind == syntax.Method && !strings.Contains(strings.ToLower(n.word), "test") {
		return true
	}
	for node := range declaration.Node.Walk(nil) {
		if declaration.Kind != syntax.Class && node.Object().Exists() && node.Name() == n.word && !node.Object().IsInstance() {
			return true
		}
	}
	return false
}

// isSample reports whether the declaration only illustrates something, so that
// documents are free to use its name for samples of their own.
func (n *name) isSample() bool {
	return sampleFolders.HasAny(subtoken.Split(path.Dir(n.Before.File.Path)))
}

// namesItsPackage reports whether a folder or a namespace has the name too, and keeps it.
func (n *name) namesItsPackage() bool {
	for _, word := range words(path.Dir(n.Before.File.Path) + " " + n.Before.File.Package) {
		if word == n.word {
			return true
		}
	}
	return false
}

// isOwner reports whether a qualifier is the declaration's type, package or
// module, or a variable named after its type.
func (n *name) isOwner(qualifier string) bool {
	for _, owner := range n.owners {
		if owner != "" && (qualifier == owner || (n.compound || !isCapitalized(qualifier)) && endsInWords(owner, qualifier) ||
			endsInWords(qualifier, owner) && hasPhrase(subtoken.Split(qualifier)[:1], possessives)) {
			return true
		}
	}
	if n.Before.Kind == syntax.Method {
		return false
	}
	file := n.Before.File
	modules := strings.Split(strings.TrimSuffix(file.Path, path.Ext(file.Path)), "/")
	return qualifier == trailingWord(file.Package) || !n.language().Inheritance.FolderIsPackage && slices.Contains(modules, qualifier)
}

func endsInWords(name, ending string) bool {
	words, last := subtoken.Split(name), subtoken.Split(ending)
	return len(last) > 0 && len(last) <= len(words) && slices.Equal(words[len(words)-len(last):], last)
}
