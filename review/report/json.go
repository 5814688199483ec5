package report

import (
	"encoding/json"
	"io"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/review/finding"
)

// JSONVersion changes only when a field is renamed or removed.
const JSONVersion = 1

type jsonReport struct {
	Version int `json:"version"`
	finding.Result
}

func writeJSON(out *output, result *finding.Result) error {
	// Copies make every list [] rather than null, and leave the caller's alone.
	report := jsonReport{JSONVersion, *result}
	report.Findings = append([]finding.Finding{}, result.Findings...)
	report.Skipped = append([]diffparse.Skipped{}, result.Skipped...)
	for i := range report.Findings {
		if f := &report.Findings[i]; f.Suggestions == nil {
			f.Suggestions = []finding.Suggestion{}
		}
	}
	return NewJSONEncoder(out).Encode(report)
}

// NewJSONEncoder returns the encoder behind all JSON that misnomer prints.
func NewJSONEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(inertJSON{w})
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder
}

// inertJSON escapes CI runners' commands, which in JSON can only lie in a string.
// An encoder writes a whole value at once.
type inertJSON struct{ w io.Writer }

var jsonCommandEscaper = bracketReplacer(`\u005b`)

func (i inertJSON) Write(value []byte) (int, error) {
	if _, err := io.WriteString(i.w, jsonCommandEscaper.Replace(string(value))); err != nil {
		return 0, err
	}
	return len(value), nil
}
