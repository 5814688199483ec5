package feature

// Limits of an Example.
const (
	MaxItems     = 96
	MaxPhrase    = 8
	MaxWordBytes = 24
)

// Example is what the pointer network sees of a declaration. Roles, channels
// and traits are part of the model format: append to them, never renumber.
type Example struct {
	// Words holds the distinct words in and around the declaration, called its
	// items. Item 0 is "" and stands for the end of the name.
	Words   []string
	Roles   []Roles  // where each item was found
	Phrases []Phrase // which items follow which
	Traits  []string // facts about the declaration as a whole
}

// Roles is a set of up to RoleCount flags.
type Roles [2]uint64

// RoleCount is the number of flags in Roles.
const RoleCount = 128

type role uint8

func (r role) bit() uint32 { return 1 << r }

func (set *Roles) add(r role) { set[r/64] |= 1 << (r % 64) }

func (set *Roles) has(r role) bool { return set[r/64]&(1<<(r%64)) != 0 }

// The bits of syntax.Role come first. Those up to 31 fit in a use.
const (
	inBody role = iota + 22
	inSignature
	inResult // of a class: in a supertype
	inString
	inComment
	isLiteral
	onFirstLine
	nearLastLine
	inFirstCall
	inLastCall

	isItem // always set, as a bias
	isEnd
	isNumber
	isLetter
	isInflected // a stem or plural of a word that was found
	usedTwice
	usedOften
	usedMostly
	opensIdentifier
	closesIdentifier
	isIdentifier
	inRareIdentifier
	inFirstParameter
	inOwnerField

	inContainer
	opensContainer
	closesContainer
	inSupertype
	inFileName
	closesFileName
	inFolderName

	inDoc
	opensDoc
	earlyInDoc
	inFirstSentence
	twiceInDoc

	inCallTarget
	inCallArgument
	onCallLine
	inCallerName

	inNearestName
	inCloseName
	inSimilarName
	opensNearestName
	closesNearestName
	opensSimilarName
	closesSimilarName
	twiceInSimilarNames
	similarityAboveQuarter
	similarityAboveHalf
	similarityAboveThreeQuarters
	inPreviousName
	inNextName
	inAdjacentName
	opensAdjacentName
	closesAdjacentName
	inPeerName
	inSuccessorName
	inAnalogy

	echoesTheirCode // in a neighbour's name and in its code
	onlyInTheirCode // the same, but not in this declaration's code
	missingFromNearest

	inNearbyName
	inSeveralNames
	inManyNames
	opensNearbyName
	opensSeveralNames
	opensManyNames
	closesNearbyName
	closesSeveralNames
	closesManyNames

	// Of values only.
	inType
	inElementType
	inWrittenType
	isInitials
	isPluralised
	inHead // what the initialiser is called
	inSource
	inChain
	inHeadArgument
	inHeadString
	inInitialiser
	inReturnedName // by the function that gives the value
	inLaterValue
	inTarget
	inKey
	inParameter
	inCallerArgument
	inCallee
	inFellowArgument
	inCollection
	inElement
	inOperand
	inOwnMember
	nearUse
	inReturningName
	inUserName
	inFunctionName
	closesFunctionName
	inSameOriginName
	inSameUseName
	inLikestName
	isTaken
	roleCount

	firstValueRole = inType
)

// Phrase is an identifier, a name or a run of prose, spelled in items.
type Phrase struct {
	Items   [MaxPhrase]uint8
	Length  uint8
	Channel Channel
	Weight  uint8 // out of 255
}

// Channel says where a phrase came from.
type Channel uint8

// The channels. Those from FromNearest on hold whole names. For a value, FromPeer,
// FromCaller and FromSuccessor hold those of values of the same type, origin and place.
const (
	FromOutcome Channel = iota // returned or assigned
	FromCall
	FromSignature
	FromCode
	FromDoc
	FromCallSite
	FromPlace // the container or the file name
	FromNearest
	FromClose
	FromSimilar
	FromAdjacent
	FromCaller
	FromPeer
	FromSuccessor
	FromAnalogy
	FromSibling // a name that is taken
	ChannelCount
)

// WithoutDoc returns the roles that remain when the doc comment is hidden, and
// whether the item would still be found at all.
func (set Roles) WithoutDoc() (rest Roles, found bool) {
	if !set.has(inDoc) {
		return set, true
	}
	set[0] &^= 1<<inDoc | 1<<opensDoc | 1<<earlyInDoc | 1<<inFirstSentence | 1<<twiceInDoc
	const sources = 1<<32 - 1 | 1<<inOwnerField | (1<<64 - 1<<inContainer)
	return set, set[0]&sources != 0 || set[1]&(1<<(echoesTheirCode-64)-1) != 0
}
