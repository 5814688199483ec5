package github

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/git"
)

// openCheckout opens the repository that holds folder. Every git command gets
// the token, since in a partial clone any of them may fetch.
func (j *Job) openCheckout(ctx context.Context, folder string) (*git.Repository, error) {
	env := j.gitCredentials()
	// In a container job another user owns the workspace, so git refuses to discover a
	// repository there. It accepts one that is named; safe.directory would need git 2.38.
	if root := j.findCheckout(folder); root != "" {
		env = append(env, "GIT_DIR="+filepath.Join(root, ".git"), "GIT_WORK_TREE="+root)
	}
	repository, err := git.Open(ctx, folder, env...)
	if errors.Is(err, git.ErrNoRepository) {
		return nil, fmt.Errorf("%w; run actions/checkout first", err)
	}
	return repository, err
}

// findCheckout returns the root of the repository that holds folder, or "" unless
// it lies in the job's own workspace.
func (j *Job) findCheckout(folder string) string {
	workspace, workspaceErr := git.RealPath(j.workspace)
	folder, err := git.RealPath(folder)
	if j.workspace == "" || workspaceErr != nil || err != nil {
		return ""
	}
	rest, err := filepath.Rel(workspace, folder)
	if err != nil || !filepath.IsLocal(rest) {
		return ""
	}
	for ; ; rest = filepath.Dir(rest) {
		root := filepath.Join(workspace, rest)
		if _, err := os.Stat(filepath.Join(root, ".git")); err == nil {
			return root
		}
		if rest == "." {
			return ""
		}
	}
}

// gitCredentials hands git the token for the job's server alone, by environment:
// other processes can read arguments, and later steps can read .git/config.
func (j *Job) gitCredentials() []string {
	env := []string{"GIT_TERMINAL_PROMPT=0"}
	if j.token == "" {
		return env
	}
	// This variable carries `git -c`. GIT_CONFIG_COUNT would need git 2.31.
	const variable = "GIT_CONFIG_PARAMETERS"
	settings := os.Getenv(variable)
	// The empty value drops the header that actions/checkout may have left, as GitHub refuses two.
	for _, header := range []string{"", "Authorization: Basic " + j.basicCredentials()} {
		settings += " '" + strings.ReplaceAll("http."+j.serverURL+"/.extraheader="+header, "'", `'\''`) + "'"
	}
	return append(env, variable+"="+strings.TrimSpace(settings))
}

func (j *Job) basicCredentials() string {
	return base64.StdEncoding.EncodeToString([]byte("x-access-token:" + j.token))
}
