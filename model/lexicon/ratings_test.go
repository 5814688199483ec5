package lexicon

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/misnomer-dev/misnomer/diffparse/property"
	"github.com/misnomer-dev/misnomer/model/archive"
)

func TestRatingsSurviveSaving(t *testing.T) {
	type question struct {
		topic Topic
		key   string
	}
	questions := rapid.Custom(func(t *rapid.T) question {
		return question{rapid.SampledFrom(Topics).Draw(t, "topic"), rapid.StringMatching(`[ab]{1,2}( [ab])?`).Draw(t, "key")}
	})
	ratings := rapid.Custom(func(t *rapid.T) Rating {
		return Rating{true, rapid.Uint8Max(TopScore).Draw(t, "score"), rapid.StringMatching(`([a-c]+(\+d)?)?`).Draw(t, "repair")}
	})
	property.Check(t, func(t *rapid.T) {
		answers := rapid.MapOf(questions, ratings).Draw(t, "answers")
		var rated []RatedWord
		for q, rating := range answers {
			rated = append(rated, RatedWord{q.topic, q.key, rating})
		}
		w := archive.NewWriter(archive.Kind{Name: "test"})
		NewRatings(rated).Save(w)
		data, err := w.Encode()
		if err != nil {
			t.Fatal(err)
		}
		file, err := archive.Open(data, archive.Kind{Name: "test"})
		if err != nil {
			t.Fatal(err)
		}
		q := questions.Draw(t, "asked")
		if got := LoadRatings(file).Of(q.topic, q.key); got != answers[q] || file.Err() != nil {
			t.Fatalf("got %+v, %v; want %+v", got, file.Err(), answers[q])
		}
	})
}
