package config_test

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/misnomer-dev/misnomer/review/config"
)

// TestSchemaAgreesWithTheParser tries values of every shape under every key.
func TestSchemaAgreesWithTheParser(t *testing.T) {
	root, err := jsonschema.NewCompiler().Compile("../../misnomer.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	texts := []string{`"word"`, `"two words"`, `"on"`, `"off"`, `"warning"`, `"error"`, `"a*"`, `"a\\b"`, `["word"]`, `["a*"]`, `[["word"]]`, `[]`, `null`, `{}`,
		`{"word": "other"}`, `{"word": null}`, `{"a*": "other"}`, `{"word": "a*"}`, `{"word": ["other"]}`}
	// YAML lets any scalar be read as a text, so the parser may take more of these.
	others := []string{"true", "false", "0", "0.002", "0.5", "1", "1.5", "-1"}

	var compare func(schema *jsonschema.Schema, wrap func(value string) string)
	compare = func(schema *jsonschema.Schema, wrap func(value string) string) {
		_, refusal := config.Parse("c.yml", []byte(wrap(`"a\\b"`)))
		takesText := refusal == nil || strings.Contains(refusal.Error(), "word or phrase") || strings.Contains(refusal.Error(), "between folders")
		for _, value := range slices.Concat(texts, others) {
			document := wrap(value)
			decoded, _ := jsonschema.UnmarshalJSON(strings.NewReader(document))
			_, err := config.Parse("c.yml", []byte(document))
			if invalid := root.Validate(decoded); (invalid == nil) != (err == nil) && (err != nil || !takesText || !slices.Contains(others, value)) {
				t.Errorf("%s\nthe parser: %v\nthe schema: %v", document, err, invalid)
			}
		}
		var parsed []string
		if _, err := config.Parse("c.yml", []byte(wrap(`{"unknown": 1}`))); err != nil {
			if match := regexp.MustCompile(`expected one of (.*)\)`).FindStringSubmatch(err.Error()); match != nil {
				parsed = strings.Split(match[1], ", ")
			}
		}
		if described := slices.Sorted(maps.Keys(schema.Properties)); !slices.Equal(described, parsed) {
			t.Errorf("in %s, misnomer.schema.json has the keys\n%v and the parser\n%v", wrap("…"), described, parsed)
		}
		for key, property := range schema.Properties {
			quoted, _ := json.Marshal(key)
			compare(property, func(value string) string { return wrap("{" + string(quoted) + ": " + value + "}") })
		}
	}
	compare(root, func(value string) string { return value })
}
