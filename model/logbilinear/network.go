package logbilinear

import (
	"slices"

	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/nn"
	"github.com/misnomer-dev/misnomer/model/nn/kernel"
)

// historyLength is how many of a name's words the next one depends on.
const historyLength = 3

// network holds the weights. The paper's symbol for each is beside it.
type network struct {
	inputs  *nn.Embedding // r of each feature and token
	window  sequence      // C_k
	history sequence      // r′ and C′_i; the whole-name model has none
	output  nn.Linear     // q and b
}

// sequence reads embeddings through a diagonal matrix for each position.
type sequence struct {
	embedding *nn.Embedding
	diagonals *nn.Param
}

func newNetwork(p *nn.Params, v *vocabulary, size int) *network {
	const deviation = 0.02
	n := &network{inputs: p.Embedding("inputs", len(v.inputs), size, deviation), output: p.Linear("output", size, v.outputs.Len())}
	n.window = sequence{n.inputs, p.Matrix("window", 2*feature.PaperReach, size, nn.Biases, nn.Normal(1))}
	if !v.wholeNames {
		n.history = sequence{
			p.Embedding("words", v.outputs.Len(), size, deviation),
			p.Matrix("history", historyLength, size, nn.Biases, nn.Normal(1)),
		}
	}
	return n
}

// addContext adds r_context = Σ r_f + Σ C_k r_t to sum. A variable has a
// window for each use, and their vectors are averaged.
func (n *network) addContext(sum, scratch []float32, in *input) {
	for _, row := range in.features {
		n.inputs.AddTo(sum, row, 1)
	}
	n.window.add(sum, scratch, in.window)
}

func (n *network) contextBackward(grad []float32, in *input) {
	for _, row := range in.features {
		n.inputs.Backward(row, grad)
	}
	n.window.backward(grad, in.window)
}

// addHistory adds Σ C′_i r′_(m-i) to sum.
func (n *network) addHistory(sum, scratch []float32, prefix []naming.Word) {
	if n.history.embedding != nil {
		rows := lastWords(prefix)
		n.history.add(sum, scratch, rows[:])
	}
}

func (n *network) historyBackward(grad []float32, prefix []naming.Word) {
	if n.history.embedding != nil {
		rows := lastWords(prefix)
		n.history.backward(grad, rows[:])
	}
}

// lastWords counts backwards. Before a name's start it finds naming.End.
func lastWords(prefix []naming.Word) (rows [historyLength]int) {
	for i := range min(len(prefix), historyLength) {
		rows[i] = int(prefix[len(prefix)-1-i])
	}
	return rows
}

// add adds the mean over the sequences that rows holds, one after another.
func (s sequence) add(sum, scratch []float32, rows []int) {
	length := s.diagonals.Value.Rows
	for i, row := range rows {
		s.embedding.Lookup(scratch, row)
		if len(rows) > length {
			kernel.Scale(scratch, float32(length)/float32(len(rows)))
		}
		kernel.MulAdd(sum, s.diagonals.Value.Row(i%length), scratch)
	}
}

func (s sequence) backward(grad []float32, rows []int) {
	length := s.diagonals.Value.Rows
	if len(rows) > length {
		grad = slices.Clone(grad)
		kernel.Scale(grad, float32(length)/float32(len(rows)))
	}
	for i, row := range rows {
		kernel.MulAdd(s.diagonals.Grad.Row(i%length), grad, s.embedding.Value.Row(row))
		kernel.MulAdd(s.embedding.RowGrad(row), grad, s.diagonals.Value.Row(i%length))
	}
}
