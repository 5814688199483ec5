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

// ReleasedRoles is the number of roles that the first release had.
const ReleasedRoles = 93

type role uint8

func (r role) bit() uint32 { return 1 << r }

func (set *Roles) add(r role) { set[r/64] |= 1 << (r % 64) }

func (set *Roles) has(r role) bool { return set[r/64]&(1<<(r%64)) != 0 }

// roleNames opens with the bits of syntax.Role and three spare ones. Roles up to 31 fit in a use.
var roleNames = []string{
	"declared", "declares parameter", "declares local", "declares field", "type name", "called", "member", "own member",
	"qualifier", "assigned", "constructed", "key", "returned", "condition", "argument", "thrown",
	"looped", "annotation", "imported", "", "", "",
}

// newRole returns the first of some consecutive roles, which are the steps of a count.
func newRole(names ...string) role {
	roleNames = append(roleNames, names...)
	return role(len(roleNames) - len(names))
}

var (
	inBody       = newRole("in body")
	inSignature  = newRole("in signature")
	inResult     = newRole("in result") // of a class: in a supertype
	inString     = newRole("in string")
	inComment    = newRole("in comment")
	isLiteral    = newRole("is literal")
	onFirstLine  = newRole("on first line")
	nearLastLine = newRole("near last line")
	inFirstCall  = newRole("in first call")
	inLastCall   = newRole("in last call")

	isItem           = newRole("is item") // always set, as a bias
	isEnd            = newRole("is end")
	isNumber         = newRole("is number")
	isLetter         = newRole("is letter")
	isInflected      = newRole("is inflected") // a stem or plural of a word that was found
	usedTwice        = newRole("used twice", "used often", "used mostly")
	opensIdentifier  = newRole("opens identifier")
	closesIdentifier = newRole("closes identifier")
	isIdentifier     = newRole("is identifier")
	inRareIdentifier = newRole("in rare identifier")
	inFirstParameter = newRole("in first parameter")
	inOwnerField     = newRole("in owner field")

	inContainer     = newRole("in container")
	opensContainer  = newRole("opens container")
	closesContainer = newRole("closes container")
	inSupertype     = newRole("in supertype")
	inFileName      = newRole("in file name")
	closesFileName  = newRole("closes file name")
	inFolderName    = newRole("in folder name")

	inDoc           = newRole("in doc")
	opensDoc        = newRole("opens doc")
	earlyInDoc      = newRole("early in doc")
	inFirstSentence = newRole("in first sentence")
	twiceInDoc      = newRole("twice in doc")

	inCallTarget   = newRole("in call target")
	inCallArgument = newRole("in call argument")
	onCallLine     = newRole("on call line")
	inCallerName   = newRole("in caller name")

	inNearestName          = newRole("in nearest name")
	inCloseName            = newRole("in close name")
	inSimilarName          = newRole("in similar name")
	opensNearestName       = newRole("opens nearest name")
	closesNearestName      = newRole("closes nearest name")
	opensSimilarName       = newRole("opens similar name")
	closesSimilarName      = newRole("closes similar name")
	twiceInSimilarNames    = newRole("twice in similar names")
	similarityAboveQuarter = newRole("similarity above quarter", "similarity above half", "similarity above three quarters")
	inPreviousName         = newRole("in previous name")
	inNextName             = newRole("in next name")
	inAdjacentName         = newRole("in adjacent name")
	opensAdjacentName      = newRole("opens adjacent name")
	closesAdjacentName     = newRole("closes adjacent name")
	inPeerName             = newRole("in peer name")
	inSuccessorName        = newRole("in successor name")
	inAnalogy              = newRole("in analogy")

	echoesTheirCode    = newRole("echoes their code")  // in a neighbour's name and in its code
	onlyInTheirCode    = newRole("only in their code") // the same, but not in this declaration's code
	missingFromNearest = newRole("missing from nearest")

	inNearbyName     = newRole("in nearby name", "in several names", "in many names")
	opensNearbyName  = newRole("opens nearby name", "opens several names", "opens many names")
	closesNearbyName = newRole("closes nearby name", "closes several names", "closes many names")

	// Of a value, or of a function's result. The first release had none of these.
	inType             = newRole("in type")
	inElementType      = newRole("in element type")
	inWrittenType      = newRole("in written type")
	isInitials         = newRole("is initials")
	isPluralised       = newRole("is pluralised")
	inHead             = newRole("in head") // what the initialiser is called
	inSource           = newRole("in source")
	inChain            = newRole("in chain")
	inHeadArgument     = newRole("in head argument")
	inHeadString       = newRole("in head string")
	inInitialiser      = newRole("in initialiser")
	inReturnedName     = newRole("in returned name") // by the function that gives the value
	inLaterValue       = newRole("in later value")
	inTarget           = newRole("in target")
	inKey              = newRole("in key")
	inParameter        = newRole("in parameter")
	inCallerArgument   = newRole("in caller argument")
	inCallee           = newRole("in callee")
	inFellowArgument   = newRole("in fellow argument")
	inCollection       = newRole("in collection")
	inElement          = newRole("in element")
	inOperand          = newRole("in operand")
	inOwnMember        = newRole("in own member")
	nearUse            = newRole("near use")
	inReturningName    = newRole("in returning name")
	inUserName         = newRole("in user name")
	inFunctionName     = newRole("in function name")
	closesFunctionName = newRole("closes function name")
	inSameOriginName   = newRole("in same origin name")
	inSameUseName      = newRole("in same use name")
	inLikestName       = newRole("in likest name")
	isTaken            = newRole("is taken")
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
	sources := 1<<32 - 1 | 1<<inOwnerField | ^uint64(0)<<inContainer
	return set, set[0]&sources != 0 || set[1]&(1<<(echoesTheirCode-64)-1) != 0
}
