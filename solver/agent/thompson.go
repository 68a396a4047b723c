package agent

import (
	"github.com/infotrail/infotrail/solver/sim"
)

var thompsonKind = Kind{
	Name: "thompson", Label: "Thompson", cost: 70,
	Help: "Draws each action's mean from its beta posterior, with rewards scaled to run " +
		"from 0 to 1, and takes the best draw.",
	Params: []Param{{
		Name: "prior", Default: 1, Min: 0.1, Max: 1e6,
		Help: "Imagined successes, and as many failures, before the first try.",
	}},
	prepare: func(p *Policy) starter {
		const leastSpan = 1e-300 // a world with one level has none to divide by
		span := max(p.span(), leastSpan)
		return func(b base) sim.Learner {
			return &thompson{base: b, prior: p.params[0], bottom: p.shape.Levels[0], span: span}
		}
	},
}

// thompson takes the best of one draw for each action from
//
//	Beta(prior + successes, prior + failures).
//
// A reward, scaled to run from 0 to 1, counts as that much of a success.
type thompson struct {
	base
	prior        float64
	bottom, span float64 // the lowest level, and the way from it to the highest
}

func (l *thompson) Act(state int) int {
	return l.oneOf(l.argmax(state, func(_ int, r *record) float64 {
		successes := float64(r.count * ((r.mean - l.bottom) / l.span))
		failures := r.count - successes
		return l.stream.Beta(l.prior+successes, l.prior+failures)
	}))
}
