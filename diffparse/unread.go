package diffparse

import (
	"context"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// noteUnread reports a file that would be reviewed if its language were supported.
func (s *session) noteUnread(ctx context.Context, file string) error {
	if s.Unread == nil || !syntax.IsUnread(file) || !s.AsksFor(file) {
		return nil
	}
	reason, err := s.exemptionOf(ctx, file)
	if err == nil && reason == "" {
		s.Unread(file)
	}
	return err
}
