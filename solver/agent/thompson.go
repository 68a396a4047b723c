package agent

import "github.com/infotrail/infotrail/solver/world"

var thompson = Kind{
	Name: "thompson", Label: "Thompson", cost: 250,
	Help: "Draws each action's mean from its beta posterior, with rewards scaled to run from 0 to 1, and takes the best draw.",
	Params: []Param{
		{Name: "prior", Help: "Imagined successes, and as many failures, before the first try.", Default: 1, Min: 0.1, Max: 1e6},
	},
	rule: func(p *Policy) rule {
		prior, bottom, span := p.values[0], p.bottom, max(p.span, 1e-300)
		draw := func(a *Agent, m *pair) float64 {
			successes := float64(m.n * ((m.mean - bottom) / span))
			return a.stream.Beta(prior+successes, prior+(m.n-successes))
		}
		return func(a *Agent, r *row) world.Action {
			return a.oneOf(best(draw(a, &r[0]), draw(a, &r[1]), draw(a, &r[2])))
		}
	},
}
