package solver

import "math"

const (
	epsilon = 0x1p-52 // the distance from 1 to the next float
	// tiny and huge bound the numbers that are safe from underflow and overflow.
	tiny = 1e-305
	huge = 1e305
	// maxExponent is about the largest z for which eᶻ and e⁻ᶻ lie between tiny and huge.
	maxExponent = 700
)

// finite reports whether v is neither infinite nor NaN, for both of which v − v is NaN.
func finite(v float64) bool { return v-v == 0 }

// roundedOff returns what the float a + b lacks of the exact sum.
func roundedOff(a, b float64) float64 {
	if math.Abs(a) < math.Abs(b) {
		a, b = b, a
	}
	return b - (a + b - a)
}

// maxRootSteps is enough for bisection alone to narrow every float down to one.
const maxRootSteps = 200

// root finds the t > 0 at which an increasing function f ≥ 0 reaches
// target > 0, or +Inf if that is past every float. It takes Newton steps on
// ln f against ln t, which solve a power law at once, and bisects whenever
// they leave the bracket or stop shrinking.
func root(target, guess, tolerance float64, f func(t float64) (y, slope float64)) float64 {
	lo, hi := 0.0, math.Inf(1)
	t := min(max(guess, tiny), huge)
	stride := 2.0                                // the longest step in ln t until there is a bracket
	last, beforeLast := math.Inf(1), math.Inf(1) // the sizes of the latest steps
	for range maxRootSteps {
		y, slope := f(t)
		if y < target {
			lo = t
		} else {
			hi = t
		}
		miss := math.Log(target / y)
		step := miss * (y / t) / slope
		switch {
		case miss == 0 || hi-lo <= 2*epsilon*t || hi <= tiny:
			return t
		case lo >= huge:
			return math.Inf(1)
		case math.Abs(step) <= tolerance && math.Abs(miss) <= 100*tolerance:
			return t + t*step
		}
		next := t * math.Exp(step)
		bracketed := lo > 0 && hi <= huge
		switch {
		case bracketed && next > lo && next < hi && math.Abs(step) <= beforeLast/2:
			// Newton's step is good.
		case bracketed:
			next = math.Sqrt(lo) * math.Sqrt(hi)
			if hi < 2*lo {
				next = lo + (hi-lo)/2
			}
			step = math.Log(next / t)
		case next <= lo || next >= hi || !(math.Abs(step) <= min(stride, beforeLast)):
			step = math.Copysign(stride, target-y)
			next = t * math.Exp(step)
			stride *= 2
		}
		t = min(max(next, tiny), huge)
		last, beforeLast = math.Abs(step), last
	}
	return t
}

// expTail returns eᶻ − 1 − z without cancellation.
func expTail(z float64) float64 {
	if math.Abs(z) > 0.125 {
		return math.Exp(z) - 1 - z
	}
	zz := z * z
	return zz * (1.0/2 + z*(1.0/6) + zz*(1.0/24+z*(1.0/120)+zz*(1.0/720+z*(1.0/5040)+
		zz*(1.0/40320+z*(1.0/362880)+zz*(1.0/3628800+z*(1.0/39916800))))))
}

// boxCox returns (e^(q·l) − 1)/q, which tends to l as q tends to 0.
func boxCox(l, q float64) float64 {
	if math.Abs(q) < 1e-100 {
		return l
	}
	return math.Expm1(q*l) / q
}

// logRatio returns ln(a/b) for a ≥ 0 and b > 0, exactly also where the ratio
// is near 1 or overflows.
func logRatio(a, b float64) float64 {
	switch r := a / b; {
	case r > 0.5 && r < 2:
		return math.Log1p((a - b) / b)
	case r > tiny && r < huge:
		return math.Log(r)
	}
	fa, ea := math.Frexp(a)
	fb, eb := math.Frexp(b)
	return math.Log(fa/fb) + float64(ea-eb)*math.Ln2
}

// resize returns a slice of length n, in the memory of s if that is enough.
func resize(s []float64, n int) []float64 {
	if cap(s) < n {
		return make([]float64, n)
	}
	return s[:n]
}
