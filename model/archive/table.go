package archive

import (
	"math/bits"
	"unsafe"
)

// Table numbers strings and finds them by a hash table that is stored with
// them. The zero Table is empty. Goroutines may share it.
type Table struct {
	data    []byte   // the count, the number of slots, then the three below
	offsets []uint32 // string i is text[offsets[i]:offsets[i+1]]
	slots   []uint32 // id+1, or 0 if free; linear probing
	text    string
}

const tableHeader = 2 // numbers

// NewTable gives each word its index as id. A repeated word is found at its first.
func NewTable(words []string) Table {
	slotCount := 1 << bits.Len(uint(len(words)+len(words)/2))
	numbers := make([]uint32, tableHeader+len(words)+1+slotCount)
	numbers[0], numbers[1] = uint32(len(words)), uint32(slotCount)
	offsets, slots := numbers[tableHeader:], numbers[len(numbers)-slotCount:]
	var text []byte
	for id, word := range words {
		text = append(text, word...)
		offsets[id+1] = uint32(len(text))
		slot := hash(word) & (slotCount - 1)
		for slots[slot] != 0 {
			slot = (slot + 1) & (slotCount - 1)
		}
		slots[slot] = uint32(id + 1)
	}
	table, _ := decodeTable(append(cast[byte](numbers), text...))
	return table
}

// decodeTable checks only the sizes. Look-ups check what they touch.
func decodeTable(data []byte) (Table, bool) {
	numbers := cast[uint32](data)
	if len(numbers) < tableHeader {
		return Table{}, false
	}
	slotsStart := tableHeader + uint64(numbers[0]) + 1
	end := slotsStart + uint64(numbers[1])
	if bits.OnesCount32(numbers[1]) != 1 || end > uint64(len(numbers)) {
		return Table{}, false
	}
	text := data[4*end:]
	return Table{
		data:    data,
		offsets: numbers[tableHeader:slotsStart],
		slots:   numbers[slotsStart:end],
		text:    unsafe.String(unsafe.SliceData(text), len(text)),
	}, true
}

// Hash is FNV-1a. Files depend on it.
func Hash(word string) uint32 {
	sum := uint32(2166136261)
	for i := range len(word) {
		sum = (sum ^ uint32(word[i])) * 16777619
	}
	return sum
}

// hash folds the high bits in, since a table reads only the low ones.
func hash(word string) int {
	sum := Hash(word)
	return int(sum ^ sum>>15)
}

// Len returns the number of words.
func (t *Table) Len() int { return max(len(t.offsets)-1, 0) }

// Word returns the word with an id, or "" if there is none.
func (t *Table) Word(id int) string {
	if id < 0 || id >= t.Len() {
		return ""
	}
	start, end := t.offsets[id], t.offsets[id+1]
	if start > end || uint64(end) > uint64(len(t.text)) {
		return ""
	}
	return t.text[start:end]
}

// Find returns the id of word, or 0 and false.
func (t *Table) Find(word string) (id int, ok bool) {
	start := hash(word)
	for probe := range t.slots {
		id := int(t.slots[(start+probe)&(len(t.slots)-1)]) - 1
		if id < 0 || id >= t.Len() {
			break
		}
		if t.Word(id) == word {
			return id, true
		}
	}
	return 0, false
}

// Table adds a table as a section.
func (w *Writer) Table(name string, table Table) {
	if table.data == nil {
		table = NewTable(nil)
	}
	w.Bytes(name, table.data)
}

// Table returns a section written by [Writer.Table], in place.
func (a *Archive) Table(name string) Table {
	table, ok := decodeTable(a.Bytes(name))
	if !ok {
		a.Reject(name, "is not a table of strings")
	}
	return table
}
