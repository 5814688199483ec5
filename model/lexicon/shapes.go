package lexicon

import (
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/archive"
)

// Shapes knows what types go with a name, or with one of its words, in well-kept
// projects. Goroutines may share it, and nil knows nothing.
type Shapes struct {
	keys   []uint32 // hashes, in order
	counts []uint8  // for each key, the projects that show each shape
}

// Profile counts the projects in which something has each shape.
type Profile [syntax.ShapeCount]uint8

// Total sums the counts.
func (p Profile) Total() (total int) {
	for _, count := range p {
		total += int(count)
	}
	return total
}

// Known leaves out the projects in which no type could be told.
func (p Profile) Known() int { return p.Total() - int(p[syntax.Unknown]) }

// Share returns a shape's part of the known ones, drawn towards an even spread where those are few.
func (p Profile) Share(shape syntax.Shape) float64 {
	return (float64(p[shape]) + 0.25) / (float64(p.Known()) + 1.5)
}

// Profile returns what is known under a key.
func (s *Shapes) Profile(key string) (p Profile) {
	if s == nil {
		return p
	}
	if i, found := slices.BinarySearch(s.keys, archive.Hash(key)); found {
		copy(p[:], s.counts[i*len(p):])
	}
	return p
}

// ShapeCounter learns Shapes. Goroutines may share it.
type ShapeCounter struct {
	mutex    sync.Mutex
	projects map[string]map[uint32]*[syntax.ShapeCount]int
}

// Add counts one name of a project under a key.
func (c *ShapeCounter) Add(project, key string, shape syntax.Shape) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.projects == nil {
		c.projects = map[string]map[uint32]*[syntax.ShapeCount]int{}
	}
	if c.projects[project] == nil {
		c.projects[project] = map[uint32]*[syntax.ShapeCount]int{}
	}
	counts, hash := c.projects[project], archive.Hash(key)
	if counts[hash] == nil {
		counts[hash] = new([syntax.ShapeCount]int)
	}
	counts[hash][shape]++
}

// Shapes gives each project one vote for a key, shared among the shapes that it knows.
func (c *ShapeCounter) Shapes() *Shapes {
	const fewestProjects = 3
	votes, voters := map[uint32][syntax.ShapeCount]float64{}, map[uint32]int{}
	for _, project := range slices.Sorted(maps.Keys(c.projects)) {
		for hash, counts := range c.projects[project] {
			known, vote := 0, votes[hash]
			for _, count := range counts[1:] {
				known += count
			}
			for shape := 1; shape < len(counts) && known > 0; shape++ {
				vote[shape] += float64(counts[shape]) / float64(known)
			}
			if known == 0 {
				vote[syntax.Unknown]++
			}
			votes[hash], voters[hash] = vote, voters[hash]+1
		}
	}
	s := &Shapes{}
	for _, hash := range slices.Sorted(maps.Keys(votes)) {
		if voters[hash] >= fewestProjects {
			s.keys = append(s.keys, hash)
			for _, vote := range votes[hash] {
				s.counts = append(s.counts, uint8(min(math.MaxUint8, math.Round(vote))))
			}
		}
	}
	return s
}

// Save adds the tables to a file.
func (s *Shapes) Save(w *archive.Writer) {
	archive.Put(w, "shapes/keys", s.keys)
	archive.Put(w, "shapes/counts", s.counts)
}

// LoadShapes reads the tables in place.
func LoadShapes(a *archive.Archive) *Shapes {
	keys := archive.View[uint32](a, "shapes/keys")
	return &Shapes{keys, archive.ViewN[uint8](a, "shapes/counts", len(keys)*int(syntax.ShapeCount))}
}
