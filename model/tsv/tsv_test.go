package tsv_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/model/tsv"
)

func read(t *testing.T, content string) ([]tsv.Row, error) {
	path := filepath.Join(t.TempDir(), "t.tsv")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return tsv.Read(path, "name", "line")
}

func TestRead(t *testing.T) {
	rows, err := read(t, "\ufeff# why\r\nline\tname\tnote\r\n\t\r\n7\t\"a\r\nx\tb\tc\t\r\n")
	if err != nil || len(rows) != 2 {
		t.Fatalf("got %v, %v", rows, err)
	}
	if n, err := rows[0].Int("line"); n != 7 || err != nil || rows[0].Text("name") != `"a` || rows[0].Text("note") != "" || rows[1].Text("note") != "c" {
		t.Errorf("got %v, %v", rows, err)
	}
	if _, err := rows[1].Int("line"); err == nil || !strings.HasSuffix(err.Error(), `t.tsv:5: line "x" is not a whole number`) {
		t.Errorf("got %v", err)
	}
}

func TestErrorsNameThePlace(t *testing.T) {
	for content, want := range map[string]string{
		"":                      "t.tsv:1: the header needs the tab-separated columns name, line",
		"\nname,line\n":         "t.tsv:2: the header needs",
		"name\tline\na\n":       "t.tsv:2: 1 columns where the header has 2",
		"name\tline\na\t1\tb\n": "t.tsv:2: 3 columns",
		"\x00":                  "t.tsv: binary file",
	} {
		if _, err := read(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}
