package check

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// vocabulary is how one file uses words.
type vocabulary struct {
	identifiers map[string]origin
	words       map[string]*wordUse
	pairs       map[[2]string]*wordUse
	prose       map[string]int  // the words of comments and strings
	strings     map[string]bool // whole names inside strings
	imported    map[string]bool // the words of imports and of the file's package
	styles      map[styleClass]*styleCount
	oddities    *oddities
}

// origin says in which ways a file has an identifier.
type origin uint8

const (
	declared origin = 1 << iota
	foreign         // as a member, key or import that the file does not declare
	asType
)

// wordUse counts the distinct identifiers that hold a word.
type wordUse struct {
	count, foreign int
	capitals       int // of those that write it as URL, in mixed case
	titles         int // and as Url
	example        string
}

// maxTextBytes bounds the reading of a long comment, string or identifier.
const maxTextBytes = 2000

func (f *Folder) vocabularyOf(file *syntax.File) *vocabulary {
	if v := f.vocabularies[file]; v != nil {
		return v
	}
	v := &vocabulary{
		identifiers: map[string]origin{}, words: map[string]*wordUse{}, pairs: map[[2]string]*wordUse{},
		prose: map[string]int{}, strings: map[string]bool{}, imported: map[string]bool{},
	}
	var order []string
	for i, token := range file.Tokens {
		text := file.Text(i)
		text = text[:min(len(text), maxTextBytes)]
		switch token.Class {
		case syntax.Identifier:
			known, seen := v.identifiers[text]
			if !seen {
				order = append(order, text)
			}
			v.identifiers[text] = known | originOf(file, i)
		case syntax.Comment, syntax.String:
			v.readProse(text, token.Class == syntax.String)
		default:
		}
	}
	for _, each := range append([]syntax.Import{{Module: file.Package}}, file.Imports...) {
		for _, word := range subtoken.Split(each.Module) {
			v.imported[word] = true
		}
	}
	for _, identifier := range order {
		v.readIdentifier(identifier)
	}
	f.vocabularies[file] = v
	return v
}

func originOf(file *syntax.File, token int) (o origin) {
	roles := file.Tokens[token].Roles
	switch {
	case roles&(syntax.Declared|syntax.DeclaresField|syntax.DeclaresLocal|syntax.DeclaresParameter) != 0 && roles&syntax.Key == 0:
		return declared
	case roles&(syntax.Member|syntax.Key|syntax.Imported|syntax.TypeName) != 0 && roles&syntax.OwnMember == 0:
		o = foreign
	}
	if roles&syntax.TypeName != 0 {
		o |= asType
	}
	return o
}

func (v *vocabulary) readProse(text string, isString bool) {
	for identifier := range subtoken.Identifiers(text) {
		if isString {
			v.strings[identifier] = true
		}
		// Only a word on its own counts, since a longer name may be a mention of code.
		if word := strings.ToLower(identifier); word[1:] == identifier[1:] {
			v.prose[word]++
		}
	}
}

func (v *vocabulary) readIdentifier(identifier string) {
	previous := ""
	isForeign, isMixed := v.identifiers[identifier]&(declared|foreign) == foreign, !syntax.IsShouted(identifier)
	for _, part := range subtoken.Parts(identifier) {
		word := strings.ToLower(part)
		use := count(v.words, word, identifier, isForeign)
		if isMixed && !isForeign && len(part) > 1 && subtoken.IsCapitalized(part) {
			if subtoken.IsCapitalized(part[1:]) {
				use.capitals++
			} else {
				use.titles++
			}
		}
		if previous != "" {
			count(v.pairs, [2]string{previous, word}, identifier, isForeign)
		}
		previous = word
	}
}

func count[Key comparable](uses map[Key]*wordUse, key Key, identifier string, isForeign bool) *wordUse {
	use := uses[key]
	if use == nil {
		use = &wordUse{example: identifier}
		uses[key] = use
	}
	if use.count++; isForeign {
		use.foreign++
	}
	return use
}

func (s *Subject) own() *vocabulary { return s.vocabularyOf(s.File) }

