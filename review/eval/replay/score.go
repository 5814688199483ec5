package replay

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/misnomer-dev/misnomer/model/corpus"
)

// Options says what to measure.
type Options struct {
	Projects  []corpus.Project
	Commits   int      // how many of each project's newest
	Subjects  []string // regular expressions; each selects that many by their subject lines
	Skip      int      // how many newer ones to pass over
	Renames   string   // a table of further commits, with the columns repository and commit
	Labels    string   // a table with the columns id and stale, which is yes or no
	ListCases bool     // print the cases, to be labelled, rather than the figures
}

// Run replays the projects and prints the figures.
func Run(ctx context.Context, w, log io.Writer, options Options) error {
	selection, err := options.selection()
	if err != nil {
		return err
	}
	labels, err := readColumns(options.Labels, "id", "stale")
	if err != nil {
		return err
	}
	var cases []Case
	commits := 0
	for _, project := range options.Projects {
		found, n, err := Project(ctx, project, selection, log)
		if err != nil {
			return err
		}
		cases, commits = append(cases, found...), commits+n
	}
	if options.ListCases {
		return writeCases(w, cases)
	}
	fmt.Fprintf(w, "%d commits of %d projects, at most %d cases for each removed name\n\n", commits, len(options.Projects), maxPerName)
	return writeScores(w, cases, labels)
}

func (o Options) selection() (Selection, error) {
	listed, err := readColumns(o.Renames, "repository", "commit")
	if err != nil {
		return Selection{}, err
	}
	selection := Selection{Latest: o.Commits, Skip: o.Skip, Listed: listed}
	for _, pattern := range o.Subjects {
		subject, err := regexp.Compile(pattern)
		if err != nil {
			return Selection{}, err
		}
		selection.Subjects = append(selection.Subjects, subject)
	}
	return selection, nil
}

func writeCases(w io.Writer, cases []Case) error {
	rows := [][]string{{"id", "source", "project", "commit", "place", "subject", "excerpt", "regex", "misnomer"}}
	for _, c := range cases {
		rows = append(rows, []string{
			c.ID, string(c.Source), c.Project, c.Commit, c.Place, c.Subject, c.Excerpt, strconv.FormatBool(c.Regex), strconv.FormatBool(c.Misnomer),
		})
	}
	for _, row := range rows {
		for i, cell := range row {
			row[i] = strings.Join(strings.Fields(cell), " ")
		}
		if _, err := fmt.Fprintln(w, strings.Join(row, "\t")); err != nil {
			return err
		}
	}
	return nil
}

// tally counts one system's answers on the cases of one source.
type tally struct{ reported, right, wrong, missed int }

func count(cases []Case, source Source, labels map[string][]string, reports func(Case) bool) tally {
	var t tally
	for _, c := range cases {
		if c.Source != source {
			continue
		}
		isStale := source == Repaired || slices.Contains(labels[c.ID], "yes")
		if reports(c) {
			t.reported++
		}
		switch {
		case reports(c) && isStale:
			t.right++
		case reports(c) && slices.Contains(labels[c.ID], "no"):
			t.wrong++
		case isStale:
			t.missed++
		}
	}
	return t
}

func share(part, rest int) string {
	if part+rest == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%% (%d/%d)", 100*float64(part)/float64(part+rest), part, part+rest)
}

func writeScores(w io.Writer, cases []Case, labels map[string][]string) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "system\treported\tright\trecall\trecall of authors' repairs")
	misnomer := func(c Case) bool { return c.Misnomer }
	for _, system := range []struct {
		name    string
		reports func(Case) bool
	}{
		{"whole word", func(Case) bool { return true }},
		{"regex", func(c Case) bool { return c.Regex }},
		{"misnomer", misnomer},
	} {
		left, repaired := count(cases, Left, labels, system.reports), count(cases, Repaired, nil, system.reports)
		fmt.Fprintf(table, "%s\t%d\t%s\t%s\t%s\n", system.name, left.reported,
			share(left.right, left.wrong), share(left.right, left.missed), share(repaired.right, repaired.missed))
	}
	copied := count(cases, Copied, labels, misnomer)
	fmt.Fprintf(table, "copied comments\t%d\t%s\t-\t-\n", copied.reported, share(copied.right, copied.wrong))
	return table.Flush()
}
