package random

// Each word of 64 random bits is cut into three draws.
const (
	drawsPerWord = 3
	drawBits     = 21
)

// Draws is a list of short random draws, such as one for each action. It holds
// only the place in a stream where they begin, so it needs no memory.
type Draws Stream

// Draws returns the next n draws, and advances s past the words that hold them.
func (s *Stream) Draws(n int) Draws {
	draws := Draws(*s)
	*s += Stream(uint32(n+drawsPerWord-1)/drawsPerWord) * golden
	return draws
}

// At returns draw i in the low 21 bits. SplitMix64 can jump to any of its words,
// and where i is a constant, the compiler works each word out only once.
func (d Draws) At(i int) uint64 {
	word, place := uint32(i)/drawsPerWord, uint32(i)%drawsPerWord
	return mix(uint64(d)+uint64(word+1)*golden) >> (place * drawBits)
}
