// Package hook installs and removes the git pre-commit hook.
//
// An existing hook is never moved, since it may depend on its own name and
// folder. A shell script gains a marked block. For any other hook, the user is
// told what to add.
package hook

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Install adds the hook to the repository that holds folder, and says what it did.
func Install(ctx context.Context, folder string) (string, error) {
	s, err := findSlot(ctx, folder)
	if err != nil {
		return "", err
	}
	if s.shared {
		return "", fmt.Errorf("the hook is not installed: core.hooksPath points to %s for all your repositories.\n"+
			"Add this line to the pre-commit hook there:\n\n    misnomer hook run\n\n"+
			"or give this repository hooks of its own with `git config core.hooksPath .git/hooks` and install again", filepath.Dir(s.path))
	}
	if m := s.activeManager(); m != nil {
		return "", fmt.Errorf("the hook is not installed, because %s runs this repository's hooks. %s", m.name, m.advice("Add this to"))
	}
	if s.replacesMovedHook() {
		if err := s.restoreMovedHook(); err != nil {
			return "", fmt.Errorf("putting back the hook that an earlier version moved: %w", err)
		}
		return Install(ctx, folder)
	}
	if obstacle := s.obstacle(); obstacle != "" {
		return "", fmt.Errorf("the hook is not installed, because %s %s.\n"+
			"Have that hook run this command, and fail if the command does:\n\n    misnomer hook run", s.path, obstacle)
	}
	outcome, err := s.install(ctx)
	if err != nil {
		return "", fmt.Errorf("installing the hook: %w", err)
	}
	if m := s.configuredManager(); m != nil {
		outcome += fmt.Sprintf("\nThis project also uses %s, which may replace the hook. %s", m.name, m.advice("To run misnomer from it, add this to"))
	}
	return outcome, nil
}

// Uninstall undoes Install, and says what it did.
func Uninstall(ctx context.Context, folder string) (string, error) {
	s, err := findSlot(ctx, folder)
	if err != nil {
		return "", err
	}
	if _, _, installed := cutBlock(s.script); installed && !s.shared {
		if err := s.uninstall(ctx); err != nil {
			return "", fmt.Errorf("removing the hook: %w", err)
		}
		return "Removed misnomer from " + s.path, nil
	}
	if m := s.activeManager(); m != nil {
		return fmt.Sprintf("Nothing was changed, because %s runs this repository's hooks. %s", m.name, m.advice("Remove this from")), nil
	}
	return "The hook is not installed.", nil
}

// obstacle says why the block cannot safely go into the existing hook, or is "".
func (s *slot) obstacle() string {
	_, _, installed := cutBlock(s.script)
	switch {
	case s.info == nil || installed:
		return ""
	case !s.info.Mode().IsRegular():
		return "is a link to a file that may have other uses"
	case !isShellScript(s.script):
		return "is not a plain shell script"
	case !s.isExecutable():
		return "is not executable, and would be switched on"
	case s.servesOtherHooks():
		return "also runs as another hook"
	}
	return ""
}

func (s *slot) install(ctx context.Context) (string, error) {
	moved, err := recordProgram(ctx, s.repository)
	if err != nil {
		return "", err
	}
	if before, after, installed := s.aroundBlock(); installed {
		if script := before + block + after; script != s.script || moved || !s.isExecutable() {
			return "Updated the hook in " + s.path, s.write(script)
		}
		return "The hook is already installed in " + s.path, nil
	}
	if s.info == nil {
		return "Installed the hook in " + s.path, s.write(shebang + block)
	}
	first, rest, _ := strings.Cut(s.script, "\n")
	return "Added misnomer to the existing hook in " + s.path, s.write(first + "\n" + block + rest)
}

func (s *slot) uninstall(ctx context.Context) error {
	if err := forgetProgram(ctx, s.repository); err != nil {
		return err
	}
	if s.replacesMovedHook() {
		return s.restoreMovedHook()
	}
	if before, after, _ := s.aroundBlock(); before+after != shebang {
		return s.write(before + after)
	}
	return os.Remove(s.path)
}
