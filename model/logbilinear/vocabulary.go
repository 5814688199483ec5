package logbilinear

import (
	"cmp"
	"slices"

	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/naming"
)

// The limits bind on a large corpus only, where they bound a softmax's cost.
const (
	maxInputs  = 60_000
	maxOutputs = 4_000
	minCount   = 2 // what is seen once becomes unknown
)

// reserved spells naming.End and naming.Unknown as no word can be.
var reserved = []string{naming.End: "<end>", naming.Unknown: "<unknown>"}

// vocabulary numbers what a model reads and what it predicts.
type vocabulary struct {
	wholeNames bool
	inputs     []key         // sorted; has the rare key of each group in use
	outputs    archive.Table // reserved, then words or whole names
	seen       []uint32      // the sorted hashes of all names in training
}

func newVocabulary(examples []Example, options Options) vocabulary {
	v := vocabulary{wholeNames: options.WholeNames}
	inputs, outputs := map[key]int{}, map[string]int{}
	for i := range examples {
		v.seen = append(v.seen, hash(examples[i].name))
		for _, keys := range [][]key{examples[i].features, examples[i].window} {
			for _, k := range keys {
				inputs[k]++
			}
		}
		for _, symbol := range v.symbols(&examples[i]) {
			outputs[symbol]++
		}
	}
	slices.Sort(v.seen)
	v.seen = slices.Compact(v.seen)
	v.inputs = commonest(inputs, maxInputs)
	for group := range feature.PaperGroupCount {
		v.inputs = append(v.inputs, rareKey(group))
	}
	v.inputs = slices.DeleteFunc(v.inputs, func(k key) bool { return slices.Contains(options.Without, k.group()) })
	slices.Sort(v.inputs)
	v.outputs = archive.NewTable(slices.Concat(reserved, commonest(outputs, maxOutputs)))
	return v
}

func commonest[T cmp.Ordered](counts map[T]int, limit int) []T {
	var items []T
	for item, count := range counts {
		if count >= minCount {
			items = append(items, item)
		}
	}
	slices.SortFunc(items, func(a, b T) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return items[:min(len(items), limit)]
}

func (v *vocabulary) symbols(e *Example) []string {
	if v.wholeNames {
		return []string{e.name}
	}
	return e.Words()
}

// targets returns what the model should predict, step by step.
func (v *vocabulary) targets(e *Example) []naming.Word {
	var targets []naming.Word
	for _, symbol := range v.symbols(e) {
		targets = append(targets, findWord(&v.outputs, symbol))
	}
	if v.wholeNames {
		return targets
	}
	return append(targets, naming.End)
}

func findWord(table *archive.Table, text string) naming.Word {
	if id, ok := table.Find(text); ok {
		return naming.Word(id)
	}
	return naming.Unknown
}

// input is an example as rows of the embedding table.
type input struct {
	features []int
	window   []int // empty if the model does without
}

// read reuses the memory of in.
func (v *vocabulary) read(e *Example, in *input) {
	in.features, in.window = in.features[:0], in.window[:0]
	var hasRare [feature.PaperGroupCount]bool
	for _, k := range e.features {
		if row, ok := slices.BinarySearch(v.inputs, k); ok {
			in.features = append(in.features, row)
		} else if row, ok := v.rareRow(k); ok && !hasRare[k.group()] {
			in.features, hasRare[k.group()] = append(in.features, row), true
		}
	}
	for _, k := range e.window {
		if row, ok := slices.BinarySearch(v.inputs, k); ok {
			in.window = append(in.window, row)
		} else if row, ok := v.rareRow(k); ok {
			in.window = append(in.window, row)
		}
	}
}

func (v *vocabulary) rareRow(k key) (int, bool) {
	return slices.BinarySearch(v.inputs, rareKey(k.group()))
}
