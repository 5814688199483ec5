package imposed

import (
	"regexp"
	"strings"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// sighting is what a look at the text, without parsing, makes of a word. It
// errs towards a declaration, since it only chooses the files to parse.
type sighting uint8

const (
	declared sighting = iota + 1 // and not only used
	required                     // declared without a body
	defined                      // as a type, or asserted to be one
)

// These match the text around a word on its line, with a NUL in its place.
var (
	definition  = lazyPattern(`\b(class|interface|struct|trait|type|enum|record) +\x00|^\s*\x00 +(struct|interface)\b|\b_ +\S+ += .*\x00`)
	notDeclared = lazyPattern(`^\s*(//|\* |# )|(\b(return|new|await|throw|yield|import)|[(=+!&|:"']|=>|->)\s*\x00|\.\x00\s*([^=\s]|==|$)|^\s*\x00\(.*\);`)
	typedCall   = lazyPattern(`\x00\(.*\):`)
)

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// sightingIn returns the strongest sighting of a word in a text.
func sightingIn(text, word string) (strongest sighting) {
	const lookAround, mostLooks = 120, 64
	hasInterface := sync.OnceValue(func() bool {
		return strings.Contains(text, "interface") || strings.Contains(text, "abstract") || strings.Contains(text, "Protocol")
	})
	looks := 0
	for start := range syntax.WordOffsets(text, word) {
		before, end := text[max(start-lookAround, 0):start], start+len(word)
		after, _, _ := strings.Cut(text[end:min(end+lookAround, len(text))], "\n")
		line, seen := before[strings.LastIndexByte(before, '\n')+1:]+"\x00"+after, declared
		switch {
		case definition().MatchString(line):
			return defined
		case notDeclared().MatchString(line) && !typedCall().MatchString(line):
			continue
		case !strings.Contains(after, "{") && hasInterface():
			seen = required
		}
		if strongest, looks = max(strongest, seen), looks+1; looks == mostLooks {
			break
		}
	}
	return strongest
}
