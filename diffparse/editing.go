package diffparse

import (
	"context"
	"maps"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Editing is the change from c's earlier state to one file of another snapshot,
// such as one with an editor's unsaved text.
func (c *Change) Editing(ctx context.Context, snapshot Snapshot, path string) *Change {
	if c.base == nil {
		return All(snapshot)
	}
	edit := git.Edit{Before: git.Version{Path: c.base.earlierPath(path)}, After: git.Version{Path: path}}
	if _, err := c.base.snapshot.Read(ctx, edit.Before.Path); isNotExist(err) { // the review meets any other error
		edit.Before.Path = ""
	}
	return newDifference(snapshot, parent{snapshot: c.base.snapshot, edits: []git.Edit{edit}})
}

// ParseCache carries parsed files from one reading of a change to the next. It
// keeps only those of the last few, so it does not grow. The zero value is empty.
type ParseCache struct {
	mutex   sync.Mutex
	files   map[parseKey]parsed
	reading int
}

const keptReadings = 4

type parsed struct {
	file    *syntax.File
	reading int // the last that used it
}

type parseKey struct {
	path, content string
	exempt        syntax.Exemption
}

// startReading forgets the oldest files. A reading that was cancelled, or found
// no new name, has not used the neighbours that the next one may need.
func (c *ParseCache) startReading() {
	if c == nil {
		return
	}
	c.reading++
	maps.DeleteFunc(c.files, func(_ parseKey, p parsed) bool { return c.reading-p.reading > keptReadings })
}

func (c *ParseCache) parse(path string, content []byte, exempt syntax.Exemption) (file *syntax.File, err error) {
	if c == nil {
		return syntax.ParseWithExemption(path, content, exempt)
	}
	key := parseKey{path, string(content), exempt}
	c.mutex.Lock()
	file = c.files[key].file
	c.mutex.Unlock()
	if file == nil {
		file, err = syntax.ParseWithExemption(path, content, exempt)
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.files == nil {
		c.files = map[parseKey]parsed{}
	}
	c.files[key] = parsed{file, c.reading}
	return file, err
}
