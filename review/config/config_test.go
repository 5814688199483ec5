package config_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/finding"
)

const everyKey = `# Settings.
threshold: 2.5e-1
fail-under: 0
checks:
  stale-mention: off
  typo: error
kinds: {variable: false}
words:
  ban: [Manager, white list]
  prefer: {fetch: lookUp}
exclude: legacy/
allow:
  names: [doIt, "Shape.*"]
  words:
    - Frobnicate
model: names.model
`

var settingsOnly = cmp.Options{cmpopts.IgnoreUnexported(config.Config{}), cmpopts.IgnoreFields(config.Config{}, "File")}

func TestParse(t *testing.T) {
	want := config.Config{
		Threshold: 0.25, Checks: map[string]bool{"stale-mention": false, "typo": true}, Exclude: []string{"legacy/"},
		Names: []string{"doIt", "Shape.*"}, Words: map[string]bool{"frobnicate": true}, Model: "names.model",
		Levels: map[string]finding.Severity{"typo": finding.Error}, Kinds: map[syntax.Kind]bool{syntax.Variable: false},
		Banned: check.BannedWords{"manager": nil, "whitelist": nil, "fetch": {"look", "up"}},
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(everyKey)
	for _, text := range []string{everyKey, "\ufeff" + strings.ReplaceAll(everyKey, "\n", "\r\n"), utf16, "---\n" + everyKey + "---\n"} {
		got, err := config.Parse("c.yml", []byte(text))
		if difference := cmp.Diff(want, got, settingsOnly); err != nil || difference != "" {
			t.Errorf("%q: %v\n%s", text, err, difference)
		}
	}
}

func TestTheFirstScaleIsMigrated(t *testing.T) {
	for text, want := range map[string]float64{"0.002": 0.5, "3e-4": 0.13, "0.01": 0.83, "0.00001": 0.02, "0": 0, "0.02": 0.02, "1": 1} {
		c, err := config.Parse("c.yml", []byte("\nthreshold: "+text))
		if err != nil || c.Threshold != want {
			t.Errorf("%s: got %v, %v, want %v", text, c.Threshold, err, want)
		}
		value, _ := strconv.ParseFloat(text, 64)
		var notices []string
		if refusal := config.CheckConfidence("threshold", value); (refusal != nil) != (value != want) {
			t.Errorf("%s as a flag: %v", text, refusal)
		} else if refusal != nil {
			notices = []string{"c.yml: line 2: " + refusal.Error()}
		}
		if !slices.Equal(c.Notices, notices) {
			t.Errorf("%s: got %q, want %q", text, c.Notices, notices)
		}
		if err := config.CheckConfidence("threshold", want); err != nil {
			t.Errorf("the advice is refused: %v", err)
		}
	}
}

func TestEmptyKeepsTheDefaults(t *testing.T) {
	for _, text := range []string{"", "# Nothing yet.\n", "threshold:\nchecks:\nallow:\n  names:\n"} {
		if got, err := config.Parse("c.yml", []byte(text)); err != nil || !cmp.Equal(got, config.Default(), settingsOnly) {
			t.Errorf("%q: %+v, %v", text, got, err)
		}
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"\ntreshold: 1":                      `line 2: unknown key "treshold" (expected one of allow, baseline,`,
		"checks:\n  spelling: false":         `line 2: unknown check "spelling"`,
		"checks:\n  stale-mention: maybe":    "line 2: expected true, false, warning or error",
		"kinds: {local: false}":              `line 1: unknown kind "local"`,
		"words:\n  ban: ['util*']":           "line 2: expected a word or phrase",
		"words: {prefer: {userId: user_id}}": "line 1: userId and user_id count as the same word",
		"checks: [typo]":                     "line 1: expected `check: value` pairs",
		"allow:\n  name: [a]":                `line 2: unknown key "name"`,
		"```yaml\nthreshold: 0\n```":         "line 1: found character",
		"exclude:\n  - *.gen.go":             "line 2: did not find expected alphabetic or numeric character (put quotes",
		"threshold: 2":                       "line 1: threshold must be a number from 0 to 1",
		"fail-under: 0,001":                  "line 1: fail-under must be a number",
		"threshold: NaN":                     "line 1: threshold must be a number",
		"threshold: 0\nthreshold: 1":         "line 2: threshold is set twice",
		"exclude: ['a[']":                    "line 1: \"a[\" is not a valid pattern",
		"exclude:\n  - src\\gen":             "line 2: write src\\gen with /",
		"exclude:\n  - !kept":                "line 2: put quotes around",
		"threshold: 0\nexclude:\n\t- a":      "line 3: ",
		"threshold: 0\n---\nfail-over: 1":    "line 3: unknown key",
		"exclude:\n  - path: a\n    b: c ":   "line 2: expected a list of texts",
	} {
		if _, err := config.Parse("c.yml", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), "c.yml: "+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestExcludes(t *testing.T) {
	c := config.Config{Exclude: []string{"legacy/", "/top.go", "*.gen.ts", "./docs/**/*.py", "src/old", "!legacy/kept.go"}}
	for path, want := range map[string]bool{
		"legacy/a.go": true, "x/legacy/y/a.go": true, "legacy/kept.go": false, "legacy.go": false,
		"top.go": true, "x/top.go": false, "x/a.gen.ts": true, "docs/a.py": true, "docs/x/a.py": true,
		"src/old/a.go": true, "src/older/a.go": false, "x/src/old/a.go": false,
	} {
		if got := c.Excludes(path); got != want {
			t.Errorf("Excludes(%s) = %v", path, got)
		}
	}
}

func TestAllowsName(t *testing.T) {
	c := config.Config{Names: []string{"doIt", "Shape.area", "legacy*"}}
	for qualified, want := range map[string]bool{
		".doIt": true, "Job.doIt": true, ".DoIt": false, "Shape.area": true, "Disc.area": false, "Job.legacyRun": true,
	} {
		container, name, _ := strings.Cut(qualified, ".")
		if got := c.AllowsName(&syntax.Declaration{Container: container, Name: name}); got != want {
			t.Errorf("AllowsName(%s) = %v", qualified, got)
		}
	}
}
