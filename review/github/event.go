package github

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/misnomer-dev/misnomer/review/host"
)

// The events that describe a change.
const (
	pullRequestEvent       = "pull_request"
	pullRequestTargetEvent = "pull_request_target"
	mergeGroupEvent        = "merge_group"
	pushEvent              = "push"
)

// Job is what the GitHub Actions runner says about the job under way.
type Job struct {
	event
	owner, repository       string
	commit                  string // that the workflow runs on
	workspace               string
	serverURL               string
	apiURL, graphQLURL      string
	token                   string
	summaryPath, outputPath string
}

// event is the part of a webhook payload that locates a change.
type event struct {
	name          string
	number        int    // of the pull request, or 0
	base, head    string // a push has no base if it made or rewrote a branch, and no head if it deleted one
	defaultBranch string // set for a push to any other ref
}

// ReadJob reads the standard GITHUB_* variables. No address has a default, so
// an Enterprise token can never be sent to github.com.
func ReadJob(getenv func(string) string) (*Job, error) {
	for _, name := range []string{"GITHUB_EVENT_NAME", "GITHUB_EVENT_PATH", "GITHUB_REPOSITORY", "GITHUB_API_URL"} {
		if getenv(name) == "" {
			return nil, fmt.Errorf("%s is not set; outside GitHub Actions, use 'misnomer check --base REV'", name)
		}
	}
	job := &Job{
		commit:      getenv("GITHUB_SHA"),
		workspace:   getenv("GITHUB_WORKSPACE"),
		apiURL:      strings.TrimRight(getenv("GITHUB_API_URL"), "/"),
		token:       strings.TrimSpace(cmp.Or(getenv("GITHUB_TOKEN"), getenv("GH_TOKEN"))),
		summaryPath: getenv("GITHUB_STEP_SUMMARY"),
		outputPath:  getenv("GITHUB_OUTPUT"),
	}
	job.serverURL = cmp.Or(strings.TrimRight(getenv("GITHUB_SERVER_URL"), "/"), serverOf(job.apiURL))
	// Enterprise Server has REST under /api/v3 but GraphQL at /api/graphql.
	job.graphQLURL = cmp.Or(getenv("GITHUB_GRAPHQL_URL"), strings.TrimSuffix(job.apiURL, "/v3")+"/graphql")
	job.owner, job.repository, _ = strings.Cut(getenv("GITHUB_REPOSITORY"), "/")
	if job.owner == "" || job.repository == "" {
		return nil, fmt.Errorf("GITHUB_REPOSITORY is %q, not OWNER/NAME", getenv("GITHUB_REPOSITORY"))
	}
	payload, err := os.ReadFile(getenv("GITHUB_EVENT_PATH"))
	if err != nil {
		return nil, fmt.Errorf("reading GITHUB_EVENT_PATH: %w", err)
	}
	if job.event, err = parseEvent(getenv("GITHUB_EVENT_NAME"), payload); err != nil {
		return nil, fmt.Errorf("the %s event: %w", getenv("GITHUB_EVENT_NAME"), err)
	}
	return job, nil
}

// serverOf returns the site whose API is at HOST/api/v3 or api.HOST.
func serverOf(apiURL string) string {
	if server, ok := strings.CutSuffix(apiURL, "/api/v3"); ok {
		return server
	}
	return strings.Replace(apiURL, "://api.", "://", 1)
}

func parseEvent(name string, payload []byte) (event, error) {
	e := event{name: name}
	switch name {
	case pullRequestEvent, pullRequestTargetEvent:
		var body struct {
			Number int
			Pull   pullRequest `json:"pull_request"`
		}
		if err := json.Unmarshal(payload, &body); err != nil {
			return e, err
		}
		e.number, e.base, e.head = cmp.Or(body.Pull.Number, body.Number), body.Pull.Base.SHA, body.Pull.Head.SHA
		if e.number == 0 {
			return e, errors.New("it names no pull request")
		}
		if e.base == "" || e.head == "" {
			return e, nil // see completeEvent
		}
	case mergeGroupEvent:
		var body struct {
			Group struct {
				Base string `json:"base_sha"`
				Head string `json:"head_sha"`
			} `json:"merge_group"`
		}
		if err := json.Unmarshal(payload, &body); err != nil {
			return e, err
		}
		e.base, e.head = body.Group.Base, body.Group.Head
	case pushEvent:
		return parsePush(payload)
	default:
		return e, errors.New("it describes no change; run on pull_request, pull_request_target, merge_group or push")
	}
	return e, host.CheckCommitIDs(e.base, e.head)
}

// completeEvent asks for the commits that a pull request's payload left out.
func (c *client) completeEvent(ctx context.Context) error {
	j := c.job
	if j.number == 0 || j.base != "" && j.head != "" {
		return nil
	}
	pull, err := c.pullRequest(ctx)
	if err != nil {
		return fmt.Errorf("the %s event lacks base.sha or head.sha: %w", j.name, err)
	}
	j.base, j.head = cmp.Or(j.base, pull.Base.SHA), cmp.Or(j.head, pull.Head.SHA)
	return host.CheckCommitIDs(j.base, j.head)
}

func parsePush(payload []byte) (event, error) {
	e := event{name: pushEvent}
	var push struct {
		Ref, Before, After string
		Forced             bool
		HeadCommit         struct{ ID string } `json:"head_commit"`
		Repository         struct {
			DefaultBranch string `json:"default_branch"`
		}
	}
	if err := json.Unmarshal(payload, &push); err != nil {
		return e, err
	}
	// For an annotated tag, "after" is the tag rather than its commit.
	before, after := push.Before, cmp.Or(push.HeadCommit.ID, push.After)
	if branch := push.Repository.DefaultBranch; push.Ref != "refs/heads/"+branch {
		e.defaultBranch = branch
	}
	// After a rebase, the old tip would make the default branch's news look like this push's.
	if rebased := push.Forced && e.defaultBranch != ""; strings.Trim(before, "0") != "" && !rebased {
		e.base = before
	}
	if strings.Trim(after, "0") != "" {
		e.head = after
	}
	return e, host.CheckCommitIDs(before, after)
}
