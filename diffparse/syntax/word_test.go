package syntax

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/misnomer-dev/misnomer/diffparse/property"
)

func TestOffsetsFindsEveryPlace(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		text, part := rapid.StringMatching(`[etxQ ]{0,30}`).Draw(t, "text"), rapid.StringMatching(`[etxQ ]{1,3}`).Draw(t, "part")
		var want []int
		for at := range len(text) {
			if strings.HasPrefix(text[at:], part) {
				want = append(want, at)
			}
		}
		if got := slices.Collect(Offsets(text, part)); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestHasWord(t *testing.T) {
	for text, want := range map[string]bool{
		"size": true, "a.size()": true, "val\u00a0size\u00a0=": true, "“size”": true,
		"resize": false, "size_2": false, "sizeé": false, "size\u0301": false, "\xe9size": false,
	} {
		if HasWord(text, "size") != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