// neighbours returns the files in view besides the name's own. Given words, it
// may leave out those that lack one, which are then not parsed.
func (s *Subject) neighbours(words ...string) []*syntax.File {
	if !s.seesNeighbours {
		return nil
	}
	return s.Site.Neighbours(words...)
}

// nearby returns the vocabularies of the file and of its [Subject.neighbours].
func (s *Subject) nearby(words ...string) []*vocabulary {
	all := []*vocabulary{s.own()}
	for _, file := range s.neighbours(words...) {
		all = append(all, s.vocabularyOf(file))
	}
	return all
}

func (s *Subject) wordNearby(word string) wordUse { return wordIn(word, s.nearby(word)...) }

func (s *Subject) pairNearby(first, second string) wordUse {
	return pairIn(first, second, s.nearby(first, second)...)
}

func (s *Subject) proseNearby(word string) (total int) {
	for _, v := range s.nearby(word) {
		total += v.prose[word]
	}
	return total
}

func (u *wordUse) add(other *wordUse) {
	if other != nil {
		u.count, u.foreign, u.capitals, u.titles = u.count+other.count, u.foreign+other.foreign, u.capitals+other.capitals, u.titles+other.titles
		if u.example == "" {
			u.example = other.example
		}
	}
}

func wordIn(word string, vocabularies ...*vocabulary) (total wordUse) {
	for _, v := range vocabularies {
		total.add(v.words[word])
	}
	return total
}

func pairIn(first, second string, vocabularies ...*vocabulary) (total wordUse) {
	for _, v := range vocabularies {
		total.add(v.pairs[[2]string{first, second}])
	}
	return total
}

// mention is a word of an identifier in the name's own code.
type mention struct {
	word, identifier string
}

// code returns the words of the other identifiers in a function or type, or in
// a value's definition and on the lines of its uses.
func (s *Subject) code() []mention {
	if s.mentions != nil {
		return s.mentions
	}
	const mostTokens, reach = 500, 10
	s.mentions = []mention{}
	seen := map[string]bool{s.Name: true}
	read := func(start, end int, line uint32) {
		for i := max(start, 0); i < min(end, start+mostTokens, len(s.File.Tokens)); i++ {
			token, text := s.File.Tokens[i], s.File.Text(i)
			if token.Class != syntax.Identifier || line != 0 && token.Line != line || seen[text] || len(text) > maxTextBytes {
				continue
			}
			seen[text] = true
			for _, word := range subtoken.Split(text) {
				s.mentions = append(s.mentions, mention{word, text})
			}
		}
	}
	read(s.Extent.Start, s.Extent.End, 0)
	read(s.Source.Span().Start, s.Source.Span().End, 0)
	if s.Kind.IsValue() {
		for _, use := range s.uses() {
			read(use.Span().Start-reach, use.Span().End+reach, use.Token().Line)
		}
	}
	return s.mentions
}

// mentionOf returns the first identifier of the name's own code that holds a word, or "".
func (s *Subject) mentionOf(word string) string {
	if i := slices.IndexFunc(s.code(), func(m mention) bool { return m.word == word }); i >= 0 {
		return s.code()[i].identifier
	}
	return ""
}

// wordsOf returns the words of the identifiers and strings in a short span.
func (s *Subject) wordsOf(span syntax.Span) (words []string) {
	const mostTokens, longestString = 500, 200
	for i := span.Start; i < min(span.End, span.Start+mostTokens); i++ {
		if class := s.File.Tokens[i].Class; i != s.NameToken && (class == syntax.Identifier || class == syntax.String || class == syntax.Comment) {
			text := s.File.Text(i)
			if d := s.File.DeclarationOf(i); d != s.Declaration {
				words = append(words, subtoken.Split(strings.ReplaceAll(text[:min(len(text), longestString)], s.docName(class), ""))...)
			}
		}
	}
	return words
}

// docName is what to leave out of a token, since a comment repeats the name that it documents.
func (s *Subject) docName(class syntax.TokenClass) string {
	if class == syntax.Comment {
		return s.Name
	}
	return "\x00"
}
