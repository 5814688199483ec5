package diffparse_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/link"
)

func TestStagedUnderGitSettings(t *testing.T) {
	for name, test := range map[string]struct {
		init  []string
		setup []string
	}{
		"plain":        {},
		"sha256":       {init: []string{"--object-format=sha256"}},
		"split index":  {setup: []string{"update-index --split-index"}},
		"index v4":     {setup: []string{"update-index --index-version 4"}},
		"sparse index": {setup: []string{"sparse-checkout set --cone --sparse-index src"}},
		"diff, grep and colour settings": {setup: []string{
			"config diff.noprefix true", "config diff.renames false", "config diff.relative true", "config diff.external false",
			"config color.ui always", "config color.grep always", "config core.abbrev 4", "config grep.column true", "config grep.patternType perl",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newProject(t, test.init...)
			p.stage(files{"src/a.go": functions("one"), "src/b.go": functions("near"), "far/c.go": functions("far")})
			expect(t, p.staged(), "far/c.go +far", "src/a.go +one", "src/b.go +near")
			p.commit(nil)
			for _, command := range test.setup {
				p.git(strings.Fields(command)...)
			}
			expect(t, p.staged())

			p.stage(files{"src/a.go": functions("one", "two")})
			p.write(files{"src/a.go": functions("one", "two", "unstaged"), "src/b.go": functions("unstaged")})
			change := p.in("src").staged()
			expect(t, change, "src/a.go +two")
			neighbours := groupsOf(t, change, diffparse.Options{})[0].Files[0].Neighbours()
			expectEqual(t, neighbours[0].Source, functions("near"))
			expectEqual(t, must(link.ProjectOf(change.Snapshot).Search(t.Context(), link.AnyFile, "far", "near", "unstaged", "twoSt")), []string{"far/c.go", "src/b.go"})
		})
	}
}

func TestStagedOddPaths(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows forbids these names")
	}
	p := newProject(t)
	for _, path := range []string{"a b/c d.go", `"q"/it's.go`, "größe/名前.go", "-x/:(glob)*.go", "new\nline/a\tb.go"} {
		p.commit(files{filepath.Dir(path) + "/near.go": functions("near")})
		p.stage(files{path: functions("one")})
		expect(t, p.staged(), path+" +one")
		for _, change := range []*diffparse.Change{p.staged(), diffparse.All(p.workTree())} {
			file := groupsOf(t, change, diffparse.Options{Paths: []string{path}})[0].Files[0]
			expectEqual(t, len(file.Neighbours()), 1)
		}
	}
}

func TestStagedLeavesOutWhatIsNotAFile(t *testing.T) {
	p := newProject(t)
	p.commit(files{"a.go": functions("one")})
	if err := os.Symlink("a.go", filepath.Join(p.root, "link.go")); err != nil {
		t.Skip(err)
	}
	p.stage(files{"b.go": functions("two")})
	p.git("update-index", "--add", "--cacheinfo", "160000,"+strings.Repeat("1", 40)+",module.js")
	p.write(files{"promised.go": functions("later")})
	p.git("add", "--intent-to-add", "promised.go")
	expect(t, p.staged(), "b.go +two")
	expect(t, diffparse.All(p.workTree()), "a.go +one", "b.go +two", "promised.go +later")
}

func TestStagedFollowsARenamedFile(t *testing.T) {
	p := newProject(t)
	p.commit(files{"a.go": functions("one", "two", "three")})
	p.git("mv", "a.go", "b.go")
	expect(t, p.staged())
	p.stage(files{"b.go": strings.Replace(functions("one", "two", "three", "four"), "+", "-", 1)})
	expect(t, p.staged(), "b.go +four", "b.go ~one")
	expectEqual(t, must(p.staged().Snapshot.List(t.Context(), ".", false)), []string{"b.go"})
}

func TestStagedInALinkedWorkTree(t *testing.T) {
	p := newProject(t)
	p.commit(files{"a.go": functions("one")})
	linked := project{t, filepath.Join(t.TempDir(), "linked")}
	p.git("worktree", "add", "-q", linked.root)
	linked.stage(files{"a.go": functions("one", "two")})
	expect(t, linked.staged(), "a.go +two")
	expect(t, p.staged())
}

func TestMergeMakesNothingNew(t *testing.T) {
	p := newProject(t)
	p.commit(files{"a.go": functions("one")})
	p.git("checkout", "-qb", "other")
	p.commit(files{"a.go": functions("one", "theirs"), "b.go": functions("alone")})
	p.git("checkout", "-q", "main")
	p.commit(files{"a.go": functions("one", "ours")})
	if _, err := p.tryGit("merge", "other"); err == nil {
		t.Fatal("the merge has no conflict")
	}
	expect(t, p.staged(), "a.go: its merge conflict is unresolved")
	p.stage(files{"a.go": functions("one", "ours", "theirs", "resolution")})
	expect(t, p.staged(), "a.go +resolution")

	p.commit(nil)
	expect(t, must(diffparse.Range(t.Context(), p.open(), "other", "HEAD")), "a.go +ours", "a.go +resolution")
}

