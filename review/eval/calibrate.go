package eval

import (
	"context"
	"fmt"
	"io"
	"math"

	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/judge"
)

// Calibrate sets m.RuleShifts from a team's accepted code. A rule that speaks of
// more of its names than a reviewer would is taken to be at odds with the team's
// taste, and its odds are divided by the excess.
func Calibrate(ctx context.Context, m *model.Model, projects []corpus.Project, log io.Writer) error {
	// tolerance is the share of names that one rule may draw, and slack keeps a few findings in a small project from counting.
	const tolerance, slack = 0.002, 10
	if len(projects) == 0 {
		return nil
	}
	m.RuleShifts = nil
	reviewer := review.NewWith(config.Default(), func() (*model.Model, error) { return m, nil }, judge.Embedded)
	alarms, err := (&Study{Reviewer: reviewer, Projects: projects}).Alarms(ctx)
	if err != nil {
		return err
	}
	names, shifts := 0, map[string]float64{}
	for _, tally := range alarms.Projects {
		names += tally.Names
	}
	for rule, count := range alarms.countBy(func(c *Case) string { return c.Rule }) {
		if excess := float64(count.findings) / (tolerance*float64(names) + slack); excess > 1 {
			shifts[rule] = -math.Log(excess)
		}
	}
	m.RuleShifts = shifts
	fmt.Fprintf(log, "calibrated on %d names: %d rules will say less\n", names, len(shifts))
	return nil
}
