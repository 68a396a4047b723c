package learn

import (
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/trace"
)

// The parts of a cycle's animation, as fractions of it: prizes arrive, the
// agent hops, and then the prize pops as the measure steps towards its corner.
const (
	arrived = 0.2
	hopFrom = 0.12
	landed  = 0.52
	stepped = 0.85
)

// ease returns how far, from 0 to 1, a motion that lasts from one phase to
// another has gone.
func ease(phase, from, to float64) float64 {
	t := min(max((phase-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}

// standing is where an agent is shown, which during a move is between two cycles.
type standing struct {
	state  *trace.State
	before earlier
	cycle  int  // the last cycle whose measure has been reached
	blank  bool // it has no record to show, and its measure is only the prior

	measure            []float64
	reward, mean, info float64

	family  *solver.Finite
	own     solver.Finite
	bound   solver.Point // the optimum with the same information
	optimum []float64
}

// earlier is what an animation needs of the cycle before.
type earlier struct {
	cycle   int // one more than that cycle, so that 0 is none
	measure []float64
	reward  float64
	full    uint64
}

func (a *standing) gap() float64 { return max(0, a.bound.Mean-a.mean) }

// stand brings every agent to a phase of the move into a cycle.
func (v *View) stand(cycle int, phase float64) {
	v.placed = v.placed[:0]
	for i := range v.agents {
		a := &v.agents[i]
		moving := phase < 1 && cycle > 0 && cycle <= v.lengths[i]
		if moving && a.before.cycle != cycle {
			s := v.trace.At(i, cycle-1)
			a.before = earlier{cycle, append(a.before.measure[:0], s.Measure...), s.Reward, s.Full}
		}
		s := v.trace.At(i, cycle)
		a.state, a.cycle, a.family = s, min(cycle, v.lengths[i]), v.familyAt(s, v.cell, &a.own)
		a.blank = v.lacksRun(i) || v.cell >= 0 && !v.showsChoices(i, v.cell)
		if !a.blank {
			v.placed = append(v.placed, i)
		}
		a.measure, a.reward, a.mean, a.info = append(a.measure[:0], s.Measure...), s.Reward, s.Mean, s.Info
		if back := 1 - ease(phase, landed, stepped); moving && back > 0 {
			for k, mass := range a.before.measure {
				a.measure[k] += back * (mass - a.measure[k])
			}
			a.cycle, a.mean, a.info = cycle-1, a.family.Mean(a.measure), a.family.Info(a.measure)
			if phase < landed {
				a.reward = a.before.reward
			}
		}
		a.bound = optimum(a.family, a.info, solver.Upper)
		a.optimum = a.family.Measure(a.optimum, a.bound.Beta)
	}
}

// showsChoices reports whether an agent has made choices in a cell that the
// picture may show.
func (v *View) showsChoices(agent, cell int) bool {
	return !v.hidden(agent) && v.agents[agent].state.HasChosen(cell)
}

// optimum returns the point of a branch at an information that a measure has,
// which is finite and not negative, so the solver cannot refuse it.
func optimum(family solver.Family, info float64, branch solver.Branch) solver.Point {
	point, _ := family.AtInfo(max(info, 0), branch)
	return point
}

// noValue stands in for a number that an agent does not have.
const noValue = "–"

// total writes a reward collected so far.
func total(reward float64) string {
	if reward == float64(int64(reward)) {
		return plot.Fixed(reward, 0)
	}
	return plot.Number(reward, 4)
}
