package agent

import (
	"github.com/infotrail/infotrail/solver/sim"
	"github.com/infotrail/infotrail/solver/world"
)

// The paper's three learners play the longest clouds and experiments. Each has its own Act and
// Learn compiled into a copy of the row's loop, which saves a third of a cycle's time in
// WebAssembly. The methods cannot be one: a call through an interface or a type parameter
// is never inlined.

func (l *greedy) PlayBatchIn(environment sim.Batcher, steps []sim.Step) ([]sim.Step, error) {
	if row, ok := environment.(*world.Row); ok {
		act := func(y int) int { return l.Act(y) }
		learn := func(step *sim.Step) { l.Learn(step) }
		return row.PlayRule(steps, act, learn)
	}
	return environment.PlayBatch(l, steps)
}

func (l *noisy) PlayBatchIn(environment sim.Batcher, steps []sim.Step) ([]sim.Step, error) {
	if row, ok := environment.(*world.Row); ok {
		act := func(y int) int { return l.Act(y) }
		learn := func(step *sim.Step) { l.Learn(step) }
		return row.PlayRule(steps, act, learn)
	}
	return environment.PlayBatch(l, steps)
}

func (l *sampling) PlayBatchIn(environment sim.Batcher, steps []sim.Step) ([]sim.Step, error) {
	if row, ok := environment.(*world.Row); ok {
		act := func(y int) int { return l.Act(y) }
		learn := func(step *sim.Step) { l.Learn(step) }
		return row.PlayRule(steps, act, learn)
	}
	return environment.PlayBatch(l, steps)
}
