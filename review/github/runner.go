package github

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/misnomer-dev/misnomer/review/finding"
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
	if j.token != "" {
		text = strings.NewReplacer(j.token, "***", j.basicCredentials(), "***").Replace(text)
	}
	return report.Printable(strings.ReplaceAll(text, "\n", " "))
}

// writeAnnotations puts the worst first, since a step shows only ten of each level.
func writeAnnotations(log io.Writer, result *finding.Result) error {
	format, err := report.Lookup("github")
	if err != nil {
		return err
	}
	return format.Write(log, &finding.Result{Findings: worstFirst(result.Findings), Skipped: result.Skipped})
}

func (o *Options) writeSARIF(result *finding.Result) error {
	if o.SARIF == "" {
		return nil
	}
	format, err := report.Lookup("sarif")
	if err != nil {
		return err
	}
	var log bytes.Buffer
	if err := errors.Join(format.Write(&log, result, o.Rules...), os.MkdirAll(filepath.Dir(o.SARIF), 0o755)); err != nil {
		return err
	}
	// Replacing the file follows no link that a pull request put in its place.
	return atomic.WriteFile(o.SARIF, &log)
}

func (j *Job) writeSummary(d *draft) error {
	if len(d.remarks) == 0 && len(d.skipped) == 0 {
		return nil
	}
	return appendToFile(j.summaryPath, d.summary())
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
