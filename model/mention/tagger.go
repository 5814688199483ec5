// Package mention finds software entities in prose: it tells the function open
// from the verb. It implements SoftNER (Tabassum, Maddela, Xu and Ritter, Code
// and Named Entity Recognition in StackOverflow, ACL 2020).
package mention

import (
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/misnomer-dev/misnomer/model/mention/embedding"
	"github.com/misnomer-dev/misnomer/model/mention/prose"
	"github.com/misnomer-dev/misnomer/model/mention/recognizer"
	"github.com/misnomer-dev/misnomer/model/nn"
)

// Pretrained is what a tagger learns from repositories, without labels.
type Pretrained struct {
	Embeddings *embedding.Table
	Recognizer *recognizer.Recognizer
}

// Design says which parts a tagger has. With none it is a plain BiLSTM-CRF on
// the embeddings, words and markup.
type Design struct {
	Features   bool // shapes, affixes and word lists
	Recognizer bool
	Segmenter  bool
	Attention  bool
}

// Tagger is a trained model. Goroutines may share it.
type Tagger struct {
	Pretrained
	design    Design
	features  featureSet
	segmenter *network // nil if the design has none
	network   *network
}

func (t *Tagger) segmenterShape() shape {
	return shape{features: t.features.general, hints: []hint{frequencyHint}, word: 48, hidden: 32, labels: 3}
}

func (t *Tagger) taggerShape() shape {
	s := shape{features: t.features.names.Len(), word: 96, hidden: 96, labels: labelCount}
	if t.design.Recognizer {
		s.hints = append(s.hints, recognizerHint)
	}
	if t.design.Segmenter {
		s.hints = append(s.hints, segmenterHint)
	}
	if t.design.Attention {
		s.attention = 32
	}
	return s
}

// Tagging is what the tagger makes of a sentence.
type Tagging struct {
	Entities []Entity // of the likeliest labelling, in order

	sentence prose.Sentence
	tokens   []tokenScores
}

// tokenScores holds the probabilities that a token is in an entity of each type,
// that it is in any by the segmenter, and that it is code by the recognizer.
type tokenScores struct {
	types           [TypeCount]float32
	segmented, code float32
}

// Probability returns the probability, over all labellings, that the source
// from byte start to end is in an entity of one of the types. Of several tokens
// there, the likeliest counts.
func (t Tagging) Probability(start, end int, types ...Type) float64 {
	var best float32
	for i, token := range t.sentence {
		if token.Start < end && start < token.End() {
			var sum float32
			for _, kind := range types {
				sum += t.tokens[i].types[kind]
			}
			best = max(best, sum)
		}
	}
	return float64(min(best, 1))
}

// Sentences per pass. Describing words is cheaper in bulk, since they repeat;
// the layers are fastest while their matrices fit the cache.
const (
	encodeSize = 1024
	layerSize  = 32
)

var arenas = sync.Pool{New: func() any { return new(nn.Arena) }}

// Tag returns a tagging for each sentence. Many at once are faster than one by one.
func (t *Tagger) Tag(sentences []prose.Sentence) []Tagging {
	taggings := make([]Tagging, len(sentences))
	for i, sentence := range sentences {
		taggings[i].sentence = sentence
	}
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for from := 0; from < len(sentences); from += encodeSize {
		workers.Go(func() error {
			t.tagChunk(sentences[from:min(from+encodeSize, len(sentences))], taggings[from:])
			return nil
		})
	}
	_ = workers.Wait() // none fails
	return taggings
}

func (t *Tagger) tagChunk(sentences []prose.Sentence, taggings []Tagging) {
	arena := arenas.Get().(*nn.Arena)
	defer arenas.Put(arena)
	arena.Reset()
	for encoded := range slices.Chunk(t.encode(arena, sentences), layerSize) {
		t.tagBatch(arena, newBatch(encoded), taggings)
		taggings = taggings[len(encoded):]
	}
}

func (t *Tagger) tagBatch(arena *nn.Arena, b batch, taggings []Tagging) {
	defer arena.Release(arena.Mark())
	if t.segmenter != nil {
		t.segmenter.segment(arena, b)
	}
	scores, _ := t.network.scores(arena, b, noise{})
	best, marginals := t.network.crf.Decode(arena, b.layout, scores), t.network.crf.Marginals(arena, b.layout, scores)
	for i, index := range b.order {
		tagging := &taggings[index]
		labels := make([]int, len(tagging.sentence))
		tagging.tokens = make([]tokenScores, len(labels))
		for position := range labels {
			row := b.layout.Row(i, position)
			labels[position], tagging.tokens[position] = best[row], newTokenScores(b.tokens[row], marginals.Row(row))
		}
		tagging.Entities = entitiesOf(tagging.sentence, labels)
	}
}

func newTokenScores(token *token, marginals []float32) tokenScores {
	v := tokenScores{segmented: token.hints[segmenterHint], code: token.code}
	for kind := range TypeCount {
		v.types[kind] = marginals[kind.firstLabel()] + marginals[kind.laterLabel()]
	}
	return v
}
