package stale

import (
	"path"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// isHistoryPath is true of documents that are right to use an old name, and of test data.
func isHistoryPath(file string) bool {
	folders := subtoken.Split(path.Dir(file))
	if kindOf(file) != proseFile {
		return slices.Contains(folders, "testdata")
	}
	// A plan names what is to go, and is not kept up once it is carried out.
	return isHistoryTitle(file) || hasPhrase(subtoken.Split(path.Base(file)), planWords) ||
		hasPhrase(folders, historyFolders)
}

func isHistoryTitle(title string) bool {
	words := subtoken.Split(title)
	for i, word := range words {
		if historyWords.Has(word) && (i == 0 || !isFeature(words[i-1], word)) {
			return true
		}
	}
	return hasPhrase(words, historyPhrases) || isVersion(path.Base(title)) ||
		len(words) > 0 && words[0] == "removed"
}

// isFeature recognizes titles such as "Tracking changes" and "Database migrations".
func isFeature(modifier, noun string) bool {
	return featureNouns.Has(noun) &&
		featureModifiers.Has(modifier)
}

// isVersion recognizes titles such as "v1.2.0", "[1.2.0] - 2024" and "Version 1.2",
// but not the numbered section "1.2 Setup".
func isVersion(title string) bool {
	title = strings.TrimLeft(strings.ToLower(title), "[ ")
	number := strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(title, "release"), "version"), "v"), " ")
	rest := strings.TrimLeft(number, "0123456789.")
	digits := strings.Trim(number[:len(number)-len(rest)], ".")
	return strings.Contains(digits, ".") && (number != title || strings.IndexFunc(rest, isLetter) != 1)
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' }

// line is the line of a hit.
type line struct {
	number, start int
	text          string
	history       bool
	ignored       bool
}

// lineCursor walks down a text, keeping track of its sections.
type lineCursor struct {
	text     string
	isMarkup bool
	history  bool // of the whole file

	current      line
	next         int // where the next line starts
	historyLevel int // of the heading that opened a section of history, or 0
	inFence      bool
	inPatch      bool // the fence holds a diff, which shows how things were
}

func (c *lineCursor) advance(offset int) line {
	const ignore = "misnomer:ignore"
	for c.next <= offset {
		text, _, _ := strings.Cut(c.text[c.next:], "\n")
		if c.isMarkup {
			c.noteHeading(text)
		}
		c.current = line{
			number: c.current.number + 1, start: c.next, text: text,
			history: c.history || c.historyLevel > 0 || c.inPatch && strings.HasPrefix(strings.TrimSpace(text), "-"),
			ignored: strings.Contains(text, ignore) || strings.Contains(c.current.text, ignore),
		}
		c.next += len(text) + 1
	}
	return c.current
}

func (c *lineCursor) noteHeading(text string) {
	title := strings.TrimLeft(text, "#")
	level := len(text) - len(title)
	switch {
	case strings.HasPrefix(strings.TrimSpace(text), "```"):
		c.inFence = !c.inFence
		c.inPatch = c.inFence && leadingWord(strings.TrimLeft(text, "` \t")) == "diff"
		return
	case len(text) >= 3 && strings.Trim(text, "=") == "":
		title, level = c.current.text, 1
	case len(text) >= 3 && strings.Trim(text, "-") == "" && c.current.text != "":
		title, level = c.current.text, 2
	}
	if c.inFence || level == 0 || c.historyLevel > 0 && level > c.historyLevel {
		return
	}
	// A heading that is a name, such as clearHistory(), is about that name.
	plain := strings.Fields(title)
	plain = slices.DeleteFunc(plain, func(word string) bool { return strings.ContainsAny(word, "`_(") })
	if c.historyLevel = 0; isHistoryTitle(strings.Join(plain, " ")) {
		c.historyLevel = level
	}
}
