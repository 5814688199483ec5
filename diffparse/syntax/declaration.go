package syntax

import (
	"cmp"
	"slices"
	"strings"
)

// Kind says what a declaration declares.
type Kind uint8

// The kinds. Model files store these numbers, so only append.
const (
	Function Kind = iota
	Method
	Class // any named type
	Field // also a property, constant, enum member or module-level variable
	Parameter
	Variable // local
	KindCount
)

func (k Kind) String() string {
	return [...]string{"function", "method", "class", "field", "parameter", "variable"}[k]
}

// Kinds returns every kind, in order.
func Kinds() []Kind { return []Kind{Function, Method, Class, Field, Parameter, Variable} }

// ParseKind is the inverse of [Kind.String].
func ParseKind(text string) (Kind, bool) {
	for kind := range KindCount {
		if kind.String() == text {
			return kind, true
		}
	}
	return 0, false
}

// IsValue reports whether k is Field, Parameter or Variable.
func (k Kind) IsValue() bool { return k >= Field }

// IsCallable reports whether k is Function or Method.
func (k Kind) IsCallable() bool { return k <= Method }

// The forms of fields, parameters and variables. A plain one has none.
const (
	ConstantForm     = "constant"
	EnumMemberForm   = "enum member"
	PropertyForm     = "property"  // has accessors, or is declared by a constructor's parameter
	GlobalForm       = "global"    // a module-level variable
	AssignedForm     = "assigned"  // a field that self.x = … brings into being
	ReceiverForm     = "receiver"  // the parameter that stands for the instance
	LambdaForm       = "lambda"    // a parameter of an anonymous function
	SignatureForm    = "signature" // a parameter in a function type
	ResultForm       = "result"    // a named result
	LoopForm         = "loop"
	CatchForm        = "catch"
	DestructuredForm = "destructured"
)

// Exemption is the reason that a name is never reported, or "".
type Exemption string

// The reasons. They appear in JSON output.
const (
	Override    Exemption = "override" // also interface and trait implementations, and their parameters
	Constructor Exemption = "constructor"
	Protocol    Exemption = "protocol" // operators, entry points and names that a language fixes
	Framework   Exemption = "framework"
	Foreign     Exemption = "ffi"
	Borrowed    Exemption = "borrowed" // destructured, imported or declared under the name that it has elsewhere
	Deprecated  Exemption = "deprecated"
	Generated   Exemption = "generated"
	Vendored    Exemption = "vendored"
	Minified    Exemption = "minified"
	Ignored     Exemption = "ignored" // by a misnomer:ignore comment
)

// TypedName is a parameter or a field as its signature or type lists it. Type
// is source text, or "" if unwritten.
type TypedName struct{ Name, Type string }

// Declaration binds a name: to a function, a type or a value.
type Declaration struct {
	File *File
	Kind Kind
	// Form refines Kind: class, struct, interface, enum, record, trait, alias or
	// annotation for types; getter, setter, lambda or "" for functions; and one
	// of the constants such as [LoopForm] for values.
	Form         string
	Name         string
	NameToken    int
	Line, Column int // of the name, from 1; the column counts bytes

	Node   Node // the function, the type, or the definition of a value
	Extent Span // all of it, with annotations and without a leading doc comment
	Doc    Span // the doc comment or docstring

	Container string       // the owning type (also by receiver or impl), object or function
	Parent    *Declaration // the enclosing function or type, if any

	Result      string   // the written type of a value or of a function's result, void included
	Modifiers   []string // public, static, async, pub, export, mut (for &mut self) and so on
	Annotations []string // names only, without @ or arguments

	Public bool // visible outside its file, class or package
	Test   bool // test code
	Exempt Exemption

	// Of values:
	Initialiser Node // its first value, if it has one of its own
	Source      Node // what a loop variable or a destructured name is taken from

	// Of functions and types:
	Body       Span        // inside the braces; empty if there is nothing in them
	Returns    []Span      // the expressions that it returns or yields, not those of nested functions
	Receiver   string      // the variable that stands for the instance: r, self or this
	Parameters []TypedName // without the receiver
	Throws     []string    // declared exceptions
	Supertypes []string    // of a type, or of a method's type or impl block
	Fields     []TypedName // of a type
	Ancestors  []string    // the enclosing syntax node types, nearest first, at most four
	Complexity int         // cyclomatic
	HasBody    bool        // false for abstract, interface and ambient declarations
	Stub       bool        // no real body: absent, empty, or only "not implemented"

	binding
}

