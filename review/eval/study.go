// Package eval measures a reviewer: how often it speaks on accepted code, and
// how many known faults it finds.
package eval

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"path"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/finding"
)

// Study is a reviewer and the projects that it is measured on.
type Study struct {
	Reviewer *review.Reviewer
	Projects []corpus.Project
	Files    uint // how many source files to sample from each project; 0 means all
	Seed     uint64
	Progress func(done, total int) // in projects; may be nil
}

// Case is a finding together with the code that it is about.
type Case struct {
	Project string `json:"project"`
	Commit  string `json:"commit,omitempty"`
	finding.Finding
	Test bool   `json:"test"`
	Code string `json:"code"`
}

// each calls visit for every project in turn. A review uses all cores by itself.
func (s *Study) each(visit func(corpus.Project) error) error {
	for i, project := range s.Projects {
		if s.Progress != nil {
			s.Progress(i, len(s.Projects))
		}
		if err := visit(project); err != nil {
			return err
		}
	}
	return nil
}

// random returns numbers that depend only on the seed and the label.
func (s *Study) random(label string) *rand.Rand {
	digest := fnv.New64a()
	digest.Write([]byte(label))
	return rand.New(rand.NewPCG(s.Seed, digest.Sum64()))
}

// sample narrows options to about s.Files files. It draws runs of adjacent
// files, which share their neighbours and so cost less to read.
func (s *Study) sample(ctx context.Context, snapshot diffparse.Snapshot, options diffparse.Options) (diffparse.Options, error) {
	const runLength = 10
	options.Keep = func(file string) bool { return s.Reviewer == nil || !s.Reviewer.Config.Excludes(file) }
	if s.Files == 0 {
		return options, nil
	}
	files, err := snapshot.List(ctx, ".", true)
	files = slices.DeleteFunc(slices.Clone(files), func(file string) bool {
		_, isSource := syntax.LanguageOf(file)
		return !isSource || syntax.PathExemption(file) != "" || options.SkipTests && syntax.IsTestPath(file) || !options.Keep(file)
	})
	slices.SortStableFunc(files, func(a, b string) int { return cmp.Compare(path.Dir(a), path.Dir(b)) })
	runs := slices.Collect(slices.Chunk(files, runLength))
	s.random("files").Shuffle(len(runs), func(i, j int) { runs[i], runs[j] = runs[j], runs[i] })
	files = slices.Concat(runs...)
	files = files[:min(s.Files, uint(len(files)))]
	slices.Sort(files)
	options.Keep = func(file string) bool {
		_, chosen := slices.BinarySearch(files, file)
		return chosen
	}
	return options, err
}

// casesOf words a judgement as findings, each with its code.
func casesOf(reviewer *review.Reviewer, project string, judgement *review.Judgement) []Case {
	type place struct {
		path         string
		line, column int
	}
	suspects := map[place]review.Suspect{}
	for _, suspect := range judgement.Suspects {
		d := suspect.Declaration
		suspects[place{d.File.Path, d.Line, d.Column}] = suspect
	}
	cases := []Case{}
	for _, f := range reviewer.Report(judgement).Findings {
		c := Case{Project: project, Finding: f, Code: f.SourceLine} // a stale mention has only its line
		if suspect, ok := suspects[place{f.Path, f.Line, f.Column}]; ok {
			d := suspect.Declaration
			c.Test, c.Code = d.Test || d.File.Test, codeOf(d)
		}
		cases = append(cases, c)
	}
	return cases
}

// codeOf returns the numbered lines that a reader needs to judge a name: the start
// of a function or type with its doc comment, or a value's definition and first uses.
func codeOf(d *syntax.Declaration) string {
	const mostLines, mostUses, longestLine = 22, 5, 170
	f, lines := d.File, []int{d.Line}
	lineOf := func(token int) int { return int(f.Tokens[token].Line) }
	add := func(first, last int) {
		for line := max(1, first); line <= last; line++ {
			lines = append(lines, line)
		}
	}
	first := lineOf(d.Extent.Start)
	if !d.Doc.Empty() {
		first = min(first, lineOf(d.Doc.Start))
	}
	if parent := d.Parent; parent != nil {
		lines = append(lines, parent.Line)
	}
	if d.Kind.IsValue() {
		add(max(d.Line-4, first-1), min(lineOf(d.Extent.End-1)+1, d.Line+4))
		for _, use := range d.Uses()[:min(len(d.Uses()), mostUses)] {
			lines = append(lines, int(use.Token().Line))
		}
	} else {
		add(max(d.Line-6, first), min(lineOf(d.Extent.End-1), d.Line+mostLines))
	}
	slices.Sort(lines)
	var code []string
	for _, line := range slices.Compact(lines) {
		if text := f.LineText(line); strings.TrimSpace(text) != "" {
			code = append(code, fmt.Sprintf("%d %s", line, strings.ToValidUTF8(text[:min(len(text), longestLine)], "")))
		}
	}
	return strings.Join(code, "\n")
}

// share returns part as so many per unit of whole.
func share(part, whole int, unit float64) float64 {
	if whole == 0 {
		return 0
	}
	return unit * float64(part) / float64(whole)
}
