package config_test

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/review/config"
)

func sourceOf(files map[string]string) config.Source {
	return config.Source{Root: "repo", Read: func(path string, _ int) ([]byte, error) {
		if text, ok := files[filepath.ToSlash(path)]; ok {
			return []byte(text), nil
		}
		return nil, fmt.Errorf("%s: %w", path, fs.ErrNotExist)
	}}
}

func settingsFor(t *testing.T, root *config.Config, file string) *config.Config {
	t.Helper()
	c, err := root.For(file)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAFileOverridesWhatItExtends(t *testing.T) {
	c, err := sourceOf(map[string]string{
		"repo/.misnomer.yaml": "threshold: 0.4\nchecks: {typo: true}\nexclude: ['!old/kept.go']\nextends: ../team/base.yml",
		"team/base.yml":       "threshold: 0.2\nfail-under: 0\nchecks: {typo: error, vague: false}\nexclude: [/old]\nmodel: names.model",
	}).Load()
	if err != nil || c.Threshold != 0.4 || c.FailUnder != 0 || len(c.Levels) > 0 || c.IsOn("vague") || c.Model != filepath.Join("team", "names.model") {
		t.Errorf("got %+v, %v", c, err)
	}
	if !c.Excludes("old/a.go") || c.Excludes("old/kept.go") {
		t.Errorf("got the patterns %q", c.Exclude)
	}
}

func TestASubfolderOverridesThoseAbove(t *testing.T) {
	source := sourceOf(map[string]string{
		"repo/.misnomer.yml":         "threshold: 0.4\nexclude: [old/]\nallow: {words: [root]}",
		"repo/a/.misnomer.yml":       "threshold: 0.2\nfail-under: 0.2\nexclude: [/gen]\nallow: {words: [a]}",
		"repo/a/b/c/.misnomer.yml":   "checks: {typo: false}",
		"repo/a/old/.misnomer.yml":   "broken",
		"repo/a/gen/x/.misnomer.yml": "broken",
	})
	source.Override = func(c config.Config) (config.Config, error) { c.FailUnder = 0; return c, nil }
	root, err := source.Load()
	if err != nil {
		t.Fatal(err)
	}
	if c := settingsFor(t, &root, "a/b/c/d/x.go"); c.Threshold != 0.2 || c.FailUnder != 0 || c.IsOn("typo") || len(c.Words) != 2 {
		t.Errorf("got %+v", c)
	}
	if c := settingsFor(t, &root, "ab/x.go"); c.Threshold != 0.4 || !c.IsOn("typo") || len(c.Words) != 1 {
		t.Errorf("a subfolder's settings reached %+v", c)
	}
	for file, want := range map[string]bool{"a/gen/x/y.go": true, "a/old/x.go": true, "a/b/c/old/x.go": true, "gen/x.go": false, "a/b/gen/x.go": false} {
		if got := settingsFor(t, &root, file).Excludes(file); got != want {
			t.Errorf("Excludes(%s) = %v", file, got)
		}
	}

	source.Path = "repo/.misnomer.yml"
	if root, err = source.Load(); err != nil || settingsFor(t, &root, "a/x.go").Threshold != 0.4 {
		t.Errorf("a file given by name is not the only one: %v", err)
	}
}

func TestEachNoticeIsGivenOnce(t *testing.T) {
	source := sourceOf(map[string]string{
		"repo/old.yml": "threshold: 0.002", "repo/a/.misnomer.yml": "extends: ../old.yml", "repo/b/.misnomer.yml": "extends: ../old.yml\nmodel: b.model",
	})
	var notices []string
	source.Override = func(c config.Config) (config.Config, error) { notices = append(notices, c.Notices...); return c, nil }
	root, _ := source.Load()
	for _, file := range []string{"a/x.go", "a/y/z.go", "b/x.go"} {
		if c := settingsFor(t, &root, file); c.Threshold != 0.5 || c.Model != "" {
			t.Errorf("%s: got %+v", file, c)
		}
	}
	if len(notices) != 2 || !strings.Contains(notices[0], "write 0.5") || !strings.Contains(notices[1], "only at the root") {
		t.Errorf("got %q", notices)
	}
}

func TestErrorsNameTheFile(t *testing.T) {
	for want, texts := range map[string][]string{
		"repo/.misnomer.yml extends repo/a.yml extends repo/.misnomer.yml": {"extends: a.yml", "extends: ./x/../.misnomer.yml"},
		"repo/a.yml extends repo/a.yml":                                    {"extends: a.yml", "extends: a.yml"},
		"repo/a.yml: reading the file that it extends: repo/b.yml":         {"extends: a.yml", "extends: b.yml"},
		"repo/a.yml: line 2: unknown key":                                  {"extends: a.yml", "\ntreshold: 1"},
		"reading the baseline: repo/known.txt":                             {"baseline: known.txt", ""},
		"repo/a.yml is not a baseline":                                     {"baseline: a.yml", ""},
	} {
		_, err := sourceOf(map[string]string{"repo/.misnomer.yml": texts[0], "repo/a.yml": texts[1]}).Load()
		if err == nil || !strings.Contains(filepath.ToSlash(err.Error()), want) {
			t.Errorf("%q: got %v, want %s", texts, err, want)
		}
	}
}
