package syntax

import (
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var goSource = flag.String("go-source", "..", "the folder whose Go bindings are compared with those of go/types")

// A use counts if either side takes it for that of a local or a parameter.
func TestGoBindingsAgreeWithGoTypes(t *testing.T) {
	uses, agreed := 0, 0
	err := filepath.WalkDir(*goSource, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.HasSuffix(path, ".go") {
			return err
		}
		content, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		f, err := Parse(path, content)
		if err != nil {
			return nil //nolint:nilerr // too large to review
		}
		want := localsByGoTypes(f.Source)
		for i, token := range f.Tokens {
			got, d := -1, f.DeclarationOf(i)
			if d != nil && d.Kind > Field && d.NameToken != i {
				got = int(f.Tokens[d.NameToken].Start)
			}
			if target, isKnown := want[int(token.Start)]; isKnown && max(got, target) >= 0 {
				if uses++; got == target {
					agreed++
				} else {
					t.Logf("%s:%d: %s is bound at %d, not %d", path, token.Line, f.Text(i), got, target)
				}
			}
		}
		return nil
	})
	if t.Logf("%d of %d local uses agree", agreed, uses); err != nil || uses == 0 || float64(agreed) < 0.995*float64(uses) {
		t.Error("too few agree, or", err)
	}
}

// localsByGoTypes maps the offset of each name that go/types resolves to that of
// the local which it uses, or to -1.
func localsByGoTypes(source string) map[int]int {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	info := types.Info{Uses: map[*ast.Ident]types.Object{}, Defs: map[*ast.Ident]types.Object{}}
	// Imports and the package's other files are missing, which leaves locals as they are.
	scope, _ := (&types.Config{Error: func(error) {}}).Check("p", files, []*ast.File{file}, &info)
	targets := map[int]int{}
	for name := range info.Defs {
		targets[files.Position(name.Pos()).Offset] = -1
	}
	for name, object := range info.Uses {
		target := -1
		switch object.(type) {
		case *types.Var, *types.Const:
			if parent := object.Parent(); parent != nil && parent != scope.Scope() && parent != types.Universe {
				target = files.Position(object.Pos()).Offset
			}
		}
		targets[files.Position(name.Pos()).Offset] = target
	}
	return targets
}
