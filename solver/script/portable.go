package script

import (
	"math"

	"github.com/infotrail/infotrail/solver/random"
)

// The functions of this file give the same bits on every platform, which those of package
// math do not. Each takes any number, and returns NaN outside its domain. A product that
// is then added to is wrapped in float64(), which stops a compiler from fusing the two.

func exp(x float64) float64 {
	const reach = 700 // of random.Exp
	switch {
	case math.IsNaN(x):
		return x
	case math.Abs(x) <= reach:
		return random.Exp(x)
	}
	root := random.Exp(min(float64(x/2), reach))
	return float64(root * root)
}

func log(x float64) float64 {
	switch {
	case !(x > 0):
		return math.NaN()
	case x > math.MaxFloat64:
		return x
	case x < random.LeastLog:
		return random.Log(x*0x1p200) - 200*math.Ln2
	}
	return random.Log(x)
}

// log2 is exact for powers of 2.
func log2(x float64) float64 {
	if fraction, exponent := math.Frexp(x); fraction == 0.5 {
		return float64(exponent - 1)
	}
	return log(x) / math.Ln2
}

// log10 is exact for powers of 10.
func log10(x float64) float64 {
	y := log(x) / math.Ln10
	if nearest := math.Round(y); isFinite(y) && math.Pow10(int(nearest)) == x {
		return nearest
	}
	return y
}

// log1p divides out the error of rounding 1 + x.
func log1p(x float64) float64 {
	sum := 1 + x
	if sum == 1 || sum > math.MaxFloat64 {
		return x
	}
	return float64(log(sum) * (x / (sum - 1)))
}

// expm1 divides out the error of rounding eˣ, where that is near 1.
func expm1(x float64) float64 {
	y := exp(x)
	switch {
	case y == 1:
		return x
	case math.Abs(x) > 1:
		return y - 1
	}
	return float64((y - 1) * (x / log(y)))
}

func tanh(x float64) float64 {
	y := expm1(float64(-2 * math.Abs(x)))
	return math.Copysign(y/(y+2), x)
}

// pow returns xʸ. It multiplies where y is small and whole, so that squares are exact.
func pow(x, y float64) float64 {
	const mostMultiplied = 1024
	isWhole := y == math.Floor(y)
	switch {
	case isWhole && y < 0 && y >= -mostMultiplied:
		return 1 / pow(x, -y)
	case isWhole && y >= 0 && y <= mostMultiplied:
		result := 1.0
		for n := int(y); n > 0; n >>= 1 {
			if n&1 == 1 {
				result *= x
			}
			x *= x
		}
		return float64(result)
	case x == 1:
		return 1
	case y == 0.5:
		return math.Sqrt(x)
	case x == 0:
		return exp(y * math.Inf(-1))
	case x < 0 && math.Abs(math.Mod(y, 2)) == 1:
		return -pow(-x, y)
	case x < 0 && isWhole:
		return pow(-x, y)
	}
	return exp(float64(y * log(x)))
}

func sin(x float64) float64 { return sinTurned(x, 0) }
func cos(x float64) float64 { return sinTurned(x, 1) }

// sinTurned returns sin(x + quarters·π/2), to about 1e-16·|x|.
func sinTurned(x float64, quarters int) float64 {
	if !isFinite(x) {
		return math.NaN()
	}
	// Write x as k·π/2 + r. The first part of π/2 is short, so that its multiples are exact.
	const high = 0x1.921fb544p0
	const low = math.Pi/2 - high
	if math.Abs(x) > 1e6 {
		x = math.Mod(x, 2*math.Pi)
	}
	k := math.Round(x / (math.Pi / 2))
	r := x - float64(k*high) - float64(k*low)
	quarters += int(k)

	// Taylor's series of sin(r)/r or of cos r, from its last term.
	isSine := quarters&1 == 0
	n := 20.0
	if isSine {
		n++
	}
	sum := 1.0
	for ; n > 1; n -= 2 {
		sum = 1 - r*r*sum/(n*(n-1))
	}
	if isSine {
		sum = float64(sum * r)
	}
	if quarters&2 != 0 {
		return -sum
	}
	return sum
}

// lgamma returns ln Γ(x) for x > 0, by Stirling's series from 15 up.
func lgamma(x float64) float64 {
	switch {
	case !(x > 0):
		return math.NaN()
	case x == 1 || x == 2:
		return 0
	case x > math.MaxFloat64:
		return x
	}
	product := 1.0
	for ; x < 15; x++ {
		product *= x
	}
	xx := x * x
	series := (1.0/12 - (1.0/360-(1.0/1260-(1.0/1680-1.0/1188/xx)/xx)/xx)/xx) / x
	return float64((x-0.5)*log(x)) - x + log(math.Sqrt(2*math.Pi)/product) + series
}

// erf sums the series e^(−x²)·Σ 2ⁿ·x²ⁿ⁺¹/(2n + 1)!!, whose terms have one sign.
func erf(x float64) float64 {
	if math.Abs(x) > 6 {
		return math.Copysign(1, x)
	}
	sum, term := x, x
	for n := 3.0; math.Abs(term) > 1e-17*math.Abs(sum); n += 2 {
		term = 2 * x * x * term / n
		sum += term
	}
	return max(-1, min(2/math.SqrtPi*exp(float64(-x*x))*sum, 1))
}

// fsum adds numbers, and adds back what each addition has rounded off.
func fsum(numbers []float64) float64 {
	var sum, lost float64
	for _, x := range numbers {
		next := sum + x
		if math.Abs(sum) >= math.Abs(x) {
			lost += sum - next + x
		} else {
			lost += x - next + sum
		}
		sum = next
	}
	if !isFinite(sum) {
		return sum
	}
	return sum + lost
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }
