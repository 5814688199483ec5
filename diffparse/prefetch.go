package diffparse

import (
	"context"
	"path"

	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// blobsAround returns the ids of the files that a review of edits may read: the
// edited source, its neighbours, and the attributes above them.
func (c *commit) blobsAround(ctx context.Context, edits []git.Edit) []string {
	var ids []string
	holdsEdit := map[string]bool{} // by folder; false for one that is only on the way
	for _, e := range edits {
		if !syntax.MayBeSource(pathOf(e)) {
			continue
		}
		ids = append(ids, e.Before.ID, e.After.ID)
		folder := path.Dir(pathOf(e))
		for holdsEdit[folder] = true; path.Dir(folder) != folder; {
			folder = path.Dir(folder)
			if _, known := holdsEdit[folder]; !known {
				holdsEdit[folder] = false
			}
		}
	}
	for folder, edited := range holdsEdit {
		entries, _ := c.entries(ctx, folder) // the review meets the same error
		for _, entry := range entries {
			if _, isSource := syntax.LanguageOf(entry.Name); isSource && edited || entry.Name == ".gitattributes" {
				ids = append(ids, entry.ID())
			}
		}
	}
	return ids
}
