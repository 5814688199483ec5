package host

import (
	"context"

	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/review/finding"
)

// Step is what one run of a job works with, on any host.
type Step struct {
	Repository *git.Repository
	Scope      string
	Review     func(context.Context, Span) (*finding.Result, error)
	Patience   Patience
}

// NewStep prepares to review a repository under the given settings.
func NewStep(settings Settings, repository *git.Repository) (Step, error) {
	project := Project{Settings: settings, Repository: repository}
	scope, err := project.Scope()
	return Step{repository, scope, project.Review, DefaultPatience}, err
}
