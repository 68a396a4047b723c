package plot

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/infotrail/infotrail/scene/draw"
)

const (
	// curveTolerance is how far, in pixels, a chord may pass from the middle of its arc.
	curveTolerance = 0.15
	// shortChord is the length, in pixels, of a chord too short to hide a bend.
	shortChord = 1
	// These two end the work on a curve that jumps, or that rounding has made ragged.
	maxHalvings = 60
	maxSamples  = 2048
)

// Sample returns points along the curve f from t = from to t = to, so close
// together that the path through them is within a fraction of a pixel of the
// curve. It cuts the range into at least the given number of equal steps, which
// must be enough to notice every place where the curve doubles back.
//
// All of the curve is sampled alike, so f should clamp what is far out of view.
func Sample(from, to float64, steps int, f func(t float64) draw.Point) []draw.Point {
	return NewSampler(from, to, steps, f).Finish().Path()
}

// Unbounded maps 0 ≤ t ≤ 1 onto 0 to +Inf: evenly up to about 1, at t = ½, and
// ever faster beyond. With it a curve can be sampled over every size of its parameter.
func Unbounded(t float64) float64 { return math.Sinh(math.Tan(t * math.Pi / 2)) }

// Sampler does the work of [Sample] a point at a time, for curves whose points
// are costly. It halves every arc that its chord does not fit, the widest first.
type Sampler struct {
	f       func(t float64) draw.Point
	steps   float64
	samples []sample
	arcs    []arc // in the order in which they are halved
	next    int   // the first of the arcs that is still whole
}

type sample struct {
	t  float64
	at draw.Point
}

// arc is the part of a curve between two samples.
type arc struct {
	from, to int     // indices of samples
	halvings int     // of the whole range, that led to it
	expected float64 // its chord's error, going by the arc of which it is half
}

// NewSampler returns a sampler that has only the curve's two ends.
func NewSampler(from, to float64, steps int, f func(t float64) draw.Point) *Sampler {
	const usual = 64 // samples
	return &Sampler{
		f:       f,
		steps:   float64(steps),
		samples: append(make([]sample, 0, usual), sample{from, f(from)}, sample{to, f(to)}),
		arcs:    append(make([]arc, 0, usual), arc{from: 0, to: 1}),
	}
}

// Done reports whether the curve has all its points.
func (s *Sampler) Done() bool { return s.next == len(s.arcs) || len(s.samples) >= maxSamples }

// Len returns the number of points so far.
func (s *Sampler) Len() int { return len(s.samples) }

// Step adds one point to a curve that is not done.
func (s *Sampler) Step() {
	whole := s.arcs[s.next]
	s.next++
	a, b := s.samples[whole.from], s.samples[whole.to]
	t := (a.t + b.t) / 2
	middle, index := s.f(t), len(s.samples)
	s.samples = append(s.samples, sample{t, middle})

	// An S-shaped arc can cross its chord in the middle, so the error that was
	// expected counts as well as the one that is seen.
	miss := Distance(middle, a.at, b.at)
	coarse := math.Ldexp(1, whole.halvings) < s.steps
	bent := max(miss, whole.expected) > curveTolerance
	if (coarse || bent || lopsided(a.at, middle, b.at)) && whole.halvings < maxHalvings {
		halvings, expected := whole.halvings+1, miss/4 // half a smooth arc has a quarter of its error
		s.arcs = append(s.arcs,
			arc{whole.from, index, halvings, expected},
			arc{index, whole.to, halvings, expected})
	}
}

// lopsided reports whether an arc's middle is so near one end of its chord that
// it says nothing about the rest.
func lopsided(from, middle, to draw.Point) bool {
	return to.Sub(from).Len() > shortChord && math.Abs(Project(middle, from, to)-0.5) > 0.3
}

// Finish adds all the points that are missing, and returns s.
func (s *Sampler) Finish() *Sampler {
	for !s.Done() {
		s.Step()
	}
	return s
}

func (s *Sampler) sorted() []sample {
	direction := cmp.Compare(s.samples[1].t, s.samples[0].t)
	samples := slices.Clone(s.samples)
	sort.Slice(samples, func(i, j int) bool {
		return cmp.Compare(samples[j].t, samples[i].t) == direction
	})
	return samples
}

// Path returns the points so far, in order.
func (s *Sampler) Path() []draw.Point {
	path := make([]draw.Point, s.Len())
	for i, sample := range s.sorted() {
		path[i] = sample.at
	}
	return path
}

// Parameters returns the t of each point of [Sampler.Path].
func (s *Sampler) Parameters() []float64 {
	parameters := make([]float64, s.Len())
	for i, sample := range s.sorted() {
		parameters[i] = sample.t
	}
	return parameters
}
