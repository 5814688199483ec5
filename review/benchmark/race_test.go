//go:build unix

package benchmark

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

// slowRuns is how often a peer that takes seconds is run.
const slowRuns = 3

// runner is a process to time.
type runner struct {
	label    string // of a peer, in the metrics
	program  string // that must be installed, if it is not the first argument
	folder   string
	args     []string
	env      []string
	findings int    // the exit status that means it found something, or 0
	slow     bool   // runs slowRuns times, not once in every round
	undo     func() // what a run has written, if anything
}

type sample struct {
	wall, cpu time.Duration // cpu includes children
	peakBytes int64
	stdout    []byte
}

func (r runner) run(b *testing.B) sample {
	b.Helper()
	var stdout, stderr bytes.Buffer
	command := exec.Command(r.args[0], r.args[1:]...)
	command.Dir, command.Stdout, command.Stderr = r.folder, &stdout, &stderr
	command.Env = append(hosttest.Environ(), r.env...)
	start := time.Now()
	err := command.Run()
	wall, state := time.Since(start), command.ProcessState
	if state == nil || err != nil && state.ExitCode() != r.findings {
		b.Fatalf("%s: %v\n%s", strings.Join(r.args, " "), err, stderr.Bytes()[:min(stderr.Len(), 1000)])
	}
	if r.undo != nil {
		r.undo()
	}
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // its type varies with the platform
	if runtime.GOOS != "darwin" {
		peak <<= 10
	}
	return sample{wall: wall, cpu: state.UserTime() + state.SystemTime(), peakBytes: peak, stdout: stdout.Bytes()}
}

// race runs misnomer and its peers in turns, so that they share the machine's
// ups and downs, and reports medians. A peer that is not installed is left out.
func race(b *testing.B, ours runner, peers ...runner) sample {
	b.Helper()
	peers = slices.DeleteFunc(slices.Clone(peers), func(peer runner) bool { _, err := exec.LookPath(cmp.Or(peer.program, peer.args[0])); return err != nil })
	runners := append([]runner{ours}, peers...)
	samples := make([][]sample, len(runners))
	forgetOwnPeak()
	for b.Loop() {
		for i, r := range runners {
			if !r.slow || len(samples[i]) < slowRuns {
				samples[i] = append(samples[i], r.run(b))
			}
		}
	}
	own := median(samples[0])
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(own.wall), "ms")
	b.ReportMetric(milliseconds(own.cpu), "cpu-ms")
	b.ReportMetric(float64(own.peakBytes)/1e6, "peak-MB")
	for i, peer := range peers {
		theirs := median(samples[i+1])
		b.ReportMetric(milliseconds(theirs.wall), peer.label+"-ms")
		b.ReportMetric(float64(own.wall)/float64(theirs.wall), "x-"+peer.label)
	}
	return own
}

// forgetOwnPeak matters on Linux, where a child's peak memory starts at its parent's.
func forgetOwnPeak() {
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
}

// median keeps the highest peak of memory.
func median(samples []sample) sample {
	var walls, cpus []time.Duration
	result := samples[0]
	for _, s := range samples {
		walls, cpus, result.peakBytes = append(walls, s.wall), append(cpus, s.cpu), max(result.peakBytes, s.peakBytes)
	}
	slices.Sort(walls)
	slices.Sort(cpus)
	result.wall, result.cpu = walls[len(walls)/2], cpus[len(cpus)/2]
	return result
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func writeFile(b *testing.B, path, content string) {
	b.Helper()
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		b.Fatal(err)
	}
}
