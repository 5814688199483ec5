package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/misnomer-dev/misnomer/review/finding"
)

// WriteAdviceJSON prints suggested names for a program to read.
func WriteAdviceJSON(w io.Writer, advice *finding.Advice) error {
	return NewJSONEncoder(w).Encode(struct {
		Version int `json:"version"`
		*finding.Advice
	}{JSONVersion, advice})
}

// WriteAdviceText prints suggested names under each declaration.
func WriteAdviceText(w io.Writer, advice *finding.Advice) error {
	paint, out := PaletteFor(w).Paint, bufio.NewWriter(w)
	for _, d := range advice.Declarations {
		name, note := strings.TrimPrefix(d.Container+"."+d.Name, "."), ""
		if d.Exempt != "" {
			note = " (exempt: " + d.Exempt + ")"
		}
		fmt.Fprintf(out, "%s %s %s%s\n", paint(bold, fmt.Sprintf("%s:%d:%d:", PrintablePath(d.Path), d.Line, d.Column)), d.Kind, Printable(name), note)
		for _, s := range d.Suggestions {
			suggested := Printable(s.Name)
			if s.Name == d.Name {
				suggested = paint(green, suggested) + " (current)"
			}
			fmt.Fprintf(out, "  %5.1f%%  %s\n", 100*s.Probability, suggested)
		}
	}
	for _, file := range advice.Skipped {
		fmt.Fprintln(out, SkippedLine(file))
	}
	return out.Flush()
}
