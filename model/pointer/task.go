package pointer

import (
	"fmt"
	"slices"

	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/feature"
)

// Task is the family of kinds that a network names. Each has its own weights.
type Task uint8

// The tasks.
const (
	Declarations Task = iota // functions, methods and classes
	Values                   // fields, parameters and variables
)

func (t Task) prefix() string { return [...]string{"pointer.", "pointer.values."}[t] }

// IsIn reports whether a file holds a network for t.
func (t Task) IsIn(file *archive.Archive) bool { return file.Has(t.prefix() + "shape") }

func (t Task) schema() feature.Schema {
	schema := feature.DeclarationSchema()
	if t == Values {
		schema = feature.ValueSchema()
	}
	schema.Links = linkNames(schema.Channels)
	return schema
}

// isFirstRelease reports whether a file is from before the names of features were stored.
func (t Task) isFirstRelease(file *archive.Archive) bool {
	return t == Declarations && !file.Has(t.prefix()+"features")
}

// checkSchema rejects weights that were trained on other inputs than today's.
func (t Task) checkSchema(file *archive.Archive) {
	section := t.prefix() + "features"
	if t.isFirstRelease(file) {
		return // a test keeps its inputs at the start of today's
	}
	var saved feature.Schema
	file.JSON(section, &saved)
	wanted := t.schema()
	for _, list := range []struct {
		name          string
		saved, wanted []string
	}{
		{"role", saved.Roles, wanted.Roles}, {"channel", saved.Channels, wanted.Channels},
		{"trait", saved.Traits, wanted.Traits}, {"link", saved.Links, wanted.Links},
	} {
		if slices.Equal(list.saved, list.wanted) {
			continue
		}
		at := 0
		for at < min(len(list.saved), len(list.wanted)) && list.saved[at] == list.wanted[at] {
			at++
		}
		file.Reject(section, fmt.Sprintf("was trained on other features: %s %d is %s there and %s in this misnomer; train it again",
			list.name, at, nameAt(list.saved, at), nameAt(list.wanted, at)))
		return
	}
}

func nameAt(names []string, at int) string {
	if at >= len(names) {
		return "absent"
	}
	return fmt.Sprintf("%q", names[at])
}
