package stale

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/finding"
)

// CopiedComments reports the new declarations of a file whose doc comment opens
// by naming another declaration of that file or its neighbours.
func CopiedComments(file *diffparse.File) []finding.Finding {
	var findings []finding.Finding
	earlier := map[string]int{} // overloads may each have a copy
	for _, declaration := range file.New {
		start, word := openingWord(declaration)
		if word == "" || strings.EqualFold(word, wordOf(declaration)) || !isOwnName(declaration) || declaration.Exempt == syntax.Ignored || declaration.Test {
			continue
		}
		verb := wordAfter(file.Source, start+len(word))
		if !isPredicate(verb) {
			continue
		}
		original := findDeclaration(file, word, declaration)
		if original == nil || sharesComment(declaration, original) || isAliasOf(original, declaration) || !describes(original, verb, declaration) {
			continue
		}
		lineStart := strings.LastIndexByte(file.Source[:start], '\n') + 1
		first := file.Tokens[declaration.Doc.Start]
		line := int(first.Line) + strings.Count(file.Source[first.Start:start], "\n")
		f := newFinding(check.CopiedCommentRule, file.Path, line, start-lineStart+1, word, file.LineText(line), certain.certainty)
		identity := fingerprint(file.Path, declaration.Container, declaration.Name, word)
		f.Kind, f.Fingerprint = declaration.Kind.String(), fingerprint(identity, strconv.Itoa(earlier[identity]))
		earlier[identity]++
		f.Message = fmt.Sprintf("the doc comment of %s describes %s", declaration.Name, word)
		f.Evidence = fmt.Sprintf("`%s` is another %s, so the rest of the comment may be about that one too", word, original.Kind)
		f.Suggestions = []finding.Suggestion{{Name: wordOf(declaration), Probability: certain.certainty}}
		findings = append(findings, f)
	}
	return findings
}

// openingWord returns the first word of a declaration's doc comment, and its offset in the file.
func openingWord(declaration *syntax.Declaration) (start int, word string) {
	doc := declaration.File.Excerpt(declaration.Doc)
	const decoration = "/*#!\"'`[ \t\n"
	rest := strings.TrimLeft(strings.TrimPrefix(doc, `r"`), decoration)
	rest = strings.TrimLeft(strings.TrimPrefix(rest, "<summary>"), decoration)
	if rest == "" {
		return 0, ""
	}
	return int(declaration.File.Tokens[declaration.Doc.Start].Start) + len(doc) - len(rest), leadingWord(rest)
}

func wordAfter(source string, end int) string {
	rest, spaced := strings.CutPrefix(strings.TrimLeft(strings.TrimPrefix(source[end:], "()"), "`]"), " ")
	if !spaced {
		return ""
	}
	return leadingWord(rest)
}

// isPredicate reports whether a word could be a verb whose subject comes before it.
func isPredicate(word string) bool {
	return isOneOf(word, "will can") || strings.HasSuffix(word, "s") && word == strings.ToLower(word) &&
		!strings.HasSuffix(word, "ss") && !nonVerbsInS.Has(word)
}

// findDeclaration looks for a declaration that a comment on like could have come from.
func findDeclaration(file *diffparse.File, name string, like *syntax.Declaration) *syntax.Declaration {
	for _, source := range append([]*syntax.File{file.File}, file.Neighbours(name)...) {
		for _, candidate := range source.Declarations {
			if candidate.Name == name && (candidate.Kind == syntax.Class) == (like.Kind == syntax.Class) {
				return candidate
			}
		}
	}
	return nil
}

// sharesComment reports whether a later declaration follows with no blank line or
// comment between, so that one comment stands above both.
func sharesComment(first, later *syntax.Declaration) bool {
	if later.File != first.File || later.Line < first.Line || !later.Doc.Empty() {
		return false
	}
	for line := first.Line; line < later.Line; line++ {
		if strings.TrimSpace(first.File.LineText(line)) == "" {
			return false
		}
	}
	return true
}

// isAliasOf reports whether a type is only another name for d, as a typedef is for its struct.
func isAliasOf(alias, d *syntax.Declaration) bool {
	return alias.Form == "alias" && uses(alias, d)
}

func uses(user, d *syntax.Declaration) bool { return hasWord(user.File.Excerpt(user.Extent), d.Name) }

// describes reports whether a comment that opens with the original's name and
// the verb is about the original, and not about the copy in relation to it.
func describes(original *syntax.Declaration, verb string, copied *syntax.Declaration) bool {
	if hasWord(copied.File.Excerpt(copied.Doc), copied.Name) {
		return false
	}
	start, word := openingWord(original)
	if word == original.Name && wordAfter(original.File.Source, start+len(word)) == verb {
		return true
	}
	// A comment may well open with what its code uses, or with its caller.
	if uses(copied, original) || uses(original, copied) {
		return false
	}
	// "Close files that leak" is an order, and "Client options" a title.
	if slices.Contains(subtoken.Split(copied.Name), verb) || relatingVerbs.Has(verb) {
		return false
	}
	return describingVerbs.Has(verb) ||
		copied.Kind != syntax.Class && len(subtoken.Split(original.Name)) > 1
}

func hasWord(text, wanted string) bool {
	for _, word := range words(text) {
		if word == wanted {
			return true
		}
	}
	return false
}
