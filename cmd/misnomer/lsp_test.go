package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

// TestNeovim has testdata/neovim.lua type and apply each quick fix, under the settings in the docs.
func TestNeovim(t *testing.T) {
	if exec.Command("nvim", "--clean", "--headless", "+if has('nvim-0.11') | quit | else | cquit | endif").Run() != nil {
		t.Skip("needs Neovim 0.11 or later")
	}
	t.Parallel()
	home, source := t.TempDir(), sourceRoot(t)
	settings := regexp.MustCompile("(?s)```lua\n(.*?)```").FindStringSubmatch(readText(t, source, "docs", "editors.md"))[1]
	hosttest.Must(t, os.WriteFile(filepath.Join(home, "init.lua"), []byte(settings), 0o644))
	root := stageProject(t, map[string]string{
		"rect.go": rectSource, "draw.go": "package geom\n\nfunc draw(r Rect) { println(\"😀\", r.GetHeight()) }\n",
	})
	command := commandIn(t, root, "nvim", "--headless", "-n", "-i", "NONE", "-u", filepath.Join(home, "init.lua"), "-l", filepath.Join(source, "cmd", "misnomer", "testdata", "neovim.lua"))
	for _, kind := range []string{"CONFIG", "DATA", "STATE", "CACHE"} {
		command.Env = append(command.Env, "XDG_"+kind+"_HOME="+home)
	}
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	hosttest.WantText(t, readText(t, root, "draw.go"), "println(\"😀\", r.GetWidth())")
	hosttest.WantText(t, readText(t, root, "rect.go"), "/* 😀é */ func (r Rect) GetWidth()", "// misnomer:ignore\nfunc IsEmpty(")
	hosttest.WantText(t, readText(t, root, ".misnomer.yml"), "words: [mesage]")
}
