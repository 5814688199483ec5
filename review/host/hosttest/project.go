package hosttest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The project's branches. The request merges Feature into Main.
const (
	Main    = "main"
	Feature = "feature"
)

// Project is the repository behind a [Server].
type Project struct {
	t      testing.TB
	Folder string
}

// NewProject makes a repository whose first commit holds the given files.
func NewProject(t testing.TB, files map[string]string) *Project {
	t.Helper()
	p := &Project{t, t.TempDir()}
	p.Git("init", "--template=", "--initial-branch="+Main)
	p.Git("config", "uploadpack.allowAnySHA1InWant", "true")
	p.Git("config", "uploadpack.allowFilter", "true")
	p.commit(files)
	p.Git("branch", Feature)
	return p
}

// Commit writes files on a branch, removes those given as "", and returns the commit.
func (p *Project) Commit(branch string, files map[string]string) string {
	p.t.Helper()
	p.Git("checkout", branch)
	p.commit(files)
	return p.Tip(branch)
}

func (p *Project) commit(files map[string]string) {
	p.t.Helper()
	for name, content := range files {
		path := filepath.Join(p.Folder, name)
		Must(p.t, os.MkdirAll(filepath.Dir(path), 0o755))
		if content == "" {
			Must(p.t, os.Remove(path))
		} else {
			Must(p.t, os.WriteFile(path, []byte(content), 0o644))
		}
	}
	p.Git("add", "--all")
	p.Git("commit", "--allow-empty", "--message=Change")
}

// TestMerge merges Feature into Main under a host's own ref, and returns the commit.
func (p *Project) TestMerge(ref string) string {
	p.t.Helper()
	p.Git("checkout", "--detach", Main)
	p.Git("merge", "--no-ff", "--message=Merge", Feature)
	p.Git("update-ref", ref, "HEAD")
	return p.Tip("HEAD")
}

// Tip returns the commit at the end of a branch.
func (p *Project) Tip(branch string) string { return p.Git("rev-parse", branch) }

// Git runs git in the project and returns its output.
func (p *Project) Git(args ...string) string {
	p.t.Helper()
	return Git(p.t, p.Folder, args...)
}

// TryGit is Git for a command that may fail.
func (p *Project) TryGit(args ...string) (string, error) { return runGit(p.Folder, args...) }

// Git runs git in a folder and returns its output.
func Git(t testing.TB, folder string, args ...string) string {
	t.Helper()
	out, err := runGit(folder, args...)
	Must(t, err)
	return out
}

func runGit(folder string, args ...string) (string, error) {
	var stderr strings.Builder
	command := exec.Command("git", args...)
	command.Dir, command.Stderr = folder, &stderr
	command.Env = Environ()
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("git %s: %w: %s", args[0], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}

// Environ is the environment without the git settings, the repository and the CI
// job of whoever runs the tests.
func Environ() []string {
	env := []string{
		"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull,
		"GIT_AUTHOR_NAME=Test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=Test", "GIT_COMMITTER_EMAIL=test@example.com",
	}
	for _, variable := range os.Environ() {
		if !strings.HasPrefix(variable, "GIT") && !strings.HasPrefix(variable, "RUNNER_") && !strings.HasPrefix(variable, "CI_") {
			env = append(env, variable)
		}
	}
	return env
}

// EnvironWith is [Environ] and a job's variables.
func EnvironWith(variables map[string]string) []string {
	env := Environ()
	for name, value := range variables {
		env = append(env, name+"="+value)
	}
	return env
}

// Must ends a test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
