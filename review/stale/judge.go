package stale

import (
	"path"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/mention"
	"github.com/misnomer-dev/misnomer/model/mention/prose"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// assessment is what the clues make of an occurrence.
type assessment struct {
	certainty float64
	// leastTagged is how likely the tagger must find it that the word is an
	// identifier. At 0 the tagger is not asked.
	leastTagged float64
}

var (
	unrelated = assessment{}
	certain   = assessment{certainty: 0.95}
	likely    = assessment{certainty: 0.9}
)

// deletionDiscount is how much less often the same clues are right without a new name.
const deletionDiscount = 0.85

func judgeAll(occurrences []*occurrence) ([]Mention, error) {
	mentions := make([]Mention, len(occurrences))
	for i, o := range occurrences {
		v := o.judge()
		if v.leastTagged > 0 {
			tagged, err := o.identifierProbability()
			if err != nil {
				return nil, err
			}
			if tagged < v.leastTagged {
				v = unrelated
			}
		}
		if o.isDeleted() {
			v.certainty *= deletionDiscount
		}
		mentions[i] = Mention{
			Removal: o.Removal, Path: o.document.path, Start: o.start, End: o.end(),
			Line: o.line.number, Column: o.start - o.line.start + 1, SourceLine: o.line.text, Certainty: v.certainty,
		}
	}
	return mentions, nil
}

// identifierProbability loads the tagger on first use.
func (o *occurrence) identifierProbability() (float64, error) {
	tagger, err := mention.Shipped()
	if err != nil {
		return 0, err
	}
	types := mention.Identifiers
	if o.isCode() {
		types = append(slices.Clone(types), mention.CodeBlock)
	}
	return tagger.Tag([]prose.Sentence{o.sentence})[0].Probability(o.start-o.origin, o.end()-o.origin, types...), nil
}

func (o *occurrence) judge() assessment {
	before, after := o.context()
	if o.line.ignored || o.line.history || speaksOfThePast(before, after) || o.isInAddress() || o.isKeyOrValue() || !o.isInReach() {
		return unrelated
	}
	if documented := o.document.opening[o.start]; o.isOwnDocumentation(documented) && o.isSubject() {
		return certain
	}
	if !o.present && (o.namesSuccessor() || o.isCommentedOut() || o.isNewlyWritten()) {
		return unrelated
	}
	qualifier, cued := o.qualifier(), o.isNamedAsCode(before, after)
	named := cued || o.isCalled()
	switch {
	case isNamedAsOther(after) && !o.isCalled(), qualifier != "" && !named && o.namesItsPackage():
		return unrelated
	case qualifier != "":
		return o.judgeQualified(qualifier)
	case o.hasRival(named), o.belongsToOther():
		return unrelated
	case o.compound:
		return o.judgeCompound(named)
	}
	return o.judgeWord(named, cued)
}

// hasRival reports whether the code has something else that the bare name could mean.
func (o *occurrence) hasRival(named bool) bool {
	if o.document.uses[o.name] && (!named || !o.isAtHome()) {
		return true
	}
	return o.bare || o.member && o.compound || o.variable && !named
}

func (o *occurrence) isOwnDocumentation(documented string) bool {
	if o.present {
		return documented == o.Before.Name && o.isAtHome()
	}
	return o.RenamedTo != nil && documented == o.RenamedTo.Name && o.isAtHome()
}

// isSubject tells "Flush empties it" from the order "Flush the cache".
func (o *occurrence) isSubject() bool {
	return o.compound || o.isCode() || o.isCalled() || o.language().PlainDocs || isPredicate(wordAfter(o.document.text, o.end()))
}

// namesSuccessor reports whether the sentence has the new name too, as one about the renaming does.
func (o *occurrence) namesSuccessor() bool {
	return o.RenamedTo != nil && slices.ContainsFunc(o.sentence, func(token prose.Token) bool {
		successor := wordOf(o.RenamedTo)
		isName := token.Markup != prose.Plain || len(subtoken.Split(successor)) > 1
		return isName && trailingWord(strings.TrimSuffix(token.Text, "()")) == successor
	})
}

// isNewlyWritten reports whether the change wrote these words in the very file
// that it took the name from, and so on purpose.
func (o *occurrence) isNewlyWritten() bool {
	const margin = 8
	before, after := o.before(), o.after()
	old := o.Before.File.Source
	return o.isAtHome() && !strings.Contains(old, before[max(0, len(before)-margin):]+o.word) &&
		(after == "" || !strings.Contains(old, o.word+after[:min(len(after), margin)]))
}

// isAtHome reports whether the occurrence is in the declaration's own file.
func (o *occurrence) isAtHome() bool {
	return o.document.path == o.Before.File.Path || o.RenamedTo != nil && o.document.path == o.RenamedTo.File.Path
}

func (o *occurrence) isInFolder() bool {
	return path.Dir(o.document.path) == path.Dir(o.Before.File.Path)
}

// isInReach is false where nobody would speak of the declaration.
func (o *occurrence) isInReach() bool {
	declaration := o.Before
	switch local := declaration.Parent != nil && declaration.Parent.Kind != syntax.Class && declaration.Kind != syntax.Method; {
	case o.isAtHome():
		return true
	case local, o.isDeleted() && o.isBorrowed():
		return false
	case o.isSample():
		return o.isInFolder()
	case declaration.Test:
		return o.compound && (o.isInFolder() || syntax.IsTestPath(o.document.path) || strings.HasPrefix(strings.ToLower(o.word), "test"))
	}
	return o.compound || declaration.Public || o.isInFolder() || o.document.kind == proseFile
}

func (o *occurrence) judgeQualified(qualifier string) assessment {
	isMethod := o.Before.Kind == syntax.Method
	switch {
	case o.member && o.RenamedTo == nil && o.compound:
		return unrelated // inherited, or generated, from now on
	case o.isOwner(qualifier),
		isMethod && o.isAtHome() && isOneOf(qualifier, "this self Self cls "+o.Before.Receiver):
		return certain
	case isMethod && o.isOnInstance(qualifier):
		return likely
	case !o.compound, o.member, o.variable, o.document.uses[o.name], isCapitalized(qualifier):
	case (o.isCalled() || o.isCode()) && (isMethod || !o.language().Inheritance.FolderIsPackage):
		return likely // an instance, or a module under another name
	}
	return unrelated
}

// judgeCompound judges a name that cannot be an English word.
func (o *occurrence) judgeCompound(named bool) assessment {
	switch {
	case o.isExample() && o.Before.Kind != syntax.Class && isCapitalized(o.word) && !named:
		return unrelated
	case o.isExample():
		return likely
	case named, o.isCode(), o.isTagged(), !isCapitalized(o.word), o.isAtHome():
		return certain
	case o.isDeleted() && !o.isInFolder() && !o.language().PlainDocs:
		return unrelated // the concept that it was named after outlives it
	}
	return assessment{0.9, 0.1} // products and protocols are spelt this way too
}

// judgeWord judges a name that may as well be English.
func (o *occurrence) judgeWord(named, cued bool) assessment {
	switch {
	case o.isExample():
		if o.isCalled() && o.Before.Kind != syntax.Method && o.Before.Public && !strings.HasSuffix(o.before(), ".") {
			return likely
		}
	case strings.HasSuffix(o.before(), ".."): // the ending of other names
	case o.isDeleted() && o.document.kind == sourceFile && !o.isInFolder() && o.isCalled() && !o.isCode() && !cued:
		// pseudocode, such as clamp(x, 0, 1)
	case named:
		return likely
	case o.isCode():
		return assessment{0.85, 0.3}
	case o.word == strings.ToUpper(o.word): // an acronym
	case o.isAtHome(), o.isInFolder() && isCapitalized(o.word) && o.token > 0:
		return assessment{0.8, 0.6}
	}
	return unrelated
}
