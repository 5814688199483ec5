package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var (
	timeSpans      = meaning.Set("time-span")
	inMilliseconds = meaning.Set("in-milliseconds")
	numerals       = meaning.Set("numeral")
	spanTypes      = meaning.Set("span-type")
	unitConstants  = meaning.Set("unit-constant")
)

var wrongUnitRule = &Rule{
	ID: "unit/wrong", Check: Unit, Kinds: Callables | Values, Prior: plain,
	Doc: "The name gives one unit of time, data, length, mass, money or angle, and the value works out, or is used, in another: " +
		"`delaySeconds = retryMillis`; `sizeMb = bytes / 1024`; `plusDays(weeks)`.",
	Find: func(s *Subject) *Evidence {
		for _, c := range scales {
			if at, claimed := c.unitIn(s.Words); claimed != 0 && s.isCountedIn(at) {
				return s.findWrongUnit(c, at, claimed)
			}
		}
		return nil
	},
}

// isCountedIn reports whether the unit at a position is that of the name's own value, and not of an argument or a constant's subject.
func (s *Subject) isCountedIn(at int) bool {
	switch shape := s.Type().Shape; {
	case s.IsReassigned(), s.isAmountOf(at), s.last() == "s", slices.Contains(s.Words[at:], "to"),
		shape == syntax.One, shape == syntax.Many, at+1 < len(s.Words) && s.Words[at+1] == "of", s.Kind.IsCallable() && takesUnit.Has(s.Words[0]):
		return false
	}
	return at == 0 || !prepositions.Has(s.Words[at-1]) || s.Words[at-1] == "in" || s.Words[at-1] == "to" || s.Words[at-1] == "as"
}

// isAmountOf reports whether the name says how many of the unit at a position it stands for: FIVE_MINUTES, KB.
func (s *Subject) isAmountOf(at int) bool {
	return at == 0 && s.Form == syntax.ConstantForm || at > 0 && (numerals.HasAny(s.Words[:at]) || subtoken.IsNumber(s.Words[at-1]))
}

func (s *Subject) findWrongUnit(c scale, at int, claimed float64) *Evidence {
	value := s.Initialiser
	if results := s.Results(); len(results) == 1 {
		value = results[0]
	}
	actual, detail := c.unitOf(value, 0), "it is "+quote(value.Text())
	if actual == 0 && at > 0 && at == len(s.Words)-1 && s.Words[at-1] != "in" {
		actual = c.unitOfProduct(value)
	}
	if length, use := s.unitInUse(); c.name(actual) == "" && s.Kind.IsValue() && c.isTime() {
		actual, detail = length, "it is used in "+quote(use.Text())
	}
	if c.name(actual) == "" || c.name(actual) == c.name(claimed) {
		return nil
	}
	start := at
	if c.sizeOf(s.Words[at]) != claimed {
		start-- // the unit is written as two words
	}
	return &Evidence{
		Claim: fmt.Sprintf("says %s, but is in %s", c.name(claimed), c.name(actual)), Detail: detail,
		Repair: s.splice(start, at+1, c.wordFor(actual, len(strings.Join(s.Words[start:at+1], "")))),
	}
}

// unitInUse returns the unit, in nanoseconds, of the first call or factor that takes the value as it is.
func (s *Subject) unitInUse() (length float64, use syntax.Node) {
	for _, use := range s.uses() {
		value := use.Reference()
		for parent := value.Parent(); parent.Is(syntax.CastNode) ||
			parent.Is(syntax.CallNode) && conversions.Has(strings.ToLower(parent.Name())) && len(parent.Arguments()) == 1; parent = value.Parent() {
			value = parent
		}
		switch parent := value.Parent(); {
		case parent.Operator() == "*" && parent.Last().Is(syntax.MemberNode) && !parent.Parent().Is(syntax.BinaryNode):
			length, _ = strconv.ParseFloat(unitConstants.Value(parent.Last().Name()), 64)
		case !parent.Is(syntax.CallNode) || value.Slot() != syntax.ArgumentSlot:
		case inMilliseconds.Has(parent.Name()) && !parent.Object().Exists() && len(parent.Arguments()) == 2:
			length = millisecond
		case len(parent.Arguments()) == 1:
			if words := subtoken.Split(parent.Name()); len(words) == 2 && takesUnit.Has(words[0]) {
				_, length = timeUnits.unitIn(words)
			}
		}
		if length != 0 {
			return length, value.Parent()
		}
	}
	return 0, use
}

var takesUnit = meaning.Set("takes-unit")

var missingUnitRule = &Rule{
	ID: "unit/missing", Check: Unit, Kinds: Values,
	Doc: "A span of time is a bare number, and only its use shows the unit: a `timeout` that is multiplied by 1000.",
	Find: func(s *Subject) *Evidence {
		shape := s.Type().Shape
		if !timeSpans.Has(s.last()) || timeUnits.HasAny(s.Words) || shape != syntax.Numeric && shape != syntax.Unknown {
			return nil
		}
		length, shown := s.unitInUse()
		for _, use := range s.uses() {
			if product := use.Reference().Parent(); length == 0 && product.Operator() == "*" {
				length, shown = map[float64]float64{1000: 1e9, 60: 6e10, 60000: 6e10}[numberOf(product.Last())], product
			}
		}
		unit := timeUnits.name(length)
		if unit == "" {
			return nil
		}
		return &Evidence{
			Claim: "does not say that it is in " + unit, Detail: "only " + quote(shown.Text()) + " shows it", Repair: s.splice(len(s.Words), len(s.Words), unit),
			Features: Features{"computed": Yes(shown.Is(syntax.BinaryNode)), "in milliseconds": Yes(length == millisecond), "in seconds": Yes(unit == "seconds")},
		}
	},
}

var unitOfSpanRule = &Rule{
	ID: "unit/span", Check: Unit, Kinds: Values, Prior: plain,
	Doc: "The name gives a unit to a type that carries its own, and so invites a bare count: `MaxAgeDays time.Duration`.",
	Find: func(s *Subject) *Evidence {
		at, claimed := timeUnits.unitIn(s.Words)
		if claimed == 0 || at == 0 || at < len(s.Words)-1 || s.isAmountOf(at) || !timeSpans.HasAny(s.Words) {
			return nil
		}
		value, end := s.value(), at
		isProduct := isTimesUnit(value)
		// One that is multiplied by the unit does hold a bare count.
		if !isProduct && !spanTypes.Has(s.Type().Name) || slices.ContainsFunc(s.uses(), func(use syntax.Node) bool { return isTimesUnit(use.Reference().Parent()) }) {
			return nil
		}
		if at > 1 && s.Words[at-1] == "in" {
			end--
		}
		e := &Evidence{Claim: "says " + timeUnits.name(claimed) + ", but is a span of time with no unit", Detail: s.describeType(), Repair: s.splice(end, at+1)}
		if isProduct {
			e.Detail = "it is " + quote(value.Text())
		}
		return e
	},
}

func isTimesUnit(n syntax.Node) bool {
	isUnit := func(factor syntax.Node) bool {
		return factor.Is(syntax.MemberNode) && unitConstants.Has(factor.Name()) && factor.Object().Name() == "time"
	}
	return n.Operator() == "*" && (isUnit(n.First()) || isUnit(n.Last()))
}
