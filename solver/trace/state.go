package trace

import (
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/sim"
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
	Outcome    int     // the outcome that it counted, or lens.NoOutcome

	// From and Cell are the states in which the agent chose and arrived, or -1 for
	// recorded data. Before the first cycle both are where it starts, and in a row
	// of cells it has stayed.
	From, Cell int
	Action     int

	// Only a row of cells has these.
	Full   uint64 // bit i: cell i holds its prize
	Before uint64 // the same after the cycle's arrivals, before collecting

	reader *reader
}

// read fills the state from the reader's present cycle.
func (s *State) read(r *reader) {
	sample := r.sample(r.lens.Cell)
	*s = State{
		Cycle:      sample.Cycle,
		Reward:     sample.Reward,
		Mean:       sample.Mean,
		Info:       sample.Info,
		Measure:    r.measure,
		PolicyBeta: sample.PolicyBeta,
		Outcome:    lens.NoOutcome,
		reader:     r,
	}
	s.readRest()
	if s.Cycle > 0 && s.Cycle == r.played() {
		s.readStep()
	}
	if row, ok := s.Environment().(*world.Row); ok {
		s.Full = row.Full()
		s.Before = s.Full
		if s.Gain != 0 {
			s.Before |= 1 << s.Cell
		}
	}
}

// readRest fills in an agent that has not moved in this cycle.
func (s *State) readRest() {
	s.Cell = -1
	if environment := s.Environment(); environment != nil {
		s.Cell = environment.State()
	}
	s.From = s.Cell
	switch s.Environment().(type) {
	case nil, *world.Row:
		s.Action = world.Stay
	}
}

// readStep fills in the cycle that has just been played.
func (s *State) readStep() {
	r := s.reader
	s.Outcome = r.head.tally.Last
	if r.recording != nil {
		s.Gain = r.recording.rewards[s.Cycle-1]
		return
	}
	step := r.head.run.Last()
	s.From = step.State
	s.Action = step.Action
	s.Gain = step.Reward
	if r.lens.Kind == lens.Choice && s.From != r.lens.Cell {
		s.Outcome = lens.NoOutcome
	}
}

// Environment returns the agent's own environment as it is after this cycle, or
// nil for recorded data. The caller must not play it.
func (s *State) Environment() sim.Environment { return s.reader.head.run.Environment() }

// Learner returns the agent's learner as it is after this cycle, or nil for recorded
// data. One that is no [sim.Copier] has a stand-in. The caller must not play it.
func (s *State) Learner() sim.Learner { return s.reader.head.run.Learner() }

// Belief returns the mean reward that the agent remembers for an action in a
// cell, and the counts behind it. Both are 0 for recorded data, and for a learner
// that is not both a [sim.Believer] and a [sim.Copier].
func (s *State) Belief(cell, action int) (mean, count float64) {
	return s.reader.belief(cell, action)
}

// World returns a cell's present rate and prize in this agent's copy of a row of
// cells, or zeros if it is in none. A prize lying there has that value.
func (s *State) World(cell int) world.Cell {
	if row, ok := s.Environment().(*world.Row); ok {
		return row.Present(cell)
	}
	return world.Cell{}
}

// Choices returns how often the agent chose each action in a cell, within the
// window. It is nil unless the lens is Choice, and is valid until the next call
// of a method of the state.
func (s *State) Choices(cell int) []float64 {
	if s.reader.lens.Kind != lens.Choice {
		return nil
	}
	return s.reader.countChoices(cell)
}

// HasChosen reports whether Choices counts any choice in a cell.
func (s *State) HasChosen(cell int) bool {
	return s.reader.lens.Kind == lens.Choice && s.reader.hasChosen(cell)
}

// Choice returns the measure of the actions chosen in a cell, and the agent's
// means for them. Both are nil unless the lens is Choice, and are valid until
// the next call of a method of the state.
func (s *State) Choice(cell int) (measure, utility []float64) {
	if s.reader.lens.Kind != lens.Choice {
		return nil, nil
	}
	return s.reader.choice(cell)
}
