package syntax

import (
	"regexp"
	"strings"
	"sync"
)

// Standard traits whose methods an implementation must spell, or that rootNames lists.
const rustClosedTraits = `Add AddAssign Sub SubAssign Mul MulAssign Div DivAssign Rem Neg Not BitAnd* BitOr* BitXor* Shl Shr
	Index IndexMut AsRef AsMut Borrow BorrowMut Clone Copy Debug Default Display
	Drop Eq Ord PartialEq PartialOrd Hash From FromStr FromIterator Into IntoIterator TryFrom TryInto Extend Send Sync Unpin Sum Product
	Serialize Deserialize`

var rustImplementation = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\bimpl\b[^{;]*?(\w+)(?:<[^{;]*>)?\s+for\s+(?:&(?:'\w+)?\s*(?:mut\s+)?)?(?:\w+::)*(\$?\w+)`)
})

// rustImplementations reads the text, since many stand in macros.
func rustImplementations(text string) []Implementation {
	var found []Implementation
	for _, at := range rustImplementation().FindAllStringSubmatchIndex(text, -1) {
		trait := text[at[2]:at[3]]
		found = append(found, Implementation{
			Trait: trait, Type: text[at[4]:at[5]], Offset: at[2],
			Closed: listsField(rustClosedTraits, trait), Yields: strings.HasPrefix(trait, "Deref") || trait == "Error",
		})
	}
	return found
}
