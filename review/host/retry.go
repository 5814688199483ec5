package host

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

// Patience bounds how long a run waits for a host.
type Patience struct {
	Request time.Duration // for one answer
	Pause   time.Duration // before the first retry; it doubles
	Limit   time.Duration // for a rate limit that names no time; it doubles
	Longest time.Duration // for any one wait
	Total   time.Duration // for all of a run's commenting
}

// DefaultPatience outlasts a rate limit that is counted by the minute.
var DefaultPatience = Patience{
	Request: 30 * time.Second, Pause: time.Second, Limit: time.Minute, Longest: 2 * time.Minute, Total: 5 * time.Minute,
}

// MaxRetries is how often a request that failed is made again.
const MaxRetries = 3

// Client returns a client that times out, retries and waits out rate limits. A
// host that has other ways to say 429 gives a function that rewrites those.
func (p Patience) Client(rewrite func(*http.Response)) *http.Client {
	retrying := retryablehttp.NewClient()
	retrying.HTTPClient.Timeout = p.Request
	retrying.Logger, retrying.ErrorHandler = nil, retryablehttp.PassthroughErrorHandler
	retrying.RetryMax = MaxRetries
	retrying.CheckRetry = func(ctx context.Context, response *http.Response, err error) (bool, error) {
		if ctx.Err() != nil {
			return false, ctx.Err()
		}
		if err == nil && rewrite != nil {
			rewrite(response)
		}
		if wait, limited := p.rateLimitWait(response, 0); limited {
			return wait <= p.Longest, nil
		}
		failed := err != nil || response.StatusCode >= http.StatusInternalServerError
		return failed && ctx.Value(unrepeatableKey{}) == nil, nil
	}
	retrying.Backoff = func(_, _ time.Duration, attempt int, response *http.Response) time.Duration {
		if wait, limited := p.rateLimitWait(response, attempt); limited {
			return min(wait, p.Longest)
		}
		return p.Pause << attempt
	}
	return retrying.StandardClient()
}

// rateLimitWait reports whether a response is a rate limit, and how long to wait.
func (p Patience) rateLimitWait(response *http.Response, attempt int) (time.Duration, bool) {
	if response == nil || response.StatusCode != http.StatusTooManyRequests {
		return 0, false
	}
	if seconds, err := strconv.Atoi(response.Header.Get("Retry-After")); err == nil {
		return time.Duration(seconds) * time.Second, true
	}
	return p.Limit << attempt, true
}

type unrepeatableKey struct{}

// Unrepeatable marks a request that may have taken effect although it failed.
func Unrepeatable(ctx context.Context) context.Context {
	return context.WithValue(ctx, unrepeatableKey{}, true)
}

// StatusError is an answer that says no.
type StatusError struct {
	Status  int
	Message string
}

func (e *StatusError) Error() string { return e.Message }

// HasStatus reports whether err is an answer with one of the statuses.
func HasStatus(err error, statuses ...int) bool {
	answer, ok := errors.AsType[*StatusError](err)
	return ok && slices.Contains(statuses, answer.Status)
}

// isInconclusive reports whether a request that failed may have taken effect.
func isInconclusive(err error) bool {
	if answer, ok := errors.AsType[*StatusError](err); ok {
		return answer.Status >= http.StatusInternalServerError
	}
	return err != nil
}
