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
func DeclarationSchema() Schema { return schemaWith(slices.Clone(declarationTraits)...) }

// ValueSchema describes the examples of fields, parameters and variables.
func ValueSchema() Schema { return schemaWith(styleTrait, likenessTrait, similarityTrait) }

func schemaWith(traits ...trait) Schema {
	for _, kind := range factKinds {
		if kind.trait != "" {
			traits = append(traits, kind.trait)
		}
	}
	return Schema{Roles: slices.Clone(roleNames), Channels: channelNames[:], Traits: traits}
}

var channelNames = [ChannelCount]string{
	FromOutcome: "outcome", FromCall: "call", FromSignature: "signature", FromCode: "code",
	FromDoc: "doc", FromCallSite: "call site", FromPlace: "place", FromNearest: "nearest",
	FromClose: "close", FromSimilar: "similar", FromAdjacent: "adjacent", FromCaller: "caller",
	FromPeer: "peer", FromSuccessor: "successor", FromAnalogy: "analogy", FromSibling: "sibling",
}
