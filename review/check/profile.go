package check

import (
	"math"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// profileKeys are those under which a name's type is counted: by the whole name,
// by its first word, and by the word that says what it is.
type profileKeys struct{ whole, first, head string }

func (s *Subject) keysOf(words []string) profileKeys {
	kind := "value "
	if !s.Kind.IsValue() {
		kind = "function "
	}
	keys := profileKeys{whole: kind + strings.Join(words, " ")}
	if len(words) > 1 {
		keys.first = kind + "starts " + words[0]
	}
	if head := headOf(words); head >= 0 && !predicateVerbs.Has(words[0]) && (s.Kind.IsValue() || head > 0 && queryVerbs.Has(words[0])) {
		keys.head = "is " + words[head]
	}
	return keys
}

// ProfileKeys returns the keys under which the name's type counts towards [lexicon.Shapes].
func (s *Subject) ProfileKeys() (keys []string) {
	if !s.isReadable() || s.Test || s.Form == syntax.EnumMemberForm {
		return nil
	}
	all := s.keysOf(s.Words)
	for _, key := range []string{all.whole, all.first, all.head} {
		if key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// addProfiles says how usual the name and its repair are, and how usual with this type.
func (s *Subject) addProfiles(f Features, repair string) {
	shape := s.Type().Shape
	surprise := func(key string) float64 {
		if p := s.Shapes.Profile(key); shape != syntax.Unknown && p.Known() > 0 {
			return -math.Log(p.Share(shape)) / 2
		}
		return 0.5
	}
	keys, repaired := s.keysOf(s.Words), s.keysOf(subtoken.Split(repair))
	f["name usage"], f["repair usage"] = logCount(s.Shapes.Profile(keys.whole).Total()), logCount(s.Shapes.Profile(repaired.whole).Total())
	f["name type surprise"], f["first type surprise"], f["head type surprise"] = surprise(keys.whole), surprise(keys.first), surprise(keys.head)
	f["repair type surprise"], f["head usage"] = surprise(repaired.head), logCount(s.Shapes.Profile(keys.head).Total())
}

var shapeNames = [syntax.ShapeCount]string{"", "nothing", "true or false", "a number", "text", "one object", "a collection", "a map", "a function", "a tuple"}
