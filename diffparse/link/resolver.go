// Package link follows names across the files of a project, through scopes,
// imports, base types and written types. What it cannot show is [Unknown]: only
// [Resolver.LikelyBases] guesses.
package link

import (
	"cmp"
	"context"
	"iter"
	"path"
	"slices"
	"sort"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Symbol is what a name means, or what type an expression has. An instance is
// not told from its type.
type Symbol struct {
	Origin      Origin
	Declaration *syntax.Declaration
	Module      syntax.Module
	Element     *Symbol      // of a collection, an option or a promise
	shape       syntax.Shape // of a library's type
}

// Origin says where a symbol comes from.
type Origin uint8

// The origins.
const (
	Unknown       Origin = iota
	Unbound              // looked for, and not found
	Declared             // in the project
	Module               // also a library's
	Library              // a library's name or type
	LibraryMember        // a member of a library's type, unless the value only stands in for one
	Unrelated            // a label, a package's name or the like
)

// DeclaredAs returns the symbol of a declaration, which is unknown for nil.
func DeclaredAs(d *syntax.Declaration) Symbol {
	if d == nil {
		return Symbol{}
	}
	return Symbol{Origin: Declared, Declaration: d}
}

func moduleSymbol(m syntax.Module) Symbol {
	if m.Kind == syntax.UnknownModule {
		return Symbol{}
	}
	return Symbol{Origin: Module, Module: m}
}

// Class returns the type that s is, or nil.
func (s Symbol) Class() *syntax.Declaration {
	if s.Origin == Declared && s.Declaration.Kind == syntax.Class {
		return s.Declaration
	}
	return nil
}

// Is reports whether s is d, or a part of the same thing.
func (s Symbol) Is(d *syntax.Declaration) bool {
	return s.Origin == Declared && (s.Declaration.IsPartOf(d) || d.IsPartOf(s.Declaration))
}

// agree returns the one thing that all the candidates are.
func agree(candidates []Symbol) Symbol {
	found := Symbol{Origin: Unbound}
	for _, s := range candidates {
		switch {
		case s.Origin == Unbound:
		case found.Origin == Unbound:
			found = s
		case s != found && (found.Origin != Declared || !s.Is(found.Declaration)):
			return Symbol{}
		}
	}
	return found
}

// maxDepth ends cycles of imports, bases and initialisers.
const maxDepth = 48

// Resolver follows names across the files of one language. What it cannot
// read is unknown, and the first failure is kept.
type Resolver struct {
	ctx      context.Context //nolint:containedctx // it lives for one plan, and every step may read a file
	project  *Project
	language syntax.Language
	linking  *syntax.Linking
	searched func(file string) bool
	err      error

	depth    int
	meanings map[tokenOf]Symbol
	exports  map[exportOf]Symbol
	types    map[string][]*syntax.Declaration
	searches map[string][]string
}

type tokenOf struct {
	file  *syntax.File
	token int
}

type exportOf struct {
	module syntax.Module
	name   string
	kinds  syntax.KindSet
}

// NewResolver returns one for a language, and for those that it calls directly.
// It follows an import anywhere, but searches only the files that it is told to.
func NewResolver(ctx context.Context, project *Project, language syntax.Language, searched func(file string) bool) *Resolver {
	return &Resolver{
		ctx: ctx, project: project, language: language, linking: language.Linking(), searched: searched,
		meanings: map[tokenOf]Symbol{}, exports: map[exportOf]Symbol{}, types: map[string][]*syntax.Declaration{}, searches: map[string][]string{},
	}
}

func (r *Resolver) fail(err error) { r.err = cmp.Or(r.err, err) }

// Err returns the first failure to read the project. No answer holds after one.
func (r *Resolver) Err() error { return cmp.Or(r.err, r.ctx.Err()) }

// Word returns a name without the # of a private member.
func Word(name string) string { return strings.TrimPrefix(name, "#") }

// deeper runs one step of a search that may be cyclic.
func (r *Resolver) deeper(step func() Symbol) Symbol {
	if r.depth >= maxDepth || r.ctx.Err() != nil {
		return Symbol{}
	}
	r.depth++
	defer func() { r.depth-- }()
	return step()
}

// Ending implements [syntax.Layout].
func (r *Resolver) Ending(suffix string) []string {
	r.fail(r.project.list(r.ctx))
	return slices.DeleteFunc(slices.Clone(r.project.byName[path.Base(suffix)]), func(file string) bool { return !strings.HasSuffix("/"+file, "/"+suffix) })
}

// In implements [syntax.Layout].
func (r *Resolver) In(folder string) []string {
	r.fail(r.project.list(r.ctx))
	return r.project.byFolder[folder]
}

// Text implements [syntax.Layout].
func (r *Resolver) Text(file string) string { return r.project.text(r.ctx, file).content }

// Search returns the files that hold a word.
func (r *Resolver) Search(word string) []string {
	if _, known := r.searches[word]; !known {
		paths, err := r.project.filter(r.ctx, r.searched, func(text string) bool { return syntax.HasWord(text, word) })
		r.searches[word] = paths
		r.fail(err)
	}
	return r.searches[word]
}

// SearchSources returns the files of the language whose text is accepted.
func (r *Resolver) SearchSources(accept func(text string) bool) []string {
	paths, err := r.project.filter(r.ctx, func(file string) bool { return r.Speaks(file) && r.searched(file) }, accept)
	r.fail(err)
	return paths
}

// Speaks reports whether a file is in the resolver's language.
func (r *Resolver) Speaks(file string) bool {
	language, ok := syntax.LanguageOf(file)
	return ok && language.Family() == r.language.Family()
}

// Sources yields those of the files that are in the language, hold a word if one is given, and can be parsed.
func (r *Resolver) Sources(paths []string, word string) iter.Seq[*syntax.File] {
	return func(yield func(*syntax.File) bool) {
		const ahead = 16 // bounds the work that a caller who stops early has wasted
		for some := range slices.Chunk(paths, ahead) {
			some = slices.DeleteFunc(slices.Clone(some), func(file string) bool { return !r.Speaks(file) || word != "" && !syntax.HasWord(r.Text(file), word) })
			r.project.ParseAhead(r.ctx, some)
			for _, file := range some {
				if f, err := r.project.Parse(r.ctx, file); err == nil && f.Exempt != syntax.Minified && !yield(f) {
					return
				}
			}
		}
	}
}

// TokenAt returns the token that holds an offset of the source.
func TokenAt(f *syntax.File, offset int) (int, bool) {
	i := sort.Search(len(f.Tokens), func(i int) bool { return int(f.Tokens[i].End) > offset })
	return i, i < len(f.Tokens) && int(f.Tokens[i].Start) <= offset
}

// Identifiers yields the tokens of f that are a name.
func Identifiers(f *syntax.File, name string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for offset := range syntax.WordOffsets(f.Source, Word(name)) {
			if i, ok := TokenAt(f, offset); ok && f.Text(i) == name && f.Tokens[i].Class == syntax.Identifier && !yield(i) {
				return
			}
		}
	}
}
