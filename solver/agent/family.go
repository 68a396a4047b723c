package agent

import (
	"math"

	"github.com/infotrail/infotrail/solver/random"
)

// family tabulates, by mean, the exponential family on the levels with a flat
// prior. Solving for β in every cycle would cost ten times the rest of it.
// Between knots the law is the mixture of its neighbours that has the exact
// mean, and knots are added until its CDF is within familyTolerance.
type family struct {
	knots []knot
	// guide gives the first knot to try for each equal slice of the means.
	guide        [guideSize]int32
	bottom, step float64
}

const (
	familyTolerance = 1e-5
	guideSize       = 4096
)

// knot holds the family from one mean up to the next knot's.
type knot struct {
	mean, end float64
	cdf       []line // at each level but the top
}

type line struct{ value, slope float64 }

func (l line) at(offset float64) float64 { return l.value + float64(l.slope*offset) }

// member is the family's law at one β.
type member struct {
	beta, mean float64
	cdf        []float64
}

func newMember(levels []float64, beta float64) member {
	m := member{beta: beta, cdf: make([]float64, len(levels))}
	peak := levels[0]
	if beta > 0 {
		peak = levels[len(levels)-1]
	}
	var total float64
	for i, x := range levels {
		weight := 1.0
		if x != peak {
			weight = random.Exp(float64(beta * (x - peak)))
		}
		total += weight
		m.mean += float64(weight * x)
		m.cdf[i] = total
	}
	m.mean /= total
	m.cdf = m.cdf[:len(levels)-1]
	for i := range m.cdf {
		m.cdf[i] /= total
	}
	return m
}

func newFamily(levels []float64) *family {
	span := levels[len(levels)-1] - levels[0]
	f := &family{bottom: levels[0], step: (guideSize - 1) / span}
	flat := newMember(levels, 0)
	f.cover(levels, newMember(levels, -infinity), flat)
	f.cover(levels, flat, newMember(levels, infinity))
	f.knots[len(f.knots)-1].end = infinity
	at := 0
	for i := range f.guide {
		for at < len(f.knots)-1 && f.slice(f.knots[at].end) < i {
			at++
		}
		f.guide[i] = int32(at)
	}
	return f
}

// cover adds the knots from one member up to another, halving in β.
func (f *family) cover(levels []float64, low, high member) {
	if high.mean <= low.mean {
		return
	}
	beta := float64((low.beta + high.beta) / 2)
	switch unit := 1 / (levels[len(levels)-1] - levels[0]); {
	case math.IsInf(beta, -1):
		beta = float64(2*high.beta) - unit
	case math.IsInf(beta, 1):
		beta = float64(2*low.beta) + unit
	}
	middle := newMember(levels, beta)
	k := knot{mean: low.mean, end: high.mean, cdf: make([]line, len(low.cdf))}
	var worst float64
	for i, p := range low.cdf {
		k.cdf[i] = line{p, (high.cdf[i] - p) / (high.mean - low.mean)}
		worst = max(worst, math.Abs(k.cdf[i].at(middle.mean-low.mean)-middle.cdf[i]))
	}
	// The middle is a fair probe only if it is not close to an end in mean.
	share := (middle.mean - low.mean) / (high.mean - low.mean)
	if worst <= float64(familyTolerance*min(share, 1-share)) || share <= 0 || share >= 1 {
		f.knots = append(f.knots, k)
		return
	}
	f.cover(levels, low, middle)
	f.cover(levels, middle, high)
}

func (f *family) slice(mean float64) int { return int((mean - f.bottom) * f.step) }

// knot returns the knot that covers a mean.
func (f *family) knot(mean float64) *knot {
	i := f.guide[f.slice(mean)&(guideSize-1)]
	for f.knots[i].end < mean {
		i++
	}
	return &f.knots[i]
}