// binding is what resolving a file's names adds to a declaration.
type binding struct {
	scope      Node
	from       int // the token from which a bare name can refer to it
	until      int // and up to which, if not to the end of its scope
	uses       []Node
	values     []*Declaration
	reassigned bool
	inferred   *Type
}

// Scope returns the node in which d is declared.
func (d *Declaration) Scope() Node { d.File.resolve(); return d.scope }

// Reach returns the tokens in which a bare name can refer to d.
func (d *Declaration) Reach() Span { d.File.resolve(); return d.reach() }

func (d *Declaration) reach() Span { return Span{d.from, cmp.Or(d.until, d.scope.Span().End)} }

// Uses returns the other names in the file that refer to d, in order. A member
// is found only through this, or through a value whose type is known.
func (d *Declaration) Uses() []Node { d.File.resolve(); return d.uses }

// Values returns the parameters and locals of a function, or the fields of a type.
func (d *Declaration) Values() []*Declaration { d.File.resolve(); return d.values }

// IsReassigned reports whether the file gives a value another after its first.
func (d *Declaration) IsReassigned() bool { d.File.resolve(); return d.reassigned }

// Type returns that of a value, or of a function's result.
func (d *Declaration) Type() Type { d.File.resolve(); return d.settledType() }

// IsMember reports whether d belongs to a type or an object.
func (d *Declaration) IsMember() bool {
	return d.Kind == Method || d.Kind == Field && (d.Container != "" || d.File != nil && d.File.Tokens[d.NameToken].Roles&DeclaresField != 0)
}

// Owner returns the type that d is a member of or lies in, if the file declares it.
func (d *Declaration) Owner() *Declaration { return d.owner(d.File.resolve().classes) }

func (d *Declaration) owner(classes map[string]*Declaration) *Declaration {
	for depth := 0; d != nil && depth < maxNesting; d, depth = d.Parent, depth+1 {
		if d.Parent.isClass() {
			return d.Parent
		}
		if d.Kind == Method {
			return classes[d.Container]
		}
	}
	return nil
}

// Results returns the nodes of [Declaration.Returns].
func (d *Declaration) Results() []Node {
	results := make([]Node, 0, len(d.Returns))
	for _, span := range d.Returns {
		n := d.File.NodeAt(span.Start)
		for i := span.Start + 1; i < span.End && !n.within(span); i++ {
			n = d.File.NodeAt(i) // past a bracket or await
		}
		for n.Parent().within(span) && !n.Parent().Is(ReturnNode, BlockNode) {
			n = n.Parent()
		}
		if n.within(span) {
			results = append(results, n)
		}
	}
	return results
}

func (n Node) within(span Span) bool {
	return n.Exists() && span.Start <= n.Span().Start && n.Span().End <= span.End
}

// isClass reports whether d, which may be nil, is a type of one of the forms,
// or of any form if none is given.
func (d *Declaration) isClass(forms ...string) bool {
	return d != nil && d.Kind == Class && (len(forms) == 0 || slices.Contains(forms, d.Form))
}

// Ending returns the sign that ends d's name and that a new name must keep: the ? of
// empty?, the $ of a stream, the _ that marks a field.
func (d *Declaration) Ending() string {
	signs := "?!$"
	if d.Kind == Field && !strings.HasPrefix(d.Name, "_") {
		signs += "_"
	}
	if bare := strings.TrimRight(d.Name, signs); bare != "" {
		return d.Name[len(bare):]
	}
	return ""
}

// HasModifier reports whether d has any of the modifiers.
func (d *Declaration) HasModifier(modifiers ...string) bool { return overlaps(d.Modifiers, modifiers) }

// HasAnnotation reports whether d has any of the annotations.
func (d *Declaration) HasAnnotation(names ...string) bool { return overlaps(d.Annotations, names) }

func overlaps(a, b []string) bool {
	return slices.ContainsFunc(a, func(s string) bool { return slices.Contains(b, s) })
}
