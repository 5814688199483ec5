package nn

import "math"

// A file holds a large matrix as bfloat16, the upper halves of its numbers, if
// that loses nothing. Smaller ones stay float32, which is used in place.
const (
	halvesSuffix = ".bfloat16"
	largeMatrix  = 1 << 18
)

// Round rounds the large matrices of a trainable set, so that they are saved at half the size.
func (p *Params) Round() {
	for _, param := range p.Dense {
		if values := param.Value.Data; len(values) >= largeMatrix {
			for i, value := range values {
				values[i] = math.Float32frombits((math.Float32bits(value) + 1<<15) >> 16 << 16)
			}
		}
	}
}

func halve(values []float32) (halves []uint16, isExact bool) {
	if len(values) < largeMatrix {
		return nil, false
	}
	halves = make([]uint16, len(values))
	for i, value := range values {
		bits := math.Float32bits(value)
		if uint16(bits) != 0 {
			return nil, false
		}
		halves[i] = uint16(bits >> 16)
	}
	return halves, true
}

func (p *Params) readHalves(name string, rows, cols int) Matrix {
	halves, ok := readGrid[uint16](p.source, p.prefix+name+halvesSuffix, rows, cols)
	if !ok {
		return Matrix{}
	}
	value := alignedMatrix(rows, cols)
	for i, half := range halves {
		value.Data[i] = math.Float32frombits(uint32(half) << 16)
	}
	return value
}
