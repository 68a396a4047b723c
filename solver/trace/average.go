package trace

import (
	"errors"
	"slices"
	"sort"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/parallel"
	"github.com/infotrail/infotrail/solver/run"
)

// Average is many runs of each of some agents in a bandit, added up cycle by cycle. An
// agent's measure is the share of its pulls so far that went to each arm, over all its
// runs. The outcomes are the arms, from the worst to the best.
//
// Its work covers the first cycles of all the runs before it goes on to later ones, so
// those can be shown long before the last are computed. With a script among the agents, it
// covers a few whole runs first, and then adds more: see [Average.Averaged]. It also keeps a
// dot for each run, as a [Cloud] does, if there are at most four arms.
type Average struct {
	*parallel.Job
	Arms   []int          // the arm, as in bandit.Config, that each outcome is
	Family *solver.Finite // of those outcomes

	setup       *run.Setup
	first, runs int   // the number of its first run, and how many there are
	averaged    int   // how many of those are added up
	outcomeOf   []int // by arm

	// stops are the cycles at which the measures are known. pulls has, by agent, the count so
	// far for each stop and outcome, as far as the work has come.
	stops []int
	pulls [][]float64

	keyframes []int      // some of the stops
	trails    [][]Sample // by agent and keyframe, as far as the work has come
	dots      dotTable
}

// NewAverage returns the average of some runs from c.Run on, with only cycle 0 computed.
// The world must be a [bandit.Config]. The lens is not used.
func NewAverage(c Config, runs int) (*Average, error) {
	machines, ok := c.World.(bandit.Config)
	if !ok {
		return nil, errors.New("an average needs a bandit as its world")
	}
	if err := run.CheckSize(len(c.Agents), runs, c.length()); err != nil {
		return nil, err
	}
	setup, err := run.New(c.run())
	if err != nil {
		return nil, err
	}
	a := &Average{setup: setup, first: c.Run, runs: runs, trails: make([][]Sample, len(c.Agents))}
	if err := a.rank(machines.Means()); err != nil {
		return nil, err
	}
	a.chooseStops(c.length())
	trials := averageTrials{a, a.planStages(c.Agents), make([][]float64, len(c.Agents))}
	a.averaged = runs
	if len(trials.stages) > 0 {
		a.averaged = trials.stages[0].endRun
	}
	a.recordStart()
	a.Job = parallel.New(trials, trials.groups()...)
	a.IsRemote = c.isRemote()
	return a, nil
}

// rank puts the arms in the order of their means.
func (a *Average) rank(means []float64) (err error) {
	for arm := range means {
		a.Arms = append(a.Arms, arm)
	}
	sort.SliceStable(a.Arms, func(i, j int) bool { return means[a.Arms[i]] < means[a.Arms[j]] })
	a.outcomeOf = make([]int, len(means))
	for outcome, arm := range a.Arms {
		a.outcomeOf[arm] = outcome
	}
	a.Family, err = solver.NewFinite(slices.Sorted(slices.Values(means)), nil)
	return err
}

// chooseStops chooses the stops and the keyframes, within the room for what is kept at them.
func (a *Average) chooseStops(cycles int) {
	const mostCounts = 4 << 20 // which take 32 MB
	agents, arms := len(a.trails), len(a.Arms)
	a.stops = roundCycles(cycles, 10_000)
	if agents*len(a.stops)*arms > mostCounts {
		a.stops = roundCycles(cycles, 1000)
	}

	var dotRuns int
	if arms <= sampleOutcomes {
		dotRuns = min(a.runs, MaxCloud)
	}
	for _, cycle := range keyframesFor(cycles, agents*dotRuns) {
		a.keyframes = append(a.keyframes, a.stops[a.stopAt(cycle)])
	}
	a.keyframes = slices.Compact(a.keyframes)
	a.dots = newDotTable(agents, len(a.keyframes), dotRuns)
}

// recordStart fills in cycle 0, at which nothing has been pulled.
func (a *Average) recordStart() {
	for agent := range a.trails {
		a.pulls = append(a.pulls, make([]float64, len(a.Arms)))
		for range a.dots.runs {
			a.dots.add(agent, 0)
		}
	}
	a.sampleTrails(0, 0)
}

