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
)

// Parse reads the content of one config file over the defaults. Its path is for
// errors, which also give the line, and for the paths in it.
func Parse(path string, content []byte) (Config, error) {
	c := Default()
	err := c.overlay(path, content)
	return c, err
}

// overlay reads a file over c: its values replace those there, and its lists add to them.
func (c *Config) overlay(path string, content []byte) error {
	c.File = path
	if err := c.parse(content); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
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
		if err := c.reader()(document.Content[0]); err != nil {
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

// keysReader hands each value of a mapping to the reader of its key.
func keysReader(noun string, readers map[string]reader) reader {
	known := strings.Join(slices.Sorted(maps.Keys(readers)), ", ")
	return pairsReader("`"+noun+": value` pairs for any of "+known, func(key *yaml.Node) (reader, error) {
		if read := readers[key.Value]; read != nil {
			return read, nil
		}
		return nil, errorAt(key, "unknown %s %q (expected one of %s)", noun, key.Value, known)
	})
}

// pairsReader reads a mapping. A key without a value keeps its default.
func pairsReader(description string, readerOf func(key *yaml.Node) (reader, error)) reader {
	return func(mapping *yaml.Node) error {
		if isEmpty(mapping) {
			return nil
		}
		if err := expect(mapping, yaml.MappingNode, description); err != nil {
			return err
		}
		seen := map[string]bool{}
		for pair := range slices.Chunk(mapping.Content, 2) {
			key, value := pair[0], resolve(pair[1])
			read, err := readerOf(key)
			if err == nil && seen[key.Value] {
				err = errorAt(key, "%s is set twice", key.Value)
			} else if err == nil && !isEmpty(value) {
				err = read(value)
			}
			if err != nil {
				return err
			}
			seen[key.Value] = true
		}
		return nil
	}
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
