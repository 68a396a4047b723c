// Package quick holds an exponential for inner loops.
package quick

import "math"

// powersOfTwo holds the bits of 2^(j/256), less j<<44, which [Exp] adds back.
var powersOfTwo = func() (bits [256]uint64) {
	for j := range bits {
		bits[j] = math.Float64bits(math.Exp2(float64(j)/256)) - uint64(j)<<44
	}
	return bits
}()

// Exp returns eᶻ for |z| ≤ 700, with no more error than the rounding of z
// causes. Unlike math.Exp it is inlined, which makes a sum of exponentials
// several times faster. Adding 1.5·2⁵² rounds to an integer in the low bits.
func Exp(z float64) float64 {
	k := z*(256/math.Ln2) + 0x1.8p52
	j := math.Float64bits(k)
	z -= (k - 0x1.8p52) * (math.Ln2 / 256)
	return math.Float64frombits(powersOfTwo[uint8(j)]+j<<44) * (1 + z*(1+z*(0.5+z*(1.0/6+z*(1.0/24)))))
}
