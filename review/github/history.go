package github

import (
	"context"
	"slices"
)

// history is what earlier runs of this job posted on the pull request, oldest first.
type history struct {
	reviews      []post
	threads      []thread
	newestReview int64 // the id of the last marked one, whoever wrote it
}

// post is a review body or an inline comment.
type post struct {
	marker
	id     int64
	nodeID string
	author account
	body   string
}

// thread is an inline comment and what people did with it.
type thread struct {
	post
	path              string
	resolved, replied bool
}

func (c *client) history(ctx context.Context, scope string) (past history, err error) {
	if past.reviews, err = c.markedReviews(ctx, scope); err != nil {
		return past, err
	}
	for _, review := range past.reviews {
		past.newestReview = max(past.newestReview, review.id)
	}
	if past.threads, err = c.markedThreads(ctx, scope); err != nil {
		return past, err
	}
	who, err := c.identify(ctx, past)
	if err != nil {
		return past, err
	}
	past.reviews = slices.DeleteFunc(past.reviews, func(review post) bool { return !who.wrote(review) })
	past.threads = slices.DeleteFunc(past.threads, func(t thread) bool { return !who.wrote(t.post) })
	for i, t := range past.threads {
		past.threads[i].resolved = who.nodes[t.nodeID].resolved
	}
	return past, nil
}

func (c *client) markedReviews(ctx context.Context, scope string) ([]post, error) {
	reviews, err := c.posts(ctx, "reviews")
	var marked []post
	for _, review := range reviews {
		if m, ok := parseMarker(review.Body, scope); ok {
			marked = append(marked, post{m, review.ID, review.NodeID, review.User, review.Body})
		}
	}
	return marked, err
}

func (c *client) markedThreads(ctx context.Context, scope string) ([]thread, error) {
	comments, err := c.posts(ctx, "comments")
	replied := map[int64]bool{}
	for _, comment := range comments {
		replied[comment.InReplyTo] = true
	}
	var marked []thread
	for _, comment := range comments {
		if m, ok := parseMarker(comment.Body, scope); ok && len(m.keys) == 1 && comment.InReplyTo == 0 {
			first := post{m, comment.ID, comment.NodeID, comment.User, comment.Body}
			marked = append(marked, thread{post: first, path: comment.Path, replied: replied[first.id]})
		}
	}
	return marked, err
}
