// Package stale finds prose that a change has made untrue: comments and
// documents that name a declaration it renamed or removed, and doc comments
// that were copied from another declaration.
package stale

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/finding"
)

// Mention is a place where prose has a declaration's name as a whole word.
type Mention struct {
	diffparse.Removal
	Path         string
	Start, End   int // in the file's text as [syntax.Decode] returns it
	Line, Column int // from 1; the column counts bytes
	SourceLine   string
	// Certainty is the probability that the word means the declaration as it is
	// today. It is 0 where the evidence says otherwise or is too thin.
	Certainty float64
}

// Find reports the prose in a snapshot that still refers to removed declarations.
func Find(ctx context.Context, snapshot diffparse.Snapshot, removals []diffparse.Removal) ([]finding.Finding, error) {
	mentions, err := Candidates(ctx, snapshot, removals)
	var findings []finding.Finding
	earlier := map[string]int{}
	for _, m := range mentions {
		if m.Certainty > 0 {
			// The words around it tell it from the file's other mentions, whichever of them get fixed.
			identity := fingerprint(m.Path, m.Before.Name, m.surroundings())
			findings = append(findings, m.finding(fingerprint(identity, strconv.Itoa(earlier[identity]))))
			earlier[identity]++
		}
	}
	return findings, err
}

// Candidates returns, in order, every place where prose has a removed name that
// nothing declares any more, whether or not it means the declaration.
func Candidates(ctx context.Context, snapshot diffparse.Snapshot, removals []diffparse.Removal) ([]Mention, error) {
	names := removedNames(removals)
	if len(names) == 0 {
		return nil, nil
	}
	return scan(ctx, snapshot, names)
}

// Mentions returns, in order, the places where prose refers to a declaration
// that the snapshot still has. The caller vouches that the name is declared once,
// and that all its uses in code belong to that declaration.
func Mentions(ctx context.Context, snapshot diffparse.Snapshot, declaration *syntax.Declaration) ([]Mention, error) {
	subject := newName(diffparse.Removal{Before: declaration})
	subject.present = true
	mentions, err := scan(ctx, snapshot, map[string]*name{subject.word: subject})
	return slices.DeleteFunc(mentions, func(m Mention) bool { return m.Certainty == 0 }), err
}

func (m *Mention) surroundings() string {
	return strings.TrimSpace(m.SourceLine[max(0, m.Column-nearby):min(len(m.SourceLine), m.Column+nearby)])
}

func (m *Mention) finding(id string) finding.Finding {
	old := m.Before
	word := m.SourceLine[m.Column-1:][:m.End-m.Start]
	f := newFinding(check.RemovedNameRule, m.Path, m.Line, m.Column, word, m.SourceLine, m.Certainty)
	f.Kind, f.Fingerprint = old.Kind.String(), id
	f.Message = fmt.Sprintf("%s no longer exists", old.Name)
	f.Evidence = fmt.Sprintf("this change removes the %s from `%s`", old.Kind, old.File.Path)
	if m.RenamedTo != nil {
		f.Message = fmt.Sprintf("%s is now called %s", old.Name, m.RenamedTo.Name)
		f.Evidence = fmt.Sprintf("this change renames the %s in `%s`", old.Kind, m.RenamedTo.File.Path)
		f.Suggestions = []finding.Suggestion{{Name: wordOf(m.RenamedTo), Probability: m.Certainty}}
	}
	return f
}

func newFinding(rule *check.Rule, path string, line, column int, word, sourceLine string, certainty float64) finding.Finding {
	return finding.Finding{
		Path: path, Line: line, Column: column, Name: word, SourceLine: sourceLine,
		Check: rule.Check.Name, Rule: rule.ID, Severity: finding.Warning, Confidence: max(1, math.Round(100*(1-certainty))) / 100,
	}
}

func fingerprint(parts ...string) string {
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(finding.StaleMention+"\x00"+strings.Join(parts, "\x00"))))
}
