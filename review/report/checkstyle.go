package report

import (
	"encoding/xml"
	"fmt"

	"github.com/misnomer-dev/misnomer/review/finding"
)

type (
	checkstyleReport struct {
		XMLName xml.Name          `xml:"checkstyle"`
		Version string            `xml:"version,attr"`
		Files   []*checkstyleFile `xml:"file"`
	}
	checkstyleFile struct {
		Name   string            `xml:"name,attr"`
		Errors []checkstyleError `xml:"error"`
	}
	checkstyleError struct {
		Line     int    `xml:"line,attr"`
		Column   int    `xml:"column,attr,omitempty"`
		Severity string `xml:"severity,attr"`
		Message  string `xml:"message,attr"`
		Source   string `xml:"source,attr"`
	}
)

func writeCheckstyle(out *output, result *finding.Result) error {
	report := checkstyleReport{Version: "5.0"}
	files := map[string]*checkstyleFile{}
	add := func(path string, entry checkstyleError) {
		if files[path] == nil {
			files[path] = &checkstyleFile{Name: path}
			report.Files = append(report.Files, files[path])
		}
		files[path].Errors = append(files[path].Errors, entry)
	}
	for i := range result.Findings {
		f := &result.Findings[i]
		column, _ := characterColumns(f)
		add(f.Path, checkstyleError{f.Line, column, string(f.Severity), Describe(f), toolName + "." + f.Check})
	}
	for _, file := range result.Skipped {
		add(file.Path, checkstyleError{max(file.Line, 1), 0, "info", describeSkipped(file), toolName + "." + skippedRule})
	}
	document, err := xml.MarshalIndent(report, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "%s%s\n", xml.Header, bracketReplacer("&#91;").Replace(string(document)))
	return err
}
