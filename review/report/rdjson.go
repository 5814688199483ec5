package report

import (
	"strings"

	"github.com/misnomer-dev/misnomer/review/finding"
)

// The Reviewdog Diagnostic Format. Columns count bytes and ends are exclusive.
type (
	rdResult struct {
		Source struct {
			Name string `json:"name"`
		} `json:"source"`
		Diagnostics []rdDiagnostic `json:"diagnostics"`
	}
	rdDiagnostic struct {
		Message     string         `json:"message"`
		Location    rdLocation     `json:"location"`
		Severity    string         `json:"severity"`
		Code        rdCode         `json:"code"`
		Suggestions []rdSuggestion `json:"suggestions,omitempty"`
	}
	rdLocation struct {
		Path  string  `json:"path"`
		Range rdRange `json:"range,omitzero"`
	}
	rdRange struct {
		Start rdPosition `json:"start"`
		End   rdPosition `json:"end"`
	}
	rdPosition struct {
		Line   int `json:"line"`
		Column int `json:"column,omitempty"`
	}
	rdCode struct {
		Value string `json:"value"`
	}
	rdSuggestion struct {
		Range rdRange `json:"range"`
		Text  string  `json:"text"`
	}
)

// writeRDJSON words its messages in Markdown, since reviewdog posts them as they are.
func writeRDJSON(out *output, result *finding.Result) error {
	report := rdResult{Diagnostics: []rdDiagnostic{}}
	report.Source.Name = toolName
	for i := range result.Findings {
		f := &result.Findings[i]
		name := rdRange{rdPosition{f.Line, f.Column}, rdPosition{f.Line, f.Column + len(f.Name)}}
		diagnostic := rdDiagnostic{
			Message: Markdown(Describe(f)), Location: rdLocation{f.Path, name},
			Severity: strings.ToUpper(string(f.Severity)), Code: rdCode{f.Check},
		}
		// Editing a declaration alone would leave its uses behind.
		if f.Check == finding.StaleMention && len(f.Suggestions) > 0 {
			diagnostic.Suggestions = []rdSuggestion{{name, f.Suggestions[0].Name}}
		}
		report.Diagnostics = append(report.Diagnostics, diagnostic)
	}
	for _, file := range result.Skipped {
		report.Diagnostics = append(report.Diagnostics, rdDiagnostic{
			Message: Markdown(describeSkipped(file)), Location: rdLocation{Path: file.Path, Range: rdRange{rdPosition{file.Line, 0}, rdPosition{file.Line, 0}}},
			Severity: "INFO", Code: rdCode{skippedRule},
		})
	}
	return NewJSONEncoder(out).Encode(report)
}
