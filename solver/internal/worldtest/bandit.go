package worldtest

import (
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// Bandit returns a world that is not a row of cells. It has one state, and the
// levels 0, 1, 2 and so on. Arm z, from 0, pays any of the levels from 0 to z+1 with
// equal chance, so each arm is better than the one before.
func Bandit(arms int) sim.World {
	shape := sim.Shape{States: 1, Actions: arms}
	for level := range arms + 1 {
		shape.Levels = append(shape.Levels, float64(level))
	}
	return sim.Starter(func(luck random.Stream, run int) sim.Environment {
		return &bandit{shape: shape, stream: luck.Child(uint64(run))}
	})
}

type bandit struct {
	shape  sim.Shape
	stream random.Stream
}

func (b *bandit) Shape() sim.Shape { return b.shape }

func (b *bandit) State() int { return 0 }

func (b *bandit) Step(arm int) (reward float64, next int) {
	return float64(b.stream.IntN(arm + 2)), 0
}

func (b *bandit) Copy(old sim.Environment) sim.Environment {
	to, ok := old.(*bandit)
	if !ok {
		to = new(bandit)
	}
	*to = *b
	return to
}

func (b *bandit) Bytes() int { return 64 }
