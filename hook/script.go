package hook

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// What the hook says.
const (
	Blocked = `misnomer blocked this commit. To go on, do one of these:
  - fix the name or its code, and stage the fix ("misnomer check --fix" does the safe renames)
  - keep the name: put a "misnomer:ignore" comment above it, and stage that
  - skip the hooks this once: git commit --no-verify`
	NotReviewed = "misnomer: the review could not run, so this commit goes ahead unreviewed"
)

const (
	shebang    = "#!/bin/sh\n"
	blockStart = "# >>> misnomer: `misnomer hook uninstall` removes this block\n"
	blockEnd   = "# <<< misnomer\n"
)

// block is the part of a shell script that runs the review. It is the same for
// every user, and works under `sh -eu`. Only status 1 blocks: a crash must not
// hold up a commit.
const block = blockStart + `misnomer_program=$(git config --get ` + programKey + `) && [ -x "$misnomer_program" ] || misnomer_program=misnomer
"$misnomer_program" hook run </dev/null || case $? in
  1) exit 1 ;;
  *) echo "` + NotReviewed + `" >&2 ;;
esac
` + blockEnd

// cutBlock returns the script around the block, if it has one.
func cutBlock(script string) (before, after string, found bool) {
	before, rest, started := strings.Cut(script, blockStart)
	_, after, ended := strings.Cut(rest, blockEnd)
	return before, after, started && ended
}

// handsItselfOver matches a line such as `exec python3 "$0" "$@"`, after which
// another language would read the block.
var handsItselfOver = regexp.MustCompile(`(?m)exec\b.*\s"?\$\{?0\}?"?(\s|$)`)

// isShellScript reports whether a script can run the block after its first line.
func isShellScript(script string) bool {
	line, rest, complete := strings.Cut(script, "\n")
	isShell := func(word string) bool {
		return slices.Contains([]string{"sh", "bash", "dash", "ksh", "zsh"}, path.Base(word))
	}
	return complete && strings.HasPrefix(line, "#!") && !strings.HasSuffix(line, "\r") &&
		slices.ContainsFunc(strings.Fields(line), isShell) && !handsItselfOver.MatchString(rest)
}
