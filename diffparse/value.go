package diffparse

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// NewValues returns the fields, parameters and variables that the change adds:
// those whose function, type or file had none of that name before.
func (f *File) NewValues() []*syntax.Declaration {
	if f.newValues == nil {
		return nil
	}
	return f.newValues()
}

// valueIdentity is a value's name in a function or type, or else in the file.
type valueIdentity struct {
	holder identity
	name   string
}

func (g grouping) valueKey(holder *syntax.Declaration, name string) valueIdentity {
	if holder == nil {
		return valueIdentity{name: name}
	}
	return valueIdentity{g.key(holder), name}
}

// unmatchedValues returns the values of file that its other version lacks.
// renames leads from a declaration in file to its counterpart under another name.
func unmatchedValues(file, other *syntax.File, renames map[*syntax.Declaration]*syntax.Declaration) []*syntax.Declaration {
	if len(file.Values()) == 0 {
		return nil
	}
	ours, theirs := grouping{shared: containersOf(other)}, grouping{shared: containersOf(file)}
	known, hidden := map[valueIdentity]bool{}, hiddenWords(other)
	for _, d := range other.Values() {
		known[theirs.valueKey(d.Parent, d.Name)] = true
	}
	return slices.DeleteFunc(slices.Clone(file.Values()), func(d *syntax.Declaration) bool {
		counterpart := renames[d.Parent]
		return hidden[d.Name] || known[ours.valueKey(d.Parent, d.Name)] || counterpart != nil && known[theirs.valueKey(counterpart, d.Name)]
	})
}

// placedValueOf names a value in a way that survives the move of its holder.
func placedValueOf(d *syntax.Declaration) placedName {
	name := placedName{language: d.File.Language.Family(), name: strings.Clone(d.Name)}
	if d.Parent != nil {
		name.container = strings.Clone(d.Parent.Name)
	}
	return name
}

// addedValues returns the values of a file that came from nowhere else.
func (m *moves) addedValues(p *pair, added []sketch, removals []Removal) []*syntax.Declaration {
	renames, isNew := map[*syntax.Declaration]*syntax.Declaration{}, map[*syntax.Declaration]bool{}
	for _, r := range removals {
		if r.RenamedTo != nil {
			renames[r.RenamedTo] = r.Before
		}
	}
	for _, s := range added {
		isNew[s.Declaration] = true
	}
	return slices.DeleteFunc(unmatchedValues(p.after.file, p.before.file, renames), func(d *syntax.Declaration) bool {
		return !isNew[d.Parent] && m.goneValues[placedValueOf(d)]
	})
}
