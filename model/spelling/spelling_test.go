package spelling

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/misnomer-dev/misnomer/diffparse/property"
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/english"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

func TestFitLearnsWhichCandidateIsMeant(t *testing.T) {
	m, err := model.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	dictionary, err := english.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	speller := &Speller{Lexicon: m.Lexicon, Dictionary: dictionary}
	var cases []Case
	for typed, meant := range map[string]string{
		"lenght": "length", "reponse": "response", "heigth": "height", "mesage": "message", "widht": "width", "recieve": "receive",
		"rargs": "", "mkdirp": "", "desat": "", "qhash": "",
	} {
		cases = append(cases, Case{Words: []string{"get", typed}, At: 1, Meant: meant})
	}
	speller.Weights = speller.Fit(cases)
	for name, want := range map[string]string{"getRequset": "request", "getlenght": "getlength", "readConfigratoin": "configuration"} {
		words := subtoken.Split(name)
		if best := slices.MaxFunc(append(speller.Corrections(words, len(words)-1), Correction{Odds: -100}), func(a, b Correction) int { return cmp.Compare(a.Odds, b.Odds) }); best.Word != want {
			t.Errorf("%s: got %+v, want %q", name, best, want)
		}
	}
	for _, word := range []string{"normalise", "filename", "user"} {
		if corrections := speller.Corrections([]string{word}, 0); len(corrections) > 0 {
			t.Errorf("%s is right, yet: %+v", word, corrections)
		}
	}
}

func TestWithinCountsSlips(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		word := rapid.StringMatching(`[a-d]{3,9}`).Draw(t, "word")
		at := rapid.IntRange(0, len(word)-2).Draw(t, "at")
		head, tail := word[:at], word[at:]
		for _, slip := range []string{head + tail[1:], head + "x" + tail, head + "x" + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]} {
			if !within(word, slip, 1) || !within(slip, word, 1) || within(word, slip, 0) != (word == slip) {
				t.Fatalf("%s is one slip from %s", slip, word)
			}
		}
		if twice := "y" + word + "z"; within(word, twice, 1) || !within(word, twice, 2) {
			t.Fatalf("%s is two slips from %s", twice, word)
		}
	})
}

func TestAnEndlessWordHasNoCorrections(t *testing.T) {
	m, err := model.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	if speller := (&Speller{Lexicon: m.Lexicon}); len(speller.Corrections([]string{strings.Repeat("ab", 200_000), "name"}, 0)) > 0 {
		t.Error("a word of 400,000 letters was taken for a typo")
	}
}
