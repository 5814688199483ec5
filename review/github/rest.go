package github

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/google/go-github/v60/github"

	"github.com/misnomer-dev/misnomer/review/host"
)

// These types hold only the fields that misnomer uses. go-github's hold them all,
// and fail on any whose type GitHub has widened since, such as custom_properties.
type (
	account struct{ Login, Type string }

	commitRef struct{ SHA string }

	pullRequest struct {
		Number     int
		State      string
		Base, Head commitRef
	}

	// restPost is a review or an inline comment.
	restPost struct {
		ID         int64
		NodeID     string `json:"node_id"`
		User       account
		Body, Path string
		InReplyTo  int64 `json:"in_reply_to_id"`
	}

	bodyEdit struct {
		Body string `json:"body"`
	}
)

// get returns a resource, and the number of its next page or 0.
func get[Reply any](ctx context.Context, c *client, path string) (reply Reply, nextPage int, err error) {
	request, err := c.NewRequest(http.MethodGet, path, nil)
	if err != nil {
		return reply, 0, err
	}
	response, err := c.Do(ctx, request, &reply)
	if err != nil {
		return reply, 0, withStatus(err)
	}
	return reply, response.NextPage, nil
}

// send makes a request that has a body.
func send[Reply, Body any](ctx context.Context, c *client, method, path string, body Body) (reply Reply, err error) {
	request, err := c.NewRequest(method, path, body)
	if err == nil {
		_, err = c.Do(ctx, request, &reply)
	}
	return reply, withStatus(err)
}

// withStatus turns go-github's error for an answer into the one that all hosts share.
func withStatus(err error) error {
	if answer, ok := errors.AsType[*github.ErrorResponse](err); ok {
		return &host.StatusError{Status: answer.Response.StatusCode, Message: answer.Error()}
	}
	return err
}

func (c *client) repositoryPath(rest string) string {
	return fmt.Sprintf("repos/%s/%s/%s", c.job.owner, c.job.repository, rest)
}

func (c *client) pullPath(rest string) string {
	return c.repositoryPath(fmt.Sprintf("pulls/%d%s", c.job.number, rest))
}

func (c *client) pullRequest(ctx context.Context) (pullRequest, error) {
	pull, _, err := get[pullRequest](ctx, c, c.pullPath(""))
	return pull, err
}

// mergeBase returns the best common ancestor of a commit or a branch and the job's head.
func (c *client) mergeBase(ctx context.Context, base string) (string, error) {
	type comparison struct {
		MergeBase commitRef `json:"merge_base_commit"`
	}
	reply, _, err := get[comparison](ctx, c, c.repositoryPath("compare/"+url.QueryEscape(base)+"..."+c.job.head+"?per_page=1"))
	return reply.MergeBase.SHA, err
}

// list gathers the pull request's "reviews" or "comments".
func (c *client) list(ctx context.Context, kind string) ([]restPost, error) {
	var all []restPost
	for page := 1; page != 0; {
		posts, next, err := get[[]restPost](ctx, c, c.pullPath(fmt.Sprintf("/%s?per_page=100&page=%d", kind, page)))
		if err != nil {
			return nil, err
		}
		all, page = append(all, posts...), next
	}
	return all, nil
}
