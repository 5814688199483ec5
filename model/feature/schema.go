package feature

import "slices"

// Schema names the inputs of a network, in the order of its weights. A model
// file stores it, so that weights are never used with other inputs than they
// were trained on.
type Schema struct {
	Roles    []string `json:"roles"`
	Channels []string `json:"channels"`
	Traits   []string `json:"traits"`
	Links    []string `json:"links"` // filled in by the network
}

// DeclarationSchema describes the examples of functions, methods and classes.
func DeclarationSchema() Schema {
	return Schema{Roles: slices.Clone(roleNames[:firstValueRole]), Channels: channelNames[:], Traits: traitNames(declarationTraits)}
}

// ValueSchema describes the examples of fields, parameters and variables.
func ValueSchema() Schema {
	traits := []trait{styleTrait, likenessTrait, similarityTrait}
	for _, kind := range factKinds {
		if kind.trait != "" {
			traits = append(traits, kind.trait)
		}
	}
	return Schema{Roles: slices.Clone(roleNames[:]), Channels: channelNames[:], Traits: traitNames(traits)}
}

func traitNames(traits []trait) []string {
	names := make([]string, len(traits))
	for i, t := range traits {
		names[i] = string(t)
	}
	return names
}

// The first are those of syntax.Role, by bit.
var roleNames = [roleCount]string{
	"declared", "declares parameter", "declares local", "declares field", "type name", "called", "member", "own member",
	"qualifier", "assigned", "constructed", "key", "returned", "condition", "argument", "thrown",
	"looped", "annotation", "imported",
	inBody: "in body", inSignature: "in signature", inResult: "in result",
	inString: "in string", inComment: "in comment", isLiteral: "is literal",
	onFirstLine: "on first line", nearLastLine: "near last line", inFirstCall: "in first call",
	inLastCall: "in last call", isItem: "is item", isEnd: "is end",
	isNumber: "is number", isLetter: "is letter", isInflected: "is inflected",
	usedTwice: "used twice", usedOften: "used often", usedMostly: "used mostly",
	opensIdentifier: "opens identifier", closesIdentifier: "closes identifier", isIdentifier: "is identifier",
	inRareIdentifier: "in rare identifier", inFirstParameter: "in first parameter", inOwnerField: "in owner field",
	inContainer: "in container", opensContainer: "opens container", closesContainer: "closes container",
	inSupertype: "in supertype", inFileName: "in file name", closesFileName: "closes file name",
	inFolderName: "in folder name", inDoc: "in doc", opensDoc: "opens doc",
	earlyInDoc: "early in doc", inFirstSentence: "in first sentence", twiceInDoc: "twice in doc",
	inCallTarget: "in call target", inCallArgument: "in call argument", onCallLine: "on call line",
	inCallerName: "in caller name", inNearestName: "in nearest name", inCloseName: "in close name",
	inSimilarName: "in similar name", opensNearestName: "opens nearest name", closesNearestName: "closes nearest name",
	opensSimilarName: "opens similar name", closesSimilarName: "closes similar name", twiceInSimilarNames: "twice in similar names",
	similarityAboveQuarter: "similarity above quarter", similarityAboveHalf: "similarity above half", similarityAboveThreeQuarters: "similarity above three quarters",
	inPreviousName: "in previous name", inNextName: "in next name", inAdjacentName: "in adjacent name",
	opensAdjacentName: "opens adjacent name", closesAdjacentName: "closes adjacent name", inPeerName: "in peer name",
	inSuccessorName: "in successor name", inAnalogy: "in analogy", echoesTheirCode: "echoes their code",
	onlyInTheirCode: "only in their code", missingFromNearest: "missing from nearest", inNearbyName: "in nearby name",
	inSeveralNames: "in several names", inManyNames: "in many names", opensNearbyName: "opens nearby name",
	opensSeveralNames: "opens several names", opensManyNames: "opens many names", closesNearbyName: "closes nearby name",
	closesSeveralNames: "closes several names", closesManyNames: "closes many names", inType: "in type",
	inElementType: "in element type", inWrittenType: "in written type", isInitials: "is initials",
	isPluralised: "is pluralised", inHead: "in head", inSource: "in source",
	inChain: "in chain", inHeadArgument: "in head argument", inHeadString: "in head string",
	inInitialiser: "in initialiser", inReturnedName: "in returned name", inLaterValue: "in later value",
	inTarget: "in target", inKey: "in key", inParameter: "in parameter",
	inCallerArgument: "in caller argument", inCallee: "in callee", inFellowArgument: "in fellow argument",
	inCollection: "in collection", inElement: "in element", inOperand: "in operand",
	inOwnMember: "in own member", nearUse: "near use", inReturningName: "in returning name",
	inUserName: "in user name", inFunctionName: "in function name", closesFunctionName: "closes function name",
	inSameOriginName: "in same origin name", inSameUseName: "in same use name", inLikestName: "in likest name",
	isTaken: "is taken",
}

var channelNames = [ChannelCount]string{
	FromOutcome: "outcome", FromCall: "call", FromSignature: "signature", FromCode: "code",
	FromDoc: "doc", FromCallSite: "call site", FromPlace: "place", FromNearest: "nearest",
	FromClose: "close", FromSimilar: "similar", FromAdjacent: "adjacent", FromCaller: "caller",
	FromPeer: "peer", FromSuccessor: "successor", FromAnalogy: "analogy", FromSibling: "sibling",
}
