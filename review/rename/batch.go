package rename

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// batch holds renames of one file's declarations that are proven on the same text
// and written at once, so that the file is not parsed again after each. A proof turns
// on the old and the new name, so they are safe together if no two meet in a word.
type batch struct {
	plans  []*planner
	claims map[string]syntax.Span // the last stretch of the file in which each word is spoken for
}

// claimOf returns the words that a rename turns on, and where.
func claimOf(d *syntax.Declaration, name string) ([]string, syntax.Span) {
	words := append([]string{link.Word(d.Name), link.Word(name)}, d.OtherSpellings()...)
	if needsSearch(d) {
		return words, syntax.Span{End: math.MaxInt}
	}
	return words, d.Scope().Span()
}

func (b *batch) admits(d *syntax.Declaration, name string) bool {
	words, span := claimOf(d, name)
	return len(b.plans) == 0 || b.plans[0].target.File == d.File && !slices.ContainsFunc(words, func(word string) bool { return b.claims[word].End > span.Start })
}

// add proves the rename that an outcome's finding suggests, or records why it is refused.
func (b *batch) add(ctx context.Context, project *link.Project, d *syntax.Declaration, outcome *Outcome) error {
	plan, err := prove(ctx, project, d, outcome.Finding.Suggestions[0].Name, math.MaxInt)
	if refusal, refused := errors.AsType[*RefusalError](err); refused {
		first := refusal.Places[0]
		if outcome.Reason = first.String(); first == placeOf(d, first.Remark) {
			outcome.Reason = first.Remark
		}
		return nil
	} else if err != nil {
		return err
	}
	words, span := claimOf(d, plan.new)
	for _, word := range words {
		b.claims[word] = span
	}
	b.plans, outcome.Reason = append(b.plans, plan), ""
	outcome.Rename, err = plan.finish()
	return err
}
