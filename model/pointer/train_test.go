package pointer

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"

	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/nn/kernel"
)

var testKind = archive.Kind{Name: "test", Version: 1}

// trainGetters returns the file of a network that has seen only verb + noun.
func trainGetters(t *testing.T, verb string, from *Network) []byte {
	t.Helper()
	var data Dataset
	for i := range 200 {
		noun := fmt.Sprint("noun", i)
		data.Add(i/50, getter(noun), []string{verb, noun}, 1)
	}
	options := tinyOptions()
	options.Epochs, options.Batch, options.Rate, options.From = 8, 16, 0.02, from
	network, err := Train(t.Context(), &data, options)
	if err != nil {
		t.Fatal(err)
	}
	w := archive.NewWriter(testKind)
	network.Save(w)
	file, err := w.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func open(t *testing.T, data []byte) *archive.Archive {
	t.Helper()
	file, err := archive.Open(data, testKind)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestLearnsToCopyAndAdapts(t *testing.T) {
	file := open(t, trainGetters(t, "get", nil))
	for verb, file := range map[string]*archive.Archive{"get": file, "shape": open(t, trainGetters(t, "shape", Load(file, Declarations)))} {
		decoder := Load(file, Declarations).Read(getter("unheard"))
		if best := naming.Search(decoder, 3, nil)[0]; !slices.Equal(best.Words, []string{verb, "unheard"}) || best.LogProbability < -0.5 {
			t.Errorf("got %v, want %s unheard", best, verb)
		}
		for _, row := range decoder.Next([][]naming.Word{{}, {naming.Unknown}, {decoder.Word("unheard")}}) {
			if sum := kernel.Sum(row); math.Abs(float64(sum)-1) > 1e-4 {
				t.Errorf("the probabilities add up to %v", sum)
			}
		}
		decoder.Close()
	}
}

func TestWeightsDoNotDependOnCores(t *testing.T) {
	first := trainGetters(t, "get", nil)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if !bytes.Equal(first, trainGetters(t, "get", nil)) {
		t.Error("two runs gave different weights")
	}
}

func TestTrainingStopsWhenCancelled(t *testing.T) {
	var data Dataset
	data.Add(0, getter("width"), []string{"width"}, 1)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Train(ctx, &data, tinyOptions()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
