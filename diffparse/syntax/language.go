package syntax

import (
	"path"
	"regexp"
	"strings"
	"sync"

	sitter "github.com/smacker/go-tree-sitter"
)

// Language is a supported programming language. JSX and TSX count as
// JavaScript and TypeScript.
type Language uint8

// The supported languages. Model files store these numbers, so only append.
const (
	Go Language = iota
	Java
	Python
	JavaScript
	TypeScript
	Rust
	CSharp
	PlainC
	CPlusPlus
	Kotlin
	Ruby
	PHP
	LanguageCount
)

var descriptions [LanguageCount]*Description

// A description's functions read descriptions, so the table cannot be a literal.
func init() {
	descriptions = [...]*Description{
		Go: describeGo(), Java: describeJava(), Python: describePython(), JavaScript: describeJavaScript(),
		TypeScript: describeTypeScript(), Rust: describeRust(), CSharp: describeCSharp(),
		PlainC: describeC(), CPlusPlus: describeCPlusPlus(), Kotlin: describeKotlin(), Ruby: describeRuby(), PHP: describePHP(),
	}
	for _, l := range descriptions {
		l.claims = lazyClaims(l.knowledge)
		for i := range l.dialects {
			dialect := &l.dialects[i]
			dialect.grammar = sync.OnceValue(func() *grammar { return newGrammar(dialect.parser(), l.rules(), l.linking.readers) })
		}
	}
}

// Description holds everything in which one language differs from the others.
// Other packages ask it, and never name a language.
type Description struct {
	Name   string
	Title  string   // as its users write it
	Family Language // JavaScript for TypeScript, since they call each other; else itself

	// Styles returns the case styles that a name may have, the usual one first.
	Styles         func(d *Declaration) []Style
	CapitalExports bool // the first letter decides who sees a function, type or field
	Initialisms    bool // URL, not Url

	ImplicitThis         bool // a bare name can mean a member
	MethodsApart         bool // a field and a method may share a name
	SecondResultIsStatus bool // (value, error) and (value, ok) stand for the value

	spansPackage func(d *Declaration) bool              // other files of the package share its namespace
	allowsName   func(d *Declaration, name string) bool // nil: any name that is not reserved

	PlainDocs        bool     // any comment may be documentation, which opens with the name and marks nothing as code
	StandardPackages []string // the first words of the packages that the platform owns

	Inheritance Inheritance

	linking   *Linking
	dialects  []dialect
	rules     func() rules
	knowledge func() knowledge
	claims    func() *claims

	spelling

	hoists             bool   // a local is in reach from the start of its scope
	hoistedBy          string // the keyword that lifts a local to its function's scope
	valueSeesName      bool   // a local is in reach in its own initialiser
	redeclaringAssigns bool   // declaring a name again in one scope only assigns it
	classBodyIsScope   bool   // fields are in reach in a class's body, but not in its methods
	fieldsByAssignment bool   // self.x = … declares a field
	topLevelIsLocal    bool   // a variable outside any type is a local
	typesAreValues     bool   // a type's name may be a variable's
	keysMayBeValues    bool   // a bare key in a map literal is an expression
	lendsBy            string // the words or signs before a name that let other code set it
	writesResults      bool   // a function with no written result has none

	defaultsSeeParameters bool // a parameter is in reach in the default values of later ones
	methodsHideArguments  bool // the parameters of a type are in reach only in its initialisers
	callsNeedNoBrackets   bool // a function's bare name calls it

	// hides reports whether a function or type keeps out the variable of a name around it.
	// Where it does not, an assignment sets that variable and declares none.
	hides    func(scope Node, name string) bool
	kindsAt  func(f *File, token int) KindSet // where spelling tells what a bare name can be
	fullType func(d *Declaration) string      // where part of a value's type stands around its name
	readType func(text string) Type           // where types have a syntax of their own

	imposes       func(d *Declaration) Exemption // for the conventions that no list of names can state
	qualifies     func(d *Declaration) bool      // whether a name may start with what elsewhere would be its namespace
	isConstant    func(d *Declaration) bool
	isPublic      func(d *Declaration) bool // of a field
	isProperty    func(d *Declaration) bool
	loopsOverKeys func(d *Declaration) bool // whether a loop's first variable is an index or key
	constructed   func(call Node) string    // the type that a call makes, going by its spelling
	isTestName    func(stem string) bool    // of a file
	isConditional func(f *File) bool        // see [File.IsConditional]
	testFolders   string                    // besides those of every language
	typesOnly     string                    // the ending of a file that only gives the types of other code
}

// spelling is what must be known of a language's text and files without its grammar.
type spelling struct {
	lineComment     string
	quotings        []quoting
	skipOwnLiteral  func(text []byte, at int) (end int, closed bool) // for what quotings cannot say
	indentsBlocks   bool
	hasDirectives   bool   // #if and the like
	readsConditions bool   // the grammar reads both sides of most of them
	hasDunders      bool   // the language owns every __name__
	sigils          string // the signs that lead a name and are no part of it
	selectors       string // the signs, besides dots, that select a member

	modernisms   []modernism
	widerDialect string                  // the extension whose grammar to try when a file's own fails
	headers      func() []*regexp.Regexp // see headerPatterns

	testsHaveOwnFiles bool
	mainFolder        string // holds no tests, whatever its files are called
	outputFolder      string // holds what a build writes
	toolOutput        func(f *File) Exemption
	isBundle          func(text string) bool
}

