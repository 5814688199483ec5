package feature

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// PaperGroup is one type of feature of the log-bilinear models.
type PaperGroup uint8

// The groups. Model files store these numbers, so only append.
const (
	PaperWindow PaperGroup = iota // the tokens around the name
	PaperKind                     // the language and kind, for a model of more than one
	PaperAncestors
	PaperComplexity
	PaperModifiers
	PaperResult
	PaperArity
	PaperExceptions
	PaperMethods // a method's siblings, or a class's own
	PaperClass
	PaperSupertypes
	PaperFields
	PaperBody
	PaperMethod // the one that a variable lies in
	PaperGroupCount
)

func (g PaperGroup) String() string {
	return [...]string{
		"token window", "kind", "AST ancestors", "cyclomatic complexity", "modifiers", "return type", "number of arguments",
		"thrown exceptions", "methods of the class", "class name", "supertypes", "fields", "variables and calls",
		"method name",
	}[g]
}

// PaperReach is the number of tokens read on each side of a name.
const PaperReach = 6

const (
	paperComplexityClip = 10
	paperMembers        = 40 // the most fields or methods that are read of a class
)

// PaperWindowTokens are the code tokens around a name, in order, with "" beyond
// the ends of the file.
type PaperWindowTokens [2 * PaperReach]string

// PaperTokens returns the window around a declaration's name and, for a value,
// around each of its uses.
func PaperTokens(site *Site) []PaperWindowTokens {
	d := site.Declaration
	if d.Kind.IsValue() {
		return valueWindows(d)
	}
	return []PaperWindowTokens{paperWindow(d, d.NameToken, func(i int) bool { return RefersToItself(d, i) })}
}

func paperWindow(d *syntax.Declaration, at int, isSelf func(token int) bool) (window PaperWindowTokens) {
	fill := func(slot, direction int) {
		for i := at + direction; 0 <= i && i < len(d.File.Tokens) && 0 <= slot && slot < len(window); i += direction {
			if d.File.Tokens[i].Class != syntax.Comment {
				window[slot] = paperToken(d, i, isSelf(i))
				slot += direction
			}
		}
	}
	fill(PaperReach-1, -1)
	fill(PaperReach, 1)
	return window
}

func paperToken(d *syntax.Declaration, i int, isSelf bool) string {
	switch {
	case d.File.Tokens[i].Class == syntax.String:
		return "<string>" // it may quote the name
	case isSelf:
		return "<self>"
	case d.Kind == syntax.Class && strings.EqualFold(d.File.Text(i), "new"+d.Name):
		return "<constructor>"
	}
	return d.File.Text(i)
}

// PaperFeatures calls add with each binary feature of a site, some repeatedly.
func PaperFeatures(site *Site, add func(group PaperGroup, text string)) {
	d := site.Declaration
	reader := paperReader{d, add}
	add(PaperKind, d.File.Language.String()+" "+d.Kind.String())
	switch {
	case d.Kind.IsValue():
		reader.value()
	case d.Kind == syntax.Class:
		reader.class(d)
		reader.methods(d.Name)
	default:
		reader.signature()
		reader.body()
		reader.words(PaperClass, d.Container)
		reader.class(&syntax.Declaration{Supertypes: d.Supertypes, Fields: cmp.Or(d.Owner(), d).Fields})
		reader.methods(d.Container)
	}
}

type paperReader struct {
	*syntax.Declaration
	add func(group PaperGroup, text string)
}

func (r paperReader) words(group PaperGroup, identifier string) {
	for _, word := range subtoken.Parts(identifier) {
		r.add(group, strings.ToLower(word))
	}
}

func (r paperReader) signature() {
	for _, ancestor := range r.Ancestors {
		r.add(PaperAncestors, ancestor)
	}
	r.modifiers()
	for _, exception := range r.Throws {
		r.add(PaperExceptions, exception)
	}
	r.add(PaperComplexity, strconv.Itoa(min(r.Complexity, paperComplexityClip)))
	r.add(PaperResult, r.Result)
	r.add(PaperArity, strconv.Itoa(len(r.Parameters)))
}

func (r paperReader) modifiers() {
	for _, modifier := range slices.Concat(r.Modifiers, r.Annotations) {
		r.add(PaperModifiers, modifier)
	}
}

func (r paperReader) body() {
	for _, parameter := range r.Parameters {
		r.words(PaperBody, parameter.Name)
	}
	for i := r.Body.Start; i < min(r.Body.End, r.Body.Start+maxTokens); i++ {
		token := r.File.Tokens[i]
		isType := token.Roles&syntax.TypeName != 0 && token.Roles&syntax.Constructed == 0
		if token.Class == syntax.Identifier && !isType && !RefersToItself(r.Declaration, i) {
			r.words(PaperBody, r.File.Text(i))
		}
	}
}

func (r paperReader) class(class *syntax.Declaration) {
	for _, supertype := range class.Supertypes {
		r.words(PaperSupertypes, supertype)
	}
	for _, field := range class.Fields[:min(len(class.Fields), paperMembers)] {
		r.words(PaperFields, field.Name)
	}
}

// methods reads the nearest methods of a container, without the declaration's
// overloads and without constructors.
func (r paperReader) methods(container string) {
	all := r.File.Declarations
	at, _ := slices.BinarySearchFunc(all, r.NameToken, byNameToken)
	first := max(at-paperMembers/2, 0)
	if r.Kind == syntax.Class {
		first = at
	}
	for _, method := range all[first:min(first+paperMembers+1, len(all))] {
		if method.Kind != syntax.Class && method.Container == container && method.Name != r.Name && method.Exempt != syntax.Constructor {
			r.words(PaperMethods, method.Name)
		}
	}
}
