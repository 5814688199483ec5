package diffparse

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// maxListedGaps keeps a file that is not really code from flooding a report.
const maxListedGaps = 10

// Compare orders by path and line.
func (s Skipped) Compare(other Skipped) int {
	return cmp.Or(cmp.Compare(s.Path, other.Path), cmp.Compare(s.Line, other.Line))
}

// listGaps records the places that lost checks.
func (b *batch) listGaps() {
	for _, file := range b.files {
		for i, gap := range file.gaps[:min(len(file.gaps), maxListedGaps)] {
			if i == maxListedGaps-1 {
				gap.LastLine = file.gaps[len(file.gaps)-1].LastLine
			}
			reason := fmt.Sprintf("syntax that cannot be read on line %d", gap.FirstLine)
			if gap.LastLine > gap.FirstLine {
				reason = fmt.Sprintf("syntax that cannot be read on lines %d to %d", gap.FirstLine, gap.LastLine)
			}
			b.skipped = append(b.skipped, Skipped{Path: file.Path, Line: gap.FirstLine, Reason: reason})
		}
	}
}

// touchedGaps returns the gaps that are new or edited, or lie in an edited function.
func touchedGaps(p *pair) []syntax.Gap {
	gaps := p.after.file.Gaps
	edited := make([]bool, len(gaps))
	for _, r := range p.rewritten {
		d := r.After
		first, last := int(d.File.Tokens[d.Extent.Start].Line), int(d.File.Tokens[d.Extent.End-1].Line)
		i, _ := slices.BinarySearchFunc(gaps, first, func(gap syntax.Gap, line int) int { return gap.LastLine - line })
		for ; d.Kind.IsCallable() && i < len(gaps) && gaps[i].FirstLine <= last; i++ {
			edited[i] = true
		}
	}
	words := func(gap syntax.Gap) string { return strings.Join(strings.Fields(gap.Text), " ") }
	old := map[string]int{}
	for _, gap := range p.before.file.Gaps {
		old[words(gap)]++
	}
	var touched []syntax.Gap
	for i, gap := range gaps {
		if old[words(gap)]--; old[words(gap)] < 0 || edited[i] {
			touched = append(touched, gap)
		}
	}
	return touched
}
