package syntax

import "slices"

// What calls a closure with its arguments in order. Routers and containers go by their names.
const (
	phpCallingFunctions = "array_* usort uasort uksort preg_replace_callback iterator_apply spl_autoload_register set_error_handler set_exception_handler tap"
	phpCallingMethods   = "map mapWith* flatMap filter reject each every some first contains reduce sort* groupBy keyBy sum transform tap then where* orWhere*"
)

// isCalledByPosition reports whether all that gets a closure, or a variable that
// holds it, leaves its parameters' names free.
func isCalledByPosition(closure Node) bool {
	holder := closure.Parent().Child(TargetSlot)
	if closure.Slot() != ValueSlot || !holder.Is(NameNode) {
		return isPositionalUse(closure)
	}
	variable := holder.Declaration()
	return variable != nil && variable.Kind == Variable && variable.Scope() != closure.file.Root() &&
		!slices.ContainsFunc(variable.Uses(), func(use Node) bool { return use != holder && !isPositionalUse(use) })
}

func isPositionalUse(n Node) bool {
	call := n.Parent()
	switch {
	case !call.Is(CallNode):
		return false
	case n.Slot() != ArgumentSlot:
		return call.callee() == n && !slices.ContainsFunc(call.Arguments(), func(argument Node) bool {
			return argument.Is(PairNode) || hasAnyPrefix(argument.Text(), "...")
		})
	case call.Object().Exists():
		return listsField(phpCallingMethods, call.Name()) && call.Child(ArgumentSlot) == n
	}
	return listsField(phpCallingFunctions, call.Name())
}
