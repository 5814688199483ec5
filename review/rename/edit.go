package rename

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
	"unicode/utf16"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// edit replaces the old name at an offset into a file's decoded text.
type edit struct {
	offset int
	text   string
}

func (p *planner) countEdits() int {
	count := 0
	for _, edits := range p.edits {
		count += len(edits)
	}
	return count
}

func (p *planner) changes() ([]Change, error) {
	var changes []Change
	for _, path := range slices.Sorted(maps.Keys(p.edits)) {
		before, err := p.project.Read(p.ctx, path)
		if err != nil {
			return nil, err
		}
		after, err := applyEdits(before, p.Text(path), link.Word(p.target.Name), p.edits[path])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		change := Change{Path: path, NewPath: path, Before: before, After: after}
		if path == p.target.File.Path {
			change.NewPath = p.target.PathIfNamed(p.new)
		}
		changes = append(changes, change)
	}
	return changes, nil
}

var errChanged = errors.New("the file changed while it was being read")

// applyEdits edits a file's own bytes, so that its encoding, its line ends and
// any stray bytes stay as they are. The nth place where the decoded text has
// the name is the nth place where the bytes have it.
func applyEdits(content []byte, planned, old string, edits []edit) ([]byte, error) {
	text, err := syntax.Decode(content)
	if err != nil {
		return nil, err
	} else if text != planned {
		return nil, errChanged
	}
	encode, unit := encoderFor(content)
	decoded, raw := offsetsOf([]byte(text), []byte(old), 1), offsetsOf(content, encode(old), unit)
	slices.SortFunc(edits, func(a, b edit) int { return a.offset - b.offset })
	var edited []byte
	copied := 0
	for _, e := range slices.Compact(edits) {
		n, found := slices.BinarySearch(decoded, e.offset)
		if !found || len(raw) != len(decoded) || raw[n] < copied {
			return nil, errChanged
		}
		edited = append(append(edited, content[copied:raw[n]]...), encode(e.text)...)
		copied = raw[n] + len(encode(old))
	}
	return append(edited, content[copied:]...), nil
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

func offsetsOf(content, part []byte, unit int) []int {
	var offsets []int
	for at := 0; ; at++ {
		skipped := bytes.Index(content[at:], part)
		if skipped < 0 {
			return offsets
		}
		if at += skipped; at%unit == 0 {
			offsets = append(offsets, at)
		}
	}
}
