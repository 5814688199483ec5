package diffparse_test

import (
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/changetest"
)

func TestGapsAreListedWhereTheChangeTouchesThem(t *testing.T) {
	const broken = "def one():\n    a = 1 $ 2\n    return a\n"
	const note = "a.py: syntax that cannot be read on line "
	for after, want := range map[string][]string{
		"def two():\n    return 2\n" + broken:              {"a.py +two"},
		strings.Replace(broken, "return a", "return b", 1): {"a.py ~one", note + "2"},
		broken + strings.Replace(broken, "one", "two", 1):  {"a.py +two", note + "5"},
	} {
		expect(t, changetest.Between(t, files{"a.py": broken}, files{"a.py": after}), want...)
	}
	skipped := groupsOf(t, diffparse.All(files{"a.py": strings.Repeat(broken, 50)}.snapshot()), diffparse.Options{})[0].Skipped
	expectEqual(t, skipped[9:], []diffparse.Skipped{{Path: "a.py", Line: 29, Reason: "syntax that cannot be read on lines 29 to 149"}})
}
