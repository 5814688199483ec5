package main

import (
	"cmp"
	"context"
	"os"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/review"
)

// preCommitRun is what the pre-commit framework says of a run. The zero value is
// a run without it.
type preCommitRun struct {
	files    []string // that it chose
	byHand   bool     // `pre-commit run` with no range, rather than git
	pushed   string   // the revision that a push sends
	replaced string   // the one that it replaces, if known
}

// readPreCommitRun reads the framework's variables, and the arguments that it
// passed. It passes only files that exist, so any other path is the user's, and
// narrows the target.
func readPreCommitRun(target *review.Target, arguments []string) preCommitRun {
	var run preCommitRun
	for _, argument := range arguments {
		if info, err := os.Lstat(argument); err != nil || info.IsDir() {
			target.Paths = append(target.Paths, argument)
		} else {
			run.files = append(run.files, argument)
		}
	}
	switch to := os.Getenv("PRE_COMMIT_TO_REF"); {
	case !target.IsStaged():
	case os.Getenv("PRE_COMMIT_REMOTE_NAME") != "":
		// The push of a first commit has no range.
		run.pushed, run.replaced = cmp.Or(to, os.Getenv("PRE_COMMIT_LOCAL_BRANCH")), os.Getenv("PRE_COMMIT_FROM_REF")
	default:
		// git sets GIT_INDEX_FILE for the hooks of a commit.
		run.byHand = to == "" && os.Getenv("GIT_INDEX_FILE") == "" && (os.Getenv("PRE_COMMIT") != "" || len(run.files) > 0)
	}
	return run
}

// selection is the change that a run reviews.
type selection struct {
	*review.Work
	keep          func(path string) bool // nil keeps every file
	nothingStaged bool                   // in a run by hand, which would otherwise just say "Passed"
}

// open is target.Open, with the change that the framework's run means.
func (r preCommitRun) open(ctx context.Context, target review.Target) (selection, error) {
	if r.pushed != "" {
		target.Base, target.Head = r.pushed, r.pushed // an empty range, which needs no merge base
	}
	work, err := target.Open(ctx)
	if err != nil {
		return selection{}, err
	}
	chosen := selection{Work: work}
	if r.pushed != "" {
		work.Change, err = diffparse.Pushed(ctx, work.Repository, r.replaced, r.pushed)
	} else if r.byHand {
		err = chosen.widenTo(ctx, r.files)
	}
	if err != nil {
		work.Close()
	}
	return chosen, err
}

// widenTo selects whole files if they are more than the staged ones, which is the
// only sign that the framework gives of --all-files and --files.
func (s *selection) widenTo(ctx context.Context, files []string) error {
	_, edits, err := s.Repository.StagedEditsSinceHead(ctx)
	if err != nil {
		return err
	}
	chosen := map[string]bool{}
	for _, file := range files {
		path, err := s.Relative(file)
		if err != nil {
			return err
		}
		chosen[path] = true
	}
	s.nothingStaged = len(edits)+len(chosen) == 0
	if staged := slices.DeleteFunc(edits, func(e git.Edit) bool { return !chosen[e.After.Path] }); len(staged) < len(chosen) {
		s.Change, s.keep = diffparse.All(s.WorkTree), func(path string) bool { return chosen[path] }
	}
	return nil
}
