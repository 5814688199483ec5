package imposed

import (
	"cmp"
	"context"
	"path"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

const maxNamesakes = 200

// index holds all but the locals and parameters of the files that the search
// has parsed.
type index struct {
	change *diffparse.Change
	files  map[string]bool
	byName map[string][]*syntax.Declaration
	owners map[ownerKey]*owner
	err    error // the first from asking what is new
}

// ownerKey names a type or, with an empty name, a top level. The place is a
// file, a folder where a type's members may be spread over one, or empty for anywhere.
type ownerKey struct{ place, name string }

type owner struct {
	methods    map[string]bool
	fields     map[string]bool // by folded name
	supertypes map[string]bool
}

func newIndex(change *diffparse.Change) *index {
	return &index{change: change, files: map[string]bool{}, byName: map[string][]*syntax.Declaration{}, owners: map[ownerKey]*owner{}}
}

func inheritanceOf(d *syntax.Declaration) syntax.Inheritance {
	return d.File.Language.Description().Inheritance
}

// isSpread reports whether other files may add to d's type.
func isSpread(d *syntax.Declaration) bool {
	return inheritanceOf(d).FolderIsPackage || d.Parent != nil && d.Parent.HasModifier("partial")
}

// ownerOf returns what is known of the type or top level that holds d.
func (x *index) ownerOf(d *syntax.Declaration) *owner {
	return x.owner(d.File, d.Container, isSpread(d))
}

func (x *index) owner(f *syntax.File, name string, spread bool) *owner {
	key := ownerKey{f.Path, name}
	if spread {
		key.place = path.Dir(f.Path)
	} else if f.Language.Description().Inheritance.DefinedApart && name != "" {
		key.place = ""
	}
	if x.owners[key] == nil {
		x.owners[key] = &owner{map[string]bool{}, map[string]bool{}, map[string]bool{}}
	}
	return x.owners[key]
}

func (x *index) add(f *syntax.File) {
	x.files[f.Path] = true
	for _, d := range f.Names() {
		if d.Kind > syntax.Field || d.Exempt == syntax.Constructor {
			continue
		}
		x.byName[d.Name] = append(x.byName[d.Name], d)
		o := x.ownerOf(d)
		switch d.Kind {
		case syntax.Class:
			o = x.owner(f, d.Name, inheritanceOf(d).FolderIsPackage || d.HasModifier("partial"))
		case syntax.Field:
			o.fields[folded(d.Name)] = true
		default:
			o.methods[d.Name] = true
		}
		for _, name := range d.Supertypes[:min(len(d.Supertypes), maxAncestors)] {
			o.supertypes[name] = true
		}
	}
}

// namesakes returns the declarations of d's name in other types or files that
// d could have heard of.
func (x *index) namesakes(d *syntax.Declaration) []*syntax.Declaration {
	var found []*syntax.Declaration
	for _, other := range x.byName[d.Name] {
		if (other.Kind == d.Kind || other.IsMember() && d.IsMember()) && isVisibleTo(other, d) && (other.File.Path != d.File.Path || other.Container != d.Container) {
			if found = append(found, other); len(found) == maxNamesakes {
				break
			}
		}
	}
	return found
}

func isVisibleTo(other, d *syntax.Declaration) bool {
	if inheritanceOf(d).FolderIsPackage && !other.Public && other.IsMember() && !inOneFolder(d, other) {
		return false
	}
	return other.File.Language.Family() == d.File.Language.Family() && (d.Test || !other.Test) && !isPrivate(other)
}

func inOneFolder(a, b *syntax.Declaration) bool {
	return path.Dir(a.File.Path) == path.Dir(b.File.Path)
}

// vouches reports whether other is a sign that its name was accepted before.
func (x *index) vouches(ctx context.Context, other *syntax.Declaration) bool {
	isNew, err := x.change.Adds(ctx, other)
	x.err = cmp.Or(x.err, err)
	return !isNew && other.File.Exempt == ""
}
