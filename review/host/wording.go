package host

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/report"
)

const (
	// maxQuoted bounds each name or sentence, and so the size of a comment.
	maxQuoted = 400
	// maxPlacesBytes bounds the list of a remark's other places.
	maxPlacesBytes = 3_000
	// maxListBytes keeps two lists and a marker under GitHub's 65,536 characters.
	maxListBytes = 25_000

	fixedNote      = "**Fixed.** misnomer no longer reports this."
	supersededNote = "**misnomer** has a newer review below."

	nameSilencer    = "put a `misnomer:ignore` comment on or above the declaration"
	mentionSilencer = "put `misnomer:ignore` in a comment on or above the line"
)

// commentBody words an inline comment. Only its links hold line numbers, and
// those cannot go stale, as they name a commit.
func (d *Draft) commentBody(r *remark) string {
	paragraphs := []string{headline(r)}
	if r.Evidence != "" {
		paragraphs = append(paragraphs, "Why: "+sentence(r.Evidence))
	}
	if len(r.Suggestions) > 0 {
		paragraphs = append(paragraphs, alternatives(r))
	}
	if len(r.Others) > 0 {
		paragraphs = append(paragraphs, d.otherPlaces(r))
	}
	silencer := nameSilencer
	if r.Check == finding.StaleMention {
		silencer = mentionSilencer
	}
	if r.fix.block != "" {
		paragraphs = append(paragraphs, r.fix.block)
	} else if command := report.RenameCommandFor(r.Name, &r.Finding); command != "" && len(command) <= maxQuoted && !isLocal(&r.Finding) {
		// A local would have to be given by its line, which goes stale.
		paragraphs = append(paragraphs, report.Code(command)+" renames it along with its uses.")
	}
	paragraphs = append(paragraphs, fmt.Sprintf("<sub>misnomer, %s, confidence %s. To silence this, %s.</sub>",
		report.Code(r.Check), report.Confidence(r.Confidence), silencer))
	return Marker{d.scope, r.state(r.fix.block), []string{keyOf(r.Finding)}}.String() + strings.Join(paragraphs, "\n\n")
}

func isLocal(f *finding.Finding) bool { return f.Kind == "variable" || f.Kind == "parameter" }

// fixedBody keeps a comment's headline, so that the replies still make sense.
func fixedBody(t Thread) string {
	_, text, _ := strings.Cut(t.Body, "\n")
	opening, _, _ := strings.Cut(text, "\n")
	return Marker{t.scope, settled, t.keys}.String() + fixedNote + "\n\n> " + opening
}

// summaryBody words a summary. Listed holds the findings without an inline comment.
func (d *Draft) summaryBody(listed []*remark) (Marker, string) {
	text := "**misnomer** has " + count(d.findings, "finding") + " on this " + d.dialect.Noun + "."
	parts := []string{text}
	list, shown := d.remarkList(listed)
	if len(listed) > 0 {
		text += "\n\nNot commented inline:\n\n" + list + "\n<sub>To silence a finding, " + mentionSilencer + ".</sub>"
	}
	m := Marker{scope: d.scope}
	for _, r := range listed[:shown] {
		m.keys = append(m.keys, keyOf(r.Finding))
	}
	for _, r := range listed {
		parts = append(parts, r.state(""))
	}
	skipped := d.skippedList()
	slices.Sort(parts)
	m.state = Digest(append(parts, skipped)...)
	return m, m.String() + text + skipped
}

// Markdown lists all findings, for the page of a run.
func (d *Draft) Markdown() string {
	list, _ := d.remarkList(d.remarks)
	return "### misnomer: " + count(d.findings, "finding") + "\n\n" + list + d.skippedList() + "\n"
}

func (d *Draft) remarkList(remarks []*remark) (list string, shown int) {
	return bulletList(remarks, func(r *remark) string {
		item := d.link(r.Finding) + " " + headline(r)
		if r.Evidence != "" {
			item += " Why: " + sentence(r.Evidence)
		}
		if len(r.Suggestions) > 0 {
			item += " " + alternatives(r)
		}
		if len(r.Others) > 0 {
			item += " " + d.otherPlaces(r)
		}
		return item
	})
}

func (d *Draft) otherPlaces(r *remark) string {
	var places []string
	size := 0
	for i, f := range r.Others {
		place := report.Code(shorten(f.Name)) + " at " + d.link(f)
		if size += len(place); size > maxPlacesBytes {
			places = append(places, fmt.Sprintf("%d more, which the job's log lists", len(r.Others)-i))
			break
		}
		places = append(places, place)
	}
	return "Also: " + strings.Join(places, ", ") + "."
}

func (d *Draft) link(f finding.Finding) string {
	// Brackets in a code span do not end a link's text.
	place := report.Code(fmt.Sprintf("%s:%d", shorten(f.Path), f.Line))
	path := strings.NewReplacer("(", "%28", ")", "%29", "&", "%26").Replace((&url.URL{Path: f.Path}).EscapedPath())
	return fmt.Sprintf("[%s](%s/%s?plain=1#L%d)", place, d.dialect.BlobURL, path, f.Line)
}

func (d *Draft) skippedList() string {
	if len(d.skipped) == 0 {
		return ""
	}
	list, _ := bulletList(d.skipped, func(file diffparse.Skipped) string {
		return report.Code(shorten(file.Path)) + ": " + sentence(file.Reason)
	})
	return "\n\nNot reviewed:\n\n" + list
}

func bulletList[T any](items []T, word func(T) string) (list string, shown int) {
	var text strings.Builder
	for i, item := range items {
		line := "- " + word(item) + "\n"
		if text.Len()+len(line) > maxListBytes {
			fmt.Fprintf(&text, "- and %d more, which the job's log lists\n", len(items)-i)
			return text.String(), i
		}
		text.WriteString(line)
	}
	return text.String(), len(items)
}

func headline(r *remark) string {
	label := "**Warning:** "
	if r.Severity == finding.Error {
		label = "**Error:** "
	}
	return label + sentence(r.Message)
}

func alternatives(r *remark) string {
	names := make([]string, len(r.Suggestions))
	for i, suggestion := range r.Suggestions {
		names[i] = report.Code(shorten(suggestion.Name))
	}
	return "Try " + strings.Join(names, " or ") + "."
}

func sentence(text string) string {
	return report.Markdown(shorten(strings.TrimSuffix(text, "."))) + "."
}

func shorten(text string) string {
	if len(text) <= maxQuoted {
		return text
	}
	return strings.ToValidUTF8(text[:maxQuoted], "") + "…"
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
