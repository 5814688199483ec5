package host

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/report"
)

// Secrets are what a job must never print, although a server may quote them.
type Secrets []string

// Hide returns text without the secrets.
func (s Secrets) Hide(text string) string {
	for _, secret := range s {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "***")
		}
	}
	return text
}

// LogLine returns text as one line for a job's log.
func (s Secrets) LogLine(text string) string {
	return report.Printable(strings.ReplaceAll(s.Hide(text), "\n", " "))
}

// WriteReport writes a result to a file, unless its path is "".
func WriteReport(path, formatName string, result *finding.Result, rules ...report.Rule) error {
	if path == "" {
		return nil
	}
	format, err := report.Lookup(formatName)
	if err != nil {
		return err
	}
	var text bytes.Buffer
	if err := errors.Join(format.Write(&text, result, rules...), os.MkdirAll(filepath.Dir(path), 0o755)); err != nil {
		return err
	}
	// Replacing the file follows no link that a request put in its place.
	return atomic.WriteFile(path, &text)
}
