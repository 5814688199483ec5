package eval

import (
	"context"
	"fmt"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/review"
)

// Alarms is what a reviewer says about code that its authors accepted.
type Alarms struct {
	Projects []Tally `json:"projects"`
	Findings []Case  `json:"findings"`
}

// Tally counts what was reviewed in one project.
type Tally struct {
	Project   string `json:"project"`
	Names     int    `json:"names"`
	TestNames int    `json:"testNames"` // of those
	Skipped   int    `json:"skipped"`   // files that could not be reviewed
	Commits   int    `json:"commits,omitempty"`
}

func (t *Tally) add(judgement *review.Judgement) {
	t.Names += judgement.Checked
	t.TestNames += judgement.CheckedTests
	t.Skipped += len(judgement.Skipped)
}

// Alarms reviews every name that the projects have today.
func (s *Study) Alarms(ctx context.Context) (*Alarms, error) {
	alarms := &Alarms{Findings: []Case{}}
	return alarms, s.each(func(project corpus.Project) error {
		checkout, err := project.Open(ctx)
		if err != nil {
			return err
		}
		defer checkout.Close()
		options, err := s.sample(ctx, checkout, diffparse.Options{})
		if err != nil {
			return fmt.Errorf("%s: %w", project.Name, err)
		}
		judgement, err := s.Reviewer.Judge(ctx, diffparse.All(checkout), options)
		if err != nil {
			return fmt.Errorf("%s: %w", project.Name, err)
		}
		tally := Tally{Project: project.Name}
		tally.add(judgement)
		alarms.Projects = append(alarms.Projects, tally)
		alarms.Findings = append(alarms.Findings, casesOf(s.Reviewer, project.Name, judgement)...)
		return nil
	})
}

// History reviews each project's last commits, merges aside, as a hook would have.
func (s *Study) History(ctx context.Context, commits uint) (*Alarms, error) {
	alarms := &Alarms{Findings: []Case{}}
	return alarms, s.each(func(project corpus.Project) error {
		if err := s.replay(ctx, project, commits, alarms); err != nil {
			return fmt.Errorf("%s: %w", project.Name, err)
		}
		return nil
	})
}

func (s *Study) replay(ctx context.Context, project corpus.Project, commits uint, alarms *Alarms) error {
	repository, err := git.Open(ctx, project.Dir)
	if err != nil {
		return err
	}
	defer repository.Close()
	tally := Tally{Project: project.Name}
	for commit, err := range repository.History(ctx, project.Revision()) {
		if err != nil {
			return err
		}
		if uint(tally.Commits) >= commits {
			break
		}
		if len(commit.Parents) > 1 {
			continue
		}
		judgement, err := s.judgeCommit(ctx, repository, commit)
		if err != nil {
			return fmt.Errorf("commit %s: %w", commit.ID, err)
		}
		tally.Commits++
		tally.add(judgement)
		for _, c := range casesOf(s.Reviewer, project.Name, judgement) {
			c.Commit = commit.ID
			alarms.Findings = append(alarms.Findings, c)
		}
	}
	alarms.Projects = append(alarms.Projects, tally)
	return nil
}

func (s *Study) judgeCommit(ctx context.Context, repository *git.Repository, commit git.Commit) (*review.Judgement, error) {
	var base string
	var err error
	if len(commit.Parents) > 0 {
		base = commit.Parents[0]
	} else if base, err = repository.EmptyTree(ctx); err != nil {
		return nil, err
	}
	change, err := diffparse.Between(ctx, repository, base, commit.ID)
	if err != nil {
		return nil, err
	}
	return s.Reviewer.Judge(ctx, change, diffparse.Options{})
}
