package check

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// scale is the units of one quantity. The set gives each word's size, as a multiple of the smallest.
type scale struct {
	meaning.WordSet
	tolerance float64 // how far a factor may be from a size, as 1024 is from 1000
}

var (
	timeUnits = scale{meaning.Set("time-unit"), 1e-6}
	scales    = []scale{
		timeUnits, {meaning.Set("data-unit"), 0.1}, {meaning.Set("length-unit"), 0.01}, {meaning.Set("mass-unit"), 0.01},
		{meaning.Set("money-unit"), 1e-6}, {meaning.Set("angle-unit"), 0.01},
	}
	clocks      = scale{WordSet: meaning.Set("clock")}
	conversions = meaning.Set("conversion")
)

const millisecond = 1e6

func (c scale) sizeOf(word string) float64 {
	size, _ := strconv.ParseFloat(c.Value(word), 64) // the set holds only numbers
	return size
}

// unitIn returns the position of a name's one unit, and its size. That is 0 if it
// has none, several, or is a rate.
func (c scale) unitIn(words []string) (at int, size float64) {
	for i, word := range words {
		if i > 0 && c.Has(word) && c.Has(words[i-1]+word) {
			word = words[i-1] + word // NSec, megaBytes
		} else if i+1 < len(words) && c.Has(words[i+1]) && c.Has(word+words[i+1]) {
			continue
		}
		if word == "per" || c.Has(word) && size != 0 {
			return 0, 0
		} else if c.Has(word) && (c.isTime() || i == len(words)-1 && (i > 0 || len(word) > 2)) { // not bytesBuffer, mm3 or a bare tb
			at, size = i, c.sizeOf(word)
		}
	}
	return at, size
}

// wordFor returns the word for a size that is nearest to some length, or "" if the size is no unit.
func (c scale) wordFor(size float64, length int) string {
	words := slices.DeleteFunc(slices.Sorted(maps.Keys(c.Entries())), func(word string) bool { return math.Abs(size/c.sizeOf(word)-1) > c.tolerance })
	distance := func(word string) int { return max(len(word)-length, length-len(word)) }
	slices.SortStableFunc(words, func(a, b string) int {
		return cmp.Or(cmp.Compare(Yes(length > 3 && !strings.HasSuffix(a, "s")), Yes(length > 3 && !strings.HasSuffix(b, "s"))), distance(a)-distance(b))
	})
	return append(words, "")[0]
}

// name returns the full word for a size, or "".
func (c scale) name(size float64) string { return c.wordFor(size, math.MaxInt8) }

func (c scale) isTime() bool { return c.Has("seconds") }

// numberOf returns the value of a number or of a product of two, or 0.
func numberOf(n syntax.Node) float64 {
	if n = n.Value(); n.Operator() == "*" && n.Is(syntax.BinaryNode) && n.First().Is(syntax.LiteralNode) && n.Last().Is(syntax.LiteralNode) {
		return numberOf(n.First()) * numberOf(n.Last())
	} else if n.Token().Class != syntax.Number || !n.Is(syntax.LiteralNode) {
		return 0
	}
	number, _ := strconv.ParseFloat(strings.TrimRight(strings.ReplaceAll(n.Text(), "_", ""), "LlFfDd"), 64)
	return number
}

// unitOf returns the size of an expression's unit, or 0.
func (c scale) unitOf(n syntax.Node, depth int) float64 {
	const deepest = 8
	if depth++; depth > deepest || n.Is(syntax.CastNode) {
		if depth > deepest {
			return 0
		}
		return c.unitOf(n.Child(syntax.ValueSlot), depth)
	}
	words := subtoken.Split(n.Name())
	switch n.Kind() {
	case syntax.BinaryNode:
		return c.unitOfOperation(n, depth)
	case syntax.CallNode:
		if arguments := n.Arguments(); len(arguments) == 1 && conversions.Has(strings.ToLower(n.Name())) {
			return c.unitOf(append(arguments[0].Returned(), arguments[0])[0], depth)
		} else if clock := cmp.Or(clocks.sizeOf(n.Name()), clocks.sizeOf(n.Object().Name()+"."+n.Name())); len(arguments) == 0 && clock != 0 && c.isTime() {
			return clock
		} else if len(arguments) > 0 && (len(words) == 0 || words[0] != "to") {
			return 0 // ofSeconds(3) takes the unit, and gives something else
		}
	case syntax.NameNode, syntax.MemberNode:
	default:
		return 0
	}
	_, size := c.unitIn(words)
	if n.Value() == n {
		return size
	}
	// A local's name is only another claim.
	if worked := c.unitOf(n.Value(), depth); size == 0 || c.name(worked) != "" {
		return worked
	}
	return size
}

func (c scale) unitOfOperation(n syntax.Node, depth int) float64 {
	left, right := c.unitOf(n.First(), depth), c.unitOf(n.Last(), depth)
	switch factor := numberOf(n.Last()); n.Operator() {
	case "+", "-":
		if left == right || right == 0 && n.Operator() == "-" && !n.Last().Is(syntax.BinaryNode) {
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

// unitOfProduct returns the unit that a product of numbers counts by its look, or 0:
// 5 * 60 * 1000 is in milliseconds, and 8 * 1024 * 1024 in bytes.
func (c scale) unitOfProduct(n syntax.Node) float64 {
	factors := map[float64]int{}
	for ; n.Is(syntax.BinaryNode) && n.Operator() == "*" && n.Last().Is(syntax.LiteralNode); n = n.First() {
		factors[numberOf(n.Last())]++
	}
	switch factors[numberOf(n)]++; {
	case !n.Is(syntax.LiteralNode):
	case c.isTime() && factors[60] > 0 && factors[1000] == 1:
		return millisecond
	case factors[1024] > 1 && len(factors) > 1:
		return c.sizeOf("bytes")
	}
	return 0
}
