// Package boost learns the log odds of a yes-or-no answer from some
// numbers, with gradient-boosted decision trees or a linear model.
package boost

import "github.com/misnomer-dev/misnomer/model/archive"

// Every tree is complete, so that it needs no pointers: the children of
// node n are 2n+1 and 2n+2.
const (
	depth  = 5
	leaves = 1 << depth
	forks  = leaves - 1
)

// Forest is a sum of trees. Goroutines may share it.
type Forest struct {
	width    int
	features []uint16  // what each fork tests
	cuts     []float32 // a greater value goes right
	values   []float32 // of the leaves
}

// Width returns how many features the forest reads, or 0 for a nil forest.
func (f *Forest) Width() int {
	if f == nil {
		return 0
	}
	return f.width
}

// Predict returns the log odds of yes.
func (f *Forest) Predict(features []float32) float64 {
	sum := 0.0
	for tree := range len(f.values) / leaves {
		sum += float64(f.leaf(tree, features))
	}
	return sum
}

func (f *Forest) leaf(tree int, features []float32) float32 {
	node := 0
	for node < forks {
		fork := tree*forks + node
		if node = 2*node + 1; features[f.features[fork]] > f.cuts[fork] {
			node++
		}
	}
	return f.values[tree*leaves+node-forks]
}

// Save adds the forest to a model file. A nil forest adds nothing.
func (f *Forest) Save(w *archive.Writer, name string) {
	if f == nil {
		return
	}
	archive.Put(w, name+"/width", []uint16{uint16(f.width)})
	archive.Put(w, name+"/features", f.features)
	archive.Put(w, name+"/cuts", f.cuts)
	archive.Put(w, name+"/values", f.values)
}

// Load reads a forest in place. It returns nil if the file holds none, or if
// it is damaged, which a.Err then reports.
func Load(a *archive.Archive, name string) *Forest {
	if !a.Has(name + "/width") {
		return nil
	}
	width := archive.ViewN[uint16](a, name+"/width", 1)
	values := archive.View[float32](a, name+"/values")
	trees := len(values) / leaves
	features := archive.ViewN[uint16](a, name+"/features", trees*forks)
	cuts := archive.ViewN[float32](a, name+"/cuts", trees*forks)
	if a.Err() != nil {
		return nil
	}
	for _, feature := range features {
		if feature >= width[0] {
			a.Reject(name+"/features", "a tree tests a feature that does not exist")
			return nil
		}
	}
	return &Forest{width: int(width[0]), features: features, cuts: cuts, values: values}
}
