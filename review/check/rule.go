// Package check looks for evidence that a name does not fit its code. Its rules
// read the program model, and leave it to package judge to weigh what they find.
package check

import (
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Check is what users switch and read about. It has one or more rules.
type Check struct {
	Name    string
	Summary string // one line
	Drifts  bool   // it also reads an old name whose body was rewritten
}

// Rule is one way of finding evidence against a name.
type Rule struct {
	ID    string // stable, as CHECK/WHAT
	Check *Check
	Kinds Kinds
	Doc   string // what it finds and what it leaves alone, with an example
	// Prior is set for a fault that the code shows outright. Accepted code has too
	// few of these to learn from, so its evidence has no features, and this is the
	// confidence from which its labels start.
	Prior float64
	// Find returns nil unless it has evidence. It is nil for a rule about prose,
	// which package stale applies.
	Find func(*Subject) *Evidence
}

// The priors.
const (
	decided  = 0.01 // by the team itself
	plainest = 0.04
	plain    = 0.08
)

// Kinds is a set of kinds of name.
type Kinds uint8

// The sets that rules apply to.
const (
	Callables Kinds = 1<<syntax.Function | 1<<syntax.Method
	Classes   Kinds = 1 << syntax.Class
	Values    Kinds = 1<<syntax.Field | 1<<syntax.Parameter | 1<<syntax.Variable
	AnyKind         = Callables | Classes | Values
)

// Has reports whether k holds a kind.
func (k Kinds) Has(kind syntax.Kind) bool { return k>>kind&1 != 0 }

// Evidence is a rule's case against a name.
type Evidence struct {
	Rule   *Rule
	Claim  string // follows the name in a message: "has a typo"
	Detail string // why, quoting code in backticks
	Repair string // a better name, or "" to leave that to the naming model
	Word   string // the word at fault wherever it occurs, if it is not this name's alone
	Warns  bool   // the name could be right in a way that no feature shows, so it never makes an error
	// Features are what the judge weighs. A rule gives the same names every time.
	Features Features

	drifted bool
}

// Features are named numbers.
type Features map[string]float64

// The checks.
var (
	Typo         = &Check{Name: "typo", Summary: "A word is misspelt"}
	Grammar      = &Check{Name: "grammar", Summary: "A word has a form that English does not give it there"}
	Case         = &Check{Name: "case", Summary: "The capitals or underscores break the language's or the file's style"}
	Plural       = &Check{Name: "plural", Summary: "The name says one and the code has many, or the reverse", Drifts: true}
	Contract     = &Check{Name: "contract", Summary: "The name promises another type or result", Drifts: true}
	Effect       = &Check{Name: "effect", Summary: "The name says that it reads or checks, and it writes", Drifts: true}
	Unit         = &Check{Name: "unit", Summary: "The name gives the wrong unit, or none", Drifts: true}
	Mismatch     = &Check{Name: "mismatch", Summary: "One word is at odds with the code", Drifts: true}
	Opposite     = &Check{Name: "opposite", Summary: "The code does the opposite", Drifts: true}
	Unrelated    = &Check{Name: "unrelated", Summary: "The code bears out none of the name", Drifts: true}
	Leftover     = &Check{Name: "leftover", Summary: "A number or a word such as Old is all that sets the name apart"}
	Abbreviation = &Check{Name: "abbreviation", Summary: "A word is cut too short to read"}
	Vague        = &Check{Name: "vague", Summary: "Every word is filler"}
	Convention   = &Check{Name: "convention", Summary: "The names beside it agree on another word"}
	Policy       = &Check{Name: "policy", Summary: "The config bans or replaces a word"}
	StaleMention = &Check{Name: "stale-mention", Summary: "Prose names something that is gone"}
)

// Checks lists them in the order of the manual.
var Checks = []*Check{
	Typo, Grammar, Case, Plural, Contract, Effect, Unit, Mismatch, Opposite, Unrelated, Leftover, Abbreviation, Vague, Convention, StaleMention, Policy,
}

// Rules lists every rule, by check.
var Rules = []*Rule{
	unknownWordRule, realWordRule,
	wordFormRule, existRule, isVerbRule, auxiliaryRule, wrongPairRule, nounForVerbRule, verbForValueRule,
	styleRule, runTogetherRule, splitWordRule, initialismRule, underscoreRule,
	oneForManyRule, manyForOneRule, takesManyRule, doublePluralRule,
	notBooleanRule, noResultRule, containerWordRule, holderRule,
	queryWritesRule,
	wrongUnitRule, missingUnitRule, unitOfSpanRule,
	accessorRule, otherFieldRule, plainFamilyRule, likelierAlternativeRule, standardRule, hashRule,
	unrelatedRule,
	oppositeTestRule, oppositeFlagRule, oppositeAccessorRule, wrongOperationRule, wrongExtremeRule, reversedEffectRule, oppositeFilterRule,
	plainOppositeRule, likelierOppositeRule,
	numberRule, leftoverWordRule,
	clippedRule, vowellessRule,
	placeholderRule, fillerRule,
	siblingVerbRule,
	RemovedNameRule, CopiedCommentRule,
	policyRule,
}

// Find returns the evidence of each of the rules that applies to s and has some.
// It reads only the name's own file, which is enough to dismiss most of it.
func Find(s *Subject, rules []*Rule) []*Evidence {
	if !s.isReadable() {
		return nil
	}
	var found []*Evidence
	for _, rule := range rules {
		if rule.Find == nil || !rule.Kinds.Has(s.Kind) || s.Test && rule.Check != Typo && rule.Check != Policy {
			continue
		}
		if evidence := s.apply(rule); evidence != nil {
			found = append(found, evidence)
		}
	}
	return found
}

func (s *Subject) apply(rule *Rule) *Evidence {
	e := rule.Find(s)
	if e == nil || e.Repair == s.Name || s.Allowed[e.Word] {
		return nil
	}
	e.Rule = rule
	return e
}

// Confirm applies the rule behind some evidence again, with the neighbouring
// files in view, and returns the subject that sees them. The evidence is nil if
// they explain the name.
func Confirm(s *Subject, first *Evidence) (*Subject, *Evidence) {
	wider := *s
	wider.seesNeighbours = true
	e := wider.apply(first.Rule)
	if e != nil && first.drifted {
		e.Detail = "after this change, " + e.Detail
	}
	return &wider, e
}

// Doc returns a paragraph on each of a check's rules.
func (c *Check) Doc() string {
	doc := c.Summary + "."
	for _, rule := range Rules {
		if rule.Check == c {
			doc += "\n\n`" + rule.ID + "`: " + rule.Doc
		}
	}
	return doc
}

// outright marks the narrow case in which a rule is most often right. It counts
// several times, so that a few dozen labels can set it apart.
func outright(fact bool) float64 { return 5 * Yes(fact) }

// Yes turns a fact into a feature.
func Yes(fact bool) float64 {
	if fact {
		return 1
	}
	return 0
}
