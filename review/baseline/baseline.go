// Package baseline records a project's findings, so that later reviews report only others.
package baseline

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/misnomer-dev/misnomer/review/finding"
)

// header starts a file. Each line after it is a fingerprint, and then for people
// to read, its path, name and check. Lines merge well, and none has a line number.
const header = "# misnomer baseline, format 1"

// Baseline is the fingerprints of the recorded findings.
type Baseline map[string]bool

// Parse reads the content of a baseline file. The name is for errors.
func Parse(name string, content []byte) (Baseline, error) {
	first, rest, _ := strings.Cut(strings.TrimPrefix(string(content), "\ufeff"), "\n")
	if strings.TrimSpace(first) != header {
		return nil, fmt.Errorf("%s is not a baseline: its first line is not %q", name, header)
	}
	recorded, number := Baseline{}, 1
	for line := range strings.Lines(rest) {
		number++
		fingerprint, _, _ := strings.Cut(strings.TrimSpace(line), " ")
		if strings.Trim(fingerprint, "0123456789abcdef") == "" {
			recorded[fingerprint] = fingerprint != ""
		} else if fingerprint[0] != '#' {
			return nil, fmt.Errorf("%s: line %d: expected a fingerprint, not %q", name, number, fingerprint)
		}
	}
	return recorded, nil
}

// Omit returns the findings that are not recorded.
func (b Baseline) Omit(findings []finding.Finding) []finding.Finding {
	return slices.DeleteFunc(findings, func(f finding.Finding) bool { return b[f.Fingerprint] })
}

// Write records findings in a file. It replaces nothing but an earlier baseline, and
// keeps that one's records of the files that were not reviewed.
func Write(path string, findings []finding.Finding, wasReviewed func(file string) bool) error {
	earlier, err := prepare(path)
	if err != nil {
		return err
	}
	var lines []string
	for line := range strings.Lines(string(earlier)) {
		var fingerprint, file string
		if _, err := fmt.Sscanf(line, "%s %q", &fingerprint, &file); err == nil && !wasReviewed(file) {
			lines = append(lines, strings.TrimSpace(line)+"\n")
		}
	}
	for _, f := range findings {
		lines = append(lines, fmt.Sprintf("%s %q %s %s\n", f.Fingerprint, f.Path, f.Name, f.Check))
	}
	// Sorted by what follows the fingerprint, so that moving code moves no line here.
	key := func(line string) string { fingerprint, rest, _ := strings.Cut(line, " "); return rest + fingerprint }
	slices.SortFunc(lines, func(a, b string) int { return strings.Compare(key(a), key(b)) })
	return atomic.WriteFile(path, strings.NewReader(header+"\n"+strings.Join(slices.Compact(lines), "")))
}

// prepare makes sure that path is a file to replace, and returns its content. It passes a
// baseline with a merge conflict, which writing it again resolves.
func prepare(path string) ([]byte, error) {
	switch info, err := os.Lstat(path); {
	case errors.Is(err, fs.ErrNotExist):
		// The file is made here, since the temporary one that replaces it copies its mode.
		return nil, os.WriteFile(path, nil, 0o666)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	content, err := os.ReadFile(path)
	if err == nil && len(content) > 0 && !strings.HasPrefix(strings.TrimPrefix(string(content), "\ufeff"), header) {
		return nil, fmt.Errorf("%s is not a baseline, so it was not replaced", path)
	}
	return content, err
}
