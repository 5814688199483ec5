package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// styleClass gathers the names that a project writes alike.
type styleClass struct {
	kind             syntax.Kind
	constant, public bool
}

func styleClassOf(d *syntax.Declaration) styleClass {
	class := styleClass{d.Kind, d.Form == syntax.ConstantForm || d.Form == syntax.EnumMemberForm, d.Public && d.Kind == syntax.Field}
	switch d.Kind {
	case syntax.Method:
		class.kind = syntax.Function
	case syntax.Parameter:
		class.kind = syntax.Variable
	default:
	}
	return class
}

// styleCount counts the distinct names of one class in a file.
type styleCount struct {
	names, multiword         int
	capitalOdd, separatorOdd int // names that break the style by their first letter, and by their separators
	underscored              int
}

func hasStyle(d *syntax.Declaration) bool {
	name := d.StyledName()
	return slices.ContainsFunc(d.File.Language.Description().Styles(d), func(style syntax.Style) bool { return isWrittenIn(name, style) })
}

// breaksByCapital reports whether only the first letter of a name is wrong.
func breaksByCapital(d *syntax.Declaration) bool {
	bare := strings.TrimPrefix(d.Name, subtoken.Prefix(d.Name))
	style := d.File.Language.Description().Styles(d)[0]
	return bare != "" && (isWrittenIn(strings.ToLower(bare[:1])+bare[1:], style) || isWrittenIn(subtoken.Title(bare), style))
}

func (f *Folder) stylesOf(file *syntax.File, class styleClass) styleCount {
	v := f.vocabularyOf(file)
	if v.styles == nil {
		v.styles = map[styleClass]*styleCount{}
		type classedName struct {
			styleClass
			name string
		}
		seen := map[classedName]bool{}
		for _, d := range file.Names() {
			if key := (classedName{styleClassOf(d), d.Name}); d.Exempt == "" && !seen[key] {
				seen[key] = true
				if v.styles[key.styleClass] == nil {
					v.styles[key.styleClass] = &styleCount{}
				}
				v.styles[key.styleClass].add(d)
			}
		}
	}
	if count := v.styles[class]; count != nil {
		return *count
	}
	return styleCount{}
}

func (c *styleCount) add(d *syntax.Declaration) {
	c.names++
	if len(subtoken.Split(d.Name)) > 1 {
		c.multiword++
	}
	if strings.HasPrefix(d.Name, "_") {
		c.underscored++
	}
	switch {
	case hasStyle(d):
	case breaksByCapital(d):
		c.capitalOdd++
	default:
		c.separatorOdd++
	}
}

// habits returns the counts for the name's class in its file, and in the neighbours.
func (s *Subject) habits() (own, around styleCount) {
	class := styleClassOf(s.Declaration)
	for _, file := range s.neighbours() {
		c := s.stylesOf(file, class)
		around = styleCount{around.names + c.names, around.multiword + c.multiword, around.capitalOdd + c.capitalOdd, around.separatorOdd + c.separatorOdd, around.underscored + c.underscored}
	}
	return s.stylesOf(s.File, class), around
}

func share(part, whole int) float64 { return float64(max(0, part)) / float64(max(1, part, whole)+1) }

// Where the neighbouring files do this much the same, readers take a style for the project's choice.
const fewestOfHouseStyle, leastShareOfHouseStyle = 3, 0.2

