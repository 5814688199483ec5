package feature

import (
	"cmp"
	"path"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// builder assembles the Example of one site.
type builder struct {
	Example
	*Index
	scope  *Scope
	self   *entry
	table  *table
	items  []term // the word of each item
	counts [MaxItems]int
	limit  int // on the items, raised source by source so that each gets its share
}

// Describe returns the pointer network's view of the site. It does not change
// when the declaration is renamed along with its uses.
func (s *Site) Describe() *Example {
	if s.Declaration.Kind.IsValue() {
		return s.readValue().describe()
	}
	b := s.newBuilder(s.entry())
	b.table = s.table(b.self)
	b.allow(10).addPlace()
	b.allow(42).addCode()
	b.allow(16).addDoc(b.self.File.Excerpt(b.self.Doc), func(text string) bool { return text == b.self.Name })
	if b.self.Kind != syntax.Class {
		b.allow(2).addOutcome()
	}
	b.allow(18).addCallSites()
	b.limit = MaxItems
	b.addNearbyNames()
	b.addInflections()
	b.markOwnerFields()
	b.markCommonWords()
	b.addTraits()
	return b.finish()
}

func (s *Site) newBuilder(self *entry) *builder {
	b := &builder{Index: s.index, scope: s.Scope, self: self, items: make([]term, 1, MaxItems)}
	b.Roles, b.Phrases = make([]Roles, 1, MaxItems), make([]Phrase, 0, 64)
	b.Roles[0].add(isEnd)
	return b
}

func (b *builder) finish() *Example {
	b.Words = make([]string, len(b.items))
	for item, word := range b.items {
		b.Roles[item].add(isItem)
		if item > 0 {
			b.Words[item], b.itemOf[word] = b.texts[word], 0
			b.markSpelling(item)
		}
	}
	return &b.Example
}

func (b *builder) allow(more int) *builder {
	b.limit = min(len(b.items)+more, MaxItems)
	return b
}

// item returns the item of a word, adding it if there is room; 0 if there is none.
func (b *builder) item(word term) uint8 {
	if b.itemOf[word] == 0 && len(b.items) < b.limit {
		b.itemOf[word] = uint8(len(b.items))
		b.items = append(b.items, word)
		b.Roles = append(b.Roles, Roles{})
	}
	return b.itemOf[word]
}

// mark gives roles to a word that is an item already.
func (b *builder) mark(word term, roles ...role) {
	if item := b.itemOf[word]; item != 0 {
		for _, r := range roles {
			b.Roles[item].add(r)
		}
	}
}

func (b *builder) markEnds(words []term, first, last role) {
	if len(words) > 0 {
		b.mark(words[0], first)
		b.mark(words[len(words)-1], last)
	}
}

// addPhrase makes items of words and, if they all fit, records their order.
func (b *builder) addPhrase(words []term, channel Channel, weight float32, roles ...role) {
	phrase := Phrase{Channel: channel, Weight: uint8(255 * min(weight, 1))}
	for _, word := range words {
		if item := b.item(word); item != 0 {
			phrase.Items[phrase.Length] = item
			phrase.Length++
			b.mark(word, roles...)
		}
	}
	// A single word of ordinary code has no order, and its roles say the rest.
	if int(phrase.Length) == len(words) && (len(words) > 1 || len(words) == 1 && channel != FromCode) {
		b.Phrases = append(b.Phrases, phrase)
	}
}

func (b *builder) split(text string) []term { return b.wordsOf(b.intern(text)) }

func (b *builder) addPlace() {
	container := b.split(b.self.Container)
	b.addPhrase(container, FromPlace, 1, inContainer)
	b.markEnds(container, opensContainer, closesContainer)
	// A class's file is so often named after it that it is never shown.
	if b.self.Kind != syntax.Class {
		stem := fileStem(b.self.File)
		b.addPhrase(b.split(stem), FromPlace, 0.3, inFileName)
		b.markEnds(b.split(stem), inFileName, closesFileName)
		for _, supertype := range b.self.Supertypes[:min(len(b.self.Supertypes), 2)] {
			b.addPhrase(b.split(supertype), FromCode, 0.5, inSupertype)
		}
	}
	b.addPhrase(b.split(path.Base(path.Dir(b.self.File.Path))), FromCode, 0.5, inFolderName)
}

// addCode adds the identifiers of the signature and the body, the most
// telling first, since a long body has more than there is room for.
func (b *builder) addCode() {
	type ranked struct {
		use
		rarity, rank float32
	}
	weights := b.table.vectors[b.self.position].weights
	uses := make([]ranked, 0, len(weights))
	for i, u := range b.self.uses {
		if u.sense != fragment {
			uses = append(uses, ranked{u, weights[i], prominence(u) + weights[i]/4})
		}
	}
	slices.SortStableFunc(uses, func(a, c ranked) int { return cmp.Compare(c.rank, a.rank) })
	rare := slices.Max(weights) * 0.9
	for _, u := range uses {
		words := b.addUse(u.use)
		for _, word := range words {
			if u.rarity >= rare {
				b.mark(word, inRareIdentifier)
			}
		}
	}
	if len(b.self.Parameters) > 0 {
		for _, word := range slices.Concat(b.split(b.self.Parameters[0].Name), b.split(b.self.Parameters[0].Type)) {
			b.mark(word, inFirstParameter)
		}
	}
	if b.self.Kind == syntax.Class {
		b.addDetachedMethods()
	}
}

func (b *builder) addUse(u use) []term {
	words := b.wordsOf(u.term)
	b.addPhrase(words, channelOf(u), 1)
	b.markEnds(words, opensIdentifier, closesIdentifier)
	for _, word := range words {
		if item := b.itemOf[word]; item != 0 {
			b.Roles[item][0] |= uint64(u.roles)
			b.counts[item] += int(u.count)
		}
	}
	if len(words) == 1 {
		b.mark(words[0], isIdentifier)
	}
	return words
}

// addDetachedMethods reads the methods that Go and Rust declare outside a type.
func (b *builder) addDetachedMethods() {
	members := b.self.file.members[b.self.Name]
	for _, member := range members[:min(len(members), 6)] {
		if member.Parent == b.self.Declaration || !member.lendsName() {
			continue
		}
		b.read(member)
		for _, u := range member.uses[:min(len(member.uses), 24)] {
			if u.sense != fragment && u.term != b.self.name {
				u.roles = u.roles&^(inSignature.bit()|inResult.bit()) | inBody.bit()
				b.addUse(u)
			}
		}
	}
}

func prominence(u use) float32 {
	rank := float32(min(u.count, 4)) / 4
	switch {
	case u.has(inSignature, inResult):
		rank += 3
	case u.roles == inComment.bit():
		rank--
	case u.has(inFirstCall, inLastCall), u.roles&uint32(syntax.Returned) != 0:
		rank += 1.5
	case u.roles&uint32(syntax.Called|syntax.Assigned|syntax.OwnMember|syntax.Constructed) != 0:
		rank += 0.7
	}
	return rank
}

func channelOf(u use) Channel {
	switch {
	case u.sense == called:
		return FromCall
	case u.has(inSignature, inResult):
		return FromSignature
	case u.roles&uint32(syntax.Returned|syntax.Assigned) != 0 && !u.has(isLiteral):
		return FromOutcome
	}
	return FromCode
}

func (b *builder) markOwnerFields() {
	owner := b.scope.classes[b.self.Container]
	if owner == nil {
		return
	}
	for _, field := range owner.Fields[:min(len(owner.Fields), 32)] {
		for _, word := range b.split(field.Name) {
			b.mark(word, inOwnerField)
		}
	}
}

func (b *builder) markSpelling(item int) {
	roles := &b.Roles[item]
	roles.addUpTo(b.counts[item], [3]int{2, 4, 8}, usedTwice)
	if subtoken.IsNumber(b.Words[item]) {
		roles.add(isNumber)
	} else if len(b.Words[item]) == 1 {
		roles.add(isLetter)
	}
}

// addUpTo adds three consecutive roles, each if count reaches its threshold.
func (set *Roles) addUpTo(count int, thresholds [3]int, first role) {
	for i, threshold := range thresholds {
		if count >= threshold {
			set.add(first + role(i))
		}
	}
}
