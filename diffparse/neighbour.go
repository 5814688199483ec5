package diffparse

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// The bounds on a file's context. They keep the cost of a review the same in a
// folder of any size.
const (
	maxNeighbours    = 8
	neighbourBudget  = 96 << 10 // bytes, after which no further file is taken
	maxNeighbourSize = 64 << 10
	neighbourWindow  = 24 // how many of the nearest names are ranked
	minSharedLetters = 4  // that make two names kin
)

// neighbours are the files that give context to one file.
type neighbours struct {
	sources    []*source
	takesTests bool
	workers    int
}

// holding implements [File.Neighbours].
func (n *neighbours) holding(words ...string) []*syntax.File {
	var parsers errgroup.Group
	parsers.SetLimit(n.workers)
	wanted := make([]*source, 0, len(n.sources))
	for _, s := range n.sources {
		may, isParsed := s.mayHold(words)
		if may {
			wanted = append(wanted, s)
		}
		if may && !isParsed {
			parsers.Go(func() error { s.parse(); return nil })
		}
	}
	_ = parsers.Wait() // problems stay with their sources
	files := make([]*syntax.File, 0, len(wanted))
	for _, s := range wanted {
		if s.problem == nil && s.file.Exempt == "" && (n.takesTests || !s.file.Test) {
			files = append(files, s.file)
		}
	}
	return files
}

// rankNeighbours orders the files that may give context to file, from the
// sorted listing of its folder. Of the nearest names, those that start or end as
// its own does come first: user_store.go for user_cache.go, PngReader.java for
// GifReader.java. The answer depends on nothing else, so a hook, CI and a whole
// tree agree.
func rankNeighbours(file string, language syntax.Language, listing []string, isHandWritten func(path string) bool) []string {
	isTest := syntax.IsTestPath(file)
	isCandidate := func(path string) bool {
		other, isSource := syntax.LanguageOf(path)
		return isSource && other.Family() == language.Family() && path != file && (isTest || !syntax.IsTestPath(path)) && isHandWritten(path)
	}
	var kin, others []string
	// take adds the next candidate from i onwards, and returns where to go on.
	take := func(i, step int) int {
		for ; i >= 0 && i < len(listing); i += step {
			switch candidate := listing[i]; {
			case !isCandidate(candidate):
				continue
			case areKin(stem(file), stem(candidate)):
				kin = append(kin, candidate)
			default:
				others = append(others, candidate)
			}
			return i + step
		}
		return i
	}
	after, _ := slices.BinarySearch(listing, file)
	for before := after - 1; len(kin)+len(others) < neighbourWindow && (before >= 0 || after < len(listing)); {
		before, after = take(before, -1), take(after, +1)
	}
	return append(kin, others...)
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

func areKin(a, b string) bool {
	const n = minSharedLetters
	return len(a) >= n && len(b) >= n && (strings.EqualFold(a[:n], b[:n]) || strings.EqualFold(a[len(a)-n:], b[len(b)-n:]))
}
