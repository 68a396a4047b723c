package random

import "math"

const (
	normalSlices = 1024
	normalGrain  = 1 << 16
)

// halfNormal holds a normal law of variance ½ as equally likely values. Rounding
// them to a grain removes the last bits in which platforms differ.
var halfNormal = func() (table [normalSlices]float64) {
	for i, x := range sliceMeans() {
		table[i] = math.Round(x*normalGrain) / normalGrain
	}
	return table
}()

// sliceMeans cuts the normal law into equally likely slices and returns their
// means, scaled to a variance of ½.
func sliceMeans() (means [normalSlices]float64) {
	var below, squares float64
	for i := range means {
		edge := math.Erfinv(2*float64(i+1)/normalSlices - 1)
		above := math.Exp(-edge * edge)
		means[i] = below - above
		squares += means[i] * means[i]
		below = above
	}
	for i := range means {
		means[i] *= math.Sqrt(normalSlices / (2 * squares))
	}
	return means
}

// Normal returns a standard normal number from the low 20 bits, as the sum of
// two table entries. It takes no branch, and stays within 4.8 of zero.
func Normal(bits uint64) float64 {
	return halfNormal[bits%normalSlices] + halfNormal[bits/normalSlices%normalSlices]
}

// Uniform returns a uniform number strictly between 0 and 1 from the low 21 bits,
// so that one word of 64 bits is enough for three.
func Uniform(bits uint64) float64 {
	odd := int64(bits%(1<<drawBits))*2 + 1
	return float64(float64(odd) * (0.5 / (1 << drawBits)))
}

// Beta returns a draw from the beta law with shapes a and b, each at least 0.1.
func (s *Stream) Beta(a, b float64) float64 {
	x := s.Gamma(a)
	return x / (x + s.Gamma(b))
}

// Gamma returns a draw from the gamma law with a finite, positive shape and a scale of 1,
// by Marsaglia and Tsang's rejection method.
func (s *Stream) Gamma(shape float64) float64 {
	if shape < 1 {
		boost := Exp(Log(s.Float64()) / shape)
		return float64(boost * s.Gamma(shape+1))
	}
	d := shape - 1.0/3
	width := 3 * math.Sqrt(d)
	for {
		x := Normal(s.Uint64())
		v := 1 + x/width
		if v <= 0 {
			continue
		}
		v = float64(v * v * v)
		u := s.Float64()
		xx := float64(x * x)
		surely := u < 1-float64(0.0331*xx*xx) // this test mostly spares the logarithms
		if surely || Log(u) < float64(xx/2)+float64(d*(1-v+Log(v))) {
			return float64(d * v)
		}
	}
}
