package stale

import (
	"cmp"
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// maxSources is how many source files may still have a removed name. A word in
// more of them is common property, and parsing them all would hold up a commit.
const maxSources = 100

// scan judges the places where the prose of a snapshot has one of the names.
func scan(ctx context.Context, snapshot diffparse.Snapshot, names map[string]*name) ([]Mention, error) {
	project := link.ProjectOf(snapshot)
	paths, err := project.Search(ctx, func(file string) bool { return kindOf(file) != unrelatedFile }, slices.Sorted(maps.Keys(names))...)
	if err != nil {
		return nil, err
	}
	var documents []*document
	for _, path := range paths {
		text, err := project.Text(ctx, path)
		if err != nil {
			return nil, err
		}
		d := readDocument(path, text, names)
		if d == nil {
			continue
		}
		documents = append(documents, d)
		// Most names that go from one place live on in another, which settles them.
		if d.seemsToDeclare {
			d.study(ctx, project)
		}
		if !d.hasOpenName() && !anyOpen(names) {
			return nil, nil
		}
	}
	for _, d := range documents {
		if !d.seemsToDeclare && d.hasOpenName() {
			d.study(ctx, project)
		}
	}
	var occurrences []*occurrence
	for _, d := range documents {
		occurrences = append(occurrences, d.occurrences()...)
	}
	return judgeAll(occurrences)
}

func anyOpen(names map[string]*name) bool {
	for _, n := range names {
		if !n.alive {
			return true
		}
	}
	return false
}

// readDocument returns nil for a file that says nothing about any open name.
func readDocument(path, text string, names map[string]*name) *document {
	kind := kindOf(path)
	d := &document{path: path, kind: kind, text: text}
	counted := map[*name]bool{}
	for start, word := range words(text) {
		n := names[word]
		if n == nil || n.alive {
			continue
		}
		if kind == sourceFile && !counted[n] {
			counted[n], n.sources = true, n.sources+1
			n.alive = n.sources > maxSources && !n.present
		}
		d.hits = append(d.hits, hit{n, start})
		d.seemsToDeclare = d.seemsToDeclare || followsDeclarator(text, start)
	}
	if len(d.hits) == 0 {
		return nil
	}
	return d
}

// fileKind says what a file's having a name tells about the name.
type fileKind uint8

const (
	unrelatedFile fileKind = iota
	sourceFile             // in a supported language
	foreignFile            // source that cannot be parsed, and so may declare anything
	settingsFile
	proseFile
)

func kindOf(file string) fileKind {
	if _, ok := syntax.LanguageOf(file); ok {
		if syntax.PathExemption(file) == syntax.Minified {
			return unrelatedFile
		}
		return sourceFile
	}
	switch strings.ToLower(cmp.Or(path.Ext(file), path.Base(file))) {
	case ".md", ".markdown", ".mdx", ".rst", ".adoc", "readme":
		return proseFile
	case ".m", ".mm", ".s", ".scala", ".groovy", ".clj", ".swift", ".dart", ".lua", ".zig", ".fs", ".vb", ".pyx", ".pxd", ".proto", ".thrift", ".graphql":
		return foreignFile
	case ".json", ".yaml", ".yml", ".toml", ".ini", ".cfg", ".properties", ".sh", ".mk", "makefile":
		return settingsFile
	}
	return unrelatedFile
}

// IsDocument reports whether a file is read as prose from end to end.
func IsDocument(path string) bool { return kindOf(path) == proseFile }
