package github

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/google/go-github/v60/github"

	"github.com/misnomer-dev/misnomer/review/host"
)

// pull is the job's pull request as a [host.Request]. A summary is the body of a review.
type pull struct {
	*client
	authors    map[int64]account // of the marked reviews seen so far
	unanswered string            // the body of a review that may exist although posting it failed
}

func (j *Job) dialect() host.Dialect {
	return host.Dialect{
		Noun:           "pull request",
		BlobURL:        j.serverURL + "/" + j.owner + "/" + j.repository + "/blob/" + j.head,
		NeedsSummary:   true,
		SuggestionInfo: func([]string, int) string { return "suggestion" },
	}
}

func (c *client) publish(ctx context.Context, d *host.Draft, patience host.Patience) error {
	if c.job.token == "" {
		return fmt.Errorf("%w in GITHUB_TOKEN or GH_TOKEN", host.ErrNoToken)
	}
	err := d.Publish(ctx, &pull{client: c, authors: map[int64]account{}}, patience)
	if errors.Is(err, host.ErrReadOnly) {
		return fmt.Errorf("%w (forks and Dependabot get a read-only one; others need 'pull-requests: write')", err)
	}
	return err
}

func (p *pull) IsCurrent(ctx context.Context) (bool, error) {
	now, err := p.pullRequest(ctx)
	return now.Head.SHA == p.job.head && now.State != "closed", err
}

func (p *pull) Post(ctx context.Context, summary string, comments []host.Comment) ([]host.Comment, error) {
	review := &github.PullRequestReviewRequest{CommitID: &p.job.head, Body: &summary, Event: new("COMMENT")}
	for _, c := range comments {
		draft := &github.DraftReviewComment{Path: &c.Path, Line: &c.Lines.Last, Side: new("RIGHT"), Body: &c.Body}
		if c.Lines.First < c.Lines.Last {
			draft.StartLine, draft.StartSide = &c.Lines.First, draft.Side
		}
		review.Comments = append(review.Comments, draft)
	}
	created, err := send[restPost](host.Unrepeatable(ctx), p.client, http.MethodPost, p.pullPath("/reviews"), review)
	if host.HasStatus(err, http.StatusUnprocessableEntity) && len(comments) > 0 {
		return comments, nil // GitHub does not say which place it refused
	}
	if err == nil {
		err = p.sign(ctx, created, summary)
	}
	if err != nil {
		p.unanswered = summary
	}
	return nil, err
}

// sign adds an app's signature to its new review, as only now is the author known.
func (p *pull) sign(ctx context.Context, review restPost, body string) error {
	if signature(review.User) == "" {
		return nil
	}
	return p.editReview(ctx, review.ID, body+signature(review.User))
}

func (p *pull) EditSummary(ctx context.Context, id int64, body string) error {
	return p.editReview(ctx, id, body+signature(p.authors[id]))
}

func (p *pull) editReview(ctx context.Context, id int64, body string) error {
	_, err := send[struct{}](ctx, p.client, http.MethodPut, p.pullPath(fmt.Sprintf("/reviews/%d", id)), bodyEdit{body})
	return err
}

func (p *pull) EditComment(ctx context.Context, id int64, body string) error {
	_, err := send[struct{}](ctx, p.client, http.MethodPatch, p.repositoryPath(fmt.Sprintf("pulls/comments/%d", id)), bodyEdit{body})
	return err
}

func (p *pull) DeleteComment(ctx context.Context, id int64) error {
	_, err := p.PullRequests.DeleteComment(ctx, p.job.owner, p.job.repository, id)
	return withStatus(err)
}
