package rename

import (
	"slices"
	"sort"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

const variable = syntax.DeclaresLocal | syntax.DeclaresParameter

// shadowing says whether a variable hides a name at some token.
type shadowing uint8

const (
	unshadowed shadowing = iota
	shadowed
	maybeShadowed
)

// region returns the outermost function around token i or, outside any, the
// outermost brackets. No variable is visible beyond its region.
func (s *source) region(i int) syntax.Span {
	var outermost *syntax.Declaration
	for d := s.enclosing(i); d != nil; d = d.Parent {
		if d.Kind != syntax.Class {
			outermost = d
		}
	}
	if outermost != nil {
		return outermost.Extent
	}
	opener := s.outer[i]
	for opener >= 0 && s.outer[opener] >= 0 {
		opener = s.outer[opener]
	}
	// The brackets of Go's var ( ) group declarations and make no scope.
	if opener < 0 || opener == s.partner(i) && s.is(opener, "(") && s.is(s.before(opener), "var", "const") {
		return syntax.Span{}
	}
	return syntax.Span{Start: opener, End: max(s.partner(opener), s.headerScope(i).End)}
}

// variables returns the tokens that declare a variable of the same name as
// token i in its region.
func (s *source) variables(i int) []int {
	regions, known := s.locals[s.text(i)]
	if !known {
		regions = s.groupVariables(s.text(i))
		s.locals[s.text(i)] = regions
	}
	at := sort.Search(len(regions), func(k int) bool { return regions[k].End > i })
	if at == len(regions) || !regions[at].Contains(i) {
		return nil
	}
	return slices.Clip(regions[at].variables)
}

// localRegion is a region with its variables of one name.
type localRegion struct {
	syntax.Span
	variables []int
}

func (s *source) groupVariables(name string) []localRegion {
	var regions []localRegion
	for _, i := range s.names[name] {
		if !s.has(i, variable) || s.moduleOf(i) != "" {
			continue
		}
		region := s.region(i)
		if region.Empty() {
			continue
		}
		merged := localRegion{Span: region}
		for len(regions) > 0 && regions[len(regions)-1].End > region.Start {
			last := regions[len(regions)-1]
			regions = regions[:len(regions)-1]
			merged = localRegion{syntax.Span{Start: min(last.Start, merged.Start), End: max(last.End, merged.End)}, append(last.variables, merged.variables...)}
		}
		merged.variables = append(merged.variables, i)
		regions = append(regions, merged)
	}
	return regions
}

func (s *source) shadowing(i int) shadowing {
	state := unshadowed
	for _, v := range s.variables(i) {
		switch {
		case v == i:
			return shadowed
		case s.precedesScope(i, v):
		case s.scope(v).Contains(i):
			return shadowed
		case s.Language == syntax.Python || isScript(s.Language) || s.isInHeader(v):
			state = maybeShadowed // var is hoisted, and the end of a header's scope is a guess
		}
	}
	return state
}

// precedesScope reports whether token i comes before variable v is visible, as
// the second f of f := f() does.
func (s *source) precedesScope(i, v int) bool {
	if s.Language == syntax.Python || isScript(s.Language) {
		return false
	}
	if i < v {
		return true
	}
	if s.line(i) != s.line(v) || s.has(v, syntax.DeclaresParameter) || s.Language != syntax.Go && s.Language != syntax.Rust {
		return false
	}
	return !slices.ContainsFunc(s.Tokens[v:i], func(t syntax.Token) bool {
		text := s.Source[t.Start:t.End]
		return text == ";" || text == "{" || text == "=>" || text == "if"
	})
}

// scope returns tokens in which variable v is surely visible.
func (s *source) scope(v int) syntax.Span {
	if s.Language == syntax.Python {
		if d := s.enclosing(v); d != nil && d.Kind != syntax.Class {
			return d.Body
		}
		return syntax.Span{}
	}
	if s.isInHeader(v) {
		return s.headerScope(v)
	}
	return syntax.Span{Start: v, End: s.partner(s.partner(v))}
}

// isInHeader reports whether v is declared anywhere but in a plain statement.
func (s *source) isInHeader(v int) bool {
	if s.has(v, syntax.DeclaresParameter) || !s.is(s.partner(v), "{") || s.has(v, syntax.Key) {
		return true
	}
	for i := v; s.line(i) == s.line(v) && !s.is(i, "{"); i-- {
		if s.is(i, "if", "for", "while", "switch", "case") {
			return true
		}
	}
	return s.Language == syntax.Rust && !s.is(s.before(v), "let", "mut")
}

// headerScope returns the tokens from v to the end of the block that follows.
func (s *source) headerScope(v int) syntax.Span {
	i := v
	if s.is(s.partner(v), "(") {
		i = s.partner(s.partner(v))
	}
	for line := s.line(i); s.exists(i) && s.line(i) <= line+1 && !s.is(i, "}"); i++ {
		if s.is(i, "{") {
			return syntax.Span{Start: v, End: s.partner(i)}
		}
		if s.is(i, ";") && s.Language != syntax.Go {
			break
		}
	}
	return syntax.Span{Start: v, End: v + 1}
}
