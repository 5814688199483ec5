package github

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/review/host"
)

// openCheckout opens the repository that holds folder. Every git command gets
// the token, since in a partial clone any of them may fetch.
func (j *Job) openCheckout(ctx context.Context, folder string) (*git.Repository, error) {
	repository, err := host.OpenClone(ctx, folder, j.workspace, j.gitCredentials()...)
	if errors.Is(err, git.ErrNoRepository) {
		return nil, fmt.Errorf("%w; run actions/checkout first", err)
	}
	return repository, err
}

// gitCredentials hands git the token for the job's server alone, by environment:
// other processes can read arguments, and later steps can read .git/config.
func (j *Job) gitCredentials() []string {
	if j.token == "" {
		return nil
	}
	// This variable carries `git -c`. GIT_CONFIG_COUNT would need git 2.31.
	const variable = "GIT_CONFIG_PARAMETERS"
	settings := os.Getenv(variable)
	// The empty value drops the header that actions/checkout may have left, as GitHub refuses two.
	for _, header := range []string{"", "Authorization: Basic " + j.basicCredentials()} {
		settings += " '" + strings.ReplaceAll("http."+j.serverURL+"/.extraheader="+header, "'", `'\''`) + "'"
	}
	return []string{variable + "=" + strings.TrimSpace(settings)}
}

func (j *Job) basicCredentials() string {
	return base64.StdEncoding.EncodeToString([]byte("x-access-token:" + j.token))
}
