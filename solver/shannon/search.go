package shannon

import "math"

const (
	closeness = 1e-11 // the relative width at which a bracket of β is one β
	maxTries  = 300
	// maxSlowBlends is how many blends in a row may fail to halve the miss.
	maxSlowBlends = 4
	// bisectEvery says how often a run of slow tries bisects.
	bisectEvery = 4
)

// search finds the point of the curve at which β, I or −regret, all of which
// rise along it, meets a target. It keeps a point on either side. On a straight
// piece their β close in while their I stay apart, and it then blends the two.
type search struct {
	given  Given
	target float64
	lo, hi sample // hi.beta is 0 until there is one

	tried    [2]struct{ beta, miss float64 } // the latest first
	tries    int
	slow     int // tries in a row that did not halve the miss
	blending bool
}

// begin starts a search between the two ends of the curve.
func (s *search) begin(given Given, target float64, start, end *sample) {
	s.given, s.target = given, target
	s.tries, s.slow = 0, 0
	s.blending = false
	s.lo.set(*start)
	s.hi.set(*end)
}

// miss returns how far p is past the target.
func (s *search) miss(p *sample) float64 {
	switch {
	case s.given == Info:
		return p.info - s.target
	case s.given == Mean:
		return -p.regret - s.target
	case p.beta == s.target:
		return 0 // also where both are infinite
	}
	return p.beta - s.target
}

// narrow takes in a point of the curve, if it is inside the bracket.
func (s *search) narrow(p *sample) {
	miss := s.miss(p)
	switch {
	case p.beta < s.lo.beta || s.hi.beta > 0 && p.beta > s.hi.beta || p.beta == 0:
		return
	case miss < 0 && !math.IsInf(p.beta, 1):
		s.lo.set(*p)
	default:
		s.hi.set(*p)
	}
	s.slow++
	if math.Abs(miss) < min(math.Abs(s.tried[0].miss), math.Abs(s.tried[1].miss))/2 {
		s.slow = 0
	}
	s.tried[1] = s.tried[0]
	s.tried[0].beta, s.tried[0].miss = p.beta, miss
}

// answer returns the point that ends the search, or nil, and whether it meets
// the target.
func (s *search) answer() (p *sample, met bool) {
	slack := 1e-12 * math.Abs(s.target)
	switch {
	case s.given == Beta:
		slack = 0
	case s.given == Info && s.target > 0:
		slack = min(slack, 1) + 1e-15
	}
	switch {
	case s.miss(&s.lo) >= -slack:
		return &s.lo, true
	case s.hi.beta > 0 && s.miss(&s.hi) <= slack:
		return &s.hi, true
	case s.tries >= maxTries || s.blending && s.slow > maxSlowBlends:
		p = &s.lo
		if s.miss(&s.hi) < -s.miss(p) {
			p = &s.hi
		}
		return p, math.Abs(s.miss(p)) <= 1e3*slack
	}
	return nil, false
}

// propose returns the β to try next, and whether to improve q or only measure
// it. It sets q, which holds the last marginal tried, to the one to start from.
func (s *search) propose(q []float64, evals int) (beta float64, improve bool) {
	lo, hi := &s.lo, &s.hi
	s.tries++
	switch {
	case s.given == Beta:
		beta = s.target
	case hi.beta == 0:
		beta = math.Inf(1)
	case lo.beta >= hi.beta*(1-closeness):
		// The bracket has closed on a straight piece, whose rules are blends of its two ends.
		if !s.blending {
			s.blending = true
			s.slow = 0
		}
		share := s.miss(lo) / (s.miss(lo) - s.miss(hi))
		blend(q, lo.q, hi.q, share)
		return min(lo.beta+share*(hi.beta-lo.beta), hi.beta), false
	default:
		beta = s.guess(evals)
	}
	// Start between the two ends if they are close, and otherwise from the nearer one.
	switch {
	case lo.beta > 0 && hi.beta > 0 && hi.beta < 4*lo.beta:
		blend(q, lo.q, hi.q, (beta-lo.beta)/(hi.beta-lo.beta))
	case hi.beta > 0 && hi.beta < 2*beta:
		copy(q, hi.q)
	case lo.beta > 0 || s.given != Beta:
		copy(q, lo.q)
	}
	return beta, true
}

// guess takes secant steps while they work, then chords, which find straight
// pieces, and bisects now and then so that the bracket always closes.
func (s *search) guess(evals int) float64 {
	lo, hi := &s.lo, &s.hi
	a, b := s.tried[0], s.tried[1]
	secant := a.beta - a.miss*(a.beta-b.beta)/(a.miss-b.miss)
	switch {
	case evals >= 2 && s.slow == 0 && secant > lo.beta && secant < hi.beta:
		return secant
	case math.IsInf(hi.beta, 1):
		return max(chord(lo, hi, 0), 2*lo.beta)
	case evals > 0 && s.slow%bisectEvery == bisectEvery-1:
		return middle(lo.beta, hi.beta)
	}
	return chord(lo, hi, closeness/3)
}

// chord returns the β whose tangent is parallel to the chord between two points
// of the curve. That β finds a straight piece between them in a few tries. It is
// kept a share margin inside theirs, so that a piece gets bracketed from both
// sides.
func chord(lo, hi *sample, margin float64) float64 {
	beta := (hi.info - lo.info) / (lo.regret - hi.regret)
	if !(beta > lo.beta*(1-1e-6) && beta < hi.beta*(1+1e-6)) || beta <= 0 {
		return middle(lo.beta, hi.beta) // the chord is lost in rounding
	}
	return min(max(beta, lo.beta*(1+margin)), hi.beta*(1-margin))
}

// middle returns a β well inside a bracket, which may start at 0 or end at +Inf.
func middle(lo, hi float64) float64 {
	switch {
	case lo == 0:
		return min(hi/4, 1)
	case math.IsInf(hi, 1):
		return 4 * lo
	}
	return math.Sqrt(lo) * math.Sqrt(hi)
}
