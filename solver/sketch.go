package solver

import "math"

const (
	bins = 2048
	// sketchReach is the greatest t at which a sketch stands in for its family.
	// A bin's relative error is at most (t/bins)⁴/1536, which is then 4e-11.
	sketchReach = bins / 64

	// A family is sketched only if it has this many outcomes, so that a sketch pays, and
	// if its prior is spread widely enough to survive the rounding of the sketch's utilities.
	minSketchedOutcomes = 8 * bins
	minSketchedVariance = 1e-8
)

// sketch stands in for very many outcomes with a few thousand, so that a solve
// costs one pass without exponentials, not several with them. It cuts the range
// of the utilities into bins, and replaces each bin's outcomes with the two of
// Gauss's quadrature rule, which have the same mass and first three moments.
type sketch struct {
	discrete // with utilities from 0 to 1
	moments  [bins + 1][4]float64
	sample   discrete // of the outcomes themselves, which sees inside a bin
}

// estimate is a rough kernel for any t.
func (s *sketch) estimate(t float64, b Branch) state {
	if t <= 2*bins {
		return s.exponential(t, b)
	}
	return s.sample.exponential(t, b)
}

// takeSample keeps d's two ends and about as many other outcomes as there are bins.
func (s *sketch) takeSample(d *discrete) {
	m := &s.sample
	m.utility = append(m.utility[:0], d.lo, d.hi)
	m.prior = append(m.prior[:0], d.topMass[Lower], d.topMass[Upper])
	stride := len(d.utility)/bins | 1 // rounded up to an odd number
	for i := 0; i < len(d.utility); i += stride {
		if x := d.utility[i]; x > d.lo && x < d.hi {
			m.utility = append(m.utility, x)
			m.prior = append(m.prior, d.prior[i]*float64(stride))
		}
	}
	divide(m.prior, pairwiseSum(m.prior))
	m.alpha = 1
	m.summarize(d.lo, d.hi)
}

// updateSketch sketches d if it is a large exponential family.
func (d *discrete) updateSketch() {
	isLarge := len(d.prior) >= minSketchedOutcomes
	d.sketched = d.alpha == 1 && isLarge && d.variance > minSketchedVariance
	if !d.sketched {
		return
	}
	if d.sketch == nil {
		d.sketch = new(sketch)
	}
	s := d.sketch
	lo, hi := d.lo, d.hi
	unit := bins / d.span
	clear(s.moments[:])
	prior := d.prior[:len(d.utility)]
	for i, x := range d.utility {
		if x > lo && x < hi {
			place := (x - lo) * unit
			bin := int(place)
			u := place - float64(bin) // from 0 to 1 across the bin
			m, nu := &s.moments[bin], prior[i]
			m[0] += nu
			m[1] += nu * u
			m[2] += nu * u * u
			m[3] += nu * u * u * u
		}
	}
	s.utility = append(s.utility[:0], 0, 1)
	s.prior = append(s.prior[:0], d.topMass[Lower], d.topMass[Upper])
	for bin, m := range &s.moments {
		if m[0] > 0 {
			s.addBin(bin, m)
		}
	}
	s.alpha = 1
	d.rough = s
	s.summarize(0, 1)
	s.takeSample(d)
}

// addBin adds the outcomes that match a bin's raw moments.
func (s *sketch) addBin(bin int, m [4]float64) {
	add := func(u, nu float64) {
		x := (float64(bin) + min(max(u, 0), 1)) / bins
		s.utility = append(s.utility, min(max(x, tiny), 1-epsilon))
		s.prior = append(s.prior, nu)
	}
	mean := m[1] / m[0]
	variance := m[2]/m[0] - mean*mean
	if variance < 1e-12 {
		add(mean, m[0])
		return
	}
	// Gauss's two points lie at mean + skew ± half, with the masses that keep the mean.
	skew := (m[3]/m[0] - mean*(3*variance+mean*mean)) / (2 * variance)
	half := math.Sqrt(skew*skew + variance)
	add(mean+skew-half, m[0]*(half+skew)/(2*half))
	add(mean+skew+half, m[0]*(half-skew)/(2*half))
}
