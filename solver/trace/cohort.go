package trace

import (
	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/run"
	"github.com/infotrail/infotrail/solver/sim"
)

// This file does the work of an Average.

// cohort is the runs that go forward together. That is all of them, unless their
// learners would take too much memory at once. Pulls are counted in whole numbers, so
// the result is the same however the runs are divided.
type cohort struct {
	from, size int       // the index of its first run, and how many it has
	trials     []sim.Run // by run and agent, as far as they are started
	keyframe   int       // that they are being played to
	trial      int       // the next to play
	played     float64   // cycles of all trials so far, those of earlier cohorts included

	batch  sim.Batch
	shares [sampleOutcomes]float64
}

// startCohort starts the cohort that begins with a run.
func (a *Average) startCohort(from int) {
	const mostBytes = 48 << 20
	var bytes int // of one run of every agent
	for agent := range a.trails {
		learner, environment := a.setup.Start(agent, 0)
		bytes += sim.NewRun(copyable(learner), environment).Bytes()
	}
	size := min(max(mostBytes/bytes, 1), a.runs-from)
	a.cohort = cohort{from: from, size: size, trials: a.trials[:0], played: a.played}
}

// Progress returns the share of the work that is done.
func (a *Average) Progress() float64 {
	if a.from == a.runs {
		return 1
	}
	all := float64(len(a.trails)*a.runs) * float64(a.Cycles())
	return a.played / (all + 1) // The 1 keeps it short of 1 until the sums are made too.
}

// Work computes about a millisecond's worth more, and reports whether all is computed.
func (a *Average) Work() (done bool) {
	for budget := run.Slice; budget > 0 && a.from < a.runs; {
		budget = a.playTrial(budget)
		if a.trial == a.size*len(a.trails) {
			a.finishKeyframe()
		}
	}
	return a.from == a.runs
}

// playTrial plays the next trial towards the keyframe, and returns what is left of the budget.
func (a *Average) playTrial(budget int) int {
	const startCost = 3000 // of making a learner and its world, in the units of run.Slice
	agent, index := a.trial%len(a.trails), a.from+a.trial/len(a.trails)
	if a.trial == len(a.trials) {
		a.trials = append(a.trials, *sim.NewRun(a.setup.Start(agent, a.first+index)))
		budget -= startCost
	}
	r, due := &a.trials[a.trial], a.keyframes[a.keyframe]
	places := r.Environment().(*bandit.Machines).Places()
	for r.Cycle() < due && r.Err() == nil {
		if budget <= 0 {
			return 0
		}
		before := r.Cycle()
		steps := r.PlayBatch(&a.batch, due-before)
		a.count(agent, before, steps, places)
		budget -= len(steps) * (a.setup.Policies[agent].Cost() + countCost)
	}
	if index < a.dotRuns {
		a.setDot(&a.frame(agent, a.keyframe)[index], r, places)
	}
	a.trial++
	return budget - measureCost - outcomeCost*min(len(places), sampleOutcomes)
}

// count adds to the table the pulls of some steps, which follow a cycle.
func (a *Average) count(agent, cycle int, steps []sim.Step, places []bandit.Place) {
	stop := a.stopAt(cycle)
	for i := range steps {
		if cycle+i >= a.stops[stop] {
			stop++
		}
		a.pullsAt(agent, stop)[a.outcomeOf[places[steps[i].Action].Arm]]++
	}
	a.played += float64(len(steps))
}

// setDot records where one run stands.
func (a *Average) setDot(dot *Dot, r *sim.Run, places []bandit.Place) {
	pulls := a.shares[:len(places)]
	for _, place := range places {
		pulls[a.outcomeOf[place.Arm]] = float64(place.Pulls)
	}
	s := a.sample(r.Cycle(), 1, pulls)
	s.Reward = r.Reward()
	dot.set(s)
}

// finishKeyframe moves on once the whole cohort has reached its keyframe.
func (a *Average) finishKeyframe() {
	isLastCohort := a.from+a.size == a.runs
	if isLastCohort && a.keyframe > 0 {
		a.sumUpTo(a.keyframe)
	}
	a.trial = 0
	a.keyframe++
	switch {
	case a.keyframe < len(a.keyframes):
	case isLastCohort:
		a.cohort = cohort{from: a.runs}
	default:
		a.startCohort(a.from + a.size)
	}
}
