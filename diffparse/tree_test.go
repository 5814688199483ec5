package diffparse_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/changetest"
	"github.com/misnomer-dev/misnomer/diffparse/link"
)

func neighboursOf(t *testing.T, change *diffparse.Change, path string) []string {
	t.Helper()
	var paths []string
	for _, group := range groupsOf(t, change, diffparse.Options{}) {
		for _, file := range group.Files {
			for _, neighbour := range file.Neighbours() {
				if file.Path == path {
					paths = append(paths, neighbour.Path)
				}
			}
		}
	}
	return paths
}

func TestNeighboursAreTheSameFromEverySource(t *testing.T) {
	contents := files{
		".gitattributes": "m_made.go linguist-generated\n",
		"m_made.go":      functions("made"), "m_test.go": functions("testIt"), "m.py": "def f():\n    pass\n", "sub/m.go": functions("below"),
		"m_large.go": functions("large") + strings.Repeat("\n", 100<<10), "s_store.go": functions("store"),
	}
	for letter := 'a'; letter <= 'r'; letter++ {
		contents[string(letter)+".go"] = functions("f" + string(letter))
	}
	p := newProject(t)
	p.commit(contents)
	p.stage(files{"m_store.go": functions("one")})
	want := []string{"s_store.go", "n.go", "m.go", "o.go", "l.go", "p.go", "k.go", "q.go"}
	expectEqual(t, neighboursOf(t, p.staged(), "m_store.go"), want)
	expectEqual(t, neighboursOf(t, diffparse.All(p.workTree()), "m_store.go"), want)
	p.commit(nil)
	expectEqual(t, neighboursOf(t, diffparse.All(must(diffparse.Commit(t.Context(), p.open(), "HEAD"))), "m_store.go"), want)
}

// countingSnapshot counts the source files that are read.
type countingSnapshot struct {
	diffparse.Snapshot
	reads atomic.Int64
}

func (c *countingSnapshot) Read(ctx context.Context, path string) ([]byte, error) {
	if strings.HasSuffix(path, ".go") {
		c.reads.Add(1)
	}
	return c.Snapshot.Read(ctx, path)
}

func TestALargeFolderIsReadAboutOnce(t *testing.T) {
	const count = 600
	contents := files{}
	for i := range count {
		contents[fmt.Sprintf("f%03d.go", i)] = functions("one")
		contents[fmt.Sprintf("f%03d_test.go", i)] = functions("one")
	}
	snapshot := &countingSnapshot{Snapshot: contents.snapshot()}
	done := 0
	groups := groupsOf(t, diffparse.All(snapshot), diffparse.Options{SkipTests: true, Progress: func(files, _ int) { done = files }})
	expectEqual(t, []int{len(groups), groups[2].Sequence, len(describe(groups)), done}, []int{3, 2, count, count})
	if reads := snapshot.reads.Load(); reads > count*11/10 {
		t.Errorf("%d reads of %d files", reads, count)
	}
}

func TestNothingToJudgeNeedsNoNeighbours(t *testing.T) {
	before := files{"a.go": functions("one"), "b.go": functions("two")}
	after := files{"a.go": "// Licence.\n" + functions("one"), "b.go": functions("two")}
	change := changetest.Between(t, before, after)
	expectEqual(t, neighboursOf(t, change, "a.go"), nil)
}

func TestLinguistAttributes(t *testing.T) {
	one := functions("one")
	expect(t, diffparse.All(files{
		".gitattributes":      "\ufeff# linguist-generated\r\n/top.go linguist-generated=true\r\nlib/** text linguist-vendored\r\n\"a b.go\" linguist-generated\r\n",
		"lib/.gitattributes":  "ours.go -linguist-vendored\nmine.go linguist-vendored=false\n",
		"shop/.gitattributes": "vendor/** -linguist-vendored\n", "shop/vendor/a.go": one, "vendor/a.go": one,
		"top.go": one, "sub/top.go": one, "sub/a b.go": one, "lib/deep/theirs.go": one, "lib/ours.go": one, "lib/mine.go": one,
	}.snapshot()), "lib/mine.go +one", "lib/ours.go +one", "shop/vendor/a.go +one", "sub/top.go +one")
}

