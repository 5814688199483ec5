// Package changetest makes changes for tests, out of real git commits.
package changetest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
)

// T is what a test and a property test have in common.
type T interface {
	Helper()
	Cleanup(func())
	Fatal(args ...any)
}

// Between returns the change between two whole projects, each given as texts by path.
func Between(t T, before, after map[string]string) *diffparse.Change {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder, err := os.MkdirTemp("", "changetest")
	must(err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	gitDir := "GIT_DIR=" + folder // in a hook, the variable names the developer's repository
	run := func(input string, args ...string) string {
		command := exec.Command("git", args...)
		command.Env, command.Stdin, command.Stderr = append(os.Environ(), gitDir), strings.NewReader(input), os.Stderr
		out, err := command.Output()
		must(err)
		return string(out)
	}
	run("", "init", "--quiet", "--bare", "--template=", "--initial-branch=main")
	ids := strings.Fields(run(importCommand(1, before)+importCommand(2, after), "-c", "core.fsync=none", "fast-import", "--quiet"))

	repository, err := git.Open(context.Background(), folder, gitDir)
	must(err)
	t.Cleanup(repository.Close)
	change, err := diffparse.Between(context.Background(), repository, ids[0], ids[1])
	must(err)
	return change
}

// importCommand has `git fast-import` make a commit and print its id.
func importCommand(mark int, files map[string]string) string {
	var command strings.Builder
	fmt.Fprintf(&command, "commit refs/heads/main\nmark :%d\ncommitter Test <test@example.com> 0 +0000\ndata 0\ndeleteall\n", mark)
	for path, text := range files {
		fmt.Fprintf(&command, "M 100644 inline %s\ndata %d\n%s\n", strconv.Quote(path), len(text), text)
	}
	fmt.Fprintf(&command, "\nget-mark :%d\n", mark)
	return command.String()
}
