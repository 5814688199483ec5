package check

import (
	"math"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/model/summary"
)

// Folder keeps what the files of one folder share. It is for one goroutine.
type Folder struct {
	*Knowledge
	Allowed      map[string]bool // lower-case words that the config accepts
	Banned       BannedWords
	vocabularies map[*syntax.File]*vocabulary
}

// NewFolder starts on a folder.
func (k *Knowledge) NewFolder() *Folder {
	return &Folder{Knowledge: k, vocabularies: map[*syntax.File]*vocabulary{}}
}

// Subject is a name under review.
type Subject struct {
	*Folder
	*syntax.Declaration
	Site  *feature.Site
	Words []string // in lower case

	parts          []string // the words as they are written
	seesNeighbours bool
	*derived
}

// derived is what is worked out of a name's code on first use.
type derived struct {
	decoder  naming.Decoder
	choices  []naming.Suggestion
	summary  *summary.Summary
	mentions []mention
}

// Subject prepares the name at site for review. Close it afterwards.
func (f *Folder) Subject(site *feature.Site) *Subject {
	s := &Subject{Folder: f, Declaration: site.Declaration, Site: site, derived: &derived{}}
	s.setWords(s.Name)
	return s
}

func (s *Subject) setWords(name string) {
	s.parts, s.Words = make([]string, 0, 4), make([]string, 0, 4)
	for _, part := range subtoken.Parts(name) {
		s.parts, s.Words = append(s.parts, part), append(s.Words, strings.ToLower(part))
	}
}

// Decoder runs the network on first use, so a name that raises no doubt never
// pays for it.
func (s *Subject) Decoder() naming.Decoder {
	if s.decoder == nil {
		s.decoder = s.Network.Decoder(s.Site)
	}
	return s.decoder
}

// Choices returns the names that the naming model would give, best first.
func (s *Subject) Choices() []naming.Suggestion {
	if s.choices == nil {
		s.choices = naming.Suggest(s.Decoder(), s.Site, 2)
	}
	return s.choices
}

// Improves reports whether the rule behind some evidence would pass another name.
func (s *Subject) Improves(name string, e *Evidence) bool {
	renamed := *s
	renamed.setWords(name)
	return len(renamed.Words) > 0 && (len(name) > 2 || len(s.Name) <= 2) && !fillers.Has(name) && e.Rule.Find(&renamed) == nil
}

// Close frees the decoder.
func (s *Subject) Close() {
	if s.decoder != nil {
		s.decoder.Close()
		s.decoder = nil
	}
}

func (s *Subject) isReadable() bool {
	const mostWords, mostBytes = 12, 120
	return s.Exempt == "" && len(s.Words) > 0 && len(s.Words) <= mostWords && len(s.Name) <= mostBytes && subtoken.IsASCII(s.Name)
}

func (s *Subject) language() *syntax.Description { return s.File.Language.Description() }

// body summarises a function. It is empty for any other kind.
func (s *Subject) body() *summary.Summary {
	if s.summary == nil {
		if s.summary = (&summary.Summary{}); s.Kind.IsCallable() {
			s.summary = summary.Of(s.Declaration)
		}
	}
	return s.summary
}

// value returns what the name stands for: a value's initialiser, or the one
// result of a function that is more than a literal.
func (s *Subject) value() syntax.Node {
	if s.Kind.IsValue() {
		return s.Initialiser.Value()
	}
	results := slices.DeleteFunc(slices.Clone(s.body().Results), func(n syntax.Node) bool { return n.Is(syntax.LiteralNode) })
	if len(results) != 1 {
		return syntax.Node{}
	}
	return results[0]
}

var (
	prepositions   = meaning.Set("preposition")
	predicateVerbs = meaning.Set("predicate-verb")
)

// headOf returns the position of the word that says what a name's thing is: the
// user of activeUser and of getUserById. It is -1 if there is none.
func headOf(words []string) int {
	end := len(words)
	for i := 1; i < end; i++ {
		if prepositions.Has(words[i]) {
			end = i
		}
	}
	for end > 0 && (subtoken.IsNumber(words[end-1]) || words[end-1] == "async") {
		end--
	}
	return end - 1
}

func (s *Subject) head() int { return headOf(s.Words) }

func (s *Subject) last() string { return s.Words[len(s.Words)-1] }

// verb returns the position of a name's first word, past a prefix such as the m of mIsOpen.
func (s *Subject) verb() int {
	if len(s.Words) > 1 && len(s.Words[0]) == 1 && s.Kind == syntax.Field {
		return 1
	}
	return 0
}

// usage is how widely well-kept projects use a word, on a log scale.
func (s *Subject) usage(word string) float64 { return logCount(s.Lexicon.Usage(word).InCode) }

// pairing is how widely they put a word between those around position at.
func (s *Subject) pairing(at int, word string) float64 {
	count := 0
	if at > 0 {
		count += s.Lexicon.Pair(s.Words[at-1], word)
	}
	if at+1 < len(s.Words) {
		count += s.Lexicon.Pair(word, s.Words[at+1])
	}
	return logCount(count)
}

func logCount(count int) float64 { return math.Log1p(float64(max(0, count))) }

// lifetime returns how many lines lie between a value and its last use.
func (s *Subject) lifetime() int {
	if uses := s.Uses(); len(uses) > 0 {
		return max(0, int(uses[len(uses)-1].Token().Line)-s.Line)
	}
	return 0
}

// uses returns the first uses, which keeps the cost of a name the same in any file.
func (s *Subject) uses() []syntax.Node {
	const most = 24
	uses := s.Uses()
	return uses[:min(len(uses), most)]
}

// quote puts code in backticks, on one short line.
func quote(code string) string {
	const longest = 70
	code = strings.Join(strings.Fields(strings.ReplaceAll(code[:min(len(code), 8*longest)], "`", "'")), " ")
	if len(code) > longest {
		code = strings.ToValidUTF8(code[:longest-3], "") + "…"
	}
	return "`" + code + "`"
}

// describeType says what the name holds or returns, and how that is known.
func (s *Subject) describeType() string {
	t := s.Type()
	if !t.Inferred && s.Result != "" {
		if s.Kind.IsCallable() {
			return "it returns " + quote(s.Result)
		}
		return "its type is " + quote(s.Result)
	}
	what := shapeNames[t.Shape]
	switch value := s.value(); {
	case s.Kind.IsCallable() && value.Exists():
		return "it returns " + what + ", " + quote(value.Text())
	case s.Kind.IsCallable():
		return "it returns " + what
	case value.Exists():
		return "it holds " + what + ", " + quote(value.Text())
	}
	return "it holds " + what + ", taken from " + quote(s.Source.Text())
}
