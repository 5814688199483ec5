package report

import (
	"fmt"
	"strings"

	"github.com/misnomer-dev/misnomer/review/finding"
)

// writeAnnotations prints GitHub Actions workflow commands.
func writeAnnotations(out *output, result *finding.Result) error {
	for _, entry := range Entries(result.Findings) {
		f, message := &entry.Finding, Describe(&entry.Finding)
		if len(entry.Others) > 0 {
			message += " Also: " + strings.Join(entry.otherPlaces(), ", ") + "."
		}
		start, end := characterColumns(f)
		fmt.Fprintf(out, "::%s file=%s,line=%d,col=%d,endColumn=%d,title=%s::%s\n", f.Severity,
			escapeProperty(f.Path), f.Line, start, end, escapeProperty(toolName+" ("+f.Check+")"), escapeData(message))
	}
	for _, file := range result.Skipped {
		fmt.Fprintf(out, "::notice file=%s,line=%d,title=%s::%s\n",
			escapeProperty(file.Path), max(file.Line, 1), toolName, escapeData(Printable(file.Path)+" was "+describeSkipped(file)))
	}
	return nil
}

// WorkflowCommand returns the line that makes GitHub Actions show a message
// as a "notice", "warning" or "error" that belongs to no file.
func WorkflowCommand(level, message string) string {
	return fmt.Sprintf("::%s title=%s::%s", level, toolName, escapeData(message))
}

func escapeData(text string) string {
	return Printable(strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A").Replace(text))
}

func escapeProperty(text string) string {
	return strings.NewReplacer(":", "%3A", ",", "%2C").Replace(escapeData(text))
}
