package explain

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/review/report"
)

func newTable(w io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(w, 0, 0, 2, ' ', 0) }

// Write prints the explanation for a person to read.
func (e *Explanation) Write(w io.Writer) error {
	out, d := newTable(w), e.Site.Declaration
	line := func(cells ...string) {
		for i := range cells {
			cells[i] = report.Printable(cells[i])
		}
		fmt.Fprintln(out, strings.TrimRight("  "+strings.Join(cells, "\t"), "\t"))
	}
	name := strings.TrimPrefix(d.Container+"."+d.Name, ".")
	fmt.Fprintln(out, report.PrintablePath(fmt.Sprintf("%s:%d:%d: %s %s", d.File.Path, d.Line, d.Column, d.Kind, name)))
	line(e.Outcome)

	if len(e.Evidence) > 0 {
		fmt.Fprintln(out, "\nEvidence")
	}
	for _, verdict := range e.Evidence {
		line(verdict.Rule.ID, fmt.Sprintf("%s %s (confidence %.2g)", d.Name, verdict.Claim, verdict.Confidence))
		line("", verdict.Detail)
	}

	fmt.Fprintln(out, "\nEach word's probability, and the model's other choices there")
	for _, step := range e.Steps {
		word := cmp.Or(step.Word, endOfName)
		if !step.Known {
			word += " (unknown)"
		}
		line(word, percent(step.Probability), ranking(step.Alternatives))
	}

	fmt.Fprintln(out, "\nNames that the model would choose")
	line(cmp.Or(ranking(e.Suggestions), "none"))

	fmt.Fprintln(out, "\nThe most similar declarations nearby")
	similar := e.Site.Similar()
	for _, match := range similar {
		line(fmt.Sprintf("%.2f", match.Similarity), match.Name, fmt.Sprintf("%s:%d", match.File.Path, match.Line))
	}
	if len(similar) == 0 {
		line("none")
	}

	fmt.Fprintln(out, "\nFiles read for context")
	files := []string{path.Base(d.File.Path)}
	for _, neighbour := range e.Site.Neighbours() {
		files = append(files, path.Base(neighbour.Path))
	}
	line(strings.Join(files, ", "))
	return out.Flush()
}

const endOfName = "(end)"

func percent(probability float64) string {
	if probability < 0.001 {
		return fmt.Sprintf("%.1g%%", 100*probability)
	}
	return fmt.Sprintf("%.1f%%", 100*probability)
}

func ranking(choices []naming.Suggestion) string {
	texts := make([]string, len(choices))
	for i, choice := range choices {
		texts[i] = cmp.Or(choice.Name, endOfName) + " " + percent(choice.Probability)
	}
	return strings.Join(texts, ", ")
}

// WriteChecks prints each check's summary.
func WriteChecks(w io.Writer, rules []report.Rule) error {
	out := newTable(w)
	for _, rule := range rules {
		fmt.Fprintf(out, "%s\t%s\n", rule.Name, rule.Summary)
	}
	return out.Flush()
}

// WriteCheck prints the documentation of a check, given its name or the id of one of its rules.
func WriteCheck(w io.Writer, rules []report.Rule, name string) error {
	at := slices.IndexFunc(rules, func(rule report.Rule) bool {
		return rule.Name == name || strings.HasPrefix(name, rule.Name+"/") && strings.Contains(rule.Doc, "`"+name+"`")
	})
	if at < 0 {
		names := make([]string, len(rules))
		for i, rule := range rules {
			names[i] = rule.Name
		}
		return fmt.Errorf("%q is neither PATH:LINE nor a check (%s)", name, strings.Join(names, ", "))
	}
	_, err := fmt.Fprintf(w, "%s\n\n%s\n", rules[at].Name, strings.TrimSpace(rules[at].Doc))
	return err
}
