package syntax

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrBinary reports content that is not text.
var ErrBinary = errors.New("binary file")

// binaryProbe is how far git looks for a NUL byte before it calls a file text.
const binaryProbe = 8000

// Decode returns content as UTF-8 with LF line ends. The content is UTF-8 or
// what its byte order mark says; stray bytes are kept as they are.
func Decode(content []byte) (string, error) { return DecodeInPlace(bytes.Clone(content)) }

// DecodeInPlace is Decode for content that nothing will write to again, which it need not copy.
func DecodeInPlace(content []byte) (string, error) {
	if len(content) > 0 && content[0] >= 0xef { // only then can it start with a mark
		var err error
		if content, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), content); err != nil {
			return "", fmt.Errorf("decode text: %w", err)
		}
	}
	if bytes.IndexByte(content[:min(len(content), binaryProbe)], 0) >= 0 {
		return "", ErrBinary
	}
	text := unsafe.String(unsafe.SliceData(content), len(content))
	if !strings.Contains(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n"), nil
	}
	return strings.ReplaceAll(text, "\r\n", "\n"), nil
}
