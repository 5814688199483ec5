package diffparse_test

import (
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/changetest"
)

func newValues(t *testing.T, change *diffparse.Change) string {
	var names []string
	for _, group := range groupsOf(t, change, diffparse.Options{}) {
		for _, file := range group.Files {
			for _, d := range file.NewValues() {
				names = append(names, d.Name)
			}
		}
	}
	return strings.Join(names, " ")
}

func TestWhichValuesAreNew(t *testing.T) {
	const sum = "int total(int start) { int sum = start + first + second; return sum; }"
	class := func(name, members string) string { return "class " + name + " { int first; " + members + " }" }
	old := files{"A.java": class("A", sum)}
	for name, test := range map[string]struct {
		before, after files
		want          string
	}{
		"new file":         {nil, old, "first start sum"},
		"new field":        {old, files{"A.java": class("A", "int second; "+sum)}, "second"},
		"renamed local":    {old, files{"A.java": class("A", strings.ReplaceAll(sum, "sum", "all"))}, "all"},
		"new function":     {old, files{"A.java": class("A", sum+" void run(int start) { }")}, "start"},
		"renamed function": {old, files{"A.java": class("A", strings.Replace(sum, "total(", "add(int step, ", 1))}, "step"},
		"renamed type":     {old, files{"A.java": class("B", sum)}, ""},
		"moved file":       {old, files{"sub/A.java": class("A", "int second; "+sum)}, "second"},
		"moved function":   {old, files{"A.java": class("A", ""), "B.java": "class B { " + sum + " }"}, ""},
		"copied function":  {old, files{"A.java": old["A.java"], "B.java": "class B { " + sum + " }"}, "start sum"},
		"another function of the name": {
			old, files{"A.java": class("A", ""), "B.java": "class B { String total(String start) { return label.trim(); } }"}, "start",
		},
		"moved global":   {files{"a.py": "limit = 1\nsize = 2\n"}, files{"a.py": "size = 2\n", "b.py": "limit = 1\nsize = 2\n"}, "size"},
		"assigned field": {files{"a.py": "class A:\n def f(self):\n  self.x = 1\n"}, files{"a.py": "class A:\n def f(self):\n  self.y = self.x = 1\n"}, "y"},
		"repaired":       {files{"A.java": class("A", strings.Replace(sum, "(int", "((int", 1))}, old, ""},
	} {
		t.Run(name, func(t *testing.T) {
			expectEqual(t, newValues(t, changetest.Between(t, test.before, test.after)), test.want)
		})
	}
	expectEqual(t, newValues(t, diffparse.All(old.snapshot())), "first start sum")
}

func TestMergedValuesAreNotNew(t *testing.T) {
	p := newProject(t)
	p.commit(files{"a.py": "first = 1\n\n\n\n\nlast = 1\n"})
	p.git("checkout", "-qb", "side")
	p.commit(files{"a.py": "theirs = 1\nfirst = 1\n\n\n\n\nlast = 1\n"})
	p.git("checkout", "-q", "main")
	p.commit(files{"a.py": "first = 1\n\n\n\n\nlast = 1\nours = 1\n"})
	p.git("merge", "-q", "--no-commit", "side")
	p.stage(files{"a.py": "theirs = 1\nfirst = 1\nfresh = 1\nlast = 1\nours = 1\n"})
	expectEqual(t, newValues(t, p.staged()), "fresh")
}

func TestANewValueBringsNeighbours(t *testing.T) {
	change := changetest.Between(t, files{"a.py": "x = 1\n", "b.py": "z = 1\n"}, files{"a.py": "x = 1\ny = 2\n", "b.py": "z = 1\n"})
	expectEqual(t, len(groupsOf(t, change, diffparse.Options{})[0].Files[0].Neighbours()), 1)
}
