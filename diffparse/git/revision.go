package git

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ErrUnknownRevision means that a revision names no commit in the repository.
var ErrUnknownRevision = errors.New("unknown revision")

// Resolve returns the id of the commit that a revision names.
func (r *Repository) Resolve(ctx context.Context, revision string) (string, error) {
	id, err := r.Line(ctx, "rev-parse", "--quiet", "--verify", "--end-of-options", revision+"^{commit}")
	if !IsNoAnswer(err) {
		return id, err
	}
	if !r.IsShallow(ctx) {
		return "", fmt.Errorf("%w %q: check its spelling, or fetch it", ErrUnknownRevision, revision)
	}
	return "", fmt.Errorf("%w %q in this shallow clone: %s", ErrUnknownRevision, revision, fetchAdvice(revision))
}

// MergeBase returns the id of the best common ancestor of two revisions.
func (r *Repository) MergeBase(ctx context.Context, base, head string) (string, error) {
	id, err := r.Line(ctx, "merge-base", "--end-of-options", base, head)
	if err == nil {
		return id, nil
	}
	for _, revision := range []string{base, head} {
		if _, err := r.Resolve(ctx, revision); err != nil {
			return "", err
		}
	}
	switch {
	case !IsNoAnswer(err):
		return "", err
	case r.IsShallow(ctx):
		return "", fmt.Errorf("this shallow clone lacks the merge base of %s and %s: %s", base, head, fetchAdvice(base))
	}
	return "", fmt.Errorf("%s and %s have no history in common", base, head)
}

// IsShallow reports whether the repository lacks part of its history.
func (r *Repository) IsShallow(ctx context.Context) bool {
	answer, _ := r.Line(ctx, "rev-parse", "--is-shallow-repository")
	return answer == "true"
}

// fetchAdvice names the remote branch too, since a shallow clone usually
// follows only one.
func fetchAdvice(revision string) string {
	command := "git fetch --unshallow"
	if branch, ok := strings.CutPrefix(revision, "origin/"); ok && !strings.ContainsAny(branch, "~^@") {
		command += fmt.Sprintf(" origin %s:refs/remotes/origin/%[1]s", branch)
	}
	return fmt.Sprintf("run `%s` (with actions/checkout, set `fetch-depth: 0`)", command)
}

// Has reports whether the repository holds a commit or a tree, given by id. Other
// ways to ask make a partial clone fetch it, with all its history.
func (r *Repository) Has(ctx context.Context, id string) bool {
	_, err := r.Run(ctx, "rev-list", "--missing=allow-any", "--no-walk", "--quiet", id, "--")
	return err == nil
}

// MergeHeads returns the ids of the commits being merged into HEAD, if any.
func (r *Repository) MergeHeads(ctx context.Context) ([]string, error) {
	data, err := os.ReadFile(filepath.Join(r.GitDir, "MERGE_HEAD"))
	if !errors.Is(err, fs.ErrNotExist) {
		return strings.Fields(string(data)), err
	}
	// A clean merge runs the pre-merge-commit hook before it writes that file, and
	// names its heads only as GITHEAD_<id>. A hook of another repository inherits them.
	var ids []string
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if id, named := strings.CutPrefix(name, "GITHEAD_"); named && IsID(id) && r.Has(ctx, id) {
			ids = append(ids, id)
		}
	}
	return ids, nil
}

// IsID reports whether text is a full object id, and so safe on git's command line.
func IsID(text string) bool {
	return (len(text) == 40 || len(text) == 64) && strings.Trim(text, "0123456789abcdef") == ""
}

// PublishedBases returns the newest ancestors of head, itself included, that a
// remote-tracking branch or one of the published commits holds. All are ids.
func (r *Repository) PublishedBases(ctx context.Context, head string, published ...string) ([]string, error) {
	listing, err := r.Line(ctx, slices.Concat([]string{"rev-list", "--boundary", head, "--not", "--remotes"}, published, []string{"--"})...)
	if err != nil || listing == "" {
		return []string{head}, err
	}
	var bases []string
	for line := range strings.FieldsSeq(listing) {
		if id, isBoundary := strings.CutPrefix(line, "-"); isBoundary {
			bases = append(bases, id)
		}
	}
	if len(bases) < 2 {
		return bases, nil
	}
	newest, err := r.Line(ctx, append([]string{"merge-base", "--independent"}, bases...)...)
	return strings.Fields(newest), err
}

// EmptyTree returns the id of the tree with no files, the base of a first commit.
func (r *Repository) EmptyTree(ctx context.Context) (string, error) {
	return r.Line(ctx, "hash-object", "-t", "tree", "--stdin")
}
