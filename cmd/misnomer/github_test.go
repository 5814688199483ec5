package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/misnomer-dev/misnomer/review/github/githubtest"
	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

const (
	releaseTag     = "v1.2.3"
	releasePath    = "/acme/misnomer/releases/download/" + releaseTag + "/"
	releaseArchive = "misnomer_" + releaseTag + "_linux_amd64.tar.gz"

	rectSource    = "package geom\n\ntype Rect struct{ width, height int }\n"
	contradiction = "\nfunc (r Rect) GetHeight() int { return r.width }\n"
)

// newContradictingServer has a pull request with one error.
func newContradictingServer(t *testing.T) *githubtest.Server {
	t.Helper()
	server := newServerWithRelease(t, map[string]string{"geom/rect.go": rectSource, "web/index.js": "run();\n"})
	server.Commit(hosttest.Feature, map[string]string{"geom/rect.go": rectSource + contradiction})
	return server
}

// newServerWithRelease has a release that runs this test binary.
func newServerWithRelease(t *testing.T, files map[string]string) *githubtest.Server {
	t.Helper()
	t.Parallel()
	server := githubtest.NewServer(t, files)
	archive := newArchive(t, "misnomer", "#!/bin/sh\nexec misnomer \"$@\"\n")
	server.AddFile(releasePath+releaseArchive, archive)
	server.AddFile(releasePath+"checksums.txt", fmt.Appendf(nil, "%x  %s\n", sha256.Sum256(archive), releaseArchive))
	return server
}

func TestActionCommentsAndGates(t *testing.T) {
	server := newContradictingServer(t)
	job := server.PullRequest()
	runAction(t, job, releaseTag, map[string]string{"sarif": "out/$(names) 1.sarif"}).want(t, 0, "1", "error in geom/rect.go, line 5")
	if len(server.Comments) != 1 || !strings.Contains(server.Comments[0].Body, "```suggestion\nfunc (r Rect) GetWidth()") {
		t.Fatalf("got the comments %+v", server.Comments)
	}
	if sarif := readText(t, job.Workspace, "out", "$(names) 1.sarif"); !strings.Contains(sarif, `"uri": "geom/rect.go"`) {
		t.Errorf("got %s", sarif)
	}

	runAction(t, job, releaseTag, map[string]string{"fail": "true"}).want(t, 1, "1", "")
	runAction(t, job, releaseTag, map[string]string{"fail": "true", "working-directory": "web"}).want(t, 0, "0", "")
	if len(server.Writes) != 1 {
		t.Errorf("wrote %v, want the first review alone", server.Writes)
	}

	server.Commit(hosttest.Feature, map[string]string{"geom/rect.go": rectSource + strings.Replace(contradiction, "Height", "Width", 1)})
	runAction(t, server.PullRequest(), releaseTag, map[string]string{"fail": "true"}).want(t, 0, "0", "")
	if len(server.Comments) != 0 {
		t.Errorf("left %+v", server.Comments[0])
	}
}

func TestActionInputs(t *testing.T) {
	server := newContradictingServer(t)
	server.Commit(hosttest.Feature, map[string]string{"lax.yml": "threshold: 0\nfail-under: 0\n", "released.yml": "threshold: 0.002\n"})
	job := server.PullRequest()
	run := func(inputs map[string]string) actionOutcome { return runAction(t, job, releaseTag, inputs) }
	run(map[string]string{"fail": "true", "fail-under": "0", "comment": "false"}).want(t, 0, "1", "::warning file=geom/rect.go,line=5")
	run(map[string]string{"fail": "true", "token": githubtest.ReadOnlyToken}).want(t, 1, "1", "::error file=geom/rect.go,line=5")
	run(map[string]string{"config": "../lax.yml", "working-directory": "geom"}).want(t, 0, "0", "")
	run(map[string]string{"threshold": "1; echo injected"}).want(t, 2, "", "--threshold")
	run(map[string]string{"threshold": "0.002"}).want(t, 2, "", "write 0.5 instead")
	run(map[string]string{"fail-under": "0.0003"}).want(t, 2, "", "write 0.13 instead")
	run(map[string]string{"config": "released.yml", "comment": "false"}).want(t, 0, "1", "released.yml: line 1: threshold 0.002 is on the scale of the first release; write 0.5 instead")
	run(map[string]string{"config": "missing.yml"}).want(t, 2, "", "missing.yml")
	run(map[string]string{"fail": "yes"}).want(t, 2, "", "true or false")

	server.AddFile(releasePath+releaseArchive, []byte("something else"))
	run(nil).want(t, 2, "", "does not match its checksum")
	if len(server.Writes) > 0 {
		t.Errorf("wrote %v", server.Writes)
	}
}

