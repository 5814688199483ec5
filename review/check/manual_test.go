package check_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/check"
)

var update = flag.Bool("update", false, "rewrite the generated part of docs/checks.md")

func TestManualListsEveryRule(t *testing.T) {
	const page, marker = "../../docs/checks.md", "<!-- The rest is generated: go test ./review/check -run Manual -update -->\n"
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	written, _, _ := strings.Cut(strings.ReplaceAll(string(text), "\r\n", "\n"), marker)
	want := written + marker
	for _, c := range check.Checks {
		want += fmt.Sprintf("\n## %s\n\n%s.", c.Name, c.Summary)
		if c.Drifts {
			want += " It also reports [drift](#drift)."
		}
		want += "\n\n| Rule | Reads | Finds |\n|---|---|---|\n"
		for _, rule := range check.Rules {
			if rule.Check == c {
				want += fmt.Sprintf("| `%s` | %s | %s |\n", rule.ID, describeKinds(rule.Kinds), rule.Doc)
			}
		}
	}
	if *update {
		err = os.WriteFile(page, []byte(want), 0o644)
	} else if want != strings.ReplaceAll(string(text), "\r\n", "\n") {
		err = fmt.Errorf("%s is out of date: run this test with -update", page)
	}
	if err != nil {
		t.Error(err)
	}
}

func describeKinds(kinds check.Kinds) string {
	switch kinds {
	case check.AnyKind:
		return "all names"
	case 0:
		return "prose"
	}
	var names []string
	for _, group := range []struct {
		kind syntax.Kind
		name string
	}{{syntax.Function, "functions"}, {syntax.Class, "types"}, {syntax.Field, "fields"}, {syntax.Variable, "parameters, variables"}} {
		if kinds.Has(group.kind) {
			names = append(names, group.name)
		}
	}
	return strings.Join(names, ", ")
}
