package model

import (
	"fmt"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/logbilinear"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/pointer"
	"github.com/misnomer-dev/misnomer/model/weights"
)

// ValuesKind marks a file that holds only a network for values, as the embedded one is kept.
var ValuesKind = archive.Kind{Name: "value naming", Version: 1}

// Networks names every kind, with one network for each family of kinds.
type Networks struct {
	Declarations naming.Network // functions, methods and classes
	Values       naming.Network // fields, parameters and variables
	// OwnValues is false if Values is the embedded network, which is not saved again.
	OwnValues bool
}

// For returns the network of a kind.
func (n Networks) For(kind syntax.Kind) naming.Network {
	if kind.IsValue() {
		return n.Values
	}
	return n.Declarations
}

// Decoder implements naming.Network.
func (n Networks) Decoder(site *feature.Site) naming.Decoder {
	return n.For(site.Declaration.Kind).Decoder(site)
}

// The prefixes of a paper's model's sections.
const (
	paperPrefix       = "paper."
	paperValuesPrefix = "paper.values."
)

func readNetworks(file *archive.Archive, architecture Architecture) (n Networks, err error) {
	if n.Declarations, err = readNetwork(file, architecture, pointer.Declarations, paperPrefix); err != nil {
		return n, err
	}
	switch {
	case pointer.Values.IsIn(file):
		n.OwnValues, architecture = true, Pointer
	case file.Has(paperValuesPrefix + "shape"):
		n.OwnValues, architecture = true, Subtoken
	default:
		if file, err = archive.OpenTrusted(weights.Values, ValuesKind); err != nil {
			return n, fmt.Errorf("the embedded network for values: %w", err)
		}
		architecture = Pointer
	}
	n.Values, err = readNetwork(file, architecture, pointer.Values, paperValuesPrefix)
	return n, err
}

func readNetwork(file *archive.Archive, architecture Architecture, task pointer.Task, paperPrefix string) (naming.Network, error) {
	switch architecture {
	case Pointer:
		return pointer.Load(file, task), file.Err()
	case Subtoken, Context:
		return logbilinear.Load(file, paperPrefix)
	}
	file.Reject("about", fmt.Sprintf("unknown network %q", architecture))
	return nil, file.Err()
}

func (n Networks) save(w *archive.Writer) error {
	if err := saveNetwork(w, n.Declarations, paperPrefix); err != nil || !n.OwnValues {
		return err
	}
	return saveNetwork(w, n.Values, paperValuesPrefix)
}

func saveNetwork(w *archive.Writer, network naming.Network, paperPrefix string) error {
	switch network := network.(type) {
	case *pointer.Network:
		network.Save(w)
	case *logbilinear.Model:
		network.Save(w, paperPrefix)
	default:
		return fmt.Errorf("a %T cannot be saved", network)
	}
	return nil
}

// MoveValues writes the network for values to a file of its own, and leaves it
// out of the model's from then on.
func (n *Networks) MoveValues(path string) error {
	w := archive.NewWriter(ValuesKind)
	if err := saveNetwork(w, n.Values, paperValuesPrefix); err != nil {
		return err
	}
	n.OwnValues = false
	return w.WriteFile(path)
}
