package github

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/host"
	"github.com/misnomer-dev/misnomer/review/report"
)

// writeLog lists a result in the job's log. It is not the text format, which
// problem matchers would turn into annotations beside the comments.
func (j *Job) writeLog(log io.Writer, result *finding.Result) error {
	var text strings.Builder
	for _, f := range result.Findings {
		fmt.Fprintln(&text, j.logText(fmt.Sprintf("%s in %s, line %d: %s (%s)", f.Severity, f.Path, f.Line, f.Message, f.Check)))
	}
	for _, file := range result.Skipped {
		fmt.Fprintln(&text, j.logText(report.SkippedLine(file)))
	}
	_, err := io.WriteString(log, text.String())
	return err
}

// logText keeps text on one line, and hides the token in case a server quoted it.
func (j *Job) logText(text string) string {
	return host.Secrets{j.token, j.basicCredentials()}.LogLine(text)
}

// writeAnnotations puts the worst first, since a step shows only ten of each level.
func writeAnnotations(log io.Writer, result *finding.Result) error {
	format, err := report.Lookup("github")
	if err != nil {
		return err
	}
	return format.Write(log, &finding.Result{Findings: report.WorstFirst(result.Findings), Skipped: result.Skipped})
}

func (j *Job) writeSummary(d *host.Draft, result *finding.Result) error {
	if len(result.Findings) == 0 && len(result.Skipped) == 0 {
		return nil
	}
	return appendToFile(j.summaryPath, d.Markdown())
}

func (j *Job) writeOutputs(result *finding.Result) error {
	failures := 0
	for _, f := range result.Findings {
		if f.Severity == finding.Error {
			failures++
		}
	}
	return appendToFile(j.outputPath, fmt.Sprintf("checked=%d\nfindings=%d\nerrors=%d\nwarnings=%d\nskipped=%d\n",
		result.Checked, len(result.Findings), failures, len(result.Findings)-failures, len(result.Skipped)))
}

func appendToFile(path, text string) error {
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}
