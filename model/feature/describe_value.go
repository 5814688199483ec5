package feature

import (
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/english"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// valueBuilder assembles the Example of a field, parameter or variable.
type valueBuilder struct {
	*builder
	reader *valueReader
}

// clueRoles lists the roles of clues, the most telling first.
var clueRoles = []struct {
	role    role
	channel Channel
	weight  float32
	inflect func(string) string // turns its last word into what the value may be called
}{
	{inType, FromSignature, 1, nil},
	{inElementType, FromSignature, 0.4, english.Plural},
	{inHead, FromCall, 1, otherNumber},
	{inSource, FromCall, 0.3, singular},
	{inTarget, FromOutcome, 1, nil},
	{inParameter, FromOutcome, 0.7, nil},
	{inKey, FromOutcome, 0.5, nil},
	{inCallerArgument, FromCallSite, 1, nil},
	{inHeadString, FromDoc, 1, nil},
	{inReturnedName, FromCallSite, 0.5, nil},
	{inLaterValue, FromCall, 0.5, nil},
	{inWrittenType, FromSignature, 0.2, nil},
	{inElement, FromCode, 0.6, english.Plural},
	{inChain, FromCode, 0.6, otherNumber},
	{inHeadArgument, FromCode, 0.6, otherNumber},
	{inReturningName, FromPlace, 1, nil},
	{inCallee, FromCode, 0.8, nil},
	{inCollection, FromCode, 0.5, singular},
	{inOperand, FromCode, 0.5, nil},
	{inOwnMember, FromCode, 0.3, nil},
	{inUserName, FromPlace, 0.3, nil},
	{inFellowArgument, FromCode, 0.3, nil},
	{inInitialiser, FromCode, 0.3, nil},
	{nearUse, FromCode, 0.2, nil},
}

func (b *builder) newReader() *valueReader {
	return &valueReader{mask: mask{self: b.self.Declaration, scope: b.scope}}
}

func (s *Site) readValue() *valueBuilder {
	s.prepare()
	d := s.Declaration
	b := s.newBuilder(&entry{Declaration: d})
	r := b.newReader()
	if d.Kind != syntax.Field {
		r.read()
		r.readCallers(d)
	} else {
		r.readField()
	}
	return &valueBuilder{b, r}
}

// readField also reads the field's uses in other files, the parameters that
// fill it and the calls of its getter, which are the same value under another declaration.
func (r *valueReader) readField() {
	others := r.scope.usesOf(r.self, maxUses, func(use syntax.Node) bool { return use.Declaration() != r.self })
	uses := slices.Concat(r.self.Uses()[:min(len(r.self.Uses()), 8*maxUses)], others)
	r.findAliases(uses)
	r.read()
	r.readUses(others)
	for _, alias := range r.aliases[:min(len(r.aliases), 3)] {
		if alias.Kind == syntax.Parameter {
			r.readType(alias)
			r.readOrigin(alias.Initialiser, fromValue, inHead)
			r.readUses(alias.Uses())
			r.readCallers(alias)
		} else if len(alias.Parameters) == 0 {
			for _, use := range r.scope.usesOf(alias, maxUses/2, syntax.Node.Exists) {
				r.readUse(use.Reference())
			}
		}
	}
	for _, use := range firstAndLast(uses) {
		if user := enclosing(use.File(), use.Span().Start); user != nil && user.Kind.IsCallable() && user.Exempt != syntax.Constructor && !r.isAlias(user) {
			r.addClue(user.Name, inUserName)
		}
	}
}

func (b *valueBuilder) describe() *Example {
	siblings := b.markTaken()
	like := b.compare()
	b.allow(12).addValuePlace()
	b.allow(36)
	b.addClues()
	b.allow(18).addDoc(b.doc(), b.reader.isMention)
	b.allow(30)
	b.addLikeNames(like)
	b.addSiblings(siblings)
	b.addClues() // marks the words that there was no room for at first
	b.addFacts(b.reader.facts)
	// Only the meaning of the case is shown: it is not one of the name's words.
	d := b.self.Declaration
	b.addTrait(styleTrait, d.File.Language.String()+" "+d.Kind.String()+" "+subtoken.Prefix(d.Name)+StyleOf(d).String())
	return b.finish()
}

// addFacts makes traits of the facts of some kinds, or of all if none is given.
func (b *builder) addFacts(facts []fact, kinds ...*factKind) {
	const mostTraits = 64
	for _, f := range facts {
		if name := f.kind.trait; name != "" && len(b.Traits) < mostTraits && (kinds == nil || slices.Contains(kinds, f.kind)) {
			b.addTrait(name, f.detail())
		}
	}
}

// markTaken notes the names of the other values in the value's scope, and returns them.
func (b *valueBuilder) markTaken() (siblings []term) {
	d := b.self.Declaration
	before, after := siblingsOf(d)
	for _, other := range slices.Concat(before, after) {
		sharesScope := other.Scope() == d.Scope() || other.Reach().Contains(d.NameToken) || d.Reach().Contains(other.NameToken)
		if sharesScope && other.Form != syntax.ReceiverForm && !b.reader.isAlias(other) {
			name := b.intern(other.Name)
			b.taken[name], siblings = true, append(siblings, name)
		}
	}
	return siblings
}

func (b *builder) addValuePlace() {
	d := b.self.Declaration
	owner := d.Container
	if function := d.Parent; d.Kind != syntax.Field && function != nil {
		if owner = function.Container; function.Exempt != syntax.Constructor {
			words := b.split(function.Name)
			b.addPhrase(words, FromPlace, 0.7, inFunctionName)
			b.markEnds(words, opensIdentifier, closesFunctionName)
		}
	}
	b.addPhrase(b.split(owner), FromPlace, 0.5, inContainer)
	b.markEnds(b.split(owner), opensContainer, closesContainer)
	if d.Kind == syntax.Field && !d.IsMember() || owner == "" {
		b.addPhrase(b.split(fileStem(d.File)), FromPlace, 0.2, inFileName)
	}
}

// addClues adds as many clues as there is room for. Those that are added are dropped.
func (b *valueBuilder) addClues() {
	var rest []clue
	for _, source := range clueRoles {
		for _, c := range b.reader.clues {
			if c.role != source.role {
				continue
			}
			words := b.split(c.text)
			if len(words) == 0 {
				continue
			}
			if len(b.items)+len(words) > b.limit && slices.ContainsFunc(words, func(word term) bool { return b.itemOf[word] == 0 }) {
				rest = append(rest, c)
				continue
			}
			b.addPhrase(words, source.channel, source.weight, c.role)
			b.markEnds(words, opensIdentifier, closesIdentifier)
			for _, word := range words {
				b.counts[b.itemOf[word]]++
			}
			if len(words) == 1 {
				b.mark(words[0], isIdentifier)
			}
			if source.inflect != nil {
				b.addInflected(words, source.inflect, source.channel, c.role)
			}
			if c.role == inType || c.role == inSource {
				b.addInitials(words, c.role)
			}
		}
	}
	b.reader.clues = rest
}

// addInflected offers user beside users, and users beside User.
func (b *builder) addInflected(words []term, inflect func(string) string, channel Channel, source role) {
	last := len(words) - 1
	text := b.texts[words[last]]
	other := inflect(text)
	if other == text || len(text) < 2 || subtoken.IsNumber(text) {
		return
	}
	inflected := b.intern(other)
	b.addPhrase(append(slices.Clone(words[:last]), inflected), channel, 0.6)
	b.mark(inflected, source, isInflected, closesIdentifier)
	if len(other) > len(text) {
		b.mark(inflected, isPluralised)
	}
}

func otherNumber(word string) string {
	if other := singular(word); other != word {
		return other
	}
	return english.Plural(word)
}

// addInitials offers sb and b for a StringBuilder.
func (b *builder) addInitials(words []term, source role) {
	var initials string
	for _, word := range words {
		if !subtoken.IsASCII(b.texts[word]) {
			return
		}
		initials += b.texts[word][:1]
	}
	for _, text := range []string{initials, initials[len(initials)-1:]} {
		b.addPhrase([]term{b.intern(text)}, FromCode, 0, isInitials, source)
	}
}

// doc returns the value's doc comment, what its function's or type's says of it, or a comment beside it.
func (b *valueBuilder) doc() string {
	for _, d := range append([]*syntax.Declaration{b.self.Declaration}, b.reader.aliases...) {
		if !d.Kind.IsValue() {
			continue
		}
		text := d.File.Excerpt(d.Doc)
		if text == "" && d.Kind != syntax.Variable && d.Parent != nil {
			text = parameterDoc(d.File.Excerpt(d.Parent.Doc), d.Name)
		}
		if text == "" && d.Kind != syntax.Parameter {
			text = commentBeside(d)
		}
		if text != "" {
			return text
		}
	}
	return ""
}

// commentBeside returns the comment that ends a value's line, or else the one on the line above.
func commentBeside(d *syntax.Declaration) string {
	tokens, line := d.File.Tokens, lineAround(d.File, d.NameToken, maxValueSpan)
	if after := line.End; after < len(tokens) && tokens[after].Class == syntax.Comment && int(tokens[after].Line) == d.Line {
		return d.File.Text(after)
	}
	if before := line.Start - 1; before > 0 && tokens[before].Class == syntax.Comment && int(tokens[before].Line) == d.Line-1 && tokens[before-1].Line < tokens[before].Line {
		return d.File.Text(before)
	}
	return ""
}

// parameterDoc returns the rest of the line that a name opens, or that tags it as a parameter.
func parameterDoc(doc, name string) string {
	for line := range strings.Lines(doc[:min(len(doc), 4000)]) {
		offset, position, isTag := 0, 0, false
		for identifier := range subtoken.Identifiers(line) {
			offset += strings.Index(line[offset:], identifier) + len(identifier)
			rest := line[offset:]
			isAttribute := strings.HasPrefix(rest, "=")
			if identifier == name && !isAttribute && (position > 0 && isTag || position == 0 && strings.ContainsAny(rest[:min(len(rest), 2)], ":(`-")) {
				return rest
			}
			if isTag, position = isTag || identifier == "param" || identifier == "property", position+1; !isTag || position > 3 {
				break
			}
		}
	}
	return ""
}

// addLikeNames adds what values with the same facts are called.
func (b *valueBuilder) addLikeNames(like likeness) {
	for rank, v := range like.all.best(5) {
		b.addRankedName(b.wordsOf(v.name), rank, v.score)
	}
	for _, source := range []struct {
		group   factGroup
		channel Channel
		role    role
	}{
		{byType, FromPeer, inPeerName}, {byOrigin, FromCaller, inSameOriginName},
		{byPlace, FromSuccessor, inSuccessorName}, {byUse, FromSimilar, inSameUseName},
	} {
		for _, v := range like.groups[source.group].best(2) {
			if v.score > 0.05 {
				b.addPhrase(b.wordsOf(v.name), source.channel, v.score, source.role)
			}
		}
	}
	for i, v := range like.similar[:min(len(like.similar), 3)] {
		if i == 0 {
			b.addPhrase(b.wordsOf(v.name), FromClose, v.score, inLikestName)
			b.addTrait(likenessTrait, bucket("of", int(v.score*8), 8))
		}
		b.addValueAnalogy(v.Declaration, 0.2+0.8*v.score)
	}
}

// addValueAnalogy rewrites another value's name as its clues would have to be
// rewritten to give this one's: after minX = left(x), left(y) is minY.
func (b *valueBuilder) addValueAnalogy(other *syntax.Declaration, weight float32) {
	name := b.split(other.Name)
	var best []term
	bestScore := 0
	mine, theirs := b.outlineOf(b.self.Declaration), b.outlineOf(other)
	for i := range theirs {
		from := b.split(theirs[i])
		for _, word := range from {
			if slices.Contains(name, word) {
				b.mark(word, echoesTheirCode)
			}
		}
		if mine[i] == "" {
			continue
		}
		if words, score := substitute(name, from, b.split(mine[i])); score > bestScore {
			best, bestScore = words, score
		}
	}
	if best != nil {
		b.addPhrase(best, FromAnalogy, weight, inAnalogy)
	}
}

// outlineOf returns the texts that values are most often named after.
func (b *valueBuilder) outlineOf(d *syntax.Declaration) [6]string {
	head := headOf(d.Initialiser.Or(d.Source))
	argument := head.Child(syntax.ArgumentSlot).Or(head)
	if head.Is(syntax.IndexNode) {
		argument = head.Last()
	}
	texts := [6]string{d.Type().Name, b.reader.label(head), b.reader.label(head.Object()), b.reader.label(argument)}
	if argument.Is(syntax.LiteralNode) {
		texts[4] = stringWords(argument.Text())
	}
	if d.Parent != nil && !b.reader.isAlias(d.Parent) {
		texts[5] = d.Parent.Name
	}
	return texts
}

// addSiblings adds the names before and after the value, and says which are taken.
func (b *valueBuilder) addSiblings(taken []term) {
	before, after := siblingsOf(b.self.Declaration)
	for side, siblings := range [][]*syntax.Declaration{before, after} {
		for rank := range 2 {
			d := b.reader.nearest(siblings)
			if d == nil {
				break
			}
			b.addAdjacentName(b.split(d.Name), rank, []role{inPreviousName, inNextName}[side])
			if siblings = siblings[slices.Index(siblings, d)+1:]; rank == 0 {
				b.addValueAnalogy(d, 0.3)
			}
		}
	}
	var counts [MaxItems]nameCounts
	for _, name := range taken {
		words := b.wordsOf(name)
		if !b.taken[name] || len(words) == 0 {
			b.taken[name] = false
			continue
		}
		b.addTakenName(name)
		if len(words) == 1 {
			b.mark(words[0], isTaken)
		}
		for _, word := range words {
			counts[b.itemOf[word]].anywhere++
		}
		counts[b.itemOf[words[0]]].first++
		counts[b.itemOf[words[len(words)-1]]].last++
	}
	for item := 1; item < len(b.items); item++ {
		b.Roles[item].addCounts(counts[item], [3]int{1, 2, max(3, len(taken)*2/3)})
	}
}
