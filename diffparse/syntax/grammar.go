package syntax

import (
	"slices"
	"strings"
	"unicode"

	sitter "github.com/smacker/go-tree-sitter"
)

// rules say how to read the syntax trees of one language. Lists of node kinds
// and of edges are separated by white space. An edge picks out nodes by their
// place: "parent.field", "parent>kind" or "parent.field>kind"; "parent" alone
// picks every part of parent, and ">kind" that kind anywhere.
type rules struct {
	tokens    map[TokenClass]string // kinds that are one token, whatever their children
	words     string                // keywords that are values, and so need a kind: their own text
	templates string                // string literals that may hold code
	holes     string                // the code in them
	brackets  string                // kinds whose operator signs are mere punctuation
	functions string                // kinds that a return statement leaves
	branches  string                // kinds that add a path through a function

	gives  map[Role]string // edges that give roles
	passes map[Role]string // edges that hand the roles of a single identifier down
	drops  map[Role]string // edges that end a region

	// The neutral tree. A kind that is not listed becomes an OtherNode.
	nodes       map[NodeKind]string
	slots       map[Slot]string // edges; one that names a field or kind wins; see also [usualFields]
	transparent string          // kinds whose children take their place and slot
	scopes      string          // kinds that open a scope, besides functions and types

	// relabel corrects a reading that the grammar often gets wrong, before any other rule applies.
	relabel map[string]func(node)
	// refine covers what edges cannot say. It may change a node and those below.
	refine map[string]func(node)
	// declare returns what a node declares, or nil.
	declare map[string]func(n node, parent *Declaration) *Declaration
	// finish, if set, sees the whole file once its declarations are known.
	finish func(root node)
}

// usualFields are those that mean the same in every grammar, so that no rules list them.
var usualFields = []struct {
	field string
	slot  Slot
	gives Role
	of    []NodeKind
}{
	{"body", BodySlot, 0, []NodeKind{FunctionNode, ClassNode, CatchNode}},
	{"body", BodySlot, Looped, []NodeKind{LoopNode}},
	{"consequence", BodySlot, 0, []NodeKind{BranchNode}},
	{"condition", ConditionSlot, Condition, []NodeKind{BranchNode, LoopNode, TernaryNode}},
	{"function", TargetSlot, Called, []NodeKind{CallNode}},
	{"name", TargetSlot, 0, []NodeKind{DefinitionNode}},
	{"left", TargetSlot, Assigned, []NodeKind{AssignmentNode}},
	{"left", TargetSlot, 0, []NodeKind{LoopNode}},
	{"right", ValueSlot, 0, []NodeKind{AssignmentNode, LoopNode}},
	{"value", ValueSlot, 0, []NodeKind{DefinitionNode, LoopNode, CastNode}},
	{"type", TypeSlot, 0, []NodeKind{DefinitionNode, NewNode, CastNode, LoopNode}},
}

// grammar is a language's rules, indexed by the numbers that its parser uses.
type grammar struct {
	language *sitter.Language
	symbols  []symbol // the last stands for syntax errors
	fields   []string
	ids      map[string]uint16 // of symbols, by kind
	finish   func(root node)
}

type symbol struct {
	kind  string
	class TokenClass
	roles Role
	edges []edge
	node  NodeKind

	isTransparent, opensScope                                    bool
	isToken, isTemplate, isHole, isBracket, isFunction, isBranch bool

	relabel, refine, link func(node)
	declare               func(node, *Declaration) *Declaration
}

// edge changes the roles of a symbol's children. A field or kind left empty
// matches any.
type edge struct {
	field                uint16
	kind                 string
	gives, passes, drops Role
	slot                 Slot
}

const errorKind = "ERROR"

func (g *grammar) symbol(id uint16) *symbol {
	return &g.symbols[min(int(id), len(g.symbols)-1)]
}

func newGrammar(language *sitter.Language, r rules, readers map[string]func(node)) *grammar {
	g := &grammar{language: language, symbols: make([]symbol, language.SymbolCount()+1), fields: []string{""}, ids: map[string]uint16{}}
	for id := 1; id < len(g.symbols)-1; id++ {
		switch s := sitter.Symbol(id); language.SymbolType(s) {
		case sitter.SymbolTypeRegular:
			g.symbols[id].kind = language.SymbolName(s)
		case sitter.SymbolTypeAnonymous:
			name := language.SymbolName(s)
			g.symbols[id] = symbol{class: classOfLiteral(name), isBranch: isShortCircuit(name)}
			if listsField(r.words, name) {
				g.symbols[id].kind = name
			}
		case sitter.SymbolTypeAuxiliary:
		}
	}
	g.symbols[len(g.symbols)-1].kind = errorKind
	for name := language.FieldName(1); name != ""; name = language.FieldName(len(g.fields)) {
		g.fields = append(g.fields, name)
	}
	g.learn(r, readers)
	return g
}

