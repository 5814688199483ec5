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
	timeUnits     = meaning.Set("time-unit")
	timeUnitNames = meaning.Set("time-unit-name")
	timeSpans     = meaning.Set("time-span")
	conversions   = meaning.Set("conversion")
)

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
	ID: "unit/wrong", Check: Unit, Kinds: Callables | Values, Plain: true,
	Doc: "The name gives one unit of time, and the value works out in another: `delaySeconds = retryMillis`; microseconds as `nanos / 1e6`.",
	Find: func(s *Subject) *Evidence {
		at, claimed := unitIn(s.Words)
		if claimed == 0 || s.IsReassigned() || s.Form == syntax.ConstantForm && (at == 0 || s.Words[0] == "one") || s.last() == "s" || at > 0 && prepositions.Has(s.Words[at-1]) && s.Words[at-1] != "in" && s.Words[at-1] != "to" && s.Words[at-1] != "as" || slices.Contains(s.Words[at:], "to") {
			return nil
		}
		value := s.Initialiser
		if results := s.Results(); len(results) == 1 {
			value = results[0]
		}
		actual := unitName(unitOf(value, 0))
		if actual == "" || actual == unitName(claimed) {
			return nil
		}
		return &Evidence{
			Claim: fmt.Sprintf("says %s, but is in %s", unitName(claimed), actual), Detail: "it is " + quote(value.Text()), Repair: s.replace(at, actual),
		}
	},
}

var missingUnitRule = &Rule{
	ID: "unit/missing", Check: Unit, Kinds: Values,
	Doc: "A span of time is a bare number, and only its use shows the unit: a `timeout` that is multiplied by 1000.",
	Find: func(s *Subject) *Evidence {
		shape := s.Type().Shape
		if !timeSpans.Has(s.last()) || timeUnits.HasAny(s.Words) || shape != syntax.Numeric && shape != syntax.Unknown {
			return nil
		}
		for _, use := range s.uses() {
			reference := use.Reference()
			parent, unit := reference.Parent(), ""
			switch factor := numberOf(parent.Last()); {
			case parent.Is(syntax.BinaryNode) && parent.Operator() == "*" && factor == 1000:
				unit = "seconds"
			case parent.Is(syntax.BinaryNode) && parent.Operator() == "*" && (factor == 60 || factor == 60000):
				unit = "minutes"
			case parent.Is(syntax.CallNode) && reference.Slot() == syntax.ArgumentSlot && len(parent.Arguments()) == 1:
				_, length := unitIn(subtoken.Split(parent.Name()))
				unit = unitName(length)
			}
			if unit != "" {
				return &Evidence{
					Claim: "does not say that it is in " + unit, Detail: "only " + quote(parent.Text()) + " shows it", Repair: s.splice(len(s.Words), len(s.Words), unit),
					Features: Features{"computed": Yes(parent.Is(syntax.BinaryNode)), "usual unit": Yes(unit == "seconds" || unit == "milliseconds")},
				}
			}
		}
		return nil
	},
}
