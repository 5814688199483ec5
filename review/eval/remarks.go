package eval

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/corpus"
)

// Comparison sets a reviewer's findings beside the remarks of readers of the same files.
type Comparison struct {
	Threshold float64    `json:"threshold"`
	Names     int        `json:"names"`
	Outcomes  []*Outcome `json:"outcomes"`
}

// Outcome is a name that has a remark, a finding or both.
type Outcome struct {
	Project  string  `json:"project"`
	Path     string  `json:"path"`
	Name     string  `json:"name"`
	Language string  `json:"language"`
	Remark   *Remark `json:"remark"`
	Finding  *Case   `json:"finding"` // the strongest on that name in the file
}

// curveTop is the highest threshold on the curve.
const curveTop = 0.7

// Compare reviews the files that were read whole.
func (s *Study) Compare(ctx context.Context, labels *Labels) (*Comparison, error) {
	comparison := &Comparison{Threshold: s.Reviewer.Config.Limit()}
	reviewer := *s.Reviewer
	reviewer.Config.Threshold = max(comparison.Threshold, curveTop)
	return comparison, s.each(func(project corpus.Project) error {
		checkout, err := project.Open(ctx)
		if err != nil {
			return err
		}
		defer checkout.Close()
		keep := func(path string) bool { return labels.Read[filePlace{project.Name, path}] }
		judgement, err := reviewer.Judge(ctx, diffparse.All(checkout), diffparse.Options{Keep: keep})
		if err != nil {
			return fmt.Errorf("%s: %w", project.Name, err)
		}
		comparison.Names += judgement.Checked
		comparison.add(project.Name, labels, casesOf(&reviewer, project.Name, judgement))
		return nil
	})
}

func (c *Comparison) add(project string, labels *Labels, cases []Case) {
	outcomes := map[string]*Outcome{}
	outcomeOf := func(path, name string) *Outcome {
		key := path + "\t" + name
		if outcomes[key] == nil {
			language, _ := syntax.LanguageOf(path)
			outcomes[key] = &Outcome{Project: project, Path: path, Name: name, Language: language.String()}
		}
		return outcomes[key]
	}
	for place, remark := range labels.Remarks {
		if place.project == project {
			outcomeOf(place.path, place.name).Remark = &remark
		}
	}
	for _, found := range cases {
		if outcome := outcomeOf(found.Path, found.Name); outcome.Finding == nil || found.Confidence < outcome.Finding.Confidence {
			outcome.Finding = &found
		}
	}
	for _, key := range slices.Sorted(maps.Keys(outcomes)) {
		c.Outcomes = append(c.Outcomes, outcomes[key])
	}
}

func (o *Outcome) isReportedAt(threshold float64) bool {
	return o.Finding != nil && o.Finding.Confidence < threshold
}

func (c *Comparison) list(p *page) {
	for _, o := range c.Outcomes {
		switch reported := o.isReportedAt(c.Threshold); {
		case reported && o.Remark == nil:
			p.finding(o.Finding)
		case !reported && o.Remark != nil:
			p.line("%s %s: missed %s: %s, better %s", o.Project, o.Path, o.Remark.Reason, o.Name, o.Remark.Better)
		}
	}
}

// agreement counts the names with a remark, with a finding, and with both.
type agreement struct{ remarks, findings, both int }

func (a agreement) row(label string) string {
	percent := func(whole int) string {
		if whole == 0 {
			return "-"
		}
		return fmt.Sprintf("%.1f%%", share(a.both, whole, 100))
	}
	return fmt.Sprintf("%s\t%d\t%s\t%d\t%s", label, a.remarks, percent(a.remarks), a.findings, percent(a.findings))
}

// rows counts the outcomes under the labels that key gives, leaving out those with none.
func (c *Comparison) rows(threshold float64, key func(*Outcome) string, ofRemarks, ofFindings bool) (rows []string) {
	counts := map[string]agreement{}
	for _, o := range c.Outcomes {
		remarked, reported := o.Remark != nil, o.isReportedAt(threshold)
		if !(remarked && ofRemarks) && !(reported && ofFindings) {
			continue
		}
		count := counts[key(o)]
		counts[key(o)] = agreement{count.remarks + one(remarked && ofRemarks), count.findings + one(reported && ofFindings), count.both + one(remarked && reported)}
	}
	for _, label := range slices.Sorted(maps.Keys(counts)) {
		rows = append(rows, counts[label].row(label))
	}
	return rows
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (o *Outcome) kind() string {
	switch {
	case o.Remark != nil:
		return o.Remark.Kind
	case o.Finding.Kind == syntax.Method.String():
		return syntax.Function.String() // as readers count them
	}
	return o.Finding.Kind
}

func (c *Comparison) summarize(p *page) {
	var rows []string
	section := func(title string, body ...string) {
		rows = append(append(append(rows, title+"\tremarks\tmade\tfindings\tmatch a remark"), body...), "\t\t\t\t")
	}
	section("reason", c.rows(c.Threshold, func(o *Outcome) string { return o.Remark.Reason }, true, false)...)
	section("grade", c.rows(c.Threshold, func(o *Outcome) string { return o.Remark.Grade }, true, false)...)
	section("kind", c.rows(c.Threshold, (*Outcome).kind, true, true)...)
	section("language", c.rows(c.Threshold, func(o *Outcome) string { return o.Language }, true, true)...)
	section("rule", c.rows(c.Threshold, func(o *Outcome) string { return o.Finding.Rule }, false, true)...)
	var curve []string
	for _, threshold := range []float64{0.05, 0.1, 0.2, 0.3, 0.35, 0.4, 0.5, 0.6, curveTop} {
		curve = append(curve, c.rows(threshold, func(*Outcome) string { return fmt.Sprint(threshold) }, true, true)...)
	}
	section("threshold", curve...)
	p.table(append(rows, c.rows(c.Threshold, func(*Outcome) string { return "all" }, true, true)...))
	p.note("%d names, at a threshold of %v.", c.Names, c.Threshold)
}
