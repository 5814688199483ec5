package host

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/rename"
	"github.com/misnomer-dev/misnomer/review/report"
)

// A longer suggestion buries its comment. Both bounds are well within every host's.
const (
	maxFixLines = 60
	maxFixBytes = 8_000
)

// fix is a one-click suggestion. The zero value is none.
type fix struct {
	lines Lines  // that it replaces
	block string // in Markdown
}

// oneClickFix returns a fix that applies a finding's first suggestion, if all
// that this takes lies in the finding's hunk.
func (d *Draft) oneClickFix(ctx context.Context, f *finding.Finding) (fix, error) {
	_, hunk, err := d.diff.locate(ctx, f.Path, f.Line)
	if err != nil || hunk == (Lines{}) || len(f.Suggestions) == 0 {
		return fix{}, err
	}
	if d.head == nil {
		commit, err := diffparse.Commit(ctx, d.diff.repository, d.diff.span.Head)
		if err != nil {
			return fix{}, err
		}
		d.head = link.ProjectOf(commit)
	}
	source, err := d.head.Read(ctx, f.Path)
	if err != nil || !utf8.Valid(source) { // a host would write UTF-8 into it
		return fix{}, err
	}
	before := splitLines(source)
	var after []string
	if f.Check == finding.StaleMention {
		after = withMentionReplaced(before, f)
	} else if after, err = withNameReplaced(ctx, d.head, f); err != nil {
		return fix{}, err
	}
	if len(after) != len(before) || slices.Equal(before, after) {
		return fix{}, nil
	}
	changed := Lines{f.Line, f.Line}
	for i := range before {
		if before[i] != after[i] {
			changed = Lines{min(changed.First, i+1), max(changed.Last, i+1)}
		}
	}
	lines := after[changed.First-1 : changed.Last]
	text, info := strings.Join(lines, "\n"), d.dialect.SuggestionInfo(lines, f.Line-changed.First)
	if !hunk.contains(changed) || len(lines) > maxFixLines || len(text) > maxFixBytes || info == "" || slices.ContainsFunc(lines, hidesText) {
		return fix{}, nil
	}
	fence := report.Fence(text, 3)
	return fix{changed, fence + info + "\n" + text + "\n" + fence}, nil
}

func splitLines(source []byte) []string {
	return strings.Split(strings.ReplaceAll(string(source), "\r\n", "\n"), "\n")
}

func hidesText(line string) bool {
	visible := strings.ReplaceAll(line, "\t", "")
	return report.Printable(visible) != visible
}

func withMentionReplaced(lines []string, f *finding.Finding) []string {
	before, after, ok := report.SplitLine(f)
	if !ok || f.Line > len(lines) || lines[f.Line-1] != f.SourceLine || strings.Count(f.SourceLine, f.Name) > 1 {
		return nil
	}
	return slices.Replace(slices.Clone(lines), f.Line-1, f.Line, before+f.Suggestions[0].Name+after)
}

// withNameReplaced returns the lines of a finding's file after its rename, or
// nil unless that is provably safe and ends there.
func withNameReplaced(ctx context.Context, head *link.Project, f *finding.Finding) ([]string, error) {
	// Unless its uses are known to be here, planning would parse every other file that
	// holds the name, nearly always in vain.
	if len(f.Uses) == 0 {
		if holders, err := head.Search(ctx, link.AnyFile, f.Name); err != nil || !slices.Equal(holders, []string{f.Path}) {
			return nil, err
		}
	}
	file, err := head.Parse(ctx, f.Path)
	if err != nil {
		return nil, err
	}
	names := file.Names()
	i := slices.IndexFunc(names, func(d *syntax.Declaration) bool { return d.Line == f.Line && d.Column == f.Column })
	if i < 0 {
		return nil, nil
	}
	plan, err := rename.Plan(ctx, head, names[i], f.Suggestions[0].Name)
	if err != nil { // whatever the cause, the rename is unproven
		return nil, ctx.Err()
	}
	if len(plan.Changes) != 1 || plan.Changes[0].NewPath != f.Path || len(plan.LeftAlone) > 0 {
		return nil, nil
	}
	return splitLines(plan.Changes[0].After), nil
}
