package check

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

var (
	timeUnits      = meaning.Set("time-unit")
	timeUnitNames  = meaning.Set("time-unit-name")
	timeSpans      = meaning.Set("time-span")
	unitConstants  = meaning.Set("unit-constant")
	inMilliseconds = meaning.Set("in-milliseconds")
	conversions    = meaning.Set("conversion")
)

const millisecond = 1e6

// unitIn returns the position of a name's one unit of time, and its length in
// nanoseconds. That is 0 if it has none, several, or is a rate.
func unitIn(words []string) (at int, length float64) {
	for i, word := range words {
		if i > 0 && len(words[i-1]) == 1 && timeUnits.Has(words[i-1]+word) {
			word = words[i-1] + word // NSec
		}
		if word == "per" || timeUnits.Has(word) && length != 0 {
			return 0, 0
		} else if timeUnits.Has(word) {
			at = i
			length, _ = strconv.ParseFloat(timeUnits.Value(word), 64) // the set holds only numbers
		}
	}
	return at, length
}

// unitName returns "" for a length that is no unit.
func unitName(length float64) string {
	for number, name := range timeUnitNames.Entries() {
		if unit, _ := strconv.ParseFloat(number, 64); math.Abs(length/unit-1) < 1e-6 {
			return name
		}
	}
	return ""
}

func numberOf(n syntax.Node) float64 {
	if n = n.Value(); n.Token().Class != syntax.Number || !n.Is(syntax.LiteralNode) {
		return 0
	}
	number, _ := strconv.ParseFloat(strings.TrimRight(strings.ReplaceAll(n.Text(), "_", ""), "LlFfDd"), 64)
	return number
}

// unitOf returns the unit of an expression in nanoseconds, or 0.
func unitOf(n syntax.Node, depth int) float64 {
	const deepest = 8
	if depth++; depth > deepest || n.Is(syntax.CastNode) {
		if depth > deepest {
			return 0
		}
		return unitOf(n.Child(syntax.ValueSlot), depth)
	}
	words := subtoken.Split(n.Name())
	switch n.Kind() {
	case syntax.BinaryNode:
		return unitOfOperation(n, depth)
	case syntax.CallNode:
		if arguments := n.Arguments(); len(arguments) == 1 && conversions.Has(strings.ToLower(n.Name())) {
			return unitOf(arguments[0], depth)
		} else if len(arguments) == 0 && inMilliseconds.Has(n.Name()) {
			return millisecond
		} else if len(arguments) > 0 && (len(words) == 0 || words[0] != "to") {
			return 0 // ofSeconds(3) takes the unit, and gives something else
		}
	case syntax.NameNode, syntax.MemberNode:
	default:
		return 0
	}
	if _, length := unitIn(words); length != 0 || n.Value() == n {
		return length
	}
	return unitOf(n.Value(), depth)
}

func unitOfOperation(n syntax.Node, depth int) float64 {
	left, right := unitOf(n.First(), depth), unitOf(n.Last(), depth)
	switch factor := numberOf(n.Last()); n.Operator() {
	case "+", "-":
		if left == right {
			return left
		}
	case "/", "//":
		return left * factor
	case "*":
		if factor != 0 {
			return left / factor
		} else if factor = numberOf(n.First()); factor != 0 {
			return right / factor
		}
	}
	return 0
}

var wrongUnitRule = &Rule{
	ID: "unit/wrong", Check: Unit, Kinds: Callables | Values, Prior: plain,
	Doc: "The name gives one unit of time, and the value works out, or is used, in another: `delaySeconds = retryMillis`; microseconds as `nanos / 1e6`; `plusDays(weeks)`.",
	Find: func(s *Subject) *Evidence {
		at, claimed := unitIn(s.Words)
		if claimed == 0 || s.IsReassigned() || s.Form == syntax.ConstantForm && (at == 0 || s.Words[0] == "one") || s.last() == "s" ||
			at > 0 && prepositions.Has(s.Words[at-1]) && s.Words[at-1] != "in" && s.Words[at-1] != "to" && s.Words[at-1] != "as" ||
			slices.Contains(s.Words[at:], "to") {
			return nil
		}
		if s.Type().Shape == syntax.One || s.Type().Shape == syntax.Many || at+1 < len(s.Words) && s.Words[at+1] == "of" ||
			s.Kind.IsCallable() && takesUnit.Has(s.Words[0]) {
			return nil // the unit is that of its argument
		}
		value := s.Initialiser
		if results := s.Results(); len(results) == 1 {
			value = results[0]
		}
		actual, detail := unitName(unitOf(value, 0)), "it is "+quote(value.Text())
		if length, use := s.unitInUse(); actual == "" && s.Kind.IsValue() {
			actual, detail = unitName(length), "it is used in "+quote(use.Text())
		}
		if actual == "" || actual == unitName(claimed) {
			return nil
		}
		return &Evidence{
			Claim: fmt.Sprintf("says %s, but is in %s", unitName(claimed), actual), Detail: detail, Repair: s.replace(at, actual),
		}
	},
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
				_, length = unitIn(words)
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
		unit := unitName(length)
		if unit == "" {
			return nil
		}
		return &Evidence{
			Claim: "does not say that it is in " + unit, Detail: "only " + quote(shown.Text()) + " shows it", Repair: s.splice(len(s.Words), len(s.Words), unit),
			Features: Features{"computed": Yes(shown.Is(syntax.BinaryNode)), "in milliseconds": Yes(length == millisecond), "in seconds": Yes(unit == "seconds")},
		}
	},
}
