package review

import (
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/judge"
)

// Models is all that is learned, ready for a review.
type Models struct {
	Naming    *model.Model
	Judge     *judge.Judge
	Knowledge *check.Knowledge
}

// Prepare builds the tables that nearly every review needs, so that a caller can
// have it done while git finds the change. The review meets any error again.
func Prepare() {
	meaning.Verbs()
	_, _ = judge.Embedded()
	if m, err := model.Embedded(); err == nil {
		m.Lexicon.Strangeness("")
	}
}

func loadModels(naming func() (*model.Model, error), weigher func() (*judge.Judge, error)) (m *Models, err error) {
	m = &Models{}
	if m.Naming, err = naming(); err != nil {
		return nil, err
	}
	if m.Judge, err = weigher(); err != nil {
		return nil, err
	}
	if m.Knowledge, err = check.NewKnowledge(m.Naming, m.Judge.Learned); err != nil {
		return nil, err
	}
	return m, nil
}
