package imposed

import (
	"context"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// maxGenerations bounds the searches for the base types of base types.
const maxGenerations = 4

// inheritedReason looks for d's name among the members of its ancestors.
func (x *index) inheritedReason(d *syntax.Declaration) string {
	if d.Kind != syntax.Method || len(d.Supertypes) == 0 {
		return ""
	}
	ancestors, _ := x.ancestry(d)
	for _, other := range x.namesakes(d) {
		if slices.Contains(ancestors, other.Container) && canOverride(d, other) {
			return "overrides " + describe(other)
		}
	}
	// A property may stand in for an attribute, and a method for a field.
	for _, holder := range x.holders[d.Name] {
		if isDuckTyped(d) && isVisibleTo(holder, d) && slices.Contains(ancestors, holder.Name) && !isOwnType(holder, d) {
			return "is a member of " + describe(holder)
		}
	}
	return ""
}

func isDuckTyped(d *syntax.Declaration) bool {
	return d.File.Language == syntax.Python || d.File.Language.Family() == syntax.JavaScript
}

func isOwnType(class, d *syntax.Declaration) bool {
	return class.Name == d.Container && class.File.Path == d.File.Path
}

// canOverride tells an override from an overload, where there are both.
func canOverride(d, other *syntax.Declaration) bool {
	if d.File.Language == syntax.Rust {
		return false // a trait's methods are not those of its supertraits
	}
	hides := d.HasModifier("static") && other.HasBody
	return isDuckTyped(d) || d.File.Language == syntax.Go || len(d.Parameters) == len(other.Parameters) && !hides
}

// ancestry returns the names of the types that d's type derives from, and
// those among them of which no declaration has been seen.
func (x *index) ancestry(d *syntax.Declaration) (names, unseen []string) {
	const maxAncestors = 100
	names = slices.Clone(d.Supertypes[:min(len(d.Supertypes), maxAncestors)])
	for i := 0; i < len(names); i++ {
		seen := false
		for _, class := range x.byName[names[i]] {
			if class.Kind != syntax.Class || !isVisibleTo(class, d) || isOwnType(class, d) {
				continue
			}
			seen = true
			for _, name := range class.Supertypes {
				if len(names) < maxAncestors && !slices.Contains(names, name) {
					names = append(names, name)
				}
			}
		}
		if !seen && !isMarker(names[i]) {
			unseen = append(unseen, names[i])
		}
	}
	return names, unseen
}

// isMarker reports whether a library type is known to ask for no methods other
// than those that syntax exempts.
func isMarker(name string) bool {
	switch name {
	case "ABC", "Generic", "Protocol", "Enum", "IntEnum", "NamedTuple", "TypedDict", "BaseModel", "Exception", "RuntimeException",
		"Error", "EventEmitter", "Object", "Serializable", "Cloneable", "Comparable", "Closeable", "AutoCloseable", "Runnable",
		"IDisposable", "IEquatable", "IComparable", "IEnumerable", "Mutex", "RWMutex":
		return true
	}
	return false
}

// dependsOnAncestry reports whether knowing more of d's ancestors could show
// that its name is imposed. Only then is another search worth its time.
func (x *index) dependsOnAncestry(d *syntax.Declaration) bool {
	if d.Kind != syntax.Method || d.File.Language == syntax.Rust {
		return false
	}
	if _, unseen := x.ancestry(d); len(unseen) == 0 {
		return false
	}
	return ignoresParameter(d) || slices.ContainsFunc(x.namesakes(d), func(other *syntax.Declaration) bool { return canOverride(d, other) })
}

func (x *index) findAncestors(ctx context.Context, methods []*syntax.Declaration) error {
	searched := map[string]bool{}
	for range maxGenerations {
		var queries []query
		for _, d := range methods {
			if x.inheritedReason(d) != "" {
				continue
			}
			_, unseen := x.ancestry(d)
			for _, name := range unseen {
				if !searched[name] {
					queries = append(queries, query{name, d})
				}
			}
		}
		if len(queries) == 0 {
			break
		}
		if err := x.load(ctx, queries); err != nil {
			return err
		}
		for _, q := range queries {
			searched[q.word] = true
		}
	}
	return nil
}

// libraryReason weighs the signs that d overrides a method of a base type
// which is not in the repository.
func (x *index) libraryReason(d *syntax.Declaration) string {
	_, foreign := x.ancestry(d)
	if d.File.Language == syntax.CSharp {
		// C# needs the override keyword for all but interfaces.
		foreign = slices.DeleteFunc(foreign, func(name string) bool { return !isInterfaceName(name) })
	}
	if len(foreign) == 0 || d.HasModifier("static") && !isDuckTyped(d) || !d.Public && !isDuckTyped(d) {
		return ""
	}
	for _, other := range x.namesakes(d) {
		if len(other.Parameters) != len(d.Parameters) || x.suspects[other] || derivesFrom(other, d) || x.belies(other, d) {
			continue
		}
		theirs, _ := x.ancestry(other)
		if i := slices.IndexFunc(foreign, func(name string) bool { return slices.Contains(theirs, name) }); i >= 0 {
			return "is a method of " + foreign[i] + ", like " + describe(other)
		}
	}
	if ignoresParameter(d) {
		return "has parameters that it does not use, so " + foreign[0] + " must ask for them"
	}
	return ""
}

func isInterfaceName(name string) bool {
	return len(name) > 1 && name[0] == 'I' && 'A' <= name[1] && name[1] <= 'Z'
}

func derivesFrom(other, d *syntax.Declaration) bool {
	return slices.Contains(other.Supertypes, d.Container)
}

// ignoresParameter reports whether a real body leaves a parameter unused. A
// lone parameter does not count, since that may be the very mistake.
func ignoresParameter(d *syntax.Declaration) bool {
	if d.Stub || len(d.Parameters) < 2 {
		return false
	}
	unused := map[string]bool{}
	for _, parameter := range d.Parameters {
		if !strings.ContainsAny(parameter.Name, "{[(") {
			unused[parameter.Name] = true
		}
	}
	for i := d.Body.Start; i < d.Body.End && len(unused) > 0; i++ {
		if d.File.Tokens[i].Roles&syntax.Member == 0 {
			delete(unused, d.File.Text(i))
		}
	}
	return len(unused) > 0
}

// admittedReason reads the signs in d itself that it implements an interface.
func admittedReason(d *syntax.Declaration) string {
	if d.Kind != syntax.Method || !d.HasBody {
		return ""
	}
	isBlank := func(v syntax.TypedName) bool { return v.Name == "" || v.Name == "_" }
	if d.File.Language == syntax.Go && d.Public && slices.ContainsFunc(d.Parameters, isBlank) {
		return "has a blank parameter, which only an interface would ask for"
	}
	if claimsInterface(d.File.Excerpt(d.Doc)) {
		return "implements an interface, as its comment says"
	}
	return ""
}

// claimsInterface matches "implements io.Reader" and "satisfies the Store
// interface", but not "implements the Boyer-Moore algorithm".
func claimsInterface(doc string) bool {
	words := strings.Fields(doc[:min(len(doc), lookAround)])
	for i, word := range words {
		switch strings.ToLower(strings.Trim(word, `"/*`)) {
		case "implements", "implement", "satisfies", "satisfy", "overrides", "fulfills":
			for j, object := range words[i+1 : min(i+5, len(words))] {
				name := strings.Trim(object, "[]`.,\"")
				qualifier, member, _ := strings.Cut(name, ".")
				isQualified := qualifier != "" && member != "" && 'A' <= member[0] && member[0] <= 'Z'
				endsSentence := j == 0 && name != "" && 'A' <= name[0] && name[0] <= 'Z' && (strings.HasSuffix(object, ".") || i+2 == len(words))
				if name == "interface" || j < 2 && isQualified || endsSentence {
					return true
				}
			}
		}
	}
	return false
}
