package main

import (
	"cmp"
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/misnomer-dev/misnomer/review/github/githubtest"
)

// compositeAction is the part of action.yml that a runner acts on.
type compositeAction struct {
	Inputs  map[string]struct{ Default string }
	Outputs map[string]struct{ Value string }
	Runs    struct {
		Steps []struct {
			ID, If, Run      string
			WorkingDirectory string `yaml:"working-directory"`
			Env              map[string]string
		}
	}
}

type actionOutcome struct {
	status  int
	log     string
	outputs map[string]string
}

func sourceRoot(t *testing.T) string {
	t.Helper()
	root, err := filepath.Abs(filepath.Join("..", ".."))
	if err != nil {
		t.Fatal(err)
	}
	return root
}

func readText(t *testing.T, elements ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(elements...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// expressions holds the values of a job's contexts, by dotted name.
type expressions map[string]string

func (e expressions) expand(text string) string {
	return regexp.MustCompile(`\$\{\{ \S+ }}`).ReplaceAllStringFunc(text, func(match string) string { return e[strings.Fields(match)[1]] })
}

// holds evaluates comparisons with literals, joined by &&.
func (e expressions) holds(condition string) bool {
	for _, match := range regexp.MustCompile(`(\S+) ([=!])= '(.*?)'`).FindAllStringSubmatch(condition, -1) {
		if (e[match[1]] == match[3]) != (match[2] == "=") {
			return false
		}
	}
	return true
}

// runAction runs the shell steps of action.yml as a runner would, with a cache that always misses.
func runAction(t *testing.T, job *githubtest.Job, ref string, inputs map[string]string) actionOutcome {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the steps are run as on a Linux runner")
	}
	var action compositeAction
	if err := yaml.Unmarshal([]byte(readText(t, sourceRoot(t), "action.yml")), &action); err != nil {
		t.Fatal(err)
	}
	unpacked := filepath.Join(t.TempDir(), "_actions", "acme", "misnomer", ref)
	if err := errors.Join(os.MkdirAll(filepath.Dir(unpacked), 0o755), os.Symlink(sourceRoot(t), unpacked)); err != nil {
		t.Fatal(err)
	}
	values := expressions{
		"github.token": job.Env["GITHUB_TOKEN"], "github.action_path": unpacked,
		// What the runner says when another composite action uses this one.
		"github.action_repository": "acme/outer", "github.action_ref": "v7.0.0",
	}
	for name, input := range action.Inputs {
		values["inputs."+name] = cmp.Or(inputs[name], values.expand(input.Default))
	}
	outcome := actionOutcome{outputs: map[string]string{}}
	for _, step := range action.Runs.Steps {
		if strings.Contains(step.Run, "${{") {
			t.Errorf("an expression becomes shell source in:\n%s", step.Run)
		}
		if step.Run == "" || outcome.status != 0 || !values.holds(step.If) {
			continue
		}
		stepJob := *job
		stepJob.Env = maps.Clone(job.Env)
		delete(stepJob.Env, "GITHUB_TOKEN")
		stepJob.Env["GITHUB_OUTPUT"] = filepath.Join(t.TempDir(), "output")
		stepJob.Env["RUNNER_OS"], stepJob.Env["RUNNER_ARCH"] = "Linux", "X64"
		for name, value := range step.Env {
			stepJob.Env[name] = values.expand(value)
		}
		shell := exec.Command("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step.Run)
		shell.Dir, shell.Env = filepath.Join(job.Workspace, values.expand(step.WorkingDirectory)), stepJob.Environ()
		log, _ := shell.CombinedOutput() // the status says it all
		outcome.status, outcome.log = shell.ProcessState.ExitCode(), outcome.log+string(log)
		for line := range strings.Lines(stepJob.File("GITHUB_OUTPUT")) {
			name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "=")
			values["steps."+step.ID+".outputs."+name] = value
		}
	}
	for name, output := range action.Outputs {
		outcome.outputs[name] = values.expand(output.Value)
	}
	return outcome
}

func (o actionOutcome) want(t *testing.T, status int, findings, logged string) {
	t.Helper()
	if o.status != status || o.outputs["findings"] != findings || !strings.Contains(o.log, logged) || strings.Contains(o.log, githubtest.Token) {
		t.Fatalf("got status %d, outputs %v and this log; want %d, %q findings and %q:\n%s", o.status, o.outputs, status, findings, logged, o.log)
	}
}