func TestActionIgnoresAStrangersConfig(t *testing.T) {
	server := newContradictingServer(t)
	server.Commit(hosttest.Feature, map[string]string{".misnomer.yml": "threshold: 0\nfail-under: 0\n"})
	runAction(t, server.PullRequestTarget(hosttest.Feature), releaseTag, map[string]string{"fail": "true"}).want(t, 1, "1", "")
}

// A maintainer may well check out the stranger's commit, so each file is tried in the work tree too.
func TestActionTakesEverySettingsFileFromTheBase(t *testing.T) {
	const silent, header = "checks: {mismatch: false}\n", "# misnomer baseline, format 1\n"
	server := newServerWithRelease(t, map[string]string{
		"geom/rect.go": rectSource, ".misnomer.yml": "extends: team.yml\nbaseline: known.txt\n", "team.yml": "fail-under: 0\n", "known.txt": header,
		"geom/.misnomer.yml": "checks: {mismatch: error}\n",
	})
	tampered := map[string]string{
		"geom/rect.go": rectSource + contradiction, "team.yml": "exclude: geom/\n", "known.txt": "not a baseline\n", "geom/.misnomer.yml": silent,
		"geom/flat/rect.go": rectSource + contradiction, "geom/flat/.misnomer.yml": silent,
	}
	server.Commit(hosttest.Feature, tampered)
	job := server.PullRequestTarget(hosttest.Feature)
	for path, text := range tampered {
		path = filepath.Join(job.Workspace, path)
		hosttest.Must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)))
	}
	runAction(t, job, releaseTag, map[string]string{"fail": "true"}).want(t, 1, "2", "error in geom/flat/rect.go")
}

func skipUnlessSlow(t *testing.T) {
	t.Helper()
	if os.Getenv("MISNOMER_SLOW_TESTS") == "" || runtime.GOOS != "linux" {
		t.Skip("builds the program; set MISNOMER_SLOW_TESTS=1 on Linux")
	}
}

func TestActionBuildsWithoutARelease(t *testing.T) {
	skipUnlessSlow(t)
	runAction(t, newContradictingServer(t).PullRequest(), "v9.9.9", nil).want(t, 0, "1", "GetHeight")
}

