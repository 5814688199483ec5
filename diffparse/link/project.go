package link

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"iter"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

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
	err := inParallel(ctx, len(paths), func(i int) error {
		if !accept(p.texts[paths[i]].content) {
			paths[i] = ""
		}
		return nil
	})
	return slices.DeleteFunc(paths, func(file string) bool { return file == "" }), err
}

// inParallel calls do with each number below count, until one call fails.
func inParallel(ctx context.Context, count int, do func(i int) error) error {
	var group errgroup.Group
	var next atomic.Int64
	for range min(count, runtime.GOMAXPROCS(0)) {
		group.Go(func() (err error) {
			for i := int(next.Add(1)) - 1; i < count && err == nil && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				err = do(i)
			}
			return err
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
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
	err := inParallel(ctx, len(unread), func(i int) error {
		if texts[i] = p.read(ctx, unread[i]); errors.Is(texts[i].err, syntax.ErrTooLarge) {
			return nil
		}
		return texts[i].err
	})
	if err != nil {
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
		p.files[file] = p.text(ctx, file).parse(file)
	}
	return p.files[file].file, p.files[file].err
}

func (t text) parse(file string) parsed {
	if t.err != nil {
		return parsed{err: t.err}
	}
	f, err := syntax.Parse(file, []byte(t.content))
	return parsed{f, err}
}

// parseAhead parses files on every core, for [Project.Parse] to find.
func (p *Project) parseAhead(ctx context.Context, paths []string) {
	unparsed := slices.DeleteFunc(slices.Clone(paths), func(file string) bool { _, known := p.files[file]; return known })
	files := make([]parsed, len(unparsed))
	if p.readAll(ctx, unparsed) != nil {
		return // Parse meets the error again
	}
	if inParallel(ctx, len(unparsed), func(i int) error { files[i] = p.texts[unparsed[i]].parse(unparsed[i]); return nil }) == nil {
		for i, file := range unparsed {
			p.files[file] = files[i]
		}
	}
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
	if _, listed := slices.BinarySearch(p.paths, file); !listed {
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
