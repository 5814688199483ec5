// Package model bundles what is learned from a corpus into one file.
package model

import (
	"fmt"
	"sync"

	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/weights"
)

// Kind marks a naming model's file. Its version covers the sections and the
// features that the weights were trained on.
var Kind = archive.Kind{Name: "naming", Version: 1}

// Architecture names a kind of network.
type Architecture string

// The architectures.
const (
	Pointer  Architecture = "pointer"
	Subtoken Architecture = "subtoken" // the paper's subtoken context model
	Context  Architecture = "context"  // the paper's whole-name model
)

const shiftsSection = "rule-shifts"

// Model is everything that a review needs to judge names.
type Model struct {
	About   About
	Network Networks
	Lexicon *lexicon.Lexicon
	// RuleShifts adds to the log odds of each rule's findings, for a team whose
	// accepted code draws more of them than most.
	RuleShifts map[string]float64
}

// About records how a model was trained.
type About struct {
	Architecture Architecture `json:"architecture"`
	Projects     int          `json:"projects"`
	Examples     int          `json:"examples"`
	Seed         uint64       `json:"seed"`
}

var loadEmbedded = sync.OnceValues(func() (*Model, error) {
	file, err := archive.OpenTrusted(weights.Naming, Kind)
	if err != nil {
		return nil, fmt.Errorf("the embedded model: %w", err)
	}
	return read(file)
})

// Embedded returns the model that is built into the program. Its weights are
// used in place, so only the pages that a review touches are ever read.
func Embedded() (*Model, error) { return loadEmbedded() }

// Load reads and verifies a model file. An empty path means the embedded model.
func Load(path string) (*Model, error) {
	if path == "" {
		return Embedded()
	}
	file, err := archive.ReadFile(path, Kind)
	if err != nil {
		return nil, err
	}
	m, err := read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

// Decode verifies a model file's bytes and uses them in place.
func Decode(data []byte) (*Model, error) {
	file, err := archive.Open(data, Kind)
	if err != nil {
		return nil, err
	}
	return read(file)
}

func read(file *archive.Archive) (*Model, error) {
	m := &Model{Lexicon: lexicon.Load(file)}
	file.JSON("about", &m.About)
	if file.Has(shiftsSection) {
		file.JSON(shiftsSection, &m.RuleShifts)
	}
	var err error
	if m.Network, err = readNetworks(file, m.About.Architecture); err != nil {
		return nil, err
	}
	return m, nil
}

// WriteFile replaces the file at path in one step.
func (m *Model) WriteFile(path string) error {
	w := archive.NewWriter(Kind)
	w.JSON("about", m.About)
	w.JSON(shiftsSection, m.RuleShifts)
	if err := m.Network.save(w); err != nil {
		return err
	}
	if m.Lexicon != nil {
		m.Lexicon.Save(w)
	}
	return w.WriteFile(path)
}
