package config

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// WithAllowedWord returns the content of a config file with one more word under
// allow.words. It only inserts text, so comments and layout stay.
func WithAllowedWord(path, content, word string) (string, error) {
	if _, err := Parse(path, []byte(content)); err != nil {
		return "", err
	}
	text, _ := strings.CutPrefix(content, "\ufeff")
	f := configText{text: text, lineEnd: "\n"}
	if strings.Contains(text, "\r\n") {
		f.lineEnd = "\r\n"
	}
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return "", err
	}
	edited := content[:len(content)-len(text)] + f.addWord(document.Content, word)
	if c, err := Parse(path, []byte(edited)); err != nil || !c.Words[word] {
		return "", fmt.Errorf("%s has a form that misnomer cannot edit: add %q to allow.words by hand", path, word)
	}
	return edited, nil
}

type configText struct{ text, lineEnd string }

func (f configText) addWord(roots []*yaml.Node, word string) string {
	if len(roots) > 0 && (roots[0].Style == yaml.FlowStyle || valueOf(roots[0], "allow") != nil) {
		return f.add(roots[0], []string{"allow", "words"}, word)
	}
	if f.text != "" && !strings.HasSuffix(f.text, "\n") {
		f.text += f.lineEnd
	}
	return f.text + "allow:" + f.lineEnd + "  words: [" + word + "]" + f.lineEnd
}

// add puts a word first in the list that the keys lead to from a node.
func (f configText) add(node *yaml.Node, keys []string, word string) string {
	item, brackets := word, "[]"
	for _, key := range slices.Backward(keys) {
		item, brackets = key+": "+brackets[:1]+item+brackets[1:], "{}"
	}
	if len(keys) > 0 && valueOf(node, keys[0]) != nil {
		return f.add(valueOf(node, keys[0]), keys[1:], word)
	}
	before, after := f.cutAt(node)
	switch {
	case isEmpty(node):
		return strings.TrimRight(before, " ") + " " + brackets[:1] + item + brackets[1:] + strings.TrimPrefix(after, node.Value)
	case node.Kind == yaml.ScalarNode:
		end := min(len(after), len(node.Value)+2*min(1, int(node.Style))) // with its quotes
		return before + "[" + item + ", " + after[:end] + "]" + after[end:]
	case len(node.Content) == 0:
		return before + brackets[:1] + item + strings.TrimPrefix(after, brackets[:1])
	}
	if before, after = f.cutAt(node.Content[0]); node.Style == yaml.FlowStyle {
		return before + item + ", " + after
	}
	return before + item + f.lineEnd + before[strings.LastIndexByte(before, '\n')+1:] + after
}

func (f configText) cutAt(node *yaml.Node) (before, after string) {
	line, column := 1, 1
	for at, r := range f.text {
		if line == node.Line && column == node.Column {
			return f.text[:at], f.text[at:]
		}
		if column++; r == '\n' {
			line, column = line+1, 1
		}
	}
	return f.text, ""
}

func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	for pair := range slices.Chunk(mapping.Content, 2) {
		if mapping.Kind == yaml.MappingNode && pair[0].Value == key {
			return pair[1]
		}
	}
	return nil
}