// TestWorkflowsPassActionlint also checks the workflows in the docs against action.yml.
func TestWorkflowsPassActionlint(t *testing.T) {
	actionlint, err := exec.LookPath("actionlint")
	if err != nil {
		t.Skip(err)
	}
	t.Parallel()
	root, project := sourceRoot(t), t.TempDir()
	files := map[string]string{"action.yml": readText(t, root, "action.yml"), filepath.Join(".git", "HEAD"): ""}
	examples := regexp.MustCompile("(?s)```yaml\n(name: .*?)```").FindAllStringSubmatch(readText(t, root, "docs", "github.md")+readText(t, root, "docs", "ci.md"), -1)
	if len(examples) == 0 {
		t.Fatal("the docs have no workflow")
	}
	for i, example := range examples {
		files[filepath.Join(".github", "workflows", fmt.Sprint("example", i, ".yml"))] = strings.ReplaceAll(example[1], "OWNER/misnomer@main", "./")
	}
	err = os.CopyFS(filepath.Join(project, ".github"), os.DirFS(filepath.Join(root, ".github")))
	for name, text := range files {
		path := filepath.Join(project, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
	command := exec.Command(actionlint)
	command.Dir = project
	if out, err := command.CombinedOutput(); err != nil {
		t.Errorf("%v:\n%s", err, out)
	}
}

func TestActionListsMentionsOutsideTheDiff(t *testing.T) {
	server := newContradictingServer(t)
	const area = "package geom\n\nfunc (r Rect) %s() int {\n\treturn r.width * r.height\n}\n"
	server.Commit(hosttest.Main, map[string]string{"geom/area.go": fmt.Sprintf(area, "SurfaceArea"), "README.md": "Call `SurfaceArea`.\n"})
	server.Git("rebase", hosttest.Main, hosttest.Feature)
	server.Commit(hosttest.Feature, map[string]string{"geom/area.go": fmt.Sprintf(area, "Area")})
	runAction(t, server.PullRequest(), releaseTag, nil).want(t, 0, "2", "warning in README.md, line 1")
	if body := server.Reviews[0].Body; len(server.Comments) != 1 || !strings.Contains(body, "SurfaceArea is now called Area") {
		t.Errorf("got %d comments and the body %q", len(server.Comments), body)
	}
}

func TestActionInAContainer(t *testing.T) {
	job := newContradictingServer(t).PullRequest()
	job.Env["GIT_TEST_ASSUME_DIFFERENT_OWNER"] = "1"
	status := exec.Command("git", "status")
	if status.Dir, status.Env = job.Workspace, job.Environ(); status.Run() == nil {
		t.Skip("this git does not check who owns a repository")
	}
	runAction(t, job, releaseTag, map[string]string{"working-directory": "geom"}).want(t, 0, "1", "GetHeight")

	job.Env["GITHUB_WORKSPACE"] = t.TempDir() // only the workspace is trusted
	runAction(t, job, releaseTag, nil).want(t, 2, "", "safe.directory")
}

func TestActionInASparseCheckout(t *testing.T) {
	server := newContradictingServer(t)
	server.Sparse = "web"
	before, after := map[string]string{"README.md": "Call `SurfaceArea`.\n"}, map[string]string{}
	for i := range 40 {
		source := fmt.Sprintf("package part%d\n", i)
		before[fmt.Sprintf("part%d/.gitattributes", i)] = fmt.Sprintf("%d.go linguist-generated\n", i)
		before[fmt.Sprintf("part%d/near.go", i)], before[fmt.Sprintf("far%d/a.go", i)] = source+"// Near.\n", source+"// Far.\n"
		before[fmt.Sprintf("part%d/a.go", i)], after[fmt.Sprintf("part%d/a.go", i)] = source, source+"\nfunc Version() int { return 1 }\n"
	}
	const area = "package geom\n\nfunc (r Rect) %s() int {\n\treturn r.width * r.height\n}\n"
	before["geom/area.go"], after["geom/area.go"] = fmt.Sprintf(area, "SurfaceArea"), fmt.Sprintf(area, "Area")
	server.Commit(hosttest.Main, before)
	server.Git("rebase", hosttest.Main, hosttest.Feature)
	server.Commit(hosttest.Feature, after)
	job := server.PullRequest()
	server.Fetches = 0
	runAction(t, job, releaseTag, nil).want(t, 0, "2", "warning in README.md, line 1")
	if server.Fetches > 3 {
		t.Errorf("fetched %d times, want once each for the commits, the change and the search", server.Fetches)
	}
	if commits := strings.Count(job.Git("cat-file", "--batch-all-objects", "--batch-check"), " commit "); commits != 3 {
		t.Errorf("the clone has %d commits, want the merge, the base and the head", commits)
	}
}

// pull_request_target checks out the default branch, which need not be the base.
func TestActionOnAnotherBaseThanTheCheckout(t *testing.T) {
	server := newContradictingServer(t)
	server.Git("branch", "trunk", hosttest.Main)
	server.Commit("trunk", map[string]string{".misnomer.yml": "threshold: 0\nfail-under: 0\n", "geom/rect.go": ""})
	runAction(t, server.PullRequestTarget("trunk"), releaseTag, map[string]string{"fail": "true"}).want(t, 1, "1", "GetHeight")
}

func TestGitLabRecipeReportsOnTheTargetBranchToo(t *testing.T) {
	server := newContradictingServer(t)
	var jobs map[string]struct {
		Rules     []struct{ If string }
		Script    []string
		Artifacts struct{ Reports struct{ Codequality string } }
	}
	recipe := regexp.MustCompile("(?s)## GitLab\n+```yaml\n(.*?)```").FindStringSubmatch(readText(t, sourceRoot(t), "docs", "ci.md"))
	if err := yaml.Unmarshal([]byte(recipe[1]), &jobs); err != nil {
		t.Fatal(err)
	}
	job := jobs["misnomer"]
	if len(job.Rules) != 2 || !strings.Contains(job.Rules[1].If, "$CI_DEFAULT_BRANCH") {
		t.Errorf("got the rules %v", job.Rules)
	}
	for base, want := range map[string]string{"": "[]", server.Tip(hosttest.Main): "GetHeight"} {
		shell := exec.Command("bash", "-c", strings.Join(job.Script, "\n"))
		shell.Dir, shell.Env = server.Folder, append(hosttest.Environ(), "CI_MERGE_REQUEST_DIFF_BASE_SHA="+base)
		log, _ := shell.CombinedOutput() // the report says it all
		if got := readText(t, server.Folder, job.Artifacts.Reports.Codequality); !strings.Contains(got, want) {
			t.Errorf("base %q: got %q, want %q\n%s", base, got, want, log)
		}
	}
}
