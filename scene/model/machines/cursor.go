package machines

import (
	"slices"

	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/bandit"
)

// Cursor reads the model at a cycle, or on the way into one. It reuses its memory.
type Cursor struct {
	Positions []model.Position // of each agent's average
	Runs      []Run            // each agent's followed run

	model  *Model
	before []float64 // an agent's measure at the cycle before
}

// Run is one agent at the machines, on the way from one cycle into the next.
type Run struct {
	Before, After Moment  // Before is up to date only while Fraction is below 1
	Fraction      float64 // from 0, until the pull has paid, to 1, once the marks have moved
}

// Shown returns the moment to show: the later one, as soon as the last pull has paid.
func (r *Run) Shown() *Moment {
	if r.Fraction == 0 {
		return &r.Before
	}
	return &r.After
}

// Moment is one agent at the machines after a cycle.
type Moment struct {
	Cycle        int
	Place        int     // that it pulled last; 0 before the first pull
	Gain, Reward float64 // what that brought, and the total
	Places       []bandit.Place
	Outlooks     []agent.Outlook // by place, if the agent is the Optimist; otherwise empty
}

// NewCursor returns a cursor that is still to be moved to a cycle.
func (m *Model) NewCursor() *Cursor {
	agents, arms := m.Trace.Agents(), len(m.Average.Arms)
	c := &Cursor{model: m, Runs: make([]Run, agents), before: make([]float64, arms)}
	for range agents {
		p := model.Position{Family: m.Average.Family}
		p.Measure = make([]float64, arms)
		c.Positions = append(c.Positions, p)
	}
	return c
}

// PositionsAt returns each agent's average at the end of a cycle.
func (m *Model) PositionsAt(cycle int) []model.Position {
	c := m.NewCursor()
	for agent := range c.Positions {
		c.readAverage(agent, cycle, 1)
	}
	return c.Positions
}

// MoveTo moves every agent a fraction of the way from the cycle before into the given one.
func (c *Cursor) MoveTo(cycle int, fraction float64) {
	if cycle == 0 {
		fraction = 1
	}
	for agent := range c.Runs {
		c.readAverage(agent, cycle, fraction)
		r := &c.Runs[agent]
		r.Fraction = fraction
		if r.After.Cycle == cycle-1 { // In play, the moment before has been read already.
			r.Before, r.After = r.After, r.Before
		}
		if fraction < 1 {
			c.read(&r.Before, agent, cycle-1)
		}
		c.read(&r.After, agent, cycle)
	}
}

// readAverage moves an agent's position a fraction of the way into a cycle.
func (c *Cursor) readAverage(agent, cycle int, fraction float64) {
	average, p := c.model.Average, &c.Positions[agent]
	s := average.At(agent, cycle, p.Measure)
	p.Record = model.Record{
		Cycle: s.Cycle, Reward: s.Reward, Measure: p.Measure, Mean: s.Mean, Info: s.Info,
	}
	if fraction < 1 {
		earlier := average.At(agent, cycle-1, c.before)
		p.StepBack(earlier.Cycle, c.before, fraction)
	}
	p.Judge()
}

// read brings a moment to a cycle of the followed run, unless it is there already.
func (c *Cursor) read(m *Moment, index, cycle int) {
	if m.Places != nil && m.Cycle == cycle {
		return
	}
	state := c.model.Trace.At(index, cycle)
	places := state.Environment().(*bandit.Machines).Places()
	*m = Moment{
		Cycle: cycle, Place: state.Action, Gain: state.Gain, Reward: state.Reward,
		Places:   append(m.Places[:0], places...),
		Outlooks: slices.Grow(m.Outlooks[:0], len(places))[:len(places)],
	}
	for place := range places {
		const onlyState = 0 // of a bandit
		isOptimist := agent.OutlookOf(state.Learner(), onlyState, place, &m.Outlooks[place])
		if !isOptimist {
			m.Outlooks = m.Outlooks[:0]
			return
		}
	}
}
