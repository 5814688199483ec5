package host

import (
	"context"
	"slices"
	"strings"
)

// maxInline is how many of a job's inline comments a request holds at most.
const maxInline = 10

// plan is the least writing that brings a request up to date.
type plan struct {
	summary      string    // the body of a new summary, or ""
	comments     []*remark // that get a new thread
	summaryEdits []edit
	commentEdits []edit
	deletions    []int64
}

type edit struct {
	id   int64
	body string
}

func (p *plan) addsPosts() bool { return p.summary != "" || len(p.comments) > 0 }

func (p *plan) isEmpty() bool {
	return !p.addsPosts() && len(p.summaryEdits)+len(p.commentEdits)+len(p.deletions) == 0
}

// newPlan compares what a run has to say with what was said before.
func (d *Draft) newPlan(ctx context.Context, past History) (*plan, error) {
	p := &plan{}
	threaded, err := p.updateThreads(ctx, d, past.Threads)
	if err != nil {
		return nil, err
	}
	free := maxInline - len(past.Threads) + len(p.deletions)
	var listed []*remark
	for _, r := range d.remarks {
		if threaded[r] {
			continue
		}
		inline := false
		if free > 0 {
			if inline, err = d.anchor(ctx, r); err != nil {
				return nil, err
			}
		}
		if inline {
			free-- // even if refused, or a host that refuses all would be tried for each finding
		}
		if inline && !r.refused {
			p.comments = append(p.comments, r)
		} else {
			listed = append(listed, r)
		}
	}
	p.updateSummaries(d, listed, past.Summaries)
	return p, nil
}

// anchor prepares a comment on the first of a remark's findings that the diff
// shows, and reports whether there is one.
func (d *Draft) anchor(ctx context.Context, r *remark) (shown bool, err error) {
	for _, f := range r.findings() {
		if r.position, _, err = d.diff.locate(ctx, f.Path, f.Line); err != nil {
			return false, err
		}
		if r.position.Line != 0 {
			r.leadWith(keyOf(f))
			r.fix, err = d.oneClickFix(ctx, &r.Finding)
			return true, err
		}
	}
	return false, nil
}

// updateThreads returns the remarks that already have a thread.
func (p *plan) updateThreads(ctx context.Context, d *Draft, threads []Thread) (map[*remark]bool, error) {
	current := map[string]*remark{}
	for _, r := range d.remarks {
		for _, f := range r.findings() {
			current[keyOf(f)] = r
		}
	}
	threaded := map[*remark]bool{}
	for _, t := range threads {
		r := current[t.key()]
		switch {
		case t.Resolved:
			// It stays, even once fixed, as the record that keeps it from being raised again.
		case r == nil && d.wasSkipped(t.Path):
			// Nobody knows whether it was fixed.
		case (r == nil || threaded[r]) && !t.Replied:
			p.deletions = append(p.deletions, t.ID)
		case r == nil && t.state != settled:
			p.commentEdits = append(p.commentEdits, edit{t.ID, fixedBody(t)})
		case r != nil:
			if err := p.updateComment(ctx, d, r, t); err != nil {
				return nil, err
			}
		}
		threaded[r] = r != nil
	}
	return threaded, nil
}

func (p *plan) updateComment(ctx context.Context, d *Draft, r *remark, t Thread) (err error) {
	r.leadWith(t.key())
	if r.fix, err = d.oneClickFix(ctx, &r.Finding); err != nil {
		return err
	}
	// An edit cannot move a comment, so any other suggestion could replace the wrong lines.
	if !strings.Contains(t.Body, r.fix.block) {
		r.fix = fix{}
	}
	if t.state != r.state(r.fix.block) {
		p.commentEdits = append(p.commentEdits, edit{t.ID, d.commentBody(r)})
	}
	return nil
}

// updateSummaries keeps one summary current. An edit notifies nobody, so a
// finding that was never shown gets a new one.
func (p *plan) updateSummaries(d *Draft, listed []*remark, summaries []Post) {
	var latest Post
	if len(summaries) > 0 {
		latest = summaries[len(summaries)-1]
	}
	settle := func(summary Post, note string) {
		if summary.state != settled {
			p.summaryEdits = append(p.summaryEdits, edit{summary.ID, Marker{scope: d.scope, state: settled}.String() + note})
		}
	}
	// The summary may list them all already, as it does once the host has refused their places.
	if m, _ := d.summaryBody(slices.Concat(listed, p.comments)); m.state == latest.state {
		listed, p.comments = slices.Concat(listed, p.comments), nil
	}
	m, body := d.summaryBody(listed)
	outdated := latest.state != m.state
	switch unseen := func(key string) bool { return !slices.Contains(latest.keys, key) }; {
	case outdated && slices.ContainsFunc(m.keys, unseen),
		len(p.comments) > 0 && (d.dialect.NeedsSummary || len(summaries) == 0 && len(d.skipped) > 0):
		p.summary = body
	case len(summaries) == 0:
	case len(d.remarks) == 0 && (len(d.skipped) == 0 || latest.state == settled):
		settle(latest, "**misnomer** has nothing left to report on this "+d.dialect.Noun+".")
	case outdated:
		p.summaryEdits = append(p.summaryEdits, edit{latest.ID, body})
	}
	for _, summary := range summaries {
		if p.summary != "" || summary.ID != latest.ID {
			settle(summary, supersededNote)
		}
	}
}
