package logbilinear

import (
	"hash/fnv"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// key is a feature or a token: its group in the top bits, and a hash of its
// text. A group's key with no hash stands for all its rare members.
type key uint32

const hashBits = 28

func newKey(group feature.PaperGroup, text string) key {
	return rareKey(group) | key(max(hash(text)>>(32-hashBits), 1))
}

func rareKey(group feature.PaperGroup) key { return key(group) << hashBits }

func (k key) group() feature.PaperGroup { return feature.PaperGroup(k >> hashBits) }

func hash(text string) uint32 {
	sum := fnv.New32a()
	sum.Write([]byte(text))
	return sum.Sum32()
}

// Example is what the models need of a declaration. It holds on to no source.
type Example struct {
	name     string // its words, with a space between them
	file     uint32 // a hash of the path, by which examples are held out
	window   []key  // the tokens around the name, and then around each use
	features []key  // sorted
}

// NewExample reads a site.
func NewExample(site *feature.Site) Example {
	example := Example{name: strings.Join(subtoken.Split(site.Declaration.Name), " "), file: hash(site.File.Path)}
	for _, window := range feature.PaperTokens(site) {
		for _, token := range window {
			example.window = append(example.window, newKey(feature.PaperWindow, token))
		}
	}
	keys := make([]key, 0, 256)
	feature.PaperFeatures(site, func(group feature.PaperGroup, text string) { keys = append(keys, newKey(group, text)) })
	slices.Sort(keys)
	example.features = slices.Clone(slices.Compact(keys))
	return example
}

// Words returns the words of the declaration's name.
func (e *Example) Words() []string { return strings.Fields(e.name) }
