package lexicon

import (
	"maps"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/model/archive"
)

// Topic is a question that readers answered of many words, with no code before them.
type Topic string

// The topics. A key is one word, or two with a space between.
const (
	Sound        Topic = "sound"          // it is in no dictionary or near a commoner word, and is right
	Misspelt     Topic = "misspelt"       // lenght
	WrongForm    Topic = "wrong-form"     // datas
	Joined       Topic = "joined"         // startindex
	Clipped      Topic = "clipped"        // permi
	Split        Topic = "split"          // time out
	WrongPair    Topic = "wrong-pair"     // not support
	AfterIs      Topic = "after-is"       // the delete of isDelete
	NounForVerb  Topic = "noun-for-verb"  // the generator of generatorCaptcha
	OneForMany   Topic = "one-for-many"   // user, for a list
	ManyForOne   Topic = "many-for-one"   // users, for one object
	ManyForCount Topic = "many-for-count" // users, for a number
)

// Topics lists them all.
var Topics = []Topic{Sound, Misspelt, WrongForm, Joined, Clipped, Split, WrongPair, AfterIs, NounForVerb, OneForMany, ManyForOne, ManyForCount}

// TopScore is that of a fault which every author would mend.
const TopScore = 9

// Rating is a reader's answer. It is zero for a word that nobody was asked about.
type Rating struct {
	Known  bool
	Score  uint8  // from 0 to TopScore
	Repair string // words with + between, or ""
}

// IsLikely reports whether most authors would mend the fault.
func (r Rating) IsLikely() bool { return 2*r.Score > TopScore }

// Words returns those of the repair.
func (r Rating) Words() []string {
	return strings.FieldsFunc(r.Repair, func(r rune) bool { return r == '+' })
}

// Ratings holds what readers said of words. Goroutines may share it, and nil knows nothing.
type Ratings struct {
	keys    archive.Table // the words; their topics follow in answers
	starts  []uint32
	answers []uint32 // topic, score and repair, packed
	repairs archive.Table
}

// RatedWord is one answer with its question.
type RatedWord struct {
	Topic Topic
	Key   string
	Rating
}

// NewRatings packs answers. Of two to one question, the first counts.
func NewRatings(rated []RatedWord) *Ratings {
	byKey, repairs := map[string][]RatedWord{}, map[string]bool{}
	for _, r := range rated {
		byKey[r.Key], repairs[r.Repair] = append(byKey[r.Key], r), true
	}
	keys := slices.Sorted(maps.Keys(byKey))
	t := &Ratings{keys: archive.NewTable(keys), repairs: archive.NewTable(slices.Sorted(maps.Keys(repairs))), starts: []uint32{0}}
	for _, key := range keys {
		for _, r := range byKey[key] {
			repair, _ := t.repairs.Find(r.Repair)
			t.answers = append(t.answers, uint32(repair)<<8|uint32(r.Score)<<4|uint32(slices.Index(Topics, r.Topic)))
		}
		t.starts = append(t.starts, uint32(len(t.answers)))
	}
	return t
}

// Of returns the answer to one question.
func (t *Ratings) Of(topic Topic, key string) Rating {
	for _, answer := range t.answersOf(key) {
		if Topics[int(answer&15)%len(Topics)] == topic {
			return Rating{true, uint8(answer >> 4 & 15), t.repairs.Word(int(answer >> 8))}
		}
	}
	return Rating{}
}

// IsSpellingKnown reports whether a reader has said how a word is spelt, rightly or not.
func (t *Ratings) IsSpellingKnown(word string) bool {
	return slices.ContainsFunc(t.answersOf(word), func(answer uint32) bool { return int(answer&15) <= slices.Index(Topics, Clipped) })
}

func (t *Ratings) answersOf(key string) []uint32 {
	if t == nil {
		return nil
	}
	id, found := t.keys.Find(key)
	if !found || t.starts[id] > t.starts[id+1] || int(t.starts[id+1]) > len(t.answers) {
		return nil
	}
	return t.answers[t.starts[id]:t.starts[id+1]]
}

// Save adds the tables to a file.
func (t *Ratings) Save(w *archive.Writer) {
	w.Table("ratings/keys", t.keys)
	archive.Put(w, "ratings/starts", t.starts)
	archive.Put(w, "ratings/answers", t.answers)
	w.Table("ratings/repairs", t.repairs)
}

// LoadRatings reads the tables in place.
func LoadRatings(a *archive.Archive) *Ratings {
	t := &Ratings{keys: a.Table("ratings/keys"), answers: archive.View[uint32](a, "ratings/answers"), repairs: a.Table("ratings/repairs")}
	t.starts = archive.ViewN[uint32](a, "ratings/starts", t.keys.Len()+1)
	return t
}
