package github

import "slices"

// plan is the least writing that brings a pull request up to date.
type plan struct {
	review       string    // the body of a new review, or ""
	comments     []*remark // its inline comments
	reviewEdits  []edit
	commentEdits []edit
	deletions    []int64
	newestReview int64 // the id of the last marked one at the time of planning
}

type edit struct {
	id   int64
	body string
}

func (p *plan) isEmpty() bool {
	return p.review == "" && len(p.reviewEdits)+len(p.commentEdits)+len(p.deletions) == 0
}

// newPlan compares what a run has to say with what was said before.
func newPlan(d *draft, past history) *plan {
	p := &plan{newestReview: past.newestReview}
	threaded := p.updateThreads(d, past.threads)
	var listed []*remark
	for i := range d.remarks {
		switch r := &d.remarks[i]; {
		case threaded[r.key()]:
		case r.inline:
			p.comments = append(p.comments, r)
		default:
			listed = append(listed, r)
		}
	}
	p.updateReviews(d, listed, past.reviews)
	return p
}

// updateThreads returns the keys of the findings that already have a thread.
func (p *plan) updateThreads(d *draft, threads []thread) map[string]bool {
	current := map[string]*remark{}
	for i := range d.remarks {
		current[d.remarks[i].key()] = &d.remarks[i]
	}
	threaded := map[string]bool{}
	for _, t := range threads {
		key := t.keys[0]
		switch r := current[key]; {
		case t.resolved:
			// It stays, even once fixed, as the record that keeps it from being raised again.
		case r == nil && d.wasSkipped(t.path):
			// Nobody knows whether it was fixed.
		case (r == nil || threaded[key]) && !t.replied:
			p.deletions = append(p.deletions, t.id)
		case r == nil && t.state != settled:
			p.commentEdits = append(p.commentEdits, edit{t.id, fixedBody(t)})
		case r != nil && t.state != r.state():
			p.commentEdits = append(p.commentEdits, edit{t.id, d.commentBody(r)})
		}
		threaded[key] = true
	}
	return threaded
}

// updateReviews keeps one review body current. An edit notifies nobody, so a
// finding that was never shown gets a new review.
func (p *plan) updateReviews(d *draft, listed []*remark, reviews []post) {
	var latest post
	if len(reviews) > 0 {
		latest = reviews[len(reviews)-1]
	}
	settle := func(review post, note string) {
		if review.state != settled {
			p.reviewEdits = append(p.reviewEdits, edit{review.id, marker{scope: d.scope, state: settled}.String() + note + signature(review.author)})
		}
	}
	// The body may list them all already, as it does once GitHub has refused their anchors.
	if m, _ := d.reviewBody(slices.Concat(listed, p.comments)); m.state == latest.state {
		listed, p.comments = slices.Concat(listed, p.comments), nil
	}
	m, body := d.reviewBody(listed)
	outdated := latest.state != m.state
	switch unseen := func(key string) bool { return !slices.Contains(latest.keys, key) }; {
	case len(p.comments) > 0, outdated && slices.ContainsFunc(m.keys, unseen):
		p.review = body
	case len(reviews) == 0:
	case len(d.remarks) == 0 && (len(d.skipped) == 0 || latest.state == settled):
		settle(latest, allFixedNote)
	case outdated:
		p.reviewEdits = append(p.reviewEdits, edit{latest.id, body + signature(latest.author)})
	}
	for _, review := range reviews {
		if p.review != "" || review.id != latest.id {
			settle(review, supersededNote)
		}
	}
}
