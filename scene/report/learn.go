package report

import (
	"fmt"
	"iter"
	"slices"

	"github.com/infotrail/infotrail/scene/model/forage"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/world"
)

// Learn makes the tables of a run, which have a row for each agent at each of some cycles.
type Learn struct {
	Model     *forage.Model
	Names     []string // of the agents, as they are shown
	WithNames bool     // a last column has those names
}

// Head names the columns. The reward is what that one cycle collected, so that a
// table of every cycle can be imported again.
func (l Learn) Head() []string {
	head := []string{
		"cycle", "agent", "cell", "action", "reward", "total", "mean", "info", "bound", "shortfall",
	}
	for outcome := range l.Shares() {
		head = append(head, fmt.Sprint("p", outcome+1))
	}
	if l.WithNames {
		head = append(head, "name")
	}
	return head
}

// Shares returns how many outcomes have a column: all if they are few, else none.
func (l Learn) Shares() int {
	const few = 4
	if outcomes := len(l.Model.Outcomes.Prior); outcomes <= few {
		return outcomes
	}
	return 0
}

// Table has the samples of the trails up to a cycle. In the middle of a game it
// leaves out where the other agents went.
func (l Learn) Table(upTo int) Table {
	cycles := []int{upTo}
	for agent := range l.Names {
		cycles = append(cycles, l.Model.Length(agent)) // a recorded run may end between samples
	}
	for _, sample := range l.Model.Trace.Trail(0) {
		cycles = append(cycles, sample.Cycle)
	}
	cycles = slices.DeleteFunc(cycles, func(c int) bool { return c > upTo || c == 0 && upTo > 0 })
	slices.Sort(cycles)
	rows := l.rows(slices.Values(slices.Compact(cycles)), l.Model.IsHidden)
	return Table{Head: l.Head(), Rows: func(yield func([]any) bool) {
		var row []any
		rows(func(cells []any, numbers []float64) bool {
			row = AppendCells(append(row[:0], cells...), numbers)
			return yield(row)
		})
	}}
}

// EveryCycle returns the rows of every cycle from 1, each as its first cells and
// then its numbers, as table.WriteLong takes them. It computes the run as they are read.
func (l Learn) EveryCycle() iter.Seq2[[]any, []float64] {
	trace := l.Model.Trace
	cycles := func(yield func(int) bool) {
		for cycle := 1; cycle <= trace.Cycles(); cycle++ {
			for trace.Done() < cycle {
				trace.Work()
			}
			if !yield(cycle) {
				return
			}
		}
	}
	return l.rows(cycles, func(int) bool { return false })
}

// rows returns the rows of some cycles. Those of a hidden agent have no cell and no action.
func (l Learn) rows(cycles iter.Seq[int], isHidden func(int) bool) iter.Seq2[[]any, []float64] {
	// Putting a string into a cell allocates, so that is done once for all the rows.
	ids := AppendCells(nil, spec.Numbered(l.Model.IDs()))
	actions := AppendCells(nil, world.ActionNames[:])
	m := l.Model
	return func(yield func([]any, []float64) bool) {
		var cells []any
		var numbers []float64
		var ownFamily solver.Finite
		bounds := solver.NewBounds(m.Family)
		for cycle := range cycles {
			cycleCell := any(cycle)
			for agent, id := range ids {
				if m.IsAbsent(agent) || cycle > m.Length(agent) {
					continue
				}
				s := m.Trace.At(agent, cycle)
				cells = append(cells[:0], cycleCell, id, "", "")
				if !m.IsRecorded() && cycle > 0 && !isHidden(agent) {
					cells = append(cells[:2], s.Cell+1, actions[s.Action])
				}
				var bound float64
				if m.UsesChoiceLens() {
					bound = solver.Implied(m.FamilyAt(s, &ownFamily), s.Info, solver.Upper).Mean
				} else {
					bound, _ = bounds.At(s.Info) // a measure's information cannot be refused
				}
				numbers = append(numbers[:0], s.Gain, s.Reward, s.Mean, s.Info, bound, max(0, bound-s.Mean))
				numbers = append(numbers, s.Measure[:l.Shares()]...)
				if l.WithNames { // the name comes after the numbers, so they must be cells too
					cells = append(AppendCells(cells, numbers), l.Names[agent])
					numbers = numbers[:0]
				}
				if !yield(cells, numbers) {
					return
				}
			}
		}
	}
}

// Readout returns where every agent that has this run stands after a cycle.
func (l Learn) Readout(cycle int) Readout {
	m := l.Model
	ids := m.IDs()
	r := Readout{Cycle: cycle, Prior: m.Outcomes.Prior, Utility: m.Outcomes.Utility}
	for agent, p := range m.At(cycle).Positions {
		if !p.Absent {
			r.Agents = append(r.Agents, AgentReadout{
				Agent: ids[agent], Reward: p.Reward,
				Measure: p.Measure, Mean: p.Mean, Info: p.Info, Bound: p.Bound.Mean,
			})
		}
	}
	return r
}
