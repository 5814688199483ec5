// Package featuretest builds sites from source text, for tests.
package featuretest

import (
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
)

// Failer is the part of testing.T and rapid.T that Site needs.
type Failer interface {
	Helper()
	Fatalf(format string, values ...any)
}

// Site returns the site of the first declaration of any kind called name in source.
func Site(t Failer, path, source, name string) *feature.Site {
	t.Helper()
	file, err := syntax.Parse(path, []byte(source))
	if err != nil {
		t.Fatalf("parsing %s: %v", path, err)
	}
	for _, d := range file.Names() {
		if d.Name == name {
			return feature.NewIndex().Scope(file, nil).Site(d)
		}
	}
	t.Fatalf("%s does not declare %s", path, name)
	return nil
}
