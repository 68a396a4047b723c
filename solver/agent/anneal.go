package agent

import "github.com/infotrail/infotrail/solver/world"

var anneal = Kind{
	Name: "anneal", Label: "Annealing", cost: 90,
	Help: "Softmax that cools on a fixed schedule, from exploring to greedy.",
	Params: []Param{
		{Name: "temperature", Help: "The temperature at the start, in units of reward.", Default: 1, Max: 1e9},
		{Name: "cooling", Help: "After t cycles the temperature is divided by 1 + t / cooling.", Default: 200, Min: 1, Max: 1e9},
	},
	rule: func(p *Policy) rule {
		temperature, cooling := p.values[0], p.values[1]
		return func(a *Agent, r *row) world.Action {
			return a.boltzmann(r, (1+float64(a.World.Now())/cooling)/temperature)
		}
	},
}
