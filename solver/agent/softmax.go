package agent

import (
	"github.com/infotrail/infotrail/solver/internal/quick"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

var softmaxKind = Kind{
	Name: "softmax", Label: "Softmax", cost: 25,
	Help: "Picks each action in proportion to exp(mean / T), at a fixed temperature T.",
	Params: []Param{{
		Name: "temperature", Default: 0.2, Max: 1e9,
		Label: "Temperature", Useful: Range{From: 0.01, To: 10, Log: true},
		Help: "T, in units of reward; 0 is greedy.",
	}},
	prepare: func(p *Policy) starter {
		return func(b base) sim.Learner { return &softmax{base: b, temperature: p.params[0]} }
	},
}

// softmax picks each action in proportion to exp(mean/T).
type softmax struct {
	base
	temperature float64
}

func (l *softmax) Act(state int) int { return l.boltzmann(state, 1/l.temperature) }

// boltzmann draws an action in proportion to exp(β·mean), and notes that β.
func (b *base) boltzmann(state int, beta float64) int {
	b.beta = beta
	best := b.argmax(state, meanReward)
	if beta == infinity {
		return b.breakTie(best)
	}
	row := b.row(state)
	top := row[best[0]].mean // taking it from each mean keeps exp from overflowing
	cumulative := b.scratch
	var total float64
	for action := range row {
		total += random.Exp(float64(beta * (row[action].mean - top)))
		cumulative[action] = total
	}
	// The action is the number of cumulative weights that a uniform draw reaches.
	draw := b.stream.Float64() * total
	action := 0
	for _, weight := range cumulative[:len(cumulative)-1] {
		action += quick.Bit(draw >= weight)
	}
	return action
}
