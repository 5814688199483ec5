// Package config reads a project's settings from .misnomer.yml.
package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/judge"
)

// FileNames are looked for at the root of a project, in this order.
var FileNames = [...]string{".misnomer.yml", ".misnomer.yaml"}

// Config is the settings of a review.
type Config struct {
	Threshold float64         // a confidence below it is a warning
	FailUnder float64         // a confidence below it is an error
	Checks    map[string]bool // turned on or off by name; the rest keep their default
	Exclude   []string        // path patterns, as in .gitignore
	Names     []string        // allowed names, with or without a container; * is a wildcard
	Words     map[string]bool // allowed words, in lower case
	Model     string          // a model file; "" for the embedded one
	Notices   []string        // what to tell the user about the file, once
}

// Default returns the settings of a project that has no config file.
func Default() Config { return Config{Threshold: 0.35, FailUnder: judge.BlockingConfidence} }

// Load reads the config file at path. If path is "", it reads the one in the
// folder root, or returns the defaults if there is none. A model is looked for
// from the file's folder.
func Load(readFile func(path string) ([]byte, error), root, path string) (Config, error) {
	if path != "" {
		return load(readFile, path)
	}
	for _, name := range FileNames {
		if c, err := load(readFile, filepath.Join(root, name)); !errors.Is(err, fs.ErrNotExist) {
			return c, err
		}
	}
	return Default(), nil
}

// maxFileSize bounds a config file, whose path could lead to an endless device.
const maxFileSize = 1 << 20

// ReadFile reads a config file for Load. A pipe will do.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if len(content) > maxFileSize {
		return nil, fmt.Errorf("%s is larger than 1 MiB", path)
	}
	return content, err
}

func load(readFile func(path string) ([]byte, error), path string) (Config, error) {
	content, err := readFile(path)
	if err != nil {
		return Config{}, fmt.Errorf("reading the config: %w", err)
	}
	c, err := Parse(path, content)
	if c.Model != "" && !filepath.IsAbs(c.Model) {
		c.Model = filepath.Join(filepath.Dir(path), c.Model)
	}
	return c, err
}

// IsOn reports whether a check runs.
func (c *Config) IsOn(name string) bool {
	on, stated := c.Checks[name]
	return on || !stated
}

// EnabledRules returns the rules of the checks that run.
func (c *Config) EnabledRules() []*check.Rule {
	return slices.DeleteFunc(slices.Clone(check.Rules), func(rule *check.Rule) bool { return !c.IsOn(rule.Check.Name) })
}

// Excludes reports whether a file, given from the root with slashes, is left
// out. As in .gitignore, the last pattern that matches decides.
func (c *Config) Excludes(path string) bool {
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
