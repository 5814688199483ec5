package imposed

import (
	"maps"
	"path"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// contents is what a file says of each type, and under no name of its top level.
type contents map[string]*owner

// owner is what some files say of a type, or of a top level.
type owner struct {
	methods    map[string]bool
	fields     map[string]bool                // by folded name
	supertypes map[string]*syntax.Declaration // each with the first declaration that names it
}

func newOwner() *owner {
	return &owner{map[string]bool{}, map[string]bool{}, map[string]*syntax.Declaration{}}
}

func (c contents) owner(name string) *owner {
	if c[name] == nil {
		c[name] = newOwner()
	}
	return c[name]
}

func (x *search) contentsOf(f *syntax.File) contents {
	if c := x.contents[f]; c != nil {
		return c
	}
	c := contents{}
	for _, d := range f.Names() {
		if d.Kind > syntax.Field || d.Exempt == syntax.Constructor {
			continue
		}
		o := c.owner(d.Container)
		switch d.Kind {
		case syntax.Class:
			o = c.owner(d.Name)
		case syntax.Field:
			o.fields[folded(d.Name)] = true
		default:
			o.methods[d.Name] = true
		}
		for _, name := range d.Supertypes[:min(len(d.Supertypes), maxAncestors)] {
			if o.supertypes[name] == nil {
				o.supertypes[name] = d
			}
		}
	}
	x.contents[f] = c
	return c
}

func inheritanceOf(d *syntax.Declaration) syntax.Inheritance {
	return d.File.Language.Description().Inheritance
}

// isSpread reports whether other files may add to d's type.
func isSpread(d *syntax.Declaration) bool {
	return d.Container != "" && (inheritanceOf(d).FolderIsPackage || inheritanceOf(d).DefinedApart || d.Parent != nil && d.Parent.HasModifier("partial"))
}

// ownerOf returns what d's file says of the type or top level that holds d.
func (x *search) ownerOf(d *syntax.Declaration) *owner {
	return x.contentsOf(d.File).owner(d.Container)
}

// wholeOwnerOf adds what the files that define the type say.
func (x *search) wholeOwnerOf(d *syntax.Declaration) *owner {
	key := placedWord{d.File.Path, d.Container}
	if !isSpread(d) {
		return x.ownerOf(d)
	} else if whole := x.owners[key]; whole != nil {
		return whole
	}
	whole := newOwner()
	for _, f := range append(slices.Collect(x.Sources(x.likeliest(d, d.Container, x.sharers(d), defined), "")), d.File) {
		part := x.contentsOf(f).owner(d.Container)
		maps.Copy(whole.methods, part.methods)
		maps.Copy(whole.fields, part.fields)
		maps.Copy(whole.supertypes, part.supertypes)
	}
	x.owners[key] = whole
	return whole
}

// sharers returns the files that may add to d's type.
func (x *search) sharers(d *syntax.Declaration) []string {
	if !inheritanceOf(d).FolderIsPackage {
		return x.holders[d.Container]
	}
	return slices.DeleteFunc(slices.Clone(x.In(path.Dir(d.File.Path))), func(file string) bool {
		return !x.Speaks(file) || !syntax.HasWord(x.Text(file), d.Container)
	})
}

// hasMethod reports whether d's type has a method, in any file.
func (x *search) hasMethod(d *syntax.Declaration, name string) bool {
	if has := x.wholeOwnerOf(d).methods[name]; has || !isSpread(d) {
		return has
	}
	for f := range x.Sources(x.likeliest(d, name, x.sharers(d), declared), "") {
		if x.contentsOf(f).owner(d.Container).methods[name] {
			return true
		}
	}
	return false
}
