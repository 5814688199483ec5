package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/misnomer-dev/misnomer/review/finding"
)

// How many characters of a long line are shown on each side of the name.
const (
	shownBefore = 60
	shownAfter  = 80
)

func writeText(out *output, result *finding.Result) error {
	for i, entry := range Entries(result.Findings) {
		if i > 0 {
			fmt.Fprintln(out)
		}
		writeEntry(out, &entry)
	}
	if len(result.Findings) > 0 && len(result.Skipped) > 0 {
		fmt.Fprintln(out)
	}
	for _, file := range result.Skipped {
		fmt.Fprintln(out, SkippedLine(file))
	}
	return nil
}

func writeEntry(out *output, entry *Entry) {
	f := &entry.Finding
	paint, accent := out.palette.Paint, yellow
	if f.Severity == finding.Error {
		accent = red
	}
	fmt.Fprintf(out, "%s %s %s (%s, confidence %s)\n",
		paint(bold, fmt.Sprintf("%s:%d:%d:", PrintablePath(f.Path), f.Line, f.Column)),
		paint(accent, string(f.Severity)+":"), Printable(f.Message), f.Check, Confidence(f.Confidence))

	number := "    " + strconv.Itoa(f.Line)
	margin := strings.Repeat(" ", len(number))
	note := func(text string) { fmt.Fprintln(out, margin, paint(blue, "="), text) }
	if before, after, ok := excerpt(f); ok {
		name := Printable(f.Name)
		underline := strings.Repeat(" ", uniseg.StringWidth(before)) + paint(accent, strings.Repeat("^", uniseg.StringWidth(name)))
		fmt.Fprintln(out, paint(blue, number+" |"), before+name+after)
		fmt.Fprintln(out, margin, paint(blue, "|"), strings.TrimRight(underline+" "+Printable(f.Evidence), " "))
	} else if f.Evidence != "" {
		note(Printable(f.Evidence))
	}
	if len(f.Suggestions) > 0 {
		note("try: " + paint(green, Printable(suggestedNames(f))))
	}
	for _, place := range entry.otherPlaces() {
		note("also: " + place)
	}
	if command := RenameCommand(f); command != "" {
		note("fix: " + command)
	}
}

// excerpt returns what to show on each side of the name.
func excerpt(f *finding.Finding) (before, after string, ok bool) {
	before, after, ok = SplitLine(f)
	flatten := func(text string) []rune { return []rune(Printable(strings.ReplaceAll(text, "\t", " "))) }
	left, right := flatten(strings.TrimLeft(before, " \t")), flatten(strings.TrimRight(after, " \t"))
	if len(left) > shownBefore {
		left = append([]rune("…"), left[len(left)-shownBefore:]...)
	}
	if len(right) > shownAfter {
		right = append(right[:shownAfter], '…')
	}
	return string(left), string(right), ok
}
