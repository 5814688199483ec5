package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

// preCommitProject is a repository whose pre-commit config takes a hook from a local git URL.
type preCommitProject struct {
	*hosttest.Project
	t   *testing.T
	env []string
}

func newPreCommitProject(t *testing.T, hooks *hosttest.Project, ids ...string) *preCommitProject {
	t.Helper()
	config := "repos:\n- repo: file://" + hooks.Folder + "\n  rev: " + hooks.Tip("HEAD") + "\n  hooks:\n"
	for _, id := range ids {
		config += "  - id: " + id + "\n" // and any lines after it
	}
	project := hosttest.NewProject(t, map[string]string{".pre-commit-config.yaml": config, "rect.go": rectSource})
	return &preCommitProject{project, t, append(hosttest.Environ(), "PRE_COMMIT_HOME="+t.TempDir())}
}

// want runs a command, and checks whether it fails on the contradiction.
func (p *preCommitProject) want(fails bool, commandLine string) {
	p.t.Helper()
	words := strings.Fields(commandLine)
	command := exec.Command(words[0], words[1:]...)
	command.Dir, command.Env = p.Folder, p.env
	if out, err := command.CombinedOutput(); (err != nil) != fails || strings.Contains(string(out), "error: GetHeight") != fails {
		p.t.Fatalf("%s: got %v:\n%s", commandLine, err, out)
	}
}

func (p *preCommitProject) checkStagedHook(id string) {
	p.t.Helper()
	p.want(false, "pre-commit install")
	p.write("rect.go", rectSource+contradiction)
	p.want(true, "git commit --all --message=Getter")
	p.want(false, "git commit --all --message=Getter --no-verify")
	p.want(true, "pre-commit run "+id+" --from-ref HEAD~ --to-ref HEAD")
	p.want(false, "git commit --allow-empty --message=Nothing")

	p.want(false, "pre-commit run "+id)
	p.want(true, "pre-commit run "+id+" --all-files")
	p.want(true, "pre-commit run "+id+" --files rect.go")
	p.want(false, "pre-commit run "+id+" --files .pre-commit-config.yaml")
	p.write("rect.go", rectSource+contradiction+"\n// Edited.\n")
	p.write("-odd.txt", "Not a flag.\n")
	p.Git("add", "--all")
	p.want(false, "pre-commit run "+id)
	p.want(true, "pre-commit run "+id+" --all-files")
	p.want(false, "git commit --message=Comment")
}

func (p *preCommitProject) write(name, text string) {
	p.t.Helper()
	if err := os.WriteFile(filepath.Join(p.Folder, name), []byte(text), 0o644); err != nil {
		p.t.Fatal(err)
	}
}

func needPreCommit(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("pre-commit"); err != nil {
		t.Skip(err)
	}
	t.Parallel()
}

func newSystemHookProject(t *testing.T) *preCommitProject {
	t.Helper()
	needPreCommit(t)
	hooks := hosttest.NewProject(t, map[string]string{".pre-commit-hooks.yaml": readText(t, sourceRoot(t), ".pre-commit-hooks.yaml")})
	return newPreCommitProject(t, hooks, "misnomer-system")
}

func TestPreCommitRunsTheInstalledProgram(t *testing.T) {
	newSystemHookProject(t).checkStagedHook("misnomer-system")
}

func TestPreCommitSparesOthersNames(t *testing.T) {
	p := newSystemHookProject(t)
	remote := t.TempDir()
	p.Git("init", "--bare", remote)
	p.Git("remote", "add", "origin", remote)
	p.Commit(hosttest.Feature, map[string]string{"notes.txt": "Ours.\n"})
	p.Commit(hosttest.Main, map[string]string{"rect.go": rectSource + contradiction})
	p.want(false, "pre-commit install --hook-type pre-push --hook-type pre-merge-commit")
	p.want(true, "git push origin main") // of the first commit too
	p.want(false, "git push --no-verify origin main feature")

	p.Git("checkout", "-b", "merged", hosttest.Feature)
	p.want(false, "git merge --no-edit main")
	p.want(false, "git push origin merged:feature")

	p.Git("rebase", hosttest.Main, hosttest.Feature)
	p.want(false, "git push --force origin "+hosttest.Feature+":rebased")
	p.Git("push", "--no-verify", "--force", "origin", "merged~:feature")
	p.want(false, "git push --force origin feature")

	p.Commit(hosttest.Feature, map[string]string{"more/rect.go": rectSource + contradiction})
	p.want(true, "git push origin feature")
}

func TestPreCommitBuildsTheProgram(t *testing.T) {
	skipUnlessSlow(t)
	needPreCommit(t)
	hooks := hosttest.NewProject(t, nil)
	hooks.Git("--work-tree="+sourceRoot(t), "add", "--all")
	hooks.Git("commit", "--message=Source")
	project := newPreCommitProject(t, hooks, "misnomer", "misnomer-all")
	// pre-commit has a GOPATH of its own, where every module would be downloaded again.
	modules, err := exec.Command("go", "env", "GOMODCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	project.env = append(project.env, "GOMODCACHE="+strings.TrimSpace(string(modules)))
	project.checkStagedHook("misnomer")
	project.want(true, "pre-commit run misnomer-all --all-files --hook-stage manual")
}