func TestRange(t *testing.T) {
	p := newProject(t)
	p.commit(files{"a.go": functions("one")})
	p.git("checkout", "-qb", "topic")
	p.commit(files{"a.go": functions("one", "two")})
	p.git("checkout", "-q", "main")
	p.commit(files{"a.go": functions("one", "later")})
	expect(t, must(diffparse.Range(t.Context(), p.open(), "main", "topic")), "a.go +two")

	clones := project{t, t.TempDir()}
	clones.git("clone", "-q", "--bare", p.root, "bare")
	expect(t, must(diffparse.Range(t.Context(), clones.in("bare").open(), "main", "topic")), "a.go +two")

	clones.git("clone", "-q", "--depth=1", "--no-single-branch", "file://"+filepath.ToSlash(p.root), "shallow")
	for _, base := range []string{"origin/topic", "origin/absent", "HEAD~1"} {
		_, err := diffparse.Range(t.Context(), clones.in("shallow").open(), base, "HEAD")
		if err == nil || !strings.Contains(err.Error(), "git fetch --unshallow") {
			t.Errorf("base %s in a shallow clone: %v", base, err)
		}
	}
	if _, err := diffparse.Range(t.Context(), p.open(), "--all", "HEAD"); err == nil || !strings.Contains(err.Error(), "unknown revision") {
		t.Errorf("an option as the base: %v", err)
	}
}

func TestPushedLeavesOutWhatARemoteHas(t *testing.T) {
	p := newProject(t)
	pushed := func(replaced string) *diffparse.Change {
		return must(diffparse.Pushed(t.Context(), p.open(), replaced, "HEAD"))
	}
	p.commit(files{"a.go": functions("one")})
	expect(t, pushed(""), "a.go +one")
	p.git("branch", "topic")
	p.commit(files{"a.go": functions("one", "theirs")})
	p.git("update-ref", "refs/remotes/upstream/main", "HEAD")
	expect(t, pushed(""))

	p.git("checkout", "-q", "topic")
	p.commit(files{"b.go": functions("earlier")})
	p.git("tag", "replaced")
	p.git("merge", "-q", "--no-edit", "main")
	p.commit(files{"c.go": functions("ours")})
	expect(t, pushed("replaced"), "c.go +ours")
	p.git("rebase", "-q", "main")
	expect(t, pushed("replaced"), "b.go +earlier", "c.go +ours")
}

// Git for Windows' git.exe starts the real one, which outlives a kill of the wrapper.
func TestWrappedGitEndsAtOnce(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the wrapper is a shell script")
	}
	p, wrapper := newProject(t), project{t, t.TempDir()}
	p.stage(files{"a.go": strings.Repeat("\n", 3<<20), "b.go": functions("one")})
	script := "#!/bin/sh\n'" + must(exec.LookPath("git")) + "' \"$@\"\nexit $?\n"
	if err := os.WriteFile(filepath.Join(wrapper.root, "git"), []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", wrapper.root)
	repository := p.open()
	snapshot := must(diffparse.Staged(t.Context(), repository)).Snapshot
	start := time.Now()
	if _, err := snapshot.Read(t.Context(), "a.go"); err == nil {
		t.Error("read a file that is too large")
	}
	must(snapshot.Read(t.Context(), "b.go"))
	if repository.Close(); time.Since(start) >= 2*time.Second {
		t.Errorf("took %v", time.Since(start))
	}
}

func TestOversizeBlobIsSkipped(t *testing.T) {
	p := newProject(t)
	p.stage(files{"a.go": strings.Repeat("\n", 3<<20), "b.go": functions("one")})
	expect(t, p.staged(), "b.go +one", "a.go: larger than 2 MiB")
}

func TestHistoryReplays(t *testing.T) {
	p := newProject(t)
	p.commit(files{"a.go": functions("one")})
	p.commit(files{"a.go": functions("one", "two")})
	p.commit(files{"a.go": functions("two")})
	repository := p.open()
	var got []string
	for commit, err := range repository.History(t.Context(), "HEAD") {
		base := append(must(commit, err).Parents, must(repository.EmptyTree(t.Context())))[0]
		got = append(got, describe(groupsOf(t, must(diffparse.Between(t.Context(), repository, base, commit.ID)), diffparse.Options{}))...)
	}
	expectEqual(t, got, []string{"a.go -one", "a.go +two", "a.go +one"})
}
