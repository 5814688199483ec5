package gitlab

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"

	"github.com/misnomer-dev/misnomer/review/host"
)

// maxErrorSize bounds what is quoted of an error, which may be a proxy's whole page.
const maxErrorSize = 500

// client speaks GitLab's REST API.
type client struct {
	http  *http.Client
	token string
}

// call makes a request, and returns the reply with the number of its next page or 0.
func call[Reply any](ctx context.Context, c client, method, url string, body *noteRequest) (reply Reply, nextPage int, err error) {
	var content bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&content).Encode(body); err != nil {
			return reply, 0, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, url, &content)
	if err != nil {
		return reply, 0, err
	}
	// Unlike PRIVATE-TOKEN, this header does not follow a redirect to another host.
	request.Header.Set("Authorization", "Bearer "+c.token)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "misnomer")
	response, err := c.http.Do(request)
	if err != nil {
		return reply, 0, err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		return reply, 0, c.statusError(request, response)
	}
	if response.StatusCode == http.StatusNoContent {
		return reply, 0, nil
	}
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return reply, 0, fmt.Errorf("the answer to %s %s: %w", method, url, err)
	}
	nextPage, _ = strconv.Atoi(response.Header.Get("X-Next-Page")) // empty on the last
	return reply, nextPage, nil
}

func (c client) statusError(request *http.Request, response *http.Response) error {
	body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<16))
	// Cutting first could leave a part of the token, which nothing would recognise.
	text := host.Secrets{c.token}.Hide(string(bytes.TrimSpace(body)))
	message := fmt.Sprintf("%s %s: %d %.*s", request.Method, request.URL, response.StatusCode, maxErrorSize, text)
	return &host.StatusError{Status: response.StatusCode, Message: message}
}
