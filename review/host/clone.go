package host

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/git"
)

// OpenClone opens the repository that holds folder. Workspace is the folder that
// the runner made for the job, and every git command gets the variables in env.
func OpenClone(ctx context.Context, folder, workspace string, env ...string) (*git.Repository, error) {
	env = append(env, "GIT_TERMINAL_PROMPT=0")
	// In a container another user owns the workspace, so git refuses to discover a
	// repository there. It accepts one that is named; safe.directory would need git 2.38.
	if root := findClone(folder, workspace); root != "" {
		env = append(env, "GIT_DIR="+filepath.Join(root, ".git"), "GIT_WORK_TREE="+root)
	}
	return git.Open(ctx, folder, env...)
}

// findClone returns the root of the repository that holds folder, or "" unless
// it lies in the workspace.
func findClone(folder, workspace string) string {
	top, workspaceErr := git.RealPath(workspace)
	folder, err := git.RealPath(folder)
	if workspace == "" || workspaceErr != nil || err != nil {
		return ""
	}
	rest, err := filepath.Rel(top, folder)
	if err != nil || !filepath.IsLocal(rest) {
		return ""
	}
	for ; ; rest = filepath.Dir(rest) {
		root := filepath.Join(top, rest)
		if _, err := os.Stat(filepath.Join(root, ".git")); err == nil {
			return root
		}
		if rest == "." {
			return ""
		}
	}
}

// FetchMissing gets those of the commits that a clone lacks, without their history.
func FetchMissing(ctx context.Context, clone *git.Repository, ids ...string) error {
	var missing []string
	for _, id := range ids {
		if !clone.Has(ctx, id) && !slices.Contains(missing, id) {
			missing = append(missing, id)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	return fetch(ctx, clone, "--depth=1", missing)
}

// FetchHistory gets commits and all their ancestors.
func FetchHistory(ctx context.Context, clone *git.Repository, ids ...string) error {
	return fetch(ctx, clone, "--unshallow", ids)
}

// fetch moves no ref, and never makes a full clone shallow, since later steps share it.
func fetch(ctx context.Context, clone *git.Repository, depth string, ids []string) error {
	var options []string
	if clone.IsShallow(ctx) {
		options = append(options, depth)
	}
	if err := clone.Fetch(ctx, "origin", ids, options...); err != nil {
		return fmt.Errorf("fetching %s: %w", strings.Join(ids, " and "), err)
	}
	return nil
}

// CheckCommitIDs keeps anything but a full object id off git's command line.
func CheckCommitIDs(ids ...string) error {
	for _, id := range ids {
		if !git.IsID(id) {
			return fmt.Errorf("%q is not a commit id", id)
		}
	}
	return nil
}
