package rename

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

func (p *planner) checkCollisions() {
	for _, s := range p.sources {
		for _, i := range s.names[p.new] {
			if p.target.Kind == syntax.Method && p.collidesAsMember(s, i) || p.target.Kind != syntax.Method && p.collidesAsName(s, i) {
				p.doubt(s, i, p.new+" already means something here")
				break
			}
		}
	}
	p.checkVisibility()
	if remark := p.conventionAtRisk(); remark != "" {
		p.doubts = append(p.doubts, placeOf(p.target, remark))
	}
}

func (p *planner) collidesAsName(s *source, i int) bool {
	sharesScope := len(p.edited[s]) > 0 && slices.ContainsFunc(p.edited[s], func(k int) bool { return !s.has(k, syntax.Member) || s.has(k, syntax.Imported) })
	isNeighbour := s.Language == syntax.Go && p.inPackage(s) || s.Language != syntax.Go && s.Package == p.home.Package && s.Package != "" ||
		(s.Language == syntax.Java || s.Language == syntax.CSharp) && s.Package == p.home.Package
	switch {
	case !sharesScope && !isNeighbour:
		// A file that imports everything would get the new name too.
		return s.Language != syntax.Go && s.has(i, syntax.Declared) && s.declaredAt(i).Kind != syntax.Method && strings.Contains(s.Source, "import *")
	case s.has(i, syntax.Declared):
		return s.declaredAt(i).Kind != syntax.Method || s.Language == syntax.CSharp
	case s.has(i, syntax.Imported):
		return true
	case s.has(i, syntax.Member), s.has(i, syntax.DeclaresField) && s.Language != syntax.CSharp, s.has(i, syntax.Key) && !s.isShorthand(i) && !s.has(i, variable):
		return false
	}
	return p.mayCapture(s, i)
}

// mayCapture reports whether a bare token with the new name would take over a
// renamed use, or be taken over by the target. Only a variable in a function
// without such uses is safe.
func (p *planner) mayCapture(s *source, i int) bool {
	variables := s.variables(i)
	if len(variables) == 0 || s.shadowing(i) == unshadowed {
		return true
	}
	region := s.region(variables[0])
	return slices.ContainsFunc(p.edited[s], func(k int) bool { return region.Contains(k) && !s.has(k, syntax.Member|syntax.Declared) })
}

func (p *planner) collidesAsMember(s *source, i int) bool {
	isRelative := func(name string) bool { return p.family[name] || slices.Contains(p.target.Supertypes, name) }
	isImplicit := s.Language == syntax.Java || s.Language == syntax.CSharp
	switch {
	case s.has(i, syntax.Declared):
		d := s.declaredAt(i)
		return isRelative(d.Container) && (d.Container != p.target.Container || s == p.home || p.meansOurType(s)) ||
			s.Language == syntax.CSharp && d.Name == p.target.Container
	case s.has(i, syntax.DeclaresField):
		return s.Language != syntax.Java && s.Language != syntax.Rust && isRelative(s.ownType(i))
	case s.has(i, syntax.Member):
		// What the type has from a library shows only in its uses.
		isField := (s.Language == syntax.Java || s.Language == syntax.Rust) && !s.has(i, syntax.Called)
		return !isField && p.denotes(s, s.qualifier(i), value, 0)
	case s.Language == syntax.CSharp && len(s.variables(i)) > 0:
		return p.mayCapture(s, i)
	}
	return isImplicit && (s.has(i, syntax.Called) || s.Language == syntax.CSharp && !s.has(i, syntax.Key)) && len(p.edited[s]) > 0
}

// conventionAtRisk says why code may find the target without spelling its name.
func (p *planner) conventionAtRisk() string {
	d, parent := p.target, p.owner()
	isStructural := p.language() == syntax.Go && d.Public || p.language() == syntax.Python || isScript(p.language())
	switch {
	case d.Kind == syntax.Class && p.language() == syntax.CSharp && strings.HasSuffix(d.Name, "Attribute"):
		return "an attribute is used without the end of its name"
	case d.Kind == syntax.Function && p.language() == syntax.Go && d.Test && isGoTest(d.Name) != isGoTest(p.new):
		return "go test finds functions by the start of their names"
	case d.Kind == syntax.Function && d.HasAnnotation("fixture"):
		return "a fixture is used through parameters of its name"
	case d.Kind != syntax.Method && isScript(p.language()) && !startsUpper(p.new) && p.isUsedAsTag():
		return "it is used as a tag, and a tag in lower case is an HTML element"
	case d.Kind != syntax.Method:
		return ""
	case slices.Contains(rootMethods(p.language()), p.new):
		return "every object already has " + p.new
	case parent.Form == "interface" && isStructural:
		return "a type in a library may implement this interface"
	case parent.Form == "annotation", parent.Form == "record" && slices.ContainsFunc(parent.Fields, func(v syntax.TypedName) bool { return v.Name == d.Name }):
		return "the name is also that of a value of " + parent.Name
	case d.Container == "" || isScript(p.language()) && slices.Contains(d.Ancestors[:min(len(d.Ancestors), 2)], "object") && d.Parent != nil && d.Container == d.Parent.Name:
		return "the object has no name, so its users cannot be found"
	}
	return ""
}

func (p *planner) isUsedAsTag() bool {
	return slices.ContainsFunc(p.sources, func(s *source) bool {
		return slices.ContainsFunc(p.edited[s], func(i int) bool {
			return s.is(s.before(i), "<") && s.isClass(s.before(i), syntax.Punctuation) && !s.has(i, syntax.TypeName)
		})
	})
}

// rootMethods lists what every type inherits, and a rename would override.
func rootMethods(language syntax.Language) []string {
	switch language {
	case syntax.Java:
		return strings.Fields("clone equals finalize getClass hashCode notify notifyAll toString wait")
	case syntax.CSharp:
		return strings.Fields("Equals Finalize GetHashCode GetType MemberwiseClone ToString")
	default:
		return nil
	}
}

func isGoTest(name string) bool {
	return slices.ContainsFunc([]string{"Test", "Benchmark", "Fuzz", "Example"}, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}
