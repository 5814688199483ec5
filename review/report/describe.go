package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/review/finding"
)

const (
	toolName = "misnomer"
	// skippedRule stands in for a check where a format has no place for files
	// that were not reviewed.
	skippedRule = "skipped"
)

// Describe puts a whole finding into one message.
func Describe(f *finding.Finding) string {
	message := f.Message
	if f.Evidence != "" {
		message += ": " + f.Evidence
	}
	message = strings.TrimSuffix(message, ".") + "."
	if len(f.Suggestions) > 0 {
		message += " Try: " + suggestedNames(f) + "."
	}
	return Printable(message)
}

func describeSkipped(file diffparse.Skipped) string {
	return Printable("not reviewed: " + file.Reason)
}

// SkippedLine names a file that was not reviewed. No colon follows the path, since
// setup-go's problem matcher turns "big.go: text" into an error.
func SkippedLine(file diffparse.Skipped) string {
	return Printable("skipped " + file.Path + " (" + file.Reason + ")")
}

func suggestedNames(f *finding.Finding) string {
	names := make([]string, len(f.Suggestions))
	for i, suggestion := range f.Suggestions {
		names[i] = suggestion.Name
	}
	return strings.Join(names, ", ")
}

// Confidence writes a confidence with two significant digits and no exponent.
func Confidence(confidence float64) string {
	if confidence <= 0 {
		return "0"
	}
	decimals := max(1, 1-int(math.Floor(math.Log10(confidence))))
	digits := strconv.FormatFloat(confidence, 'f', decimals, 64)
	return strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
}

// RenameCommand returns the shell command that applies a finding's first
// suggestion, or "" unless that is proven to work.
func RenameCommand(f *finding.Finding) string {
	if !f.Fixable {
		return ""
	}
	place := fmt.Sprintf("%s:%d:%d", f.Path, f.Line, f.Column)
	if strings.HasPrefix(place, "-") {
		place = "./" + place
	}
	return RenameCommandFor(place, f) + " --write"
}

// RenameCommandFor returns the command that prints a patch for a finding's first
// suggestion, with the declaration given as old, or "" if it has none.
func RenameCommandFor(old string, f *finding.Finding) string {
	if len(f.Suggestions) == 0 || f.Check == finding.StaleMention {
		return ""
	}
	return "misnomer rename " + shellQuote(old) + " " + shellQuote(f.Suggestions[0].Name)
}

func shellQuote(word string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-./:+", r)
	}
	if !strings.ContainsFunc(word, special) {
		return word
	}
	if Printable(word) == word {
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	var quoted strings.Builder
	for _, b := range []byte(word) {
		if b >= utf8.RuneSelf || special(rune(b)) {
			fmt.Fprintf(&quoted, `\x%02x`, b)
		} else {
			quoted.WriteByte(b)
		}
	}
	return "$'" + quoted.String() + "'"
}

// SplitLine cuts a finding's source line around its name. It reports false
// if the finding does not carry the line.
func SplitLine(f *finding.Finding) (before, after string, ok bool) {
	start := f.Column - 1
	if start < 0 || start > len(f.SourceLine) {
		return "", "", false
	}
	after, ok = strings.CutPrefix(f.SourceLine[start:], f.Name)
	return f.SourceLine[:start], after, ok
}

// characterColumns returns where the name starts and ends (exclusive), counted
// in code points from 1.
func characterColumns(f *finding.Finding) (start, end int) {
	start = f.Column
	if before, _, ok := SplitLine(f); ok {
		start = utf8.RuneCountInString(before) + 1
	}
	return start, start + utf8.RuneCountInString(f.Name)
}
