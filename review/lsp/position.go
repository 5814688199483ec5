package lsp

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"github.com/misnomer-dev/misnomer/review/finding"
)

// positionAfter returns the place after some text at the start of a line, which is
// counted from 1. The protocol counts lines from 0, and characters in UTF-16.
func positionAfter(line int, text string) protocol.Position {
	return protocol.Position{Line: uint32(line - 1), Character: uint32(len(utf16.Encode([]rune(text))))}
}

func rangeOf(f *finding.Finding) protocol.Range {
	before := f.SourceLine[:min(f.Column-1, len(f.SourceLine))]
	return protocol.Range{Start: positionAfter(f.Line, before), End: positionAfter(f.Line, before+f.Name)}
}

// touches lets a cursor just past a name count as on it.
func touches(a, b protocol.Range) bool {
	precedes := func(a, b protocol.Position) bool {
		return a.Line < b.Line || a.Line == b.Line && a.Character < b.Character
	}
	return !precedes(a.End, b.Start) && !precedes(b.End, a.Start)
}

// lineEdits returns the edits between two texts whose lines pair up, as they do in a rename.
func lineEdits(before, after string) []protocol.TextDocumentEditElement {
	var edits []protocol.TextDocumentEditElement
	newLines := strings.Split(after, "\n")
	for i, old := range strings.Split(before, "\n") {
		edited := newLines[i]
		if old == edited {
			continue
		}
		start, kept, shorter := 0, 0, min(len(old), len(edited))
		for start < shorter && old[start] == edited[start] {
			start++
		}
		for start > 0 && start < len(old) && !utf8.RuneStart(old[start]) {
			start--
		}
		for start+kept < shorter && old[len(old)-1-kept] == edited[len(edited)-1-kept] {
			kept++
		}
		for kept > 0 && !utf8.RuneStart(old[len(old)-kept]) {
			kept--
		}
		edits = append(edits, &protocol.TextEdit{
			Range:   protocol.Range{Start: positionAfter(i+1, old[:start]), End: positionAfter(i+1, old[:len(old)-kept])},
			NewText: edited[start : len(edited)-kept],
		})
	}
	return edits
}
