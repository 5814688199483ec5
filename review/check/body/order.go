package body

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Choice is the picking of one of two values by their size.
type Choice struct {
	Test    Expr
	Greater bool // the greater one is kept
}

// Choice returns how the code picks among its inputs, if it does so just once.
// Holding a value to a fixed limit is no such choice.
func (b *Body) Choice() (Choice, bool) {
	var choices []Choice
	for i := range b.tokens {
		if b.IsOrdering(i) {
			if choice, ok := b.choiceAt(i); ok {
				choices = append(choices, choice)
			}
		} else if b.Has(i, syntax.Called) && b.At(i, "min", "Min", "max", "Max") {
			if !b.choosesAmongInputs(i) {
				return Choice{}, false
			}
			choices = append(choices, Choice{b.PathAround(i), b.At(i, "max", "Max")})
		}
	}
	if len(choices) != 1 || len(b.Writes) > 0 || len(b.Returns) == 0 || len(b.Returns) > 2 || b.Contains("...", "…", `"..."`) {
		return Choice{}, false
	}
	return choices[0], true
}

func (b *Body) choosesAmongInputs(call int) bool {
	arguments := b.Arguments(call)
	if len(b.Returns) != 1 || !b.Returns[0].Slice(0, b.PathAround(call).Len()).Equal(b.PathAround(call)) || b.Returns[0].Head() < 0 ||
		arguments.Len() > 0 && b.At(call-1, ".") && !b.At(call-2, "Math", "math", "np", "numpy", "slices", "Collections") && b.FirstInput(arguments) < 1 {
		return false
	}
	comma := arguments.Find(",")
	return comma < 0 || arguments.Len() == 3 && b.IsVariable(arguments, 0) && b.IsVariable(arguments, 2) && len(b.variables) == 2
}

func (b *Body) choiceAt(i int) (Choice, bool) {
	left, right := b.OperandBefore(i), b.OperandAfter(i)
	start, end := i-left.Len(), i+1+right.Len()
	if !b.isInput(left) || !b.isInput(right) || b.At(start-1, "!", "not", "-", "+") {
		return Choice{}, false
	}
	next := end
	for b.At(next, ")", "{", ":", "?", "return") {
		next++
	}
	kept := b.OperandAfter(next - 1)
	after := next + kept.Len()
	switch {
	case b.At(end, "else"): // a if a < b else b
		kept = b.OperandBefore(start - 1)
	case next == end:
		return Choice{}, false
	case b.At(after, "="): // if x < best { best = x }
		target := kept
		if kept = b.OperandAfter(after); !holds(left, target) && !holds(right, target) {
			return Choice{}, false
		}
	case !b.At(after, "", ";", "}", ":", ")", "else", "return"):
		return Choice{}, false
	}
	if holds(left, kept) == holds(right, kept) || !b.Contains("for", "foreach", "while", "reduce") && !alike(left, right) {
		return Choice{}, false
	}
	return Choice{b.Slice(start, end), holds(left, kept) == b.At(i, ">", ">=")}, true
}

// isInput reports whether an operand depends on a parameter or a local.
func (b *Body) isInput(operand Expr) bool {
	for i := range operand.tokens {
		if b.IsVariable(operand, i) {
			return true
		}
	}
	return false
}

// alike reports whether two operands measure their values in the same way.
func alike(a, b Expr) bool { return a.Len() == b.Len() }

// holds reports whether operand is value or measures it, as len(a) and a.size do a.
func holds(operand, value Expr) bool {
	return operand.Equal(value) || value.Len() == 1 && value.Token(0).Class == syntax.Identifier && operand.Contains(value.Text(0))
}

// Order is the direction of a sort.
type Order struct {
	Source     Expr
	Descending bool
}

// Order returns the direction of the code's only sort, if it shows.
func (b *Body) Order() (Order, bool) {
	sorts := slices.DeleteFunc(slices.Clone(b.Calls), func(i int) bool {
		return !b.At(i, "sort", "sorted", "Sort", "toSorted", "sort_by", "sort_unstable", "Slice", "SliceStable", "Ints", "Strings")
	})
	if len(sorts) != 1 {
		return Order{}, false
	}
	call, arguments := b.PathAround(sorts[0]), b.Arguments(sorts[0])
	if at := arguments.Find("reverse"); at >= 0 {
		descending, ok := arguments.From(at + 2).Truth()
		return Order{call, descending}, ok && arguments.Find("-") < 0
	}
	if b.Says("reverse") || b.Says("rev") {
		return Order{}, false
	}
	if arguments.Find(",") < 0 && arguments.Len() <= 3 && (arguments.Len() == 0 || b.FirstInput(arguments) > 0 && len(b.variables) == 1) {
		return Order{call, false}, true
	}
	return comparatorOrder(arguments)
}

// comparatorOrder reads (a, b) => a - b, a < b and a.cmp(b).
func comparatorOrder(e Expr) (Order, bool) {
	var inputs []string
	var orders []Order
	for i := range e.tokens {
		var left, right Expr
		switch {
		case e.Has(i, syntax.DeclaresParameter|syntax.DeclaresLocal):
			inputs = append(inputs, e.Text(i))
			continue
		case e.At(i, "-", "<", ">"):
			left, right = e.OperandBefore(i), e.OperandAfter(i)
		case e.At(i, "cmp", "compareTo", "CompareTo", "localeCompare", "partial_cmp"):
			left, right = e.OperandBefore(i-1), e.Arguments(i)
		default:
			continue
		}
		if len(inputs) != 2 || left.Contains(inputs[0]) == right.Contains(inputs[0]) || e.Contains("?", "if") {
			return Order{}, false
		}
		orders = append(orders, Order{e.Statement(i - 1), left.Contains(inputs[0]) == e.At(i, ">")})
	}
	if len(orders) != 1 {
		return Order{}, false
	}
	return orders[0], true
}
