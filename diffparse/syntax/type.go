package syntax

import (
	"regexp"
	"slices"
	"strings"
)

// Shape is the kind of thing that a type holds.
type Shape uint8

// The shapes. Judges are fitted to these numbers, so only append.
const (
	Unknown Shape = iota
	Nothing       // also nothing but an error
	Boolean
	Numeric
	Text // also bytes
	One  // a single thing of any other type
	Many
	Map
	Callable
	Tuple
	ShapeCount
)

func (s Shape) String() string {
	return [...]string{"unknown", "nothing", "yes/no", "number", "text", "one thing", "many", "map", "function", "tuple"}[s]
}

// Type is what a value is, seen through pointers, options, promises and results.
type Type struct {
	Shape     Shape
	Name      string // without qualifiers and arguments; "" if it has none, as []T
	Qualifier string // the a.b of a.b.T
	Wrappers  int    // how many options, promises or results must be opened to reach it
	Generic   bool   // it is not standard, and has arguments
	Element   *Type  // of Many, or the values of Map; nil if unknown
	Inferred  bool   // no type is written
}

// ElementType returns the type of the elements, which is Unknown if there are none.
func (t Type) ElementType() Type {
	if t.Element == nil {
		return Type{}
	}
	return *t.Element
}

// maxTypeBytes keeps the cost of a type small. A longer one is an inline structure.
const maxTypeBytes = 300

var comments = regexp.MustCompile(`(//|# ).*|/\*(?s:.*?)\*/`)

// ParseType reads a type as a language writes it.
func ParseType(language Language, text string) Type {
	if len(text) > maxTypeBytes {
		return Type{}
	}
	if strings.ContainsAny(text, "/#\n\t") {
		text = strings.Join(strings.Fields(comments.ReplaceAllString(text, " ")), " ")
	}
	if readType := language.Description().readType; readType != nil {
		return readType(text)
	}
	return language.Description().parseType(text)
}

func (l *Description) parseType(text string) Type {
	text = trimType(text)
	if members := splitOutside(text, '|'); len(members) > 1 {
		return l.parseUnion(members)
	}
	switch _, afterWord, _ := strings.Cut(text, " "); {
	case text == "":
		return Type{}
	case hasAnyPrefix(text, "func(", "fn(", "Fn(", "FnMut(", "FnOnce("), len(splitOutside(text, '=')) > 1:
		return Type{Shape: Callable}
	case strings.HasPrefix(afterWord, "is "):
		return Type{Shape: Boolean}
	case strings.HasPrefix(text, "asserts "), text == "()":
		return Type{Shape: Nothing}
	case hasAnyPrefix(text, "chan", "<-chan") && afterWord != "", hasAnyPrefix(text, "struct{", "struct {"):
		return Type{Shape: One}
	case text[0] == '{':
		return Type{}
	case strings.HasPrefix(text, "..."), strings.HasSuffix(text, "..."):
		return l.manyOf("", strings.Trim(text, "."))
	case text[0] == '(' && text[len(text)-1] == ')':
		return l.parseTuple(splitOutside(text[1:len(text)-1], ','))
	case text[0] == '[', strings.HasPrefix(text, "map["):
		return l.parseBracketed(text)
	case strings.HasSuffix(strings.TrimRight(text[:len(text)-1], ","), "[") && text[len(text)-1] == ']':
		return l.manyOf("", text[:strings.LastIndexByte(text, '[')])
	}
	return l.parseNamed(text)
}

// trimType takes off what does not change the shape.
func trimType(text string) string {
	for {
		text = strings.TrimRight(strings.TrimLeft(text, " \t\n*&:|\""), " \t\n?\"")
		word, rest, _ := strings.Cut(text, " ")
		if rest == "" || word[0] != '\'' && !slices.Contains([]string{"mut", "const", "readonly", "dyn", "impl", "ref", "?", "extends"}, word) {
			return strings.Trim(text, "'")
		}
		text = rest
	}
}

func (l *Description) parseUnion(members []string) Type {
	union := Type{Shape: Nothing}
	for _, member := range members {
		switch t := l.parseType(member); {
		case t.Shape == Nothing:
		case union.Shape == Nothing:
			union = t
		case union.Shape != t.Shape || t.Shape == One:
			return Type{}
		}
	}
	return union
}

