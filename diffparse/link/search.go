package link

import (
	"context"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// AnyFile is the test that leaves no file out of a search.
func AnyFile(string) bool { return true }

// Search returns the sorted paths of the wanted files that hold any of some whole words.
func (p *Project) Search(ctx context.Context, wanted func(file string) bool, words ...string) ([]string, error) {
	find := wordFinder(words)
	return p.filter(ctx, wanted, func(text string) bool {
		for range find(text) {
			return true
		}
		return false
	})
}

// wordFinder returns a function that yields those of the words which a text holds,
// perhaps more than once. Only ASCII continues a word, since Chinese prose puts no space around a name.
func wordFinder(words []string) func(text string) iter.Seq[string] {
	const mostPasses = 16 // for more words, one pass over all those of the text is quicker
	continues := func(r rune) bool { return r < 0x80 && syntax.IsWordByte(byte(r)) }
	ends := func(r rune) bool { return !continues(r) }
	plain := map[string]bool{}
	if len(words) > mostPasses {
		words = slices.DeleteFunc(slices.Clone(words), func(word string) bool {
			plain[word] = !strings.ContainsFunc(word, ends)
			return plain[word]
		})
	}
	return func(text string) iter.Seq[string] {
		return func(yield func(string) bool) {
			for _, word := range words {
				for at := range syntax.Offsets(text, word) {
					if end := at + len(word); (at == 0 || ends(rune(text[at-1]))) && (end == len(text) || ends(rune(text[end]))) {
						if !yield(word) {
							return
						}
						break
					}
				}
			}
			for end := 0; end < len(text) && len(plain) > 0; end++ {
				start := end
				for end < len(text) && continues(rune(text[end])) {
					end++
				}
				if end > start && plain[text[start:end]] && !yield(text[start:end]) {
					return
				}
			}
		}
	}
}

// filter reads the files that are wanted, and returns those whose text is accepted.
func (p *Project) filter(ctx context.Context, wanted, accept func(string) bool) ([]string, error) {
	paths, err := p.wanted(ctx, wanted)
	if err != nil {
		return nil, err
	}
	var found []string
	isAccepted := make([]bool, len(paths))
	err = p.readEach(ctx, paths, func(i int, text string) { isAccepted[i] = accept(text) })
	for i, file := range paths {
		if isAccepted[i] {
			found = append(found, file)
		}
	}
	return found, err
}

func (p *Project) wanted(ctx context.Context, wanted func(file string) bool) ([]string, error) {
	err := p.list(ctx)
	return slices.DeleteFunc(slices.Clone(p.paths), func(file string) bool { return !wanted(file) }), err
}

// wordIndex has the sorted paths of some source files, by word.
type wordIndex map[string][]string

type indexKey struct {
	family  syntax.Language
	ofTypes bool // that the files seem to declare, and not of the words that have been asked for
}

// index reads every file of the resolver's language once, and files it under the words that find yields.
func (r *Resolver) index(find func(text string) iter.Seq[string]) wordIndex {
	paths, err := r.project.wanted(r.ctx, r.Speaks)
	r.fail(err)
	words := make([][]string, len(paths))
	r.fail(r.project.readEach(r.ctx, paths, func(i int, text string) {
		words[i] = slices.Compact(slices.Sorted(find(text)))
		for j, word := range words[i] {
			words[i][j] = strings.Clone(word) // which lets go of the text
		}
	}))
	index := wordIndex{}
	for i, file := range paths {
		for _, word := range words[i] {
			index[word] = append(index[word], file)
		}
	}
	return index
}

// look adds to an index's files those that have changed since, if they hold the word.
func (r *Resolver) look(index wordIndex, word string) []string {
	paths := index[word]
	for file := range r.project.forgotten {
		if i, listed := slices.BinarySearch(paths, file); !listed && r.Speaks(file) && syntax.HasWord(r.Text(file), word) {
			paths = slices.Insert(slices.Clone(paths), i, file)
		}
	}
	return paths
}

// Holders returns the sorted paths of the language's files that hold each of some
// words. One search finds them all, and the project remembers its answers.
func (r *Resolver) Holders(words []string) map[string][]string {
	key := indexKey{family: r.language.Family()}
	known := r.project.indexes[key]
	if unknown := slices.DeleteFunc(slices.Clone(words), func(word string) bool { _, ok := known[word]; return ok }); len(unknown) > 0 {
		found := r.index(wordFinder(unknown))
		for _, word := range unknown {
			found[word] = slices.Clip(found[word]) // so that a word that no file holds is known too
		}
		if maps.Copy(found, known); r.Err() == nil {
			r.project.indexes[key] = found
		}
		known = found
	}
	holders := map[string][]string{}
	for _, word := range words {
		holders[word] = r.look(known, word)
	}
	return holders
}

// TypeFiles returns the sorted paths of the files that may declare a type of some name.
func (r *Resolver) TypeFiles(name string) []string {
	key := indexKey{r.language.Family(), true}
	index := r.project.indexes[key]
	if index == nil && r.Err() == nil {
		if index = r.index(r.language.TypeNames); r.Err() == nil {
			r.project.indexes[key] = index
		}
	}
	return r.look(index, name)
}
