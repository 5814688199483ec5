package syntax

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A new language must be one description, so only descriptions and their table
// may name one.
func TestOnlyDescriptionsNameALanguage(t *testing.T) {
	languages := []string{"Go", "Java", "Python", "JavaScript", "TypeScript", "Rust", "CSharp", "PlainC", "CPlusPlus", "Kotlin", "Ruby", "PHP"}
	if len(languages) != int(LanguageCount) {
		t.Fatal("this test lacks a language")
	}
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "testdata") {
			return err
		}
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		isShared := file.Name.Name == "syntax" && !hasAnyPrefix(entry.Name(), "language", "golang", "java", "python", "script", "rust", "csharp", "c.go", "c_", "kotlin", "ruby", "php")
		ast.Inspect(file, func(n ast.Node) bool {
			name, _ := n.(*ast.Ident)
			if selector, ok := n.(*ast.SelectorExpr); ok {
				if qualifier, ok := selector.X.(*ast.Ident); ok && qualifier.Name == "syntax" {
					name = selector.Sel
				}
			} else if !isShared {
				return true
			}
			if name != nil && slices.Contains(languages, name.Name) {
				t.Errorf("%s names %s", files.Position(name.Pos()), name.Name)
			}
			return true
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
