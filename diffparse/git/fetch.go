package git

import (
	"context"
	"slices"
	"strings"
	"time"
)

// NetworkTimeout bounds a command that talks to a remote.
const NetworkTimeout = 10 * time.Minute

// Fetch gets objects from a remote by id. It moves no ref.
func (r *Repository) Fetch(ctx context.Context, remote string, ids []string, options ...string) error {
	return r.fetch(ctx, nil, remote, ids, options...)
}

func (r *Repository) fetch(ctx context.Context, settings []string, remote string, ids []string, options ...string) error {
	ctx, cancel := context.WithTimeout(ctx, NetworkTimeout)
	defer cancel()
	command := []string{"fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--no-auto-gc", "--stdin"}
	_, err := r.run(ctx, strings.NewReader(strings.Join(ids, "\n")+"\n"), slices.Concat(settings, command, options, []string{"--", remote}))
	return err
}
