package link

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"math"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Project is a snapshot that remembers what it has read and parsed, so that many
// searches cost little more than one. What it adds is for one goroutine at a time.
type Project struct {
	diffparse.Snapshot
	room int // how many more bytes of text it may keep

	paths     []string            // nil until something needs more than one file
	byName    map[string][]string // files and folders, by their last element
	byFolder  map[string][]string
	texts     map[string]text
	files     map[string]parsed
	indexes   map[indexKey]wordIndex
	forgotten map[string]bool // the files of which the indexes may be out of date
}

type text struct {
	content string // "" for what is not text
	err     error
}

// failure lets a search go on past a file that is too large, or that the repository lacks.
func (t text) failure() error {
	if errors.Is(t.err, syntax.ErrTooLarge) || errors.Is(t.err, git.ErrMissing) {
		return nil
	}
	return t.err
}

type parsed struct {
	file *syntax.File
	err  error
}

// defaultRoom holds the source of most projects. A larger one is read again for each search.
const defaultRoom = 16 << 20

// ProjectOf returns the snapshot itself if it is a project, or else one that has read nothing yet.
func ProjectOf(snapshot diffparse.Snapshot) *Project {
	if p, ok := snapshot.(*Project); ok {
		return p
	}
	return &Project{
		Snapshot: snapshot, room: defaultRoom,
		texts: map[string]text{}, files: map[string]parsed{}, indexes: map[indexKey]wordIndex{}, forgotten: map[string]bool{},
	}
}

// KeepAll lifts the limit on the text that is kept, for a caller with many searches to make.
func (p *Project) KeepAll() { p.room = math.MaxInt }

// Borrow gives a project on disk what another has read from there.
func (p *Project) Borrow(other *Project) {
	for file, t := range other.texts {
		if t.err == nil && diffparse.IsOnDisk(other.Snapshot, file) {
			p.texts[file] = t
			if f, known := other.files[file]; known {
				p.files[file] = f
			}
		}
	}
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

// readEach visits the texts of some files on every core, and keeps those that there is room for.
func (p *Project) readEach(ctx context.Context, paths []string, visit func(i int, text string)) error {
	var room atomic.Int64
	room.Store(int64(p.room))
	kept := make([]*text, len(paths))
	err := inParallel(ctx, len(paths), func(i int) error {
		t, known := p.texts[paths[i]]
		if !known {
			t = p.read(ctx, paths[i])
		}
		if err := t.failure(); err != nil {
			return err
		}
		if !known && (t.content == "" || room.Add(-int64(len(t.content))) >= 0) {
			kept[i] = &t
		}
		visit(i, t.content)
		return nil
	})
	for i, t := range kept {
		if t != nil {
			p.texts[paths[i]], p.room = *t, p.room-len(t.content)
		}
	}
	return err
}

// mediaExtensions are those of files that would be read whole, only to be found binary.
var mediaExtensions = strings.Fields(".png .jpg .jpeg .gif .webp .ico .pdf .mp3 .mp4 .wav .ogg .ttf .otf .woff .woff2 .zip .gz .jar .dll .xlsx")

func (p *Project) read(ctx context.Context, file string) text {
	if slices.Contains(mediaExtensions, path.Ext(file)) {
		return text{}
	}
	content, err := p.Read(ctx, file)
	if errors.Is(err, fs.ErrNotExist) {
		return text{}
	}
	decoded, _ := syntax.DecodeInPlace(content) // binary content gives ""
	return text{decoded, err}
}

// Text returns that of a file, which is "" for one that is absent, binary or too large.
func (p *Project) Text(ctx context.Context, file string) (string, error) {
	t := p.text(ctx, file)
	return t.content, t.failure()
}

func (p *Project) text(ctx context.Context, file string) text {
	t, known := p.texts[file]
	if !known {
		if t = p.read(ctx, file); len(t.content) <= p.room && ctx.Err() == nil {
			p.texts[file], p.room = t, p.room-len(t.content)
		}
	}
	return t
}

// Parse returns the program model of a file.
func (p *Project) Parse(ctx context.Context, file string) (*syntax.File, error) {
	if _, known := p.files[file]; !known {
		t := p.text(ctx, file)
		if err := ctx.Err(); err != nil { // which a later caller must not inherit
			return nil, err
		}
		p.files[file] = t.parse(file)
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

// ParseAhead parses files on every core, for [Project.Parse] to find.
func (p *Project) ParseAhead(ctx context.Context, paths []string) {
	unparsed := slices.DeleteFunc(slices.Clone(paths), func(file string) bool { _, known := p.files[file]; return known })
	files := make([]parsed, len(unparsed))
	// Parse meets any error again.
	_ = p.readEach(ctx, unparsed, func(i int, content string) {
		if content != "" {
			files[i] = text{content: content}.parse(unparsed[i])
		}
	})
	for _, f := range files {
		if f.file != nil {
			p.Keep(f.file)
		}
	}
}

// Keep takes a file that is already parsed for the one at its path.
func (p *Project) Keep(f *syntax.File) {
	p.texts[f.Path], p.files[f.Path] = text{content: f.Source}, parsed{file: f}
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
	p.forgotten[file] = true
	if _, listed := slices.BinarySearch(p.paths, file); !listed {
		p.paths = nil
	}
}