func (l *Description) parseTuple(members []string) Type {
	if !l.SecondResultIsStatus {
		if len(members) == 1 {
			return l.parseType(members[0])
		}
		return Type{Shape: Tuple}
	}
	var results []Type
	for _, member := range members {
		if name, rest, named := strings.Cut(member, " "); named && name != "chan" && !strings.ContainsAny(name, "([{<*") {
			member = rest
		}
		if t := l.parseType(member); t.Name != "error" && (t.Shape != Boolean || len(results) == 0) && member != "" {
			results = append(results, t)
		}
	}
	switch len(results) {
	case 0:
		return Type{Shape: Nothing, Name: "error"}
	case 1:
		return results[0]
	}
	return Type{Shape: Tuple}
}

// parseBracketed reads []T, [N]T, map[K]V, [T], [T; N] and [A, B].
func (l *Description) parseBracketed(text string) Type {
	open := strings.IndexByte(text, '[')
	inside := splitOutside(text[open+1:], ']')[0]
	after := strings.TrimPrefix(strings.TrimSpace(text[open+1:])[len(inside):], "]")
	switch {
	case open > 0 && (after == "struct{}" || after == "bool"):
		return l.manyOf("map", inside) // a set
	case open > 0:
		value := l.parseType(after)
		return Type{Shape: Map, Name: "map", Element: &value}
	case after == "[]":
		return Type{Shape: Many}
	case after != "":
		return l.manyOf("", after)
	case len(splitOutside(inside, ',')) > 1:
		return Type{Shape: Tuple}
	}
	return l.manyOf("", splitOutside(inside, ';')[0])
}

func (l *Description) manyOf(name, element string) Type {
	t := l.parseType(element)
	if t.Name == "byte" || t.Name == "u8" || t.Name == "char" || t.Name == "rune" {
		return Type{Shape: Text, Name: "bytes"}
	}
	return Type{Shape: Many, Name: name, Element: &t}
}

func (l *Description) parseNamed(text string) Type {
	name, arguments := text, []string(nil)
	if open := strings.IndexAny(text, "<["); open >= 0 && open < len(text)-1 {
		name, arguments = text[:open], splitOutside(text[open+1:len(text)-1], ',')
		arguments = slices.DeleteFunc(arguments, func(a string) bool { return l.MethodsApart && strings.HasPrefix(a, "'") })
	}
	last := strings.LastIndexAny(name, ".:") + 1
	qualifier := strings.ReplaceAll(strings.TrimRight(name[:last], ".:"), "::", ".")
	name = name[last:]
	c := l.claims()
	shape, isStandard := c.shapes[name]
	switch {
	case name == "Union":
		return l.parseUnion(arguments)
	case c.wrappers[name] && len(arguments) > 0:
		t := l.parseType(arguments[0])
		if listsField(l.linking.delayers, name) {
			t.Wrappers++
		}
		return t
	case strings.ContainsAny(name, "({ "), c.wrappers[name] && !isStandard:
		return Type{}
	case len(name) < 2:
		return Type{Name: name, Qualifier: qualifier} // most likely a type parameter
	case !isStandard:
		return Type{Shape: One, Name: name, Qualifier: qualifier, Generic: len(arguments) > 0}
	case (shape == Numeric || shape == Text || shape == Boolean) && len(arguments) > 0:
		return l.manyOf("", name) // the int[n] of a new array
	case shape == Many && len(arguments) > 0:
		return l.manyOf(name, arguments[0])
	case shape == Map && len(arguments) > 1:
		value := l.parseType(arguments[1])
		return Type{Shape: Map, Name: name, Element: &value}
	}
	return Type{Shape: shape, Name: name, Qualifier: qualifier}
}

// splitOutside splits text at the separators that no bracket encloses.
func splitOutside(text string, separator byte) (parts []string) {
	depth, start := 0, 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == separator && depth == 0:
			parts = append(parts, strings.TrimSpace(text[start:i]))
			start = i + 1
		case c == '>' && i > 0 && (text[i-1] == '=' || text[i-1] == '-'), c == '<' && strings.HasPrefix(text[i:], "<-"):
		case strings.IndexByte("([{<", c) >= 0:
			depth++
		case strings.IndexByte(")]}>", c) >= 0:
			depth--
		}
	}
	return append(parts, strings.TrimSpace(text[start:]))
}
