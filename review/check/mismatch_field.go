package check

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/review/check/body"
)

// wrongField finds an accessor that is named for one field of its type and
// reads or writes another. The two words need be in no table.
func wrongField(s *Subject, code *body.Body) *Evidence {
	gist := code.Gist()
	if gist == nil || gist.Act == body.Calls || s.Declaration.Kind != syntax.Method || s.reverses() {
		return nil
	}
	named, used := withoutAccess(s.Words), withoutAccess(gist.Words)
	lost := slices.DeleteFunc(slices.Clone(named), code.Touches)
	extra := missing(used, s.Words)
	if len(lost) == 0 || len(extra) == 0 || gist.Act == body.Writes && code.FirstInput(gist.Value) < 1 {
		return nil
	}
	fields := s.ownFields()
	meant := slices.IndexFunc(fields, func(f syntax.TypedName) bool {
		return slices.Equal(withoutAccess(subtoken.Split(f.Name)), named) && !s.isProperty(f.Name)
	})
	actual := slices.IndexFunc(fields, func(f syntax.TypedName) bool { return f.Name == code.Text(gist.At) })
	if meant < 0 || actual < 0 || gist.Value.Len() > 0 && gist.Act == body.Reads || code.Contains(fields[meant].Name) && gist.Act == body.Reads {
		return nil
	}
	strength := plain
	if fields[meant].Type != fields[actual].Type || len(lost) == 1 && len(extra) == 1 && meaning.Synonyms(lost[0], extra[0]) || strings.Contains(used[0], named[0]) {
		strength = doubtful
	}
	at := slices.Index(s.Words, named[0])
	repair := naming.Spell(s.Site, slices.Concat(s.Words[:at], used, s.Words[at+len(named):]))
	return s.mismatch(strength, repair, "the body "+code.Describe(gist.At)+" and never touches the field `"+fields[meant].Name+"`")
}

// isProperty reports whether a field of that name is only a way to call the subject.
func (s *Subject) isProperty(field string) bool {
	d := s.Declaration
	return field == d.Name && d.Form != "" ||
		s.File.Language == syntax.Python && d.Parent != nil && holdsProperty(s.File.Excerpt(d.Parent.Body), field)
}

func holdsProperty(class, field string) bool {
	const reach = 64 << 10 // bytes; keeps a class of thousands of accessors linear
	return strings.Contains(class[:min(len(class), reach)], " "+field+" = property(")
}

// ownFields returns the fields of a method's type.
func (s *Subject) ownFields() []syntax.TypedName {
	// The limit keeps a file of thousands of accessors linear.
	const reach = 500
	if parent := s.Declaration.Parent; parent != nil && parent.Kind == syntax.Class {
		return parent.Fields[:min(reach, len(parent.Fields))]
	}
	for _, file := range s.files() {
		for _, d := range file.Declarations[:min(reach, len(file.Declarations))] {
			if d.Kind == syntax.Class && d.Name == s.Declaration.Container {
				return d.Fields[:min(reach, len(d.Fields))]
			}
		}
	}
	return nil
}

// wrongConstant finds a predicate that is named for one member of an
// enumeration and tests for another.
func wrongConstant(s *Subject, code *body.Body) *Evidence {
	test, ok := code.Answer()
	name := readClaim(s.Words)
	if !ok || test.Operator != "==" || test.Negated || name.negated || name.verb != "is" || len(code.Calls) > 1 {
		return nil
	}
	last := test.Right.Len() - 1
	tested := test.Right.Words(last)
	lost, extra := slices.DeleteFunc(slices.Clone(name.words), code.Says), missing(tested, s.Words)
	if len(lost) == 0 || len(extra) == 0 || !test.Right.At(last-1, ".", "::") && last > 0 || code.IsVariable(test.Right, last) {
		return nil
	}
	if meaning.Exclusive(lost[0], extra[0]) {
		return s.swapped(plain, slices.Index(s.Words, lost[0]), extra[0], false, "the body returns "+test.Source.Quote())
	}
	meant := s.constantNamed(name.words, test.Right.Text(last-2), test.Right.Text(last))
	if meant == "" {
		return nil
	}
	repair := naming.Spell(s.Site, append([]string{"is"}, tested...))
	return s.mismatch(strong, repair, "the body returns "+test.Source.Quote()+" and never tests for `"+meant+"`")
}

// constantNamed returns the constant with exactly these words that the file
// declares beside the tested one, or uses with the same qualifier.
func (s *Subject) constantNamed(words []string, qualifier, tested string) string {
	// The limit keeps a file of thousands of predicates linear.
	const reach = 4000
	file, centre := s.File, s.Declaration.NameToken
	for i := max(2, centre-reach); qualifier != "" && i < min(len(file.Tokens), centre+reach); i++ {
		if file.Tokens[i].Roles&(syntax.Member|syntax.Called) == syntax.Member && file.Text(i-2) == qualifier && slices.Equal(subtoken.Split(file.Text(i)), words) {
			return file.Text(i)
		}
	}
	for _, d := range file.Declarations[:min(len(file.Declarations), reach/10)] {
		if d.Form != "enum" && d.Name != qualifier || !slices.ContainsFunc(d.Fields, func(f syntax.TypedName) bool { return f.Name == tested }) {
			continue
		}
		if at := slices.IndexFunc(d.Fields, func(f syntax.TypedName) bool { return slices.Equal(subtoken.Split(f.Name), words) }); at >= 0 {
			return d.Fields[at].Name
		}
	}
	return ""
}

// strangeField finds a getter or setter whose field has nothing to do with its
// name, where the type that would settle it is out of sight.
func strangeField(s *Subject, code *body.Body) *Evidence {
	gist := code.Gist()
	if gist == nil || len(s.Words) < 2 || gist.Act == body.Calls || s.Words[0] != [...]string{"get", "set"}[gist.Act] || code.Len() > glance || gist.Path.Len() > 3 {
		return nil
	}
	used := withoutAccess(gist.Words)
	position, ok := lexicon.Difference(s.Words[1:], used)
	if !ok || gist.Act == body.Writes && (gist.Value.Len() != 1 || code.FirstInput(gist.Value) != 1) {
		return nil
	}
	own, other := s.Words[1+position], used[position]
	const contrasting = 0.5
	switch {
	case readsLocal(code, gist), s.isMentioned(code, own), meaning.Synonyms(own, other), !s.isCommon(own), !s.isCommon(other):
		return nil
	case gist.Act == body.Reads && (s.Model.Lexicon.Contrast(own, other) < contrasting || strings.HasSuffix(own, "er")):
		return nil // a getter is often named for the part that its field plays
	}
	return s.swapped(likely, 1+position, other, false, "the body "+code.Describe(gist.At)+" and never mentions `"+own+"`")
}

// isCommon reports whether a word is specific, and one that many projects use.
func (s *Subject) isCommon(word string) bool {
	const manyProjects = 6
	return len(word) > 2 && s.Model.Lexicon.Usage(word).InCode >= manyProjects &&
		!isAny(word, "value", "data", "info", "state", "type", "kind", "index", "inner", "result")
}
