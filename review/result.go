package review

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/review/finding"
)

// Report words a judgement as findings, in the order of their places, without those of the baseline.
func (r *Reviewer) Report(j *Judgement) *finding.Result {
	result := &finding.Result{Checked: j.Checked, Findings: []finding.Finding{}, Skipped: append([]diffparse.Skipped{}, j.Skipped...)}
	indexes := map[string]int{} // into the findings, by fingerprint
	for _, f := range j.Findings() {
		if i, isShared := indexes[f.Fingerprint]; !isShared {
			indexes[f.Fingerprint] = len(result.Findings)
			result.Findings = append(result.Findings, f)
		} else if f.Confidence < result.Findings[i].Confidence {
			result.Findings[i] = f
		}
	}
	for _, f := range j.Mentions {
		f.EndColumn, f.Group = f.Column+len(f.Name), f.Fingerprint
		f.Suggestions = append([]finding.Suggestion{}, f.Suggestions...)
		for i := range f.Suggestions {
			f.Suggestions[i].Probability = roundShare(f.Suggestions[i].Probability)
		}
		result.Findings = append(result.Findings, f)
	}
	result.Findings = r.Config.Recorded.Omit(result.Findings)
	sortByPlace(result)
	return result
}

// Findings words each suspect. Overloads with the same fault get the same fingerprint.
func (j *Judgement) Findings() []finding.Finding {
	findings := make([]finding.Finding, len(j.Suspects))
	messages := map[string][]string{} // of the namesakes so far
	for i, suspect := range j.Suspects {
		d, f := suspect.Declaration, newFinding(suspect)
		identity := fmt.Sprintf("%q %s %q %q", f.Path, f.Kind, d.Container, f.Name)
		ordinal := len(messages[identity])
		if !d.Kind.IsValue() && slices.Contains(messages[identity], f.Message) {
			ordinal = slices.Index(messages[identity], f.Message)
		} else {
			messages[identity] = append(messages[identity], f.Message)
		}
		f.Fingerprint = fingerprint(identity, ordinal)
		findings[i] = f
	}
	return findings
}

func newFinding(suspect Suspect) finding.Finding {
	if suspect.worded != nil {
		return *suspect.worded
	}
	d := suspect.Declaration
	f := finding.Finding{
		Path: d.File.Path, Line: d.Line, Column: d.Column, EndColumn: d.Column + len(d.Name), Kind: d.Kind.String(), Name: d.Name,
		Check: suspect.Rule.Check.Name, Rule: suspect.Rule.ID, Severity: suspect.config.Severity(suspect.Verdict, suspect.MayBeImposed), Confidence: suspect.Confidence,
		Message: d.Name + " " + suspect.Claim, Evidence: suspect.Detail, Suggestions: []finding.Suggestion{},
		Group: fingerprint(causeOf(suspect), 0), Word: suspect.Word, SourceLine: d.File.LineText(d.Line),
	}
	for _, s := range suspect.Suggestions {
		f.Suggestions = append(f.Suggestions, finding.Suggestion{Name: s.Name, Probability: roundShare(s.Probability)})
	}
	if d.Kind == syntax.Variable || d.Kind == syntax.Parameter {
		for _, use := range d.Uses() {
			f.Uses = append(f.Uses, finding.Position{Line: int(use.Token().Line), Column: d.File.Column(use.Span().Start)})
		}
	}
	return f
}

// causeOf is the same for a faulty word wherever it occurs, and for a name and its
// accessors and copies in one file.
func causeOf(suspect Suspect) string {
	if suspect.Word != "" {
		return suspect.Rule.Check.Name + " " + suspect.Word
	}
	d := suspect.Declaration
	words := subtoken.Split(d.Name)
	if len(words) > 1 && d.Kind == syntax.Method && (words[0] == "get" || words[0] == "set") {
		words = words[1:]
	}
	return fmt.Sprintf("%s %q %s", suspect.Rule.Check.Name, d.File.Path, words)
}

// fingerprint leaves out the line and the check, so that it outlives edits
// around the name and changes of evidence.
func fingerprint(identity string, ordinal int) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d", identity, ordinal))
	return hex.EncodeToString(sum[:16])
}

func sortByPlace(result *finding.Result) {
	slices.SortStableFunc(result.Findings, func(a, b finding.Finding) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	slices.SortFunc(result.Skipped, diffparse.Skipped.Compare)
}

// roundShare keeps four significant digits. The rest vary with the processor.
func roundShare(share float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(share, 'g', 4, 64), 64)
	return rounded
}
