package github

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/review/host"
)

// checkout is the job's clone, which usually holds one merge commit and no history.
type checkout struct {
	*git.Repository
	api *client
	job *Job
}

// fetchChange works out what the event changed, and fetches what the clone lacks of it.
func (c checkout) fetchChange(ctx context.Context) (host.Span, error) {
	base, err := c.findBase(ctx)
	if err != nil {
		return host.Span{}, fmt.Errorf("finding the merge base: %w", err)
	}
	span, needed := host.Span{Base: base, Head: c.job.head}, []string{base, c.job.head}
	if c.job.name == pullRequestTargetEvent {
		span.Trusted, needed = c.job.base, append(needed, c.job.base)
	}
	return span, host.FetchMissing(ctx, c.Repository, needed...)
}

func (c checkout) findBase(ctx context.Context) (string, error) {
	switch c.job.name {
	case mergeGroupEvent:
		return c.job.base, nil
	case pushEvent:
		return c.pushBase(ctx)
	}
	return c.mergeBase(ctx, c.targetTip(ctx))
}

// targetTip returns the commit that the pull request would be merged into. The
// event's can lag behind what the author has already merged, which would make
// other people's names look new; the test merge's first parent cannot.
func (c checkout) targetTip(ctx context.Context) string {
	if c.job.name != pullRequestEvent || !git.IsID(c.job.commit) || !c.Has(ctx, c.job.commit) {
		return c.job.base
	}
	merge, _ := c.Line(ctx, "cat-file", "commit", c.job.commit) // without it, the event has the last word
	if header := strings.Fields(merge); len(header) > 5 && header[4] == "parent" && header[5] == c.job.head {
		return header[3] // tree T parent A parent B
	}
	return c.job.base
}

func (c checkout) pushBase(ctx context.Context) (string, error) {
	if c.job.base != "" {
		base, err := c.mergeBase(ctx, c.job.base)
		if !host.HasStatus(err, http.StatusNotFound) { // which means that history was rewritten
			return base, err
		}
	}
	if c.job.defaultBranch != "" {
		base, err := c.branchPoint(ctx)
		if !host.HasStatus(err, http.StatusNotFound) { // which means an orphan branch
			return base, err
		}
	}
	return c.EmptyTree(ctx)
}

// branchPoint returns where the head left the default branch.
func (c checkout) branchPoint(ctx context.Context) (string, error) {
	id, err := c.compare(ctx, c.job.defaultBranch)
	if err == nil {
		return id, nil
	}
	limited, cancel := context.WithTimeout(ctx, git.NetworkTimeout)
	defer cancel()
	listing, listErr := c.Run(limited, "ls-remote", "origin", "refs/heads/"+c.job.defaultBranch)
	if listErr != nil {
		return "", listErr
	}
	if tip := strings.Fields(string(listing)); len(tip) > 0 && git.IsID(tip[0]) {
		return c.mergeBaseFromHistory(ctx, tip[0], err)
	}
	return "", err
}

// mergeBase asks GitHub unless the clone has all the history that it takes.
func (c checkout) mergeBase(ctx context.Context, base string) (string, error) {
	if !c.IsShallow(ctx) && c.Has(ctx, base) && c.Has(ctx, c.job.head) {
		if id, err := c.MergeBase(ctx, base, c.job.head); err == nil {
			return id, nil
		}
	}
	id, err := c.compare(ctx, base)
	if err != nil {
		return c.mergeBaseFromHistory(ctx, base, err)
	}
	return id, nil
}

// mergeBaseFromHistory is for when the API will not compare. It takes the whole
// history of both commits, since a part can show the wrong common ancestor.
func (c checkout) mergeBaseFromHistory(ctx context.Context, base string, apiErr error) (id string, err error) {
	if err = host.FetchHistory(ctx, c.Repository, base, c.job.head); err == nil {
		id, err = c.MergeBase(ctx, base, c.job.head)
	}
	if err != nil {
		return "", fmt.Errorf("%w; %w", apiErr, err)
	}
	return id, nil
}

func (c checkout) compare(ctx context.Context, base string) (string, error) {
	id, err := c.api.mergeBase(ctx, base)
	if err != nil {
		return "", err
	}
	return id, host.CheckCommitIDs(id)
}
