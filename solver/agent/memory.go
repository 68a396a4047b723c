package agent

import (
	"math"
	"slices"
	"unsafe"

	"github.com/infotrail/infotrail/solver/sim"
)

// record sums up the rewards x that one action z has brought in one state y.
type record struct {
	mean      float64 // E{x | y, z}, or 0 with no counts
	deviation float64 // the root of Var{x | y, z}, or 0 with no counts; see memory.Learn
	count     float64 // with the starting counts
	// The sums of the rewards and of their squares, in the units of sim.Shape.Units.
	sum, squares float64
}

// add counts a reward so many times. It leaves the mean and deviation stale.
func (r *record) add(units, times float64) {
	r.count += times
	r.sum += float64(times * units)
	r.squares += float64(times * units * units)
}

// summarise works out the mean and deviation of a record that has counts.
func (r *record) summarise(scale float64) {
	spread := float64(r.squares*r.count) - float64(r.sum*r.sum) // rounding can make it negative
	divisor := r.count * scale
	r.updateMean(scale)
	r.deviation = math.Sqrt(math.Abs(spread)) / divisor
}

func (r *record) updateMean(scale float64) { r.mean = r.sum / (r.count * scale) }

// memory holds what each action has brought in each state.
type memory struct {
	memoryPlan
	cycle   int      // steps learnt so far
	records []record // for each pair of a state and an action, by state and then by action
	// seen counts each source of each pair, without the starting counts. It is
	// empty unless the learner forgets or its rule counts levels.
	seen []float64
}

// memoryPlan is what the memories of all of an agent's runs share.
type memoryPlan struct {
	states, actions int
	units           []float64 // by level
	scale           float64   // units in a reward of 1
	startingCount   float64   // on each level of each pair
	starting        record    // of a pair with only those counts
	forget          float64
	visitsAreCycles bool // there is one state, with no starting counts and no forgetting
	sources
}

func newMemoryPlan(environment sim.Environment, o Options, countsLevels bool) memoryPlan {
	shape := environment.Shape()
	p := memoryPlan{
		states:        shape.States,
		actions:       shape.Actions,
		startingCount: o.Memory,
		forget:        o.Forget,
	}
	p.visitsAreCycles = p.states == 1 && p.startingCount == 0 && p.forget == 0
	p.units, p.scale = shape.Units()
	for _, units := range p.units {
		p.starting.add(units, p.startingCount)
	}
	if p.startingCount > 0 {
		p.starting.summarise(p.scale)
	}
	if countsLevels || p.forget > 0 {
		p.sources = listSources(environment)
	}
	return p
}

func newMemory(p memoryPlan) memory {
	return memory{
		memoryPlan: p,
		records:    slices.Repeat([]record{p.starting}, p.states*p.actions),
		seen:       make([]float64, len(p.sourceLevels)),
	}
}

// pair returns the index of a state and an action among all such pairs.
func (m *memory) pair(state, action int) int { return state*m.actions + action }

// row returns the record of each action in a state.
func (m *memory) row(state int) []record { return m.records[state*m.actions:][:m.actions] }

// visits returns the count of all actions in a state. Where that is just the number of
// cycles, it spares the processor a wait for the record that has just changed.
func (m *memory) visits(state int) (count float64) {
	if m.visitsAreCycles {
		return float64(m.cycle)
	}
	row := m.row(state)
	for action := range row {
		count += row[action].count
	}
	return count
}

// Belief returns the mean reward of an action in a state, and the count behind
// it, the starting counts included.
func (m *memory) Belief(state, action int) (mean, count float64) {
	r := &m.row(state)[action]
	return r.mean, r.count
}

// Learn counts a step. It leaves the deviation stale, since a root and a division are
// much of a quick rule's cycle. A rule that reads deviations has a Learn that updates it.
func (m *memory) Learn(step *sim.Step) { m.addStep(step).updateMean(m.scale) }

// addStep counts a step, and returns its record, whose mean and deviation are then stale.
func (m *memory) addStep(step *sim.Step) (r *record) {
	inlined(func() {
		if len(m.seen) > 0 {
			m.countSource(step)
		}
		m.cycle++
		r = &m.records[m.pair(step.State, step.Action)]
		r.add(m.units[step.Level], 1)
	})
	return r
}

// copyMemory makes m a copy of another memory with the same plan.
func (m *memory) copyMemory(from *memory) {
	m.cycle = from.cycle
	copy(m.records, from.records)
	copy(m.seen, from.seen)
}

// memoryBytes returns the size of the records and counts.
func (m *memory) memoryBytes() int {
	return len(m.records)*int(unsafe.Sizeof(record{})) + len(m.seen)*bytesPerNumber
}

const bytesPerNumber = 8