func isShortCircuit(operator string) bool {
	return operator == "&&" || operator == "||" || operator == "??"
}

// classOfLiteral classifies a token that the grammar spells out.
func classOfLiteral(text string) TokenClass {
	switch text {
	case "(", ")", "[", "]", "{", "}", ",", ";", ".", ":", "::", "?.", "=>", "->", "@", "#", "$", "${", "\\{", "'", "\"", "`", "...", "_", "?->", "&.", "#{":
		return Punctuation
	}
	if strings.ContainsFunc(text, unicode.IsLetter) {
		return Keyword
	}
	return Operator
}

func (g *grammar) learn(r rules, readers map[string]func(node)) {
	byKind := make(map[string][]*symbol, len(g.symbols))
	for i := range g.symbols {
		if s := &g.symbols[i]; s.kind != "" {
			byKind[s.kind], g.ids[s.kind] = append(byKind[s.kind], s), uint16(i)
		}
	}
	each := func(kinds string, update func(*symbol)) {
		for kind := range strings.FieldsSeq(kinds) {
			for _, s := range byKind[kind] {
				update(s)
			}
		}
	}
	for class, kinds := range r.tokens {
		each(kinds, func(s *symbol) { s.class, s.isToken = class, true })
	}
	each(r.templates, func(s *symbol) { s.isTemplate = true })
	each(r.holes, func(s *symbol) { s.isHole = true })
	each(r.brackets, func(s *symbol) { s.isBracket = true })
	each(r.functions, func(s *symbol) { s.isFunction = true })
	each(r.branches, func(s *symbol) { s.isBranch = true })
	each(r.transparent, func(s *symbol) { s.isTransparent = true })
	each(r.scopes, func(s *symbol) { s.opensScope = true })
	for kind, kinds := range r.nodes {
		each(kinds, func(s *symbol) { s.node = kind })
	}
	for _, usual := range usualFields {
		for _, kind := range usual.of {
			for parent := range strings.FieldsSeq(r.nodes[kind]) {
				g.addEdges(byKind, parent+"."+usual.field, edge{slot: usual.slot, gives: usual.gives})
			}
		}
	}
	each(r.nodes[ThrowNode], func(s *symbol) { s.roles |= Thrown })
	each(r.nodes[AnnotationNode], func(s *symbol) { s.roles |= Annotation })
	g.addEdges(byKind, r.slots[ConditionSlot], edge{gives: Condition})
	for slot, edges := range r.slots {
		g.addEdges(byKind, edges, edge{slot: slot})
	}
	for kinds, relabel := range r.relabel {
		each(kinds, func(s *symbol) { s.relabel = relabel })
	}
	for kinds, refine := range r.refine {
		each(kinds, func(s *symbol) { s.refine = refine })
	}
	for kinds, link := range readers {
		each(kinds, func(s *symbol) { s.link = link })
	}
	for kinds, declare := range r.declare {
		each(kinds, func(s *symbol) { s.declare = declare })
	}
	for roles, edges := range r.gives {
		g.addEdges(byKind, edges, edge{gives: roles})
	}
	for roles, edges := range r.passes {
		g.addEdges(byKind, edges, edge{passes: roles})
	}
	for roles, edges := range r.drops {
		g.addEdges(byKind, edges, edge{drops: roles})
	}
	g.finish = r.finish
}

// edgesTo spells the edge from each of the parents to each of the kinds.
func edgesTo(parents, kinds string) string {
	var edges strings.Builder
	for parent := range strings.FieldsSeq(parents) {
		for kind := range strings.FieldsSeq(kinds) {
			edges.WriteString(" " + parent + ">" + kind + " ")
		}
	}
	return edges.String()
}

func splitEdge(spelling string) (parent, field, kind string) {
	place, kind, _ := strings.Cut(spelling, ">")
	parent, field, _ = strings.Cut(place, ".")
	return parent, field, kind
}

func (g *grammar) addEdges(byKind map[string][]*symbol, spellings string, effect edge) {
	for spelling := range strings.FieldsSeq(spellings) {
		parent, field, kind := splitEdge(spelling)
		if parent == "" {
			for _, s := range byKind[kind] {
				s.roles |= effect.gives
			}
			continue
		}
		// A grammar may lack a usual field, or one of rules that it shares.
		id := slices.Index(g.fields, field)
		if id < 0 {
			continue
		}
		effect.field, effect.kind = uint16(id), kind
		for _, s := range byKind[parent] {
			s.edges = append(s.edges, effect)
		}
	}
}
