// Package replay measures the stale-mention check on the history of projects,
// beside a whole-word search and a regular expression.
package replay

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/stale"
)

// maxPerName keeps one much-mentioned name from deciding the figures.
const maxPerName = 3

// Source says how a case came about.
type Source string

// The sources.
const (
	// Left is a word in prose after a commit that removed a declaration of that name.
	Left Source = "left"
	// Repaired is a mention in a document that the commit's author rewrote with
	// the new name. It is replayed as if they had forgotten, so it is stale.
	Repaired Source = "repaired"
	// Copied is a doc comment that was reported as another declaration's.
	Copied Source = "copied"
)

// Case is a place in prose, and whether each system reports it.
type Case struct {
	ID              string
	Source          Source
	Project, Commit string
	Place           string // path:line:column
	Subject         string // what became of the declaration
	Excerpt         string
	Regex, Misnomer bool // a whole-word search reports them all
}

// Commit replays one commit against its parent. A first commit or a merge gives nothing.
func Commit(ctx context.Context, repository *git.Repository, project string, commit git.Commit) ([]Case, error) {
	if len(commit.Parents) != 1 {
		return nil, nil
	}
	change, err := diffparse.Between(ctx, repository, commit.Parents[0], commit.ID)
	if err != nil {
		return nil, err
	}
	r := replayer{repository: repository, project: project, commit: commit, after: change.Snapshot}
	if err := change.Groups(ctx, diffparse.Options{Workers: 1}, r.visit); err != nil {
		return nil, err
	}
	left, err := stale.Candidates(ctx, r.after, r.removals)
	if err != nil {
		return nil, err
	}
	repaired, err := r.repairedMentions(ctx)
	return slices.Concat(r.copied, r.sample(Left, left), r.sample(Repaired, repaired)), err
}

type replayer struct {
	repository *git.Repository
	project    string
	commit     git.Commit
	after      diffparse.Snapshot
	removals   []diffparse.Removal
	copied     []Case
}

func (r *replayer) visit(group *diffparse.Group) error {
	for _, file := range group.Files {
		r.removals = append(r.removals, file.Removed...)
		for _, f := range stale.CopiedComments(file) {
			c := r.newCase(Copied, f.Path, f.Line, f.Column, f.SourceLine)
			c.Subject, c.Misnomer = f.Message, true
			r.copied = append(r.copied, c)
		}
	}
	return nil
}

func (r *replayer) newCase(source Source, path string, line, column int, text string) Case {
	const reach = 110
	place := fmt.Sprintf("%s:%d:%d", path, line, column)
	excerpt := text[max(0, column-1-reach):column-1] + "»" + text[column-1:min(len(text), column+reach)]
	return Case{
		ID:     fmt.Sprintf("%.5x", sha256.Sum256([]byte(string(source)+r.commit.ID+place))),
		Source: source, Project: r.project, Commit: r.commit.ID, Place: place,
		Excerpt: strings.Join(strings.Fields(strings.ToValidUTF8(excerpt, "")), " "),
	}
}

// sample picks by hash, so that no system's verdict has a say in it.
func (r *replayer) sample(source Source, mentions []stale.Mention) []Case {
	byName := map[string][]Case{}
	for _, m := range mentions {
		c := r.newCase(source, m.Path, m.Line, m.Column, m.SourceLine)
		c.Subject, c.Regex, c.Misnomer = describe(m.Removal), looksLikeCode(m), m.Certainty > 0
		byName[m.Before.Name] = append(byName[m.Before.Name], c)
	}
	var all []Case
	for _, cases := range byName {
		slices.SortFunc(cases, func(a, b Case) int { return cmp.Compare(a.ID, b.ID) })
		all = append(all, cases[:min(len(cases), maxPerName)]...)
	}
	slices.SortFunc(all, func(a, b Case) int { return cmp.Or(cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Place, b.Place)) })
	return all
}

func describe(removal diffparse.Removal) string {
	old := removal.Before
	subject := fmt.Sprintf("%s %s in %s", old.Kind, strings.TrimPrefix(old.Container+"."+old.Name, "."), old.File.Path)
	if removal.RenamedTo == nil {
		return subject + " removed"
	}
	return subject + " renamed " + removal.RenamedTo.Name
}

var codeShape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("[a-z0-9][A-Z]|_|^[`.#]|[`(]$") })

// looksLikeCode is the baseline: camel case, an underscore, backticks, a qualifier or a call.
func looksLikeCode(m stale.Mention) bool {
	start := m.Column - 1
	return codeShape().MatchString(m.SourceLine[max(0, start-1):min(len(m.SourceLine), start+m.End-m.Start+1)])
}

func (r *replayer) repairedMentions(ctx context.Context) ([]stale.Mention, error) {
	renames := slices.DeleteFunc(slices.Clone(r.removals), func(removal diffparse.Removal) bool { return removal.RenamedTo == nil })
	if len(renames) == 0 {
		return nil, nil
	}
	edits, err := r.repository.Edits(ctx, r.commit.Parents[0], r.commit.ID)
	if err != nil {
		return nil, err
	}
	before, after := map[string][]byte{}, map[string]string{}
	for _, edit := range edits {
		if !stale.IsDocument(edit.After.Path) || edit.Before.ID == "" {
			continue
		}
		old, oldErr := r.repository.Object(ctx, edit.Before.ID, syntax.MaxSize)
		current, currentErr := r.repository.Object(ctx, edit.After.ID, syntax.MaxSize)
		if err := cmp.Or(oldErr, currentErr); errors.Is(err, git.ErrTooLarge) {
			continue
		} else if err != nil {
			return nil, err
		}
		before[edit.After.Path], after[edit.After.Path] = old.Data, string(current.Data)
	}
	if len(before) == 0 {
		return nil, nil
	}
	mentions, err := stale.Candidates(ctx, diffparse.Overlay(r.after, before), renames)
	return slices.DeleteFunc(mentions, func(m stale.Mention) bool {
		return strings.Contains(after[m.Path], m.SourceLine) ||
			!strings.Contains(after[m.Path], strings.ReplaceAll(m.SourceLine, m.Before.Name, m.RenamedTo.Name))
	}), err
}
