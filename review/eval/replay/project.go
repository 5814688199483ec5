package replay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/tsv"
)

// Selection says which commits of a project to replay.
type Selection struct {
	Subjects []*regexp.Regexp    // each selects the newest commits whose subject it matches
	Latest   int                 // how many each selects, not counting merges
	Skip     int                 // how many each passes over first; no other selects those either
	Listed   map[string][]string // further commits, by OWNER/NAME
}

// Project replays the selected commits of a project. A commit that cannot be
// read, as in a clone without its large files, is logged and not counted.
func Project(ctx context.Context, project corpus.Project, selection Selection, log io.Writer) (cases []Case, commits int, err error) {
	repository, err := git.Open(ctx, project.Dir)
	if err != nil {
		return nil, 0, err
	}
	defer repository.Close()
	selected, err := selection.commits(ctx, repository, project)
	if err != nil {
		return nil, 0, fmt.Errorf("%s: %w", project.Name, err)
	}
	for _, commit := range selected {
		found, err := Commit(ctx, repository, project.Name, commit)
		switch {
		case ctx.Err() != nil:
			return nil, 0, ctx.Err()
		case err != nil:
			fmt.Fprintf(log, "left out %s of %s: %v\n", commit.ID, project.Name, err)
		default:
			cases, commits = append(cases, found...), commits+1
		}
	}
	return cases, commits, nil
}

func (s Selection) commits(ctx context.Context, repository *git.Repository, project corpus.Project) ([]git.Commit, error) {
	var commits []git.Commit
	taken, skipped := map[string]bool{}, map[string]bool{}
	take := func(revision string, skip, n int, wanted func(git.Commit) bool) error {
		for commit, err := range repository.History(ctx, revision) {
			if err != nil || n <= 0 {
				return err
			}
			if !wanted(commit) {
				continue
			}
			if skip--; skip >= 0 {
				skipped[commit.ID] = true
			} else if n--; !taken[commit.ID] {
				commits, taken[commit.ID] = append(commits, commit), true
			}
		}
		return nil
	}
	var errs []error
	for _, subject := range s.Subjects {
		errs = append(errs, take(project.Revision(), s.Skip, s.Latest, func(commit git.Commit) bool {
			return len(commit.Parents) == 1 && subject.MatchString(commit.Subject)
		}))
	}
	for _, id := range s.Listed[project.Name] {
		errs = append(errs, take(id, 0, 1, func(git.Commit) bool { return true }))
	}
	return slices.DeleteFunc(commits, func(commit git.Commit) bool { return skipped[commit.ID] }), errors.Join(errs...)
}

// readColumns reads a tab-separated file with a header, and groups the values of
// one column by those of another. An empty path gives none.
func readColumns(path, key, value string) (map[string][]string, error) {
	if path == "" {
		return nil, nil
	}
	rows, err := tsv.Read(path, key, value)
	groups := map[string][]string{}
	for _, row := range rows {
		groups[row.Text(key)] = append(groups[row.Text(key)], row.Text(value))
	}
	return groups, err
}
