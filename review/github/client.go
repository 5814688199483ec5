package github

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/google/go-github/v60/github"

	"github.com/misnomer-dev/misnomer/review/host"
)

// client is the GitHub API for one job. go-github alone neither retries nor
// times out, and does not know 429 as a rate limit.
type client struct {
	*github.Client
	job *Job
}

func newClient(job *Job, p host.Patience) (*client, error) {
	api := github.NewClient(p.Client(unmaskRateLimit))
	if job.token != "" {
		api = api.WithAuthToken(job.token)
	}
	base, err := url.Parse(job.apiURL + "/")
	if err != nil {
		return nil, fmt.Errorf("GITHUB_API_URL: %w", err)
	}
	api.BaseURL, api.UserAgent = base, "misnomer"
	return &client{api, job}, nil
}

// unmaskRateLimit rewrites each of GitHub's ways to ask for a pause as 429, with
// Retry-After if it names a time.
func unmaskRateLimit(response *http.Response) {
	header := response.Header
	reset, err := strconv.ParseInt(header.Get("X-RateLimit-Reset"), 10, 64)
	// Seeing the quota spent, go-github would refuse the next request itself,
	// where nothing could wait for the reset.
	header.Del("X-RateLimit-Reset")
	refused := response.StatusCode == http.StatusForbidden || response.StatusCode == http.StatusTooManyRequests
	if refused && err == nil && header.Get("X-RateLimit-Remaining") == "0" && header.Get("Retry-After") == "" {
		header.Set("Retry-After", strconv.FormatInt(max(0, reset+1-time.Now().Unix()), 10))
	}
	if refused && header.Get("Retry-After") != "" || speaksOfLimit(response) {
		response.StatusCode = http.StatusTooManyRequests
	}
}

// limitPhrases give away a rate limit that has another status than 429.
var limitPhrases = map[int][]string{
	http.StatusForbidden:           {"rate limit", "abuse detection"},
	http.StatusUnprocessableEntity: {`"abuse"`, "submitted too quickly"},
}

// speaksOfLimit looks into an error response and leaves it readable.
func speaksOfLimit(response *http.Response) bool {
	phrases := limitPhrases[response.StatusCode]
	if phrases == nil {
		return false
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, 1<<16))
	_ = response.Body.Close()
	response.Body = io.NopCloser(bytes.NewReader(body))
	return err == nil && slices.ContainsFunc(phrases, func(phrase string) bool { return bytes.Contains(body, []byte(phrase)) })
}
