package report

import (
	"bufio"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
	"pgregory.net/rapid"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/property"
	"github.com/misnomer-dev/misnomer/review/finding"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func sample() *finding.Result {
	return &finding.Result{
		Checked: 12,
		Findings: []finding.Finding{{
			Path: "internal/geom/rect.go", Line: 41, Column: 15, EndColumn: 21, Kind: "method", Name: "Height", Fixable: true,
			Check: "mismatch", Rule: "wrong-field", Severity: finding.Error, Confidence: 0.0002, Fingerprint: "a1", Group: "a1",
			Message:     "Height does not fit its code; Width does",
			Evidence:    "the body returns `width` and never touches `height`",
			Suggestions: []finding.Suggestion{{Name: "Width", Probability: 0.9}, {Name: "GetWidth", Probability: 0.05}},
			SourceLine:  "func (r Rect) Height() int { return r.width }",
		}, {
			Path: "it's, 100%: odd.js", Line: 7, Column: 24, EndColumn: 32, Kind: "function", Name: "do_stuff", Fixable: true,
			Check: "vague", Severity: finding.Warning, Confidence: 0.001234, Fingerprint: "b2", Group: "b2",
			Message:     "do_stuff says nothing",
			Evidence:    "it reads `a[0](<b>)` for @octocat",
			Suggestions: []finding.Suggestion{{Name: "$read", Probability: 0.5}},
			SourceLine:  "\t/* 世界 */ function do_stuff() {\x1b[2J" + strings.Repeat(" f();", 40),
		}, {
			Path: "README.md", Line: 3, Column: 7, EndColumn: 12, Kind: "function", Name: "flush",
			Check: finding.StaleMention, Severity: finding.Warning, Confidence: 0.02, Fingerprint: "c3", Group: "c3",
			Message:     "flush was renamed to clear",
			Suggestions: []finding.Suggestion{{Name: "clear", Probability: 1}},
			SourceLine:  "Call `flush` first.",
		}},
		Skipped: []diffparse.Skipped{{Path: "big.py", Reason: "larger than 2 MiB"}},
	}
}

func render(t rapid.TB, name string, result *finding.Result) string {
	t.Helper()
	format, err := Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := format.Write(&out, result, Rule{"mismatch", "One word is wrong", "A word is wrong.\n\nMore."}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestGolden(t *testing.T) {
	for _, name := range Names() {
		got, path := render(t, name, sample()), filepath.Join("testdata", name+".golden")
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(string(want), got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
		if !strings.Contains(got, "big.py") || !strings.Contains(got, "larger than 2 MiB") {
			t.Errorf("%s leaves out the skipped file", name)
		}
	}
}

func TestOneCauseIsOneEntry(t *testing.T) {
	result := &finding.Result{}
	for i := range maxOthers + 3 {
		result.Findings = append(result.Findings, finding.Finding{
			Path: "a.go", Line: i + 1, Column: 2, Name: "lenght", Message: "typo", Severity: finding.Warning, Rule: "slip", Group: "g",
		})
	}
	result.Findings[1].Severity = finding.Error
	for format, parts := range map[string][]string{
		"text":   {"a.go:2:2: error: typo", "= also: lenght (a.go:1:2)\n", "= also: 2 more"},
		"github": {"::error file=a.go,line=2,", "Also: lenght (a.go:1:2), lenght (a.go:3:2), ", "2 more"},
		"sarif":  {`"rule": "slip"`, `"group": "g"`},
	} {
		for _, part := range parts {
			if got := render(t, format, result); !strings.Contains(got, part) {
				t.Errorf("%s lacks %q:\n%s", format, part, got)
			}
		}
	}
	for _, format := range Names() {
		want := len(result.Findings)
		if format == "text" || format == "github" {
			want = 1
		}
		if got := strings.Count(render(t, format, result), "typo"); got != want {
			t.Errorf("%s has %d entries, want %d", format, got, want)
		}
	}
}

func TestCleanResult(t *testing.T) {
	for _, name := range Names() {
		got := render(t, name, &finding.Result{Checked: 3})
		if silent := name == "text" || name == "github"; silent != (got == "") || strings.Contains(got, "null") {
			t.Errorf("%s printed %q", name, got)
		}
	}
}

func TestUnknownFormat(t *testing.T) {
	if _, err := Lookup("yaml"); err == nil || !strings.Contains(err.Error(), "text, json") {
		t.Errorf("got %v, want the list of formats", err)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestWriteErrorsSurface(t *testing.T) {
	for _, format := range formats {
		if format.Write(fullDisk{}, sample()) == nil {
			t.Errorf("%s hid a write error", format.Name)
		}
	}
}

func TestColorOnlyAddsEscapes(t *testing.T) {
	var colored bytes.Buffer
	out := &output{Writer: bufio.NewWriter(&colored), palette: Palette{colored: true}}
	if err := errors.Join(writeText(out, sample()), out.Flush()); err != nil {
		t.Fatal(err)
	}
	got := colored.String()
	for _, style := range []Style{bold, red, green, yellow, blue, "0"} {
		escape := "\x1b[" + string(style) + "m"
		if !strings.Contains(got, escape) {
			t.Errorf("style %s is missing", style)
		}
		got = strings.ReplaceAll(got, escape, "")
	}
	if diff := cmp.Diff(render(t, "text", sample()), got); diff != "" {
		t.Error(diff)
	}
}

func TestConfidence(t *testing.T) {
	for value, want := range map[float64]string{0: "0", 1: "1", 0.5: "0.5", 0.0002: "0.0002", 0.00001234: "0.000012", 0.0999: "0.1"} {
		if got := Confidence(value); got != want {
			t.Errorf("Confidence(%v) = %s, want %s", value, got, want)
		}
	}
}

func TestRenameCommandSurvivesTheShell(t *testing.T) {
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip(err)
	}
	for _, path := range []string{"a b.go", "it's.go", "$(echo x)`echo y`*.go", "line\nbreak'\\é.go", "~/x.go", "\xff.go"} {
		f := finding.Finding{Path: path, Line: 3, Column: 5, Fixable: true, Suggestions: []finding.Suggestion{{Name: "$new"}}}
		got, err := exec.Command(bash, "-c", `misnomer() { printf '%s|' "$@"; }; `+RenameCommand(&f)).Output()
		if want := "rename|" + path + ":3:5|$new|--write|"; err != nil || string(got) != want {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func oddText() *rapid.Generator[string] {
	pieces := rapid.SampledFrom([]string{
		"a", "é", " ", "`", "``", "\n", "\r", "\x1b", "\x00", "\xff", "\u202e", "@bob", "#1", "GH-2", "<b>", "<!--", "]]>", "&",
		"[x](y)", "(", ")", "!", ":", "::", "##[", "##vso[", ",", ".", "%0A", "*", "_", "\\", "\"", "'", "|", "www.example.com", "http://example.com",
	})
	return rapid.Map(rapid.SliceOfN(pieces, 0, 10), func(parts []string) string { return strings.Join(parts, "") })
}

var startsACommand = regexp.MustCompile(`(?m)^\s*::`)

func TestEscapedCommandDecodesAsItWas(t *testing.T) {
	const path = "::error::##[error].go"
	result := &finding.Result{Findings: []finding.Finding{{Path: path, Line: 1, Column: 1}}}
	var fromJSON finding.Result
	var fromXML checkstyleReport
	err := errors.Join(json.Unmarshal([]byte(render(t, "json", result)), &fromJSON), xml.Unmarshal([]byte(render(t, "checkstyle", result)), &fromXML))
	if err != nil || fromJSON.Findings[0].Path != path || fromXML.Files[0].Name != path {
		t.Errorf("got %+v, %+v, %v", fromJSON, fromXML.Files, err)
	}
	if text := render(t, "text", result); !strings.HasPrefix(text, "./::error::## [error].go:1:1:") {
		t.Errorf("got %q", text)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		odd := func(label string) string { return oddText().Draw(t, label) }
		name := odd("name")
		result := &finding.Result{
			Findings: []finding.Finding{{
				Path: odd("path"), Line: 1, Column: 1, Name: name, SourceLine: name + odd("line"), Severity: finding.Warning, Fixable: true,
				Message: odd("message"), Evidence: odd("evidence"), Suggestions: []finding.Suggestion{{Name: odd("suggestion")}}, Group: "g",
			}, {Path: odd("other path"), Name: odd("other name"), Severity: finding.Warning, Group: "g"}},
			Skipped: []diffparse.Skipped{{Path: odd("skipped"), Reason: odd("reason")}},
		}
		for format, lines := range map[string]int{"text": 8, "github": 2} {
			got := render(t, format, result)
			if strings.Count(got, "\n") != lines || strings.ContainsFunc(strings.ReplaceAll(got, "\n", ""), unicode.IsControl) {
				t.Fatalf("%s printed %q", format, got)
			}
		}
		for _, format := range Names() {
			got := render(t, format, result)
			if strings.Contains(got, "##[") || strings.Contains(got, "##vso[") || format != "github" && startsACommand.MatchString(got) {
				t.Fatalf("%s printed a workflow command in %q", format, got)
			}
		}
		for _, format := range []string{"json", "sarif", "rdjson", "gitlab"} {
			if got := render(t, format, result); !json.Valid([]byte(got)) {
				t.Fatalf("%s printed %q", format, got)
			}
		}
		if err := xml.Unmarshal([]byte(render(t, "checkstyle", result)), new(checkstyleReport)); err != nil {
			t.Fatal(err)
		}
	})
}

func TestMarkdownIsInert(t *testing.T) {
	parser := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser()
	property.Check(t, func(t *rapid.T) {
		source := []byte("So " + Markdown(oddText().Draw(t, "message")))
		for node := parser.Parse(text.NewReader(source)).FirstChild().FirstChild(); node != nil; node = node.NextSibling() {
			if plain, ok := node.(*ast.Text); ok && !bytes.ContainsAny(plain.Value(source), "@#<`") {
				continue
			}
			if node.Kind() != ast.KindCodeSpan {
				t.Fatalf("%q holds a live %s", source, node.Kind())
			}
		}
	})
}
