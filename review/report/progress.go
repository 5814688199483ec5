package report

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/misnomer-dev/misnomer/review/finding"
)

// progressDelay keeps the bar from flashing up during a quick review.
const progressDelay = 300 * time.Millisecond

// Progress is a bar that shows on a terminal while a long review runs.
type Progress struct {
	w       io.Writer
	started time.Time
	bar     *progressbar.ProgressBar
}

// NewProgress returns a bar that draws on w, if that is a terminal.
func NewProgress(w io.Writer) *Progress { return &Progress{w: w, started: time.Now()} }

// Update says how many of the files are done.
func (p *Progress) Update(done, total int) {
	if p.bar == nil {
		if done == total || time.Since(p.started) < progressDelay || !isInteractive(p.w) {
			return
		}
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(p.w), progressbar.OptionSetDescription("reviewing files"),
			progressbar.OptionShowCount(), progressbar.OptionSetWidth(24), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	}
	_ = p.bar.Set(done) // a review goes on without its bar
}

// Clear takes the bar off the screen.
func (p *Progress) Clear() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}

// Summarize tells a person at a terminal what was checked, since silence could
// also mean that nothing was staged. It prints nothing elsewhere, nor in a
// commit hook, for which git sets GIT_INDEX_FILE.
func Summarize(w io.Writer, result *finding.Result, staged bool) {
	if !isInteractive(w) || os.Getenv("GIT_INDEX_FILE") != "" {
		return
	}
	if len(result.Findings) > 0 {
		fmt.Fprintln(w)
	}
	fmt.Fprintf(w, "Names checked: %d. Findings: %d.\n", result.Checked, len(result.Findings))
	if len(result.Unread) > 0 {
		fmt.Fprintln(w, unreadLine(result.Unread))
	} else if staged && result.Checked+len(result.Findings) == 0 {
		fmt.Fprintln(w, "Only staged names are checked. For others, see --base and --all.")
	}
}

func unreadLine(paths []string) string {
	const mostNamed = 10
	line := "Not reviewed, as their language is not supported: " + Printable(strings.Join(paths[:min(len(paths), mostNamed)], ", "))
	if len(paths) > mostNamed {
		line += fmt.Sprintf(" and %d more (see --format json)", len(paths)-mostNamed)
	}
	return line
}

func isInteractive(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}