var styleRule = &Rule{
	ID: "case/style", Check: Case, Kinds: AnyKind,
	Doc: "The name is not in a style that the language gives its kind: a local `NoticeId`, a Go `task_id`, a Python `getArg`. " +
		"It says less the more the names around it do the same, and leaves a project's own use of underscores alone.",
	Find: func(s *Subject) *Evidence {
		if hasStyle(s.Declaration) || s.Kind.IsValue() && s.isUsedAsType() {
			return nil
		}
		own, around := s.habits()
		byCapital := breaksByCapital(s.Declaration)
		odd := func(c styleCount) (int, int) {
			if byCapital {
				return c.capitalOdd, c.names
			}
			return c.separatorOdd, c.multiword
		}
		ownOdd, ownAll := odd(own)
		aroundOdd, aroundAll := odd(around)
		if !byCapital && aroundOdd >= fewestOfHouseStyle && share(aroundOdd, aroundAll) >= leastShareOfHouseStyle {
			return nil
		}
		what := s.Kind.String()
		if styleClassOf(s.Declaration).constant || s.Form == syntax.PropertyForm {
			what = s.Form
		}
		detail := fmt.Sprintf("%s writes %s names in %s", s.language().Title, what, s.style())
		if others := ownAll - ownOdd; others > 2*ownOdd {
			detail += ", and so does the rest of this file"
		}
		repair := s.splice(0, 0)
		if s.style() == syntax.PascalCase {
			repair = strings.TrimLeft(repair, "_")
		}
		return &Evidence{
			Claim: "should be in " + s.style().String(), Detail: detail, Repair: repair,
			Features: Features{
				"by capital": Yes(byCapital), "habit": share(ownOdd-1, ownAll-1), "habit count": logCount(ownOdd), "sound names": logCount(ownAll - ownOdd),
				"habit nearby": share(aroundOdd, aroundAll), "sound nearby": logCount(aroundAll - aroundOdd), "shouted": Yes(syntax.IsShouted(s.Name)),
				"wants capitals": Yes(s.style() == syntax.UpperCase), "hides type": Yes(s.own().identifiers[s.Name]&asType != 0 && s.Kind != syntax.Class),
				"mixed":    Yes(strings.Contains(strings.Trim(s.Name, "_"), "_") && s.Name != strings.ToLower(s.Name) && !syntax.IsShouted(s.Name)),
				"capitals": Yes(len(s.parts[0]) > 1 && syntax.IsShouted(s.parts[0])), "called": Yes(s.isCalled()), "word length": float64(len(s.Words[0])),
				"shortest word": float64(min(4, len(slices.MinFunc(s.Words, func(a, b string) int { return len(a) - len(b) })))),
				"holds class":   Yes(s.Kind.IsValue() && isWrittenIn(s.value().Name(), syntax.PascalCase) && s.value().Is(syntax.NameNode, syntax.MemberNode)),
				"qualifies":     Yes(s.memberUse().Exists()), "plain words": Yes(!slices.ContainsFunc(s.Words, func(word string) bool { return s.usage(word) < 3 || len(word) < 2 })),
				"with number": Yes(slices.ContainsFunc(s.Words, subtoken.IsNumber)), "literal": Yes(s.Initialiser.Is(syntax.LiteralNode)),
			},
		}
	},
}

// isUsedAsType reports whether a value stands for a class or a component, which are written as types are.
func (s *Subject) isUsedAsType() bool {
	return isWrittenIn(s.Name, syntax.PascalCase) && slices.ContainsFunc(s.uses(), func(use syntax.Node) bool {
		return use.Token().Roles&(syntax.Constructed|syntax.TypeName) != 0 || use.Parent().Is(syntax.OtherNode) && s.File.Text(use.Span().Start-1) == "<"
	})
}

var underscoreRule = &Rule{
	ID: "case/underscore", Check: Case, Kinds: Values,
	Doc: "A local or parameter that is used starts with an underscore, or a private field differs in that from the others of its file.",
	Find: func(s *Subject) *Evidence {
		marked := strings.HasPrefix(s.Name, "_")
		switch {
		case s.Kind != syntax.Field && marked && len(s.Uses()) > 0:
		case s.Kind == syntax.Field && !marked && s.Form == "" && s.HasModifier("private") && !s.HasModifier("static") && subtoken.Prefix(s.Name) == "":
			if own := s.stylesOf(s.File, styleClassOf(s.Declaration)); own.underscored == 0 || 2*own.underscored < own.names {
				return nil
			}
		default:
			return nil
		}
		own, around := s.habits()
		e := &Evidence{
			Claim: "starts with an underscore", Detail: "that marks a name as unused or as a private field, and this is neither",
			Repair: strings.TrimLeft(s.Name, "_"),
			Features: Features{
				"marked": Yes(marked), "habit": share(own.underscored, own.names), "habit count": logCount(own.underscored),
				"habit nearby": share(around.underscored, around.names),
				"fix reserved": Yes(s.File.Language.IsReserved(s.Words[0]) || s.File.Language.IsBuiltin(s.Words[0])),
			},
		}
		if !marked {
			e.Claim, e.Detail, e.Repair = "lacks an underscore", "the other private fields of this file start with one", "_"+s.splice(0, 0)
		}
		return e
	},
}