func TestWorkTree(t *testing.T) {
	one := functions("one")
	contents := files{".gitignore": "out/\n", "a.go": one, "out/b.go": one, "node_modules/c.go": one}
	p := newProject(t)
	p.write(contents)
	expect(t, diffparse.All(p.in("out").workTree()), "a.go +one")
	for _, named := range []string{"out", "out/b.go"} {
		groups := groupsOf(t, diffparse.All(p.workTree()), diffparse.Options{Paths: []string{named}})
		expectEqual(t, describe(groups), []string{"out/b.go +one"})
	}

	plain := project{t, t.TempDir()}
	plain.write(contents)
	plain.write(files{".cache/d.go": one})
	expect(t, diffparse.All(plain.workTree()), "a.go +one", "out/b.go +one")
	expectEqual(t, must(link.ProjectOf(plain.workTree()).Search(t.Context(), link.AnyFile, "one")), []string{"a.go", "out/b.go"})
	expectEqual(t, must(link.ProjectOf(plain.workTree()).Search(t.Context(), link.AnyFile, "Start")), nil)
}

func TestSearchFindsWholeWordsHoweverMany(t *testing.T) {
	p := newProject(t)
	p.commit(files{
		"start.md": "load it", "end.md": "then load", "chinese.md": "调用load函数", "odd.js": "a.$scope = 1",
		"part.go": "reload load_all load2 my$scope $scoped", "binary.dat": "load \x00",
	})
	words := []string{"load", "$scope"}
	many := append(strings.Fields(strings.Repeat("absent ", 50)), words...)
	for _, snapshot := range []diffparse.Snapshot{p.workTree(), p.staged().Snapshot, must(diffparse.Commit(t.Context(), p.open(), "HEAD"))} {
		for _, words := range [][]string{words, many, append(words, strings.Repeat("long", 100_000))} {
			expectEqual(t, must(link.ProjectOf(snapshot).Search(t.Context(), link.AnyFile, words...)), []string{"chinese.md", "end.md", "odd.js", "start.md"})
		}
	}
}

func TestCommittedFileComesFromDiskOnlyIfItIsTheSame(t *testing.T) {
	p := newProject(t)
	committed := files{"same.md": "a\nb\n", "windows.md": "a\nb\n", "edited.md": "a\nb\n", "mixed.md": "a\r\nb\n"}
	p.commit(committed)
	p.write(files{"windows.md": "a\r\nb\r\n", "edited.md": "a\nc\n", "mixed.md": "a\r\nb\r\n"})
	snapshot := p.staged().Snapshot
	for path, content := range committed {
		expectEqual(t, string(must(snapshot.Read(t.Context(), path))), content)
		expectEqual(t, diffparse.IsOnDisk(snapshot, path), path == "same.md" || path == "windows.md")
	}
}

func TestGroupsStopsAtAnError(t *testing.T) {
	failure, visits := errors.New("no room"), 0
	change := diffparse.All(files{"a/a.go": functions("one"), "b/b.go": functions("one")}.snapshot())
	err := change.Groups(t.Context(), diffparse.Options{Workers: 1}, func(*diffparse.Group) error { visits++; return failure })
	if !errors.Is(err, failure) || visits != 1 {
		t.Errorf("got %v after %d visits", err, visits)
	}
}

func TestOnlyNeighboursWithTheWordsAreParsed(t *testing.T) {
	p := newProject(t)
	p.commit(files{"a.go": functions("openDoor"), "b.go": functions("closeDoor"), "c.go": functions("openWindow")})
	p.stage(files{"d.go": functions("one")})
	file := groupsOf(t, p.staged(), diffparse.Options{})[0].Files[0]
	holding := file.Neighbours("Open", "door")
	expectEqual(t, len(holding), 1)
	expectEqual(t, holding[0].Path, "a.go")
	expectEqual(t, len(file.Neighbours("wind")), 1) // the one that is parsed by now
	expectEqual(t, len(file.Neighbours()), 3)
}
