package eval

import (
	"fmt"

	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/judge"
)

// Fitness is how a judge does on labelled findings of projects that it was not fitted to.
type Fitness struct {
	Rules    []judge.RuleRecord
	Plain    map[string]judge.Tally
	examples []judge.Example
	heldOut  []float64
}

func (*Fitness) list(*page) {}

func (f *Fitness) summarize(p *page) {
	rows := []string{"rule\tlabels\tuseful\treported\tuseful\terrors\tright\tmay block"}
	for _, rule := range f.Rules {
		row := rule.ID
		for _, limit := range []float64{2, config.Default().Threshold, judge.BlockingConfidence} {
			count, useful := 0, 0
			for i, e := range f.examples {
				if e.Judged && e.Rule == rule.ID && f.heldOut[i] < limit {
					count, useful = count+1, useful+int(e.Useful)
				}
			}
			row += fmt.Sprintf("\t%d\t%.0f%%", count, share(useful, count, 100))
		}
		rows = append(rows, fmt.Sprintf("%s\t%t", row, rule.MayBlock))
	}
	rows = append(rows, "\t\t\t", "plain contradiction\tuseful\tfalse\tconfidence")
	for _, rule := range check.Rules {
		if tally := f.Plain[rule.ID]; rule.Prior > 0 {
			rows = append(rows, fmt.Sprintf("%s\t%d\t%d\t%v", rule.ID, tally.Useful, tally.False, tally.Confidence(rule)))
		}
	}
	p.table(rows)
}
