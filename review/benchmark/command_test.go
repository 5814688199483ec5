//go:build unix

package benchmark

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"testing"

	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/github/githubtest"
	"github.com/misnomer-dev/misnomer/review/gitlab/gitlabtest"
	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

// raceCheck times the default format, which also proves fixes safe. It reports
// what the review did, which shows that it had work to do.
func raceCheck(b *testing.B, check runner, peers ...runner) (names int, timing sample) {
	listing := check
	listing.args = append(slices.Clip(check.args), "--format=json")
	listed := listing.run(b)
	timing = race(b, check, peers...)
	var result finding.Result
	if err := json.Unmarshal(listed.stdout, &result); err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(result.Checked), "names")
	b.ReportMetric(float64(len(result.Findings)), "findings")
	return result.Checked, timing
}

func BenchmarkCommit(b *testing.B) {
	forEachProject(b, func(b *testing.B, p *project) {
		check := func(name string, args ...string) {
			b.Run(name, func(b *testing.B) { raceCheck(b, p.misnomer(append([]string{"check"}, args...)...)) })
		}
		b.Run("staged", func(b *testing.B) { raceCheck(b, p.misnomer("check"), p.peers(b, p.paths()...)...) })

		diff := filepath.Join(b.TempDir(), "staged.diff")
		writeFile(b, diff, p.git(b, "", "diff", "--cached"))
		check("diff", "--diff", diff)

		p.stageRenamed(b, func(name string) string { return name + "Mesage" })
		typos := p.peers(b, p.paths()...)[0]
		b.Run("finding", func(b *testing.B) { raceCheck(b, p.misnomer("check"), typos) })
		b.Run("fix", func(b *testing.B) {
			fix := p.misnomer("check", "--fix")
			fix.undo = func() { p.git(b, "", "checkout", "-q", ".") }
			race(b, fix)
		})

		p.stageFunctions(b)
		p.commit(b)
		check("base", "--base", "HEAD~")

		p.stage(b, "notes.txt", "No source.\n")
		check("no-source")

		p.stageRenamed(b, func(name string) string { return name + "Now" })
		b.Run("renamed", func(b *testing.B) { raceCheck(b, p.misnomer("check"), p.peers(b, p.files[1].Path)[0]) })
	})
}

func BenchmarkCommitInLargeRepository(b *testing.B) {
	forEachProject(b, func(b *testing.B, p *project) {
		small := p.misnomer("check")
		small.label = "small"
		origin := p.git(b, "", "remote", "get-url", "origin")
		for _, shape := range []struct {
			name     string
			files    int
			folderOf func(i int) string
		}{
			{"100000-files", 100_000, func(i int) string { return fmt.Sprintf("grown/part%d/package%d", i/2500, i/50) }},
			{"5000-file-folder", 5000, func(int) string { return path.Dir(p.files[0].Path) }},
		} {
			b.Run(shape.name, func(b *testing.B) {
				large := newProject(b, origin[:len(origin)-1])
				large.grow(b, shape.files, shape.folderOf)
				raceCheck(b, large.misnomer("check"), small)
			})
		}
	})
}

func BenchmarkAll(b *testing.B) {
	forEachProject(b, func(b *testing.B, p *project) {
		raceAll := func(b *testing.B, check runner, peers ...runner) {
			names, timing := raceCheck(b, check, peers...)
			b.ReportMetric(float64(names)/timing.wall.Seconds(), "names/s")
		}
		b.Run("once", func(b *testing.B) { raceAll(b, p.misnomer("check", "--all"), p.peers(b, ".")...) })
		b.Run("tenfold", func(b *testing.B) {
			large := &project{root: b.TempDir()}
			large.git(b, "", "init", "-q")
			for i := range 10 {
				p.git(b, "", "checkout-index", "--all", fmt.Sprintf("--prefix=%s/copy%d/", large.root, i))
			}
			raceAll(b, large.misnomer("check", "--all"))
		})
	})
}

func BenchmarkHistory(b *testing.B) {
	forEachProject(b, func(b *testing.B, p *project) {
		// The last commit is the benchmark's own.
		raceCheck(b, p.misnomer("check", "--base", "HEAD~201", "--head", "HEAD~"))
	})
}

func BenchmarkOtherCommands(b *testing.B) {
	forEachProject(b, func(b *testing.B, p *project) {
		command := func(name string, r runner) { b.Run(name, func(b *testing.B) { race(b, r) }) }
		function := plainFunctions(p.files[1])[0]
		place := fmt.Sprintf("%s:%d", function.File.Path, function.Line)
		command("suggest-line", p.misnomer("suggest", place))
		command("suggest-folder", p.misnomer("suggest", path.Dir(function.File.Path)))
		command("explain", p.misnomer("explain", place))
		rename := p.misnomer("rename", place, function.Name+"Now")
		rename.findings = 2 // it refuses a rename that it cannot make safely, after the same search
		command("rename", rename)
		if readmes, _ := filepath.Glob(filepath.Join(p.root, "README*")); len(readmes) > 0 {
			command("entities", p.misnomer("entities", readmes[0]))
		}
		before, after := p.request(b)
		b.Run("github", func(b *testing.B) {
			server := githubtest.NewServer(b, before)
			server.Commit(hosttest.Feature, after)
			job := server.PullRequest()
			race(b, runner{folder: job.Workspace, args: []string{"misnomer", "github"}, env: job.Environ(), findings: 1})
		})
		b.Run("gitlab", func(b *testing.B) {
			server := gitlabtest.NewServer(b, before)
			server.Commit(hosttest.Feature, after)
			job := server.Pipeline()
			race(b, runner{folder: job.Folder, args: []string{"misnomer", "gitlab"}, env: job.Environ(), findings: 1})
		})
	})
}

// request returns the staged change and its folders, for a stand-in host on loopback.
func (p *project) request(b *testing.B) (before, after map[string]string) {
	before, after = map[string]string{}, map[string]string{}
	for _, file := range p.files {
		folder := path.Dir(file.Path)
		entries, _ := os.ReadDir(filepath.Join(p.root, folder))
		for _, entry := range entries {
			if name := path.Join(folder, entry.Name()); path.Ext(name) == path.Ext(file.Path) && entry.Type().IsRegular() {
				before[name] = cmp.Or(p.git(b, "", "show", "HEAD:"+name), "\n") // "" would delete it
			}
		}
		after[file.Path] = file.Source
	}
	return before, after
}

func BenchmarkTrain(b *testing.B) {
	forEachProject(b, func(b *testing.B, p *project) {
		race(b, p.misnomer("train", "--from", "embedded", "--epochs", "1", "--out", filepath.Join(b.TempDir(), "own.model"), "."))
	})
}
