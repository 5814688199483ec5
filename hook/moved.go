package hook

import (
	"os"
	"path/filepath"
	"strings"
)

// The first release moved a hook that was not a shell script to a folder beside
// the hooks, and ran it from its block. This file undoes that.
const (
	movedSuffix  = ".before-misnomer"
	runMovedHook = `misnomer_earlier="$(dirname "$0")` + movedSuffix + `/pre-commit"
if [ -x "$misnomer_earlier" ]; then "$misnomer_earlier" "$@" || exit $?; fi
`
)

func (s *slot) movedPath() string {
	return filepath.Join(filepath.Dir(s.path)+movedSuffix, filepath.Base(s.path))
}

// aroundBlock is cutBlock, but keeps the block's call of a moved hook, which
// must go on running.
func (s *slot) aroundBlock() (before, after string, found bool) {
	before, after, found = cutBlock(s.script)
	if strings.Contains(s.script, blockStart+runMovedHook) {
		before += runMovedHook
	}
	return before, after, found
}

// replacesMovedHook reports whether the script does nothing but run a moved hook and misnomer.
func (s *slot) replacesMovedHook() bool {
	before, after, found := s.aroundBlock()
	_, err := os.Lstat(s.movedPath())
	return found && before+after == shebang+runMovedHook && err == nil
}

func (s *slot) restoreMovedHook() error {
	from := s.movedPath()
	defer os.Remove(filepath.Dir(from)) // only if it is empty
	link, err := os.Readlink(from)
	if err != nil || filepath.IsAbs(link) {
		return os.Rename(from, s.path)
	}
	if link, err = filepath.Rel(filepath.Dir(s.path), filepath.Join(filepath.Dir(from), link)); err != nil {
		return err
	}
	if err := os.Remove(s.path); err != nil {
		return err
	}
	if err := os.Symlink(link, s.path); err != nil {
		return err
	}
	return os.Remove(from)
}