// Inheritance says how one type comes to share a member with another.
type Inheritance struct {
	ByName          bool // a member overrides any of its name, whatever its kind and signature
	Structural      bool // a type satisfies an interface without saying so
	UsuallyMarked   bool // most overrides carry a keyword or an annotation
	AlwaysMarked    bool // all do, so what is not exempt as an [Override] is none
	DefinedApart    bool // a method may be defined in another file than its type
	FolderIsPackage bool // a type's members may be spread over a folder, which shares its private names
}

// dialect is a grammar and the extensions, separated by spaces, that it reads.
type dialect struct {
	extensions   string
	fileNames    string // of files that have no extension
	parser       func() *sitter.Language
	grammar      func() *grammar
	suits        func(source string) bool // if set, it takes such files from another language that has the extension
	finish       func(f *File)
	interpreters string            // the programs that a #! line may name
	prepare      func(text []byte) // blanks what the grammar would misread without an error
}

// Style is a way of writing a name's words.
type Style uint8

// The styles.
const (
	CamelCase Style = iota
	PascalCase
	SnakeCase
	UpperCase
)

func (s Style) String() string {
	return [...]string{"camelCase", "PascalCase", "snake_case", "UPPER_CASE"}[s]
}

// Description returns what is known of l.
func (l Language) Description() *Description { return descriptions[l] }

func (l Language) String() string { return descriptions[l].Name }

// Family makes one language of JavaScript and TypeScript, which call each other.
func (l Language) Family() Language { return descriptions[l].Family }

// LanguageOf returns the language that a file's name gives.
func LanguageOf(file string) (Language, bool) {
	language, dialect := dialectOf(file, "")
	return language, dialect != nil
}

// dialectOf goes by a file's name, and by its source where it has no extension or languages share that.
func dialectOf(file, source string) (language Language, found *dialect) {
	extension := strings.ToLower(path.Ext(file))
	for candidate, l := range descriptions {
		for i := range l.dialects {
			d := &l.dialects[i]
			isListed := listsWord(d.extensions, extension) || extension == "" && (listsField(d.fileNames, path.Base(file)) || listsField(d.interpreters, interpreterOf(source)))
			if isListed && (d.suits == nil && found == nil || d.suits != nil && d.suits(source)) {
				language, found = Language(candidate), d
			}
		}
	}
	return language, found
}

func listsWord(list, word string) bool {
	for listed := range strings.SplitSeq(list, " ") {
		if listed == word {
			return true
		}
	}
	return false
}

// Mutates reports whether a standard method of this name changes its object.
func (l Language) Mutates(method string) bool { return descriptions[l].claims().mutators[method] }

// WritesFile reports whether a standard function of this name changes the file system.
func (l Language) WritesFile(function string) bool {
	return descriptions[l].claims().fileWriters[function]
}

// IsBuiltin reports whether a variable of this name would hide something standard.
func (l Language) IsBuiltin(name string) bool { return descriptions[l].claims().builtins[name] }

// IsSerialising reports whether an annotation makes a name part of a wire or storage format.
func (l Language) IsSerialising(annotation string) bool {
	return descriptions[l].claims().serialisers[annotation]
}

// SpansPackage reports whether the other files of d's package declare names in
// the same namespace as d.
func (d *Declaration) SpansPackage() bool {
	spans := d.File.Language.Description().spansPackage
	return spans != nil && (d.Parent == nil || d.Parent.Kind == Class) && d.Kind <= Field && spans(d)
}

// MayBeNamed reports whether the language lets d have a name, whatever else is declared.
func (d *Declaration) MayBeNamed(name string) bool {
	if allows := d.File.Language.Description().allowsName; allows != nil {
		return allows(d, name)
	}
	return !d.File.Language.IsReserved(name)
}

// IsPlainBase reports whether a library type is known to ask its subtypes for no
// members other than those that are exempt.
func (l Language) IsPlainBase(name string) bool { return descriptions[l].claims().plainBases[name] }

// IsServiceBase reports whether a type is one that an RPC compiler writes for
// servers to derive from.
func (l Language) IsServiceBase(name string) bool {
	matches, _ := path.Match(descriptions[l].claims().serviceBase, name)
	return matches
}

// IsConditional reports whether f is built only for some platforms, so that
// another file may declare the same names.
func (f *File) IsConditional() bool {
	isConditional := f.Language.Description().isConditional
	return isConditional != nil && isConditional(f)
}

// OnlyDescribes reports whether f only gives the types of code in another file.
func (f *File) OnlyDescribes() bool {
	ending := f.Language.Description().typesOnly
	return ending != "" && strings.HasSuffix(f.Path, ending)
}
