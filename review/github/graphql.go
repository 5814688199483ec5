package github

import (
	"context"
	"errors"
	"fmt"
	"net/http"
)

// nodeState is what only GraphQL says of a post, for every kind of token.
type nodeState struct{ own, resolved bool }

// nodeStates returns what it could learn of the marked posts, by node id. Some
// servers and proxies offer no GraphQL, so a failure only leaves posts out.
func (c *client) nodeStates(ctx context.Context, marked posts) map[string]nodeState {
	states := map[string]nodeState{}
	if len(marked.reviews) > 0 {
		reviews, err := allNodes[authoredNode](ctx, c, "reviews", authoredFields)
		if err != nil {
			return states
		}
		for _, review := range reviews {
			states[review.ID] = nodeState{own: review.ViewerDidAuthor}
		}
	}
	if len(marked.comments) > 0 {
		threads, _ := allNodes[threadNode](ctx, c, "reviewThreads", threadFields)
		for _, t := range threads {
			for _, first := range t.Comments.Nodes {
				states[first.ID] = nodeState{first.ViewerDidAuthor, t.IsResolved}
			}
		}
	}
	return states
}

type authoredNode struct {
	ID              string
	ViewerDidAuthor bool
}

type threadNode struct {
	IsResolved bool
	Comments   struct{ Nodes []authoredNode }
}

const (
	authoredFields = "id viewerDidAuthor"
	threadFields   = "isResolved comments(first: 1) { nodes { " + authoredFields + " } }"
)

type graphQLRequest struct {
	Query     string `json:"query"`
	Variables struct {
		Owner  string `json:"owner"`
		Name   string `json:"name"`
		Number int    `json:"number"`
		After  string `json:"after,omitempty"`
	} `json:"variables"`
}

type graphQLResponse[Node any] struct {
	Errors []struct{ Message string }
	Data   struct {
		Repository struct {
			PullRequest map[string]struct {
				Nodes    []Node
				PageInfo struct {
					HasNextPage bool
					EndCursor   string
				}
			}
		}
	}
}

// allNodes gathers one connection of the job's pull request.
func allNodes[Node any](ctx context.Context, c *client, connection, fields string) ([]Node, error) {
	body := graphQLRequest{Query: `query($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) {
    ` + connection + `(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes { ` + fields + ` } }
  } }
}`}
	body.Variables.Owner, body.Variables.Name, body.Variables.Number = c.job.owner, c.job.repository, c.job.number
	var all []Node
	for {
		response, err := send[graphQLResponse[Node]](ctx, c, http.MethodPost, c.job.graphQLURL, body)
		if err != nil {
			return nil, err
		}
		if len(response.Errors) > 0 {
			return nil, fmt.Errorf("GraphQL: %s", response.Errors[0].Message)
		}
		page, ok := response.Data.Repository.PullRequest[connection]
		if !ok {
			return nil, errors.New("GraphQL: the answer lacks " + connection)
		}
		if all = append(all, page.Nodes...); !page.PageInfo.HasNextPage {
			return all, nil
		}
		body.Variables.After = page.PageInfo.EndCursor
	}
}
