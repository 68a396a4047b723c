package agent

import (
	"slices"

	"github.com/infotrail/infotrail/solver/sim"
)

var qLearningKind = Kind{
	Name: "qlearning", Label: "Q-learning", cost: 12,
	Help: "Plans ahead: values each action by its reward and by where it leads, " +
		"and is ε-greedy on those values.",
	Params: []Param{epsilonParam, {
		Name: "step", Default: 0.1, Max: 1,
		Label: "Step size", Useful: Range{From: 0.001, To: 1, Log: true},
		Help: "How far a value moves towards each new estimate of it.",
	}, {
		Name: "discount", Default: 0.9, Max: 1,
		Label: "Discount", Useful: Range{From: 0, To: 1},
		Help: "What a reward is worth for each cycle that it lies ahead.",
	}},
	prepare: func(p *Policy) starter {
		return func(b base) sim.Learner {
			return &qLearning{
				base: b, q: make([]float64, len(b.records)),
				epsilon: p.params[0], step: p.params[1], discount: p.params[2],
			}
		}
	},
}

// qLearning is Watkins's rule. It is ε-greedy on values Q, which start at 0. When
// action z in state y brings the reward x and leads to y′,
//
//	Q(y, z) += step·(x + discount·max Q(y′, ·) − Q(y, z)).
type qLearning struct {
	base
	epsilon, step, discount float64
	q                       []float64 // by pair of state and action
}

// values returns Q(y, ·).
func (l *qLearning) values(y int) []float64 { return l.q[l.pair(y, 0):][:l.actions] }

func (l *qLearning) Act(y int) int {
	if l.stream.Float64() < l.epsilon {
		return l.stream.IntN(l.actions)
	}
	q := l.values(y)
	return l.oneOf(l.argmax(y, func(z int, _ *record) float64 { return q[z] }))
}

func (l *qLearning) Learn(s *sim.Step) {
	l.base.Learn(s)
	q := l.values(s.State)
	target := s.Reward + float64(l.discount*slices.Max(l.values(s.Next)))
	q[s.Action] += float64(l.step * (target - q[s.Action]))
}

func (l *qLearning) Copy(old sim.Learner) sim.Learner {
	to := l.base.Copy(old).(*qLearning)
	copy(to.q, l.q)
	return to
}

func (l *qLearning) Bytes() int { return l.base.Bytes() + len(l.q)*bytesPerNumber }
