package gitlab

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/review/gitlab/gitlabtest"
	"github.com/misnomer-dev/misnomer/review/host"
	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

const (
	main    = hosttest.Main
	feature = hosttest.Feature
	ann     = 5 // a person
)

type files = map[string]string

var (
	wantText = hosttest.WantText
	failure  = hosttest.Failure
	filler   = hosttest.Filler
)

// harness runs jobs with [hosttest.Step].
type harness struct {
	*gitlabtest.Server
	t     *testing.T
	scope string
	skip  string // a file that the reviewer cannot read
}

func newHarness(t *testing.T, base, change files) *harness {
	t.Helper()
	t.Parallel()
	h := &harness{Server: gitlabtest.NewServer(t, base), t: t, scope: "all"}
	h.Commit(feature, change)
	return h
}

// try returns a job's log.
func (h *harness) try(job *gitlabtest.Job) (string, error) {
	h.t.Helper()
	j, err := ReadJob(func(name string) string { return job.Env[name] })
	if err != nil {
		return "", err
	}
	repository, err := host.OpenClone(h.t.Context(), job.Folder, j.workspace)
	hosttest.Must(h.t, err)
	defer repository.Close()
	var log strings.Builder
	h.Writes = nil
	_, err = j.run(h.t.Context(), step{Options{Comment: true, Log: &log}, hosttest.Step(repository, h.scope, h.skip)})
	return log.String(), err
}

func (h *harness) runJob(job *gitlabtest.Job) string {
	h.t.Helper()
	log, err := h.try(job)
	hosttest.Must(h.t, err)
	return log
}

// run expects commenting to work.
func (h *harness) run() string {
	h.t.Helper()
	log := h.runJob(h.Pipeline())
	wantText(h.t, log, "!not updated")
	return log
}

func (h *harness) runQuietly() {
	h.t.Helper()
	if h.run(); len(h.Writes) > 0 {
		h.t.Errorf("wrote %v, want nothing", h.Writes)
	}
}

// wantNotes checks where the bot's notes are, and returns them.
func (h *harness) wantNotes(want ...string) (notes []*gitlabtest.Note) {
	h.t.Helper()
	var got []string
	for _, d := range h.Discussions {
		note, place := d.Notes[0], "summary"
		if note.Position != nil {
			place = fmt.Sprintf("%s:%d", note.Position.NewPath, note.Position.NewLine)
		}
		if note.Author.ID == gitlabtest.Bot && !note.System {
			got, notes = append(got, place), append(notes, note)
		}
	}
	if !slices.Equal(got, want) {
		h.t.Fatalf("notes are at %v, want %v", got, want)
	}
	return notes
}
