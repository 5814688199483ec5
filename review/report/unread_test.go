package report

import (
	"strings"
	"testing"
)

func TestUnreadLine(t *testing.T) {
	if got := unreadLine([]string{"a.swift", "b\x1b.sh"}); !strings.HasSuffix(got, ": a.swift, b␛.sh") {
		t.Error(got)
	}
	if got := unreadLine(strings.Fields(strings.Repeat("a.sh ", 12))); strings.Count(got, "a.sh") != 10 || !strings.Contains(got, "and 2 more") {
		t.Error(got)
	}
}
