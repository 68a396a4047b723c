package trace

import (
	"math"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/world"
)

// cursor is a cycle of one run, with all that was counted up to it.
type cursor struct {
	cycle int
	tally lens.Tally
	agent agent.Agent // if simulated
	total float64     // if recorded
}

func (c *cursor) set(from *cursor) {
	c.cycle, c.total = from.cycle, from.total
	c.tally.Set(&from.tally)
	c.agent.Set(&from.agent)
}

// place is a cursor at a cycle, and one at the start of its window. A copy is a
// checkpoint.
type place struct{ head, tail cursor }

func (p *place) set(from *place, windowed bool) {
	if p.head.set(&from.head); windowed {
		p.tail.set(&from.tail)
	}
}

// reader measures one run at any cycle. A window's counts are the difference
// between two cursors on the same run, so a long window takes no more memory
// than a short one.
type reader struct {
	*source
	place
	recording *recording // nil if simulated
	measure   []float64
	steps     [world.Period]world.Step
}

// start puts the reader at cycle 0 of a run, reusing its storage.
func (r *reader) start(s *source, agent, run int) {
	r.source = s
	if s.setup != nil {
		s.setup.Start(&r.head.agent, agent, run)
	} else {
		r.recording = s.recorded(agent, run)
	}
	r.head.cycle, r.head.total = 0, 0
	s.lens.Reset(&r.head.tally)
	r.tail.set(&r.head)
	if r.measure == nil {
		r.measure = make([]float64, len(s.lens.Outcomes.Prior))
	}
}

// windowStart returns the last cycle that the measure at a cycle leaves out.
func (r *reader) windowStart(cycle int) int {
	if r.lens.Window == 0 {
		return 0
	}
	if r.recording != nil {
		cycle = min(cycle, len(r.recording.rewards))
	}
	return max(cycle-r.lens.Window, 0)
}

// advance plays forward to a cycle.
func (r *reader) advance(cycle int) {
	r.play(&r.head, cycle)
	if r.lens.Window > 0 {
		r.play(&r.tail, r.windowStart(cycle))
	}
}

func (r *reader) play(c *cursor, cycle int) {
	if data := r.recording; data != nil {
		for i := c.cycle; i < min(cycle, len(data.rewards)); i++ {
			c.total += data.rewards[i]
			c.tally.Add(int(data.outcomes[i]))
		}
		c.cycle = cycle
	}
	for c.cycle < cycle {
		steps := c.agent.Play(&r.steps, cycle-c.cycle)
		r.lens.Count(&c.tally, steps)
		c.cycle += len(steps)
	}
}

// choices returns how often each action was chosen in a cell, within the window.
func (r *reader) choices(cell int) (counts [3]float64) {
	r.lens.Counts(counts[:], &r.tail.tally, &r.head.tally, cell)
	return counts
}

// choice returns the measure of the actions chosen in a cell, and their means.
func (r *reader) choice(cell int) (measure, utility [3]float64) {
	measure = r.choices(cell)
	r.lens.Measure(measure[:])
	for z := range utility {
		utility[z], _ = r.head.agent.Belief(cell, world.Action(z))
	}
	return measure, utility
}

// reward returns the total collected.
func (r *reader) reward() float64 {
	if r.recording != nil {
		return r.head.total
	}
	return r.head.agent.Reward()
}

// sample measures the present cycle, and leaves the whole measure in r.measure.
// Only the Choice lens reads cell.
func (r *reader) sample(cell int) Sample {
	s := Sample{Cycle: r.head.cycle, Reward: r.reward(), PolicyBeta: math.NaN()}
	if r.recording == nil {
		s.PolicyBeta = r.head.agent.Beta
	}
	utility := r.lens.Outcomes.Utility
	if r.lens.Kind == lens.Choice {
		measure, means := r.choice(cell)
		copy(r.measure, measure[:])
		copy(s.Utility[:], means[:])
		utility = means[:]
	} else {
		r.lens.Counts(r.measure, &r.tail.tally, &r.head.tally, 0)
		r.lens.Measure(r.measure)
	}
	s.place(r.measure, utility, r.lens.Outcomes.Prior)
	return s
}

// place fills in what follows from a measure.
func (s *Sample) place(measure, utility, prior []float64) {
	for i, p := range measure {
		s.Mean += float64(p * utility[i])
	}
	s.Info = solver.KL(measure, prior)
	if len(measure) <= len(s.Measure) {
		copy(s.Measure[:], measure)
	}
}
