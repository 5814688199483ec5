package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

// newArchive returns a release archive whose program is a script.
func newArchive(t *testing.T, program, script string) []byte {
	t.Helper()
	var archive bytes.Buffer
	compressed := gzip.NewWriter(&archive)
	files := tar.NewWriter(compressed)
	for _, name := range []string{program, "LICENSE", "THIRD_PARTY_NOTICES.txt"} {
		headerErr := files.WriteHeader(&tar.Header{Name: name, Mode: 0o755, Size: int64(len(script))})
		_, err := files.Write([]byte(script))
		hosttest.Must(t, errors.Join(headerErr, err))
	}
	hosttest.Must(t, errors.Join(files.Close(), compressed.Close()))
	return archive.Bytes()
}

// newUser returns a project whose commands find neither this test's misnomer nor a compiler.
func newUser(t *testing.T, p *preCommitProject) *preCommitProject {
	t.Helper()
	path := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(folder string) bool {
		_, err := os.Stat(filepath.Join(folder, "misnomer"))
		return err == nil
	})
	p.env = append(p.env, "PATH="+strings.Join(path, string(filepath.ListSeparator)), "CC=false", "GOROOT=/nonexistent",
		"npm_config_cache="+t.TempDir(), "npm_config_update_notifier=false", "PIP_DISABLE_PIP_VERSION_CHECK=1")
	return p
}

func mustRun(t *testing.T, folder string, env []string, program string, args ...string) string {
	t.Helper()
	command := exec.Command(program, args...)
	command.Dir, command.Env = folder, env
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v:\n%s", command, err, out)
	}
	return string(out)
}

// TestRelease builds this machine's release, and installs it in each way that the docs give.
func TestRelease(t *testing.T) {
	skipUnlessSlow(t)
	dist := t.TempDir()
	archiveOf := func(platform string) string {
		return filepath.Join(dist, "misnomer_"+releaseTag+"_"+platform+".tar.gz")
	}
	for platform, program := range map[string]string{
		"linux_amd64": "misnomer", "linux_arm64": "misnomer", "darwin_amd64": "misnomer", "darwin_arm64": "misnomer", "windows_amd64": "misnomer.exe",
	} {
		hosttest.Must(t, os.WriteFile(archiveOf(platform), newArchive(t, program, "#!/bin/sh\necho for another platform\n"), 0o644))
	}
	mustRun(t, sourceRoot(t), nil, ".github/scripts/release.sh", releaseTag, dist)
	mustRun(t, sourceRoot(t), nil, "python3", "-B", "packaging/build.py", releaseTag, dist)
	if wheels, _ := filepath.Glob(filepath.Join(dist, "*.whl")); len(wheels) != 5 {
		t.Errorf("got the wheels %v, want one for each platform", wheels)
	}
	archive := archiveOf("linux_" + runtime.GOARCH)

	for name, install := range map[string]struct {
		commands [][]string
		program  string
	}{
		"archive": {[][]string{{"tar", "-xzf", archive}}, "misnomer"},
		"wheel": {[][]string{
			{"python3", "-m", "venv", "."}, {"bin/pip", "install", "--no-index", "--find-links", dist, "misnomer"},
		}, "bin/misnomer"},
		"npm": {[][]string{
			{"npm", "install", "--prefix=.", "--save-dev", "--offline", "--ignore-scripts", "--no-audit", filepath.Join(dist, "misnomer-1.2.3.tgz")},
		}, "node_modules/.bin/misnomer"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newUser(t, &preCommitProject{hosttest.NewProject(t, map[string]string{"rect.go": rectSource}), t, hosttest.Environ()})
			home := t.TempDir()
			for _, words := range install.commands {
				mustRun(t, home, p.env, words[0], words[1:]...)
			}
			program := filepath.Join(home, install.program)
			hosttest.WantText(t, mustRun(t, home, p.env, program, "--version"), "misnomer "+releaseTag+"\n")
			p.want(false, program+" hook install")
			p.write("rect.go", rectSource+contradiction)
			p.want(true, "git commit --all --message=Getter")
			p.want(false, "git commit --all --message=Getter --no-verify")
			p.want(true, program+" check --base HEAD~")
		})
	}

	t.Run("pre-commit", func(t *testing.T) {
		needPreCommit(t)
		files := map[string]string{}
		for _, name := range []string{".pre-commit-hooks.yaml", "pyproject.toml", "packaging/hook_backend.py", "packaging/wheelfile.py"} {
			files[name] = readText(t, sourceRoot(t), name)
		}
		hook := "misnomer-wheel\n    additional_dependencies: [--no-index, --find-links=" + dist + ", misnomer==1.2.3]"
		newUser(t, newPreCommitProject(t, hosttest.NewProject(t, files), hook)).checkStagedHook("misnomer-wheel")
	})

	t.Run("notices", func(t *testing.T) {
		hosttest.WantText(t, mustRun(t, dist, nil, "tar", "-xzOf", archive, "THIRD_PARTY_NOTICES.txt"),
			"go-github/v60", "go-git/v5", "tree-sitter-rust", "The Go Authors")
	})

	t.Run("action", func(t *testing.T) {
		if runtime.GOARCH != "amd64" {
			t.Skip("the steps are run as on an amd64 runner")
		}
		server := newContradictingServer(t)
		for _, name := range []string{releaseArchive, "checksums.txt"} {
			server.AddFile(releasePath+name, []byte(readText(t, dist, name)))
		}
		runAction(t, server.PullRequest(), releaseTag, nil).want(t, 0, "1", "GetHeight")
	})
}
