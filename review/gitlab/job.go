package gitlab

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"github.com/misnomer-dev/misnomer/review/host"
)

// Job is what the GitLab runner says about the job under way.
type Job struct {
	span       host.Span
	workspace  string
	apiURL     string
	requestURL string // of the merge request, in the API
	projectURL string // of the project that it targets, for people
	token      string
	secrets    host.Secrets
}

// ReadJob reads the predefined CI_* variables. No address has a default, so a
// self-managed server's token can never be sent to gitlab.com.
func ReadJob(getenv func(string) string) (*Job, error) {
	if getenv("CI_MERGE_REQUEST_IID") == "" {
		return nil, fmt.Errorf("CI_MERGE_REQUEST_IID is not set; give the job the rule %q, or use 'misnomer check --base REV'",
			`if: $CI_PIPELINE_SOURCE == 'merge_request_event'`)
	}
	for _, name := range []string{"CI_API_V4_URL", "CI_MERGE_REQUEST_PROJECT_ID", "CI_MERGE_REQUEST_PROJECT_URL", "CI_MERGE_REQUEST_DIFF_BASE_SHA", "CI_COMMIT_SHA"} {
		if getenv(name) == "" {
			return nil, fmt.Errorf("%s is not set, as it is in every merge request pipeline", name)
		}
	}
	job := &Job{
		span: host.Span{
			Base: getenv("CI_MERGE_REQUEST_DIFF_BASE_SHA"),
			// Merged results and merge trains run on a test merge, whose lines are not the diff's.
			Head: cmp.Or(getenv("CI_MERGE_REQUEST_SOURCE_BRANCH_SHA"), getenv("CI_COMMIT_SHA")),
		},
		workspace:  getenv("CI_PROJECT_DIR"),
		apiURL:     strings.TrimRight(getenv("CI_API_V4_URL"), "/"),
		projectURL: strings.TrimRight(getenv("CI_MERGE_REQUEST_PROJECT_URL"), "/"),
		token:      strings.TrimSpace(getenv("GITLAB_TOKEN")),
	}
	// A fork's pipeline runs in the fork, so CI_PROJECT_ID is not the merge request's.
	job.requestURL = job.apiURL + "/projects/" + url.PathEscape(getenv("CI_MERGE_REQUEST_PROJECT_ID")) +
		"/merge_requests/" + url.PathEscape(getenv("CI_MERGE_REQUEST_IID"))
	job.secrets = host.Secrets{job.token, getenv("CI_JOB_TOKEN")} // git has the second in the address of origin
	if err := host.CheckCommitIDs(job.span.Base, job.span.Head); err != nil {
		return nil, fmt.Errorf("the merge request's variables: %w", err)
	}
	return job, nil
}
