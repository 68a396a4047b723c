package learn

import (
	"fmt"
	"iter"
	"slices"

	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// Data returns a row for each agent at each sample of its trail up to a cycle.
// In the middle of a game it leaves out where the other agents went.
func (v *View) Data(cycle int) report.Table {
	cycles := append([]int{cycle}, v.lengths...) // a run of a file may end between samples
	for _, s := range v.trace.Trail(0) {
		cycles = append(cycles, s.Cycle)
	}
	cycles = slices.DeleteFunc(cycles, func(c int) bool { return c > cycle || c == 0 && cycle > 0 })
	slices.Sort(cycles)
	rows := v.rows(slices.Values(slices.Compact(cycles)), v.hidden)
	return report.Table{Head: v.Head(), Rows: func(yield func([]any) bool) {
		var row []any
		for cells, numbers := range rows {
			row = joinRow(row[:0], cells, numbers)
			if !yield(row) {
				return
			}
		}
	}}
}

// joinRow appends both parts of a row to dst.
func joinRow(dst, cells []any, numbers []float64) []any {
	dst = append(dst, cells...)
	for _, number := range numbers {
		dst = append(dst, number)
	}
	return dst
}

// EveryCycle returns a row for each agent at every cycle from 1, as
// table.WriteLong takes them. It computes the run as they are read.
func (v *View) EveryCycle() iter.Seq2[[]any, []float64] {
	cycles := func(yield func(int) bool) {
		for cycle := 1; cycle <= v.Cycles(); cycle++ {
			for v.Ready() < cycle {
				v.trace.Work()
			}
			if !yield(cycle) {
				return
			}
		}
	}
	return v.rows(cycles, func(int) bool { return false })
}

// Head names the columns of Data and EveryCycle. The reward is what that one
// cycle collected, so that a table of every cycle can be imported again. Where
// the spec gives names, a last column has them.
func (v *View) Head() []string {
	head := []string{"cycle", "agent", "cell", "action", "reward", "total", "mean", "info", "bound", "shortfall"}
	for i := range v.listed() {
		head = append(head, fmt.Sprint("p", i+1))
	}
	if spec.Names.In(v.spec) {
		head = append(head, "name")
	}
	return head
}

// rows returns the rows that the agents have at some cycles. Those of a hidden
// agent have no cell and no action.
func (v *View) rows(cycles iter.Seq[int], hidden func(agent int) bool) iter.Seq2[[]any, []float64] {
	ids := make([]any, len(v.ids))
	for i, id := range spec.Numbered(v.ids) {
		ids[i] = id
	}
	actions := [...]any{actionNames[0], actionNames[1], actionNames[2]}
	named := spec.Names.In(v.spec)
	return func(yield func([]any, []float64) bool) {
		var own solver.Finite
		var numbers []float64
		var whole []any
		cells, bounds := make([]any, 4), solver.NewBounds(v.family)
		for cycle := range cycles {
			cells[0] = cycle
			for i := range v.agents {
				if v.lacksRun(i) || cycle > v.lengths[i] {
					continue
				}
				s := v.trace.At(i, cycle)
				cells[1], cells[2], cells[3] = ids[i], "", ""
				if s.Cell >= 0 && cycle > 0 && !hidden(i) {
					cells[2], cells[3] = s.Cell+1, actions[s.Action]
				}
				var bound float64
				if v.cell < 0 {
					bound, _ = bounds.At(s.Info) // a measure's information cannot be refused
				} else {
					bound = optimum(v.familyAt(s, v.cell, &own), s.Info, solver.Upper).Mean
				}
				numbers = append(numbers[:0], s.Gain, s.Reward, s.Mean, s.Info, bound, max(0, bound-s.Mean))
				numbers = append(numbers, s.Measure[:v.listed()]...)
				row, rest := cells, numbers
				if named { // the name comes after the numbers, so they must be cells too
					whole = append(joinRow(whole[:0], cells, numbers), v.names[i])
					row, rest = whole, nil
				}
				if !yield(row, rest) {
					return
				}
			}
		}
	}
}
