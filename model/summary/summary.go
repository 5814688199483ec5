// Package summary says what a function reads, returns, calls and changes.
package summary

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/meaning"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// Target is what a change alters. Later ones reach further.
type Target uint8

// The targets.
const (
	Nothing Target = iota
	Local
	Argument
	Receiver // also a module-level variable
	File
	Store // a database, or a service in front of one
)

// Change is one place where a function alters something.
type Change struct {
	Target   Target
	Node     syntax.Node // the assignment, call or statement of SQL
	Verb     string      // of a call or statement, in lower case
	Indirect bool        // made by a helper in the same file
}

// Summary is what one function does, the lambdas in it included.
type Summary struct {
	Results     []syntax.Node         // what it returns, seen through locals that are set once
	Reads       []*syntax.Declaration // fields, each once
	Calls       []syntax.Node
	Assignments []syntax.Node // other than to its own locals
	Changes     []Change
	Branches    int // and loops
}

// maxTokens keeps the cost of nested functions linear. A longer body does too
// much for any one thing in it to contradict its name.
const maxTokens = 1500

var (
	storeVerbs      = meaning.Set("store-verb")
	stores          = meaning.Set("store")
	storeStatements = meaning.Set("store-statement")
)

// Of summarises a function. The summary of a stub or of a very long body is empty.
func Of(function *syntax.Declaration) *Summary {
	s := direct(function)
	const mostHelpers = 8
	var seen []*syntax.Declaration
	for _, call := range s.Calls {
		helper := call.Declaration()
		if helper == nil || helper == function || !helper.Kind.IsCallable() || slices.Contains(seen, helper) || len(seen) == mostHelpers {
			continue
		}
		seen = append(seen, helper)
		if change := direct(helper).Furthest(); change.Target >= Receiver {
			s.Changes = append(s.Changes, Change{change.Target, call, change.Verb, true})
		}
	}
	return s
}

// Furthest returns the first of the changes that reach furthest.
func (s *Summary) Furthest() Change {
	var furthest Change
	for _, change := range s.Changes {
		if change.Target > furthest.Target {
			furthest = change
		}
	}
	return furthest
}

func direct(function *syntax.Declaration) *Summary {
	s := &Summary{}
	if function.Stub || function.Body.End-function.Body.Start > maxTokens {
		return s
	}
	for _, result := range function.Results() {
		s.Results = append(s.Results, result.Value())
	}
	for n := range function.Node.Child(syntax.BodySlot).Walk(nil) {
		switch n.Kind() {
		case syntax.NameNode, syntax.LabelNode:
			if d := n.Declaration(); d != nil && d.Kind == syntax.Field && n.Token().Roles&syntax.Assigned == 0 && !slices.Contains(s.Reads, d) {
				s.Reads = append(s.Reads, d)
			}
		case syntax.BranchNode, syntax.LoopNode, syntax.TernaryNode:
			s.Branches++
		case syntax.AssignmentNode:
			s.addAssignment(n)
		case syntax.CallNode:
			s.addCall(n, function.File.Language)
		case syntax.LiteralNode:
			s.addStatement(n)
		default:
		}
	}
	return s
}

func (s *Summary) addAssignment(n syntax.Node) {
	target := n.Child(syntax.TargetSlot)
	reach := ownerOf(target)
	if reach == Argument && target.Is(syntax.NameNode) || target.Is(syntax.PatternNode) || target.Text() == "_" {
		reach = Local
	}
	if reach > Local {
		s.Assignments = append(s.Assignments, n)
	}
	s.Changes = append(s.Changes, Change{Target: reach, Node: n})
}

// ownerOf returns whose value a chain such as a.b[i] is part of.
func ownerOf(chain syntax.Node) Target {
	origin := chain.Origin()
	if value := origin.Value(); origin != chain && value != origin {
		// What a library's function has made is the local's own.
		if origin = value.Origin(); value.Is(syntax.CallNode) && origin.Declaration() == nil && !origin.IsInstance() {
			return Local
		}
	}
	switch d := origin.Declaration(); {
	case origin.IsInstance():
		return Receiver
	case !origin.Is(syntax.NameNode):
		return Local
	case d == nil, d.Kind == syntax.Field, d.Kind == syntax.Class:
		return Receiver
	case d.Kind == syntax.Parameter && d.Form != syntax.LambdaForm:
		return Argument
	}
	return Local
}

func (s *Summary) addCall(call syntax.Node, language syntax.Language) {
	s.Calls = append(s.Calls, call)
	words := subtoken.Split(call.Name())
	if len(words) == 0 {
		return
	}
	change := Change{Node: call, Verb: words[0]}
	switch {
	case language.WritesFile(call.Name()):
		change.Target = File
	case storeVerbs.Has(words[0]) && (isStore(call.Object()) || words[0] == "save" && call.Object().Exists()):
		change.Target = Store
	case words[0] == "add" && (call.Slot() == syntax.ArgumentSlot || call.Parent().Is(syntax.MemberNode)): // a sum, as of a time and a span
	case call.Name() == "delete" && language.IsBuiltin("delete") && !call.Object().Exists():
		change.Target = ownerOf(call.Child(syntax.ArgumentSlot))
	case language.Mutates(call.Name()) && call.Object().Exists() && !call.Object().Is(syntax.CallNode):
		change.Target = min(ownerOf(call), Receiver)
		if object := call.Object(); object.Is(syntax.NameNode) && object.Declaration() == nil {
			change.Target = Nothing // a package or a class
		}
	}
	if change.Target != Nothing {
		s.Changes = append(s.Changes, change)
	}
}

func isStore(object syntax.Node) bool {
	const mostLinks = 6
	for i := 0; object.Exists() && i < mostLinks; i, object = i+1, object.Object() {
		if words := subtoken.Split(object.Name()); len(words) > 0 && stores.Has(words[len(words)-1]) {
			return true
		}
	}
	return false
}

// addStatement notices SQL that writes.
func (s *Summary) addStatement(literal syntax.Node) {
	if literal.Token().Class != syntax.String {
		return
	}
	text := literal.Text()
	text = strings.ToLower(strings.TrimLeft(text[:min(len(text), 120)], "\"'`@$f \n\t"))
	verb, rest, _ := strings.Cut(text, " ")
	if storeStatements.Has(verb) && (strings.Contains(" "+rest[:min(len(rest), len("or replace into "))], " into ") || strings.HasPrefix(rest, "from ") || strings.HasPrefix(rest, "table ") || strings.Contains(rest, " set ")) {
		s.Changes = append(s.Changes, Change{Target: Store, Node: literal, Verb: verb})
	}
}
