// Package quick holds small functions for inner loops.
package quick

import "math"

const (
	// Exp works in steps of 1/256 of a doubling.
	steps = 256
	// stepShift moves a count of steps to where its whole doublings fall in a float's
	// exponent: 52 bits up, less the 8 bits that count steps within a doubling.
	stepShift = 44
	// Adding rounder to a float rounds it to an integer, which is then in its low bits.
	rounder = 0x1.8p52
)

// powersOfTwo holds the bits of 2^(j/256), less j<<stepShift, which [Exp] adds back.
var powersOfTwo = func() (bits [steps]uint64) {
	for j := range bits {
		bits[j] = math.Float64bits(math.Exp2(float64(j)/steps)) - uint64(j)<<stepShift
	}
	return bits
}()

// Exp returns eᶻ for |z| ≤ 700, with no more error than the rounding of z causes.
//
// It splits z into j whole steps and a small rest. A table gives the power for the
// steps, and Taylor's series that for the rest. Unlike math.Exp it is short enough
// to be inlined, which makes a sum of exponentials several times faster.
func Exp(z float64) float64 {
	k := z*(steps/math.Ln2) + rounder
	j := math.Float64bits(k)
	z -= (k - rounder) * (math.Ln2 / steps)
	return math.Float64frombits(powersOfTwo[uint8(j)]+j<<stepShift) *
		(1 + z*(1+z*(0.5+z*(1.0/6+z*(1.0/24)))))
}
