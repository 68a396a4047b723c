package agent

import (
	"math"

	"github.com/infotrail/infotrail/solver/sim"
)

// sources lists, for each pair of a state and an action, the rewards that a
// memory counts separately. They are all the levels, unless the environment is
// [sim.Sparse]. A row of 64 different prizes has 65 levels, but 3 sources a pair.
type sources struct {
	sparse       sim.Sparse // nil if every level is a source
	sourceLevels []int      // the level of each source, pair after pair
	firstSource  []int      // where each pair's sources begin, and where the last ends
	mostSources  int        // of all the actions in one state
}

func listSources(environment sim.Environment) sources {
	shape := environment.Shape()
	s := sources{firstSource: []int{0}}
	s.sparse, _ = environment.(sim.Sparse)
	for state := range shape.States {
		before := len(s.sourceLevels)
		for action := range shape.Actions {
			if s.sparse != nil {
				s.sourceLevels = append(s.sourceLevels, s.sparse.Sources(state, action)...)
			} else {
				for level := range shape.Levels {
					s.sourceLevels = append(s.sourceLevels, level)
				}
			}
			s.firstSource = append(s.firstSource, len(s.sourceLevels))
		}
		s.mostSources = max(s.mostSources, len(s.sourceLevels)-before)
	}
	return s
}

// sourcesOf returns the level and the count of each source of a pair.
func (m *memory) sourcesOf(pair int) (levels []int, counts []float64) {
	first, end := m.firstSource[pair], m.firstSource[pair+1]
	return m.sourceLevels[first:end], m.seen[first:end]
}

// countSource counts the source that paid in a step, after any fading.
func (m *memory) countSource(step *sim.Step) {
	if m.forget > 0 {
		m.fade(step.State)
	}
	source := step.Level
	if m.sparse != nil {
		source = m.sparse.Source(step, m.cycle)
	}
	m.seen[m.firstSource[m.pair(step.State, step.Action)]+source]++
}

const (
	// faintCount is the count below which a memory is gone. Without it a greedy
	// agent would prefer a long-dead cell to an untried one for ever.
	faintCount = 0.01
	// countGrain is the step to which faded counts are rounded, to keep sums exact.
	countGrain = 0x1p-28
)

// fade shrinks what has been seen in a state. The starting counts stay.
func (m *memory) fade(state int) {
	kept := 1 - m.forget
	for action := range m.actions {
		pair := m.pair(state, action)
		r := &m.records[pair]
		*r = m.starting
		levels, counts := m.sourcesOf(pair)
		for i, count := range counts {
			count = float64(math.RoundToEven(count*kept/countGrain) * countGrain)
			if count < faintCount {
				counts[i] = 0
				continue
			}
			counts[i] = count
			r.add(m.units[levels[i]], count)
		}
		if r.count > 0 {
			r.summarise(m.scale)
		}
	}
}
