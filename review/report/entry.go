package report

import (
	"cmp"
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
		i, seen := indexes[f.Fingerprint]
		if !seen || f.Fingerprint == "" {
			i, groups = len(groups), append(groups, nil)
			indexes[f.Fingerprint] = i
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
