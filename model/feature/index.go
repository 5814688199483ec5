package feature

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// term numbers a piece of text within one Index. The numbers depend on the
// order of reading, so nothing may be sorted by them.
type term int32

// Index keeps what is derived from the files of one folder, so that files
// that share neighbours share the work. It is for one goroutine at a time.
type Index struct {
	terms map[string]term
	texts []string
	words [][]term // of each term, once it has been split
	files map[*syntax.File]*fileDigest

	// Scratch space, zero between calls.
	byKey  []float32 // indexed by use.key
	seen   []int32   // indexed by use.key
	itemOf []uint8   // indexed by term
	taken  []bool    // indexed by term
}

// NewIndex returns an empty index.
func NewIndex() *Index {
	return &Index{terms: map[string]term{}, files: map[*syntax.File]*fileDigest{}}
}

func (x *Index) intern(text string) term {
	t, ok := x.terms[text]
	if !ok {
		t = term(len(x.texts))
		x.terms[text] = t
		x.texts = append(x.texts, text)
		x.words = append(x.words, nil)
		x.itemOf = append(x.itemOf, 0)
		x.taken = append(x.taken, false)
		x.byKey = append(x.byKey, make([]float32, senseCount)...)
		x.seen = append(x.seen, make([]int32, senseCount)...)
	}
	return t
}

// wordsOf returns the first words of an identifier, leaving out overlong ones.
func (x *Index) wordsOf(t term) []term {
	if x.words[t] == nil {
		words := make([]term, 0, 3)
		for _, part := range subtoken.Parts(x.texts[t]) {
			if len(part) <= MaxWordBytes {
				words = append(words, x.intern(strings.ToLower(part)))
			}
			if len(words) == MaxPhrase {
				break
			}
		}
		x.words[t] = words
	}
	return x.words[t]
}

// fileDigest is what a file offers to the scopes that it is part of.
type fileDigest struct {
	*syntax.File
	// entries holds the functions and methods, then the classes, in file order.
	entries [2][]*entry
	entryOf map[*syntax.Declaration]*entry
	named   map[[2]term]bool // by owner and name
	classes map[string]bool
	// members lists the functions and methods by the name of their container.
	members map[string][]*entry
	// places lists the first tokens of each identifier; nil until needed.
	places    map[string][]int32
	typed     map[[2]string]bool  // by name and type; nil until needed
	spellings map[string]spelling // nil until needed
	declared  map[string]bool     // set with spellings
	values    *valueTable         // nil until needed
	namespace *namespace          // nil until needed
}

// family separates classes from functions and methods, which are never compared.
func family(kind syntax.Kind) int {
	if kind == syntax.Class {
		return 1
	}
	return 0
}

func (x *Index) digest(file *syntax.File) *fileDigest {
	if known := x.files[file]; known != nil {
		return known
	}
	f := &fileDigest{
		File:    file,
		entryOf: make(map[*syntax.Declaration]*entry, len(file.Declarations)),
		named:   make(map[[2]term]bool, len(file.Declarations)),
		classes: map[string]bool{},
		members: map[string][]*entry{},
	}
	entries := make([]entry, len(file.Declarations))
	for i, d := range file.Declarations {
		e, list := &entries[i], &f.entries[family(d.Kind)]
		*e = entry{Declaration: d, file: f, name: x.intern(d.Name), owner: x.intern(ownerKey(d)), position: len(*list)}
		*list = append(*list, e)
		f.entryOf[d], f.named[[2]term{e.owner, e.name}] = e, true
		if d.Kind == syntax.Class {
			f.classes[d.Name] = true
		} else if d.Container != "" {
			f.members[d.Container] = append(f.members[d.Container], e)
		}
	}
	x.files[file] = f
	return f
}

// ownerKey names the namespace that d is declared in: two declarations are
// siblings when their keys are equal.
func ownerKey(d *syntax.Declaration) string {
	if d.SpansPackage() {
		return d.File.Package + "\x00" + d.Container
	}
	return d.File.Path + "\x00" + d.Container
}

// placesOf returns the first tokens at which an identifier is used.
func (f *fileDigest) placesOf(identifier string) []int32 {
	const maxPlaces = 12
	if f.places == nil {
		f.places = map[string][]int32{}
		for i, token := range f.Tokens {
			if token.Class != syntax.Identifier || token.Roles&(syntax.Declared|syntax.DeclaresParameter|syntax.DeclaresLocal|syntax.Imported) != 0 {
				continue
			}
			if known := f.places[f.Text(i)]; len(known) < maxPlaces {
				f.places[f.Text(i)] = append(known, int32(i))
			}
		}
	}
	return f.places[identifier]
}

// gives reports whether the file has a field or function of a name whose type is class.
func (f *fileDigest) gives(name, class string) bool {
	if f.typed == nil {
		f.typed = map[[2]string]bool{}
		for _, d := range slices.Concat(f.Declarations, f.Values()) {
			if d.Kind == syntax.Field || d.Kind.IsCallable() {
				f.typed[[2]string{d.Name, d.Type().Name}] = true
			}
		}
	}
	return f.typed[[2]string{name, class}]
}
