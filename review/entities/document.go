// Package entities lists and highlights the software entities of a document.
package entities

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/mention"
	"github.com/misnomer-dev/misnomer/model/mention/prose"
)

// maxSize is the size in bytes of the largest document.
const maxSize = 64 << 20

// Document is Markdown or plain text with its entities.
type Document struct {
	saved    []byte           // as given
	text     string           // as UTF-8, with LF line ends and no byte order mark
	entities []mention.Entity // in order, with offsets into text
}

// Read reads a document and finds its entities.
func Read(ctx context.Context, input io.Reader, tagger *mention.Tagger) (*Document, error) {
	saved, err := diffparse.ReadInput(ctx, input, maxSize, fmt.Errorf("larger than %d MiB", maxSize>>20))
	if err != nil {
		return nil, err
	}
	text, err := syntax.Decode(saved)
	if err != nil {
		return nil, err
	}
	const sentencesAtOnce = 4096
	d := &Document{saved: saved, text: text}
	var sentences []prose.Sentence
	for sentence := range prose.Markdown(text) {
		if sentences = append(sentences, sentence); len(sentences) == sentencesAtOnce {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			d.tag(tagger, sentences)
			sentences = sentences[:0]
		}
	}
	d.tag(tagger, sentences)
	return d, ctx.Err()
}

func (d *Document) tag(tagger *mention.Tagger, sentences []prose.Sentence) {
	for i, tagging := range tagger.Tag(sentences) {
		for _, entity := range tagging.Entities {
			d.add(entity, sentences[i])
		}
	}
}

// add cuts an entity wherever backticks or other markup lie between its tokens.
// A piece that is only the sentence's punctuation is dropped.
func (d *Document) add(entity mention.Entity, sentence prose.Sentence) {
	piece, meaningful := entity, false
	for i, token := range sentence {
		if token.Start < entity.Start || token.Start >= entity.End {
			continue
		}
		meaningful = meaningful || token.Markup != prose.Plain || strings.Trim(token.Text, `.,;:!?()[]"'`) != ""
		isLast := token.End() == entity.End
		if !isLast && strings.TrimSpace(d.text[token.End():sentence[i+1].Start]) == "" {
			continue
		}
		if piece.End = token.End(); meaningful {
			d.entities = append(d.entities, piece)
		}
		if !isLast {
			piece.Start, meaningful = sentence[i+1].Start, false
		}
	}
}

// cursor turns ascending offsets in a document's text into those in its saved form.
type cursor struct {
	*Document
	inText, inSaved int
	wide            bool   // saved as UTF-16
	carriageReturn  string // as saved, with the line feed after it
}

func (d *Document) newCursor() *cursor {
	switch {
	case bytes.HasPrefix(d.saved, []byte("\xff\xfe")):
		return &cursor{d, 0, 2, true, "\r\x00\n\x00"}
	case bytes.HasPrefix(d.saved, []byte("\xfe\xff")):
		return &cursor{d, 0, 2, true, "\x00\r\x00\n"}
	}
	return &cursor{d, 0, len(d.saved) - len(bytes.TrimPrefix(d.saved, []byte("\uFEFF"))), false, "\r\n"}
}

func (c *cursor) savedOffset(offset int) int {
	for c.inText < offset {
		r, size := utf8.DecodeRuneInString(c.text[c.inText:])
		c.inText += size
		switch {
		case r == '\n' && bytes.HasPrefix(c.saved[c.inSaved:], []byte(c.carriageReturn)):
			size = len(c.carriageReturn)
		case c.wide:
			size = 2 * utf16.RuneLen(r)
		}
		c.inSaved = min(c.inSaved+size, len(c.saved))
	}
	return c.inSaved
}
