package nn

import (
	"math"
	"slices"
	"testing"

	"github.com/misnomer-dev/misnomer/model/archive"
)

func TestALargeMatrixIsSavedExactlyAndOnceRoundedAtHalfTheSize(t *testing.T) {
	kind, params := archive.Kind{Name: "test", Version: 1}, NewParams(1)
	values := params.Matrix("m", 512, largeMatrix/512, Weights, Normal(1)).Value.Data
	saveAndLoad := func() (size int) {
		w := archive.NewWriter(kind)
		params.Save(w, "")
		data, err := w.Encode()
		if err != nil {
			t.Fatal(err)
		}
		file, err := archive.Open(data, kind)
		if err != nil {
			t.Fatal(err)
		}
		if loaded := LoadParams(file, "").Matrix("m", 512, largeMatrix/512, Weights, nil); !slices.Equal(loaded.Value.Data, values) {
			t.Fatalf("the copy differs (%v)", file.Err())
		}
		return len(data)
	}
	before, whole := slices.Clone(values), saveAndLoad()
	params.Round()
	if saved := whole - saveAndLoad(); saved != 2*largeMatrix {
		t.Errorf("rounding saved %d bytes, want %d", saved, 2*largeMatrix)
	}
	for i, value := range values {
		if math.Abs(float64(value-before[i])) > math.Abs(float64(before[i]))/256 {
			t.Fatalf("%v was rounded to %v", before[i], value)
		}
	}
}
