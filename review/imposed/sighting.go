package imposed

import (
	"regexp"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// sighting is what a look at the text, without parsing, makes of a word. It
// errs towards a declaration, since it only chooses the files to parse.
type sighting uint8

const (
	used sighting = iota
	declared
	required // declared without a body
	defined  // as a type, or asserted to be one
)

// These match the text around a word on its line, with a NUL in its place.
var (
	definition  = regexp.MustCompile(`\b(class|interface|struct|trait|type|enum|record) +\x00|^\s*\x00 +(struct|interface)\b|\b_ +\S+ += .*\x00`)
	notDeclared = regexp.MustCompile(`^\s*(//|\* |# )|(\b(return|new|await|throw|yield|import)|[(=+!&|:"']|=>|->)\s*\x00|\.\x00\s*([^=\s]|==|$)|^\s*\x00\(.*\);`)
	typedCall   = regexp.MustCompile(`\x00\(.*\):`)
)

// sightingsIn returns the strongest sighting of each of the words that text holds.
func sightingsIn(text string, words map[string]bool) map[string]sighting {
	const lookAround, mostLooks = 120, 64
	hasInterface := strings.Contains(text, "interface") || strings.Contains(text, "abstract") || strings.Contains(text, "Protocol")
	sightings, looks := map[string]sighting{}, map[string]int{}
	for end := 0; end < len(text); end++ {
		start := end
		for end < len(text) && (syntax.IsWordByte(text[end]) || text[end] == '$') {
			end++
		}
		word := text[start:end]
		if !words[word] || looks[word] == mostLooks {
			continue
		}
		before := text[max(start-lookAround, 0):start]
		after, _, _ := strings.Cut(text[end:min(end+lookAround, len(text))], "\n")
		line, seen := before[strings.LastIndexByte(before, '\n')+1:]+"\x00"+after, declared
		switch {
		case definition.MatchString(line):
			seen = defined
		case notDeclared.MatchString(line) && !typedCall.MatchString(line):
			seen = used
		case hasInterface && !strings.Contains(after, "{"):
			seen = required
		}
		if seen > used {
			looks[word]++
		}
		// A copy of the word, so that the map does not keep the text alive.
		sightings[strings.Clone(word)] = max(sightings[word], seen)
	}
	return sightings
}
