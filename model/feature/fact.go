package feature

import "strconv"

// fact is something known of a value. Values that share facts tend to share names.
type fact struct {
	kind   factKind
	text   string
	number int
}

type factKind uint8

const (
	ofKind factKind = iota
	hasModifier
	hasShape
	hasWrittenType
	hasType
	hasElements
	fromValue
	fromSource
	fromObject
	fromCode
	fromOutline
	comesAfter
	comesBefore
	isParameterOf
	isParameterAt
	isLambdaOf
	liesIn
	isUsed
	declaredAs
	usedAs
	onLine
	playsPart
	isOperand
	isAssignedTo
	hasElement
	hasMember
	indexes
	isIndexedBy
	isPassedTo
	isPassedToObject
	isPassedBeside
	isGiven
	factKindCount
)

// factKinds says how far sharing a fact speaks for sharing a name, and under
// which trait the network sees the fact; "" if it is too particular to learn.
var factKinds = [factKindCount]struct {
	weight float32
	trait  trait
}{
	ofKind:           {0.05, "value"},
	hasModifier:      {0, "marked"},
	hasShape:         {0.05, "shape"},
	hasWrittenType:   {0.6, "written"},
	hasType:          {0.5, "type"},
	hasElements:      {0.5, "elements"},
	fromValue:        {0.6, "from"},
	fromSource:       {0.6, "out of"},
	fromObject:       {0.7, "from member"},
	fromCode:         {0.8, ""},
	fromOutline:      {0.1, "from outline"},
	comesAfter:       {0.6, "after"},
	comesBefore:      {0.6, "before"},
	isParameterOf:    {0.9, "parameter of"},
	isParameterAt:    {0.1, "parameter"},
	isLambdaOf:       {0.5, "lambda of"},
	liesIn:           {0.2, ""},
	isUsed:           {0, "used"},
	declaredAs:       {0.1, "declared as"},
	usedAs:           {0.1, "used as"},
	onLine:           {0.8, ""},
	playsPart:        {0.1, "part"},
	isOperand:        {0.4, "operand"},
	isAssignedTo:     {0.7, "assigned to"},
	hasElement:       {0.6, "holds"},
	hasMember:        {0.5, "member"},
	indexes:          {0.6, "indexes"},
	isIndexedBy:      {0.4, "indexed by"},
	isPassedTo:       {0.7, "passed to"},
	isPassedToObject: {0.5, "passed to member"},
	isPassedBeside:   {0.3, "passed beside"},
	isGiven:          {0, "given"},
}

func (f fact) key() uint64 { return mix(uint64(f.number)<<8|uint64(f.kind), f.text) }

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
