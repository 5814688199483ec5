package check

import (
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/english"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/spelling"
)

// Learned is what rules know from labels. It is fitted and stored with the judge.
type Learned struct {
	Spelling *spelling.Weights
	Shapes   *lexicon.Shapes
	Ratings  *lexicon.Ratings
}

// Save adds the tables to a file.
func (l Learned) Save(w *archive.Writer) {
	l.Spelling.Save(w)
	l.Shapes.Save(w)
	l.Ratings.Save(w)
}

// LoadLearned reads the tables in place.
func LoadLearned(a *archive.Archive) Learned {
	return Learned{spelling.LoadWeights(a), lexicon.LoadShapes(a), lexicon.LoadRatings(a)}
}

// Knowledge is what rules know besides the code.
type Knowledge struct {
	Learned
	Lexicon    *lexicon.Lexicon
	Dictionary *english.Dictionary
	Speller    *spelling.Speller
	Network    naming.Network
}

// NewKnowledge joins a model to the embedded dictionary.
func NewKnowledge(m *model.Model, learned Learned) (*Knowledge, error) {
	dictionary, err := english.Embedded()
	speller := &spelling.Speller{Lexicon: m.Lexicon, Dictionary: dictionary, Weights: learned.Spelling}
	return &Knowledge{Learned: learned, Lexicon: m.Lexicon, Dictionary: dictionary, Speller: speller, Network: m.Network}, err
}

// leastRating is the score below which no code could make a case.
const leastRating = 2

// rated turns a rating into a feature. No answer counts as a middling one.
func rated(r lexicon.Rating) float64 {
	if !r.Known {
		return 0
	}
	return float64(r.Score) - lexicon.TopScore/2.0
}
