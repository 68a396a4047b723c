package agent

import (
	"github.com/infotrail/infotrail/solver/random"
)

// unitScale rescales rewards so that the levels run from 0 to 1. A rule can then
// treat a mean as the chance of a coin.
type unitScale struct {
	bottom, span float64 // the lowest level, and the way from it to the highest
}

func (p *Policy) unitScale() unitScale {
	if len(p.shape.Levels) == 1 {
		return unitScale{span: infinity} // which puts every reward at 0
	}
	return unitScale{bottom: p.shape.Levels[0], span: p.span()}
}

// of returns a reward on this scale.
func (s unitScale) of(reward float64) float64 { return (reward - s.bottom) / s.span }

// chance returns a record's mean on this scale. It is exactly 0 or 1 if only the
// rounding of a long sum, as of thirds, keeps it from that.
func (s unitScale) chance(r *record) float64 {
	const rounding = 1e-10
	switch m := s.of(r.mean); {
	case m < rounding:
		return 0
	case m > 1-rounding:
		return 1
	default:
		return m
	}
}

// coinKL returns kl(p, q), the divergence of a coin with chance p from one with chance q.
func coinKL(p, q float64) float64 { return klTerm(p, q) + klTerm(1-p, 1-q) }

// klTerm returns p·ln(p/q).
func klTerm(p, q float64) float64 {
	switch {
	case p == 0 || p == q:
		return 0
	case q == 0:
		return infinity
	}
	return float64(p * random.Log(p/q))
}
