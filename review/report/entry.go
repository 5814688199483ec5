package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/misnomer-dev/misnomer/review/finding"
)

// Entry is the findings that have one cause. A person is told of the worst, and
// where the others are.
type Entry struct {
	finding.Finding
	Others []finding.Finding
}

// Entries gathers findings by their groups, in the order in which each first appears.
func Entries(findings []finding.Finding) []Entry {
	var groups [][]finding.Finding
	indexes := map[string]int{}
	for _, f := range findings {
		i, seen := indexes[f.Group]
		if !seen || f.Group == "" {
			i, groups = len(groups), append(groups, nil)
			indexes[f.Group] = i
		}
		groups[i] = append(groups[i], f)
	}
	entries := make([]Entry, len(groups))
	for i, group := range groups {
		worst := slices.MinFunc(group, compareGravity)
		at := slices.IndexFunc(group, func(f finding.Finding) bool { return compareGravity(f, worst) == 0 })
		entries[i] = Entry{worst, slices.Delete(group, at, at+1)}
	}
	return entries
}

// maxOthers is how many of an entry's other places a log shows.
const maxOthers = 10

// otherPlaces names each of an entry's other findings, and counts those beyond maxOthers.
func (e *Entry) otherPlaces() []string {
	var places []string
	for i, f := range e.Others {
		if i == maxOthers {
			return append(places, fmt.Sprintf("%d more, which --format json lists", len(e.Others)-i))
		}
		places = append(places, Printable(fmt.Sprintf("%s (%s:%d:%d)", f.Name, f.Path, f.Line, f.Column)))
	}
	return places
}

// WorstFirst returns a sorted copy of findings.
func WorstFirst(findings []finding.Finding) []finding.Finding {
	return slices.SortedStableFunc(slices.Values(findings), compareGravity)
}

func compareGravity(a, b finding.Finding) int {
	// A stale mention's confidence is on another scale than a name's.
	tier := func(f finding.Finding) int {
		switch {
		case f.Severity == finding.Error:
			return 0
		case f.Check != finding.StaleMention:
			return 1
		}
		return 2
	}
	return cmp.Or(cmp.Compare(tier(a), tier(b)), cmp.Compare(a.Confidence, b.Confidence))
}
