package git

import (
	"context"
	"slices"
	"strings"
	"sync"
)

// partialClone knows where a clone that lacks files gets them from.
type partialClone struct {
	once   sync.Once
	remote string // "" in a complete clone
}

func (r *Repository) promisor(ctx context.Context) string {
	r.partial.once.Do(func() {
		keys, _ := r.Line(ctx, "config", "--name-only", "--get-regexp", `^remote\..*\.promisor$`, "true") // it fails if there is none
		key, _, _ := strings.Cut(keys, "\n")
		r.partial.remote = strings.TrimSuffix(strings.TrimPrefix(key, "remote."), ".promisor")
	})
	return r.partial.remote
}

// Prefetch has a partial clone get, in one request, the wanted files of some
// commits or trees. Left alone, git makes a request for each file as it is read.
// So a failure here only loses time, and it is the reading that reports it.
func (r *Repository) Prefetch(ctx context.Context, revisions []string, wanted func() []string) {
	if r.promisor(ctx) == "" {
		return
	}
	ids := wanted() // first, since it may bring in trees
	slices.Sort(ids)
	r.fetchFiles(ctx, slices.DeleteFunc(r.missing(ctx, revisions...), func(id string) bool {
		_, found := slices.BinarySearch(ids, id)
		return !found
	}))
}

// PrefetchAll is Prefetch for every file of a commit or a tree.
func (r *Repository) PrefetchAll(ctx context.Context, revision string) {
	if r.promisor(ctx) != "" {
		r.fetchFiles(ctx, r.missing(ctx, revision))
	}
}

// missing lists what the clone lacks of some commits or trees, without their history.
func (r *Repository) missing(ctx context.Context, revisions ...string) []string {
	listing, _ := r.Line(ctx, slices.Concat([]string{"rev-list", "--objects", "--missing=print", "--no-walk", "--quiet"}, revisions, []string{"--"})...)
	return strings.Fields(strings.ReplaceAll(listing, "?", ""))
}

func (r *Repository) fetchFiles(ctx context.Context, ids []string) {
	if len(ids) == 0 {
		return
	}
	// Told of a commit that the clone has, the server would leave out that commit's files.
	_ = r.fetch(ctx, []string{"-c", "fetch.negotiationAlgorithm=noop"}, r.promisor(ctx), ids, "--filter=blob:none")
}
