package syntax

// #include "arena.h"
// #include "flatten.h"
import "C"

import (
	"runtime"
	"slices"
	"time"
	"unsafe"

	sitter "github.com/smacker/go-tree-sitter"
)

func init() { C.misnomer_arena_install() }

// flatNode is a syntax node in a preorder array. Index 0 stands for no node.
type flatNode struct {
	start, end       uint32 // byte offsets
	line, column     uint32 // of start, from 1
	parent, previous int32  // previous is the sibling before it
	after            int32  // the first index past its descendants
	symbol, field    uint16
}

// parseBudget is about forty times what ordinary code needs, so that a busy
// machine does not change the result.
func parseBudget(size int) time.Duration {
	return 2*time.Second + time.Duration(size)*4*time.Microsecond
}

// parseFlat parses source and copies its tree into buffer, which C does:
// a walk through the binding costs more than the parse. It relies on the C
// pointer being the only field of Language.
func parseFlat(language *sitter.Language, source []byte, buffer []flatNode) ([]flatNode, error) {
	text := (*C.char)(unsafe.Pointer(unsafe.SliceData(source)))
	budget := C.uint64_t(parseBudget(len(source)).Microseconds())
	runtime.LockOSThread() // the tree lives in the thread's arena
	defer runtime.UnlockOSThread()
	parsed := C.misnomer_parse(*(*unsafe.Pointer)(unsafe.Pointer(language)), text, C.uint32_t(len(source)), budget)
	defer C.misnomer_arena_close()
	if parsed.count == 0 {
		return nil, ErrBudget
	}
	buffer = slices.Grow(buffer[:0], int(parsed.count))[:parsed.count]
	C.misnomer_flatten(parsed, (*C.FlatNode)(unsafe.Pointer(&buffer[0])))
	return buffer, nil
}
