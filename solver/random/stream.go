// Package random holds the random streams behind every run.
//
// A link must show the same run on any machine, so all that is here is part of
// the link format and gives the same bits everywhere: it uses integers and
// correctly rounded operations only. A product that is then added to is wrapped
// in float64(), which stops a compiler from fusing the two.
package random

// Stream is a SplitMix64 generator. It is a plain value: a copy goes on to give
// the same numbers, and any number is a valid seed.
type Stream uint64

// golden is SplitMix64's step: 2⁶⁴ divided by the golden ratio.
const golden = 0x9e3779b97f4a7c15

// Uint64 returns the next 64 random bits.
func (s *Stream) Uint64() uint64 {
	*s += golden
	return mix(uint64(*s))
}

// mix turns a state of SplitMix64 into its output.
func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Float64 returns a uniform number strictly between 0 and 1.
func (s *Stream) Float64() float64 {
	odd := int64(s.Uint64()>>11 | 1) // of 53 bits, and never 0
	return float64(float64(odd) * 0x1p-53)
}

// IntN returns a uniform whole number from 0 to n−1, for n up to 2³². It scales
// the top 32 bits, so a number's chance is off by at most 2⁻³².
func (s *Stream) IntN(n int) int { return int(s.Uint64() >> 32 * uint64(n) >> 32) }

// Child returns the independent stream that belongs to a number, such as a run
// or a cell. It does not advance s.
func (s Stream) Child(key uint64) Stream {
	s = Stream(s.Uint64() ^ key)
	return Stream(s.Uint64())
}

// Named returns the independent stream that belongs to a name. It does not
// advance s.
func (s Stream) Named(name string) Stream {
	for i := range len(name) {
		s = s.Child(uint64(name[i]))
	}
	return s.Child(uint64(len(name)) << 8)
}

// OneWay returns an independent stream that can be given to code which must not learn
// the seed. Any one output of SplitMix64 can be undone, and with it Child and Named, but
// the XOR of two has no such inverse. It does not advance s.
func (s Stream) OneWay() Stream {
	first := s.Uint64()
	return Stream(first ^ s.Uint64())
}

// Trials returns 64 independent bits, each set with probability p.
//
// Each bit compares its own uniform number with p, all 64 at once and one
// binary digit at a time, which settles them in about eight draws. The uniform
// numbers do not depend on p, so a smaller p gives a subset of the bits.
func (s Stream) Trials(p float64) uint64 {
	if p >= 1 {
		return ^uint64(0)
	}
	t := trials{open: ^uint64(0), digits: int64(p*0x1p63) << 1}
	for t.digits != 0 && t.open != 0 {
		// Four digits at a time make fewer turns of the loop, which are slow in
		// WebAssembly. Further digits change nothing once all is settled.
		t = t.next(s.Uint64()).next(s.Uint64()).next(s.Uint64()).next(s.Uint64())
	}
	return t.below
}

// trials is 64 comparisons under way.
type trials struct {
	below, open uint64 // those found to be below p, and those still equal to it
	digits      int64  // the rest of p
}

// next compares one more digit of each uniform number.
func (t trials) next(drawn uint64) trials {
	digit := uint64(t.digits >> 63) // p's next digit, in every bit
	return trials{
		below:  t.below | t.open&digit&^drawn, // p has a 1 where the number has a 0
		open:   t.open &^ (digit ^ drawn),
		digits: t.digits << 1,
	}
}
