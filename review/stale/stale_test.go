package stale

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/changetest"
	"github.com/misnomer-dev/misnomer/diffparse/property"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/finding"
)

type files = map[string]string

// unmarked leaves out the marks around mentions, and the files given as "".
func unmarked(project files) files {
	texts := files{}
	for path, text := range project {
		if text != "" {
			texts[path] = strings.NewReplacer("«", "", "»", "").Replace(text)
		}
	}
	return texts
}

func review(t changetest.T, before, after files) []finding.Finding {
	t.Helper()
	change := changetest.Between(t, unmarked(before), unmarked(after))
	var removals []diffparse.Removal
	var findings []finding.Finding
	err := change.Groups(context.Background(), diffparse.Options{Workers: 1}, func(group *diffparse.Group) error {
		for _, file := range group.Files {
			removals, findings = append(removals, file.Removed...), append(findings, CopiedComments(file)...)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	mentions, err := Find(context.Background(), change.Snapshot, removals)
	if err != nil {
		t.Fatal(err)
	}
	return append(findings, mentions...)
}

// wantMarked checks that the findings are exactly the «marked» words.
func wantMarked(t *testing.T, project files, findings []finding.Finding) {
	t.Helper()
	var want, got []string
	for path, text := range project {
		for i, line := range strings.Split(text, "\n") {
			for _, match := range regexp.MustCompile("«(.*?)»").FindAllStringSubmatchIndex(line, -1) {
				column := len(strings.NewReplacer("«", "", "»", "").Replace(line[:match[0]])) + 1
				want = append(want, fmt.Sprintf("%s:%d:%d %s", path, i+1, column, line[match[2]:match[3]]))
			}
		}
	}
	for _, f := range findings {
		got = append(got, fmt.Sprintf("%s:%d:%d %s", f.Path, f.Line, f.Column, f.Name))
	}
	slices.Sort(want)
	slices.Sort(got)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("findings (-want +got):\n%s", diff)
	}
}

const (
	cacheSource  = "class Cache:\n    def %s(self):\n        self.entries = {}\n        self.size = 0\n"
	loaderSource = "export function %s(path) {\n  return JSON.parse(readFileSync(path, 'utf8'));\n}\n"
)

func TestRenamedWord(t *testing.T) {
	after := files{
		"lib/cache.py": fmt.Sprintf(cacheSource, "clear"),
		"lib/log.py":   "import sys\n\ndef log():\n    # flush, or the line is lost\n    sys.stdout.flush()\n",
		"lib/out.go":   "package lib\n\nfunc f() { out.flush() }\n",
		"lib/doc.go":   "/*\nCall\n\n\tcache.«flush»()\n*/\npackage lib\n",
		"lib/job.py":   "def run():\n    \"\"\"Uses :meth:`Cache.«flush»`.\"\"\"\n    # Call\n    # «flush»() at the end.\n    return 1\n",
		"README.md": "Call `«flush»` first.\n\nThe «flush» method is slow.\n\nWe flush the cache nightly.\n\nStreams need a flush method.\n\n" +
			"Use `sys.stdout.flush()` or sys.stdout.flush().\n\nSee the `flush` option and docs/flush.md, or pass --flush.\n\n" +
			"`clear`, formerly called `flush`, empties it.\n\n`flush()` was renamed.\n\n" +
			"<!-- misnomer:ignore -->\nCall `flush` anyway.\n\nCall `«flush»` again.\n\n" +
			"## Changelog\n\n### Later\n\nAdded `flush()`.\n\n## Usage\n\nCall `cache.«flush»()`.\n",
		"CHANGELOG.md":          "Added `Cache.flush()`.\n",
		"docs/release-notes.md": "Added `Cache.flush()`.\n",
		"docs/v1.2.0.md":        "Added `Cache.flush()`.\n",
		"vendor/x/README.md":    "Call `flush()`.\n",
	}
	wantMarked(t, after, review(t, files{"lib/cache.py": fmt.Sprintf(cacheSource, "flush")}, after))
}

func TestRenamedCompound(t *testing.T) {
	after := files{
		"src/config.js": "// Wraps «loadConfig» now.\n// In 3.0, go back to loadConfig\n" + fmt.Sprintf(loaderSource, "readConfig"),
		"src/main.js":   "// Runs after «loadConfig»/loadTheme.\n// const old = loadConfig(path);\n/** See {@link «loadConfig»}. */\nconst text = 'no loadConfig here';\n",
		"README.md": "### `«loadConfig»(path)`\n\n[«loadConfig»](#loadConfig) is not reloadConfig or Other.loadConfig.\n\n" +
			"```js\nconst settings = config.«loadConfig»('a');\n```\n\nSee https://example.com/api#loadConfig.\n\n" +
			"Use readConfig in place of loadConfig.\n",
		"docs/guide.md": "```js\nfunction loadConfig() {}\nloadConfig();\n```\n",
	}
	findings := review(t, files{"src/config.js": "// Wraps loadConfig.\n" + fmt.Sprintf(loaderSource, "loadConfig")}, after)
	wantMarked(t, after, findings)
	seen := map[string]bool{}
	for _, f := range findings {
		if f.Suggestions[0].Name != "readConfig" || f.Severity != finding.Warning || seen[f.Fingerprint] {
			t.Errorf("got %+v", f)
		}
		seen[f.Fingerprint] = true
	}
}

func TestDocCommentKeepsTheOldName(t *testing.T) {
	const source = "package cache\n\n// %s empties the cache.\nfunc (c *Cache) %s() {\n\tc.entries = nil\n\tc.size = 0\n}\n"
	after := files{"cache.go": fmt.Sprintf(source, "«Flush»", "Clear")}
	wantMarked(t, after, review(t, files{"cache.go": fmt.Sprintf(source, "Flush", "Flush")}, after))
}

func TestNameLivesOn(t *testing.T) {
	before := files{"src/config.js": fmt.Sprintf(loaderSource, "loadConfig")}
	for path, text := range (files{
		"other/a.js":  "function loadConfig() { return 1 }\n",
		"src/old.js":  "export const loadConfig = other.read;\n",
		"src/uses.js": "import { loadConfig } from 'library';\n",
		"src/a.kt":    "fun loadConfig() = 1\n",
		"src/none.js": "",
	}) {
		findings := review(t, before, files{"README.md": "Call `loadConfig()`.\n", path: text})
		if gone := text == ""; gone != (len(findings) == 1) || gone && len(findings[0].Suggestions) > 0 {
			t.Errorf("with %s, got %+v", path, findings)
		}
	}
}

func TestWordsThatOnlyLookLikeMentions(t *testing.T) {
	const function = "def %s(x):\n    return work(x, 1)\n"
	for _, test := range []struct{ declaredIn, name, path, text string }{
		{"lib/a.py", "RAW_BUFFER", "lib/b.py", "# Points at a RAW_BUFFER of the driver.\n"},
		{"lib/a.py", "chi_square", "lib/b.py", "# One of chi_square and others.\nTESTS = ['chi_square']\n"},
		{"lib/a.py", "clamp", "app/b.py", "x = 1  # clamp(0.5, 0, 1) gives this\n"},
		{"lib/a.py", "closing", "README.md", "Use `contextlib.closing()`. Without `closing()` it leaks.\n"},
		{"lib/a.py", "is_done", "README.md", "It gives `{ is_done: true }` in <a name=\"is_done\">.\n"},
		{"lib/a.py", "QuoteText", "README.md", "```cs\nstatic string QuoteText (string s) {}\nQuoteText(s);\n```\n"},
		{"lib/a.py", "on_done", "lib/b.py", "\"\"\"Like so:\n\ndef on_done(x):\n    pass\n\nrun(on_done)\n\"\"\"\n"},
		{"lib/a.py", "has_key", "lib/b.js", "/*\nif (has_key(a)) {\n}\n*/\n// check(has_key(a), 1)\n"},
		{"lib/compat.py", "task_group", "README.md", "Use `task_group()`.\n"},
		{"lib/a.py", "run_sync", "README.md", "Use [`run_sync()`](https://docs.python.org/3/x.html#run_sync).\n"},
		{"examples/a.py", "my_callback", "README.md", "Write a `my_callback()`.\n"},
		{"lib/web_api/a.py", "web_api", "README.md", "Import `lib.web_api` first.\n"},
	} {
		before := files{test.declaredIn: fmt.Sprintf(function, test.name)}
		if findings := review(t, before, files{test.path: test.text}); len(findings) > 0 {
			t.Errorf("%s: got %+v", test.name, findings)
		}
	}
}

func TestDocCommentThatGivesAnOrder(t *testing.T) {
	const source = "class Arg {\n  /// Capture any argument.\n  public void %s() { values.Add(Next()); count++; }\n}\n"
	after := files{"Arg.cs": fmt.Sprintf(source, "Keep")}
	wantMarked(t, after, review(t, files{"Arg.cs": fmt.Sprintf(source, "Capture")}, after))
}

func TestFingerprintOutlivesOtherMentions(t *testing.T) {
	before := files{"config.js": fmt.Sprintf(loaderSource, "loadConfig")}
	both := review(t, before, files{"README.md": "Call `loadConfig`.\nThen `loadConfig` again.\n"})
	last := review(t, before, files{"README.md": "Then `loadConfig` again.\n"})
	if len(both) != 2 || len(last) != 1 || both[1].Fingerprint != last[0].Fingerprint {
		t.Errorf("got %+v and then %+v", both, last)
	}
}

func TestNothingRemovedCostsNothing(t *testing.T) {
	if findings, err := Find(t.Context(), nil, nil); findings != nil || err != nil {
		t.Errorf("got %v, %v", findings, err)
	}
}

func TestCopiedComments(t *testing.T) {
	const old = "package geom\n\n// Width returns the width.\nfunc Width() int { return 1 }\n\n// Close ends it.\nfunc Close() { stop() }\n"
	after := files{"geom.go": old + `
// «Width» returns the height.
func Height() int { return 2 }

// Width returns this, halved by HalfWidth.
func HalfWidth() int { return 3 }

// Close files that leak.
func Sweep() { sweep(4) }

// Depth returns something that nothing declares.
func Deepness() int { return 5 }

// Width returns the same. misnomer:ignore
func Breadth() int { return 6 }

// JoinParts returns both, joined.
func joinPartsOnce() int { return 7 }
func JoinParts() int     { return joinPartsOnce() }

func ReadGrid() int { return 8 }

// ReadGrid fails on a ragged file, so this pads it first.
func loadPadded() int { return ReadGrid() }

func FlushAll() { drain() }

// FlushAll waits for this.
func drain() { stop() }
`, "pipe.h": "typedef struct pipe_s pipe_t;\ntypedef struct port_s port_t;\n\n/* pipe_t is a stream. */\nstruct pipe_s { int fd; };\n\n/* «port_t» is a stream. */\nstruct gate_s { int fd; };\n"}
	wantMarked(t, after, review(t, files{"geom.go": old}, after))
}

func TestMentionsOfAPresentDeclaration(t *testing.T) {
	project := files{
		"config.js": "// loadConfig reads it.\n" + fmt.Sprintf(loaderSource, "loadConfig") + "loadConfig('a');\n",
		"README.md": "\uFEFFFirst\r\ncall `loadConfig()`.\r\n",
		"NEWS.md":   "Added `loadConfig()`.\n",
	}
	file, err := syntax.Parse("config.js", []byte(project["config.js"]))
	if err != nil {
		t.Fatal(err)
	}
	mentions, err := Mentions(t.Context(), changetest.Between(t, nil, unmarked(project)).Snapshot, file.Declarations[0])
	var got []string
	for _, m := range mentions {
		got = append(got, fmt.Sprint(m.Path, " ", m.Start, m.End, m.Line, m.Column))
	}
	if want := []string{"README.md 12 22 2 7", "config.js 3 13 1 4"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestFindingsPointAtTheNameHoweverTheFileIsSaved(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"loadConfig", "loadConfig()", "`", "```", "\n", "\n\n", " ", "é", "# ", ".", "(", "[", "](", "/", "---", "call "})
	before := files{"config.js": fmt.Sprintf(loaderSource, "loadConfig")}
	property.Check(t, func(t *rapid.T) {
		text := "x " + strings.Join(rapid.SliceOfN(pieces, 1, 25).Draw(t, "text"), "")
		plain := review(t, before, files{"README.md": text})
		saved := review(t, before, files{"README.md": "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")})
		if diff := cmp.Diff(plain, saved); diff != "" {
			t.Fatal(diff)
		}
		for _, f := range plain {
			if line := strings.Split(text, "\n")[f.Line-1]; line != f.SourceLine || !strings.HasPrefix(line[f.Column-1:], "loadConfig") {
				t.Fatalf("got %+v", f)
			}
		}
	})
}
