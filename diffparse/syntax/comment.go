package syntax

import (
	"slices"
	"strings"
)

// asksToIgnore also takes the spacing that "type: ignore" has taught people.
func asksToIgnore(comment string) bool {
	return containsAny(comment, "misnomer:ignore", "misnomer: ignore")
}

// IgnoreComment returns the comment that exempts the names on or below its line.
func (f *File) IgnoreComment() string {
	return f.Language.Description().lineComment + " misnomer:ignore"
}

// readComments finds d's doc comment and what the comments around d say of it.
func (f *File) readComments(d *Declaration) {
	above := f.commentsAbove(d.Extent.Start)
	if d.Doc.Empty() {
		d.Doc = f.withoutDirectives(above)
	}
	if d.Doc.Empty() {
		d.Doc = f.commentsAmongAnnotations(d)
	}
	doc := f.Excerpt(d.Doc)
	if isDeprecation(doc) {
		d.exempt(Deprecated)
	}
	if d.Kind == Method && containsAny(doc, "@override", "@inheritDoc", "@inheritdoc", "<inheritdoc/>", "<inheritdoc />") {
		d.exempt(Override)
	}
	f.readIgnores(d, f.Tokens[min(above.Start, d.NameToken)].Line)
}

// shareComments spares the later names of one definition from reading its comments again.
func (f *File) shareComments(d, previous *Declaration) {
	if d.Doc = previous.Doc; previous.Exempt == Deprecated || previous.Exempt == Ignored {
		d.exempt(previous.Exempt)
	}
	f.readIgnores(d, uint32(d.Line))
}

// readIgnores looks from a line down to the end of d's header.
func (f *File) readIgnores(d *Declaration, first uint32) {
	last := uint32(d.Line)
	if d.HasBody {
		last = max(last, f.Tokens[max(f.CodeBefore(d.Body.Start), 0)].Line)
	}
	if i, _ := slices.BinarySearch(f.ignores, first); i < len(f.ignores) && f.ignores[i] <= last {
		d.exempt(Ignored)
	}
}

// commentsAbove returns the unbroken run of comments that leads up to token i.
func (f *File) commentsAbove(i int) Span {
	run, language := Span{i, i}, f.Language.Description()
	for ; run.Start > 0; run.Start-- {
		above := run.Start - 1
		if f.Tokens[above].Class != Comment || !hasAnyPrefix(f.Text(above), language.lineComment, "/*", "#") {
			break
		}
		// Compilers attach a marked doc comment across blank lines.
		marked := run.Empty() && !language.PlainDocs && f.Tokens[above].Line > 1 && hasAnyPrefix(f.Text(above), "/**", "/// ")
		trailing := above > 0 && f.lineBreaksBefore(above) == 0 && f.lineBreaksBefore(run.Start) > 0
		if trailing || f.lineBreaksBefore(run.Start) > 1 && !marked {
			break
		}
	}
	return run
}

func (f *File) lineBreaksBefore(i int) int {
	return strings.Count(f.Source[f.Tokens[i-1].End:f.Tokens[i].Start], "\n")
}

// withoutDirectives trims the preprocessor lines, which count as comments,
// from the ends of a run.
func (f *File) withoutDirectives(run Span) Span {
	for f.Language.Description().hasDirectives && !run.Empty() && f.Text(run.Start)[0] == '#' {
		run.Start++
	}
	for f.Language.Description().hasDirectives && !run.Empty() && f.Text(run.End - 1)[0] == '#' {
		run.End--
	}
	return run
}

// commentsAmongAnnotations finds a doc comment written below an annotation.
func (f *File) commentsAmongAnnotations(d *Declaration) Span {
	i := d.Extent.Start
	for i < d.NameToken && f.Tokens[i].Roles&Annotation != 0 {
		i++
	}
	run := Span{i, i}
	for run.End < d.NameToken && f.Tokens[run.End].Class == Comment {
		run.End++
	}
	if run = f.withoutDirectives(run); run.Empty() || f.lineBreaksBefore(max(run.Start, 1)) == 0 {
		return Span{}
	}
	return run
}

// isDeprecation reports whether a line of doc opens with a deprecation notice.
func isDeprecation(doc string) bool {
	if !containsAny(doc, "eprecated", "DEPRECATED") {
		return false
	}
	for line := range strings.Lines(doc) {
		line = strings.TrimLeft(line, " \t/*#\"'.([")
		if strings.Contains(line, "@deprecated") || hasAnyPrefix(line, "Deprecated:", "Deprecated.", "Deprecated,", "Deprecated\n", "DEPRECATED", "deprecated::") {
			return true
		}
	}
	return false
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}
