package forage

import (
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/trace"
)

// Cursor reads where the agents are at a cycle, or on the way into one. It
// reuses its memory, so what it holds is valid until it or another cursor moves.
type Cursor struct {
	Positions []model.Position // by agent
	States    []*trace.State   // by agent, at the end of the cycle
	Previous  []Previous       // by agent; up to date only on the way into a cycle

	model    *Model
	families []solver.Finite // each agent's own, under the choice lens
}

// Previous is what an animation needs of the cycle before the one that it shows.
type Previous struct {
	Full uint64 // as in [trace.State]

	next    int // the cycle that it comes before
	measure []float64
	reward  float64
}

// NewCursor returns a cursor that is still to be moved to a cycle.
func (m *Model) NewCursor() *Cursor {
	agents := m.Trace.Agents()
	return &Cursor{
		Positions: make([]model.Position, agents),
		States:    make([]*trace.State, agents),
		Previous:  make([]Previous, agents),
		model:     m,
		families:  make([]solver.Finite, agents),
	}
}

// At returns a cursor at the end of a cycle.
func (m *Model) At(cycle int) *Cursor {
	c := m.NewCursor()
	c.MoveTo(cycle, 1)
	return c
}

// MoveTo moves every agent a fraction of the way from the cycle before into the
// given one, and returns their positions.
func (c *Cursor) MoveTo(cycle int, fraction float64) []model.Position {
	for agent := range c.Positions {
		if fraction < 1 && cycle > 0 && cycle <= c.model.Length(agent) {
			c.readPrevious(agent, cycle)
			c.read(agent, cycle)
			c.stepBack(agent, fraction)
		} else {
			c.read(agent, cycle)
		}
		c.Positions[agent].Judge()
	}
	return c.Positions
}

// ShowsChoices reports whether an agent has made choices in a cell that may be shown.
func (c *Cursor) ShowsChoices(agent, cell int) bool {
	return !c.model.IsHidden(agent) && c.States[agent].HasChosen(cell)
}

// read puts an agent at the end of a cycle.
func (c *Cursor) read(agent, cycle int) {
	m, p := c.model, &c.Positions[agent]
	state := m.Trace.At(agent, cycle)
	c.States[agent] = state
	p.Record = model.Record{
		Cycle: min(cycle, m.Length(agent)), Reward: state.Reward,
		Measure: append(p.Measure[:0], state.Measure...), Mean: state.Mean, Info: state.Info,
	}
	p.Family = m.FamilyAt(state, &c.families[agent])
	p.Absent = m.IsAbsent(agent)
	p.Blank = p.Absent || m.UsesChoiceLens() && !c.ShowsChoices(agent, m.ChosenCell())
}

// readPrevious reads the cycle before a given one, but only once, since going
// back in a trace means replaying it from a checkpoint.
func (c *Cursor) readPrevious(agent, cycle int) {
	if before := &c.Previous[agent]; before.next != cycle {
		state := c.model.Trace.At(agent, cycle-1)
		*before = Previous{
			Full: state.Full, next: cycle, reward: state.Reward,
			measure: append(before.measure[:0], state.Measure...),
		}
	}
}

// stepBack takes an agent from the end of a cycle to a fraction of the way into it.
// Its reward counts as soon as its measure starts to move.
func (c *Cursor) stepBack(agent int, fraction float64) {
	p, before := &c.Positions[agent], &c.Previous[agent]
	p.StepBack(p.Cycle-1, before.measure, fraction)
	if fraction == 0 {
		p.Reward = before.reward
	}
}
