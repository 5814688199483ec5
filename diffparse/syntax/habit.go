package syntax

import (
	"slices"
	"strings"
)

// habits counts the names of a file that can be in each style, for each group that is written alike.
type habits map[habitGroup]*[UpperCase + 1]int

type habitGroup struct {
	kind Kind
	form string
}

func habitGroupOf(d *Declaration) habitGroup {
	switch {
	case d.Kind == Parameter, d.Kind == Variable && d.Form != ConstantForm:
		return habitGroup{kind: Variable}
	case d.Kind == Class:
		return habitGroup{kind: Class}
	}
	return habitGroup{d.Kind, d.Form}
}

// StyledName returns the part of d's name that a case style governs: the count
// of m_count, and the doThing of Lib_doThing.
func (d *Declaration) StyledName() string {
	name, qualifies := d.Name, d.File.Language.Description().qualifies
	if len(name) > 2 && name[1] == '_' && (d.Kind == Field || d.HasModifier("static") && d.Kind == Variable) {
		return name[2:]
	}
	last := strings.LastIndexByte(strings.TrimRight(name, "_0123456789"), '_')
	if library, _, _ := strings.Cut(name, "_"); qualifies != nil && qualifies(d) && library != strings.ToLower(library) && !IsShouted(name) {
		return name[last+1:]
	}
	return name
}

// stylesOfName returns the styles that a name can be in: two for a single small word.
func stylesOfName(name string) []Style {
	if name = strings.Trim(name, "_"); len(name) > 2 && name[1] == '_' {
		name = name[2:] // m_count
	}
	switch isSmall, isJoined := name == strings.ToLower(name), !strings.Contains(name, "_"); {
	case isSmall && isJoined:
		return []Style{SnakeCase, CamelCase}
	case isSmall, !isJoined && !IsShouted(name[:1]):
		return []Style{SnakeCase}
	case IsShouted(name):
		return []Style{UpperCase}
	case IsShouted(name[:1]):
		return []Style{PascalCase}
	}
	return []Style{CamelCase}
}

func habitsOf(f *File) *habits {
	h := habits{}
	for _, d := range f.Names() {
		group := habitGroupOf(d)
		if h[group] == nil {
			h[group] = new([UpperCase + 1]int)
		}
		for _, style := range stylesOfName(d.StyledName()) {
			h[group][style]++
		}
	}
	return &h
}

// habit counts the names like d that can be in each style. It is nil if there are none.
func (d *Declaration) habit() *[UpperCase + 1]int {
	if d.File.habits == nil {
		return nil
	}
	return (*d.File.habits())[habitGroupOf(d)]
}

// habitualStyles is for a language with no standard style. It returns those of
// the like names in d's file, the commonest first. A style that only d has is
// left out if the file has a firm habit of another.
func habitualStyles(d *Declaration) []Style {
	const firmHabit = 8
	counts := d.habit()
	if counts == nil {
		return stylesOfName(d.StyledName())
	}
	styles := []Style{SnakeCase, CamelCase, PascalCase, UpperCase}
	slices.SortStableFunc(styles, func(a, b Style) int { return counts[b] - counts[a] })
	// Single words fit two styles, so only the lead over the next shows a habit.
	// Accessors are often written as their fields are.
	isFirm := counts[styles[0]]-counts[styles[1]] >= firmHabit && d.Kind != Class && (d.Kind != Method || len(d.Parameters) > 0)
	isFirm = isFirm && d.StyledName() == d.Name
	usual := styles[0]
	return slices.DeleteFunc(styles, func(style Style) bool {
		return counts[style] == 0 || counts[style] == 1 && isFirm && style != usual && style != UpperCase
	})
}
