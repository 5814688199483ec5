package git

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha1" //nolint:gosec // git chose it
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"
	"sync"
)

// Errors from reading an object.
var (
	ErrMissing  = errors.New("the repository lacks the object")
	ErrTooLarge = errors.New("the object is too large")
)

// Object is a git object. Its ID is text, so that any hash function will do.
type Object struct {
	ID, Type string
	Data     []byte
}

// Object reads the object that a revision names, unless it has over limit bytes.
func (r *Repository) Object(ctx context.Context, revision string, limit int) (Object, error) {
	if err := ctx.Err(); err != nil {
		return Object{}, err
	}
	if strings.ContainsAny(revision, "\r\n") {
		return Object{}, fmt.Errorf("%w %q", ErrMissing, revision)
	}
	return r.objects.read(ctx, r, revision, limit)
}

// IsBlob reports whether an id is that of a file with this content.
func IsBlob(id string, content []byte) bool {
	hash := sha1.New() //nolint:gosec // git chose it
	if len(id) == 2*sha256.Size {
		hash = sha256.New()
	}
	fmt.Fprintf(hash, "blob %d\x00", len(content))
	hash.Write(content)
	return hex.EncodeToString(hash.Sum(nil)) == id
}

// objectReader talks to one `git cat-file --batch`, started on first use.
type objectReader struct {
	mutex     sync.Mutex
	process   *exec.Cmd
	kill      func()
	requests  io.Writer
	responses *bufio.Reader
	stderr    bytes.Buffer
}

func (o *objectReader) read(ctx context.Context, r *Repository, revision string, limit int) (Object, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.process == nil {
		if err := o.start(ctx, r); err != nil {
			return Object{}, &commandError{name: "cat-file", cause: err}
		}
	}
	defer context.AfterFunc(ctx, o.kill)()

	object, err := o.exchange(revision, limit)
	if ctx.Err() != nil {
		o.stop()
		return Object{}, ctx.Err()
	}
	if err == nil || errors.Is(err, ErrMissing) {
		return object, err
	}
	o.stop() // for a large object, quicker than reading to its end
	if errors.Is(err, ErrTooLarge) {
		return Object{}, err
	}
	// The cause is not wrapped: a broken pipe here is not a closed standard output.
	return Object{}, &commandError{name: "cat-file", stderr: o.stderr.String(), cause: errors.New(err.Error())}
}

func (o *objectReader) start(ctx context.Context, r *Repository) error {
	process := r.command(context.WithoutCancel(ctx), "cat-file", "--batch")
	o.stderr.Reset()
	process.Stderr = &o.stderr
	requests, err := process.StdinPipe()
	if err != nil {
		return err
	}
	responses, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	o.process, o.requests, o.responses = process, requests, bufio.NewReaderSize(responses, 64<<10)
	o.kill = func() {
		// Where git is a wrapper, as on Windows, only the closed pipes reach the real one.
		_, _ = requests.Close(), responses.Close()
		_ = process.Process.Kill() // it only reads, so nothing is lost
	}
	return nil
}

func (o *objectReader) exchange(revision string, limit int) (Object, error) {
	if _, err := io.WriteString(o.requests, revision+"\n"); err != nil {
		return Object{}, err
	}
	line, err := o.responses.ReadString('\n')
	if err != nil {
		return Object{}, err
	}
	header := strings.Fields(line)
	if len(header) != 3 || header[2] == "missing" {
		return Object{}, fmt.Errorf("%w %s", ErrMissing, revision)
	}
	size, err := strconv.Atoi(header[2])
	if err != nil {
		return Object{}, err
	}
	if size > limit {
		return Object{}, ErrTooLarge
	}
	data := make([]byte, size+1) // and a line end
	_, err = io.ReadFull(o.responses, data)
	return Object{ID: header[0], Type: header[1], Data: data[:size]}, err
}

func (o *objectReader) stop() {
	if o.process != nil {
		o.kill()
		_ = o.process.Wait()
		o.process = nil
	}
}

func (o *objectReader) close() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.stop()
}

// maxMetadataSize bounds a tree or a commit.
const maxMetadataSize = 256 << 20

// Entry is a file or a folder in a tree.
type Entry struct {
	Name   string
	Folder bool
	hash   string
}

// ID returns the id of the entry's object.
func (e Entry) ID() string { return hex.EncodeToString([]byte(e.hash)) }

// Tree lists the regular files and the folders in a tree, leaving out symbolic
// links and submodules. It does not use go-git, which cannot decode sha256.
func (r *Repository) Tree(ctx context.Context, revision string) ([]Entry, error) {
	object, err := r.Object(ctx, revision, maxMetadataSize)
	if err != nil {
		return nil, err
	}
	hashSize := len(object.ID) / 2
	entries := make([]Entry, 0, bytes.Count(object.Data, []byte{0}))
	for rest := string(object.Data); rest != ""; rest = rest[hashSize:] {
		var label string
		label, rest, _ = strings.Cut(rest, "\x00")
		if object.Type != "tree" || len(rest) < hashSize {
			return nil, fmt.Errorf("git object %s is not a valid tree", object.ID)
		}
		mode, name, _ := strings.Cut(label, " ")
		if folder := strings.TrimPrefix(mode, "0") == "40000"; folder || isRegular(mode) {
			entries = append(entries, Entry{Name: name, Folder: folder, hash: rest[:hashSize]})
		}
	}
	return entries, nil
}

func isRegular(mode string) bool { return strings.HasPrefix(mode, "100") }
