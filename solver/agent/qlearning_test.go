package agent

import (
	"math"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// ladder has four rungs. Action 0 pays 1 and drops to the bottom. Action 1 climbs
// and pays nothing, but on the top rung it pays 10 and drops.
type ladder struct{ rung int }

const rungs = 4

var ladders = sim.Starter(func(random.Stream, int) sim.Environment { return new(ladder) })

func (*ladder) Shape() sim.Shape {
	return sim.Shape{States: rungs, Actions: 2, Levels: []float64{0, 1, 10}}
}

func (l *ladder) State() int { return l.rung }

func (l *ladder) Step(action int) (reward float64, next int) {
	switch {
	case action == 0:
		reward = 1
	case l.rung == rungs-1:
		reward = 10
	default:
		next = l.rung + 1
	}
	l.rung = next
	return reward, next
}

// valueIteration returns the ladder's optimal Q.
func valueIteration(discount float64) (q [rungs][2]float64) {
	for range 1000 {
		for rung := range q {
			for action := range q[rung] {
				reward, next := (&ladder{rung}).Step(action)
				q[rung][action] = reward + discount*slices.Max(q[next][:])
			}
		}
	}
	return q
}

func TestQLearningAgainstValueIteration(t *testing.T) {
	t.Parallel()
	for text, discount := range map[string]float64{
		"qlearning:0.5": 0.9, "qlearning:1:step=0.5:discount=0.3": 0.3, "qlearning:1:discount=0": 0,
	} {
		r := start(t, text, ladders, Options{})
		play(t, r, 200_000)
		for rung, want := range valueIteration(discount) {
			got := r.Learner().(*qLearning).values(rung)
			if math.Abs(got[0]-want[0])+math.Abs(got[1]-want[1]) > 1e-9 {
				t.Errorf("%s: Q on rung %d is %v, want %v", text, rung, got, want)
			}
		}
	}
}

func TestQLearningStepsAndChooses(t *testing.T) {
	t.Parallel()
	r := start(t, "qlearning", ladders, Options{})
	checkShares(t, "qlearning at first", policy(r), []float64{0.5, 0.5})
	l := r.Learner().(*qLearning)
	l.Learn(&sim.Step{State: 1, Action: 0, Reward: 10, Level: 2})
	l.Learn(&sim.Step{State: 0, Action: 1, Next: 1})
	// 0.1 × 10 is 1, and 0.1 × 0.9 × 1 is 0.09.
	if l.values(1)[0] != 1 || math.Abs(l.values(0)[1]-0.09) > 1e-15 {
		t.Errorf("Q is %v", l.q)
	}
	checkShares(t, "qlearning", policy(r), []float64{0.05, 0.95})
}
