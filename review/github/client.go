package github

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/google/go-github/v60/github"
	"github.com/hashicorp/go-retryablehttp"
)

// patience bounds how long a run waits for GitHub.
type patience struct {
	request time.Duration // for one answer
	pause   time.Duration // before the first retry; it doubles
	limit   time.Duration // for a rate limit that names no time; it doubles
	longest time.Duration // for any one wait
	total   time.Duration // for all of a run's commenting
}

var defaultPatience = patience{
	request: 30 * time.Second, pause: time.Second, limit: time.Minute, longest: 2 * time.Minute, total: 5 * time.Minute,
}

const maxRetries = 3

// client is the GitHub API for one job. go-github alone neither retries nor
// times out, and does not know 429 as a rate limit.
type client struct {
	*github.Client
	job      *Job
	patience patience
}

func newClient(job *Job, p patience) (*client, error) {
	retrying := retryablehttp.NewClient()
	retrying.HTTPClient.Timeout = p.request
	retrying.Logger, retrying.ErrorHandler = nil, retryablehttp.PassthroughErrorHandler
	retrying.RetryMax, retrying.CheckRetry = maxRetries, p.shouldRetry
	retrying.Backoff = func(_, _ time.Duration, attempt int, response *http.Response) time.Duration {
		if wait, limited := p.rateLimitWait(response, attempt); limited {
			return min(wait, p.longest)
		}
		return p.pause << attempt
	}
	api := github.NewClient(retrying.StandardClient())
	if job.token != "" {
		api = api.WithAuthToken(job.token)
	}
	base, err := url.Parse(job.apiURL + "/")
	if err != nil {
		return nil, fmt.Errorf("GITHUB_API_URL: %w", err)
	}
	api.BaseURL, api.UserAgent = base, "misnomer"
	return &client{api, job, p}, nil
}

type unrepeatableKey struct{}

// unrepeatable marks a request that may have taken effect although it failed.
func unrepeatable(ctx context.Context) context.Context {
	return context.WithValue(ctx, unrepeatableKey{}, true)
}

func (p patience) shouldRetry(ctx context.Context, response *http.Response, err error) (bool, error) {
	if ctx.Err() != nil {
		return false, ctx.Err()
	}
	if wait, limited := p.rateLimitWait(response, 0); limited {
		return wait <= p.longest, nil
	}
	if err == nil && response.StatusCode < http.StatusInternalServerError {
		// Seeing the quota spent, go-github would refuse the next request
		// itself, where nothing could wait for the reset.
		response.Header.Del("X-RateLimit-Reset")
		return false, nil
	}
	return ctx.Value(unrepeatableKey{}) == nil, nil
}

// rateLimitWait reports whether a response is a rate limit, and how long to wait.
func (p patience) rateLimitWait(response *http.Response, attempt int) (time.Duration, bool) {
	if response == nil {
		return 0, false
	}
	if isDisguisedLimit(response) {
		// The retry loop discards the body before it asks how long to wait.
		response.StatusCode = http.StatusTooManyRequests
	}
	if response.StatusCode != http.StatusForbidden && response.StatusCode != http.StatusTooManyRequests {
		return 0, false
	}
	header := response.Header
	if seconds, err := strconv.Atoi(header.Get("Retry-After")); err == nil {
		return time.Duration(seconds) * time.Second, true
	}
	if reset, err := strconv.ParseInt(header.Get("X-RateLimit-Reset"), 10, 64); err == nil && header.Get("X-RateLimit-Remaining") == "0" {
		return max(0, time.Until(time.Unix(reset, 0))) + p.pause, true
	}
	return p.limit << attempt, response.StatusCode == http.StatusTooManyRequests
}

// limitPhrases give away a rate limit that has another status than 429.
var limitPhrases = map[int][]string{
	http.StatusForbidden:           {"rate limit", "abuse detection"},
	http.StatusUnprocessableEntity: {`"abuse"`, "submitted too quickly"},
}

// isDisguisedLimit looks into an error response and leaves it readable.
func isDisguisedLimit(response *http.Response) bool {
	phrases := limitPhrases[response.StatusCode]
	if phrases == nil {
		return false
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, 1<<16))
	_ = response.Body.Close()
	response.Body = io.NopCloser(bytes.NewReader(body))
	return err == nil && slices.ContainsFunc(phrases, func(phrase string) bool { return bytes.Contains(body, []byte(phrase)) })
}

func hasStatus(err error, statuses ...int) bool {
	response, ok := errors.AsType[*github.ErrorResponse](err)
	return ok && slices.Contains(statuses, response.Response.StatusCode)
}

// isInconclusive reports whether a request that failed may have taken effect.
func isInconclusive(err error) bool {
	if response, ok := errors.AsType[*github.ErrorResponse](err); ok {
		return response.Response.StatusCode >= http.StatusInternalServerError
	}
	_, primary := errors.AsType[*github.RateLimitError](err)
	_, secondary := errors.AsType[*github.AbuseRateLimitError](err)
	return err != nil && !primary && !secondary
}
