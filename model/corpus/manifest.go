// Package corpus finds and reads the projects that models are trained and
// measured on.
package corpus

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/model/tsv"
)

// Split says what a project may be used for.
type Split string

// The splits.
const (
	Train Split = "train"
	Tune  Split = "tune"
	Test  Split = "test"
)

// ReadManifest reads a tab-separated list of projects. Its header names the
// columns: repository (owner/name), split, and optionally commit, language and kind.
// Each project's folder is clones/owner/name.
func ReadManifest(path, clones string) ([]Project, error) {
	rows, err := tsv.Read(path, "repository", "split")
	if err != nil {
		return nil, fmt.Errorf("reading the manifest: %w", err)
	}
	projects := make([]Project, len(rows))
	for i, row := range rows {
		if projects[i], err = parseRow(row, clones); err != nil {
			return nil, err
		}
	}
	return projects, nil
}

func parseRow(row tsv.Row, clones string) (Project, error) {
	// A spreadsheet may quote its cells.
	cell := func(column string) string { return strings.Trim(row.Text(column), ` "`) }
	p := Project{Name: cell("repository"), Split: Split(cell("split")), Commit: cell("commit"), Language: cell("language"), Application: cell("kind") == "application"}
	switch {
	case strings.Count(p.Name, "/") != 1 || !filepath.IsLocal(p.Name) || filepath.ToSlash(filepath.Clean(p.Name)) != p.Name:
		return p, row.Errorf("repository %q is not of the form owner/name", p.Name)
	case !slices.Contains([]Split{Train, Tune, Test}, p.Split):
		return p, row.Errorf("split %q is not train, tune or test", p.Split)
	case strings.HasPrefix(p.Commit, "-"):
		return p, row.Errorf("commit %q is not a revision", p.Commit)
	}
	p.Dir = filepath.Join(clones, filepath.FromSlash(p.Name))
	return p, nil
}
