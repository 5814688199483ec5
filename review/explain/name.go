// Package explain shows why a name was or was not reported, and documents the checks.
package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/imposed"
	"github.com/misnomer-dev/misnomer/review/judge"
)

const (
	mostSuggestions  = 5
	mostAlternatives = 3
)

// Explanation is everything that a review knows about one name.
type Explanation struct {
	Site        *feature.Site
	Outcome     string // what a review does with the name, and why
	Steps       []Step // one for each word, and one for the end of the name
	Suggestions []naming.Suggestion
	Evidence    []*judge.Verdict // strongest first
}

// Step is the model's view of one word, given those before it.
type Step struct {
	Word         string // "" for the end of the name
	Known        bool   // else the probability is that of any unknown word
	Probability  float64
	Alternatives []naming.Suggestion // the likeliest words in its place
}

// Name explains the declaration at a place, as a review of the change would see it
// if that adds it, and otherwise as a review of the whole tree would.
func Name(ctx context.Context, r *review.Reviewer, change *diffparse.Change, place review.Place) (*Explanation, error) {
	site, err := review.SiteAt(ctx, change.Snapshot, place, syntax.Kinds())
	if err != nil {
		return nil, err
	}
	if isNew, err := change.Adds(ctx, site.Declaration); err != nil {
		return nil, err
	} else if !isNew {
		change = diffparse.All(change.Snapshot)
	}
	root := r
	if r, err = r.For(place.Path); err != nil {
		return nil, err
	}
	folder, err := r.NewFolder()
	if err != nil {
		return nil, err
	}
	subject := folder.Subject(site)
	defer subject.Close()
	e := &Explanation{
		Site:        site,
		Steps:       steps(subject.Decoder(), subject.Words),
		Suggestions: naming.Suggest(subject.Decoder(), site, mostSuggestions),
	}
	if e.Evidence, err = r.Weigh(subject, check.Find(subject, r.Config.EnabledRules())); err != nil {
		return nil, err
	}
	if e.Outcome, err = outcome(ctx, &r.Config, change, site.Declaration, append(e.Evidence, nil)[0]); err != nil {
		return nil, err
	}
	if len(e.Evidence) == 0 {
		return e, nil
	}
	isRecorded, err := inBaseline(ctx, root, change, site.Declaration)
	if isRecorded {
		e.Outcome = "not reported: the baseline records it; otherwise " + e.Outcome
	}
	return e, err
}

// inBaseline reports whether the baseline hides the finding about a name. It reviews the
// whole file, because a fingerprint counts the earlier findings about namesakes.
func inBaseline(ctx context.Context, r *review.Reviewer, change *diffparse.Change, d *syntax.Declaration) (bool, error) {
	if len(r.Config.Recorded) == 0 {
		return false, nil
	}
	judgement, err := r.Judge(ctx, change, diffparse.Options{Keep: func(path string) bool { return path == d.File.Path }})
	if err != nil {
		return false, err
	}
	i := slices.IndexFunc(judgement.Suspects, func(s review.Suspect) bool { return s.Declaration.NameToken == d.NameToken })
	return i >= 0 && r.Config.Recorded[judgement.Findings()[i].Fingerprint], nil
}

func outcome(ctx context.Context, c *config.Config, change *diffparse.Change, d *syntax.Declaration, verdict *judge.Verdict) (string, error) {
	switch exempt := cmp.Or(d.Exempt, d.File.Exempt); {
	case exempt != "":
		return fmt.Sprintf("not reported: exempt (%s)", exempt), nil
	case c.Excludes(d.File.Path):
		return "not reported: the config excludes the file", nil
	case !c.Reviews(d.Kind):
		return "not reported: the config turns off the kind " + d.Kind.String(), nil
	case c.AllowsName(d):
		return "not reported: the config allows the name", nil
	case verdict == nil && (d.Test || d.File.Test):
		return "not reported: confidence 1; test code is checked only for typos and banned words", nil
	case verdict == nil && d.Stub:
		return "not reported: confidence 1; it has no real body to judge the name by", nil
	case verdict == nil:
		return "not reported: confidence 1; no check has evidence against the name", nil
	case verdict.Confidence >= c.Limit():
		return fmt.Sprintf("not reported: confidence %.2g is not below the threshold, %g", verdict.Confidence, c.Threshold), nil
	}
	results, err := imposed.Find(ctx, change, link.ProjectOf(change.Snapshot), []*syntax.Declaration{d})
	switch {
	case err != nil:
		return "", err
	case results[d].IsCertain():
		return "not reported: it " + results[d].Reason, nil
	case c.Levels[verdict.Rule.Check.Name] != "":
		return fmt.Sprintf("%s (%s): confidence %.2g, and the config sets the level", c.Severity(verdict, false), verdict.Rule.Check.Name, verdict.Confidence), nil
	case verdict.Confidence < c.FailUnder && results[d].Possibly:
		return fmt.Sprintf("warning (%s): confidence %.2g, but a type that cannot be seen may impose the name", verdict.Rule.Check.Name, verdict.Confidence), nil
	case verdict.Confidence < c.FailUnder:
		return fmt.Sprintf("error (%s): confidence %.2g is below fail-under, %g", verdict.Rule.Check.Name, verdict.Confidence, c.FailUnder), nil
	}
	return fmt.Sprintf("warning (%s): confidence %.2g is below the threshold, %g", verdict.Rule.Check.Name, verdict.Confidence, c.Threshold), nil
}

func steps(decoder naming.Decoder, words []string) []Step {
	words = words[:min(len(words), 4*naming.MaxWords)]
	ids := make([]naming.Word, len(words)+1) // the last is naming.End
	prefixes := make([][]naming.Word, len(ids))
	all := make([]Step, len(ids))
	for i := range ids {
		if prefixes[i] = ids[:i]; i < len(words) {
			ids[i], all[i].Word = decoder.Word(words[i]), words[i]
		}
	}
	for i, row := range decoder.Next(prefixes) {
		all[i].Known, all[i].Probability = ids[i] != naming.Unknown, float64(row[ids[i]])
		all[i].Alternatives = likeliest(decoder, row, ids[i])
	}
	return all
}

func likeliest(decoder naming.Decoder, row []float32, except naming.Word) []naming.Suggestion {
	const least = 0.01
	var words []naming.Suggestion
	for id, probability := range row {
		if word := naming.Word(id); probability >= least && word != except && word != naming.Unknown {
			text := ""
			if word != naming.End {
				text = decoder.Text(word)
			}
			words = append(words, naming.Suggestion{Name: text, Probability: float64(probability)})
		}
	}
	slices.SortStableFunc(words, func(a, b naming.Suggestion) int { return cmp.Compare(b.Probability, a.Probability) })
	return words[:min(len(words), mostAlternatives)]
}
