package geom

import (
	"crypto/sha512"

	"gopkg.in/yaml.v3"
)

type Rect struct{ width, height int }

func (r Rect) Height() int { return r.width } // want "try Width"

type Size struct{ width, height int }

func (s Size) Width() int  { return s.width }
func (z Size) Height() int { return z.width } // want "mismatch"

// Two fields contrast even if no table lists their words.
type Ship struct{ crew, cargo int }

func (s *Ship) GetCrew() int       { return s.cargo } // want "try GetCargo"
func (s *Ship) SetCargo(cargo int) { s.crew = cargo } // want "try SetCrew"

func TotalWidth(boxes []Box) (total int) { // missed "try TotalHeight"
	for _, box := range boxes {
		total += box.Height
	}
	return total
}

func SHA256Digest(data []byte) []byte { // want "try SHA512Digest"
	sum := sha512.Sum512(data)
	return sum[:]
}

func ToJSON(v Config) ([]byte, error) { return yaml.Marshal(v) } // want "try ToYAML"

// One member of a family is made from others.
func (r Rect) Area() int         { return r.width * r.height }
func (b Box) Right() int         { return b.left + b.width }
func (g Grid) Height() int       { return len(g.cells) / g.width }
func (d Duration) Hours() int    { return d.seconds / 3600 }
func Circle(r float64) *Path     { return Ellipse(r, r) }
func (b Box) TopLeft() Point     { return b.min }
func (b Box) BottomRight() Point { return b.max }

// An alias, a synonym and an abbreviation.
func (l *List) Len() int               { return l.count }
func (l *List) Size() int              { return l.count }
func (s *Store) deleteKey(key string)  { s.index.removeKey(key) }
func encodeCert(c *Certificate) []byte { return pem.encodeCertificate(c) }

// The name says why and the body how.
func parseTiebreak(text string) []criterion {
	criteria := splitCriteria(text)
	return criteria
}
