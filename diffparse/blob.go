package diffparse

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// blobs reads the files of one state of a repository.
type blobs struct {
	repository *git.Repository
	onDisk     sync.Map // the paths that were read from the work tree
}

// read tries the work tree first. To read and hash a file there is quicker than
// having git unpack it, and every core can do so at once.
func (b *blobs) read(ctx context.Context, version git.Version) ([]byte, error) {
	if !b.repository.Bare {
		content, err := (&WorkTree{Root: b.repository.Root}).Read(ctx, version.Path)
		isSame := err == nil && git.IsBlob(version.ID, content)
		if !isSame && bytes.Contains(content, []byte("\r\n")) { // as Windows checks files out
			content = bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))
			isSame = git.IsBlob(version.ID, content)
		}
		if isSame {
			b.onDisk.Store(version.Path, true)
			return content, nil
		}
	}
	object, err := b.repository.Object(ctx, version.ID, syntax.MaxSize)
	switch {
	case errors.Is(err, git.ErrTooLarge):
		return nil, syntax.ErrTooLarge
	case err != nil:
		return nil, fmt.Errorf("reading %s: %w", version.Path, err)
	}
	return object.Data, nil
}

func (b *blobs) isOnDisk(file string) bool {
	_, found := b.onDisk.Load(file)
	return found
}
