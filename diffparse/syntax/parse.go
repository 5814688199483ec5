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
	language, ok := LanguageOf(path)
	if !ok {
		return nil, ErrLanguage
	}
	if len(content) > MaxSize {
		return nil, ErrTooLarge
	}
	source, err := Decode(content)
	if err != nil {
		return nil, err
	}
	f, err := readMending(File{Path: path, Language: language, Source: source, Test: IsTestPath(path)})
	if err != nil {
		return nil, err
	}
	applyExemptions(f, byPlace)
	return f, nil
}

// read returns a copy of blank with the tokens and declarations of d, and
// the offset of the first syntax error if errors have spread, or else -1.
func read(blank File, d draft) (*File, int, error) {
	_, dialect := dialectOf(blank.Path)
	g := dialect.grammar
	blank.names = &names{}
	t := trees.Get().(*tree)
	defer trees.Put(t)
	nodes, err := parseFlat(g().language, d.text, t.nodes)
	if err != nil {
		return nil, -1, err
	}
	closedEnd := len(d.text) > len(blank.Source)
	for i := 0; closedEnd && i < len(nodes); i++ {
		nodes[i].start, nodes[i].end = min(nodes[i].start, uint32(len(blank.Source))), min(nodes[i].end, uint32(len(blank.Source)))
	}
	notes := slices.Grow(t.notes[:0], len(nodes)+1)[:len(nodes)+1]
	clear(notes)
	*t = tree{file: &blank, grammar: g(), nodes: nodes, notes: notes, damage: slices.Clone(d.cuts), closedEnd: closedEnd}
	t.tokenize()
	t.growTree()
	t.extract()
	if t.grammar.finish != nil {
		t.grammar.finish(node{t, 1})
	}
	return t.file, t.findStumble(), nil
}
