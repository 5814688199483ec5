package github

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/misnomer-dev/misnomer/review/github/githubtest"
)

func TestServerWithoutGraphQL(t *testing.T) {
	t.Parallel()
	for _, viewer := range []string{githubtest.Bot, "names-app[bot]", "maintainer"} {
		t.Run(viewer, func(t *testing.T) {
			h := newHarness(t, nil, files{"a.go": "badOne()\nbadTwo()\n"})
			h.Viewer, h.Absent = viewer, []string{"/graphql"}
			h.run()
			h.wantComments("a.go:1", "a.go:2")

			var copies []*githubtest.Review
			for _, copier := range []string{"ann", "other-app[bot]"} {
				copies = append(copies, &h.AddComment(copier, h.Comments[0].Body, 0).Review, h.AddReview(copier, h.Reviews[0].Body))
			}
			copies = append(copies, h.AddReview("ann", h.Reviews[0].Body+signature(account{"ann", "Bot"})))
			bodies := func() (all []string) {
				for _, post := range copies {
					all = append(all, post.Body)
				}
				return all
			}
			before := bodies()
			h.runQuietly()

			h.Commit(feature, files{"a.go": "fine()\nbadTwo()\n"})
			h.run()
			h.wantComments("a.go:2")
			h.runQuietly()

			h.Commit(feature, files{"a.go": "fine()\n"})
			h.run()
			h.wantComments()
			h.runQuietly()
			wantText(t, h.Reviews[0].Body, "nothing left")
			if diff := cmp.Diff(before, bodies()); diff != "" || len(h.Comments) != 2 {
				t.Errorf("left %d comments, and changed others' posts: %s", len(h.Comments), diff)
			}
		})
	}
}

func TestCopiedMarkerSilencesNothingWithoutGraphQL(t *testing.T) {
	h := newHarness(t, nil, files{"a.go": "badOne()\n"})
	h.Absent = []string{"/graphql", "/user"}
	h.run()
	h.Comments[0].User = githubtest.User{Login: "other-app[bot]", Type: "Bot"}
	h.Reviews[0].User = h.Comments[0].User
	if got := h.run(); len(got.writes) != 1 || !strings.HasPrefix(got.writes[0], "POST") {
		t.Errorf("wrote %v, want one new review", got.writes)
	}
	h.wantComments("a.go:1")
}
