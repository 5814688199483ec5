package rename

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/property"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

func TestARenameKeepsEveryBinding(t *testing.T) {
	type shapes struct{ path, file, define, use, nest string }
	names := rapid.SampledFrom([]string{"a", "b", "c", "d", "e", "h"})
	accepted := 0
	property.Check(t, func(t *rapid.T) {
		s := rapid.SampledFrom([]shapes{
			{"a.go", "package p\nvar %s = 1\nfunc f() {\n%s}\n", "%s := g(%s)\n", "g(%s)\n", "g(func(%s int) {\n%s})\n"},
			{"a.js", "export {}\nlet %s = 1\nfunction f() {\n%s}\n", "var %s = g(%s)\n", "g(%s)\n", "g((%s) => {\n%s})\n"},
			{"a.rs", "static %s: u8 = 1;\nfn f() {\n%s}\n", "let %s = g(%s);\n", "g(%s);\n", "g(|%s| {\n%s});\n"},
			{"A.java", "class A { static int %s; void f() {\n%s} }\n", "int %s = g(%s);\n", "g(%s);\n", "g(%s -> {\n%s});\n"},
		}).Draw(t, "language")
		var block func(depth int) string
		block = func(depth int) (text string) {
			for range rapid.IntRange(1, 3).Draw(t, "statements") {
				switch name := names.Draw(t, "name"); rapid.IntRange(0, min(2, 1+depth)).Draw(t, "kind") {
				case 0:
					text += fmt.Sprintf(s.define, name, names.Draw(t, "value"))
				case 1:
					text += fmt.Sprintf(s.use, name)
				default:
					text += fmt.Sprintf(s.nest, name, block(depth-1))
				}
			}
			return text
		}
		source := []byte(fmt.Sprintf(s.file, names.Draw(t, "global"), block(2)))
		before, want := bindings(t, s.path, source)
		d := rapid.SampledFrom(before.Values()).Draw(t, "target")
		plan, err := Plan(t.Context(), link.ProjectOf(diffparse.Overlay(nil, map[string][]byte{s.path: source})), d, names.Draw(t, "new"))
		if _, refused := errors.AsType[*RefusalError](err); refused {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		accepted++
		if after, got := bindings(t, s.path, plan.Changes[0].After); !slices.Equal(got, want) || after.Text(d.NameToken) != plan.New {
			t.Fatalf("%s\nbecame\n%s", source, plan.Changes[0].After)
		}
	})
	if accepted == 0 {
		t.Error("every rename was refused")
	}
}

// bindings returns, for each token, the one that declares it, or -1.
func bindings(t *rapid.T, path string, source []byte) (*syntax.File, []int) {
	f, err := syntax.Parse(path, source)
	if err != nil {
		t.Fatal(err)
	}
	declaring := slices.Repeat([]int{-1}, len(f.Tokens))
	for i := range declaring {
		if d := f.DeclarationOf(i); d != nil {
			declaring[i] = d.NameToken
		}
	}
	return f, declaring
}
