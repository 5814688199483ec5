package feature

import "strconv"

// fact is something known of a value. Values that share facts tend to share names.
type fact struct {
	kind   *factKind
	text   string
	number int
}

// factKind is what a fact says.
type factKind struct {
	weight float32 // how far sharing the fact speaks for sharing a name
	trait  trait   // under which the network sees the fact; "" if it is too particular to learn
	group  factGroup
	id     int
}

// factGroup is the ballot in which a fact votes, besides that of all facts.
type factGroup uint8

const (
	weak factGroup = iota // its ballot is not read
	byType
	byOrigin
	byPlace
	byUse
)

var factKinds []*factKind

func newFactKind(weight float32, name trait, group factGroup) *factKind {
	factKinds = append(factKinds, &factKind{weight, name, group, len(factKinds)})
	return factKinds[len(factKinds)-1]
}

var (
	ofKind           = newFactKind(0.05, "value", weak)
	hasModifier      = newFactKind(0, "marked", weak)
	hasShape         = newFactKind(0.05, "shape", weak)
	hasWrittenType   = newFactKind(0.6, "written", byType)
	hasType          = newFactKind(0.5, "type", byType)
	hasElements      = newFactKind(0.5, "elements", byType)
	fromValue        = newFactKind(0.6, "from", byOrigin)
	fromSource       = newFactKind(0.6, "out of", byOrigin)
	fromObject       = newFactKind(0.7, "from member", byOrigin)
	fromCode         = newFactKind(0.8, "", byOrigin)
	fromOutline      = newFactKind(0.1, "from outline", weak)
	comesAfter       = newFactKind(0.6, "after", byPlace)
	comesBefore      = newFactKind(0.6, "before", byPlace)
	isParameterOf    = newFactKind(0.9, "parameter of", byPlace)
	isParameterAt    = newFactKind(0.1, "parameter", weak)
	isSharedWith     = newFactKind(0.5, "", byPlace)
	isNear           = newFactKind(0.25, "", weak)
	isLambdaOf       = newFactKind(0.5, "lambda of", byPlace)
	extends          = newFactKind(0.1, "extends", weak)
	isInKindOf       = newFactKind(0.1, "within", weak)
	liesIn           = newFactKind(0.2, "", weak)
	isUsed           = newFactKind(0, "used", weak)
	declaredAs       = newFactKind(0.1, "declared as", weak)
	usedAs           = newFactKind(0.1, "used as", weak)
	onLine           = newFactKind(0.8, "", byUse)
	playsPart        = newFactKind(0.1, "part", weak)
	isOperand        = newFactKind(0.4, "operand", byUse)
	isAssignedTo     = newFactKind(0.7, "assigned to", byUse)
	hasElement       = newFactKind(0.6, "holds", byUse)
	hasMember        = newFactKind(0.5, "member", byUse)
	indexes          = newFactKind(0.6, "indexes", byUse)
	isIndexedBy      = newFactKind(0.4, "indexed by", byUse)
	isPassedTo       = newFactKind(0.7, "passed to", byUse)
	isPassedToObject = newFactKind(0.5, "passed to member", byUse)
	isPassedBeside   = newFactKind(0.3, "passed beside", weak)
	isGiven          = newFactKind(0, "given", weak)
)

func (f fact) key() uint64 { return mix(uint64(f.number)<<8|uint64(f.kind.id), f.text) }

// detail is the fact as the text of a trait.
func (f fact) detail() string {
	if f.number == 0 {
		return f.text
	}
	return f.text + " " + strconv.Itoa(f.number)
}

// mix is FNV-1a, without the allocations of hash/fnv.
func mix(hash uint64, text string) uint64 {
	const prime = 1099511628211
	hash = (hash + 1) * prime
	for i := range len(text) {
		hash = (hash ^ uint64(text[i])) * prime
	}
	return hash
}
