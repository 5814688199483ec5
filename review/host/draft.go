package host

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/report"
)

// Draft is everything that one run has to say.
type Draft struct {
	dialect  Dialect
	scope    string
	diff     *diff
	head     *link.Project // shared by all fixes, so that no file is read twice
	findings int
	remarks  []*remark // worst first
	skipped  []diffparse.Skipped
}

// remark is the findings that have one cause, and so one comment.
type remark struct {
	report.Entry
	position Position // of a new comment
	fix      fix
	refused  bool // the host will not have a comment at its position
}

// NewDraft prepares the comments on a reviewed span. Scope keeps them apart from other jobs'.
func NewDraft(dialect Dialect, scope string, repository *git.Repository, span Span, result *finding.Result) *Draft {
	d := &Draft{
		dialect: dialect, scope: scope, diff: &diff{repository: repository, span: span},
		findings: len(result.Findings), skipped: result.Skipped,
	}
	for _, entry := range report.Entries(report.WorstFirst(result.Findings)) {
		d.remarks = append(d.remarks, &remark{Entry: entry})
	}
	return d
}

func keyOf(f finding.Finding) string { return Digest(f.Fingerprint) }

func (r *remark) findings() []finding.Finding {
	return append([]finding.Finding{r.Finding}, r.Others...)
}

// leadWith makes the finding with a key the one that the comment is about.
func (r *remark) leadWith(key string) {
	if i := slices.IndexFunc(r.Others, func(f finding.Finding) bool { return keyOf(f) == key }); i >= 0 {
		r.Finding, r.Others[i] = r.Others[i], r.Finding
	}
}

// state leaves out what shifts with unrelated edits, so that those rewrite nothing.
func (r *remark) state(suggestion string) string {
	others := make([]string, len(r.Others))
	for i, f := range r.Others {
		others[i] = f.Fingerprint
	}
	slices.Sort(others)
	return Digest(append([]string{r.Fingerprint, r.Check, string(r.Severity), r.Message, suggestion}, others...)...)
}

func (d *Draft) wasSkipped(path string) bool {
	return slices.ContainsFunc(d.skipped, func(file diffparse.Skipped) bool { return file.Path == path })
}
