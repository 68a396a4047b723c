package learn

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/simplex"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/view"
	"github.com/infotrail/infotrail/solver"
)

// Caption tells a newcomer what they are seeing.
func (v *View) Caption() string {
	shape := [...]string{"a point", "a point on the segment", "a point in the triangle", "a point in the tetrahedron", "a row of bars"}[min(len(v.outcomes.Prior), 5)-1]
	const bound = " None beats the optimal trajectory: the most reward for its information, or distance from chance."
	switch {
	case v.data != nil:
		return "Each learner's record of rewards in your file is " + shape + "." + bound
	case v.playing():
		return "Your turn: move left, stay or move right to find the prizes. Like the other agents you see only where you are and what you collect."
	case v.cell >= 0:
		return "Each triangle shows how often the agents chose left, stay or right in one cell. A greedy agent runs to a corner; those that randomise stay inside. Runs vary."
	case v.cloud != nil:
		return "Runs vary, so here are " + plot.Count(v.cloud.Runs()) + " of each agent, as dots. Click one to follow it." + bound
	}
	return "Each agent's record of prizes so far is " + shape + "." + bound + " Runs vary: try New run."
}

// Readout returns where every agent stands after a cycle.
func (v *View) Readout(cycle int) view.Readout {
	v.stand(cycle, 1)
	r := view.Readout{Cycle: cycle, Prior: v.outcomes.Prior, Utility: v.outcomes.Utility}
	for i := range v.agents {
		a := &v.agents[i]
		r.Agents = append(r.Agents, view.AgentReadout{
			Agent: v.ids[i], Reward: a.reward, Measure: slices.Clone(a.measure), Mean: a.mean, Info: a.info, Bound: a.bound.Mean,
		})
	}
	return r
}

// Describe says where the agents stand after a cycle.
func (v *View) Describe(cycle int) (string, view.Table) {
	var text strings.Builder
	fmt.Fprintf(&text, "Cycle %s of %s.", plot.Count(cycle), plot.Count(v.Cycles()))
	t := view.Units(v.spec)
	head := []string{"Agent", "Reward", "Expected utility U", "Information I (" + t.InfoUnit + ")", "Bound U(I)", "Shortfall"}
	few := len(v.outcomes.Prior) <= simplex.MaxCorners
	if few {
		for _, name := range v.outcomes.Names {
			head = append(head, "Share of "+name)
		}
	}
	var rows [][]any
	for i, a := range v.Readout(cycle).Agents {
		gap := v.agents[i].gap()
		if state := v.agents[i].state; v.data == nil && spec.Agents.Of(v.spec)[i].IsYou() {
			fmt.Fprintf(&text, " You are in cell %d of %d, where you just got %s.", state.Cell+1, len(spec.World.Of(v.spec)), total(state.Gain))
		}
		fmt.Fprintf(&text, " %s has collected %s, and is %s below the bound.", v.names[i], total(a.Reward), plot.Number(gap, 2))
		row := []any{v.names[i], a.Reward, a.Mean, a.Info * t.PerNat, a.Bound, gap}
		for k := 0; k < len(a.Measure) && few; k++ {
			row = append(row, a.Measure[k])
		}
		rows = append(rows, row)
	}
	return text.String(), view.Table{Head: head, Rows: slices.Values(rows)}
}

// Data returns a row for each agent at each sample of its trail up to a cycle.
func (v *View) Data(cycle int) view.Table {
	rows := v.rows(func(yield func(int) bool) {
		for _, s := range v.trace.Trail(0) {
			if s.Cycle > 0 && s.Cycle < cycle && !yield(s.Cycle) {
				return
			}
		}
		yield(cycle)
	})
	return view.Table{Head: v.Head(), Rows: func(yield func([]any) bool) {
		var row []any
		for cells, numbers := range rows {
			row = append(row[:0], cells...)
			for _, number := range numbers {
				row = append(row, number)
			}
			if !yield(row) {
				return
			}
		}
	}}
}

// EveryCycle returns a row for each agent at every cycle from 1, as
// table.WriteLong takes them. It computes the run as they are read.
func (v *View) EveryCycle() iter.Seq2[[]any, []float64] {
	return v.rows(func(yield func(int) bool) {
		for cycle := 1; cycle <= v.Cycles(); cycle++ {
			for v.Ready() < cycle {
				v.trace.Work()
			}
			if !yield(cycle) {
				return
			}
		}
	})
}

// Head names the columns of Data and EveryCycle. The reward is what that one
// cycle collected, so that a table of every cycle can be imported again.
func (v *View) Head() []string {
	head := []string{"cycle", "agent", "cell", "action", "reward", "total", "mean", "info", "bound", "shortfall"}
	if len(v.outcomes.Prior) <= simplex.MaxCorners {
		for i := range v.outcomes.Prior {
			head = append(head, fmt.Sprint("p", i+1))
		}
	}
	return head
}

// rows returns the rows of some cycles.
func (v *View) rows(cycles iter.Seq[int]) iter.Seq2[[]any, []float64] {
	ids := make([]any, len(v.ids))
	for i, id := range spec.Numbered(v.ids) {
		ids[i] = id
	}
	actions := [...]any{actionNames[0], actionNames[1], actionNames[2]}
	return func(yield func([]any, []float64) bool) {
		var own solver.Finite
		var numbers []float64
		cells, bounds := make([]any, 4), solver.NewBounds(v.family)
		for cycle := range cycles {
			cells[0] = cycle
			for i := range v.agents {
				s := v.trace.At(i, cycle)
				cells[1], cells[2], cells[3] = ids[i], "", ""
				if s.Cell >= 0 && cycle > 0 {
					cells[2], cells[3] = s.Cell+1, actions[s.Action]
				}
				var bound float64
				if v.cell < 0 {
					bound, _ = bounds.At(s.Info) // a measure's information cannot be refused
				} else {
					bound = optimum(v.familyAt(s, v.cell, &own), s.Info, solver.Upper).Mean
				}
				numbers = append(numbers[:0], s.Gain, s.Reward, s.Mean, s.Info, bound, max(0, bound-s.Mean))
				if len(s.Measure) <= simplex.MaxCorners {
					numbers = append(numbers, s.Measure...)
				}
				if !yield(cells, numbers) {
					return
				}
			}
		}
	}
}
