package hook

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/misnomer-dev/misnomer/diffparse/git"
)

// programKey is the git setting that holds this program's full path, for GUI
// clients with a bare PATH. The hook cannot hold it, since a team may share the hook.
const programKey = "misnomer.program"

// recordProgram sets programKey, and reports whether that changed it.
func recordProgram(ctx context.Context, repository *git.Repository) (bool, error) {
	program, err := programPath()
	if err != nil {
		return false, err
	}
	program = filepath.ToSlash(program)
	if recorded, err := recordedProgram(ctx, repository); err != nil || recorded == program {
		return false, err
	}
	_, err = repository.Run(ctx, "config", "--local", "--replace-all", programKey, program)
	return true, err
}

func forgetProgram(ctx context.Context, repository *git.Repository) error {
	recorded, err := recordedProgram(ctx, repository)
	if recorded != "" {
		_, err = repository.Run(ctx, "config", "--local", "--unset-all", programKey)
	}
	return err
}

func recordedProgram(ctx context.Context, repository *git.Repository) (string, error) {
	return repository.Line(ctx, "config", "--local", "--default=", "--get", programKey)
}

// programPath prefers the path that this program was called by: a package
// manager's link outlives the version that it points to.
func programPath() (string, error) {
	program, err := os.Executable()
	called, _ := exec.LookPath(os.Args[0])
	programInfo, _ := os.Stat(program)
	if calledInfo, _ := os.Stat(called); os.SameFile(calledInfo, programInfo) {
		return filepath.Abs(called)
	}
	return program, err
}
