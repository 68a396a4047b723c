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
		Label: "Prior counts", Useful: Range{From: 0.1, To: 100, Log: true},
		Help: "Imagined successes, and as many failures, before the first try.",
	}},
	prepare: func(p *Policy) starter {
		return func(b base) sim.Learner {
			return &thompson{base: b, prior: p.params[0], unit: p.unitScale()}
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
	prior float64
	unit  unitScale
}

func (l *thompson) Act(state int) int {
	least := l.prior / 2 // between levels that are very close, a rounded mean can be far outside
	return l.settledOneOf(l.argmax(state, func(_ int, r *record) float64 {
		successes := float64(r.count * l.unit.of(r.mean))
		failures := r.count - successes
		return l.stream.Beta(max(l.prior+successes, least), max(l.prior+failures, least))
	}))
}