// roundCycles lists every cycle up to exact, a power of ten, then every tenth up to ten
// times exact, then every hundredth, and so on. It ends with last.
func roundCycles(last, exact int) (cycles []int) {
	for cycle, step := 0, 1; cycle < last; cycle += step {
		cycles = append(cycles, cycle)
		if cycle == exact*step {
			step *= 10
		}
	}
	return append(cycles, last)
}

// stopAt returns the index of the last stop up to a cycle.
func (a *Average) stopAt(cycle int) int { return sort.SearchInts(a.stops, cycle+1) - 1 }

// pullsAt returns an agent's row of the table of pulls.
func (a *Average) pullsAt(agent, stop int) []float64 {
	return a.pulls[agent][stop*len(a.Arms):][:len(a.Arms)]
}

// sampleTrails sets the samples from one keyframe to another, at which the trails then end.
func (a *Average) sampleTrails(from, to int) {
	measure := make([]float64, len(a.Arms))
	for agent, trail := range a.trails {
		trail = slices.Clone(trail[:from]) // Callers may still hold the old one.
		for _, cycle := range a.keyframes[from : to+1] {
			trail = append(trail, a.At(agent, cycle, measure))
		}
		a.trails[agent] = trail
	}
}

// At returns an agent's sample at a cycle, and fills measure, which has an entry for each
// arm. Its Reward is what so many pulls are worth on average.
//
// It is exact at every cycle up to 10,000, or up to 1,000 if the table would otherwise pass
// 32 MB. A later cycle is rounded down to four significant digits, or to three.
func (a *Average) At(agent, cycle int, measure []float64) Sample {
	lastComputed := len(a.pulls[agent])/len(a.Arms) - 1
	stop := min(a.stopAt(cycle), lastComputed)
	copy(measure, a.pullsAt(agent, stop))
	s := a.sample(a.stops[stop], a.averaged, measure)
	s.Reward = float64(s.Cycle) * s.Mean
	return s
}

// sample turns the pulls of some runs into shares, in place, and measures them.
func (a *Average) sample(cycle, runs int, pulls []float64) Sample {
	for outcome := range pulls {
		pulls[outcome] /= float64(cycle) * float64(runs)
	}
	if cycle == 0 {
		copy(pulls, a.Family.Prior())
	}
	s := Sample{Cycle: cycle}
	s.setMeasure(pulls, a.Family.Utility(), a.Family.Prior())
	return s
}

// Cycles returns the length of the runs.
func (a *Average) Cycles() int { return a.stops[len(a.stops)-1] }

// Done returns the last cycle at which the measures, and the dots of the next
// keyframe, are computed.
func (a *Average) Done() int {
	if computed := len(a.trails[0]); computed < len(a.keyframes) {
		return a.keyframes[max(computed-2, 0)] // the last but one
	}
	return a.Cycles()
}

// Trail returns an agent's samples at the keyframes so far. The caller must not change them.
func (a *Average) Trail(agent int) []Sample { return a.trails[agent] }

// Planned returns the number of each agent's runs.
func (a *Average) Planned() int { return a.runs }

// Averaged returns how many of those its measures are the average of. With a script among the
// agents, that is fewer until the work is done.
func (a *Average) Averaged() int { return a.averaged }

// Runs returns how many of the planned runs have a dot.
func (a *Average) Runs() int { return a.dots.runs }

// Ready returns how many of those are in the average.
func (a *Average) Ready() int { return min(a.dots.runs, a.averaged) }

// Keyframes returns the cycles of the trails and the dots. The caller must not change them.
func (a *Average) Keyframes() []int { return a.keyframes }

// Points returns a dot for each run of an agent at a keyframe, or at the last that is computed.
func (a *Average) Points(agent, keyframe int) []Dot {
	return a.dots.measured(agent, min(keyframe, len(a.trails[0])-1), a.Ready(), a.measure)
}

// measure completes a dot that holds a run's pulls.
func (a *Average) measure(d *Dot) {
	var storage [sampleOutcomes]float64
	pulls := storage[:len(a.Arms)]
	d.copyCounts(pulls)
	s := a.sample(int(floats.Sum(pulls)), 1, pulls)
	s.Reward = float64(d.Reward)
	d.set(s)
}

// Blank returns false, since every run has a measure.
func (a *Average) Blank(*Dot) bool { return false }

// Length is Cycles, since all runs have the same.
func (a *Average) Length(_, _ int) int { return a.Cycles() }
