package github

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/review/host"
)

// actionsBot is who posts with a workflow's own token.
const actionsBot = "github-actions[bot]"

// identity tells this job's posts from others that bear its marker.
type identity struct {
	nodes  map[string]nodeState // what GraphQL said, by node id
	logins []string             // who the job is, for the posts that GraphQL left out
}

func (i identity) wrote(p restPost) bool {
	if node, known := i.nodes[p.NodeID]; known {
		return node.own
	}
	return slices.Contains(i.logins, p.User.Login)
}

func (c *client) identify(ctx context.Context, marked posts) (who identity, err error) {
	who.nodes = c.nodeStates(ctx, marked)
	unknown := func(p restPost) bool {
		_, known := who.nodes[p.NodeID]
		return !known
	}
	if slices.ContainsFunc(marked.reviews, unknown) || slices.ContainsFunc(marked.comments, unknown) {
		who.logins, err = c.ownLogins(ctx, marked.reviews)
	}
	return who, err
}

// ownLogins finds out over REST who the job posts as. GET /user answers for a
// person's token, and refuses that of a workflow or an app.
func (c *client) ownLogins(ctx context.Context, reviews []restPost) ([]string, error) {
	user, _, err := get[account](ctx, c, "user")
	switch {
	case user.Login != "":
		return []string{user.Login}, nil
	case err != nil && !host.HasStatus(err, http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusNotImplemented):
		return nil, err
	}
	logins := []string{actionsBot}
	for _, review := range reviews {
		if signed := signature(review.User); signed != "" && strings.HasSuffix(strings.TrimSpace(review.Body), signed) {
			logins = append(logins, review.User.Login)
		}
	}
	return logins, nil
}

// signature ends the reviews that misnomer posts as an app, whose token cannot
// ask for its own login. A copy in another's post names the wrong author, and a
// person cannot sign at all.
func signature(author account) string {
	if author.Type != "Bot" || author.Login == actionsBot {
		return ""
	}
	return "\n\n" + host.Hidden("by", host.Digest(author.Login))
}
