package github

import (
	"context"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/review/host"
)

// posts are the reviews and the first comments of threads that bear a job's
// marker, whoever wrote them.
type posts struct{ reviews, comments []restPost }

// History implements [host.Request].
func (p *pull) History(ctx context.Context, scope string) (past host.History, err error) {
	marked := func(post restPost) (host.Post, bool) {
		marker, ok := host.ParseMarker(post.Body, scope)
		return host.Post{Marker: marker, ID: post.ID, Body: post.Body}, ok && post.InReplyTo == 0
	}
	unmarked := func(post restPost) bool {
		_, ok := marked(post)
		return !ok
	}
	var all posts
	if all.reviews, err = p.list(ctx, "reviews"); err != nil {
		return past, err
	}
	if all.comments, err = p.list(ctx, "comments"); err != nil {
		return past, err
	}
	replied := map[int64]bool{}
	for _, comment := range all.comments {
		replied[comment.InReplyTo] = true
	}
	all = posts{slices.DeleteFunc(all.reviews, unmarked), slices.DeleteFunc(all.comments, unmarked)}
	if err := p.noteReviews(ctx, all.reviews); err != nil {
		return past, err
	}
	who, err := p.identify(ctx, all)
	for _, review := range all.reviews {
		if post, _ := marked(review); who.wrote(review) {
			past.Summaries = append(past.Summaries, post)
		}
	}
	for _, comment := range all.comments {
		if post, _ := marked(comment); who.wrote(comment) {
			past.Threads = append(past.Threads, host.Thread{
				Post: post, Path: comment.Path, Resolved: who.nodes[comment.NodeID].resolved, Replied: replied[comment.ID],
			})
		}
	}
	return past, err
}

// noteReviews records who wrote each review, and signs one whose creation went
// unanswered. Unsigned, an app's would pass for someone else's, and be posted again.
func (p *pull) noteReviews(ctx context.Context, reviews []restPost) error {
	for i, review := range reviews {
		_, seen := p.authors[review.ID]
		p.authors[review.ID] = review.User
		if !seen && p.unanswered != "" && strings.TrimSpace(review.Body) == strings.TrimSpace(p.unanswered) {
			if err := p.sign(ctx, review, p.unanswered); err != nil {
				return err
			}
			reviews[i].Body, p.unanswered = p.unanswered+signature(review.User), ""
		}
	}
	return nil
}
