package github

import (
	"context"
	"net/http"
	"slices"
	"strings"
)

// actionsBot is who posts with a workflow's own token.
const actionsBot = "github-actions[bot]"

// identity tells this job's posts from others that bear its marker.
type identity struct {
	nodes  map[string]nodeState // what GraphQL said, by node id
	logins []string             // who the job is, for the posts that GraphQL left out
}

func (i identity) wrote(p post) bool {
	if node, known := i.nodes[p.nodeID]; known {
		return node.own
	}
	return slices.Contains(i.logins, p.author.Login)
}

func (c *client) identify(ctx context.Context, marked history) (who identity, err error) {
	who.nodes = c.nodeStates(ctx, marked)
	unknown := func(p post) bool {
		_, known := who.nodes[p.nodeID]
		return !known
	}
	if slices.ContainsFunc(marked.reviews, unknown) || slices.ContainsFunc(marked.threads, func(t thread) bool { return unknown(t.post) }) {
		who.logins, err = c.ownLogins(ctx, marked.reviews)
	}
	return who, err
}

// ownLogins finds out over REST who the job posts as. GET /user answers for a
// person's token, and refuses that of a workflow or an app.
func (c *client) ownLogins(ctx context.Context, reviews []post) ([]string, error) {
	user, _, err := get[account](ctx, c, "user")
	switch {
	case user.Login != "":
		return []string{user.Login}, nil
	case err != nil && !hasStatus(err, http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusNotImplemented):
		return nil, err
	}
	logins := []string{actionsBot}
	for _, review := range reviews {
		if signed := signature(review.author); signed != "" && strings.HasSuffix(strings.TrimSpace(review.body), signed) {
			logins = append(logins, review.author.Login)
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
	return "\n\n" + markerOpening + "by " + digest(author.Login) + markerClosing
}
