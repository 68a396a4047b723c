package trace

import (
	"slices"

	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/world"
)

// State is one agent and its world after a cycle.
type State struct {
	Cycle      int
	Reward     float64   // total collected
	Mean, Info float64   // U and I of the measure
	Measure    []float64 // by outcome
	// PolicyBeta is the policy's own β at its last choice: +Inf if that was
	// greedy, and NaN where it has none.
	PolicyBeta float64
	Gain       float64 // what the last cycle collected
	Outcome    int     // the outcome that it counted, or -1

	From, Cell int // where the agent chose and arrived; -1 for recorded data
	Action     world.Action
	Full       uint64 // bit i: cell i holds its prize
	Before     uint64 // the same after the cycle's arrivals, before collecting

	reader        *reader
	counts, means [3]float64
}

// read fills the state from the reader's present cycle.
func (s *State) read(r *reader) {
	sample := r.sample(r.lens.Cell)
	*s = State{
		Cycle: sample.Cycle, Reward: sample.Reward, Mean: sample.Mean, Info: sample.Info,
		Measure: r.measure, PolicyBeta: sample.PolicyBeta, Outcome: r.head.tally.Last,
		From: -1, Cell: -1, Action: world.Stay, reader: r,
	}
	if data := r.recording; data != nil {
		if s.Cycle > 0 && s.Cycle <= len(data.rewards) {
			s.Gain = data.rewards[s.Cycle-1]
		} else {
			s.Outcome = -1
		}
		return
	}
	w, last := &r.head.agent.World, r.head.agent.Last
	s.From, s.Cell, s.Action, s.Gain = int(last.From), int(last.To), last.Action, w.Levels[last.Level]
	s.Full = w.Full()
	if s.Before = s.Full; s.Gain != 0 {
		s.Before |= 1 << s.Cell
	}
	if r.lens.Kind == lens.Choice && s.From != r.lens.Cell {
		s.Outcome = -1
	}
}

// Belief returns the mean reward that the agent remembers for an action in a
// cell, and the counts behind it. Both are 0 for recorded data.
func (s *State) Belief(cell int, z world.Action) (mean, count float64) {
	if s.Cell < 0 {
		return 0, 0
	}
	return s.reader.head.agent.Belief(cell, z)
}

// World returns a cell's present rate and prize in this agent's copy of the
// world, or zeros for recorded data. A prize lying there has that value.
func (s *State) World(cell int) world.Cell {
	if s.Cell < 0 {
		return world.Cell{}
	}
	return s.reader.head.agent.World.Present(cell)
}

// Choices returns how often the agent chose each action in a cell, within the
// window. It is nil unless the lens is Choice, and is valid until the next call
// of a method of the state.
func (s *State) Choices(cell int) []float64 {
	if s.reader.lens.Kind != lens.Choice {
		return nil
	}
	s.counts = s.reader.choices(cell)
	return s.counts[:]
}

// HasChosen reports whether Choices counts any choice in a cell.
func (s *State) HasChosen(cell int) bool {
	return slices.ContainsFunc(s.Choices(cell), func(n float64) bool { return n > 0 })
}

// Choice returns the measure of the actions chosen in a cell, and the agent's
// means for them. Both are nil unless the lens is Choice, and are valid until
// the next call of a method of the state.
func (s *State) Choice(cell int) (measure, utility []float64) {
	if s.reader.lens.Kind != lens.Choice {
		return nil, nil
	}
	s.counts, s.means = s.reader.choice(cell)
	return s.counts[:], s.means[:]
}
