// Package pointer is the default naming network. Like the paper's subtoken
// model it predicts a name word by word from the last three, but it attends to
// the words around the declaration in place of summing them, and can copy one.
package pointer

import (
	"fmt"
	"slices"

	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/nn"
)

const (
	history = 3 // words of the name that each step sees
	heads   = 4
)

// Shape gives the sizes of a network.
type Shape struct {
	Width   int `json:"width"`
	Hidden  int `json:"hidden"` // of each feed-forward block
	Layers  int `json:"layers"`
	Outputs int `json:"outputs"` // the words at the start of the vocabulary that need no copying
}

// keyWidth is the size of what a query is matched with: an item and its links.
func (s Shape) keyWidth() int { return s.Width + linkCount }

func (s Shape) isPlausible(vocabulary int) bool {
	within := func(value, low, high int) bool { return low <= value && value <= high }
	return within(s.Width, 1, 1024) && within(s.Hidden, 1, 8192) && within(s.Layers, 0, 16) && within(s.Outputs, 2, vocabulary)
}

// Network holds the weights. Once trained, goroutines may share it.
type Network struct {
	Shape
	task       Task
	source     *archive.Archive // of a loaded network
	vocabulary archive.Table
	params     *nn.Params

	words     *nn.Embedding
	roles     *nn.Param // for each role, a gate and a shift side by side
	itemNorm  nn.LayerNorm
	positions *nn.Param
	start     nn.Linear
	blocks    []block
	finalNorm nn.LayerNorm
	generate  nn.Linear
	point     nn.Linear
}

// block is one round of attention over the items and a feed-forward layer.
// Keys and values are the items themselves: their projections are folded into
// query and merge, which run once for each word of the name, not for each item.
type block struct {
	attentionNorm, feedNorm nn.LayerNorm
	query, merge            nn.Linear
	expand, contract        nn.Linear
}

func build(params *nn.Params, task Task, shape Shape, vocabulary archive.Table) *Network {
	width := shape.Width
	n := &Network{
		Shape:      shape,
		task:       task,
		vocabulary: vocabulary,
		params:     params,
		words:      params.Embedding("words", vocabulary.Len(), width, 0.3),
		roles:      params.Matrix("roles", feature.RoleCount, 2*width, roleGroup, nn.Normal(0.15)),
		itemNorm:   params.LayerNorm("item", width),
		positions:  params.Matrix("positions", naming.MaxWords+1, width, nn.Biases, nn.Normal(0.1)),
		start:      params.Linear("start", startParts*width, width),
		finalNorm:  params.LayerNorm("final", width),
		generate:   params.Linear("generate", width, shape.Outputs),
		point:      params.Linear("point", width, shape.keyWidth()),
	}
	for layer := range shape.Layers {
		name := fmt.Sprintf("block%d.", layer)
		n.blocks = append(n.blocks, block{
			attentionNorm: params.LayerNorm(name+"attention", width),
			query:         params.Linear(name+"query", width, heads*shape.keyWidth()),
			merge:         params.Linear(name+"merge", heads*shape.keyWidth(), width),
			feedNorm:      params.LayerNorm(name+"feed", width),
			expand:        params.Linear(name+"expand", width, shape.Hidden),
			contract:      params.Linear(name+"contract", shape.Hidden, width),
		})
	}
	return n
}

// Save adds the network's sections to a model file.
func (n *Network) Save(w *archive.Writer) {
	prefix := n.task.prefix()
	w.JSON(prefix+"shape", n.Shape)
	w.JSON(prefix+"features", n.task.schema())
	w.Table(prefix+"vocabulary", n.vocabulary)
	n.params.Save(w, prefix)
}

// Load uses a saved network in place. Check file.Err before using the result.
func Load(file *archive.Archive, task Task) *Network {
	var shape Shape
	prefix := task.prefix()
	file.JSON(prefix+"shape", &shape)
	task.checkSchema(file)
	vocabulary := file.Table(prefix + "vocabulary")
	if !shape.isPlausible(vocabulary.Len()) {
		file.Reject(prefix+"shape", "impossible sizes")
	}
	if file.Err() != nil {
		return nil
	}
	n := build(nn.LoadParams(file, prefix), task, shape, vocabulary)
	n.source = file
	n.clearUntrainedRoles(file)
	return n
}

// clearUntrainedRoles makes a network of the first release ignore the roles that
// came later, whose weights it holds as they were first drawn.
func (n *Network) clearUntrainedRoles(source *archive.Archive) {
	if source.Err() == nil && n.task.isFirstRelease(source) {
		if n.roles.Grad.Data == nil { // the weights are still the file's
			n.roles.Value.Data = slices.Clone(n.roles.Value.Data)
		}
		clear(n.roles.Value.Data[feature.ReleasedRoles*n.roles.Value.Cols:])
	}
}
