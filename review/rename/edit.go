package rename

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// edit replaces a word at an offset into a file's decoded text.
type edit struct {
	offset   int
	old, new string
}

func (p *planner) edit(path string, offset int, text string) {
	p.edits[path] = append(p.edits[path], edit{offset, link.Word(p.target.Name), text})
}

func (p *planner) countEdits() int {
	count := 0
	for _, edits := range p.edits {
		count += len(edits)
	}
	return count
}

// changesOf carries out plans that were made for one state of a project.
func changesOf(ctx context.Context, project *link.Project, plans ...*planner) ([]Change, error) {
	edits, moves := map[string][]edit{}, map[string]string{}
	for _, p := range plans {
		for path, more := range p.edits {
			edits[path] = append(edits[path], more...)
		}
		if moved := p.target.PathIfNamed(p.new); moved != p.target.File.Path {
			moves[p.target.File.Path] = moved
		}
	}
	var changes []Change
	for _, path := range slices.Sorted(maps.Keys(edits)) {
		before, readErr := project.Read(ctx, path)
		planned, textErr := project.Text(ctx, path)
		if err := cmp.Or(readErr, textErr); err != nil {
			return nil, err
		}
		after, err := applyEdits(before, planned, edits[path])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		changes = append(changes, Change{Path: path, NewPath: cmp.Or(moves[path], path), Before: before, After: after})
	}
	return changes, nil
}

var errChanged = errors.New("the file changed while it was being read")

// applyEdits edits a file's own bytes, so that its encoding, its line ends and
// any stray bytes stay as they are. After each edit, the nth place where the decoded
// text has a word is the nth place where the bytes have it.
func applyEdits(content []byte, planned string, edits []edit) ([]byte, error) {
	text, err := syntax.Decode(content)
	if err != nil {
		return nil, err
	} else if text != planned {
		return nil, errChanged
	}
	encode, unit := encoderFor(content)
	slices.SortFunc(edits, func(a, b edit) int { return a.offset - b.offset })
	var edited []byte
	rest, done := string(content), 0
	for _, e := range slices.Compact(edits) {
		if e.offset < done || !strings.HasPrefix(text[e.offset:], e.old) {
			return nil, errChanged
		}
		old, at := string(encode(e.old)), -1
		places := len(slices.Collect(syntax.Offsets(text[done:e.offset+len(e.old)], e.old)))
		for at = range syntax.Offsets(rest, old) {
			if at%unit == 0 {
				places--
			}
			if places == 0 {
				break
			}
		}
		if places > 0 {
			return nil, errChanged
		}
		edited = append(append(edited, rest[:at]...), encode(e.new)...)
		rest, done = rest[at+len(old):], e.offset+len(e.old)
	}
	return append(edited, rest...), nil
}

// encoderFor returns the encoding that a byte order mark names, and the size of
// its code unit.
func encoderFor(content []byte) (encode func(string) []byte, unit int) {
	var order binary.AppendByteOrder
	switch {
	case bytes.HasPrefix(content, []byte{0xff, 0xfe}):
		order = binary.LittleEndian
	case bytes.HasPrefix(content, []byte{0xfe, 0xff}):
		order = binary.BigEndian
	default:
		return func(text string) []byte { return []byte(text) }, 1
	}
	return func(text string) (encoded []byte) {
		for _, code := range utf16.Encode([]rune(text)) {
			encoded = order.AppendUint16(encoded, code)
		}
		return encoded
	}, 2
}
