package link

import (
	"context"
	"errors"
	"io/fs"
	"iter"
	"path"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Project is a snapshot that remembers what it has read, so that many searches
// cost little more than one. It is for one goroutine at a time.
type Project struct {
	diffparse.Snapshot
	paths    []string            // nil until something needs more than one file
	byName   map[string][]string // files and folders, by their last element
	byFolder map[string][]string
	texts    map[string]text
	files    map[string]parsed
}

type text struct {
	content string // "" for what is not text
	err     error
}

type parsed struct {
	file *syntax.File
	err  error
}

// NewProject reads nothing yet.
func NewProject(snapshot diffparse.Snapshot) *Project {
	return &Project{Snapshot: snapshot, texts: map[string]text{}, files: map[string]parsed{}}
}

// Search implements [diffparse.Snapshot]. Unlike git's, it misses no file that is
// in UTF-16 or marked as binary.
func (p *Project) Search(ctx context.Context, words []string) ([]string, error) {
	return p.filter(ctx, func(string) bool { return true }, func(content string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return HasWord(content, word) })
	})
}

// filter reads the files that are wanted, and returns those whose text is accepted.
func (p *Project) filter(ctx context.Context, wanted, accept func(string) bool) ([]string, error) {
	if err := p.list(ctx); err != nil {
		return nil, err
	}
	paths := slices.DeleteFunc(slices.Clone(p.paths), func(file string) bool { return !wanted(file) })
	if err := p.readAll(ctx, paths); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(paths, func(file string) bool { return !accept(p.texts[file].content) }), ctx.Err()
}

// Size returns the number of files, without reading any. A failure shows in a later search.
func (p *Project) Size(ctx context.Context) int {
	_ = p.list(ctx)
	return len(p.paths)
}

func (p *Project) list(ctx context.Context) error {
	if p.paths != nil {
		return nil
	}
	paths, err := p.List(ctx, ".", true)
	if err != nil {
		return err
	}
	p.paths, p.byName, p.byFolder = paths, map[string][]string{}, map[string][]string{}
	seen := map[string]bool{".": true}
	for _, file := range paths {
		p.byFolder[path.Dir(file)] = append(p.byFolder[path.Dir(file)], file)
		for ; !seen[file]; file = path.Dir(file) {
			p.byName[path.Base(file)], seen[file] = append(p.byName[path.Base(file)], file), true
		}
	}
	return nil
}

func (p *Project) readAll(ctx context.Context, paths []string) error {
	unread := slices.DeleteFunc(slices.Clone(paths), func(file string) bool { _, known := p.texts[file]; return known })
	texts := make([]text, len(unread))
	var group errgroup.Group
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		group.Go(func() error {
			for i := worker; i < len(unread) && ctx.Err() == nil; i += workers {
				if texts[i] = p.read(ctx, unread[i]); texts[i].err != nil && !errors.Is(texts[i].err, syntax.ErrTooLarge) {
					return texts[i].err
				}
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for i, file := range unread {
		p.texts[file] = texts[i]
	}
	return nil
}

func (p *Project) read(ctx context.Context, file string) text {
	content, err := p.Read(ctx, file)
	if errors.Is(err, fs.ErrNotExist) {
		return text{}
	}
	decoded, _ := syntax.Decode(content) // binary content gives ""
	return text{decoded, err}
}

func (p *Project) text(ctx context.Context, file string) text {
	if _, known := p.texts[file]; !known {
		p.texts[file] = p.read(ctx, file)
	}
	return p.texts[file]
}

// Parse returns the program model of a file.
func (p *Project) Parse(ctx context.Context, file string) (*syntax.File, error) {
	if _, known := p.files[file]; !known {
		t := p.text(ctx, file)
		result := parsed{err: t.err}
		if t.err == nil {
			result.file, result.err = syntax.Parse(file, []byte(t.content))
		}
		p.files[file] = result
	}
	return p.files[file].file, p.files[file].err
}

// Adopt returns the project's own copy of a declaration, or nil if its file has changed.
func (p *Project) Adopt(ctx context.Context, d *syntax.Declaration) (*syntax.Declaration, error) {
	if t := p.text(ctx, d.File.Path); t.err != nil || t.content != d.File.Source {
		return nil, t.err
	}
	if _, known := p.files[d.File.Path]; !known {
		p.files[d.File.Path] = parsed{file: d.File}
	}
	return p.files[d.File.Path].file.DeclarationOf(d.NameToken), nil
}

// Oversized returns the files that a search had to pass over.
func (p *Project) Oversized() []string {
	return slices.DeleteFunc(slices.Clone(p.paths), func(file string) bool { return p.texts[file].err == nil })
}

// Forget drops what is known of a file that has been changed, made or removed.
func (p *Project) Forget(file string) {
	delete(p.texts, file)
	delete(p.files, file)
	if !slices.Contains(p.paths, file) {
		p.paths = nil
	}
}

// WordOffsets yields where text has name as a whole word.
func WordOffsets(text, name string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := 0; ; at++ {
			skipped := strings.Index(text[at:], name)
			if skipped < 0 {
				return
			}
			at += skipped
			end := at + len(name)
			if (at == 0 || !syntax.IsWordByte(text[at-1])) && (end == len(text) || !syntax.IsWordByte(text[end])) && !yield(at) {
				return
			}
		}
	}
}

// HasWord reports whether text has name as a whole word.
func HasWord(text, name string) bool {
	for range WordOffsets(text, name) {
		return true
	}
	return false
}
