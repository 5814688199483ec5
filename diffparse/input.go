package diffparse

import (
	"context"
	"io"
)

// ReadInput reads a user's input whole, and returns tooLarge if it has more than limit
// bytes. It gives up when the context ends, as a read from a terminal or a pipe would not.
func ReadInput(ctx context.Context, input io.Reader, limit int, tooLarge error) ([]byte, error) {
	var content []byte
	done := make(chan error, 1)
	go func() {
		var err error
		if content, err = io.ReadAll(io.LimitReader(input, int64(limit)+1)); len(content) > limit {
			err = tooLarge
		}
		done <- err
	}()
	select {
	case err := <-done:
		return content, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
