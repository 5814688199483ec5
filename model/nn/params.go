package nn

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"

	"github.com/misnomer-dev/misnomer/model/archive"
)

// Group selects a parameter's learning rate and weight decay. A network may
// define more groups from FirstCustomGroup on.
type Group uint8

// The groups that the layers use.
const (
	Weights Group = iota
	Biases        // also the gains of LayerNorm
	Embeddings
	FirstCustomGroup
)

// Param is a trainable matrix. Grad is empty in a network loaded for inference.
type Param struct {
	Name        string
	Group       Group
	Value, Grad Matrix
}

// Init draws one initial value.
type Init func(random *rand.Rand) float32

// Constant starts every element at value.
func Constant(value float32) Init { return func(*rand.Rand) float32 { return value } }

// Normal draws elements around zero.
func Normal(deviation float64) Init {
	return func(random *rand.Rand) float32 { return float32(random.NormFloat64() * deviation) }
}

// Params is the set of a network's parameters. A network has one constructor,
// which asks a Params for each of them by name; the Params decides whether they
// are new, shared with another copy of the network, or read from a file.
type Params struct {
	Dense  []*Param
	Sparse []*Embedding

	seed      uint64
	original  *Params          // of a replica
	source    *archive.Archive // of a loaded network
	prefix    string
	inference bool
}

// NewParams returns a set whose parameters are drawn afresh. Their values
// depend only on the seed and their names.
func NewParams(seed uint64) *Params { return &Params{seed: seed} }

// LoadParams returns a read-only set that uses the sections prefix+name in
// place. Check source.Err after building the network and before using it.
func LoadParams(source *archive.Archive, prefix string) *Params {
	return &Params{source: source, prefix: prefix, inference: true}
}

// ResumeParams is LoadParams for further training: the values are copied.
func ResumeParams(source *archive.Archive, prefix string) *Params {
	return &Params{source: source, prefix: prefix}
}

// Replica returns a set for building the same network again, with the values of
// p and gradients of its own.
func (p *Params) Replica() *Params { return &Params{original: p} }

// Matrix declares a parameter.
func (p *Params) Matrix(name string, rows, cols int, group Group, initial Init) *Param {
	param := &Param{Name: name, Group: group}
	switch {
	case p.original != nil:
		param.Value = p.original.Dense[len(p.Dense)].replicate(name, rows, cols)
	case p.source != nil:
		param.Value = p.read(name, rows, cols)
	default:
		param.Value = p.draw(name, rows, cols, initial)
	}
	if !p.inference {
		param.Grad = alignedMatrix(param.Value.Rows, param.Value.Cols)
	}
	p.Dense = append(p.Dense, param)
	return param
}

func (p *Param) replicate(name string, rows, cols int) Matrix {
	if p.Name != name || p.Value.Rows != rows || p.Value.Cols != cols {
		panic(fmt.Sprintf("nn: a replica declares %s where the original has %s", name, p.Name))
	}
	return p.Value
}

// read returns an empty matrix if the file does not have this one.
func (p *Params) read(name string, rows, cols int) Matrix {
	if p.source.Has(p.prefix + name + halvesSuffix) {
		return p.readHalves(name, rows, cols)
	}
	data, ok := readGrid[float32](p.source, p.prefix+name, rows, cols)
	if !ok {
		return Matrix{}
	}
	if p.inference {
		return AsMatrix(rows, cols, data)
	}
	value := alignedMatrix(rows, cols)
	copy(value.Data, data)
	return value
}

// readGrid distrusts rows and cols, which may come from the file as well.
func readGrid[T archive.Number](source *archive.Archive, name string, rows, cols int) ([]T, bool) {
	const limit = 1 << 30
	if rows < 0 || cols < 0 || rows > limit || cols > limit {
		source.Reject(name, "has an impossible shape")
		return nil, false
	}
	data := archive.ViewN[T](source, name, rows*cols)
	return data, len(data) == rows*cols
}

func (p *Params) draw(name string, rows, cols int, initial Init) Matrix {
	stream := fnv.New64a()
	stream.Write([]byte(name))
	random := rand.New(rand.NewPCG(p.seed, stream.Sum64()))
	value := alignedMatrix(rows, cols)
	for i := range value.Data {
		value.Data[i] = initial(random)
	}
	return value
}

func alignedMatrix(rows, cols int) Matrix { return AsMatrix(rows, cols, alignedFloats(rows*cols)) }

// Save writes each parameter to the section prefix+name.
func (p *Params) Save(w *archive.Writer, prefix string) {
	for _, param := range p.Dense {
		if halves, isExact := halve(param.Value.Data); isExact {
			archive.Put(w, prefix+param.Name+halvesSuffix, halves)
		} else {
			archive.Put(w, prefix+param.Name, param.Value.Data)
		}
	}
	for _, embedding := range p.Sparse {
		embedding.save(w, prefix)
	}
}

// Count returns the number of weights.
func (p *Params) Count() (count int) {
	for _, param := range p.Dense {
		count += len(param.Value.Data)
	}
	for _, embedding := range p.Sparse {
		count += embedding.Rows * embedding.Cols
	}
	return count
}

// ZeroGrad clears the gradients. A Trainer does so itself.
func (p *Params) ZeroGrad() {
	for _, param := range p.Dense {
		param.Grad.Zero()
	}
	for _, embedding := range p.Sparse {
		clear(embedding.usedGrads())
		embedding.forgetRows()
	}
}

// Values returns the weights of a trainable set in place, a slice per parameter.
func (p *Params) Values() [][]float32 {
	var values [][]float32
	for _, param := range p.Dense {
		values = append(values, param.Value.Data)
	}
	for _, embedding := range p.Sparse {
		values = append(values, embedding.Value.Data)
	}
	return values
}

// Snapshot copies the weights and returns a function that puts them back, as
// early stopping needs.
func (p *Params) Snapshot() (restore func()) {
	saved := p.Values()
	for i, values := range saved {
		saved[i] = append([]float32(nil), values...)
	}
	return func() {
		for i, values := range p.Values() {
			copy(values, saved[i])
		}
	}
}
