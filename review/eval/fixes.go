package eval

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/tsv"
	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/check"
)

// Fixes is what a reviewer says of names that people later changed, and of
// the names that they changed them to.
type Fixes struct {
	Pairs []Fix `json:"pairs"`
}

// Fix is one name before and after. A finding is nil where the reviewer was silent.
type Fix struct {
	Old        string `json:"old"`
	New        string `json:"new"`
	OldFinding *Case  `json:"oldFinding"`
	NewFinding *Case  `json:"newFinding"`
}

// Typos reviews the columns wrong and correct of a tab-separated file. Each
// name is an empty Go function in a folder of its own, so it has no context.
// Only its spelling is judged, since its case and its promises are those of another language.
func Typos(ctx context.Context, reviewer *review.Reviewer, path string) (*Fixes, error) {
	rows, err := tsv.Read(path, "wrong", "correct")
	if err != nil {
		return nil, err
	}
	fileOf := func(row, column int) string { return "p" + strconv.Itoa(2*row+column) + "/code.go" }
	files := map[string][]byte{}
	for i, row := range rows {
		for column, name := range []string{row.Text("wrong"), row.Text("correct")} {
			files[fileOf(i, column)] = []byte("package p\n\nfunc " + name + "() {}\n")
		}
	}
	speller := *reviewer
	speller.Config.Checks = map[string]bool{}
	for _, c := range check.Checks {
		speller.Config.Checks[c.Name] = c == check.Typo || c == check.Grammar
	}
	judgement, err := speller.Judge(ctx, diffparse.All(diffparse.Overlay(nil, files)), diffparse.Options{})
	if err != nil {
		return nil, err
	}
	found := map[string]*Case{}
	for _, c := range casesOf(reviewer, "", judgement) {
		found[c.Path] = &c
	}
	fixes := &Fixes{Pairs: make([]Fix, len(rows))}
	for i, row := range rows {
		fixes.Pairs[i] = Fix{row.Text("wrong"), row.Text("correct"), found[fileOf(i, 0)], found[fileOf(i, 1)]}
	}
	return fixes, nil
}

// Renames reviews the old and the new name of each rename in a tab-separated
// file, each in its own version of the code. It leaves out other projects' rows.
func (s *Study) Renames(ctx context.Context, path string) (*Fixes, error) {
	rows, err := tsv.Read(path, "repository", "commit", "path", "old", "new")
	if err != nil {
		return nil, err
	}
	fixes := &Fixes{}
	err = s.each(func(project corpus.Project) error {
		own := slices.DeleteFunc(slices.Clone(rows), func(row tsv.Row) bool { return row.Text("repository") != project.Name })
		if len(own) == 0 {
			return nil
		}
		repository, err := git.Open(ctx, project.Dir)
		if err != nil {
			return fmt.Errorf("%s: %w", project.Name, err)
		}
		defer repository.Close()
		for _, row := range own {
			commit, file, fix := row.Text("commit"), row.Text("path"), Fix{Old: row.Text("old"), New: row.Text("new")}
			if fix.OldFinding, err = s.judgeName(ctx, repository, commit+"^", file, fix.Old); err == nil {
				fix.NewFinding, err = s.judgeName(ctx, repository, commit, file, fix.New)
			}
			if err != nil {
				return fmt.Errorf("%s at %s: %w", project.Name, commit, err)
			}
			fixes.Pairs = append(fixes.Pairs, fix)
		}
		return nil
	})
	if err == nil && len(fixes.Pairs) == 0 {
		err = errors.New(path + " lists no rename in these projects")
	}
	return fixes, err
}

// judgeName returns the finding on a name in one version of a file, or nil.
func (s *Study) judgeName(ctx context.Context, repository *git.Repository, revision, file, name string) (*Case, error) {
	snapshot, err := diffparse.Commit(ctx, repository, revision)
	if err != nil {
		return nil, err
	}
	judgement := &review.Judgement{}
	err = diffparse.All(snapshot).Groups(ctx, diffparse.Options{Paths: []string{file}, Workers: 1}, func(group *diffparse.Group) error {
		for _, f := range group.Files {
			f.New = slices.DeleteFunc(slices.Clone(f.New), func(d *syntax.Declaration) bool { return d.Name != name })
		}
		part, err := s.Reviewer.JudgeGroup(ctx, group)
		if err == nil {
			judgement.Add(part)
		}
		return err
	})
	if err == nil {
		err = judgement.AcquitImposed(ctx, diffparse.None(snapshot))
	}
	if cases := casesOf(s.Reviewer, "", judgement); len(cases) > 0 {
		return &cases[0], err
	}
	return nil, err
}
