// Package syntax turns a source file into a program model that reads the same way
// in every supported language: tokens, a neutral tree, declarations with their
// scopes and uses, and types.
package syntax

import (
	"sort"
	"strings"
)

// File is a parsed source file. It is read-only, so goroutines may share it.
type File struct {
	Path         string // relative to the repository root, with slashes
	Language     Language
	Source       string         // UTF-8 with LF line ends and no byte order mark
	Tokens       []Token        // in source order, comments included
	Declarations []*Declaration // functions and types, nested ones included, in order; see also [File.Values]
	Imports      []Import       // and exports under another name or from another file
	Package      string         // the declared package or namespace, if any
	Test         bool           // the whole file is test code
	Exempt       Exemption      // set when no person wrote the file for this project
	Damaged      bool           // it has gaps, so some of its text may have no tokens
	Gaps         []Gap          // in order

	nodes          []treeNode
	firstChildren  map[int32][slotCount]int32 // of each wide node, by slot
	ignores        []uint32                   // the lines of misnomer:ignore comments
	names          *names
	hasTemplate    bool
	habits         func() *habits
	typeParameters func() map[string]bool
	innerModules   []Span // the modules or namespaces that the file opens
}

// Gap is a run of lines with a syntax error, or with syntax that the grammar lacks.
type Gap struct {
	FirstLine, LastLine int
	Text                string
}

// Text returns the source of token i.
func (f *File) Text(i int) string { return f.Source[f.Tokens[i].Start:f.Tokens[i].End] }

// Column returns where token i starts on its line, in bytes from 1.
func (f *File) Column(i int) int {
	start := int(f.Tokens[i].Start)
	return start - strings.LastIndexByte(f.Source[:start], '\n')
}

// Excerpt returns the source from the first token of s to its last.
func (f *File) Excerpt(s Span) string {
	if s.Empty() {
		return ""
	}
	start := f.Tokens[s.Start].Start
	if s.End > s.Start+1 && strings.IndexByte(f.Language.Description().sigils, f.sigil(s.Start)) >= 0 {
		start--
	}
	return f.Source[start:f.Tokens[s.End-1].End]
}

// LineText returns a line, counted from 1, without its line end, or "" if the
// file has no such line.
func (f *File) LineText(line int) string {
	// The last token that starts on an earlier line saves counting from the top.
	offset, current := 0, 1
	if i := sort.Search(len(f.Tokens), func(i int) bool { return int(f.Tokens[i].Line) >= line }); i > 0 {
		offset, current = int(f.Tokens[i-1].Start), int(f.Tokens[i-1].Line)
	}
	for text := range strings.Lines(f.Source[offset:]) {
		if current == line {
			return strings.TrimSuffix(text, "\n")
		}
		current++
	}
	return ""
}

// CodeBefore returns the last token before i that is not a comment, or -1.
func (f *File) CodeBefore(i int) int {
	for i > 0 && f.Tokens[i-1].Class == Comment {
		i--
	}
	return i - 1
}

// CodeAfter returns the first token after i that is not a comment, or the
// number of tokens.
func (f *File) CodeAfter(i int) int {
	for i+1 < len(f.Tokens) && f.Tokens[i+1].Class == Comment {
		i++
	}
	return i + 1
}

// Span is a half-open range of indexes into [File.Tokens].
type Span struct{ Start, End int }

// Empty reports whether s holds no token.
func (s Span) Empty() bool { return s.End <= s.Start }

// Contains reports whether token i lies in s.
func (s Span) Contains(i int) bool { return s.Start <= i && i < s.End }

// Token is one lexical unit. A comment or a string literal is a single token,
// except that code interpolated into a string has tokens of its own.
type Token struct {
	Start, End uint32 // byte offsets into File.Source
	Line       uint32 // from 1
	Roles      Role
	Class      TokenClass
	Usage      Usage
}

// TokenClass is a token's lexical class.
type TokenClass uint8

// The lexical classes.
const (
	Punctuation TokenClass = iota
	Identifier             // including the names of primitive types
	Keyword                // including this, self and super
	Operator
	Number
	Constant // true, false, nil, null, None, undefined
	String
	Comment // including Python docstrings
)

// Role is a set of the parts that a token plays.
type Role uint32

// Roles of single identifiers, then roles that every token of a region has.
const (
	Declared          Role = 1 << iota // names a Declaration
	DeclaresParameter                  // declares a parameter
	DeclaresLocal                      // declares a variable
	DeclaresField                      // declares a field, property or enum member
	TypeName                           // is part of a type
	Called                             // f in f(), x.f() and f!()
	Member                             // f in x.f and x::f
	OwnMember                          // f in this.f, self.f and receiver.f
	Qualifier                          // x in x.f and x::f
	Assigned                           // x in x = 1, a.x += 1, x[i] = 1 and x++
	Constructed                        // T in new T() and T{}
	Key                                // k in {k: 1} and f(k=1)

	Returned   // in a returned, yielded or tail expression
	Condition  // in the test of a branch or loop
	Argument   // in the arguments of a call
	Thrown     // in a throw, raise or panic
	Looped     // in the body of a loop
	Annotation // in an annotation, attribute or decorator
	Imported   // in an import
)
