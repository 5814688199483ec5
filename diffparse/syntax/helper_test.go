package syntax

import (
	"testing"
)

func mustParse(t testing.TB, path, source string) *File {
	t.Helper()
	f, err := Parse(path, []byte(source))
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	checkInvariants(t, f)
	return f
}

// checkInvariants checks what callers rely on when they index into a file.
func checkInvariants(t testing.TB, f *File) {
	t.Helper()
	var offset, line uint32 = 0, 1
	for i, token := range f.Tokens {
		if token.Start < offset || token.End <= token.Start || int(token.End) > len(f.Source) || token.Line < line {
			t.Fatalf("token %d is out of place: %+v", i, token)
		}
		offset, line = token.End, token.Line
	}
	previous := -1
	for _, d := range f.Declarations {
		if d.NameToken < previous || f.Text(d.NameToken) != d.Name || f.Tokens[d.NameToken].Roles&Declared == 0 || !d.Extent.Contains(d.NameToken) {
			t.Fatalf("the name of %.40s is out of place", d.Name)
		}
		previous = d.NameToken
		for _, span := range append([]Span{d.Extent, d.Body, d.Doc}, d.Returns...) {
			if span.Start < 0 || span.End < span.Start || span.End > len(f.Tokens) {
				t.Fatalf("%.40s has the span %v in %d tokens", d.Name, span, len(f.Tokens))
			}
		}
	}
	for _, d := range f.Names() {
		if f.Text(d.NameToken) != d.Name || f.DeclarationOf(d.NameToken) != d || d.Extent.End > len(f.Tokens) {
			t.Fatalf("%.40s is out of place", d.Name)
		}
		for _, use := range d.Uses() {
			token := use.Span().Start
			isMember := f.Tokens[token].Roles&Member != 0
			if use.Text() != d.Name || use.Declaration() != d || !isMember && (!d.Scope().Holds(use) || !d.Reach().Contains(token)) {
				t.Fatalf("%s: the use of %.40s on line %d is out of its scope", f.Path, d.Name, use.Token().Line)
			}
		}
	}
	askEverything(f)
}

// askEverything puts to a file the questions that rules ask of each name and node.
func askEverything(f *File) {
	for _, d := range f.Names() {
		_, _, _, _ = d.Type(), d.Results(), d.Owner(), d.IsVariadic()
		f.Language.Description().Styles(d)
	}
	for n := range f.Root().Walk(nil) {
		_, _, _, _, _ = n.Operator(), n.Type(), n.Value(), n.Reference(), n.IsInstance()
	}
}

func find(t *testing.T, f *File, name string) *Declaration {
	t.Helper()
	for _, d := range f.Declarations {
		if d.Name == name {
			return d
		}
	}
	t.Fatalf("%s: %s is not declared", f.Path, name)
	return nil
}
