package stale

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/mention/prose"
)

// nearby is how many bytes on each side of a name count as its surroundings.
const nearby = 160

// occurrence is a name in prose, with the clues around it.
type occurrence struct {
	hit
	document *document
	line     line
	sentence prose.Sentence // nil in an example
	token    int
	origin   int // the offset that the sentence's offsets count from

	inDisabledBlock bool
}

func (o *occurrence) end() int { return o.start + len(o.word) }

// before and after return the rest of the line, as far as it is nearby.
func (o *occurrence) before() string {
	return o.document.text[max(o.line.start, o.start-nearby):o.start]
}

func (o *occurrence) after() string {
	return o.document.text[o.end():min(o.line.start+len(o.line.text), o.end()+nearby)]
}

// context returns the words before and after the name in its sentence, in lower case.
func (o *occurrence) context() (before, after []string) {
	for i, token := range o.sentence {
		if word := strings.TrimLeft(strings.ToLower(token.Text), "'’"); leadingWord(word) == "" && !isOneOf(word, ", ; :") {
			continue
		} else if i < o.token {
			before = append(before, word)
		} else if i > o.token {
			after = append(after, word)
		}
	}
	return before, after
}

func (o *occurrence) isExample() bool { return o.sentence == nil }

func (o *occurrence) isCalled() bool {
	return strings.HasPrefix(o.after(), "(") && !strings.HasPrefix(o.after(), "(s)")
}

// isCode reports whether the writer set the name, and little else, as code.
func (o *occurrence) isCode() bool {
	if o.isExample() {
		return false
	}
	alone := o.token+1 == len(o.sentence) || o.sentence[o.token+1].Markup != prose.CodeInside
	return o.sentence[o.token].Markup == prose.CodeStart && alone || o.sentence[o.token].Markup != prose.Plain && o.isCalled()
}

// qualifier returns x for x.name, x::name, x#name and (*x).name, and ")" for f().name.
func (o *occurrence) qualifier() string {
	for _, separator := range []string{"::", "?.", ".", "#", "->"} {
		head, ok := strings.CutSuffix(o.before(), separator)
		if !ok {
			continue
		}
		head = strings.TrimSuffix(head, ".prototype")
		if inner, closed := strings.CutSuffix(head, ")"); closed {
			if receiver := trailingWord(inner); strings.HasSuffix(strings.TrimSuffix(inner, receiver), "(*") {
				return receiver
			}
			return ")"
		}
		return trailingWord(head)
	}
	return ""
}

// isQualifying recognizes Name::member and Name.member().
func (o *occurrence) isQualifying() bool {
	member, dotted := strings.CutPrefix(o.after(), ".")
	return strings.HasPrefix(o.after(), "::") && leadingWord(o.after()[2:]) != "" ||
		dotted && strings.HasPrefix(strings.TrimLeftFunc(member, isWordRune), "(")
}

// isInAddress reports whether the name is part of a path, a link or an option.
func (o *occurrence) isInAddress() bool {
	const stops = " \t`\"'<>"
	head, tail := o.before(), o.after()
	head = head[strings.LastIndexAny(head, stops)+1:]
	if end := strings.IndexAny(tail, stops+"([]"); end >= 0 {
		tail = tail[:end]
	}
	head = strings.TrimLeft(head[strings.LastIndex(head, "[")+1:], "/") // a link's text, or a comment's opening
	extension, dotted := strings.CutPrefix(tail, ".")
	_, isSource := syntax.LanguageOf("." + leadingWord(extension))
	isSource = isSource && !isCapitalized(extension)
	slashes := strings.Count(head+tail, "/")
	switch {
	case strings.Contains(head, "]("), strings.Contains(head, "://"), strings.HasSuffix(head, "-"), strings.HasSuffix(head, `\`),
		strings.HasPrefix(tail, "-") && leadingWord(tail[1:]) != "" && !isCapitalized(o.word):
		return true
	case dotted && (isSource || addressEndings.Has(leadingWord(extension))):
		return true
	}
	// One slash may also set two names side by side, as in getWidth/getHeight.
	return slashes > 1 || slashes == 1 && !o.compound && !o.isCalled()
}

// isDefinedByExample reports whether an example declares something of its own by this name.
func (o *occurrence) isDefinedByExample() bool {
	before, after := o.before(), o.after()
	if o.qualifier() != "" {
		return false
	}
	if !o.isExample() { // a docstring's examples are not set off from its prose
		return o.document.kind == sourceFile && isOneOf(strings.TrimSpace(before), "def class") && strings.HasSuffix(after, ":")
	}
	// A type before it and parameters after it make a method.
	result := trailingWord(strings.TrimRight(before, " >]"))
	typed := strings.HasSuffix(before, " ") && result != "" && !strings.ContainsAny(before, "(#/") && strings.HasPrefix(strings.TrimLeft(after, " "), "(") &&
		!wordsBeforeCalls.Has(result)
	assigned := strings.HasPrefix(strings.TrimLeft(after, " :"), "= ") || strings.HasPrefix(after, "=")
	return typed || assigned || followsDeclarator(o.document.text, o.start)
}

// isCreditedToLibrary reports whether the prose finds a deleted function or type in another module.
func (o *occurrence) isCreditedToLibrary() bool {
	qualifier := o.qualifier()
	return o.isDeleted() && !o.compound && o.Before.Kind != syntax.Method && qualifier != "" && !o.isOwner(qualifier) &&
		!strings.HasSuffix(o.before(), "."+qualifier+".") // as in sys.stdout.flush, a method
}

// isLinkedToReference reports whether the prose finds a deleted name in a platform's manual.
func (o *occurrence) isLinkedToReference() bool {
	address := o.before()[strings.LastIndexAny(o.before(), " (<")+1:]
	return o.isDeleted() && o.compound && slices.ContainsFunc(
		[]string{"developer.mozilla.org", "docs.python.org", "docs.oracle.com", "microsoft.com", "doc.rust-lang.org", "nodejs.org"},
		func(manual string) bool { return strings.Contains(address, manual) })
}

// isKeyOrValue recognizes {name: 1}, name=True and region="name".
func (o *occurrence) isKeyOrValue() bool {
	return strings.HasSuffix(o.before(), `="`) && !strings.HasSuffix(o.before(), `cref="`) ||
		strings.HasPrefix(o.after(), "=") && !strings.HasPrefix(o.after(), "==") ||
		strings.HasPrefix(o.after(), ": ") && strings.HasSuffix(strings.TrimRight(o.before(), " "), "{")
}
