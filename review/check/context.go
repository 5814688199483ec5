package check

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// LanguagePrefix starts the one feature that names the language.
const LanguagePrefix = "language "

// Surroundings are the endings of the features that measure the code around a name.
var Surroundings = []string{"nearby", "in file", "in code", "in prose", "in string", "word foreign", "twin", "mirrors", "file size", "uses", "lifetime"}

// Context returns the features that bear on any evidence: what kind of name it
// is, whether it mirrors something outside, and how the repair fits nearby.
func (s *Subject) Context(e *Evidence) Features {
	own, t := s.own(), s.Type()
	f := Features{
		"words":      float64(len(s.Words)),
		"letters":    logCount(len(s.Name)),
		"public":     Yes(s.Public),
		"uses":       logCount(len(s.Uses())),
		"lifetime":   logCount(s.lifetime()),
		"size":       logCount(s.Extent.End - s.Extent.Start),
		"documented": Yes(!s.Doc.Empty()),
		"file size":  logCount(len(s.File.Tokens) / 200),
		"annotated":  Yes(len(s.Annotations) > 0),
		"inferred":   Yes(t.Inferred),
		"reassigned": Yes(s.IsReassigned()),
		"test":       Yes(s.Test),
		"stub":       Yes(s.Stub || s.Kind == syntax.Parameter && s.Parent != nil && s.Parent.Stub),
		"constant":   Yes(s.Form == syntax.ConstantForm || s.Form == syntax.EnumMemberForm),
		"brief":      Yes(s.Kind.IsValue() && slices.Contains([]string{syntax.LambdaForm, syntax.LoopForm, syntax.CatchForm, syntax.SignatureForm}, s.Form)),
		"property":   Yes(s.Form == syntax.PropertyForm || s.Form == "getter" || s.Form == "setter"),
		"unpacked":   Yes(s.Form == syntax.DestructuredForm),

		"serialised":    Yes(s.isSerialised()),
		"used as key":   Yes(slices.ContainsFunc(s.uses(), func(use syntax.Node) bool { return use.Token().Roles&syntax.Key != 0 })),
		"in string":     Yes(own.strings[s.Name]),
		"foreign twin":  Yes(own.identifiers[s.Name]&foreign != 0),
		"mirrors":       Yes(s.mirrorsCode()),
		"word imported": Yes(own.imported[e.Word]),
		"accessor":      Yes(s.field() != nil),
		"subtype":       Yes(s.IsMember() && (len(s.Supertypes) > 0 || s.Owner() != nil && len(s.Owner().Supertypes) > 0)),
		"unused":        Yes(s.Kind == syntax.Field && len(s.Uses()) == 0),

		"no repair":       Yes(e.Repair == ""),
		"repair unusable": Yes(s.seesNeighbours && e.Repair != "" && !naming.Usable(s.Site, e.Repair)),
		"repair in prose": Yes(own.strings[e.Repair]),
		"repair in file":  Yes(own.identifiers[e.Repair] != 0),
		"repair nearby":   logCount(s.filesWith(e.Repair)),
		"name nearby":     logCount(s.filesWith(s.Name)),
	}
	for kind := range syntax.KindCount {
		f[kind.String()] = Yes(s.Kind == kind)
	}
	f[LanguagePrefix+s.File.Language.String()] = 1
	for _, shape := range []syntax.Shape{syntax.Unknown, syntax.Boolean, syntax.Numeric, syntax.Text, syntax.One, syntax.Many, syntax.Map} {
		f["holds "+shape.String()] = Yes(t.Shape == shape)
	}
	s.addProfiles(f, e.Repair)
	s.addFileTraits(f)
	return f
}

// Terms returns the words that bear on some evidence, for the judge to learn
// which ones readers mind: the name's, its type's, its annotations' and its place's.
func (s *Subject) Terms(e *Evidence) []string {
	repaired := subtoken.Split(e.Repair)
	terms := []string{"first " + s.Words[0], "last " + s.last(), "type " + s.Type().Name, "form " + s.Form, "from " + s.value().Name(), "name " + s.Name}
	for _, word := range s.Words {
		if !slices.Contains(repaired, word) {
			terms = append(terms, "loses "+word)
		}
	}
	for _, word := range repaired {
		if !slices.Contains(s.Words, word) {
			terms = append(terms, "gains "+word)
		}
	}
	for _, word := range slices.Concat(s.Annotations, s.Modifiers) {
		terms = append(terms, "with "+word)
	}
	for _, folder := range strings.Split(path.Dir(s.File.Path), "/") {
		terms = append(terms, "under "+strings.ToLower(folder))
	}
	if _, code, quotes := strings.Cut(e.Detail, "`"); quotes {
		for _, word := range subtoken.Split(code) {
			terms = append(terms, "quotes "+word)
		}
	}
	_, ending, _ := strings.Cut(path.Base(s.File.Path), ".")
	return append(terms, "file "+ending, fmt.Sprint("in ", s.File.Language, s.Kind, s.Form))
}

func (s *Subject) filesWith(identifier string) (count int) {
	if identifier == "" {
		return 0
	}
	for _, v := range s.nearby(identifier)[1:] {
		if v.identifiers[identifier] != 0 {
			count++
		}
	}
	return count
}

// isSerialised reports whether the name is also a key in some wire or storage format.
func (s *Subject) isSerialised() bool {
	annotations := s.Annotations
	if s.Kind == syntax.Field && s.Parent != nil {
		annotations = slices.Concat(annotations, s.Parent.Annotations)
	}
	if slices.ContainsFunc(annotations, s.File.Language.IsSerialising) {
		return true
	}
	// A tag after a field's type.
	last := s.Extent.End - 1
	return s.Kind == syntax.Field && !s.Initialiser.Exists() && last > s.NameToken && s.File.Tokens[last].Class == syntax.String
}

// mirrorsCode reports whether the name repeats a type, member or key in its own
// definition, whose author then chose the words.
func (s *Subject) mirrorsCode() bool {
	const mostTokens = 200
	name := strings.Join(s.Words, "")
	for i := s.Extent.Start; i < min(s.Extent.End, s.Extent.Start+mostTokens); i++ {
		class := s.File.Tokens[i].Class
		if i == s.NameToken || class != syntax.Identifier && class != syntax.String || len(s.File.Text(i)) > 2*len(name)+8 ||
			s.File.DeclarationOf(i) == s.Declaration {
			continue
		}
		if strings.HasSuffix(strings.Join(subtoken.Split(s.File.Text(i)), ""), name) {
			return true
		}
	}
	return false
}

// field returns the field that a getter or setter is named after, or nil.
func (s *Subject) field() *syntax.Declaration {
	owner := s.Owner()
	if s.Kind != syntax.Method && s.Form != syntax.PropertyForm || owner == nil {
		return nil
	}
	words := s.Words
	if len(words) > 1 && (words[0] == "get" || words[0] == "set" || words[0] == "is") {
		words = words[1:]
	}
	lower, title := subtoken.Join(words, subtoken.Camel, subtoken.Title), subtoken.Join(words, subtoken.Pascal, subtoken.Title)
	snake := strings.Join(words, "_")
	for _, name := range []string{lower, "_" + lower, "#" + lower, "m" + title, "m_" + lower, snake, "_" + snake, title} {
		if d := s.File.Member(owner.Name, name); d != nil && d != s.Declaration && d.Kind == syntax.Field {
			return d
		}
	}
	return nil
}
