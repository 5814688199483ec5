// Package config reads a project's settings from .misnomer.yml.
package config

import (
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/baseline"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/judge"
)

// Config is the settings of a review, for a project or for one folder of it.
type Config struct {
	Threshold float64                     // a confidence below it is a warning
	FailUnder float64                     // a confidence below it is an error
	Checks    map[string]bool             // turned on or off by name; the rest are on
	Levels    map[string]finding.Severity // of the checks whose findings all have one level
	Kinds     map[syntax.Kind]bool        // turned on or off; the rest are on
	Exclude   []string                    // path patterns, as in .gitignore
	Names     []string                    // allowed names, with or without a container; * is a wildcard
	Words     map[string]bool             // allowed words, in lower case
	Banned    check.BannedWords
	Model     string            // a model file; "" for the embedded one
	Baseline  string            // a file of findings that are not to be reported, or ""
	Recorded  baseline.Baseline // its content
	Notices   []string          // what to tell the user about the files, once
	File      string            // that the settings were read from last, or ""

	extends string
	folder  string // where the patterns start: "" or "a/b/"
	loader  *loader
}

// Default returns the settings of a project that has no config file.
func Default() Config {
	return Config{
		Threshold: 0.3, FailUnder: judge.BlockingConfidence,
		Checks: map[string]bool{}, Levels: map[string]finding.Severity{}, Kinds: map[syntax.Kind]bool{}, Words: map[string]bool{}, Banned: check.BannedWords{},
	}
}

// IsOn reports whether a check runs.
func (c *Config) IsOn(name string) bool { return isOn(c.Checks, name) }

// Reviews reports whether names of a kind are reviewed.
func (c *Config) Reviews(kind syntax.Kind) bool { return isOn(c.Kinds, kind) }

func isOn[K comparable](switches map[K]bool, key K) bool {
	on, stated := switches[key]
	return on || !stated
}

// EnabledRules returns the rules of the checks that run.
func (c *Config) EnabledRules() []*check.Rule {
	return slices.DeleteFunc(slices.Clone(check.Rules), func(rule *check.Rule) bool { return !c.IsOn(rule.Check.Name) })
}

// Severity returns the level of a finding. Only the team's own level makes an error
// of a name that a type out of sight may impose.
func (c *Config) Severity(verdict *judge.Verdict, mayBeImposed bool) finding.Severity {
	switch level := c.Levels[verdict.Rule.Check.Name]; {
	case level != "":
		return level
	case verdict.Confidence < c.FailUnder && !mayBeImposed:
		return finding.Error
	}
	return finding.Warning
}

// Excludes reports whether a file, given from the root with slashes, is left
// out. As in .gitignore, the last pattern that matches decides.
func (c *Config) Excludes(path string) bool {
	path = strings.TrimPrefix(path, c.folder)
	for _, pattern := range slices.Backward(c.Exclude) {
		pattern, negated := strings.CutPrefix(pattern, "!")
		if matchesPath(pattern, path) {
			return !negated
		}
	}
	return false
}

func matchesPath(pattern, path string) bool {
	pattern, onlyFolders := strings.CutSuffix(pattern, "/")
	if !strings.Contains(pattern, "/") {
		pattern = "**/" + pattern
	}
	pattern = strings.TrimPrefix(strings.TrimPrefix(pattern, "./"), "/")
	return doublestar.MatchUnvalidated(pattern+"/**/*", path) || !onlyFolders && doublestar.MatchUnvalidated(pattern, path)
}

// AllowsName reports whether a name, alone or after its container, is never reported.
func (c *Config) AllowsName(d *syntax.Declaration) bool {
	return slices.ContainsFunc(c.Names, func(pattern string) bool {
		if strings.Contains(pattern, ".") {
			return doublestar.MatchUnvalidated(pattern, d.Container+"."+d.Name)
		}
		return doublestar.MatchUnvalidated(pattern, d.Name)
	})
}

// Limit returns the confidence below which a name is reported.
func (c *Config) Limit() float64 { return max(c.Threshold, c.FailUnder) }
