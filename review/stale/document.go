package stale

import (
	"context"
	"iter"
	"slices"
	"sort"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/mention/prose"
)

// document is a file that has some of the names.
type document struct {
	path           string
	kind           fileKind
	text           string
	hits           []hit // in order
	seemsToDeclare bool

	passages []passage      // the stretches of prose with a hit, in order
	opening  map[int]string // by offset, the declarations whose doc comments start with a hit
	uses     map[*name]bool // the names that its own code, or its own examples, give a meaning
}

type hit struct {
	*name
	start int
}

// passage is a whole document, or a run of comments.
type passage struct{ start, end int }

func (d *document) hasOpenName() bool {
	return slices.ContainsFunc(d.hits, func(h hit) bool { return !h.alive })
}

// study finds the document's prose, and notes what the rest of it means by each name.
func (d *document) study(ctx context.Context, project *link.Project) {
	d.opening, d.uses = map[int]string{}, map[*name]bool{}
	switch d.kind {
	case proseFile:
		if syntax.PathExemption(d.path) == "" {
			d.passages = []passage{{0, len(d.text)}}
		}
	case settingsFile:
		for _, h := range d.hits {
			// Lists of symbols to ignore or to document mean the declaration itself.
			h.variable = h.variable || !h.compound && isKey(d.text, h)
		}
	case sourceFile:
		if d.onlyCallsMembers() {
			for _, h := range d.hits {
				h.member = h.member || !h.present
			}
			break
		}
		if file, err := project.Parse(ctx, d.path); err == nil {
			d.studySource(file)
			break
		}
		fallthrough
	default:
		for _, h := range d.hits {
			h.alive = h.alive || h.isDeleted()
		}
	}
}

// onlyCallsMembers reports whether every hit is plainly an x.name(...) in code,
// as with a library's popular method. That spares parsing the file.
func (d *document) onlyCallsMembers() bool {
	callsAllIn := func(code string) bool {
		return !slices.ContainsFunc(d.hits, func(h hit) bool { return !strings.HasPrefix(code[max(h.start-1, 0):], "."+h.word+"(") })
	}
	return callsAllIn(d.text) && callsAllIn(string(d.language().WithoutLiterals(d.text)))
}

func (d *document) language() *syntax.Description {
	language, _ := syntax.LanguageOf(d.path)
	return language.Description()
}

func isKey(text string, h hit) bool {
	rest := strings.TrimLeft(text[h.start+len(h.word):], `"' `)
	return strings.HasPrefix(rest, ":") || strings.HasPrefix(rest, "=")
}

func (d *document) studySource(file *syntax.File) {
	for _, h := range d.hits {
		i := sort.Search(len(file.Tokens), func(i int) bool { return int(file.Tokens[i].End) > h.start })
		if i == len(file.Tokens) || int(file.Tokens[i].Start) > h.start {
			continue
		}
		switch file.Tokens[i].Class {
		case syntax.Comment:
			if file.Exempt == "" {
				d.noteComment(file, i, h)
			}
		case syntax.String:
			h.variable = h.variable || strings.Trim(file.Text(i), "\"'`") == h.word && (!h.compound || h.isDeleted())
		default:
			h.noteToken(file, i)
			d.uses[h.name] = d.uses[h.name] || !h.present
		}
	}
}

func (d *document) noteComment(file *syntax.File, token int, h hit) {
	for _, declaration := range file.Declarations {
		if declaration.Doc.Contains(token) {
			if start, _ := openingWord(declaration); start == h.start {
				d.opening[start] = declaration.Name
			}
		}
	}
	if len(d.passages) > 0 && h.start < d.passages[len(d.passages)-1].end {
		return
	}
	// Line comments on consecutive lines make one passage.
	continues := func(i int) bool {
		return i > 0 && i < len(file.Tokens) && isLineComment(file, i-1) && isLineComment(file, i) &&
			file.Tokens[i].Line == file.Tokens[i-1].Line+1
	}
	first, last := token, token
	for continues(first) {
		first--
	}
	for continues(last + 1) {
		last++
	}
	d.passages = append(d.passages, passage{int(file.Tokens[first].Start), int(file.Tokens[last].End)})
}

func isLineComment(file *syntax.File, i int) bool {
	return file.Tokens[i].Class == syntax.Comment && (strings.HasPrefix(file.Text(i), "//") || strings.HasPrefix(file.Text(i), "#"))
}

func (d *document) sentences(p passage) iter.Seq[prose.Sentence] {
	if d.kind == proseFile {
		return prose.Markdown(d.text)
	}
	return prose.Comment(d.text[p.start:p.end])
}

// occurrences returns the hits in the document's prose, of the names still open.
func (d *document) occurrences() []*occurrence {
	var all []*occurrence
	hits := slices.DeleteFunc(d.hits, func(h hit) bool { return h.alive })
	lines := lineCursor{text: d.text, isMarkup: d.kind == proseFile, history: isHistoryPath(d.path)}
	for _, p := range d.passages {
		first := len(all)
		for ; len(hits) > 0 && hits[0].start < p.end; hits = hits[1:] {
			if h := hits[0]; h.start >= p.start {
				all = append(all, &occurrence{hit: h, document: d, line: lines.advance(h.start), origin: p.start})
			}
		}
		if len(all) > first {
			placeInSentences(all[first:], d.sentences(p))
			disabled := d.kind == sourceFile && isDisabledBlock(d.text[p.start:p.end])
			for _, o := range all[first:] {
				o.inDisabledBlock = disabled
			}
		}
	}
	for _, o := range all {
		d.uses[o.name] = d.uses[o.name] || o.isDefinedByExample() || o.isCreditedToLibrary()
		o.bare = o.bare || o.isLinkedToReference()
	}
	return all
}

// placeInSentences leaves without a sentence the occurrences in examples and addresses.
func placeInSentences(pending []*occurrence, sentences iter.Seq[prose.Sentence]) {
	for sentence := range sentences {
		for i, token := range sentence {
			for ; len(pending) > 0 && pending[0].start-pending[0].origin < token.End(); pending = pending[1:] {
				if o := pending[0]; o.start-o.origin >= token.Start {
					o.sentence, o.token = sentence, i
				}
			}
		}
		if len(pending) == 0 {
			return
		}
	}
}
