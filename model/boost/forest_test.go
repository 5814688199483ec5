package boost

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/misnomer-dev/misnomer/model/archive"
)

// sample draws answers whose log odds are 3 when just one of the first two
// features is high, and -3 otherwise. The third is noise.
func sample() []Example {
	random := rand.New(rand.NewPCG(2, 2))
	examples := make([]Example, 2000)
	for i := range examples {
		x := []float32{float32(random.IntN(2)), float32(random.IntN(2)), random.Float32()}
		if examples[i] = (Example{Features: x, Weight: 1}); (random.Float64() < Chance(3)) == (x[0] != x[1]) {
			examples[i].Target = 1
		}
	}
	return examples
}

func TestLearnsAnInteraction(t *testing.T) {
	forest := Train(sample(), 3, 200)
	for _, test := range []struct {
		x    []float32
		want float64
	}{{[]float32{0, 0, 0.5}, -3}, {[]float32{0, 1, 0.5}, 3}, {[]float32{1, 0, 0.5}, 3}, {[]float32{1, 1, 0.5}, -3}} {
		if got := forest.Predict(test.x); math.Abs(got-test.want) > 1 {
			t.Errorf("Predict(%v) = %.2f, want about %v", test.x, got, test.want)
		}
	}
}

func TestSurvivesSaving(t *testing.T) {
	kind := archive.Kind{Name: "test"}
	w := archive.NewWriter(kind)
	Train(sample(), 3, 50).Save(w, "forest")
	path := filepath.Join(t.TempDir(), "forest")
	if err := w.WriteFile(path); err != nil {
		t.Fatal(err)
	}
	file, err := archive.ReadFile(path, kind)
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(Load(file, "forest"), Train(sample(), 3, 50)) {
		t.Error("a loaded forest differs from one trained again")
	}
	if Load(file, "absent") != nil || file.Err() != nil {
		t.Errorf("an absent forest is not plain nil: %v", file.Err())
	}
}

func TestLinearModelFindsTheOdds(t *testing.T) {
	var vectors []Sparse
	var examples []Example
	for _, x := range []float32{-1, 0, 1, 2} {
		var vector Sparse
		vector.Add(0, 1)
		vector.Add(1, x)
		vectors, examples = append(vectors, vector), append(examples, Example{Target: Chance(float64(2*x - 1)), Weight: 1000})
	}
	if weights := FitLinear(vectors, examples, []float64{0.01, 0.01}); math.Abs(float64(weights[0]+1)) > 0.01 || math.Abs(float64(weights[1]-2)) > 0.01 {
		t.Errorf("got %v, want -1 and 2", weights)
	}
}
