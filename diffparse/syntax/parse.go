package syntax

import (
	"errors"
	"slices"
	"sync"
)

// MaxSize is the size in bytes of the largest file that [Parse] accepts.
const MaxSize = 2 << 20

// The reasons, besides [ErrBinary], that a file is not parsed.
var (
	ErrLanguage = errors.New("not a supported language")
	ErrTooLarge = errors.New("larger than 2 MiB")
	ErrBudget   = errors.New("parsing ran out of its budget")
)

// trees keeps the node arrays, which outweigh the files made from them.
var trees = sync.Pool{New: func() any { return new(tree) }}

// Parse reads the tokens and declarations of a source file. An error's text is
// the reason to give for skipping the file.
func Parse(path string, content []byte) (*File, error) {
	return ParseWithExemption(path, content, PathExemption(path))
}

// ParseWithExemption is Parse for a caller that knows better than [PathExemption]
// whether a file's place exempts it. Its content still may.
func ParseWithExemption(path string, content []byte, byPlace Exemption) (*File, error) {
	if !MayBeSource(path) {
		return nil, ErrLanguage
	}
	if len(content) > MaxSize {
		return nil, ErrTooLarge
	}
	source, err := Decode(content)
	if err != nil {
		return nil, err
	}
	language, dialect := dialectOf(path, source)
	if dialect == nil {
		return nil, ErrLanguage
	}
	f, err := readMending(File{Path: path, Language: language, Source: source, Test: IsTestPath(path)}, dialect)
	if err != nil {
		return nil, err
	}
	if dialect.finish != nil {
		dialect.finish(f)
	}
	applyExemptions(f, byPlace)
	return f, nil
}

// read parses a draft into a copy of blank.
func read(blank File, d draft) (reading, error) {
	blank.names = &names{}
	blank.habits = sync.OnceValue(func() *habits { return habitsOf(&blank) })
	blank.typeParameters = sync.OnceValue(blank.findTypeParameters)
	t := trees.Get().(*tree)
	defer trees.Put(t)
	nodes, err := parseFlat(d.grammar.language, d.text, t.nodes)
	if err != nil {
		return reading{}, err
	}
	notes := slices.Grow(t.notes[:0], len(nodes)+1)[:len(nodes)+1]
	clear(notes)
	*t = tree{file: &blank, grammar: d.grammar, nodes: nodes, notes: notes, headers: d.headers}
	if string(d.text) != blank.Source {
		t.placeInSource()
	}
	for _, cut := range d.cuts {
		t.damage = append(t.damage, uint32(cut.start))
	}
	t.tokenize()
	t.growTree()
	t.extract()
	if t.grammar.finish != nil {
		t.grammar.finish(node{t, 1})
	}
	return reading{t.file, d, t.errors, t.findStumble()}, nil
}

// placeInSource corrects for a draft that joins lines or adds to the end.
func (t *tree) placeInSource() {
	source := t.file.Source
	var offset, lineStart, line uint32 = 0, 0, 1
	for i := 1; i < len(t.nodes); i++ {
		n := &t.nodes[i]
		t.notes[i].isAdded = n.start >= uint32(len(source)) && n.end > n.start
		n.start, n.end = min(n.start, uint32(len(source))), min(n.end, uint32(len(source)))
		for ; offset < n.start; offset++ {
			if source[offset] == '\n' {
				line, lineStart = line+1, offset+1
			}
		}
		n.line, n.column = line, n.start-min(lineStart, n.start)+1
	}
}
