package random

import "math"

// ln 2 in two parts, the first short enough for its multiples to be exact.
const (
	ln2High = 0x1.62e42feep-1
	ln2Low  = math.Ln2 - ln2High
)

// Exp returns eˣ for x ≤ 700 to about 1e-15, and 0 below −700. Unlike math.Exp
// it gives the same bits on every platform.
func Exp(x float64) float64 {
	if x < -700 {
		return 0
	}
	// Write x as k·ln 2 + r, so that eˣ is 2ᵏ·eʳ.
	k := math.Floor(float64(x*math.Log2E) + 0.5)
	r := x - float64(k*ln2High) - float64(k*ln2Low)
	// The (6, 6) Padé approximant, on |r| ≤ ½ ln 2.
	rr := r * r
	even := 665280 + float64(rr*(75600+float64(rr*(840+float64(rr)))))
	odd := float64(r * (332640 + float64(rr*(10080+float64(rr*42)))))
	twoToTheK := math.Float64frombits(uint64(int64(k)+1023) << 52)
	return float64((even + odd) / (even - odd) * twoToTheK)
}

// LeastLog is the least number that [Log] takes.
const LeastLog = 1e-300

// Log returns ln x for finite x ≥ LeastLog to about 1e-15. Unlike math.Log it
// gives the same bits on every platform.
func Log(x float64) float64 {
	// Write x as m·2ᵏ with m between √½ and √2, then ln m = 2 artanh s.
	const rootHalf = 0x3fe6a09e667f3bcd
	bits := int64(math.Float64bits(x))
	k := (bits - rootHalf) >> 52
	m := math.Float64frombits(uint64(bits - k<<52))
	s := (m - 1) / (m + 1)
	t := s * s
	sum := 2.0/15 + float64(t*(2.0/17+float64(t*(2.0/19))))
	sum = 2.0/9 + float64(t*(2.0/11+float64(t*(2.0/13+float64(t*sum)))))
	sum = 2.0/3 + float64(t*(2.0/5+float64(t*(2.0/7+float64(t*sum)))))
	return float64(float64(k)*math.Ln2) + float64(s*(2+float64(t*sum)))
}
