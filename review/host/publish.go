package host

import (
	"context"
	"errors"
	"net/http"
	"time"
)

// The routine reasons for leaving a request's comments as they are.
var (
	ErrNoToken   = errors.New("there is no token")
	ErrReadOnly  = errors.New("the token cannot comment")
	ErrOvertaken = errors.New("it has newer commits or is closed")
)

// IsRoutine reports whether a failure to comment is worth a word only if there
// was something to say.
func IsRoutine(err error) bool {
	return errors.Is(err, ErrNoToken) || errors.Is(err, ErrReadOnly) || errors.Is(err, ErrOvertaken)
}

// Publish brings a request's comments in line with the draft.
func (d *Draft) Publish(ctx context.Context, request Request, patience Patience) error {
	ctx, cancel := context.WithTimeout(ctx, patience.Total)
	defer cancel()
	p, err := d.post(ctx, request, patience.Pause)
	if err == nil {
		err = p.tidy(ctx, request)
	}
	if HasStatus(err, http.StatusForbidden, http.StatusNotFound) {
		return ErrReadOnly
	}
	return err
}

// post adds what is new, and returns the plan that it followed. A post that
// seemed to fail may exist all the same, so each attempt starts by looking.
func (d *Draft) post(ctx context.Context, request Request, pause time.Duration) (*plan, error) {
	var failures []error
	for {
		p, err := d.prepare(ctx, request)
		if err != nil || !p.addsPosts() {
			return p, err
		}
		if len(failures) > MaxRetries {
			return nil, failures[MaxRetries]
		}
		refused, err := request.Post(ctx, p.summary, d.comments(p.comments))
		for _, comment := range refused {
			comment.remark.refused = true
		}
		switch {
		case isInconclusive(err):
			select {
			case <-time.After(pause << len(failures)):
				failures = append(failures, err)
			case <-ctx.Done():
				return nil, err
			}
		case err != nil || len(refused) == 0:
			return p, err
		}
	}
}

func (d *Draft) prepare(ctx context.Context, request Request) (*plan, error) {
	past, err := request.History(ctx, d.scope)
	if err != nil {
		return nil, err
	}
	p, err := d.newPlan(ctx, past)
	if err != nil || p.isEmpty() {
		return p, err
	}
	// A late run must not undo what the run for a newer commit wrote.
	current, err := request.IsCurrent(ctx)
	if err == nil && !current {
		err = ErrOvertaken
	}
	return p, err
}

func (d *Draft) comments(remarks []*remark) []Comment {
	comments := make([]Comment, len(remarks))
	for i, r := range remarks {
		comments[i] = Comment{r.position, Lines{r.Line, r.Line}, d.commentBody(r), r}
		if r.fix.block != "" {
			comments[i].Lines = r.fix.lines
		}
	}
	return comments
}

// tidy updates earlier posts. Someone may have deleted one in the meantime.
func (p *plan) tidy(ctx context.Context, request Request) error {
	failed := func(err error) bool { return err != nil && !HasStatus(err, http.StatusNotFound) }
	for _, e := range p.commentEdits {
		if err := request.EditComment(ctx, e.id, e.body); failed(err) {
			return err
		}
	}
	for _, id := range p.deletions {
		if err := request.DeleteComment(ctx, id); failed(err) {
			return err
		}
	}
	for _, e := range p.summaryEdits {
		if err := request.EditSummary(ctx, e.id, e.body); failed(err) {
			return err
		}
	}
	return nil
}
