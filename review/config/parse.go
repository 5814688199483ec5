package config

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/review/check"
)

// Parse reads the content of a config file over the defaults. The name is for
// errors, which also give the line.
func Parse(name string, content []byte) (Config, error) {
	c := Default()
	if err := c.parse(content); err != nil {
		return Config{}, fmt.Errorf("%s: %w", name, err)
	}
	for i, notice := range c.Notices {
		c.Notices[i] = name + ": " + notice
	}
	return c, nil
}

func (c *Config) parse(content []byte) error {
	text, err := syntax.Decode(content)
	if err != nil {
		return err
	}
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return withLine(err)
		}
		if err := readKeys(document.Content[0], "key", c.keys()); err != nil {
			return err
		}
	}
}

// withLine rewords a syntax error, in which yaml counts every line but the first.
func withLine(err error) error {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	if strings.HasPrefix(message, "found character") || strings.HasPrefix(message, "mapping values") {
		message = "line 1: " + message
	}
	// YAML takes *.go for a reference to an anchor.
	if strings.Contains(message, "unknown anchor") || strings.Contains(message, "alphabetic or numeric") {
		message += " (put quotes around a pattern that starts with *)"
	}
	return errors.New(message)
}

// reader takes the value of one key.
type reader func(value *yaml.Node) error

func (c *Config) keys() map[string]reader {
	return map[string]reader{
		"threshold":  c.confidenceReader("threshold", &c.Threshold),
		"fail-under": c.confidenceReader("fail-under", &c.FailUnder),
		"checks":     func(value *yaml.Node) error { return readKeys(value, "check", c.checkKeys()) },
		"exclude":    listReader(patternReader(&c.Exclude)),
		"allow": func(value *yaml.Node) error {
			return readKeys(value, "key", map[string]reader{"names": listReader(patternReader(&c.Names)), "words": listReader(c.readWords)})
		},
		"model": func(value *yaml.Node) error {
			c.Model = value.Value
			return expect(value, yaml.ScalarNode, "the path of a model file")
		},
	}
}

func (c *Config) checkKeys() map[string]reader {
	keys := map[string]reader{}
	for _, each := range check.Checks {
		name := each.Name
		keys[name] = func(value *yaml.Node) error {
			var on bool
			if value.Decode(&on) != nil {
				return errorAt(value, "expected true or false for %s", name)
			}
			if c.Checks == nil {
				c.Checks = map[string]bool{}
			}
			c.Checks[name] = on
			return nil
		}
	}
	return keys
}

func (c *Config) readWords(item *yaml.Node) error {
	if c.Words == nil {
		c.Words = map[string]bool{}
	}
	// Checks see a name as its words, so OAuth2 allows o, auth and 2 as well.
	for _, word := range append(subtoken.Split(item.Value), strings.ToLower(item.Value)) {
		c.Words[word] = true
	}
	return nil
}

// readKeys hands each value of a mapping to the reader of its key. A key
// without a value keeps its default.
func readKeys(mapping *yaml.Node, noun string, readers map[string]reader) error {
	if isEmpty(mapping) {
		return nil
	}
	known := strings.Join(slices.Sorted(maps.Keys(readers)), ", ")
	if err := expect(mapping, yaml.MappingNode, "`"+noun+": value` pairs for any of "+known); err != nil {
		return err
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(mapping.Content, 2) {
		key, value := pair[0], resolve(pair[1])
		read := readers[key.Value]
		switch {
		case read == nil:
			return errorAt(key, "unknown %s %q (expected one of %s)", noun, key.Value, known)
		case seen[key.Value]:
			return errorAt(key, "%s is set twice", key.Value)
		case !isEmpty(value):
			if err := read(value); err != nil {
				return err
			}
		}
		seen[key.Value] = true
	}
	return nil
}

// listReader reads a list of texts, or one text on its own.
func listReader(readItem reader) reader {
	return func(value *yaml.Node) error {
		items := []*yaml.Node{value}
		if value.Kind == yaml.SequenceNode {
			items = value.Content
		}
		for _, item := range items {
			item = resolve(item)
			if strings.HasPrefix(item.Tag, "!") && !strings.HasPrefix(item.Tag, "!!") {
				return errorAt(item, "put quotes around a pattern that starts with !")
			}
			if err := expect(item, yaml.ScalarNode, "a list of texts"); err != nil {
				return err
			}
			if item.Value == "" {
				continue
			}
			if err := readItem(item); err != nil {
				return err
			}
		}
		return nil
	}
}

func patternReader(patterns *[]string) reader {
	return func(item *yaml.Node) error {
		if strings.Contains(item.Value, `\`) {
			return errorAt(item, "write %s with / between folders, not \\", item.Value)
		}
		if !doublestar.ValidatePattern(item.Value) {
			return errorAt(item, "%q is not a valid pattern", item.Value)
		}
		*patterns = append(*patterns, item.Value)
		return nil
	}
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isEmpty(node *yaml.Node) bool { return node.Tag == "!!null" }

func expect(node *yaml.Node, kind yaml.Kind, description string) error {
	if node.Kind != kind {
		return errorAt(node, "expected %s", description)
	}
	return nil
}

func errorAt(node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("line %d: %s", node.Line, fmt.Sprintf(format, args...))
}
