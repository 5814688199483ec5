package config_test

import (
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/review/config"
)

func TestWithAllowedWord(t *testing.T) {
	for before, want := range map[string]string{
		"":                                   "allow:\n  words: [nats]\n",
		"# Ours.\n\nthreshold: 0.2":          "# Ours.\n\nthreshold: 0.2\nallow:\n  words: [nats]\n",
		"allow:\n  words: [a] # é\n":         "allow:\n  words: [nats, a] # é\n",
		"allow:\n  words:\n  - a\n":          "allow:\n  words:\n  - nats\n  - a\n",
		"allow:\n    names: [a]\n":           "allow:\n    words: [nats]\n    names: [a]\n",
		"\ufeffallow: {names: é, words: []}": "\ufeffallow: {names: é, words: [nats]}",
		"allow: {words: 'a'}":                "allow: {words: [nats, 'a']}",
		"allow:\n  words: a\n":               "allow:\n  words: [nats, a]\n",
		"allow:\nthreshold: 0\n":             "allow: {words: [nats]}\nthreshold: 0\n",
		"allow:\n  words: # None.\n":         "allow:\n  words: [nats] # None.\n",
		"{threshold: 0}\n":                   "{allow: {words: [nats]}, threshold: 0}\n",
	} {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			if lineEnd == "\n" || strings.Contains(before, "\n") {
				before, want := strings.ReplaceAll(before, "\n", lineEnd), strings.ReplaceAll(want, "\n", lineEnd)
				if got, err := config.WithAllowedWord("c.yml", before, "nats"); got != want {
					t.Errorf("%q: got %q, %v", before, got, err)
				}
			}
		}
	}
	for _, text := range []string{"treshold: 1", "exclude: &list [a]\nallow: {words: *list}"} {
		if got, err := config.WithAllowedWord("c.yml", text, "nats"); err == nil {
			t.Errorf("%q: got %q", text, got)
		}
	}
}
