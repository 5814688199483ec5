package lexicon

import (
	"strings"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

const (
	longestWord   = 24
	longestField  = 30 // more text without a space is a hash, an address or encoded data
	longestNumber = 4
	repeatedFiles = 3 // a word in this many files is part of a project's language
)

// Project gathers what one project's files say. Goroutines may share it.
type Project struct {
	builder *Builder

	mu          sync.Mutex
	files       int
	words       map[string]*sighting
	identifiers map[string][]*sighting
	pairs       map[wordPair]bool
}

// sighting is what one project does with one word.
type sighting struct {
	word                     string
	files, lastFile          int
	inCode, inNames, leading bool
}

type wordPair [2]string

// Add reads a file. Files that the project did not write are left out.
func (p *Project) Add(file *syntax.File) {
	if file.Exempt != "" {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.files++
	for i, token := range file.Tokens {
		switch token.Class {
		case syntax.Identifier, syntax.Keyword, syntax.Constant:
			for _, s := range p.identifier(file.Text(i)) {
				p.count(s)
			}
		case syntax.Comment, syntax.String:
			p.addProse(file.Text(i))
		default:
		}
	}
	for _, d := range file.Declarations {
		p.addName(d)
	}
}

func (p *Project) addProse(text string) {
	for field := range strings.FieldsSeq(text) {
		if len(field) > longestField {
			continue
		}
		for at, part := range subtoken.Parts(field) {
			// The n of "\nfailed" is not part of a word.
			if at > 0 && (field[at-1] == '\\' || field[at-1] == '%') {
				continue
			}
			if s := p.sighting(part); s != nil {
				p.count(s)
			}
		}
	}
}

func (p *Project) addName(d *syntax.Declaration) {
	words := p.identifier(d.Name)
	for _, s := range words {
		s.inNames = true
	}
	if len(words) == 0 || d.Kind == syntax.Class || d.Test {
		return
	}
	words[0].leading = true
}

// identifier returns the words of an identifier, and notes their order.
func (p *Project) identifier(text string) []*sighting {
	if words, ok := p.identifiers[text]; ok {
		return words
	}
	var words []*sighting
	var previous *sighting
	for _, part := range subtoken.Parts(text) {
		s := p.sighting(part)
		if s != nil {
			s.inCode = true
			words = append(words, s)
			if previous != nil {
				p.pairs[wordPair{previous.word, s.word}] = true
			}
		}
		previous = s
	}
	p.identifiers[strings.Clone(text)] = words
	return words
}

// sighting returns nil for a word that the lexicon has no room for.
func (p *Project) sighting(part string) *sighting {
	if len(part) > longestWord || part[0] <= '9' && len(part) > longestNumber {
		return nil
	}
	var buffer [longestWord]byte
	word := buffer[:len(part)]
	for i := range word {
		if part[i] > 'z' {
			return nil
		}
		word[i] = part[i] | ('a' - 'A') // digits have this bit already
	}
	s := p.words[string(word)]
	if s == nil {
		s = &sighting{word: string(word)}
		p.words[s.word] = s
	}
	return s
}

func (p *Project) count(s *sighting) {
	if s.lastFile != p.files {
		s.lastFile = p.files
		s.files++
	}
}
