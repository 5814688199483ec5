package config

import (
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/finding"
)

// reader reads a whole file into c. misnomer.schema.json describes the same keys.
func (c *Config) reader() reader {
	return keysReader("key", map[string]reader{
		"extends":    c.pathReader("config", &c.extends),
		"threshold":  c.confidenceReader("threshold", &c.Threshold),
		"fail-under": c.confidenceReader("fail-under", &c.FailUnder),
		"checks":     c.checksReader(),
		"kinds":      c.kindsReader(),
		"exclude":    listReader(patternReader(&c.Exclude)),
		"allow":      keysReader("key", map[string]reader{"names": listReader(patternReader(&c.Names)), "words": listReader(c.readAllowedWord)}),
		"words":      keysReader("key", map[string]reader{"ban": listReader(c.readBannedWord), "prefer": pairsReader("`word: better word` pairs", c.preferenceReader)}),
		"baseline":   c.pathReader("baseline", &c.Baseline),
		"model":      c.pathReader("model", &c.Model),
	})
}

// pathReader takes a path from the folder of the file that holds it.
func (c *Config) pathReader(kind string, path *string) reader {
	return func(value *yaml.Node) error {
		if *path = value.Value; *path != "" && !filepath.IsAbs(*path) {
			*path = filepath.Join(filepath.Dir(c.File), *path)
		}
		return expect(value, yaml.ScalarNode, "the path of a "+kind+" file")
	}
}

func (c *Config) checksReader() reader {
	keys := map[string]reader{}
	for _, each := range check.Checks {
		keys[each.Name] = func(value *yaml.Node) error {
			on := true
			if level := finding.Severity(value.Value); level == finding.Warning || level == finding.Error {
				c.Levels[each.Name] = level
			} else if value.Decode(&on) == nil {
				delete(c.Levels, each.Name)
			} else {
				return errorAt(value, "expected true, false, warning or error for %s", each.Name)
			}
			c.Checks[each.Name] = on
			return nil
		}
	}
	return keysReader("check", keys)
}

func (c *Config) kindsReader() reader {
	keys := map[string]reader{}
	for _, kind := range syntax.Kinds() {
		keys[kind.String()] = func(value *yaml.Node) error {
			var on bool
			if value.Decode(&on) != nil {
				return errorAt(value, "expected true or false for %s", kind)
			}
			c.Kinds[kind] = on
			return nil
		}
	}
	return keysReader("kind", keys)
}

func (c *Config) readAllowedWord(item *yaml.Node) error {
	// Checks see a name as its words, so OAuth2 allows o, auth and 2 as well.
	for _, word := range append(subtoken.Split(item.Value), strings.ToLower(item.Value)) {
		c.Words[word] = true
	}
	return nil
}

func (c *Config) readBannedWord(item *yaml.Node) error {
	words, err := wordsOf(item)
	c.Banned.Add(words, nil)
	return err
}

func (c *Config) preferenceReader(key *yaml.Node) (reader, error) {
	banned, err := wordsOf(key)
	return func(value *yaml.Node) error {
		preferred, err := wordsOf(value)
		if err == nil && strings.Join(preferred, "") == strings.Join(banned, "") {
			return errorAt(value, "%s and %s count as the same word", key.Value, value.Value)
		}
		c.Banned.Add(banned, preferred)
		return err
	}, err
}

var phrase = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z0-9]+([ _-][A-Za-z0-9]+)*$`) })

// wordsOf refuses what no name could hold, such as a wildcard, which would ban nothing.
func wordsOf(node *yaml.Node) ([]string, error) {
	if node.Kind != yaml.ScalarNode || !phrase().MatchString(node.Value) {
		return nil, errorAt(node, "expected a word or phrase of ASCII letters and digits, not %q", node.Value)
	}
	return subtoken.Split(strings.NewReplacer(" ", "_", "-", "_").Replace(node.Value)), nil
}
