package github

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/google/go-github/v60/github"
)

var (
	errNoToken   = errors.New("neither GITHUB_TOKEN nor GH_TOKEN is set")
	errOvertaken = errors.New("the pull request has newer commits or is closed")
	errReadOnly  = errors.New("the token cannot comment (forks and Dependabot get a read-only one; others need 'pull-requests: write')")
)

// publish brings the pull request's comments in line with d. A review that
// seemed to fail may exist all the same, so each attempt starts by looking.
func (c *client) publish(ctx context.Context, d *draft) error {
	if c.job.token == "" {
		return errNoToken
	}
	ctx, cancel := context.WithTimeout(ctx, c.patience.total)
	defer cancel()
	for attempt := 0; ; attempt++ {
		p, err := c.prepare(ctx, d)
		if err != nil {
			return explainRefusal(err)
		}
		switch err = c.createReview(ctx, d, p); {
		case err == nil:
			return explainRefusal(c.tidy(ctx, p))
		case hasStatus(err, http.StatusUnprocessableEntity) && len(p.comments) > 0 && attempt < maxRetries:
			// GitHub does not say which anchor it refused.
			for _, r := range p.comments {
				r.inline = false
			}
		case isInconclusive(err):
			select {
			case <-time.After(c.patience.pause << attempt):
			case <-ctx.Done():
				return err
			}
			if err := c.signIfArrived(ctx, d, p); err != nil {
				return explainRefusal(err)
			}
			if attempt == maxRetries {
				return err
			}
		default:
			return explainRefusal(err)
		}
	}
}

func explainRefusal(err error) error {
	if hasStatus(err, http.StatusForbidden, http.StatusNotFound) {
		return errReadOnly
	}
	return err
}

func (c *client) prepare(ctx context.Context, d *draft) (*plan, error) {
	past, err := c.history(ctx, d.scope)
	if err != nil {
		return nil, err
	}
	p := newPlan(d, past)
	if p.isEmpty() {
		return p, nil
	}
	// A late run must not undo what the run for a newer commit wrote.
	pull, err := c.pull(ctx)
	if err == nil && (pull.Head.SHA != c.job.head || pull.State == "closed") {
		err = errOvertaken
	}
	return p, err
}

func (c *client) createReview(ctx context.Context, d *draft, p *plan) error {
	if p.review == "" {
		return nil
	}
	review := &github.PullRequestReviewRequest{CommitID: &c.job.head, Body: &p.review, Event: new("COMMENT")}
	for _, r := range p.comments {
		review.Comments = append(review.Comments, &github.DraftReviewComment{
			Path: &r.Path, Line: &r.Line, Side: new("RIGHT"), Body: new(d.commentBody(r)),
		})
	}
	created, err := send[restPost](unrepeatable(ctx), c, http.MethodPost, c.pullPath("/reviews"), review)
	if err != nil {
		return err
	}
	return c.sign(ctx, created.ID, created.User, p.review)
}

// signIfArrived looks for a review whose creation went unanswered. Unsigned, an
// app's would pass for someone else's, and be posted again.
func (c *client) signIfArrived(ctx context.Context, d *draft, p *plan) error {
	reviews, err := c.markedReviews(ctx, d.scope)
	for _, review := range reviews {
		if review.id > p.newestReview && strings.TrimSpace(review.body) == strings.TrimSpace(p.review) {
			return c.sign(ctx, review.id, review.author, p.review)
		}
	}
	return err
}

// sign adds an app's signature to its new review, as only now is the author known.
func (c *client) sign(ctx context.Context, id int64, author account, body string) error {
	if signed := signature(author); signed != "" {
		return c.editReview(ctx, edit{id, body + signed})
	}
	return nil
}

// tidy updates earlier posts. Someone may have deleted a comment in the meantime.
func (c *client) tidy(ctx context.Context, p *plan) error {
	for _, e := range p.commentEdits {
		if err := c.editComment(ctx, e); err != nil && !hasStatus(err, http.StatusNotFound) {
			return err
		}
	}
	for _, id := range p.deletions {
		if _, err := c.PullRequests.DeleteComment(ctx, c.job.owner, c.job.repository, id); err != nil && !hasStatus(err, http.StatusNotFound) {
			return err
		}
	}
	for _, e := range p.reviewEdits {
		if err := c.editReview(ctx, e); err != nil {
			return err
		}
	}
	return nil
}
