package imposed

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// maxPackageFiles bounds the look through a Go package for a type's methods.
const maxPackageFiles = 200

func isInterfaceMember(d *syntax.Declaration) bool {
	return d.Kind == syntax.Method && d.Parent != nil && (d.Parent.Form == "interface" || d.Parent.Form == "trait" || d.Parent.Form == "alias")
}

// satisfies reports whether d implements an interface's method without saying
// so, as Go, TypeScript and Python allow. Its type must have the other methods too.
func (x *index) satisfies(ctx context.Context, d, method *syntax.Declaration) bool {
	if !isInterfaceMember(method) || isInterfaceMember(d) {
		return false
	}
	switch {
	case d.File.Language == syntax.Go:
		if !sameTypes(d, method) && !isGeneric(method.Parent) || len(d.Parameters) != len(method.Parameters) {
			return false
		}
	case !isDuckTyped(d), len(d.Parameters) > len(method.Parameters):
		return false
	}
	if isObjectMember(d) {
		return true // an object may leave optional members out
	}
	asked, missing := x.members[owner{method.File, method.Container}], 0
	for name := range asked {
		if !x.members[owner{d.File, d.Container}][name] && !x.hasMethodElsewhere(ctx, d, name) {
			missing++
		}
	}
	// A supertype may bring some of them.
	return missing == 0 || len(d.Supertypes) > 0 && 2*missing <= len(asked)
}

func isGeneric(class *syntax.Declaration) bool { return class.File.Text(class.NameToken+1) == "[" }

func isObjectMember(d *syntax.Declaration) bool {
	return d.Kind == syntax.Method && slices.Contains(d.Ancestors[:min(len(d.Ancestors), 2)], "object")
}

// hasMethodElsewhere reports whether the Go type of d may have a method in
// another file of its package, or get it from a type that it embeds there.
func (x *index) hasMethodElsewhere(ctx context.Context, d *syntax.Declaration, name string) bool {
	if d.File.Language != syntax.Go {
		return false
	}
	texts, complete := x.packageTexts(ctx, path.Dir(d.File.Path))
	return !complete || slices.ContainsFunc(texts, func(text string) bool {
		return strings.Contains(text, d.Container+") "+name+"(") || strings.Contains(text, "*"+d.Container+"[") ||
			strings.Contains(text, "type "+d.Container+" struct") && embedsElsewhere(text, d)
	})
}

func embedsElsewhere(text string, d *syntax.Declaration) bool {
	_, definition, _ := strings.Cut(text, "type "+d.Container+" struct {\n")
	definition, _, _ = strings.Cut(definition, "\n}")
	for line := range strings.Lines(definition) {
		if code, _, _ := strings.Cut(line, "//"); len(strings.Fields(code)) == 1 {
			return true
		}
	}
	return false
}

// packageTexts returns the Go files of a folder, unless they are too many or
// cannot be read.
func (x *index) packageTexts(ctx context.Context, folder string) (texts []string, complete bool) {
	if texts, known := x.folders[folder]; known {
		return texts, texts != nil
	}
	x.folders[folder] = nil
	paths, err := x.snapshot.List(ctx, folder, false)
	paths = slices.DeleteFunc(paths, func(file string) bool { return path.Ext(file) != ".go" })
	if err != nil || len(paths) > maxPackageFiles {
		return nil, false
	}
	for _, file := range paths {
		text, err := x.read(ctx, file)
		if err != nil {
			return nil, false
		}
		texts = append(texts, text)
	}
	x.folders[folder] = texts
	return texts, texts != nil
}

// sameTypes compares signatures as they would read from one package.
func sameTypes(a, b *syntax.Declaration) bool {
	return slices.EqualFunc(a.Parameters, b.Parameters, func(p, q syntax.TypedName) bool { return bareType(p.Type) == bareType(q.Type) }) &&
		bareResult(a) == bareResult(b)
}

// bareType drops the spaces and package qualifiers from a type.
func bareType(spelling string) string {
	var bare []byte
	word := 0
	for _, b := range []byte(strings.ReplaceAll(spelling, "interface{}", "any")) {
		switch {
		case syntax.IsWordByte(b):
			bare = append(bare, b)
			continue
		case b == '.' && len(bare) > word:
			bare = bare[:word]
		case b > ' ':
			bare = append(bare, b)
		}
		word = len(bare)
	}
	return string(bare)
}

// bareResult also drops the names that Go lets results have.
func bareResult(d *syntax.Declaration) string {
	list, ok := strings.CutPrefix(d.Result, "(")
	if !ok || d.File.Language != syntax.Go {
		return bareType(d.Result)
	}
	results := strings.Split(strings.TrimSuffix(list, ")"), ",")
	shared := "" // the int of (a, b int)
	for i := len(results) - 1; i >= 0; i-- {
		if name, typeName, named := strings.Cut(strings.TrimSpace(results[i]), " "); named && name != "chan" && !strings.ContainsAny(name, "(<[") {
			shared = typeName
		}
		if shared != "" {
			results[i] = shared
		}
	}
	return bareType(strings.Join(results, ","))
}
