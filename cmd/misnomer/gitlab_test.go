package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/misnomer-dev/misnomer/review/gitlab/gitlabtest"
	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

// runGitLabJob runs the script of the job in the docs, with more arguments.
func runGitLabJob(t *testing.T, job *gitlabtest.Job, arguments string, status int, logged ...string) {
	t.Helper()
	var jobs map[string]struct{ Script []string }
	recipe := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(readText(t, sourceRoot(t), "docs", "gitlab.md"))
	hosttest.Must(t, yaml.Unmarshal([]byte(recipe[1]), &jobs))
	shell := exec.Command("bash", "-c", strings.Join(jobs["misnomer"].Script, "\n")+" "+arguments)
	shell.Dir, shell.Env = job.Folder, job.Environ()
	log, _ := shell.CombinedOutput() // the status says it all
	if shell.ProcessState.ExitCode() != status {
		t.Fatalf("got status %d, want %d:\n%s", shell.ProcessState.ExitCode(), status, log)
	}
	hosttest.WantText(t, string(log), append(logged, "!"+gitlabtest.Token, "!"+gitlabtest.JobToken)...)
}

func TestGitLabJobCommentsAndGates(t *testing.T) {
	t.Parallel()
	server := gitlabtest.NewServer(t, map[string]string{"geom/rect.go": rectSource, "web/index.js": "run();\n", "released.yml": "threshold: 0.002\n"})
	server.Commit(hosttest.Feature, map[string]string{"geom/rect.go": rectSource + contradiction})
	server.Commit(hosttest.Main, map[string]string{"other/rect.go": rectSource + contradiction})
	job := server.MergedResultsPipeline()
	job.Env["GIT_TEST_ASSUME_DIFFERENT_OWNER"] = "1" // as in an image that is not root's

	runGitLabJob(t, job, "--comment=false --code-quality out/names.json", 1, "geom/rect.go:5:15: error: GetHeight", "!other/")
	hosttest.WantText(t, readText(t, job.Folder, "out", "names.json"), `"path": "geom/rect.go"`)
	runGitLabJob(t, job, "web", 0)
	runGitLabJob(t, job, "--threshold 0.002", 2, "write 0.5 instead")
	runGitLabJob(t, job, "--config released.yml web", 0, "released.yml: line 1: threshold 0.002 is on the scale of the first release; write 0.5 instead")
	runGitLabJob(t, job, "missing", 2, "missing")
	if len(server.Writes) > 0 {
		t.Fatalf("wrote %v", server.Writes)
	}

	for range 2 {
		runGitLabJob(t, job, "", 1, "!not updated")
	}
	if len(server.Writes) != 1 {
		t.Fatalf("wrote %v, want one thread", server.Writes)
	}
	server.Apply(server.Discussions[0].Notes[0])
	hosttest.WantText(t, server.Git("show", hosttest.Feature+":geom/rect.go"), "GetWidth() int { return r.width }")
	runGitLabJob(t, server.Pipeline(), "", 0)
	if len(server.Discussions) != 0 {
		t.Errorf("left %+v", server.Discussions[0].Notes[0])
	}
}

func TestGitLabJobGroupsAndFixesALocal(t *testing.T) {
	t.Parallel()
	const local = "package geom\n\nfunc double(text string) int {\n\ttreshold := len(text)\n\ttreshold *= 2\n\treturn treshold\n}\n"
	const fields = "class Box {\n  private int heigth;\n\n  int getHeigth() { return heigth; }\n}\n"
	server := gitlabtest.NewServer(t, nil)
	server.Commit(hosttest.Feature, map[string]string{"double.go": local, "Box.java": fields})
	runGitLabJob(t, server.Pipeline(), "--fail-under 0", 0, "= also: ", "!not updated")
	if len(server.Discussions) != 2 {
		t.Fatalf("got %d discussions, want one for each cause", len(server.Discussions))
	}
	for _, d := range server.Discussions {
		if note := d.Notes[0]; note.Position.NewPath == "double.go" {
			server.Apply(note)
		} else {
			hosttest.WantText(t, note.Body, "heigth", "getHeigth", "Also: ")
		}
	}
	hosttest.WantText(t, server.Git("show", hosttest.Feature+":double.go")+"\n", strings.ReplaceAll(local, "treshold", "threshold"))
}
